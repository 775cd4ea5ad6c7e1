"""A shove: the two witches collide, and one tumbles back along the path while its spaces count off."""

import math

from PySide6.QtCore import QPointF

from mdapp.core.seats import Colour
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.events import Shoved
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.hopping import POUNCE_HEIGHT, animate_landing
from mdapp.games.dance.table.items import REVEAL_DETAIL, REVEAL_SCALE, REVEAL_ZOOM, WitchItem
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.reveal import STAR_Z, WAIST_OFFSET, animate_colour_reveal
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.words import witch_owner_text
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene import effects, moments
from mdapp.ui.scene.animator import Ease, Hold, Parallel, Script, Tween
from mdapp.ui.scene.effects import arc_height, lerp
from mdapp.ui.scene.items import GLOW_Z, Caption, Glow, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.scene import BOARD
from mdapp.ui.style import theme

TUMBLE_SECONDS = 0.1  # for each space
LANDED_SECONDS = 0.4  # how long a shoved witch shows her colour after she lands
GROUND_SCALE = 1.5  # of a tumbling witch, where she bounces
LARGEST_BOUNCE = 3  # later ones are no larger


def animate_shove(scene: DanceScene, event: Shoved, *, is_masked: bool) -> Script:
    """A witch who is masked stays so, and nobody reacts to her."""
    space, witch = CENTRES[event.space], scene.circle[event.space]
    yield from _animate_collision(scene, witch)
    witch.hide()
    star = Sprite(scene, "dance/witch", detail=REVEAL_DETAIL).place(space, STAR_Z)
    star.setTransformOriginPoint(WAIST_OFFSET)
    if not is_masked:
        star.set_art("dance/witch_dizzy", event.colour)
        yield from _animate_flying_up(star)
        scene.cast.react(_moods(scene, event))
        if len(event.hops) > 1:
            scene.cast.invite_remark()
        scene.play_sound("reveal", at=space)
        owner = witch_owner_text(scene.seats, event.colour)
        yield from animate_colour_reveal(scene, star.pos(), event.colour, owner)
    yield from scene.camera.lean_back()
    yield from animate_going_back(
        scene, witch, star, (event.space, *event.hops), None if is_masked else event.colour
    )


def animate_going_back(
    scene: DanceScene, witch: WitchItem, star: Sprite, spaces: tuple[int, ...], colour: Colour | None
) -> Script:
    """Tumble `star` from the first space by way of the others, and leave the witch in her place."""
    marks = _SpaceCounter(scene, colour)
    for bounce, start in enumerate(spaces[:-1]):
        if bounce:
            yield from _animate_bounce(scene, start, bounce)
        yield from _animate_tumble(star, start, min(bounce, LARGEST_BOUNCE), marks)
    star.remove_from_scene()
    end = CENTRES[spaces[-1]]
    if colour:
        witch.unmask(colour)
    witch.set_pose(end)
    witch.show()
    scene.play_sound("thud", at=end)
    yield Parallel(animate_landing(witch), marks.mark_landing(end))
    yield Hold(LANDED_SECONDS) if colour else Tween(LANDED_SECONDS)
    marks.clear()


class _SpaceCounter:
    """Lights and numbers each space that a shoved witch goes back."""

    def __init__(self, scene: DanceScene, colour: Colour | None) -> None:
        self._scene, self._colour = scene, theme.PLAYER_COLOURS[colour] if colour else theme.TEXT
        self._numbers: list[PixmapItem] = []
        self._lights: list[PixmapItem] = []

    def count_off(self, space: int) -> None:
        scene, at, count = self._scene, CENTRES[space], len(self._numbers) + 1
        if count % board.SHOVE_DISTANCE == 1:  # of the last bounce, only its total stays
            for number in self._numbers[-board.SHOVE_DISTANCE : -1]:
                number.hide()
        self._lights.append(Sprite(scene, "dance/stone_tinted", self._colour).place(at, GLOW_Z))
        self._numbers.append(Caption(scene, str(count), 30).place(layout.inside_of(space), STAR_Z - 1))
        scene.play_sound("tick", 0.7, 1.3 - 0.07 * ((count - 1) % board.SHOVE_DISTANCE), at)
        scene.cast.look_at(at)

    def mark_landing(self, at: QPointF) -> Script:
        """Ring the last space, and give the whole count large."""
        last = self._numbers[-1]
        total = Caption(self._scene, f"\N{MINUS SIGN}{len(self._numbers)}", 64, theme.ACCENT)
        total.place(lerp(at, last.pos(), 2), STAR_Z, 0.4)
        ring = Glow(self._scene, layout.space_rect(at).adjusted(-10, -8, 10, 8), colour=self._colour)
        for covered in (last, self._lights[-1]):  # she would be lost on her own colour
            covered.hide()
        self._lights += [total, ring]
        yield from effects.animate_scale(total, 1, 0.14)

    def clear(self) -> None:
        discard_items(self._numbers)
        discard_items(self._lights)


def _moods(scene: DanceScene, event: Shoved) -> dict[int, Mood]:
    view, colour = scene.view, event.colour
    if colour in view.options.neutrals:
        return {}
    if view.dawn:  # nobody gloats in a team, and a shove can be a short cut
        is_nearer = board.min_takeoff_roll(event.hops[-1], colour) < board.min_takeoff_roll(
            event.space, colour
        )
        return {view.seat_of(colour): Mood.DELIGHTED if is_nearer else Mood.DISMAYED}
    return {view.turn: Mood.SMUG} | {view.seat_of(colour): Mood.DISMAYED}


def _animate_collision(scene: DanceScene, victim: WitchItem) -> Script:
    """The witch in the air draws back while the other cowers, and then comes down on her."""
    witch, scene.pouncing = scene.pouncing, None
    assert witch
    start, space = witch.pos(), victim.pos()
    tilt = math.copysign(24, space.x() - start.x())

    def draw_back(t: float) -> None:
        witch.set_pose(start, POUNCE_HEIGHT + 14 * t, -0.15 * t)
        witch.body.setRotation(-tilt * t)
        victim.set_pose(space, flattened=0.2 * t)

    def strike(t: float) -> None:
        witch.set_pose(lerp(start, space, 0.6 * t), POUNCE_HEIGHT + 14 - (POUNCE_HEIGHT - 4) * t, -0.2)
        witch.body.setRotation(tilt * (2 * t - 1))
        victim.set_pose(space, flattened=0.2 + 0.35 * t)

    def settle(t: float) -> None:
        witch.set_pose(lerp(start, space, 0.6 + 0.4 * t), 18 * (1 - t))
        witch.body.setRotation(tilt * (1 - t))

    yield Parallel(scene.camera.lean_in(space, REVEAL_ZOOM), iter([Tween(0.22, draw_back)]))
    yield Tween(0.07, strike, Ease.InQuad)
    scene.play_sound("shove", at=space)
    yield from _animate_crash(scene, space, 0.7)
    scene.animator.play_in_background(iter([Tween(0.15, settle)]))


def _animate_bounce(scene: DanceScene, space: int, bounce: int) -> Script:
    """A tumbling witch comes down on another, who is squashed for a moment."""
    size = min(bounce, LARGEST_BOUNCE)
    scene.play_sound("boing", pitch=0.85 + 0.15 * size, at=CENTRES[space])
    if witch := scene.circle.get(space):
        effects.squash(witch.body, 0.6)
        scene.animator.play_in_background(
            iter([Tween(0.3, lambda t: effects.squash(witch.body, 0.6 * (1 - t)))])
        )
    yield from _animate_crash(scene, CENTRES[space], 0.4 + 0.2 * size)


def _animate_crash(scene: DanceScene, at: QPointF, force: float) -> Script:
    """Show a comic's star behind a collision, for its impact and a little after."""
    crash = Sprite(scene, "dance/crash").place(at + WAIST_OFFSET, at.y() - 1, 0.5 + force)
    yield from moments.impact(scene, force)
    scene.animator.play_in_background(effects.animate_vanishing(crash))


def _animate_flying_up(star: Sprite) -> Script:
    """Throw a witch up and a little inward, so that the one who has taken her space is seen too."""
    start = star.pos()
    to = start + layout.inward(start) * 105 + QPointF(0, 12)

    def rise(t: float) -> None:
        star.place(lerp(start, to, t) - QPointF(0, 40 * arc_height(t)), scale=1 + (REVEAL_SCALE - 1) * t)
        star.setRotation(342 * t)

    yield Tween(0.26, rise, Ease.OutQuad)


def _animate_tumble(star: Sprite, start: int, bounce: int, marks: _SpaceCounter) -> Script:
    """Tumble a witch back over seven spaces. Each bounce is higher and nearer to the eye than the last."""
    spaces = [(start - step) % board.SPACES for step in range(board.SHOVE_DISTANCE + 1)]
    aside, first_scale, angle = star.pos() - CENTRES[start], star.scale(), star.rotation() % 360
    uncounted = spaces[1:]

    def fall(t: float) -> None:
        gone = t * board.SHOVE_DISTANCE
        index = min(int(gone), board.SHOVE_DISTANCE - 1)
        ground = lerp(CENTRES[spaces[index]], CENTRES[spaces[index + 1]], gone - index)
        size = first_scale + (GROUND_SCALE - first_scale) * t + (0.3 + 0.55 * bounce) * arc_height(t)
        at = ground + aside * (1 - t) ** 3 - QPointF(0, (26 + 30 * bounce) * arc_height(t))
        star.place(QPointF(at.x(), max(at.y(), BOARD.top() + 44 * size)), scale=size)
        star.setRotation(angle + (-360 - angle) * t)
        while uncounted and board.SHOVE_DISTANCE - len(uncounted) < gone - 0.5:
            marks.count_off(uncounted.pop(0))

    yield Tween(TUMBLE_SECONDS * board.SHOVE_DISTANCE, fall, Ease.Linear)
