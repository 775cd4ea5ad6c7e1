"""The menu bar, which shows only on Alt, and its shortcuts."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from mdapp.app.actions import all_actions

Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier


def is_bar_shown(player):
    return not player.window.menus.bar.visibleRegion().isEmpty()


@pytest.mark.parametrize("language", ["en", "de"])
def test_every_shortcut_works_while_the_bar_is_out_of_sight(player, language):
    menus, taken = player.window.menus, []
    player.window.services.preferences.update(language=language)
    menus.run_action = taken.append
    keys = [(action.name, key[0]) for action in all_actions() for key in action.key_sequences]
    for name, key in keys:
        menus.actions[name].setEnabled(True)
        player.key(key.key(), key.keyboardModifiers())
    assert (taken, is_bar_shown(player)) == ([name for name, _ in keys], False)


def test_the_bar_shows_with_a_menu_and_gives_the_focus_back(player):
    focus = player.window.focusWidget()
    player.key(Key.Key_G, ALT)
    assert is_bar_shown(player)
    assert QApplication.activePopupWidget().y() > player.window.geometry().y()
    QTest.keyClick(QApplication.activePopupWidget(), Key.Key_Escape)
    player.key(Key.Key_Escape)
    assert (is_bar_shown(player), player.window.focusWidget()) == (False, focus)


def test_the_bar_shows_on_a_tap_of_alt_and_not_on_alt_tab(player):
    player.key_down(Key.Key_Alt, ALT)
    player.look_elsewhere()
    assert not is_bar_shown(player)
    for is_shown in (True, False):
        player.key(Key.Key_Alt)
        assert is_bar_shown(player) == is_shown
