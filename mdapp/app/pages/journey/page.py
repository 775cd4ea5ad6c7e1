"""The journey's page, which shows the road to the Brocken one place at a time."""

from collections import defaultdict
from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.map import JourneyMap, MapStopButton
from mdapp.app.pages.journey.player_picker import PlayerPicker
from mdapp.app.services import AppServices
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.rival import rival_seat
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.seats import AVATAR_STARS, Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES, JourneyPlace, place_of_stop
from mdapp.journey.progress import JourneyProgress
from mdapp.ui.i18n.text import computer_name, display_name, tr_phrase, translate
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import STRETCH, clear_layout, column, row
from mdapp.ui.widgets.scroll import ScrollArea
from mdapp.ui.widgets.tabbing import tab_stops_in
from mdapp.ui.widgets.tile import Tile

ROOMY_HEIGHT = 600  # at standard text size; it has room for more than the map and its caption


class JourneyPage(BackdropPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Journey) -> None:
        super().__init__(services)
        self._journey = JourneyController(services)
        self.map, self.caption = JourneyMap(), Label(role="strong", centred=True)
        self._title, self._tally = ElidedLabel(role="title"), Label(role="quip", centred=True)
        self._places = FlowLayout(spacing=4)
        picker = PlayerPicker(services)
        picker.route_requested.connect(self.route_requested)
        picker.player_selected.connect(self._show_place)
        self.map.stop_highlighted.connect(self.caption.setText)
        self.map.hopping_avatar.landed.connect(partial(services.sound.play, "hop"))
        lead = row(Button(translate("Window", "Back"), self.link(routes.Go.BACK)), self._title, spacing=14)
        lead.setStretch(1, 1)
        header = FlowLayout(lead, picker, align=Align.AlignRight).with_stretch(0, 300)
        content = column(header, self.map, self.caption, self._places, self._tally, spacing=4, margin=8)
        content.setStretchFactor(self.map, 1)
        self.setLayout(column(ScrollArea(content)))
        self._show_place(PLACES[route.place - 1] if route.place else None)

    @property
    def route(self) -> routes.Journey:
        return routes.Journey(self.place.number)

    def tab_stops(self) -> list[QWidget]:
        """Return the tab order: the map's stops along the path, and then the other widgets."""
        return [*self.map.buttons, *(stop for stop in tab_stops_in(self) if stop not in self.map.buttons)]

    def backdrop_dimming(self) -> int:
        return 190

    def update_layout(self) -> None:
        self._tally.setVisible(self.height() >= ROOMY_HEIGHT * theme.text_scale())

    def _show_place(self, place: JourneyPlace | None = None) -> None:
        player = self._journey.current_player
        progress = self._journey.player_progress(player)
        place = self.place = place or place_of_stop(progress.current_stop) or PLACES[0]
        stops = place.stop_ids
        others = (other for other in self.services.household.players.active if other.member != player.member)
        players_by_stop: dict[int, list[Seat]] = defaultdict(list)
        for seat in (player, *others):
            if (here := self._journey.player_progress(seat).current_stop) in stops:
                players_by_stop[stops.index(here)].append(seat)
        buttons = [self._build_stop_button(stop, place, progress) for stop in stops]
        self.map.show_place(place.picture_name, buttons, players_by_stop)
        first = buttons[0]
        if progress.current_stop in stops:
            first = buttons[stops.index(progress.current_stop)]
            self._animate_new_progress(player, progress.current_stop, stops)
        self._title.setText(tr_phrase(place.name))
        self._tally.setText(_star_total_text(player, progress))
        clear_layout(self._places)
        for each in PLACES:
            self._places.addWidget(self._build_place_tile(each, progress))
        self.caption.setText(first.accessibleName())
        self.setFocusProxy(first)

    def _animate_new_progress(self, player: Seat, here: str, stops: list[str]) -> None:
        """Make the player's avatar hop along the path, if they've come further since it was last seen."""
        before = self.services.last_seen_stops.get(player.player_key, here)
        self.services.last_seen_stops[player.player_key] = here
        if before != here and not self.services.settings.reduced_motion:
            start = stops.index(before) if before in stops else None
            self.map.animate_avatar(player, start, stops.index(here))

    def _on_place_clicked(self, place: JourneyPlace) -> None:
        self._show_place(place)
        self.setFocus()
        self.services.narrator.announce(tr_phrase(place.name))

    def _build_stop_button(self, stop: str, place: JourneyPlace, progress: JourneyProgress) -> MapStopButton:
        subject: str | Seat = rival_seat(place.rival)
        name = translate("Journey", "A game against {name}").format(name=computer_name(place.rival.colour))
        if puzzle := puzzle_bank.journey_puzzles_by_id().get(stop):
            subject = f"journey/kind_{puzzle.kind}"
            name = f"{tr_phrase(puzzle_bank.puzzle_title(puzzle))} · {tr_phrase(puzzle.NAME)}"
        if stop not in progress.unlocked_stops:
            locked = translate("Journey", "not open yet")
            return MapStopButton(subject, None, f"{name} · {locked}", self._on_locked_stop_clicked)
        stars = len(progress.stars_at(stop))
        name = f"{name} · {star_count_text(stars)}" if stars else name
        return MapStopButton(
            subject, stars, name, lambda: self.route_requested.emit(self._journey.route_to_stop(stop))
        )

    def _on_locked_stop_clicked(self) -> None:
        self.caption.setText(translate("Journey", "Solve a stop with an orange ring first."))
        self.services.sound.play("refuse")
        self.services.narrator.announce(self.caption.text())

    def _build_place_tile(self, place: JourneyPlace, progress: JourneyProgress) -> Tile:
        stars = sum(len(progress.stars_at(stop)) for stop in place.stop_ids)
        picture = Illustration.from_backdrop(place.picture_name, 84, 45)
        is_open = place.stop_ids[0] in progress.unlocked_stops
        state = star_count_text(stars) if is_open else translate("Journey", "not open yet")
        mark = Illustration.of("journey/star" if is_open else "journey/lock", 20, 20)
        count = [Label(str(stars), "strong", wrap=False)] if is_open else []
        picture.setLayout(column(STRETCH, row(mark, *count, STRETCH, spacing=1), spacing=0, margin=2))
        tile = Tile(picture, act=partial(self._on_place_clicked, place), role="bare")
        tile.setAccessibleName(tr_phrase(place.name))
        tile.setAccessibleDescription(state)
        tile.setToolTip(f"{tr_phrase(place.name)} · {state}")
        tile.set_selected(place == self.place, ticked=False)  # a tick would read as "finished"
        return tile


def _star_total_text(player: Seat, progress: JourneyProgress) -> str:
    words = f"{display_name(player)}: {star_count_text(progress.total_stars)}."
    wanted = next((stars for stars in AVATAR_STARS.values() if stars > progress.total_stars), None)
    promise = translate("Journey", "A new face at {count}!").format(count=wanted)
    return f"{words} {promise}" if wanted else words
