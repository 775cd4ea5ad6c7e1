"""A witch, enlarged, shows her colour to the whole table."""

from PySide6.QtCore import QPointF

from mdapp.core.seats import Colour
from mdapp.games.dance.table.items import HALO_SCALE, REVEAL_ZOOM, RevealHalo
from mdapp.games.dance.table.scene import DanceScene
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Hold, Parallel, Script
from mdapp.ui.scene.items import AIR_Z, Caption, Sprite, discard_items
from mdapp.ui.style import art

WAIST_OFFSET = QPointF(0, -17)  # from a witch's feet; she tumbles about this point
STAR_Z = AIR_Z + 2  # of the witch whom a big moment is about


def animate_colour_reveal(scene: DanceScene, at: QPointF, colour: Colour, words: str) -> Script:
    """Show a halo, a symbol and words round the witch at this point, for the time that the players chose."""
    middle = at + WAIST_OFFSET
    halo = RevealHalo(scene, colour).place(middle, STAR_Z - 1, 0.4)
    symbol = Sprite(scene, art.symbol_for(colour)).place(middle + QPointF(60, 44), STAR_Z + 1, 0.2)
    caption = Caption(scene, words, 32, title=True, widest=620)
    beside = middle + QPointF(0, -104 if middle.y() > 60 else 96)  # clear of the spaces
    caption.place(effects.clamp_to_board(beside, caption), STAR_Z + 1, 1 / REVEAL_ZOOM)
    effects.emit_sparks(scene, middle, colour, 10, 130)
    yield Parallel(effects.animate_scale(halo, HALO_SCALE, 0.18), effects.animate_scale(symbol, 0.8, 0.18))
    yield Hold(scene.view.options.reveal_seconds or scene.services.settings.reveal_seconds)
    discard_items([halo, symbol, caption])
