"""The monkey, briefly. `tests/benchmarks/endurance.py` lets it run for hours."""

import pytest

from tests.monkey import let_loose


@pytest.mark.parametrize("seed", [1, 2])
def test_nothing_breaks_the_table(qapp, seed):
    tally = let_loose(400, seed)
    assert tally["scenes compared"] > 20
