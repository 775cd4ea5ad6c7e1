"""Tracks which player is on the journey, and the stars that they earn from puzzles and rivals."""

from mdapp.app import routes
from mdapp.app.services import AppServices
from mdapp.app.widgets import lineup
from mdapp.core.match import Match
from mdapp.core.seats import Seat
from mdapp.journey import puzzle_bank
from mdapp.journey.places import JourneyPlace, place_of_stop
from mdapp.journey.progress import JourneyProgress, Prize
from mdapp.storage.stars import Star
from mdapp.ui.i18n.text import translate, write_error_text


class JourneyController:
    def __init__(self, services: AppServices) -> None:
        self._services = services

    @property
    def current_player(self) -> Seat:
        """The player on the journey. In an empty household it's a guest, who joins at the first stop."""
        household, settings = self._services.people.household, self._services.settings
        last = (each.seat for each in household.active_members if settings.traveller in each.player_keys)
        players = (seat for seat in lineup.default_seats(household, settings.players) if seat.is_person)
        return next(last, None) or next(players, None) or lineup.default_seats(household, ())[0]

    def select_player(self, seat: Seat) -> Seat:
        seat = seat if seat.member else self._services.people.save_player(seat)
        if seat.member != self._services.settings.traveller:
            self._services.preferences.update(traveller=seat.member)
        return seat

    def player_progress(self, seat: Seat) -> JourneyProgress:
        member = self._services.people.household.find_member(seat)
        keys = member.player_keys if member else [seat.player_key]
        return JourneyProgress(self._services.stars.stars_by_stop(keys))

    def route_to_stop(self, stop: str) -> routes.Solve | routes.Rival:
        place, seat = place_of_stop(stop), self.select_player(self.current_player)
        assert place
        if stop == place.duel_id:
            return routes.Rival(place.number, seat)
        return routes.Solve(puzzle_bank.journey_puzzles_by_id()[stop], seat)

    def award_stars(self, match: Match, own: int, stop: str, *, is_unaided: bool, has_feat: bool) -> Prize:
        """Give the seat `own` its stars, and return what the match has won, however often this is called."""
        stars = {Star.SOLVED, *[Star.UNAIDED] * is_unaided, *[Star.FEAT] * has_feat}
        seat, trouble = match.seats[own], ""
        held = self.player_progress(seat).stars_at(stop)
        if (earlier := match.metadata.stars_before) is None:
            match.update_metadata(stars_before=(earlier := tuple(sorted(held))))
        try:
            if not stars <= held:
                self._services.stars.add(seat.player_key, stop, stars)
        except OSError as error:
            words = translate("Journey", "The stars could not be saved: {cause}.")
            trouble = words.format(cause=write_error_text(error))
        self._services.notices.post("stars", trouble)
        after = self.player_progress(seat)
        before = JourneyProgress({**after.stars, stop: {star for star in Star if star in earlier}})
        had = before.is_earned_by_badge
        badges = (
            badge for badge, is_earned in after.is_earned_by_badge.items() if is_earned and not had[badge]
        )
        return Prize(stars, tuple(after.unlocked_avatars[len(before.unlocked_avatars) :]), tuple(badges))

    def unfinished_duel_route(self, seat: Seat, place: JourneyPlace) -> routes.Open | None:
        library = self._services.library
        for entry in library.unfinished():
            header = entry.game == place.rival.game and library.read_header(entry)
            keys = [each.player_key for each in header.seats] if header else []
            if header and header.metadata.stop == place.duel_id and seat.player_key in keys:
                return routes.Open(entry.path)
        return None

    def score_duel(self, match: Match, place: JourneyPlace) -> Prize:
        """Award the stars for beating a rival. A win counts only if neither seat changed hands."""
        holders = [match.holders_of(seat) for seat in range(len(match.seats))]
        rival = place.rival
        is_fair = match.game.key == rival.game and holders[-2:] == [{None}, {rival.level}]
        own = len(match.seats) - 2  # a host may sit before the two
        if not is_fair or match.winners != (own,):
            return Prize()
        seen = match.game.load_statistics().collect_samples(match.events, match.seats, own)
        has_feat = puzzle_bank.puzzles_by_game()[rival.game].meets_bonus_goal(seen)
        is_unaided = not match.metadata.hinted
        return self.award_stars(match, own, place.duel_id, is_unaided=is_unaided, has_feat=has_feat)
