"""Regulars with a past, a series and a knockout, for the tour of the screens."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial, reduce
from random import Random

from kiosk.cabinet.config.schema import Mode
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.results import Result, Standings, score_game
from kiosk.cabinet.play.setup import PORTRAITS, Seat, Setup
from kiosk.cabinet.regulars.card import Card, Honours, Outing
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.games.badges import Badge
from kiosk.games.cast import Droid
from kiosk.games.registry import GAMES
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.ui.kit.naming import NameScreen
from kiosk.ui.screens.attract import AttractScreen
from kiosk.ui.screens.attract_pages import LoopSlot, ScoresScreen
from kiosk.ui.screens.knockout.bracket import show_knockout
from kiosk.ui.screens.next_screen import after_game
from kiosk.ui.screens.regulars.card import CardScreen, EditScreen
from kiosk.ui.screens.regulars.honours import HonoursScreen
from kiosk.ui.screens.regulars.steps import PortraitScreen, SecretScreen
from kiosk.ui.screens.regulars.ways import choose_player
from kiosk.ui.screens.results.epilogue import Epilogue
from kiosk.ui.screens.results.players import PlayersScreen
from kiosk.ui.screens.setup import SetupScreen
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console
from kiosk.ui.shell.gallery_endings import Stop, played_out

NAMES = ("KAI", "MOSS", "VEX", "RUK", "ZED", "JUNO", "TAZ", "BRAM", "OLLO", "FIZZ", "MARIANNE")
_ACCURACIES = (72, 79, 74, 83, 80, 86, 82, 91, 85, 88)


def regulars(console: Console) -> Iterator[Stop]:
    office, game = console.office, next(iter(GAMES))
    console.home()
    *_, kai = cards = [_regular(console, index) for index in reversed(range(len(NAMES)))]
    office.scores.enter(game, "MAR", 148_900, 5, 0, card=cards[0].id)
    office.scores.enter(game, "KAI", 31_450, 4, 1, card=kai.id)
    yield "attract-leaders", AttractScreen(console, game), 0.5
    yield "regulars-scores", ScoresScreen(console, LoopSlot(game, console.home)), 0.5
    office.players.sit(0, kai.seat)
    yield "regulars-setup", SetupScreen(console, game), 0.5
    choose_player(console, msg("WHO ARE YOU?"), (), lambda seat: None)
    yield "card-who", None, 0.5
    yield "card-name", NameScreen(console, msg("YOUR NAME"), lambda name: None, "M"), 0.5
    yield "card-portrait", PortraitScreen(console, kai.name, kai.portrait, lambda _: None), 0.5
    yield "card-secret", SecretScreen(console, lambda _: None), 0.5
    shown = CardScreen(console, kai, lambda _: None, msg("TAKE A SEAT"))
    console.show(shown)
    Autopilot(console).press(*[Control.RIGHT] * 3)
    yield "card", None, 0.5
    console.push(EditScreen(shown))
    yield "card-edit", None, 0.5
    honours = Honours(cards[0], (Badge.COMEBACK, Badge.STONE_FACE, Badge.SHARP), 148_900)
    yield "card-honours", HonoursScreen(console, honours, console.home), 3
    table = Setup(GAMES[game], GAMES[game].rules(), (kai.seat, Seat(NAMES[-1], human=True)))
    standings = Standings(unclaimed={1: ()})
    console.push(PlayersScreen(console, Epilogue(console, standings, table), standings))
    yield "card-players", None, 0.5
    console.home()


def series(console: Console) -> Iterator[Stop]:
    for game in reversed(GAMES.values()):
        for count in (2, 4):
            seats = tuple(replace(_guest(-1 - n), wins=(2, 0, 1, 0)[n]) for n in range(count))
            table = Setup(game, game.rules(), seats)
            console.play(Match(table, Random(1)))
            yield f"{game.name}-series-{count}", None, 0.5
    end = played_out(table, won=True, player="casual").position
    result = Result(table, end.view(None), score_game(console.office.scores, table, end, []))
    yield "series-result", after_game(console, result), 1.5
    console.home()


def knockout(console: Console) -> Iterator[Stop]:
    office, game, pilot = console.office, next(iter(GAMES)), Autopilot(console)
    knockouts, setup = office.knockouts, SetupScreen(console, game)
    knockouts.open(game)
    for index in range(len(NAMES)):
        knockouts.amend(partial(Knockout.entering, seat=_guest(index)))
    setup.mode = Mode.KNOCKOUT
    yield "knockout-setup", setup, 0.5
    office.party.line.enabled = True
    show_knockout(console)
    office.party.guests.codes.append("DUNE")
    for name in NAMES[1::2]:
        office.party.handle(name, {"act": "join", "code": "DUNE", "name": name})
        office.party.handle(name, {"act": "connected"})
    yield "knockout-entrants", None, 0.5
    pilot.press(Control.START)
    knockouts.amend(lambda each: each.going_or_coming(each.heats[1][-1]))
    for heats, name in ((2, "knockout"), (1, "knockout-final")):
        for _ in range(heats):
            knockouts.amend(_won_by_the_first)
        yield name, None, 0.5
    pilot.press(Control.A)
    yield "knockout-later", None, 0.1
    office.party.line.enabled = False
    pilot.press(Control.B, Control.C)
    yield "knockout-gone-home", None, 0.5
    knockouts.amend(_won_by_the_first)
    show_knockout(console)
    yield "knockout-champion", None, 2
    console.home()


def _won_by_the_first(knockout: Knockout) -> Knockout:
    return knockout.after(knockout.table(GAMES[knockout.game].rules()), 0)


def _guest(index: int) -> Seat:
    return Seat(NAMES[index], human=True, portrait=PORTRAITS[index])


def _regular(console: Console, index: int) -> Card:
    outings = [
        Outing(game, 31_450 // (1 + turn), 5 - 2 * turn, won, (droid.value,), accuracy)
        for turn, game in enumerate(GAMES)
        for number, accuracy in enumerate(_ACCURACIES * 2)
        for droid, won in [(list(Droid)[(number + 2) % len(Droid)], bool(number % 3))]
    ]
    card = reduce(Card.after, outings, Card(NAMES[index], NAMES[index], PORTRAITS[index]))
    card = replace(card, badges=(*list(Badge)[:5], *list(Badge)[8:12])[: len(NAMES) - index])
    console.office.cards.edit(card)
    return card
