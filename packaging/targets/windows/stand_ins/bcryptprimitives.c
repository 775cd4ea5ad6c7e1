/* For Wine 8, which lacks this library. Rust code, such as pydantic's, takes its random bytes from it. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *buffer, SIZE_T length)
{
    return length <= MAXDWORD && RtlGenRandom(buffer, (ULONG)length);
}
