"""The finale of a night: a prize for everybody from last place up, and then the champion."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, QTimer
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from mdapp.app import routes
from mdapp.app.night_controller import GameNightController
from mdapp.app.pages.night.parts import NAME_LENGTH, album_button, champions_text, home_button, points_text
from mdapp.app.services import AppServices
from mdapp.app.widgets.award import AwardRibbon
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.finale import celebrate_champions
from mdapp.app.widgets.page import FullPage
from mdapp.app.widgets.pictures import ExpandingPicture, square_in
from mdapp.app.widgets.podium import STEP_WIDTH, Podium, icon_label_row, new_badge_row
from mdapp.app.widgets.stage import LineLabel
from mdapp.core.seats import MAX_SEATS
from mdapp.games.catalogue import GAMES
from mdapp.storage.badges import CHAMPION
from mdapp.storage.night_prizes import Prize, prizes_of
from mdapp.ui.i18n.punctuation import join_sentences, labelled, numbered
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.input.stray_press import BEFORE_A_CHOICE, BEFORE_A_PAGE
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import avatar_widget
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label, MessageLabel
from mdapp.ui.widgets.layout import STRETCH, BoxLayout, clear_layout, column, row
from mdapp.ui.widgets.panel import Card, Panel, container

BEAT_MS = 7000  # for which a prize is shown, unless the voice needs longer
PODIUM_HEIGHT, PRIZE_WIDTH, NARROWEST_RIBBON = 250, 440, 170  # units


class GameNightFinalePage(FullPage):
    """It holds only what has been shown so far, so that nothing can give the rest away."""

    backdrop = "ending/stage"

    def __init__(self, services: AppServices) -> None:
        super().__init__(services)
        self._controller = GameNightController(services)
        night = self._night = self._controller.current_night
        self._prizes = prizes_of(night, GAMES)
        self._count = sum(prize.place > 1 for prize in self._prizes)  # before the champions'
        # 0 is the welcome, and the step after the last of those prizes is the podium.
        self._step = self._count + 1 if night.is_revealed else min(night.prizes_shown, self._count)
        self._news: list[str] = []
        self._is_paused = False
        self.beat = QTimer(self, interval=BEAT_MS)
        self.beat.timeout.connect(self._on_beat)
        self.title, self._scene, self._album = Banner(""), column(spacing=6), album_button(self)
        self._side_by_side: BoxLayout | None = None
        self.next_button = Button("", self._go_on, "primary")
        home = home_button(self)
        header = row(home, STRETCH, self.title, STRETCH)
        header.addSpacing(home.sizeHint().width())
        self.set_sections(header, self._scene, FlowLayout(self._album, self.next_button, spacing=12))
        self.setFocusProxy(self.next_button)
        self._show_step(still=True)

    @property
    def route(self) -> routes.Night:
        return routes.Night()

    @property
    def _is_revealed(self) -> bool:
        return self._step > self._count

    def backdrop_dimming(self) -> int:
        return 0

    def update_layout(self) -> None:
        self.title.set_role("heading" if self.is_narrow else "title")
        if self._side_by_side:
            ways = BoxLayout.Direction
            self._side_by_side.setDirection(ways.BottomToTop if self.is_narrow else ways.LeftToRight)

    def on_enter(self) -> None:
        self._announce()
        if not self._step:
            self.services.sound.play("drumroll")

    def set_paused(self, paused: bool) -> None:
        self._is_paused = paused

    def _on_beat(self) -> None:
        if not (self._is_paused or self.services.narrator.is_speaking):
            self._go_on()

    def _go_on(self) -> None:
        if self._is_revealed:
            self.route_requested.emit(routes.NightPlan())
            return
        services, champions = self.services, self._night.leaders
        self._step += 1
        self._controller.show_prizes(min(self._step, self._count), is_revealed=self._is_revealed)
        services.press_filter.debounce(BEFORE_A_PAGE if self._is_revealed else BEFORE_A_CHOICE)
        services.narrator.skip()
        self._show_step(still=services.settings.reduced_motion)
        self.update_layout()
        self._announce()
        if not self._is_revealed:
            services.sound.play("cheer")
        elif any(seat.is_person for seat in champions):
            celebrate_champions(self, services, champions)

    def _announce(self) -> None:
        for words in (self.title.text(), *self._news):
            self.services.narrator.announce(words)

    def _show_step(self, *, still: bool) -> None:
        self._side_by_side = None
        clear_layout(self._scene)
        self._album.setVisible(self._is_revealed)
        if self._is_revealed:
            self.beat.stop()
            self._show_champions(still=still)
            self.next_button.setText(translate("Night", "New game night"))
            return
        self.beat.start()
        if self._step:
            self._show_prize(self._prizes[self._step - 1], still=still)
        else:
            self._show_welcome()
        is_last = self._step == self._count
        self.next_button.setText(
            translate("Night", "And the champion is…")
            if is_last
            #: A button.
            else translate("Night", "Next prize")
        )

    def _show_welcome(self) -> None:
        self.title.setText(translate("Night", "Prize time!"))
        self._news = [translate("Night", "There's a prize for everybody.")]
        self._scene.addWidget(ExpandingPicture(PODIUM_HEIGHT - 100, _paint_trophy), 1)
        faces = (avatar_widget(player.seat, 84) for player in self._night.players.values())
        self._scene.addLayout(FlowLayout(*faces))
        self._scene.addLayout(FlowLayout(Banner(self._news[0], "name", skin.TAG)))

    def _show_prize(self, prize: Prize, *, still: bool) -> None:
        name = display_name(prize.player, NAME_LENGTH)
        self.title.setText(translate("Night", "A prize for {name}!").format(name=name))
        title, deed = tr_phrase(prize.title), tr_phrase(prize.deed)
        #: A rank: first, second and so on.
        place = translate("Night", "Rank {number}").format(number=prize.place)
        self._news = [title, deed, place, points_text(prize.points)]
        rosette = row(STRETCH, Illustration.of("ending/rosette", 130, 130, prize.player.colour), STRETCH)
        words = MessageLabel(title, "chapter", centred=True), MessageLabel(deed, "story", centred=True)
        card = Card(column(rosette, *words, spacing=4, margin=(10, 4, 10, 16)), PRIZE_WIDTH)
        self._side_by_side = row(self._build_podium([prize], still=still), _centred(card), spacing=0)
        for side in range(2):
            self._side_by_side.setStretch(side, 1)
        self._scene.addLayout(self._side_by_side, 1)
        self._scene.addLayout(FlowLayout(*map(_earlier_prize, self._prizes[: self._step - 1]), spacing=4))

    def _show_champions(self, *, still: bool) -> None:
        night, ranked = self._night, self._prizes[::-1]
        self.title.setText(champions_text(night))
        champions = [prize for prize in ranked if prize.place == 1]
        self._news = [
            join_sentences(
                labelled(display_name(prize.player), tr_phrase(prize.title)), tr_phrase(prize.deed)
            )
            for prize in champions
        ]
        podium, ribbons = (
            self._build_podium(ranked[:MAX_SEATS], still=still),
            FlowLayout(align=Align.AlignJustify, spacing=0),
        )
        for at, prize in enumerate(ranked[seat] for seat in podium.order):
            ribbon = AwardRibbon(
                prize.player, points_text(prize.points), tr_phrase(prize.title), tr_phrase(prize.deed)
            )
            ribbon.set_large(False)
            ribbons.with_stretch(at, NARROWEST_RIBBON).addWidget(ribbon)
        steps = container(column(podium, ribbons, spacing=0))
        steps.setMaximumWidth(round(STEP_WIDTH * len(podium.order) * theme.text_scale()))
        middle = row(STRETCH, steps, STRETCH, spacing=0)
        middle.setStretch(1, 1000)
        self._scene.addLayout(middle, 1)
        notes = FlowLayout(*map(_earlier_prize, ranked[MAX_SEATS:]), spacing=4)
        if len(champions) == 1:
            deed = icon_label_row("ending/crown", 40, LineLabel(tr_phrase(champions[0].deed), "strong"))
            notes.addWidget(Panel(deed, skin.TAG))
        if any(self.services.household.nights.won_by(seat) == {night.id} for seat in night.leaders):
            notes.addWidget(Card(new_badge_row(CHAMPION), 300, skin.TAG))
        self._scene.addLayout(notes)

    def _build_podium(self, prizes: Sequence[Prize], *, still: bool) -> Podium:
        podium = Podium(
            tuple(prize.player for prize in prizes),
            [min(prize.place, MAX_SEATS) for prize in prizes],  # there are no lower steps
            PODIUM_HEIGHT,
            crowned=self._is_revealed,
            still=still,
            marks=[str(prize.place) for prize in prizes],
            scores=[points_text(prize.points) for prize in prizes],
        )
        podium.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        return podium


def _centred(card: Card) -> QLayout:
    return column(STRETCH, FlowLayout(card), STRETCH, spacing=0)


def _earlier_prize(prize: Prize) -> Panel:
    name = numbered(prize.place, display_name(prize.player, NAME_LENGTH))
    words = column(Label(name, "strong", wrap=False), Label(tr_phrase(prize.title), "quip"), spacing=0)
    return Panel(row(avatar_widget(prize.player, 44), words, spacing=6, margin=(2, 0, 6, 2)), skin.TAG)


def _paint_trophy(painter: QPainter, area: QRectF) -> None:
    art.paint_cached(painter, "ending/rays", square_in(area))
    art.paint_cached(painter, "common/trophy", square_in(area, 0.72))
