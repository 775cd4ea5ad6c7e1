"""The options and moves of a Magnetic Chess record."""

import math
from collections.abc import Iterable
from typing import Annotated, Literal, Self

from pydantic import Field

from mdapp.core.phrases import Phrase, phrase
from mdapp.core.questions import TOGETHER, Draft, Labelled, Question
from mdapp.core.rules import SinceFormat
from mdapp.core.schema import Flag, Move, Number, Whole
from mdapp.core.seats import MAX_SEATS, Keyword
from mdapp.core.together import FamilyOptions
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import LINK_COUNT

MAGNET_COUNT = 20
MAX_MAGNETS = 48  # in a long game
MAX_PATH_POINTS = 48  # points of a hand's path
MAX_PATH_SECONDS = 10.0
MAX_COORDINATE = 10_000.0  # mm: no position in a record lies further out
FEWEST_FOR_FAIR_FINISH = 3  # players
MINUTES = (2, 5, 10, 20)  # of a timed game
TIMED, SOLO, LONG = "timed", "solo", "long"  # the keys of variants

# x, y, heading and, with mixed magnets, size.
Position = Annotated[tuple[Number, ...], Field(min_length=3, max_length=4)]
Positions = Annotated[tuple[Position, ...], Field(max_length=MAX_MAGNETS)]
Natural = Annotated[Whole, Field(ge=0)]
Length = Annotated[Number, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
Knots = Annotated[tuple[tuple[Length, Length], ...], Field(min_length=LINK_COUNT, max_length=LINK_COUNT)]
# Seconds, x, y, height, heading.
Waypoint = tuple[Annotated[Number, Field(ge=0, le=MAX_PATH_SECONDS)], Length, Length, Length, Length]


class StringShape(Keyword):
    CIRCLE = "circle"
    OVAL = "oval"
    WAIST = "waist"


_CLOCK = Question(
    #: For the whole game.
    phrase("Magnets", "Time limit"),
    #: Minutes.
    [(phrase("Setup", "%n min").fill(count), 60 * count) for count in MINUTES],
    default=300,
    is_asked=lambda draft: draft.variant == TIMED,
    is_house_rule=False,
    key="seconds",
    picture="workshop/bell",
)
_FAIR_FINISH_NOTE = phrase(
    "Magnets", "Everybody gets the same number of turns. Players who tie get one more magnet each."
)
STEADY_HAND_NOTE = phrase(
    "Magnets",
    "Steer your magnet between the other magnets, close to the table. "
    "Only a rattle warns you when you're too close.",
)
_UNFAIR_RACE = phrase("Magnets", "With this many players, going first is a big advantage.")


def _turn_limits(draft: Draft) -> Labelled[int | None]:
    """Offer the shortest limit as `None`, so that it follows a change of the game's length."""
    #: Seconds.
    shortest, seconds = anti_stalling_limit(_CLOCK.answer_in(draft)), phrase("Magnets", "{seconds} s")
    longer = [(seconds.fill(seconds=count), count) for count in (15, 30, 60) if count > shortest]
    #: No time limit for a turn.
    return [(seconds.fill(seconds=shortest), None), *longer, (phrase("Magnets", "No limit"), 0)]


def _racers(draft: Draft) -> int:
    """Return how many could choose a fair finish. A long game always has one, and a team needs none."""
    return 0 if draft.variant in (LONG, TOGETHER) else len(draft.seats)


_TURN_CLOCK = Question(
    phrase("Magnets", "Time per turn"),
    _turn_limits,
    is_asked=_CLOCK.is_asked,
    is_house_rule=False,
    picture="workshop/alarm_clock",
)


class Options(FamilyOptions):
    string_mm: Annotated[Number, Field(ge=30, le=2000)] | None = None  # across, when it is a circle
    seconds: Annotated[Annotated[Number, Field(gt=0, le=86_400)] | None, _CLOCK] = None
    turn_seconds: Annotated[Annotated[Number, Field(ge=0, le=86_400)] | None, _TURN_CLOCK] = 15
    shape: Annotated[
        StringShape,
        Question(
            #: The string lies on the table in a loop.
            phrase("Magnets", "String shape"),
            [
                #: A shape of the string.
                (phrase("Magnets", "Circle"), StringShape.CIRCLE),
                #: A shape of the string.
                (phrase("Magnets", "Oval"), StringShape.OVAL),
                #: A shape of the string, narrow in the middle.
                (phrase("Magnets", "Peanut"), StringShape.WAIST),
            ],
            note=phrase("Magnets", "Narrow shapes leave less room."),
            picture="magnets/rule_shape",
            position=2,
        ),
    ] = StringShape.CIRCLE
    pull_cord: Annotated[
        Flag,
        Question(
            phrase("Magnets", "Pull the string once per turn"),
            note=phrase("Magnets", "Drag the string outwards to make room for your magnet."),
            picture="magnets/rule_cord",
            is_asked=lambda draft: draft.variant != TOGETHER,
        ),
    ] = False
    mixed: Annotated[
        Flag,
        Question(
            phrase("Magnets", "Small, standard and large magnets"),
            note=phrase("Magnets", "Large magnets pull from further away."),
            picture="magnets/rule_mixed",
        ),
    ] = False
    steady_hand: Annotated[
        Flag,
        #: The name of a house rule.
        Question(phrase("Magnets", "Steady hand"), note=STEADY_HAND_NOTE, picture="magnets/rule_steady"),
        SinceFormat(3),
    ] = False
    lens: Annotated[
        Flag,
        Question(
            phrase("Magnets", "Show the magnets' pull"),
            note=phrase("Magnets", "Lines on the table show how the magnets pull."),
            picture="people/help_memory",
            is_asked=lambda draft: draft.answers.get("steady_hand") is not True,
        ),
    ] = False
    giant: Annotated[Flag, SinceFormat(4)] = False  # everybody has one. The journey's mine has this.
    solo: Flag = False
    fair_finish: Annotated[
        Flag,
        Question(
            #: The name of a house rule.
            phrase("Magnets", "Fair finish"),
            note=_FAIR_FINISH_NOTE,
            picture="ending/flag",
            is_asked=lambda draft: _racers(draft) == FEWEST_FOR_FAIR_FINISH,
            position=1,
        ),
        Question(
            phrase("Magnets", "Fair finish (recommended)"),
            note=Phrase("", "{why} {what}").fill(why=_UNFAIR_RACE, what=_FAIR_FINISH_NOTE),
            is_asked=lambda draft: _racers(draft) > FEWEST_FOR_FAIR_FINISH,
            is_house_rule=False,
        ),
    ] = False
    long_game: Annotated[Flag, SinceFormat(2)] = False  # more magnets, a string to suit, and the fair finish
    # By seat, how many magnets of its share stay in the box.
    handicap: Annotated[tuple[Natural, ...], Field(max_length=MAX_SEATS)] = ()

    @property
    def turn_limit(self) -> float | None:
        """Return the seconds that a turn may take. Only a timed game has a limit."""
        return self.turn_seconds if self.seconds and self.turn_seconds else None

    @property
    def has_fair_finish(self) -> bool:
        """Return whether the last round is played out, so that everyone gets as many turns."""
        return self.fair_finish or self.long_game

    @property
    def is_stalling_rewarded(self) -> bool:
        """Return whether a player could run out the clock before the table has filled."""
        return bool(self.seconds) and (self.turn_limit or math.inf) > anti_stalling_limit(self.seconds or 0)


def computer_seconds(limit: float) -> float:
    """Return the clock time that a computer takes for a turn, so that it has no edge over a person."""
    return min(3.0, limit / 5)


def anti_stalling_limit(seconds: float) -> int:
    """Return the longest turn, in a game of this length, that keeps stalling from paying much."""
    return min(15, round(seconds / 20))


class BaseMove(Move):
    """The fields that any move may have: the string as it was pulled, and the magnets left on the table."""

    cord: Knots | None = None
    rest: Positions | None = None


class Place(BaseMove):
    do: Literal["place"] = "place"
    at: Position
    nudged: Positions | None = None  # the table at the release, if the hand had moved anything
    held: Flag = False  # the turn ended with the magnet still in the hand
    caught: Annotated[tuple[Natural, ...], Field(max_length=MAX_MAGNETS)] = ()  # those that leapt to the hand
    path: Annotated[tuple[Waypoint, ...], Field(max_length=MAX_PATH_POINTS)] = ()
    # With a steady hand and no `path`, the direction from the spot to where the hand is to come from.
    side: Annotated[Number, Field(ge=-360, le=360)] | None = None

    @classmethod
    def from_magnet(cls, magnet: Magnet) -> Self:
        """Return the move that releases a magnet exactly there. The match works out `rest`."""
        return cls(at=to_position(magnet))


class TurnSoFar(BaseMove):
    """The string as an unfinished turn has pulled it, and the table as nudged. It is never played."""

    do: Literal["so_far"] = "so_far"
    nudged: Positions | None = None


class Pass(BaseMove):
    """The move that is forced when a turn's time limit runs out."""

    do: Literal["pass"] = "pass"


class TimeUp(BaseMove):
    """The move that ends a timed game when its clock runs out."""

    do: Literal["time_up"] = "time_up"


def to_position(magnet: Magnet) -> tuple[float, ...]:
    """Return a magnet as a record writes it: three numbers, and a fourth only for an odd size."""
    return magnet[:3] if magnet.size == 1 else magnet[:]


def to_positions(magnets: Iterable[Magnet]) -> tuple[tuple[float, ...], ...]:
    return tuple(map(to_position, magnets))


def from_positions(written: Iterable[tuple[float, ...]]) -> tuple[Magnet, ...]:
    return tuple(Magnet(*numbers) for numbers in written)
