"""Rianza's narrator, put together."""

from collections.abc import Iterator, Mapping, Sequence
from enum import Enum
from typing import ClassVar

from kiosk.games.protocol import Event, Hint, Move
from kiosk.games.rianza import events
from kiosk.games.rianza.moves import Claim
from kiosk.games.rianza.scoring import Skill
from kiosk.games.rianza.tiles import Verdict
from kiosk.games.rianza.view import View
from kiosk.i18n import msg
from kiosk.narration.banter.occasions import Act, Occasion
from kiosk.narration.narrator import Narrator
from kiosk.narration.records import Decision, Hindsight, Placing, Report, Situation
from kiosk.narration.rianza import decisions, endings, reports
from kiosk.narration.rianza.lesson import firsts, lesson
from kiosk.narration.rianza.pages import PAGES
from kiosk.narration.rianza.situation import situation


class RianzaNarrator(Narrator[View]):
    pages = PAGES
    feats: ClassVar[Mapping[Enum, str]] = {
        Skill.CHALLENGES: msg("Your challenges"),
        Skill.PROVED_TRUE: msg("Claims proved true"),
        Skill.SLIPPED_PAST: msg("Claims slipped past"),
    }
    lesson = staticmethod(lesson)
    firsts = staticmethod(firsts)

    def situation(self, view: View) -> Situation:
        return situation(view, self.people)

    def report(self, event: Event, after: View) -> Report:
        return reports.report(event, after, self.people) or super().report(event, after)

    def ask(self, view: View) -> Decision:
        return decisions.decision(view, self.people)

    def advise(self, view: View, hint: Hint) -> str:
        return decisions.advice(view, hint)

    def placing(self, end: View, seat: int) -> Placing:
        return endings.placing(end, seat)

    def answered(self, view: View, move: Move) -> str:
        claims = isinstance(move, Claim) and move.tiles
        return endings.answered(view, move) if claims else super().answered(view, move)

    def upshot(self, aftermath: Sequence[tuple[Event, View]]) -> Hindsight:
        return endings.upshot(aftermath, self.people)

    def hindsight(self, view: View, views: Sequence[View]) -> Hindsight:
        return endings.hindsight(view, views, self.people)

    def tells(self, end: View) -> dict[int, bool]:
        return endings.tells(end)

    def boldest_bluff(self, end: View) -> tuple[float, str] | None:
        return endings.boldest_bluff(end)

    def acts(self, event: Event, after: View | None = None) -> Iterator[Act]:
        match event:
            case events.Dealt():
                yield Act(Occasion.OPENS)
            case events.Claimed(seat, size) if after and size == after.tiles_left[seat]:
                yield Act(Occasion.LAST_TILES, seat)
            case events.Claimed(seat, size):
                yield Act(Occasion.CLAIMS if size else Occasion.PASSES, seat)
            case events.Declined(seat, claimant):
                yield Act(Occasion.LETS_GO, seat, claimant)
            case events.Discarded(seat):
                yield Act(Occasion.SLIPS_BY, seat)
            case events.Challenged(challenger, claimant, _, verdict):
                yield Act(Occasion.CHALLENGES, challenger, claimant)
                if verdict is Verdict.FULL_MATCH:
                    yield Act(Occasion.FULL_MATCH, claimant, challenger)
                else:
                    occasion = Occasion.CATCHES if verdict is Verdict.BLUFF else Occasion.MISJUDGES
                    yield Act(occasion, challenger, claimant)
            case events.Won(seat):
                yield Act(Occasion.WINS, seat)
            case _:
                yield from super().acts(event)


NARRATOR = RianzaNarrator
