"""A game night, from its plan to its champion."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.widgets.finale import ChampionOverlay
from mdapp.core.outcome import Outcome
from mdapp.core.seats import Colour, Level, Seat
from tests.learner import Learner
from tests.matches import players_in

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
FAMILY = tuple(
    Seat(name=name, colour=colour) for name, colour in zip(("Ada", "Bo", "Cy"), Colour, strict=False)
)


def test_a_night_rotates_the_start_keeps_the_help_survives_restarts_and_ends_with_a_champion(launch):
    player = launch(players=FAMILY[:2])
    player.click("Game night")
    player.click("New player")
    QTest.keyClicks(player.sheet.name_edit, "Cy")
    player.click("Boosts")
    for kind in ("memory", "hints"):
        player.click(player.sheet.boosts_form.rows[kind].lever)
    player.choose(player.sheet.boosts_form.rows["head_start"], "2 stones fewer")
    player.click("That's me!")
    colour = player.page.seating.seats[2].colour
    player.click("Begin the night")
    starters, winners = [], []
    helps = [{"looks": {colour: 4}}, {"notebook": True}, {"handicap": [2, 0, 0]}]
    for number, title in enumerate(("Waz Baraz", "Magnetic Chess", None), 1):
        match = player.settle().match
        player.click("Pause")
        assert any(f"Game {number} of 3" in words for words in player.words())
        player.click("Play on")
        assert match.options.as_json() == helps[number - 1]
        assert [seat.name for index, seat in enumerate(match.seats) if match.allows_hints(index)] == ["Cy"]
        starters.append(match.seats[0].name)
        winners.append(player.play_to_the_end())
        player.click("To the standings")
        player.quit()
        player = launch()
        assert not title or f"Game {number + 1} of 3" in player.words()
        player.click("Game night")
        if title:
            assert f"Game {number + 1} of 3 is next" in player.words()
            player.click(f"Play {title}")
    night = player.night.current_night
    assert starters == ["Ada", "Bo", "Cy"]
    assert [FAMILY[points.index(4)].name for points in night.points] == winners
    assert "champion" in player.page.title.text()
    assert all(seat.name in player.page.title.text() for seat in night.leaders)
    champions = [name for name, own in players_in(player.window.services.folder).items() if own["nights_won"]]
    assert champions == [seat.name for seat in night.leaders]


def test_a_night_is_taken_up_in_the_middle_of_a_game(launch):
    player = launch(players=FAMILY)
    player.key(Key.Key_G, CONTROL)
    player.click("Begin the night")
    player.settle().click("Roll")
    moves = player.settle().match.moves
    player.quit()
    player = launch()
    player.key(Key.Key_G, CONTROL)
    player.click("Continue Magic Dance")
    assert player.match.moves == moves


def test_a_night_begins_with_a_lesson_for_whoever_is_new_to_its_game(launch):
    player = launch(players=FAMILY)
    player.click("Game night")
    assert "Magic Dance is new to 3 of you." in player.words()
    player.click("Show me how")
    Learner(player).finish()
    player.click("Play a real game")
    assert (player.seated, "Show me how" in player.words()) == (["Ada", "Bo", "Cy"], False)


def test_the_length_of_a_night_is_that_of_its_cards(launch):
    player = launch(players=FAMILY, night_games=())
    player.click("Game night")
    assert not player.page.start_button.isEnabled()
    minutes = 0
    for card in ("Add Magic Dance: Short game", "Add Magnetic Chess: Against the clock"):
        player.click(card.partition(":")[0])
        player.lay_out()
        minutes += int(re.search(r"(\d+) min", player.button(card).accessibleDescription())[1])
        player.click(card)
    assert f"Tonight: about {minutes} min" in player.words()
    player.click("Begin the night")
    assert player.match.options.witches == 2


def end_night(player, points, seats=FAMILY):
    player.begin_night(seats=seats, games=("dance",), ways=(), points=(points,))
    return player.go(routes.Night()).window.findChild(ChampionOverlay)


def test_the_champions_fly_a_lap_of_honour_that_bars_no_button_and_ends(player):
    finale = end_night(player, (4, 0, 4))
    assert [seat.name for seat in finale.champions] == ["Ada", "Cy"]
    player.window.resize(900, 620)
    player.lay_out()
    finale.animation.setCurrentTime(finale.animation.duration() // 2)
    assert finale.size() == player.page.size()
    assert player.can_reach(player.button("Another night"))
    finale.animation.setCurrentTime(finale.animation.duration())
    player.breathe()
    assert not player.window.findChild(ChampionOverlay)
    assert not player.go(routes.Home()).go(routes.Night()).window.findChild(ChampionOverlay)


@pytest.mark.parametrize(("still", "bot"), [(True, None), (False, Level.EASY)])
def test_there_is_no_lap_with_reduced_motion_nor_for_a_computer(launch, still, bot):
    player = launch(reduced_motion=still)
    assert not end_night(player, (0, 1, 4), (*FAMILY[:2], Seat(name="Cy", colour=FAMILY[2].colour, bot=bot)))
    assert "Cy is the champion!" in player.words()


@pytest.mark.parametrize(("places", "points"), [((1, 2, 2), (0, 0)), ((1, 2, 3), (1, 0))])
def test_nobody_of_a_night_for_two_wins_a_game_that_old_baraz_wins(player, places, points):
    host = Seat(name="Old Baraz", colour=Colour.PINK, bot=Level.EASY)
    player.begin_night(id="tonight", seats=FAMILY[:2], games=("waz", "dance"))
    game = ("tonight/0", "waz", (host, *FAMILY[:2]), Outcome((0,), places))
    player.model.sync(lambda household: household.nights.score_game(*game))
    assert player.night.current_night.points == (points,)
    player.go(routes.Night()).lay_out()
    assert [words for words in player.words() if "win" in words] == ["Nobody wins."]
