"""What every game's narrator owes its clients, over whole games."""

from functools import cache
from random import Random

import pytest

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.match import Match
from kiosk.cabinet.play.setup import Setup, seat_table
from kiosk.games.registry import GAMES
from kiosk.games.scoring import scorecard
from kiosk.i18n import Message, translate
from kiosk.narration.narrator import narrator_for, narrator_type
from kiosk.narration.scores import name_feat, name_multiplier
from tests.ui.layout_faults import is_english
from tests.ui.pseudo import PSEUDO

pytestmark = pytest.mark.parametrize("game", GAMES)


@cache
def games_of(game):
    """Each game's set-up and positions. The human plays at random, to meet every outcome."""
    rules, played = GAMES[game].rules(), []
    setups = [Setup(GAMES[game], rules, seat_table(1, droids)) for droids in (1, 1, 2, 4)]
    for seed, setup in enumerate([*setups, Run(game).setup(), Run(game, tables_won=2).setup()]):
        match, rng = Match(setup, Random(seed)), Random(seed)
        positions = [match.position]
        while match.winner is None:
            match.play(rng.choice(match.view(0).moves) if match.awaits_human else match.next_move())
            positions.append(match.position)
        played.append((setup, positions[-150:]))
    return played


def decisions(game):
    for setup, positions in games_of(game):
        for position in positions:
            if position.actor == 0:
                yield narrator_for(setup), position.view(0)


def messages_in(record):
    if isinstance(record, str):
        yield record
    elif isinstance(record, tuple):
        names = getattr(record, "_fields", range(len(record)))
        for name, each in zip(names, record, strict=True):
            if name not in ("shape", "glyphs", "grade", "thing", "move"):
                yield from messages_in(each)


def test_the_answers_are_the_legal_moves_in_order(game):
    for narrator, view in decisions(game):
        decision = narrator.decision(view)
        assert tuple(answer.move for answer in decision.answers) == view.moves
        assert all(answer.label and answer.does for answer in decision.answers)


def test_a_hint_names_its_answer_in_one_short_plain_sentence(game):
    for narrator, view in decisions(game):
        hint = GAMES[game].hint(view)
        answer, sentence = narrator.decision(view, hint).hint
        assert view.moves[answer] == hint.move
        assert sentence.isascii() and len(sentence) <= (100 if game == "hintaro" else 85)
        assert sentence.index(".") == len(sentence) - 1


def test_every_word_is_translated(game):
    told = [narrator_type(game).pages, narrator_type(game).lesson("A")[1:]]
    told += [narrator.decision(view, GAMES[game].hint(view)) for narrator, view in decisions(game)]
    for setup, positions in games_of(game):
        for seat in (0, 1, None):
            narrator = narrator_for(setup, seat)
            for position in positions:
                view = position.view(seat)
                told.append(narrator.situation(view))
                told += [narrator.report(event, view) for event in position.events(seat)]
            losers = set(range(len(setup.seats))) - {view.winner}
            told += [narrator.placing(view, s) for s in losers]
        card = scorecard(setup.game, positions[-1].view(0), setup.droids, hints=1)
        told += [*map(name_feat, card.feats), *map(name_multiplier, card.multipliers)]
    texts = set(messages_in(tuple(told)))
    assert sum(isinstance(text, Message) for text in texts) > 300
    said = {translate(text, PSEUDO) for text in texts} - {"YOU"}  # a name, to the next seat
    assert [text for text in said if is_english(text.replace("YOU", ""))] == []


def test_a_seat_is_you_on_its_own_screen_and_named_on_the_others(game):
    setup = Setup(GAMES[game], GAMES[game].rules(), seat_table(2, 0))
    match = Match(setup, Random(1))
    while match.actor is None or GAMES[game].decision(match.view(match.actor)) != "wager":
        match.play(match.view(match.actor).moves[-1] if match.awaits_human else match.next_move())
    seat = match.actor
    match.play(match.view(seat).moves[-1])
    own, rivals, big = (
        narrator_for(setup, s).report(*match.events(s), match.view(s)).sentence
        for s in (seat, 1 - seat, None)
    )
    assert (own, rivals, big) == ("You fold.", *[f"P{seat + 1} folds."] * 2)


def test_a_seats_shown_pieces_are_the_same_for_everyone(game):
    for setup, positions in games_of(game):
        for position in positions:
            seats = (narrator_for(setup, s).situation(position.view(s)).seats for s in (0, 1, None))
            assert len({tuple(state.shown for state in each) for each in seats}) == 1


def test_the_gains_that_are_reported_are_those_that_were_made(game):
    checked = 0
    for setup, positions in games_of(game):
        narrator = narrator_for(setup)
        for before, after, later in zip(positions, positions[1:], positions[2:], strict=False):
            for event in after.events(None):
                report = narrator.report(event, after.view(None))
                shown = later if report.prelude else after  # the tiles cross at the next move
                was, now = (narrator.situation(p.view(None)).seats for p in (before, shown))
                for seat, credits, pieces in report.gains:
                    assert now[seat].credits - was[seat].credits == credits
                    assert (now[seat].pieces_left or 0) - (was[seat].pieces_left or 0) == pieces
                    checked += 1
    assert checked > 30
