"""A data folder of each released format, frozen as the app wrote it. Never edit one: add the next."""

import json
import shutil

import pytest

from mdapp.games.catalogue import GAMES
from mdapp.storage.library import Library
from mdapp.storage.records import format_record, read_record
from mdapp.storage.settings import SettingsFile
from tests.matches import FORMATS, tallies_in


@pytest.fixture
def folder(data_folder):
    return shutil.copytree(FORMATS / "1", data_folder)


@pytest.mark.parametrize(
    "line", (FORMATS / "1.jsonl").read_text("utf-8").splitlines(), ids=lambda line: line[10:28]
)
def test_a_record_of_format_1_opens_whole(folder, line):
    summary = json.loads(line)
    path = folder / summary.pop("file")
    match = read_record(path, GAMES)
    assert match.summary() == summary
    assert json.loads(format_record(match)) == json.loads(path.read_bytes())
    assert not any(part.model_extra for part in (match.options, match.metadata, *match.seats, *match.moves))


@pytest.mark.parametrize("name", ["1", "1-household", "1-sofa", "6903ebc", "da28e48"])
def test_the_settings_of_format_1_open_whole(name):
    settings, saved = (
        SettingsFile(FORMATS / name),
        json.loads((FORMATS / name / "settings.json").read_bytes()),
    )
    switches = {switch.key for game in GAMES.values() for switch in game.switches}
    assert (
        settings.notice,
        set(settings.value.model_extra) - switches - {"automatic_answer", "bests", "regulars"},
    ) == (
        None,
        set(),
    )
    read = {"format": 1} | settings.value.as_json()
    for now, then in zip(read.pop("players", ()), saved.pop("players", ()), strict=True):
        assert now == {"member": then["name"].lower()} | then
    assert read == saved


def test_the_statistics_of_format_1_are_read(folder):
    library = Library(folder, GAMES)
    assert len(library.unfinished()) == 3
    assert {"Ada": (0, 1), "Bo": (0, 1), "Cy": (1, 1)}.items() <= tallies_in(folder).items()


def test_the_fields_that_came_with_the_first_list_of_players_open_whole():
    folder = FORMATS / "1-household"
    [path] = folder.glob("unfinished/*")
    match = read_record(path, GAMES)
    assert json.loads(format_record(match)) == json.loads(path.read_bytes())
    assert not any(part.model_extra for part in (match.metadata, *match.seats))


@pytest.mark.parametrize("path", sorted(FORMATS.glob("[2-9]/*")), ids=lambda path: path.stem)
def test_a_record_of_a_later_format_opens_whole_and_an_older_app_would_refuse_it(path):
    match = read_record(path, GAMES)
    assert json.loads(format_record(match)) == json.loads(path.read_bytes())
    assert json.loads(format_record(match))["format"] == int(path.parent.name)
    assert not any(part.model_extra for part in (match.options, match.metadata, *match.moves))


def test_a_pair_that_has_left_still_needs_its_format():
    match = read_record(FORMATS / "4" / "dance-pair.mdgame", GAMES)
    match.hand_over(0, match.seats[1].model_copy(update={"name": "Kit"}))
    assert (match.seats[0].partner, json.loads(format_record(match))["format"]) == (None, 4)


def test_a_record_with_a_magnet_still_falling_opens_with_it_landed():
    match = read_record(FORMATS / "1-mid-turn" / "falling.mdgame", GAMES)
    assert (len(match.moves), match.view().hand_counts, match.view().table) == (2, (9, 11), ())


def test_a_record_that_was_left_in_the_middle_of_a_turn_opens_whole():
    shove, nudge = (
        read_record(FORMATS / "1-mid-turn" / f"{name}.mdgame", GAMES) for name in ("shove", "nudge")
    )
    assert (shove.unshown, shove.metadata.onlookers) == ([1], True)
    assert nudge.rules.view_in_mid_turn(nudge.view(), nudge.metadata.turn_so_far).table == (
        (52.5, 0, 180, 1),
    )
    assert shove.metadata.model_extra == nudge.metadata.model_extra == {}
