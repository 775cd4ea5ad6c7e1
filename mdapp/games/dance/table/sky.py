"""The sky over the Brocken. In Before dawn it is the clock: the moon sinks, and the sun comes up."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QLinearGradient, QPainter

from mdapp.ui.scene.effects import lerp
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import art

RISEN = 1.5  # the hour at which the sun is clear of the rocks
SHADES = 8  # of the sky in a night. Each repaints the window, while a step repaints only `MOVING_PART`.
MOVING_PART = QRectF(-300, -580, 550, 380)  # all that the moon, the sun and their glows reach above ground
_WHOLE = QRectF(-1000, -650, 2100, 620)
_EVERYWHERE = QRectF(-9000, -9000, 18000, 18000)  # past the backdrop too, or its edge would show
_HEIGHTS = (0, 0.4, 0.66, 0.82)
_AT_NIGHT = ("#0E0B24", "#1B1848", "#37307A", "#6A4A92")
_AT_DAWN = ("#34468E", "#8A5A9C", "#F08A62", "#FFD08A")
_DAYLIGHT = QColor(52, 34, 10)  # added to the land at dawn
_MOON_HIGH, _MOON_SET = QPointF(0, -326), QPointF(-160, -236)
_SUN_LOW, _SUN_AT_DAWN = QPointF(0, -196), QPointF(0, -298)
_SUN_HIGHEST = -336
_FACE_OFFSET = QPointF(0, -20)


class Sky:
    """The sky at an hour of the night, which runs from 0 at the first turn to 1 at dawn."""

    def __init__(self, scene: Scene, *, is_clock: bool) -> None:
        self._scene, self._is_clock = scene, is_clock
        self.hour = 0.0

    def set_hour(self, hour: float) -> None:
        light, before, self.hour = self._light, self.hour, hour
        if self._light != light:
            self._scene.background_changed.emit()
        elif hour != before:
            self._scene.background_part_changed.emit(MOVING_PART)

    def paint(self, painter: QPainter) -> None:
        shade, light = QLinearGradient(_WHOLE.topLeft(), _WHOLE.bottomLeft()), min(1, self._light)
        for height, night, dawn in zip(_HEIGHTS, _AT_NIGHT, _AT_DAWN, strict=True):
            shade.setColorAt(height, _blend(QColor(night), QColor(dawn), light))
        painter.fillRect(_WHOLE, shade)
        painter.setOpacity(1 - light)
        art.paint(painter, "dance/stars")
        if self.hour:
            sun = lerp(_SUN_LOW, _SUN_AT_DAWN, self.hour)
            sun.setY(max(sun.y(), _SUN_HIGHEST))
            painter.setOpacity(min(1, self.hour))
            art.paint_cached_at(painter, "dance/sun_glow", sun)
            painter.setOpacity(1)
            art.paint_cached_at(painter, "dance/sun", sun)
        if self.hour < 1:
            moon = lerp(_MOON_HIGH, _MOON_SET, self.hour)
            moon.setY(lerp(_MOON_HIGH, _MOON_SET, self.hour**2).y())
            painter.setOpacity(1)
            art.paint_cached_at(painter, "dance/moon", moon)
            if self._is_clock:  # otherwise its face is a toy
                art.paint_cached_at(painter, "toys/moon", moon + _FACE_OFFSET)

    def paint_daylight(self, painter: QPainter) -> None:
        """Brighten all that has been painted so far."""
        if self._light:
            painter.save()
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
            painter.fillRect(_EVERYWHERE, _blend(QColor(0, 0, 0), _DAYLIGHT, self._light))
            painter.restore()

    @property
    def _light(self) -> float:
        """How bright it is: 0 at night and 1 at dawn, with most of the change late."""
        return round(min(self.hour**2, self.hour) * SHADES) / SHADES


def _blend(start: QColor, end: QColor, t: float) -> QColor:
    parts = ((start.red(), end.red()), (start.green(), end.green()), (start.blue(), end.blue()))
    red, green, blue = (round(first + (last - first) * t) for first, last in parts)
    return QColor(red, green, blue)
