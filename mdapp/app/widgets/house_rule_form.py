"""The questions of the house rules, each beside a picture in a niche that is lit while the rule is on."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QLayout, QSizePolicy

from mdapp.app.widgets.option_form import LeverRow, PlankRow, QuestionRow
from mdapp.core.questions import Answers
from mdapp.core.seats import Seat
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import art, skin, theme
from mdapp.ui.widgets.avatars import paint_avatar
from mdapp.ui.widgets.controls import AnswerButton, AnswerRow, Lever
from mdapp.ui.widgets.flow import Align
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row

# In units.
NICHE, THING = QSize(128, 88), QRectF(24, 12, 80, 62)
FACE_SIZE = 68

USUAL_PICTURE = "ending/flag"


def _paint_niche(painter: QPainter, picture: str, *, is_lit: bool) -> None:
    art.paint_cached(
        painter, "book/niche_lit" if is_lit else "book/niche", QRectF(0, 0, NICHE.width(), NICHE.height())
    )
    art.paint_cached(painter, picture or USUAL_PICTURE, THING)


class NicheLever(Lever):
    """A picture that is lit while its rule is on, and says so on its sill."""

    def sizeHint(self) -> QSize:
        return (QSizeF(NICHE) * theme.scale()).toSize()

    def restyle(self) -> None:
        super().restyle()
        self.setFont(theme.text_font("strong"))

    def paint_face(self, painter: QPainter) -> None:
        painter.save()
        painter.scale(theme.scale(), theme.scale())
        _paint_niche(painter, self.picture, is_lit=self.isChecked())
        painter.restore()

    def paint_content(self, painter: QPainter) -> None:
        surface = skin.EMBER if self.isChecked() else skin.PLANK
        word = translate("Speech", "On") if self.isChecked() else translate("Gamepad", "Off")
        size = self.fontMetrics().size(0, word) + QSize(theme.px(28), theme.px(6))
        plaque = QRect(self.rect().topLeft(), size.boundedTo(self.size()))
        plaque.moveBottomRight(self.rect().bottomRight())
        surface.paint(painter, plaque, is_hovered=self.underMouse())
        painter.setPen(QColor(surface.ink.text))
        painter.drawText(plaque.adjusted(0, 0, 0, -theme.px(3)), Qt.AlignmentFlag.AlignCenter, word)


class NicheLeverRow(LeverRow):
    """A rule that is on or off."""

    def __init__(self, choice: Choice) -> None:
        super().__init__(replace(choice, picture=""))  # the lever shows it
        self.lever.set_picture(choice.picture)

    def build_lever(self) -> Lever:
        return NicheLever()

    def arrange(self, words: QLayout, control: Lever) -> QLayout:
        return row(control, words, spacing=12)


class NichePlankRow(PlankRow):
    """A rule with several answers, which is lit while it has another than the usual one."""

    def __init__(self, choice: Choice) -> None:
        self._is_lit = False
        super().__init__(replace(choice, picture=""))  # the niche shows it

    def build_layout(self, words: QLayout) -> QLayout:
        self.answers = AnswerRow()
        self.answers.chosen.connect(self._emit_answer_at)
        self._niche = Illustration(NICHE.width(), NICHE.height(), self._paint_picture)
        return row(self._niche, column(STRETCH, words, self.answers, STRETCH, spacing=0), spacing=12)

    def show_answer(self, answer: object) -> None:
        super().show_answer(answer)
        self._is_lit = answer != self.choice.answer_in({})
        self._niche.update()

    def _paint_picture(self, painter: QPainter) -> None:
        _paint_niche(painter, self.choice.picture, is_lit=self._is_lit)


class FaceButton(AnswerButton):
    """A player's face over their name, or a horseshoe for drawing lots."""

    def __init__(self, text: str, act: Callable[[], object], seat: Seat | None) -> None:
        super().__init__(text, act, "bare")
        self._seat = seat
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def restyle(self) -> None:
        super().restyle()
        self.setFont(theme.text_font("strong"))

    def sizeHint(self) -> QSize:
        words, face = self.fontMetrics().size(0, self.plain_text), theme.px(FACE_SIZE)
        return QSize(max(face, words.width() + theme.px(20)), face + words.height() + theme.px(12))

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paint_face(self, painter: QPainter) -> None:
        if self.isChecked() or self.underMouse():
            (skin.LIT_TAG if self.isChecked() else skin.TAG).paint(painter, self.rect())

    def paint_content(self, painter: QPainter) -> None:
        size = theme.px(FACE_SIZE - 8)
        face = QRectF((self.width() - size) // 2, theme.px(6), size, size)
        if self._seat:
            paint_avatar(painter, self._seat, face)
        else:
            art.paint_cached(painter, "replay/horseshoe", face)
        painter.setPen(QColor((skin.LIT_TAG if self.isChecked() else skin.TAG).ink.text))
        below = self.rect().adjusted(0, theme.px(FACE_SIZE - 2), 0, 0)
        painter.drawText(below, Qt.AlignmentFlag.AlignHCenter, self.plain_text)


class FaceRow(AnswerRow):
    """The answers to who starts: the lot, and then each player."""

    def __init__(self, choice: Choice, seats: Sequence[Seat]) -> None:
        super().__init__(Align.AlignHCenter)
        for index, ((text, _), seat) in enumerate(zip(choice.answers, (None, *seats), strict=True)):
            self.buttons.append(FaceButton(text, partial(self._choose, index), seat))
            self._flow.addWidget(self.buttons[-1])


class StarterRow(PlankRow):
    """The question of who starts."""

    def __init__(self, choice: Choice, seats: Sequence[Seat]) -> None:
        self._seats = seats
        super().__init__(choice)

    def build_label(self) -> Label:
        return Heading(role="name")

    def build_layout(self, words: QLayout) -> QLayout:
        self.answers = FaceRow(self.choice, self._seats)
        self.answers.chosen.connect(self._emit_answer_at)
        return column(STRETCH, words, self.answers, STRETCH, spacing=2)


def rule_row(choice: Choice) -> QuestionRow:
    return NichePlankRow(choice) if choice.answers else NicheLeverRow(choice)


class HouseRuleForm:
    """Rows that may lie on either page. A row is kept while its key is asked."""

    def __init__(
        self, build_row: Callable[[Choice], QuestionRow], on_answered: Callable[[str, object], None]
    ) -> None:
        self.rows: dict[str, QuestionRow] = {}
        self._build_row, self._on_answered = build_row, on_answered

    def show_options(self, choices: Sequence[Choice], answers: Answers) -> None:
        gone, self.rows = self.rows, {}
        for choice in choices:
            if (question := gone.pop(choice.key, None)) is None:
                question = self._build_row(choice)
                question.answered.connect(self._on_answered)
            question.ask(choice, answers)
            self.rows[choice.key] = question
        for question in gone.values():
            question.hide()
            question.deleteLater()
