"""A second process that does one job at a time: a function and its answer travel pickled through pipes.

Not `multiprocessing`: on Windows its parent keeps the child's end of a pipe until the child has taken it,
so a child that is killed as it starts leaves the parent waiting for ever.
"""

import contextlib
import os
import pickle
import subprocess
import sys
import traceback
from collections.abc import Callable
from typing import BinaryIO, Literal, TypeVar

T = TypeVar("T")

FLAG = "--worker"  # makes the app `serve`
_NO_BUSY_POINTER = 0x80  # STARTF_FORCEOFFFEEDBACK, which Python names only from 3.13


class JobFailedError(Exception):
    """A job raised in the worker. The note has the traceback but no message, which could hold a secret."""


class WorkerLostError(Exception):
    """The worker process ended, or never started."""


class WorkerProcess:
    """A child process that runs one job at a time, and ends when its parent does.

    One thread may `run` jobs while another calls `kill`.
    """

    def __init__(self) -> None:
        self.process: subprocess.Popen[bytes] | None = None
        self._is_killed = False

    def run(self, job: Callable[[], T]) -> T:
        """Run a job in the process and wait for its result. The first job starts the process."""
        request = pickle.dumps(job)
        try:
            process = self.process = self.process or _start()
            if self._is_killed:
                process.kill()
            assert process.stdin
            assert process.stdout
            process.stdin.write(request)
            process.stdin.flush()
            answer: T | JobFailedError = pickle.load(process.stdout)
        except (EOFError, OSError, pickle.UnpicklingError) as error:
            raise WorkerLostError from error
        if isinstance(answer, JobFailedError):
            raise answer
        return answer

    def kill(self) -> None:
        """Kill the process without waiting. A running job ends with `WorkerLostError`."""
        self._is_killed = True
        if self.process:
            with contextlib.suppress(OSError):
                self.process.kill()

    def close(self) -> None:
        """Let the process end, and wait until it has gone. No job may be running."""
        if self.process:
            with contextlib.suppress(OSError), self.process:
                pass


def serve() -> None:
    """Run the worker process's main loop: read each job, run it and write its result."""
    with (
        contextlib.suppress(EOFError, OSError),
        _detach_pipe(0, "rb") as jobs,
        _detach_pipe(1, "wb") as answers,
    ):
        while True:
            answers.write(_run_and_pickle(pickle.load(jobs)))
            answers.flush()


def _detach_pipe(descriptor: int, mode: Literal["rb", "wb"]) -> BinaryIO:
    """Move a pipe off its standard descriptor, where a library may print, or a child may hold it open."""
    pipe = os.fdopen(os.dup(descriptor), mode)
    with open(os.devnull, mode) as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), descriptor)
    return pipe


def _run_and_pickle(job: Callable[[], object]) -> bytes:
    try:
        return pickle.dumps(job())
    except Exception as error:
        failure = JobFailedError()
        failure.add_note("".join([*traceback.format_tb(error.__traceback__), type(error).__name__]))
        return pickle.dumps(failure)


def _start() -> "subprocess.Popen[bytes]":
    """Start the worker process apart from the terminal, so that Ctrl+C reaches only the parent."""
    if getattr(sys, "frozen", False):
        command, environment = [sys.executable, FLAG], None
    else:
        command = [sys.executable, "-P", "-m", "mdapp", FLAG]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        if sys.platform == "win32":
            # A venv's python.exe only starts the real one, which an early kill would leave behind.
            command[0], environment["__PYVENV_LAUNCHER__"] = vars(sys)["_base_executable"], sys.executable
    startup, flags = None, 0
    if sys.platform == "win32":
        startup, flags = subprocess.STARTUPINFO(dwFlags=_NO_BUSY_POINTER), subprocess.CREATE_NO_WINDOW
    return subprocess.Popen(
        command,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        start_new_session=True,
        startupinfo=startup,
        creationflags=flags,
    )
