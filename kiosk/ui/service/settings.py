"""The operator's settings: price, sound, games and default options."""

from functools import partial

from kiosk.cabinet.config import AttractSound
from kiosk.cabinet.pricing import format_money
from kiosk.cabinet.settings import Layer
from kiosk.games.protocol import MAX_SEATS, Difficulty
from kiosk.games.registry import GAMES
from kiosk.synth.cues import Cue
from kiosk.ui.screens.option_rows import DEV_TOOLS, TABLE_OPTIONS
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.skin import skin_for
from kiosk.ui.widgets.rows import OFF_ON, Choice, Row, named

_PRICES = (*range(1, 10), *range(10, 100, 5), *range(100, 501, 25), *range(600, 2001, 100))


class PricingPage(ServicePage):
    name = "service_pricing"
    title = "PRICE"

    def rows(self) -> list[Row]:
        pricing = self.host.config.pricing
        money = partial(format_money, currency=pricing.currency)
        prices = tuple(Choice(price, money(price)) for price in sorted({*_PRICES, pricing.price}))
        bundles = ", ".join(
            f"{money(cost)} buys {plays}" for cost, plays in pricing.bundles.items()
        )
        return [
            self.setting(
                "pricing.free_play", "Free play", "On free play the acceptors refuse coins.", OFF_ON
            ),
            self.setting(
                "pricing.price",
                "One play",
                "Plays that are already paid for stay paid for.",
                prices,
            ),
            SettingRow(
                "Bundles",
                "Bundles are set in the configuration file.",
                note=bundles or "None",
                keys=("pricing.bundles",),
            ),
        ]


class SoundPage(ServicePage):
    name = "service_sound"
    title = "SOUND"
    _cue = Cue.TONE

    def rows(self) -> list[Row]:
        volumes = named(sorted({*range(0, 101, 5), self.host.config.sound.volume}))
        cues = tuple(
            Choice(cue, cue.value) for cue in sorted(Cue, key=lambda cue: cue is not Cue.TONE)
        )
        test_help = "Left and right play each cue in turn. The tone is A4, for setting levels."
        return [
            self.setting(
                "sound.volume",
                "Volume",
                "From 0 to 100.",
                volumes,
                partial(self.host.cue, Cue.COIN),
            ),
            self.setting(
                "sound.attract",
                "Attract tune",
                "Occasional is one lap of the loop in three.",
                named(AttractSound),
            ),
            Row("Sound test", test_help, cues, self._cue, self._play),
            Row("Play it again", test_help, action=lambda: self._play(self._cue)),
        ]

    def _play(self, cue: Cue) -> None:
        self._cue = cue
        self.host.cue(cue)


class GamesPage(ServicePage):
    name = "service_games"
    title = "GAMES"

    def rows(self) -> list[Row]:
        opens = "Where set-up opens. A player may change it."
        return [
            *(
                SettingRow(
                    f"Offer {game.title()}",
                    "At least one game is always offered.",
                    OFF_ON,
                    game in self.host.config.games,
                    partial(self._offer, game),
                    keys=("games",),
                )
                for game in GAMES
            ),
            self.setting("table.opponents", "Opponents", opens, named(range(1, MAX_SEATS))),
            self.setting("table.difficulty", "Difficulty", opens, named(Difficulty)),
            *(
                self.setting(
                    f"{game}.{option.field}",
                    f"{game.title()}: {option.label}",
                    opens,
                    option.choices,
                )
                for game in GAMES
                for option in skin_for(game).options
            ),
        ]

    def _offer(self, game: str, offered: bool) -> None:
        games = self.host.config.games
        chosen = [*dict.fromkeys([*games, game])] if offered else [g for g in games if g != game]
        if chosen:
            self.host.office.settings.set("games", chosen, Layer.OPERATOR)
        else:
            self.host.cue(Cue.REFUSAL)


class DefaultsPage(ServicePage):
    name = "service_options"
    title = "DEFAULT OPTIONS"

    def rows(self) -> list[Row]:
        return [
            self.setting(f"options.{option.field}", option.label, option.help, option.choices)
            for option in (*TABLE_OPTIONS, *DEV_TOOLS)
        ]
