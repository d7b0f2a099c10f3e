"""Fixed moments at the table, for the phase preview and for `cantina screens`."""

from random import Random

from kiosk.cabinet.play.match import Match
from kiosk.games.protocol import Move
from kiosk.games.seats import Proceed
from kiosk.narration.narrator import Lesson
from kiosk.ui.table.skin import Scene


def staged(scene: Scene, rng: Random | None = None) -> Match:
    """The match at a scene, with its next moves scripted, and `rng` for any after those.

    Forced steps need not be listed.
    """
    rehearsal = Match(scene.setup, Random(0))
    script: dict[int | None, list[Move]] = {}
    opening = 0
    for index, move in enumerate((*scene.moves, *scene.next)):
        take_forced_steps(rehearsal)
        if index >= len(scene.moves):
            script.setdefault(rehearsal.actor, []).append(move)
        rehearsal.play(move)
        opening = len(rehearsal.moves) if index < len(scene.moves) else opening
    match = Match(scene.setup, rng or Random(0), script)
    for move in rehearsal.moves[:opening]:
        match.play(move)
    return match


def rehearsed(lesson: Lesson) -> tuple[Match, dict[int, int]]:
    """The match of a guided game, and the place of each of its steps by move number."""
    rehearsal, steps = Match(lesson.setup, Random(0)), {}
    for place, step in enumerate(lesson.steps):
        take_forced_steps(rehearsal)
        steps[len(rehearsal.moves)] = place
        rehearsal.play(step.move)
    return staged(Scene(lesson.setup, (), tuple(step.move for step in lesson.steps))), steps


def take_forced_steps(match: Match) -> None:
    while match.actor is None and match.next_move() == Proceed():
        match.play(Proceed())
