"""The Magic Dance board at rest, and the previews on it."""

from collections.abc import Iterator

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from mdapp.core.schema import Move
from mdapp.core.seats import Colour, Seats
from mdapp.games.dance.rules import board
from mdapp.games.dance.rules.moves import Enter, Peek, Step, Takeoff
from mdapp.games.dance.rules.state import View
from mdapp.games.dance.table import layout
from mdapp.games.dance.table.board import paint_board
from mdapp.games.dance.table.items import REVEAL_SCALE, Halo, Trail, Witch
from mdapp.games.dance.table.layout import STONES
from mdapp.ui.scene.items import PREVIEW_Z, Caption, Glow, PixmapItem, Shadow, Sprite, discard
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import theme

FLAMES = 6


class DanceScene(TableScene[View]):
    backdrop = "dance/backdrop"
    ambience = "fire"

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.view = view
        self.circle: dict[int, Witch] = {}
        self.waiting: dict[Colour, list[Witch]] = {}
        self.witches: list[Witch] = []
        self.lights: list[PixmapItem] = []
        self._fire = Sprite(self, "dance/fire_0").place(layout.FIRE, layout.FIRE.y())
        Shadow(self, 84, 34).place(layout.DIE + QPointF(0, 30), -900)
        self.die = Sprite(self, "dance/die_0")

    def paint_board(self, painter: QPainter) -> None:
        paint_board(painter, self.view)

    def slow_pictures(self) -> Iterator[PixmapItem]:
        yield from super().slow_pictures()
        for face in range(7):
            yield Sprite(self, f"dance/die_{face}")
        for name in ("witch", "witch_flying"):
            yield Sprite(self, f"dance/{name}", detail=REVEAL_SCALE)
        for colour in self.view.waiting:
            yield Halo(self, colour)
            for name in ("witch_dizzy", "witch_flying_revealed"):
                yield Sprite(self, f"dance/{name}", colour, detail=REVEAL_SCALE)

    def flicker(self, tick: int) -> None:
        self._fire.set_art(f"dance/fire_{tick % FLAMES}")

    def show(self, view: View) -> None:
        """Every witch is made anew, in the order of the spaces, so that none carries a trace of her past."""
        self.view = view
        discard(self.witches)
        discard(self.lights)
        self.circle = {
            space: self._witch(STONES[space], view.showing.get(space)) for space in sorted(view.taken)
        }
        self.waiting = {colour: self._waiting(colour, count) for colour, count in view.waiting.items()}
        for owner, strip in zip(view.colours, view.strips, strict=True):
            for index, colour in enumerate(strip):
                self._witch(layout.home_place(owner, index, view.goal), colour)
        self.die.set_art(f"dance/die_{view.die or 0}")
        self.die.place(layout.DIE, layout.DIE.y() + 30, 1).setRotation(0)

    def foresee(self, move: Move) -> None:
        """Show where a legal move leads."""
        die = self.view.die or 0
        match move:
            case Enter(colour=colour):
                self._foresee_walk(layout.STARTS[colour], board.walk(board.ENTRANCE[colour], die), None)
            case Step(space=space):
                self._foresee_walk(STONES[space], board.walk(space + 1, die), space)
            case Takeoff(space=space, strip=strip):
                path = board.walk(space, board.pips_to_strip(space, strip))
                self._trail([*(STONES[step] for step in path), layout.STRIPS[strip][0]], theme.PLAYER[strip])
                self._ghost("dance/witch_flying", layout.STRIPS[strip][0] - QPointF(0, 6))
            case Peek(at=space):
                eye = Sprite(self, "dance/eye").place(STONES[space] + layout.OVERHEAD, PREVIEW_Z)
                self.preview(eye)

    def single_out(self, space: int) -> None:
        """The witch whom the prompt asks about."""
        ring = Glow(self, layout.stone_area(STONES[space]), colour=theme.TEXT)
        self.lights += [ring, Caption(self, "?", 46).place(STONES[space] + layout.OVERHEAD, PREVIEW_Z)]

    def mark(self, at: QPointF) -> None:
        self.preview(Glow(self, layout.stone_area(at)))

    def _foresee_walk(self, start: QPointF, path: tuple[int, ...], left: int | None) -> None:
        self._trail([start, *(STONES[space] for space in path)], theme.EMBER)
        taken = self.view.taken - {left}
        if path[-1] in taken:
            hops = board.shove_hops(path[-1], taken)
            self._trail([STONES[space] for space in (path[-1], *hops)], theme.TEXT, height=34)
            self._ghost("dance/witch", STONES[hops[-1]])
        else:
            self._ghost("dance/witch", STONES[path[-1]])

    def _trail(self, points: list[QPointF], colour: str, height: float = 16) -> None:
        self.preview(Trail(self, points, colour, height).place(QPointF(), PREVIEW_Z))

    def _ghost(self, name: str, at: QPointF) -> None:
        ghost = Sprite(self, name).place(at, PREVIEW_Z - 1)
        ghost.setOpacity(0.6)
        self.preview(ghost)

    def _waiting(self, colour: Colour, count: int) -> list[Witch]:
        total = self.view.goal if colour in self.view.colours else board.NEUTRAL_WITCHES
        shown = colour if colour in self.view.options.showing else None
        return [self._witch(layout.waiting_place(colour, index, total), shown) for index in range(count)]

    def _witch(self, at: QPointF, colour: Colour | None) -> Witch:
        self.witches.append(Witch(self, at, colour))
        return self.witches[-1]
