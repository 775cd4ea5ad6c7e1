"""Whether the bundle will find its libraries on a desktop that has fewer than the build machine."""

import re
from pathlib import Path

from targets.smoke import expect
from toolchain.shell import output_of

# What every desktop has, and the bundle must not bring.
DESKTOP_LIBRARIES = re.compile(
    r"ld-linux.*|lib(c|m|mvec|dl|rt|util|pthread|gcc_s|stdc\+\+|z|zstd|expat|EGL|GL|X11|xcb|wayland-\w+"
    r"|dbus-1|fontconfig|freetype|glib-2\.0|gthread-2\.0)\.so\.\d+"
)


def check_libraries(folder: Path) -> None:
    files = [file for file in folder.rglob("*.so*") if file.is_file()]
    needed = set(re.findall(r"NEEDED\s+(\S+)", output_of("objdump", "--private-headers", *files)))
    missing = unmet(needed, {file.name for file in files})
    expect(not missing, f"it needs {', '.join(missing)}, which a desktop may lack.")


def unmet(needed: set[str], carried: set[str]) -> list[str]:
    return sorted(name for name in needed - carried if not DESKTOP_LIBRARIES.fullmatch(name))
