"""The checks of `run.py check` do catch what they are there for."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from run import CHECKS
from tests.patience import SECONDS
from toolchain.project import ROOT

CANDLES = ROOT / "tests" / "games" / "candles"


def check(name, *arguments, cwd=ROOT):
    command = [sys.executable, "-X", "utf8", *CHECKS[name], *arguments]
    return subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", timeout=4 * SECONDS).stdout


def test_a_ui_record_that_is_wrong_or_incomplete_fails_mypy(tmp_path):
    sound = (CANDLES / "table.py").read_text()
    faults = {
        "sound": sound,
        "incomplete": sound.replace("    lesson=LESSON,\n", ""),
        "mistyped": sound.replace("setup=CandleSetup()", "setup=42"),
        "borrowed": "from mdapp.games.dance.table.presenter import DancePresenter\n"
        + sound.replace("presenter=CandlePresenter", "presenter=DancePresenter"),
        "unfinished": sound.replace("def estimate_minutes(", "def guess_minutes("),
        "misspelt": sound.replace("Options(candles=2)", "Options(candels=2)"),
    }
    for name, source in faults.items():
        (tmp_path / f"{name}.py").write_text(source)
    said = check("mypy", "--explicit-package-bases", *tmp_path.glob("*.py"), CANDLES / "listing.py")
    assert {Path(line.partition(".py:")[0]).name for line in said.splitlines() if ": error:" in line} == set(
        faults
    ) - {"sound"}


@pytest.mark.parametrize(
    ("file", "line", "broken"),
    [
        ("games/fourth/__init__.py", "import mdapp.games.waz.rules.circle", "No game imports another"),
        ("core/seats.py", "def late():\n    import mdapp.core.match", "Imports go one way"),
        ("ui/scene/items.py", "if TYPE_CHECKING:\n    import mdapp.ui.scene.scene", "Imports go one way"),
        ("app/pages/setup.py", "import mdapp.app.pages.table", "No page, sheet or mode"),
    ],
)
def test_a_wrong_import_fails_the_linter(tmp_path, file, line, broken):
    shutil.copytree(ROOT / "mdapp", tmp_path / "mdapp", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "mdapp" / file).parent.mkdir(exist_ok=True)
    with (tmp_path / "mdapp" / file).open("a") as source:
        source.write(f"\n{line}\n")
    verdicts = check("lint-imports", cwd=tmp_path).splitlines()
    assert [verdict for verdict in verdicts if verdict.startswith(broken) and "BROKEN" in verdict]


def test_nothing_is_imported_by_a_string():
    sources = {file: file.read_text("utf-8") for file in (ROOT / "mdapp").rglob("*.py")}
    assert [
        file for file, source in sources.items() if "import_module" in source or "__import__(" in source
    ] == []
