"""One process for the computer players of every test's window, as starting one costs more than most tests."""

from threading import Lock

from mdapp.core.worker import WorkerProcess


class SharedWorkerProcess(WorkerProcess):
    """It outlives each window. A job that a closed window has left behind ends before the next begins."""

    def __init__(self):
        super().__init__()
        self._lock = Lock()

    def run(self, job):
        with self._lock:
            return super().run(job)

    def kill(self):
        pass

    def close(self):
        pass

    def end(self):
        with self._lock:
            super().close()
