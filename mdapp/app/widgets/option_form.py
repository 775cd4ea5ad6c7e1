"""A form of check boxes and drop-down lists, for set-up and the settings."""

from collections.abc import Sequence

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QSizePolicy, QWidget

from mdapp.core.questions import Answers
from mdapp.ui.contract.setup import Choice
from mdapp.ui.widgets.basic import ComboBox, Illustration, Label, SwipeDetector, column, row
from mdapp.ui.widgets.flow import Align, FlowLayout


class QuestionRow(QWidget):
    """One choice, with its picture and its note. `answered` gives its key and the new answer."""

    answered = Signal(str, object)

    def __init__(self, choice: Choice) -> None:
        super().__init__()
        self.choice = choice
        self._label, self._note = Label(), Label(role="muted")
        self._tap = SwipeDetector()
        self.field: ComboBox | ClickThroughCheckBox
        line: QLayout
        if choice.answers:
            self.field = ComboBox()
            self.field.setSizeAdjustPolicy(ComboBox.SizeAdjustPolicy.AdjustToContents)
            self._label.setBuddy(self.field)  # on Linux, the name of a drop-down list is its choice
            self.field.currentIndexChanged.connect(self._on_selected)
            line = FlowLayout(self._label, self.field, spacing=6).with_stretch(0, 150).with_stretch(1, 150)
        else:
            # It has a label beside it, since its own text could not wrap.
            self.field = ClickThroughCheckBox()
            self.field.toggled.connect(self._on_toggled)
            line = row(self.field, self._label, spacing=2)
        self.setFocusProxy(self.field)
        words = column(line, self._note, spacing=0)
        if choice.picture:
            words = row(Illustration.of(choice.picture, 72, 52), words)
            words.setContentsMargins(0, 2, 0, 6)
        self.setLayout(words)

    def ask(self, choice: Choice, answers: Answers) -> None:
        """Show this choice and its answer, without emitting `answered`."""
        self.choice = choice
        self._label.setText(choice.label)
        self._note.setText(choice.note)
        self._note.setVisible(bool(choice.note))
        self.field.setAccessibleName(choice.label)
        self.field.setAccessibleDescription(choice.note)
        with QSignalBlocker(self.field):
            if isinstance(self.field, QCheckBox):
                self.field.setChecked(bool(choice.answer_in(answers)))
                return
            labels, values = [label for label, _ in choice.answers], [value for _, value in choice.answers]
            if labels != [self.field.itemText(index) for index in range(self.field.count())]:
                self.field.clear()
                self.field.addItems(labels)
            self.field.setCurrentIndex(values.index(choice.answer_in(answers)))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._tap.record_press(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_tap = event.button() == Qt.MouseButton.LeftButton and not self._tap.has_moved(event)
        if is_tap and isinstance(self.field, QCheckBox):
            self.field.toggle()

    def _on_selected(self, index: int) -> None:
        self.answered.emit(self.choice.key, self.choice.answers[index][1])

    def _on_toggled(self, ticked: bool) -> None:
        self.answered.emit(self.choice.key, ticked)


class ClickThroughCheckBox(QCheckBox):
    """A check box with no text, which leaves clicks to its row."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        event.ignore()  # the whole question takes the tap


class OptionForm(QWidget):
    """A list of rows. A row is kept while its key is asked, so that answering never loses the focus."""

    value_changed = Signal(str, object)

    def __init__(self, narrowest: int = 0) -> None:
        """Stack the rows, or put them side by side wherever each gets `narrowest` pixels."""
        super().__init__()
        self._narrowest = narrowest
        self.rows: dict[str, QuestionRow] = {}
        self._list = FlowLayout(align=Align.AlignJustify, spacing=12) if narrowest else column(spacing=6)
        self.setLayout(self._list)

    def show_options(self, choices: Sequence[Choice], answers: Answers) -> None:
        """Show these choices and their answers in place of the last ones."""
        gone, self.rows = self.rows, {}
        for index, choice in enumerate(choices):
            question = gone.pop(choice.key, None)
            if question is None:
                question = QuestionRow(choice)
                question.answered.connect(self.value_changed)
            self._list.removeWidget(question)
            self._list.addWidget(question)
            if isinstance(self._list, FlowLayout):
                self._list.with_stretch(index, self._narrowest)
            question.ask(choice, answers)
            self.rows[choice.key] = question
        for question in gone.values():
            self._list.removeWidget(question)
            question.hide()
            question.deleteLater()
