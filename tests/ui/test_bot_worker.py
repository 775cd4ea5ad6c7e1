"""The computer players' process: starting, dead or frozen, it never holds up the window."""

import os
import subprocess
import sys
import threading
from functools import partial

import psutil
import pytest

from mdapp.app import routes
from mdapp.core import worker
from mdapp.core.seats import Colour
from mdapp.ui.background import bot_worker
from tests.matches import match_of
from tests.patience import SECONDS

pytestmark = pytest.mark.own_worker

EXPERTS = [{"name": colour, "colour": colour, "bot": "expert"} for colour in list(Colour)[:2]]


def process_of(player):
    return player.wait_until(lambda: player.window.services.worker.process.process)


def answer_to(player, job):
    answers = []
    player.window.services.worker.ask(job, answers.append)
    return player.wait_until(lambda: answers)[0]


@pytest.mark.parametrize("leave", ["close", "go_home"])
def test_leaving_while_the_process_starts_does_not_wait_for_it(player, monkeypatch, leave):
    has_left, waited, start = threading.Event(), [], worker._start

    def start_slowly():
        waited.append(has_left.wait(SECONDS))
        return start()

    monkeypatch.setattr(worker, "_start", start_slowly)
    match = match_of("magnets", EXPERTS)
    player.go(routes.Play(match))
    starting = player.window.services.worker.process
    player.wait_until(player.window.services.worker._request.future.running)
    player.window.close() if leave == "close" else player.go(routes.Home())
    has_left.set()
    process = player.wait_until(lambda: starting.process)
    if leave == "close":
        player.wait_until(lambda: process.poll() is not None)
    else:
        assert answer_to(player, os.getcwd)  # which comes after the move that was dropped
    assert (waited, match.moves) == ([True], [])


def test_a_cancelled_job_leaves_its_process_for_the_next(player):
    first = answer_to(player, os.getpid)
    player.window.services.worker.ask(os.getpid, pytest.fail)
    player.window.services.worker.cancel()
    assert answer_to(player, os.getpid) == first


def test_a_process_that_dies_is_replaced(player):
    first = answer_to(player, os.getpid)
    process_of(player).kill()
    assert answer_to(player, os.getpid) != first


def test_a_process_that_stops_answering_is_replaced(player, monkeypatch):
    first = answer_to(player, os.getpid)
    frozen = process_of(player)
    psutil.Process(first).suspend()
    monkeypatch.setattr(bot_worker, "TIMEOUTS_MS", (50, 1000 * SECONDS))
    assert answer_to(player, partial(len, bytes(1_000_000))) == 1_000_000  # more than a pipe holds
    player.wait_until(lambda: frozen.poll() is not None)


def test_a_job_that_ends_every_process_is_given_up(player, qtbot):
    with qtbot.captureExceptions() as errors:
        player.window.services.worker.ask(partial(os._exit, 1), pytest.fail)
        player.wait_until(lambda: errors)
    assert [kind for kind, _, _ in errors] == [worker.WorkerLostError]


def test_a_failed_job_says_where_but_not_what():
    process = worker.WorkerProcess()
    with pytest.raises(worker.JobFailedError) as failure:
        process.run(partial(int, "she is red"))
    process.close()
    assert "ValueError" in failure.value.__notes__[0]
    assert "she is red" not in repr(failure.value) + failure.value.__notes__[0]


def test_a_job_that_prints_or_reads_does_not_disturb_the_pipes():
    process = worker.WorkerProcess()
    assert process.run(partial(os.write, 1, b"as a library in C does")) == 22
    assert process.run(partial(os.read, 0, 1)) == b""
    process.close()


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows shows a busy pointer")
def test_starting_shows_no_busy_pointer_and_no_console(monkeypatch):
    monkeypatch.setattr(subprocess, "Popen", lambda _command, **options: options)
    options = worker._start()
    assert (options["startupinfo"].dwFlags & 0x80, options["creationflags"]) == (
        0x80,
        subprocess.CREATE_NO_WINDOW,
    )
