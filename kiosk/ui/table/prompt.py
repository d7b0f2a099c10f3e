"""A decision that a human is making."""

from collections.abc import Callable, Hashable

from kiosk.games.protocol import Move
from kiosk.ui.kit.screen import Bindings


class Prompt:
    answer: Move | None = None

    def bindings(self) -> Bindings:
        raise NotImplementedError

    def focus(self, token: Hashable) -> None:
        """Move the cursor to what the pointer clicked."""

    def answering(self, move: Move) -> Callable[[], None]:
        def answer() -> None:
            self.answer = move

        return answer
