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

!insertmacro MUI_LANGUAGE Italian
LangString SavedGame ${LANG_ITALIAN} "Partita salvata di ${TITLE}"
LangString SavesKept ${LANG_ITALIAN} "${TITLE} verrà rimosso. Le partite salvate e le impostazioni vengono conservate."
LangString StillRunning ${LANG_ITALIAN} "${TITLE} è ancora aperto. Chiudilo e riprova."
LangString TooOld ${LANG_ITALIAN} "${TITLE} richiede Windows 10 a 64 bit, versione 1903 o successiva."

!insertmacro MUI_LANGUAGE Polish
LangString SavedGame ${LANG_POLISH} "Zapisana gra ${TITLE}"
LangString SavesKept ${LANG_POLISH} "Gra ${TITLE} zostanie usunięta. Zapisane gry i ustawienia zostaną zachowane."
LangString StillRunning ${LANG_POLISH} "Gra ${TITLE} jest nadal uruchomiona. Zamknij ją i spróbuj ponownie."
LangString TooOld ${LANG_POLISH} "Gra ${TITLE} wymaga 64-bitowego systemu Windows 10 w wersji 1903 lub nowszej."

!insertmacro MUI_LANGUAGE PortugueseBR
LangString SavedGame ${LANG_PORTUGUESEBR} "Partida salva de ${TITLE}"
LangString SavesKept ${LANG_PORTUGUESEBR} "${TITLE} será removido. Suas partidas salvas e configurações serão mantidas."
LangString StillRunning ${LANG_PORTUGUESEBR} "${TITLE} ainda está aberto. Feche-o e tente de novo."
LangString TooOld ${LANG_PORTUGUESEBR} "${TITLE} precisa do Windows 10 de 64 bits, versão 1903 ou mais recente."

!insertmacro MUI_LANGUAGE Japanese
LangString SavedGame ${LANG_JAPANESE} "${TITLE} のセーブデータ"
LangString SavesKept ${LANG_JAPANESE} "${TITLE} を削除します。セーブデータと設定は残ります。"
LangString StillRunning ${LANG_JAPANESE} "${TITLE} が起動中です。終了してから、もう一度お試しください。"
LangString TooOld ${LANG_JAPANESE} "${TITLE} には 64 ビット版 Windows 10（バージョン 1903 以降）が必要です。"

!insertmacro MUI_LANGUAGE SimpChinese
LangString SavedGame ${LANG_SIMPCHINESE} "${TITLE} 存档"
LangString SavesKept ${LANG_SIMPCHINESE} "即将卸载 ${TITLE}。你的存档和设置会保留。"
LangString StillRunning ${LANG_SIMPCHINESE} "${TITLE} 仍在运行。请先关闭，然后重试。"
LangString TooOld ${LANG_SIMPCHINESE} "${TITLE} 需要 64 位 Windows 10（1903 或更高版本）。"
