"""The little one: the switch, the voice on their turns, and the hint that everybody may see."""

from mdapp.app import routes
from mdapp.core.events import Secret
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Roll
from mdapp.ui.speech.voice import VoiceStatus
from tests.games.waz.table import DEAL
from tests.matches import dance_position, dance_under_way, match_of
from tests.speech.test_narration import Room

SEATS = [{"name": "Mia", "colour": "blue", "help": {"little_one": True}}, "light_blue", "red"]


def test_the_switch_is_offered_to_a_new_player_and_reaches_the_record(player):
    player.go(routes.Setup(GAMES["dance"])).introduce("Mia", "Little one")
    player.introduce("Dad")
    mia, dad = player.household.players.active
    assert (mia.has_little_one, dad.has_little_one) == (True, False)
    assert player.start().match.options.little_ones == (mia.colour,)


def test_the_voice_speaks_on_their_turns_alone(player):
    room = Room(player, read_aloud=False)
    player.sit_down(dance_position({3: "red", 20: "blue"}, 2, seats=SEATS))
    assert any("Mia" in line for line in room.listen())
    player.session.play(MoveWitch(space=20))
    room.watch(4)
    player.settle().session.play(Roll(die=1))
    assert (room.watch(4), player.match.to_move) == ([], 1)
    player.go(routes.Home())
    assert (room.voice.status, player.window.services.settings.read_aloud) == (VoiceStatus.OFF, False)


def test_their_hint_needs_no_curtain(player):
    player.sit_down(dance_under_way(SEATS)).click("Hint")
    assert player.settle().table.hints.move
    assert not player.table.privacy.is_active


def test_an_open_hint_knows_nothing_that_they_have_seen_in_private():
    match = dance_position({3: "red", 20: "blue"}, 6, seats=SEATS)
    match.play(Peek(at=3))
    assert any(isinstance(event, Secret) for event in match.observation_for(0).events)
    assert not any(isinstance(event, Secret) for event in match.open_observation_for(0).events)


def test_no_hint_at_the_masters_choice_is_open(player):
    assert not player.sit_down(match_of("waz", SEATS, [DEAL])).session.has_open_hints
