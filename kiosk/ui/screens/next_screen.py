"""Which screen follows a game, and which stands for a run between its games."""

from kiosk.cabinet.play.circuit import Run
from kiosk.cabinet.play.results import Result
from kiosk.ui.kit.screen import Host, Screen
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.circuit.favours import FavoursScreen
from kiosk.ui.screens.circuit.map import CircuitMap
from kiosk.ui.screens.knockout.heat import HeatResultScreen
from kiosk.ui.screens.results.runs import EndingScreen, TableWonScreen
from kiosk.ui.screens.results.single import DefeatScreen, VictoryScreen


def after_game(host: Host, result: Result) -> Screen:
    run, before, setup = result.run, result.run_before, result.setup
    if setup.heat is not None:
        return HeatResultScreen(host, result)
    if not (run and before):
        won = result.view.winner in setup.humans
        return (VictoryScreen if won else DefeatScreen)(host, result)
    if run.cleared:
        return EndingScreen(host, run, result.standings, result)
    if run.lost:
        return ContinueScreen(host, run, result)
    if run.table > before.table:
        return TableWonScreen(host, result, lambda: host.show(CircuitMap(host, run, result)))
    return CircuitMap(host, run, result)


def between_games(host: Host, run: Run) -> Screen:
    """For a run that has just been bought, continued or resumed."""
    if run.lost:
        return ContinueScreen(host, run)
    at_the_bar = run.entered == run.table and run.offer
    return FavoursScreen(host, run) if at_the_bar else CircuitMap(host, run)
