"""The cauldron's performances: its roar, its silence, and its verdict on a guess."""

import math
from collections.abc import Generator, Sequence

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.games.waz.table import layout
from mdapp.games.waz.table.items import ALARM, BREW_GREEN, CircleCard
from mdapp.games.waz.table.scene import BURST_SCALE, CALM, ROARING, WAITING, WazScene
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Beat, Ease, Hold, Script, Together, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, Sprite
from mdapp.ui.style import theme

FLUNG = 4  # things that may fly out of the pot


def pose(scene: WazScene, cauldron: str, master: str = "waz/master") -> None:
    scene.cauldron.set_art(cauldron)
    scene.cauldron.setRotation(0)
    scene.master.set_art(master, scene.master.tint)


def hold_breath(scene: WazScene, seconds: float) -> Script:
    """The beat before an answer. It is the same whatever the answer will be."""
    pose(scene, WAITING)
    yield Tween(seconds, lambda t: effects.squash(scene.cauldron, 0.14 * t), Ease.InQuad)


def roar(scene: WazScene, portion: Sequence[int]) -> Script:
    """WAZ! The pot leaps, the Master's arms fly up, and the witches in question jump out of their skins."""
    pose(scene, ROARING, "waz/master_roaring")
    scene.sound("waz")
    effects.sparks(scene, layout.BREW, "#FFD83D", 8, 230)
    scene.animator.flourish(_fling(scene, f"waz/flung_{sum(portion) % FLUNG + 1}"))
    burst = scene.burst.place(layout.BREW, AIR_Z, 0.1)
    burst.show()
    beside = layout.SPEECH + QPointF(18, -6)

    def blast(t: float) -> None:
        dying = 1 - t
        effects.squash(scene.cauldron, -0.22 * dying * math.cos(t * 16))
        scene.cauldron.setScale(1 + 0.22 * min(1, 4 * dying))
        scene.master.setY(layout.MASTER.y() - 34 * effects.arch(min(1, 1.6 * t)))
        burst.setPos(effects.between(layout.BREW, beside, min(1, 5 * t)) + _tremble(t, 10, 0))
        for index, witch in enumerate(portion):
            leap = QPointF(0, 26 * effects.arch(min(1, 2.4 * t)))
            scene.cards[witch].setPos(layout.centre(witch) - leap + _tremble(t, 8, index))

    yield Together(
        iter([Tween(0.75, blast, Ease.Linear)]),
        effects.grow(burst, BURST_SCALE, 0.24),
    )
    yield from effects.grow(burst, 0.35, 0.1, Ease.InQuad)
    burst.hide()
    pose(scene, CALM)


def bubble(scene: WazScene, seconds: float) -> Script:
    """The pot whistles to itself, and the Master holds his tongue."""
    scene.sound("bubble")

    def simmer(t: float) -> None:
        pose(scene, f"waz/cauldron_bubbling_{int(t * 5) % 3 + 1}", "waz/master_hushing")
        effects.squash(scene.cauldron, 0.05 * (1 - t) * math.cos(t * 12))

    yield Tween(seconds, simmer, Ease.Linear)
    pose(scene, CALM)


def swallow(scene: WazScene) -> Script:
    """The chosen witches drop in face down, from nowhere near their places."""
    for index in range(scene.secrets):
        start = QPointF(240 * (-1) ** index, 20)
        back = scene.loose(Sprite(scene, "waz/card_back")).place(start, AIR_Z, 0.9)
        scene.sound("card")
        yield Together(
            effects.glide(back, layout.BREW, 0.36, 130), effects.grow(back, 0.15, 0.36, Ease.InCubic)
        )
        back.discard()
        effects.sparks(scene, layout.BREW, BREW_GREEN, 7, 70)
    yield from bubble(scene, 0.4)


def turn_up(scene: WazScene, witches: Sequence[int]) -> Script:
    """A right guess."""
    shown = yield from raise_witches(scene, witches)
    scene.sound("cheer")
    yield Hold(scene.services.settings.reveal_seconds)
    yield Together(*(_go_home(card, witch) for card, witch in zip(shown, witches, strict=True)))
    pose(scene, CALM)


def raise_witches(scene: WazScene, witches: Sequence[int]) -> Generator[Beat, None, list[PixmapItem]]:
    """The chosen witches rise from the pot and are turned up one by one."""
    pose(scene, WAITING, "waz/master_roaring")
    effects.squash(scene.cauldron, 0)
    shown: list[PixmapItem] = []
    for index, witch in enumerate(witches):
        side = 2 * index / (len(witches) - 1) - 1
        at = QPointF(200 * side, 110 - 150 * abs(side))
        back = scene.loose(Sprite(scene, "waz/card_back", detail=1.8)).place(layout.BREW, AIR_Z, 0.2)
        yield Together(effects.glide(back, at, 0.32, 90), effects.grow(back, 1.7, 0.32))
        yield from _turn(back, 1, 0)
        back.discard()
        shown.append(scene.loose(CircleCard(scene, witch, detail=1.7)).place(at, AIR_Z, 1.7))
        scene.sound("reveal", pitch=1 + 0.12 * index)
        effects.sparks(scene, at, theme.EMBER, 10, 150)
        yield from _turn(shown[-1], 0, 1)
        yield Tween(0.25)
    return shown


def scoff(scene: WazScene, witches: Sequence[int]) -> Script:
    """A wrong guess. Every named witch shakes her head alike, so nobody learns which part was wrong."""
    pose(scene, "waz/cauldron_bubbling_1")
    effects.squash(scene.cauldron, 0)
    scene.reject(witches)
    scene.sound("oops")
    effects.smoke(scene, layout.BREW, 7, 90)
    verdict = scene.loose(Caption(scene, translate("WazTable", "Wrong!"), 64, ALARM, title=True, widest=280))
    verdict.place(layout.NOTE, AIR_Z, 0.3)

    def shake(t: float) -> None:
        scene.master.setRotation(7 * (1 - t) * math.sin(t * 19))
        for witch in witches:
            scene.cards[witch].setX(layout.centre(witch).x() + 12 * (1 - t) * math.sin(t * 19))

    yield Together(iter([Tween(0.6, shake, Ease.Linear)]), effects.grow(verdict, 1, 0.25))
    yield Hold(1.8)
    verdict.discard()
    pose(scene, CALM)


def _tremble(t: float, reach: float, phase: int) -> QPointF:
    """A shiver that has died away when `t` is 1."""
    return QPointF(math.sin(t * 34 + 2 * phase), math.cos(t * 27 + phase) / 2) * reach * (1 - t)


def _turn(card: PixmapItem, start: float, end: float) -> Script:
    yield Tween(
        0.12, lambda t: card.setTransform(QTransform.fromScale(max(0.02, start + (end - start) * t), 1))
    )


def _go_home(card: PixmapItem, witch: int) -> Script:
    yield Together(effects.glide(card, layout.centre(witch), 0.3), effects.grow(card, 1, 0.3, Ease.InOutQuad))
    card.discard()


def _fling(scene: WazScene, name: str) -> Script:
    if scene.animator.pace.reduced_motion:
        return
    thing = Sprite(scene, name)

    def fly(t: float) -> None:
        thing.place(layout.BREW + QPointF(-330 * t, 130 * t - 190 * effects.arch(t)), AIR_Z, 0.5 + t)
        thing.setRotation(-500 * t)
        thing.setOpacity(min(1, 6 * (1 - t)))

    yield Tween(0.95, fly, Ease.Linear)
    thing.discard()
