"""The clock of Before dawn: a cloud that shows the steps left, and the sky's moving on."""

from PySide6.QtCore import QPointF, QRectF

from mdapp.games.dance.rules.events import DawnNeared
from mdapp.games.dance.table.sky import Sky
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene import effects, moments
from mdapp.ui.scene.animator import Ease, Script, Tween
from mdapp.ui.scene.effects import arc_height
from mdapp.ui.scene.items import GLOW_Z, Caption, Sprite
from mdapp.ui.scene.scene import Scene
from mdapp.ui.style import theme

LAST_STEPS = 10  # from which the cloud burns, and a heart beats
CLOUD = QPointF(156, -344)
CLOUD_AREA = QRectF(-80, -34, 160, 68).translated(CLOUD)
_CALM, _BURNING = "#4B4290", "#D8482A"


class DawnClock:
    """Keeps the sky and the cloud at the same step of the night."""

    def __init__(self, scene: Scene, sky: Sky, steps: int) -> None:
        self._scene, self._sky, self._steps, self.left = scene, sky, steps, steps
        self._cloud = Sprite(scene, "dance/dawn_cloud", _CALM).place(CLOUD, GLOW_Z)
        self._number = Caption(scene, str(steps), 50, parent=self._cloud).place(QPointF(27, -1))

    def show(self, left: int) -> None:
        if left != self.left:
            self.left = left
            self._cloud.set_art("dance/dawn_cloud", _BURNING if left <= LAST_STEPS else _CALM)
            self._number.set_text(str(left))
        self._sky.set_hour(1 - left / self._steps)

    def animate(self, event: DawnNeared) -> Script:
        """Move on by the turn's step, which holds nobody up until the last ones."""
        scene = self._scene
        if event.steps > 1:
            yield from self._animate_jump(event)
        elif event.left <= LAST_STEPS:
            self.show(event.left)
            scene.play_sound("heartbeat", 1 - 0.05 * event.left, at=CLOUD)
            scene.cast.look_at(CLOUD)
            scene.cast.react({}, Mood.TENSE)
            yield self._swell(0.22, 0.45)
        else:
            self.show(event.left)
            scene.play_sound("tick", 0.35, at=CLOUD)

    def _animate_jump(self, event: DawnNeared) -> Script:
        """Toll the steps of a wrong takeoff one by one, while everybody looks up."""
        scene = self._scene
        scene.cast.look_at(CLOUD)
        scene.cast.react({}, Mood.DISMAYED)
        yield from moments.impact(scene, 0.6)
        for toll, left in enumerate(range(self.left - 1, event.left - 1, -1)):
            self.show(left)
            scene.play_sound("bell", 0.6, 1 - 0.08 * toll, CLOUD)
            effects.emit_sparks(scene, CLOUD, theme.ACCENT, 6, 110)
            yield self._swell(0.4, 0.36)
        effects.float_text(scene, f"\N{MINUS SIGN}{event.steps}", CLOUD + QPointF(128, 16), theme.ACCENT, 64)
        yield Tween(0.6)

    def _swell(self, by: float, seconds: float) -> Tween:
        def swell(t: float) -> None:
            self._cloud.place(CLOUD + QPointF(0, 40 * by * arc_height(t)), scale=1 + by * arc_height(t))

        return Tween(seconds, swell, Ease.OutQuad)
