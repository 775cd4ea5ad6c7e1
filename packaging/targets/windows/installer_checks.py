"""Tests the Windows installer: install, play, upgrade and uninstall."""

import os
import re
import sys
import tempfile
from pathlib import Path

from targets import smoke
from targets.smoke import expect, read_log, wait_until
from toolchain.project import EXTENSION, FILE_STEM, RUNTIME_FOLDER, TITLE, version
from toolchain.runner import ProcessRunner
from toolchain.shell import SetupError, print_step

_WINDOWS_KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion"
APP_KEY = rf"{_WINDOWS_KEY}\Uninstall\{FILE_STEM}"
EXTENSION_KEY = rf"HKCU\Software\Classes\.{EXTENSION}"
TYPE_KEY = rf"HKCU\Software\Classes\{FILE_STEM}.Game"
_WORKER = re.compile(r"Process (\d+) starts a worker")


def check_installer(installer: Path, place: Path, runner: ProcessRunner, evidence: Path) -> None:
    if read_key(runner, APP_KEY):
        raise SetupError(f"{TITLE} is installed here, and testing {installer} would remove it. Uninstall it.")
    home = place / TITLE
    app = smoke.PackagedApp(home / "mdapp.exe", home / f"{FILE_STEM}.exe", runner, evidence)
    print_step(f"Installing into {home}")
    # NSIS takes the rest of the line for the folder, and allows no quotes round it.
    runner.run(installer, "/S", *f"/D={runner.to_target_path(home)}".split(" "))
    programs, local = _user_folders(runner)
    shortcut, data = programs / f"{TITLE}.lnk", local / "mdapp"
    _check_installed(app, shortcut)
    smoke.run_smoke_tests(app)
    for _ in range(3):
        _check_close_during_worker_start(app, place)
    data.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=data) as saves:
        save = Path(saves, f"kept.{EXTENSION}")
        save.touch()
        _check_upgrade(installer, app, place)
        _check_installed(app, shortcut)
        _check_uninstall(home, shortcut, runner)
        expect(save.exists(), "a saved game was deleted.")


def _user_folders(runner: ProcessRunner) -> tuple[Path, Path]:
    """Return the Start menu's programs folder, and that of the local application data."""
    if sys.platform == "win32":  # an account that has never opened Explorer may lack the key below
        programs = Path(os.environ["APPDATA"], "Microsoft", "Windows", "Start Menu", "Programs")
        return programs, Path(os.environ["LOCALAPPDATA"])
    folders = read_key(runner, rf"{_WINDOWS_KEY}\Explorer\Shell Folders")
    return runner.to_host_path(folders["Programs"]), runner.to_host_path(folders["Local AppData"])


def read_key(runner: ProcessRunner, key: str) -> dict[str, str]:
    """Read a registry key through a file, since `reg query` prints only the console's code page."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "key.reg")
        runner.run_unchecked("reg", "export", key, file)
        return parse_reg_strings(file.read_text("utf-16")) if file.exists() else {}


def parse_reg_strings(text: str) -> dict[str, str]:
    """Return the strings of a .reg file by their names. A key's default is named by the empty string."""
    rows = re.findall(r'^(?:@|"(.*?)")="(.*)"$', text, re.MULTILINE)
    return {name: re.sub(r"\\(.)", r"\1", value) for name, value in rows}


def _check_installed(app: smoke.PackagedApp, shortcut: Path) -> None:
    smoke.check_resources(app.window_program.parent / RUNTIME_FOLDER / "mdapp")
    expect(shortcut.exists(), "the Start menu has no entry.")
    expect(read_key(app.runner, APP_KEY).get("DisplayVersion") == version(), "Windows does not list the app.")
    file_type = read_key(app.runner, EXTENSION_KEY).get("")
    opener = read_key(app.runner, rf"HKCU\Software\Classes\{file_type}\shell\open\command").get("")
    program = app.runner.to_target_path(app.window_program)
    expect(opener == f'"{program}" "%1"', f"saved games are opened by {opener}.")


def _check_close_during_worker_start(app: smoke.PackagedApp, place: Path) -> None:
    print_step("Closing the window while a computer player's process starts")
    with app.open_bot_game("magnets", place) as (window, data):
        expect(wait_until(lambda: _WORKER.search(read_log(data))), "no computer player began to think.")
        # Without /F this asks the window to close, as its cross does.
        app.runner.run("taskkill", "/PID", _WORKER.findall(read_log(data))[0])
        expect(wait_until(lambda: window.poll() is not None), "the window froze.")
        expect(window.returncode == 0, f"the window closed with status {window.returncode}.")
        smoke.expect_no_errors(read_log(data), "the log says")


def _check_upgrade(installer: Path, app: smoke.PackagedApp, place: Path) -> None:
    print_step("Upgrading in place")
    stale = app.window_program.parent / RUNTIME_FOLDER / "of-an-older-version.dll"
    stale.touch()
    with app.play_bot_game("dance", place):
        refused = app.runner.run_unchecked(installer, "/S").returncode
        expect(refused and stale.exists(), "the installer went on while the app was running.")
    # The computer players' process outlives the window by a moment.
    expect(wait_until(lambda: not app.runner.run_unchecked(installer, "/S").returncode), "no upgrade ran.")
    expect(not stale.exists(), "the upgrade left a file of the older version.")


def _check_uninstall(home: Path, shortcut: Path, runner: ProcessRunner) -> None:
    print_step("Uninstalling")
    runner.run(home / "uninstall.exe", "/S")
    # The uninstaller returns at once, and a copy of it does the work.
    expect(wait_until(lambda: not home.exists()), f"uninstalling left {home}.")
    expect(not shortcut.exists(), "uninstalling left the Start menu's entry.")
    for key in (APP_KEY, EXTENSION_KEY, TYPE_KEY):
        expect(not read_key(runner, key), f"uninstalling left {key}.")
