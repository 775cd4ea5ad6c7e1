"""Dialogs. None blocks the event loop, and all show plain text."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QStandardPaths, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from mdapp.storage.records import EXTENSION
from mdapp.ui import art
from mdapp.ui.prompt import Offer
from mdapp.ui.text import translate
from mdapp.ui.widgets import plain_caption


def tell(
    parent: QWidget,
    message: str,
    offers: Sequence[Offer] = (),
    dismiss: str = "",
    otherwise: Callable[[], object] | None = None,
) -> None:
    """A message with things to do about it. The last button, and Escape, take up none of them."""
    box = QMessageBox(parent)
    box.setOption(QMessageBox.Option.DontUseNativeDialog)
    box.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    box.setWindowTitle(translate("Home", "Magic Dance"))
    box.setIconPixmap(art.icon("common/face_owl").pixmap(64, 64))
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(message)
    acts = {
        box.addButton(plain_caption(offer.text), QMessageBox.ButtonRole.AcceptRole): offer.act
        for offer in offers
    }
    box.setEscapeButton(
        box.addButton(dismiss or translate("Window", "Close"), QMessageBox.ButtonRole.RejectRole)
    )

    def answered() -> None:
        if act := next((act for button, act in acts.items() if button is box.clickedButton()), otherwise):
            act()

    box.finished.connect(answered)
    box.open()


def choose_to_open(parent: QWidget, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, translate("Window", "Open a game"), then)
    dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
    dialog.open()


def choose_to_save(parent: QWidget, stem: str, then: Callable[[Path], object]) -> None:
    dialog = _file_dialog(parent, translate("Window", "Save a copy of the game"), then)
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setDefaultSuffix(EXTENSION.lstrip("."))
    dialog.selectFile(stem + EXTENSION)
    dialog.open()


def _file_dialog(parent: QWidget, title: str, then: Callable[[Path], object]) -> QFileDialog:
    documents = Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.DocumentsLocation))
    dialog = QFileDialog(parent, title, str(documents if documents.is_dir() else Path.home()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    games, everything = translate("Window", "Saved games"), translate("Window", "All files")
    dialog.setNameFilters([f"{games} (*{EXTENSION} *.json)", f"{everything} (*)"])
    dialog.accepted.connect(lambda: then(Path(dialog.selectedFiles()[0])))
    return dialog
