"""Whatever goes wrong with the disk, the window loses nothing of the household and counts nothing twice."""

import itertools
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import pytest

from mdapp.app import routes
from mdapp.core.match import Match
from mdapp.core.seats import Colour, Seat
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.moves import Place
from mdapp.journey import puzzle_bank
from mdapp.storage.household import database
from tests.faults import DATABASE_DAMAGE, failing_writes, full_disk, locked, unreadable
from tests.matches import example, match_of, players_in
from tests.patience import ROUNDS, SECONDS
from tests.player import Player
from tests.screens import shelve

ADA, BO = (
    Seat(name=name, colour=colour, member=name * 2) for name, colour in zip("AB", Colour, strict=False)
)
LAST_MAGNET = Place(at=(0, 0, 0), rest=((0, 0, 0),))


def names(player):
    return [seat.name for seat in player.household.players.active]


def one_magnet_from_won(player, tag):
    begun = match_of("magnets", 2, handicap=[9, 0])
    match = Match(GAMES["magnets"], (ADA, BO), begun.options)
    match.update_metadata(night=tag)
    return player.go(routes.Play(match))


def spend_an_evening(player):
    for seat in (ADA, BO):
        player.model.save_player(seat)
    player.begin_night(id="n", seats=(ADA, BO), games=("magnets",))
    one_magnet_from_won(player, "n/0").session.play(LAST_MAGNET)
    player.go(routes.Solve(puzzle_bank.journey_puzzles_by_id()["name-01"], BO))
    player.page.action_handlers()["hint"]()
    player.settle().session.play(player.mode.puzzle.best_move(player.match))


def test_whichever_write_fails_nothing_is_lost_or_counted_twice(qtbot, tmp_path):
    def evening(failing):
        folder, count = tmp_path / str(failing), itertools.count()
        with failing_writes(lambda: next(count) == failing):
            player = Player.launch(folder, size=(800, 480))
            spend_an_evening(player)
            writes = next(count)
            player.window.close()
            assert not player.dialogs()
            player.quit()
        return writes, players_in(folder)

    writes, expected = evening(None)
    assert [list(own.values())[:4] for own in expected.values()] == [[1, 1, 1, 2], [1, 0, 0, 3]]
    assert 30 < writes < ROUNDS
    for failing in range(writes):
        assert evening(failing)[1] == expected, failing


@pytest.mark.parametrize("opener", ["window", "command"])
def test_an_app_that_is_killed_between_a_save_and_its_score_scores_at_the_next_launch(
    launch, data_folder, opener
):
    for kind in ("night", "rival", "solo"):
        command = [sys.executable, "-m", "tests.victim", str(data_folder), kind]
        ended = subprocess.run(command, cwd=Path(__file__).parents[2], timeout=SECONDS, capture_output=True)
        assert ended.stdout.split() == [b"dying"], ended.stderr
        if opener == "window":
            launch().await_index().quit()
        else:
            players_in(data_folder)
    player = launch()
    assert not player.window.services.index_updater.is_running
    assert set(player.page.continue_buttons) == {"dance", "magnets"}
    player.click("Continue Magic Dance")  # the ending is still due, and scores nothing more
    assert "Beat Wisp" in player.settle().words()
    ada = players_in(data_folder)["A"]
    assert (ada["games"], ada["wins"], ada["nights_won"], ada["stars"] >= 2) == (2, 2, 1, True)
    assert player.household.progress.best(ADA, "magnets/circle/0") == 1


def test_two_running_copies_lose_nothing_of_each_others(data_folder):
    command = [sys.executable, "-m", "tests.victim", str(data_folder), "crowd"]
    copies = [subprocess.Popen(command, cwd=Path(__file__).parents[2]) for _ in range(2)]
    assert [copy.wait(SECONDS) for copy in copies] == [0, 0]
    assert [(own["games"], own["stars"]) for own in players_in(data_folder).values()] == [(1, 1)] * 40


def test_a_night_that_another_copy_has_replaced_still_crowns_its_champion(launch, data_folder):
    first = one_magnet_from_won(launch().begin_night(id="n", seats=(ADA, BO), games=("magnets",)), "n/0")
    launch().begin_night(seats=(ADA, BO), games=("dance",))
    first.session.play(LAST_MAGNET)
    assert players_in(data_folder)["A"]["nights_won"] == 1


@pytest.mark.parametrize("damage", ["missing", "emptied", "a bad page"])
def test_the_player_is_told_when_the_backup_comes_back(launch, data_folder, damage):
    first = launch()
    first.model.save_player(ADA)
    first.quit()
    DATABASE_DAMAGE[damage](data_folder / "household.db")
    player = launch()
    assert (names(player), "backup is being used" in player.notice) == (["A"], True)


def test_the_window_never_waits_for_a_lock_and_catches_up_by_itself(launch, data_folder):
    first = launch()
    first.model.save_player(ADA)
    first.quit()
    with (
        locked(data_folder / "household.db"),
        mock.patch.object(database, "_connect", wraps=database._connect) as connect,
    ):
        player = launch().go(routes.Players())
        player.introduce("Cy")
        player.wait_until(lambda: "another program is using the file" in player.notice)
        assert names(player) == ["A", "Cy"]
    assert {call.args[1] for call in connect.call_args_list} == {0}  # the timeouts
    player.wait_until(lambda: not player.notice)
    assert list(players_in(data_folder)) == ["A", "Cy"]


@pytest.mark.parametrize("first_launch", [True, False])
def test_a_player_who_is_added_on_a_full_disk_is_saved_on_quitting(launch, data_folder, first_launch):
    if not first_launch:
        launch().quit()
    with full_disk():
        player = launch().go(routes.Players())
        player.introduce("Cy")
        player.window.close()
        assert "can't be saved right now" in player.answer("Cancel")
    assert player.window.close()
    assert list(players_in(data_folder)) == ["Cy"]


def test_changes_that_cannot_be_saved_can_be_given_up(player):
    with locked(player.model.store.path):
        player.model.save_player(ADA)
        player.window.close()
        player.answer("Quit anyway")
        assert not player.window.isVisible()


def test_a_full_disk_at_the_launch_costs_no_good_copy(launch, data_folder):
    first = launch(muted=True)
    first.model.save_player(ADA)
    shelve(first, example("dance-six-players").fork(6))  # before a roll, where no move makes itself
    first.quit()
    for path in (
        data_folder / "household.db",
        data_folder / "settings.json",
        *data_folder.glob("*/*.mdgame"),
    ):
        path.write_bytes(b"")
    for disk in (full_disk(), failing_writes(bool)):
        with disk:
            player = launch()
            assert ("A" in names(player), player.window.services.settings.muted) == (True, True)
            assert all(f"{name} was damaged" in player.notice for name in ("household.db", "settings.json"))
            player.click("Continue Magic Dance")
            assert len(player.match.moves) == 6
            player.quit()


def test_settings_that_are_missing_come_from_their_spare_with_a_notice(launch, data_folder):
    launch(muted=True).quit()
    (data_folder / "settings.json").unlink()
    player = launch()
    assert (player.window.services.settings.muted, "settings.json was missing" in player.notice) == (
        True,
        True,
    )


def test_a_spare_that_cannot_be_read_just_now_is_not_overwritten(launch, data_folder):
    launch(muted=True).quit()
    (data_folder / "settings.json").write_bytes(b"")
    with unreadable("settings.json.spare"):
        launch().quit()
    assert launch().window.services.settings.muted


def test_a_game_whose_last_but_one_save_is_left_behind_is_finished_all_the_same(player, tmp_path):
    file = one_magnet_from_won(player, None).mode.file
    player.session.save()
    before = shutil.copy(unfinished := file.path, tmp_path)
    player.session.play(LAST_MAGNET)
    shutil.copy(before, unfinished)
    library = player.window.services.library
    assert (library.unfinished(), len(library.finished())) == ([], 1)
    library.delete(file.path)
    assert library.unfinished() == library.finished() == []


def test_a_folder_of_games_that_cannot_be_listed_takes_nobodys_wins(player):
    one_magnet_from_won(player, None).session.play(LAST_MAGNET)
    with mock.patch("os.listdir", side_effect=PermissionError):
        player.go(routes.Players()).await_index()
    assert "Wins: 1 of 1" in player.words()
