"""The cost of long games, refusals and a large library: `python -m tests.benchmarks.limits`."""

import json
import statistics
import tempfile
import time
import tracemalloc
from pathlib import Path

from mdapp.games.catalogue import GAMES
from mdapp.storage import limits
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Library
from mdapp.storage.records import format_record, read_record
from tests.benchmarks.speed import LAUNCHES, probe
from tests.matches import played_out, record

USUAL_TURNS = 100


def endless(turns):
    """Magic Dance in which nobody ever takes off."""
    moves = [
        move
        for colour in ("blue", "red", "yellow")
        for move in ({"do": "roll", "die": 1}, {"do": "enter", "colour": colour})
    ]
    for turn in range(turns - 3):
        moves += [{"do": "roll", "die": 1}, {"do": "step", "from": (turn % 3 * 12 + turn // 3) % 36}]
    return json.dumps(record("dance", ["blue", "red", "yellow"], moves, witches=1))


def cost(action):
    """Milliseconds, the peak of memory in MiB, and what came of it."""
    start = time.perf_counter()
    outcome = action()
    taken = 1000 * (time.perf_counter() - start)
    tracemalloc.start()
    action()
    peak = tracemalloc.get_traced_memory()[1] / 2**20
    tracemalloc.stop()
    return f"{taken:.0f} ms, {peak:.1f} MiB", outcome


def opening(folder, text):
    (folder / "file").write_text(text, "utf-8")

    def read():
        try:
            return read_record(folder / "file", GAMES)
        except BadFileError as refusal:
            return str(refusal.reason)

    return cost(read)


def long_games(folder):
    opening(folder, endless(10))  # the first file pays for the schemas
    for times in (1, 10, 100):
        figures, match = opening(folder, endless(times * USUAL_TURNS))
        format_record(match)
        saving, _ = cost(lambda match=match: Library(folder, GAMES).new_save("dance").write(match))
        print(f"{len(match.moves)} moves: opened in {figures}; a move is saved in {saving}")


def refusals(folder):
    drop = {"do": "place", "at": [0, 0, 0]}
    for name, text in {
        "size": " " * 10 * limits.MAX_BYTES,
        "nesting": "[" * (limits.MAX_BYTES - 1),
        "moves": json.dumps(record("dance", 3, [{"do": "roll", "die": 1}] * (limits.MAX_VALUES // 2 - 99))),
        "values": json.dumps(record("dance", 3, [{}] * (limits.MAX_BYTES // 5))),
        "name": json.dumps(record("dance", [{"name": "n" * (limits.MAX_BYTES - 999), "colour": "red"}])),
        "number": '{"format": ' + "9" * (limits.MAX_BYTES - 99) + "}",
        "physics": json.dumps(record("magnets", 2, [drop] * limits.MAX_MOVES)),
    }.items():
        figures, reason = opening(folder, text)
        print(f"past the limit on {name}: {figures} (target: 1000 ms): {reason[:60]}")


def large_library(folder):
    library, match = Library(folder / "full", GAMES), played_out("dance", 3)
    for number in range(1000):
        library.new_save("dance").write(match if number % 2 else match.fork(40))
    runs = [[probe("home", folder / name)[0] for name in ("empty", "full")] for _ in range(LAUNCHES)]
    empty, full = map(statistics.median, zip(*runs, strict=True))
    print(f"launch with 1,000 games, half of them unfinished: {full:.0f} ms; with none: {empty:.0f} ms")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (long_games, refusals, large_library):
            measure(Path(scratch))
