"""A hand at the table of Magnetic Chess."""

from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from mdapp.games.magnets.rules.moves import Place
from tests.matches import match_of

Key = Qt.Key
# A drop at SPRING holds beside BAIT or TRAP alone, and clumps with both. Those at FAR stay out of it.
BAIT, TRAP, SPRING = (0, 0, 0), (38, 50, 90), (55, 0, 0)
FAR = ((20, -100, 0), (-80, 65, 0), (-85, -50, 90))


def played(*spots, seats=2, **options):
    """A game in which the players in turn have let go at these spots."""
    match = match_of("magnets", seats, **{"string_mm": 240} | options)
    for at in spots:
        match.play(Place(at=at))
    return match


def lying(*stones, seats=2, **options):
    moves = [{"do": "place", "at": at, "rest": stones[:count]} for count, at in enumerate(stones, 1)]
    return match_of("magnets", seats, moves, **options)


def point(player, x, y):
    """The pixel of the window that shows this place of the table."""
    stage = player.board
    return stage.mapTo(player.window, stage.mapFromScene(player.table.scene.layout.mm_to_scene(x, y)))


def turn(player):
    return player.table.presenter.hand.live_turn


def lay_by_mouse(player, x, y):
    player.point_at(point(player, x + 30, y))
    player.click(point(player, x, y))
    player.settle()


def lay_by_keys(player, x, y):
    player.key(Key.Key_Up)  # into the middle
    for way, keys in ((x, (Key.Key_Left, Key.Key_Right)), (y, (Key.Key_Up, Key.Key_Down))):
        for _ in range(round(abs(way) / 5)):
            player.key(keys[way > 0])
    player.key(Key.Key_Return)
    player.settle()


def roll_wheel(player, notches):
    at, unpressed = QPointF(300, 300), (Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier)
    roll = QWheelEvent(
        at, at, QPoint(), QPoint(0, -120 * notches), *unpressed, Qt.ScrollPhase.NoScrollPhase, False
    )
    QApplication.sendEvent(player.board.viewport(), roll)


def lower(player, x, y, seconds=2):
    player.point_at(point(player, x, y))
    player.press(point(player, x, y))
    player.watch(seconds, 1 / 30)
