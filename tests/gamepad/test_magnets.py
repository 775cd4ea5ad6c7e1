"""The stone in a controller's hand."""

import pytest

from mdapp.physics.hand import HOVER_HEIGHT, LOW_HEIGHT, MIN_HEIGHT
from tests.matches import match_of


@pytest.fixture
def pads(player, sofa):
    player.sit_down(match_of("magnets", 2, [{"do": "place", "at": [0, 0, 0]}]))
    return sofa.seat_everybody()[::-1]


def hand(player):
    return player.table.presenter.hand.live_turn.hand


def test_the_stick_is_fine_near_its_centre_and_only_the_movers_counts(player, pads):
    own, other = pads
    own.carry_to(-60, 60)
    ways = []
    for pad, push in ((own, 0.3), (own, 1), (other, 1)):
        start = hand(player).aim
        pad.push(0.4, leftx=push)
        pad.push(leftx=0)
        ways.append(start.distance(hand(player).aim))
    assert (0.3 < ways[0] < 2, 60 < ways[1] < 90, ways[2]) == (True, True, 0)


def test_the_sticks_can_be_swapped_and_slowed(player, pads):
    pads[0].carry_to(-60, 60)
    player.window.services.preferences.update(swap_sticks=True, stick_speed=0.6)
    pads[0].push(0.4, rightx=1, leftx=1)
    assert hand(player).aim[:3] == pytest.approx((-14, 60, 48), abs=3)


def test_one_button_flips_the_magnet_for_the_mover_alone(player, pads):
    for pad in pads:
        pad.tap("y")
    assert hand(player).aim.heading == 180


def test_the_trigger_is_the_height_and_a_button_lets_go(player, pads):
    own, heights = pads[0], []
    own.carry_to(80, 0)
    for depth in (0.5, 1, 0.5, 0):
        own.push(1.5, righttrigger=depth)
        heights.append(hand(player).height)
    assert heights == pytest.approx([23, MIN_HEIGHT, 23, HOVER_HEIGHT], abs=2)
    assert len(player.match.moves) == 1
    own.push(0.2, righttrigger=0.5)
    own.tap("a")
    player.settle()
    assert player.match.moves[-1].at[:2] == pytest.approx((80, 0), abs=3)


def test_the_rumble_follows_the_pull_and_a_clump_kicks(player, pads):
    own, other = pads
    levels = []
    own.carry_to(90, 0)
    own.push(1.5, righttrigger=1)
    for x in (90, 65, 55):
        own.carry_to(x, 0)
        levels.append(own.motor[-1] if own.motor else 0)
    assert levels[0] < levels[1] < levels[2] < 0.6
    own.push(0.8, leftx=-0.8)
    assert (len(player.match.moves), max(own.motor), other.motor[:-2]) == (2, 0.8, [])


def test_unplugging_lifts_the_stone_and_a_trigger_left_down_does_not_lower_it_again(player, pads):
    own, other = pads
    own.carry_to(80, 0)
    own.push(0.3, righttrigger=1)
    own.hold("a")
    own.unplug()
    assert (player.session.is_paused, hand(player).aim_height) == (True, HOVER_HEIGHT)
    own.plug()
    own.push(righttrigger=1)
    other.tap("start")
    own.push(0.3, righttrigger=0.9)
    assert (len(player.match.moves), hand(player).height) == (1, HOVER_HEIGHT)


def test_a_steady_hand_is_carried_in_low_by_the_stick(player, sofa):
    player.sit_down(match_of("magnets", 2, steady_hand=True))
    own, _ = sofa.seat_everybody()
    own.carry_to(-40, 20)
    assert hand(player).height == LOW_HEIGHT
    own.tap("a")
    assert player.settle().match.moves[-1].at[:2] == pytest.approx((-40, 20), abs=3)
