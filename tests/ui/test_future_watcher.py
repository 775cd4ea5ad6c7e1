"""The end of a future reaches the window's thread as a signal."""

import threading
from concurrent.futures import Future, ThreadPoolExecutor

import pytest
import shiboken6

from mdapp.ui.background.future_watcher import FutureWatcher


@pytest.fixture
def watcher(qapp):
    return FutureWatcher(qapp)


@pytest.fixture
def threads(watcher):
    """The thread of each `finished`."""
    threads = []
    watcher.finished.connect(lambda: threads.append(threading.current_thread()))
    return threads


def test_a_future_that_ends_on_another_thread_is_reported_on_the_windows(qapp, watcher, threads):
    watcher.watch(future := Future())
    with ThreadPoolExecutor(1) as executor:
        executor.submit(future.set_result, 7)
    qapp.processEvents()
    assert threads == [threading.main_thread()]


def test_a_future_that_is_done_already_is_reported_only_from_the_event_loop(qapp, watcher, threads):
    (future := Future()).set_result(7)
    watcher.watch(future)
    assert threads == []
    qapp.processEvents()
    assert len(threads) == 1


def test_clearing_drops_a_report_that_is_on_its_way(qapp, watcher, threads):
    watcher.watch(future := Future())
    future.set_result(7)
    watcher.clear()
    watcher.watch(Future())
    qapp.processEvents()
    assert threads == []


def test_a_future_may_outlive_its_watcher(watcher, caplog):
    watcher.watch(future := Future())
    shiboken6.delete(watcher)
    future.set_result(7)
    assert caplog.records == []
