"""How well a computer plays, shown as stars."""

from mdapp.core.seats import COMPUTER_LEVELS, Level
from mdapp.ui.i18n.text import short_level_name, translate
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column, row
from mdapp.ui.widgets.panel import container
from mdapp.ui.widgets.tile import Tile


def level_stars(level: Level) -> list[str]:
    """Return the art of a row of stars, of which a stronger computer has more lit."""
    lit = COMPUTER_LEVELS.index(level) + 1 if level in COMPUTER_LEVELS else 0
    return ["journey/star"] * lit + ["journey/star_empty"] * (len(COMPUTER_LEVELS) - lit)


def level_tile(level: Level, *, is_chosen: bool) -> Tile:
    stars = [Illustration.of(name, 34, 34) for name in level_stars(level)]
    picture = container(column(row(*stars[:2], spacing=0), row(*stars[2:], spacing=0), spacing=0))
    name = Label(short_level_name(level), "name", centred=True)
    tile = Tile(
        picture, name, Label(translate("Setup", "Computer"), "muted", centred=True), act=tuple, width=112
    )
    tile.set_selected(is_chosen)
    return tile
