"""The places' twists, in the puzzles and in the rivals' games."""

import json
from random import Random

import pytest

import mining.dance
from mdapp.app import routes
from mdapp.app.modes.puzzle.mode import SCRIPTED_MOVE_DELAY
from mdapp.app.widgets.rival import create_duel
from mdapp.core.seats import Avatar, Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.puzzles.follow import MaskWitches
from mdapp.games.dance.rules.moves import MoveWitch
from mdapp.games.magnets.rules.setup import GIANT
from mdapp.games.waz.rules.events import ClueGiven, Guessed
from mdapp.games.waz.table import words
from mdapp.games.waz.table.notebook import ClueArc
from mdapp.journey import puzzle_bank
from mdapp.journey.duel import feat_of
from mdapp.journey.places import PLACES
from mdapp.storage.records import format_record
from tests.films import Picture, film_the_rest
from tests.matches import dance_position
from tests.patience import as_long_as
from tests.solver import Solver
from tests.travel import puzzles_of

ADA = Seat(name="Ada", colour=Colour.YELLOW, member="ada", face=Avatar.ELF)


def played(place, seed=0, level=Level.MEDIUM):
    match, dice = create_duel(place, ADA), Random(seed)
    for _ in as_long_as(lambda: not match.is_over):
        match.play(next_move(match, level, seed, dice))
    return match


def choices_in_the_fog():
    """Yield each position of some duels in which Wisp has two or more moves that stay in the fog."""
    for whole in (played(PLACES[1], seed) for seed in range(20)):
        for count, each in enumerate(whole.history):
            view = each.before.view
            if each.seat == 1 and isinstance(each.move, MoveWitch):
                fog = set(view.options.fog_spaces)
                if len(hidden := [at for at in view.taken & fog if at + view.die in fog - view.taken]) > 1:
                    yield whole.fork(count), hidden[:2]


def test_the_fog_hides_which_witch_a_computer_moves_from_eyes_and_ears(launch, heard):
    def see():
        is_thick = player.table.scene.fog.is_thick and not any(each.isVisible() for each in in_fog)
        return Picture(player.window.grab().toImage()) if is_thick else None

    player, films, (match, spaces) = launch(size=(800, 480)), [], next(choices_in_the_fog())
    for space in spaces:
        player.go(routes.Play(match.fork())).picture()
        in_fog = [player.table.scene.circle[at] for at in spaces]
        player.session.play(MoveWitch(space=space))
        films.append([shot.seen for shot in film_the_rest(player, see, 0.1)[:6]])
    assert all(films[0])
    assert films[0] == films[1]
    assert "A witch moves in the fog." in " ".join(heard)
    assert "from space" not in " ".join(heard)


def seconds_to_watch(player, puzzle):
    """From Ready until the solver is asked, on the animator's own clock."""
    player.go(routes.Solve(puzzle, ADA)).settle().session.play(MaskWitches())
    seconds = 0.05 * len(film_the_rest(player, frame=0.05))
    for move in player.mode.puzzle.moves:
        player.session.play(move)
        seconds += SCRIPTED_MOVE_DELAY + 0.05 * len(film_the_rest(player, frame=0.05))
    return seconds


def test_the_longest_dances_to_follow_last_at_most_twenty_seconds(launch):
    def estimate(puzzle):
        match = puzzle.start_attempt(GAMES["dance"], ADA, is_shown=True)
        return mining.dance.seconds_to_watch([event for move in puzzle.moves for event in match.play(move)])

    daily = map(puzzle_bank.parse_puzzle, puzzle_bank.read_pool_lines("dance", puzzle_bank.DAILY_POOL))
    follows = [*puzzles_of("follow"), *(each for each in daily if each.kind == "follow")]
    longest = {
        max(follows, key=key).id: max(follows, key=key) for key in (estimate, lambda each: each.depth())
    }
    player = launch(size=(800, 480))
    assert 10 < max(seconds_to_watch(player, puzzle) for puzzle in longest.values()) <= 20


def test_the_fog_lifts_for_a_person(launch):
    scene = (
        launch()
        .sit_down(dance_position({13: "blue", 15: "red"}, 3, fog_spaces=[13, 14, 15]))
        .settle()
        .table.scene
    )
    assert [witch.isVisible() for witch in scene.circle.values()] == [True, True]


def test_a_counted_clue_tells_how_many_secret_witches_it_holds(qapp):
    match = played(PLACES[2])
    clues = [
        (event, each.before.secret_witches)
        for each in match.history
        for event in each.events
        if isinstance(event, ClueGiven)
    ]
    assert [clue.count for clue, _ in clues] == [len(secret & set(clue.witches)) for clue, secret in clues]
    assert any(event.right for event in match.events if isinstance(event, Guessed))


def test_a_picked_witch_fades_the_clues_that_she_explains(launch):
    solver = Solver(player := launch(), "name-02")
    witch = solver.best_move().witches[0]
    solver.hands.spot(words.witch_name(witch))
    arcs = [each for each in player.table.scene.notebook.pictures if isinstance(each, ClueArc)]
    assert [arc.opacity() < 1 for arc in arcs] == [witch in arc.clue.witches for arc in arcs]


def test_in_the_mine_everybody_has_one_giant(qapp):
    assert [hand.count(GIANT) for hand in create_duel(PLACES[3], ADA).view().hands] == [1, 1]


@pytest.mark.parametrize("place", PLACES[1:4], ids=lambda place: place.rival.character)
def test_a_twist_that_an_older_app_would_misread_needs_the_newest_format(qapp, place):
    assert json.loads(format_record(create_duel(place, ADA)))["format"] == 4


@pytest.mark.parametrize("place", PLACES, ids=lambda place: place.rival.character)
def test_each_third_star_is_won_in_some_games_and_missed_in_others(qapp, place):
    feat, seen = feat_of(place.rival), set()
    for seed in range(30):
        match = played(place, seed, (Level.RANDOM, Level.MEDIUM)[seed % 2])
        seen |= {feat.is_done(match, len(match.seats) - back) for back in (1, 2)}
        if seen == {True, False}:
            break
    assert seen == {True, False}
