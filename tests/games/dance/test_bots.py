"""How the computer players of Magic Dance remember, scheme and explain themselves."""

from collections import Counter
from functools import cache
from random import Random

import numpy as np
import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.match import Match
from mdapp.core.seats import Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.dance.bots import advise, reasons
from mdapp.games.dance.bots.memory import MemoryErrorRates, recall_colours
from mdapp.games.dance.bots.player import PROFILES
from mdapp.games.dance.bots.positions import simulator_for
from mdapp.games.dance.listing import DANCE
from mdapp.games.dance.rules.board import min_takeoff_roll
from mdapp.games.dance.rules.choices import legal_moves
from mdapp.games.dance.rules.events import OwnWitchesShown, Shoved, TookOff
from mdapp.games.dance.rules.moves import MoveWitch, Options, Peek, Roll, ShowAllWitches, Takeoff, UseReminder
from mdapp.games.dance.rules.play import DanceRules
from tests.matches import dance_position, played_out

THINKERS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]
EASY = PROFILES[Level.EASY].memory_errors


@cache
def game(level, seats, seed=0, options=None):
    return simulate_game(DANCE, [level] * seats, seed, options)


def choices_in(match):
    """The match as it stood after each roll."""
    return [match.fork(index) for index, move in enumerate(match.moves) if not isinstance(move, Roll)]


def believed(match, lapses, seat=0, seed=0):
    return {
        space: belief.colour
        for space, belief in recall_colours(match.observation_for(seat), lapses, seed).items()
    }


def muddled():
    """A position in which the easy player in seat 0 has mixed witches up."""
    choices = choices_in(game(Level.EASY, 3))
    return next(each for each in choices if believed(each, EASY) != each.state.circle)


def advice_at(circle, die, level, **position):
    match = dance_position(circle, die, **position)
    match.play(ShowAllWitches())
    return advise(match.observation_for(match.to_move), level, 0)


def wrong_takeoffs(level, seeds):
    events = [played.events[0] for seed in seeds for played in game(level, 3, seed).history]
    return [event.scorer != event.seat for event in events if isinstance(event, TookOff)]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_expert_remembers_every_witch(seats):
    for match in choices_in(game(Level.EASY, seats)):
        assert believed(match, PROFILES[Level.EXPERT].memory_errors) == match.state.circle


def test_a_weaker_memory_is_wrong_more_often_but_keeps_count_of_the_colours():
    errors = Counter()
    for match in choices_in(game(Level.EASY, 3))[::8]:
        for level in THINKERS:
            for seed in range(5):
                circle = believed(match, PROFILES[level].memory_errors, seed=seed)
                assert Counter(circle.values()) == Counter(match.state.circle.values())
                errors[level] += len(circle.items() - match.state.circle.items())
    assert errors[Level.EASY] > errors[Level.MEDIUM] > errors[Level.HARD] > errors[Level.EXPERT] == 0


def test_an_easy_player_flies_the_wrong_witch_now_and_then_and_the_expert_never():
    wrong = wrong_takeoffs(Level.EASY, range(8))
    assert 0 < sum(wrong) < len(wrong) / 3
    assert not any(wrong_takeoffs(Level.EXPERT, [0]))


def test_a_reminder_puts_every_witch_right():
    match = muddled()
    match.play(ShowAllWitches())
    assert believed(match, EASY) == match.state.circle
    assert {belief.confidence for belief in recall_colours(match.observation_for(0), EASY, 0).values()} == {1}


def test_a_shove_shows_the_witch_to_everybody():
    match = game(Level.EASY, 3)
    shoves = [(at, each.events[-1]) for at, each in enumerate(match.history, 1)]
    for count, event in shoves:
        if isinstance(event, Shoved):
            for seat in range(3):
                assert believed(match.fork(count), EASY, seat)[event.hops[-1]] == event.colour


def test_a_peek_refreshes_the_memory_of_the_one_who_peeks_alone():
    match = next(
        each
        for each in choices_in(game(Level.EASY, 3))[30:]
        if each.to_move == 0 and believed(each, EASY) != each.state.circle
    )
    match = match.fork(len(match.history) - 1)
    match.play(Roll(die=6))
    space, colour = min(match.state.circle.items() - believed(match, EASY).items())
    rivals = recall_colours(match.observation_for(1), EASY, 0)
    match.play(Peek(at=space))
    assert believed(match, EASY)[space] == colour
    assert recall_colours(match.observation_for(1), EASY, 0) == rivals


def test_a_witch_whose_colour_shows_is_never_mistaken():
    for match in choices_in(simulate_game(DANCE, [Level.EASY] * 3, 0, Options(showing=("red",))))[::3]:
        assert (
            believed(match, MemoryErrorRates(fading=0.5, mix_up=0.5)).items() >= match.view().showing.items()
        )


def test_a_forgetful_player_uses_a_six_to_peek():
    moves = [move for seed in range(8) for move in game(Level.EASY, 3, seed).moves]
    assert any(isinstance(move, Peek) for move in moves)


@pytest.mark.parametrize("level", THINKERS)
def test_every_level_flies_the_winning_witch(level):
    advice = advice_at({25: "blue", 31: "light_blue", 2: "red"}, 4, level, witches=1)
    assert (advice.move, advice.reason) == (Takeoff(space=25, strip="blue"), reasons.TAKE_OFF)


@pytest.mark.parametrize("level", THINKERS[1:])
def test_a_rival_about_to_win_is_walked_past_her_exit(level):
    advice = advice_at({8: "blue", 33: "light_blue", 14: "red"}, 2, level, witches=1)
    assert (advice.move, advice.reason) == (MoveWitch(space=33), reasons.SEND_PAST)


@pytest.mark.parametrize("level", THINKERS)
def test_a_witch_who_missed_her_exit_is_shoved_back_before_it(level):
    advice = advice_at({30: "blue", 12: "light_blue", 28: "red"}, 2, level, witches=1)
    assert (advice.move, advice.reason) == (MoveWitch(space=28), reasons.SHOVE_HOME)


def test_a_neutral_witch_is_flown_from_her_own_strip():
    circle = {1: "red", 14: "red", 20: "green", 22: "green", 5: "blue", 12: "light_blue"}
    advice = advice_at(circle, 3, Level.EXPERT, seats=2, witches=1, neutrals=["red", "green"])
    assert (advice.move, advice.reason) == (Takeoff(space=1, strip="red"), reasons.TAKE_OFF_NEUTRAL)


def way_home(state, colour):
    return sum(min_takeoff_roll(space, colour) for space, each in state.circle.items() if each == colour)


def is_true(reason, state, move):
    """Judged by the true colours, and by what the rules make of the move."""
    after, (event, *others) = DanceRules().apply(state, move)
    view, own = state.view, state.view.colours[state.view.turn]
    rivals, neutrals = set(view.colours) - {own}, view.options.neutrals
    colour = (
        state.circle[move.space] if isinstance(move, MoveWitch | Takeoff) else getattr(move, "colour", None)
    )
    shove = next((each for each in others if isinstance(each, Shoved)), None)

    def gain(colour, start, end):
        return min_takeoff_roll(start, colour) - min_takeoff_roll(end, colour)

    walked = isinstance(move, MoveWitch) and gain(colour, move.space, event.path[-1])
    shoved = shove and gain(shove.colour, shove.space, shove.hops[-1])
    return {
        reasons.ENTER: colour == own and view.waiting[own],
        reasons.ENTER_NEUTRAL: colour in neutrals and view.die == 6,
        reasons.TAKE_OFF: isinstance(event, TookOff) and colour == own and event.scorer == view.turn,
        reasons.TAKE_OFF_NEUTRAL: isinstance(event, TookOff)
        and colour in neutrals
        and event.scorer == view.turn,
        reasons.PEEK: isinstance(move, Peek),
        reasons.SHOVE_HOME: shove and shove.colour == own and shoved > 0,
        reasons.SHOVE_RIVAL: shove and shove.colour in rivals and shoved < 0,
        reasons.SEND_PAST: colour in rivals and walked < 0,
        reasons.IN_REACH: colour == own and walked > 0 and min_takeoff_roll(event.path[-1], own) <= 6,
        reasons.ADVANCE: colour == own and walked > 0,
        reasons.ADVANCE_NEUTRAL: colour in neutrals and walked > 0,
        reasons.BLUFF: colour in rivals and way_home(after, own) == way_home(state, own),
        reasons.LEAST_HARM: way_home(after, own) > way_home(state, own) or walked < 0,
    }[reason]


@pytest.mark.parametrize("seats", [2, 3])
def test_the_reason_for_any_move_but_a_wrong_takeoff_is_true(seats):
    for match in choices_in(game(Level.EXPERT, seats))[::2]:
        state = match.state
        for move in legal_moves(state.view):
            if not isinstance(move, Takeoff) or state.circle[move.space] == move.strip:
                assert is_true(reasons.explain_move(state.view, state.circle, move), state, move), move


def test_the_expert_plays_every_trick_and_gives_true_hints():
    given = set()
    for match in choices_in(game(Level.EXPERT, 3)):
        advice = advise(match.observation_for(match.to_move), Level.EXPERT, 0)
        assert is_true(advice.reason, match.state, advice.move)
        given.add(advice.reason)
    assert given >= {reasons.SEND_PAST, reasons.SHOVE_HOME, reasons.SHOVE_RIVAL, reasons.BLUFF}


@pytest.mark.parametrize("seats", [2, 3, 6])
def test_the_search_imagines_just_the_moves_that_the_rules_allow(seats):
    choices = choices_in(game(Level.EASY, seats))
    for match in Random(0).sample(choices, min(40, len(choices))):
        state, view = match.state, match.view()
        troupe = simulator_for(view)

        def outcomes(positions, troupe=troupe):
            rows = zip(positions.places.tolist(), positions.needs.tolist(), strict=True)
            return {(*sorted(zip(troupe.colours, places, strict=True)), *needs) for places, needs in rows}

        allowed = set()
        for move in legal_moves(view):
            if not isinstance(move, Takeoff) or state.circle[move.space] == move.strip:
                after = DanceRules().apply(state, move)[0]
                allowed |= outcomes(troupe.encode_position(after.view, after.circle))
        imagined = troupe.expand_moves(
            troupe.encode_position(view, state.circle), view.turn, np.array([view.die])
        )
        assert outcomes(imagined.after) == allowed


def test_a_private_look_mends_what_a_seat_remembers_of_its_own_witches():
    whole = played_out("dance", 3, seed=3)
    match = Match(whole.game, whole.seats, Options(looks={"blue": 1}))
    for move in whole.moves[:60]:
        match.play(move)
    match.play(UseReminder())
    beliefs = recall_colours(match.observation_for(0), MemoryErrorRates(fading=0.5, mix_up=1), 0)
    assert {at for at, belief in beliefs.items() if belief.colour == "blue"} == {
        at for at, colour in match.state.circle.items() if colour == "blue"
    }
    assert not any(isinstance(event, OwnWitchesShown) for event in match.observation_for(1).events)
    with pytest.raises(IllegalMoveError, match="no reminders left"):
        match.play(UseReminder())
