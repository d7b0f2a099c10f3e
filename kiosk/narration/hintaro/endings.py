"""A finished game of Hintaro: how each seat placed, and what can be said in hindsight."""

from collections.abc import Sequence

from kiosk.games.betting import Action, Wagered
from kiosk.games.hintaro.events import Eliminated, PotWon, Rolled, RoundBegan
from kiosk.games.hintaro.odds import HANDS
from kiosk.games.hintaro.state import Phase
from kiosk.games.hintaro.view import View
from kiosk.games.tells import Told
from kiosk.i18n import msg
from kiosk.narration import wagers
from kiosk.narration.hintaro.pieces import chazwa
from kiosk.narration.phrases import People, in_credits
from kiosk.narration.records import Hindsight, Placing


def placing(end: View, seat: int) -> Placing:
    number = 0
    for event in end.history:
        if isinstance(event, RoundBegan):
            number = event.round
        elif isinstance(event, Eliminated) and seat in event.seats:
            return Placing(-number, msg("Out in round {n}", n=number))
    return Placing(-number, msg("All {n} cr", n=end.credits[seat]))


def hindsight(view: View, views: Sequence[View], people: People) -> Hindsight:
    """The rival that is shown is the one who had put in most."""
    assert view.seat is not None
    rival = max((s for s in view.contenders if s != view.seat), key=view.put_in.__getitem__)
    if view.phase is Phase.REROLL:
        headline: str = msg("your reroll, for a pot of {pot}", pot=in_credits(view.pot))
    else:
        headline = wagers.faced(view.betting, view.seat)
    theirs = tuple(map(chazwa, views[rival].dice[rival] or ()))
    return Hindsight(headline, (), msg("{name} HELD", name=people[rival].name), theirs)


def tells(end: View) -> dict[int, bool]:
    """A tell points to poor dice, so to stay in after one is to read it."""
    found, number, gestured = dict[int, bool](), 0, False
    for event in end.history:
        match event:
            case RoundBegan():
                number, gestured = event.round, False
            case Told(shown=True):
                gestured = True
            case Wagered(end.seat, action) if gestured and action is not Action.CHECK:
                found[number] = action is not Action.FOLD
    return found


def boldest_bluff(end: View) -> tuple[float, str] | None:
    """The largest bet on poor dice that made everyone fold."""
    assert end.seat is not None
    bluffs, number, bet, poor = [], 0, 0, False
    for event in end.history:
        match event:
            case RoundBegan():
                number, bet = event.round, 0
            case Rolled(rolled) if dice := rolled[end.seat]:
                poor = HANDS[end.rules.exact].are_poor(dice)
            case Wagered(end.seat, Action.BET | Action.RAISE):
                bet = event.total
            case PotWon(((end.seat, _),), None) if poor and bet:
                bluffs.append((bet, number))
    if not bluffs:
        return None
    bet, number = max(bluffs)
    return bet, msg("Bet {bet} on poor dice in round {n}, and everyone folded.", bet=bet, n=number)
