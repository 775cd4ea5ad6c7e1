"""A person's wins as cups, and the figures for those who ask."""

from PySide6.QtCore import QLocale, QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QProgressBar

from mdapp.core.seats import Level
from mdapp.core.statistics import Figure, Sum
from mdapp.games.catalogue import GAMES
from mdapp.storage.statistics import Career, Tally
from mdapp.ui.i18n.text import level_name, say, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.basic import STRETCH, Illustration, Label, column, frame, row
from mdapp.ui.widgets.flow import Align, FlowLayout

CUPS = 5  # more are only counted


def wins(career: Career) -> QLayout:
    lines = []
    for key, game in GAMES.items():
        tally = career.by_game.get(key, Tally())
        words = (
            translate("History", "Won {won} of {played}")
            if tally.played
            else translate("Players", "Not played yet")
        )
        text = column(
            Label(say(game.title), "strong"),
            Label(words.format(won=tally.won, played=tally.played), "muted"),
            spacing=0,
        )
        lines.append(row(Illustration.scene(game.cover, 44, 48), text, _cups(tally.won), spacing=8))
        lines[-1].setStretch(1, 1)
    return column(*lines, spacing=4)


def figures(career: Career) -> QLayout:
    opponents = [
        _wins(level_name(level) if level else translate("History", "People only"), career.by_opponent[level])
        for level in (None, *Level)
        if level in career.by_opponent
    ]
    telling = [
        _line(say(figure.label), _figure(figure, seen))
        for key, game in GAMES.items()
        for figure in game.load_statistics().figures
        if (seen := career.observed(key, figure.key))
    ]
    parts = {
        translate("History", "Wins by strongest opponent"): opponents,
        translate("History", "Figures"): telling,
    }
    sections = FlowLayout(align=Align.AlignJustify)
    for title, lines in parts.items():
        if lines:
            sections.addWidget(
                frame(column(Label(title, "quip"), *lines, STRETCH, spacing=7, margin=10), "seat")
            )
    return sections


def _cups(count: int) -> Illustration:
    def draw(painter: QPainter) -> None:
        for index in range(min(count, CUPS)):
            art.stamp(painter, "common/trophy", QRectF(52 - 13 * index, 0, 36, 36))

    return Illustration(88, 36, draw)


def _line(label: str, value: str) -> QLayout:
    line = row(Label(label), Label(value, "strong", wrap=False))
    line.setStretch(0, 1)
    return line


def _wins(label: str, tally: Tally) -> QLayout:
    words = translate("History", "{won} of {played}").format(won=tally.won, played=tally.played)
    share = QProgressBar(maximum=tally.played, value=tally.won, textVisible=False)
    share.setAccessibleName(label)
    return column(_line(label, words), share, spacing=2)


def _figure(figure: Figure, observations: list[int]) -> str:
    value = figure.of(observations)
    if figure.sum is Sum.SHARE:
        return translate("Settings", "{percent}%").format(percent=round(100 * value))
    return QLocale.system().toString(float(value), "f", 1 if figure.sum is Sum.MEAN else 0)
