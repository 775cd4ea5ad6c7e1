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
# One note for all the texts of a kind. Any other text gets its note from a `#:` comment above it.
CONTEXT_NOTES = {
    "Awards": "A playful title after a game, or what earned it. It must fit a player of any gender.",
    "Badges": "A badge's playful title, or what to do to earn it.",
    "Colours": "A colour on its own, as a label. It's also the name of a player who has none.",
    "Faces": "An avatar. It's also the name of a player who has typed none.",
    "Familiars": "A character's name. Make up one that suits your language.",
    "Levels": "Who plays, or how well a computer does.",
    "Menus": "In the menu bar. The & marks an access letter, which no other item of that menu may have.",
    "OwnColour": "Tells a player which colour they play. It must fit a player of any gender.",
    "Rivals": "A computer's joke in a tiny bubble. Keep it as short, and change the joke if you need to.",
    "Titles": "The playful title of a puzzle.",
    "WitchColours": "The same text for each colour of witch. Those in lower case are items of a list.",
    **dict.fromkeys(
        ("DanceVoice", "MagnetVoice", "PageVoice", "WazVoice"),
        "Only spoken, to a child who can't read. Use as few words as you can.",
    ),
}


def extract(template: Path) -> None:
    """Write every text of the app into a Linguist file."""
    alias = ("-tr-function-alias", "QT_TRANSLATE_NOOP+=phrase")
    _linguist("lupdate", *alias, "-extensions", "py", ROOT / "mdapp", "-locations", "none", "-ts", template)
    tree = ElementTree.parse(template)
    for message in tree.iter("message"):
        # lupdate knows a plural in Python only by a literal count, and a phrase gets its count later.
        if "%n" in message.findtext("source", ""):
            message.set("numerus", "yes")
    for context in tree.iter("context"):
        if note := CONTEXT_NOTES.get(context.findtext("name", "")):
            for message in context.iter("message"):
                _add_note(message, note)
    tree.write(template, encoding="utf-8", xml_declaration=True)


def merge(template: Path, file: Path, language: str) -> None:
    """Bring a language's file up to date with the template. English needs only its plurals."""
    options = ["-no-obsolete", "-locations", "none", "-target-language", language]
    _linguist("lupdate", template, *options, *(["-pluralonly"] if language == "en" else []), "-ts", file)


def release(file: Path, compiled: Path) -> None:
    _linguist("lrelease", "-nounfinished", file, "-qm", compiled)


def _add_note(message: ElementTree.Element, note: str) -> None:
    if (comment := message.find("extracomment")) is None:
        comment = ElementTree.SubElement(message, "extracomment")
    comment.text = f"{comment.text or ''} {note}".strip()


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
