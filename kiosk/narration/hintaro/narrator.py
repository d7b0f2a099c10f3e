"""Hintaro's narrator, put together."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import ClassVar

from kiosk.games.hintaro import events
from kiosk.games.hintaro.dice import Throw
from kiosk.games.hintaro.scoring import Skill
from kiosk.games.hintaro.view import View
from kiosk.games.protocol import Event, Hint
from kiosk.i18n import msg
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.hintaro import decisions, endings, outcomes, reports
from kiosk.narration.hintaro.lesson import firsts, lesson
from kiosk.narration.hintaro.pages import PAGES
from kiosk.narration.hintaro.situation import situation
from kiosk.narration.narrator import Narrator
from kiosk.narration.records import Decision, Hindsight, Placing, Report, Situation


class HintaroNarrator(Narrator[View]):
    pages = PAGES
    feats: ClassVar[Mapping[Enum, str]] = {
        Skill.WINNING_HANDS: msg("Winning hands"),
        Skill.RIVALS_FOLDED: msg("Rivals folded"),
    }
    lesson = staticmethod(lesson)
    firsts = staticmethod(firsts)

    def situation(self, view: View) -> Situation:
        return situation(view, self.people)

    def report(self, event: Event, after: View) -> Report:
        return reports.report(event, after, self.people) or super().report(event, after)

    def ask(self, view: View) -> Decision:
        return decisions.decision(view)

    def advise(self, view: View, hint: Hint) -> str:
        return decisions.advice(view, hint)

    def placing(self, end: View, seat: int) -> Placing:
        return endings.placing(end, seat)

    def hindsight(self, view: View, views: Sequence[View]) -> Hindsight:
        return endings.hindsight(view, views, self.people)

    def tells(self, end: View) -> dict[int, bool]:
        return endings.tells(end)

    def boldest_bluff(self, end: View) -> tuple[float, str] | None:
        return endings.boldest_bluff(end)

    def acts(self, event: Event, after: View | None = None) -> Iterator[Act]:
        match event:
            case events.Kept(seat):
                yield Act(Occasion.KEEPS, seat)
            case events.Rerolled(seat):
                yield Act(Occasion.REROLLS, seat)
            case events.Thrown() if after:
                before = outcomes.ranks_if(after, Throw.BLANK)
                for seat in after.contenders:
                    if (seat in before) != bool(after.ranks[seat]):
                        yield Act(Occasion.SPOILED if seat in before else Occasion.SAVED, seat)
            case events.PotWon(((first, _), (second, _), *_)):
                yield Act(Occasion.SPLITS, first, second)
            case events.PotWon(((seat, _),), None):
                yield Act(Occasion.STEALS, seat)
            case events.PotWon(((seat, _),)):
                yield Act(Occasion.TAKES_POT, seat, _runner_up(after, seat) if after else None)
            case events.PotCarried():
                yield Act(Occasion.CARRIES)
            case events.Eliminated(seats):
                yield from (Act(Occasion.OUT, seat) for seat in seats)
            case events.Won(seat):
                yield Act(Occasion.WINS, seat)
            case _:
                yield from super().acts(event)


def _runner_up(view: View, winner: int) -> int:
    beaten = [seat for seat in view.contenders if seat != winner]
    return min(beaten, key=lambda seat: (view.ranks[seat] is None, view.ranks[seat] or 0))


NARRATOR = HintaroNarrator
