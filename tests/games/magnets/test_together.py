"""Fit them all: the team's rules, its levels, and its table."""

import json
from functools import cache
from statistics import fmean

import pytest

from mdapp.app import routes
from mdapp.cli import main
from mdapp.core.errors import IllegalSetupError
from mdapp.core.review import win_chances_by_move
from mdapp.core.seats import Level
from mdapp.core.selfplay import computer_seats, simulate_game
from mdapp.core.together import Difficulty
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.review import describe, odds
from mdapp.games.magnets.rules.events import CandleOut
from mdapp.games.magnets.rules.moves import Options
from mdapp.games.magnets.statistics import STATISTICS
from mdapp.games.magnets.ui import UI
from mdapp.storage.records import format_record, parse_record
from mdapp.ui.cast.expression import Mood
from tests.games.magnets.table import lay_by_keys, lay_by_mouse
from tests.games.magnets.test_rules import drop, lay, start
from tests.matches import match_of


@cache
def team_game(level, difficulty, seed):
    return simulate_game(MAGNETS, [level] * 3, seed, Options(together=difficulty))


def with_people(match, count=None):
    return match.fork(count, seats=match_of("magnets", len(match.seats)).seats)


def test_a_clump_goes_back_to_the_one_pile_and_puts_out_one_candle():
    match = start(3, together="easy")
    drop(match, 0, 0, 0)
    drop(match, 120, 0, 0)
    assert match.view().hand_counts == (16,) * 3
    assert drop(match, 30, 0, 0)[-1] == CandleOut(seat=2, count=2, candles=2)
    assert (match.view().hand_counts, len(match.view().table), match.to_move) == ((17,) * 3, 1, 0)


@pytest.mark.parametrize("players", [1, 2, 6])
def test_an_empty_pile_wins_for_everybody_even_by_the_last_candle(players):
    match = start(players, together="easy")
    lay(match, 2, picking_up=1)
    lay(match, 17)
    assert (match.is_over, match.view().candles) == (False, 1)
    lay(match)
    assert (match.to_move, match.winners) == (None, tuple(range(players)))


def test_the_third_candle_loses_for_everybody():
    match = start(2, together="hard")
    lay(match, 3, picking_up=1)
    assert (match.to_move, match.winners, match.outcome.places) == (None, (), (2, 2))
    assert match.rules.summary(match.state) == {"hands": [20, 20], "table": [], "candles": 0, "goal": 20}


@pytest.mark.parametrize(
    "option",
    [
        {"string_mm": 400},
        {"seconds": 300},
        {"turn_seconds": 30},
        {"pull_cord": True},
        {"solo": True},
        {"fair_finish": True},
        {"long_game": True},
        {"handicap": (1, 0, 0)},
        {"little_ones": ("blue",)},
    ],
)
def test_an_option_that_does_not_combine_is_refused_by_name(option):
    [name] = option
    with pytest.raises(IllegalSetupError, match=f'"{name}" can.t be used with the option "together"'):
        start(3, together="easy", **option)


@pytest.mark.parametrize(
    "option", [{"shape": "waist"}, {"mixed": True}, {"lens": True}, {"steady_hand": True}]
)
def test_a_game_with_a_house_rule_ends_and_can_be_saved(option):
    match = simulate_game(MAGNETS, [Level.MEDIUM] * 2, 0, Options(together="easy", **option))
    assert match.is_over
    assert parse_record(format_record(match), {"magnets": MAGNETS}).state == match.state


def test_one_seat_can_be_simulated_as_a_team(capsys):
    assert main(["simulate", "magnets", "--seats", "medium", "--options", '{"together": "easy"}']) == 0
    assert json.loads(capsys.readouterr().out) == {"games": 1, "wins": [1]}


@pytest.mark.parametrize(
    ("level", "difficulty", "least", "most"),
    [
        (Level.EASY, "easy", 0.55, 1),
        (Level.EASY, "hard", 0, 0.2),
        (Level.MEDIUM, "medium", 0.35, 0.8),
        (Level.EXPERT, "hard", 0.3, 0.85),
        (Level.RANDOM, "medium", 0, 0.1),
    ],
)
def test_the_levels_are_real_and_the_odds_know_it(level, difficulty, least, most):
    games = [team_game(level, difficulty, seed) for seed in range(30)]
    share = fmean(bool(game.winners) for game in games)
    assert least <= share <= most
    assert odds(games[0].fork(1))[0] == pytest.approx(share, abs=0.25)


def test_a_review_gives_everybody_the_teams_chance_which_falls_with_each_candle():
    match = team_game(Level.EASY, "hard", 0).fork(seats=computer_seats([Level.EXPERT] * 3))
    chances = list(win_chances_by_move(match))
    assert all(len(set(each)) == 1 for each in chances)
    lost = [index for index in range(len(match.history)) if "candle" in str(describe(match, index))]
    assert len(lost) == 3
    assert all(chances[index] < chances[index - 1] for index in lost)


@pytest.mark.parametrize("level", Difficulty)
def test_set_up_expects_five_to_twelve_minutes(qapp, level):
    seats = match_of("magnets", 3).seats
    assert 5 <= UI.setup.rounded_minutes(seats, "together", {"together": level}) <= 12


def test_somebody_alone_still_starts_from_the_solo_game(qapp):
    assert [UI.setup.variant_for(1, wanted).key for wanted in ("printed", "together")] == ["solo", "together"]


def test_set_up_starts_it_without_the_house_rules_that_do_not_suit(player):
    player.go(routes.Setup(MAGNETS, match_of("magnets", 4).seats))
    for text in ("Fit them all", "Hard"):
        player.click(text)
    assert player.start().match.options.as_json() == {"together": "hard"}
    remembered = {"pull_cord": True, "fair_finish": True, "length": 1.2, "mixed": True}
    _, options = UI.setup.seats_and_options(player.match.seats, "together", remembered)
    assert options.as_json() == {"together": "easy", "mixed": True}


def test_only_a_team_gets_the_teams_rules_sheet(qapp):
    first, facts, *_ = UI.rulebook(start(together="easy").view())
    assert "isn't in the printed rules" in first.text
    assert facts.text == "• The pile has 18 magnets."
    assert first.title in [section.title for section in UI.rulebook(None)]
    assert first.title not in [section.title for section in UI.rulebook(start().view())]


@pytest.mark.parametrize("place", [lay_by_mouse, lay_by_keys])
def test_each_clump_puts_out_a_flame_and_the_loss_is_gentle(player, place):
    scene, flames = player.sit_down(match_of("magnets", 2, together="easy")).table.scene, []
    for _ in range(3):
        place(player, 0, 0)
        place(player, 30, 0)
        flames.append(sum(candle.flame.isVisible() for candle in scene.candlestick.candles))
    assert (flames, len(scene.dishes[0].sizes)) == ([2, 1, 0], 18)
    assert player.mode.result.result_text == "Good try!"
    player.click("Try again")
    assert player.settle().match.view().candles == 3


def test_the_last_magnet_wins_for_the_team_and_the_next_level_is_offered(player):
    won = team_game(Level.EXPERT, "easy", 0)
    player.sit_down(with_people(won, len(won.history) - 1))
    assert player.sentence.endswith("place the very last magnet!")
    hint = MAGNETS.advise(player.match.open_observation_for(0), Level.EXPERT, 0)
    lay_by_mouse(player, *hint.move.at[:2])
    assert (player.match.winners, player.mode.result.result_text) == ((0, 1, 2), "They all fit!")
    player.click("Next level: Medium")
    assert player.settle().match.options.together is Difficulty.MEDIUM


@pytest.mark.parametrize(("most", "detail"), [(16, "just 2 magnets to go"), (15, "15 magnets out of 18")])
def test_a_loss_says_how_close_it_was(player, most, detail):
    match = start(together="easy")
    lay(match, most)
    lay(match, 3, picking_up=2)
    assert detail in player.sit_down(match).table.presenter.result_text().detail


def test_a_resumed_game_shows_its_candles(player):
    lost = team_game(Level.EASY, "hard", 0)
    saved = format_record(with_people(lost, len(lost.history) - 1))
    scene = player.sit_down(parse_record(saved, {"magnets": MAGNETS})).table.scene
    assert (scene.candlestick.burning, player.sentence.startswith("Last candle!")) == (1, True)


def test_a_teams_clump_singles_nobody_out(player):
    cast, featured = player.sit_down(match_of("magnets", 2, together="easy")).table.scene.cast, set()
    cast.changed.connect(lambda: featured.update(cast.featured.values()))
    lay_by_mouse(player, 0, 0)
    assert player.sentence.startswith("Clumps put out candles!")
    lay_by_mouse(player, 30, 0)
    awards = STATISTICS.give_awards(player.match.events, player.match.seats)
    assert (player.match.view().candles, Mood.DISMAYED in featured) == (2, False)
    assert "The biggest clump" not in [str(title) for title, _ in awards.values()]
