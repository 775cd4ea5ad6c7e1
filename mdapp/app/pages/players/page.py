"""Everybody's faces, and one person's portrait, wins and badges."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QMenu, QProgressBar, QWidget

from mdapp.app import routes
from mdapp.app.pages.players.badges import BadgeShelf
from mdapp.app.pages.players.figures import figures, wins
from mdapp.app.pages.players.reader import LedgerReader
from mdapp.app.services import AppServices
from mdapp.app.widgets import company, dialogs
from mdapp.app.widgets.bench import face_tile, newcomer_tile
from mdapp.app.widgets.page import ScrollPage
from mdapp.core.seats import Seat
from mdapp.games.catalogue import GAMES
from mdapp.journey.progress import Progress
from mdapp.storage.badges import shelf_of
from mdapp.storage.household import Household, Member
from mdapp.storage.statistics import career_of
from mdapp.ui.i18n.text import name_of, translate
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    NameLabel,
    clear,
    column,
    frame,
    plain_caption,
    row,
)
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile
from mdapp.ui.widgets.tokens import token


class PlayersPage(ScrollPage):
    def __init__(self, services: AppServices, route: routes.Players) -> None:
        super().__init__(services)
        self._people, self._person, self._is_unfolded = services.people, route.person, route.is_unfolded
        self._tiles: dict[str | None, Tile] = {}
        self._bench, self._card = FlowLayout(align=Align.AlignLeft, spacing=2), column(margin=14)
        self._progress = QProgressBar(textVisible=False)
        self._progress.setAccessibleName(translate("History", "Reading the games"))
        games = Button(translate("History", "Our games"), self.link(routes.History()))
        body = column(frame(column(self._bench, margin=6)), self._progress, frame(self._card), spacing=8)
        self.lay_out(self.header(translate("Players", "Players"), games), body)
        self.setFocusProxy(games)
        self.reader = LedgerReader(services.library, self)
        self.reader.progressed.connect(self._progress.setValue)
        self.reader.finished.connect(self._meet_everybody)
        self._people.edited.connect(self._edited)
        self.reader.start()
        if self.reader.is_reading:
            self._refresh()

    @property
    def route(self) -> routes.Players:
        return routes.Players(self._person, self._is_unfolded)

    def leave(self) -> None:
        self.reader.stop()

    def _meet_everybody(self) -> None:
        def meeting(household: Household) -> Household:
            for (_, game), seat in {(r.player.person, r.game): r.player for r in self.reader.results}.items():
                household = household.meeting([seat], game)
            return household

        self._people.change(meeting)
        self._refresh()

    def _edited(self, _before: Seat, after: Seat) -> None:
        self._show(after.member)

    def _show(self, person: str | None) -> None:
        self._person = person
        self._refresh()
        self._tiles.get(self._person, self._tiles[None]).setFocus()

    def _refresh(self) -> None:
        household = self._people.household
        present = household.present
        shown = next((each for each in present if self._person in each.persons), next(iter(present), None))
        self._person = shown.seat.member if shown else None
        self._progress.setVisible(self.reader.is_reading)
        clear(self._bench)
        clear(self._card)
        self._tiles = {
            each.seat.member: face_tile(each.seat, partial(self._show, each.seat.member)) for each in present
        }
        for person, tile in self._tiles.items():
            tile.show_chosen(person == self._person)
        self._tiles[None] = newcomer_tile(self.link(routes.EditPlayer(company.newcomer(household))))
        for tile in self._tiles.values():
            self._bench.addWidget(tile)
            tile.show()  # at once, so that it can take the focus
        if self.reader.is_reading:  # a shelf that lacked some games would be untrue
            self._card.addWidget(Label(self._progress.accessibleName(), "sentence", centred=True))
        else:
            self._card.addLayout(self._page_of(shown) if shown else self._invitation())

    def _invitation(self) -> QLayout:
        words = translate("Players", "Pick a face, and this shelf will fill with your badges.")
        first = Button(translate("Players", "Pick a face"), self._tiles[None].act, "primary")
        badges = shelf_of(career_of([]), GAMES.values(), nights_won=0) | Progress({}).badges
        shelf = BadgeShelf(badges, self.services.narrator)
        welcome = column(
            STRETCH,
            row(STRETCH, Illustration.of("home/players", 150, 150), STRETCH),
            Label(words, "sentence", centred=True),
            row(STRETCH, first, STRETCH),
            STRETCH,
        )
        return FlowLayout(welcome, shelf, spacing=18).growing(0, 260).growing(1, 700)

    def _page_of(self, member: Member) -> QLayout:
        seat, persons = member.seat, member.persons
        career = career_of([result for result in self.reader.results if result.player.person in persons])
        twins = self._strangers_to(member)
        merge = Button(translate("Players", "Merge…"), role="tool")
        merge.act = partial(self._offer_merges, seat, twins, merge)
        merge.setEnabled(bool(twins))
        tools = FlowLayout(
            Button(translate("Players", "Change"), self.link(routes.EditPlayer(seat)), "tool"),
            merge,
            Button(translate("Players", "Remove…"), partial(self._ask_to_remove, seat), "tool"),
            align=Align.AlignJustify,
            spacing=4,
        )
        portrait = column(
            row(STRETCH, token(seat, 140), STRETCH),
            NameLabel(seat.name, "title", centred=True),
            tools,
            wins(career),
            STRETCH,
            spacing=6,
        )
        details = frame(figures(career), "sheet")
        fold = Button(translate("History", "Figures"))
        fold.setCheckable(True)
        fold.setChecked(self._is_unfolded)
        fold.act = partial(self._unfold, fold, details)
        badges = shelf_of(career, GAMES.values(), nights_won=len(member.nights_won))
        badges |= Progress(self.services.stars.of(persons)).badges
        shelf = column(BadgeShelf(badges, self.services.narrator), STRETCH)
        page = column(FlowLayout(portrait, shelf, spacing=18).growing(0, 260).growing(1, 700), details)
        portrait.insertWidget(portrait.count() - 1, fold)
        fold.setHidden(not career.results)
        details.setHidden(not self._is_unfolded)
        return page

    def _unfold(self, fold: Button, details: QWidget) -> None:
        self._is_unfolded = fold.isChecked()
        details.setVisible(self._is_unfolded)
        self.body.reveal(details)

    def _strangers_to(self, member: Member) -> list[Seat]:
        """Only somebody who has never sat at the same table can be the same person."""
        tables: dict[str | None, set[str]] = defaultdict(set)
        tables[None] = {seat.person for seat in self.services.night.value.seats}
        for result in self.reader.results:
            tables[result.identity].add(result.player.person)
        met = member.persons.union(*(table for table in tables.values() if table & member.persons))
        return [other.seat for other in self._people.household.present if not other.persons & met]

    def _offer_merges(self, seat: Seat, others: list[Seat], button: Button) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for other in others:
            words = translate("Players", "The same person as {name}").format(name=name_of(other))
            menu.addAction(plain_caption(words), partial(self._ask_to_merge, seat, other))
        menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _ask_to_merge(self, goes: Seat, stays: Seat) -> None:
        def merge() -> None:
            self._people.change(lambda household: household.merging(goes, stays))
            self._show(stays.member)

        words = translate(
            "Players", "All the games and badges of {goes} will belong to {stays}. This cannot be undone."
        )
        offer = Offer(translate("Players", "Merge"), merge)
        dialogs.confirm(self, words.format(goes=name_of(goes), stays=name_of(stays)), offer)

    def _ask_to_remove(self, seat: Seat) -> None:
        def remove() -> None:
            self._people.change(lambda household: household.changing(seat, is_removed=True))
            self._show(None)

        words = translate(
            "Players", "Remove {name}? The games are kept, and come back to a new player of that name."
        )
        offer = Offer(translate("Players", "Remove"), remove)
        dialogs.confirm(self, words.format(name=name_of(seat)), offer)
