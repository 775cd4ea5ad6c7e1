"""The journey's page, which shows the road to the Brocken one place at a time."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.map import JourneyMap, MapStopButton
from mdapp.app.pages.journey.player_picker import PlayerPicker
from mdapp.app.services import AppServices
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.rival import rival_seat
from mdapp.app.widgets.stars import star_count_text
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import PLACES, JourneyPlace, place_of_stop
from mdapp.journey.progress import JourneyProgress
from mdapp.ui.i18n.text import tr_phrase, translate
from mdapp.ui.style import skin
from mdapp.ui.widgets.button import RoundButton
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.label import MessageLabel
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.tabbing import tab_stops_in

CAPTION_SHARE = 0.26  # of the window's width: the corner that no path crosses


class JourneyPage(BackdropPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Journey) -> None:
        super().__init__(services)
        self._journey = JourneyController(services)
        self.map, self.caption = JourneyMap(), MessageLabel(role="name", centred=True)
        self._title = Banner("")
        self._earlier = RoundButton("journey/earlier", "", partial(self._walk, -1))
        self._later = RoundButton("journey/later", "", partial(self._walk, 1))
        picker = PlayerPicker(self)
        picker.player_selected.connect(self._go_to_place)
        self.map.stop_highlighted.connect(self._show_caption)
        self.map.hopping_avatar.landed.connect(partial(services.sound.play, "hop"))
        back = RoundButton("frame/back", translate("Window", "Back"), self.link(routes.Go.BACK))
        sign = row(back, STRETCH, self._earlier, self._title, self._later, STRETCH, spacing=4)
        header = FlowLayout(sign, picker, align=Align.AlignRight).with_stretch(0, 330)
        self._tag = Panel(column(self.caption, margin=6), skin.TAG)
        self._tag.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.map.setLayout(column(header, STRETCH, row(STRETCH, self._tag), spacing=4, margin=self.MARGIN))
        self.setLayout(column(self.map))
        self._show_place(PLACES[route.place - 1] if route.place else None)

    @property
    def route(self) -> routes.Journey:
        return routes.Journey(self.place.number)

    def tab_stops(self) -> list[QWidget]:
        """Return the tab order: the map's stops along the path, and then the other widgets."""
        return [*self.map.buttons, *(stop for stop in tab_stops_in(self) if stop not in self.map.buttons)]

    def update_layout(self) -> None:
        self.caption.set_role("strong" if self.is_narrow else "name")
        self._title.set_role("name" if self.is_narrow else "title")
        self._keep_arrows_still()
        self._tag.setFixedWidth(round(self.width() * (0.9 if self.is_upright else CAPTION_SHARE)))

    def _keep_arrows_still(self) -> None:
        """Make the title as wide as the longest, so that an arrow stays under the pointer."""
        longest = max(self._title.size_for(tr_phrase(place.name)).width() for place in PLACES)
        self._title.setMinimumWidth(min(longest, self.width() // 2))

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
        rival = rival_seat(place.rival, player)
        buttons = [self._build_stop_button(stop, rival, progress) for stop in stops]
        self.map.show_place(place, buttons, players_by_stop)
        first = buttons[0]
        if progress.current_stop in stops:
            first = buttons[stops.index(progress.current_stop)]
            self._animate_new_progress(player, progress.current_stop, stops)
        self._title.setText(tr_phrase(place.name))
        for arrow, way in ((self._earlier, -1), (self._later, 1)):
            beyond = PLACES[min(max(place.number + way, 1), len(PLACES)) - 1]
            arrow.setEnabled(beyond != place)
            arrow.set_name(tr_phrase(beyond.name))
            arrow.setAccessibleDescription(_state_text(beyond, progress))
        self._show_caption(first.accessibleName())
        self.setFocusProxy(first)

    def _show_caption(self, name: str) -> None:
        self.caption.setText(name.replace(" · ", "\n", 1))

    def _animate_new_progress(self, player: Seat, here: str, stops: list[str]) -> None:
        """Make the player's avatar hop along the path, if they've come further since it was last seen."""
        before = self.services.last_seen_stops.get(player.player_key, here)
        self.services.last_seen_stops[player.player_key] = here
        if before != here and not self.services.settings.reduced_motion:
            start = stops.index(before) if before in stops else None
            self.map.animate_avatar(player, start, stops.index(here))

    def _walk(self, way: int) -> None:
        self._show_place(PLACES[self.place.number - 1 + way])
        self.services.narrator.announce(self._title.text())

    def _go_to_place(self) -> None:
        self.route_requested.emit(routes.ReplacePage(routes.Journey()))

    def _build_stop_button(self, stop: str, rival: Seat, progress: JourneyProgress) -> MapStopButton:
        subject: str | Seat = rival
        name = translate("Journey", "A game against {name}").format(name=rival.name)
        if puzzle := puzzle_bank.journey_puzzles_by_id().get(stop):
            subject = f"journey/kind_{puzzle.emblem}"
            name = f"{tr_phrase(puzzle_bank.puzzle_title(puzzle))} · {tr_phrase(puzzle.NAME)}"
        if stop not in progress.unlocked_stops:
            #: Of a puzzle that is not open yet.
            locked = translate("Journey", "Locked")
            advice = _how_to_unlock(stop, self.place, progress)
            return MapStopButton(subject, None, f"{name} · {locked}", partial(self._refuse, advice))
        stars = len(progress.stars_at(stop))
        name = f"{name} · {star_count_text(stars)}" if stars else name
        return MapStopButton(
            subject, stars, name, lambda: self.route_requested.emit(self._journey.route_to_stop(stop))
        )

    def _refuse(self, advice: str) -> None:
        self.caption.setText(advice)
        self.services.sound.play("refuse")
        self.services.narrator.announce(advice)


def _how_to_unlock(stop: str, place: JourneyPlace, progress: JourneyProgress) -> str:
    if place.number > progress.reached:
        return translate("Journey", "Go back and play the previous rival first.")
    if stop == place.duel_id:
        return tr_phrase(
            phrase("Journey", "Solve %n more puzzles first.").fill(progress.puzzles_before_rival(place))
        )
    return translate("Journey", "Solve one of the unlocked puzzles first.")


def _state_text(place: JourneyPlace, progress: JourneyProgress) -> str:
    if place.stop_ids[0] not in progress.unlocked_stops:
        return translate("Journey", "Locked")
    return star_count_text(sum(len(progress.stars_at(stop)) for stop in place.stop_ids))
