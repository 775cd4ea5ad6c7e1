"""The people of the household: their pages, and what follows them through a change of name."""

import os
import shutil
from datetime import date, timedelta

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from mdapp.app import routes
from mdapp.app.pages.players.cabinet import Cabinet
from mdapp.app.widgets.rival import create_duel
from mdapp.core.seats import Avatar, Boost, Colour, Level, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import Place, TimeUp
from mdapp.journey.places import PLACES
from mdapp.storage.household.progress import Star
from mdapp.storage.records import format_record, parse_record
from mdapp.ui.i18n.text import level_name
from mdapp.ui.widgets.tile import Tile
from tests.games.magnets.table import lying
from tests.journey.test_window import blunder, won
from tests.matches import FORMATS, match_of, played_out, players_in, tallies_in
from tests.screens import move_in_crowd, shelve
from tests.solver import Solver


def win(player, name, game, level=Level.EASY, seed=1, member=None):
    match = played_out(game, 3, seed, Level.EASY)
    seats = [seat.model_copy(update={"name": f"Guest {seat.colour}", "bot": level}) for seat in match.seats]
    seats[match.winners[0]] = match.seats[match.winners[0]].model_copy(
        update={"name": name, "member": member}
    )
    shelve(player, match.fork(seats=tuple(seats)))


def visit(player, name):
    player.go(routes.Home()).go(routes.Players())
    player.await_index()
    player.click(name)
    player.lay_out()
    return set(player.words())


def rename(player, name, *choices):
    """The player who is shown on the page of players."""
    for text in ("Edit", *choices, "Rename"):
        player.click(text)
    QTest.keyClicks(player.window.focusWidget(), name)
    player.key(Qt.Key.Key_Return)


def choose(player, *answers):
    """From the shown player's options, and the cards that follow."""
    for text in ("More", *answers):
        player.click(text)


def earned(player):
    return {str(badge.title) for badge, has in player.page.findChild(Cabinet).badges.items() if has}


def test_a_player_has_wins_badges_and_on_request_figures(player):
    for game, level in (("dance", Level.EXPERT), ("waz", None), ("magnets", Level.EASY)):
        win(player, "Ada", game, level)
    words = visit(player, "Ada")
    assert {"Wins: 1 of 1", "Badges to earn"} <= words
    assert earned(player) >= {"First win", "All-rounder", "Hat trick", "Giant slayer"}
    assert not earned(player) & {"Full table", "Champion"}
    assert len(player.page.findChild(Cabinet).badges) == 15
    figures = {"Computer: expert", "Only people", "Correct takeoffs", "Turns per right guess"}
    assert not figures & words
    choose(player, "Stats")
    assert figures <= set(player.words())


def test_a_new_name_keeps_the_history_and_a_new_bearer_of_the_old_one_gets_none(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    rename(player, "Granny Ada")
    player.introduce("Ada")
    assert "Wins: 1 of 1" not in visit(player, "Ada")
    assert "Wins: 1 of 1" in visit(player, "Granny Ada")


def test_merged_players_have_one_history_until_one_is_brought_back(launch, data_folder):
    player = launch()
    win(player, "Ada", "dance")
    win(player, "Adda", "dance", seed=2)
    visit(player, "Adda")
    adda = player.household.players.find_id("adda")
    player.model.sync(lambda household: household.nights.add_wins(adda, ["last week"]))
    choose(player, "Merge…", "Ada")
    player.answer("Merge")
    player.quit()
    words = visit(player := launch(), "Ada")
    assert ("Wins: 2 of 2" in words, "Adda" in words, "Champion" in earned(player)) == (True, False, True)
    assert players_in(data_folder)["Ada"]["nights_won"] == 1
    choose(player, "Bring back…", "Adda (merged with Ada)")
    assert tallies_in(data_folder) == {"Ada": (1, 1), "Adda": (1, 1)}


def test_a_removed_players_games_go_to_no_namesake_and_come_back_with_them(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    choose(player, "Remove…")
    player.answer("Remove")
    player.go(routes.Home()).go(routes.Players())
    assert "Ada" not in player.words()
    player.introduce("ada")
    assert "Wins: 1 of 1" not in player.words()
    choose(player, "Bring back…", "Ada")
    assert player.answer("Close") == "There's another Ada now, so this player is called Ada 2."
    assert [seat.name for seat in player.household.players.active if seat.name.lower().startswith("ada")] == [
        "Ada 2",
        "ada",
    ]
    choose(player)
    assert ("Wins: 1 of 1" in player.words(), "Bring back…" in player.words()) == (True, False)


def test_any_of_fifty_players_can_be_shown_without_scrolling_the_page(launch):
    player = launch(size=(800, 480))
    move_in_crowd(player).go(routes.Players())
    for text in ("Everybody", "Player 49"):
        player.click(text)
    assert player.button("Player 49").isChecked()
    assert player.page.body.verticalScrollBar().maximum() == 0


def test_whoever_types_the_name_of_a_removed_player_is_offered_that_player(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    choose(player, "Remove…")
    player.answer("Remove")
    player.click("New player")
    QTest.keyClicks(player.sheet.name_edit, "ada")
    player.click("Bring back Ada")
    player.lay_out()
    assert (player.sheet, "Wins: 1 of 1" in player.words()) == (None, True)


def test_a_game_that_was_played_here_is_never_replayed_for_its_result(launch):
    player = launch().sit_down(match_of("dance"))
    winner = player.play_to_the_end()
    player.quit()
    player = launch().go(routes.Players())
    assert not player.window.services.index_updater.is_running
    assert "Wins: 1 of 1" in visit(player, winner)


def test_a_deleted_game_leaves_the_results(player):
    win(player, "Ada", "dance")
    visit(player, "Ada")
    library = player.window.services.library
    library.delete(library.finished()[0].path)
    assert "Wins: 1 of 1" not in visit(player, "Ada")


def test_two_copies_of_the_app_lose_nobody(launch):
    first, second = launch().go(routes.Players()), launch().go(routes.Players())
    for player, name in ((first, "Ada"), (second, "Bo")):
        player.activate(player.window)
        player.introduce(name)
    assert [seat.name for seat in launch().household.players.active] == ["Ada", "Bo"]


def test_help_that_was_a_house_rule_becomes_the_persons_own(launch):
    choices = {"dance": {"showing_red": True}, "magnets": {"handicap_red": 2, "handicap_blue": "?"}}
    player = launch(
        players=(Seat(name="Ada", colour=Colour.BLUE), Seat(name="Mia", colour=Colour.RED)), choices=choices
    )
    player.click("Magic Dance")
    assert [seat.help for seat in player.page.seating.seats] == [None, Boost(head_start=2, memory=True)]


def test_a_data_folder_of_format_1_opens_with_every_name_win_best_and_night(launch, data_folder):
    shutil.copytree(FORMATS / "1", data_folder)
    player = launch()
    assert {"Game 2 of 2", "Continue Magic Dance"} <= set(player.words())
    won = {name: "Wins: 1 of 1" in visit(player, name) for name in ("Ada", "Bo", "Cy")}
    assert won == {"Ada": False, "Bo": False, "Cy": True}
    player.go(routes.Night()).click("Play Magic Dance")
    assert [seat.name for seat in player.match.seats] == ["Bo", "Cy", "Ada"]
    assert len({seat.face for seat in player.match.seats} & set(Avatar)) == 3
    assert player.household.progress.best(player.match.seats[0], "magnets/circle/0") == 11


def test_people_who_have_played_each_other_cannot_be_merged(player):
    shelve(player, played_out("dance", 2))
    visit(player, "Blue")
    choose(player, "Merge…", "Light Blue")
    assert (
        player.answer("Close")
        == "Blue and Light Blue have played together, so they can't be the same person."
    )
    assert len(player.household.players.active) == 2


def test_people_who_are_playing_each_other_cannot_be_merged(player):
    player.click("Magic Dance")
    player.start()
    player.settle().click("Roll")
    visit(player, "Dragon")
    player.introduce("Cy")
    visit(player, "Dragon")
    choose(player, "Merge…")
    tiles = player.dialogs()[0].buttons[:-1]
    assert len(tiles) > 1
    assert [tile.accessibleName() for tile in tiles if "can't" not in tile.accessibleDescription()] == ["Cy"]


def test_a_guest_is_nobodys_alias(player):
    Solver(player, "name-01")
    visit(player, "Dragon")
    rename(player, "Mia", "Fairy")
    player.go(routes.Setup(GAMES["dance"])).introduce("")
    seats = player.page.seating.seats
    assert [seat.name for seat in seats if seat.member] == ["Mia", "Dragon"]
    player.click("Start the game")
    assert len({seat.player_key for seat in player.match.seats}) == len(seats)


def test_a_removed_player_is_not_seated_again(player):
    player.click("Magic Dance")
    player.start()
    visit(player, "Dragon")
    choose(player, "Remove…")
    player.answer("Remove")
    assert "Dragon" not in player.go(routes.Setup(GAMES["dance"])).seated


def test_a_person_called_wisp_is_not_offered_the_game_against_wisp(player):
    ada, wisp = (player.model.save_player(Seat(name=name, colour=Colour.RED)) for name in ("Ada", "Wisp"))
    player.go(routes.Rival(2, ada)).click("Start the game")
    player.settle().click("Roll")
    player.go(routes.Home()).lay_out()
    offers = [player.go(routes.Rival(2, seat)).sheet.primary_button.text() for seat in (ada, wisp)]
    assert offers == ["Continue", "Start the game"]


def test_seating_somebody_else_never_edits_a_person(player, data_folder):
    win(player, "Dad", "dance")
    visit(player, "Dad")
    player.go(routes.Setup(GAMES["dance"])).click("Play without Dad")
    player.click("Add a player")
    player.introduce("Grandpa")
    player.click("Done")
    assert (player.sheet, player.seated[-1]) == (None, "Grandpa")
    player.click("Edit Grandpa")
    assert not player.sheet.name_edit.isVisible()
    for text in ("Wizard", "That's me!"):
        player.click(text)
    assert (player.sheet, player.page.seating.seats[-1].face) == (None, Avatar.WIZARD)
    for text in ("Play without Grandpa", "Dad"):
        player.click(text)
    assert (player.seated[-1], tallies_in(data_folder)) == ("Dad", {"Dad": (1, 1), "Grandpa": (0, 0)})


@pytest.mark.parametrize("kind", ["hint", "wrong answer"])
def test_help_taken_is_remembered_after_a_restart(launch, kind):
    solver = Solver(player := launch(), "name-02")
    if kind == "hint":
        player.click("Hint (costs a star)")
    else:
        solver.play(lambda: blunder(solver))
    player.quit()
    solver = Solver(launch(), "name-02")
    solver.play()
    assert solver.stars("name-02") == {Star.SOLVED, *[Star.FEAT] * (kind == "hint")}


@pytest.mark.parametrize("is_finished", [True, False])
def test_somebody_elses_file_changes_nobodys_progress(launch, data_folder, tmp_path, is_finished):
    player = launch()
    dragon = player.model.save_player(
        Seat(name="Mia", colour=Colour.BLUE, member="dragon")
    )  # a common old id
    summit, before = (
        won(create_duel(PLACES[-1], dragon.model_copy(update={"name": "Kim"}))),
        players_in(data_folder),
    )
    (tmp_path / "friend.mdgame").write_bytes(format_record(summit if is_finished else summit.fork(-1)))
    player.open(tmp_path / "friend.mdgame")
    assert any("doesn't count in the stats" in words for words in player.settle().words())
    if not is_finished:
        player.session.play(summit.moves[-1])
    assert player.settle().sentence == "Kim wins!"
    player.click("Watch the replay")
    player.settle().click("More")
    player.click("Play from here")
    player.quit()
    assert players_in(data_folder) == before
    shutil.rmtree(data_folder / "backups")
    (data_folder / "household.db").unlink()
    assert players_in(data_folder) == {}


def test_a_change_to_a_player_shows_everywhere_at_once(player):
    player.click("Game night")
    for name in ("Ann", "Bo"):
        player.introduce(name)
    player.click("Start game night")
    player.settle().click("Roll")
    shelve(player, played_out("magnets", 2).fork(seats=player.match.seats))
    visit(player, "Ann")
    rename(player, "Zoe")
    seen = [" ".join(player.words())]
    for step in ("Our games", "Replay", "Back", "Back", "Back", "Game night", "Continue Magic Dance"):
        player.click(step)
        player.wait_until(
            lambda: not (hasattr(player.page, "game_list") and player.page.game_list.is_loading)
        )
        seen.append(" ".join(player.settle().words()))
    player.play_to_the_end()
    seen.append(" ".join(player.words()))
    assert [("Zoe" in words, "Ann" in words) for words in seen] == [(True, False)] * len(seen)


def test_a_copy_of_the_data_folder_is_the_same_household(player, data_folder, tmp_path):
    for winner, seed in (("Ada", 1), ("Ada", 2), ("Ada", 3), ("Bo", 4)):
        match = played_out("dance", 2, seed, Level.EASY)
        names = {True: winner, False: "Bo" if winner == "Ada" else "Ada"}
        seats = (
            seat.model_copy(update={"name": names[at in match.winners]})
            for at, seat in enumerate(match.seats)
        )
        shelve(player, match.fork(seats=tuple(seats)))
    copy = shutil.copytree(data_folder, tmp_path / "copy", ignore=shutil.ignore_patterns("*.db", "*.tmp"))
    for path, seconds in zip(sorted(copy.glob("finished/*.mdgame")), (1, 2, 4, 3), strict=True):
        os.utime(path, (1e9 + seconds,) * 2)
    assert "Hat trick" in players_in(copy)["Ada"]["badges"]
    assert players_in(copy) == players_in(data_folder)


def test_the_day_turns_on_the_daily_page_and_a_puzzle_keeps_its_own(player, monkeypatch):
    class Tomorrow(date):
        @classmethod
        def today(cls):
            return today + timedelta(1)

    today, page = date.today(), player.go(routes.Daily()).page
    player.click(page.cards[0]).click("Got it")
    route = player.page.route
    page = player.go(routes.Go.BACK).page
    monkeypatch.setattr("mdapp.app.pages.journey.daily.date", Tomorrow)
    page.day_timer.setInterval(0)
    player.wait_until(lambda: page.day != today)
    player.lay_out()
    assert (page.day, player.button("Today").isChecked()) == (Tomorrow.today(), True)
    solver = Solver(player.go(route))
    solver.play()
    assert Star.SOLVED in solver.stars(f"{today}-{route.puzzle.game}")


@pytest.mark.parametrize("who", ["Bo", "Cy", None], ids=["a player", "a new player", "nobody"])
def test_the_app_asks_who_takes_over_a_computers_seat(player, data_folder, who):
    ada, _ = (player.model.save_player(Seat(name=name, colour=Colour.RED)) for name in ("Ada", "Bo"))
    seats = [ada.as_json(), {"name": "Soot", "colour": "yellow", "bot": "easy"}]
    player.sit_down(match_of("magnets", seats, seconds=60)).table.frame.portraits[1].click()
    assert "Ada" not in [tile.accessibleName() for tile in player.sheet.findChildren(Tile)]
    if who:
        player.introduce(who) if who == "Cy" else player.click(who)
    player.click("Done")
    assert (player.sheet, (who or "Soot") in player.settle().words()) == (None, True)
    player.settle().session.play(TimeUp())
    played = {name: games for name, (_, games) in tallies_in(data_folder).items()}
    assert played == {"Ada": 1, "Bo": 0} | ({who: 1} if who else {})


def test_each_move_keeps_its_maker_in_the_replay(player):
    whole = played_out("dance", 3, 1, Level.EASY)
    seat, name = whole.winners[0], whole.seats[whole.winners[0]].name
    player.sit_down(whole.fork(-1)).hand_over(seat, "Computer", level_name(Level.HARD))
    computer = player.match.seats[seat].name
    player.session.seek(len(whole.moves) - 1, whole.moves[-1:])
    player.go(routes.Replay(parse_record(format_record(player.match), GAMES), is_expanded=True))
    early = next(index for index, played in enumerate(whole.history) if played.seat == seat)
    for index, maker, other in ((early, name, computer), (len(whole.moves) - 1, computer, name)):
        player.mode.playback.seek(index + 1)
        assert player.settle().sentence.startswith(maker)
        shown = [portrait.seat.name for portrait in player.table.frame.portraits]
        assert (maker in shown, other in shown) == (True, False)
        assert player.table.scene.seats[seat].is_person == (maker == name)


def test_a_best_is_a_players_own(player):
    told = []
    for name in ("Ada", "Bo", "Ada"):
        player.sit_down(lying(seats=[{"name": name, "colour": "red"}], solo=True))
        told.append("Your best: 1" in player.words())
        player.session.play(Place(at=(0, 0, 0)))
    assert told == [False, False, True]


def test_two_copies_keep_each_others_edits_of_one_player(launch):
    first = launch()
    first.model.save_player(Seat(name="Ann", colour=Colour.RED))
    first.go(routes.Players())
    rename(launch().go(routes.Players()), "Zoe")
    first.activate(first.window)
    for text in ("Edit", "Fairy", "That's me!"):
        first.click(text)
    assert [(seat.name, seat.face) for seat in launch().household.players.active] == [("Zoe", Avatar.FAIRY)]


def test_a_game_that_went_on_during_a_merge_is_its_own_players_again_afterwards(player, data_folder):
    route = player.sit_down(match_of("magnets", 2, seconds=60)).page.route
    blue, cy = (
        player.household.players.active[0],
        player.model.save_player(Seat(name="Cy", colour=Colour.RED)),
    )
    player.model.sync(lambda household: household.players.merge(blue, cy))
    assert "Cy" in player.go(route).settle().words()
    player.session.play(TimeUp())
    player.model.sync(lambda household: household.players.bring_back(blue))
    assert {name: games for name, (_, games) in tallies_in(data_folder).items()} == {
        "Blue": 1,
        "Light Blue": 1,
        "Cy": 0,
    }


def test_play_again_does_not_seat_a_removed_player(player):
    player.sit_down(match_of("dance"))
    player.model.sync(lambda household: household.players.remove(player.match.seats[0]))
    player.play_to_the_end()
    player.click("Play again")
    assert player.seated == ["Light Blue", "Red"]


@pytest.mark.parametrize(("size", "are_shown"), [((1920, 1080), True), ((800, 480), False)])
def test_the_badges_have_whole_titles_or_none(player, size, are_shown):
    win(player, "Ada", "waz", None)
    player.window.resize(*size)
    player.go(routes.Players()).lay_out()
    assert player.page.findChild(Cabinet).shows_titles() is are_shown
