"""How a move changes a position in Magnetic Chess."""

import math
from collections import Counter
from dataclasses import replace

from mdapp.core.events import Event, Events
from mdapp.core.outcome import Outcome
from mdapp.core.rules import Rules
from mdapp.core.schema import Move
from mdapp.core.seats import Seats
from mdapp.games.magnets.rules.checks import check_rest, checked_outline, count_sizes, with_turn_so_far
from mdapp.games.magnets.rules.events import GameTimeExpired, Passed, PickedUp, Placed, StringPulled
from mdapp.games.magnets.rules.finish import end_game_on_time, end_team_turn, end_turn
from mdapp.games.magnets.rules.moves import (
    BaseMove,
    Options,
    Pass,
    Place,
    TimeUp,
    computer_seconds,
    from_positions,
    to_positions,
)
from mdapp.games.magnets.rules.setup import initial_view
from mdapp.games.magnets.rules.state import LatestMagnet, View
from mdapp.games.magnets.rules.survivors import surviving_indices
from mdapp.physics.magnet import Magnet
from mdapp.physics.outline import Outline


class MagnetRules(Rules[Options, View, View]):
    options_type = Options
    move_types = (Place, Pass, TimeUp)

    def default_options(self, seats: Seats, given: Options | None = None) -> Options:
        return Options(solo=len(seats) == 1 and not (given and given.together))

    def initial_state(self, seats: Seats, options: Options) -> View:
        return initial_view(seats, options)

    def is_complete(self, move: Move) -> bool:
        return not isinstance(move, Place) or move.rest is not None

    def complete(self, state: View, move: Move) -> Move:
        from mdapp.games.magnets.rules.way_in import carried_in
        from mdapp.physics.settling import settle

        assert isinstance(move, BaseMove)
        outline = checked_outline(state, move)
        if isinstance(move, Place) and state.options.steady_hand and not (move.path or move.held):
            move = carried_in(state, outline, move)
        rest = settle(magnets_at_release(state, move), outline).remaining_magnets
        return move.model_copy(update={"rest": to_positions(rest)})

    def apply(self, state: View, move: Move) -> tuple[View, Events]:
        assert isinstance(move, BaseMove)
        seat, outline = state.turn, checked_outline(state, move)
        lying = magnets_at_release(state, move)
        rest = lying if move.rest is None else from_positions(move.rest)
        check_rest(rest, lying, outline)
        played = (Magnet(*move.at),) if isinstance(move, Place) else ()
        lost = tuple(sorted((count_sizes(state.table + played) - count_sizes(rest)).elements()))
        count = state.count_to_pick_up(seat, len(state.hands[seat]), len(lost))
        picked_up, spared = lost[:count], lost[count:]
        hand = tuple(sorted((*(Counter(state.hands[seat]) - count_sizes(played)).elements(), *picked_up)))
        holders = state.playing if state.options.together else (seat,)
        hands = tuple(hand if other in holders else held for other, held in enumerate(state.hands))
        most_on_table = max(state.most_on_table, len(rest))
        view = replace(state, outline=outline, table=rest, hands=hands, most_on_table=most_on_table)
        latest = _latest_after(state, move, surviving_indices(lying, rest))
        view = replace(view, box=state.box + spared, latest=latest)

        events: Events = () if move.cord is None else (StringPulled(seat, outline),)
        events += (_event_for_move(state, move, outline, rest),)
        if state.options.together:
            view, ending = end_team_turn(view, count)
            return view, events + ending
        if lost:
            events += (PickedUp(seat, count, len(spared)),)
        if isinstance(move, TimeUp):
            return end_game_on_time(view), events
        view, ending = end_turn(view, count)
        return view, events + ending

    def to_move(self, state: View) -> int | None:
        return None if state.is_over else state.turn

    def outcome(self, state: View) -> Outcome:
        """Rank by the magnets left in hand. Those who missed the play-off come last."""
        if state.options.together:
            return Outcome.of_team(state.playing, len(state.hands), has_won=bool(state.winners))
        left = [count if seat in state.playing else math.inf for seat, count in enumerate(state.hand_counts)]
        return Outcome.ranked(state.winners, [-count for count in left])

    def view(self, state: View, seat: int | None) -> View:
        return state

    def view_in_mid_turn(self, view: View, turn_so_far: object) -> View:
        return with_turn_so_far(view, turn_so_far)

    def move_in_mid_turn(self, state: View, move: Move, turn_so_far: object) -> Move:
        now = with_turn_so_far(state, turn_so_far)
        cord = None if now.outline is state.outline else now.outline.points
        nudged = None if now.table is state.table else to_positions(now.table)
        return move.model_copy(update={"cord": cord, "nudged": nudged})

    def is_choice(self, before: View, move: Move) -> bool:
        return isinstance(move, Place)

    def is_timed(self, options: Options) -> bool:
        return bool(options.seconds)

    def thinking_seconds(self, options: Options) -> float:
        # Without a clock it is brief, as the computer's hand takes time too.
        return computer_seconds(options.turn_limit or options.seconds) if options.seconds else 0.35

    def is_test_of_skill(self, options: Options) -> bool:
        return not options.is_stalling_rewarded

    def solo_score(self, state: View) -> tuple[str, int] | None:
        """Each string and set of aids has its own best."""
        options = state.options
        aids = [
            name for name in ("pull_cord", "mixed", "giant", "lens", "steady_hand") if getattr(options, name)
        ]
        challenge = "/".join(["magnets", options.shape, f"{options.string_mm or 0:g}", *aids])
        return (challenge, state.most_on_table) if options.solo else None

    def summary(self, state: View) -> dict[str, object]:
        table = [list(each) for each in to_positions(state.table)]
        task = {"candles": state.candles, "goal": state.goal} if state.options.together else {}
        return {"hands": list(state.hand_counts), "table": table, **task}


def magnets_at_release(view: View, move: BaseMove) -> tuple[Magnet, ...]:
    """Return the magnets on the table at the moment when the player's hand leaves it, oldest first."""
    if not isinstance(move, Place):
        return view.table[:-1] if isinstance(move, Pass) else view.table
    nudged = _nudged_magnets(view, move)
    lying = tuple(magnet for number, magnet in enumerate(nudged) if number not in move.caught)
    return lying if move.held else (*lying, Magnet(*move.at))


def _nudged_magnets(view: View, move: Place) -> tuple[Magnet, ...]:
    return view.table if move.nudged is None else from_positions(move.nudged)


def _rivals_latest(view: View) -> tuple[LatestMagnet, ...]:
    """Return the magnets that could be somebody's trap. Team-mates set none."""
    rivals = () if view.options.together else view.playing
    return tuple(each for each in view.latest if each.seat != view.turn and each.seat in rivals)


def _latest_after(view: View, move: BaseMove, survivors: tuple[int, ...]) -> tuple[LatestMagnet, ...]:
    """Follow each seat's latest magnet through a move. `survivors` indexes `magnets_at_release`."""
    caught = move.caught if isinstance(move, Place) else ()
    new = LatestMagnet(view.turn, len(view.table))
    numbers = [number for number in range(new.number + 1) if number not in caught]
    kept = [numbers[index] for index in survivors]
    return tuple(
        LatestMagnet(seat, kept.index(number))
        for seat, number in (*_rivals_latest(view), new)
        if number in kept
    )


def _event_for_move(view: View, move: BaseMove, outline: Outline, rest: tuple[Magnet, ...]) -> Event:
    if isinstance(move, Place):
        at, nudged = Magnet(*move.at), _nudged_magnets(view, move)
        hand = move.held, move.caught, move.path
        return Placed(view.turn, at, outline, view.table, nudged, rest, *hand, _rivals_latest(view))
    return (Passed if isinstance(move, Pass) else GameTimeExpired)(view.turn, rest)
