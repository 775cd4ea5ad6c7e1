"""If Python's collector destroys a widget while Qt walks over all of them, the app crashes."""

import shiboken6
from PySide6.QtWidgets import QApplication

from mdapp.app import routes
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.layout import clear_layout, column
from mdapp.ui.widgets.panel import container
from tests.matches import example
from tests.screens import shelve


def test_a_game_that_is_still_being_read_has_no_widget_without_a_parent(player):
    shelve(player, example("waz-whole-game"))
    before = set(QApplication.topLevelWidgets())
    assert player.go(routes.History()).page.game_list.is_loading
    assert set(QApplication.topLevelWidgets()) <= before


def test_a_widget_that_waits_to_be_deleted_is_not_left_to_the_collector(qtbot):
    button = Button("Merge")
    qtbot.addWidget(holder := container(column(FlowLayout(button))))
    clear_layout(holder.layout())
    assert not shiboken6.ownedByPython(button)
