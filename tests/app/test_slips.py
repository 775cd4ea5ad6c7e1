"""Slips of the hand, and input as real keyboards, wheels and fingers send it."""

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSlider, QApplication

from mdapp.app import routes
from mdapp.games.dance.rules.moves import Peek
from mdapp.ui.widgets.button import Button
from tests.games.magnets.table import lay_by_mouse, lying, point, turn
from tests.inspection import controls, in_front
from tests.matches import dance_position, example, match_of
from tests.screens import visit

Key, Modifier = Qt.Key, Qt.KeyboardModifier


def values(player):
    fields = controls(player.window)
    return (
        [field.isChecked() for field in fields if isinstance(field, Button) and field.isCheckable()],
        [field.value() for field in fields if isinstance(field, QAbstractSlider)],
    )


@pytest.mark.parametrize("screen", ["settings", "setup_magnets", "new_player", "replay_dance"])
def test_the_wheel_only_scrolls(player, screen):
    visit(player, screen)
    before = values(player)
    for field in in_front(player.window, QAbstractSlider):
        if field in controls(player.window):
            at, none = (
                QPointF(5, 5),
                (Qt.MouseButton.NoButton, Modifier.NoModifier, Qt.ScrollPhase.NoScrollPhase),
            )
            notch = QWheelEvent(at, at, QPoint(), QPoint(0, -120), *none, False)
            QApplication.sendEvent(field, notch)
            assert not notch.isAccepted()  # so it goes on to whatever scrolls
    assert values(player) == before != ([], [])


def stroke(player, widget, by, device):
    window, start = player.point_of(widget)
    finger = QTest.touchEvent(window.windowHandle(), device, False)
    finger.press(0, start).commit()
    for step in range(1, 5):
        finger.move(0, start + by * step / 4).commit()
    finger.release(0, start + by).commit()
    player.breathe()


def test_a_swipe_changes_nothing_and_a_tap_does(launch):
    player, screen = launch(size=(1024, 640), speed=3.0), QTest.createTouchDevice()
    player.go(routes.SimpleSheet.SETTINGS)
    player.lay_out()
    questions, services = player.sheet.form.rows, player.window.services
    row, slider, before = questions["reduced_motion"], questions["speed"].slider, services.settings
    for widget, way in ((row, QPoint(18, 0)), (row.lever, QPoint(18, 0)), (slider, QPoint(0, 18))):
        stroke(player, widget, way, screen)
    assert services.settings == before
    stroke(player, row.lever, QPoint(), screen)
    stroke(player, slider, QPoint(), screen)
    assert (services.settings.reduced_motion, services.settings.speed) in {
        (True, 1.0),
        (True, 1.6),
    }  # the middle two


def tap_space(player, times):
    for _ in range(times):
        player.hesitate(0.3)
        player.key(Key.Key_Space)
        player.table.animator.skip_with_holds()


def test_tapping_space_never_skips_the_result(player):
    whole = example("dance-two-players")
    player.sit_down(whole.fork(len(whole.moves) - 1)).session.play(whole.moves[-1])
    tap_space(player, 20)
    player.click(player.point_of("Play again")[1])
    assert player.match.is_over
    player.hesitate(1)
    player.key(Key.Key_Space)
    assert player.match.moves == []


def test_tapping_space_never_shows_a_secret(launch):
    player = launch(press_twice=True).sit_down(dance_position({4: "red"}, 6))
    player.session.play(Peek(at=4))
    for _ in range(5):
        tap_space(player, 1)
        assert not player.curtain.is_secret_visible
    player.hesitate(1)
    player.key(Key.Key_Space)
    assert player.curtain.is_secret_visible


def test_tapping_space_chooses_no_witch_but_aiming_does_at_once(player):
    player.sit_down(dance_position({4: "red", 9: "blue"}, None))
    tap_space(player, 6)
    assert [move.do for move in player.match.moves] == ["roll"]
    player.key(Key.Key_Right)
    player.key(Key.Key_Space)
    assert [move.do for move in player.match.moves] == ["roll", "step"]


def test_a_second_click_does_not_play_the_opponents_stone(player):
    lay_by_mouse(player.sit_down(lying()), 0, 0)
    player.click(point(player, 1, 1))
    player.watch(2, 0.05)
    assert len(player.settle().match.moves) == 1
    assert "Light Blue, move the mouse to start your turn." in player.words()
    lay_by_mouse(player, 0, 0)
    assert len(player.match.moves) == 2


def test_a_repeat_that_is_not_marked_as_one_does_not_drop_the_stone(player):
    player.sit_down(lying()).key(Key.Key_Up)
    player.key_down(Key.Key_Space)
    for send in (QTest.keyRelease, QTest.keyPress) * 3:
        send(player.window.windowHandle(), Key.Key_Space)
    assert (turn(player).is_pressed, turn(player).is_dropping) == (True, False)
    QTest.keyRelease(player.window.windowHandle(), Key.Key_Space)
    player.wait_until(lambda: not turn(player) or turn(player).is_dropping)


@pytest.mark.parametrize("by_tab", [False, True])
@pytest.mark.parametrize(
    "steps",
    [["Keep playing"], ["Rules", "Close", "Keep playing"], ["Who's playing?", "Done", "Keep playing"]],
)
def test_the_board_has_the_keys_again_after_a_sheet(player, steps, by_tab):
    player.sit_down(dance_position({4: "red", 9: "blue"}, 2))
    if by_tab:
        player.tab_to("Pause")
    for text in ("Pause", *steps):
        player.click(text)
    for key in (Key.Key_Left, Key.Key_Space):
        player.key(key)
    assert [move.do for move in player.match.moves] == ["step"]


def test_the_board_keeps_the_keys_after_a_click_on_a_button(player):
    player.sit_down(lying()).click("Flip")
    player.key(Key.Key_E)
    assert turn(player).hand.aim.heading == 195


def test_a_trackpads_touches_neither_turn_nor_lay_the_stone(player):
    player.sit_down(lying())
    pad = QTest.createTouchDevice(
        QInputDevice.DeviceType.TouchPad,
        QInputDevice.Capability.Position | QInputDevice.Capability.MouseEmulation,
    )
    first, second, third = (point(player, *place) for place in ((10, 10), (60, 10), (10, 60)))
    fingers = QTest.touchEvent(player.window.windowHandle(), pad, False)
    fingers.press(0, first).press(1, second).commit()
    fingers.stationary(0).move(1, second + QPoint(1, 0)).commit()
    fingers.stationary(0).move(1, third).commit()
    fingers.release(0, first).release(1, third).commit()
    assert (turn(player).hand.aim.heading, turn(player).is_dropping) == (0, False)


def test_a_new_gesture_starts_from_no_angle(player):
    player.sit_down(lying())
    screen, places = QTest.createTouchDevice(), [point(player, 10, 10), point(player, 60, 10)]
    for first, second in (places, places[::-1]):
        fingers = QTest.touchEvent(player.window.windowHandle(), screen, False)
        fingers.press(0, first).press(1, second).commit()
        fingers.release(0, first).release(1, second).commit()
    assert turn(player).hand.aim.heading == 0


def test_a_finger_held_still_shows_the_secret_without_any_mouse_press(player, qapp):
    player.sit_down(dance_position({4: "red"}, 6)).session.play(Peek(at=4))
    window, at = player.settle().point_of("Hold to see")
    finger = QTest.touchEvent(window.windowHandle(), QTest.createTouchDevice(), False)
    qapp.setAttribute(
        Qt.ApplicationAttribute.AA_SynthesizeMouseForUnhandledTouchEvents, False
    )  # as on Windows
    try:
        finger.press(0, at).commit()
        held = player.curtain.secret_label.text()
        finger.release(0, at).commit()
    finally:
        qapp.setAttribute(Qt.ApplicationAttribute.AA_SynthesizeMouseForUnhandledTouchEvents, True)
    assert (held, player.curtain.is_secret_visible) == ("Belongs to Red", False)


def test_the_second_click_of_a_pair_does_nothing_on_the_sheet_that_the_first_opened(launch):
    player = launch(size=(800, 460))
    player.sit_down(match_of("dance")).click("Pause")
    _, at = player.point_of("Settings")
    player.click(at)
    before = player.window.services.settings
    player.lay_out()
    player.click(at)
    assert (player.window.services.settings, QApplication.activePopupWidget()) == (before, None)


def test_a_turn_that_starts_again_under_a_pause_forgets_the_choice_in_focus(player):
    player.sit_down(example("waz-first-rounds").fork(2)).click("Guess")
    player.click(player.spot("Tilda"))
    player.session.set_paused(True)
    player.session.restart_turn()
    player.session.set_paused(False)
    assert "play a card" in player.settle().sentence
