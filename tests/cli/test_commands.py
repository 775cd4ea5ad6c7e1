"""The commands, as a program that calls them sees them."""

import json
import os
import signal
import subprocess
import sys

import psutil
import pytest
from PySide6.QtGui import QImage

from mdapp.cli import main
from mdapp.core import selfplay
from mdapp.games.catalogue import GAMES
from mdapp.storage.records import format_record, read_record
from tests.matches import RECORDS, example, match_from, played_out, record
from tests.patience import SECONDS, wait_until

GOOD = RECORDS / "dance-double-shove.json"


@pytest.fixture
def mdapp(capsys):
    def run(*words):
        try:
            status = main([str(word) for word in words])
        except SystemExit as exit_:
            status = exit_.code
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err.splitlines()

    return run


def apart(*words, **environment):
    """In a process of its own, with no display."""
    kept = {
        key: value
        for key, value in os.environ.items()
        if key not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    }
    command = [sys.executable, *map(str, words)]
    return subprocess.run(
        command, env=kept | environment, capture_output=True, text=True, check=False, timeout=SECONDS
    )


def test_replay_goes_on_after_a_bad_file(mdapp, tmp_path):
    bad = tmp_path / "bad.json"
    bad.write_text(json.dumps(record("dance", 3, [{"do": "roll", "die": 1}] * 2)))
    status, lines, errors = mdapp("replay", bad, tmp_path / "no\nsuch", tmp_path, GOOD)
    assert (status, [line["file"] for line in lines]) == (1, [str(GOOD)])
    assert errors[0] == f"mdapp: {bad}: move 2: You've already rolled."
    assert len(errors) == 3


def test_replay_refuses_a_damaged_tail(mdapp, tmp_path):
    (tmp_path / "cut.json").write_bytes(GOOD.read_bytes()[:-30])
    status, lines, [error] = mdapp("replay", tmp_path / "cut.json")
    assert (status, lines, "cut off" in error) == (1, [], True)


@pytest.mark.parametrize("game", GAMES)
def test_simulate_writes_records_that_replay_to_its_wins(mdapp, tmp_path, game):
    words = ["simulate", game, "--seats", "random,random,random", "--games", 3, "--seed", 5, "--out"]
    status, [line], errors = mdapp(*words, tmp_path / "a")
    files = sorted((tmp_path / "a").iterdir())
    summaries = mdapp("replay", *files)[1]
    wins = [sum(seat in summary["winners"] for summary in summaries) for seat in range(3)]
    assert (status, errors, line) == (0, [], {"games": 3, "wins": wins})
    mdapp(*words[:5], 1, *words[6:], tmp_path / "b")
    assert (tmp_path / "b" / files[0].name).read_bytes() == files[0].read_bytes()


@pytest.mark.parametrize("game", GAMES)
def test_suggest_gives_a_move_that_can_be_appended(mdapp, tmp_path, game):
    whole, path = played_out(game, 3), tmp_path / "game.json"
    for count in range(min(12, len(whole.history))):
        path.write_bytes(format_record(whole.fork(count)))
        first, second = (mdapp("suggest", path, "--level", "random", "--seed", 3) for _ in range(2))
        content = json.loads(path.read_bytes())
        content["moves"].append(first[1][0]["move"])
        assert (first, len(match_from(content).history)) == (second, count + 1)


def test_suggest_has_no_move_in_a_finished_game(mdapp):
    assert mdapp("suggest", RECORDS / "waz-whole-game.json")[1][0]["move"] is None


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("simulate chess --seats easy,easy", "chess"),
        ("simulate waz --seats easy,easy", "3 to 6 players"),
        ("simulate dance --seats " + ",".join(["easy"] * 7), "not 7"),
        ("simulate dance --seats easy,clever", "clever"),
        ("simulate dance --seats easy,easy --games 0", "at least 1"),
        ("replay", "FILE"),
        ("screenshot missing.json out.png", "missing.json"),
        ("--language tlh", "tlh"),
    ],
)
def test_bad_input_gets_one_line_that_names_the_cause(mdapp, words, cause):
    status, lines, [error] = mdapp(*words.split())
    assert (status != 0, lines, cause in error) == (True, [], True)


def test_an_unwritable_folder_gets_one_line(mdapp):
    status, _, [error] = mdapp("simulate", "dance", "--seats", "random,random", "--out", GOOD / "games")
    assert (status, str(GOOD) in error) == (1, True)


def test_only_the_window_and_the_screenshot_load_qt_and_only_physics_loads_pymunk():
    script = (
        "import sys; from mdapp.cli import main; main(sys.argv[1:]);"
        "print({'PySide6', 'pymunk'} & set(sys.modules))"
    )
    result = apart("-c", script, "replay", GOOD, RECORDS / "magnets-timed.json")
    assert (result.stdout.splitlines()[-1], result.stderr) == ("set()", "")


def test_commands_work_with_no_standard_streams():
    script = (
        "import sys; sys.stdout = sys.stderr = None; from mdapp.cli import main; sys.exit(main(sys.argv[1:]))"
    )
    assert apart("-c", script, "replay", GOOD).returncode == 0


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_the_window_says_when_there_is_no_display():
    result = apart("-m", "mdapp")
    assert (result.returncode, result.stderr.count("\n"), "no display" in result.stderr) == (1, 1, True)


def secret_twins(game):
    """Two records that look alike to the table, with other secrets."""
    if game == "waz":
        content = json.loads(format_record(example("waz-first-rounds").fork(3)))
        return [json.loads(json.dumps(content).replace("[5, 17]", other)) for other in ("[5, 17]", "[9, 20]")]
    turns = [[("blue", 6), ("light_blue", 1), ("red", 1)], [("blue", 1), ("light_blue", 1), ("red", 1)]]
    steps = [[(5, 2), (12, 1), (13, 2)], [(6, 1), (0, 6), (12, 3)]]
    twins = []
    for entries, walks in zip(turns, steps, strict=True):
        moves = [
            move
            for colour, die in entries
            for move in ({"do": "roll", "die": die}, {"do": "enter", "colour": colour})
        ]
        moves += [
            move
            for space, die in walks
            for move in ({"do": "roll", "die": die}, {"do": "step", "from": space})
        ]
        twins.append(record("dance", 3, moves, witches=1))
    return twins


@pytest.mark.parametrize("game", ["dance", "waz"])
def test_records_that_differ_only_in_secrets_give_the_same_pixels(tmp_path, data_folder, game):
    twins = secret_twins(game)
    assert match_from(twins[0]).state != match_from(twins[1]).state
    for index, twin in enumerate(twins):
        (tmp_path / "game.json").write_text(json.dumps(twin))
        result = apart("-m", "mdapp", "screenshot", tmp_path / "game.json", tmp_path / f"{index}.png")
        assert (result.returncode, result.stdout) == (0, "")
        assert result.stderr == "" or sys.platform == "darwin"  # whose own frameworks write there
    assert (tmp_path / "0.png").read_bytes() == (tmp_path / "1.png").read_bytes()
    assert QImage(str(tmp_path / "0.png")).size().toTuple() == (1280, 800)
    assert not data_folder.exists()


def test_a_screenshot_follows_the_moves_and_nothing_else(tmp_path):
    for index, name in enumerate(["magnets-safe", "magnets-safe", "magnets-clump"]):
        apart("-m", "mdapp", "screenshot", RECORDS / f"{name}.json", tmp_path / f"{index}.png")
    first, again, other = ((tmp_path / f"{index}.png").read_bytes() for index in range(3))
    assert first == again != other


@pytest.mark.parametrize(
    "content", [GOOD.read_bytes(), b'{"format": 7', GOOD.read_text().encode("utf-16")], ids=len
)
def test_a_picture_never_replaces_a_game(tmp_path, content):
    (tmp_path / "b.json").write_bytes(content)
    result = apart("-m", "mdapp", "screenshot", GOOD, tmp_path / "b.json")
    assert (result.returncode, "would overwrite a game" in result.stderr) == (1, True)
    assert (tmp_path / "b.json").read_bytes() == content


@pytest.mark.skipif(not hasattr(os, "mkfifo"), reason="Windows has no pipes among its files")
def test_a_picture_never_replaces_a_special_file(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    result = apart("-m", "mdapp", "screenshot", GOOD, tmp_path / "pipe")
    assert (result.returncode, result.stderr.count("\n"), (tmp_path / "pipe").is_fifo()) == (1, 1, True)


def test_simulate_replaces_its_own_records_but_no_players_game(mdapp, tmp_path):
    words = ["simulate", "dance", "--seats", "random,random", "--out", tmp_path, "--seed"]
    assert [mdapp(*words, seed)[0] for seed in (1, 2)] == [0, 0]
    (tmp_path / "dance-0001.json").write_bytes(GOOD.read_bytes())
    assert mdapp(*words, 1)[0] == 1
    assert (tmp_path / "dance-0001.json").read_bytes() == GOOD.read_bytes()


@pytest.mark.parametrize("words", [["replay", GOOD], ["--version"], ["--help"]], ids=lambda words: words[0])
def test_output_to_a_full_disk_gets_one_line(words):
    script = """
import errno, io, sys
from mdapp.cli import main
class Full(io.FileIO):
    def write(self, data):
        if self.fileno() in full:
            raise OSError(errno.ENOSPC, "No space left on device")
        return super().write(data)
full = [1]
sys.stdout = io.TextIOWrapper(io.BufferedWriter(Full(1, "w")))
status = main(sys.argv[1:])
full.clear()
sys.exit(status)
"""
    result = apart("-c", script, *words)
    assert (result.returncode, result.stderr) == (
        1,
        "mdapp: the output could not be written: No space left on device\n",
    )


@pytest.mark.parametrize("blow", ["SIGINT", "SIGTERM", "a worker is killed"])
def test_a_series_that_is_stopped_as_it_starts_gets_one_line(tmp_path, blow):
    if sys.platform == "win32" and blow.startswith("SIG"):
        pytest.skip("Windows sends no signals to a process")
    # Each worker is noted as it starts, since psutil cannot make out a tree of processes under Wine.
    script = f"""if True:
        import os, pathlib, sys
        from mdapp.cli import main
        from mdapp.core import worker

        def noted(start=worker._start):
            process = start()
            pathlib.Path({str(tmp_path)!r}, f"{{process.pid}}.pid").touch()
            return process

        worker._start, os.cpu_count = noted, lambda: 2
        sys.exit(main(sys.argv[1:]))"""
    command = [sys.executable, "-c", script, "simulate", "dance", "--seats", "hard,hard", "--games", "100000"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, start_new_session=True) as series:
        try:
            wait_until(lambda: len(list(tmp_path.glob("*.pid"))) == 2)
            workers = [int(file.stem) for file in tmp_path.glob("*.pid")]
            if blow.startswith("SIG"):
                os.killpg(series.pid, getattr(signal, blow))  # as a terminal does
            else:
                os.kill(workers[0], signal.SIGTERM)
            errors = series.communicate(timeout=SECONDS)[1]
        finally:
            series.kill()
    assert (series.returncode != 0, errors.count("\n"), errors[:7]) == (True, 1, "mdapp: ")
    wait_until(lambda: not set(workers) & set(psutil.pids()))


def test_simulate_takes_options_over_those_of_a_plain_game(mdapp, tmp_path):
    mdapp("simulate", "dance", "--seats", "easy,easy", "--options", '{"witches": 1}', "--out", tmp_path)
    options = json.loads((tmp_path / "dance-0001.json").read_bytes())["options"]
    assert options == {"neutrals": ["red", "green"], "witches": 1}


def test_simulate_stops_and_names_a_game_that_does_not_end(mdapp, tmp_path):
    words = ["--seats", "random,random,random", "--options", '{"string_mm": 45}', "--out", tmp_path]
    assert mdapp("simulate", "magnets", *words) == (
        1,
        [{"games": 1, "wins": [0, 0, 0]}],
        ["mdapp: game 1 was stopped: it had not ended after 1,000 turns"],
    )
    assert len(read_record(tmp_path / "magnets-0001.json", GAMES).moves) == 1000


@pytest.mark.parametrize(("game", "do", "count"), [("dance", "roll", 6), ("waz", "play", 5)])
def test_a_turn_of_several_moves_counts_once(mdapp, tmp_path, monkeypatch, game, do, count):
    """The Master's choice is the first turn of Waz Baraz."""
    monkeypatch.setattr(selfplay, "MAX_TURNS", 6)
    assert mdapp("simulate", game, "--seats", "easy,easy,easy", "--out", tmp_path)[0] == 1
    assert [move.do for move in read_record(tmp_path / f"{game}-0001.json", GAMES).moves].count(do) == count


@pytest.mark.parametrize(
    ("options", "placed", "winners"),
    [
        ({"seconds": 1}, 0, [0, 1]),  # a turn costs 3 seconds
        ({"seconds": 10}, 3, [0]),
        ({"seconds": 6}, 1, [0]),
        ({"seconds": 3, "turn_seconds": 6}, 2, [0, 1]),  # and no more than a fifth of its limit
        ({"seconds": 1, "turn_seconds": None}, 4, [0, 1]),
    ],
    ids=str,
)
def test_time_runs_out_in_a_simulated_game(mdapp, tmp_path, options, placed, winners):
    words = ["--seats", "medium,medium", "--options", json.dumps(options), "--out", tmp_path]
    assert mdapp("simulate", "magnets", *words)[0] == 0
    match = read_record(tmp_path / "magnets-0001.json", GAMES)
    assert [move.do for move in match.moves] == ["place"] * placed + ["time_up"]
    assert (list(match.winners), match.metadata.clock.used) == (winners, options["seconds"])


def test_a_simulated_game_that_ends_in_time_keeps_what_the_clock_showed(mdapp, tmp_path):
    mdapp("simulate", "magnets", "--seats", "hard,hard", "--options", '{"seconds": 600}', "--out", tmp_path)
    match = read_record(tmp_path / "magnets-0001.json", GAMES)
    assert (match.moves[-1].do, match.metadata.clock.used) == ("place", 3 * len(match.moves))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("long_game", "give a JSON object"),
        ("{long_game: true}", "broken at line 1, column 2"),
        ('{"long": true}', '"long" is not one of'),
        ('{"long_game": 1}', "should be a valid boolean"),
        ('{"long_game": true}', "three or more players"),
    ],
)
def test_simulate_names_what_is_wrong_with_its_options(mdapp, options, cause):
    status, lines, [error] = mdapp("simulate", "magnets", "--seats", "easy,easy", "--options", options)
    assert (status, lines, cause in error) == (1, [], True)


def test_puzzles_prints_the_journey_in_order_or_a_days_three(mdapp):
    position = {"colours", "neutrals", "circle", "home", "goal"}
    public = {
        "follow": position | {"moves"},
        "win": position | {"dice"},
        "name": {"secrets", "clues"},
        "corner": {"secrets", "clues", "marker", "hand", "par"},
        "fit": {"options", "table", "solution"},
        "fog": position | {"moves", "fog"},
        "stop": position | {"dice"},
        "count": {"secrets", "clues"},
        "whisper": {"secrets", "clues", "whispers"},
    }
    journey, day = mdapp("puzzles")[1], mdapp("puzzles", "--date", "2027-04-30")[1]
    assert all(public[line["kind"]] | {"id", "game"} <= set(line) for line in journey + day)
    assert (len(journey), journey[0]["id"], [line["game"] for line in day]) == (60, "fit-01", list(GAMES))
    assert [set(move) for move in journey[1]["moves"][:2]] == [{"do", "die"}, {"do", "from"}]
    status, _, [error] = mdapp("puzzles", "--date", "2027-02-30")
    assert (status, "is not a date" in error) == (2, True)
