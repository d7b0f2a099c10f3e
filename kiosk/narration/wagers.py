"""Check, call, bet, raise or fold: the same decision, and the same news, in every game."""

from kiosk.games.betting import Action, Betting, Check, Wagered
from kiosk.games.protocol import Move, SeatView
from kiosk.i18n import msg
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.phrases import Person, in_credits
from kiosk.narration.records import Answer, Confirmation, Decision, Figure, Report

_RAISING = (Action.BET, Action.RAISE)
_OCCASIONS = {
    Action.CHECK: Occasion.CHECKS,
    Action.BET: Occasion.BETS,
    Action.CALL: Occasion.CALLS,
    Action.RAISE: Occasion.RAISES,
    Action.FOLD: Occasion.FOLDS,
}
_NEEDLESS_FOLD = Confirmation(
    msg("FOLD FOR NOTHING?"), msg("YES, FOLD"), msg("Checking is free, and keeps you in.")
)


def is_all_in(wager: Wagered) -> bool:
    return wager.all_in and wager.paid > 0


def stakes(view: SeatView, betting: Betting | None) -> tuple[Figure, ...]:
    """The pot and, for a seat, its credits and what it owes in this betting."""
    pot = Figure(msg("POT"), in_credits(view.pot))
    if view.seat is None:
        return (pot,)
    owed = betting.owed(view.seat) if betting and view.seat in betting.contenders else 0
    credits = Figure(msg("CREDITS"), in_credits(view.credits[view.seat]))
    return pot, credits, Figure(msg("TO CALL"), in_credits(owed))


def name(betting: Betting, move: Move) -> str:
    """The actor's move, such as "Call 2" or "Raise to 5"."""
    return _name(betting.apply(move)[1])


def faced(betting: Betting | None, seat: int) -> str:
    """A wager, as a review introduces it."""
    assert betting
    if owed := betting.owed(seat):
        return msg("it was {n} cr to call", n=owed)
    return msg("nobody had bet yet")


def decision(betting: Betting, folding: str, all_in: str) -> Decision:
    """`folding` says in a few words what a fold does in this game, and `all_in` is its warning.

    There is none where going all-in cannot put the seat out.
    """
    assert betting.actor is not None
    moves, credits = betting.legal_moves(), betting.credits[betting.actor]

    def answer(move: Move) -> Answer:
        wager = betting.apply(move)[1]
        label = _name(wager).upper()
        if wager.action is Action.FOLD:
            return Answer(
                move, label, folding, confirmation=_NEEDLESS_FOLD if Check() in moves else None
            )
        keeps = msg("You keep {n} cr", n=credits - wager.paid)
        staying = Answer(move, label, keeps, amount=wager.total, stepped=wager.action in _RAISING)
        if not is_all_in(wager):
            return staying
        sure = Confirmation(msg("REALLY ALL-IN?"), msg("YES, ALL-IN"), all_in) if all_in else None
        label = msg("ALL-IN {n}", n=wager.paid)
        return staying._replace(label=label, risk=all_in, confirmation=sure)

    notes = () if betting.raises() else (msg("No more raising: call, or fold."),)
    owed = betting.owed(betting.actor)
    return Decision(msg("YOUR WAGER"), tuple(map(answer, moves)), notes, owed=owed)


def report(wager: Wagered, who: Person) -> Report:
    sentence = _yours(wager) if who.you else _theirs(wager, who.name)
    return Report(sentence, seat=wager.seat, status=_status(wager))


def act(wager: Wagered) -> Act:
    return Act(Occasion.ALL_IN if is_all_in(wager) else _OCCASIONS[wager.action], wager.seat)


def _name(wager: Wagered) -> str:
    match wager.action:
        case Action.BET:
            return msg("Bet {n}", n=wager.total)
        case Action.RAISE:
            return msg("Raise to {n}", n=wager.total)
        case Action.CALL:
            return msg("Call {n}", n=wager.paid)
    return msg("Fold") if wager.action is Action.FOLD else msg("Check")


def _status(wager: Wagered) -> str:
    if is_all_in(wager):
        return msg("ALL-IN {n}", n=wager.total)
    match wager.action:
        case Action.BET:
            return msg("BETS {n}", n=wager.total)
        case Action.RAISE:
            return msg("RAISES {n}", n=wager.total)
        case Action.CALL:
            return msg("CALLS {n}", n=wager.total)
    return msg("FOLDS") if wager.action is Action.FOLD else msg("CHECKS")


def _yours(wager: Wagered) -> str:
    match wager.action, is_all_in(wager):
        case Action.BET, False:
            return msg("You bet {n}.", n=wager.total)
        case Action.BET, True:
            return msg("You bet {n}, all-in.", n=wager.total)
        case Action.RAISE, False:
            return msg("You raise to {n}.", n=wager.total)
        case Action.RAISE, True:
            return msg("You raise to {n}, all-in.", n=wager.total)
        case Action.CALL, False:
            return msg("You call {n}.", n=wager.paid)
        case Action.CALL, True:
            return msg("You call {n}, all-in.", n=wager.paid)
    return msg("You fold.") if wager.action is Action.FOLD else msg("You check.")


def _theirs(wager: Wagered, name: str) -> str:
    match wager.action, is_all_in(wager):
        case Action.BET, False:
            return msg("{name} bets {n}.", name=name, n=wager.total)
        case Action.BET, True:
            return msg("{name} bets {n}, all-in.", name=name, n=wager.total)
        case Action.RAISE, False:
            return msg("{name} raises to {n}.", name=name, n=wager.total)
        case Action.RAISE, True:
            return msg("{name} raises to {n}, all-in.", name=name, n=wager.total)
        case Action.CALL, False:
            return msg("{name} calls {n}.", name=name, n=wager.paid)
        case Action.CALL, True:
            return msg("{name} calls {n}, all-in.", name=name, n=wager.paid)
        case Action.FOLD, _:
            return msg("{name} folds.", name=name)
    return msg("{name} checks.", name=name)
