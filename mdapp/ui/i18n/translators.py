"""Which language the app speaks."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from mdapp.ui.i18n.languages import LANGUAGES
from mdapp.ui.resources import RESOURCES

_installed: list[QTranslator] = []


def system_language() -> str:
    """Return the first of the user's system languages that the app has."""
    names = (QLocale(tag).name() for tag in QLocale.system().uiLanguages())
    codes = (code for name in names for code in (name, name.partition("_")[0]))
    return next((code for code in codes if code in LANGUAGES), "en")


def install(code: str) -> None:
    """Install a language's translators. Text on screen stays as it is, so the window rebuilds its page."""
    while _installed:
        QCoreApplication.removeTranslator(_installed.pop())
    QLocale.setDefault(QLocale("en_GB" if code == "en" else code))
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("mdapp", str(RESOURCES / "translations"))):
        translator = QTranslator()
        if translator.load(f"{name}_{code}.qm", folder):
            QCoreApplication.installTranslator(translator)
            _installed.append(translator)
