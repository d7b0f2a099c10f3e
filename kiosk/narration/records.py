"""The account of a game that every client draws: a `Situation`, a `Report` and a `Decision`.

Each `str` here is a message, or a name. A client chooses layout and motion, and never tests one.
"""

from collections.abc import Hashable
from enum import IntEnum, StrEnum
from typing import Literal, NamedTuple

from kiosk.games.protocol import Move


class Grade(StrEnum):
    """How good something is. Each value names its icon."""

    NONE = ""
    BEST = "star"
    GOOD = "tick"
    BAD = "cross"


class Mark(NamedTuple):
    """A judgement in a word or two, such as BLUFF or Kulro-Kulro."""

    word: str = ""
    grade: Grade = Grade.NONE


class Piece(NamedTuple):
    """A tile or a die, face up."""

    thing: Hashable  # the game's own value for it
    shape: Literal["tile", "die", "lit-die"]
    glyphs: tuple[str, ...]  # files in assets/art/glyphs
    label: str
    mark: Mark = Mark()
    note: str = ""
    laid: bool = False  # it has left the hand, and lies on the table


class Figure(NamedTuple):
    label: str
    value: str


class Effect(NamedTuple):
    """What would become of one seat's pieces."""

    words: str
    before: int
    after: int
    yours: bool = True
    unnamed: str = ""  # the same without the seat's name, for a narrow place


class Outcome(NamedTuple):
    condition: str
    effects: tuple[Effect, ...]


class Reading(NamedTuple):
    """What a choice is worth, why, and each way that it could go."""

    verdict: Mark = Mark()
    reason: str = ""
    outcomes: tuple[Outcome, ...] = ()


class Rank(NamedTuple):
    name: str  # if it has several lines, the first is the gist
    glyphs: tuple[str, ...] = ()


class Rankings(NamedTuple):
    """The hands that count now, best first."""

    title: str = ""
    ranks: tuple[Rank, ...] = ()
    note: str = ""


class SeatState(NamedTuple):
    """What everyone knows of a seat."""

    name: str
    you: bool = False
    credits: int | None = None  # None in a game that has none
    wagered: int = 0  # in this round's betting
    pieces_left: int | None = None  # where the number matters
    laid: int = 0  # of those, face down on the table
    shown: tuple[Piece, ...] = ()  # those that lie face up for all to see
    status: str = ""  # such as FOLDED
    rank: str = ""  # once the hands are judged
    role: str = ""  # such as ROLLER
    sidelined: bool = False  # it has folded, or is out of the game


class Situation(NamedTuple):
    """What a seat, or an onlooker, sees now."""

    seats: tuple[SeatState, ...]
    headline: str
    reminder: str  # the rule that matters now
    account: str = ""  # of what is going on, under the headline
    round: int = 1
    steps: tuple[str, ...] = ()  # of a round
    step: int = 0
    pot: int | None = None
    stakes: tuple[Figure, ...] = ()
    at_stake: str = ""  # in the showdown that is under way
    shared: tuple[Piece, ...] = ()
    own: tuple[Piece, ...] = ()
    reading: Reading | None = None  # of the own pieces that are laid
    rankings: Rankings = Rankings()
    standing: str = ""  # why the seat is not playing as usual, and what comes next for it
    prize: str = ""  # what the wagers are for, where that is not plain
    in_showdown: bool = False  # one is being played out, until its last consequence


class Gain(NamedTuple):
    seat: int
    credits: int = 0
    pieces: int = 0


class Part(IntEnum):
    """A report's place in the account of an outcome, which may take several."""

    NONE = 0
    FIRST = 1
    FURTHER = 2


class Report(NamedTuple):
    """What an event did, to whom and why. Only news that deserves a headline has a title."""

    sentence: str = ""
    title: str = ""
    seat: int | None = None  # whose move it was
    status: str = ""  # that move in a word or two, beside their name
    verdict: Mark = Mark()
    pieces: tuple[Piece, ...] = ()  # those that it turned on, as far as the seat may see them
    winners: tuple[int, ...] = ()
    losers: tuple[int, ...] = ()
    gains: tuple[Gain, ...] = ()
    banner: str = ""  # for the moments that matter most
    prelude: "Report | None" = None  # what is told first, while the outcome is still hidden
    part: Part = Part.NONE
    why: str = ""  # what the pieces show
    upshot: str = ""  # for the listener, in a few words, if it concerns them


class Confirmation(NamedTuple):
    """The second asking of an answer that may be a slip."""

    question: str
    label: str
    reason: str


class Answer(NamedTuple):
    move: Move
    label: str
    does: str = ""
    risk: str = ""
    reading: Reading = Reading()
    confirmation: Confirmation | None = None
    picks: tuple[int, ...] = ()  # the own pieces that must be picked first
    amount: int | None = None  # of a wager: what the seat would then have put in
    stepped: bool = False  # one of a run that a stepper goes through
    chance: float | None = None  # of its working
    pointed: str = ""  # a shorter label, for when a cursor is on its piece


class Advice(NamedTuple):
    answer: int
    sentence: str


class Decision(NamedTuple):
    """What a seat is asked. Its answers are the view's moves, in the same order."""

    question: str
    answers: tuple[Answer, ...]
    notes: tuple[str, ...] = ()  # sentences that explain the question
    opening: int = 0  # the answer to offer first
    owed: int | None = None  # None unless it is a wager
    forced: bool = False  # the opening answer is given without asking
    hint: Advice | None = None
    clues: tuple[Figure, ...] = ()  # what the seat has to go on


class Page(NamedTuple):
    """A page of the rules: headed paragraphs."""

    tab: str
    sections: tuple[tuple[str, str], ...]


class Placing(NamedTuple):
    """How a seat ended."""

    behind: int  # the result lists the lowest first
    text: str


class Hindsight(NamedTuple):
    """A decision as a review sets it out."""

    headline: str
    shared: tuple[Piece, ...] = ()
    rival: str = ""  # over what the seat could not see at the time
    theirs: tuple[Piece, ...] = ()
