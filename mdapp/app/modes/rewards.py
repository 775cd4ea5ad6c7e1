"""What a finished game has earned its players: stars, avatars and badges."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from mdapp.app.journey_controller import JourneyController
from mdapp.app.services import AppServices
from mdapp.app.widgets.podium import new_badge_text
from mdapp.app.widgets.stars import new_avatar_text
from mdapp.core.match import Match
from mdapp.core.phrases import phrase
from mdapp.core.seats import Seat
from mdapp.core.statistics import Badge
from mdapp.journey.together import table_stars, table_stop
from mdapp.ui.i18n.text import tr_phrase

STARS = {
    1: phrase("Together", "A star for playing together"),
    2: phrase("Together", "Two stars for the win"),
}


class Reward(NamedTuple):
    picture: str
    text: str
    earners: Sequence[Seat]


def rewards_of(services: AppServices, match: Match, badges: Mapping[Seat, Sequence[Badge]]) -> list[Reward]:
    """Return each reward once, with all who have earned it. `badges` are the game's own."""
    earners: dict[tuple[str, str], list[Seat]] = defaultdict(list)
    earned = [(person, stars) for person, stars in table_stars(match).items() if person.player_ids]
    for person, stars in sorted(earned, key=lambda each: -len(each[1])):
        earners["journey/star", tr_phrase(STARS[len(stars)])].append(person)
    new_badges = [(person, badge) for person, own in badges.items() for badge in own]
    for person, stars in earned:
        prize = JourneyController(services).player_progress(person).prize_for(table_stop(match), stars, ())
        new_badges += [(person, badge) for badge in prize.badges]
        for avatar in prize.avatars:
            earners[f"people/face_{avatar}", new_avatar_text(avatar)].append(person)
    for person, badge in new_badges:
        earners[badge.picture, new_badge_text(badge)].append(person)
    return [Reward(*what, people) for what, people in earners.items()]
