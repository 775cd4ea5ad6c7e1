"""Checks that the bundle will find its libraries on a desktop that has fewer than the build machine."""

import re
from pathlib import Path

from targets.smoke import expect
from toolchain.shell import output_of

OLDEST_GLIBC = 35  # the minor version of Ubuntu 22.04's
# What every desktop has, and the bundle must not bring.
DESKTOP_LIBRARIES = re.compile(
    r"ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+|z|zstd|expat|EGL|GL|X11|xcb|wayland-\w+"
    r"|dbus-1|fontconfig|freetype|glib-2\.0|gthread-2\.0)\.so\.\d+"
)


def check_libraries(folder: Path) -> None:
    files = [file for file in folder.rglob("*.so*") if file.is_file()]
    headers = output_of("objdump", "--private-headers", folder / "mdapp", *files)
    # A library that is loaded already is found by its own name, whatever its file's.
    carried = {*(file.name for file in files), *re.findall(r"SONAME\s+(\S+)", headers)}
    missing = missing_libraries(set(re.findall(r"NEEDED\s+(\S+)", headers)), carried)
    expect(not missing, f"it needs {', '.join(missing)}, which a desktop may lack.")
    glibc = newest_glibc(headers)
    expect(glibc <= OLDEST_GLIBC, f"it needs glibc 2.{glibc}, not 2.{OLDEST_GLIBC}. Build it on Debian 12.")


def newest_glibc(headers: str) -> int:
    """Return the minor version of the newest glibc that any of the files asks for."""
    return max(map(int, re.findall(r"\bGLIBC_2\.(\d+)", headers)))


def missing_libraries(needed: set[str], carried: set[str]) -> list[str]:
    return sorted(name for name in needed - carried if not DESKTOP_LIBRARIES.fullmatch(name))
