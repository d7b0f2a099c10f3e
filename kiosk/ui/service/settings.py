"""The operator's settings: the games on offer, and default options."""

from functools import partial

from kiosk import languages
from kiosk.cabinet.config.settings import Layer
from kiosk.games.protocol import MAX_SEATS
from kiosk.games.registry import GAMES
from kiosk.i18n import joined, msg
from kiosk.synth.cues import Cue
from kiosk.ui.kit.option_rows import DEV_TOOLS, DIFFICULTIES, MODES, TABLE_OPTIONS
from kiosk.ui.service.page import ServicePage, SettingRow
from kiosk.ui.table.skin import skin_for
from kiosk.ui.widgets.rows import OFF_ON, Choice, Row, named


class GamesPage(ServicePage):
    name = "service_games"
    title = msg("GAMES")

    def rows(self) -> list[Row]:
        opens = msg("Where set-up opens. A player may change it.")
        return [
            *(
                SettingRow(
                    msg("Offer {game}", game=game.title()),
                    msg("At least one game is always offered."),
                    OFF_ON,
                    game in self.host.config.games,
                    partial(self._offer, game),
                    keys=("games",),
                )
                for game in GAMES
            ),
            self.setting("table.opponents", msg("Opponents"), opens, named(range(1, MAX_SEATS))),
            self.setting("table.difficulty", msg("Difficulty"), opens, DIFFICULTIES),
            *(
                self.setting(
                    f"{game}.{option.field}",
                    joined((game.title(), option.label), ": "),
                    opens,
                    option.choices,
                )
                for game in GAMES
                for option in skin_for(game).options
            ),
            self.setting("table.mode", msg("Mode"), opens, MODES),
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
    title = msg("DEFAULT OPTIONS")

    def rows(self) -> list[Row]:
        starts = msg("What each guest starts with. Table Options explains each row.")
        spoken = tuple(Choice(code, code.upper()) for code in languages.codes())
        changes = msg("A guest may change it on the attract screen, with up and down.")
        return [
            self.setting("cabinet.language", msg("Language"), changes, spoken),
            *(
                self.setting(f"options.{option.field}", option.label, starts, option.choices)
                for option in (*TABLE_OPTIONS, *DEV_TOOLS)
            ),
        ]
