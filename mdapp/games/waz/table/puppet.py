"""The Master at the cauldron: a puppet with the player's own head, a hat, a robe, two arms and the lid."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from mdapp.core.seats import Colour, Seat
from mdapp.games.waz.table import layout, poses
from mdapp.games.waz.table.items import FlatSprite
from mdapp.games.waz.table.poses import Pose
from mdapp.ui.cast.cast import Cast
from mdapp.ui.cast.expression import AT_REST, Expression, Mood
from mdapp.ui.cast.rig import paint_head
from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.scene.items import PixmapItem, PixmapScene, Sprite
from mdapp.ui.style import art

BODY_Z, FOREARM_Z = 10, 22  # behind the cauldron, and before it
UPPER_ARMS = 2  # the first of the limbs, which lie behind the head
STRANGER = "waz/face_stranger"  # for a person who has no avatar
BRIM = -60  # above the neck


class HatFit(NamedTuple):
    """How a head goes under the hat, in the units of the head's art."""

    brim: float = -12.5
    scale: float = 2
    is_cropped: bool = True  # what is above the brim comes off, such as a hat of its own


_WHOLE, _ANIMAL = HatFit(is_cropped=False), HatFit(-13, 1.7, is_cropped=False)
_FITS = {
    **dict.fromkeys(("fairy", "hedgehog", "unicorn"), _WHOLE),
    **dict.fromkeys(("bat", "cat", "fox"), _ANIMAL),
    "dragon": HatFit(-15, 1.9),
    "ghost": HatFit(-21, 1.8),
    "pumpkin": HatFit(-14, 1.8),
    "owl": HatFit(-20, 1.45),
    "raven": HatFit(-22, 1.45),
    "toad": HatFit(-28, 1.3),
}


def paint_face(painter: QPainter, seat: Seat, expression: Expression) -> None:
    """Paint a player's head about the Master's neck, ready for the hat."""
    name = art.avatar_for(seat) or STRANGER
    fit = _FITS.get(name.rpartition("_")[2], HatFit())
    size = 64 * fit.scale
    area = QRectF(-size / 2, BRIM - fit.brim * fit.scale - size / 2, size, size)
    painter.save()
    if fit.is_cropped:
        painter.setClipRect(QRectF(-size, BRIM - 2, 2 * size, size), Qt.ClipOperation.IntersectClip)
    paint_head(painter, name, area, seat.colour, expression)
    painter.restore()


def paint_hat(painter: QPainter, colour: Colour) -> None:
    art.paint(painter, "waz/master_hat", QPointF(0, BRIM), tint=colour)
    art.paint_fitted(painter, art.symbol_for(colour), QRectF(-12, BRIM - 29, 24, 24))


def paint_master(painter: QPainter, seat: Seat, pose: Pose, cauldron: str) -> None:
    """Paint the Master and the cauldron as one still picture, where they stand in the scene."""
    place = painter.transform()
    limbs = poses.limbs(pose)
    for name, transform in [("waz/master_robe", poses.neck_transform(pose)), *limbs[:UPPER_ARMS]]:
        painter.setTransform(transform * place)
        art.paint(painter, name, tint=seat.colour)
    painter.setTransform(poses.neck_transform(pose, pose.head_tilt) * place)
    paint_face(painter, seat, Expression(pose.mood or Mood.WAITING))
    paint_hat(painter, seat.colour)
    painter.setTransform(place)
    art.paint(painter, cauldron, layout.CAULDRON)
    for name, transform in limbs[UPPER_ARMS:]:
        painter.setTransform(transform * place)
        art.paint(painter, name, tint=seat.colour)
    painter.setTransform(place)


class MasterFace(PixmapItem):
    def __init__(self, scene: PixmapScene, seat: Seat) -> None:
        super().__init__(scene)
        self.seat, self.expression = seat, AT_REST
        self.redraw()

    def show_face(self, seat: Seat, expression: Expression) -> None:
        if (seat, expression) != (self.seat, self.expression):
            self.seat, self.expression = seat, expression
            self.redraw()

    def bounds(self) -> QRectF:
        return QRectF(-64, BRIM - 44, 128, 132)

    def draw(self, painter: QPainter) -> None:
        paint_face(painter, self.seat, self.expression)


class MasterHat(Sprite):
    def bounds(self) -> QRectF:
        return super().bounds().translated(0, BRIM)

    def draw(self, painter: QPainter) -> None:
        assert isinstance(self.tint, Colour)
        paint_hat(painter, self.tint)


class MasterPuppet:
    """Keeps the puppet's items in a pose, and its face in step with the cast."""

    def __init__(self, scene: PixmapScene, cast: Cast, player: Seat) -> None:
        self._cast = cast
        self.seat, self.pose = 0, poses.RESTING
        self._robe = FlatSprite(scene, "waz/master_robe", player.colour)
        self.face, self._hat = MasterFace(scene, player), MasterHat(scene, "waz/master_hat", player.colour)
        self._limbs = [Sprite(scene, name) for name, _ in poses.limbs(self.pose)]
        body = [self._robe, *self._limbs[:UPPER_ARMS], self.face, self._hat]
        for lowest, parts in ((BODY_Z, body), (FOREARM_Z, self._limbs[UPPER_ARMS:])):
            for z, part in enumerate(parts, lowest):
                part.setZValue(z)

    def dress(self, seat: int, player: Seat) -> None:
        """Make the puppet this player."""
        self.seat = seat
        self.face.show_face(player, self._expression())
        for part in (self._robe, self._hat, *self._limbs):
            if part.tint != player.colour:
                part.set_art(part.name, player.colour)

    def hide(self) -> None:
        for part in (self._robe, self.face, self._hat, *self._limbs):
            part.hide()

    def set_pose(self, pose: Pose) -> None:
        self.pose = pose
        self._robe.setTransform(poses.neck_transform(pose))
        for part in (self.face, self._hat):
            part.setTransform(poses.neck_transform(pose, pose.head_tilt))
        for limb, (name, transform) in zip(self._limbs, poses.limbs(pose), strict=True):
            if limb.name != name:
                limb.set_art(name, limb.tint)
            limb.setTransform(transform)
        self.update_face()

    def move_to(self, pose: Pose, seconds: float, ease: Ease = Ease.InOutQuad) -> Script:
        start = self.pose
        yield Tween(seconds, lambda t: self.set_pose(start.towards(pose, t)), ease)

    def update_face(self) -> None:
        self.face.show_face(self.face.seat, self._expression())

    def _expression(self) -> Expression:
        expression = self._cast.expression_of(self.seat, layout.MASTER)
        return expression._replace(mood=self.pose.mood or expression.mood)
