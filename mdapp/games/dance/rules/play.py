"""How a move changes a position in Magic Dance."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random

from mdapp.core.errors import IllegalMoveError, IllegalSetupError, require
from mdapp.core.events import Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.rules import Rules, check_seat_count
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.choices import legal_moves, objection
from mdapp.games.dance.rules.events import (
    Entered,
    Glimpsed,
    Looked,
    Peeked,
    Recognised,
    Reminded,
    Rolled,
    Shoved,
    TookOff,
    Walked,
)
from mdapp.games.dance.rules.moves import Enter, Look, Options, Peek, Remind, Roll, Step, Takeoff
from mdapp.games.dance.rules.state import State, View

NEEDS_NEUTRALS = phrase("Dance", 'Two players need "neutrals": two different colours that neither plays.')
NO_LOOK = phrase("Dance", "You have no private look left.")
NO_NEUTRALS = phrase("Dance", 'Only a game for two has "neutrals".')


class DanceRules(Rules[Options, State, View]):
    options_type = Options
    move_types = (Roll, Enter, Step, Takeoff, Peek, Remind, Look)

    def options_for(self, seats: Seats) -> Options:
        return Options(neutrals=_unused(seats)[:2] if len(seats) == 2 else ())

    def start(self, seats: Seats, options: Options) -> State:
        check_seat_count(seats, 2)
        _check_neutrals(seats, options.neutrals)
        colours = tuple(seat.colour for seat in seats)
        goal = options.witches or board.WITCHES_BY_PLAYERS[len(seats)]
        waiting = dict.fromkeys(colours, goal) | dict.fromkeys(options.neutrals, board.NEUTRAL_WITCHES)
        looks = tuple(options.looks.get(colour, 0) for colour in colours)
        return State(View(colours, options, goal, waiting, ((),) * len(seats), frozenset(), {}, looks), {})

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        view = state.view
        if isinstance(move, Remind):
            return state, (Reminded(tuple(sorted(state.circle.items()))),)
        if isinstance(move, Look):
            return _look(state)
        if reason := objection(view, move):
            raise IllegalMoveError(reason)
        if isinstance(move, Roll):
            return replace(state, view=replace(view, die=move.die)), (Rolled(view.turn, move.die),)
        assert view.die is not None
        circle = dict(state.circle)
        view, events = _act(view, view.die, circle, move)
        return _end_turn(view, circle), events

    def to_move(self, state: State) -> int | None:
        return None if state.view.winners else state.view.turn

    def outcome(self, state: State) -> Outcome:
        return Outcome.ranked(state.view.winners, [len(strip) for strip in state.view.strips])

    def view(self, state: State, seat: int | None) -> View:
        return state.view

    def summary(self, state: State) -> dict[str, object]:
        return {
            "circle": {str(space): colour.value for space, colour in sorted(state.circle.items())},
            "start": {colour.value: count for colour, count in state.view.waiting.items()},
            "home": [len(strip) for strip in state.view.strips],
        }

    def chance(self, state: State, rng: Random) -> Move | None:
        return Roll(die=rng.randint(1, 6)) if state.view.die is None else None

    def opens_turn(self, move: Move) -> bool:
        return isinstance(move, Roll)

    def ends_turn(self, move: Move, events: Events) -> bool:
        return not isinstance(move, Roll | Remind | Look)

    def can_undo(self, before: State, move: Move, events: Events) -> bool:
        unrevealing = all(isinstance(event, Entered | Walked) for event in events)
        return unrevealing and len(legal_moves(before.view)) > 1


def _unused(seats: Seats) -> tuple[Colour, ...]:
    return tuple(colour for colour in Colour if all(seat.colour != colour for seat in seats))


def _check_neutrals(seats: Seats, neutrals: tuple[Colour, ...]) -> None:
    if len(seats) > 2:
        if neutrals:
            raise IllegalSetupError(NO_NEUTRALS)
    elif not len(neutrals) == len(set(neutrals) & set(_unused(seats))) == 2:
        raise IllegalSetupError(NEEDS_NEUTRALS)


def _look(state: State) -> tuple[State, Events]:
    view, seat = state.view, state.view.turn
    require(view.looks[seat], NO_LOOK)
    looks = tuple(left - (other == seat) for other, left in enumerate(view.looks))
    own = tuple(sorted(space for space, colour in state.circle.items() if colour == view.colours[seat]))
    return replace(state, view=replace(view, looks=looks)), (Looked(seat), Recognised(seat, own))


def _act(view: View, die: int, circle: dict[int, Colour], move: Move) -> tuple[View, Events]:
    """Carry out a legal choice, moving the witches in `circle`."""
    seat = view.turn
    match move:
        case Enter(colour=colour):
            path = board.walk(board.ENTRANCE[colour], die)
            view = replace(view, waiting={**view.waiting, colour: view.waiting[colour] - 1})
            return view, (Entered(seat, colour, path), *_land(circle, path[-1], colour))
        case Step(space=space):
            path = board.walk(space + 1, die)
            return view, (Walked(seat, space, path), *_land(circle, path[-1], circle.pop(space)))
        case Takeoff(space=space, strip=strip):
            colour = circle.pop(space)
            scorer = _scorer(view, strip, colour)
            strips = tuple((*home, colour) if at == scorer else home for at, home in enumerate(view.strips))
            path = board.walk(space + 1, board.pips_to_strip(space, strip) - 1)
            return replace(view, strips=strips), (TookOff(seat, space, path, strip, colour, scorer),)
    assert isinstance(move, Peek)
    return view, (Peeked(seat, move.at), Glimpsed(seat, move.at, circle[move.at]))


def _land(circle: dict[int, Colour], space: int, colour: Colour) -> Events:
    shoved = circle.get(space)
    circle[space] = colour
    if shoved is None:
        return ()
    hops = board.shove_hops(space, circle)
    circle[hops[-1]] = shoved
    return (Shoved(space, shoved, hops),)


def _scorer(view: View, strip: Colour, colour: Colour) -> int:
    if view.options.neutrals:
        return view.turn if colour == strip else 1 - view.turn
    return view.colours.index(colour)


def _end_turn(view: View, circle: Mapping[int, Colour]) -> State:
    showing = {space: colour for space, colour in sorted(circle.items()) if colour in view.options.showing}
    turn = (view.turn + 1) % len(view.colours)
    # Sorted, as a set's order can depend on its history and so tell witches apart.
    return State(replace(view, taken=frozenset(sorted(circle)), showing=showing, turn=turn, die=None), circle)
