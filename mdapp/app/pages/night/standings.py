"""The standings between the games of a night, and its champion."""

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController
from mdapp.app.pages.night.race import build_race_layout
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.finale import celebrate_champions
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.podium import Bunting, Podium, new_badge_row
from mdapp.app.widgets.variants import LessonOffer
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.badges import CHAMPION
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.style import skin, theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel

COMPACT_HEIGHT = 640  # at standard text size


class GameNightStandingsPage(ScrollPage):
    MAX_WIDTH = 1000

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = GameNightController(services)
        night = self._night = self._controller.current_night
        seats, still = night.seats, services.settings.reduced_motion
        self._champions = night.leaders
        self.title = Label(self._title_text(), "title", centred=True)
        self._bunting, self._lesson = Bunting(60), LessonOffer()
        self._lesson.route_requested.connect(self.route_requested)
        buttons = [Button(translate("Window", "Home"), self.link(routes.Home()))]
        another = translate("Night", "Another night")
        if night.next_game:
            is_started = self._controller.find_started_game()
            words = translate("Home", "Continue {game}") if is_started else translate("Night", "Play {game}")
            play = words.format(game=tr_phrase(GAMES[night.next_game].title))
            self.next_button = Button(play, self._play_next_game, "primary")
            buttons.append(Button(another, self._confirm_new_night))
            top: QWidget | QLayout = self._build_game_cards(seats)
        else:
            self.next_button = Button(another, self.link(routes.NightPlan()), "primary")
            top = Podium(seats, night.ranks, 340 - 24 * len(seats), crowned=True, still=still)
        lane = (100 - 6 * len(seats)) if night.next_game else (70 - 5 * len(seats))
        is_first = any(services.household.nights.won_by(seat) == {night.id} for seat in self._champions)
        badges = [new_badge_row(CHAMPION)] if is_first else []
        race = build_race_layout(night, seats, still=still, lane=lane)
        standings = Panel(column(*badges, race, spacing=0, margin=10))
        body = column(self._bunting, self.title, top, standings, spacing=0 if isinstance(top, Podium) else 8)
        footer = FlowLayout(self._lesson, FlowLayout(*buttons, self.next_button), spacing=12)
        self.set_sections(None, body, footer)
        self._lesson.show_if_anyone_is_new(
            GAMES.get(night.next_game or ""), seats, services.household.players
        )
        self.setFocusProxy(self.next_button)

    def update_layout(self) -> None:
        super().update_layout()
        is_low = self.height() < COMPACT_HEIGHT * theme.text_scale()
        self._bunting.setHidden(is_low)
        self._lesson.set_compact(is_low or self.is_window_small)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    def on_enter(self) -> None:
        self.services.narrator.announce(self.title.text())
        is_news = self._night.next_game is None and self._night.id != self.services.celebrated_night_id
        if is_news and any(seat.is_person for seat in self._champions):
            self.services.celebrated_night_id = self._night.id
            celebrate_champions(self, self.services, self._champions)

    def _play_next_game(self) -> None:
        self.route_requested.emit(self._controller.next_game_route(self._night.next_game_tag))

    def _title_text(self) -> str:
        night = self._night
        if night.next_game:
            words = translate("Night", "Game {number} of {count} is next")
            return words.format(number=len(night.points) + 1, count=len(night.games))
        names = [display_name(seat) for seat in self._champions]
        if len(names) == 1:
            return translate("Night", "{name} is the champion!").format(name=names[0])
        return translate("Night", "{names} are the champions!").format(names=join_list(names))

    def _build_game_cards(self, seats: Seats) -> QLayout:
        """Build a card for each of the night's games, with its winners' avatars once it has been played."""
        night, cards = self._night, FlowLayout(spacing=6)
        width = 130 if len(night.games) < 7 else 84
        for index, (key, wanted) in enumerate(night.games_with_variants):
            variant = load_game_ui(GAMES[key]).setup.variant_for(len(seats), wanted)
            picture_name = variant.picture if variant else GAMES[key].cover_art
            picture = Illustration.from_backdrop(picture_name, width, round(width * 0.56))
            picture.setAccessibleName(tr_phrase(GAMES[key].title))
            if index < len(night.points):
                winners = [seats[seat] for seat in night.winners_of(index)]
                picture.setAccessibleDescription(winners_text(winners))
                picture.setLayout(row(STRETCH, avatar_stack(winners[:3], 44), STRETCH, spacing=0))
            card = Panel(column(picture, margin=4), skin.SLOT)
            card.set_lit(index == len(night.points))
            cards.addWidget(card)
        return cards

    def _confirm_new_night(self) -> None:
        words = translate("Night", "Beginning another night ends this one, and its standings with it.")
        plan = PromptAction(translate("Night", "Plan another night"), self.link(routes.NightPlan()))
        dialogs.show_message(self, words, [plan], translate("Window", "Cancel"))
