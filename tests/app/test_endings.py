"""The end of a game: the last secrets, the podium, the awards and the tally."""

import pytest

from mdapp.app import routes
from mdapp.app.widgets.confetti import ConfettiOverlay
from mdapp.core.match import MatchMetadata
from mdapp.core.seats import Level
from mdapp.games.catalogue import GAMES
from mdapp.games.magnets.rules.events import PickedUp
from mdapp.games.magnets.rules.moves import Place
from mdapp.games.waz.rules.events import Guessed, SecretWitchesPicked
from mdapp.games.waz.table.items import WitchOrStartCard
from tests.matches import match_of, played_out

each_game = pytest.mark.parametrize("game", GAMES)


def test_the_witches_in_the_circle_are_unmasked_one_by_one(player):
    match = played_out("dance", 3, 1, Level.EASY)
    player.go(routes.Play(match))
    witches, seen = player.table.scene.circle, []
    for _ in range(50):
        seen.append(sum(witch.body.tint is not None for witch in witches.values()))
        player.watch(0.1, 0.1)
    assert sorted(set(seen)) == list(range(1, len(witches) + 1))
    assert {space: witch.body.tint for space, witch in witches.items()} == match.state.circle


def test_the_witches_whom_nobody_found_are_turned_up(player):
    match = played_out("waz", 3, 1, Level.EASY)
    rounds = [event.witches for event in match.events if isinstance(event, SecretWitchesPicked)]
    assert len(rounds) > sum(isinstance(event, Guessed) and event.right for event in match.events)
    scene = player.sit_down(match).table.scene
    raised = [
        card.space
        for card in scene.pixmap_items
        if isinstance(card, WitchOrStartCard) and card not in scene.cards
    ]
    assert tuple(sorted(raised)) == rounds[-1]


@each_game
@pytest.mark.parametrize("players", [3, 4, 5, 6])
def test_every_player_gets_a_different_award_however_little_has_happened(game, players):
    match = played_out(game, players, 1, Level.EASY)
    for count in (0, 10, None):
        awards = GAMES[game].load_statistics().give_awards(match.events[:count], match.seats)
        assert sorted(awards) == list(range(players))
        assert len({str(title) for title, _ in awards.values()}) == players


def test_the_awards_are_true():
    match = played_out("magnets", 6, 1, Level.EASY)
    awards = GAMES["magnets"].load_statistics().give_awards(match.events, match.seats)
    lost = [(event.count, event.seat) for event in match.events if isinstance(event, PickedUp)]
    count, clumper = max(lost)
    assert [str(words) for words in awards[clumper]] == [
        "The biggest clump",
        f"Set off {count} stones at once.",
    ]
    steady = {seat for seat, (title, _) in awards.items() if str(title) == "Nerves of steel"}
    assert steady
    assert not steady & {seat for _, seat in lost}


@pytest.mark.parametrize("level", [None, Level.EASY], ids=["a person", "a computer"])
def test_only_a_persons_win_is_celebrated(player, level):
    match = played_out("magnets", 3, 1, Level.EASY)
    seats = [
        seat.model_copy(update={"bot": level if index in match.winners else None})
        for index, seat in enumerate(match.seats)
    ]
    player.sit_down(match.fork(seats=tuple(seats)))
    assert (bool(player.window.findChild(ConfettiOverlay)), "Well tried!" not in player.words()) == (
        not level,
        not level,
    )


@pytest.mark.parametrize(("stones", "verdict"), [(1, "You laid 1. Can you lay more?"), (8, "A new best: 8!")])
def test_a_solo_score_is_celebrated_only_if_it_is_worth_it(player, stones, verdict):
    player.sit_down(match_of("magnets", 1, solo=True))
    places = [(x, y, 0) for x in (-60, 0, 60) for y in (-60, 0, 60)][:stones]
    for count, at in enumerate(places, 1):
        player.settle().session.play(Place(at=at, rest=tuple(places[:count])))
    player.settle().session.play(Place(at=places[0], rest=tuple(places[1:])))
    assert (player.settle().sentence, player.mode.result.is_celebrated) == (verdict, stones == 8)


def test_play_again_keeps_a_tally_through_a_restart(launch):
    player, match = launch(), played_out("dance", 3, 1, Level.EASY)
    first = match.seats[match.winners[0]].name
    player.go(routes.Play(match.fork(-1))).session.play(match.moves[-1])
    player.settle().click("Play again")
    player.settle().click("Roll")
    player.quit()
    player = launch()
    player.click("Continue Magic Dance")
    assert any(words.startswith(f"Games won: {first} 1, ") for words in player.settle().words())
    second = player.play_to_the_end()
    assert f"{second} {2 if second == first else 1}" in player.sentence.partition("Games won")[2]


def test_a_badge_is_announced_once(player):
    match = played_out("dance", 3, 1, Level.EASY)
    told = []
    for identity in "ab":
        player.sit_down(
            match.fork(len(match.moves) - 1, metadata=MatchMetadata(identity=identity))
        ).session.play(match.moves[-1])
        told.append("New badge: First win" in player.settle().words())
    assert told == [True, False]
