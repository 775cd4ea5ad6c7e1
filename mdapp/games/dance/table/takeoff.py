"""A takeoff: the run-up, a held breath, and then a soaring flight, or a cackle for the wrong witch."""

import math
from collections.abc import Callable, Mapping

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath, QTransform

from mdapp.core.seats import Colour
from mdapp.games.dance.rules.events import ReachedCliff, TookOff, TurnedBack
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.hopping import animate_hop, animate_hops, animate_landing
from mdapp.games.dance.table.items import REVEAL_DETAIL, REVEAL_SCALE, REVEAL_ZOOM, WitchItem
from mdapp.games.dance.table.reveal import STAR_Z, WAIST_OFFSET, animate_colour_reveal
from mdapp.games.dance.table.scene import DanceScene
from mdapp.games.dance.table.shove import animate_going_back
from mdapp.ui.cast.expression import Mood
from mdapp.ui.i18n.text import display_name, translate
from mdapp.ui.scene import effects, moments
from mdapp.ui.scene.animator import Ease, Parallel, Script, Tween, Until
from mdapp.ui.scene.effects import arc_height, lerp
from mdapp.ui.scene.items import Caption, PixmapItem, Sprite, discard_items
from mdapp.ui.style import theme

BREATH_SECONDS, FLIGHT_SECONDS = 0.8, 1.15
LOOP_RADIUS = 95
TRAIL_STARS = 22

Flight = Callable[[float], tuple[QPointF, float]]  # from 0 to 1, where she is and by how much she has turned


def animate_takeoff(scene: DanceScene, event: ReachedCliff, *, is_repeat: bool) -> Script:
    """In a repeat, a witch who is turned back keeps her mask on."""
    view, witch = scene.view, scene.circle.pop(event.space)
    yield from _animate_run_up(scene, witch, event)
    witch.hide()
    star = Sprite(scene, "dance/witch_flying", detail=REVEAL_DETAIL).place(witch.pos(), STAR_Z)
    star.setTransformOriginPoint(WAIST_OFFSET)
    yield from _animate_mounting(scene, star)
    suspense = _animate_suspense(scene, star, event.seat)
    yield from moments.could_win(scene, event.seat, suspense) if view.is_one_from_winning else suspense
    if isinstance(event, TurnedBack):
        yield from _animate_turning_back(scene, witch, star, event, is_masked=is_repeat)
        return
    cliff = view.colours[event.scorer] if isinstance(event, TookOff) else event.cliff
    home = layout.home_witch_position(cliff, len(view.witches_on_cliff(cliff)), view.goal)
    animate = _animate_right_witch if event.colour == event.cliff else _animate_wrong_witch
    yield from animate(scene, star, event.colour, view.seat_of(cliff), home)
    star.remove_from_scene()
    witch.unmask(event.colour)
    witch.set_pose(home)
    witch.show()
    scene.play_sound("point", at=home)
    effects.emit_sparks(scene, home + WAIST_OFFSET, event.colour)
    effects.float_text(scene, "+1", home + layout.inward(home) * 70, theme.ACCENT, 64)
    yield from animate_landing(witch)
    yield Tween(0.5)


def _animate_run_up(scene: DanceScene, witch: WitchItem, event: ReachedCliff) -> Script:
    yield from animate_hops(scene, witch, event.path)
    yield from animate_hop(witch, layout.CLIFFS[event.cliff][0], 0.22, 30)
    yield Tween(0.16, lambda t: witch.set_pose(witch.pos(), flattened=0.35 * t))


def _animate_mounting(scene: DanceScene, star: Sprite) -> Script:
    """Fly her in from the cliff, far enough to be seen whole, while the camera leans in."""
    start, to = star.pos(), lerp(star.pos(), layout.FIRE, 0.55) + QPointF(0, 12)
    scene.play_sound("broom", at=start)
    effects.emit_smoke(scene, start)
    _face_towards(star, layout.FIRE)

    def rise(t: float) -> None:
        star.place(lerp(start, to, t) - QPointF(0, 50 * arc_height(t)), scale=1 + (REVEAL_SCALE - 1) * t)

    scene.cast.look_at(to)
    yield Parallel(iter([Tween(0.38, rise, Ease.OutQuad)]), scene.camera.lean_in(to, REVEAL_ZOOM))


def _animate_suspense(scene: DanceScene, star: Sprite, seat: int) -> Script:
    """She hangs in the air, still masked, and trembles more and more. It is alike for every witch."""
    at = star.pos()
    mark = Caption(scene, "?", 72).place(at + QPointF(66, -84), STAR_Z + 1)
    moments.hold_breath(scene, seat)
    scene.play_sound("drumroll", at=at)

    def tremble(t: float) -> None:
        star.setPos(at + QPointF(4 * t * math.sin(9 * math.tau * t), 5 * math.sin(math.tau * t)))

    yield Tween(BREATH_SECONDS, tremble, Ease.Linear)
    mark.remove_from_scene()


def _animate_right_witch(
    scene: DanceScene, star: Sprite, colour: Colour, owner: int, home: QPointF
) -> Script:
    star.set_art("dance/witch_flying_revealed", colour)
    scene.play_sound("cheer")
    yield from moments.impact(scene, 0.4)
    glad = dict.fromkeys((scene.view.turn, owner), Mood.DELIGHTED)
    scene.cast.react(glad, Mood.DELIGHTED if scene.view.dawn else None)
    scene.cast.invite_remark()
    words = translate("Dance", "{name} gets a witch home!").format(name=display_name(scene.seats[owner]))
    yield from animate_colour_reveal(scene, star.pos(), colour, words)
    yield from scene.camera.lean_back()
    scene.play_sound("soar", at=star.pos())
    yield from _animate_flight(scene, star, colour, _soaring(star.pos(), home))


def _animate_wrong_witch(
    scene: DanceScene, star: Sprite, colour: Colour, owner: int, home: QPointF
) -> Script:
    words = translate("Dance", "Oops! {name} gets a gift!").format(name=display_name(scene.seats[owner]))
    moods = {owner: Mood.SMUG, scene.view.turn: Mood.DISMAYED}
    yield from _animate_cackling(scene, star, colour, words, moods, Mood.DELIGHTED)
    yield from scene.camera.lean_back()
    scene.play_sound("broom", pitch=1.2, at=star.pos())
    yield from _animate_flight(scene, star, colour, _looping(star.pos(), home))


def _animate_turning_back(
    scene: DanceScene, witch: WitchItem, star: Sprite, event: TurnedBack, *, is_masked: bool
) -> Script:
    """She falls off her broom onto the space that she left, and tumbles back from there."""
    colour = None if is_masked else event.colour
    if colour:
        words = translate("Dance", "Oops! Wrong cliff!")
        yield from _animate_cackling(scene, star, colour, words, {}, Mood.DISMAYED)  # no blame
    yield from scene.camera.lean_back()
    star.set_art("dance/witch_dizzy" if colour else "dance/witch", colour)
    star.resetTransform()
    scene.play_sound("oops", at=star.pos())
    yield from effects.animate_move(star, layout.inside_of(event.space), 0.35, 60)
    yield from animate_going_back(scene, witch, star, (event.space, *event.hops), colour)


def _animate_cackling(
    scene: DanceScene, star: Sprite, colour: Colour, words: str, moods: Mapping[int, Mood], onlookers: Mood
) -> Script:
    def laughing() -> Script:
        while not scene.animator.pace.is_skipping:
            yield Tween(0.22, lambda t: star.setRotation(-11 * arc_height(t)), Ease.Linear)

    star.set_art("dance/witch_cackling", colour)
    scene.play_sound("cackle", at=star.pos())
    yield from moments.impact(scene)
    scene.cast.react(moods, onlookers)
    scene.cast.invite_remark()
    yield Until(Parallel(animate_colour_reveal(scene, star.pos(), colour, words)), laughing())
    star.setRotation(0)


def _soaring(start: QPointF, home: QPointF) -> Flight:
    """Return a climb high into the sky, and a glide down to the cliff."""
    path = QPainterPath(start)
    path.cubicTo(QPointF(-0.6 * start.x(), 40), QPointF(0, -520), lerp(home, layout.FIRE, 0.3))
    path.lineTo(home)
    return lambda t: (path.pointAtPercent(t), 0)


def _looping(start: QPointF, home: QPointF) -> Flight:
    """Return a way over the fire to a cliff, with a loop in it."""
    side, path = math.copysign(1, home.x() - start.x()), QPainterPath(start)
    path.quadTo(layout.FIRE + QPointF(0, 150), home)

    def at(t: float) -> tuple[QPointF, float]:
        looped = min(max((t - 0.2) / 0.5, 0), 1)
        angle, along = math.tau * looped, (t - 0.4 * looped) / 0.6
        offset = QPointF(side * math.sin(angle), math.cos(angle) - 1) * LOOP_RADIUS
        return path.pointAtPercent(min(along, 1)) + offset, -side * math.degrees(angle)

    return at


def _animate_flight(scene: DanceScene, star: Sprite, colour: Colour, flight: Flight) -> Script:
    """Fly her along a flight, in a trail of stars that shows where she went."""
    trail: list[PixmapItem] = []

    def fly(t: float) -> None:
        at, turned = flight(t)
        if turned % 360 == 0 and at.x() != star.x():
            _face_towards(star, at)
        star.place(at, scale=REVEAL_SCALE + (1 - REVEAL_SCALE) * t**3)
        star.setRotation(turned * star.transform().m11())
        scene.cast.look_at(at)
        while len(trail) < t * TRAIL_STARS:
            spark = Sprite(scene, "common/spark", colour)
            trail.append(spark.place(flight(len(trail) / TRAIL_STARS)[0] + WAIST_OFFSET, STAR_Z - 1, 1.5))

    def fade() -> Script:
        for spark in trail:
            yield Tween(0.02)
            spark.hide()
        discard_items(trail)

    yield Tween(FLIGHT_SECONDS, fly, Ease.InOutSine)
    scene.animator.play_in_background(fade())


def _face_towards(flier: PixmapItem, towards: QPointF) -> None:
    flier.setTransform(QTransform.fromScale(1 if towards.x() >= flier.x() else -1, 1))
