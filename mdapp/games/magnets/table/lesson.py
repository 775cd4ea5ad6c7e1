"""A first game of Magnetic Chess, with three stones each.

The learner's hand is free, so the rings lie far enough apart for any stone inside them to be safe.
"""

from collections.abc import Callable

from PySide6.QtCore import QRectF

from mdapp.core.match import Played
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.magnets.rules.events import PickedUp, Placed
from mdapp.games.magnets.rules.moves import Options, Place
from mdapp.games.magnets.rules.setup import lay_out
from mdapp.games.magnets.table.hand_controller import OPPOSED, TREMBLE
from mdapp.games.magnets.table.layout import RING_MM, Layout, square
from mdapp.physics.stone import Stone
from mdapp.ui.contract.lesson import Attempt, Do, Explore, Idea, Lesson, Say, Steps

SEATS = (Seat(name="", colour=Colour.YELLOW), Seat(name="", colour=Colour.PINK, bot=Level.EASY))
OPTIONS = Options(handicap=(7, 7))
NUDGE_MM = 5.0  # a stone that slides further would spoil the steps to come

_LAYOUT = Layout(lay_out(SEATS, OPTIONS))
_TREMBLER, _NEARBY, _BAIT = Stone(70, -40, 0), Stone(8, -40, 0), Stone(70, 50, 0)

_PUSHED, _PUSHER = Stone(42, 70, 0), Stone(0, 70, 180)

_NO_PUSH = phrase(
    "MagnetLesson", "Once more! Turn the red end to the left, and lay it in the middle of the ring."
)
_TOO_CLOSE = phrase(
    "MagnetLesson", "Oops, too close! I have put the stones back. Try the middle of the ring."
)
_MISSED = phrase("MagnetLesson", "Nearly! I have given you the stone back. Lay it inside the white ring.")
_NO_CLUMP = phrase(
    "MagnetLesson", "This time we want a clump of two. Lay your stone right on the one in the ring!"
)

Fault = Callable[[Played], Phrase | None]


def _placed(played: Played) -> Placed:
    return next(event for event in played.events if isinstance(event, Placed))


def _picked_up(played: Played) -> int:
    return sum(event.count for event in played.events if isinstance(event, PickedUp))


def _stays(stone: Stone, placed: Placed) -> bool:
    return any(stone.distance(lying) < NUDGE_MM for lying in placed.rest)


def _misses(ring: Stone) -> Fault:
    def fault(played: Played) -> Phrase | None:
        placed = _placed(played)
        if _picked_up(played) or not all(_stays(stone, placed) for stone in placed.before):
            return _TOO_CLOSE
        return _MISSED if placed.at.distance(ring) > RING_MM else None

    return fault


def _spares_the_bait(played: Played) -> Phrase | None:
    placed = _placed(played)
    *others, _bait = placed.before
    return None if _picked_up(played) == 2 and all(_stays(stone, placed) for stone in others) else _NO_CLUMP


def _lay(instruction: Phrase, ring: Stone) -> Attempt:
    return Attempt(instruction, Place.of(ring), _misses(ring))


def _dish(seat: int) -> QRectF:
    return square(_LAYOUT.dishes[seat], _LAYOUT.dish_radius)


def _pushes(played: Played) -> Phrase | None:
    placed = _placed(played)
    is_pushed = not _picked_up(played) and placed.rest[-2].distance(_PUSHED) > 1
    return None if is_pushed else _NO_PUSH


_CARRY = phrase(
    "MagnetLesson",
    "Carry a stone to the white ring and click. Or steer with the arrow keys and press Enter.",
)
_HOLD = phrase(
    "MagnetLesson",
    "The stones are magnets! Go to the ring, then hold the mouse button or Space down.",
)
_KEEP_HOLDING = phrase(
    "MagnetLesson",
    "Gently! Go to the middle of the ring. Hold the button or Space down, and keep holding.",
)
_TURN = phrase(
    "MagnetLesson",
    "Turn your stone until its red end points left. Use the wheel, Q and E, or the button.",
)
_FOR_CONTROLLERS = {
    _CARRY: phrase("MagnetLesson", "Carry a stone to the white ring with the stick, and let go."),
    _HOLD: phrase(
        "MagnetLesson",
        "The stones are magnets! Go to the ring, then squeeze the trigger, and feel them pull.",
    ),
    _KEEP_HOLDING: phrase("MagnetLesson", "Gently! Go to the middle of the ring, and keep the trigger down."),
    _TURN: phrase("MagnetLesson", "Turn your stone with the other stick, until its red end points left."),
}

_THE_HAND: Steps = [
    Say(
        phrase(
            "MagnetLesson", "Hoo-hoo! These stones are yours. Lay them all inside the string, and you win."
        ),
        _dish(0),
    ),
    _lay(
        _CARRY,
        Stone(-85, 0, 0),
    ),
    Do(phrase("MagnetLesson", "Well laid! Now it is Pink's turn."), [Place.of(_TREMBLER)]),
]
_THE_TREMBLE: Steps = [
    Explore(
        _HOLD,
        Place.of(_NEARBY),
        TREMBLE,
        _KEEP_HOLDING,
    ),
    _lay(
        phrase("MagnetLesson", "See Pink's stone rattle? It warns you not to come any closer. Now let go."),
        _NEARBY,
    ),
    Do(phrase("MagnetLesson", "Phew! That was close."), [Place.of(_BAIT)]),
]
_THE_CLUMP: Steps = [
    Attempt(
        phrase(
            "MagnetLesson", "What if you do come too close? Let us find out. Lay your stone right on Pink's!"
        ),
        Place.of(_BAIT),
        _spares_the_bait,
    ),
    Say(
        phrase(
            "MagnetLesson", "Clack! Stones that clump go into your dish. Now you have more to get rid of."
        ),
        _dish(0),
    ),
    Do(
        phrase("MagnetLesson", "Pink has only one stone left, and is in a hurry…"),
        [Place.of(Stone(56, -44, 0))],
    ),
    Say(phrase("MagnetLesson", "Clack! Pink has to pick them up. This is your chance!"), _dish(1)),
]
_THE_POLES: Steps = [
    _lay(
        phrase("MagnetLesson", "There is lots of room in the white ring. Lay your stone there."),
        Stone(90, -25, 0),
    ),
    Do(phrase("MagnetLesson", "Just one stone to go!"), [Place.of(_PUSHED)]),
    Say(
        phrase(
            "MagnetLesson",
            "Every stone has a red end and a blue end. Red pulls blue, but blue pushes blue away!",
        ),
        _LAYOUT.area(_PUSHED),
    ),
    Explore(
        _TURN,
        Place.of(_PUSHER),
        OPPOSED,
        phrase("MagnetLesson", "Not yet! First turn your stone, until its red end points left."),
    ),
]

_THE_PUSH: Steps = [
    Attempt(
        phrase(
            "MagnetLesson",
            "Now blue faces blue. Lay it in the middle of the ring, and push Pink's stone aside!",
        ),
        Place.of(_PUSHER),
        _pushes,
    ),
]

LESSON = Lesson(
    seats=SEATS,
    options=OPTIONS,
    ideas=[
        Idea(phrase("MagnetLesson", "Your hand"), _THE_HAND),
        Idea(phrase("MagnetLesson", "The rattle"), _THE_TREMBLE),
        Idea(phrase("MagnetLesson", "The clump"), _THE_CLUMP),
        Idea(phrase("MagnetLesson", "Red and blue"), _THE_POLES),
        Idea(phrase("MagnetLesson", "The push"), _THE_PUSH),
    ],
    farewell=phrase(
        "MagnetLesson", "Your dish is empty. A real game has more stones, so it gets much tighter!"
    ),
    for_controllers=_FOR_CONTROLLERS,
)
