"""The real command, which also writes what is on the screen to a file: `watched.py REPORT ARGS`."""

import json
import sys
from pathlib import Path

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QAbstractButton, QApplication, QLabel, QScrollArea

from mdapp.cli import main


def pixels(area):
    scale = QApplication.primaryScreen().devicePixelRatio()
    return [round(scale * number) for number in area.getRect()]


def report(path):
    shown = [widget for widget in QApplication.allWidgets() if widget.isVisible()]
    windows = [widget for widget in shown if widget.isWindow()]
    state = {
        "frames": [pixels(window.frameGeometry()) for window in windows],
        "is_active": QApplication.activeWindow() is not None,
        "places": {
            widget.accessibleName() or widget.text(): pixels(
                QRect(widget.mapToGlobal(QPoint()), widget.size())
            )
            for widget in shown
            if isinstance(widget, QAbstractButton | QLabel)
        },
        "scrolled": any(each.verticalScrollBar().value() for each in shown if isinstance(each, QScrollArea)),
    }
    path.with_suffix(".draft").write_text(json.dumps(state))
    path.with_suffix(".draft").replace(path)


def run_watched(application):
    timer = QTimer(application, interval=40)
    timer.timeout.connect(lambda: report(Path(sys.argv[1])))
    timer.start()
    return RUN()


if __name__ == "__main__":
    RUN, QApplication.exec = QApplication.exec, run_watched
    sys.exit(main(sys.argv[2:]))
