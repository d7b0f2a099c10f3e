"""Figures, and how those of several rounds become one."""

import statistics
from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

Figures = dict[str, float]


class Plan(NamedTuple):
    """What every part of the benchmark is told. Each yields its figures, a round at a time."""

    folder: Path
    rounds: int
    headless: bool
    full: bool


class Spread(NamedTuple):
    median: float
    low: float
    high: float


def spreads(rounds: Iterable[Figures]) -> dict[str, Spread]:
    taken: dict[str, list[float]] = defaultdict(list)
    for figures in rounds:
        for name, value in figures.items():
            taken[name].append(value)
    return {name: Spread(statistics.median(v), min(v), max(v)) for name, v in taken.items()}


def percentile(values: list[float], percent: int) -> float:
    return statistics.quantiles(values, n=100, method="inclusive")[percent - 1]
