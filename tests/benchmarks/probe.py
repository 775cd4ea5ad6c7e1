"""A process that says when it has first painted, and how much memory it holds: `bare`, `home` or `dance`."""

import os
import sys
import time


def report():
    painted = time.time()
    import psutil

    try:
        print(painted, psutil.Process().memory_info().rss, flush=True)
    finally:
        os._exit(0)


def after_painting(kind, then):
    from PySide6.QtCore import QTimer

    paint, painted = kind.paintEvent, []

    def paint_and_go_on(widget, event):
        paint(widget, event)
        if not painted:
            painted.append(True)
            QTimer.singleShot(0, then)

    kind.paintEvent = paint_and_go_on


def bare():
    from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

    class View(QGraphicsView):
        pass

    after_painting(View, report)
    application, scene = QApplication([]), QGraphicsScene()
    view = View(scene)
    view.resize(1280, 800)
    view.show()
    application.exec()


def play_dance():
    """A game for six, each move animated and painted, with the sound on."""
    from pathlib import Path

    from PySide6.QtCore import QEvent
    from PySide6.QtWidgets import QApplication

    from mdapp.app import routes
    from mdapp.games.catalogue import GAMES
    from mdapp.storage.records import read_record

    # Not by `tests.matches`, whose own imports would be counted as the app's memory.
    match = read_record(Path(__file__).parents[1] / "records" / "dance-six-players.json", GAMES)
    window = QApplication.instance().window
    window.navigator.navigate(routes.Setup(match.game))
    QApplication.processEvents()
    window.navigator.navigate(routes.Play(match.fork(0)))
    table = window.navigator.page.controller
    for count, move in enumerate(match.moves, 1):
        if len(table.match.moves) == count:
            continue  # a forced move has played itself
        table.session.seek(count - 1)
        table.session.play(move)
        while (
            table.animator.is_playing
            and not table.animator.is_waiting_at_gate
            and len(table.match.moves) == count
        ):
            table.animator.advance(0.1)
            QApplication.processEvents()
            QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)  # as the event loop would
    report()


def app(then):
    """The real command, which imports everything in its own order."""
    from mdapp.cli import main, window

    def read_and_watch_the_home_page(folder):
        settings = read_settings(folder)
        import mdapp.app.launch  # as the command does next

        after_painting(mdapp.app.pages.home.box.GameBoxButton, then)
        return settings

    read_settings, window.read_settings = window.read_settings, read_and_watch_the_home_page
    main([])


if __name__ == "__main__":
    {"bare": bare, "home": lambda: app(report), "dance": lambda: app(play_dance)}[sys.argv[1]]()
