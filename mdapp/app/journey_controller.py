"""Who is travelling, and the stars that puzzles and rivals earn them."""

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import company
from mdapp.core.match import Match
from mdapp.core.seats import Seat
from mdapp.journey import shelf
from mdapp.journey.places import Place, place_of
from mdapp.journey.progress import Prize, Progress
from mdapp.storage.stars import Star
from mdapp.ui.i18n.text import failure, translate


class JourneyController:
    def __init__(self, services: AppServices) -> None:
        self._services = services

    @property
    def traveller(self) -> Seat:
        """With nobody in the household yet, a guest, who joins it at the first stop."""
        household, settings = self._services.people.household, self._services.settings
        last = (each.seat for each in household.present if settings.traveller in each.persons)
        players = (seat for seat in company.returning(household, settings.players) if seat.is_person)
        return next(last, None) or next(players, None) or company.returning(household, ())[0]

    def choose(self, seat: Seat) -> Seat:
        seat = seat if seat.member else self._services.people.keep(seat)
        if seat.member != self._services.settings.traveller:
            self._services.preferences.update(traveller=seat.member)
        return seat

    def progress(self, seat: Seat) -> Progress:
        member = self._services.people.household.find(seat)
        return Progress(self._services.stars.of(member.persons if member else [seat.person]))

    def way_to(self, stop: str) -> routes.Solve | routes.Rival:
        place, seat = place_of(stop), self.choose(self.traveller)
        assert place
        return (
            routes.Rival(place.number, seat)
            if stop == place.duel
            else routes.Solve(shelf.of_journey()[stop], seat)
        )

    def award(self, seat: Seat, stop: str, *, is_unaided: bool, has_feat: bool) -> Prize:
        stars = {Star.SOLVED, *[Star.UNAIDED] * is_unaided, *[Star.FEAT] * has_feat}
        before, trouble = self.progress(seat), ""
        try:
            if not stars <= before.at(stop):
                self._services.stars.add(seat.person, stop, stars)
        except OSError as error:
            trouble = translate("Journey", "The stars could not be saved: {cause}.").format(
                cause=failure(error)
            )
        self._services.notices.post("stars", trouble)
        after = self.progress(seat)
        badges = (
            badge for badge, is_earned in after.badges.items() if is_earned and not before.badges[badge]
        )
        return Prize(stars, tuple(after.faces[len(before.faces) :]), tuple(badges))

    def duel_begun(self, seat: Seat, place: Place) -> routes.Open | None:
        library = self._services.library
        for entry in library.unfinished():
            heading = entry.game == place.rival.game and library.heading(entry)
            if (
                heading
                and heading.notes.stop == place.duel
                and seat.person in (s.person for s in heading.seats)
            ):
                return routes.Open(entry.path)
        return None

    def score_duel(self, match: Match, place: Place) -> Prize:
        """A win counts if the rival held its seat all game, and the challenger theirs."""
        holders = [match.holders(seat) for seat in range(len(match.seats))]
        rival = place.rival
        is_fair = match.game.key == rival.game and holders[-2:] == [{None}, {rival.level}]
        own = len(match.seats) - 2  # a host may sit before the two
        if not is_fair or match.winners != (own,):
            return Prize()
        seen = match.game.load_statistics().observe(match.events, match.seats, own)
        has_feat = shelf.collections()[rival.game].has_feat(seen)
        return self.award(match.seats[own], place.duel, is_unaided=not match.notes.hinted, has_feat=has_feat)
