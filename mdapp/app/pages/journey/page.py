"""The road to the Brocken, a place at a time."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.map import Map, StopButton
from mdapp.app.pages.journey.travellers import Travellers
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import SkyPage
from mdapp.app.widgets.rival import seat_of
from mdapp.app.widgets.stars import stars_in_words
from mdapp.core.seats import WON_FACES, Seat
from mdapp.journey import shelf
from mdapp.journey.places import PLACES, Place, place_of
from mdapp.journey.progress import Progress
from mdapp.ui.i18n.text import familiar_name, name_of, say, translate
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    NameLabel,
    ScrollArea,
    clear,
    column,
    row,
    zoom_of,
)
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tabbing import stops_in
from mdapp.ui.widgets.tile import Tile

ROOMY = 600  # the height, in standard type, that has room for more than the map and its caption


class JourneyPage(SkyPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Journey) -> None:
        super().__init__(services)
        self._journey = JourneyController(services)
        self.map, self.caption = Map(), Label(role="strong", centred=True)
        self._title, self._tally = NameLabel(role="title"), Label(role="quip", centred=True)
        self._places = FlowLayout(spacing=4)
        travellers = Travellers(services)
        travellers.requested.connect(self.requested)
        travellers.chosen.connect(self._show)
        self.map.pointed.connect(self.caption.setText)
        self.map.walker.landed.connect(partial(services.sound.play, "hop"))
        lead = row(Button(translate("Window", "Back"), self.link(routes.Go.BACK)), self._title, spacing=14)
        lead.setStretch(1, 1)
        header = FlowLayout(lead, travellers, align=Align.AlignRight).growing(0, 300)
        content = column(header, self.map, self.caption, self._places, self._tally, spacing=4, margin=8)
        content.setStretchFactor(self.map, 1)
        self.setLayout(column(ScrollArea(content)))
        self._show(PLACES[route.place - 1] if route.place else None)

    @property
    def route(self) -> routes.Journey:
        return routes.Journey(self.place.number)

    def tab_stops(self) -> list[QWidget]:
        """The stops in the order of the path, and then the rest."""
        return [*self.map.buttons, *(stop for stop in stops_in(self) if stop not in self.map.buttons)]

    def dimming(self) -> int:
        return 190

    def fit(self) -> None:
        self._tally.setVisible(self.height() >= ROOMY * zoom_of(self))

    def _show(self, place: Place | None = None) -> None:
        """That place, or else the traveller's."""
        traveller = self._journey.traveller
        progress = self._journey.progress(traveller)
        place = self.place = place or place_of(progress.here) or PLACES[0]
        others = (
            each.seat
            for each in self.services.people.household.present
            if traveller.person not in each.persons
        )
        faces: dict[int, list[Seat]] = defaultdict(list)
        for seat in (traveller, *others):
            if (here := self._journey.progress(seat).here) in place.stops:
                faces[place.stops.index(here)].append(seat)
        self.map.show_place(
            place.picture, [self._button(stop, place, progress) for stop in place.stops], faces
        )
        if progress.here in place.stops:
            self._arrive(traveller, progress.here, place.stops)
        self._title.setText(say(place.name))
        self._tally.setText(_tally(traveller, progress))
        clear(self._places)
        for each in PLACES:
            self._places.addWidget(self._tile(each, progress))
        first = self.map.buttons[place.stops.index(progress.here) if progress.here in place.stops else 0]
        self.caption.setText(first.accessibleName())
        self.setFocusProxy(first)

    def _arrive(self, traveller: Seat, here: str, stops: list[str]) -> None:
        """A face that has come further since it was last seen goes the way for all to see."""
        before = self.services.last_on_map.get(traveller.person, here)
        self.services.last_on_map[traveller.person] = here
        if before != here and not self.services.settings.reduced_motion:
            self.map.walk(traveller, stops.index(before) if before in stops else None, stops.index(here))

    def _visit(self, place: Place) -> None:
        self._show(place)
        self.setFocus()
        self.services.narrator.announce(say(place.name))

    def _button(self, stop: str, place: Place, progress: Progress) -> StopButton:
        shows: str | Seat = seat_of(place.rival)
        name = translate("Journey", "A game against {name}").format(name=familiar_name(place.rival.colour))
        if puzzle := shelf.of_journey().get(stop):
            shows, name = f"journey/kind_{puzzle.kind}", f"{say(shelf.title_of(puzzle))} · {say(puzzle.NAME)}"
        if stop not in progress.open:
            shut = translate("Journey", "not open yet")
            return StopButton(shows, None, f"{name} · {shut}", self._refuse)
        stars = len(progress.at(stop))
        name = f"{name} · {stars_in_words(stars)}" if stars else name
        return StopButton(shows, stars, name, lambda: self.requested.emit(self._journey.way_to(stop)))

    def _refuse(self) -> None:
        self.caption.setText(translate("Journey", "Solve a stop with an orange ring first."))
        self.services.sound.play("refuse")
        self.services.narrator.announce(self.caption.text())

    def _tile(self, place: Place, progress: Progress) -> Tile:
        stars = sum(len(progress.at(stop)) for stop in place.stops)
        picture, is_open = Illustration.scene(place.picture, 84, 45), place.stops[0] in progress.open
        state = stars_in_words(stars) if is_open else translate("Journey", "not open yet")
        mark = [Illustration.of("journey/star" if is_open else "journey/lock", 20, 20)]
        count = [Label(str(stars), "chip", wrap=False)] if is_open else []
        picture.setLayout(column(STRETCH, row(*mark, *count, STRETCH, spacing=1), spacing=0, margin=2))
        tile = Tile(picture, act=partial(self._visit, place), role="bare")
        tile.setAccessibleName(say(place.name))
        tile.setAccessibleDescription(state)
        tile.setToolTip(f"{say(place.name)} · {state}")
        tile.show_chosen(place == self.place, ticked=False)  # a tick would read as "finished"
        return tile


def _tally(traveller: Seat, progress: Progress) -> str:
    words = f"{name_of(traveller)}: {stars_in_words(progress.total)}."
    wanted = next((stars for stars in WON_FACES.values() if stars > progress.total), None)
    promise = translate("Journey", "A new face at {count}!").format(count=wanted)
    return f"{words} {promise}" if wanted else words
