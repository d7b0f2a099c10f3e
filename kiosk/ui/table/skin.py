"""Everything that the shared screens need to know about how one game looks."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib import import_module
from typing import Any, NamedTuple

from kiosk.cabinet.play.setup import Setup
from kiosk.games.protocol import BaseRules, Move
from kiosk.hw.controls import Control
from kiosk.i18n import msg
from kiosk.narration import records
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.table.board import Board
from kiosk.ui.widgets.rows import Option, label_of

#: Draws about (0, 0).
Picture = Callable[[Canvas], None]

FAN_NOTICE = msg("A fan project by 4.5 Cantina. Not affiliated with Lucasfilm or Disney.")


class Page(NamedTuple):
    """A tab of the Rules Reference: headed paragraphs, and a picture up to 760 by 700."""

    tab: str
    sections: tuple[tuple[str, str], ...]
    picture: Picture


class Tip(NamedTuple):
    """A third of the attract loop's how-to-play, with a picture up to 520 by 320."""

    title: str
    text: str
    picture: Picture


class Scene(NamedTuple):
    """A fixed moment at the table: the game after `moves`, `seconds` into the `next` one."""

    setup: Setup
    moves: tuple[Move, ...]
    next: tuple[Move, ...] = ()
    presses: tuple[Control, ...] = ()
    seconds: float = 0.5


@dataclass(frozen=True, kw_only=True)
class Skin:
    title: str
    subtitle: str
    tagline: str
    edition: str
    blurb: str
    credit: str

    emblem: Callable[[Canvas, float], None]  # on its attract pedestal, lifted by so many pixels
    ornaments: tuple[Picture, Picture]  # either side of the logo
    tips: tuple[Tip, ...]
    pages: tuple[Page, ...]
    table_page: tuple[int, str]  # the page that C opens from the table, and C's label

    options: tuple[Option, ...]
    house_rules: Callable[[int], tuple[Option, ...]]  # for so many seats
    facts: Callable[[Any, int], tuple[tuple[int, str], ...]]  # about (rules, seats)
    difficulty_help: str

    board: type[Board[Any]]
    piece: Callable[[Canvas, records.Piece, float], None]  # about (0, 0), and so wide
    #: For when every hand is on a phone. It is a `PublicBoard`.
    public_board: type[Board[Any]] | None = None
    #: Where the demo begins: droids alone, a moment before a full showdown.
    teaser: Scene
    scenes: dict[str, Scene]
    phases: tuple[str, ...] = ()  # the scenes that the phase preview steps through
    #: Its pieces as Table Options change them, in a box of 480 by 760.
    sampler: Picture | None = None
    #: A page that the review opens, given the last view.
    recap: Callable[[Any, Setup], Picture | None] = field(default=lambda view, setup: None)


def illustrated(pages: Iterable[records.Page], *pictures: Picture) -> tuple[Page, ...]:
    return tuple(Page(*page, picture) for page, picture in zip(pages, pictures, strict=True))


def skin_for(game: str) -> Skin:
    """A game's skin is `SKIN` in the `skin` module of the package that bears its name."""
    skin: Skin = import_module(f"kiosk.ui.{game}.skin").SKIN
    return skin


def house_rules_in_force(game: str, rules: BaseRules, seats: int = 2) -> list[str]:
    """Each house rule that differs from the standard game, as "Label: value"."""
    standard = type(rules)()
    return [
        msg("{rule}: {value}", rule=option.label, value=label_of(option, value))
        for option in skin_for(game).house_rules(seats)
        if (value := getattr(rules, option.field)) != getattr(standard, option.field)
    ]
