"""Which screen follows a game, and which stands for a run between its games."""

from kiosk.cabinet.play.circuit import PLAYER, Run
from kiosk.cabinet.play.results import Result
from kiosk.narration.narrator import narrator_for
from kiosk.ui.kit.screen import Host, Screen
from kiosk.ui.screens.circuit.continue_screen import ContinueScreen
from kiosk.ui.screens.circuit.map import CircuitMap
from kiosk.ui.screens.results.runs import EndingScreen, TableWonScreen
from kiosk.ui.screens.results.single import DefeatScreen, VictoryScreen


def after_game(host: Host, result: Result) -> Screen:
    run, before, setup = result.run, result.run_before, result.setup
    if not (run and before):
        won = result.view.winner in setup.humans
        return (VictoryScreen if won else DefeatScreen)(host, result)
    if run.cleared:
        return EndingScreen(host, run, result.standings)
    if run.lost:
        return ContinueScreen(host, run, narrator_for(setup).downfall(result.view, PLAYER))
    if run.table > before.table:
        return TableWonScreen(host, result, lambda: host.show(CircuitMap(host, run, before)))
    return CircuitMap(host, run, before)


def between_games(host: Host, run: Run) -> Screen:
    """For a run that has just been bought, continued or resumed."""
    return ContinueScreen(host, run) if run.lost else CircuitMap(host, run)
