"""The graphics scene of Magic Dance: the board, the witches and previews of moves."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.moves import EnterWitch, MoveWitch, Peek, Takeoff
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.board import paint_board
from mdapp.games.dance.table.dawn import DawnClock
from mdapp.games.dance.table.fog import FogBank
from mdapp.games.dance.table.items import REVEAL_DETAIL, DottedTrail, RevealHalo, WitchItem
from mdapp.games.dance.table.layout import CENTRES
from mdapp.games.dance.table.sky import Sky
from mdapp.games.dance.table.toys import TOYS, TOYS_BEFORE_DAWN
from mdapp.ui.scene.animator import Script
from mdapp.ui.scene.items import PREVIEW_Z, Caption, Glow, PixmapItem, Shadow, Sprite, discard_items
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import art, theme

FIRE_FRAMES = 6


class DanceScene(TableScene[View]):
    backdrop = "dance/backdrop"
    music = "fire"
    toys = TOYS

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        if view.dawn:
            self.toys = TOYS_BEFORE_DAWN
        super().__init__(seats, services)
        self.view = view
        self.sky = Sky(self, is_clock=view.dawn is not None)
        self.clock = DawnClock(self, self.sky, view.dawn.steps) if view.dawn else None
        self.fog = FogBank(self, view.options.fog_spaces)
        self.circle: dict[int, WitchItem] = {}
        self.waiting: dict[Colour, list[WitchItem]] = {}
        self.home: list[tuple[WitchItem, Colour]] = []
        self.witches: list[WitchItem] = []
        self.pouncing: WitchItem | None = None  # in the air, over the witch whom she is about to shove
        self.highlights: list[PixmapItem] = []
        self._fire = Sprite(self, "dance/fire_0").place(layout.FIRE, layout.FIRE.y())
        Shadow(self, 84, 34).place(layout.DIE + QPointF(0, 30), -900)
        self.die = Sprite(self, "dance/die_0")

    def portrait_places(self) -> list[QPointF]:
        return [layout.PORTRAITS[seat.colour] for seat in self.seats]

    def paint_sky(self, painter: QPainter) -> None:
        painter.save()
        self.sky.paint(painter)
        painter.restore()

    def paint_board(self, painter: QPainter) -> None:
        if not self.services.settings.high_contrast:
            self.sky.paint_daylight(painter)
        paint_board(painter, self.view)

    def items_to_precache(self) -> Iterator[PixmapItem]:
        yield from super().items_to_precache()
        for face in range(7):
            yield Sprite(self, f"dance/die_{face}")
        for name in ("witch", "witch_flying"):
            yield Sprite(self, f"dance/{name}", detail=REVEAL_DETAIL)
        for colour in self.view.waiting:
            yield RevealHalo(self, colour)
            for name in ("witch_dizzy", "witch_flying_revealed", "witch_cackling"):
                yield Sprite(self, f"dance/{name}", colour, detail=REVEAL_DETAIL)
            if self.clock:  # for an open peek
                yield Sprite(self, "dance/witch_revealed", colour, detail=REVEAL_DETAIL)

    def animate_ambient(self, tick: int) -> None:
        self._fire.set_art(f"dance/fire_{tick % FIRE_FRAMES}")

    def show_view(self, view: View) -> None:
        """Rebuild the scene from a view. Witches are recreated in space order, so none can be traced."""
        self.view = view
        discard_items(self.witches)
        discard_items(self.highlights)
        self.circle = {at: self._add_witch(CENTRES[at], view.showing.get(at)) for at in sorted(view.taken)}
        self.waiting = {colour: self._add_waiting_witches(colour) for colour in view.waiting}
        self.home = [
            (self._add_witch(layout.home_witch_position(cliff, index, view.goal), colour), colour)
            for cliff in view.waiting
            for index, colour in enumerate(view.witches_on_cliff(cliff))
        ]
        if self.clock and view.dawn:
            self.clock.show(view.dawn.left)
        self.die.set_art(f"dance/die_{view.die or 0}")
        self.die.place(layout.DIE, layout.DIE.y() + 30, 1).setRotation(0)
        self.show_fog(is_thick=view.die is not None and not self.seats[view.turn].is_person)

    def show_fog(self, *, is_thick: bool) -> None:
        self.fog.show(is_thick=is_thick)
        for space, witch in self.circle.items():
            witch.setVisible(not self.fog.hides(space))

    def animate_fog(self, *, to_thick: bool) -> Script:
        if to_thick != self.fog.is_thick and self.view.options.fog_spaces:
            for witch in self.witches:
                witch.show()
            yield from self.fog.fade(to_thick=to_thick)
            self.show_fog(is_thick=to_thick)

    def preview_move(self, move: Move) -> None:
        die = self.view.die or 0
        match move:
            case EnterWitch(colour=colour):
                path = board.move_path(board.ENTRANCE[colour], die)
                self._preview_path(layout.STARTS[colour], path, None, self._if_unmasked(colour))
            case MoveWitch(space=space):
                path = board.move_path(space + 1, die)
                self._preview_path(CENTRES[space], path, space, self.view.showing.get(space))
            case Takeoff(space=space, strip=cliff):
                path = board.move_path(space, board.min_takeoff_roll(space, cliff))
                end = layout.CLIFFS[cliff][0]
                self._preview_trail([*(CENTRES[step] for step in path), end], theme.PLAYER_COLOURS[cliff])
                self._preview_translucent_witch("dance/witch_flying", end - QPointF(0, 6))
            case Peek(at=space):
                self.add_preview(self.add_peek_icon(space))

    def add_ring(self, space: int) -> Glow:
        return Glow(self, layout.space_rect(CENTRES[space]), colour=theme.TEXT)

    def add_peek_icon(self, space: int) -> Sprite:
        return Sprite(self, "dance/eye").place(CENTRES[space] + layout.OVERHEAD, PREVIEW_Z)

    def highlight_witch(self, space: int) -> None:
        """Put a ring and a question mark on the witch that the prompt asks about."""
        mark = Caption(self, "?", 46).place(CENTRES[space] + layout.OVERHEAD, PREVIEW_Z)
        self.highlights += [self.add_ring(space), mark]

    def highlight_cliff(self, space: int, cliff: Colour) -> None:
        """Put the symbol of the cliff in reach beside the question mark."""
        at = CENTRES[space] + layout.OVERHEAD + QPointF(-36, -2)
        self.highlights.append(Sprite(self, art.symbol_for(cliff)).place(at, PREVIEW_Z, 0.6))

    def preview_space_glow(self, space: int) -> None:
        self.add_preview(Glow(self, layout.space_rect(CENTRES[space])))

    def _preview_path(
        self, start: QPointF, path: tuple[int, ...], left: int | None, shown: Colour | None
    ) -> None:
        """Preview a move from the space `left`, by a witch who has the colour `shown` or else a mask."""
        self._preview_trail([start, *(CENTRES[space] for space in path)], theme.ACCENT)
        taken, end = self.view.taken - {left}, path[-1]
        if end in taken:
            hops = board.shove_hops(end, taken)
            self._preview_trail([CENTRES[space] for space in (end, *hops)], theme.TEXT, height=34)
            end, shown = hops[-1], self.view.showing.get(end)
        self._preview_translucent_witch(
            "dance/witch_revealed" if shown else "dance/witch", CENTRES[end], shown
        )

    def _preview_trail(self, points: list[QPointF], colour: str, height: float = 16) -> None:
        self.add_preview(DottedTrail(self, points, colour, height).place(QPointF(), PREVIEW_Z))

    def _preview_translucent_witch(self, name: str, at: QPointF, colour: Colour | None = None) -> None:
        ghost = Sprite(self, name, colour).place(at, PREVIEW_Z - 1)
        ghost.setOpacity(0.6)
        self.add_preview(ghost)

    def _add_waiting_witches(self, colour: Colour) -> list[WitchItem]:
        total = board.NEUTRAL_WITCHES if colour in self.view.options.neutrals else self.view.goal
        shown = self._if_unmasked(colour)
        places = [layout.waiting_witch_position(colour, index, total) for index in range(total)]
        return [self._add_witch(at, shown) for at in places[: self.view.waiting[colour]]]

    def _if_unmasked(self, colour: Colour) -> Colour | None:
        return colour if colour in self.view.options.unmasked else None

    def _add_witch(self, at: QPointF, colour: Colour | None) -> WitchItem:
        self.witches.append(WitchItem(self, at, colour))
        return self.witches[-1]
