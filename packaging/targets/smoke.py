"""Smoke tests that use a packaged app from outside, as a player would, to show that nothing was left out."""

import json
import shutil
import struct
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from targets.evidence import append_log
from toolchain.project import EXTENSION, ROOT, version
from toolchain.runner import ProcessRunner
from toolchain.shell import Argument, SetupError, make_empty_folder, print_step

RECORDS = ROOT / "tests" / "records"
OLDER_DATA = ROOT / "tests" / "formats" / "da28e48"
GAMES = {"dance": "dance-double-shove.json", "waz": "waz-first-rounds.json", "magnets": "magnets-safe.json"}
AWKWARD_NAME = "Jeux de société 游戏"
WAIT_TIMEOUT_SECONDS = 180
SMALLEST_PICTURE_BYTES = 100_000  # a window without its art packs into far less
# The app plays on without a library that was left out, so that shows only in what it writes.
ERROR_MARKERS = (
    "Traceback",
    "No sound",
    "No controllers",
    " ERROR ",
    "is replaced",
    "No module named",
    "DLL load failed",
    "cannot open shared object",
    "Could not create",
)


def expect(holds: object, fault: str) -> None:
    if not holds:
        raise SetupError(f"The build failed its test: {fault}")


def wait_until(condition: Callable[[], object]) -> bool:
    deadline = time.monotonic() + WAIT_TIMEOUT_SECONDS
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.02)
    return True


@contextmanager
def awkward_folder() -> Iterator[Path]:
    """Yield a temporary folder outside the checkout, with spaces, accents and Chinese in its name."""
    with tempfile.TemporaryDirectory(prefix=f"{AWKWARD_NAME} ", ignore_cleanup_errors=True) as folder:
        yield Path(folder).resolve()


@dataclass(frozen=True)
class PackagedApp:
    """A built app under smoke test: its console and window programs, and how to run them."""

    console_program: Path
    window_program: Path
    runner: ProcessRunner
    evidence: Path

    def run_command(self, *arguments: Argument, cwd: Path) -> list[str]:
        """Run an `mdapp` command, fail if it reports an error, and return its lines of output."""
        # Qt on Windows otherwise logs to standard error only with a console, and Wine has none.
        runner = self.runner.with_env(QT_FORCE_STDERR_LOGGING="1")
        result = runner.run(self.console_program, *arguments, cwd=cwd)
        append_log(self.evidence, "commands", result.stderr)
        # Only known errors fail the test, since the system's own libraries write there too.
        expect_no_errors(result.stderr, f"`mdapp {arguments[0]}` wrote to standard error")
        return result.stdout.splitlines()

    @contextmanager
    def open_bot_game(self, game: str, folder: Path) -> Iterator[tuple[subprocess.Popen[str], Path]]:
        """Open the window on a game between computer players, and yield its process and data folder."""
        record = json.loads((RECORDS / GAMES[game]).read_text("utf-8"))
        record["seats"] = [seat | {"bot": "medium"} for seat in record["seats"]]
        file, data = folder / f"{game}.{EXTENSION}", make_empty_folder(folder / f"{game} data")
        file.write_text(json.dumps(record), "utf-8")
        runner = self.runner.with_env(MDAPP_DATA_DIR=data)
        with runner.start_process(self.window_program, file, cwd=folder) as window:
            try:
                yield window, data
            finally:
                append_log(self.evidence, game, read_log(data))

    @contextmanager
    def play_bot_game(self, game: str, folder: Path) -> Iterator[None]:
        """Open a game between computer players, and enter the block once they have moved."""
        # The first new move may be a roll, which takes no thinking.
        wanted = len(json.loads((RECORDS / GAMES[game]).read_bytes())["moves"]) + 2
        with self.open_bot_game(game, folder) as (window, data):
            wait_until(
                lambda: move_count(data) >= wanted or window.poll() is not None or _has_errors(read_log(data))
            )
            if (status := window.poll()) is not None:
                expect(False, f"the window closed with status {status}.\n{window.communicate()[1]}")
            expect_no_errors(read_log(data), f"the log of {game} says")
            expect(move_count(data) >= wanted, f"the computer players of {game} did not move.")
            yield


def move_count(data: Path) -> int:
    """Return the number of moves in the longest game that is saved in a data folder."""
    counts = [0]
    for save in data.glob(f"*/*.{EXTENSION}"):
        with suppress(OSError):  # the app is replacing it
            counts.append(len(json.loads(save.read_bytes())["moves"]))
    return max(counts)


def read_log(data: Path) -> str:
    return "".join(file.read_text("utf-8", "replace") for file in data.glob("*.log"))


def expect_no_errors(text: str, source: str) -> None:
    expect(not _has_errors(text), f"{source}:\n{text}")


def _has_errors(text: str) -> bool:
    return any(words in text for words in ERROR_MARKERS)


def run_smoke_tests(app: PackagedApp) -> None:
    with awkward_folder() as folder:
        shutil.copytree(RECORDS, folder, dirs_exist_ok=True)
        print_step("Trying the commands")
        _check_commands(app, folder)
        for game in GAMES:
            print_step(f"Drawing the table of {game}, and playing it in the window")
            _check_screenshot(app, game, folder)
            with app.play_bot_game(game, folder):
                pass
        _check_fonts(app, folder)
        _check_household(app, folder)


def _check_commands(app: PackagedApp, folder: Path) -> None:
    expect(app.run_command("--version", cwd=folder) == [f"mdapp {version()}"], "it reports another version.")
    lines = (RECORDS / "summaries.jsonl").read_text("utf-8").splitlines()
    known = {summary["file"]: summary for summary in map(json.loads, lines)}
    summaries = [json.loads(line) for line in app.run_command("replay", *GAMES.values(), cwd=folder)]
    for file, summary in zip(GAMES.values(), summaries, strict=True):
        expect(known[file].items() <= summary.items(), f"{file} replays as {summary}.")
    for command in ("suggest", "review"):
        answers = app.run_command(command, *GAMES.values(), cwd=folder)
        expect(len(answers) == len(GAMES), f"`mdapp {command}` printed {answers}.")
    libraries = app.run_command("--try-libraries", cwd=folder)
    expect(libraries == ["controller True, speech True, sound True"], f"its libraries say {libraries}.")
    for arguments, count in (((), 60), (("--date", "2027-04-30"), len(GAMES))):
        expect(len(app.run_command("puzzles", *arguments, cwd=folder)) == count, "it lacks puzzles.")
    (series,) = app.run_command("simulate", "dance", "--seats", "easy,random", "--games", "2", cwd=folder)
    expect(sum(json.loads(series)["wins"]) >= 2, f"`mdapp simulate` printed {series}.")


def _check_household(app: PackagedApp, folder: Path) -> None:
    """Import an older data folder into a `household.db`, and then read that back."""
    data = shutil.copytree(OLDER_DATA, folder / "older data")
    app = replace(app, runner=app.runner.with_env(MDAPP_DATA_DIR=data))
    known = [json.loads(line) for line in OLDER_DATA.with_suffix(".jsonl").read_text("utf-8").splitlines()]
    for _ in range(2):
        players = [json.loads(line) for line in app.run_command("players", cwd=folder)]
        expect(players == known and (data / "household.db").exists(), f"`mdapp players` printed {players}.")


def _check_screenshot(app: PackagedApp, game: str, folder: Path) -> None:
    picture = folder / f"{game}.png"
    app.run_command("screenshot", GAMES[game], picture, cwd=folder)
    shutil.copy(picture, app.evidence)
    png = picture.read_bytes()
    expect(struct.unpack(">II", png[16:24]) == (1280, 800), f"the picture of {game} has the wrong size.")
    expect(len(png) >= SMALLEST_PICTURE_BYTES, f"the picture of {game} is nearly blank.")


def _check_fonts(app: PackagedApp, folder: Path) -> None:
    """Check that two names of one length look different. Without its fonts, Qt draws each letter as a box."""
    record = json.loads((RECORDS / GAMES["magnets"]).read_text("utf-8"))
    record["seats"][0]["name"] = "W" * len(record["seats"][0]["name"])
    (folder / "renamed.json").write_text(json.dumps(record), "utf-8")
    app.run_command("screenshot", "renamed.json", "renamed.png", cwd=folder)
    before, after = ((folder / name).read_bytes() for name in ("magnets.png", "renamed.png"))
    expect(before != after, "its pictures have boxes in place of letters.")


def check_resources(package: Path) -> None:
    """Check that the packaged `mdapp` folder has every resource, as the games above do not use them all."""
    files = (file.relative_to(ROOT) for file in (ROOT / "resources").rglob("*.*"))
    missing = [str(file) for file in files if not file.name.startswith(".") and not (package / file).exists()]
    expect(not missing, f"it lacks {', '.join(missing)}.")
