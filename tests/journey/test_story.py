"""The journey's story, what it explains when, and the stickers, through the real window."""

from datetime import date, timedelta

import pytest

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.home.daily import DailyLandmark
from mdapp.app.pages.journey.page import JourneyPage
from mdapp.app.pages.journey.roads import ROADS
from mdapp.app.widgets.rival import create_duel
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.journey.daily import daily_puzzle_ids
from mdapp.journey.places import PLACES, STOP_IDS
from mdapp.journey.story import ENDING
from tests.journey.test_window import finish_duel, won
from tests.patience import as_long_as
from tests.solver import Solver
from tests.travel import ROAD, travelled


@pytest.fixture
def player(launch):
    return launch(size=(1024, 640))


def test_a_newcomer_hears_the_story_once_meets_each_rule_once_and_goes_straight_on(player):
    player.click("Journey").click("Cancel")  # who gives no name travels as a guest
    pictures = []
    for _ in as_long_as(lambda: not isinstance(player.page, JourneyPage)):
        pictures.append(player.page.scene.picture)
        player.click("Next")
    assert pictures == [*(f"journey/story_{number}" for number in "123"), "journey/place_1"]
    assert not player.window.services.household.players.active
    assert "Don't make a clump" in player.click(player.page.map.buttons[0]).words()
    Solver(player).play()
    assert (player.click("Next").mode.puzzle.id, player.sheet.title) == (ROAD[1].id, "Follow the witches")
    player.click("Got it")
    player.go(routes.Home()).click("Journey").click(player.page.map.buttons[1])
    assert (player.mode.puzzle.id, player.sheet) == (ROAD[1].id, None)


def test_the_first_traveller_is_asked_for_a_name_before_the_story(player):
    assert player.click("Journey").sheet.title == "What's your name?"
    player.sheet.name_edit.setText("Kit")
    player.click("That's me!")
    assert (player.sheet, player.page.scene.picture) == (None, "journey/story_1")
    player.click("Skip")
    assert player.page.map.players_by_stop[0][0].name == "Kit"


def test_a_puzzle_explains_only_what_is_new(player):
    journey = travelled(player, ())
    journey.note_topics_met(journey.current_player, "magnets", ["fit"])
    assert journey.route_to_stop("fit-02").new_topics == ("poles",)


def test_every_topic_has_a_primer_and_the_road_brings_at_most_two_at_a_time(qapp):
    met = set()
    for puzzle in ROAD:
        assert set(puzzle.topics()) <= load_game_ui(GAMES[puzzle.game]).primers().keys()
        topics = {(puzzle.game, topic) for topic in puzzle.topics()}
        assert len(topics - met) <= 2
        met |= topics


def test_each_place_has_its_own_road_order_and_rival():
    kinds = {puzzle.id: puzzle.kind for puzzle in ROAD}
    assert len({tuple(map(kinds.get, place.puzzle_ids)) for place in PLACES}) == len(PLACES)
    assert len(set(ROADS.values())) == len({place.rival.character for place in PLACES}) == len(PLACES)


def test_a_lost_duel_opens_the_next_place_too_and_the_last_one_ends_the_story(player):
    journey = travelled(player, STOP_IDS[:-1])
    match = won(create_duel(PLACES[-1], journey.current_player), by_rival=True)
    finish_duel(player, match).click("Next").click("Next")
    assert player.page.scene is ENDING
    assert not journey.player_progress(journey.current_player).stars_at(STOP_IDS[-1])
    assert player.click("Next").page.place == PLACES[-1]


def test_the_days_three_end_in_a_sticker_and_the_main_menu_counts_what_is_left(player):
    def note():
        return player.go(routes.Home()).page.findChild(DailyLandmark).accessibleDescription()

    assert note() == "3 left today"
    dance, _, magnets = daily_puzzle_ids(date.today())
    travelled(player, [dance, magnets])
    assert note() == "1 left today"
    player.click("Daily puzzles").click(player.page.cards[1])
    Solver(player).play()
    assert {"You solved all three puzzles! Here's your sticker.", "1 sticker"} <= set(
        player.click("Next").words()
    )
    assert note() == "All done!"
    assert player.click("Daily puzzles").sheet is None


def test_a_sticker_stays_however_many_days_are_missed(player):
    day = date.today().replace(day=1) - timedelta(3)
    travelled(player, daily_puzzle_ids(day))
    player.go(routes.Stickers(JourneyController(player.window.services).current_player, date.today()))
    assert "1 sticker" not in player.words()
    assert "1 sticker" in player.click("Previous month").words()
