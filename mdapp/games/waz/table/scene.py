"""The table at rest, and the lights and marks that can be put on it."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.core.seats import Seats
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.events import Answered
from mdapp.games.waz.rules.state import Phase, View
from mdapp.games.waz.table import layout, words
from mdapp.games.waz.table.items import (
    ALARM,
    MOONLIGHT,
    Berth,
    CircleCard,
    Cone,
    FlatSprite,
    HandCard,
    Marker,
    Master,
    MovementCard,
    Note,
    Speech,
    Tray,
    Veil,
)
from mdapp.games.waz.table.notebook import Notebook
from mdapp.ui.scene.items import PREVIEW_Z, Caption, PixmapItem, Sprite, discard
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import theme

ItemT = TypeVar("ItemT", bound=PixmapItem)

BURST_SCALE = 0.86
HALO_Z, CARD_Z, MASTER_Z, CAULDRON_Z, MARK_Z, HAND_Z, CONE_Z = -10, 0, 10, 20, 30, 40, 500
CALM, WAITING, ROARING = "waz/cauldron", "waz/cauldron_waiting", "waz/cauldron_roaring"


class WazScene(TableScene[View]):
    laps_count = True  # as points for the Master

    backdrop = "waz/velvet"
    ambience = "cauldron"

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.cards = [CircleCard(self, space) for space in range(circle.SPACES)]
        self.cones = [Cone(self, seat.colour) for seat in seats]
        self.master = Master(self, "waz/master", seats[0].colour)
        self.cauldron = Sprite(self, CALM)
        self.scores = [0] * len(seats)
        self.secrets = view.options.secrets
        self.presiding = 0  # the Master on show, who may lag behind the match
        self.marker: Marker | None = None
        self.berth: PixmapItem | None = None
        self.notebook = Notebook(self)
        self.hand: dict[int, MovementCard] = {}
        self.tray: list[PixmapItem] = []
        self.answer: list[PixmapItem] = []
        self.lights: list[PixmapItem] = []
        self._simmer = Sprite(self, "waz/bubble")
        self.burst = FlatSprite(self, "waz/burst", detail=BURST_SCALE)  # kept, as it is slow to draw
        self._loose: list[PixmapItem] = []

    def slow_pictures(self) -> Iterator[PixmapItem]:
        yield from super().slow_pictures()
        for name in (WAITING, ROARING, *(f"waz/cauldron_bubbling_{number}" for number in "123")):
            yield Sprite(self, name)
        for seat in self.seats:
            for name in ("master", "master_roaring", "master_hushing"):
                yield Master(self, f"waz/{name}", seat.colour)

    def show(self, view: View) -> None:
        for pictures in (self._loose, self.answer, self.lights):
            discard(pictures)
        self.scores = list(view.scores)
        for card in self.cards:
            _stand(card, layout.centre(card.space), CARD_Z)
        for cone, at in zip(self.cones, layout.cone_spots(view.scores), strict=True):
            _stand(cone, at, CONE_Z + at.y())
        self.presiding = view.master
        self.master.set_art("waz/master", self.seats[view.master].colour)
        _stand(self.master, layout.MASTER, MASTER_Z)
        self.cauldron.set_art(CALM)
        _stand(self.cauldron, layout.CAULDRON, CAULDRON_Z)
        self.burst.hide()
        self.flicker(0)
        self.marker = self.lay_marker(view.marker, view.marker_at) if view.marker else None
        self.berth = self.lay_berth(view.marker_at) if view.marker else None
        if view.phase not in (Phase.DEAL, Phase.CHOOSE) and not view.winners:
            self._show_hidden()
            self._warn(view)
        self.lay_hand(view)
        if view.answer:
            self.show_answer(view.answer)
        if view.options.track < circle.SPACES:
            self.loose(Sprite(self, "waz/flag")).place(
                layout.rim(view.options.track) - QPointF(10, 0), MARK_Z, 0.85
            )

    def flicker(self, tick: int) -> None:
        rise = tick % 8 / 8
        across = (-30, 24, -6, 38, -42)[tick // 8 % 5]
        self._simmer.place(layout.BREW + QPointF(across, -24 * rise), CAULDRON_Z + 1, 0.3 + 0.5 * rise)
        self._simmer.setVisible(tick > 0 and self.cauldron.name == CALM and not self.animator.is_playing)
        if self.cauldron.name == WAITING:
            self.cauldron.setRotation((0, 2.5, 0, -2.5)[tick % 4])

    def loose(self, picture: ItemT) -> ItemT:
        """Keep a picture until the table next comes to rest."""
        self._loose.append(picture)
        return picture

    def lay_marker(self, number: int, space: int) -> Marker:
        marker = self.loose(Marker(self, number))
        return marker.place(layout.marker_spot(space), HAND_Z + 1, layout.MARKER_SCALE)

    def lay_berth(self, space: int) -> PixmapItem:
        return self.loose(Berth(self, space)).place(layout.centre(space), HALO_Z + 1)

    def lay_hand(self, view: View) -> None:
        """The cards of the player to move, with equal ones stacked."""
        discard([*self.hand.values(), *self.tray])
        stacks = Counter(() if view.winners else view.hands[view.turn])
        self.hand = {
            number: self.loose(HandCard(self, number, count)).place(at, HAND_Z)
            for (number, count), at in zip(stacks.items(), layout.hand_spots(len(stacks)), strict=True)
        }
        for card in self.hand.values():
            card.setOpacity(1 if view.phase is Phase.PLAY else 0.45)
        self.tray = [
            self.loose(Sprite(self, "waz/danger")).place(card.pos() + QPointF(22, -38), HAND_Z + 2, 0.7)
            for number, card in self.hand.items()
            if words.ends_game(view, number)
        ]
        if stacks:
            tray = Tray(self, self.seats[view.turn].colour, len(stacks))
            self.tray.append(self.loose(tray).place(layout.HAND, -2000))  # under the cards' glow

    def show_answer(self, answer: Answered) -> None:
        """The bubble by the cauldron, and its token at each witch of the portion."""
        discard(self.answer)
        self.answer.append(Speech(self, answer).place(layout.SPEECH, MARK_Z))
        for witch in answer.portion:
            token = Sprite(self, "waz/seal" if answer.waz else "waz/bubble")
            self.answer.append(token.place(layout.inner_edge(witch, 14), MARK_Z, 0.7 if answer.waz else 1))

    def halo(self, space: int) -> PixmapItem:
        return FlatSprite(self, "waz/halo", MOONLIGHT).place(layout.centre(space), HALO_Z)

    def veils(self, but: Collection[int]) -> list[PixmapItem]:
        shaded = (space for space in range(circle.SPACES) if space not in but)
        return [Veil(self).place(layout.centre(space), CARD_Z + 1) for space in shaded]

    def pick_out(self, witches: Sequence[int], *, shade_the_rest: bool) -> None:
        """Mark the witches of a choice, a guess or a question."""
        discard(self.lights)
        for witch in witches:
            self.lights += [self.halo(witch), self._tick(witch)]
        if shade_the_rest:
            self.lights += self.veils(but=witches)

    def point_out(self, lit: Sequence[int]) -> None:
        self.lights += [*self.veils(but=lit), *map(self.halo, lit)]

    def reject(self, witches: Sequence[int]) -> None:
        """A wrong guess. No witch gets a cross, as any one of them may be right."""
        discard(self.lights)
        self.lights += self.veils(but=witches)
        self.lights += [FlatSprite(self, "waz/halo", ALARM).place(layout.centre(w), HALO_Z) for w in witches]

    def outlook(self, view: View, card: int) -> list[str]:
        return words.outlook(view, card, laps_count=self.laps_count)

    def remind_of_stakes(self, view: View) -> None:
        self.lights.append(Note(self, words.stakes(view), warning=1).place(layout.NOTE, MARK_Z))

    def preview_card(self, view: View, number: int) -> None:
        """Light the portion that a card would ask about, and mark a lap or an exact landing."""
        marker_at = view.marker_at
        portion, to = circle.portion(marker_at, number), circle.landing(marker_at, number)
        self.preview(
            *self.veils(but=portion if to else (*portion, 0)),
            *(self.halo(witch) for witch in portion),
            MovementCard(self, number).place(self.hand[number].pos() - QPointF(0, 6), PREVIEW_Z, 1.16),
            ghost := Marker(self, number).place(layout.marker_spot(to), PREVIEW_Z, layout.MARKER_SCALE),
            Note(self, self.outlook(view, number), warning=1).place(layout.NOTE, PREVIEW_Z),
        )
        ghost.setOpacity(0.8)
        if circle.completes_lap(marker_at, number):
            self.preview(
                Caption(self, "+1", 34, theme.EMBER).place(layout.MASTER + QPointF(-76, -24), PREVIEW_Z)
            )
        if to == 0:
            mark = Caption(self, "?", 46, theme.EMBER).place(
                layout.centre(0) + QPointF(30, -36), PREVIEW_Z + 1
            )
            self.preview(self.halo(0), mark)

    def preview_witches(self, *witches: int) -> None:
        self.preview(*(self.halo(witch) for witch in witches))

    def _tick(self, witch: int) -> PixmapItem:
        return Sprite(self, "waz/picked").place(layout.area(witch).topRight() + QPointF(-12, 12), MARK_Z)

    def _show_hidden(self) -> None:
        """A card lies face down for each witch that is to be found."""
        for index in range(self.secrets):
            at = layout.HIDDEN + QPointF(44 * index, 0)
            self.loose(FlatSprite(self, "waz/card_back", detail=0.44)).place(at, MARK_Z - 9 + index, 0.44)
            self.loose(Caption(self, "?", 34)).place(at, MARK_Z - 5 + index)

    def _warn(self, view: View) -> None:
        if warning := words.warning(view):
            caption = Caption(self, warning, 21, ALARM, widest=290)
            self.loose(caption).place(layout.WARNING, MARK_Z + 1)


def _stand(picture: PixmapItem, at: QPointF, z: float) -> None:
    picture.place(at, z, 1)
    picture.setRotation(0)
    picture.setTransform(QTransform())
