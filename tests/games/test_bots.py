"""What must hold for the computer players of every game, at every level."""

import os
import subprocess
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import pytest

from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import next_move, simulate_game
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.events import PeekResult
from mdapp.games.waz.bots.memory import MemoryDuration, recall_clues
from mdapp.games.waz.bots.sets import witch_sets
from mdapp.games.waz.rules.events import PrivateAnswer
from mdapp.games.waz.rules.moves import PickSecrets
from mdapp.games.waz.rules.state import RoundPhase
from mdapp.storage.records import format_record, parse_record
from tests.matches import forged, hand_over
from tests.patience import SECONDS, as_long_as

THINKERS = [Level.EASY, Level.MEDIUM, Level.HARD, Level.EXPERT]
OPTIONS = [
    ("dance", 2, {"neutrals": ["yellow", "red"]}),
    ("dance", 2, {"neutrals": ["pink", "green"], "witches": 1}),
    ("dance", 3, {"witches": 2, "showing": ["blue", "red"], "reveal_seconds": 5}),
    ("dance", 5, {}),
    ("dance", 6, {"witches": 4}),
    ("waz", 3, {"secrets": 3}),
    ("waz", 6, {"patience": True, "track": 12}),
    ("waz", 4, {"notebook": True, "track": 5}),
    ("waz", 2, {"permanent_master": True}),
    ("waz", 5, {"permanent_master": True, "patience": True, "secrets": 3}),
    ("magnets", 1, {"solo": True, "string_mm": 160}),
    ("magnets", 2, {"handicap": [6, 5], "shape": "oval", "seconds": 60, "lens": True}),
    ("magnets", 4, {"mixed": True, "shape": "waist", "string_mm": 280}),
    ("magnets", 6, {"fair_finish": True, "pull_cord": True, "string_mm": 240}),
]


@cache
def mixed_game(key, seed=0):
    """A game with one seat at each level."""
    return simulate_game(GAMES[key], THINKERS, seed)


def choices_in(match):
    """The match as it stood before each move that a player had to choose."""
    earlier = map(match.fork, range(len(match.history)))
    return [each for each in earlier if each.chance_move(Random(0)) is None]


def move_in(match, level, seed=0):
    return next_move(match, level, seed, Random(0))


def with_other_witches(match):
    """Records of Waz Baraz in which the Master chose otherwise, and the mover heard just the same."""
    sets = witch_sets(match.options.secrets)
    chosen_at = max(index for index, move in enumerate(match.moves) if isinstance(move, PickSecrets))
    for witches in sets.sets_in_mask(
        recall_clues(match.observation_for(match.to_move).events, sets, MemoryDuration(), "").candidates
    ):
        if set(witches) != match.state.secret_witches:
            twin = match.fork(chosen_at)
            for move in (PickSecrets(witches=witches), *match.moves[chosen_at + 1 :]):
                twin.play(move)
            yield twin


def whispers(match):
    return [event for played in match.history for event in played.events if isinstance(event, PrivateAnswer)]


@cache
def waz_twins():
    """Pairs of records, of which some differ in a rival's private answer too."""
    pairs = []
    for match in choices_in(simulate_game(GAMES["waz"], [Level.RANDOM] * 4, 2))[:60:3]:
        if match.view().phase is not RoundPhase.CHOOSE:
            twins = with_other_witches(match)
            told_apart = (twin for twin in with_other_witches(match) if whispers(twin) != whispers(match))
            if twin := next(told_apart, None) or next(twins, None):
                pairs.append((match, twin))
    return pairs


@pytest.mark.parametrize("level", Level)
def test_no_move_in_waz_baraz_depends_on_the_chosen_witches_or_a_rivals_question(level):
    assert any(whispers(match) != whispers(twin) for match, twin in waz_twins())
    for match, twin in waz_twins():
        assert match.state.secret_witches != twin.state.secret_witches
        assert move_in(match, level) == move_in(twin, level)


@pytest.mark.parametrize("level", Level)
def test_no_move_in_magic_dance_depends_on_the_hidden_colours_or_a_rivals_peek(level):
    """Every colour follows from the open moves, so no second record exists: the secrets are forged."""
    rng, peeks = Random(0), 0
    for match in choices_in(simulate_game(GAMES["dance"], [Level.RANDOM] * 3, 1).fork(160))[10::5]:
        circle = match.state.circle
        colours = rng.sample(list(circle.values()), len(circle))
        twin = forged(match, circle=dict(zip(circle, colours, strict=True)))
        for index, played in enumerate(match.history):
            *events, last = played.events
            if isinstance(last, PeekResult) and last.seat != match.to_move:
                twin._history[index] = replace(played, events=(*events, replace(last, colour=Colour.PINK)))
                peeks += 1
        assert move_in(match, level) == move_in(twin, level)
    assert peeks


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("key", GAMES)
def test_no_move_depends_on_who_holds_the_seats_or_on_a_save_between(key, level):
    """Magnetic Chess has no secret besides this one: how well the others play."""
    choices = choices_in(mixed_game(key))
    for match in choices[1], choices[len(choices) // 2]:
        reopened = parse_record(format_record(match), GAMES)
        for seat in range(len(match.seats)):
            hand_over(reopened, seat, None)
        assert move_in(match, level) == move_in(reopened, level)


@pytest.mark.parametrize("key", GAMES)
def test_a_seat_can_change_hands_at_any_move(key):
    match, dice = mixed_game(key).fork(8), Random(0)
    for _ in as_long_as(lambda: not match.is_over):
        seat = match.to_move
        hand_over(match, seat, dice.choice(THINKERS))
        match.play(next_move(match, match.seats[seat].bot, dice.getrandbits(64), dice))
    assert match.winners


@pytest.mark.parametrize(("key", "seats", "options"), OPTIONS, ids=str)
def test_every_level_plays_legally_to_the_end_under_every_option(key, seats, options):
    game = GAMES[key]
    options = game.load_rules().options_type.model_validate(options)
    # A permanent Master never guesses, so his seat is nobody's turn to be tried.
    tried = seats - getattr(options, "permanent_master", 0)
    for first in range(0, len(THINKERS), tried):
        levels = [THINKERS[(first + seat) % len(THINKERS)] for seat in range(seats)]
        assert simulate_game(game, levels, first, options).winners


def test_a_seed_gives_the_same_game_in_another_process_with_another_hash_seed():
    script = (
        "import sys; from tests.games.test_bots import *;"
        "sys.stdout.buffer.write(b''.join(format_record(mixed_game(key)) for key in GAMES))"
    )
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    apart = subprocess.run(
        timeout=SECONDS,
        args=[sys.executable, "-c", script],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        cwd=Path(__file__).parents[2],
        capture_output=True,
        check=True,
    )
    assert apart.stdout == b"".join(format_record(mixed_game(key)) for key in GAMES)


@pytest.mark.parametrize("key", GAMES)
def test_another_seed_gives_another_game(key):
    assert mixed_game(key, 1).moves != mixed_game(key).moves
