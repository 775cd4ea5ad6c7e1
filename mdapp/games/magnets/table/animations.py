"""The animations of Magnetic Chess."""

import cmath
import math
from collections.abc import Generator, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QPointF

from mdapp.core.events import Event
from mdapp.games.magnets.rules.events import BellRang, CordPulled, Passed, PickedUp, Placed, PlayOff
from mdapp.games.magnets.table.cause import Cause, Start
from mdapp.games.magnets.table.film import Approach, Film, survivors
from mdapp.games.magnets.table.items import StonePiece
from mdapp.games.magnets.table.layout import CENTRE
from mdapp.games.magnets.table.live_turn import FRAME, Pose
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.physics import field
from mdapp.physics.hand import HOVER
from mdapp.physics.outline import Outline
from mdapp.physics.simulation import Impact
from mdapp.physics.stone import Stone
from mdapp.ui.i18n.text import translate
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Beat, Ease, Hold, Pace, Script, Together, Tween
from mdapp.ui.scene.items import AIR_Z, Caption, Glow, Shadow, TokenItem, discard
from mdapp.ui.style import theme

BIG_CLUMP = 4  # stones
HEADLINE = QPointF(0, -335)
_SLOW = 0.18  # of real time
_LONGEST_REPLAY = 2.2  # seconds
_HARDEST = 1800.0  # mm/s: the impact that clacks loudest


def animate(scene: MagnetScene, event: Event) -> Script:
    """Any event but `Placed`, which is shown in parts."""
    match event:
        case CordPulled():
            yield from _pull(scene, event)
        case Passed():
            yield from _interrupt(scene, "oops", translate("Magnets", "Too slow!"), event.rest)
        case BellRang():
            yield from _interrupt(scene, "bell", translate("Magnets", "Time is up!"), event.rest)
        case PickedUp():
            yield from _gather(scene, event)
        case PlayOff():
            yield from _proclaim_play_off(scene, event)


def lower(scene: MagnetScene, placed: Placed, descent: Sequence[Pose] | None) -> Generator[Beat, None, Film]:
    """Show a placement until the table is still: from the dish, or from where a person's hand let go."""
    yield from _approach(scene, placed) if descent is None else _descend(scene, descent)
    lying = [stone for number, stone in enumerate(placed.nudged) if number not in placed.caught]
    film = Film(lying if placed.held else [*lying, placed.at], placed.outline)
    scene.services.sound.hush()
    scene.lay(placed.nudged)
    held, scene.held = scene.held, None
    assert held
    if not placed.held:
        scene.lying.append(held)
        scene.dishes[scene.view.turn].fill(scene.dishes[scene.view.turn].sizes)
        scene.sound("place")
    else:
        scene.lost = [held, *(piece for number, piece in enumerate(scene.lying) if number in placed.caught)]
        scene.lying = [piece for piece in scene.lying if piece not in scene.lost]
        yield from _leap_to_hand(scene, held, scene.lost[1:])
    yield Together(_withdraw(scene), iter([_Showing(scene, film)]))
    return film


def explain(scene: MagnetScene, film: Film, cause: Cause, *, is_filmed: bool, study: float) -> Script:
    """After `lower`: the stones are numbered as they moved, and unless the hand did it, do it again."""
    yield Tween(0.3)
    if is_filmed and cause.start is not Start.TOUCHED and not scene.animator.pace.reduced_motion:
        yield from _slow_motion(scene, film, cause)
    else:
        scene.trace(cause.ways)
    yield Tween(study + 0.15 * len(cause.ways))


def come_to_rest(scene: MagnetScene, film: Film, rest: Sequence[Stone]) -> Script:
    """Exactly what the record says."""
    scene.lay(film.outcome().stones)
    yield from _leave(scene, rest)


@dataclass
class _Showing:
    """A beat that plays a film, for however long the stones move."""

    scene: MagnetScene
    film: Film
    time: float = -1e-9
    end: float = math.inf
    rate: float = 1

    def advance(self, seconds: float, pace: Pace) -> float | None:
        skips = pace.hurried or pace.reduced_motion
        before, self.time = self.time, self.end if skips else self.time + seconds * pace.speed * self.rate
        self.scene.lay(self.film.at(max(0, self.time)))
        for impact in self.film.impacts:
            if before < impact.time <= self.time:
                _clack(self.scene, impact, 0.55 if self.rate < 1 else 1)
        return 0 if self.time >= self.end or self.film.is_over(self.time) else None


def _clack(scene: MagnetScene, impact: Impact, pitch: float = 1) -> None:
    force = min(1, impact.speed / _HARDEST)
    scene.sound("clack", 0.15 + 0.85 * force, pitch * (0.9 + 0.25 * force))
    scene.clacked.emit(force)
    at = scene.layout.point(impact.x, impact.y)
    effects.sparks(scene, at, "#FFF1B8", 4 + round(6 * force), 45 + 65 * force)


def _pull(scene: MagnetScene, event: CordPulled) -> Script:
    pairs = list(zip(scene.cord.outline.points, event.outline.points, strict=True))

    def update(t: float) -> None:
        scene.cord.drag(Outline(tuple((a + (c - a) * t, b + (d - b) * t) for (a, b), (c, d) in pairs)))

    if scene.cord.outline != event.outline:
        yield Tween(0.5, update)
    scene.cord.lay(event.outline)


def _approach(scene: MagnetScene, placed: Placed) -> Script:
    approach = Approach(placed, scene.dish_at(placed.seat))
    scene.lay(placed.before)
    scene.take_up(placed.seat, *approach.at(0)[:2])

    def update(t: float) -> None:
        held, height, table = approach.at(t * approach.seconds)
        scene.carry(held, height)
        scene.shiver(table, field.strains(table, held, height).tolist(), t * approach.seconds)

    yield Tween(approach.seconds, update, Ease.Linear)


def _descend(scene: MagnetScene, poses: Sequence[Pose]) -> Script:
    def update(t: float) -> None:
        index = round(t * (len(poses) - 1))
        held, height, table, strains = poses[index]
        scene.carry(held, height)
        scene.shiver(table, strains, index * FRAME)

    if poses:
        yield Tween(len(poses) * FRAME, update, Ease.Linear)


def _withdraw(scene: MagnetScene) -> Script:
    if glove := scene.glove:
        away = glove.pos() + QPointF(math.copysign(50, scene.dishes[scene.view.turn].centre.x()), 60)
        yield Together(effects.glide(glove, away, 0.22), effects.fade(glove, 0, 0.22))
    scene.empty_hand()


def _leap_to_hand(scene: MagnetScene, held: StonePiece, caught: Sequence[StonePiece]) -> Script:
    if not caught:
        return
    centre, starts = held.stone, [piece.stone for piece in caught]
    nearest = min(starts, key=centre.distance)
    way = complex(centre.x - nearest.x, centre.y - nearest.y)
    leap = cmath.rect(abs(way) - centre.radius - nearest.radius, cmath.phase(way))

    def update(t: float) -> None:
        for piece, start in zip(caught, starts, strict=True):
            piece.put(start._replace(x=start.x + leap.real * t, y=start.y + leap.imag * t), held.height * t)

    yield Tween(0.04, update, Ease.InQuad)
    _clack(scene, Impact(0, 0, None, centre.x, centre.y, 0.7 * _HARDEST))


def _slow_motion(scene: MagnetScene, film: Film, cause: Cause) -> Script:
    """From before anything stirred."""
    end = film.impacts[-1].time + 0.06 if film.impacts else film.outcome().seconds
    scene.lens.setVisible(scene.shows_every_field or scene.view.options.lens)
    scene.lay(film.at(0))
    scene.trace(cause.ways[:1])
    scene.props.append(
        Caption(scene, translate("Magnets", "Once more, slowly…"), 34, title=True).place(HEADLINE, AIR_Z + 5)
    )
    yield Tween(0.6)
    yield _Showing(scene, film, 0, end, min(0.5, max(_SLOW, end / _LONGEST_REPLAY)))
    scene.lens.setVisible(scene.view.options.lens)
    scene.trace(cause.ways)


def _proclaim_play_off(scene: MagnetScene, event: PlayOff) -> Script:
    scene.sound("cheer")
    scene.props.append(Shadow(scene, 820, 420).place(CENTRE, AIR_Z))
    title = Caption(scene, translate("Magnets", "Play-off!"), 84, theme.EMBER, title=True, widest=700)
    rule = Caption(scene, translate("Magnets", "Level! One more stone each."), 32, widest=700)
    scene.props += [
        title.place(CENTRE - QPointF(0, 96), AIR_Z + 1, 0.3),
        rule.place(CENTRE + QPointF(0, 104), AIR_Z + 1),
    ]
    for index, seat in enumerate(event.seats):
        at = CENTRE + QPointF(108 * (index - (len(event.seats) - 1) / 2), 14)
        scene.props.append(TokenItem(scene, scene.seats[seat], 96).place(at, AIR_Z + 1))
    yield from effects.grow(title, 1, 0.25)
    yield Hold(2.0)
    discard(scene.props)


def _leave(scene: MagnetScene, rest: Sequence[Stone]) -> Script:
    """Part the stones that stay from those that are lost, and put the former on their recorded places."""
    staying = [scene.lying[number] for number in survivors([piece.stone for piece in scene.lying], rest)]
    scene.lost += [piece for piece in scene.lying if piece not in staying]
    scene.lying, starts = staying, [piece.stone for piece in staying]
    if starts != list(rest):
        yield Tween(0.2, lambda t: scene.lay([a.toward(b, t) for a, b in zip(starts, rest, strict=True)]))
    scene.lay(rest)


def _interrupt(scene: MagnetScene, sound: str, words: str, rest: Sequence[Stone]) -> Script:
    scene.empty_hand()
    discard(scene.props)
    scene.dishes[scene.view.turn].fill(scene.view.hands[scene.view.turn])
    scene.sound(sound)
    effects.shout(scene, words, CENTRE, theme.TEXT, 54)
    yield from _leave(scene, rest)
    yield Tween(0.7)


def _gather(scene: MagnetScene, event: PickedUp) -> Script:
    """The lost stones are ringed for a moment, and then fly to the dish."""
    dish, pieces = scene.dishes[event.seat], scene.lost
    discard(scene.props)
    scene.props += [Glow(scene, scene.layout.area(piece.stone), colour="#FF5A3C") for piece in pieces]
    if pieces:
        top = min((scene.layout.area(piece.stone) for piece in pieces), key=lambda area: area.top())
        effects.shout(
            scene,
            translate("Magnets", "{count} back!").format(count=event.count),
            QPointF(top.center().x(), top.top() - 34),
            theme.EMBER,
            44,
        )
    if event.count >= BIG_CLUMP:
        scene.sound("oops")
    yield Tween(0.35)
    discard(scene.props)
    first = len(dish.sizes)
    yield Together(*(_fly(scene, piece, event.seat, first + n, 0.05 * n) for n, piece in enumerate(pieces)))
    dish.fill([*dish.sizes, *(piece.stone.size for piece in pieces)])
    while pieces:
        pieces.pop().discard()


def _fly(scene: MagnetScene, piece: StonePiece, seat: int, slot: int, delay: float) -> Script:
    dish, start, height = scene.dishes[seat], piece.stone, piece.height
    end = Stone(*scene.layout.millimetres(dish.slot(slot)), start.heading + 140, start.size)
    shrunk = dish.stone_radius / scene.layout.stone_radius

    def update(t: float) -> None:
        piece.put(start.toward(end, t), height * (1 - t) + 1.3 * HOVER * effects.arch(t) + 0.01)
        piece.shrink(1 + (shrunk - 1) * t * t)

    yield Tween(delay)
    yield Tween(0.45, update)
    scene.sound("clack", 0.25, 1.3 + delay)
