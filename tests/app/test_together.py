"""What the three co-operative games share: set-up, saving, the ending, stars, the replay and the review."""

import json
from functools import cache
from random import Random

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.cli import main
from mdapp.core.seats import Colour, Level, Seat
from mdapp.core.selfplay import next_move, simulate_game
from mdapp.core.together import Difficulty
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import format_record
from tests.matches import players_in

CARDS = {"dance": "Before dawn", "waz": "All against Old Baraz", "magnets": "Fit them all"}
TEAM = tuple(
    Seat(name=name, colour=colour, member=name.lower())
    for name, colour in (("Ada", Colour.RED), ("Bo", Colour.GREEN))
)

pytestmark = pytest.mark.parametrize("game", CARDS)


@pytest.fixture
def player(player):
    for seat in TEAM:
        player.model.save_player(seat)
    return player


@cache
def _simulated(game, is_won):
    options = GAMES[game].load_rules().options_type(together="easy")
    levels = [Level.MEDIUM if is_won else Level.RANDOM] * (len(TEAM) + (game == "waz"))
    games = (simulate_game(GAMES[game], levels, seed, options) for seed in range(20))
    return next(each for each in games if bool(each.winners) == is_won)


def finished(game, *, is_won):
    """A whole game of Ada and Bo at the easy level."""
    match = _simulated(game, is_won)
    people = dict(zip(match.team, TEAM, strict=True))
    return match.fork(seats=tuple(seat.held_by(people.get(at, seat)) for at, seat in enumerate(match.seats)))


def play_the_last_move(player, game, *, is_won):
    whole = finished(game, is_won=is_won)
    player.sit_down(whole.fork(-1))
    if not player.match.is_over:  # or the move was nobody's choice
        player.session.play(whole.moves[-1])
    return player.settle()


def stars(player):
    return [own["stars"] for own in players_in(player.window.services.folder).values()]


def test_its_card_follows_the_printed_game_and_its_level_survives_a_restart(player, launch, game):
    player.go(routes.Setup(GAMES[game], TEAM))
    assert list(player.page.variant_cards).index("together") > 0
    player.click(player.page.variant_cards["together"])
    player.click("Hard")
    match = player.start().settle().match
    player.session.play(next_move(match, Level.EASY, 0, Random(0)))
    player.settle()
    player.quit()
    player = launch()
    player.click(f"Continue {GAMES[game].title}")
    assert (player.match.difficulty, player.match.moves) == (Difficulty.HARD, match.moves)
    assert sorted(player.match.seats[seat].name for seat in player.match.team) == ["Ada", "Bo"]


def test_a_win_gives_everybody_two_stars_and_offers_the_next_level(player, game):
    assert "Two stars for the win" in play_the_last_move(player, game, is_won=True).words()
    assert stars(player) == [2, 2]
    player.click("Next level: Medium")
    assert (player.match.difficulty, len(player.match.team)) == (Difficulty.MEDIUM, 2)


def test_a_loss_gives_a_star_says_how_close_it_was_and_offers_another_try(player, game):
    play_the_last_move(player, game, is_won=False)
    result = player.table.presenter.result_text()
    assert {"A star for playing together", result.text, result.detail} <= set(player.words())
    assert (stars(player), result.is_celebrated) == ([1, 1], False)
    player.click("Try again")
    assert (player.match.difficulty, player.match.is_over) == (Difficulty.EASY, False)


@pytest.mark.parametrize("is_won", [True, False])
def test_the_command_line_gives_each_seat_the_teams_result_and_chance(tmp_path, capsys, game, is_won):
    match, path = finished(game, is_won=is_won), tmp_path / "team.mdgame"
    path.write_bytes(format_record(match))
    assert main(["replay", str(path)]) == main(["review", str(path)]) == 0
    end, review = map(json.loads, capsys.readouterr().out.splitlines())
    assert (end["to_move"], end["winners"]) == (None, list(match.team) * is_won)
    first, second = ([row[seat] for row in review["chances"]] for seat in match.team)
    assert (first, 0 < first[0] < 1, first[-1]) == (second, True, is_won)


def test_the_replay_runs_to_the_end(player, game):
    match = finished(game, is_won=False)
    player.go(routes.Replay(match)).settle().key(Qt.Key.Key_End)
    assert (player.settle().match.is_over, player.match.winners) == (True, ())
