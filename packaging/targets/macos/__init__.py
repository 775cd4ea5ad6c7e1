"""The Mac's disk image, for the processor of the Python that builds it."""

import platform
import sys
from pathlib import Path

from targets import smoke
from targets.dist import download_name, move_to_dist
from targets.evidence import make_evidence_folder
from targets.freeze import freeze, native_python, write_notices
from targets.macos import signing
from toolchain import environment, linux_packages
from toolchain.project import PACKAGING, ROOT, TITLE, build_folder
from toolchain.runner import ProcessRunner
from toolchain.shell import advise_command, make_empty_folder, print_step, run, run_with_retries, succeeds

APP = f"{TITLE}.app"


def build() -> None:
    if sys.platform == "darwin":
        _build_image()
    else:
        _check_without_mac()


def _build_image() -> None:
    if not succeeds("xcode-select", "--print-path"):
        raise advise_command("Apple's tools are missing.", "xcode-select --install")
    credentials = signing.Credentials.from_environment()
    evidence = make_evidence_folder("darwin")
    # PyInstaller otherwise only warns when it fails to sign.
    strict = ProcessRunner({"PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"})
    app = freeze(native_python(), "darwin", strict, evidence).with_name(APP)
    image = build_folder("darwin") / download_name(f"macos-{platform.machine()}.dmg")
    _pack_image(app, image)
    signing.sign_and_notarise(image, credentials)
    _smoke_test_image(image, evidence, notarised=credentials.can_notarise)
    move_to_dist(image)


def _pack_image(app: Path, image: Path) -> None:
    """Pack the app into a disk image, which keeps the links and signature that most archivers would break."""
    print_step("Packing the disk image")
    volume = make_empty_folder(build_folder("darwin") / "volume")
    run("ditto", app, volume / APP)
    (volume / "Applications").symlink_to("/Applications")
    write_notices(volume)
    options = ["-volname", TITLE, "-fs", "HFS+", "-format", "ULMO", "-ov"]
    run_with_retries("hdiutil", "create", "-srcfolder", volume, *options, image)  # it is often "busy"


def _smoke_test_image(image: Path, evidence: Path, *, notarised: bool) -> None:
    with smoke.awkward_folder() as folder:
        print_step("Copying the app out of the image")
        volume, app = make_empty_folder(build_folder("darwin") / "mounted"), folder / APP
        run_with_retries("hdiutil", "attach", "-readonly", "-nobrowse", "-mountpoint", volume, image)
        try:
            run("ditto", volume / APP, app)
        finally:
            succeeds("hdiutil", "detach", "-force", volume)  # an image that stays mounted is none the worse
        run("codesign", "--verify", "--deep", "--strict", app)
        if notarised:
            run("spctl", "--assess", "--type", "execute", app)
        smoke.check_resources(app / "Contents" / "Frameworks" / "mdapp")
        program = app / "Contents" / "MacOS" / "mdapp"
        smoke.run_smoke_tests(smoke.PackagedApp(program, program, ProcessRunner(), evidence))


def _check_without_mac() -> None:
    linux_packages.require_qt(on_x=False)
    run(native_python(), "-m", "targets.macos.wheels", cwd=PACKAGING)
    print_step("Checking the spec, Info.plist and the icon")
    run(environment.prepare("dev"), "-m", "pytest", "-q", "-k", "mac", "tests/packaging", cwd=ROOT)
    print_step(
        "All that can be checked without a Mac is sound. The disk image itself is built only on a Mac."
    )
