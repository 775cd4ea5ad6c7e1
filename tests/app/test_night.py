"""A game night, from its plan to its champion."""

import re
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.widgets.finale import ChampionOverlay
from mdapp.core.outcome import Outcome
from mdapp.core.seats import Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.core.together import Difficulty
from mdapp.games.waz.rules.play import WazRules
from mdapp.journey.achievements import Achievements
from mdapp.storage.night import NightGame
from mdapp.ui.i18n.dates import day_text
from mdapp.ui.i18n.text import whole_name
from tests.learner import Learner
from tests.matches import players_in
from tests.nights import DAY, TEAM_GAME, ending_of, points_by_game, points_of
from tests.patience import as_long_as

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier
FAMILY = tuple(
    Seat(name=name, colour=colour) for name, colour in zip(("Ada", "Bo", "Cy"), Colour, strict=False)
)


def see_the_prizes(player):
    """Press on to the champion. Returns the title of each step."""
    titles = [player.page.title.text()]
    for _ in as_long_as(lambda: player.page.next_button.text() != "New game night"):
        player.click(player.page.next_button)
        titles.append(player.page.title.text())
    return titles


def test_a_night_rotates_the_start_keeps_the_help_survives_restarts_and_ends_with_a_champion(launch):
    player = launch(players=FAMILY[:2])
    player.click("Game night")
    player.click("New player")
    QTest.keyClicks(player.sheet.name_edit, "Cy")
    player.click("Boosts")
    for kind in ("memory", "hints"):
        player.click(player.sheet.boosts_form.rows[kind].lever)
    player.choose(player.sheet.boosts_form.rows["head_start"], "2 fewer magnets")
    player.click("That's me!")
    colour = player.page.seating.seats[2].colour
    player.click("Start game night")
    starters, winners = [], []
    helps = [{"looks": {colour: 4}}, {"notebook": True}, {"handicap": [2, 0, 0]}]
    for number, title in enumerate(("Waz Baraz", "Magnetic Chess", None), 1):
        match = player.settle().match
        player.click("Pause")
        assert any(f"Game {number} of 3" in words for words in player.words())
        player.click("Keep playing")
        assert match.options.as_json() == helps[number - 1]
        assert [seat.name for index, seat in enumerate(match.seats) if match.allows_hints(index)] == ["Cy"]
        starters.append(match.seats[0].name)
        winners.append(player.play_to_the_end())
        player.click("Continue" if title else "See the prizes")
        player.quit()
        player = launch()
        assert not title or f"Game {number + 1} of 3" in player.words()
        player.click("Game night")
        if title:
            assert f"Game {number + 1} of 3 is next" in player.words()
            player.click(f"Play {title}")
    night = player.night.current_night
    assert starters == ["Ada", "Bo", "Cy"]
    assert [night.winners_of(game)[0].name for game in night.played] == winners
    assert any(result.award for game in night.played for result in game.results.values())
    see_the_prizes(player)
    assert "champion" in player.page.title.text()
    assert all(seat.name in player.page.title.text() for seat in night.leaders)
    champions = [name for name, own in players_in(player.window.services.folder).items() if own["nights_won"]]
    assert champions == [seat.name for seat in night.leaders]


def test_a_night_is_taken_up_in_the_middle_of_a_game(launch):
    player = launch(players=FAMILY)
    player.key(Key.Key_G, CONTROL)
    player.click("Start game night")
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
    assert "3 of you haven't played Magic Dance yet." in player.words()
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
    player.click("Start game night")
    assert player.match.options.witches == 2


def end_night(player, places, seats=FAMILY):
    see_the_prizes(player.begin_night(seats, ["dance"], places).go(routes.Night()))
    return player.window.findChild(ChampionOverlay)


def test_the_champions_fly_a_lap_of_honour_that_bars_no_button_and_ends(player):
    finale = end_night(player, (1, 3, 1))
    assert [seat.name for seat in finale.champions] == ["Ada", "Cy"]
    player.window.resize(900, 620)
    player.lay_out()
    finale.animation.setCurrentTime(finale.animation.duration() // 2)
    assert finale.size() == player.page.size()
    assert player.can_reach(player.button("New game night"))
    finale.animation.setCurrentTime(finale.animation.duration())
    player.breathe()
    assert not player.window.findChild(ChampionOverlay)
    assert not player.go(routes.Home()).go(routes.Night()).window.findChild(ChampionOverlay)


@pytest.mark.parametrize(("still", "bot"), [(True, None), (False, Level.EASY)])
def test_there_is_no_lap_with_reduced_motion_nor_for_a_computer(launch, still, bot):
    player = launch(reduced_motion=still)
    assert not end_night(player, (3, 2, 1), (*FAMILY[:2], Seat(name="Cy", colour=FAMILY[2].colour, bot=bot)))
    assert "Cy is the champion!" in player.words()


@pytest.mark.parametrize(("places", "points"), [((1, 2, 2), (0, 0)), ((1, 2, 3), (1, 0))])
def test_nobody_of_a_night_for_two_wins_a_game_that_old_baraz_wins(player, monkeypatch, places, points):
    player.go(player.night.start_night(FAMILY[:2], [NightGame(game="waz", variant="short")] * 2))
    monkeypatch.setattr(WazRules, "outcome", lambda *_: Outcome((0,), places))
    assert player.play_to_the_end() == "Old Baraz"
    assert points_by_game(player.night.current_night) == [points]
    player.go(routes.Night()).lay_out()
    assert "Nobody wins." in player.words()


def members(player, *names):
    return [
        player.model.save_player(Seat(name=name, colour=colour))
        for name, colour in zip(names, Colour, strict=False)
    ]


def play_a_few_moves(player):
    dice = Random(3)
    for _ in as_long_as(
        lambda: len({played.seat for played in player.match.history}) < len(player.match.seats)
    ):
        player.match.play(next_move(player.match, Level.EASY, 1, dice))
    player.session.seek(len(player.match.moves))
    player.settle().mode.save()


def earned(match, seat, bonus=2):
    places = match.outcome.places
    return sum(place > places[seat] for place in places) + bonus * (seat in match.winners)


def press(player, *texts):
    for text in texts:
        player.click(text)


def test_one_comes_late_one_leaves_and_two_share_a_seat_and_all_end_with_what_they_earned(launch):
    player = launch(night_games=("dance",) * 2, night_ways=("short",) * 2)
    ada, bo, cy, *_ = members(player, "Ada", "Bo", "Cy", "Di", "Ed")
    player.window.services.preferences.update(players=(ada, bo, cy))
    press(player, "Game night", "Share a colour", "Edit Bo", "Di", "Done", "Start game night")
    play_a_few_moves(player.settle())
    press(player, "Pause", "Who's playing?", "Edit Cy", "Computer", "Computer: easy", "Done", "Keep playing")
    player.quit()
    player = launch()
    press(player, "Game night", "Continue Magic Dance")
    player.settle().play_to_the_end()
    first = player.match
    seat_in_first = {"Ada": 0, "Bo": 1, "Di": 1, "Cy": 2}
    points = {name: earned(first, seat) for name, seat in seat_in_first.items()}
    assert points_of(player.night.current_night) == points

    press(player, "Continue", "Who's playing?", "Add a player", "Ed", "Done")
    points["Ed"] = min(points["Ada"], points["Bo"])
    player.quit()
    player = launch()
    press(player, "Game night", "Play Magic Dance")
    player.settle().play_to_the_end()
    second, [_, played] = player.match, player.night.current_night.played
    assert [whole_name(seat) for seat in second.seats] == ["Bo & Di", "Ed", "Ada"]
    seat_in_second = {"Bo": 0, "Di": 0, "Ed": 1, "Ada": 2}
    for name, seat in seat_in_second.items():
        points[name] += earned(second, seat, played.bonus)
    assert points_of(player.night.current_night) == points

    player.click("See the prizes")
    see_the_prizes(player)
    assert all(any(words.startswith(f"{name}: ") for words in player.words()) for name in points)
    for name, own in players_in(player.window.services.folder).items():
        games = ((first, seat_in_first), (second, seat_in_second))
        wins = [seats[name] in match.winners for match, seats in games if name in seats]
        assert (own["games"], own["wins"], own["stars"]) == (len(wins), sum(wins), len(wins) + sum(wins))
        assert own["nights_won"] == (points[name] == max(points.values()))


def test_a_computer_makes_up_the_number_for_one_game_and_a_guest_joins_the_household(player):
    ada, bo = members(player, "Ada", "Bo")
    player.begin_night((ada, bo), [NightGame(game="dance", variant="short")] * 2)
    player.model.sync(lambda household: household.players.remove(bo))
    player.go(routes.Night()).click("Play Magic Dance")
    assert [seat.bot for seat in player.match.seats] == [None, Level.EASY]
    player.play_to_the_end()
    night = player.night.current_night
    assert (night.seats, points_of(night)) == ((ada,), {"Ada": earned(player.match, 0), "Bo": 0})
    player.night.set_seats(())
    assert player.night.current_night == night
    player.night.set_seats((ada, Seat(name="Guest", colour=Colour.PINK)))
    assert player.night.current_night.seats[1] in player.household.players.active


def test_a_player_who_is_merged_in_a_night_keeps_their_points(player):
    ada, bo, cy, twin = members(player, "Ada", "Bo", "Cy", "Twin")
    player.begin_night((ada, bo, cy), ["dance"] * 4, (1, 2, 3))
    player.model.sync(lambda household: household.players.merge(ada, twin))
    player.night.set_seats((twin, bo, cy))
    ending = ending_of(player.night.current_night, (1, 2, 3), (twin, bo, cy))
    player.model.sync(lambda household: household.nights.score_game(ending))
    assert points_of(player.night.current_night) == {"Twin": 8, "Bo": 2, "Cy": 0}
    player.model.sync(lambda household: household.players.merge(cy, bo))
    player.go(routes.Night()).click("Play Magic Dance")
    assert [seat.name for seat in player.match.seats] == ["Twin", "Bo"]


def plan_of(player):
    return [game.game for game in player.night.current_night.planned]


def test_games_are_added_swapped_moved_and_skipped_from_the_standings(player):
    player.begin_night(FAMILY, ["dance", "waz"]).go(routes.Night())
    for presses, plan in (
        (
            ("Add a game", "Magnetic Chess", "Add Magnetic Chess: Against the clock"),
            ["dance", "waz", "magnets"],
        ),
        (("Change game 3, Magnetic Chess", "Play it next"), ["magnets", "dance", "waz"]),
        (
            ("Change game 2, Magic Dance", "Swap", "Waz Baraz", "Add Waz Baraz: Short game"),
            ["magnets", "waz", "waz"],
        ),
        (("Change game 1, Magnetic Chess", "Skip"), ["waz", "waz"]),
    ):
        for text in presses:
            player.click(text)
        assert plan_of(player) == plan
    player.click("Play Waz Baraz")
    assert player.match.options.track == 10


def test_a_begun_game_that_is_swapped_keeps_its_save_and_no_longer_counts(player):
    player.go(player.night.start_night(FAMILY, [NightGame(game="dance", variant="short")] * 2))
    play_a_few_moves(player)
    moves = player.match.moves
    player.go(routes.Night())
    for text in ("Change game 1, Magic Dance", "Swap", "Magic Dance", "Add Magic Dance: Short game"):
        player.click(text)
    assert player.page.next_button.text() == "Play Magic Dance"
    player.go(routes.Home()).click("Continue Magic Dance")
    assert player.match.moves == moves
    player.play_to_the_end()
    assert (player.night.current_night.played, "Play again" in player.words()) == ((), True)


@pytest.mark.parametrize(
    ("game", "card"),
    [
        ("Magic Dance", "Before dawn"),
        ("Waz Baraz", "All against Old Baraz"),
        ("Magnetic Chess", "Fit them all"),
    ],
)
def test_a_co_operative_game_keeps_its_level_in_the_plan_and_gives_everybody_the_same(launch, game, card):
    player = launch(night_games=())
    six = members(player, "Ada", "Bo", "Cy", "Di", "Ed", "Flo")
    player.window.services.preferences.update(players=tuple(six))
    press(player, "Game night", f"Add {game}", f"Add {game}: {card}", "Medium", "Back", "Game night")
    assert f"{card} · Medium" in player.words()
    player.click("Start game night")
    assert player.match.difficulty is player.night.current_night.next_game.level is Difficulty.MEDIUM
    player.settle().play_to_the_end()
    points = 2 * bool(player.match.winners)
    assert points_of(player.night.current_night) == {seat.name: points for seat in six}


def test_the_stake_is_said_before_the_last_game_and_fixed_once_it_is_begun(player):
    last = NightGame(game="dance", variant="short")
    player.begin_night(FAMILY, ["waz", "waz", last], (1, 2, 3), (1, 2, 3)).go(routes.Night())
    stake = "The winner of this game gets 5 extra points."
    assert f"{stake} Bo can still win the night!" in player.words()
    player.click("Play Magic Dance")
    play_a_few_moves(player)
    player.night.add_game(NightGame(game="magnets"))
    assert stake in player.go(routes.Night()).words()
    player.click("Continue Magic Dance")
    player.play_to_the_end()
    assert max(points_by_game(player.night.current_night)[-1]) == 2 + 5


def test_finishing_with_no_game_played_crowns_nobody(player):
    player.begin_night(FAMILY, ["dance"]).go(routes.Night()).click("End the night")
    assert "no champion" in player.answer("End the night")
    assert isinstance(player.page.route, routes.NightPlan)
    assert player.household.nights.album == []


def tells_standings(words):
    return [each for each in words if re.search(r"champion!|Champion|\d+ points?|^\+?\d+$", each)]


def test_nothing_gives_the_final_standings_away_before_the_finale(player, monkeypatch):
    said = []
    monkeypatch.setattr(
        player.window.services.narrator, "announce", lambda *words, **_: said.append(words[0])
    )
    seats = members(player, "Ada", "Bo", "Cy")
    player.begin_night(seats, ["waz", TEAM_GAME], (2, 1, 3)).go(routes.Night()).lay_out()
    assert "The points are a secret until the end!" in player.words()
    said += player.words()
    player.night.finish_now()
    for route in (routes.Home(), routes.NightAlbum(), routes.Night()):
        player.go(route).lay_out()
        said += player.words()
    assert (tells_standings(said), Achievements(player.household, seats[1]).nights_won) == ([], 0)
    assert see_the_prizes(player) == [
        "Prize time!",
        "A prize for Cy!",
        "A prize for Ada!",
        "Bo is the champion!",
    ]
    assert Achievements(player.household, seats[1]).nights_won == 1


def test_the_finale_goes_on_by_itself_survives_a_restart_and_a_new_language_and_is_held_once(launch):
    player = launch().begin_night(FAMILY, ["dance"], (2, 1, 3)).go(routes.Night())
    assert player.page.beat.isActive()
    player.go(routes.SimpleSheet.SETTINGS).page.beat.timeout.emit()
    assert player.page.title.text() == "Prize time!"
    player.go(routes.Go.BACK).page.beat.timeout.emit()
    player.window.services.preferences.update(language="de")
    player.lay_out()
    assert "Cy" in player.page.title.text()
    player.window.services.preferences.update(language="en")
    player.quit()
    player = launch()
    player.click("Game night")
    assert see_the_prizes(player) == ["A prize for Cy!", "A prize for Ada!", "Bo is the champion!"]
    player.quit()
    player = launch().go(routes.Night())
    assert (see_the_prizes(player), player.window.findChild(ChampionOverlay)) == (
        ["Bo is the champion!"],
        None,
    )


def test_the_album_has_every_finished_night_with_no_record_and_the_menu_greets_the_latest_champion(player):
    seats = members(player, "Ada", "Bo", "Cy")
    player.begin_night(seats, ["dance", TEAM_GAME], (1, 2, 3), (1, 1, 1), is_revealed=True)
    player.begin_night(seats, ["waz"], (3, 1, 2), is_revealed=True)
    player.go(routes.Home())
    assert player.button("Game night").accessibleDescription().startswith("Hello, Bo,")
    player.begin_night(seats, ["waz", "waz"], (3, 2, 1))
    for text in ("Game night", "Album"):
        player.click(text)
    assert {"1 of 2", "Bo is the champion!", "Bo wins!", "3. Ada", day_text(DAY)} <= set(player.words())
    player.click("Older")
    player.go(routes.Go.AGAIN)
    assert {"2 of 2", "Ada is the champion!", "Ada wins!", "You won together!"} <= set(player.words())
    player.model.sync(lambda household: household.players.remove(seats[1]))
    assert player.go(routes.Home()).button("Game night").accessibleDescription() == "Game 2 of 2"


def test_a_planned_games_card_changes_it_and_only_its_cross_takes_it_out(player):
    player.go(routes.NightPlan())
    for text in ("1. Magic Dance", "Add Magic Dance: Before dawn", "Hard", "Remove game 2, Waz Baraz"):
        player.click(text)
    assert [(game.game, game.level) for game in player.page.planned_games] == [
        ("dance", "hard"),
        ("magnets", None),
    ]
