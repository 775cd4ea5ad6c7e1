"""A layout fits its window and comes to rest, also where it only just needs to scroll."""

import pytest
from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column
from mdapp.ui.widgets.scroll import ScrollArea
from tests.inspection import controls, restless
from tests.screens import visit


@pytest.mark.parametrize("height", [636, 640, 644])
def test_the_home_page_comes_to_rest_where_it_only_just_fits(launch, height):
    player = launch(size=(800, height), language="de")
    player.lay_out()
    assert restless(player) == []


@pytest.mark.parametrize("language", ["en", "de", "es", "fr", "ru"])
@pytest.mark.parametrize("size", [(792, 440), (1085, 560), (1024, 700), (1280, 800)], ids=str)
def test_every_button_of_the_home_page_is_in_sight(launch, size, language):
    player = launch(size=size, language=language)
    visit(player, "home")
    window = player.window
    unseen = [
        button.accessibleName() or button.text()
        for button in controls(window)
        if not window.rect().contains(QRect(button.mapTo(window, QPoint()), button.size()))
    ]
    assert unseen == []


class Contrary(QWidget):
    """Wants another height whenever it is given one."""

    def __init__(self):
        super().__init__()
        self.resizes = 0
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def sizeHint(self):
        return QSize(0, 1000 + self.resizes)

    def resizeEvent(self, event):
        self.resizes += 1
        if self.resizes < 100:  # which is far from the end of the stack
            self.updateGeometry()


def test_content_that_never_agrees_with_its_scroll_area_does_not_recurse(qtbot):
    qtbot.addWidget(area := ScrollArea(column(Label("Some words that wrap"), contrary := Contrary())))
    area.show()
    area.resize(300, 300)
    assert contrary.resizes < 20
