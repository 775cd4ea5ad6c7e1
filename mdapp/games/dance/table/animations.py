"""The animation for each event of Magic Dance."""

import math

from PySide6.QtCore import QPointF

from mdapp.core.events import Event
from mdapp.games.dance.rules import events
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.hopping import animate_move
from mdapp.games.dance.table.items import REVEAL_DETAIL, REVEAL_SCALE, REVEAL_ZOOM
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.reveal import STAR_Z, WAIST_OFFSET, animate_colour_reveal
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.shove import animate_shove
from mdapp.games.dance.table.takeoff import animate_takeoff
from mdapp.games.dance.table.words import witch_owner_text
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.effects import arc_height, lerp
from mdapp.ui.scene.items import AIR_Z, Glow, Sprite, discard_items

SHOW_ALL_SECONDS = 6


def animate(scene: DanceScene, event: Event, *, is_repeat: bool) -> Script:
    """Animate an event. In a repeat, a witch who stays in the circle keeps her mask on."""
    match event:
        case events.Rolled():
            yield from _animate_die_roll(scene, event)
        case events.Entered():
            yield from animate_move(scene, scene.waiting[event.colour].pop(), event.path)
        case events.Moved():
            if not scene.seats[event.seat].is_person:
                yield from animate_focus_ring(scene, event.space)
            yield from animate_move(scene, scene.circle.pop(event.space), event.path)
        case events.Shoved():
            yield from animate_shove(scene, event, is_masked=is_repeat)
        case events.ReachedCliff():
            yield from animate_takeoff(scene, event, is_repeat=is_repeat)
        case events.DawnNeared() if scene.clock:
            yield from scene.clock.animate(event)
        case events.PeekShown() if not is_repeat:
            yield from _animate_open_peek(scene, event)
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

    scene.play_sound("die", at=start)
    scene.cast.look_at(layout.DIE)
    yield Tween(0.55, tumble, Ease.Linear)
    yield Tween(0.12, lambda t: die.setScale(1 + 0.16 * arc_height(t)), Ease.Linear)


def animate_focus_ring(scene: DanceScene, space: int) -> Script:
    """Shrink a ring onto the witch who is about to move, since a computer has no hand to watch."""
    ring = scene.add_ring(space)
    ring.setVisible(not scene.fog.hides(space))
    yield Tween(0.45, lambda t: ring.setScale(1.8 - 0.8 * t), Ease.OutCubic)
    ring.remove_from_scene()


def _animate_peek(scene: DanceScene, space: int) -> Script:
    witch = scene.circle[space]
    glow = Glow(scene, layout.space_rect(CENTRES[space]))
    eye = Sprite(scene, "dance/eye").place(CENTRES[space] + layout.OVERHEAD, AIR_Z, 0.2)
    scene.play_sound("card", at=CENTRES[space])
    scene.cast.look_at(CENTRES[space])
    yield from effects.animate_scale(eye, 1.2, 0.2)
    yield Tween(0.4, lambda t: witch.body.setRotation(14 * math.sin(2 * math.tau * t)), Ease.Linear)
    yield Hold(0.7)  # the others may see which witch it is
    discard_items([glow, eye])


def _animate_open_peek(scene: DanceScene, event: events.PeekShown) -> Script:
    """She steps forward, shows the whole team her colour, and goes back to her space."""
    witch, at = scene.circle[event.space], CENTRES[event.space]
    star = Sprite(scene, "dance/witch_revealed", event.colour, detail=REVEAL_DETAIL).place(at, STAR_Z)
    star.setTransformOriginPoint(WAIST_OFFSET)
    ring, to = scene.add_ring(event.space), at + layout.inward(at) * 105

    def step_forward(t: float) -> None:
        star.place(lerp(at, to, t), scale=1 + (REVEAL_SCALE - 1) * t)

    witch.hide()
    scene.play_sound("reveal", at=at)
    yield Parallel(scene.camera.lean_in(at, REVEAL_ZOOM), iter([Tween(0.26, step_forward)]))
    yield from animate_colour_reveal(scene, to, event.colour, witch_owner_text(scene.seats, event.colour))
    yield from scene.camera.lean_back()
    yield Tween(0.3, lambda t: step_forward(1 - t))
    discard_items([star, ring])
    witch.show()


def _animate_unmasking_all(scene: DanceScene, event: events.AllRevealed) -> Script:
    scene.play_sound("reveal")
    for space, colour in event.circle:
        scene.circle[space].unmask(colour)
        effects.emit_sparks(scene, CENTRES[space] + WAIST_OFFSET, colour, 4, 40)
    yield Hold(SHOW_ALL_SECONDS)
