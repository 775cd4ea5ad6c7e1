"""The Mac's disk image, for the processor of the Python that builds it."""

import platform
import sys
from pathlib import Path

from targets import smoke
from targets.evidence import Evidence
from targets.freeze import freeze, native_python, write_notices
from targets.macos import signing
from targets.outlet import deliver, download_name
from toolchain import environment, linux_packages
from toolchain.project import PACKAGING, ROOT, TITLE, workshop
from toolchain.runner import Runner
from toolchain.shell import SetupError, announce, emptied, run, run_patiently, succeeds

APP = f"{TITLE}.app"


def build() -> None:
    if sys.platform == "darwin":
        _build_image()
    else:
        _check_from_afar()


def _build_image() -> None:
    if not succeeds("xcode-select", "--print-path"):
        raise SetupError(
            "Apple's tools are missing. Run this line, and try again:\n\nxcode-select --install\n"
        )
    credentials = signing.Credentials.from_environment()
    evidence = Evidence.begin("darwin")
    strict = Runner({"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"})  # or a failed signature only warns
    app = freeze(native_python(), "darwin", strict, evidence).with_name(APP)
    image = workshop("darwin") / download_name(f"macos-{platform.machine()}.dmg")
    _pack(app, image)
    signing.seal(image, credentials)
    _try_out(image, evidence, notarised=credentials.can_notarise)
    deliver(image)


def _pack(app: Path, image: Path) -> None:
    """An image keeps the app's links and signature, which most archivers would break."""
    announce("Packing the disk image")
    volume = emptied(workshop("darwin") / "volume")
    run("ditto", app, volume / APP)
    (volume / "Applications").symlink_to("/Applications")
    write_notices(volume)
    options = ["-volname", TITLE, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run_patiently("hdiutil", "create", "-srcfolder", volume, *options, image)  # it is often "busy"


def _try_out(image: Path, evidence: Evidence, *, notarised: bool) -> None:
    with smoke.awkward_folder() as folder:
        announce("Copying the app out of the image")
        volume, app = emptied(workshop("darwin") / "mounted"), folder / APP
        run_patiently("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, image)
        try:
            run("ditto", volume / APP, app)
        finally:
            succeeds("hdiutil", "detach", "-force", volume)  # an image that stays mounted is none the worse
        run("codesign", "--verify", "--deep", "--strict", app)
        if notarised:
            run("spctl", "--assess", "--type", "execute", app)
        smoke.check_resources(app / "Contents" / "Frameworks" / "mdapp")
        program = app / "Contents" / "MacOS" / "mdapp"
        smoke.try_out(smoke.App(program, program, Runner(), evidence))


def _check_from_afar() -> None:
    linux_packages.require_qt(on_x=False)
    run(native_python(), "-m", "targets.macos.wheels", cwd=PACKAGING)
    announce("Checking the spec, Info.plist and the icon")
    run(environment.prepare("dev"), "-m", "pytest", "-q", "-k", "mac", "tests/packaging", cwd=ROOT)
    announce("All that can be checked without a Mac is sound. The disk image itself is built only on a Mac.")
