"""The avatar tiles by which players are picked."""

from collections.abc import Callable

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import translate, whole_name
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.tile import Tile

AVATAR_SIZE = 52


def player_tile(seat: Seat, act: Callable[[], object], size: int = AVATAR_SIZE) -> Tile:
    name = ElidedLabel(whole_name(seat), centred=True)
    tile = Tile(avatar_widget(seat, size), name, act=act, width=size + 28, role="bare")
    tile.setToolTip(name.toolTip())
    return tile


def portrait_tile(picture: Illustration, words: str, act: Callable[[], object]) -> Tile:
    """Return a tile that stands among the players' for something else."""
    return Tile(picture, Label(words, "strong", centred=True, wrap=False), act=act, role="bare")


def new_player_tile(act: Callable[[], object], size: int = AVATAR_SIZE) -> Tile:
    #: On the tile that adds a new player.
    tile = portrait_tile(Illustration.of("people/add", size, size), translate("Players", "New"), act)
    #: A button.
    tile.setAccessibleName(translate("Players", "New player"))
    return tile
