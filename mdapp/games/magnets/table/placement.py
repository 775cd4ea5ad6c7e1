"""A placement acted out: the hand's way, a held breath if it is tight, and then relief or the snap."""

import cmath
import math
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QLineF, QPointF

from mdapp.games.magnets.rules.events import Placed
from mdapp.games.magnets.rules.good_play import (
    BIG_CLUMP,
    TrapSearch,
    is_close,
    is_doubtful_loss,
    most_affected,
)
from mdapp.games.magnets.rules.live_turn import Pose
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.table import animations, credit, words
from mdapp.games.magnets.table.cause import LossCause, find_loss_cause, find_loss_trigger
from mdapp.games.magnets.table.hand_motion import HandMotion
from mdapp.games.magnets.table.items import MAGNET_Z, EffectItem, MagnetSprite
from mdapp.games.magnets.table.playback import DropPlayback
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics import field
from mdapp.physics.simulation import Impact
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects, moments
from mdapp.ui.scene.animator import AnimationStep, Ease, Parallel, Playback, Script, Tween, Until, WaitWhile
from mdapp.ui.scene.camera import CLOSEST
from mdapp.ui.table.context import PresenterContext

BREATH_SECONDS, BREATH_ZOOM = 0.55, 1.3
_SLOWEST = 0.15  # of real time
_SLOW_MOTION_SECONDS = 0.9  # at most, and half as long if the clump has begun already
_REPLAY_SLOW_MOTION_SECONDS = 2.0
_HARDEST = 1800.0  # mm/s: the impact that clacks loudest


class PlacementAnimation:
    """Shows one placement: from the dish, or with a `descent` from where a person's hand let go."""

    def __init__(
        self,
        table: PresenterContext[View],
        scene: MagnetScene,
        placed: Placed,
        descent: Sequence[Pose] | None,
    ) -> None:
        self.loss_cause: LossCause | None = None
        self.loss_text = ""  # why magnets were lost, for as long as they are being picked up
        self._table, self._scene, self._placed = table, scene, placed
        self._is_close, self._could_win = is_close(placed), scene.view.could_win
        self._is_team = bool(scene.view.options.together)
        self._trap_search = TrapSearch(placed)
        self._has_snapped = False
        # A clump that a person steered into has happened already, so there is nothing to wind up to.
        self._is_sudden = placed.held and descent == []
        if descent is None:
            dish, is_steady = scene.dish_position_mm(placed.seat), scene.view.options.steady_hand
            self._motion = HandMotion.as_recorded(placed, dish, is_steady=is_steady)
            scene.show_magnets(placed.before)
            scene.take_magnet_from_dish(placed.seat, *self._motion.pose_at(0)[:2])
        else:
            assert scene.held_sprite
            now = Pose(scene.held_sprite.magnet, scene.held_sprite.height, placed.nudged)
            self._motion = HandMotion.from_frames(descent or [now])
        self._neighbours = list(scene.table_sprites)

    def play(self) -> Script:
        scene, placed = self._scene, self._placed
        is_tight = self._is_close or is_doubtful_loss(placed)
        lowering = translate("Magnets", "{name} lowers a magnet…")
        self._table.show_status(lowering.format(name=self._table.name(placed.seat)))
        if (is_tight or self._could_win) and not self._is_sudden:
            yield Tween(0.001)  # a click's own frame has simulated the whole fall, and is full
            brink = self._motion.brink()
            yield from self._move_hand(0, brink)
            wind_up = self._wind_up(brink, most_affected(placed) if is_tight else None)
            yield Until(Parallel(wind_up), iter([WaitWhile(self._trap_search.step)]))
        else:
            yield from self._move_hand(0, self._motion.seconds)
        playback = DropPlayback.after(placed)
        sprite = yield from self._let_go(playback)
        close_up = [self._lean_in(CLOSEST)] if self._placed.lost_count >= BIG_CLUMP else []
        yield Parallel(animations.withdraw_hand(scene), self._play_drop(playback), *close_up)
        if not (placed.is_loss or self._table.winners):
            scene.cast.contender = None  # the others may still catch up in a fair finish
        if placed.is_loss:
            yield from self._react_to_loss(playback)
        elif self._is_close:
            yield from self._react_to_close_magnet(sprite)
        elif self._could_win:
            scene.play_sound("sigh")
            scene.cast.react({placed.seat: Mood.DELIGHTED}, Mood.DELIGHTED if self._is_team else Mood.WAITING)
            yield Parallel(scene.camera.lean_back(), iter([Tween(0.6)]))
        yield from animations.move_to_recorded_rest(scene, playback, placed.rest)

    def _move_hand(self, start: float, end: float) -> Script:
        yield Tween(end - start, lambda t: self._show_hand(start + (end - start) * t), Ease.Linear)

    def _show_hand(self, seconds: float, waited: float = 0, straining: int | None = None) -> None:
        held, height, table = self._motion.pose_at(seconds)
        strains = field.magnet_strains(table, held, height).tolist()
        self._scene.move_held_magnet(held, height)
        self._scene.show_trembling(table, strains, seconds + waited, straining=straining)

    def _wind_up(self, brink: float, neighbour: int | None) -> Script:
        """Hold the table's breath until the release. It is the same whether the magnet holds or clumps."""
        scene, seat = self._scene, self._placed.seat
        self._table.show_caption(translate("Magnets", "Hold your breath…"))
        descent = Parallel(self._lean_in(BREATH_ZOOM), self._descend_slowly(brink, neighbour))
        if self._could_win:
            yield from moments.could_win(scene, seat, iter([descent]))
        else:
            moments.hold_breath(scene, seat)
            if scene.view.candles == 1:
                scene.play_sound("heartbeat")
            yield descent

    def _lean_in(self, zoom: float) -> Script:
        return self._scene.camera.lean_in(self._scene.layout.magnet_centre(self._placed.at), zoom)

    def _descend_slowly(self, brink: float, neighbour: int | None) -> Script:
        """Hesitate and then lower the magnet, while a neighbour strains and the gap to it crackles."""
        scene, left = self._scene, self._motion.seconds - brink
        crackle = EffectItem(scene, "magnets/crackle")
        crackle.setVisible(neighbour is not None)
        scene.temporary_items.append(crackle)

        def show(passed: float) -> None:
            waited = min(passed, BREATH_SECONDS)
            self._show_hand(brink + passed - waited, waited, neighbour)
            if neighbour is not None and scene.held_sprite:
                gap = QLineF(scene.held_sprite.centre, self._neighbours[neighbour].centre)
                size = min(1.5, (gap.length() - scene.layout.magnet_radius) / 100)
                crackle.place(gap.center(), MAGNET_Z - 2, max(0, size) * min(1, 0.3 + 4 * passed))
                crackle.setRotation(180 * (int(14 * passed) % 2) - gap.angle())

        yield Tween(BREATH_SECONDS, lambda t: show(BREATH_SECONDS * t), Ease.Linear)
        yield Tween(left, lambda t: show(BREATH_SECONDS + left * t), Ease.Linear)
        crackle.remove_from_scene()

    def _let_go(self, playback: DropPlayback) -> Generator[AnimationStep, None, MagnetSprite]:
        """Leave the held magnet on the table, or else let those that it caught leap up. Return its sprite."""
        scene, placed = self._scene, self._placed
        scene.services.sound.stop_hums()
        scene.show_magnets(placed.nudged)
        held, scene.held_sprite = scene.held_sprite, None
        assert held
        if not placed.held:
            scene.table_sprites.append(held)
            scene.dishes[placed.seat].set_magnets(scene.dishes[placed.seat].sizes)
            scene.play_sound("place", at=held.centre)
            return held
        caught = [sprite for number, sprite in enumerate(scene.table_sprites) if number in placed.caught]
        scene.lost_sprites = [held, *caught]
        scene.table_sprites = [sprite for sprite in scene.table_sprites if sprite not in caught]
        if caught:
            yield from _leap_to_hand(held, caught)
            yield from self._snap(Impact(0, 0, None, held.magnet.x, held.magnet.y, 0.7 * _HARDEST), playback)
        return held

    def _play_drop(self, playback: DropPlayback) -> Script:
        """Play the simulation, with a halt at the first snap. A big clump gathers in slow motion."""
        step = _PlaybackStep(self._scene, playback, self._clack)
        if self._placed.is_loss and self._scene.is_replay:
            step.slow_seconds = _REPLAY_SLOW_MOTION_SECONDS
        elif self._placed.lost_count >= BIG_CLUMP:
            step.slow_seconds = _SLOW_MOTION_SECONDS / (2 if self._placed.held or playback.impacts else 1)
        if self._placed.is_loss and not self._has_snapped:
            step.halts_at_impact = True
            yield step
            if playback.impacts:
                yield from self._snap(playback.impacts[0], playback)
            step.halts_at_impact = False
        yield step

    def _snap(self, impact: Impact, playback: DropPlayback) -> Script:
        scene, force = self._scene, min(1, self._placed.lost_count / 6)
        at = scene.layout.mm_to_scene(impact.x, impact.y)
        self._has_snapped = True
        self._table.show_caption(words.describe_loss(find_loss_trigger(self._placed, playback)))
        scene.play_sound("snap", 0.5 + 0.5 * force, 1.2 - 0.4 * force, at)
        scene.collided.emit(force)
        scene.cast.look_at(at)
        animations.show_dismay(scene, self._placed.seat)
        _flash_burst(scene, at, (0.5 + 0.7 * force) * scene.layout.magnet_radius / 26)
        yield from moments.impact(scene, force)

    def _clack(self, impact: Impact, pitch: float) -> None:
        scene, force = self._scene, min(1, impact.speed / _HARDEST)
        at = scene.layout.mm_to_scene(impact.x, impact.y)
        scene.play_sound("clack", 0.15 + 0.85 * force, pitch * (0.9 + 0.25 * force), at)
        scene.collided.emit(force)
        effects.emit_sparks(scene, at, "#FFF1B8", 4 + round(6 * force), 45 + 65 * force)

    def _react_to_close_magnet(self, sprite: MagnetSprite) -> Script:
        praise = translate("Magnets", "That was close! Well placed, {name}.")
        praise = praise.format(name=self._table.name(self._placed.seat))
        self._table.show_caption(praise)
        self._table.announce(praise, "")
        yield from credit.award_rosette(self._scene, self._placed.seat, sprite)

    def _react_to_loss(self, playback: DropPlayback) -> Script:
        scene, table, seat = self._scene, self._table, self._placed.seat
        self.loss_cause = cause = find_loss_cause(self._placed, playback)
        if cause:
            self.loss_text = words.describe_loss(cause.trigger)
            table.show_caption(self.loss_text)
            table.announce(words.describe_loss_with_position(cause), "")
        if not self._has_snapped:
            animations.show_dismay(scene, seat)
        yield Until(Tween(0.25), iter([WaitWhile(self._trap_search.step)]))
        if not (trap := self._trap_search.result()) and self._placed.lost_count >= BIG_CLUMP:
            is_funny = seat not in scene.view.little_ones
            animations.show_dismay(scene, seat, Mood.DELIGHTED if is_funny else Mood.DISMAYED)
            scene.cast.invite_remark()
            yield Tween(0.3)
        yield from scene.camera.lean_back()
        if trap:
            told = translate("Magnets", "{name} sets a trap, and it works!").format(
                name=table.name(trap.seat)
            )
            self.loss_text = told
            table.show_caption(told)
            table.announce(told)
            yield from credit.reveal_trap(scene, trap.seat, seat, self._neighbours[trap.number])


@dataclass
class _PlaybackStep:
    """An animation step that plays the magnets' simulated motion, for however long they move."""

    scene: MagnetScene
    playback: DropPlayback
    on_impact: Callable[[Impact, float], None]  # with the pitch of its sound
    halts_at_impact: bool = False
    slow_seconds: float = 0  # that are left to spend in slow motion, on magnets that fly
    _time: float = -1e-9

    def advance(self, seconds: float, pace: Playback) -> float | None:
        playback, before, seconds = self.playback, self._time, seconds * pace.speed
        is_slow = self.slow_seconds > 0 and playback.is_fast_at(max(0, before))
        self.slow_seconds -= seconds * is_slow
        is_instant = pace.is_skipping or pace.reduced_motion
        self._time = math.inf if is_instant else before + seconds * (_SLOWEST if is_slow else 1)
        playback.magnets_at_time(max(0, self._time))
        is_halted = self.halts_at_impact and any(each.time <= self._time for each in playback.impacts)
        if is_halted and not is_instant:
            self._time = playback.impacts[0].time + DropPlayback.FRAME
        self.scene.show_magnets(playback.magnets_at_time(max(0, self._time)))
        for impact in playback.impacts:
            if before < impact.time <= self._time:
                self.on_impact(impact, 0.55 if is_slow else 1)
        return 0 if is_halted or playback.is_over_at(self._time) else None


def _flash_burst(scene: MagnetScene, at: QPointF, size: float) -> None:
    def script() -> Script:
        yield from effects.animate_scale(burst, size, 0.1)
        yield from effects.animate_vanishing(burst)

    if not (scene.animator.pace.reduced_motion or scene.animator.pace.is_skipping):
        burst = EffectItem(scene, "magnets/burst").place(at, MAGNET_Z - 2, 0.6 * size)
        scene.animator.play_in_background(script())


def _leap_to_hand(held: MagnetSprite, caught: Sequence[MagnetSprite]) -> Script:
    centre, starts = held.magnet, [sprite.magnet for sprite in caught]
    nearest = min(starts, key=centre.distance)
    way = complex(centre.x - nearest.x, centre.y - nearest.y)
    leap = cmath.rect(abs(way) - centre.radius - nearest.radius, cmath.phase(way))

    def update(t: float) -> None:
        for sprite, start in zip(caught, starts, strict=True):
            moved = start._replace(x=start.x + leap.real * t, y=start.y + leap.imag * t)
            sprite.set_pose(moved, held.height * t)

    yield Tween(0.04, update, Ease.InQuad)
