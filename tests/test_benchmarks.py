"""The benchmarks are too slow to run here, but must not rot unnoticed."""

import runpy
from pathlib import Path

import pytest

from mdapp.core.seats import Level
from tests.benchmarks import stalling
from tests.benchmarks.opponents import halver, one_move, widest_gap
from tests.benchmarks.series import Table

SCRIPTS = [
    path
    for path in sorted(Path(__file__).with_name("benchmarks").glob("*.py"))
    if "__main__" in path.read_text()
]


@pytest.mark.parametrize("path", SCRIPTS, ids=lambda path: path.stem)
def test_a_benchmark_loads(path):
    assert runpy.run_path(str(path))["__doc__"]


@pytest.mark.parametrize(
    ("game", "opponent"), [("dance", one_move), ("waz", halver), ("magnets", widest_gap)]
)
def test_the_plain_opponents_finish_a_game(game, opponent):
    assert Table(game, (opponent, Level.EASY, Level.EASY)).play(0, 0).match.is_over


def test_a_staller_can_choose_the_bell_only_within_his_limit():
    story = [(True, 0, 0.5), (False, 1, 1.0), (True, 0, 0.5), (False, -1, 0.0)], 0.0
    assert [stalling.foreseeing(story, seconds, 15) for seconds in (17, 30, 100)] == [1.0, 0.5, 0.0]
