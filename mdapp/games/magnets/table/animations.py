"""The animations of Magnetic Chess that come before and after a placement."""

import math
from collections.abc import Sequence

from PySide6.QtCore import QPointF

from mdapp.core.events import Event
from mdapp.core.seats import Colour
from mdapp.games.magnets.rules.events import (
    CandleOut,
    GameTimeExpired,
    Passed,
    PickedUp,
    PlayOff,
    StringPulled,
)
from mdapp.games.magnets.rules.survivors import surviving_indices
from mdapp.games.magnets.table.dish import Dish
from mdapp.games.magnets.table.items import ALARM_COLOUR, MagnetSprite
from mdapp.games.magnets.table.layout import CENTRE
from mdapp.games.magnets.table.playback import DropPlayback
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics.hand import HOVER_HEIGHT
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Hold, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, AvatarItem, Caption, Shadow, discard_items
from mdapp.ui.style import theme


def animate(scene: MagnetScene, event: Event) -> Script:
    """Animate any event but `Placed`, which is shown in parts."""
    match event:
        case StringPulled():
            yield from _animate_string_pull(scene, event)
        case Passed():
            #: The time for a turn has run out.
            yield from _animate_timeout(scene, "oops", translate("Magnets", "Too slow!"), event.rest)
        case GameTimeExpired():
            #: The time for the game has run out.
            yield from _animate_timeout(scene, "bell", translate("Magnets", "Time's up!"), event.rest)
        case PickedUp():
            yield from _animate_pick_up(scene, event.seat, event.count)
        case CandleOut():
            assert scene.candlestick
            yield from _animate_pick_up(scene, event.seat, event.count)
            yield from scene.candlestick.put_out(event.candles)
        case PlayOff():
            yield from _announce_play_off(scene, event)


def move_to_recorded_rest(scene: MagnetScene, playback: DropPlayback, rest: Sequence[Magnet]) -> Script:
    scene.show_magnets(playback.final_result().magnets)
    yield from _separate_lost_magnets(scene, rest)


def _animate_string_pull(scene: MagnetScene, event: StringPulled) -> Script:
    pairs = list(zip(scene.string.outline.points, event.outline.points, strict=True))

    def update(t: float) -> None:
        points = tuple((a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairs)
        scene.string.show_moving(Outline(points))

    if scene.string.outline != event.outline:
        yield Tween(0.5, update)
    scene.string.show_still(event.outline)


def show_dismay(scene: MagnetScene, seat: int, onlookers: Mood | None = Mood.WAITING) -> None:
    """Show who has lost magnets. A team's loss is everybody's, so nobody is singled out."""
    if scene.view.options.together:
        scene.cast.react({}, Mood.DISMAYED)
    else:
        scene.cast.react({seat: Mood.DISMAYED}, onlookers)


def withdraw_hand(scene: MagnetScene) -> Script:
    if hand := scene.hand_item:
        away = hand.pos() + QPointF(math.copysign(50, scene.dishes[scene.view.turn].centre.x()), 60)
        yield Parallel(effects.animate_move(hand, away, 0.22), effects.animate_opacity(hand, 0, 0.22))
    scene.remove_hand_and_held_magnet()


def _announce_play_off(scene: MagnetScene, event: PlayOff) -> Script:
    scene.play_sound("cheer")
    scene.temporary_items.append(Shadow(scene, 820, 420).place(CENTRE, AIR_Z))
    #: Those who are tied play on.
    title = Caption(scene, translate("Magnets", "Tiebreak!"), 84, theme.ACCENT, title=True, widest=700)
    rule = Caption(scene, translate("Magnets", "It's a tie! You each get one more magnet."), 32, widest=700)
    scene.temporary_items += [
        title.place(CENTRE - QPointF(0, 96), AIR_Z + 1, 0.3),
        rule.place(CENTRE + QPointF(0, 104), AIR_Z + 1),
    ]
    for index, seat in enumerate(event.seats):
        at = CENTRE + QPointF(108 * (index - (len(event.seats) - 1) / 2), 14)
        scene.temporary_items.append(AvatarItem(scene, scene.seats[seat], 96).place(at, AIR_Z + 1))
    yield from effects.animate_scale(title, 1, 0.25)
    yield Hold(2.0)
    discard_items(scene.temporary_items)


def _separate_lost_magnets(scene: MagnetScene, rest: Sequence[Magnet]) -> Script:
    """Separate the lost magnets from those that stay, and move the latter to their recorded positions."""
    kept = surviving_indices([sprite.magnet for sprite in scene.table_sprites], rest)
    staying = [scene.table_sprites[number] for number in kept]
    scene.lost_sprites += [sprite for sprite in scene.table_sprites if sprite not in staying]
    scene.table_sprites, starts = staying, [sprite.magnet for sprite in staying]
    if starts != list(rest):
        ways = list(zip(starts, rest, strict=True))
        yield Tween(0.2, lambda t: scene.show_magnets([start.toward(end, t) for start, end in ways]))
    scene.show_magnets(rest)


def _animate_timeout(scene: MagnetScene, sound: str, words: str, rest: Sequence[Magnet]) -> Script:
    scene.remove_hand_and_held_magnet()
    discard_items(scene.temporary_items)
    scene.dishes[scene.view.turn].set_magnets(scene.view.hands[scene.view.turn])
    scene.play_sound(sound)
    effects.float_text(scene, words, CENTRE, theme.TEXT, 54)
    yield from _separate_lost_magnets(scene, rest)
    yield Tween(0.7)


def _animate_pick_up(scene: MagnetScene, seat: int, count: int) -> Script:
    """Throw so many of the lost magnets into a dish, the smallest first. A clover takes any others."""
    dish, sprites = scene.dishes[seat], scene.lost_sprites
    smallest = sorted(sprites, key=lambda sprite: sprite.magnet.size)[:count]
    taken = [sprite for sprite in sprites if sprite in smallest]
    spared = [sprite for sprite in sprites if sprite not in taken]
    if seat not in scene.cast.featured:  # the turn's time ran out
        show_dismay(scene, seat, None)
    yield Tween(0.2)
    discard_items(scene.temporary_items)
    scene.cast.look_at(dish.centre)
    if spared:
        yield Parallel(*(_throw(scene, each, dish.clover_centre, 0, at) for at, each in enumerate(spared)))
        scene.play_sound("twinkle", at=dish.clover_centre)
        effects.emit_sparks(scene, dish.clover_centre, Colour.GREEN, 12, 100)
        scene.cast.react({seat: Mood.DELIGHTED}, Mood.WAITING)
    if taken:
        yield from _throw_into_dish(scene, dish, taken)
    while sprites:
        sprites.pop().remove_from_scene()
    yield Tween(0.15)


def _throw_into_dish(scene: MagnetScene, dish: Dish, taken: Sequence[MagnetSprite]) -> Script:
    shrunk, count = dish.magnet_radius / scene.layout.magnet_radius, len(taken)
    slots = ((each, dish.slot_position(len(dish.sizes) + at), shrunk, at) for at, each in enumerate(taken))
    yield Parallel(*(_throw(scene, *flight) for flight in slots))
    dish.set_magnets([*dish.sizes, *(sprite.magnet.size for sprite in taken)])
    scene.play_sound("clatter", min(1, 0.3 + 0.15 * count), at=dish.centre)
    above = dish.centre - QPointF(0, scene.layout.dish_radius + 12)
    effects.float_text(scene, f"+{count}", above, ALARM_COLOUR, 64)


def _throw(scene: MagnetScene, sprite: MagnetSprite, slot: QPointF, shrunk: float, number: int) -> Script:
    """Throw the nth lost magnet to a place where it has this scale, a little after the one before."""
    start, height, delay = sprite.magnet, sprite.height, 0.05 * number
    end = Magnet(*scene.layout.scene_to_mm(slot), start.heading + 140, start.size)

    def update(t: float) -> None:
        up = height * (1 - t) + 1.3 * HOVER_HEIGHT * effects.arc_height(t) + 0.01
        sprite.set_pose(start.toward(end, t), up)
        sprite.scale_by(1 + (shrunk - 1) * t * t)

    yield Tween(delay)
    yield Tween(0.45, update)
    scene.play_sound("clack", 0.25, 1.3 + delay, slot)
