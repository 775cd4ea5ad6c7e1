"""The set-up page, on which people sit down and pick a variant."""

from collections.abc import Callable
from functools import partial
from math import ceil

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.setup_answers import SetupAnswers
from mdapp.app.widgets import lineup
from mdapp.app.widgets.banner import Banner
from mdapp.app.widgets.book_page import BookPage, SealButton
from mdapp.app.widgets.variants import CardSpread, LessonOwl, VariantCard
from mdapp.core.match import Match
from mdapp.core.questions import PRINTED, TOGETHER, Answers, Draft
from mdapp.core.seats import Seats
from mdapp.core.together import Difficulty
from mdapp.games.catalogue import GAMES
from mdapp.games.listing import GameListing
from mdapp.ui.contract.setup import Choice, Variant
from mdapp.ui.i18n.punctuation import join_sentences, labelled
from mdapp.ui.i18n.text import minutes_text, player_count_text, tr_phrase, translate
from mdapp.ui.speech.narrator import SpeechKind
from mdapp.ui.style import skin, theme
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.controls import AnswerRow
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.heading import Heading
from mdapp.ui.widgets.label import Label
from mdapp.ui.widgets.layout import column

CARD_ROWS = 2
# Heights, in units at standard text size.
AROUND_THE_CARDS = 290
CARD_WITH_BLURB = 220


class SetupPage(BookPage):
    """Asks who plays a game and how, and starts the match."""

    game: GameListing

    def __init__(self, services: AppServices, route: routes.Setup) -> None:
        game = GAMES[route.game.key]
        seal = SealButton(translate("Setup", "Start the game"), self._start_game)
        super().__init__(services, game.seat_counts, route.seats, seal)
        self.game, self._answers = game, SetupAnswers(services.preferences, game)
        self._variants = self._answers.setup.variants()
        self._seats_before_variant = self.seating.seats  # a variant may change their number
        self.variant_cards = {
            each.key: VariantCard(each, each.title, each.blurb, partial(self._select_variant, each))
            for each in self._variants
        }
        self.house_rules_button = Button("", self._show_house_rules, picture="frame/house")
        self._blurb = Label(role="bubble", centred=True)
        self.difficulty = AnswerRow(Align.AlignHCenter)
        self.difficulty.chosen.connect(self._select_difficulty)
        self._remark, self._lesson = Banner("", "muted", skin.TAG), LessonOwl(game)
        self._lesson.route_requested.connect(self.route_requested)
        self.seating.seats_changed.connect(self._on_seats_changed)
        services.preferences.changed.connect(self._on_settings_changed)
        how = column(Heading(translate("Setup", "How do you want to play?")), spacing=4, margin=(0, 6, 0, 0))
        spread = CardSpread(ceil(len(self.variant_cards) / CARD_ROWS))
        spread.set_cards(list(self.variant_cards.values()))
        how.addWidget(spread, 100)
        how.addWidget(self.difficulty)
        how.addWidget(self._blurb)
        how.addWidget(self._remark)
        how.addStretch(1)
        rules = Button(translate("Setup", "Rules"), self._show_rules, picture="home/history")
        seal.setEnabled(len(self.seating.seats) in game.seat_counts)
        self.set_pages(tr_phrase(game.title), how, FlowLayout(self._lesson), rules, self.house_rules_button)
        self._update_widgets()

    @property
    def route(self) -> routes.Setup:
        """Return the route to this page. It holds no answers, as those are in the settings."""
        return routes.Setup(self.game, self.seating.seats)

    def on_leave(self) -> None:
        self.seating.save_to_settings()

    def action_handlers(self) -> dict[str, Callable[[], object]]:
        return {"rules": self._show_rules}

    def update_layout(self) -> None:
        super().update_layout()
        self._fit_cards()

    def _fit_cards(self) -> None:
        """Where the cards have little room, the chosen one is explained beneath them, unless its level is."""
        room = (self.height() / theme.text_scale() - AROUND_THE_CARDS) / CARD_ROWS
        self._blurb.setHidden(room >= CARD_WITH_BLURB or not self.difficulty.isHidden())
        for card in self.variant_cards.values():
            card.blurb.setVisible(room >= CARD_WITH_BLURB)
            if card.isChecked():
                self._blurb.setText(card.blurb.text())

    def _show_rules(self) -> None:
        draft = self._answers.draft(self.seating.seats)
        table = self._answers.setup.seats_and_options(draft.seats, draft.variant, draft.answers)
        self.route_requested.emit(routes.Rules(self.game, Match(self.game, *table).view()))

    def _show_house_rules(self) -> None:
        self.route_requested.emit(routes.HouseRules(self.game, self.seating.seats))

    def _on_settings_changed(self) -> None:
        if self._answers.given != self._shown_answers:
            self._update_widgets()

    def _on_seats_changed(self) -> None:
        self._seats_before_variant, before = self.seating.seats, self._picked_card()
        self._update_widgets()
        card = self._picked_card()
        news = "" if card is before else card.accessibleName()
        self.services.narrator.announce(news, join_sentences(news, self.spoken_advice()), SpeechKind.PROMPT)

    def _picked_card(self) -> VariantCard:
        return next(card for card in self.variant_cards.values() if card.isChecked())

    def _seats_for(self, variant: Variant) -> Seats:
        return lineup.fit_to_player_count(self._seats_before_variant, variant.players)

    def _select_variant(self, variant: Variant) -> None:
        """Pick the variant, and seat as many players as it needs once anybody has sat down."""
        before, seats = self._seats_before_variant, self._seats_for(variant)
        if before and seats != self.seating.seats:
            self.seating.set_seats(seats)
        self._seats_before_variant = before
        self._answers.pick_variant(variant.key, seats)
        self._update_widgets()
        self.services.narrator.announce("", variant.title, SpeechKind.PROMPT)

    def _select_difficulty(self, index: int) -> None:
        self._answers.answer(TOGETHER, list(Difficulty)[index])

    def _update_widgets(self) -> None:
        seated, setup = self.seating.seats, self._answers.setup
        draft = self._answers.draft(seated)
        answers = self._shown_answers = draft.answers
        choices = self._answers.rule_choices(draft)
        in_use = sum(choice.answer_in(answers) != choice.answer_in({}) for choice in choices)
        #: How many are switched on.
        counted = translate("Setup", "House rules ({count})").format(count=in_use)
        #: Optional changes to a game's rules.
        self.house_rules_button.setText(counted if in_use else translate("Setup", "House rules"))
        self.start_button.setEnabled(draft.seats == seated)
        no_player = translate("Setup", "Add a player first.")
        self.start_button.setAccessibleDescription("" if draft.seats == seated else no_player)
        level = self._answers.difficulty_choice(draft)
        self.difficulty.setVisible(level is not None)
        if level:
            names, values = zip(*level.answers, strict=True)
            self.difficulty.show_answers(level.label, names, values.index(level.answer_in(answers)))
        self._remark.setText(self._remark_on(draft, choices))
        self._remark.setVisible(bool(self._remark.text()))
        self._lesson.set_seats(seated, self.services.household.players)
        for variant in self._variants:
            card, seats = self.variant_cards[variant.key], self._seats_for(variant)
            if not seated:  # people will play, who take longer than the computers that stand in for them
                seats = tuple(seat.model_copy(update={"bot": None}) for seat in seats)
            length = minutes_text(setup.rounded_minutes(seats, variant.key, answers))
            if seated and len(seats) != len(seated):
                length = f"{length} · {player_count_text(variant.players)}"
            is_changed = variant.key == draft.variant == PRINTED and in_use
            card.blurb.setText(
                translate("Setup", "House rules are on. Press here to turn them off.")
                if is_changed
                else variant.blurb
            )
            card.set_length(length)
            card.set_selected(variant.key == draft.variant)
        self._fit_cards()

    def _remark_on(self, draft: Draft, choices: list[Choice]) -> str:
        """Return what keeps the game from starting, or else what its players should know first."""
        if not self.seating.seats:
            return ""
        if draft.seats != self.seating.seats:
            return translate("Setup", "Add another person or a computer player first.")
        unusual = (each for each in choices if each.answer_in(draft.answers) != each.answer_in({}))
        settings = [_answer_text(choice, draft.answers) for choice in unusual if not choice.is_house_rule]
        return "\n".join(filter(None, (" · ".join(settings), self._answers.setup.remark(draft))))

    def _start_game(self) -> None:
        match, by_lot = self._answers.new_match(self.seating.commit_seats(), self.services.dice)
        self.route_requested.emit(routes.Play(match, by_lot=by_lot))


def _answer_text(choice: Choice, answers: Answers) -> str:
    #: A switch.
    off = translate("Gamepad", "Off")
    #: A switch.
    on = translate("Speech", "On")
    offered = choice.answers or [(off, False), (on, True)]
    answer = next(text for text, value in offered if value == choice.answer_in(answers))
    return labelled(choice.label, answer)
