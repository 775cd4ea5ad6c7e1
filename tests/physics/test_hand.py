from random import Random

from mdapp.physics.field import safe_height
from mdapp.physics.hand import HOVER_HEIGHT, MIN_HEIGHT, Hand
from mdapp.physics.magnet import Magnet
from mdapp.physics.simulation import Simulation
from tests.physics.tables import crowded


def lowered(table, stone, frames=60):
    hand = Hand.from_magnet(stone)
    simulation = Simulation(table, hand)
    hand.aim_height = MIN_HEIGHT
    for _ in range(frames):
        simulation.advance(1 / frames)
    return simulation, hand


def test_a_hovering_stone_strains_the_one_below_but_does_not_move_it():
    simulation = Simulation([Magnet(0, 0, 0)], Hand.from_magnet(Magnet(0, 0, 90)))
    simulation.advance(1)
    assert 0.25 < simulation.strains[0] < 0.5
    assert simulation.magnets == (Magnet(0, 0, 0),)


def test_a_stone_carried_at_the_safe_height_moves_nothing():
    rng = Random(1)
    for _ in range(5):
        table = crowded(rng, tries=400)
        hand = Hand.from_magnet(Magnet(0, 0, 0), safe_height(table))
        simulation = Simulation(table, hand)
        for stone in table:
            hand.aim = stone._replace(heading=stone.heading + 90)
            simulation.advance(0.15)
        assert simulation.magnets == tuple(table)
    assert safe_height([]) == HOVER_HEIGHT


def test_a_lowered_stone_turns_a_neighbour_and_leans_toward_it():
    simulation, _ = lowered([Magnet(0, 0, 90)], Magnet(60, 0, 0))
    assert simulation.magnets[0].heading < 60
    assert simulation.held_magnet_force.real < -0.1
    assert not simulation.impacts


def test_a_lowered_stone_pushes_a_neighbour_aside():
    simulation, hand = lowered([Magnet(0, 0, 0)], Magnet(60, 0, 180))
    for x in range(60, 35, -1):
        hand.aim = hand.aim._replace(x=x)
        simulation.advance(0.03)
    assert simulation.magnets[0].x < -10
    assert not simulation.impacts


def test_a_neighbour_leaps_to_a_stone_lowered_too_near():
    simulation, _ = lowered([Magnet(0, 0, 0)], Magnet(45, 0, 0))
    assert simulation.caught == [0]
    assert [impact.second for impact in simulation.impacts] == [None]


def test_the_frame_rate_does_not_change_a_nudge():
    ends = [lowered([Magnet(0, 0, 80)], Magnet(58, 9, 10), frames)[0].magnets for frames in (30, 60, 144)]
    assert ends[0] == ends[1] == ends[2] != (Magnet(0, 0, 80),)


def test_a_hand_over_an_empty_table_arrives_and_is_still():
    simulation, hand = lowered([], Magnet(1, 2, 3))
    assert simulation.is_still
    assert hand.height == MIN_HEIGHT
