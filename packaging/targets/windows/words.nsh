; The installer speaks the user's language if the app does. The first is the fallback.

!insertmacro MUI_LANGUAGE English
LangString SavedGame ${LANG_ENGLISH} "${TITLE} saved game"
LangString SavesKept ${LANG_ENGLISH} "${TITLE} will be removed. Your saved games and settings are kept."
LangString StillRunning ${LANG_ENGLISH} "${TITLE} is still running. Close it, and try again."
LangString TooOld ${LANG_ENGLISH} "${TITLE} needs 64-bit Windows 10, version 1903 or newer."

!insertmacro MUI_LANGUAGE German
LangString SavedGame ${LANG_GERMAN} "${TITLE}-Spielstand"
LangString SavesKept ${LANG_GERMAN} "${TITLE} wird entfernt. Spielstände und Einstellungen bleiben erhalten."
LangString StillRunning ${LANG_GERMAN} "${TITLE} läuft noch. Bitte schließen und erneut versuchen."
LangString TooOld ${LANG_GERMAN} "${TITLE} benötigt Windows 10 (64 Bit), Version 1903 oder neuer."

!insertmacro MUI_LANGUAGE Spanish
LangString SavedGame ${LANG_SPANISH} "Partida guardada de ${TITLE}"
LangString SavesKept ${LANG_SPANISH} "Se desinstalará ${TITLE}. Se conservan las partidas y los ajustes."
LangString StillRunning ${LANG_SPANISH} "${TITLE} sigue abierto. Ciérrelo y vuelva a intentarlo."
LangString TooOld ${LANG_SPANISH} "${TITLE} necesita Windows 10 de 64 bits, versión 1903 o posterior."

!insertmacro MUI_LANGUAGE French
LangString SavedGame ${LANG_FRENCH} "Partie enregistrée de ${TITLE}"
LangString SavesKept ${LANG_FRENCH} "${TITLE} va être supprimé. Vos parties et vos réglages sont conservés."
LangString StillRunning ${LANG_FRENCH} "${TITLE} est encore ouvert. Fermez-le, puis réessayez."
LangString TooOld ${LANG_FRENCH} "${TITLE} nécessite Windows 10 64 bits, version 1903 ou plus récente."

!insertmacro MUI_LANGUAGE Russian
LangString SavedGame ${LANG_RUSSIAN} "Сохранённая партия ${TITLE}"
LangString SavesKept ${LANG_RUSSIAN} "Игра ${TITLE} будет удалена. Партии и настройки сохранятся."
LangString StillRunning ${LANG_RUSSIAN} "Игра ${TITLE} ещё запущена. Закройте её и повторите попытку."
LangString TooOld ${LANG_RUSSIAN} "Для ${TITLE} нужна 64-разрядная Windows 10 версии 1903 или новее."
