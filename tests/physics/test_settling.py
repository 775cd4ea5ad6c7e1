import math
from itertools import combinations, pairwise
from random import Random

import pytest

from mdapp.physics import field
from mdapp.physics.magnet import RADIUS, TIME_STEP, Magnet
from mdapp.physics.outline import circle
from mdapp.physics.settling import SettlingRun, settle
from mdapp.physics.simulation import Simulation
from tests.patience import as_long_as
from tests.physics.tables import STRING, crowded_drop


@pytest.fixture(scope="module")
def drops():
    rng = Random(5)
    return [crowded_drop(rng) for _ in range(120)]


def pair(first, second, apart):
    return (Magnet(0, 0, first), Magnet(apart, 0, second))


@pytest.mark.parametrize(
    ("first", "second", "clumps", "stirs"),
    [(0, 0, 52, 52), (90, 270, 44, 44), (0, 90, 52, 69), (45, 45, 52, 63), (0, 180, None, 52)],
)
def test_two_magnets_clump_and_stir_at_the_known_distances(first, second, clumps, stirs):
    near, far = pair(first, second, stirs - 1), pair(first, second, stirs + 1.5)
    assert settle(near, STRING).magnets != near
    assert settle(far, STRING).magnets == far
    if clumps:
        assert settle(pair(first, second, clumps - 1), STRING).clumps == ((0, 1),)
        assert not settle(pair(first, second, clumps + 1.5), STRING).clumps
    else:
        assert not settle(pair(first, second, 35), STRING).clumps


def test_the_leap_takes_about_a_tenth_of_a_second_and_ends_in_one_hard_impact():
    (impact,) = settle(pair(0, 0, 52), STRING).impacts
    assert impact.time == pytest.approx(0.11, abs=0.015)
    assert 1200 < impact.speed < 2200


def test_a_clump_drags_in_a_stone_that_lay_safe():
    far, near, dropped = Magnet(-56, 0, 0), Magnet(0, 0, 0), Magnet(-4, 34, 180)
    assert field.is_at_rest([far, near])
    assert not settle([far, dropped], STRING).clumps
    assert settle([far, near, dropped], STRING).clumps == ((0, 1, 2),)


def test_a_stone_pushed_over_the_line_is_lost_without_a_clump():
    outcome = settle([Magnet(108, 0, 0), Magnet(70, 0, 180)], STRING)
    assert (outcome.lost, outcome.clumps) == ({0}, ())


def test_large_stones_reach_further_than_small_ones():
    assert settle([Magnet(0, 0, 0, 1.12), Magnet(54, 0, 0, 1.12)], STRING).clumps
    assert not settle([Magnet(0, 0, 0, 0.88), Magnet(51, 0, 0, 0.88)], STRING).clumps


@pytest.mark.parametrize("stones", [[Magnet(0, 0, 0)] * 2, [Magnet(5, 5, 1e300)] * 20, pair(0, 180, 21)])
def test_coincident_and_overlapping_stones_clump(stones):
    outcome = settle(stones, STRING)
    assert outcome.remaining_magnets == ()
    assert all(math.isfinite(number) for stone in outcome.magnets for number in stone)


def test_a_drop_that_stirs_nothing_takes_no_step():
    assert settle(pair(0, 0, 55), STRING).seconds == 0


def test_a_still_table_takes_no_step():
    simulation = Simulation(pair(0, 0, 55))
    simulation.advance(1)
    time = simulation.time
    simulation.advance(3600)
    assert simulation.time == time < 0.05


def test_every_turn_comes_to_rest_in_time_and_leaves_a_table_that_stays_still(drops):
    for stones in drops[:50]:
        outcome = settle(stones, STRING)
        assert outcome.seconds < 2.5
        assert field.magnet_strains(outcome.remaining_magnets).max(initial=0) < 1.01


def test_a_table_packed_with_all_twenty_comes_to_rest():
    rng = Random(6)
    stones = [Magnet(30 * (n % 5) - 60, 30 * (n // 5) - 45, rng.uniform(0, 360)) for n in range(20)]
    assert settle(stones, circle(400)).seconds < 3


def test_halving_the_step_hardly_ever_changes_whether_anything_clumps(drops):
    def clumps(stones, step):
        return bool(settle(stones, STRING, until_impact=True, step=step).impacts)

    whole = [clumps(stones, TIME_STEP) for stones in drops]
    half = [clumps(stones, TIME_STEP / 2) for stones in drops]
    assert 0.2 < sum(whole) / len(drops) < 0.9
    assert sum(a != b for a, b in zip(whole, half, strict=True)) / len(drops) < 0.02


def test_energy_never_grows(drops):
    for stones in drops[:15]:
        simulation = Simulation(stones)
        energies = [simulation.energy()]
        for _ in as_long_as(lambda simulation=simulation: not simulation.is_still):
            simulation.advance(0.04)
            energies.append(simulation.energy())
        assert all(after <= before + 0.005 * abs(before) for before, after in pairwise(energies))
        assert energies[-1] <= energies[0] + 1


def test_no_stone_tunnels_through_another(drops):
    for stones in drops[:6]:
        simulation = Simulation(stones)
        for _ in as_long_as(lambda simulation=simulation: not simulation.is_still):
            before = simulation.magnets
            simulation.step()
            assert max(map(Magnet.distance, before, simulation.magnets)) < RADIUS / 2
            assert min(a.distance(b) for a, b in combinations(simulation.magnets, 2)) > 2 * RADIUS - 2.5


def test_the_frame_rate_changes_nothing(drops):
    def watched(stones, frames):
        settling = SettlingRun(stones, STRING)
        for _ in as_long_as(lambda: not settling.is_done):
            settling.run(1 / frames)
            assert settling.simulation.magnets
        return settling.result()

    for stones in [each for each in drops if not field.is_at_rest(each)][:4]:
        assert watched(stones, 30) == watched(stones, 60) == watched(stones, 144) == settle(stones, STRING)
