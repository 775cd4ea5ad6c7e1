"""Shows stars, either three in a row or each beside the goal that earns it."""

from collections.abc import Mapping, Set

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout

from mdapp.app.widgets.podium import icon_label_row, new_badge_row
from mdapp.core.phrases import phrase
from mdapp.core.seats import Avatar, Colour
from mdapp.journey.progress import Prize
from mdapp.storage.household.progress import Star
from mdapp.ui.i18n.text import avatar_name, tr_phrase, translate
from mdapp.ui.style import art
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column


def star_count_text(count: int) -> str:
    #: What puzzles and games earn.
    return tr_phrase(phrase("Journey", "%n stars").fill(count))


def paint_stars(painter: QPainter, count: int, area: QRectF) -> None:
    size = area.width() / len(Star)
    for index in range(len(Star)):
        place = QRectF(area.left() + index * size, area.top(), size, size)
        art.paint_cached(painter, "journey/star" if index < count else "journey/star_empty", place)


def star_row(count: int, size: int) -> Illustration:
    area = QRectF(0, 0, len(Star) * size, size)
    return Illustration(len(Star) * size, size, lambda painter: paint_stars(painter, count, area))


def star_goals_layout(earned: Set[Star], goals: Mapping[Star, str]) -> QLayout:
    """List each star beside its goal."""
    lines = []
    for star, deed in goals.items():
        label = Label(deed, "" if star in earned else "muted")
        state = (
            translate("Badges", "You've earned this badge.")
            if star in earned
            else translate("Badges", "You haven't earned this badge yet.")
        )
        label.setAccessibleDescription(state)
        lines.append(icon_label_row("journey/star" if star in earned else "journey/star_empty", 28, label))
    return column(*lines, spacing=9)


def new_avatar_text(avatar: Avatar) -> str:
    return translate("Journey", "New avatar: {avatar}").format(avatar=avatar_name(avatar))


def unlocked_rewards_layout(prize: Prize, colour: Colour) -> QLayout:
    lines = []
    for avatar in prize.avatars:
        label = Label(new_avatar_text(avatar), "strong")
        lines.append(icon_label_row(f"people/face_{avatar}", 40, label, colour))
    return column(*lines, *map(new_badge_row, prize.badges), spacing=3)
