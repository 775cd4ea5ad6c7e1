"""The data folders of earlier releases open whole. Each `.jsonl` has what the last of them showed."""

import json
import shutil
import sqlite3
from contextlib import closing
from datetime import date

import pytest

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.cli import main
from mdapp.core.seats import Boost
from mdapp.storage.household.progress import Star
from tests.faults import DATABASE_DAMAGE, locked, unreadable
from tests.matches import FORMATS, players_in
from tests.nights import points_by_game, points_of

each_release = pytest.mark.parametrize("release", ["6903ebc", "da28e48"])


def as_released(release):
    lines = map(json.loads, (FORMATS / f"{release}.jsonl").read_text("utf-8").splitlines())
    return {line.pop("name"): line for line in lines}


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@each_release
def test_every_player_win_badge_star_and_night_comes_along_and_no_old_file_changes(data_folder, release):
    before = contents(shutil.copytree(FORMATS / release, data_folder))
    assert players_in(data_folder) == players_in(data_folder) == as_released(release)
    assert before.items() <= contents(data_folder).items()


@pytest.mark.parametrize(
    ("release", "best", "boost", "points"),
    [
        ("6903ebc", 8, Boost(head_start=2, memory=True), {"Ada": 1, "Bo": 7, "Zoë": 1, "Opa Hans": 7}),
        (
            "da28e48",
            11,
            Boost(head_start=2, hints=True, memory=True),
            {"Granny Ada": 2, "Bo": 5, "Ada": 0, "Opa Hans": 0},
        ),
    ],
)
def test_the_window_has_every_best_boost_and_night(launch, data_folder, release, best, boost, points):
    shutil.copytree(FORMATS / release, data_folder)
    player = launch().await_index()
    household, night = player.household, player.night.current_night
    players = {seat.name: seat for seat in household.players.active}
    assert (players.keys(), player.notice) == (as_released(release).keys(), "")
    assert (household.progress.best(players["Zoë"], "magnets/circle/0"), players["Bo"].help) == (best, boost)
    assert points_of(night) == points
    player.quit()
    assert players_in(data_folder) == as_released(release)


def test_an_older_night_goes_on_and_older_removals_and_merges_can_be_undone(launch, data_folder):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    player = launch().await_index()
    player.click("Family")
    for choice in ("Cy", "Hans (merged with Opa Hans)"):
        for text in ("More", "Bring back…", choice):
            player.click(text)
    back = players_in(data_folder)
    assert [(back[name]["games"], back[name]["stars"]) for name in ("Cy", "Hans")] == [(2, 2), (1, 10)]
    player.click("Back")
    player.click("Game night")
    player.click("Continue Magic Dance")
    assert len(player.match.moves) == 8
    player.play_to_the_end()
    assert len(player.night.current_night.played) == 2


def test_the_first_list_of_players_and_its_stars_open_whole(launch, data_folder):
    shutil.copytree(FORMATS / "1-household", data_folder)
    people = json.loads((data_folder / "people.json").read_bytes())
    people["members"][0]["merged"].append("sample")  # whose stars these are
    (data_folder / "people.json").write_text(json.dumps(people))
    household = launch().household
    ada, bo = household.players.active
    assert [seat.as_json() for seat in (ada, bo)] == [member["seat"] for member in people["members"][:2]]
    assert (household.players.knows(ada, "waz"), household.nights.won_by(bo)) == (True, {"5f3a"})
    stars = {"follow-01": {Star.SOLVED, Star.FEAT}, "2026-12-25-waz": set(Star)}
    assert household.progress.stars_by_stop(ada) == stars
    night, stored = household.nights.latest, json.loads((data_folder / "night.json").read_bytes())
    assert (night.id, [seat.as_json() for seat in night.seats]) == (stored["id"], stored["seats"])
    assert [(game.game, game.variant, game.level) for game in night.planned] == [
        ("dance", "printed", None),
        ("waz", "together", "medium"),
        ("magnets", "printed", None),
        ("waz", "short", None),
    ]


@pytest.mark.parametrize(
    ("name", "points"),
    [
        ("1", [(1, 0, 4)]),
        ("1-household", []),
        ("da28e48", [(2, 5, 0, 0)]),
        ("1-database", [(2, 5, 0, 0), (0, 0, 0, 5)]),
    ],
)
def test_an_older_night_keeps_its_points_and_can_be_finished(launch, data_folder, name, points):
    shutil.copytree(FORMATS / name, data_folder)
    player = launch().await_index()
    assert points_by_game(player.night.current_night) == points
    for game in player.night.current_night.planned:
        player.go(routes.Night()).click(player.page.next_button)
        assert player.match.game.key == game.game
        player.play_to_the_end()
    player.click("See the prizes")
    night = player.night.current_night
    assert (night.awaits_finale, points_by_game(night)[: len(points)]) == (True, points)


def test_an_older_night_that_is_over_has_its_champions_and_its_date_in_the_album(launch, data_folder):
    shutil.copytree(FORMATS / "6903ebc", data_folder)
    player = launch().await_index()
    player.click("Game night")
    assert player.page.title.text() == "Bo and Opa Hans are the champions!"
    player.click("Album")
    assert {"Opa Hans wins!", "Bo wins!", "1. Bo", "3. Ada"} <= set(player.words())
    assert abs(player.night.current_night.day - date(2027, 1, 2)).days <= 1  # in any time zone


def test_a_finished_night_of_the_first_household_file_goes_into_the_album(launch, data_folder):
    shutil.copytree(FORMATS / "1-database", data_folder)
    with closing(sqlite3.connect(data_folder / "household.db")) as file, file:
        file.execute("UPDATE nights SET night = json_insert(night, '$.points[#]', json('[0, 5, 2, 1]'))")
    assert [seat.name for seat in launch().household.nights.reigning_champions] == ["Bo"]


@pytest.mark.parametrize(("solved", "reached"), [(7, 1), (8, 2), (17, 2), (18, 3), (50, 6)])
@pytest.mark.parametrize("is_imported", [False, True])
def test_a_place_that_was_open_without_a_rival_stays_open(launch, data_folder, solved, reached, is_imported):
    kinds = ("follow", "name", "fit", "win", "corner")
    stops = [f"{kind}-{number:02}" for number in range(1, 13) for kind in kinds][:solved]
    shutil.copytree(FORMATS / ("da28e48" if is_imported else "2-database"), data_folder)
    if is_imported:
        file = next(each for each in (data_folder / "stars").iterdir() if "follow-01" in each.name)
        for old in list(file.parent.iterdir()):
            old.unlink()
        for stop in stops:
            file.with_name(f"{file.name.split('+')[0]}+{stop}+solved").touch()
    else:
        with closing(sqlite3.connect(data_folder / "household.db")) as file, file:
            (player,) = file.execute("SELECT id FROM players").fetchone()
            file.executemany(
                "INSERT OR IGNORE INTO stars VALUES (?, ?, 'solved')", [(player, stop) for stop in stops]
            )
    journey = JourneyController((player := launch()).window.services)
    assert max(journey.player_progress(seat).reached for seat in player.household.players.active) == reached


def test_the_third_household_file_opens_whole(launch, data_folder):
    shutil.copytree(FORMATS / "3-database", data_folder)
    journey = JourneyController(launch().window.services)
    progress = journey.player_progress(journey.current_player)
    assert progress.milestones == {
        "opening",
        "greeted-1",
        "met-magnets-fit",
        "reached-2",
        "sticker-2027-01-04",
    }
    assert (progress.reached, progress.has_sticker(date(2027, 1, 4))) == (2, True)


def test_the_second_household_file_opens_whole(launch, data_folder):
    shutil.copytree(FORMATS / "2-database", data_folder)
    with closing(sqlite3.connect(data_folder / "household.db")) as file:
        stored = dict(file.execute("SELECT id, night FROM nights"))
    nights = launch().household.nights
    for night_id, text in stored.items():
        night = nights.find(night_id)
        assert night.as_json() == json.loads(text)
        assert not any(part.model_extra for part in (night, *night.games, *night.players.values()))
    assert (nights.album, [seat.name for seat in nights.reigning_champions]) == (["first"], ["Bo"])
    assert points_of(nights.latest) == {"Ada": 4, "Bo": 1, "Cy": 1, "Hoot": 0, "Di": 0}


@pytest.mark.parametrize("name", ["people.json", "night.json"])
@pytest.mark.parametrize("damage", ["missing", "emptied", "cut off"])
def test_a_lost_file_is_imported_from_its_spare_with_a_notice(data_folder, capsys, name, damage):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    DATABASE_DAMAGE[damage](data_folder / name)
    before = contents(data_folder)
    assert players_in(data_folder) == as_released("da28e48")
    assert f"{name} was missing or damaged" in capsys.readouterr().err
    assert before.items() <= contents(data_folder).items()


def test_an_unreadable_list_of_players_is_not_empty(launch, data_folder):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    with unreadable("people.json"):
        player = launch()
        player.wait_until(lambda: "people.json" in player.notice)
        player.click("Family")
        player.introduce("Di")
    player.wait_until(lambda: "Granny Ada" in player.words() and not player.notice)
    player.quit()
    found = players_in(data_folder)
    assert (found.pop("Di")["games"], found) == (0, as_released("da28e48"))


def test_the_first_household_file_opens_whole(data_folder):
    shutil.copytree(FORMATS / "1-database", data_folder)
    assert players_in(data_folder) == as_released("1-database")
    assert not list(data_folder.glob("*.damaged"))


def test_the_command_restores_a_damaged_store_and_says_so(data_folder, capsys):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    players_in(data_folder)
    shutil.rmtree(data_folder / "stars")
    (data_folder / "household.db").write_bytes(b"")
    assert players_in(data_folder) == as_released("da28e48")
    assert "household.db was damaged" in capsys.readouterr().err


def test_the_command_prints_nobody_rather_than_guess_under_a_lock(data_folder, capsys, monkeypatch):
    monkeypatch.setattr("mdapp.cli.players.LOCK_SECONDS", 0)
    shutil.copytree(FORMATS / "6903ebc", data_folder)
    players_in(data_folder)
    with locked(data_folder / "household.db"):
        assert main(["players"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "another program is using the file" in printed.err) == ("", True)
