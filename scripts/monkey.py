"""A seeded monkey that mashes a guest's buttons and drops coins into a locked, paid cabinet.

    .venv/bin/python scripts/monkey.py --presses 100000

It fails on a crash, a screen with no way on, a way out of the cabinet, or books that do not
balance. It works the real screens and a real store, on a clock of its own and with no window.
"""

import tempfile
from collections import Counter
from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from random import Random

import click

from kiosk.cabinet.config.schema import Mode
from kiosk.cabinet.office import Office, Wiring
from kiosk.cabinet.play.setup import PORTRAITS
from kiosk.cabinet.regulars.knockout import Knockout
from kiosk.hw.controls import Control
from kiosk.ui.kit.inputs import Click
from kiosk.ui.paint.canvas import Canvas
from kiosk.ui.paint.sprites import Artwork
from kiosk.ui.shell.autopilot import Autopilot
from kiosk.ui.shell.console import Console

_CONFIG = """
cabinet: {locked: true, service_pin: "73915824"}
pricing: {price: 50, bundles: {100: 3}}
table: {mode: MODE}
"""
_REGULARS = ("KAI", "MOSS", "VEX", "RUK", "ZED")
_COINS = (5, 10, 25, 100)
_WEIGHTS = dict.fromkeys(Control, 4.0) | {
    Control.A: 24,
    Control.MENU: 0.7,
    Control.SERVICE: 0.05,
    Control.COIN: 0.1,
}
_CHECK_EVERY = 400  # presses


class MonkeyError(click.ClickException):
    pass


class Monkey:
    def __init__(self, office: Office, seed: int) -> None:
        self.visits: Counter[str] = Counter()
        self.dropped = 0
        self._rng = Random(seed)
        self._console = Console(office, Canvas(Artwork()), seed=seed)
        self._pilot = Autopilot(self._console)
        self._sales: list[Future[bool]] = []
        for sale in ("begin", "begin_run", "continue_run"):
            setattr(office.session, sale, self._noting(getattr(office.session, sale)))

    def play(self, presses: int) -> None:
        self._bring_regulars()
        for press in range(1, presses + 1):
            self._fidget()
            (control,) = self._rng.choices(list(_WEIGHTS), list(_WEIGHTS.values()))
            self._press(control, self._rng.choice((0.02, 0.2, 0.5, 1.5)))
            if not press % _CHECK_EVERY:
                self._find_a_way_on()
                self._bring_regulars()
        self._balance_the_books()

    def _bring_regulars(self) -> None:
        """A monkey seldom spells five names, so their cards and a knockout are laid on."""
        office = self._console.office
        office.knockouts.open(office.settings.config.games[0])
        for name, portrait in zip(_REGULARS, PORTRAITS, strict=False):
            secret = "UUUU" * (name == _REGULARS[0])
            card = office.cards.named(name) or office.cards.blank(name, portrait, secret)
            office.cards.edit(card)
            office.knockouts.amend(partial(Knockout.entering, seat=card.seat))

    def _noting(self, sell: Callable[..., Future[bool]]) -> Callable[..., Future[bool]]:
        def noted(*terms: object) -> Future[bool]:
            self._sales.append(sell(*terms))
            return self._sales[-1]

        return noted

    def _fidget(self) -> None:
        luck = self._rng.random()
        if luck < 0.008:
            self.dropped += (coin := self._rng.choice(_COINS))
            self._console.office.till.insert(coin)
        elif luck < 0.05:
            self._console.inbox.append(
                Click(self._rng.uniform(0, 1920), self._rng.uniform(0, 1080))
            )
        elif luck < 0.051:
            self._pilot.wait(self._rng.uniform(60, 420), step=2)

    def _press(self, control: Control, then: float) -> None:
        console = self._console
        console.inbox.append(Autopilot.tap(control))
        self._pilot.wait(then, then)
        console.rehearse()
        self.visits[console.screen.name] += 1
        if console.failures:
            raise MonkeyError("A screen crashed; the traceback is above.")
        if not console.running or console.screen.name.startswith("service"):
            raise MonkeyError(f"A guest got out, by way of the {console.screen.name} screen.")

    def _find_a_way_on(self) -> None:
        """From anywhere, A and now and then B must lead back to attract. MENU ends a guide."""
        for _ in range(20_000):
            if self._console.screen.name == "attract":
                return
            way = Control.A if self._rng.random() > 0.15 else Control.B
            self._press(Control.MENU if self._console.screen.name == "guide" else way, 0.4)
        raise MonkeyError(f"There is no way on from the {self._console.screen.name} screen.")

    def _balance_the_books(self) -> None:
        self._pilot.wait(0.1)
        sold = sum(sale.result() for sale in self._sales)
        audit = self._console.office.audit().result()
        total = audit.total
        left = total.plays_bought + total.service_plays + total.plays_refunded - total.plays_spent
        found = (total.money_in, left, total.plays_spent)
        if found != (self.dropped, audit.plays_available, sold):
            raise MonkeyError(f"{self.dropped} went in, but the books say {audit}.")
        click.echo(
            f"{total.games_started} games, {total.games_finished} finished, {total.continues}"
            " continues; the books balance."
        )


@click.command()
@click.option("--presses", default=100_000, show_default=True)
@click.option("--seed", default=1, show_default=True)
@click.option("--mode", type=click.Choice(Mode, case_sensitive=False), default=Mode.CIRCUIT)
def main(presses: int, seed: int, mode: Mode) -> None:
    with tempfile.TemporaryDirectory() as folder:
        config = Path(folder, "cabinet.yaml")
        config.write_text(_CONFIG.replace("MODE", mode))
        with Office.open(Path(folder), config, Wiring(seed)) as office:
            monkey = Monkey(office, seed)
            monkey.play(presses)
    click.echo(f"Presses by screen: {dict(monkey.visits.most_common())}")


if __name__ == "__main__":
    main()
