"""How each event of Magic Dance is acted out."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules.events import Entered, Looked, Peeked, Reminded, Rolled, Shoved, TookOff, Walked
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import REVEAL_SCALE, Halo, Witch
from mdapp.games.dance.table.layout import STONES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.words import owner_of
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Script, Together, Tween
from mdapp.ui.scene.effects import arch, between
from mdapp.ui.scene.items import AIR_Z, Caption, Glow, PixmapItem, Sprite, discard
from mdapp.ui.style import art, theme

HOP_SECONDS = 0.15
REMINDER_SECONDS = 6
LANDED_SECONDS = 0.4  # for which a shoved witch still shows her colour
WAIST = QPointF(0, -17)  # a witch tumbles about this point


def animate(scene: DanceScene, event: Event) -> Script:
    match event:
        case Rolled():
            yield from _roll(scene, event)
        case Entered():
            yield from _walk(scene, scene.waiting[event.colour].pop(), event.path)
        case Walked():
            if not scene.seats[event.seat].is_person:
                yield from single_out(scene, event.space)
            yield from _walk(scene, scene.circle.pop(event.space), event.path)
        case Shoved():
            yield from _shove(scene, event)
        case TookOff():
            yield from _take_off(scene, event)
        case Peeked():
            yield from _peek(scene, event.space)
        case Looked():
            scene.sound("card")
        case Reminded():
            yield from _remind(scene, event)


def repeat(scene: DanceScene, event: Event) -> Script:
    """As `animate`, but a shoved witch keeps her mask on."""
    return _shove(scene, event, is_masked=True) if isinstance(event, Shoved) else animate(scene, event)


def _roll(scene: DanceScene, event: Rolled) -> Script:
    die, start = scene.die, layout.STARTS[scene.view.colours[event.seat]]
    tumbling = (3, 5, 2, 6, 1, 4)

    def tumble(t: float) -> None:
        # Three bounces, each lower than the last.
        height = 90 * (1 - t) ** 1.5 * abs(math.sin(3 * math.pi * t**1.3))
        die.place(between(start, layout.DIE, 1 - (1 - t) ** 2) - QPointF(0, height), AIR_Z, 0.6 + 0.4 * t)
        die.setRotation(-720 * (1 - t) ** 2)
        die.set_art(f"dance/die_{event.die if t > 0.8 else tumbling[int(t * 7) % 6]}")

    scene.sound("die")
    yield Tween(0.55, tumble, Ease.Linear)
    yield Tween(0.12, lambda t: die.setScale(1 + 0.16 * arch(t)), Ease.Linear)


def single_out(scene: DanceScene, space: int) -> Script:
    """A person's hand shows which witch is about to move; a computer has none."""
    ring = Glow(scene, layout.stone_area(STONES[space]), colour=theme.TEXT)
    yield Tween(0.45, lambda t: ring.setScale(1.8 - 0.8 * t), Ease.OutCubic)
    ring.discard()


def _walk(scene: DanceScene, witch: Witch, path: tuple[int, ...]) -> Script:
    """She ends on the last stone even if it is taken; the shove that follows clears it."""
    yield Tween(0.08, lambda t: witch.stand(witch.pos(), flattened=0.2 * t))
    for count, space in enumerate(path):
        over = space in scene.circle
        yield from _hop(witch, STONES[space], HOP_SECONDS, 44 if over else 24)
        scene.sound("hop", pitch=1 + count / 12)
    if path and path[-1] not in scene.circle:
        yield from _settle(witch)


def _hop(witch: Witch, to: QPointF, seconds: float, height: float) -> Script:
    start = witch.pos()
    yield Tween(
        seconds,
        lambda t: witch.stand(between(start, to, t), height * arch(t), 0.14 - 0.26 * arch(t)),
        Ease.Linear,
    )


def _settle(witch: Witch) -> Script:
    yield Tween(0.14, lambda t: witch.stand(witch.pos(), flattened=0.22 * (1 - t)), Ease.OutBack)


def _shove(scene: DanceScene, event: Shoved, *, is_masked: bool = False) -> Script:
    stone = STONES[event.space]
    witch = scene.circle[event.space]
    scene.sound("shove")
    effects.smoke(scene, stone)
    effects.sparks(scene, stone + WAIST, theme.TEXT, 8, 60)
    witch.hide()
    star = Sprite(scene, "dance/witch", detail=REVEAL_SCALE).place(stone, AIR_Z + 2)
    star.setTransformOriginPoint(WAIST)
    if not is_masked:
        yield from _loom(star, spin=342)
        star.set_art("dance/witch_dizzy", event.colour)
        yield from _reveal(scene, star, event.colour, owner_of(scene.seats, event.colour))
        witch.unmask(event.colour)
    for hop in event.hops:
        yield from _tumble(star, STONES[hop])
        if hop != event.hops[-1]:
            scene.sound("shove", 0.7, 1.25)
            effects.shout(scene, translate("Dance", "Taken! 7 more"), STONES[hop] - QPointF(0, 80))
            scene.animator.flourish(_flinch(scene.circle.get(hop)))
    star.discard()
    scene.sound("hop", pitch=0.7)
    effects.smoke(scene, STONES[event.hops[-1]], 4, 26)
    witch.stand(STONES[event.hops[-1]])
    witch.show()
    yield from _settle(witch)
    if not is_masked:
        yield Hold(LANDED_SECONDS)


def _flinch(witch: Witch | None) -> Script:
    if witch:
        yield Tween(0.2, lambda t: effects.squash(witch.body, 0.4 * arch(t)), Ease.Linear)


def _loom(star: Sprite, spin: float) -> Script:
    """Up towards the players, and far enough in from the edge to be seen whole."""
    start = star.pos()
    to = between(start, layout.FIRE, 0.42) + QPointF(0, 12)

    def rise(t: float) -> None:
        star.place(between(start, to, t) - QPointF(0, 50 * arch(t)), scale=1 + (REVEAL_SCALE - 1) * t)
        star.setRotation(spin * t)

    yield Tween(0.38, rise, Ease.OutQuad)


def _reveal(scene: DanceScene, star: Sprite, colour: Colour, words: str) -> Script:
    middle = star.pos() + WAIST
    halo = Halo(scene, colour).place(middle, AIR_Z + 1, 0.4)
    sign = Sprite(scene, art.sign(colour)).place(middle + QPointF(74, 46), AIR_Z + 3, 0.2)
    caption = Caption(scene, words, 32, title=True, widest=620)
    caption.place(effects.inside_board(middle + QPointF(0, 122), caption), AIR_Z + 3)
    scene.sound("reveal")
    effects.sparks(scene, middle, colour, 10, 130)
    yield Together(effects.grow(halo, 1, 0.18), effects.grow(sign, 1, 0.18))
    yield Hold(scene.view.options.reveal_seconds or scene.services.settings.reveal_seconds)
    discard([halo, sign, caption])


def _tumble(star: Sprite, to: QPointF) -> Script:
    start, scale, angle = star.pos(), star.scale(), star.rotation() % 360

    def fall(t: float) -> None:
        star.place(between(start, to, t) - QPointF(0, 70 * arch(t)), scale=scale + (1 - scale) * t)
        star.setRotation(angle + (-360 - angle) * t)

    yield Tween(0.6, fall, Ease.Linear)


def _take_off(scene: DanceScene, event: TookOff) -> Script:
    view = scene.view
    witch = scene.circle.pop(event.space)
    yield from _walk(scene, witch, event.path)
    yield from _hop(witch, layout.STRIPS[event.strip][0], 0.22, 30)
    yield Tween(0.16, lambda t: witch.stand(witch.pos(), flattened=0.35 * t))
    witch.hide()
    scene.sound("broom")
    effects.smoke(scene, witch.pos())
    star = Sprite(scene, "dance/witch_flying", detail=REVEAL_SCALE).place(witch.pos(), AIR_Z + 2)
    star.setTransformOriginPoint(WAIST)
    _face(star, layout.FIRE)
    yield from _loom(star, spin=0)
    hover = star.y()
    yield Tween(0.55, lambda t: star.setY(hover + 7 * math.sin(2 * math.tau * t)), Ease.Linear)
    star.set_art("dance/witch_flying_revealed", event.colour)
    scene.sound("cheer" if event.scorer == event.seat else "oops")
    yield from _reveal(scene, star, event.colour, _takeoff_words(scene, event))
    home = layout.home_place(view.colours[event.scorer], len(view.strips[event.scorer]), view.goal)
    yield from _swoop(scene, star, home, event.colour)
    star.discard()
    witch.unmask(event.colour)
    witch.stand(home)
    witch.show()
    effects.sparks(scene, home + WAIST, event.colour)
    yield from _settle(witch)


def _takeoff_words(scene: DanceScene, event: TookOff) -> str:
    name = name_of(scene.seats[event.scorer])
    if event.scorer == event.seat:
        return translate("Dance", "Home for {name}!").format(name=name)
    return translate("Dance", "Oops! A gift for {name}").format(name=name)


def _swoop(scene: DanceScene, star: PixmapItem, home: QPointF, colour: Colour) -> Script:
    start, puffs = star.pos(), [0.15 * count for count in range(1, 6)]
    _face(star, home)
    scene.sound("broom", pitch=1.2)

    def fly(t: float) -> None:
        dip = 70 * math.sin(math.tau * t) * (1 - t)
        star.place(between(start, home, t) + QPointF(0, dip), scale=REVEAL_SCALE + (1 - REVEAL_SCALE) * t)
        star.setRotation(22 * math.cos(math.tau * t) * arch(t))
        if puffs and t >= puffs[0]:
            del puffs[0]
            effects.sparks(scene, star.pos() + WAIST, colour, 2, 22)

    yield Tween(0.45 + (home - start).manhattanLength() / 1500, fly, Ease.InOutSine)


def _peek(scene: DanceScene, space: int) -> Script:
    witch = scene.circle[space]
    glow = Glow(scene, layout.stone_area(STONES[space]))
    eye = Sprite(scene, "dance/eye").place(STONES[space] + layout.OVERHEAD, AIR_Z, 0.2)
    scene.sound("card")
    yield from effects.grow(eye, 1.2, 0.2)
    yield Tween(0.4, lambda t: witch.body.setRotation(14 * math.sin(2 * math.tau * t)), Ease.Linear)
    yield Hold(0.7)  # the others may see which witch it is
    discard([glow, eye])


def _remind(scene: DanceScene, event: Reminded) -> Script:
    scene.sound("reveal")
    for space, colour in event.circle:
        scene.circle[space].unmask(colour)
        effects.sparks(scene, STONES[space] + WAIST, colour, 4, 40)
    yield Hold(REMINDER_SECONDS)


def _face(flier: PixmapItem, towards: QPointF) -> None:
    flier.setTransform(QTransform.fromScale(1 if towards.x() >= flier.x() else -1, 1))
