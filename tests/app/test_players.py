"""The people of the household: their pages, and what follows them through a change of name."""

import shutil
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.pages.players.badges import BadgeShelf
from mdapp.core.seats import Avatar, Boost, Colour, Level, Seat
from mdapp.storage.game_index import CACHE
from tests.matches import played_out
from tests.screens import shelve


def win(player, name, game, level=Level.EASY, seed=1, member=None):
    match = played_out(game, 3, seed, Level.EASY)
    seats = [seat.model_copy(update={"name": f"Guest {seat.colour}", "bot": level}) for seat in match.seats]
    seats[match.winners[0]] = match.seats[match.winners[0]].model_copy(
        update={"name": name, "member": member}
    )
    shelve(player, match.fork(seats=tuple(seats)))


def visit(player, name):
    player.go(routes.Home()).click("Players")
    player.wait_until(lambda: not player.page.index_updater.is_running)
    player.click(name)
    player.lay_out()
    return set(player.words())


def earned(player):
    return {str(badge.title) for badge, has in player.page.findChild(BadgeShelf).badges.items() if has}


def test_a_player_has_wins_badges_and_on_request_figures(player):
    for game, level in (("dance", Level.EXPERT), ("waz", None), ("magnets", Level.EASY)):
        win(player, "Ada", game, level)
    words = visit(player, "Ada")
    assert {"Won 1 of 1", "Next to try for"} <= words
    assert earned(player) >= {"First win", "All-rounder", "Hat trick", "Giant slayer"}
    assert not earned(player) & {"Full table", "Champion"}
    assert len(player.page.findChild(BadgeShelf).badges) == 15
    figures = {"Computer: expert", "People only", "Right takeoffs", "Turns to a right guess"}
    assert not figures & words
    player.click("Figures")
    assert figures <= set(player.words())


def test_a_new_name_keeps_the_history_and_a_new_bearer_of_the_old_one_gets_none(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    player.click("Change")
    player.sheet.name_edit.selectAll()
    QTest.keyClicks(player.sheet.name_edit, "Granny Ada")
    player.key(Qt.Key.Key_Return)
    player.introduce("Ada")
    assert "Won 1 of 1" not in visit(player, "Ada")
    assert "Won 1 of 1" in visit(player, "Granny Ada")


def test_merged_players_have_one_history(launch):
    player = launch()
    win(player, "Ada", "dance")
    win(player, "Adda", "dance", seed=2)
    visit(player, "Adda")
    player.click("Merge…")
    player.pick("The same person as Ada")
    player.answer("Merge")
    player.quit()
    words = visit(launch(), "Ada")
    assert ("Won 2 of 2" in words, "Adda" in words) == (True, False)


def test_a_removed_player_stays_away_until_the_name_comes_back(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    player.click("Remove…")
    player.answer("Remove")
    player.go(routes.Home()).click("Players")
    assert "Ada" not in player.words()
    player.introduce("ada")
    assert "Won 1 of 1" in player.words()


@pytest.mark.parametrize("cache", ["kept", "damaged"])
def test_a_second_visit_replays_no_game_unless_the_cache_is_damaged(player, data_folder, cache):
    win(player, "Ada", "dance")
    first = visit(player, "Ada")
    if cache == "damaged":
        (data_folder / CACHE).write_bytes(b'{"a": [1')
    player.go(routes.Home()).go(routes.Players())
    assert player.page.index_updater.is_running == (cache == "damaged")
    assert visit(player, "Ada") == first


def test_a_deleted_game_leaves_the_cached_results(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    library = player.window.services.library
    library.delete(library.finished()[0].path)
    assert "Won 1 of 1" not in visit(player, "Ada")


def test_two_copies_of_the_app_lose_nobody(launch):
    first, second = launch().go(routes.Players()), launch().go(routes.Players())
    for player, name in ((first, "Ada"), (second, "Bo")):
        player.activate(player.window)
        player.introduce(name)
    assert [member.seat.name for member in launch().window.services.people.household.members] == ["Ada", "Bo"]


def test_help_that_was_a_house_rule_becomes_the_persons_own(launch):
    choices = {"dance": {"showing_red": True}, "magnets": {"handicap_red": 2, "handicap_blue": "?"}}
    player = launch(
        players=(Seat(name="Ada", colour=Colour.BLUE), Seat(name="Mia", colour=Colour.RED)), choices=choices
    )
    player.click("Magic Dance")
    assert [seat.help for seat in player.page.seating.seats] == [None, Boost(head_start=2, memory=True)]


def test_a_data_folder_of_format_1_opens_with_every_name_win_best_and_night(launch, data_folder):
    shutil.copytree(Path(__file__).parents[1] / "formats" / "1", data_folder)
    player = launch()
    assert {"Ada, Bo and Cy", "Game 2 of 2", "Continue Magic Dance"} <= set(player.words())
    won = {name: "Won 1 of 1" in visit(player, name) for name in ("Ada", "Bo", "Cy")}
    assert won == {"Ada": False, "Bo": False, "Cy": True}
    player.go(routes.Night()).click("Play Magic Dance")
    assert [seat.name for seat in player.match.seats] == ["Bo", "Cy", "Ada"]
    assert len({seat.face for seat in player.match.seats} & set(Avatar)) == 3
    assert player.window.services.settings.bests == {"magnets/circle/0": 11}


def test_people_who_have_played_each_other_cannot_be_merged(player):
    shelve(player, played_out("dance", 2))
    visit(player, "Blue")
    assert not player.button("Merge…").isEnabled()
