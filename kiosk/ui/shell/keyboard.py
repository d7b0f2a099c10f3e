"""Keys by their place on the board, and a desktop's chords told from an encoder's buttons."""

from collections.abc import Callable

from kiosk.ui.kit.inputs import QuitKeys, Signal

_ROWS = {
    1: "escape 1 2 3 4 5 6 7 8 9 0 minus equal backspace",
    15: "tab q w e r t y u i o p bracketleft bracketright enter",
    29: "lctrl a s d f g h j k l semicolon apostrophe grave",
    42: "lshift backslash z x c v b n m comma period slash rshift",
    56: "lalt space",
    59: "f1 f2 f3 f4 f5 f6 f7 f8 f9 f10",
    71: "num_7 num_8 num_9 num_subtract num_4 num_5 num_6 num_add num_1 num_2 num_3 num_0",
    87: "f11 f12",
    96: "num_enter rctrl",
    100: "ralt",
    102: "home up pageup left right end down pagedown insert delete",
}
#: What a US keyboard has at each of Linux's key codes.
US_KEYS = {
    first + step: name for first, row in _ROWS.items() for step, name in enumerate(row.split())
}

_CTRL = {"lctrl", "rctrl"}
_MODIFIERS = _CTRL | {"lalt", "ralt"}
_TYPISTS_KEYS = {"enter", "backspace", "escape", "tab"}  # no encoder's button sends these
_TAPS_OF_AN_ENCODER = 3


class Keyboard:
    """Ctrl and Alt are an encoder's A and B, and also how a typist begins Ctrl+Q or Alt+Tab.

    For an encoder they act at once. For a typist they act on release, if they made no chord.
    """

    def __init__(
        self,
        emit: Callable[[Signal | QuitKeys], None],
        is_urgent: Callable[[str], bool],
        *,
        locked: bool = False,
    ) -> None:
        """An urgent key, such as a coin's, counts even under Ctrl or Alt."""
        self._emit, self._is_urgent = emit, is_urgent
        self.locked = locked  # there are no chords at all
        self._lone_taps = 0
        self._down: set[str] = set()
        self._sent: set[str] = set()
        self._waiting: set[str] = set()

    def expect_an_encoder(self) -> None:
        self._lone_taps = _TAPS_OF_AN_ENCODER

    def press(self, name: str, at: float | None = None, *, letter: str = "") -> None:
        """`letter` is what the layout has on this key, which is where a typist looks for Q."""
        if name in self._down:
            return  # the system's own auto-repeat
        modifiers = self._down & _MODIFIERS
        self._down.add(name)
        if self.locked:
            self._send(name, at)
        elif modifiers & _CTRL and "q" in (name, letter):
            self.forget_chord()
            self._emit(QuitKeys())
        elif modifiers - self._sent and not self._is_urgent(name):
            self.forget_chord()
        elif name in _MODIFIERS and self._lone_taps < _TAPS_OF_AN_ENCODER:
            self._waiting.add(name)
        else:
            self._send(name, at)
        if name in _TYPISTS_KEYS:
            self._lone_taps = 0

    def release(self, name: str, at: float | None = None) -> None:
        self._down.discard(name)
        if name in self._waiting:
            self._waiting.remove(name)
            self._lone_taps += 1
            self._send(name, at)
        if name in self._sent:
            self._sent.remove(name)
            self._emit(Signal("keys", name, down=False, at=at))

    def forget_chord(self) -> None:
        """A waiting Ctrl or Alt was meant for something else."""
        if self._waiting:
            self._waiting, self._lone_taps = set(), 0

    def lose_focus(self) -> None:
        """A release would now go to another window, so no key may stay down."""
        self.forget_chord()
        for name in sorted(self._down):
            self.release(name)

    def _send(self, name: str, at: float | None) -> None:
        self._sent.add(name)
        self._emit(Signal("keys", name, down=True, at=at))
