"""The phases of a turn, with no window."""

import math
from random import Random

import pytest

from mdapp.core.errors import IllegalMoveError
from mdapp.core.events import Secret
from mdapp.core.phases import SessionListener, TurnPhase
from mdapp.core.seats import Level
from mdapp.core.session import GameSession
from mdapp.games.catalogue import GAMES
from mdapp.games.dance.rules.events import Moved, Shoved
from mdapp.games.dance.rules.moves import MoveWitch, Peek, Roll
from mdapp.games.magnets.rules.moves import Place
from mdapp.storage.records import format_record, parse_record
from tests.matches import against_computers, dance_position, hand_over, match_of, played_out
from tests.patience import as_long_as


class Table(SessionListener):
    """A session's mode, host and listener. Nothing that the session starts ends until `finish` is called."""

    is_interactive = True

    def __init__(self, match, wait_seconds=0):
        self.dice, self.seconds, self.log, self.started = Random(0), 0.0, [], {}
        self.computer_wait_seconds = lambda: wait_seconds
        self.session = GameSession(match, self, self)
        self.session.listeners.append(self)
        self.session.begin()

    def intercept_next_turn(self):
        return False

    def scripted_move(self):
        return None

    def accepts_move(self, move):
        return True

    def save(self):
        self.saved = format_record(self.session.match)
        self.log.append("save")

    def record_results(self):
        self.log.append("score")

    def now(self):
        return self.seconds

    def call_later(self, seconds, callback):
        return self.start("timer", callback)

    def run_job(self, job, deliver):
        return self.start("job", lambda: deliver(job()))

    def present(self, done):
        def show():
            for _ in self.session.match.unshown:
                self.session.mark_shown()
            done()

        return self.start("animation", show)

    def on_move_made(self):
        self.log.append("move")

    def on_event_shown(self, event):
        self.log.append(type(event))

    def on_phase_changed(self, phase):
        self.log.append(phase)

    def start(self, name, callback):
        self.started[name] = callback
        return lambda: self.started.pop(name, None)

    def finish(self, *names):
        for name in names:
            self.started.pop(name)()
        return self.session

    def reopened(self):
        return Table(parse_record(self.saved, GAMES))


def before_a_shove():
    rolls = [("blue", 1), ("light_blue", 1), ("red", 1)]
    moves = [
        move
        for colour, die in rolls
        for move in ({"do": "roll", "die": die}, {"do": "enter", "colour": colour})
    ]
    match = match_of("dance", 3, moves, witches=1)
    first, second, _ = sorted(match.view().taken)
    match.play(Roll(die=second - first))
    return match, MoveWitch(space=first)


def test_a_move_is_saved_and_scored_before_anybody_is_told_and_its_events_come_as_they_are_shown():
    match, shove = before_a_shove()
    session = (table := Table(match)).finish("animation")
    table.log.clear()
    session.play(shove)
    assert table.log == ["save", "score", "move", TurnPhase.PRESENTING]
    assert (session.shown_view().die, match.view().die) == (6, None)
    table.finish("animation")
    assert table.log[4:] == [Moved, Shoved, "save", TurnPhase.BETWEEN_TURNS, TurnPhase.AWAITING_PERSON]


def test_an_illegal_move_changes_nothing():
    session = (table := Table(match_of("dance"))).finish("animation")
    table.log.clear()
    with pytest.raises(IllegalMoveError):
        session.play(MoveWitch(space=3))
    assert (table.log, session.match.moves, session.awaits_person) == ([], [], True)


def test_what_was_not_shown_is_shown_on_return_and_only_once():
    match, shove = before_a_shove()
    session = (table := Table(match)).finish("animation")
    session.play(shove)
    session.mark_shown()
    session.close()
    shown = []
    for _ in range(2):
        again = table.reopened()
        again.saved = table.saved
        again.finish("animation")
        shown.append([entry for entry in again.log if isinstance(entry, type)])
        table = again
    assert shown == [[Shoved], []]


def test_a_crash_before_the_animation_loses_none_of_it():
    match, shove = before_a_shove()
    (table := Table(match)).finish("animation").play(shove)
    assert table.reopened().session.match.unshown == [0, 1]


@pytest.mark.parametrize("order", [("job", "timer"), ("timer", "job")])
def test_a_computer_plays_once_it_has_its_move_and_has_taken_its_time(order):
    table = Table(against_computers(before_a_shove()[0], 1))
    assert table.finish("animation", order[0]).phase is TurnPhase.COMPUTER_THINKING
    assert len(table.finish(order[1]).match.moves) == 8


def test_an_answer_that_comes_in_a_pause_waits_for_its_end():
    table = Table(against_computers(before_a_shove()[0], 1))
    table.finish("animation", "timer").set_paused(True)
    assert table.finish("job").phase is TurnPhase.COMPUTER_THINKING
    table.session.set_paused(False)
    assert len(table.session.match.moves) == 8


@pytest.mark.parametrize(
    "end", [lambda s: hand_over(s, 0, None), GameSession.restart_turn, GameSession.close]
)
@pytest.mark.parametrize("asker", ["computer", "hint"])
def test_a_change_of_phase_cancels_the_request_of_a_computer_or_a_hint(end, asker):
    match = against_computers(dance_position({4: "blue", 9: "red"}, 2), int(asker == "computer"))
    match.update_metadata(hints=True)
    session = (table := Table(match)).finish("animation")
    session.request_hint(table.log.append)
    assert "job" in table.started
    end(session)
    assert set(table.started) <= {"animation"}


@pytest.mark.parametrize(("seconds", "timers"), [(4, {"timer"}), (math.inf, set())])
def test_a_computer_waits_for_people_once_before_its_turn(seconds, timers):
    table = Table(against_computers(dance_position({4: "blue", 9: "red"}, 2), 0), seconds)
    table.finish("animation").play(MoveWitch(space=4))
    assert (table.finish("animation").phase, set(table.started)) == (TurnPhase.OPEN_TO_LATE_MOVE, timers)
    table.session.start_computer_turn()
    assert table.finish("timer", "animation").phase is TurnPhase.COMPUTER_THINKING


def test_the_secret_of_a_computer_is_never_due_to_whoever_takes_its_seat():
    match = against_computers(dance_position({4: "blue"}, 6), 1)
    session = Table(match).finish("animation")
    session.play(Peek(at=4))
    hand_over(session, 0, None)
    assert not any(isinstance(match.history[-1].events[index], Secret) for index in match.unshown)


def test_whoever_gives_up_a_seat_without_having_moved_is_still_an_onlooker():
    table = Table(match_of("dance", 2, neutrals=["red", "pink"]))
    hand_over(table.session, 1, Level.EASY)
    assert table.reopened().session.match.has_onlookers


def test_the_clock_runs_only_while_somebody_can_move_and_waits_for_go_on_return():
    table = Table(match_of("magnets", 2, seconds=60))
    session = table.session
    for step in (
        lambda: None,
        lambda: table.finish("animation").stopwatch.end_grace(),
        lambda: session.set_away(True),
        lambda: session.set_away(False),
        lambda: session.play(Place(at=(0, 0, 0))),
        lambda: table.finish("animation").stopwatch.end_grace(),
        session.close,
    ):
        step()
        table.seconds += 1
    session = (table := table.reopened()).finish("animation")
    table.seconds += 1
    clock = session.stopwatch.read()
    assert (session.phase, clock.used, clock.turn_used) == (TurnPhase.AWAITING_GO, 3, 1)


@pytest.mark.parametrize(("person", "used"), [(0, 2), (1, 7)], ids=["a person", "a computer"])
def test_only_a_person_gets_five_seconds_of_grace_and_a_pause_does_not_renew_them(person, used):
    table = Table(against_computers(match_of("magnets", 2, seconds=60), person))
    session = table.finish("animation")
    for _ in range(7):
        table.seconds += 1
        session.set_paused(True)
        session.set_paused(False)
    clock = session.stopwatch.read()
    assert (clock.used, clock.turn_used) == (used, used)


@pytest.mark.parametrize("game", GAMES)
def test_computers_play_a_whole_game_and_no_listener_hears_a_secret(game):
    table = Table(against_computers(played_out(game, 3).fork(0), None))
    for _ in as_long_as(lambda: table.started):
        table.finish(next(iter(table.started)))
    match = table.session.match
    open_events = [type(event) for event in match.events if not isinstance(event, Secret)]
    assert (table.session.phase, match.is_over) == (TurnPhase.OVER, True)
    assert [entry for entry in table.log if isinstance(entry, type)] == open_events
