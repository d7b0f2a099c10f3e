"""What every game provides. A game is a pure function of its list of moves."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from pydantic import BaseModel, ConfigDict

from kiosk.games.badges import Badge
from kiosk.games.cast import Droid
from kiosk.games.terms import EVEN_TERMS, Favour, Terms, Twist

MIN_SEATS, MAX_SEATS = 2, 5


class Difficulty(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    MASTER = "master"


class BaseRules(BaseModel):
    """A game's choices and house rules. Each is also a key in that game's configuration."""

    model_config = ConfigDict(frozen=True, extra="forbid")


class IllegalMoveError(ValueError):
    """The move is not allowed now. The state is unchanged."""


class Move:
    """A frozen record of a player's choice, or of a step or a chance that the table takes."""

    __slots__ = ()


class Event:
    """A frozen record of what a move did."""

    __slots__ = ()

    def seen_by(self, seat: int | None) -> "Event":
        """This event as a seat, or an onlooker, may know it."""
        return self


@dataclass(frozen=True, slots=True)
class Hint:
    """A strong move, and which of its game's reasons makes it so."""

    move: Move
    reason: Enum
    chance: float = 0  # the one that the reason rests on, if any


class Feat(NamedTuple):
    """A line of a score."""

    kind: Enum  # a `scoring.Merit`, or one of the game's own
    points: int
    times: int = 0  # how many hints, or which table, where the line says so


class SeatView(Protocol):
    """What the views of all games have in common."""

    @property
    def seat(self) -> int | None: ...
    @property
    def actor(self) -> int | None: ...
    @property
    def round(self) -> int: ...
    @property
    def credits(self) -> tuple[int, ...]: ...
    @property
    def pot(self) -> int: ...
    @property
    def winner(self) -> int | None: ...
    @property
    def moves(self) -> tuple[Move, ...]: ...
    @property
    def history(self) -> tuple[Event, ...]: ...


StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT", bound=SeatView)

#: Chooses one of `view.moves`. It keeps no state: the view carries what its seat has seen.
Player = Callable[[ViewT, Random], Move]


@dataclass(frozen=True, slots=True)
class Room:
    """Who is faced at a table of the Circuit, and how. The player has seat 0, and they follow."""

    opponents: tuple[Droid, ...]
    level: Difficulty
    rules: BaseRules
    tell: int | None = None  # how often an opponent's tell is right, per cent
    games_to_win: int = 1
    terms: Terms = EVEN_TERMS

    @property
    def seats(self) -> int:
        return 1 + len(self.opponents)


class BackRoom(NamedTuple):
    change: Callable[[Room], Room]
    pays: Mapping[int, int]  # by each table that may have it: what it adds to the multiplier


@dataclass(frozen=True, kw_only=True)
class Circuit(Generic[ViewT]):
    """A game's ladder. A stored run finds its table by number."""

    tables: tuple[Room, ...]  # the front rooms
    twists: Mapping[Twist, BackRoom]
    favours: Mapping[Favour, Callable[[Room], Room]]  # those that change a game's terms
    #: The room in which a Second Wind plays a lost game again.
    replayed: Callable[[Room], Room] = lambda room: room
    start: Callable[[Any, int, Terms], Any]  # as the game's own, on these terms
    #: What the view's seat has done so far that bears on its score. Each is a `tally.FeatKind`.
    feats: Callable[[ViewT], Iterable[Feat]]
    #: Whether a seat is weak as it makes this move, or None if such a move carries no tell.
    is_weak: Callable[[ViewT, Move], bool | None]
    #: Amends a game's first chance, given the number of seats and of games played at this table.
    opening: Callable[[Move, int, int, Terms], Move] = lambda move, seats, played, terms: move

    @property
    def rules(self) -> BaseRules:
        return self.tables[0].rules


@dataclass(frozen=True, kw_only=True)
class Game(Generic[StateT, ViewT]):
    """The functions that make up one game.

    While `actor` is None and there is no `winner`, the table moves: `chance` supplies the deal,
    a roll, or the one step that the rules call for next.
    """

    name: str
    version: int  # of its rules; it goes up when stored moves would play out differently
    earlier: "tuple[AnyGame, ...]" = ()  # each released version before it, for its stored games
    rules: type[BaseRules]
    move_types: tuple[type[Move], ...]

    start: Callable[[Any, int], StateT]  # (rules, number of seats)
    actor: Callable[[StateT], int | None]
    winner: Callable[[StateT], int | None]
    legal_moves: Callable[[StateT], Sequence[Move]]  # the actor's; none while the table moves
    chance: Callable[[StateT, Random], Move]
    apply: Callable[[StateT, Move], tuple[StateT, tuple[Event, ...]]]
    view: Callable[[StateT, int | None], ViewT]

    players: Mapping[str, Callable[[Difficulty], Player[ViewT]]]  # droids and yardsticks
    decision: Callable[[ViewT], str]  # the kind that the view's seat is asked, such as "wager"
    #: The seat's chance of winning after each of its moves, from what it could know.
    values: Callable[[ViewT], dict[Move, float]]
    hint: Callable[[ViewT], Hint]  # the first of the moves with the highest value
    #: By seat, what a chance move adds to the chance of winning, over what it adds on average.
    luck: Callable[[StateT, Move], Sequence[float]]
    #: The move that is made without asking, if the view's seat has no real choice.
    forced: Callable[[ViewT], Move | None] = lambda view: None
    #: What the view's seat did well in a finished game, against the droids in these seats.
    feats: Callable[[ViewT, Collection[int]], Sequence[Feat]]
    #: Those of its own badges that the view's seat earned in a finished game.
    badges: Callable[[ViewT], Collection[Badge]] = lambda view: ()
    circuit: Circuit[ViewT] | None = None
    rates: tuple[str, ...]  # those that `simulate` reports
    #: For each rate that a decision bears on, whether it counts for it or against it.
    habits: Callable[[ViewT, Move], Mapping[str, bool]]

    def as_of(self, version: int) -> "AnyGame | None":
        return next((game for game in (self, *self.earlier) if game.version == version), None)


AnyGame = Game[Any, Any]
