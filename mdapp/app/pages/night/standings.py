"""The standings between the games of a night, where its plan can be changed."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController, deal
from mdapp.app.pages.night.game_picker import ask_game, has_room, variant_text
from mdapp.app.pages.night.parts import NAME_LENGTH, PLAYER_COUNTS, home_button, points_text, result_text
from mdapp.app.pages.night.race import build_race_layout
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.card_question import ask_with_cards
from mdapp.app.widgets.message_card import Answer
from mdapp.app.widgets.page import FullPage
from mdapp.app.widgets.variants import LessonOffer
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seats
from mdapp.games.catalogue import GAMES
from mdapp.storage.night import WIN_BONUS, NightGame
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.style import skin
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.avatars import avatar_stack
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import escape_tooltip
from mdapp.ui.widgets.layout import STRETCH, BoxLayout, column, row
from mdapp.ui.widgets.tile import Tile

COMING_AND_GOING = phrase(
    "Night",
    "New players start with as many points as the player in last place. Players who leave keep their points.",
)


class GameNightStandingsPage(FullPage):
    backdrop = "night/sky"

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = GameNightController(services)
        night = self._night = self._controller.current_night
        game, self._is_started = night.planned[0], bool(self._controller.find_started_game())
        # Co-operative games change no places, so after the last of the others these would be the final ones.
        self._is_secret = not night.decider and any(not each.level for each in night.played)
        words = translate("Night", "Game {number} of {count} is next")
        self.title = Banner(words.format(number=len(night.played) + 1, count=len(night.games)))
        self._stake, self._lesson = self._stake_text(game), LessonOffer()
        self._lesson.route_requested.connect(self.route_requested)
        #: The blank is a game's title.
        play = translate("Night", "Play {game}")
        if self._is_started:
            play = translate("Home", "Continue {game}")
        play = play.format(game=tr_phrase(GAMES[game.game].title))
        self.next_button = Button(play, self._play_next_game, "primary")
        album = RoundButton("night/album", translate("Night", "Album"), self.link(routes.NightAlbum()))
        add = RoundButton("night/add", translate("Night", "Add a game"), self._add_game)
        cards = FlowLayout(
            *map(self._build_game_card, night.games), column(STRETCH, add, STRETCH, spacing=0), spacing=4
        )
        body = column(cards, spacing=4)
        if self._stake:
            body.addLayout(FlowLayout(Banner(self._stake, "name", skin.LIT_TAG)))
        self._race = build_race_layout(
            night, still=services.settings.reduced_motion, is_secret=self._is_secret
        )
        body.addLayout(self._race, 1)
        buttons = FlowLayout(Button(translate("Night", "End the night"), self._confirm_finish))
        if not self._is_started:  # a game under way has its own sheet, in the pause
            who = routes.WhoIsPlaying(night.seats, PLAYER_COUNTS, len(night.seats), warning=COMING_AND_GOING)
            #: Opens the sheet where players come and go.
            buttons.addWidget(Button(translate("Table", "Who's playing?"), self.link(who)))
            services.household_model.seats_chosen.connect(self._change_seats)
        buttons.addWidget(self.next_button)
        header = row(home_button(self), STRETCH, self.title, STRETCH, album)
        self.set_sections(header, body, FlowLayout(self._lesson, buttons, spacing=12))
        people = tuple(each for seat in night.seats for each in seat.players)
        self._lesson.show_if_anyone_is_new(GAMES[game.game], people, services.household.players)
        self.setFocusProxy(self.next_button)

    def backdrop_dimming(self) -> int:
        return 0

    def update_layout(self) -> None:
        self.title.set_role("heading" if self.is_narrow else "title")
        self._lesson.set_compact(self.is_narrow)
        ways = BoxLayout.Direction
        self._race.setDirection(ways.BottomToTop if self.is_upright else ways.LeftToRight)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    def on_enter(self) -> None:
        self.services.narrator.announce(self.title.text())
        self.services.narrator.announce(self._stake)

    def _play_next_game(self) -> None:
        self.route_requested.emit(
            self._controller.next_game_route(self._night.tag_of(self._night.planned[0]))
        )

    def _stake_text(self, game: NightGame) -> str:
        """Say what is at stake in the next game, if that is not the usual."""
        night = self._night
        if self._is_secret:
            return translate("Night", "The points are a secret until the end!")
        if game.level:
            return translate("Night", "Play as a team! Everybody gets the same points.")
        fixed = game.bonus if self._is_started else None
        bonus = fixed or night.bonus_for(game)
        stake = tr_phrase(phrase("Night", "The winner of this game gets %n extra points.").fill(bonus))
        hope = self._hope_text(bonus) if game == night.decider and night.played else ""
        return hope if bonus == WIN_BONUS else join_sentences(stake, hope)

    def _hope_text(self, bonus: int) -> str:
        night = self._night
        if not night.challenger or (lead := night.best_lead_of(night.challenger, bonus)) < 0:
            return ""
        if night.places[night.challenger] == 1:
            return translate("Night", "It's neck and neck!")
        if lead:
            hope = translate("Night", "{name} can still win the night!")
        else:
            hope = translate("Night", "{name} can still tie for first place!")
        return hope.format(name=display_name(night.players[night.challenger].seat, NAME_LENGTH))

    def _build_game_card(self, game: NightGame) -> QWidget:
        """Build a game's card, which changes a planned game and tells a played one's points."""
        night, title = self._night, tr_phrase(GAMES[game.game].title)
        dealt, variant, _ = deal(game, night.seats)
        width = 130 if len(night.games) < 6 and len(night.players) < 6 else 76
        picture = Illustration.from_backdrop(variant.picture, width, round(width * 0.6))
        if game in night.planned:
            about = labelled(title, variant_text(dealt, variant))
            tile = Tile(picture, act=partial(self._ask_change, game, about, variant.picture))
            name = translate("Night", "Change game {number}, {game}")
            tile.setAccessibleName(name.format(number=night.games.index(game) + 1, game=title))
            tile.setAccessibleDescription(variant_text(dealt, variant))
            tile.setToolTip(escape_tooltip(tile.accessibleName()))
            tile.set_selected(game == night.next_game, ticked=False)
            return tile
        winners, size = night.winners_of(game), round(width * 0.54)
        mark = avatar_stack(winners[:2], size) if winners else Illustration.of("ending/flag", size, size)
        picture.setLayout(row(STRETCH, mark, STRETCH, spacing=0))
        tile = Tile(picture, act=partial(self._show_points, game, title))
        tile.setAccessibleName(title)
        tile.setAccessibleDescription(result_text(night, game))
        return tile

    def _show_points(self, game: NightGame, title: str) -> None:
        lines = [
            labelled(display_name(self._night.players[key].seat, NAME_LENGTH), points_text(result.points))
            for key, result in game.results.items()
            if not self._is_secret
        ]
        result = f"{title}\n{result_text(self._night, game)}"
        dialogs.show_message(self, "\n".join([result, "", *lines]).strip())

    def _add_game(self) -> None:
        if has_room(self, len(self._night.games)):
            ask_game(self, self._night.seats, partial(self._change, self._controller.add_game))

    def _ask_change(self, game: NightGame, about: str, picture: str) -> None:
        night, controller = self._night, self._controller
        swap = partial(self._change, partial(controller.swap_game, game))
        skip = partial(self._change, controller.skip_game, game)
        answers: list[Answer] = [
            #: Plays another game in place of this one.
            (Button(translate("Night", "Swap")), partial(ask_game, self, night.seats, swap)),
            #: Leaves this game out.
            (Button(translate("Night", "Skip")), skip if len(night.planned) > 1 else self._confirm_finish),
        ]
        if game != night.next_game:
            sooner = partial(self._change, controller.play_next, game)
            answers.insert(0, (Button(translate("Night", "Play it next")), sooner))
        elif self._is_started:
            about += "\n\n" + translate("Night", "This game stays saved. You can finish it another day.")
        ask_with_cards(self, about, answers, -1, Illustration.from_backdrop(picture, 160, 96))

    def _change(self, change: Callable[[NightGame], None], game: NightGame) -> None:
        change(game)
        self.services.sound.play("card", 0.5)
        self.route_requested.emit(routes.Go.AGAIN)

    def _change_seats(self, seats: Seats) -> None:
        if seats != self._night.seats:
            self._controller.set_seats(seats)
            self.route_requested.emit(routes.Go.AGAIN)

    def _confirm_finish(self) -> None:
        def finish() -> None:
            self._controller.finish_now()
            self.route_requested.emit(routes.ReplacePage(routes.Night()))

        if self._night.played:
            question = translate("Night", "End the night now, and see who won?")
        else:
            question = translate("Night", "You haven't finished a game yet. End the night with no champion?")
        dialogs.confirm(self, question, PromptAction(translate("Night", "End the night"), finish))
