"""A game in play: every move is saved, and the end leads on to the next game."""

import logging
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import chain

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.app.modes.ending import Ending, wins_so_far
from mdapp.app.modes.mode import Mode
from mdapp.app.night_controller import NightController
from mdapp.app.services import AppServices
from mdapp.app.widgets import dialogs
from mdapp.app.widgets.rival import duel_deeds, speech
from mdapp.app.widgets.stars import gifts
from mdapp.core.match import Match, Notes
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.journey.places import PLACES, Place, place_of
from mdapp.storage.badges import new_badges
from mdapp.storage.ledger import Ledger
from mdapp.ui.i18n.text import failure, say, translate
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import Label, column

SAVED = phrase("Window", "Every move is saved. Take your time.")

_log = logging.getLogger(__name__)


class LiveMode(Mode):
    def __init__(self, services: AppServices, route: routes.Play) -> None:
        super().__init__(services, route.match)
        match = self.match = route.match
        self.file = route.save or (None if match.is_over else services.library.new_save(match.game.key))
        self.result: Ending | None = None
        self._by_lot = route.by_lot
        self.controller.table.after_break = route.after_break
        self._trouble = ""  # why the last save failed
        self._is_kept_elsewhere = False
        self.pause_note = SAVED
        if self.file:
            match.fix_identity()
        if any(seat.is_person for seat in match.seats):
            self.panel.show_tips(self.controller.presenter.tips())
        stage = match.notes.night and NightController(services).stage_of(match.notes.night)
        if occasion := stage or wins_so_far(match):
            self.panel.above.insertWidget(0, Label(occasion, "quip", centred=True))
        for seat, card in enumerate(self.panel.cards):
            card.clicked.connect(partial(card.offer_levels, services.preferences))
            card.handed_over.connect(partial(self.controller.hand_over, seat))

    @property
    def route(self) -> routes.PageRoute:
        return routes.Play(self.match, self.file, after_break=self.controller.table.after_break)

    def begin(self) -> None:
        if self.file and (self.file.is_behind or self.match.is_over):
            self.save()
        if not self.match.history:
            self.services.narrator.announce(
                "", self.controller.presenter.tips().partition("\n")[0]
            )  # the aim of the game
        self.controller.begin(by_lot=self._by_lot)

    def save(self) -> None:
        if self.file is None:
            return
        self._is_kept_elsewhere = False
        self._note_progress()
        try:
            self.file.write(self.match, self.controller.pending)
        except OSError as error:
            if not self._trouble:
                _log.warning("Saving failed: %s", error)
            self._trouble = failure(error)
        else:
            self._trouble = ""
        warning = translate(
            "Window", "This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere."
        )
        self.services.notices.post("saving", self._trouble and warning.format(cause=self._trouble))
        self.pause_note = None if self._trouble else SAVED

    def finish(self) -> None:
        if self.result:
            return
        match = self.match
        if self.file:
            self.services.people.change(lambda household: household.learning(match.seats, match.game.key))
        if place := place_of(match.notes.stop or ""):
            self._finish_duel(place)
            return
        if match.notes.night and NightController(self.services).score(match):
            onward = Offer(translate("Night", "To the standings"), self.link(routes.Night()), primary=True)
        else:
            onward = Offer(translate("Window", "Play again"), self._play_again, primary=True)
        home = Offer(translate("Window", "Home"), self.link(routes.Home()))
        replay = Offer(translate("Window", "See what happened"), self.link(routes.Replay(match)))
        self.result = Ending(self.controller, [home, replay, onward], badges=self._new_badges())

    def export(self, then: Callable[[], object] = tuple) -> None:
        super().export(partial(self._let_go, then))

    def can_leave(self) -> bool:
        """A save that failed is tried once more."""
        if self._trouble and not self._is_kept_elsewhere:
            self.save()
        return self._is_kept_elsewhere or not self._trouble

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        if self.can_leave():
            then()
            return
        words = translate("Window", "The latest moves could not be saved: {cause}.").format(
            cause=self._trouble
        )
        offers = [
            Offer(translate("Window", "Save elsewhere…"), partial(self.export, then)),
            Offer(translate("Window", "Leave without them"), partial(self._let_go, then)),
        ]
        dialogs.show_message(self.controller.frame.window(), words, offers, translate("Window", "Play on"))

    def leave(self) -> None:
        super().leave()
        self.services.notices.post("saving", "")

    def _finish_duel(self, place: Place) -> None:
        prize, rival = JourneyController(self.services).score_duel(self.match, place), place.rival
        challenger, badges = self.match.seats[-2 % len(self.match.seats)], self._new_badges()
        prize = replace(prize, badges=(*prize.badges, *chain(*badges.values())))
        words = rival.beaten if prize.stars else rival.victorious
        story = column(
            speech(rival, words, 72), duel_deeds(rival, prize.stars), gifts(prize, challenger.colour)
        )
        rematch = routes.Rival(place.number, self.services.people.household.up_to_date(challenger))
        offers = [
            Offer(translate("Window", "See what happened"), self.link(routes.Replay(self.match))),
            Offer(translate("Window", "Play again"), self.link(rematch), primary=not prize.stars),
            Offer(
                translate("Journey", "To the map"),
                self.link(routes.Instead(routes.Journey())),
                primary=bool(prize.stars),
            ),
        ]
        self.services.narrator.announce(say(words))
        is_summit = place == PLACES[-1] and bool(prize.stars)
        self.result = Ending(self.controller, offers, instead=story, is_finale=is_summit)

    def _new_badges(self) -> dict[int, list[Badge]]:
        """By seat. None are told while older games are unread, as one of those may have earned them."""
        if self.file is None:
            return {}
        ledger, household = Ledger(self.services.library), self.services.people.household
        ledger.enter(self.file.path, self.match)
        ledger.keep()
        members = {} if ledger.unread else dict(enumerate(map(household.find, self.match.seats)))
        results = ledger.results
        return {
            seat: new_badges(
                [each for each in results if each.player.person in member.persons],
                self.match.identity,
                GAMES.values(),
            )
            for seat, member in members.items()
            if member and self.match.seats[seat].is_person
        }

    def _note_progress(self) -> None:
        standings = self.controller.presenter.standings(self.match.view())
        done = max(100 * standing.progress // max(1, standing.goal) for standing in standings)
        self.match.note(percent_done=min(100, max(0, done)))

    def _let_go(self, then: Callable[[], object]) -> None:
        self._is_kept_elsewhere = True
        then()

    def _play_again(self) -> None:
        match = self.match
        seats, options = ui_of(match.game).setup.again(match.seats, match.options)
        winners = tuple(match.seats[seat].colour for seat in match.winners)
        notes = Notes(hints=match.notes.hints, earlier_winners=(*match.notes.earlier_winners, winners))
        self.requested.emit(routes.Play(Match(match.game, seats, options, notes)))
