"""The log file, which is all that a windowed build has in place of standard error."""

import contextlib
import logging
import sys
import traceback
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QtMsgType, qInstallMessageHandler

LOG_NAME = "mdapp.log"
MAX_LOG_BYTES = 500_000

_log = logging.getLogger("mdapp")


def start_logging(folder: Path) -> None:
    logging.raiseExceptions = False  # a full disk must not turn logging into a fault of its own
    _log.addHandler(logging.NullHandler())
    _log.setLevel(logging.INFO)
    with contextlib.suppress(OSError):
        folder.mkdir(parents=True, exist_ok=True)
        handler = logging.FileHandler(_rotate_if_too_long(folder / LOG_NAME), encoding="utf-8")
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(name)s: %(message)s"))
        _log.addHandler(handler)
    qInstallMessageHandler(_log_qt_message)


def log_error(error: BaseException) -> None:
    """Log an error's type and traceback. The message is left out, since it could name a secret."""
    where = "".join([*traceback.format_tb(error.__traceback__), *getattr(error, "__notes__", ())])
    _log.error("Unexpected %s\n%s", type(error).__name__, where)


def _rotate_if_too_long(path: Path) -> Path:
    """Rotate a long log, only at launch: Windows can't rename one that another copy of the app writes."""
    with contextlib.suppress(OSError):
        if path.stat().st_size > MAX_LOG_BYTES:
            path.replace(path.with_suffix(".old"))
    return path


def _log_qt_message(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    _log.warning("Qt: %s", message)
    if kind == QtMsgType.QtFatalMsg:  # Qt is about to abort, and no window will say why
        print(f"mdapp: {message}", file=sys.stderr)
