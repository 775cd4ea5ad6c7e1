"""How the bundle tells Python, Windows and macOS what it is. The version is `pyproject.toml`'s."""

import re
from pathlib import Path

from toolchain.project import DESCRIPTION, EXTENSION, LANGUAGES, MIME_TYPE, TITLE, version

MAC_IDENTIFIER = "app.mdapp.magic-dance"
# Qt's wheel is tagged for macOS 13, but the libraries in it ask for this.
OLDEST_MACOS = "15.0"


def release_numbers(text: str) -> tuple[int, int, int]:
    """Return the major, minor and patch numbers. Neither system has room for the `rc1` of `1.2rc1`."""
    release = re.split(r"[^\d.]", text)[0]
    major, minor, patch, *_ = [*map(int, release.rstrip(".").split(".")), 0, 0]
    return major, minor, patch


def package_metadata(folder: Path) -> tuple[str, str]:
    """Write METADATA, as an installed one has private paths. Return the file and its place in the bundle."""
    file = folder / "METADATA"
    file.write_text(f"Metadata-Version: 2.1\nName: mdapp\nVersion: {version()}\n", "utf-8")
    return str(file), f"mdapp-{version()}.dist-info"


def windows_version(folder: Path, program: str) -> str:
    """Write a program's version resource in PyInstaller's notation, and return its path."""
    numbers = (*release_numbers(version()), 0)
    fields = {
        "FileDescription": TITLE,  # Explorer and the Task Manager show this as the name
        "Comments": DESCRIPTION,
        "FileVersion": version(),
        "InternalName": program,
        "OriginalFilename": f"{program}.exe",
        "ProductName": TITLE,
        "ProductVersion": version(),
    }
    strings = ", ".join(f"StringStruct({name!r}, {value!r})" for name, value in fields.items())
    file = folder / f"{program}-version.txt"
    # Both numbers say: in American English, as UTF-16.
    file.write_text(
        f"VSVersionInfo(ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}), kids=["
        f"StringFileInfo([StringTable('040904B0', [{strings}])]), "
        "VarFileInfo([VarStruct('Translation', [0x0409, 0x04B0])])])",
        "utf-8",
    )
    return str(file)


def mac_info() -> dict[str, object]:
    """Return what Info.plist holds beyond PyInstaller's own entries."""
    release = ".".join(map(str, release_numbers(version())))
    record_type, record_name = f"{MAC_IDENTIFIER}.{EXTENSION}", f"{TITLE} saved game"
    return {
        "CFBundleName": TITLE,
        "CFBundleDisplayName": TITLE,
        "CFBundleShortVersionString": release,
        "CFBundleVersion": release,
        "CFBundleDevelopmentRegion": "en",
        # Without this list macOS reports English to the app, and shows its own dialogs in English.
        "CFBundleLocalizations": [code.replace("zh_CN", "zh-Hans").replace("_", "-") for code in LANGUAGES],
        "LSApplicationCategoryType": "public.app-category.board-games",
        "LSMinimumSystemVersion": OLDEST_MACOS,
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": record_name,
                "CFBundleTypeRole": "Editor",
                "CFBundleTypeIconSystemGenerated": True,
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [record_type],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": record_type,
                "UTTypeDescription": record_name,
                "UTTypeConformsTo": ["public.json"],
                "UTTypeTagSpecification": {
                    "public.filename-extension": [EXTENSION],
                    "public.mime-type": [MIME_TYPE],
                },
            }
        ],
    }
