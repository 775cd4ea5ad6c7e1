"""The window among others, and the keyboards and trackpads of each system."""

import pytest
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QInputDevice, QKeyEvent, QRawFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mdapp.app import routes
from mdapp.ui.input.stray_press import BEFORE_A_PAGE
from mdapp.ui.resources import RESOURCES
from tests.games.magnets.table import lying, turn
from tests.games.waz.table import near_start
from tests.screens import visit
from tests.sofa import Sofa

Modifier = Qt.KeyboardModifier

# For each system, the scan code and the virtual key of the places of Q, E and P.
PLACES = {
    "linux": {"Q": (24, 0), "E": (26, 0), "P": (33, 0)},
    "windows": {"Q": (16, 0x51), "E": (18, 0x45), "P": (25, 0x50)},
    "macos": {"Q": (0, 12), "E": (0, 14), "P": (0, 35)},
}
# What those places type.
LAYOUTS = {"Greek": ";ΕΠ", "Hebrew": "/קפ", "Russian": "ЙУЗ", "Hindi": "ौाज", "French": "AEP", "US": "QEP"}


@pytest.fixture
def press(system, player):
    def press(place, letter, modifiers=Modifier.NoModifier):
        event = QKeyEvent(QEvent.Type.KeyPress, ord(letter), modifiers, *PLACES[system.name][place], 0)
        QApplication.sendEvent(player.window.windowHandle(), event)

    return press


def test_keys_work_on_any_layout(player, press):
    for layout, (q, e, p) in LAYOUTS.items():
        player.sit_down(lying())
        for place, letter in (("E", e), ("E", e), ("Q", q)):
            press(place, letter)
        assert turn(player).hand.aim.heading == 15, layout
        press("P", p, Modifier.ControlModifier)
        assert player.session.is_paused, layout


def test_no_key_of_a_latin_layout_stands_in_for_another(player, press):
    player.sit_down(lying())
    for place, letter in (("E", "."), ("E", "Ğ"), ("Q", "'")):  # Dvorak's, and Turkish
        press(place, letter)
    assert turn(player).hand.aim.heading == 0
    for letter in "';":
        press("Q", letter, Modifier.ControlModifier)
    assert player.window.isVisible()


def next_page(player):
    player.sheet.turn_by(1)
    return player.words()


def test_keys_are_named_as_on_the_keyboard_in_letters_that_the_font_has(system, player):
    font, words = QRawFont(str(RESOURCES / "fonts" / "Lato-Bold.ttf"), 16), []
    for screen in ("replay_dance", "keys"):
        visit(player, screen)
        words += player.words()
    words += next_page(player)
    modifier = "Cmd" if system.name == "macos" else "Ctrl"
    assert {f"{modifier}+P", f"{modifier}+Shift+M", f"{modifier}+,"} <= set(words)
    assert any("Next turn (Right)" in each for each in words)
    assert [each for each in words if not all(font.supportsCharacter(ord(c)) for c in each if c > " ")] == []


def test_keys_are_named_in_the_apps_language(imitate, launch):
    imitate("windows")
    assert "Strg+Umschalt+M" in next_page(launch(language="de").go(routes.SimpleSheet.KEYS))


def test_a_finger_that_rests_on_a_macs_trackpad_is_no_press(imitate, player, monkeypatch):
    imitate("macos")
    services, hurried = player.window.services, []
    Sofa(player).plug().tap("dpdown")
    monkeypatch.setattr(services.narrator, "skip", lambda: hurried.append(True))
    player.hesitate()
    services.press_filter.debounce(BEFORE_A_PAGE)
    capabilities = QInputDevice.Capability.Position | QInputDevice.Capability.MouseEmulation
    trackpad = QTest.createTouchDevice(QInputDevice.DeviceType.TouchPad, capabilities)
    finger = QTest.touchEvent(player.window.windowHandle(), trackpad, False)
    finger.press(0, QPoint(9, 99)).commit()
    assert (hurried, services.gamepads.last_used is None) == ([], False)
    player.click(player.point_of("Family")[1])  # at once, and by that very finger
    finger.release(0, QPoint(9, 99)).commit()
    assert isinstance(player.page.route, routes.Players)


@pytest.mark.parametrize("focus_comes", ["before the click", "after the click"])
def test_the_click_that_brings_the_window_forward_makes_no_move(player, focus_comes):
    player.sit_down(near_start([3, 9]))
    _, card = player.point_of(player.spot("Card 6"))
    moves = len(player.match.moves)
    with player.looking_elsewhere(moment=0):
        player.hesitate()
        if focus_comes == "after the click":
            player.click(card)
    player.click(card)
    player.click(card)  # as of a double click
    assert len(player.settle().match.moves) == moves
    player.click(card)
    assert len(player.match.moves) == moves + 1


def test_nor_does_the_click_that_closes_a_menu_which_windows_passes_on(player):
    player.sit_down(near_start([3, 9]))
    _, card = player.point_of(player.spot("Card 6"))
    moves, menu = len(player.match.moves), player.window.menus.bar.actions()[0].menu()
    menu.aboutToShow.emit()
    player.hesitate()
    menu.aboutToHide.emit()
    player.click(card)
    assert len(player.settle().match.moves) == moves


def test_that_click_does_press_what_is_no_move(player):
    player.sit_down(near_start([3, 9]))
    _, pause = player.point_of("Pause")
    with player.looking_elsewhere(moment=0):
        player.hesitate()
    player.click(pause)
    assert player.session.is_paused


def test_a_click_long_after_coming_back_by_keys_counts(player):
    player.sit_down(near_start([3, 9]))
    moves = len(player.match.moves)
    player.look_elsewhere()
    player.click(player.spot("Card 6"))
    assert len(player.match.moves) == moves + 1
