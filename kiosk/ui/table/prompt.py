"""A decision that a human is making at the panel."""

from collections.abc import Callable, Hashable

from kiosk.games.protocol import Move
from kiosk.hw.controls import Control
from kiosk.i18n import joined, msg
from kiosk.narration.records import Answer, Decision
from kiosk.synth.cues import Cue
from kiosk.ui.kit.screen import Binding, Bindings, stick
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.geometry import Box
from kiosk.ui.table import asking
from kiosk.ui.table.asking import Plate

#: What the player knows a control as.
Key = Callable[[Control], str]


class Prompt:
    #: The seat whose later decision the cursor is on, in a prompt that asks several at once.
    out_of_turn: int | None = None

    def __init__(self, decision: Decision) -> None:
        self.decision, self._notes = decision, joined(decision.notes)
        self.answer = decision.answers[decision.opening].move if decision.forced else None

    def bindings(self) -> Bindings:
        raise NotImplementedError

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        raise NotImplementedError

    def focus(self, token: Hashable) -> None:
        """Move the cursor to what the pointer clicked."""

    def answering(self, move: Move) -> Callable[[], None]:
        def answer() -> None:
            self.answer = move

        return answer

    def plates(self, key: Key, details: dict[Control, str]) -> tuple[Plate, ...]:
        """A plate for each of these controls, which says what the strip says."""
        bindings = self.bindings()
        return tuple(Plate(c, key(c), bindings[c].label, detail) for c, detail in details.items())


class EitherPrompt(Prompt):
    """A gives the first answer, and B the other."""

    def bindings(self) -> Bindings:
        buttons = zip((Control.A, Control.B), (None, Cue.BACK), self.decision.answers, strict=False)
        return {c: Binding(each.label, self.answering(each.move), cue) for c, cue, each in buttons}

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        question, answers, *_ = self.decision
        details = zip((Control.A, Control.B), (each.does for each in answers), strict=False)
        asking.sentence(canvas, box, question, self._notes, self.plates(key, dict(details)))
        if ways := answers[0].reading.outcomes:
            asking.outcomes(canvas, box, ways)


class CursorPrompt(Prompt):
    """The stick goes round the answers, and A gives the one that it is on."""

    def __init__(self, decision: Decision, stick_label: str = msg("CHOOSE")) -> None:
        super().__init__(decision)
        self.index, self._stick_label = decision.opening, stick_label

    @property
    def choice(self) -> Answer:
        return self.decision.answers[self.index]

    def bindings(self) -> Bindings:
        choice = self.choice
        confirm = Binding(choice.pointed or choice.label, self.answering(choice.move), None)
        return stick(self._stick_label, self._move) | {Control.A: confirm}

    def draw(self, canvas: Canvas, box: Box, key: Key) -> None:
        plates = self.plates(key, {Control.A: self.choice.does})
        asking.sentence(canvas, box, self.decision.question, self._notes, plates)

    def focus(self, token: Hashable) -> None:
        self.index = [answer.move == token for answer in self.decision.answers].index(True)

    def _move(self, step: int) -> None:
        self.index = (self.index + step) % len(self.decision.answers)
