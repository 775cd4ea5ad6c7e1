"""The credit for good play: a rosette for a close magnet, and jaws with a flag on a trap."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF

from mdapp.games.magnets.table.items import EmblemItem, MagnetSprite
from mdapp.games.magnets.table.scene import MagnetScene
from mdapp.ui.cast.expression import Mood
from mdapp.ui.scene import effects
from mdapp.ui.scene.animator import Ease, Parallel, Script, Tween
from mdapp.ui.scene.items import AIR_Z, PixmapItem, Sprite
from mdapp.ui.style import art

_BEAD_SPACING, _BEAD_SCALE = 36, 0.42


def award_rosette(scene: MagnetScene, seat: int, magnet: MagnetSprite) -> Script:
    """Let the table breathe out, while a rosette springs from the magnet and flies to its player's place."""
    colour, place = scene.seats[seat].colour, scene.places[seat]
    scene.play_sound("sigh")
    scene.cast.react({seat: Mood.DELIGHTED}, Mood.DELIGHTED if scene.view.options.together else Mood.WAITING)
    effects.emit_sparks(scene, magnet.centre, colour, 10, 110)
    rosette = EmblemItem.rosette(scene, colour).place(magnet.centre, AIR_Z + 4, 0.2)
    scene.temporary_items.append(rosette)
    above = effects.clamp_to_board(magnet.centre - QPointF(0, 62 + scene.layout.magnet_radius), rosette)
    yield Parallel(effects.animate_scale(rosette, 1, 0.25), effects.animate_move(rosette, above, 0.25))
    yield Tween(0.2)
    scene.cast.look_at(place)
    yield Parallel(scene.camera.lean_back(), effects.animate_move(rosette, place, 0.35, 60))
    scene.play_sound("point", 0.6, at=place)
    effects.emit_sparks(scene, place, colour, 8, 110)
    yield Tween(0.25)


def reveal_trap(scene: MagnetScene, seat: int, victim: int, magnet: MagnetSprite) -> Script:
    """Run a trail of a player's symbols from their dish to the magnet that was their trap, and flag it."""
    colour, way = scene.seats[seat].colour, QLineF(scene.dishes[seat].centre, magnet.centre)
    scene.play_sound("cackle", 0.7, at=way.p1())
    scene.cast.react({seat: Mood.SMUG, victim: Mood.DISMAYED})
    scene.cast.invite_remark()
    count = max(2, round(way.length() / _BEAD_SPACING))
    beads = list(_beads_along(scene, art.symbol_for(colour), way, count))
    scene.temporary_items += beads

    def update(t: float) -> None:
        for number, bead in enumerate(beads):
            bead.setVisible(number <= t * count)

    yield Tween(0.2, update, Ease.Linear)
    flag = EmblemItem.flag(scene, colour).place(magnet.centre, AIR_Z + 4, 0.2)
    scene.temporary_items.append(flag)
    scene.play_sound("thud", 0.5, at=magnet.centre)
    yield from effects.animate_scale(flag, 1, 0.18)
    yield Tween(0.6)


def _beads_along(scene: MagnetScene, name: str, way: QLineF, count: int) -> Iterator[PixmapItem]:
    for number in range(count):
        share = number / count
        at = way.pointAt(share) - QPointF(0, 0.12 * way.length() * effects.arc_height(share))
        yield Sprite(scene, name).place(at, AIR_Z + 3, _BEAD_SCALE)
