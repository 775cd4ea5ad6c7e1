"""An X server with a window manager, on which the real program gets real clicks, keys and wheel notches."""

import json
import os
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from tests.patience import SECONDS, wait_until


class Desktop(ExitStack):
    def __init__(self, folder, size, scale=1, layout="us"):
        super().__init__()
        self.size, self._folder, self._report = size, folder, folder / "report.json"
        self._environment = os.environ | {
            "QT_QPA_PLATFORM": "xcb",
            "QT_SCALE_FACTOR": str(scale),
            "LANGUAGE": "en",
        }
        screen = "{}x{}x24".format(*size)
        number = folder / "display"
        with number.open("w") as file:
            self._start(
                "Xvfb", "-displayfd", "1", "-screen", "0", screen, "-nolisten", "tcp", "-noreset", stdout=file
            )
        wait_until(lambda: number.read_text().endswith("\n"))
        self._environment["DISPLAY"] = f":{number.read_text().strip()}"
        self._start("openbox", "--startup", f"touch '{folder / 'managed'}'")
        wait_until((folder / "managed").exists)
        self._run("setxkbmap", layout)

    @property
    def display(self):
        return self._environment["DISPLAY"]

    def start_bus(self):
        """A session bus of this desktop's own. Returns its address."""
        address = self._folder / "bus"
        with address.open("w") as file:
            self._start("dbus-daemon", "--session", "--print-address", stdout=file)
        wait_until(lambda: address.read_text().endswith("\n"))
        return address.read_text().strip()

    def open(self, record=None):
        file = self._folder / "game.mdgame"
        file.write_text(json.dumps(record))
        self.app = self._start(
            sys.executable,
            "-P",
            Path(__file__).with_name("watched.py"),
            self._report,
            *([file] if record else []),
        )
        wait_until(lambda: self._report.exists() and self.state["is_active"])
        return self

    @property
    def state(self):
        return json.loads(self._report.read_text())

    def find(self, start):
        """The place of what reads like this, once it is there and stands still."""

        def places():
            return [place for text, place in self.state["places"].items() if text.startswith(start)]

        def still():
            before = places()
            time.sleep(0.2)
            return before == places() and before

        return wait_until(still)[0]

    def holds(self, place):
        x, y, width, height = place
        return x >= 0 and y >= 0 and x + width <= self.size[0] + 1 and y + height <= self.size[1] + 1

    def point_at(self, start):
        x, y, width, height = self.find(start)
        self.send("mousemove", x + width // 2, y + height // 2)

    def click(self, start):
        self.point_at(start)
        self.send("click", 1)

    def send(self, *words):
        return self._run("xdotool", *words)

    def open_another_window(self):
        """A small one, which takes the focus."""
        script = "from PySide6.QtWidgets import *; a = QApplication(); w = QLabel('Mail'); w.show(); a.exec()"
        self._start(sys.executable, "-c", script)
        wait_until(lambda: not self.state["is_active"])

    def idle_seconds(self):
        """What a screen saver counts."""
        return int(self._run("xprintidle")) / 1000

    def saved(self, pattern):
        files = Path(self._environment["MDAPP_DATA_DIR"]).glob(pattern)
        return next((json.loads(file.read_bytes()) for file in files), {})

    def moves(self):
        return self.saved("unfinished/*.mdgame").get("moves", [])

    def _run(self, *words):
        command = list(map(str, words))
        return subprocess.check_output(command, env=self._environment, text=True, timeout=SECONDS)

    def _start(self, *words, **options):
        process = subprocess.Popen(words, env=self._environment, **options)
        self.callback(process.wait, SECONDS)
        self.callback(process.terminate)
        return process
