"""What each game provides to be told, on the big screen and on a phone alike."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from kiosk.cabinet.play.setup import Setup
from kiosk.games.betting import Wagered
from kiosk.games.protocol import Event, Hint, Move, ViewT
from kiosk.i18n import msg
from kiosk.narration import wagers
from kiosk.narration.banter.occasions import Act
from kiosk.narration.phrases import Person
from kiosk.narration.records import (
    Advice,
    Decision,
    Hindsight,
    Page,
    Placing,
    Report,
    Situation,
)


class Step(NamedTuple):
    """A move of the guided game, and what the coach says before it, if anything."""

    move: Move
    says: str = ""
    again: str = msg("In a real game you may. Here, follow the guide.")  # after any other move
    opens_on: Move | None = None  # where the cursor starts, if it would be on the answer
    pauses: bool = False  # since nothing else would wait for it to be read


class Lesson(NamedTuple):
    """A guided game: every move that is not a forced step, in order."""

    setup: Setup
    steps: tuple[Step, ...]
    farewell: str


class Narrator(Generic[ViewT]):
    """Tells one game to one listener. It keeps no state, so it knows only what a view shows."""

    pages: ClassVar[tuple[Page, ...]]
    #: The names of the game's own kinds of feat.
    feats: ClassVar[Mapping[Enum, str]] = {}

    def __init__(self, setup: Setup, you: int | None) -> None:
        self.people = tuple(
            Person(msg("YOU") if index == you else seat.name, index == you, seat.human)
            for index, seat in enumerate(setup.seats)
        )

    @staticmethod
    def lesson(button: str) -> Lesson:
        """The guided game, for a player who knows A by this name."""
        raise NotImplementedError

    def situation(self, view: ViewT) -> Situation:
        raise NotImplementedError

    def report(self, event: Event, after: ViewT) -> Report:
        """`after` is the view that the event led to. An empty report has nothing to say."""
        if isinstance(event, Wagered):
            return wagers.report(event, self.people[event.seat])
        return Report()

    def decision(self, view: ViewT, hint: Hint | None = None) -> Decision:
        """What the view's seat is asked, when it has moves."""
        decision = self.ask(view)
        if hint is None:
            return decision
        return decision._replace(hint=Advice(view.moves.index(hint.move), self.advise(view, hint)))

    def ask(self, view: ViewT) -> Decision:
        raise NotImplementedError

    def advise(self, view: ViewT, hint: Hint) -> str:
        """A hint in one sentence."""
        raise NotImplementedError

    def firsts(self, view: ViewT) -> Iterator[str]:
        """A line for each thing in this decision that the guided game does not teach."""
        yield from ()

    def acts(self, event: Event, after: ViewT | None = None) -> Iterator[Act]:
        """What the droids may speak of in an event. With no view, it is only being recalled."""
        if isinstance(event, Wagered):
            yield wagers.act(event)

    def placing(self, end: ViewT, seat: int) -> Placing:
        raise NotImplementedError

    def answered(self, view: ViewT, move: Move) -> str:
        """An answer in a word or two, which tell it from the others."""
        return self.ask(view).answers[view.moves.index(move)].label

    def hindsight(self, view: ViewT, views: Sequence[ViewT]) -> Hindsight:
        """A decision, once the game is over. `views` are every seat's at the time."""
        return Hindsight(self.ask(view).question)

    def upshot(self, aftermath: Sequence[tuple[Event, ViewT]]) -> Hindsight:
        """Which of these events turned the game, as a sentence. Each comes with its view."""
        for report in (self.report(event, after) for event, after in aftermath):
            if report.title and (report.winners or report.verdict.word):
                return Hindsight(report.sentence, (), msg("THE WINNER HELD"), report.pieces)
        return Hindsight(msg("The next roll changed everything."))

    def tells(self, end: ViewT) -> dict[int, bool]:
        """By round, whether the view's seat acted on a tell that it was shown."""
        return {}

    def boldest_bluff(self, end: ViewT) -> tuple[float, str] | None:
        """How bold the seat's best bluff was, and what it was."""
        return None


def narrator_type(game: str) -> type[Narrator[Any]]:
    """It is `NARRATOR` in the `narrator` module of the package that bears the game's name."""
    found: type[Narrator[Any]] = import_module(f"kiosk.narration.{game}.narrator").NARRATOR
    return found


def narrator_for(setup: Setup, seat: int | None = None) -> Narrator[Any]:
    """For one seat's own screen; or else for the big one, where only a lone player is "you"."""
    return narrator_type(setup.game.name)(setup, setup.lone_player if seat is None else seat)
