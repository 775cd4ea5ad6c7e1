"""A page grows out of what was pressed."""

from PySide6.QtCore import QCoreApplication, QEvent, QPoint, QRect

from mdapp.app import routes
from mdapp.app.page_stack import PageFadeOverlay
from mdapp.games.dance.rules.moves import Peek
from tests.matches import dance_position


def on_screen(player, area):
    """What has really been painted, which `grab` would paint afresh."""
    player.breathe()
    window = player.window
    return window.screen().grabWindow(window.winId()).toImage().copy(area)


def test_the_new_page_shows_in_a_hole_that_grows_from_the_button(player):
    player.lay_out()
    button = player.button("Waz Baraz")
    inside, corner = QRect(button.mapTo(player.window, QPoint()), button.size()), QRect(0, 0, 20, 20)
    left = inside.adjusted(
        0, 0, -inside.width() // 2, 0
    )  # with no tilted card, whose edge varies with the clip
    old_inside, old_corner = on_screen(player, left), on_screen(player, corner)
    button.setFocus()
    button.click()
    overlay = player.window.findChild(PageFadeOverlay)
    overlay.growth.stateChanged.connect(lambda: overlay.growth.setDuration(10**9))
    player.lay_out()
    overlay.growth.setCurrentTime(10**8)
    during = on_screen(player, left)
    assert (overlay.growth.startValue(), on_screen(player, corner)) == (inside, old_corner)
    assert player.window.childAt(corner.center()) is not overlay
    overlay.growth.setCurrentTime(10**9)
    assert on_screen(player, left) == during != old_inside
    assert not player.window.findChild(PageFadeOverlay)


def test_with_reduced_motion_nothing_grows(launch):
    player = launch(reduced_motion=True).go(routes.Players())
    assert not player.window.findChild(PageFadeOverlay)


def test_the_picture_of_the_old_page_holds_no_secret(player):
    held = []

    def picture_of_peek_at(colour):
        player.sit_down(dance_position({25: "blue", 4: colour}, 6)).session.play(Peek(at=4))
        player.settle().picture()
        player.hesitate()
        player.press(player.curtain.hold_button)
        held.append(player.window.grab().toImage())
        player.go(routes.Home())
        picture = player.window.grab().toImage()
        player.release(QPoint(1, 1))
        return picture

    assert picture_of_peek_at("red") == picture_of_peek_at("green")
    assert held[0] != held[1]


def test_a_piece_that_moves_while_a_repaint_is_due_leaves_no_trace(launch):
    player = launch(reduced_motion=True)
    player.sit_down(dance_position({25: "blue", 4: "red"}, 3)).picture()
    witch = player.table.scene.circle[25]
    left = player.board.mapFromScene(witch.mapRectToScene(witch.childrenBoundingRect())).boundingRect()
    left.moveTopLeft(player.board.mapTo(player.window, left.topLeft()))
    player.lay_out()
    player.board.viewport().update(QRect(0, 0, 4, 4))
    QCoreApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)  # the repaint now comes first
    witch.setPos(0, 0)
    player.lay_out()
    shown = on_screen(player, left)
    assert shown == player.window.grab(left).toImage().convertToFormat(shown.format())
