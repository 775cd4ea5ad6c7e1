"""The journey's story, a picture at a time."""

from typing import Self

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPaintEvent

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.pages.journey.map import PICTURE_SIZE
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.app.widgets.confetti import celebrate_win
from mdapp.app.widgets.page import BackdropPage
from mdapp.app.widgets.pictures import ExpandingPicture
from mdapp.app.widgets.rival import paint_meeting
from mdapp.core.seats import Seat
from mdapp.journey.story import ENDING, StoryScene, unseen_scenes
from mdapp.ui.cast.blinker import Blinker
from mdapp.ui.cast.expression import Expression, Mood
from mdapp.ui.cast.rig import paint_head
from mdapp.ui.i18n.text import display_name, tr_phrase, translate
from mdapp.ui.input.stray_press import AFTER_A_CLICK
from mdapp.ui.style import art, skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.widgets.button import Button, RoundButton
from mdapp.ui.widgets.flow import FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.panel import Panel
from mdapp.ui.widgets.scroll import ScrollArea

HEAD = QRectF(325, 225, 150, 150)  # where the story's pictures leave room for the player's
LEAST_HEIGHT = 240  # units
NAME_ASKED = "asked-name"  # a milestone, so that a guest who gives no name is asked only once


class StoryPage(BackdropPage):
    music = "journey"

    def __init__(self, services: AppServices, route: routes.Journey, scenes: list[StoryScene]) -> None:
        super().__init__(services)
        self._journey, self._scenes = JourneyController(services), scenes
        self._player, self._index = self._journey.current_player, min(route.scene, len(scenes) - 1)
        self._picture = ExpandingPicture(LEAST_HEIGHT, self._paint_scene)
        self._scenery, self._blinker = AsyncBackdrop(self._picture), Blinker(self._picture)
        back = RoundButton("frame/back", translate("Window", "Back"), self.link(routes.Go.BACK))
        self._picture.setLayout(column(row(back, STRETCH), STRETCH, margin=self.MARGIN))
        self.words = Label(role="sentence", centred=True)
        #: Skips the story.
        self._skip = Button(translate("Journey", "Skip"), self._finish)
        self._next = Button(translate("Lesson", "Next"), self._turn_page, "primary")
        line = FlowLayout(self.words, row(self._skip, self._next), spacing=12).with_stretch(0, 420)
        content = column(self._picture, Panel(column(line, margin=10), skin.SCROLL), spacing=0)
        content.setStretch(0, 1)
        self.setLayout(column(ScrollArea(content)))
        self.setFocusProxy(self._next)
        services.household_model.player_edited.connect(self._on_player_edited)
        self._show_words()

    @classmethod
    def if_due(cls, services: AppServices, route: routes.Journey) -> Self | None:
        journey = JourneyController(services)
        scenes = unseen_scenes(journey.player_progress(journey.current_player))
        return cls(services, route, scenes) if scenes else None

    @property
    def route(self) -> routes.Journey:
        return routes.Journey(scene=self._index)

    @property
    def scene(self) -> StoryScene:
        return self._scenes[self._index]

    def paintEvent(self, event: QPaintEvent) -> None:
        """Draw no backdrop, as only slivers of it would show round the scroll."""
        with QPainter(self) as painter:
            painter.fillRect(
                event.rect(), QColor(theme.CONTRAST_GROUND if theme.is_high_contrast() else theme.NIGHT)
            )

    def on_enter(self) -> None:
        if not self._player.member and NAME_ASKED not in self.services.guest_milestones:
            self._journey.note_milestones(self._player, [NAME_ASKED])
            self.route_requested.emit(
                routes.EditPlayer(lineup.new_player_seat(self.services.household.players))
            )
            return
        self.services.narrator.announce(self.words.text())
        if self.scene is ENDING:
            celebrate_win(self, self.services, [self._player])

    def _on_player_edited(self, _before: Seat, after: Seat) -> None:
        self._journey.select_player(after)
        self.route_requested.emit(routes.ReplacePage(routes.Journey()))

    def _turn_page(self) -> None:
        if self.scene is self._scenes[-1]:
            self._finish()
            return
        self._index += 1
        self._show_words()
        self.services.sound.play("card")
        self.services.press_filter.debounce(AFTER_A_CLICK)
        self.on_enter()

    def _finish(self) -> None:
        self._journey.note_milestones(self._player, (scene.milestone for scene in self._scenes))
        self.route_requested.emit(routes.ReplacePage(routes.Journey()))

    def _show_words(self) -> None:
        self.words.setText(tr_phrase(self.scene.words.fill(name=display_name(self._player))))
        self._skip.setEnabled(self.scene is not self._scenes[-1])
        self._picture.update()

    def _paint_scene(self, painter: QPainter, area: QRectF) -> None:
        scene = self.scene
        look = self._blinker.applied_to(Expression(Mood.DISMAYED if scene.is_sad else Mood.DELIGHTED))
        # As large as covers the area, and slid along so that an upright window keeps the player in sight.
        scale = max(area.width() / PICTURE_SIZE.width(), area.height() / PICTURE_SIZE.height())
        size = PICTURE_SIZE * scale
        left = min(0, max(area.width() - size.width(), area.width() / 2 - 500 * scale))
        whole = QRectF(QPointF(left, (area.height() - size.height()) / 2), size)
        self._scenery.request_render(scene.picture, whole, area, self.devicePixelRatioF())
        if not self._scenery.is_ready:
            painter.fillRect(area, QColor(theme.PANEL))
        self._scenery.paint(painter)
        if scene.speaker:
            stage = QRectF(0, 0, min(area.width(), 1.1 * area.height()), 0.75 * area.height())
            stage.moveCenter(area.center())
            paint_meeting(painter, stage, self._player, scene.speaker, look)
        else:
            head = QRectF(whole.topLeft() + HEAD.topLeft() * scale, HEAD.size() * scale)
            paint_head(
                painter, art.avatar_for(self._player) or "people/face_witch", head, self._player.colour, look
            )
