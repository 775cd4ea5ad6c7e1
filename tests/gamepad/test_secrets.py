"""A secret by touch reaches its owner's hand, and nothing else."""

import pytest

from mdapp.games.waz.table import words
from mdapp.ui.gamepad.rumble import NO, YES
from tests.games.waz.table import near_start, seen
from tests.matches import dance_position

QUICK, SLOW = [0.8, 0] * 4, [0.8, 0] * 2


def question(is_yes):
    return near_start([3, 9] if is_yes else [4, 9])


def ask(player, pad):
    pad.spot("Card 6")
    player.settle()
    pad.go_to(player.spot(words.witch_name(3)).name)
    pad.tap("a")


def peeking(is_yes):
    return dance_position({4: "blue" if is_yes else "red", 9: "red" if is_yes else "blue"}, 6)


def peek(player, pad):
    pad.button("Peek")
    pad.spot("Space 5,")


def feel(sofa):
    """What each controller does until the next press is wanted."""
    sofa.wait(0.2)
    for pad in sofa.thumbs:
        pad.motor.clear()
    sofa.player.settle()
    sofa.wait(1.2)
    return [list(pad.motor) for pad in sofa.thumbs]


def learn(sofa, pad):
    felt = []
    for _ in range(2):
        felt.append(feel(sofa))
        pad.tap("a")
    return felt


def test_the_signs_are_equal_in_length_and_strength():
    assert (YES.total_seconds, sorted(YES.levels)) == (NO.total_seconds, sorted(NO.levels))


@pytest.mark.parametrize(("position", "act", "owner"), [(question, ask, 1), (peeking, peek, 0)])
def test_only_the_owners_rumble_depends_on_the_secret(player, sofa, position, act, owner, heard, monkeypatch):
    monkeypatch.setattr(player.window.services.sound, "play", lambda *sound: heard.append(sound))
    player.sit_down(position(True))
    pads, outside, inside = sofa.seat_everybody(), [], []
    act(player, pads[owner])
    assert [felt[owner] for felt in learn(sofa, pads[owner])] == [QUICK, SLOW]
    for is_yes in (True, False):
        player.sit_down(position(is_yes))
        heard.clear()
        act(player, pads[owner])
        felt = feel(sofa)
        inside.append(felt.pop(owner))
        assert all(felt)
        assert player.curtain.isHidden()
        outside.append((felt, seen(player), list(heard)))
    assert inside == [QUICK, SLOW]
    assert outside[0] == outside[1]


def test_it_is_repeated_for_its_owner_alone_until_the_turn_goes_on(player, sofa):
    player.sit_down(question(False))
    _, own, other = sofa.seat_everybody()
    ask(player, own)
    learn(sofa, own)
    feel(sofa)
    other.tap("x").tap("a")
    assert feel(sofa) == [[], [], []]
    own.motor.clear()
    own.tap("x")
    sofa.wait(1.2)
    assert own.motor == SLOW
    player.settle()
    own.tap("a")
    assert player.settle().match.to_move == 2


def test_the_full_look_is_still_on_offer(player, sofa):
    player.sit_down(peeking(False))
    pad = sofa.plug()  # passed round
    peek(player, pad)
    learn(sofa, pad)
    assert feel(sofa) == [SLOW]
    pad.tap("y")
    player.settle()
    pad.hold("a")
    assert "Red" in player.curtain.secret_label.text()


@pytest.mark.parametrize(("can_rumble", "strength"), [(False, 1), (True, 0)])
def test_without_rumble_the_curtain_falls(player, sofa, can_rumble, strength):
    player.window.services.preferences.update(rumble=strength)
    player.sit_down(peeking(True))
    peek(player, sofa.plug(can_rumble=can_rumble))
    assert player.settle().curtain.isVisible()


@pytest.mark.parametrize("whose", ["the owner's", "a cover"])
def test_a_motor_that_does_not_start_stops_the_others_and_the_curtain_falls(player, sofa, whose):
    felt = []
    for is_yes in (True, False):
        player.sit_down(question(is_yes))
        _, own, other = sofa.thumbs or sofa.seat_everybody()
        sofa.gamepads.players_taught_rumbles.add(player.match.seats[1].player_key)
        (other if whose == "a cover" else own).pad.is_motor_broken = True
        ask(player, own)
        sofa.wait(0.2)
        for pad in sofa.thumbs:
            pad.motor.clear()
        sofa.wait(8, is_watched=True)
        felt.append([list(pad.motor) for pad in sofa.thumbs])
        assert player.curtain.isVisible()
    assert felt[0] == felt[1]
    assert max(map(len, felt[0])) == 2  # on, and off at once


@pytest.mark.parametrize("returns", [True, False])
def test_unplugged_in_mid_secret_nothing_is_lost(player, sofa, returns):
    player.sit_down(question(True))
    master, own, _ = sofa.seat_everybody()
    ask(player, own)
    learn(sofa, own)
    player.settle()
    sofa.wait(0.2)
    own.unplug()
    assert (player.session.is_paused, master.motor[-1]) == (True, 0)
    if returns:
        own.plug()
    master.tap("start")
    own.motor.clear()
    player.click("Feel it again")
    sofa.wait(1.2)
    assert (own.motor[-8:], player.curtain.isVisible()) == ((QUICK, False) if returns else ([], True))


def test_unplugging_hides_a_secret_that_is_held_open(player, sofa):
    player.sit_down(peeking(True))
    pad = sofa.plug(can_rumble=False)
    peek(player, pad)
    player.settle()
    pad.hold("a")
    assert player.curtain.is_secret_visible
    pad.unplug()
    assert not player.curtain.is_secret_visible
