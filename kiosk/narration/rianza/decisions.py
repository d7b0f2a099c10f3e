"""What a seat is asked in Rianza, and what a hint says."""

from kiosk.games.protocol import Hint
from kiosk.games.rianza.hints import Why
from kiosk.games.rianza.moves import Challenge, Claim, LetGo
from kiosk.games.rianza.state import Phase
from kiosk.games.rianza.view import View, forced
from kiosk.i18n import msg, plural
from kiosk.narration import wagers
from kiosk.narration.phrases import People, how_often
from kiosk.narration.records import Answer, Decision, Figure
from kiosk.narration.rianza import evidence, pieces

HOW_TO_CLAIM = msg("Select 1-2 tiles to commit a claim.")


def decision(view: View, people: People) -> Decision:
    if view.phase is Phase.CLAIM:
        return _claim(view)
    if view.phase is Phase.CHALLENGE:
        return _challenge(view, people)
    assert view.betting
    all_in = msg("With no credits, you could lose the game.") if _risks_the_game(view) else ""
    wager = wagers.decision(view.betting, msg("Tiles come back"), all_in)
    return wager._replace(forced=forced(view) is not None)


def _risks_the_game(view: View) -> bool:
    """Going all-in is safe while two rivals could match it and still ante."""
    betting, seat = view.betting, view.actor
    assert betting and seat is not None
    total = betting.paid[seat] + betting.credits[seat]
    spare = (
        credits - (max(total - betting.paid[rival], 0) if rival in betting.contenders else 0)
        for rival, credits in enumerate(betting.credits)
        if rival != seat
    )
    return sum(credits > 0 for credits in spare) < 2


def _claim(view: View) -> Decision:
    places = {tile: place for place, tile in enumerate(view.hand)}
    labels = {size: plural("CLAIM {n} TILE", "CLAIM {n} TILES", size) for size in (1, 2)}

    def answer(claim: Claim) -> Answer:
        if not (tiles := claim.tiles):
            return Answer(claim, msg("NO CLAIM"), msg("Sit the round out"))
        reading, picks = evidence.read_claim(view, tiles), tuple(places[tile] for tile in tiles)
        return Answer(claim, labels[len(tiles)], pieces.names(tiles), reading=reading, picks=picks)

    answers = tuple(answer(move) for move in view.moves if isinstance(move, Claim))
    if len(view.hand) == 1:
        question, aim = msg("YOUR LAST TILE"), msg("Empty your hand to call DECIO.")
    else:
        question, aim = msg("PICK YOUR CLAIM"), msg("They go face down, so you may bluff.")
    return Decision(question, answers, (HOW_TO_CLAIM, aim))


def _challenge(view: View, people: People) -> Decision:
    assert view.claimant is not None
    size, reading = view.claim_sizes[view.claimant], evidence.read_challenge(view, people)
    last = size == view.tiles_left[view.claimant]
    turn = plural("Turn it over", "Turn both over", size)
    spared = msg("It could be DECIO") if last else msg("They may shed {n}", n=size)
    answers = (
        Answer(Challenge(), msg("CHALLENGE"), turn, reading=reading),
        Answer(LetGo(), msg("LET IT GO"), spared),
    )
    question = msg("CHALLENGE {name}?", name=people[view.claimant].name)
    return Decision(question, answers, clues=_clues(evidence.case_against(view, people)))


def _clues(case: evidence.Case) -> tuple[Figure, ...]:
    unseen = (Figure(msg("Unseen {n}s", n=number), str(count)) for number, count in case.could_hold)
    return *unseen, Figure(msg("Bluffs caught"), case.summary)


def advice(view: View, hint: Hint) -> str:
    assert isinstance(hint.reason, Why)
    match hint.move:
        case Claim(()):
            return msg("Make no claim: a bluff now would probably be caught and cost you tiles.")
        case Claim((tile,)):
            return _to_claim(pieces.name(tile))[hint.reason]
        case Claim((first, second)):
            both = msg("{first} and {second}", first=pieces.name(first), second=pieces.name(second))
            return _to_claim(both)[hint.reason]
        case Challenge():
            return _to_challenge(how_often(hint.chance))[hint.reason]
        case LetGo():
            return _to_let_go(how_often(hint.chance))[hint.reason]
    assert view.betting
    return _to_wager(wagers.name(view.betting, hint.move))[hint.reason]


def _to_claim(tiles: str) -> dict[Why, str]:
    return {
        Why.EMPTIES_HAND: msg("Claim {tiles}: it is true, and it empties your hand.", tiles=tiles),
        Why.COULD_WIN_POT: msg(
            "Claim {tiles}: it is a Full Match, so a challenge would win you the pot.", tiles=tiles
        ),
        Why.TRUE_CLAIM: msg(
            "Claim {tiles}: it is true, so a challenge would only help you.", tiles=tiles
        ),
        Why.KEEPS_A_WILD: msg(
            "Claim {tiles}: it is true, and it saves a wild for later.", tiles=tiles
        ),
        Why.KEEPS_A_SAY: msg(
            "Bluff with {tiles}: only a player who claims may challenge.", tiles=tiles
        ),
        Why.NOTHING_TRUE: msg(
            "Bluff with {tiles}: nothing you hold is true, so try your luck.", tiles=tiles
        ),
        Why.NO_TRUE_PAIR: msg(
            "Bluff with {tiles}: you have no true pair, and speed is worth the risk.", tiles=tiles
        ),
        Why.SAVES_BETTER_TILES: msg(
            "Bluff with {tiles}: it is worth the risk to keep your better tiles.", tiles=tiles
        ),
    }


def _to_challenge(often: str) -> dict[Why, str]:
    return {
        Why.WOULD_WIN: msg("Challenge: if this claim goes through, it wins the game."),
        Why.TILES_SEEN: msg(
            "Challenge: from what you have seen, this is a bluff {often}.", often=often
        ),
        Why.TELL_SHOWN: msg("Challenge: with that tell, this is a bluff {often}.", often=often),
        Why.KEPT_STILL: msg("Challenge: as it kept still, this is a bluff {often}.", often=often),
        Why.WORTH_A_GAMBLE: msg(
            "Challenge: the race is worth a gamble, and this is a bluff {often}.", often=often
        ),
    }


def _to_let_go(often: str) -> dict[Why, str]:
    return {
        Why.TILES_SEEN: msg(
            "Let it go: from what you have seen, this is a bluff {often}.", often=often
        ),
        Why.TELL_SHOWN: msg("Let it go: with that tell, this is a bluff {often}.", often=often),
        Why.KEPT_STILL: msg("Let it go: as it kept still, this is a bluff {often}.", often=often),
        Why.TOO_COSTLY: msg(
            "Let it go: this is a bluff {often}, but being wrong costs too much.", often=often
        ),
    }


def _to_wager(wager: str) -> dict[Why, str]:
    return {
        Why.SQUEEZES: msg("{wager}: the others must fold or spend their last credit.", wager=wager),
        Why.FREE: msg("Check: it keeps your claim in play for free."),
        Why.KEEPS_CLAIM: msg(
            "{wager}: folding would put your claimed tiles back in your hand.", wager=wager
        ),
        Why.SAVES_ANTES: msg(
            "Fold: save your credits, since the last player who can ante wins the game."
        ),
        Why.WITHDRAWS_BLUFF: msg("Fold: take your bluff back before it is caught."),
        Why.CREDITS_WORTH_MORE: msg(
            "Fold: keeping your credits gives you a better chance than this claim does."
        ),
    }
