"""Builds what only one player may see: a peek, or a reminder of their own witches."""

from PySide6.QtCore import QRectF

from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules.events import OwnWitchesShown, PeekResult
from mdapp.games.dance.table import layout, words
from mdapp.games.dance.table.layout import CENTRES
from mdapp.ui.i18n.text import join_list, translate
from mdapp.ui.style import art
from mdapp.ui.table.secret_display import RumbleSecret, SecretDisplay, SecretPiece

PEEK_AREA = QRectF(-46, -62, 92, 92)
UNMASKED_SCALE = 1.25  # than she stands, so that no edge of her masked self shows


def build_peek_display(seats: Seats, secret: PeekResult) -> tuple[str, SecretDisplay]:
    place = PEEK_AREA.translated(CENTRES[secret.space])
    return translate("Dance", "Hold her down to see whose she is."), SecretDisplay(
        words.witch_owner_text(seats, secret.colour),
        pieces=_unmasked_witch_images(secret.space, secret.colour),
        place=place,
        rumble=RumbleSecret(
            translate("Dance", "Is she yours?"),
            secret.colour == seats[secret.seat].colour,
            place,
            translate("Dance", "See her colour"),
        ),
    )


def build_own_witches_display(seats: Seats, secret: OwnWitchesShown) -> tuple[str, SecretDisplay]:
    pieces = [
        piece for space in secret.spaces for piece in _unmasked_witch_images(space, seats[secret.seat].colour)
    ]
    found = translate("Dance", "These are yours!") if pieces else translate("Dance", "None is yours.")
    told = join_list(map(words.space_name, secret.spaces))
    return translate("Dance", "Which witches are yours?"), SecretDisplay(
        found, pieces=pieces, screen_reader_text=told
    )


def _unmasked_witch_images(space: int, colour: Colour) -> list[SecretPiece]:
    at = CENTRES[space] - layout.OVERHEAD / 20
    return [
        SecretPiece("dance/witch_revealed", at, UNMASKED_SCALE, colour),
        SecretPiece(
            art.symbol_for(colour),
            at + layout.CHEST_OFFSET * UNMASKED_SCALE,
            layout.SYMBOL_SCALE * UNMASKED_SCALE,
        ),
    ]
