"""The cost of long games and refusals: `python -m tests.benchmarks.limits`."""

import json
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from mdapp.games.catalogue import GAMES
from mdapp.storage.files import BadFileError
from mdapp.storage.library import Library
from mdapp.storage.records import format_record, read_record
from tests.hostile import HOSTILE
from tests.matches import record

USUAL_TURNS = 100
# Linux only. It prints milliseconds, the peak of resident memory and its growth in MiB, and the outcome.
READER = """
import json, pathlib, re, sys, time
from mdapp.cli.reading import CommandError, load_match
def peak():
    return int(re.search(r"VmHWM:\\s*(\\d+)", pathlib.Path("/proc/self/status").read_text())[1]) / 1024
before, start, outcome = peak(), time.perf_counter(), "opened"
try:
    load_match(sys.argv[1])
except CommandError as refusal:
    outcome = str(refusal).removeprefix(sys.argv[1] + ": ")[:60]
print(json.dumps([1000 * (time.perf_counter() - start), peak(), peak() - before, outcome]))
"""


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


def hostile_files(folder):
    """Each is read by a process of its own, as the memory of pydantic's core is not traced."""
    print(f"a small record: the whole process takes {command_cost(folder, endless(10))[1]:.0f} MiB")
    for name, make in HOSTILE.items():
        taken, whole, growth, outcome = command_cost(folder, make())
        print(f"{name}: {taken:.0f} ms, {growth:.0f} MiB (target: 100), {whole:.0f} in all: {outcome}")


def command_cost(folder, text):
    (folder / "file").write_text(text, "utf-8")
    command = [sys.executable, "-c", READER, folder / "file"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (long_games, hostile_files):
            measure(Path(scratch))
