"""What one player alone may see of the witches."""

from PySide6.QtCore import QRectF

from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules.events import Glimpsed, Recognised
from mdapp.games.dance.table import layout, words
from mdapp.games.dance.table.layout import STONES
from mdapp.ui.i18n.text import listed, translate
from mdapp.ui.style import art
from mdapp.ui.table.glimpse import Glimpse, Piece, Touch

SPOTLIGHT = QRectF(-46, -62, 92, 92)
CLOSER = 1.25  # than she stands, so that no edge of her masked self shows


def peek(seats: Seats, secret: Glimpsed) -> tuple[str, Glimpse]:
    place = SPOTLIGHT.translated(STONES[secret.space])
    return translate("Dance", "Hold her down to see whose she is."), Glimpse(
        words.owner_of(seats, secret.colour),
        pieces=_unmasked(secret.space, secret.colour),
        place=place,
        touch=Touch(
            translate("Dance", "Is she yours?"),
            secret.colour == seats[secret.seat].colour,
            place,
            translate("Dance", "See her colour"),
        ),
    )


def own_witches(seats: Seats, secret: Recognised) -> tuple[str, Glimpse]:
    pieces = [piece for space in secret.spaces for piece in _unmasked(space, seats[secret.seat].colour)]
    found = translate("Dance", "These are yours!") if pieces else translate("Dance", "None is yours.")
    told = listed(map(words.stone_name, secret.spaces))
    return translate("Dance", "Which witches are yours?"), Glimpse(found, pieces=pieces, told=told)


def _unmasked(space: int, colour: Colour) -> list[Piece]:
    at = STONES[space] - layout.OVERHEAD / 20
    return [
        Piece("dance/witch_revealed", at, CLOSER, colour),
        Piece(art.sign(colour), at + layout.CHEST * CLOSER, layout.SIGN_SCALE * CLOSER),
    ]
