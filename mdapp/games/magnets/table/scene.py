"""The wooden table with its cord, its dishes and its stones."""

import cmath
import math
from collections.abc import Sequence

from PySide6.QtCore import QLineF, Signal
from PySide6.QtGui import QColor, QPainter

from mdapp.core.seats import Colour, Seats
from mdapp.games.magnets.rules.setup import share_of
from mdapp.games.magnets.rules.state import View
from mdapp.games.magnets.settings import PULL_TONE
from mdapp.games.magnets.table.cord import CordPiece
from mdapp.games.magnets.table.dish import Dish
from mdapp.games.magnets.table.items import ART_RADIUS, Cutout, Glove, StonePiece, Track
from mdapp.games.magnets.table.layout import Layout
from mdapp.games.magnets.table.lens import Lens
from mdapp.physics.outline import Point
from mdapp.physics.stone import Stone
from mdapp.ui.scene.items import AIR_Z, Caption, PixmapItem, discard
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import theme

_CALM = 0.2  # the strain below which a stone shows nothing
_FELT = 85.0  # mm within which a stone shows all of its strain to the hand
_SHIVER_MM, _SHIVER_DEGREES = 2.4, 20.0
_MOST_LEAN = 5.5  # mm


class MagnetScene(TableScene[View]):
    clacked = Signal(float)  # stones have met, with so much of the hardest force

    backdrop = "magnets/table"
    ambience = "candle"

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.layout = layout = Layout(view)
        self.view = view
        self.shows_every_field = False  # in slow motion
        self.cord = CordPiece(self, layout, view.outline)
        # Play again passes the start on, and each dish keeps its place.
        anchor = min(range(len(seats)), key=lambda seat: list(Colour).index(seats[seat].colour))
        places = layout.dishes[-anchor:] + layout.dishes[:-anchor]
        self.dishes = [
            Dish(self, seat, centre, layout.dish_radius, share_of(len(seats), view.options))
            for seat, centre in zip(seats, places, strict=True)
        ]
        self.lying: list[StonePiece] = []
        self.lost: list[StonePiece] = []  # about to be picked up
        self.held: StonePiece | None = None
        self.glove: Glove | None = None
        self.props: list[PixmapItem] = []  # whatever else a script or a turn has put up
        self.lens = Lens(self, layout, view.outline)

    def show(self, view: View) -> None:
        self.view = view
        self.empty_hand()
        discard(self.props)
        while self.lost:
            self.lost.pop().discard()
        self.cord.lay(view.outline)
        self.lens.setVisible(view.options.lens)
        self.lay(view.table)
        for seat, dish in enumerate(self.dishes):
            dish.fill(view.hands[seat])
            dish.light(seat in view.winners if view.winners else seat == view.turn)

    def paint_board(self, painter: QPainter) -> None:
        if self.services.settings.high_contrast:
            # Dark stones need a pale ground.
            area = self.lens.boundingRect().adjusted(-24, -24, 24, 24)
            painter.setBrush(QColor(theme.TEXT))
            painter.drawRoundedRect(area, 90, 90)

    def lay(self, stones: Sequence[Stone]) -> None:
        """Show these stones on the table, lying still."""
        if [stone.size for stone in stones] != [piece.stone.size for piece in self.lying]:
            for piece in self.lying:
                piece.discard()
            self.lying = [StonePiece(self, self.layout, stone) for stone in stones]
        for piece, stone in zip(self.lying, stones, strict=True):
            piece.put(stone)
        self._look(stones, None, 0)

    def dish_at(self, seat: int) -> Point:
        return self.layout.millimetres(self.dishes[seat].centre)

    def take_up(self, seat: int, stone: Stone, height: float) -> None:
        """Put one of a player's stones into his hand."""
        self.empty_hand()
        sizes = list(self.view.hands[seat])
        if stone.size in sizes:
            sizes.remove(stone.size)
        self.dishes[seat].fill(sizes, in_hand=1)
        self.held = StonePiece(self, self.layout, stone)
        self.held.put(stone, height)
        self.glove = Glove(
            self, self.held, self.seats[seat].colour, self.layout, self.dishes[seat].centre.x()
        )

    def empty_hand(self) -> None:
        for part in (self.held, self.glove):
            if part:
                part.discard()
        self.held = self.glove = None
        self.cord.light(False)
        self.services.sound.hush()

    def carry(self, stone: Stone, height: float, pull: complex = 0j) -> None:
        """The held stone strains toward what pulls it, against the fingers."""
        if self.held is None or self.glove is None:
            return
        tug = cmath.rect(math.tanh(3.5 * abs(pull)), cmath.phase(pull))
        self.held.put(stone, height, _MOST_LEAN * tug)
        self.held.warn(tug=tug)
        # Over its dish the stone is as small as those that lie there, and no hand hides them.
        dish = self.dishes[self.view.turn]
        out = min(1, QLineF(self.held.body.pos(), dish.centre).length() / (1.3 * self.layout.dish_radius))
        self.held.shrink(out + (1 - out) * dish.stone_radius / self.layout.stone_radius)
        self.glove.hold(self.held)
        self.glove.setOpacity(out**2)
        is_over_table = self.cord.outline.clearance(stone.x, stone.y) > 0
        if self.services.settings.is_on(PULL_TONE):
            self.services.sound.drone(
                "pull", 0.4 if is_over_table else 0, 2 + 5 * math.sqrt(min(abs(pull), 1))
            )

    def shiver(
        self, stones: Sequence[Stone], strains: Sequence[float], time: float, share: float = 1
    ) -> None:
        """The stones under the hand tremble and hum by how near each is to breaking friction."""
        assert self.held
        held, height, loudest = self.held.stone, self.held.height, 0.0
        for number, (piece, stone, strain) in enumerate(zip(self.lying, stones, strains, strict=True)):
            felt = min(1, (_FELT / (1 + math.hypot(stone.distance(held), height))) ** 5)
            unease = share * felt * min(1, max(0, strain - _CALM) / (1 - _CALM))
            unease *= unease > 0.03
            loudest = max(loudest, unease)
            phase = 1.7 * number + (0 if self.animator.pace.reduced_motion else 83 * time)
            shift = complex(math.sin(phase), math.sin(1.31 * phase)) * _SHIVER_MM * unease
            piece.put(stone, 0, shift, _SHIVER_DEGREES * unease * math.sin(0.77 * phase))
            piece.warn(unease)
        self.services.sound.drone("strain", 0.6 * loudest, 0.9 + 0.6 * loudest)
        self._look(stones, held, height)

    def mark(self, stone: Stone) -> None:
        """A ghost of a stone, to show where one might go."""
        area = self.layout.area(stone)
        needle = Cutout(self, "magnets/north", area.width() / 2 / ART_RADIUS).place(area.center(), AIR_Z - 1)
        needle.setRotation(stone.heading)
        self.props.append(needle)

    def trace(self, ways: Sequence[tuple[Stone, Stone]]) -> None:
        """Where each stone lay and went, numbered from 1."""
        discard(self.props)
        for number, (start, end) in enumerate(ways, 1):
            area, to = self.layout.area(start), self.layout.area(end).center()
            label = Caption(
                self, str(number), 44 if number == 1 else 30, theme.EMBER if number == 1 else theme.TEXT
            )
            self.props += [
                Track(self, area.center(), to, area.width() / 2 + 3),
                label.place(area.topLeft(), AIR_Z + 3),
            ]

    def _look(self, stones: Sequence[Stone], held: Stone | None, height: float) -> None:
        if self.lens.isVisible():
            self.lens.look(self.cord.outline, stones, held, height)
