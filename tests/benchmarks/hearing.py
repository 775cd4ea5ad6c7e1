"""What is really heard: `python -m tests.benchmarks.hearing [orca] [lessons]`, on Linux.

It needs Xvfb, openbox, dbus-run-session and speech-dispatcher, and for `orca` Orca 48, which must not be
running. The synthesiser is a script that takes a person's time, and notes each sentence that it may finish.
"""

import os
import re
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path
from random import Random

from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.launch import Application
from mdapp.core.events import seen_by
from mdapp.core.phases import TurnPhase
from mdapp.games.catalogue import GAMES
from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.speech.voice import VoiceStatus
from tests.matches import match_of
from tests.player import Player

Key = Qt.Key
LETTERS_A_SECOND = 18
LONGEST_GAME = 480  # seconds
PERSON, COMPUTERS = (
    "blue",
    [{"name": n, "colour": c, "bot": "medium"} for n, c in (("Rusty", "red"), ("Soot", "yellow"))],
)
SHORT_GAMES = {
    "dance": ([PERSON, *COMPUTERS], {"witches": 1}),
    "waz": ([COMPUTERS[0], PERSON, COMPUTERS[1]], {"track": 5}),
    "magnets": ([PERSON, COMPUTERS[0]], {"handicap": [3, 3], "string_mm": 240}),
}
SYNTHESISER = f"""#!/bin/sh
text=$(cat)
echo "began $text" >> "$1"
letters=$(printf %s "$text" | LC_ALL=C.UTF-8 wc -m)
sleep $(awk "BEGIN {{ print $letters / {LETTERS_A_SECOND} }}") && echo "ended $2 $text" >> "$1"
"""


class Ears:
    def __init__(self, folder, stack):
        self._folder, self._stack, self._log = folder, stack, folder / "heard"
        self._log.touch()
        (folder / "say").write_text(SYNTHESISER)
        (folder / "modules").mkdir()
        command = f"printf %s \\'$DATA\\' | sh {folder}/say {self._log} $VOICE"
        voices = [
            f'GenericLanguage "{code}" "{code}" "utf-8"\nAddVoice "{code}" "MALE1" "{code}"'
            for code in (each.replace("_", "-").lower() for each in LANGUAGES)
        ]
        module = [
            f'GenericExecuteSynth "{command}"',
            'GenericDelimiters "|"',
            "GenericMaxChunkLength 5000",
            *voices,
        ]
        (folder / "modules" / "notes.conf").write_text("\n".join([*module, ""]))
        (folder / "speechd.conf").write_text(
            'AudioOutputMethod "alsa"\nAudioALSADevice "null"\nSymbolsPreproc "no"\n'
            f'AddModule "notes" "sd_generic" "{folder}/modules/notes.conf"\nDefaultModule notes\n'
        )
        os.environ["SPEECHD_ADDRESS"] = f"unix_socket:{folder}/socket"
        self.start(
            "speech-dispatcher", "-s", "-t", "0", "-C", folder, "-S", folder / "socket", "-P", folder / "pid"
        )
        self.start("openbox")

    def start(self, *command):
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        self._stack.callback(process.kill)
        time.sleep(2)

    @property
    def finished(self):
        """Each with its language."""
        return re.findall(r"^ended (\S*) (.*)$", self._log.read_text("utf-8", "replace"), re.MULTILINE)

    def is_quiet(self, seconds=1.2):
        last = self._log.read_text("utf-8", "replace").splitlines()[-1:]
        pause = time.time() - self._log.stat().st_mtime
        return pause > seconds + (
            len(last[0]) / LETTERS_A_SECOND if last and last[0].startswith("began") else 0
        )


def plain(sentence):
    return " ".join(re.findall(r"\w+", sentence))


def play_by_ear(ears, folder, game):
    """Listen to the end, and then press: any choice will do."""
    ears.start("orca", "--disable", "braille", "--user-prefs", folder / "orca")
    player, whim, (seats, options) = Player.launch(folder / "data"), Random(0), SHORT_GAMES[game]
    player.wait(3)
    player.key(Key.Key_Tab)
    player.go(routes.Play(match_of(game, seats, **options)))
    table, end = player.table, time.monotonic() + LONGEST_GAME
    while not (table.session.phase is TurnPhase.OVER and ears.is_quiet(3)) and time.monotonic() < end:
        player.wait(0.2)
        is_asked = table.session.awaits_person or (
            table.animator.is_waiting_at_gate and not player.window.services.worker.is_busy
        )
        if is_asked and ears.is_quiet():
            player.hesitate()
            if game == "magnets":
                across, down = (
                    whim.choice((Key.Key_Left, Key.Key_Right)),
                    whim.choice((Key.Key_Up, Key.Key_Down)),
                )
                for key in [Key.Key_Up, *[across] * whim.randrange(18), *[down] * whim.randrange(18)]:
                    player.key_down(key)
                player.wait(0.5)
                player.wait_until(ears.is_quiet)
            player.key(Key.Key_Return)
            player.wait(0.8)
    events = Counter(
        filter(
            None,
            (
                plain(table.presenter.narrate(each, is_repeat=False).text)
                for each in seen_by(None, table.match.events)
            ),
        )
    )
    heard = " | ".join(plain(sentence) for _, sentence in ears.finished)
    times = {
        sentence: len(re.findall(rf"(?:^|\| ){sentence}(?: \||$)", heard.replace(" | ", " | | ")))
        for sentence in events
    }
    wrong = {
        sentence: f"{times[sentence]} of {count}"
        for sentence, count in events.items()
        if times[sentence] != count
    }
    right = sum(count for sentence, count in events.items() if sentence not in wrong)
    print(
        f"{game}, {'ended' if table.match.is_over else 'cut off'}:",
        f"{right} of {events.total()} events heard once",
        wrong or "",
    )
    if wrong:
        print(*(sentence for _, sentence in ears.finished), sep="\n")
    player.quit()


def hear_lessons(ears, folder):
    for code in LANGUAGES:
        player = Player.launch(folder / code, language=code, read_aloud=True)
        narrator = player.window.services.narrator
        player.wait_until(lambda narrator=narrator: narrator.voice.status is not VoiceStatus.STARTING)
        player.go(routes.Lesson(GAMES["dance"]))
        said = []
        for _ in range(3):
            player.wait(0.5)
            said.append(player.mode.owl_bar.text_label.text())
            player.wait_until(lambda player=player: ears.is_quiet() and not player.table.animator.is_playing)
            player.hesitate()
            player.key(Key.Key_Return)
        heard = {(language[:2], plain(sentence)) for language, sentence in ears.finished}
        count = sum((code[:2], plain(words)) in heard for words in said)
        print(f"{code}: {count} of {len(said)} steps heard in that language")
        player.quit()


def listen(part):
    with tempfile.TemporaryDirectory() as name, ExitStack() as stack:
        folder = Path(name)
        os.environ |= {
            "HOME": name,
            "XDG_RUNTIME_DIR": name,
            "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1" * (part in GAMES),
        }
        if part not in GAMES:
            del os.environ["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"]
        ears = Ears(folder, stack)
        _application = Application()
        play_by_ear(ears, folder, part) if part in GAMES else hear_lessons(ears, folder)


def main(parts):
    """Each on a display and a bus of its own."""
    for part in [*(GAMES if "orca" in parts else ()), *(part for part in parts if part != "orca")]:
        inner = [sys.executable, "-m", __spec__.name, "--listen", part]
        subprocess.run(
            ["xvfb-run", "-a", "dbus-run-session", "--", *inner], stderr=subprocess.DEVNULL, check=False
        )


if __name__ == "__main__":
    listen(sys.argv[2]) if sys.argv[1:2] == ["--listen"] else main(sys.argv[1:] or ["orca", "lessons"])
