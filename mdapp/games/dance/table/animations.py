"""The animation for each event of Magic Dance."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.dance.rules import events
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.items import REVEAL_SCALE, RevealHalo, WitchItem
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.words import witch_owner_text
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.effects import arc_height, lerp
from mdapp.ui.scene.items import AIR_Z, Caption, Glow, PixmapItem, Sprite, discard_items
from mdapp.ui.style import art, theme

HOP_SECONDS = 0.15
SHOW_ALL_SECONDS = 6
LANDED_SECONDS = 0.4  # how long a shoved witch shows her colour after she lands
WAIST_OFFSET = QPointF(0, -17)  # a witch tumbles about this point


def animate(scene: DanceScene, event: Event, *, is_repeat: bool) -> Script:
    """Animate an event. In a repeat, a shoved witch keeps her mask on."""
    match event:
        case events.Rolled():
            yield from _animate_die_roll(scene, event)
        case events.Entered():
            yield from _animate_move(scene, scene.waiting[event.colour].pop(), event.path)
        case events.Moved():
            if not scene.seats[event.seat].is_person:
                yield from animate_focus_ring(scene, event.space)
            yield from _animate_move(scene, scene.circle.pop(event.space), event.path)
        case events.Shoved():
            yield from _animate_shove(scene, event, is_masked=is_repeat)
        case events.TookOff():
            yield from _animate_takeoff(scene, event)
        case events.Peeked():
            yield from _animate_peek(scene, event.space)
        case events.ReminderUsed():
            scene.play_sound("card")
        case events.AllRevealed():
            yield from _animate_unmasking_all(scene, event)


def _animate_die_roll(scene: DanceScene, event: events.Rolled) -> Script:
    die, start = scene.die, layout.STARTS[scene.view.colours[event.seat]]
    tumbling = (3, 5, 2, 6, 1, 4)

    def tumble(t: float) -> None:
        # Three bounces, each lower than the last.
        height = 90 * (1 - t) ** 1.5 * abs(math.sin(3 * math.pi * t**1.3))
        die.place(lerp(start, layout.DIE, 1 - (1 - t) ** 2) - QPointF(0, height), AIR_Z, 0.6 + 0.4 * t)
        die.setRotation(-720 * (1 - t) ** 2)
        die.set_art(f"dance/die_{event.die if t > 0.8 else tumbling[int(t * 7) % 6]}")

    scene.play_sound("die")
    yield Tween(0.55, tumble, Ease.Linear)
    yield Tween(0.12, lambda t: die.setScale(1 + 0.16 * arc_height(t)), Ease.Linear)


def animate_focus_ring(scene: DanceScene, space: int) -> Script:
    """Shrink a ring onto the witch who is about to move, since a computer has no hand to watch."""
    ring = scene.add_ring(space)
    yield Tween(0.45, lambda t: ring.setScale(1.8 - 0.8 * t), Ease.OutCubic)
    ring.remove_from_scene()


def _animate_move(scene: DanceScene, witch: WitchItem, path: tuple[int, ...]) -> Script:
    """Hop a witch along a path. She ends on the last space even if it is occupied; a shove follows."""
    yield Tween(0.08, lambda t: witch.set_pose(witch.pos(), flattened=0.2 * t))
    for count, space in enumerate(path):
        over = space in scene.circle
        yield from _animate_hop(witch, CENTRES[space], HOP_SECONDS, 44 if over else 24)
        scene.play_sound("hop", pitch=1 + count / 12)
    if path and path[-1] not in scene.circle:
        yield from _animate_landing_squash(witch)


def _animate_hop(witch: WitchItem, to: QPointF, seconds: float, height: float) -> Script:
    start = witch.pos()

    def hop(t: float) -> None:
        witch.set_pose(lerp(start, to, t), height * arc_height(t), 0.14 - 0.26 * arc_height(t))

    yield Tween(seconds, hop, Ease.Linear)


def _animate_landing_squash(witch: WitchItem) -> Script:
    yield Tween(0.14, lambda t: witch.set_pose(witch.pos(), flattened=0.22 * (1 - t)), Ease.OutBack)


def _animate_shove(scene: DanceScene, event: events.Shoved, *, is_masked: bool) -> Script:
    space, witch = CENTRES[event.space], scene.circle[event.space]
    scene.play_sound("shove")
    effects.emit_smoke(scene, space)
    effects.emit_sparks(scene, space + WAIST_OFFSET, theme.TEXT, 8, 60)
    witch.hide()
    star = Sprite(scene, "dance/witch", detail=REVEAL_SCALE).place(space, AIR_Z + 2)
    star.setTransformOriginPoint(WAIST_OFFSET)
    if not is_masked:
        yield from _animate_zoom_in(star, spin=342)
        star.set_art("dance/witch_dizzy", event.colour)
        owner = witch_owner_text(scene.seats, event.colour)
        yield from _animate_colour_reveal(scene, star, event.colour, owner)
        witch.unmask(event.colour)
    for hop in event.hops:
        yield from _animate_tumble(star, CENTRES[hop])
        if hop != event.hops[-1]:
            scene.play_sound("shove", 0.7, 1.25)
            effects.float_text(scene, translate("Dance", "Taken! 7 more"), CENTRES[hop] - QPointF(0, 80))
            scene.animator.play_in_background(_animate_flinch(scene.circle.get(hop)))
    star.remove_from_scene()
    scene.play_sound("hop", pitch=0.7)
    effects.emit_smoke(scene, CENTRES[event.hops[-1]], 4, 26)
    witch.set_pose(CENTRES[event.hops[-1]])
    witch.show()
    yield from _animate_landing_squash(witch)
    if not is_masked:
        yield Hold(LANDED_SECONDS)


def _animate_flinch(witch: WitchItem | None) -> Script:
    if witch:
        yield Tween(0.2, lambda t: effects.squash(witch.body, 0.4 * arc_height(t)), Ease.Linear)


def _animate_zoom_in(star: Sprite, spin: float) -> Script:
    """Enlarge a witch for her reveal, moving her far enough from the edge to be seen whole."""
    start = star.pos()
    to = lerp(start, layout.FIRE, 0.42) + QPointF(0, 12)

    def rise(t: float) -> None:
        star.place(lerp(start, to, t) - QPointF(0, 50 * arc_height(t)), scale=1 + (REVEAL_SCALE - 1) * t)
        star.setRotation(spin * t)

    yield Tween(0.38, rise, Ease.OutQuad)


def _animate_colour_reveal(scene: DanceScene, star: Sprite, colour: Colour, words: str) -> Script:
    middle = star.pos() + WAIST_OFFSET
    halo = RevealHalo(scene, colour).place(middle, AIR_Z + 1, 0.4)
    symbol = Sprite(scene, art.symbol_for(colour)).place(middle + QPointF(74, 46), AIR_Z + 3, 0.2)
    caption = Caption(scene, words, 32, title=True, widest=620)
    caption.place(effects.clamp_to_board(middle + QPointF(0, 122), caption), AIR_Z + 3)
    scene.play_sound("reveal")
    effects.emit_sparks(scene, middle, colour, 10, 130)
    yield Parallel(effects.animate_scale(halo, 1, 0.18), effects.animate_scale(symbol, 1, 0.18))
    yield Hold(scene.view.options.reveal_seconds or scene.services.settings.reveal_seconds)
    discard_items([halo, symbol, caption])


def _animate_tumble(star: Sprite, to: QPointF) -> Script:
    start, scale, angle = star.pos(), star.scale(), star.rotation() % 360

    def fall(t: float) -> None:
        star.place(lerp(start, to, t) - QPointF(0, 70 * arc_height(t)), scale=scale + (1 - scale) * t)
        star.setRotation(angle + (-360 - angle) * t)

    yield Tween(0.6, fall, Ease.Linear)


def _animate_takeoff(scene: DanceScene, event: events.TookOff) -> Script:
    view = scene.view
    witch = scene.circle.pop(event.space)
    yield from _animate_move(scene, witch, event.path)
    yield from _animate_hop(witch, layout.CLIFFS[event.cliff][0], 0.22, 30)
    yield Tween(0.16, lambda t: witch.set_pose(witch.pos(), flattened=0.35 * t))
    witch.hide()
    scene.play_sound("broom")
    effects.emit_smoke(scene, witch.pos())
    star = Sprite(scene, "dance/witch_flying", detail=REVEAL_SCALE).place(witch.pos(), AIR_Z + 2)
    star.setTransformOriginPoint(WAIST_OFFSET)
    _flip_sprite_towards(star, layout.FIRE)
    yield from _animate_zoom_in(star, spin=0)
    hover = star.y()
    yield Tween(0.55, lambda t: star.setY(hover + 7 * math.sin(2 * math.tau * t)), Ease.Linear)
    star.set_art("dance/witch_flying_revealed", event.colour)
    scene.play_sound("cheer" if event.scorer == event.seat else "oops")
    yield from _animate_colour_reveal(scene, star, event.colour, _takeoff_caption(scene, event))
    home = layout.home_witch_position(view.colours[event.scorer], len(view.cliffs[event.scorer]), view.goal)
    yield from _animate_flight_home(scene, star, home, event.colour)
    star.remove_from_scene()
    witch.unmask(event.colour)
    witch.set_pose(home)
    witch.show()
    effects.emit_sparks(scene, home + WAIST_OFFSET, event.colour)
    yield from _animate_landing_squash(witch)


def _takeoff_caption(scene: DanceScene, event: events.TookOff) -> str:
    name = display_name(scene.seats[event.scorer])
    if event.scorer == event.seat:
        return translate("Dance", "Home for {name}!").format(name=name)
    return translate("Dance", "Oops! A gift for {name}").format(name=name)


def _animate_flight_home(scene: DanceScene, star: PixmapItem, home: QPointF, colour: Colour) -> Script:
    start, puffs = star.pos(), [0.15 * count for count in range(1, 6)]
    _flip_sprite_towards(star, home)
    scene.play_sound("broom", pitch=1.2)

    def fly(t: float) -> None:
        dip = 70 * math.sin(math.tau * t) * (1 - t)
        star.place(lerp(start, home, t) + QPointF(0, dip), scale=REVEAL_SCALE + (1 - REVEAL_SCALE) * t)
        star.setRotation(22 * math.cos(math.tau * t) * arc_height(t))
        if puffs and t >= puffs[0]:
            del puffs[0]
            effects.emit_sparks(scene, star.pos() + WAIST_OFFSET, colour, 2, 22)

    yield Tween(0.45 + (home - start).manhattanLength() / 1500, fly, Ease.InOutSine)


def _animate_peek(scene: DanceScene, space: int) -> Script:
    witch = scene.circle[space]
    glow = Glow(scene, layout.space_rect(CENTRES[space]))
    eye = Sprite(scene, "dance/eye").place(CENTRES[space] + layout.OVERHEAD, AIR_Z, 0.2)
    scene.play_sound("card")
    yield from effects.animate_scale(eye, 1.2, 0.2)
    yield Tween(0.4, lambda t: witch.body.setRotation(14 * math.sin(2 * math.tau * t)), Ease.Linear)
    yield Hold(0.7)  # the others may see which witch it is
    discard_items([glow, eye])


def _animate_unmasking_all(scene: DanceScene, event: events.AllRevealed) -> Script:
    scene.play_sound("reveal")
    for space, colour in event.circle:
        scene.circle[space].unmask(colour)
        effects.emit_sparks(scene, CENTRES[space] + WAIST_OFFSET, colour, 4, 40)
    yield Hold(SHOW_ALL_SECONDS)


def _flip_sprite_towards(flier: PixmapItem, towards: QPointF) -> None:
    flier.setTransform(QTransform.fromScale(1 if towards.x() >= flier.x() else -1, 1))
