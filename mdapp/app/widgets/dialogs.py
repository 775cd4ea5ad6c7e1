"""Messages, questions and the file picker. None blocks the event loop, and all show plain text."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSize, QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from mdapp.app.widgets.message_card import Answer, MessageCard, MessageStack
from mdapp.app.widgets.page import Page
from mdapp.core.game import Game
from mdapp.storage.files import write_atomically
from mdapp.storage.records import EXTENSION
from mdapp.ui.i18n.text import tr_phrase, translate, write_error_text
from mdapp.ui.preferences import Preferences
from mdapp.ui.style import theme
from mdapp.ui.table.prompt import PromptAction
from mdapp.ui.widgets.button import Button
from mdapp.ui.widgets.layout import ancestry

FRAME_MARGIN = QSize(16, 48)  # of the window, left round a dialog for its frame
GAME_EXTENSIONS = (EXTENSION, ".json")


def show_message(
    parent: QWidget,
    message: str,
    offers: Sequence[PromptAction] = (),
    dismiss: str = "",
    otherwise: Callable[[], object] | None = None,
) -> None:
    """Show a message with a button for each action. The last button, and Escape, run none of them."""
    answers = [(Button(offer.text), offer.act) for offer in offers]
    show_choices(parent, message, [*answers, (Button(dismiss or translate("Window", "Close")), otherwise)], 0)


def confirm(parent: QWidget, question: str, offer: PromptAction, picture: QWidget | None = None) -> None:
    """Ask before something that can't be undone. Cancel has the focus, so a stray Enter does no harm."""
    answers = [(Button(offer.text), offer.act), (Button(translate("Window", "Cancel")), None)]
    show_choices(parent, question, answers, -1, picture)


def show_choices(
    parent: QWidget, question: str, answers: Sequence[Answer], focus: int, picture: QWidget | None = None
) -> None:
    """Ask a question whose answers are any buttons. The one at index `focus` is ready to be pressed."""
    stack = MessageStack.of(parent)
    card = MessageCard(stack.area, question, answers, picture)
    if page := next((each for each in ancestry(parent) if isinstance(each, Page)), None):
        page.destroyed.connect(card.withdraw)  # its answers would act on a page that has gone
    stack.open_card(card, card.buttons[focus])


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
            words = translate("Window", "{file} couldn't be saved: {cause}.")
            show_message(parent, words.format(file=path.name, cause=write_error_text(error)))
        else:
            then()

    def confirm_and_write(path: Path) -> None:
        """Qt takes the end of "Friday 25.12" for an extension, and has asked about no file but that."""
        whole = path if path.suffix.lower() in GAME_EXTENSIONS else path.with_name(path.name + EXTENSION)
        if whole != path and os.path.lexists(whole):
            question = translate("Window", "{file} already exists. Replace it?").format(file=whole.name)
            #: Overwrites a file.
            replace = PromptAction(translate("Window", "Replace"), partial(write, whole))
            confirm(parent, question, replace)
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
    dialog.setAttribute(Qt.WidgetAttribute.WA_WindowPropagation)
    dialog.setPalette(theme.picker_palette())
    dialog.setMaximumSize(parent.screen().availableSize() - FRAME_MARGIN)
    #: A filter in a file dialog.
    games = translate("Window", "Saved games")
    #: A filter in a file dialog.
    everything = translate("Window", "All files")
    patterns = " ".join(f"*{extension}" for extension in GAME_EXTENSIONS)
    dialog.setNameFilters([f"{games} ({patterns})", f"{everything} (*)"])
    dialog.accepted.connect(chosen)
    return dialog
