"""The animations of the cauldron and its lid: hiding the witches, the suspense, and a clue."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.games.waz.table import layout, poses
from mdapp.games.waz.table.items import BREW_GREEN, FlatSprite
from mdapp.games.waz.table.scene import BURST_SCALE, CALM, ROARING, WAITING, WazScene
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Sprite

FLUNG_OBJECT_COUNT = 4  # things that may fly out of the cauldron


def animate_suspense(scene: WazScene, seconds: float) -> Script:
    """Raise the lid high while the cauldron holds its breath, alike whatever the answer will be."""

    def swell(t: float) -> None:
        effects.squash(scene.cauldron, 0.14 * t * t)
        scene.cauldron.setRotation(2.5 * t * (1 - t**8) * math.sin(45 * seconds * t))

    def turn_eyes() -> Script:
        yield Tween(seconds / 4)
        scene.cast.look_at(layout.CAULDRON)

    scene.cauldron.set_art(WAITING)
    lift = scene.master.move_to(poses.HOLDING_BREATH, seconds, Ease.OutQuad)
    yield Parallel(lift, turn_eyes(), iter([Tween(seconds, swell, Ease.Linear)]))


def animate_slam(scene: WazScene, impact: Script) -> Script:
    """Bring the lid down hard, and keep the marks of the blow in sight while its impact plays."""
    yield from scene.master.move_to(poses.SLAMMING, 0.06, Ease.InQuad)
    scene.play_sound("slam", at=layout.CAULDRON)
    effects.squash(scene.cauldron, 0.2)
    marks = scene.add_temporary(FlatSprite(scene, "waz/slam")).place(layout.CAULDRON_MOUTH, AIR_Z)
    yield from impact
    marks.remove_from_scene()


def animate_waz(scene: WazScene, span: Sequence[int]) -> Script:
    """Slam the lid. The cauldron leaps and roars, the Master's arms go up, and the witches jump."""
    yield from animate_slam(scene, iter([Tween(0.06)]))  # a shake would repaint the window in most turns
    scene.cauldron.set_art(ROARING)
    scene.play_sound("waz", at=layout.CAULDRON)
    effects.emit_sparks(scene, layout.CAULDRON_MOUTH, "#FFD83D", 8, 230)
    scene.animator.play_in_background(_animate_flung_object(scene, sum(span) % FLUNG_OBJECT_COUNT + 1))
    burst = scene.burst.place(layout.CAULDRON_MOUTH, AIR_Z, 0.1)
    burst.show()
    beside = layout.CLUE_BUBBLE + QPointF(40, -6)

    def blast(t: float) -> None:
        dying = 1 - t
        effects.squash(scene.cauldron, -0.22 * dying * math.cos(t * 16))
        scene.cauldron.setScale(1 + 0.22 * min(1, 4 * dying))
        rim = scene.cauldron.mapToScene(layout.CAULDRON_MOUTH - layout.CAULDRON).y()
        pose = poses.SLAMMING.towards(poses.ROARING, min(1, 24 * t * t))
        pose = pose.raised_by(36 * min(1, 12 * t, 3 * dying))
        rattle = dying * math.sin(t * 30)
        scene.master.set_pose(pose._replace(lid=1j * (rim - 8 * abs(rattle)), lid_tilt=11 * rattle))
        burst.setPos(effects.lerp(layout.CAULDRON_MOUTH, beside, min(1, 5 * t)) + _shake_offset(t, 10, 0))
        for index, witch in enumerate(span):
            leap = QPointF(0, 26 * effects.arc_height(min(1, 2.4 * t)))
            scene.cards[witch].setPos(layout.card_centre(witch) - leap + _shake_offset(t, 8, index))

    yield Parallel(iter([Tween(0.64, blast, Ease.Linear)]), effects.animate_scale(burst, BURST_SCALE, 0.24))
    scene.cauldron.set_art(CALM)
    yield Parallel(
        effects.animate_scale(burst, 0.35, 0.1, Ease.InQuad), scene.master.move_to(poses.RESTING, 0.1)
    )
    burst.hide()


def animate_bubbling(scene: WazScene, seconds: float) -> Script:
    """Let the cauldron only bubble, as for a clue with no WAZ. The Master shrugs and lowers the lid."""

    def simmer(t: float) -> None:
        scene.cauldron.set_art(f"waz/cauldron_bubbling_{int(t * 5) % 3 + 1}")
        effects.squash(scene.cauldron, 0.05 * (1 - t) * math.cos(t * 12))

    def lower_lid() -> Script:
        yield from scene.master.move_to(poses.SHRUGGING, 0.45 * seconds, Ease.OutCubic)
        yield from scene.master.move_to(poses.RESTING, 0.55 * seconds, Ease.InOutSine)

    scene.play_sound("bubble", at=layout.CAULDRON)
    yield Parallel(iter([Tween(seconds, simmer, Ease.Linear)]), lower_lid())
    scene.cauldron.set_art(CALM)


def animate_hiding_witches(scene: WazScene) -> Script:
    """Drop the secret witches into the cauldron face down, from points that give nothing away."""
    yield from scene.master.move_to(poses.LIFTING, 0.15)
    for index in range(scene.secret_count):
        start = QPointF(240 * (-1) ** index, 20)
        back = scene.add_temporary(Sprite(scene, "waz/card_back")).place(start, AIR_Z, 0.9)
        scene.play_sound("card", at=start)
        scene.cast.look_at(start)
        yield Parallel(
            effects.animate_move(back, layout.CAULDRON_MOUTH, 0.36, 130),
            effects.animate_scale(back, 0.15, 0.36, Ease.InCubic),
        )
        back.remove_from_scene()
        effects.emit_sparks(scene, layout.CAULDRON_MOUTH, BREW_GREEN, 7, 70)
    scene.play_sound("bubble", at=layout.CAULDRON)
    yield from scene.master.move_to(poses.RESTING, 0.25)


def _shake_offset(t: float, reach: float, phase: int) -> QPointF:
    """Return the offset for a shaking item, which has died away when `t` is 1."""
    return QPointF(math.sin(t * 34 + 2 * phase), math.cos(t * 27 + phase) / 2) * reach * (1 - t)


def _animate_flung_object(scene: WazScene, number: int) -> Script:
    if scene.animator.pace.reduced_motion:
        return
    thing = Sprite(scene, f"waz/flung_{number}")

    def fly(t: float) -> None:
        offset = QPointF(-330 * t, 130 * t - 190 * effects.arc_height(t))
        thing.place(layout.CAULDRON_MOUTH + offset, AIR_Z, 0.5 + t)
        thing.setRotation(-500 * t)
        thing.setOpacity(min(1, 6 * (1 - t)))

    yield Tween(0.95, fly, Ease.Linear)
    thing.remove_from_scene()
