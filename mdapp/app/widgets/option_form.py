"""The questions of set-up, each answered by a lever, a slider or a row of planks."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLayout, QWidget

from mdapp.core.questions import Answers
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.punctuation import labelled
from mdapp.ui.style import theme
from mdapp.ui.widgets.button import SwipeDetector
from mdapp.ui.widgets.controls import AnswerRow, Lever, NotchedSlider
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.illustration import Illustration
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import STRETCH, column, row

MOST_PLANKS = 3  # more numbers than this go on a slider
NARROWEST_WORDS = 200  # at standard text size


class QuestionRow(QWidget):
    """One choice, with its picture and its note. `answered` gives its key and the new answer."""

    answered = Signal(str, object)

    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.choice = choice
        self._label, self._note = self.build_label(), Label(role="muted")
        words = row(column(STRETCH, self._label, self._note, STRETCH, spacing=0))
        words.setStretch(0, 1)
        if choice.picture:
            words.insertWidget(0, Illustration.of(choice.picture, 72, 56))
        self.setLayout(self.build_layout(words))

    def build_label(self) -> Label:
        return Label(role="name")

    def build_layout(self, words: QLayout) -> QLayout:
        """Create the control, and return a layout of it and the words."""
        raise NotImplementedError

    def show_answer(self, answer: object) -> None:
        raise NotImplementedError

    def ask(self, choice: Choice, answers: Answers) -> None:
        """Show this choice and its answer, without emitting `answered`."""
        self.choice = choice
        self._label.setText(choice.label)
        self._note.setText(choice.note)
        self._note.setVisible(bool(choice.note))
        with QSignalBlocker(self):
            self.show_answer(choice.answer_in(answers))

    def _index_of(self, answer: object) -> int:
        return [value for _, value in self.choice.answers].index(answer)

    def _emit_answer_at(self, index: int) -> None:
        self.answered.emit(self.choice.key, self.choice.answers[index][1])


class LeverRow(QuestionRow):
    """A question of yes or no. A tap anywhere on it throws the lever."""

    def build_layout(self, words: QLayout) -> QLayout:
        self.lever, self._tap = self.build_lever(), SwipeDetector()
        self.lever.toggled.connect(self._on_toggled)
        return self.arrange(words, self.lever)

    def build_lever(self) -> Lever:
        return Lever()

    def arrange(self, words: QLayout, control: Lever) -> QLayout:
        line = row(words, control)
        line.setStretch(0, 1)
        return line

    def show_answer(self, answer: object) -> None:
        self.lever.setAccessibleName(self.choice.label)
        self.lever.setAccessibleDescription(self.choice.note)
        self.lever.setChecked(bool(answer))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and not self._tap.has_moved(event):
            self.lever.toggle()

    def _on_toggled(self, is_on: bool) -> None:
        self.answered.emit(self.choice.key, is_on)


class SliderRow(QuestionRow):
    """A question of how much."""

    def build_layout(self, words: QLayout) -> QLayout:
        self.slider = self.build_slider()
        self.slider.valueChanged.connect(self._on_moved)
        self.slider.valueChanged.connect(self._emit_answer_at)
        self.slider.sliderMoved.connect(self._on_moved)
        return self.arrange(words, self.slider)

    def build_slider(self) -> NotchedSlider:
        return NotchedSlider()

    def arrange(self, words: QLayout, control: NotchedSlider) -> QLayout:
        self._reading = Label(role="quip", wrap=False)
        self._reading.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        line = FlowLayout(words, self._reading, control, align=Align.AlignRight, spacing=4)
        return line.with_stretch(0, NARROWEST_WORDS)

    def show_answer(self, answer: object) -> None:
        self.slider.setRange(0, len(self.choice.answers) - 1)
        self.slider.setValue(self._index_of(answer))
        self.slider.setAccessibleDescription(self.choice.note)
        self._on_moved(self.slider.value())

    def show_reading(self, text: str) -> None:
        texts, metrics = [each for each, _ in self.choice.answers], self._reading.fontMetrics()
        self._reading.setText(text)
        # As wide as its longest text, so that the slider stays where it is.
        self._reading.setMinimumWidth(max(map(metrics.horizontalAdvance, texts)) + theme.px(4))

    def _on_moved(self, index: int) -> None:
        text = self.choice.answers[index][0]
        self.show_reading(text)
        self.slider.setAccessibleName(labelled(self.choice.label, text))  # its value is only an index


class PlankRow(QuestionRow):
    """A question with a few answers, or with answers that have no order."""

    def build_layout(self, words: QLayout) -> QLayout:
        self.answers = AnswerRow(Align.AlignRight)
        self.answers.chosen.connect(self._emit_answer_at)
        return FlowLayout(words, self.answers, align=Align.AlignRight, spacing=4).with_stretch(
            0, NARROWEST_WORDS
        )

    def show_answer(self, answer: object) -> None:
        texts = [text for text, _ in self.choice.answers]
        self.answers.show_answers(self.choice.label, texts, self._index_of(answer))


def _row_type_for(choice: Choice) -> type[QuestionRow]:
    if not choice.answers:
        return LeverRow
    is_scale = all(isinstance(value, int | float) for _, value in choice.answers)
    return SliderRow if is_scale and len(choice.answers) > MOST_PLANKS else PlankRow


class OptionForm(QWidget):
    """A list of rows. A row is kept while its key is asked, so that answering never loses the focus."""

    value_changed = Signal(str, object)

    def __init__(self) -> None:
        super().__init__()
        self.rows: dict[str, QuestionRow] = {}
        self._list = column(spacing=8)
        self.setLayout(self._list)

    def show_options(self, choices: Sequence[Choice], answers: Answers) -> None:
        """Show these choices and their answers in place of the last ones."""
        gone, self.rows = self.rows, {}
        for choice in choices:
            row_type = _row_type_for(choice)
            if isinstance(gone.get(choice.key), row_type):
                question = gone.pop(choice.key)
            else:
                question = row_type(choice)
                question.answered.connect(self.value_changed)
            self._list.removeWidget(question)
            self._list.addWidget(question)
            question.ask(choice, answers)
            self.rows[choice.key] = question
        for question in gone.values():
            self._list.removeWidget(question)
            question.hide()
            question.deleteLater()
