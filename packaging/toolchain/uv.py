"""Fetching uv, which installs everything else. Nothing is added to the user's own Python."""

import hashlib
import io
import platform
import sys
import tempfile
import urllib.request
import zipfile
from pathlib import Path

from toolchain.project import BUILD, ROOT, Wheel, locked_package
from toolchain.shell import SetupError, output_of, print_step, run, succeeds

PROGRAM = "uv.exe" if sys.platform == "win32" else "uv"


def ensure_installed() -> Path:
    package = locked_package("uv")
    path = BUILD / f"uv-{package['version']}-{sys.platform}" / PROGRAM
    if not path.exists():
        print_step(f"Fetching uv {package['version']}")
        wheel = wheel_for(package["wheels"], sys.platform, platform.machine())
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as scratch:
            unpack_program(_download(wheel["url"], Path(scratch)), wheel["hash"], Path(scratch, PROGRAM))
            Path(scratch, PROGRAM).replace(path)
    return path


def install_for(triple: str, python_version: str, target: Path, group: str) -> None:
    """Unpack the locked wheels of another system, such as `aarch64-apple-darwin`, into `target`."""
    program, chosen = ensure_installed(), ["--no-default-groups", "--no-emit-project", "--group", group]
    with tempfile.TemporaryDirectory() as scratch:
        wanted = Path(scratch, "requirements.txt")
        wanted.write_text(output_of(program, "export", "--frozen", "--project", ROOT, *chosen), "utf-8")
        system = ["--python-platform", triple, "--python-version", python_version, "--only-binary", ":all:"]
        options = ["--quiet", "--no-config", "--python", sys.executable, "--target", str(target)]
        run(program, "pip", "install", *options, *system, "--requirements", wanted)


def wheel_for(wheels: list[Wheel], system: str, machine: str) -> Wheel:
    family = {"win32": "-win_", "darwin": "-macosx_", "linux": "-manylinux"}.get(system, system)
    for wheel in wheels:
        if family in wheel["url"] and wheel["url"].endswith(f"_{machine.lower()}.whl"):
            return wheel
    raise SetupError(f"There are no packages for {system} on {machine}.")


def unpack_program(wheel: bytes, locked_hash: str, target: Path) -> None:
    if f"sha256:{hashlib.sha256(wheel).hexdigest()}" != locked_hash:
        raise SetupError("The download of uv does not match its checksum in uv.lock.")
    with zipfile.ZipFile(io.BytesIO(wheel)) as archive:
        name = next(name for name in archive.namelist() if name.endswith(f"/scripts/{PROGRAM}"))
        target.write_bytes(archive.read(name))
    target.chmod(0o755)


def _download(url: str, scratch: Path) -> bytes:
    """Download by urllib or else pip: Debian's Python has no pip, and a new Mac's only pip's certificates."""
    try:
        with urllib.request.urlopen(url, timeout=60) as response:
            return bytes(response.read())
    except OSError as error:
        if succeeds(sys.executable, "-m", "pip", "download", "--no-deps", "--dest", scratch, url):
            return next(scratch.glob("*.whl")).read_bytes()
        raise SetupError(f"The first start needs the internet, and a download failed: {error}") from None
