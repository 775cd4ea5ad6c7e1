"""The graphics scene of Waz Baraz: the board, its highlights and previews of moves."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import TypeVar

from PySide6.QtCore import QPointF
from PySide6.QtGui import QTransform

from mdapp.core.seats import Seats
from mdapp.games.waz.rules import circle
from mdapp.games.waz.rules.events import ClueGiven
from mdapp.games.waz.rules.state import RoundPhase, View
from mdapp.games.waz.table import items, layout, poses, race, words
from mdapp.games.waz.table.notebook import NotebookLayer
from mdapp.games.waz.table.puppet import MasterPuppet
from mdapp.games.waz.table.toys import TOYS
from mdapp.ui.scene.items import PREVIEW_Z, Caption, Glow, PixmapItem, Sprite, discard_items
from mdapp.ui.scene.scene import TableScene
from mdapp.ui.services import Services
from mdapp.ui.style import theme

ItemT = TypeVar("ItemT", bound=PixmapItem)

BURST_SCALE = 0.86
TEAM_CONE = 1  # its index, after Old Baraz's
HALO_Z, CARD_Z, CAULDRON_Z, MARK_Z, HAND_Z, CONE_Z = -10, 0, 20, 30, 40, 500
CALM, WAITING, ROARING = "waz/cauldron", "waz/cauldron_waiting", "waz/cauldron_roaring"


class WazScene(TableScene[View]):
    scores_passing_start = True  # whether passing Start gives the Master a point
    backdrop = "waz/velvet"
    music = "cauldron"
    toys = TOYS

    def __init__(self, seats: Seats, services: Services, view: View) -> None:
        super().__init__(seats, services)
        self.cards = [items.WitchOrStartCard(self, space) for space in range(circle.SPACES)]
        self.race = race.RaceTrack(self, view.options.track) if view.team else None
        self.cones = self._create_cones(view)
        self.master = MasterPuppet(self, self.cast, seats[view.master])
        self.cauldron = Sprite(self, CALM)
        self.scores = [0] * len(self.cones)  # by cone
        self.secret_count, self.track = view.options.secrets, view.options.track
        self.marker: items.MarkerCard | None = None
        self.marker_frame: PixmapItem | None = None
        self.notebook = NotebookLayer(self)
        self.hand: dict[int, items.MovementCard] = {}
        self.tray: list[PixmapItem] = []
        self.clue_items: list[PixmapItem] = []
        self.highlights: list[PixmapItem] = []
        self.guessed_cards: list[items.WitchOrStartCard] = []
        self._round_reminders: list[PixmapItem] = []  # the face-down cards, and any warning
        self._idle_bubble = Sprite(self, "waz/bubble")
        self.burst = items.FlatSprite(self, "waz/burst", detail=BURST_SCALE)  # kept, as it is slow to draw
        self._temporary_items: list[PixmapItem] = []
        self.cast.changed.connect(self._update_masters_face)

    def items_to_precache(self) -> Iterator[PixmapItem]:
        yield from super().items_to_precache()
        for name in (WAITING, ROARING, *(f"waz/cauldron_bubbling_{number}" for number in "123")):
            yield Sprite(self, name)
        yield items.FlatSprite(self, "waz/slam")
        yield Glow(self, layout.CAULDRON_GLOW)

    def show_view(self, view: View) -> None:
        for pictures in (
            self._temporary_items,
            self.clue_items,
            self.highlights,
            self.guessed_cards,
            self._round_reminders,
        ):
            discard_items(pictures)
        self.scores = list(view.scores[: len(self.cones)])
        self.update_race()
        for card in self.cards:
            _place_and_reset_transform(card, layout.card_centre(card.space), CARD_Z)
        for cone, at in zip(self.cones, self.cone_positions(), strict=True):
            _place_and_reset_transform(cone, at, CONE_Z + at.y())
        has_passed_start = view.last_clue and view.marker and view.marker_at < view.marker
        self.master.set_pose(poses.SMUG if has_passed_start and self.scores_passing_start else poses.RESTING)
        self.master.dress(view.master, self.seats[view.master])
        self.cauldron.set_art(CALM)
        _place_and_reset_transform(self.cauldron, layout.CAULDRON, CAULDRON_Z)
        self.burst.hide()
        self.animate_ambient(0)
        self.marker = self.place_marker_card(view.marker, view.marker_at) if view.marker else None
        self.marker_frame = self.place_marker_frame(view.marker_at) if view.marker else None
        if view.phase not in (RoundPhase.DEAL, RoundPhase.CHOOSE) and not view.is_over:
            self._show_face_down_cards()
            self._warn_if_master_near_win(view)
        self.show_hand(view)
        if view.last_clue:
            self.show_clue(view.last_clue)
        if self.race:
            flag = items.FlatSprite(self, "waz/flag_race")
            self.add_temporary(flag).place(layout.score_position(view.options.track), MARK_Z)
        elif view.options.track < circle.SPACES:
            finish = layout.score_position(view.options.track) - QPointF(10, 0)
            self.add_temporary(Sprite(self, "waz/flag")).place(finish, MARK_Z, 0.85)

    def animate_ambient(self, tick: int) -> None:
        rise = tick % 8 / 8
        across = (-70, 66, -64, 72, -74)[tick // 8 % 5]
        at = layout.CAULDRON_MOUTH + QPointF(across, -24 * rise)
        self._idle_bubble.place(at, MARK_Z - 1, 0.3 + 0.5 * rise)
        self._idle_bubble.setVisible(tick > 0 and self.cauldron.name == CALM and not self.animator.is_playing)

    def cone_of(self, seat: int) -> int:
        """Return the index of a seat's cone. A team shares one."""
        return min(seat, TEAM_CONE) if self.race else seat

    def cone_positions(self) -> list[QPointF]:
        return layout.cone_positions(self.scores, race.CONE_WIDTH if self.race else layout.CONE_WIDTH)

    def update_race(self) -> None:
        if self.race:
            self.race.show_scores(*self.scores)
        if isinstance(cone := self.cones[-1], items.TeamCone):
            cone.show_score(self.scores[-1])

    def add_temporary(self, picture: ItemT) -> ItemT:
        """Register an item to be removed when the scene is next rebuilt from a view, and return it."""
        self._temporary_items.append(picture)
        return picture

    def clear_middle(self) -> None:
        """Take all but the Master and the cauldron from the middle, to make room for a big moment."""
        for pictures in (
            self.hand.values(),
            self.tray,
            self.clue_items,
            self.highlights,
            self._round_reminders,
        ):
            discard_items(pictures)

    def place_marker_card(self, number: int, space: int) -> items.MarkerCard:
        marker = self.add_temporary(items.MarkerCard(self, number))
        return marker.place(layout.marker_position(space), HAND_Z + 1, layout.MARKER_SCALE)

    def place_marker_frame(self, space: int) -> PixmapItem:
        return self.add_temporary(items.MarkerFrame(self, space)).place(layout.card_centre(space), HALO_Z + 1)

    def show_hand(self, view: View) -> None:
        """Show the cards of the player to move, with equal ones stacked."""
        discard_items([*self.hand.values(), *self.tray])
        stacks = Counter(() if view.is_over else view.hands[view.turn])
        self.hand, self.tray = {}, []
        scale = layout.hand_scale(len(stacks))
        for (number, count), area in zip(stacks.items(), layout.hand_card_rects(len(stacks)), strict=True):
            card = items.HandCard(self, number, count, scale)
            self.hand[number] = self.add_temporary(card).place(area.center(), HAND_Z, scale)
            self.hand[number].setOpacity(1 if view.phase is RoundPhase.PLAY else 0.45)
            if view.is_card_fatal(number):
                danger = self.add_temporary(Sprite(self, "waz/danger"))
                self.tray.append(danger.place(area.topRight() + QPointF(-10, 6), HAND_Z + 2, 0.7))
        if stacks:
            tray = items.CardHandTray(self, self.seats[view.turn].colour, len(stacks))
            self.tray.append(self.add_temporary(tray).place(layout.HAND, -2000))  # under the cards' glow

    def show_clue(self, answer: ClueGiven) -> None:
        """Show a clue as a speech bubble by the cauldron, and a token at each witch that it covers."""
        discard_items(self.clue_items)
        self.clue_items.append(items.ClueBubble(self, answer).place(layout.CLUE_BUBBLE, MARK_Z))
        token, scale = ("waz/seal", 0.7) if answer.waz else ("waz/bubble", 1)
        for witch in answer.witches:
            at = layout.point_inside_circle(witch, 14)
            self.clue_items.append(Sprite(self, token).place(at, MARK_Z, scale))

    def add_card_halo(self, space: int, colour: str = items.HALO_COLOUR) -> PixmapItem:
        return items.FlatSprite(self, "waz/halo", colour).place(layout.card_centre(space), HALO_Z)

    def dim_card(self, space: int) -> PixmapItem:
        return items.CardDimmer(self).place(layout.card_centre(space), CARD_Z + 1)

    def dim_cards_except(self, but: Collection[int]) -> list[PixmapItem]:
        return [self.dim_card(space) for space in range(circle.SPACES) if space not in but]

    def mark_picked_witches(self, witches: Sequence[int], *, shade_the_rest: bool) -> None:
        """Highlight and tick the picked witches, and optionally dim the other cards."""
        discard_items(self.highlights)
        for witch in witches:
            corner = layout.card_rect(witch).topRight() + QPointF(-12, 12)
            self.highlights += [self.add_card_halo(witch), Sprite(self, "waz/picked").place(corner, MARK_Z)]
        if shade_the_rest:
            self.highlights += self.dim_cards_except(but=witches)

    def highlight_witches(self, witches: Sequence[int], colour: str = items.HALO_COLOUR) -> None:
        """Give these witches a halo, and dim the other cards."""
        self.highlights += self.dim_cards_except(but=witches)
        self.highlights += [self.add_card_halo(witch, colour) for witch in witches]

    def card_effect_texts(self, view: View, card: int) -> list[str]:
        return words.describe_card_effects(view, card, start_scores=self.scores_passing_start)

    def show_guess_stakes_note(self, view: View) -> None:
        self.highlights.append(items.ParchmentNote(self, words.describe_guess_stakes(view), MARK_Z))

    def preview_card(self, view: View, number: int) -> None:
        """Highlight the witches that a card would ask about, and show if it passes or lands on Start."""
        marker_at = view.marker_at
        span, to = circle.jumped_witches(marker_at, number), circle.landing_space(marker_at, number)
        self.add_preview(*self.dim_cards_except(but=span if to else (*span, 0)))
        self.preview_witch_halos(*span)
        held, ghost = self.hand[number], items.MarkerCard(self, number)
        raised = items.MovementCard(self, number, detail=held.scale())
        raised.place(held.pos() - QPointF(0, 6), PREVIEW_Z, 1.16 * held.scale())
        ghost.place(layout.marker_position(to), PREVIEW_Z, layout.MARKER_SCALE).setOpacity(0.8)
        note = items.ParchmentNote(self, self.card_effect_texts(view, number), PREVIEW_Z)
        self.add_preview(raised, ghost, note)
        if self.scores_passing_start and circle.reaches_start(marker_at, number):
            point = Caption(self, "+1", 34, theme.ACCENT)
            self.add_preview(point.place(layout.MASTER + QPointF(-96, -24), PREVIEW_Z))
        if to == 0:
            mark = Caption(self, "?", 46, theme.ACCENT)
            mark.place(layout.card_centre(0) + QPointF(30, -36), PREVIEW_Z + 1)
            self.add_preview(self.add_card_halo(0), mark)

    def preview_witch_halos(self, *witches: int) -> None:
        self.add_preview(*map(self.add_card_halo, witches))

    def _create_cones(self, view: View) -> list[PixmapItem]:
        if view.team:
            master, *team = (seat.colour for seat in self.seats)
            return [items.FlatSprite(self, "waz/cone_baraz", master), items.TeamCone(self, team)]
        return [
            items.ScoreCone(self, seat.colour, is_little_one=number in view.little_ones)
            for number, seat in enumerate(self.seats)
        ]

    def _show_face_down_cards(self) -> None:
        for index in range(self.secret_count):
            at = layout.SECRET_CARDS + QPointF(44 * index, 0)
            back = items.FlatSprite(self, "waz/card_back", detail=0.44)
            mark = Caption(self, "?", 34).place(at, MARK_Z + 3 + index)
            self._round_reminders += [back.place(at, MARK_Z + index - 1, 0.44), mark]

    def _update_masters_face(self) -> None:
        self.master.update_face()

    def _warn_if_master_near_win(self, view: View) -> None:
        if warning := words.master_near_win_warning(view):
            caption = Caption(self, warning, 21, theme.ACCENT, widest=290)
            self._round_reminders.append(caption.place(layout.WARNING, MARK_Z + 1))


def _place_and_reset_transform(picture: PixmapItem, at: QPointF, z: float) -> None:
    picture.place(at, z, 1)
    picture.setRotation(0)
    picture.setTransform(QTransform())
