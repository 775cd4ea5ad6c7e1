"""Planning a game night: who plays, and which games in which order."""

from functools import partial
from itertools import chain, repeat

from mdapp.app import routes
from mdapp.app.night_controller import NightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import company, dialogs
from mdapp.app.widgets.page import ScrollPage
from mdapp.app.widgets.seating import Seating
from mdapp.app.widgets.variants import LessonOffer, variant_card
from mdapp.core.rules import SEAT_COUNT
from mdapp.core.seats import MAX_SEATS, Seats
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.storage.night import LONGEST_RUN, WIN_BONUS
from mdapp.ui.contract.setup import Variant
from mdapp.ui.gamepad.cues import Cue
from mdapp.ui.i18n.text import minutes_in_words, say, translate
from mdapp.ui.input.press_guard import AFTER_A_CLICK
from mdapp.ui.widgets.basic import Button, Illustration, Label, clear, column, frame
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.tile import Tile

PLAYERS = range(2, MAX_SEATS + 1)
CARD = 120


class PlanPage(ScrollPage):
    def __init__(self, services: AppServices, route: routes.NightPlan) -> None:
        super().__init__(services)
        games = list(GAMES) if services.settings.night_games is None else services.settings.night_games
        planned = zip(games, chain(services.settings.night_ways, repeat("")), strict=False)
        self.run = [(key, way) for key, way in planned if key in GAMES][:LONGEST_RUN]
        self.seating, self._lesson = Seating(services, PLAYERS, route.seats), LessonOffer()
        self.start = Button(translate("Night", "Begin the night"), self._start, "primary")
        self._total = Label(role="heading")
        self._programme, self._cards = (FlowLayout(align=Align.AlignLeft, spacing=4) for _ in range(2))
        scoring = translate(
            "Night", "Each game gives you a point for every player you beat, and {bonus} more for the win."
        )
        advice = translate("Night", "Tap a card to add a game, and a game of the night to take it out.")
        games_card = column(
            self._total,
            self._programme,
            Label(f"{advice} {scoring.format(bonus=WIN_BONUS)}", "muted"),
            self._cards,
            spacing=4,
            margin=10,
        )
        body = column(frame(column(self.seating, margin=10)), frame(games_card), spacing=8)
        self.lay_out(
            self.header(translate("Night", "Game night")),
            body,
            FlowLayout(self._lesson, self.start, spacing=20),
        )
        self.setFocusProxy(self.start)
        self.seating.changed.connect(self._reseated)
        for part in (self.seating, self._lesson):
            part.requested.connect(self.requested)
        self._reseated()

    @property
    def route(self) -> routes.NightPlan:
        return routes.NightPlan(self.seating.seats)

    def cues(self) -> list[Cue]:
        return self.seating.cues()

    def leave(self) -> None:
        self.seating.remember(
            night_games=tuple(key for key, _ in self.run), night_ways=tuple(way for _, way in self.run)
        )

    def fit(self) -> None:
        super().fit()
        self._lesson.set_terse(self.is_cramped)

    def _way(self, key: str, wanted: str) -> tuple[Variant, int]:
        """The way that these players would play a game, and its minutes."""
        setup = ui_of(GAMES[key]).setup
        seats = company.fitted(self._seats(), GAMES[key].seats)
        way = setup.variant_for(len(seats), wanted)
        assert way
        return way, setup.rounded_minutes(seats, way.key)

    def _seats(self) -> Seats:
        return company.fitted(self.seating.seats, PLAYERS)

    def _reseated(self) -> None:
        clear(self._cards)
        for key, game in GAMES.items():
            for way in ui_of(game).setup.variants():
                if len(self._seats()) in way.players:
                    length = minutes_in_words(self._way(key, way.key)[1])
                    lines = (say(game.title), "quip"), (way.title, "muted"), (length, "muted")
                    card = variant_card(way, CARD, *lines, act=partial(self._add, key, way.key))
                    card.setAccessibleName(
                        translate("Night", "Add {game}: {way}").format(game=say(game.title), way=way.title)
                    )
                    self._cards.addWidget(card)
        self._refresh()

    def _refresh(self) -> None:
        clear(self._programme)
        ways = [self._way(key, wanted) for key, wanted in self.run]
        for index, ((key, _), (way, _)) in enumerate(zip(self.run, ways, strict=True)):
            title = say(GAMES[key].title)
            words = (
                Label(f"{index + 1}. {title}", "strong", wrap=False),
                Label(way.title, "muted", wrap=False),
            )
            picture = Illustration.scene(way.picture, 64, 42)
            tile = Tile(picture, *words, act=partial(self._remove, index), role="door", across=True)
            tile.setAccessibleName(
                translate("Night", "Remove game {number}, {game}").format(number=index + 1, game=title)
            )
            tile.setToolTip(tile.accessibleName())
            self._programme.addWidget(tile)
        length = minutes_in_words(sum(minutes for _, minutes in ways))
        total = (
            translate("Night", "Tonight: about {length}") if self.run else translate("Night", "Which games?")
        )
        self._total.setText(total.format(length=length))
        self.start.setEnabled(bool(self.run) and len(self.seating.seats) in PLAYERS)
        self._lesson.offer(
            GAMES[self.run[0][0]] if self.run else None, self.seating.seats, self.services.people.household
        )

    def _add(self, key: str, way: str) -> None:
        if len(self.run) == LONGEST_RUN:
            dialogs.show_message(
                self, translate("Night", "A night has room for {count} games.").format(count=LONGEST_RUN)
            )
        else:
            self._change([*self.run, (key, way)])

    def _remove(self, index: int) -> None:
        self.services.presses.await_quiet(AFTER_A_CLICK)  # the next game moves up under the pointer
        self._change(self.run[:index] + self.run[index + 1 :])
        self.body.setFocus()

    def _change(self, run: list[tuple[str, str]]) -> None:
        self.run = run
        self._refresh()
        self.services.sound.play("card", 0.5)
        self.services.narrator.announce(self._total.text())

    def _start(self) -> None:
        count = len(self.seating.seats)
        if unfit := next((GAMES[key] for key, _ in self.run if count not in GAMES[key].seats), None):
            cause = SEAT_COUNT.fill(fewest=unfit.seats[0], most=unfit.seats[-1], count=count)
            dialogs.show_message(self, f"{say(unfit.title)}\n\n{say(cause)}")
            return
        games, ways = zip(*((key, self._way(key, wanted)[0].key) for key, wanted in self.run), strict=True)
        self.requested.emit(NightController(self.services).begin(self.seating.confirm(), games, ways))
