"""A review in words: the verdict, the graph and its moments, as any client draws them."""

from typing import Any, NamedTuple

from kiosk.games.protocol import AnyGame, Move
from kiosk.games.review import Choice, Fortune, Kind, Moment, Play, Review
from kiosk.i18n import joined, msg, plural
from kiosk.narration.narrator import Narrator
from kiosk.narration.phrases import per_cent
from kiosk.narration.records import Grade, Piece

_KINDS = {
    Kind.BEST_CALL: msg("BEST CALL"),
    Kind.COSTLIEST: msg("COSTLIEST"),
    Kind.TURNING_POINT: msg("TURNING POINT"),
}
#: By play and by whether the game was won. Luck comes second, and only where it is to blame.
_VERDICTS = {
    (Play.GOOD, True): msg("WELL PLAYED, AND WELL WON"),
    (Play.GOOD, False): msg("WELL PLAYED, BUT BEATEN"),
    (Play.FAIR, True): msg("A WIN, WITH A SLIP OR TWO"),
    (Play.FAIR, False): msg("A SLIP OR TWO COST YOU"),
    (Play.POOR, True): msg("A ROUGH WIN"),
    (Play.POOR, False): msg("CHANCES WERE MISSED"),
    (None, True): msg("WON WITH LITTLE TO DECIDE"),
    (None, False): msg("LOST WITH LITTLE TO DECIDE"),
}
_WITH_LUCK: dict[tuple[Play | None, Fortune], str] = {
    (Play.GOOD, Fortune.LUCKY): msg("WELL PLAYED, AND LUCKY"),
    (Play.GOOD, Fortune.UNLUCKY): msg("WELL PLAYED, AND UNLUCKY"),
    (Play.FAIR, Fortune.LUCKY): msg("A SLIP OR TWO, AND LUCKY"),
    (Play.POOR, Fortune.LUCKY): msg("ROUGH PLAY, SAVED BY LUCK"),
}


class Option(NamedTuple):
    caption: str
    label: str
    chance: str
    grade: Grade = Grade.NONE


class Highlight(NamedTuple):
    """A moment: what the seat knew, what it did, and last what the rival held."""

    kind: Kind
    name: str
    point: int  # on the graph
    headline: str
    shared: tuple[Piece, ...]
    own: tuple[Piece, ...]
    options: tuple[Option, Option]
    sentence: str
    rival: str
    theirs: tuple[Piece, ...]


class Debrief(NamedTuple):
    verdict: str
    result: str
    chances: tuple[float, ...]  # the graph: before and after each decision, and then the result
    rounds: tuple[int, ...]  # of each of those
    accuracy: int | None
    luck: int  # in points of the chance of winning
    play: int
    highlights: tuple[Highlight, ...]
    tells: str
    sentence: str  # the game in a line


def debrief(game: AnyGame, review: Review, narrator: Narrator[Any]) -> Debrief:
    """`narrator` must call the review's seat "you"."""
    winner, choices = narrator.people[review.end.winner].name, review.choices
    chances = [chance for choice in choices for chance in (choice.best_chance, _shown(choice))]
    rounds = [choice.round for choice in choices for _ in range(2)]
    return Debrief(
        _WITH_LUCK.get((review.play, review.fortune), _VERDICTS[review.play, review.won]),
        msg("You won") if review.won else msg("You lost to {name}", name=winner),
        (*(chances or [1 / len(narrator.people)]), float(review.won)),
        (*(rounds or [1]), max(rounds, default=1)),
        review.accuracy,
        round(100 * review.luck),
        -round(100 * review.cost),
        tuple(_highlight(game, review, moment, narrator) for moment in review.moments),
        _tells(narrator.tells(review.end)),
        summary(review, narrator),
    )


def _shown(choice: Choice) -> float:
    """The graph dips only for a cost that is counted."""
    return choice.best_chance - choice.cost


def _highlight(game: AnyGame, review: Review, moment: Moment, narrator: Narrator[Any]) -> Highlight:
    choice, view = review.choices[moment.at], moment.views[review.seat]
    seen, scene = narrator.situation(view), narrator.hindsight(view, moment.views)

    def option(caption: str, move: Move, chance: float, grade: Grade) -> Option:
        odds = msg("{chance} to win", chance=per_cent(chance))
        return Option(caption, narrator.answered(view, move), odds, grade)

    did = option(
        msg("YOU DID"), choice.move, choice.chance, Grade.BAD if choice.cost else Grade.GOOD
    )
    sentence = narrator.advise(view, game.hint(view))
    if moment.kind is Kind.COSTLIEST:
        other = option(msg("BETTER"), choice.best, choice.best_chance, Grade.BEST)
    elif moment.kind is Kind.BEST_CALL:
        other = option(msg("INSTEAD OF"), choice.other, choice.other_chance, Grade.NONE)
    else:
        change = msg("IT TURNED YOUR WAY") if review.won else msg("IT SLIPPED AWAY")
        other = Option(
            msg("AND THEN"), change, msg("{chance} to win", chance=per_cent(moment.then))
        )
        upshot = narrator.upshot(moment.aftermath)
        sentence, scene = upshot.headline, scene._replace(rival=upshot.rival, theirs=upshot.theirs)
    return Highlight(
        moment.kind,
        _KINDS[moment.kind],
        2 * moment.at + (2 if moment.kind is Kind.TURNING_POINT else 1),
        msg("Round {n}: {what}", n=choice.round, what=scene.headline),
        scene.shared,
        seen.own,
        (did, other),
        sentence,
        scene.rival,
        scene.theirs,
    )


def _tells(acted_on: dict[int, bool]) -> str:
    read, missed = ([str(n) for n in acted_on if acted_on[n] is kind] for kind in (True, False))
    sentences = (
        plural(
            "You read the tell in round {rounds}.",
            "You read the tells in rounds {rounds}.",
            len(read),
            rounds=", ".join(read[-5:]),
        ),
        plural(
            "You let one pass in round {rounds}.",
            "You let them pass in rounds {rounds}.",
            len(missed),
            rounds=", ".join(missed[-5:]),
        )
        if read
        else plural(
            "You let a tell pass in round {rounds}.",
            "You let tells pass in rounds {rounds}.",
            len(missed),
            rounds=", ".join(missed[-5:]),
        ),
    )
    return joined(said for said, rounds in zip(sentences, (read, missed), strict=True) if rounds)


def summary(review: Review, narrator: Narrator[Any]) -> str:
    """The game in a line. It names a mistake only if the review counts it as one."""
    if review.play is None:
        return msg("You had no real choice to make this time.")
    if review.fortune is Fortune.UNLUCKY:
        return msg("You played well, and the luck ran against you.")
    if moment := review.moment(Kind.COSTLIEST):
        choice, view = review.choices[moment.at], moment.views[review.seat]
        return msg(
            "Round {n} cost you most: {better} gave you {more} to win, and {did} only {less}.",
            n=choice.round,
            better=narrator.answered(view, choice.best),
            more=per_cent(choice.best_chance),
            did=narrator.answered(view, choice.move),
            less=per_cent(choice.chance),
        )
    if review.won:
        return msg("You made no big mistake.")
    return msg(
        "You made no big mistake, but {name} got there first.",
        name=narrator.people[review.end.winner].name,
    )
