"""A game in play."""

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
from mdapp.core.phases import TurnPhase
from mdapp.core.phrases import phrase
from mdapp.core.statistics import Badge
from mdapp.games.catalogue import GAMES, ui_of
from mdapp.journey.places import PLACES, Place, place_of
from mdapp.journey.progress import Prize
from mdapp.storage.badges import new_badges
from mdapp.storage.ledger import Ledger
from mdapp.ui.i18n.text import failure, say, translate
from mdapp.ui.table.prompt import Offer
from mdapp.ui.widgets.basic import Label, column

SAVED = phrase("Window", "Every move is saved. Take your time.")

_log = logging.getLogger(__name__)


class LiveMode(Mode):
    """A real game: every move is saved, the result is scored, and the ending leads on."""

    def __init__(self, services: AppServices, route: routes.Play) -> None:
        super().__init__(services, route.match)
        match = self.match = route.match
        self.file = route.save or (None if match.is_over else services.library.new_save(match.game.key))
        self.result: Ending | None = None
        self._by_lot, self._prize = route.by_lot, route.prize
        self._is_of_night = False
        self.session.is_after_break = route.after_break
        self.session.needs_go &= not route.skips_go
        self._save_error = ""  # why the last save failed
        self._may_leave_unsaved = False
        self.pause_note = SAVED
        if self.file:
            match.fix_identity()
        if any(seat.is_person for seat in match.seats):
            self.panel.show_tips(self.presenter.tips())
        stage = match.notes.night and NightController(services).stage_of(match.notes.night)
        if occasion := stage or wins_so_far(match):
            self.panel.above.insertWidget(0, Label(occasion, "quip", centred=True))
        for seat, card in enumerate(self.panel.cards):
            card.clicked.connect(partial(card.offer_levels, services.preferences))
            card.handed_over.connect(partial(self.session.hand_over, seat))

    @property
    def route(self) -> routes.PageRoute:
        is_after_break, skips_go = self.session.is_after_break, not self.session.needs_go
        return routes.Play(self.match, self.file, self._by_lot, is_after_break, skips_go, self._prize)

    def begin(self) -> None:
        if self.file and (self.file.is_behind or self.match.is_over):
            self.save()
        if not self.match.history:
            self.services.narrator.announce(
                "", self.presenter.tips().partition("\n")[0]
            )  # the aim of the game
        if self._by_lot:
            self.controller.table.interludes.append(self.controller.presentation.draw_lots)
        super().begin()

    def save(self) -> None:
        if self.file is None:
            return
        self._may_leave_unsaved = False
        self._update_percent_done()
        try:
            self.file.write(self.match)
        except OSError as error:
            if not self._save_error:
                _log.warning("Saving failed: %s", error)
            self._save_error = failure(error)
        else:
            self._save_error = ""
        warning = translate(
            "Window", "This game is not being saved: {cause}. Play on, or use Save As to keep it elsewhere."
        )
        self.services.notices.post("saving", self._save_error and warning.format(cause=self._save_error))
        self.pause_note = None if self._save_error else SAVED

    def score(self) -> None:
        match = self.match
        if not match.is_over:
            return
        if self.file:
            self.services.people.change(lambda household: household.learning(match.seats, match.game.key))
        if place := place_of(match.notes.stop or ""):
            self._prize = self._prize or JourneyController(self.services).score_duel(match, place)
        elif match.notes.night:
            self._is_of_night = NightController(self.services).score(match)

    def on_phase_changed(self, phase: TurnPhase) -> None:
        self._by_lot &= phase is TurnPhase.PRESENTING
        if phase is TurnPhase.OVER:
            self._show_ending()

    def _show_ending(self) -> None:
        match = self.match
        if self._prize and (place := place_of(match.notes.stop or "")):
            self._show_duel_ending(place, self._prize)
            return
        if self._is_of_night:
            onward = Offer(translate("Night", "To the standings"), self.link(routes.Night()), primary=True)
        else:
            onward = Offer(translate("Window", "Play again"), self._play_again, primary=True)
        home = Offer(translate("Window", "Home"), self.link(routes.Home()))
        replay = Offer(translate("Window", "See what happened"), self.link(routes.Replay(match)))
        self.result = Ending(self.controller, [home, replay, onward], badges=self._new_badges())

    def export(self, then: Callable[[], object] = tuple) -> None:
        super().export(partial(self._leave_unsaved, then))

    def can_leave(self) -> bool:
        """Return true if nothing would be lost, after trying a failed save once more."""
        if self._save_error and not self._may_leave_unsaved:
            self.save()
        return self._may_leave_unsaved or not self._save_error

    def confirm_leaving(self, then: Callable[[], object]) -> None:
        if self.can_leave():
            then()
            return
        words = translate("Window", "The latest moves could not be saved: {cause}.").format(
            cause=self._save_error
        )
        offers = [
            Offer(translate("Window", "Save elsewhere…"), partial(self.export, then)),
            Offer(translate("Window", "Leave without them"), partial(self._leave_unsaved, then)),
        ]
        dialogs.show_message(self.frame.window(), words, offers, translate("Window", "Play on"))

    def leave(self) -> None:
        super().leave()
        self.services.notices.post("saving", "")
        if self.file and self.match.is_over:
            name = self.file.path.name
            if self.match.unshown or self.services.settings.unseen_ending == name:
                self.services.preferences.update(unseen_ending=name if self.match.unshown else "")

    def _show_duel_ending(self, place: Place, prize: Prize) -> None:
        """Show the ending of a game against a rival of the journey."""
        rival = place.rival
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
        """Return the badges that this game has earned, by seat. There are none until older games are read."""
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

    def _update_percent_done(self) -> None:
        standings = self.presenter.standings(self.match.view())
        done = max(100 * standing.progress // max(1, standing.goal) for standing in standings)
        self.match.note(percent_done=min(100, max(0, done)))

    def _leave_unsaved(self, then: Callable[[], object]) -> None:
        self._may_leave_unsaved = True
        then()

    def _play_again(self) -> None:
        match = self.match
        seats, options = ui_of(match.game).setup.rematch(match.seats, match.options)
        winners = tuple(match.seats[seat].colour for seat in match.winners)
        notes = Notes(hints=match.notes.hints, earlier_winners=(*match.notes.earlier_winners, winners))
        self.requested.emit(routes.Play(Match(match.game, seats, options, notes)))
