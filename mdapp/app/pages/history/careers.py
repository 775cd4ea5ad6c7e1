"""Each player's wins and figures, read from the finished games in the background."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QLocale
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QProgressBar, QWidget

from mdapp.app.pages.history.grid import Grid
from mdapp.core.seats import Level
from mdapp.core.statistics import Figure, Sum
from mdapp.games.catalogue import GAMES
from mdapp.storage.library import Library
from mdapp.storage.statistics import Career, Result, Tally, careers, read_results
from mdapp.ui.background.bot_worker import BotWorker
from mdapp.ui.i18n.text import level_name, say, translate
from mdapp.ui.widgets.basic import STRETCH, Label, NameLabel, column, frame, row, token

PORTION = 50


class Careers(QWidget):
    def __init__(self, library: Library) -> None:
        super().__init__()
        self._library = library
        self.worker = BotWorker()
        self._paths: list[Path] = []
        self._results: list[Result] = []
        self.grid = Grid(translate("History", "Finish a game, and its players will appear here."))
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(translate("History", "Reading the games"))
        self.setLayout(column(self._progress, self.grid))

    def showEvent(self, event: QShowEvent) -> None:
        self._paths = [entry.path for entry in self._library.finished()]
        self._results = []
        self._progress.setRange(0, len(self._paths))
        self._progress.show()
        self._read_on(0, [])

    def hideEvent(self, event: QHideEvent) -> None:
        self.worker.close()

    def _read_on(self, done: int, results: list[Result]) -> None:
        self._results += results
        self._progress.setValue(done)
        if portion := self._paths[done : done + PORTION]:
            job = partial(read_results, self._library, portion)
            self.worker.ask(job, partial(self._read_on, done + len(portion)))
            return
        self.worker.close()
        self._progress.hide()
        self.grid.fill([_card(career) for career in careers(self._results)])


def _card(career: Career) -> QFrame:
    total = career.total
    summary = translate("History", "Won {won} of {played}").format(won=total.won, played=total.played)
    head = row(
        token(career.player, 48),
        column(NameLabel(career.player.name, "sentence"), Label(summary, "quip"), spacing=0),
    )
    games = [
        _wins(say(game.title), career.by_game[key]) for key, game in GAMES.items() if key in career.by_game
    ]
    opponents = [
        _wins(level_name(level) if level else translate("History", "People only"), career.by_opponent[level])
        for level in (None, *Level)
        if level in career.by_opponent
    ]
    figures = [
        _line(say(figure.label), _figure(figure, seen))
        for figure, seen in career.observations.items()
        if seen
    ]
    parts = {
        translate("History", "Wins by game"): games,
        translate("History", "Wins by strongest opponent"): opponents,
        translate("History", "Figures"): figures,
    }
    sections = [
        frame(column(Label(title, "quip"), *lines, spacing=7, margin=10), "seat")
        for title, lines in parts.items()
        if lines
    ]
    return frame(column(head, *sections, STRETCH, spacing=6, margin=12))


def _line(label: str, value: str) -> QLayout:
    line = row(Label(label), Label(value, "strong", wrap=False))
    line.setStretch(0, 1)
    return line


def _wins(label: str, tally: Tally) -> QLayout:
    words = translate("History", "{won} of {played}").format(won=tally.won, played=tally.played)
    share = QProgressBar(maximum=tally.played, value=tally.won, textVisible=False)
    share.setAccessibleName(label)
    return column(_line(label, words), share, spacing=2)


def _figure(figure: Figure, observations: list[float]) -> str:
    value = figure.of(observations)
    if figure.sum is Sum.SHARE:
        return translate("Settings", "{percent}%").format(percent=round(100 * value))
    return QLocale.system().toString(float(value), "f", 1 if figure.sum is Sum.MEAN else 0)
