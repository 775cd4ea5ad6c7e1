"""The cauldron's animations: its clues, and its verdict on a guess."""

import math
from collections.abc import Generator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.games.waz.table import layout
from mdapp.games.waz.table.items import BREW_GREEN, WARNING_COLOUR, WitchOrStartCard
from mdapp.games.waz.table.scene import BURST_SCALE, CALM, ROARING, WAITING, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import AnimationStep, Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, Sprite, discard_items
from mdapp.ui.style import theme

FLUNG_OBJECT_COUNT = 4  # things that may fly out of the cauldron


def set_poses(scene: WazScene, cauldron: str, master: str = "waz/master") -> None:
    scene.cauldron.set_art(cauldron)
    scene.cauldron.setRotation(0)
    scene.master.set_art(master, scene.master.tint)


def animate_suspense(scene: WazScene, seconds: float) -> Script:
    """Animate the cauldron's pause before an answer. It looks the same whatever the answer will be."""
    set_poses(scene, WAITING)
    yield Tween(seconds, lambda t: effects.squash(scene.cauldron, 0.14 * t), Ease.InQuad)


def animate_waz(scene: WazScene, span: Sequence[int]) -> Script:
    """Animate a WAZ: the cauldron leaps, the Master's arms go up, and the witches asked about jump."""
    set_poses(scene, ROARING, "waz/master_roaring")
    scene.play_sound("waz")
    effects.emit_sparks(scene, layout.CAULDRON_MOUTH, "#FFD83D", 8, 230)
    scene.animator.play_in_background(_animate_flung_object(scene, sum(span) % FLUNG_OBJECT_COUNT + 1))
    burst = scene.burst.place(layout.CAULDRON_MOUTH, AIR_Z, 0.1)
    burst.show()
    beside = layout.CLUE_BUBBLE + QPointF(18, -6)

    def blast(t: float) -> None:
        dying = 1 - t
        effects.squash(scene.cauldron, -0.22 * dying * math.cos(t * 16))
        scene.cauldron.setScale(1 + 0.22 * min(1, 4 * dying))
        scene.master.setY(layout.MASTER.y() - 34 * effects.arc_height(min(1, 1.6 * t)))
        burst.setPos(effects.lerp(layout.CAULDRON_MOUTH, beside, min(1, 5 * t)) + _shake_offset(t, 10, 0))
        for index, witch in enumerate(span):
            leap = QPointF(0, 26 * effects.arc_height(min(1, 2.4 * t)))
            scene.cards[witch].setPos(layout.card_centre(witch) - leap + _shake_offset(t, 8, index))

    yield Parallel(iter([Tween(0.75, blast, Ease.Linear)]), effects.animate_scale(burst, BURST_SCALE, 0.24))
    yield from effects.animate_scale(burst, 0.35, 0.1, Ease.InQuad)
    burst.hide()
    set_poses(scene, CALM)


def animate_bubbling(scene: WazScene, seconds: float) -> Script:
    """Animate the cauldron bubbling quietly while the Master says nothing, as for a clue with no WAZ."""
    scene.play_sound("bubble")

    def simmer(t: float) -> None:
        set_poses(scene, f"waz/cauldron_bubbling_{int(t * 5) % 3 + 1}", "waz/master_hushing")
        effects.squash(scene.cauldron, 0.05 * (1 - t) * math.cos(t * 12))

    yield Tween(seconds, simmer, Ease.Linear)
    set_poses(scene, CALM)


def animate_hiding_witches(scene: WazScene) -> Script:
    """Drop the secret witches into the cauldron face down, from points that give nothing away."""
    for index in range(scene.secret_count):
        start = QPointF(240 * (-1) ** index, 20)
        back = scene.add_temporary(Sprite(scene, "waz/card_back")).place(start, AIR_Z, 0.9)
        scene.play_sound("card")
        yield Parallel(
            effects.animate_move(back, layout.CAULDRON_MOUTH, 0.36, 130),
            effects.animate_scale(back, 0.15, 0.36, Ease.InCubic),
        )
        back.remove_from_scene()
        effects.emit_sparks(scene, layout.CAULDRON_MOUTH, BREW_GREEN, 7, 70)
    yield from animate_bubbling(scene, 0.4)


def animate_right_guess(scene: WazScene, witches: Sequence[int]) -> Script:
    set_poses(scene, WAITING, "waz/master_roaring")
    shown = yield from animate_witch_reveal(scene, witches)
    scene.play_sound("cheer")
    yield Hold(scene.services.settings.reveal_seconds)
    yield Parallel(*map(_animate_return_to_circle, shown, witches))
    set_poses(scene, CALM)


def animate_witch_reveal(
    scene: WazScene, witches: Sequence[int]
) -> Generator[AnimationStep, None, list[PixmapItem]]:
    """Raise the secret witches' cards from the cauldron, and turn them face up one by one."""
    effects.squash(scene.cauldron, 0)
    shown: list[PixmapItem] = []
    for index, witch in enumerate(witches):
        side = 2 * index / (len(witches) - 1) - 1
        at = QPointF(200 * side, 110 - 150 * abs(side))
        back = scene.add_temporary(Sprite(scene, "waz/card_back", detail=1.8))
        back.place(layout.CAULDRON_MOUTH, AIR_Z, 0.2)
        yield Parallel(effects.animate_move(back, at, 0.32, 90), effects.animate_scale(back, 1.7, 0.32))
        yield from _animate_card_flip(back, 1, 0)
        back.remove_from_scene()
        shown.append(scene.add_temporary(WitchOrStartCard(scene, witch, detail=1.7)).place(at, AIR_Z, 1.7))
        scene.play_sound("reveal", pitch=1 + 0.12 * index)
        effects.emit_sparks(scene, at, theme.ACCENT, 10, 150)
        yield from _animate_card_flip(shown[-1], 0, 1)
        yield Tween(0.25)
    return shown


def animate_wrong_guess(scene: WazScene, witches: Sequence[int]) -> Script:
    """Shake all the witches of a wrong guess alike, so that nobody learns which one was wrong."""
    set_poses(scene, "waz/cauldron_bubbling_1")
    effects.squash(scene.cauldron, 0)
    discard_items(scene.highlights)
    scene.highlight_witches(witches, WARNING_COLOUR)  # no crosses, as any one of them may be right
    scene.play_sound("oops")
    effects.emit_smoke(scene, layout.CAULDRON_MOUTH, 7, 90)
    verdict = Caption(scene, translate("WazTable", "Wrong!"), 64, WARNING_COLOUR, title=True, widest=280)
    scene.add_temporary(verdict).place(layout.NOTE, AIR_Z, 0.3)

    def shake(t: float) -> None:
        scene.master.setRotation(7 * (1 - t) * math.sin(t * 19))
        for witch in witches:
            scene.cards[witch].setX(layout.card_centre(witch).x() + 12 * (1 - t) * math.sin(t * 19))

    yield Parallel(iter([Tween(0.6, shake, Ease.Linear)]), effects.animate_scale(verdict, 1, 0.25))
    yield Hold(1.8)
    verdict.remove_from_scene()
    set_poses(scene, CALM)


def _shake_offset(t: float, reach: float, phase: int) -> QPointF:
    """Return the offset for a shaking item, which has died away when `t` is 1."""
    return QPointF(math.sin(t * 34 + 2 * phase), math.cos(t * 27 + phase) / 2) * reach * (1 - t)


def _animate_card_flip(card: PixmapItem, start: float, end: float) -> Script:
    yield Tween(
        0.12, lambda t: card.setTransform(QTransform.fromScale(max(0.02, start + (end - start) * t), 1))
    )


def _animate_return_to_circle(card: PixmapItem, witch: int) -> Script:
    move = effects.animate_move(card, layout.card_centre(witch), 0.3)
    yield Parallel(move, effects.animate_scale(card, 1, 0.3, Ease.InOutQuad))
    card.remove_from_scene()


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
