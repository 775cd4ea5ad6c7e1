"""The little one's lucky clover."""

from dataclasses import replace

import pytest

from mdapp.core.errors import IllegalSetupError
from mdapp.core.match import Match
from mdapp.core.questions import TOGETHER, Draft
from mdapp.core.seats import Colour, Level
from mdapp.core.selfplay import simulate_game
from mdapp.games.magnets.listing import MAGNETS
from mdapp.games.magnets.review import odds
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.rules.moves import Options, Place
from mdapp.games.magnets.rules.setup import LARGE, SMALL
from mdapp.games.magnets.table.items import FlatScaledArtItem
from mdapp.games.magnets.ui import UI
from tests.games.magnets.table import lay_by_mouse, played
from tests.games.magnets.test_rules import drop, lay, start
from tests.matches import COLOURS, match_of

MIA = {"name": "Mia", "colour": "blue", "help": {"little_one": True, "head_start": 2}}


@pytest.mark.parametrize(
    ("options", "rounds", "before", "picked_up"),
    [({}, 3, 3, 0), ({}, 4, 2, 1), ({}, 5, 1, 1), ({"long_game": True}, 1, 9, 1)],
)
def test_the_clover_takes_a_clump_but_never_wins_the_game(options, rounds, before, picked_up):
    match = start(3, little_ones=("blue",), **options)
    lay(match, 3 * rounds)
    box = len(match.view().box)
    assert lay(match, picking_up=3)[-1] == PickedUp(0, picked_up, spared=3 - picked_up)
    assert match.view().hand_counts[0] == before - 1 + picked_up
    assert (len(match.view().box) - box, match.to_move) == (3 - picked_up, 1)


def test_the_others_pick_up_as_printed():
    match = start(little_ones=("blue",))
    lay(match, 3)
    assert lay(match, picking_up=3)[-1] == PickedUp(1, 3)


def test_the_one_that_she_picks_up_is_the_smallest():
    match = start(3, little_ones=("light_blue",), mixed=True, long_game=True)
    drop(match, 0, 0, 0, SMALL)
    drop(match, 30, 0, 0, LARGE)
    hand = match.view().hands[1]
    assert (hand.count(SMALL), hand.count(LARGE)) == (4, 2)


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [(2, {"handicap": (8, 0)}, "at least three"), (1, {"solo": True}, 'can.t be used with "solo"')],
)
def test_what_does_not_suit_a_little_one_is_refused(players, options, cause):
    with pytest.raises(IllegalSetupError, match=cause):
        start(players, little_ones=("blue",), **options)


def test_she_has_no_head_start_as_well_and_everybody_gets_a_second_turn(qapp):
    for variant in (each for each in UI.setup.variants() if each.key != TOGETHER):
        for players in set(variant.players) - {1}:
            seats = match_of("magnets", [MIA, *COLOURS[1:players]]).seats
            match = Match(MAGNETS, *UI.setup.seats_and_options(seats, variant.key))
            assert (match.view().little_ones, len(set(match.view().hand_counts))) == ((0,), 1)
            assert UI.setup.remark(Draft(seats, variant.key, {})).startswith("Lucky clover for Mia")
            lay(match, 2 * players)
            assert not match.is_over


def test_a_save_with_a_head_start_keeps_it_and_gets_no_clover():
    match = match_of("magnets", [MIA, "red"], handicap=[2, 0])
    lay(match, 2)
    lay(match, picking_up=3)
    assert match.view().hand_counts == (9, 9)


def test_an_easy_computer_with_the_clover_wins_about_a_fair_share():
    players, wins, games = 3, 0, 60
    for seed in range(games):
        own = seed % players
        levels = [Level.EASY if seat == own else Level.MEDIUM for seat in range(players)]
        wins += own in simulate_game(MAGNETS, levels, seed, Options(little_ones=(COLOURS[own],))).winners
    assert 0.7 <= wins / games * players <= 1.5


def test_the_odds_know_of_the_clover():
    assert odds(start(little_ones=(Colour.BLUE,)))[0] > 1.2 * odds(start())[0]


def test_her_hint_is_short_and_holds_however_the_magnet_is_rotated():
    match = played((0, 0, 0), (80, 0, 0), little_ones=["blue"])
    advice = MAGNETS.advise(replace(match.observation_for(0), is_open=True), Level.EXPERT, 0)
    assert str(advice.reason) == "There's room here!"
    for heading in range(0, 360, 45):
        assert not drop(match.fork(), *advice.move.at[:2], heading)[0].is_loss


def test_the_lantern_gives_her_a_few_words(player):
    player.sit_down(match_of("magnets", [MIA, "red"], little_ones=["blue"])).click("Hint")
    assert player.settle().sentence == "Follow the arrow. There's room here!"


def test_a_hint_rotates_her_magnet_for_her(player):
    presenter = player.sit_down(match_of("magnets", [MIA, "red"], little_ones=["blue"])).table.presenter
    presenter.preview_hint(Place(at=(10, 20, 123)))
    assert presenter.hand.live_turn.hand.aim.heading == pytest.approx(123)


def test_only_a_game_with_a_little_one_explains_the_clover(qapp):
    views = start(little_ones=("blue",)).view(), start().view()
    assert [any("clover" in each.text for each in UI.rulebook(view)) for view in views] == [True, False]


def test_the_table_shows_the_clover_at_work_and_every_button_has_a_picture(player):
    match = played((0, 0, 0), (90, 0, 0), little_ones=["blue"], mixed=True, pull_cord=True)
    scene = player.sit_down(match).table.scene
    pictures = [item.pos() for item in scene.items() if isinstance(item, FlatScaledArtItem)]
    assert [dish.clover_centre in pictures for dish in scene.dishes] == [True, False]
    assert [bool(each.icon) for each in player.table.frame.prompt.prompt_actions] == [True] * 3
    lay_by_mouse(player, -30, 0)
    assert (len(scene.dishes[0].sizes), len(scene.table_sprites), scene.lost_sprites) == (8, 1, [])
    told = player.table.presenter.narrate(player.match.history[-1].events[-1], is_repeat=False)
    assert "Lucky clover! Blue picks up nothing." in str(told)
