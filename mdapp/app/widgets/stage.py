"""The stage that takes the whole window at the end of a game."""

from collections.abc import Iterator

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QSizePolicy, QWidget

from mdapp.app.widgets.award import AwardRibbon
from mdapp.app.widgets.podium import STEP_WIDTH, Podium, icon_label_row
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import skin, theme
from mdapp.ui.style.backdrop import AsyncBackdrop
from mdapp.ui.table.prompt import CONTINUE_ICON, PromptAction
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row
from mdapp.ui.widgets.overlay import Overlay
from mdapp.ui.widgets.panel import Card, Panel, container
from mdapp.ui.widgets.scroll import ScrollArea

# In units, at standard text size.
NARROWEST_TAG, STORY_WIDTH, LOW_HEIGHT = 170, 480, 700
LARGE_TAG = 380  # units of the stage for each award, to set it in large type
LONGEST_BANNER = 28  # letters; a longer result is set smaller
WARM_UP_STRIPS = 10


class LineLabel(Label):
    """A label that asks for one line, and wraps only where the window is too narrow for that."""

    def sizeHint(self) -> QSize:
        return self.fontMetrics().size(0, self.text()) + QSize(self.fontMetrics().averageCharWidth(), 0)


class Stage(Overlay):
    """An opaque overlay with a headline, a podium with tags under it or a story beside it, and buttons."""

    def __init__(self, page: QWidget) -> None:
        super().__init__(page)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setGeometry(page.rect())
        self._scenery = AsyncBackdrop(self)
        self._headline = LineLabel("", "banner", centred=True)
        self._headlines = column(self._headline, spacing=0, margin=(40, 0, 40, 4))
        self._tags = FlowLayout(align=Align.AlignJustify, spacing=0)
        self._steps = column(self._tags, spacing=0)
        self._centre = row(container(self._steps), spacing=16)
        self._middle = container(self._centre)
        self._width = 0  # of the middle, in units
        self._notes, self._buttons = FlowLayout(spacing=4), FlowLayout(spacing=14)
        middle = row(STRETCH, self._middle, STRETCH, spacing=0)
        middle.setStretch(1, 1000)
        banner = FlowLayout(Panel(self._headlines, skin.SCROLL))
        content = column(banner, middle, self._notes, spacing=2)
        content.setStretch(1, 1)
        self._body = ScrollArea(content)
        #: The end of a game, as a screen reader names it.
        self._body.setAccessibleName(translate("Table", "Results"))
        self._body.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._whole = column(self._body, self._buttons, spacing=12)
        self.setLayout(self._whole)
        theme.follow(self)

    def set_headline(self, text: str, aside: str) -> None:
        self._headline.setText(text)
        if aside:
            self._headlines.addWidget(LineLabel(aside, "heading", centred=True))

    def add_podium(self, podium: Podium) -> None:
        podium.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.MinimumExpanding)
        self._podium = podium
        self._steps.insertWidget(0, podium, 1)
        self._width += STEP_WIDTH * len(podium.order)

    def add_tag(self, tag: QWidget) -> None:
        """Hang a tag under the podium's next step."""
        self._tags.with_stretch(self._tags.count(), NARROWEST_TAG).addWidget(tag)

    def add_story(self, story: QLayout) -> None:
        """Show what somebody has to say, on a sheet beside the podium."""
        self._centre.setStretch(0, 1)
        self._centre.addLayout(
            column(STRETCH, Card(column(story, margin=12), STORY_WIDTH), STRETCH, spacing=0)
        )
        self._width += STORY_WIDTH

    def add_note(self, picture: str, text: str, *extras: QWidget) -> None:
        """Add a line of news above the buttons."""
        line = row(icon_label_row(picture, 40, LineLabel(text, "strong")), *extras, margin=(6, 0, 10, 0))
        self._notes.addWidget(Panel(line, skin.SLOT))

    def add_button(self, offer: PromptAction) -> None:
        button = Button(offer.text, offer.act)
        self._buttons.addWidget(button)
        if offer.primary:
            button.set_role("primary")
            button.set_picture(CONTINUE_ICON)
            self._primary = button

    def warm_up(self) -> Iterator[None]:
        """Paint the stage out of sight, a strip at each step, so that its art is cached when it opens."""
        self.restyle()
        self.grab(QRect(0, 0, 1, 1))  # which lays it out
        yield
        yield from self._podium.warm_up()
        width = self.width() // WARM_UP_STRIPS + 1
        for left in range(0, self.width(), width):
            self.grab(QRect(left, 0, width, self.height()))
            yield

    def open_stage(self) -> None:
        """Cover the page, and hide all else on it, so that it neither paints nor reaches a screen reader."""
        self.restyle()
        self._body.setAccessibleDescription("\n".join(each.text() for each in self.findChildren(Label)))
        self.open_overlay(self._primary)
        self._page.setFocusProxy(self)
        for part in self._page.children():
            if isinstance(part, QWidget) and part is not self:
                part.hide()

    def restyle(self) -> None:
        width, height = self.width() / theme.text_scale(), self.height() / theme.text_scale()
        is_narrow, is_low = width < 2 * STORY_WIDTH, height < LOW_HEIGHT
        is_large = len(self._headline.text()) <= LONGEST_BANNER and not (is_narrow or is_low)
        self._headline.set_role("banner" if is_large else "title")
        for ribbon in self.findChildren(AwardRibbon):
            ribbon.set_large(width > LARGE_TAG * self._tags.count())
        self._middle.setMaximumWidth(round(self._width * theme.text_scale()))
        directions = QBoxLayout.Direction
        self._centre.setDirection(directions.TopToBottom if is_narrow else directions.LeftToRight)
        self._whole.set_margin(8 if is_narrow or is_low else (40, 20, 40, 24))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.restyle()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_PageUp, Qt.Key.Key_PageDown):
            self._body.keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._scenery.paint_scenery(painter, "ending/stage", self.rect())
