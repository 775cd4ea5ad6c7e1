"""The faces by which people are picked."""

from collections.abc import Callable

from mdapp.core.seats import Seat
from mdapp.ui.i18n.text import translate
from mdapp.ui.widgets.basic import Illustration, Label, NameLabel, plain_tip
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import token

FACE = 52


def face_tile(seat: Seat, act: Callable[[], object]) -> Tile:
    tile = Tile(token(seat, FACE), NameLabel(seat.name, "", centred=True), act=act, width=80, role="bare")
    tile.setToolTip(plain_tip(seat.name))
    return tile


def newcomer_tile(act: Callable[[], object]) -> Tile:
    words = Label(translate("Players", "New player"), "muted", centred=True, wrap=False)
    return Tile(Illustration.of("people/add", FACE, FACE), words, act=act, role="bare")
