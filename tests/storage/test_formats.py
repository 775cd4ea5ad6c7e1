"""A data folder of each released format, frozen as the app wrote it. Never edit one: add the next."""

import json
import shutil
from pathlib import Path

import pytest

from mdapp.games.catalogue import GAMES
from mdapp.storage.document import Document
from mdapp.storage.household import Household
from mdapp.storage.library import Library
from mdapp.storage.night import Night
from mdapp.storage.records import format_record, read_record
from mdapp.storage.settings import Settings
from mdapp.storage.stars import Star, StarFolder
from tests.matches import careers_in

FORMATS = Path(__file__).parents[1] / "formats"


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


@pytest.mark.parametrize(("name", "schema"), [("settings.json", Settings), ("night.json", Night)])
def test_the_documents_of_format_1_open_whole(folder, name, schema):
    document = Document(folder / name, schema)
    switches = {switch.key for game in GAMES.values() for switch in game.switches}
    assert (document.notice, set(document.value.model_extra) - switches) == (None, set())
    assert {"format": 1} | document.value.as_json() == json.loads((folder / name).read_bytes())


def test_the_statistics_of_format_1_are_read(folder):
    library = Library(folder, GAMES)
    assert len(library.unfinished()) == 3
    assert sorted(
        (career.overall_tally.won, career.overall_tally.played) for career in careers_in(folder).values()
    ) == [
        (0, 1),
        (0, 1),
        (1, 1),
    ]


def test_the_household_of_format_1_and_the_fields_that_came_with_it_open_whole():
    folder = FORMATS / "1-household"
    for name, schema in (("people.json", Household), ("night.json", Night), ("settings.json", Settings)):
        document = Document(folder / name, schema)
        assert (document.notice, document.value.model_extra) == (None, {})
        assert {"format": 1} | document.value.as_json() == json.loads((folder / name).read_bytes())
    [path] = folder.glob("unfinished/*")
    match = read_record(path, GAMES)
    assert json.loads(format_record(match)) == json.loads(path.read_bytes())
    assert not any(part.model_extra for part in (match.metadata, *match.seats))


@pytest.mark.parametrize("path", sorted((FORMATS / "2").iterdir()), ids=lambda path: path.stem)
def test_a_record_of_format_2_opens_whole_and_an_older_app_would_refuse_it(path):
    match = read_record(path, GAMES)
    assert json.loads(format_record(match)) == json.loads(path.read_bytes())
    assert json.loads(format_record(match))["format"] == 2
    assert not any(part.model_extra for part in (match.options, match.metadata, *match.moves))


def test_the_stars_of_format_1_are_read():
    assert StarFolder(FORMATS / "1-household" / "stars").stars_by_stop(["sample"]) == {
        "follow-01": {Star.SOLVED, Star.FEAT},
        "2026-12-25-waz": set(Star),
    }


def test_the_settings_of_controllers_speech_and_music_open_whole():
    path = FORMATS / "1-sofa" / "settings.json"
    document = Document(path, Settings)
    assert (document.notice, document.value.model_extra) == (None, {})
    assert {"format": 1} | document.value.as_json() == json.loads(path.read_bytes())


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
