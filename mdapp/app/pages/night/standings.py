"""The standings between the games of a night, and its champion."""

from PySide6.QtWidgets import QSizePolicy, QWidget

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController
from mdapp.app.pages.night.race import build_race_layout
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.finale import celebrate_champions
from mdapp.app.widgets.page import FullPage
from mdapp.app.widgets.podium import Podium, new_badge_row
from mdapp.app.widgets.variants import LessonOffer
from mdapp.core.phrases import phrase
from mdapp.games.catalogue import GAMES, load_game_ui
from mdapp.storage.badges import CHAMPION
from mdapp.ui.i18n.text import display_name, join_list, tr_phrase, translate, winners_text
from mdapp.ui.style import skin
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, BoxLayout, column, row
from mdapp.ui.widgets.panel import Card, Panel

NAME_LENGTH = 14  # in the title


class GameNightStandingsPage(FullPage):
    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = GameNightController(services)
        night = self._night = self._controller.current_night
        self.backdrop = "night/sky" if night.next_game else "ending/stage"
        self.title, self._lesson = Banner(self._title_text()), LessonOffer()
        self._lesson.route_requested.connect(self.route_requested)
        home = RoundButton("frame/house", translate("Window", "Home"), self.link(routes.Home()))
        header, another = row(home, STRETCH, self.title, STRETCH), translate("Night", "Another night")
        if night.next_game:
            is_started = self._controller.find_started_game()
            words = translate("Home", "Continue {game}") if is_started else translate("Night", "Play {game}")
            play = words.format(game=tr_phrase(GAMES[night.next_game].title))
            self.next_button = Button(play, self._play_next_game, "primary")
            header.addWidget(RoundButton("frame/more", another, self._confirm_new_night))
            body = column(
                FlowLayout(*map(self._build_game_card, range(len(night.games))), spacing=4), spacing=4
            )
            self._race = build_race_layout(night, still=services.settings.reduced_motion)
            body.addLayout(self._race, 1)
        else:
            self.next_button = Button(another, self.link(routes.NightPlan()), "primary")
            header.addSpacing(home.sizeHint().width())
            body = self._build_ceremony()
        self.set_sections(header, body, FlowLayout(self._lesson, self.next_button, spacing=12))
        self._lesson.show_if_anyone_is_new(
            GAMES.get(night.next_game or ""), night.seats, services.household.players
        )
        self.setFocusProxy(self.next_button)

    def backdrop_dimming(self) -> int:
        return 0

    def update_layout(self) -> None:
        self.title.set_role("heading" if self.is_narrow else "title")
        self._lesson.set_compact(self.is_narrow)
        if self._night.next_game:
            ways = BoxLayout.Direction
            self._race.setDirection(ways.BottomToTop if self.is_upright else ways.LeftToRight)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    def on_enter(self) -> None:
        night = self._night
        self.services.narrator.announce(self.title.text())
        is_news = night.next_game is None and night.id != self.services.celebrated_night_id
        if is_news and any(seat.is_person for seat in night.leaders):
            self.services.celebrated_night_id = night.id
            celebrate_champions(self, self.services, night.leaders)

    def _play_next_game(self) -> None:
        self.route_requested.emit(self._controller.next_game_route(self._night.next_game_tag))

    def _title_text(self) -> str:
        night = self._night
        if night.next_game:
            words = translate("Night", "Game {number} of {count} is next")
            return words.format(number=len(night.points) + 1, count=len(night.games))
        names = [display_name(seat, NAME_LENGTH) for seat in night.leaders]
        if len(names) == 1:
            return translate("Night", "{name} is the champion!").format(name=names[0])
        return translate("Night", "{names} are the champions!").format(names=join_list(names))

    def _build_ceremony(self) -> BoxLayout:
        night, nights = self._night, self.services.household.nights
        still = self.services.settings.reduced_motion or night.id == self.services.celebrated_night_id
        scores = [tr_phrase(phrase("WazSetup", "%n points").fill(points)) for points in night.total_points]
        podium = Podium(night.seats, night.ranks, 270, crowned=True, still=still, scores=scores)
        podium.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        ceremony = column(podium, spacing=6, margin=(0, 0, 0, 10))
        if any(nights.won_by(seat) == {night.id} for seat in night.leaders):
            ceremony.addLayout(FlowLayout(Card(new_badge_row(CHAMPION), 300, skin.TAG)))
        ceremony.setStretch(0, 1)
        return ceremony

    def _build_game_card(self, index: int) -> QWidget:
        """Build the card of one of the night's games, with its winners once it has been played."""
        night = self._night
        key, wanted = night.games_with_variants[index]
        variant = load_game_ui(GAMES[key]).setup.variant_for(len(night.seats), wanted)
        width = 130 if len(night.games) < 6 and len(night.seats) < 6 else 88
        picture = Illustration.from_backdrop(
            variant.picture if variant else GAMES[key].cover_art, width, round(width * 0.6)
        )
        picture.setAccessibleName(tr_phrase(GAMES[key].title))
        card = Panel(inside := row(picture, spacing=6), skin.TAG)
        card.set_lit(index == len(night.points))
        if index < len(night.points):
            if winners := [night.seats[seat] for seat in night.winners_of(index)]:
                picture.setAccessibleDescription(winners_text(winners))
                picture.setLayout(
                    row(STRETCH, avatar_stack(winners[:2], round(width * 0.54)), STRETCH, spacing=0)
                )
            else:
                inside.addWidget(Label(winners_text(winners), "strong"))
        return card

    def _confirm_new_night(self) -> None:
        words = translate("Night", "Beginning another night ends this one, and its standings with it.")
        plan = PromptAction(translate("Night", "Plan another night"), self.link(routes.NightPlan()))
        dialogs.confirm(self, words, plan)
