"""The standings between the games of a night, and its champion."""

from PySide6.QtWidgets import QLayout, QWidget

from mdapp.app import routes
from mdapp.app.night_controller import NightController
from mdapp.app.pages.night.race import race
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.finale import hail
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.podium import Bunting, Podium, badge_won
from mdapp.app.widgets.variants import LessonOffer
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.storage.badges import CHAMPION
from mdapp.ui.i18n.text import listed, name_of, say, translate, winners_in_words
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import (
    STRETCH,
    Button,
    Illustration,
    Label,
    column,
    frame,
    row,
    zoom_of,
)
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.tokens import huddle

LOW = 640  # in standard type


class StandingsPage(ScrollPage):
    WIDEST = 1000

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = NightController(services)
        night = self._night = self._controller.night
        seats, still = self._controller.seats, services.settings.reduced_motion
        self._champions = [seat for seat, place in zip(seats, night.places, strict=True) if place == 1]
        self.title = Label(self._headline(), "title", centred=True)
        self._bunting, self._lesson = Bunting(60), LessonOffer()
        self._lesson.requested.connect(self.requested)
        buttons = [Button(translate("Window", "Home"), self.link(routes.Home()))]
        if night.next_game:
            game = GAMES[night.next_game]
            words = (
                translate("Home", "Continue {game}")
                if self._controller.game_begun()
                else translate("Night", "Play {game}")
            )
            self.next = Button(words.format(game=say(game.title)), self._play_next, "primary")
            buttons.append(Button(translate("Night", "Another night"), self._ask_to_replace))
            top: QWidget | QLayout = self._programme(seats)
        else:
            self.next = Button(translate("Night", "Another night"), self.link(routes.NightPlan()), "primary")
            top = Podium(seats, night.places, 340 - 24 * len(seats), crowned=True, still=still)
        lane = (100 - 6 * len(seats)) if night.next_game else (70 - 5 * len(seats))
        self._controller.crown()
        crowned = (services.people.household.find(seat) for seat in self._champions)
        is_first = any(member and member.nights_won == (night.id,) for member in crowned)
        badges = [badge_won(CHAMPION)] if is_first else []
        standings = frame(column(*badges, race(night, seats, still=still, lane=lane), spacing=0, margin=10))
        body = column(self._bunting, self.title, top, standings, spacing=0 if isinstance(top, Podium) else 8)
        self.lay_out(None, body, FlowLayout(self._lesson, FlowLayout(*buttons, self.next), spacing=12))
        self._lesson.offer(GAMES.get(night.next_game or ""), seats, services.people.household)
        self.setFocusProxy(self.next)

    def fit(self) -> None:
        super().fit()
        is_low = self.height() < LOW * zoom_of(self)
        self._bunting.setHidden(is_low)
        self._lesson.set_terse(is_low or self.is_cramped)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    def enter(self) -> None:
        self.services.narrator.announce(self.title.text())
        is_news = self._night.next_game is None and self._night.id != self.services.hailed_night
        if is_news and any(seat.is_person for seat in self._champions):
            self.services.hailed_night = self._night.id
            hail(self, self.services, self._champions)

    def _play_next(self) -> None:
        self.requested.emit(self._controller.next_game(self._night.tag))

    def _headline(self) -> str:
        night = self._night
        if night.next_game:
            words = translate("Night", "Game {number} of {count} is next")
            return words.format(number=len(night.points) + 1, count=len(night.games))
        names = [name_of(seat) for seat in self._champions]
        if len(names) == 1:
            return translate("Night", "{name} is the champion!").format(name=names[0])
        return translate("Night", "{names} are the champions!").format(names=listed(names))

    def _programme(self, seats: Seats) -> QLayout:
        """Each game, with its winners' faces on it once it has been played."""
        night, cards = self._night, FlowLayout(spacing=6)
        width = 130 if len(night.games) < 7 else 84
        for index, (key, wanted) in enumerate(night.programme):
            way = ui_of(GAMES[key]).setup.variant_for(len(seats), wanted)
            picture = Illustration.scene(way.picture if way else GAMES[key].cover, width, round(width * 0.56))
            picture.setAccessibleName(say(GAMES[key].title))
            if index < len(night.points):
                winners = [seats[seat] for seat in night.winners_of(index)]
                picture.setAccessibleDescription(winners_in_words(winners))
                picture.setLayout(row(STRETCH, huddle(winners[:3], 44), STRETCH, spacing=0))
            card = frame(column(picture, margin=4), "seat")
            card.setProperty("active", index == len(night.points))
            cards.addWidget(card)
        return cards

    def _ask_to_replace(self) -> None:
        words = translate("Night", "Beginning another night ends this one, and its standings with it.")
        dialogs.show_message(
            self,
            words,
            [Offer(translate("Night", "Plan another night"), self.link(routes.NightPlan()))],
            translate("Window", "Cancel"),
        )
