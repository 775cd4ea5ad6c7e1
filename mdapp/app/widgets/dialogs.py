"""Dialogs. None blocks the event loop, and all show plain text."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QDialog, QFileDialog, QWidget

from mdapp.core.game import Game
from mdapp.storage.files import write_atomically
from mdapp.storage.records import EXTENSION
from mdapp.ui.i18n.text import tr_phrase, translate, write_error_text
from mdapp.ui.preferences import Preferences
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.basic import STRETCH, Button, Illustration, column, row, text_scale_of
from mdapp.ui.widgets.flow import Align, FlowLayout
from mdapp.ui.widgets.message import MessageText

WIDTH = 580  # at standard text size
FRAME_MARGIN = QSize(16, 48)  # of the window, left round a dialog for its frame
GAME_EXTENSIONS = (EXTENSION, ".json")


class MessageDialog(QDialog):
    """A message box that scrolls and wraps its buttons. A `QMessageBox` would outgrow a small screen."""

    def __init__(
        self,
        parent: QWidget,
        text: str,
        offers: Sequence[PromptAction],
        dismiss: str,
        otherwise: Callable[[], object] | None,
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(translate("Home", "Magic Dance"))
        self.setAccessibleDescription(text)
        self._callback = otherwise
        self.message = MessageText(text)
        self.buttons = [
            *(Button(offer.text, partial(self._accept_with_action, offer)) for offer in offers),
            Button(dismiss, self.reject),
        ]
        self.buttons[0].setProperty("role", "primary")
        owl = column(Illustration.of("common/face_owl", 64, 64), STRETCH)
        buttons = FlowLayout(*self.buttons, align=Align.AlignRight)
        content = column(row(owl, self.message, spacing=12), buttons, margin=14)
        self.setLayout(content)
        self.buttons[0].setFocus()
        self.finished.connect(self._run_chosen_callback)
        room = parent.window().size().boundedTo(self.screen().availableSize()) - FRAME_MARGIN
        width = min(max(round(WIDTH * text_scale_of(self)), content.minimumSize().width()), room.width())
        self.setFixedSize(width, min(content.totalHeightForWidth(width), room.height()))

    def _accept_with_action(self, offer: PromptAction) -> None:
        self._callback = offer.act
        self.accept()

    def _run_chosen_callback(self) -> None:
        if self._callback:
            self._callback()


def show_message(
    parent: QWidget,
    message: str,
    offers: Sequence[PromptAction] = (),
    dismiss: str = "",
    otherwise: Callable[[], object] | None = None,
) -> MessageDialog:
    """Show a message with a button for each action. The last button, and Escape, run none of them."""
    dialog = MessageDialog(parent, message, offers, dismiss or translate("Window", "Close"), otherwise)
    dialog.open()
    return dialog


def confirm(parent: QWidget, question: str, offer: PromptAction) -> None:
    """Ask before something that can't be undone. Cancel has the focus, so a stray Enter does no harm."""
    show_message(parent, question, [offer], translate("Window", "Cancel")).buttons[-1].setFocus()


def show_open_dialog(parent: QWidget, preferences: Preferences, then: Callable[[Path], object]) -> None:
    dialog = _build_file_dialog(parent, preferences, translate("Window", "Open a game"), then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def export_game(
    parent: QWidget,
    preferences: Preferences,
    game: Game,
    record: Callable[[], bytes],
    then: Callable[[], object] = tuple,
) -> None:
    """Ask for a file name, and save a copy of a game. `record` is called once the file has its name."""

    def write(path: Path) -> None:
        try:
            write_atomically(path, record())
        except OSError as error:
            words = translate("Window", "{file} could not be saved: {cause}.")
            show_message(parent, words.format(file=path.name, cause=write_error_text(error)))
        else:
            then()

    def confirm_and_write(path: Path) -> None:
        """Qt takes the end of "Friday 25.12" for an extension, and has asked about no file but that."""
        whole = path if path.suffix.lower() in GAME_EXTENSIONS else path.with_name(path.name + EXTENSION)
        if whole != path and os.path.lexists(whole):
            question = translate("Window", "{file} exists already. Replace it?").format(file=whole.name)
            replace = PromptAction(translate("Window", "Replace"), partial(write, whole))
            show_message(parent, question, [replace], translate("Window", "Cancel"))
        else:
            write(whole)

    title = translate("Window", "Save a copy of the game")
    dialog = _build_file_dialog(parent, preferences, title, confirm_and_write)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(EXTENSION.lstrip("."))
    dialog.selectFile(tr_phrase(game.title) + EXTENSION)
    dialog.open()


def _build_file_dialog(
    parent: QWidget, preferences: Preferences, title: str, then: Callable[[Path], object]
) -> QFileDialog:
    def chosen() -> None:
        path = Path(dialog.selectedFiles()[0])
        preferences.update(folder=str(path.parent))
        then(path)

    documents = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation)
    folders = filter(os.path.isdir, filter(None, (preferences.current.folder, documents)))  # never raises
    dialog = QFileDialog(parent, title, next(folders, str(Path.home())))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setMaximumSize(parent.screen().availableSize() - FRAME_MARGIN)
    games, everything = translate("Window", "Saved games"), translate("Window", "All files")
    patterns = " ".join(f"*{extension}" for extension in GAME_EXTENSIONS)
    dialog.setNameFilters([f"{games} ({patterns})", f"{everything} (*)"])
    dialog.accepted.connect(chosen)
    return dialog
