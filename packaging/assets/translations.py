"""Bring the Qt Linguist files up to date with the source, and compile them.

python packaging/assets/translations.py [LANGUAGE...]    (with the Python in .venv)
"""

import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

from mdapp.ui.i18n.languages import LANGUAGES

ROOT = Path(__file__).resolve().parents[2]
FOLDER = ROOT / "resources" / "translations"


def extract(template: Path) -> None:
    """Write every text of the app into a Linguist file."""
    alias = ("-tr-function-alias", "QT_TRANSLATE_NOOP+=phrase")
    _linguist("lupdate", *alias, "-extensions", "py", ROOT / "mdapp", "-locations", "none", "-ts", template)
    tree = ElementTree.parse(template)
    for message in tree.iter("message"):
        # lupdate knows a plural in Python only by a literal count, and a phrase gets its count later.
        if "%n" in message.findtext("source", ""):
            message.set("numerus", "yes")
    tree.write(template, encoding="utf-8", xml_declaration=True)


def merge(template: Path, file: Path, language: str) -> None:
    """Bring a language's file up to date with the template. English needs only its plurals."""
    options = ["-no-obsolete", "-locations", "none", "-target-language", language]
    _linguist("lupdate", template, *options, *(["-pluralonly"] if language == "en" else []), "-ts", file)


def release(file: Path, compiled: Path) -> None:
    _linguist("lrelease", "-nounfinished", file, "-qm", compiled)


def _linguist(tool: str, *arguments: str | Path) -> None:
    """Run a Linguist tool. The `pyside6-TOOL` scripts are missing where the wheels were only unpacked."""
    script = f"from PySide6.scripts.pyside_tool import {tool}; {tool}()"
    subprocess.run([sys.executable, "-c", script, "-silent", *arguments], check=True)


def main(languages: list[str]) -> None:
    FOLDER.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        template = Path(scratch, "template.ts")
        extract(template)
        for language in languages:
            file = FOLDER / f"mdapp_{language}.ts"
            merge(template, file, language)
            release(file, file.with_suffix(".qm"))
            print(f"{file.name}: {file.read_text('utf-8').count('unfinished')} unfinished")


if __name__ == "__main__":
    main(sys.argv[1:] or list(LANGUAGES))
