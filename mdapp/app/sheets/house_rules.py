"""The book with every question about the game that is being set up."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.setup_answers import SetupAnswers
from mdapp.app.widgets.book_sheet import BookSheet
from mdapp.app.widgets.house_rule_form import HouseRuleForm, StarterRow, rule_row
from mdapp.games.catalogue import GAMES
from mdapp.ui.i18n.text import translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.label import ElidedLabel, Label
from mdapp.ui.widgets.layout import row

MOST_ON_THE_LEFT = 5  # as the faces there take more room than a rule


class HouseRulesSheet(BookSheet):
    """Asks who starts, what the variant leaves open, and which house rules are on."""

    def __init__(self, page: QWidget, services: AppServices, route: routes.HouseRules) -> None:
        #: Closes a sheet.
        done = Button(translate("Setup", "Done"), self.dismiss, "primary")
        super().__init__(page, translate("Setup", "House rules"), 1, done)
        self._answers, self._seats = SetupAnswers(services.preferences, GAMES[route.game.key]), route.seats
        self._narrator = services.narrator
        self.starter_form = HouseRuleForm(lambda choice: StarterRow(choice, route.seats), self._on_answered)
        self.variant_form = HouseRuleForm(rule_row, self._on_answered)
        self.form = HouseRuleForm(rule_row, self._on_answered)
        self._remark = Label(role="quip", centred=True)
        header = row(ElidedLabel(self.title, "title"), done, margin=(24, 0, 10, 0))
        header.setStretch(0, 1)
        self.surround_book(header)
        self.show_spread()

    def on_enter(self) -> None:
        super().on_enter()
        self.announced.emit(self.title, self.title, SpeechKind.PROMPT)

    def fill_pages(self, left: QBoxLayout, right: QBoxLayout) -> None:
        """Share the questions between the pages. Those that are still asked stay, and keep the focus."""
        answers, draft = self._answers, self._answers.draft(self._seats)
        starter = [answers.starter_choice(draft)] if len(self._seats) > 1 else []
        self.starter_form.show_options(starter, draft.answers)
        choices = answers.rule_choices(draft)
        self.variant_form.show_options([each for each in choices if not each.is_house_rule], draft.answers)
        self.form.show_options([each for each in choices if each.is_house_rule], draft.answers)
        parts = [
            *self.starter_form.rows.values(),
            *self.variant_form.rows.values(),
            self._remark,
            *self.form.rows.values(),
        ]
        on_the_left = min((len(parts) + 1) // 2, MOST_ON_THE_LEFT)
        for index, part in enumerate(parts):
            left.removeWidget(part)
            right.removeWidget(part)
            (left if index < on_the_left else right).addWidget(part, part is not self._remark)
        self._remark.setText(answers.setup.remark(draft))
        self._remark.setHidden(not self._remark.text())

    def _on_answered(self, key: str, value: object) -> None:
        before = self._remark.text()
        self._answers.answer(key, value)
        self.fill_pages(*self._pages)
        if self._remark.text() not in ("", before):
            self._narrator.announce(self._remark.text())
