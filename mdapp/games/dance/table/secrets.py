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
UNMASKED_SCALE = 1.25  # larger than her masked self, so that no edge of that shows


def build_peek_display(seats: Seats, secret: PeekResult) -> tuple[str, SecretDisplay]:
    place, is_own = PEEK_AREA.translated(CENTRES[secret.space]), secret.colour == seats[secret.seat].colour
    question = translate("Dance", "Is this witch yours?")
    rumble = RumbleSecret(question, is_own, place, translate("Dance", "See her colour"))
    owner, pieces = words.witch_owner_text(seats, secret.colour), _unmasked_witch(secret.space, secret.colour)
    told = words.reveal_text(secret.colour)
    display = SecretDisplay(owner, pieces=pieces, place=place, screen_reader_text=told, rumble=rumble)
    return translate("Dance", "Press and hold to see the witch's colour."), display


def build_own_witches_display(seats: Seats, secret: OwnWitchesShown) -> tuple[str, SecretDisplay]:
    pieces = [piece for space in secret.spaces for piece in _unmasked_witch(space, seats[secret.seat].colour)]
    found = (
        translate("Dance", "These witches are yours!")
        if pieces
        else translate("Dance", "None of these witches are yours.")
    )
    told = join_list(map(words.space_name, secret.spaces))
    display = SecretDisplay(found, pieces=pieces, screen_reader_text=told)
    return translate("Dance", "Which witches are yours?"), display


def _unmasked_witch(space: int, colour: Colour) -> list[SecretPiece]:
    at = CENTRES[space] - layout.OVERHEAD / 20
    chest = at + layout.CHEST_OFFSET * UNMASKED_SCALE
    symbol = SecretPiece(art.symbol_for(colour), chest, layout.SYMBOL_SCALE * UNMASKED_SCALE)
    return [SecretPiece("dance/witch_revealed", at, UNMASKED_SCALE, colour), symbol]
