"""How a move changes a position in Magnetic Chess."""

import math
from collections import Counter
from dataclasses import replace

from mdapp.core.events import Event, Events
from mdapp.core.outcome import Outcome
from mdapp.core.rules import Rules
from mdapp.core.schema import Move
from mdapp.core.seats import Seats
from mdapp.games.magnets.rules.checks import check_rest, checked_outline, sizes
from mdapp.games.magnets.rules.events import BellRang, CordPulled, Passed, PickedUp, Placed
from mdapp.games.magnets.rules.finish import end_by_the_clock, end_turn
from mdapp.games.magnets.rules.moves import (
    Options,
    Pass,
    Place,
    TimeUp,
    Turn,
    computer_seconds,
    positions,
    stones_at,
)
from mdapp.games.magnets.rules.setup import lay_out
from mdapp.games.magnets.rules.state import View
from mdapp.physics.outline import Outline
from mdapp.physics.stone import Stone


class MagnetRules(Rules[Options, View, View]):
    options_type = Options
    move_types = (Place, Pass, TimeUp)

    def options_for(self, seats: Seats) -> Options:
        return Options(solo=len(seats) == 1)

    def start(self, seats: Seats, options: Options) -> View:
        return lay_out(seats, options)

    def is_complete(self, move: Move) -> bool:
        return not isinstance(move, Place) or move.rest is not None

    def complete(self, state: View, move: Move) -> Move:
        from mdapp.physics.settling import settle

        assert isinstance(move, Turn)
        outline = checked_outline(state, move)
        return move.model_copy(update={"rest": positions(settle(let_go(state, move), outline).rest)})

    def apply(self, state: View, move: Move) -> tuple[View, Events]:
        assert isinstance(move, Turn)
        seat, outline = state.turn, checked_outline(state, move)
        lying = let_go(state, move)
        rest = lying if move.rest is None else stones_at(move.rest)
        check_rest(rest, lying, outline)
        played = (Stone(*move.at),) if isinstance(move, Place) else ()
        picked_up = sizes(state.table + played) - sizes(rest)
        hand = tuple(sorted((Counter(state.hands[seat]) - sizes(played) + picked_up).elements()))
        hands = (*state.hands[:seat], hand, *state.hands[seat + 1 :])
        view = replace(state, outline=outline, table=rest, hands=hands, most=max(state.most, len(rest)))

        events: Events = () if move.cord is None else (CordPulled(seat, state.outline, outline),)
        events += (_event(state, move, outline, rest),)
        if picked_up:
            events += (PickedUp(seat, picked_up.total()),)
        if isinstance(move, TimeUp):
            return end_by_the_clock(view), events
        view, ending = end_turn(view, picked_up.total())
        return view, events + ending

    def to_move(self, state: View) -> int | None:
        return None if state.winners else state.turn

    def outcome(self, state: View) -> Outcome:
        """Rank by the magnets left in hand. Those who missed the play-off come last."""
        left = [count if seat in state.playing else math.inf for seat, count in enumerate(state.counts)]
        return Outcome.ranked(state.winners, [-count for count in left])

    def view(self, state: View, seat: int | None) -> View:
        return state

    def is_timed(self, options: Options) -> bool:
        return bool(options.seconds)

    def thinking_seconds(self, options: Options) -> float:
        # Without a clock it is brief, as the computer's hand takes time too.
        return computer_seconds(options.turn_limit or options.seconds) if options.seconds else 0.35

    def tests_skill(self, options: Options) -> bool:
        return not options.rewards_stalling

    def summary(self, state: View) -> dict[str, object]:
        return {"hands": list(state.counts), "table": [list(each) for each in positions(state.table)]}


def let_go(view: View, move: Turn) -> tuple[Stone, ...]:
    """The stones on the table at the moment when the mover's hand leaves it, oldest first."""
    if not isinstance(move, Place):
        return view.table[:-1] if isinstance(move, Pass) else view.table
    lying = tuple(stone for number, stone in enumerate(_nudged(view, move)) if number not in move.caught)
    return lying if move.held else (*lying, Stone(*move.at))


def _nudged(view: View, move: Place) -> tuple[Stone, ...]:
    return view.table if move.nudged is None else stones_at(move.nudged)


def _event(view: View, move: Turn, outline: Outline, rest: tuple[Stone, ...]) -> Event:
    if isinstance(move, Place):
        at, nudged = Stone(*move.at), _nudged(view, move)
        return Placed(view.turn, at, outline, view.table, nudged, rest, move.held, move.caught, move.path)
    return (Passed if isinstance(move, Pass) else BellRang)(view.turn, view.table, rest)
