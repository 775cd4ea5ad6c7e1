"""A first game of Magnetic Chess, with three magnets each.

The learner's hand is free, so the rings lie far enough apart for any magnet inside them to be safe.
"""

from collections.abc import Sequence

from PySide6.QtCore import QRectF

from mdapp.core.match import PlayedMove
from mdapp.core.phrases import Phrase, phrase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.games.magnets.rules.events import PickedUp, Placed
from mdapp.games.magnets.rules.moves import Options, Place
from mdapp.games.magnets.rules.setup import initial_view
from mdapp.games.magnets.table.hand_controller import OPPOSED, TREMBLE
from mdapp.games.magnets.table.layout import RING_MM, TableLayout, square
from mdapp.physics.magnet import Magnet
from mdapp.ui.contract.lesson import (
    ExploreStep,
    FreeMoveStep,
    Lesson,
    LessonSteps,
    LessonTopic,
    MoveStep,
    SayStep,
)

SEATS = (Seat(name="", colour=Colour.YELLOW), Seat(name="", colour=Colour.PINK, bot=Level.EASY))
OPTIONS = Options(handicap=(7, 7))
NUDGE_MM = 5.0  # a magnet that slides further would spoil the steps to come

_LAYOUT = TableLayout(initial_view(SEATS, OPTIONS))
_TREMBLER, _NEARBY, _BAIT = Magnet(70, -40, 0), Magnet(8, -40, 0), Magnet(70, 50, 0)
_PUSHED, _PUSHER = Magnet(42, 70, 0), Magnet(0, 70, 180)

_NO_PUSH = phrase(
    "MagnetLesson",
    "Try again! Point your magnet's red end left. Then place your magnet in the middle of the white circle.",
)
_TOO_CLOSE = phrase(
    "MagnetLesson", "Oops, too close! I've put the magnets back. Try the middle of the white circle."
)
_MISSED = phrase("MagnetLesson", "Nearly! Here's your magnet back. Place it inside the white circle.")
_NO_CLUMP = phrase(
    "MagnetLesson", "This time we want a clump. Place your magnet on top of the magnet in the white circle!"
)


def _placed_event(played: PlayedMove) -> Placed:
    return next(event for event in played.events if isinstance(event, Placed))


def _picked_up_count(played: PlayedMove) -> int:
    return sum(event.count for event in played.events if isinstance(event, PickedUp))


def _have_stayed(magnets: Sequence[Magnet], placed: Placed) -> bool:
    return all(any(magnet.distance(lying) < NUDGE_MM for lying in placed.rest) for magnet in magnets)


def _place_in_ring_step(instruction: Phrase, ring: Magnet) -> FreeMoveStep:
    def find_fault(played: PlayedMove) -> Phrase | None:
        placed = _placed_event(played)
        if _picked_up_count(played) or not _have_stayed(placed.before, placed):
            return _TOO_CLOSE
        return _MISSED if placed.at.distance(ring) > RING_MM else None

    return FreeMoveStep(instruction, Place.from_magnet(ring), find_fault)


def _check_clump_of_two(played: PlayedMove) -> Phrase | None:
    placed = _placed_event(played)
    *others, _bait = placed.before
    return None if _picked_up_count(played) == 2 and _have_stayed(others, placed) else _NO_CLUMP


def _dish_rect(seat: int) -> QRectF:
    return square(_LAYOUT.dish_centres[seat], _LAYOUT.dish_radius)


def _check_push(played: PlayedMove) -> Phrase | None:
    placed = _placed_event(played)
    is_pushed = not _picked_up_count(played) and placed.rest[-2].distance(_PUSHED) > 1
    return None if is_pushed else _NO_PUSH


_CARRY = phrase(
    "MagnetLesson", "Move your magnet to the white circle, and click. Or use the arrow keys and Enter."
)
_HOLD = phrase(
    "MagnetLesson",
    "Magnets pull each other! Move your magnet to the white circle. "
    "Then hold down the mouse button or space bar.",
)
_KEEP_HOLDING = phrase(
    "MagnetLesson",
    "Gently! Move your magnet to the middle of the white circle. Keep holding the mouse button or space bar.",
)
_TURN = phrase(
    "MagnetLesson", "Point your magnet's red end left. Press the button with the magnet on it, or press F."
)
_FLIP_FIRST = phrase("MagnetLesson", "Not yet! First press the button with the magnet on it.")
_FOR_CONTROLLERS = {
    _FLIP_FIRST: phrase("MagnetLesson", "Not yet! First flip your magnet."),
    _CARRY: phrase(
        "MagnetLesson", "Use the stick to move your magnet to the white circle. Then place your magnet."
    ),
    _HOLD: phrase(
        "MagnetLesson",
        "Magnets pull each other! Move your magnet to the white circle. "
        "Then squeeze the trigger to feel the pull.",
    ),
    _KEEP_HOLDING: phrase(
        "MagnetLesson",
        "Gently! Move your magnet to the middle of the white circle. Keep squeezing the trigger.",
    ),
    _TURN: phrase("MagnetLesson", "Flip your magnet so its red end points left."),
}

_THE_HAND: LessonSteps = [
    SayStep(
        phrase("MagnetLesson", "Hoo-hoo! These magnets are yours. To win, place them all inside the string."),
        _dish_rect(0),
    ),
    _place_in_ring_step(_CARRY, Magnet(-85, 0, 0)),
    MoveStep(phrase("MagnetLesson", "Well done! {rival} plays next."), [Place.from_magnet(_TREMBLER)]),
]
_THE_TREMBLE: LessonSteps = [
    ExploreStep(_HOLD, Place.from_magnet(_NEARBY), TREMBLE, _KEEP_HOLDING),
    _place_in_ring_step(
        phrase(
            "MagnetLesson", 'See that magnet rattle? The rattle means "Don\'t come any closer!" Now let go.'
        ),
        _NEARBY,
    ),
    MoveStep(phrase("MagnetLesson", "Phew! That was close."), [Place.from_magnet(_BAIT)]),
]
_THE_CLUMP: LessonSteps = [
    FreeMoveStep(
        phrase(
            "MagnetLesson",
            "What if you get too close? Place your magnet on top of the magnet in the white circle!",
        ),
        Place.from_magnet(_BAIT),
        _check_clump_of_two,
    ),
    SayStep(
        phrase(
            "MagnetLesson", "That's a clump! You have to pick it up, so now you have more magnets to place."
        ),
        _dish_rect(0),
    ),
    MoveStep(
        phrase("MagnetLesson", "{rival} has only one magnet left, and is in a hurry…"),
        [Place.from_magnet(Magnet(56, -44, 0))],
    ),
    SayStep(
        phrase("MagnetLesson", "Now {rival} has more magnets than before. This is your chance!"),
        _dish_rect(1),
    ),
]
_THE_POLES: LessonSteps = [
    _place_in_ring_step(
        phrase("MagnetLesson", "There's lots of room in the white circle. Place your magnet there."),
        Magnet(90, -25, 0),
    ),
    MoveStep(phrase("MagnetLesson", "Just one magnet to go!"), [Place.from_magnet(_PUSHED)]),
    SayStep(
        phrase(
            "MagnetLesson",
            "Every magnet has a red end and a blue end. Red and blue "
            "pull together. Two blue ends push apart!",
        ),
        _LAYOUT.magnet_rect(_PUSHED),
    ),
    ExploreStep(
        _TURN,
        Place.from_magnet(_PUSHER),
        OPPOSED,
        _FLIP_FIRST,
        phrase("Magnets", "Flip"),
    ),
]
_THE_PUSH: LessonSteps = [
    FreeMoveStep(
        phrase(
            "MagnetLesson",
            "Now the blue ends face each other. Place your magnet in the "
            "white circle to push the other magnet away!",
        ),
        Place.from_magnet(_PUSHER),
        _check_push,
    ),
]

LESSON = Lesson(
    seats=SEATS,
    options=OPTIONS,
    topics=[
        LessonTopic(phrase("MagnetLesson", "Placing a magnet"), _THE_HAND),
        #: The title of a part: a magnet trembles before it moves.
        LessonTopic(phrase("MagnetLesson", "The rattle"), _THE_TREMBLE),
        #: The title of a part.
        LessonTopic(phrase("MagnetLesson", "The clump"), _THE_CLUMP),
        LessonTopic(phrase("MagnetLesson", "Red and blue"), _THE_POLES),
        #: The title of a part.
        LessonTopic(phrase("MagnetLesson", "The push"), _THE_PUSH),
    ],
    farewell=phrase(
        "MagnetLesson",
        "You've placed all your magnets! A real game has more of them, so there's much less room.",
    ),
    gamepad_wording=_FOR_CONTROLLERS,
)
