"""If Python's collector destroys a widget while Qt walks over all of them, the app crashes."""

import gc

import shiboken6
from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from mdapp.app import routes
from mdapp.ui.widgets.basic import Button, clear_layout, column, frame
from mdapp.ui.widgets.flow import FlowLayout
from tests.matches import example
from tests.screens import shelve


class Litter(QObject):
    """Makes so many objects at a change of style that a collector which is on has to run."""

    def eventFilter(self, _watched, event):
        if event.type() == QEvent.Type.StyleChange and not hasattr(self, "heap"):
            before = gc.get_stats()
            self.heap = [[] for _ in range(50_000)]
            self.was_collected = gc.get_stats() != before
        return False


def test_nothing_is_collected_while_the_style_changes(player):
    player.page.installEventFilter(litter := Litter())
    player.window.services.preferences.update(high_contrast=True)
    assert not litter.was_collected
    assert gc.isenabled()


def test_a_game_that_is_still_being_read_has_no_widget_without_a_parent(player):
    shelve(player, example("waz-whole-game"))
    before = set(QApplication.topLevelWidgets())
    assert player.go(routes.History()).page.game_list.is_loading
    assert set(QApplication.topLevelWidgets()) <= before


def test_a_widget_that_waits_to_be_deleted_is_not_left_to_the_collector(qtbot):
    button = Button("Merge")
    qtbot.addWidget(holder := frame(column(FlowLayout(button))))
    clear_layout(holder.layout())
    assert not shiboken6.ownedByPython(button)
