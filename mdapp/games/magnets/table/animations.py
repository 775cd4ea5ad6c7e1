"""The animations of Magnetic Chess."""

import cmath
import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF

from mdapp.core.events import Event
from mdapp.games.magnets.rules.events import GameTimeExpired, Passed, PickedUp, Placed, PlayOff, StringPulled
from mdapp.games.magnets.rules.survivors import surviving_indices
from mdapp.games.magnets.table.cause import LossCause, LossTrigger
from mdapp.games.magnets.table.dish import Dish
from mdapp.games.magnets.table.items import LOST_COLOUR, MagnetSprite
from mdapp.games.magnets.table.layout import CENTRE
from mdapp.games.magnets.table.live_turn import FRAME, Pose
from mdapp.games.magnets.table.playback import DropPlayback, HandApproach
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics import field
from mdapp.physics.hand import HOVER_HEIGHT
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline
from mdapp.physics.simulation import Impact
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import AnimationStep, Ease, Hold, Parallel, Playback, Script, Tween
from mdapp.ui.scene.items import AIR_Z, AvatarItem, Caption, Glow, Shadow, discard_items
from mdapp.ui.style import theme

BIG_CLUMP = 4  # magnets
HEADLINE_POSITION = QPointF(0, -335)
_SLOW = 0.18  # of real time
_LONGEST_REPLAY = 2.2  # seconds
_HARDEST = 1800.0  # mm/s: the impact that clacks loudest


def animate(scene: MagnetScene, event: Event) -> Script:
    """Animate any event but `Placed`, which is shown in parts."""
    match event:
        case StringPulled():
            yield from _animate_string_pull(scene, event)
        case Passed():
            yield from _animate_timeout(scene, "oops", translate("Magnets", "Too slow!"), event.rest)
        case GameTimeExpired():
            yield from _animate_timeout(scene, "bell", translate("Magnets", "Time is up!"), event.rest)
        case PickedUp():
            yield from _animate_pick_up(scene, event)
        case PlayOff():
            yield from _announce_play_off(scene, event)


def animate_recorded_move(
    scene: MagnetScene, placed: Placed, descent: Sequence[Pose] | None
) -> Generator[AnimationStep, None, DropPlayback]:
    """Show a placement until the table is still: from the dish, or from where a person's hand let go."""
    yield from _animate_approach(scene, placed) if descent is None else _descend(scene, descent)
    lying = [magnet for number, magnet in enumerate(placed.nudged) if number not in placed.caught]
    playback = DropPlayback(lying if placed.held else [*lying, placed.at], placed.outline)
    scene.services.sound.stop_hums()
    scene.show_magnets(placed.nudged)
    held, scene.held_sprite = scene.held_sprite, None
    assert held
    if not placed.held:
        scene.table_sprites.append(held)
        scene.dishes[scene.view.turn].set_magnets(scene.dishes[scene.view.turn].sizes)
        scene.play_sound("place")
    else:
        caught = [sprite for number, sprite in enumerate(scene.table_sprites) if number in placed.caught]
        scene.lost_sprites = [held, *caught]
        scene.table_sprites = [sprite for sprite in scene.table_sprites if sprite not in caught]
        yield from _leap_to_hand(scene, held, caught)
    yield Parallel(_withdraw_hand(scene), iter([_PlaybackStep(scene, playback)]))
    return playback


def explain_loss(
    scene: MagnetScene, playback: DropPlayback, cause: LossCause, study: float, *, was_held: bool
) -> Script:
    """Number the magnets in the order that they moved, and replay a drop slowly. Wait `study` seconds."""
    yield Tween(0.3)
    if not was_held and cause.trigger is not LossTrigger.TOUCHED and not scene.animator.pace.reduced_motion:
        yield from _replay_in_slow_motion(scene, playback, cause)
    scene.show_motion_arrows(cause.tracks)
    yield Tween(study + 0.15 * len(cause.tracks))


def move_to_recorded_rest(scene: MagnetScene, playback: DropPlayback, rest: Sequence[Magnet]) -> Script:
    scene.show_magnets(playback.final_result().magnets)
    yield from _separate_lost_magnets(scene, rest)


@dataclass
class _PlaybackStep:
    """An animation step that plays the magnets' simulated motion, for however long they move."""

    scene: MagnetScene
    playback: DropPlayback
    time: float = -1e-9
    end: float = math.inf
    rate: float = 1

    def advance(self, seconds: float, pace: Playback) -> float | None:
        skips = pace.is_skipping or pace.reduced_motion
        before, self.time = self.time, self.end if skips else self.time + seconds * pace.speed * self.rate
        self.scene.show_magnets(self.playback.magnets_at_time(max(0, self.time)))
        for impact in self.playback.impacts:
            if before < impact.time <= self.time:
                _play_impact_effects(self.scene, impact, 0.55 if self.rate < 1 else 1)
        return 0 if self.time >= self.end or self.playback.is_over_at(self.time) else None


def _play_impact_effects(scene: MagnetScene, impact: Impact, pitch: float = 1) -> None:
    force = min(1, impact.speed / _HARDEST)
    scene.play_sound("clack", 0.15 + 0.85 * force, pitch * (0.9 + 0.25 * force))
    scene.collided.emit(force)
    at = scene.layout.mm_to_scene(impact.x, impact.y)
    effects.emit_sparks(scene, at, "#FFF1B8", 4 + round(6 * force), 45 + 65 * force)


def _animate_string_pull(scene: MagnetScene, event: StringPulled) -> Script:
    pairs = list(zip(scene.string.outline.points, event.outline.points, strict=True))

    def update(t: float) -> None:
        points = tuple((a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairs)
        scene.string.show_moving(Outline(points))

    if scene.string.outline != event.outline:
        yield Tween(0.5, update)
    scene.string.show_still(event.outline)


def _animate_approach(scene: MagnetScene, placed: Placed) -> Script:
    approach = HandApproach(placed, scene.dish_position_mm(placed.seat))
    scene.show_magnets(placed.before)
    scene.take_magnet_from_dish(placed.seat, *approach.state_at_time(0)[:2])

    def update(t: float) -> None:
        held, height, table = approach.state_at_time(t * approach.seconds)
        scene.move_held_magnet(held, height)
        scene.show_trembling(table, field.magnet_strains(table, held, height).tolist(), t * approach.seconds)

    yield Tween(approach.seconds, update, Ease.Linear)


def _descend(scene: MagnetScene, poses: Sequence[Pose]) -> Script:
    def update(t: float) -> None:
        index = round(t * (len(poses) - 1))
        held, height, table, strains = poses[index]
        scene.move_held_magnet(held, height)
        scene.show_trembling(table, strains, index * FRAME)

    if poses:
        yield Tween(len(poses) * FRAME, update, Ease.Linear)


def _withdraw_hand(scene: MagnetScene) -> Script:
    if hand := scene.hand_item:
        away = hand.pos() + QPointF(math.copysign(50, scene.dishes[scene.view.turn].centre.x()), 60)
        yield Parallel(effects.animate_move(hand, away, 0.22), effects.animate_opacity(hand, 0, 0.22))
    scene.remove_hand_and_held_magnet()


def _leap_to_hand(scene: MagnetScene, held: MagnetSprite, caught: Sequence[MagnetSprite]) -> Script:
    if not caught:
        return
    centre, starts = held.magnet, [sprite.magnet for sprite in caught]
    nearest = min(starts, key=centre.distance)
    way = complex(centre.x - nearest.x, centre.y - nearest.y)
    leap = cmath.rect(abs(way) - centre.radius - nearest.radius, cmath.phase(way))

    def update(t: float) -> None:
        for sprite, start in zip(caught, starts, strict=True):
            moved = start._replace(x=start.x + leap.real * t, y=start.y + leap.imag * t)
            sprite.set_pose(moved, held.height * t)

    yield Tween(0.04, update, Ease.InQuad)
    _play_impact_effects(scene, Impact(0, 0, None, centre.x, centre.y, 0.7 * _HARDEST))


def _replay_in_slow_motion(scene: MagnetScene, playback: DropPlayback, cause: LossCause) -> Script:
    end = playback.impacts[-1].time + 0.06 if playback.impacts else playback.final_result().seconds
    scene.lens.setVisible(scene.is_lens_forced or scene.view.options.lens)
    scene.show_magnets(playback.magnets_at_time(0))
    scene.show_motion_arrows(cause.tracks[:1])
    headline = Caption(scene, translate("Magnets", "Once more, slowly…"), 34, title=True)
    scene.temporary_items.append(headline.place(HEADLINE_POSITION, AIR_Z + 5))
    yield Tween(0.6)
    yield _PlaybackStep(scene, playback, 0, end, min(0.5, max(_SLOW, end / _LONGEST_REPLAY)))
    scene.lens.setVisible(scene.view.options.lens)


def _announce_play_off(scene: MagnetScene, event: PlayOff) -> Script:
    scene.play_sound("cheer")
    scene.temporary_items.append(Shadow(scene, 820, 420).place(CENTRE, AIR_Z))
    title = Caption(scene, translate("Magnets", "Play-off!"), 84, theme.ACCENT, title=True, widest=700)
    rule = Caption(scene, translate("Magnets", "Level! One more stone each."), 32, widest=700)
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


def _animate_pick_up(scene: MagnetScene, event: PickedUp) -> Script:
    dish, sprites = scene.dishes[event.seat], scene.lost_sprites
    discard_items(scene.temporary_items)
    areas = [scene.layout.magnet_rect(sprite.magnet) for sprite in sprites]
    scene.temporary_items += [Glow(scene, area, colour=LOST_COLOUR) for area in areas]
    if areas:
        top = min(areas, key=QRectF.top)
        text = translate("Magnets", "{count} back!").format(count=event.count)
        effects.float_text(scene, text, QPointF(top.center().x(), top.top() - 34), theme.ACCENT, 44)
    if event.count >= BIG_CLUMP:
        scene.play_sound("oops")
    yield Tween(0.35)
    discard_items(scene.temporary_items)
    yield Parallel(*(_fly_to_dish(scene, sprite, dish, number) for number, sprite in enumerate(sprites)))
    dish.set_magnets([*dish.sizes, *(sprite.magnet.size for sprite in sprites)])
    while sprites:
        sprites.pop().remove_from_scene()


def _fly_to_dish(scene: MagnetScene, sprite: MagnetSprite, dish: Dish, number: int) -> Script:
    """Throw the nth lost magnet to the nth free slot of the dish, a little after the one before."""
    start, height, delay = sprite.magnet, sprite.height, 0.05 * number
    slot = dish.slot_position(len(dish.sizes) + number)
    end = Magnet(*scene.layout.scene_to_mm(slot), start.heading + 140, start.size)
    shrunk = dish.magnet_radius / scene.layout.magnet_radius

    def update(t: float) -> None:
        up = height * (1 - t) + 1.3 * HOVER_HEIGHT * effects.arc_height(t) + 0.01
        sprite.set_pose(start.toward(end, t), up)
        sprite.scale_by(1 + (shrunk - 1) * t * t)

    yield Tween(delay)
    yield Tween(0.45, update)
    scene.play_sound("clack", 0.25, 1.3 + delay)
