"""Controllers that are not like an Xbox's on a cable, and what the system makes of playing by them."""

import pytest

from mdapp.app import routes
from mdapp.ui.sdl import sdl2
from tests.matches import match_of
from tests.sofa import DUALSHOCK, JOY_CON, SWITCH_PRO


@pytest.mark.parametrize(
    ("model", "labels"),
    [
        ({}, ["A", "B", "Menu"]),
        (DUALSHOCK, ["cross", "circle", "Options"]),
        ({"vendor": 0x0F0D, "product": 0x0055}, ["cross", "circle", "Options"]),  # HORI's, for a PS4
        (SWITCH_PRO, ["A", "B", "+"]),
        ({"vendor": 0x20D6, "product": 0xA711}, ["A", "B", "+"]),  # PowerA's, for a Switch
        (JOY_CON, ["east", "south", "+/\N{MINUS SIGN}"]),
    ],
)
def test_the_labels_follow_the_console_and_not_the_maker(player, sofa, model, labels):
    player.go(routes.Players())
    sofa.plug(**model).tap("rightshoulder")
    assert [label for label, _ in sofa.legend] == labels


@pytest.mark.parametrize("console", ["PS4", "PS5"])
def test_sonys_controllers_may_rumble_over_bluetooth(sofa, console):
    assert sdl2.SDL_GetHintBoolean(f"SDL_JOYSTICK_HIDAPI_{console}_RUMBLE".encode(), False)


def test_a_lone_joy_con_carries_turns_and_places_a_magnet_and_asks_for_a_hint(player, sofa):
    player.window.services.preferences.update(swap_sticks=True)  # which must not take its only one away
    player.sit_down(match_of("magnets", 2))
    player.match.update_metadata(hints=True)
    pad = sofa.plug(**JOY_CON)
    pad.carry_to(40, 20)
    labels = [label for label, _ in sofa.legend]
    assert labels == ["east", "west", "SR", "ZL/ZR", "+/\N{MINUS SIGN}", "stick"]
    pad.hold("y")
    pad.push(0.5)
    pad.hold("y", False)
    assert player.table.presenter.hand.live_turn.hand.aim.heading == pytest.approx(45, abs=5)
    pad.tap("rightshoulder")
    assert player.table.presenter.hand.live_turn.hand.aim.heading == pytest.approx(225, abs=5)
    pad.tap("paddle4")
    assert player.match.metadata.hinted
    player.settle()
    pad.tap("a")
    pad.push(2)
    assert len(player.settle().match.moves) == 1


@pytest.mark.parametrize(
    ("name", "call"), [("windows", "SetThreadExecutionState"), ("macos", "IOPMAssertionDeclareUserActivity")]
)
def test_playing_by_controller_keeps_the_screen_on(imitate, player, sofa, name, call):
    system = imitate(name)
    sofa.wait(1)
    assert system.called(call) == []
    pad = sofa.plug()
    for _ in range(5):
        pad.tap("dpdown")
    assert len(player.wait_until(lambda: system.called(call))) == 1
