"""Quitting, pausing or changing the language changes nothing, whatever the game, the mode and the phase."""

from random import Random

import pytest
from PySide6.QtCore import Qt

from mdapp.app import routes
from mdapp.app.journey_controller import JourneyController
from mdapp.core.events import Secret
from mdapp.core.phases import TurnPhase
from mdapp.core.seats import Colour, Level, Seat
from mdapp.core.selfplay import next_move
from mdapp.core.session import GameSession
from mdapp.games.catalogue import GAMES
from mdapp.games.waz.rules.moves import PlayCard
from mdapp.journey import puzzle_bank
from mdapp.ui.contract.lesson import ExploreStep, SayStep
from mdapp.ui.controller.controller import TableController
from tests.games.waz.table import END, alone, play, round_with
from tests.matches import against_computers, match_of, played_out, tallies_in
from tests.patience import as_long_as
from tests.player import Player

ADA = Seat(name="Ada", colour=Colour.RED, member="ada")
PUZZLES = ["follow-01", "win-01", "name-01", "corner-01", "fit-01"]


class Dice(Random):
    """They fall by the number of moves made, so a new window rolls and thinks as the last would have."""

    def getrandbits(self, bits):
        return 0 if bits == 64 else super().getrandbits(bits)


def ending_of(game, moves):
    whole = against_computers(played_out(game, 3, level=Level.MEDIUM), 1)
    return whole.fork(len(whole.moves) - moves)


class Live:
    def __init__(self, game):
        self.game = game

    def open(self, player):
        matches = {
            "dance": lambda: ending_of("dance", 8),
            "waz": lambda: round_with([3, 20], play(7), END, play(8), END, seats=alone(1), track=5),
            "magnets": lambda: against_computers(match_of("magnets", 2, seconds=300, handicap=[8, 8]), 1),
        }
        player.go(routes.Play(matches[self.game]())).session.save()

    def reopen(self, player):
        player.click(f"Continue {GAMES[self.game].title}")

    def move(self, player):
        match = player.match
        if self.game == "waz" and len(match.moves) == 6:
            return PlayCard(card=6)  # onto Start, for a private answer
        return next_move(match, Level.HARD, 1, player.table.dice)

    def is_done(self, player):
        return player.session.phase is TurnPhase.OVER

    def kept(self, player):
        services = player.window.services
        [game] = [services.library.read_without_repair(entry.path) for entry in services.library.finished()]
        return game.moves, game.outcome, tallies_in(services.folder), services.library.unfinished()


class Lesson(Live):
    def open(self, player):
        player.go(routes.Lesson(GAMES[self.game], learners=(player.model.save_player(ADA),)))

    reopen = open  # a lesson, a puzzle and a replay begin again

    def move(self, player):
        course = player.mode.progress
        if isinstance(course.current_step, ExploreStep):
            player.table.table.discovered.emit(course.current_step.discovery)
            return None
        return course.expected_move

    def kept(self, player):
        return player.household.players.knows(ADA, self.game)


class Puzzle(Live):
    def open(self, player):
        player.go(routes.Solve(puzzle_bank.journey_puzzles_by_id()[self.game], player.model.save_player(ADA)))

    reopen = open

    def move(self, player):
        return player.mode.puzzle.best_move(player.match)

    def is_done(self, player):
        return player.mode.result is not None

    def kept(self, player):
        return JourneyController(player.window.services).player_progress(ADA).stars_at(self.game)


class Replay(Live):
    def open(self, player):
        self.whole = played_out(self.game, 3, level=Level.MEDIUM)
        player.go(routes.Replay(self.whole, len(self.whole.moves) - 4)).click("Play")

    reopen = open

    def is_done(self, player):
        return player.match.is_over and player.session.is_idle

    def kept(self, player):
        return player.window.services.library.finished()


class Sitting:
    """Plays a table to its end, and leaves it at each phase and before each kind of event."""

    def __init__(self, table, folder, shown):
        self.table, self.folder, self.shown, self.left_at = table, folder, shown, set()
        self.player = self.launch()

    def launch(self):
        return Player.launch(self.folder, size=(1024, 640))

    def play(self, leave):
        self.shown.clear()
        self.table.open(self.player)
        for _ in as_long_as(lambda: not self.table.is_done(self.player)):
            match = self.player.match
            due = type(match.history[-1].events[match.unshown[0]]) if match.unshown else None
            if (self.player.session.phase, due) not in self.left_at:
                self.left_at.add((self.player.session.phase, due))
                leave(self)
            else:
                self.step()
        self.player.settle()
        return self.player.match.moves, self.player.sentence, self.table.kept(self.player)

    def step(self):
        player, session = self.player, self.player.session
        if player.curtain.isVisible():
            player.look() if player.curtain.hold_button.isVisible() else player.click(
                player.curtain.done_button
            )
        elif session.phase is TurnPhase.AWAITING_GO:
            player.click("Go!")
        elif session.awaits_person:
            if move := self.table.move(player):
                session.play(move)
        elif session.is_idle and isinstance(player.mode.progress.current_step, SayStep):
            player.click("Next")
        elif player.table.animator.is_playing:
            player.table.animator.advance(0.3)
        else:
            player.wait_until(lambda: not player.window.services.worker.is_busy)

    def stay(self):
        pass

    def pause(self):
        self.player.key(Qt.Key.Key_F1)  # the rules, as a replay has no pause
        assert self.player.session.is_paused
        self.player.watch(10, 5)
        self.player.go(routes.Go.BACK)

    def change_language(self):
        self.player.go(routes.SimpleSheet.SETTINGS)
        for language in ("de", "en"):
            self.player.window.services.preferences.update(language=language)
        self.player.go(routes.Go.BACK).breathe()

    def quit(self):
        self.player.quit()
        self.player = self.launch()
        if type(self.table) is not Live:
            self.shown.clear()
        self.table.reopen(self.player)


@pytest.fixture
def shown(monkeypatch):
    """Each event that is shown as new, with the number of its move."""
    events, mark_shown = [], GameSession.mark_shown

    def note(session):
        match = session.match
        entry = (len(match.moves), match.history[-1].events[match.unshown[0]])
        if session.is_interactive or entry not in events:  # a replay goes back to the start of the move
            events.append(entry)
        mark_shown(session)

    monkeypatch.setattr(GameSession, "mark_shown", note)
    return events


@pytest.mark.parametrize(
    ("mode", "game"),
    [
        *((mode, game) for mode in (Live, Lesson, Replay) for game in GAMES),
        *((Puzzle, id_) for id_ in PUZZLES),
    ],
)
def test_leaving_at_any_phase_changes_no_result_and_everything_is_shown_once(
    qtbot, tmp_path, monkeypatch, shown, mode, game
):
    monkeypatch.setattr(TableController, "dice", property(lambda table: Dice(len(table.match.moves))))
    results = {}
    for leave in (Sitting.stay, Sitting.pause, Sitting.change_language, Sitting.quit):
        sitting = Sitting(mode(game), tmp_path / leave.__name__, shown)
        try:
            results[leave.__name__] = (*sitting.play(leave), [*shown])
        finally:
            sitting.player.quit()
        phases = {phase for phase, _ in sitting.left_at}
        assert TurnPhase.PRESENTING in phases
        if mode is Live:
            assert {TurnPhase.AWAITING_PERSON, TurnPhase.COMPUTER_THINKING} <= phases
    assert shown
    for name, result in results.items():
        assert result == results["stay"], name
    if (mode, game) == (Live, "waz"):
        assert TurnPhase.OPEN_TO_LATE_MOVE in phases
        assert any(isinstance(event, Secret) for _, event in shown)
