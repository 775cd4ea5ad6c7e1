"""The three candles of a co-operative game, and the dusk that closes in as they go out."""

import math

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QRadialGradient, QTransform

from mdapp.games.magnets.rules.levels import CANDLES
from mdapp.games.magnets.table.items import DISH_Z, FlatScaledArtItem, ScaledArtItem
from mdapp.games.magnets.table.layout import CENTRE
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import theme

# From the candlestick's origin. The last of them goes out first, and the tall one in the middle last.
WICKS = (QPointF(0, -114), QPointF(66, -84), QPointF(-66, -84))
_AREA = QRectF(-100, -180, 200, 340)
_LAST_FLAME = 1.35  # times as large as the others
_DUSK = (215, 175, 95, 0)  # the darkness round the table out of 255, by the candles that burn


class Candle:
    """A candle on the scene, lit or out. At rest only its flame is ever painted again."""

    def __init__(self, scene: Scene, wick: QPointF, scale: float) -> None:
        self.wick = wick
        self._halo = ScaledArtItem(scene, "workshop/glow", 1.3 * scale)
        self._halo.place(wick - QPointF(0, 24 * scale), DISH_Z)
        self._lit = FlatScaledArtItem(scene, "magnets/candle", scale).place(wick, DISH_Z + 1)
        self._out = FlatScaledArtItem(scene, "magnets/candle_out", scale).place(wick, DISH_Z + 1)
        self.flame = ScaledArtItem(scene, "magnets/flame", scale).place(wick, DISH_Z + 3)

    def set_flame(self, size: float) -> None:
        """Give the flame a size, at which 0 leaves a grey candle with a wisp of smoke."""
        for part in (self._halo, self._lit, self.flame):
            part.setVisible(size > 0)
        self._out.setVisible(size == 0)
        self.flame.setScale(size)
        self._halo.setScale(size**2)

    def sway(self, phase: float, strength: float) -> None:
        stretch = 1 + 0.07 * strength * math.sin(1.7 * phase)
        self.flame.setTransform(QTransform().shear(0.08 * strength * math.sin(phase), 0).scale(1, stretch))


class Candlestick:
    """The clock of a co-operative game. The last flame stands tall, and is restless."""

    def __init__(self, scene: Scene, centre: QPointF, half_width: float) -> None:
        self.burning = CANDLES
        self._scene, scale = scene, half_width / _AREA.right()
        self.area = QRectF(centre + _AREA.topLeft() * scale, _AREA.size() * scale)
        FlatScaledArtItem(scene, "magnets/candlestick", scale).place(centre, DISH_Z + 2)
        self.candles = [Candle(scene, centre + wick * scale, scale) for wick in WICKS]

    def set_burning(self, count: int) -> None:
        for number, candle in enumerate(self.candles):
            candle.set_flame((number < count) * (_LAST_FLAME if count == 1 else 1))
        if count != self.burning:
            self.burning = count
            self._scene.background_changed.emit()

    def flicker(self, tick: int) -> None:
        for number, candle in enumerate(self.candles[: self.burning]):
            candle.sway(tick * (1.1 + 0.3 * number), 2.4 if self.burning == 1 else 1)

    def paint_dusk(self, painter: QPainter) -> None:
        """Darken the room, but never the round of the table on which the magnets lie."""
        if darkness := _DUSK[self.burning]:
            night, dusk = QColor(theme.NIGHT), QRadialGradient(CENTRE, 560)
            for distance, alpha in ((0.6, 0), (0.76, 0.8 * darkness), (1, darkness)):
                night.setAlpha(round(alpha))
                dusk.setColorAt(distance, night)
            painter.fillRect(painter.transform().inverted()[0].mapRect(painter.viewport()), dusk)

    def put_out(self, left: int) -> Script:
        """Let a flame gutter, rally once, and die in smoke."""
        scene, candle = self._scene, self.candles[left]
        size = candle.flame.scale()

        def gutter(t: float) -> None:
            candle.set_flame(size * (1 - 0.8 * t) * (1 + 0.25 * math.sin(3 * math.tau * t)))
            candle.sway(30 * t, 6)

        scene.cast.look_at(candle.wick)
        scene.play_sound("broom", 0.5, 0.7, candle.wick)
        yield Tween(0.8 if left else 1.4, gutter, Ease.Linear)
        self.set_burning(left)
        effects.emit_smoke(scene, candle.wick - QPointF(0, 20))
        scene.play_sound("heartbeat" if left == 1 else "sigh", at=candle.wick)
        yield Tween(0.7)

    def flare(self) -> Script:
        """Let each flame that is left leap up in sparks, for a win."""
        for number, candle in enumerate(self.candles[: self.burning]):
            self._scene.play_sound("twinkle", 0.7, 1 + 0.12 * number, candle.wick)
            effects.emit_sparks(self._scene, candle.wick - QPointF(0, 40), theme.ACCENT, 10, 90)
            yield from effects.animate_scale(candle.flame, 1.6, 0.3)
