"""Tracks which player is on the journey, and how far they have come."""

from itertools import chain

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.match import Match
from mdapp.core.seats import Seat, people_at
from mdapp.journey import puzzle_bank
from mdapp.journey.places import JourneyPlace, place_of_stop
from mdapp.journey.progress import JourneyProgress


class JourneyController:
    def __init__(self, services: AppServices) -> None:
        self._services, self._household = services, services.household

    @property
    def current_player(self) -> Seat:
        """The player on the journey. In an empty household it's a guest, who joins at the first stop."""
        players, settings = self._household.players, self._services.settings
        active = players.active
        if (last := players.find_id(settings.traveller)) and last in active:
            return last
        seated = (
            seat for seat in people_at(lineup.default_seats(players, settings.players)) if seat.player_ids
        )
        return next(chain(seated, active), None) or lineup.new_guest_seat(players, ())

    def select_player(self, seat: Seat) -> Seat:
        if not seat.member:
            last_seen = self._services.last_seen_stops.pop(seat.player_key, None)
            seat = self._services.household_model.save_player(seat)
            if last_seen:
                self._services.last_seen_stops[seat.player_key] = last_seen
        if seat.member != self._services.settings.traveller:
            self._services.preferences.update(traveller=seat.member)
        return seat

    def player_progress(self, seat: Seat) -> JourneyProgress:
        return JourneyProgress(self._household.progress.stars_by_stop(seat))

    def route_to_stop(self, stop: str) -> routes.Solve | routes.Rival:
        place, seat = place_of_stop(stop), self.select_player(self.current_player)
        assert place
        if stop == place.duel_id:
            return routes.Rival(place.number, seat)
        return routes.Solve(puzzle_bank.journey_puzzles_by_id()[stop], seat)

    def note_stars_before(self, match: Match, seat: Seat, stop: str) -> None:
        """Keep in an unfinished match the stars that are held now, by which its ending knows what is new."""
        match.update_metadata(stars_before=tuple(sorted(self.player_progress(seat).stars_at(stop))))

    def unfinished_duel_route(self, seat: Seat, place: JourneyPlace) -> routes.Open | None:
        find = self._household.players.find
        for entry, header in self._services.library.unfinished_headers(place.rival.game):
            if header.metadata.stop == place.duel_id and (find(seat) or seat) in map(find, header.seats):
                return routes.Open(entry.path)
        return None
