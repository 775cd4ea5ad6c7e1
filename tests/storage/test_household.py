"""The household's file: two copies of the app, locks, damage, backups and versions."""

import shutil
import sqlite3
from contextlib import closing, contextmanager
from datetime import date
from random import Random
from unittest import mock

import pytest

from mdapp.core.seats import Colour, Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.achievements import Achievements
from mdapp.storage.files import DamagedFileError
from mdapp.storage.household import database, schema
from mdapp.storage.household.progress import Help, Star
from mdapp.storage.household.store import HouseholdStore
from mdapp.storage.library import Library
from tests.faults import DATABASE_DAMAGE, locked
from tests.matches import FORMATS, players_in

ADA, BO, CY = (Seat(name=name, colour=Colour.RED, member=name[::-1]) for name in ("Ada", "Bo", "Cy"))


@pytest.fixture
def start(data_folder):
    """Opens the data folder's store, as one more copy of the app."""

    def start(*players, folder=data_folder):
        store = HouseholdStore(folder, Library(folder, GAMES))
        store.open_quickly()
        store.sync()
        for player in players:
            add(store, player)
        return store

    return start


def add(store, player):
    store.sync(lambda household: household.players.save(player))


def names(store):
    return [player.name for player in store.household.players.active]


@contextmanager
def opened(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        yield connection


def earn(store, player, stop, best, night):
    def change(household):
        household.progress.add_stars(player, stop, {Star.SOLVED})
        household.progress.add_score(player, "solo", best)
        household.progress.add_help(player, stop, Help.HINT, date(2027, 1, 2))
        household.nights.add_wins(player, [night])
        household.players.mark_known([player], stop)

    store.sync(change)


def earned(store, player):
    household, stops = store.household, ("a", "b", "c")
    return (
        sorted(household.progress.stars_by_stop(player)),
        household.progress.best(player, "solo"),
        sorted(household.nights.won_by(player)),
        [stop for stop in stops if household.progress.has_taken_help(player, stop, Help.HINT, date.min)],
        [stop for stop in stops if household.players.knows(player, stop)],
    )


def test_two_copies_lose_nothing_of_each_others(start):
    one, other = start(ADA), start()
    earn(one, ADA, "a", 9, "1")
    add(other, BO)
    earn(other, ADA, "b", 7, "2")
    add(one, CY)
    for store in (one, start()):
        assert names(store) == ["Ada", "Bo", "Cy"]
        assert earned(store, ADA) == (["a", "b"], 9, ["1", "2"], ["a", "b"], ["a", "b"])


def test_a_merge_brings_everything_along_and_can_be_undone_step_by_step(start):
    store = start(ADA, BO, CY)
    for player, stop, best, night in ((ADA, "a", 5, "1"), (BO, "b", 9, "2"), (CY, "c", 7, "3")):
        earn(store, player, stop, best, night)
    store.sync(lambda household: (household.players.merge(CY, BO), household.players.merge(BO, ADA)))
    every = ["a", "b", "c"]
    assert (names(store), earned(store, ADA)) == (["Ada"], (every, 9, ["1", "2", "3"], every, every))
    store.sync(lambda household: household.players.bring_back(BO))
    assert earned(store, ADA) == (["a"], 5, ["1"], ["a"], ["a"])
    assert earned(store, BO) == (every[1:], 9, ["2", "3"], every[1:], every[1:])


def test_two_copies_that_merge_the_same_two_in_opposite_ways_keep_one(start):
    one, other = start(ADA, BO), start()
    one.sync(lambda household: household.players.merge(ADA, BO))
    other.sync(lambda household: household.players.merge(BO, ADA))
    assert names(start()) == ["Bo"]


def test_a_pair_both_earn_and_a_guest_of_the_same_name_earns_for_nobody(start):
    store = start(ADA, BO, CY)
    earn(store, ADA.model_copy(update={"partner": BO}), "a", 5, "1")
    earn(store, Seat(name=CY.member, colour=Colour.RED), "b", 5, "2")
    assert [earned(store, player)[:3] for player in (ADA, BO, CY)] == [(["a"], 5, ["1"])] * 2 + [([], 0, [])]


@pytest.mark.parametrize("when", ["before the launch", "in use"])
@pytest.mark.parametrize("damage", DATABASE_DAMAGE)
def test_the_backup_comes_back_and_the_damaged_file_is_kept(start, data_folder, damage, when):
    store = start(ADA, BO)
    DATABASE_DAMAGE[damage](store.path)
    bad = [path.read_bytes() for path in data_folder.glob("household.db")]
    store = store if when == "in use" else start()
    add(store, CY)
    [notice] = store.repairs
    assert "backup is being used" in str(notice)
    assert [path.read_bytes() for path in data_folder.glob("*.damaged")] == bad
    assert (names(again := start()), again.repairs) == (["Ada", "Bo", "Cy"], [])


@pytest.mark.parametrize("damage", DATABASE_DAMAGE)
def test_the_older_backup_stands_in_for_the_newer(start, damage):
    store = start(ADA, BO)
    for path in (store.path, store.backups.newer):
        DATABASE_DAMAGE[damage](path)
    assert names(start()) == ["Ada"]


@pytest.mark.parametrize("damage", [name for name in DATABASE_DAMAGE if name != "missing"])
def test_a_damaged_image_never_becomes_a_backup(start, damage):
    store = start(ADA, BO)
    before = [path.read_bytes() for path in (store.backups.newer, store.backups.older)]
    DATABASE_DAMAGE[damage](store.path)
    with pytest.raises(DamagedFileError):
        store.backups.add(store.path.read_bytes())
    assert [path.read_bytes() for path in (store.backups.newer, store.backups.older)] == before


@pytest.mark.parametrize("damage", ["missing", "emptied"])
def test_with_no_backup_either_the_loss_is_told_and_the_rest_is_read_again(start, data_folder, damage):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    before, store = players_in(data_folder), start()
    for path in (store.path, *store.backups.folder.iterdir()):
        DATABASE_DAMAGE[damage](path)
    [notice] = start().repairs
    assert "has no backup" in str(notice)
    assert players_in(data_folder) == before


def test_garbage_anywhere_in_the_file_is_noticed_or_harmless(start, data_folder):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    players_in(data_folder)
    store, rng = start(), Random(0)

    def everything():
        players = store.household.players.active
        return players, [vars(Achievements(store.household, player)) for player in players]

    good, expected = store.path.read_bytes(), everything()
    for _ in range(60):
        at = rng.randrange(len(good) // 512) * 512
        store.path.write_bytes(good[:at] + rng.choice([bytes(512), rng.randbytes(512)]) + good[at + 512 :])
        store.sync()
        assert (store.problem, everything()) == (None, expected)


def test_no_flipped_bit_makes_a_read_or_a_write_raise(start, data_folder):
    shutil.copytree(FORMATS / "da28e48", data_folder)
    players_in(data_folder)
    store, rng = start(), Random(0)
    good = store.path.read_bytes()
    for at in (18, *rng.sample([at for at, byte in enumerate(good) if byte and at >= 100], 150)):
        store.path.write_bytes(
            good[:at] + bytes([good[at] ^ (2 if at == 18 else 1 << at % 8)]) + good[at + 1 :]
        )
        add(store, ADA)
        assert (store.problem, "Ada" in names(store), bool(store.household.games.files)) == (None, True, True)
        for player in store.household.players.active:
            assert len(Achievements(store.household, player).is_earned_by_badge) == 15


def test_memory_stands_in_for_a_backup_that_is_behind(start):
    store = start(ADA, BO)
    for path in (store.path, store.backups.newer):
        path.write_bytes(b"")
    store.sync()
    with mock.patch.object(store.backups, "add", side_effect=PermissionError):
        add(store, CY)
        assert "no backup can be made" in str(store.problem)
    store.path.unlink()
    store.sync()
    assert (store.problem, names(start())) == (None, ["Ada", "Bo", "Cy"])


def test_a_copy_that_restores_late_does_not_undo_the_work_of_one_that_was_quicker(start):
    store = start(ADA)
    backup = store.backups.newer.read_bytes()
    add(store, BO)
    database.replace_if_unusable(store.path, backup, store.path.with_name("kept"), timeout=0)
    assert names(start()) == ["Ada", "Bo"]


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE", "DEFERRED"])
def test_under_a_lock_the_players_show_and_changes_wait_their_turn(start, lock):
    path = start(ADA).path
    with locked(path, lock):
        store = start(BO)
        assert (names(store), store.has_unsaved_changes) == (["Ada", "Bo"], True)
        assert "another program is using the file" in str(store.problem)
    start(CY)
    store.sync()
    assert (store.problem, store.repairs, names(start())) == (None, [], ["Ada", "Cy", "Bo"])


def test_a_locked_file_with_no_backup_is_not_taken_for_an_empty_one(start):
    first = start(ADA)
    shutil.rmtree(first.backups.folder)
    with locked(first.path):
        store = start(BO)
        assert (store.is_current, store.backups.folder.exists()) == (False, False)
    store.sync()
    assert names(store) == names(start()) == ["Ada", "Bo"]


def test_a_newer_file_is_refused_and_left_alone(start, data_folder):
    path = start(ADA).path
    with opened(path) as connection:
        connection.execute("PRAGMA user_version = 99")
    before = {file: file.read_bytes() for file in data_folder.rglob("*.db")}
    store = start(BO)
    assert (store.is_refused, "needs a newer version" in str(store.problem)) == (True, True)
    assert {file: file.read_bytes() for file in data_folder.rglob("*.db")} == before


def test_an_older_file_gets_the_migrations_that_it_lacks(start, monkeypatch):
    path = start(ADA).path
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, ("CREATE TABLE hats (hat TEXT)",)])
    assert names(start(BO)) == ["Ada", "Bo"]
    with opened(path) as connection:
        assert schema.version_of(connection) == len(schema.MIGRATIONS)
        assert connection.execute("SELECT * FROM hats").fetchall() == []


def test_a_file_that_another_program_has_put_in_wal_mode_opens(start):
    with opened(start(ADA).path) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
    assert (names(store := start(BO)), store.repairs) == (["Ada", "Bo"], [])


def test_a_folder_may_have_any_name(start, tmp_path):
    folder = tmp_path / "Zoë & 李 #1 100%25"
    start(ADA, folder=folder)
    assert (names(store := start(folder=folder)), store.problem, store.repairs) == (["Ada"], None, [])


def test_a_write_is_pushed_through_a_macs_drive_cache(start, monkeypatch):
    store, statements, connect = start(), [], sqlite3.connect

    def traced(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.set_trace_callback(statements.append)
        return connection

    monkeypatch.setattr(sqlite3, "connect", traced)
    add(store, ADA)
    assert statements.index("PRAGMA fullfsync = ON") < statements.index("BEGIN IMMEDIATE")
