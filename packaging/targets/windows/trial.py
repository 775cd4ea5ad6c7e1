"""An installer's whole life: install, play, upgrade and uninstall."""

import os
import re
import sys
import tempfile
from pathlib import Path

from targets import smoke
from targets.evidence import Evidence
from targets.smoke import expect
from toolchain.project import EXTENSION, RUNTIME_FOLDER, STEM, TITLE, version
from toolchain.runner import Runner
from toolchain.shell import SetupError, announce

_WINDOWS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion"
APP_KEY = rf"{_WINDOWS_KEY}\Uninstall\{STEM}"
EXTENSION_KEY = rf"HKCU\Software\Classes\.{EXTENSION}"
TYPE_KEY = rf"HKCU\Software\Classes\{STEM}.Game"
_WORKER = re.compile(r"Process (\d+) starts a worker")


def try_installer(installer: Path, place: Path, runner: Runner, evidence: Evidence) -> None:
    if read_key(runner, APP_KEY):
        raise SetupError(f"{TITLE} is installed here, and testing {installer} would remove it. Uninstall it.")
    home = place / TITLE
    app = smoke.App(home / "mdapp.exe", home / f"{STEM}.exe", runner, evidence)
    announce(f"Installing into {home}")
    # NSIS takes the rest of the line for the folder, and allows no quotes round it.
    runner.run(installer, "/S", *f"/D={runner.spell(home)}".split(" "))
    programs, local = _user_folders(runner)
    shortcut, data = programs / f"{TITLE}.lnk", local / "mdapp"
    _check_installed(app, shortcut)
    smoke.try_out(app)
    for _ in range(3):
        _close_as_a_computer_starts(app, place)
    data.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data) as saves:
        save = Path(saves, f"kept.{EXTENSION}")
        save.touch()
        _upgrade(installer, app, place)
        _check_installed(app, shortcut)
        _uninstall(home, shortcut, runner)
        expect(save.exists(), "a saved game was deleted.")


def _user_folders(runner: Runner) -> tuple[Path, Path]:
    """The Start menu's programs, and the local application data."""
    if sys.platform == "win32":  # an account that has never opened Explorer may lack the key below
        programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
        return programs, Path(os.environ["LOCALAPPDATA"])
    folders = read_key(runner, rf"{_WINDOWS_KEY}\Explorer\Shell Folders")
    return runner.locate(folders["Programs"]), runner.locate(folders["Local AppData"])


def read_key(runner: Runner, key: str) -> dict[str, str]:
    """Through a file, since `reg query` prints only the letters of the console's code page."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "key.reg")
        runner.attempt("reg", "export", key, file)
        return exported_strings(file.read_text("utf-16")) if file.exists() else {}


def exported_strings(text: str) -> dict[str, str]:
    """The strings of a .reg file by their names. A key's default is named by the empty string."""
    rows = re.findall(r'^(?:@|"(.*?)")="(.*)"$', text, re.MULTILINE)
    return {name: re.sub(r"\\(.)", r"\1", value) for name, value in rows}


def _check_installed(app: smoke.App, shortcut: Path) -> None:
    smoke.check_resources(app.window.parent / RUNTIME_FOLDER / "mdapp")
    expect(shortcut.exists(), "the Start menu has no entry.")
    expect(read_key(app.runner, APP_KEY).get("DisplayVersion") == version(), "Windows does not list the app.")
    file_type = read_key(app.runner, EXTENSION_KEY).get("")
    opener = read_key(app.runner, rf"HKCU\Software\Classes\{file_type}\shell\open\command").get("")
    expect(opener == f'"{app.runner.spell(app.window)}" "%1"', f"saved games are opened by {opener}.")


def _close_as_a_computer_starts(app: smoke.App, place: Path) -> None:
    announce("Closing the window while a computer player's process starts")
    with app.opened("magnets", place) as (window, data):
        expect(
            smoke.wait_until(lambda: _WORKER.search(smoke.log_of(data))), "no computer player began to think."
        )
        # Without /F this asks the window to close, as its cross does.
        app.runner.run("taskkill", "/PID", _WORKER.findall(smoke.log_of(data))[0])
        expect(smoke.wait_until(lambda: window.poll() is not None), "the window froze.")
        expect(window.returncode == 0, f"the window closed with status {window.returncode}.")
        expect(not smoke.bad_news(data), f"the log says:\n{smoke.bad_news(data)}")


def _upgrade(installer: Path, app: smoke.App, place: Path) -> None:
    announce("Upgrading in place")
    stale = app.window.parent / RUNTIME_FOLDER / "of-an-older-version.dll"
    stale.touch()
    with app.playing("dance", place):
        refused = app.runner.attempt(installer, "/S").returncode
        expect(refused and stale.exists(), "the installer went on while the app was running.")
    # The computer players' process outlives the window by a moment.
    expect(smoke.wait_until(lambda: not app.runner.attempt(installer, "/S").returncode), "no upgrade ran.")
    expect(not stale.exists(), "the upgrade left a file of the older version.")


def _uninstall(home: Path, shortcut: Path, runner: Runner) -> None:
    announce("Uninstalling")
    runner.run(home / "uninstall.exe", "/S")
    # The uninstaller returns at once, and a copy of it does the work.
    expect(smoke.wait_until(lambda: not home.exists()), f"uninstalling left {home}.")
    expect(not shortcut.exists(), "uninstalling left the Start menu's entry.")
    for key in (APP_KEY, EXTENSION_KEY, TYPE_KEY):
        expect(not read_key(runner, key), f"uninstalling left {key}.")
