"""The sheet with every question about the game that is being set up."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.setup_answers import SetupAnswers
from mdapp.app.widgets.option_form import OptionForm
from mdapp.app.widgets.sheet import Sheet
from mdapp.core.questions import Answers
from mdapp.games.catalogue import GAMES
from mdapp.ui.contract.setup import Choice
from mdapp.ui.i18n.text import translate
from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column


class _TaggedForm(OptionForm):
    """A form whose questions each lie on a scrap of parchment."""

    def show_options(self, choices: Sequence[Choice], answers: Answers) -> None:
        super().show_options(choices, answers)
        for question in self.rows.values():
            question.setContentsMargins(*map(theme.px, (14, 8, 14, 11)))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for question in self.rows.values():
                skin.TAG.paint(painter, question.geometry())


class HouseRulesSheet(Sheet):
    """Asks who starts, what the variant leaves open, and which house rules are on."""

    def __init__(self, page: QWidget, services: AppServices, route: routes.HouseRules) -> None:
        self._answers, self._seats = SetupAnswers(services.preferences, GAMES[route.game.key]), route.seats
        self._narrator = services.narrator
        self.starter_form = OptionForm()
        self.variant_form, self.form = _TaggedForm(narrowest=470), _TaggedForm(narrowest=470)
        self._remark = Label(role="quip", centred=True)
        parts = self.starter_form, self.variant_form, self._remark, self.form
        content = column(*parts, spacing=8, margin=(10, 0, 10, 0))
        title, done = translate("Setup", "House rules"), translate("Setup", "Done")
        super().__init__(page, title, content, 1260, close=done)
        for form in (self.starter_form, self.variant_form, self.form):
            form.value_changed.connect(self._on_answered)
        self._show_questions()

    def _on_answered(self, key: str, value: object) -> None:
        before = self._remark.text()
        self._answers.answer(key, value)
        self._show_questions()
        if self._remark.text() not in ("", before):
            self._narrator.announce(self._remark.text())

    def _show_questions(self) -> None:
        answers, draft = self._answers, self._answers.draft(self._seats)
        starter = [answers.starter_choice(draft)] if len(self._seats) > 1 else []
        self.starter_form.show_options(starter, draft.answers)
        choices = answers.rule_choices(draft)
        self.variant_form.show_options([each for each in choices if not each.is_house_rule], draft.answers)
        self.form.show_options([each for each in choices if each.is_house_rule], draft.answers)
        self._remark.setText(answers.setup.remark(draft))
        self._remark.setHidden(not self._remark.text())
