"""A person's turn while the stone is in the hand. No Qt."""

import contextlib
from random import Random

from pydantic import ValidationError

from mdapp.core.errors import IllegalMoveError
from mdapp.games.magnets.rules.checks import can_lie, checked_outline
from mdapp.games.magnets.rules.moves import (
    LONGEST_PATH,
    Place,
    Positions,
    TurnSoFar,
    Waypoint,
    position,
    positions,
    stones_at,
)
from mdapp.games.magnets.rules.spots import kept_inside, wobbled
from mdapp.games.magnets.rules.state import View
from mdapp.physics.cord import Cord
from mdapp.physics.field import safe_height
from mdapp.physics.hand import HOVER, LOW, Hand
from mdapp.physics.outline import Outline, Point
from mdapp.physics.simulation import Simulation
from mdapp.physics.stone import Stone

_LET_GO_HEIGHT = 14.0  # mm, from which a stone falls the rest of the way
_FORGIVEN = 4.0  # mm beyond the string from which an aim is still drawn inside
_PLAIN_PATH = 14  # points, where nothing was nudged
_REPLAY_SECONDS = 3.0  # a longer way is replayed faster
_MOST_SAMPLES = 2000
FRAME = 1 / 60  # seconds
_MOST_FRAMES = 180  # in which the hand arrives, and the table comes to rest

# The held magnet, its height, the magnets on the table and the strain on each.
Pose = tuple[Stone, float, tuple[Stone, ...], list[float]]


class LiveTurn:
    def __init__(self, view: View, dish: Point, so_far: object = None) -> None:
        self.view = view
        self.outline, table = restore(view, so_far)
        self._hover = self._clear_of(table)
        self.hand = Hand.holding(
            Stone(*dish, 0, min(view.choices, key=lambda size: abs(size - 1))), self._hover
        )
        self.simulation = Simulation(table, self.hand)
        self.is_inside = False  # the aim
        self.is_pressed = False
        self.depth = 1.0  # how far a press lowers the stone: a trigger can stop short of the table
        self.is_dropping = False
        self.cord: Cord | None = None
        self._last_inside: Stone | None = None
        self._trail: list[Waypoint] = [(0, *dish, HOVER, 0)]

    @property
    def stones(self) -> tuple[Stone, ...]:
        return self.simulation.stones

    @property
    def seen_height(self) -> float:
        """Carrying always looks the same, although the hand keeps higher over stones on the brink."""
        return min(HOVER, self.hand.height * HOVER / self._hover)

    @property
    def pulled(self) -> tuple[Point, ...] | None:
        """The knots of the cord, if it lies differently now."""
        return None if self.outline is self.view.outline else self.outline.points

    @property
    def so_far(self) -> dict[str, object] | None:
        """What the turn has changed, as a record keeps it, if it has changed anything."""
        nudged = self._nudged()
        return TurnSoFar(cord=self.pulled, nudged=nudged).as_json() if self.pulled or nudged else None

    @property
    def may_pull(self) -> bool:
        """Once in a turn."""
        return self.view.options.pull_cord and self.pulled is None

    def aim_at(self, x: float, y: float) -> None:
        """Beyond the string the hand rises, which is how a finger takes a stone back."""
        aim = self.hand.aim._replace(x=x, y=y)
        self.is_inside = self.outline.clearance(x, y) > -_FORGIVEN
        self.hand.aim = kept_inside(aim, self.outline) if self.is_inside else aim
        self.press(self.is_pressed)

    def turn(self, degrees: float) -> None:
        self.hand.aim = self.hand.aim._replace(heading=(self.hand.aim.heading + degrees) % 360)

    def press(self, pressed: bool) -> None:
        self.is_pressed = pressed
        if pressed and self.is_inside:
            # Finest near the table, where the field is strongest.
            self.hand.aim_height = LOW + (self._hover - LOW) * (1 - self.depth) ** 2
        elif self.hand.aim_height != self._hover:
            self._hover = self.hand.aim_height = max(self.hand.height, self._clear_of(self.stones))

    def drop(self) -> None:
        """Come down quickly and let go. The aim must be inside."""
        self.depth = 1
        self.press(True)
        self.is_dropping = self.hand.hasty = True

    def take(self, size: float) -> None:
        """Swap the held stone for one of another size."""
        hand = self.hand
        hand.stone, hand.aim = hand.stone._replace(size=size), hand.aim._replace(size=size)
        self.press(False)
        hand.height = self._hover
        self.aim_at(hand.aim.x, hand.aim.y)
        self.simulation = Simulation(self.stones, hand)

    def grab_cord(self, point: Point) -> None:
        # The rules check the cord against the table as it was before any nudge.
        stones = list(dict.fromkeys(self.view.table + self.stones))
        self.cord = Cord(self.outline, stones, lambda shape: can_lie(self.view, shape))
        self.cord.grab(point)

    def pull_cord(self, toward: Point, seconds: float) -> bool:
        if self.cord is None or not self.cord.pull(toward, seconds):
            return False
        self.outline = self.cord.outline
        return True

    def advance(self, seconds: float, dice: Random) -> Place | None:
        """Let time pass. Returns the move, still without its `rest`, if that ended the turn."""
        hand, simulation, was_still = self.hand, self.simulation, self.hand.is_still
        simulation.advance(seconds, until=lambda: simulation.impacts or self._lets_go())
        if not was_still:
            self._note(seconds)
        moved = (now for now, laid in zip(self.stones, self.view.table, strict=True) if now is not laid)
        if simulation.impacts or not all(self.outline.holds(stone.rounded()) for stone in moved):
            last = (self._last_inside or hand.stone)._replace(size=hand.stone.size)
            return self._move(kept_inside(last, self.outline), held=True)
        if self._lets_go():
            return self._move(wobbled(hand.aim, self.outline, dice), held=False)
        return None

    def run_to_end(self, dice: Random) -> tuple[Place | None, list[Pose]]:
        """Simulate at once until the turn ends or all is still. Return any move, and the frames before."""
        poses: list[Pose] = []
        for _ in range(_MOST_FRAMES):
            move = self.advance(FRAME, dice)
            if move or self.simulation.is_still:
                return move, poses
            poses.append((self.hand.stone, self.seen_height, self.stones, self.simulation.strains))
        return None, poses

    def _clear_of(self, stones: tuple[Stone, ...]) -> float:
        """Merely pointing must never cost a clump."""
        return safe_height(stones, max(self.view.choices))

    def _lets_go(self) -> bool:
        hand = self.hand
        return self.is_dropping and hand.height <= _LET_GO_HEIGHT and hand.stone.distance(hand.aim) < 1

    def _note(self, seconds: float) -> None:
        stone = self.hand.stone
        if self.outline.holds(stone):
            self._last_inside = stone
        self._trail.append((self._trail[-1][0] + seconds, stone.x, stone.y, self.seen_height, stone.heading))
        if len(self._trail) > _MOST_SAMPLES:
            self._trail = self._trail[::2]

    def _nudged(self) -> Positions | None:
        """Return where the magnets lie now, if the hand has moved any."""
        pairs = zip(self.stones, self.view.table, strict=True)
        table = tuple(laid if now is laid else now.rounded() for now, laid in pairs)
        return None if table == self.view.table else positions(table)

    def _move(self, at: Stone, *, held: bool) -> Place:
        nudged = self._nudged()
        return Place(
            at=position(at),
            cord=self.pulled,
            nudged=nudged,
            held=held,
            caught=tuple(sorted(self.simulation.caught)),
            path=self._path(LONGEST_PATH if nudged else _PLAIN_PATH),
        )

    def _path(self, most: int) -> tuple[Waypoint, ...]:
        trail, count = self._trail, min(most, len(self._trail))
        pace = _REPLAY_SECONDS / max(trail[-1][0], _REPLAY_SECONDS)
        chosen = (trail[index * (len(trail) - 1) // max(1, count - 1)] for index in range(count))
        return tuple(
            (round(time * pace, 2), round(x, 1), round(y, 1), round(height), round(heading % 360))
            for time, x, y, height, heading in chosen
        )


def restore(view: View, so_far: object) -> tuple[Outline, tuple[Stone, ...]]:
    """Return the string and the magnets as a saved turn left them, or as the view has them if none fits."""
    with contextlib.suppress(ValidationError, IllegalMoveError):
        turn = TurnSoFar.model_validate(so_far or {})
        return checked_outline(view, turn), stones_at(turn.nudged or ()) or view.table
    return view.outline, view.table
