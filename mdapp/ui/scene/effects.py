"""The animations and particle effects that every table uses."""

import math
from collections.abc import Sequence
from random import Random

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene.animator import Ease, Hold, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, Shadow, Sprite, discard_items
from mdapp.ui.scene.scene import BOARD, Scene
from mdapp.ui.style import art, theme


def lerp(start: QPointF, end: QPointF, t: float) -> QPointF:
    return start + (end - start) * t


def arc_height(t: float) -> float:
    """Return the height of a throw: 0 at both ends and 1 halfway."""
    return 4 * t * (1 - t)


def squash(picture: PixmapItem, amount: float) -> None:
    """Flatten an item about its origin, keeping its area. A negative amount stretches it."""
    picture.setTransform(QTransform.fromScale(1 + amount, 1 / (1 + amount)))


def animate_move(
    picture: PixmapItem, to: QPointF, seconds: float, height: float = 0, ease: Ease = Ease.InOutQuad
) -> Script:
    start = picture.pos()
    lift = QPointF(0, height)
    yield Tween(seconds, lambda t: picture.setPos(lerp(start, to, t) - lift * arc_height(t)), ease)


def animate_scale(picture: PixmapItem, scale: float, seconds: float, ease: Ease = Ease.OutBack) -> Script:
    start = picture.scale()
    yield Tween(seconds, lambda t: picture.setScale(start + (scale - start) * t), ease)


def animate_opacity(picture: PixmapItem, opacity: float, seconds: float) -> Script:
    start = picture.opacity()
    yield Tween(seconds, lambda t: picture.setOpacity(start + (opacity - start) * t))


def animate_vanishing(picture: PixmapItem) -> Script:
    """Leave the mark of a blow in sight for a moment, then shrink it away and remove it."""
    yield Tween(0.15)
    yield from animate_scale(picture, 0, 0.15, Ease.InQuad)
    picture.remove_from_scene()


def emit_sparks(
    scene: Scene, at: QPointF, tint: art.Tint = theme.ACCENT, count: int = 10, reach: float = 70
) -> None:
    _emit_particles(scene, "common/spark", tint, at, count, reach, fall=0.45 * reach)


def emit_smoke(scene: Scene, at: QPointF, count: int = 5, reach: float = 34) -> None:
    _emit_particles(scene, "common/smoke", None, at, count, reach, fall=-0.5 * reach)


def float_text(scene: Scene, text: str, at: QPointF, colour: str = theme.TEXT, size: float = 30) -> None:
    def script() -> Script:
        caption = Caption(scene, text, size, colour)
        caption.place(clamp_to_board(at, caption), AIR_Z + 20, 0.3)
        yield from animate_scale(caption, 1, 0.2)
        yield from animate_move(caption, caption.pos() - QPointF(0, 14), 0.8)
        yield from animate_opacity(caption, 0, 0.2)
        caption.remove_from_scene()

    scene.animator.play_in_background(script())


def clamp_to_board(at: QPointF, picture: PixmapItem) -> QPointF:
    half = picture.bounds().size() / 2
    room = BOARD.adjusted(half.width(), half.height(), -half.width(), -half.height())
    return QPointF(min(max(at.x(), room.left()), room.right()), min(max(at.y(), room.top()), room.bottom()))


def toss_coin(scene: Scene, among: Sequence[int], winner: int) -> Script:
    """Animate a coin that shows the players' symbols in turn, and lands on that of the one who starts.

    The pieces are shown only afterwards, since their places tell who that is.
    """
    pieces = [picture for picture in scene.pixmap_items if picture.isVisible() and not picture.parentItem()]
    pieces = [piece for piece in pieces if piece not in scene.toy_sprites]
    for piece in pieces:
        piece.hide()
    order = sorted(among, key=lambda seat: scene.seats[seat].colour) * 6
    faces = [art.symbol_for(scene.seats[seat].colour) for seat in (*order[:6], winner)]
    shade = Shadow(scene, 520, 340).place(QPointF(0, 10), AIR_Z)
    coin = Sprite(scene, faces[0], detail=2.4).place(QPointF(), AIR_Z + 1, 2.2)

    def spin(t: float) -> None:
        turns = t * (len(faces) - 1)
        coin.set_art(faces[round(turns)])
        coin.setTransform(QTransform.fromScale(1, max(0.05, abs(math.cos(turns * math.pi)))))
        coin.setY(-190 * arc_height(t))

    scene.play_sound("card")
    yield Tween(1.3, spin, Ease.Linear)
    scene.play_sound("reveal")
    emit_sparks(scene, QPointF(), scene.seats[winner].colour, 14, 140)
    words = translate("Table", "{name} goes first!").format(name=display_name(scene.seats[winner]))
    caption = Caption(scene, words, 40, title=True).place(QPointF(0, 112), AIR_Z + 1)
    yield Hold(1.0)
    discard_items([shade, coin, caption])
    for piece in pieces:
        piece.show()


def _emit_particles(
    scene: Scene, name: str, tint: art.Tint, at: QPointF, count: int, reach: float, fall: float
) -> None:
    if scene.animator.pace.reduced_motion or scene.animator.pace.is_skipping:
        return
    bits, scatter = [], Random(str(at.toTuple()))  # for looks only, and the same each time
    for index in range(count):
        angle = math.tau * (index + scatter.random()) / count
        way = QPointF(math.cos(angle), math.sin(angle) * 0.8) * reach * scatter.uniform(0.55, 1)
        bits.append((Sprite(scene, name, tint).place(at, AIR_Z + 10, 0.1), way, scatter.uniform(0.55, 1)))

    def update(t: float) -> None:
        for bit, way, size in bits:
            bit.setPos(at + way * (1 - (1 - t) ** 3) + QPointF(0, fall * t * t))
            bit.setScale(size * min(1, 6 * t, 2.2 - 2 * t))
            bit.setOpacity(min(1, 2.5 * (1 - t)))

    def script() -> Script:
        yield Tween(0.65, update, Ease.Linear)
        discard_items(bit for bit, _, _ in bits)

    scene.animator.play_in_background(script())
