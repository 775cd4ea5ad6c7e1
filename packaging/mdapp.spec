"""The app as one folder, on every system. `packaging/build.py` draws the icons and then runs this."""

# ruff: noqa: F821 (PyInstaller supplies the names in capitals, and Analysis)
import os
import sys
from importlib.util import find_spec
from pathlib import Path

sys.path.insert(0, SPECPATH)

from bundle import contents, manifests
from toolchain import project

work = Path(workpath)
icons = project.build_folder(sys.platform) / "icons"
site = Path(find_spec("sdl2dll").origin).parents[1]
puzzle_pools = project.ROOT.glob("mdapp/games/*/puzzles/*.jsonl")

app = Analysis(
    [str(project.PACKAGING / "bundle" / "entry.py")],
    pathex=[str(project.ROOT)],
    hiddenimports=contents.HIDDEN_IMPORTS,
    excludes=contents.UNUSED_MODULES,
    binaries=[
        *((str(site / file), str(Path(file).parent)) for file in contents.SDL[sys.platform]),
        # It adds this folder to its own path as it loads, where PyInstaller does not look.
        *((str(file), "prism/_native") for file in (site / "prism" / "_native").iterdir() if file.is_file()),
    ],
    datas=[
        (str(project.ROOT / "resources"), "mdapp/resources"),
        *((str(pool), pool.parent.relative_to(project.ROOT).as_posix()) for pool in puzzle_pools),
        manifests.package_metadata(work),
    ],
)
app.binaries = contents.used_entries(app.binaries, sys.platform)
app.datas = contents.used_entries(app.datas, sys.platform)
scripts = contents.start_scripts(app.scripts, sys.platform)
modules = PYZ(app.pure)


def program(name, **options):
    # Virus scanners distrust UPX, and programs that unpack themselves.
    return EXE(
        modules,
        scripts,
        name=name,
        exclude_binaries=True,
        upx=False,
        contents_directory=project.RUNTIME_FOLDER,
        **options,
    )


if sys.platform == "win32":
    programs = [
        program(
            name,
            console=console,
            icon=str(icons / "mdapp.ico"),
            manifest=str(project.PACKAGING / "targets" / "windows" / "program.manifest"),
            version=manifests.windows_version(work, name),
        )
        for name, console in ((project.FILE_STEM, False), ("mdapp", True))
    ]
elif sys.platform == "darwin":
    programs = [
        program(
            "mdapp",
            console=False,
            codesign_identity=os.environ.get("MDAPP_SIGN_IDENTITY") or None,  # None signs ad hoc
            # A signed app may otherwise not make the callbacks of ctypes and cffi.
            entitlements_file=str(project.PACKAGING / "targets" / "macos" / "entitlements.plist"),
        )
    ]
else:
    programs = [program("mdapp")]

folder = COLLECT(*programs, app.binaries, app.datas, name=project.FILE_STEM, upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{project.TITLE}.app",
        icon=str(icons / "mdapp.icns"),
        bundle_identifier=manifests.MAC_IDENTIFIER,
        info_plist=manifests.mac_info(),
    )
