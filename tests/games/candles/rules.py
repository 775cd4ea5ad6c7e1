"""Two players blow out one candle or two in turn. Whoever blows out the last wins."""

from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from mdapp.core.errors import require
from mdapp.core.events import Event, Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.questions import Question
from mdapp.core.rules import Rules, SinceFormat, check_seat_count
from mdapp.core.schema import Flag, Move, Schema, Whole
from mdapp.core.seats import Seats

TOO_FEW = phrase("Candles", "Not so many candles are burning.")


class Options(Schema):
    candles: Annotated[
        Whole,
        Field(ge=1, le=10),
        Question(phrase("Candles", "Candles"), [("7", 7), ("10", 10)], is_house_rule=False),
    ] = 7
    last_loses: Annotated[Flag, Question(phrase("Candles", "The last candle loses")), SinceFormat(2)] = False


class Blow(Move):
    do: Literal["blow"] = "blow"
    count: Annotated[Whole, Field(ge=1, le=2)]


@dataclass(frozen=True)
class Blown(Event):
    seat: int
    count: int


@dataclass(frozen=True)
class View:
    """Nothing is secret, so it is the state too."""

    options: Options
    burning: int
    blown: tuple[int, ...] = (0, 0)  # by seat
    turn: int = 0


class CandleRules(Rules[Options, View, View]):
    options_type = Options
    move_types = (Blow,)

    def initial_state(self, seats: Seats, options: Options) -> View:
        check_seat_count(seats, 2, 2)
        return View(options, options.candles)

    def apply(self, state: View, move: Move) -> tuple[View, Events]:
        assert isinstance(move, Blow)
        require(move.count <= state.burning, TOO_FEW)
        blown = tuple(count + move.count * (seat == state.turn) for seat, count in enumerate(state.blown))
        after = View(state.options, state.burning - move.count, blown, 1 - state.turn)
        return after, (Blown(state.turn, move.count),)

    def to_move(self, state: View) -> int | None:
        return state.turn if state.burning else None

    def outcome(self, state: View) -> Outcome:
        winner = state.turn if state.options.last_loses else 1 - state.turn
        return Outcome.ranked((winner,), state.blown)

    def view(self, state: View, seat: int | None) -> View:
        return state

    def summary(self, state: View) -> dict[str, object]:
        return {"burning": state.burning}
