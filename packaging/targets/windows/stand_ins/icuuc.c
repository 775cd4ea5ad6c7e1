/* For Wine 8, which lacks Windows' own ICU. Qt links to it for rare text encodings, and the app uses none. */

#include <stddef.h>

enum { U_FILE_ACCESS_ERROR = 4 }; /* ICU's answer for an encoding that it does not know */

__declspec(dllexport) void *ucnv_open(const char *encoding, int *status)
{
    *status = U_FILE_ACCESS_ERROR;
    return NULL;
}

/* As no converter ever opens, the rest need only exist for Qt to load. */
#define EMPTY(name) __declspec(dllexport) size_t name(void) { return 0; }

EMPTY(UCNV_FROM_U_CALLBACK_SUBSTITUTE)
EMPTY(UCNV_TO_U_CALLBACK_SUBSTITUTE)
EMPTY(ucnv_cbFromUWriteUChars)
EMPTY(ucnv_cbToUWriteUChars)
EMPTY(ucnv_close)
EMPTY(ucnv_countAvailable)
EMPTY(ucnv_fromUCountPending)
EMPTY(ucnv_fromUnicode)
EMPTY(ucnv_getAvailableName)
EMPTY(ucnv_getFromUCallBack)
EMPTY(ucnv_getMaxCharSize)
EMPTY(ucnv_getName)
EMPTY(ucnv_getStandardName)
EMPTY(ucnv_getToUCallBack)
EMPTY(ucnv_reset)
EMPTY(ucnv_setFromUCallBack)
EMPTY(ucnv_setToUCallBack)
EMPTY(ucnv_toUCountPending)
EMPTY(ucnv_toUnicode)
