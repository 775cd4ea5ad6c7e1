"""How a move changes a position in Magic Dance."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from random import Random

from mdapp.core.errors import IllegalMoveError, IllegalSetupError, require
from mdapp.core.events import Events
from mdapp.core.outcome import Outcome
from mdapp.core.phrases import phrase
from mdapp.core.rules import Rules, check_seat_count
from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seats
from mdapp.core.together import Difficulty
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.choices import legal_moves, why_illegal
from mdapp.games.dance.rules.dawn import (
    NIGHT_STEPS,
    WITCHES_OF_A_COLOUR,
    WRONG_TAKEOFF_STEPS,
    colours_played_alone,
)
from mdapp.games.dance.rules.events import (
    AllRevealed,
    CameHome,
    DawnNeared,
    Entered,
    Moved,
    OwnWitchesShown,
    Peeked,
    PeekResult,
    PeekShown,
    ReminderUsed,
    Rolled,
    Shoved,
    TookOff,
    TurnedBack,
)
from mdapp.games.dance.rules.moves import (
    EnterWitch,
    MoveWitch,
    Options,
    Peek,
    Roll,
    ShowAllWitches,
    Takeoff,
    UseReminder,
)
from mdapp.games.dance.rules.state import Dawn, State, View

NEEDS_NEUTRALS = phrase(
    "Dance", 'A game for two needs "neutrals": two different colours that nobody is playing.'
)
NO_REMINDER = phrase("Dance", "You have no reminders left.")
NO_NEUTRALS = phrase("Dance", 'Only a game for two has "neutrals".')


class DanceRules(Rules[Options, State, View]):
    options_type = Options
    move_types = (Roll, EnterWitch, MoveWitch, Takeoff, Peek, ShowAllWitches, UseReminder)

    def default_options(self, seats: Seats, given: Options | None = None) -> Options:
        has_neutrals = len(seats) == 2 and not (given and given.together)
        return Options(neutrals=_unused_colours(seats)[:2] if has_neutrals else ())

    def initial_state(self, seats: Seats, options: Options) -> State:
        check_seat_count(seats, 1 if options.together else 2)
        options.check(seats, with_together=("showing", "reveal_seconds"))
        if options.together:
            return State(_view_at_nightfall(seats, options, options.together), {})
        _validate_neutral_colours(seats, options.neutrals)
        colours = tuple(seat.colour for seat in seats)
        goal = options.witches or board.WITCHES_BY_PLAYERS[len(seats)]
        waiting = dict.fromkeys(colours, goal) | dict.fromkeys(options.neutrals, board.NEUTRAL_WITCHES)
        looks = tuple(options.looks.get(colour, 0) for colour in colours)
        return State(View(colours, options, goal, waiting, ((),) * len(seats), frozenset(), {}, looks), {})

    def apply(self, state: State, move: Move) -> tuple[State, Events]:
        view = state.view
        if isinstance(move, ShowAllWitches):
            return state, (AllRevealed(tuple(sorted(state.circle.items()))),)
        if isinstance(move, UseReminder):
            return _apply_reminder(state)
        if reason := why_illegal(view, move):
            raise IllegalMoveError(reason)
        if isinstance(move, Roll):
            return replace(state, view=replace(view, die=move.die)), (Rolled(view.turn, move.die),)
        assert view.die is not None
        circle = dict(state.circle)
        view, events = _apply_witch_move(view, view.die, circle, move)
        if dawn := view.dawn:
            steps = 1 + WRONG_TAKEOFF_STEPS * isinstance(events[0], TurnedBack)
            dawn = replace(dawn, left=max(0, dawn.left - steps))
            view, events = replace(view, dawn=dawn), (*events, DawnNeared(steps, dawn.left))
        return _end_turn(view, circle), events

    def to_move(self, state: State) -> int | None:
        return None if state.view.is_over else state.view.turn

    def outcome(self, state: State) -> Outcome:
        view, count = state.view, len(state.view.colours)
        if view.dawn:
            return Outcome.of_team(tuple(range(count)), count, has_won=bool(view.winners))
        return Outcome.ranked(view.winners, [len(cliff) for cliff in view.cliffs])

    def view(self, state: State, seat: int | None) -> View:
        return state.view

    def summary(self, state: State) -> dict[str, object]:
        return {
            "circle": {str(space): colour.value for space, colour in sorted(state.circle.items())},
            "start": {colour.value: count for colour, count in state.view.waiting.items()},
            "home": [len(cliff) for cliff in state.view.cliffs],
            **({"dawn": asdict(state.view.dawn)} if state.view.dawn else {}),
        }

    def chance_move(self, state: State, rng: Random) -> Move | None:
        return Roll(die=rng.randint(1, 6)) if state.view.die is None else None

    def is_test_of_skill(self, options: Options) -> bool:
        return not (options.together and options.showing)

    def opens_turn(self, move: Move) -> bool:
        return isinstance(move, Roll)

    def ends_turn(self, move: Move, events: Events) -> bool:
        return not isinstance(move, Roll | ShowAllWitches | UseReminder)

    def can_undo(self, before: State, move: Move, events: Events) -> bool:
        unrevealing = all(isinstance(event, Entered | Moved | DawnNeared) for event in events)
        return unrevealing and self.is_choice(before, move)

    def is_choice(self, before: State, move: Move) -> bool:
        return not isinstance(move, ShowAllWitches | UseReminder) and len(legal_moves(before.view)) > 1


def _view_at_nightfall(seats: Seats, options: Options, level: Difficulty) -> View:
    """Return the start of a team's game."""
    count, colours = len(seats), tuple(seat.colour for seat in seats)
    goal, steps = WITCHES_OF_A_COLOUR[count], NIGHT_STEPS[level][count]
    waiting = dict.fromkeys(colours if count > 1 else colours_played_alone(colours[0]), goal)
    dawn = Dawn(steps, left=steps)
    return View(colours, options, goal, waiting, ((),) * count, frozenset(), {}, (0,) * count, dawn=dawn)


def _unused_colours(seats: Seats) -> tuple[Colour, ...]:
    return tuple(colour for colour in Colour if all(seat.colour != colour for seat in seats))


def _validate_neutral_colours(seats: Seats, neutrals: tuple[Colour, ...]) -> None:
    if len(seats) > 2:
        if neutrals:
            raise IllegalSetupError(NO_NEUTRALS)
    elif not len(neutrals) == len(set(neutrals) & set(_unused_colours(seats))) == 2:
        raise IllegalSetupError(NEEDS_NEUTRALS)


def _apply_reminder(state: State) -> tuple[State, Events]:
    view, seat = state.view, state.view.turn
    require(view.reminders_left[seat], NO_REMINDER)
    left = tuple(count - (other == seat) for other, count in enumerate(view.reminders_left))
    own = tuple(sorted(space for space, colour in state.circle.items() if colour == view.colours[seat]))
    after = replace(state, view=replace(view, reminders_left=left))
    return after, (ReminderUsed(seat), OwnWitchesShown(seat, own))


def _apply_witch_move(view: View, die: int, circle: dict[int, Colour], move: Move) -> tuple[View, Events]:
    """Apply a legal entry, move, takeoff or peek. This changes `circle` in place."""
    seat = view.turn
    match move:
        case EnterWitch(colour=colour):
            path = board.move_path(board.ENTRANCE[colour], die)
            view = replace(view, waiting={**view.waiting, colour: view.waiting[colour] - 1})
            return view, (Entered(seat, colour, path), *_land_and_shove(circle, path[-1], colour))
        case MoveWitch(space=space):
            path = board.move_path(space + 1, die)
            return view, (Moved(seat, space, path), *_land_and_shove(circle, path[-1], circle.pop(space)))
        case Takeoff(space=space, strip=cliff):
            return _apply_takeoff(view, circle, space, cliff)
    assert isinstance(move, Peek)
    seen = move.at, circle[move.at]
    return view, (Peeked(seat, move.at), PeekShown(*seen) if view.dawn else PeekResult(seat, *seen))


def _apply_takeoff(view: View, circle: dict[int, Colour], space: int, cliff: Colour) -> tuple[View, Events]:
    colour = circle.pop(space)
    path = board.move_path(space + 1, board.min_takeoff_roll(space, cliff) - 1)
    run_up = view.turn, space, path, cliff, colour
    if view.dawn and colour != cliff:
        hops = board.shove_hops(space, circle)
        circle[hops[-1]] = colour
        return view, (TurnedBack(*run_up, hops),)
    scorer = _seat_scoring_takeoff(view, cliff, colour)
    cliffs = tuple((*home, colour) if at == scorer else home for at, home in enumerate(view.cliffs))
    return replace(view, cliffs=cliffs), (CameHome(*run_up) if view.dawn else TookOff(*run_up, scorer),)


def _land_and_shove(circle: dict[int, Colour], space: int, colour: Colour) -> Events:
    shoved = circle.get(space)
    circle[space] = colour
    if shoved is None:
        return ()
    hops = board.shove_hops(space, circle)
    circle[hops[-1]] = shoved
    return (Shoved(space, shoved, hops),)


def _seat_scoring_takeoff(view: View, cliff: Colour, colour: Colour) -> int:
    if view.options.neutrals:
        return view.turn if colour == cliff else 1 - view.turn
    return view.seat_of(colour)


def _end_turn(view: View, circle: Mapping[int, Colour]) -> State:
    showing = {space: colour for space, colour in sorted(circle.items()) if colour in view.options.unmasked}
    view = replace(view, turn=(view.turn + 1) % len(view.colours), turns_played=view.turns_played + 1)
    # Sorted, as a set's order can depend on its history and so tell witches apart.
    return State(replace(view, taken=frozenset(sorted(circle)), showing=showing, die=None), circle)
