"""Tracks which player is on the journey, and how far they have come."""

from collections.abc import Iterable
from datetime import date

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.match import Match
from mdapp.core.puzzle import Puzzle
from mdapp.core.seats import Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import JourneyPlace, place_of_stop
from mdapp.journey.progress import JourneyProgress, topic_milestone


class JourneyController:
    def __init__(self, services: AppServices) -> None:
        self._services, self._household = services, services.household

    @property
    def current_player(self) -> Seat:
        return lineup.traveller(self._household.players, self._services.settings)

    def select_player(self, seat: Seat) -> Seat:
        if not seat.member:
            last_seen = self._services.last_seen_stops.pop(seat.player_key, None)
            guest, seat = seat, self._services.household_model.save_player(seat)
            self._services.gamepads.owners.transfer_pad(guest, seat)
            self.note_milestones(seat, self._services.guest_milestones)
            if last_seen:
                self._services.last_seen_stops[seat.player_key] = last_seen
        if seat.member != self._services.settings.traveller:
            self._services.preferences.update(traveller=seat.member)
        return seat

    def player_progress(self, seat: Seat) -> JourneyProgress:
        progress = self._household.progress
        milestones = progress.milestones(seat) if seat.member else self._services.guest_milestones
        return JourneyProgress(progress.stars_by_stop(seat), milestones)

    def note_milestones(self, seat: Seat, names: Iterable[str]) -> None:
        noted = set(names)
        if seat.member:
            self._services.household_model.sync(lambda each: each.progress.add_milestones(seat, noted))
        else:
            self._services.guest_milestones |= noted

    def note_topics_met(self, seat: Seat, game: str, topics: Iterable[str]) -> None:
        self.note_milestones(seat, (topic_milestone(game, topic) for topic in topics))

    def route_to_puzzle(self, puzzle: Puzzle, solver: Seat, day: date | None = None) -> routes.Solve:
        met = self.player_progress(solver).milestones
        new = tuple(topic for topic in puzzle.topics() if topic_milestone(puzzle.game, topic) not in met)
        return routes.Solve(puzzle, solver, day, new_topics=new)

    def route_to_stop(self, stop: str) -> routes.Solve | routes.Rival:
        place, seat = place_of_stop(stop), self.select_player(self.current_player)
        assert place
        if stop == place.duel_id:
            return routes.Rival(place.number, seat)
        return self.route_to_puzzle(puzzle_bank.journey_puzzles_by_id()[stop], seat)

    def note_stars_before(self, match: Match, seat: Seat, stop: str) -> None:
        """Keep in an unfinished match the stars that are held now, by which its ending knows what is new."""
        match.update_metadata(stars_before=tuple(sorted(self.player_progress(seat).stars_at(stop))))

    def unfinished_duel_route(self, seat: Seat, place: JourneyPlace) -> routes.Open | None:
        find = self._household.players.find
        for entry, header in self._services.library.unfinished_headers(place.rival.game):
            if header.metadata.stop == place.duel_id and (find(seat) or seat) in map(find, header.seats):
                return routes.Open(entry.path)
        return None
