"""What a player has to go on: their own claim's prospects, and the case against a rival's."""

from functools import cache
from typing import NamedTuple

from kiosk.games.rianza.events import Challenged
from kiosk.games.rianza.memory import recall
from kiosk.games.rianza.tiles import ALL_TILES, WILD, Roll, Tiles, Verdict, judge
from kiosk.games.rianza.view import View
from kiosk.i18n import msg, plural
from kiosk.narration.phrases import People, Person, either
from kiosk.narration.records import Effect, Outcome, Reading
from kiosk.narration.rianza import pieces


class Case(NamedTuple):
    """The evidence on a rival's claim."""

    heading: str
    unnamed: str  # the heading, for a narrow place
    could_hold: tuple[tuple[int, int], ...]  # (number, how many of its seven tiles)
    summary: str  # of the claims that have been turned over


def spare_tiles(view: View, giver: int, size: int) -> int:
    """How many random tiles would go with a claim of this size."""
    return min(size, view.tiles_left[giver] - view.claim_sizes[giver])


def read_claim(view: View, tiles: Tiles) -> Reading:
    """What would come of the viewer's claiming these tiles."""
    assert view.roll
    verdict, left = judge(tiles, view.roll), len(view.hand) + len(view.claim)
    outcomes = _prospects(verdict, len(tiles), left, view.rules.wagering)
    return Reading(pieces.VERDICTS[verdict], reason(tiles, view.roll, verdict), outcomes)


@cache
def _prospects(verdict: Verdict, size: int, left: int, wagering: bool) -> tuple[Outcome, ...]:
    def effect(after: int, *, wins_pot: bool = False) -> tuple[Effect]:
        if not after:
            return (Effect(msg("DECIO: you win"), left, after),)
        words = msg("Win pot, shed {n}", n=left - after) if wins_pot else _you(after - left)
        return (Effect(words, left, after),)

    challenged = left + size if verdict is Verdict.BLUFF else max(left - 2 * size, 0)
    wins_pot = verdict is Verdict.FULL_MATCH and wagering
    return (
        Outcome(msg("IF CHALLENGED"), effect(challenged, wins_pot=wins_pot)),
        Outcome(msg("IF NOT"), effect(left - size)),
    )


def reason(tiles: Tiles, roll: Roll, verdict: Verdict) -> str:
    halves = {half for tile in tiles for half in (tile.s, tile.t)}
    if verdict is Verdict.FULL_MATCH:
        return msg("{tile} is both dice.", tile=pieces.name(tiles[0]))
    if len(tiles) == 2 and roll[0] == roll[1]:
        if verdict is Verdict.BLUFF:
            return msg("Each needs a {n} or a 0.", n=roll[0])
        return msg("Each has a {n} or a 0.", n=roll[0])
    if verdict is Verdict.BLUFF:
        missing = [roll[1]] if WILD in halves else sorted(set(roll) - halves)  # a 0 takes the first
        return msg("Nothing covers {numbers}.", numbers=either(missing))
    if len(tiles) == 2:
        return msg("Covers both {low} and {high}.", low=min(roll), high=max(roll))
    if held := [number for number in roll if number in halves]:
        return msg("{tile} holds a {n}.", tile=pieces.name(tiles[0]), n=held[0])
    return msg("{tile} holds a wild 0.", tile=pieces.name(tiles[0]))


def _moved(view: View, challenger: int, claimant: int) -> tuple[int, int]:
    """The tiles that a challenger gains if the claim is a bluff, and if it is true."""
    size = view.claim_sizes[claimant]
    return -spare_tiles(view, challenger, size), size + spare_tiles(view, claimant, size)


def could_end_game(view: View, challenger: int, claimant: int) -> bool:
    if_bluff, if_true = _moved(view, challenger, claimant)
    return view.tiles_left[challenger] == -if_bluff or view.tiles_left[claimant] == if_true


def read_challenge(view: View, people: People) -> Reading:
    """What the actor's challenge would do to both hands."""
    assert view.actor is not None and view.claimant is not None
    own, theirs = view.tiles_left[view.actor], view.tiles_left[view.claimant]
    rival, conditions = people[view.claimant], (msg("IF A BLUFF"), msg("IF TRUE"))
    outcomes = (
        Outcome(condition, (_yours(own, moved), _theirs(rival, theirs, -moved)))
        for condition, moved in zip(
            conditions, _moved(view, view.actor, view.claimant), strict=True
        )
    )
    return Reading(outcomes=tuple(outcomes))


def _you(moved: int) -> str:
    if not moved:
        return msg("Yours stay")
    return msg("You take {n}", n=moved) if moved > 0 else msg("You shed {n}", n=-moved)


def _yours(left: int, moved: int) -> Effect:
    return Effect(_you(moved) if left + moved else msg("DECIO: you win"), left, left + moved)


def _theirs(rival: Person, left: int, moved: int) -> Effect:
    name, n = rival.name, abs(moved)
    if not left + moved:
        named, unnamed = msg("DECIO: {name} wins", name=name), msg("DECIO: they win")
    elif not moved:
        named = unnamed = msg("Theirs stay")
    elif moved > 0:
        named, unnamed = msg("{name} takes {n}", name=name, n=n), msg("They take {n}", n=n)
    else:
        named, unnamed = msg("{name} sheds {n}", name=name, n=n), msg("They shed {n}", n=n)
    return Effect(named, left, left + moved, False, unnamed)


def case_against(view: View, people: People) -> Case:
    """Only what the viewer has seen: their own tiles, and those last seen with someone else."""
    assert view.roll and view.claimant is not None
    elsewhere = {tile for tile, seat in recall(view).last_with.items() if seat != view.claimant}
    unseen = set(ALL_TILES) - elsewhere - {*view.hand, *view.claim}
    numbers = (*sorted(set(view.roll)), WILD)
    shown = (event for event in view.history if isinstance(event, Challenged))
    record = [event.verdict for event in shown if event.claimant == view.claimant]
    caught = record.count(Verdict.BLUFF)
    summary = plural(
        "{caught} of {n} claim shown", "{caught} of {n} claims shown", len(record), caught=caught
    )
    return Case(
        msg("Tiles {name} could hold", name=people[view.claimant].name),
        msg("Tiles they could hold"),
        tuple((n, sum(n in (tile.s, tile.t) for tile in unseen)) for n in numbers),
        summary if record else msg("No claim shown yet"),
    )
