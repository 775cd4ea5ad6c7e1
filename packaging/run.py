"""Install the locked versions into .venv, and run the app, its tests or its checks.

python packaging/run.py [ARGUMENTS FOR MDAPP]
python packaging/run.py test [--desktop | --windows] [ARGUMENTS FOR PYTEST]
python packaging/run.py check
"""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 (this may be started by any Python)
    sys.exit("Magic Dance needs Python 3.11 or newer, and this is " + sys.version.split()[0] + ".")

import os
import subprocess
from pathlib import Path

from toolchain import environment, linux_packages
from toolchain.project import ROOT
from toolchain.shell import print_step, run_script

COMMANDS_WITHOUT_QT = ("replay", "simulate", "suggest", "review", "--version", "--help", "-h")
PYTEST = ["-m", "pytest", "-n", "logical", "--dist", "worksteal"]
CHECKS = {
    "ruff check": ["-m", "ruff", "check"],
    "ruff format": ["-m", "ruff", "format", "--check"],
    "mypy": ["-m", "mypy"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as main; main()"],
}


def run_app(arguments: "list[str]") -> int:
    command = arguments[0] if arguments else ""
    if command not in COMMANDS_WITHOUT_QT:
        linux_packages.require_qt(on_x=command != "screenshot" and linux_packages.window_uses_x())
    # -P keeps the files of the caller's folder from being taken for modules.
    return exec_command([str(environment.prepare()), "-P", "-m", "mdapp", *arguments])


def run_tests(arguments: "list[str]") -> int:
    """Run pytest. `--desktop` first installs what the window manager tests need; `--windows` uses Wine."""
    for_pytest = [word for word in arguments if word not in ("--desktop", "--windows")]
    words = [*PYTEST, *map(absolute_test_path, for_pytest)]
    os.chdir(ROOT)
    if "--windows" in arguments and sys.platform != "win32":
        from targets.windows.suite import run_under_wine  # slow to import, and seldom needed

        return run_under_wine(words)
    linux_packages.require_qt(on_x="--desktop" in arguments)
    if "--desktop" in arguments and sys.platform == "linux":
        linux_packages.require(linux_packages.DESKTOP)
    return exec_command([str(environment.prepare("dev")), *words])


def run_checks() -> int:
    python = environment.prepare("dev")
    failed = []
    for name, arguments in CHECKS.items():
        print_step(name)
        if subprocess.call([python, "-X", "utf8", *arguments], cwd=ROOT):
            failed.append(name)
    print_step("Failed: " + ", ".join(failed) if failed else "Every check passed")
    return 1 if failed else 0


def absolute_test_path(argument: str) -> str:
    """Make a path to tests absolute, so that it still works when pytest runs in the project's folder."""
    name, colons, test_name = argument.partition("::")
    path = Path(os.path.realpath(name))
    is_test = bool(name) and os.path.exists(path) and path.is_relative_to(ROOT / "tests")  # noqa: PTH110
    return str(path) + colons + test_name if is_test else argument


def exec_command(command: "list[str]") -> int:
    """Replace this process with the command, so that signals reach it. Windows can only start it and wait."""
    if sys.platform != "win32":
        os.execv(command[0], command)
    return subprocess.call(command)


def main(arguments: "list[str]") -> int:
    # iCloud marks the files in .venv as hidden, and Python passes over a hidden .pth file.
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [str(ROOT), os.environ.get("PYTHONPATH")]))
    if arguments[:1] == ["test"]:
        return run_tests(arguments[1:])
    if arguments == ["check"]:
        return run_checks()
    return run_app(arguments)


if __name__ == "__main__":
    run_script(main)
