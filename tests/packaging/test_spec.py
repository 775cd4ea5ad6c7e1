"""Each system's branch of the spec, run with stand-ins that note what PyInstaller is asked for."""

import plistlib
import runpy
import sys
from collections import defaultdict
from functools import partial
from pathlib import Path
from types import SimpleNamespace

import pytest

from bundle import manifests
from mdapp.storage.records import EXTENSION
from mdapp.ui.i18n.languages import LANGUAGES
from toolchain import project


@pytest.fixture
def spec(monkeypatch, tmp_path):
    def run_for(system):
        asked = defaultdict(list)

        def note(step, *_parts, **options):
            asked[step].append(options)
            return SimpleNamespace(binaries=[], datas=[], scripts=[], pure=[])

        names = {step: partial(note, step) for step in ("Analysis", "PYZ", "EXE", "COLLECT", "BUNDLE")}
        names |= {"SPECPATH": str(project.PACKAGING), "workpath": str(tmp_path)}
        with monkeypatch.context() as patch:
            patch.setattr(sys, "platform", system)
            patch.setattr(sys, "path", list(sys.path))
            runpy.run_path(str(project.PACKAGING / "mdapp.spec"), names)
        return asked

    return run_for


@pytest.mark.parametrize("system", ["win32", "darwin", "linux"])
def test_every_system_gets_one_folder_without_upx(spec, system):
    asked = spec(system)
    assert {(program["exclude_binaries"], program["upx"]) for program in asked["EXE"]} == {(True, False)}
    assert [folder["upx"] for folder in asked["COLLECT"]] == [False]
    assert bool(asked["BUNDLE"]) == (system == "darwin")


def test_windows_gets_a_windowed_and_a_console_program_with_the_version(spec):
    programs = spec("win32")["EXE"]
    assert {program["name"]: program["console"] for program in programs} == {
        "MagicDance": False,
        "mdapp": True,
    }
    for program in programs:
        assert f"'ProductVersion', '{project.version()}'" in Path(program["version"]).read_text("utf-8")


def test_the_mac_app_is_sharp_speaks_every_language_and_opens_saved_games(spec):
    (bundle,) = spec("darwin")["BUNDLE"]
    info = plistlib.loads(plistlib.dumps(bundle["info_plist"]))
    assert (bundle["name"], Path(bundle["icon"]).name) == ("Magic Dance.app", "mdapp.icns")
    assert info["NSHighResolutionCapable"] is True
    assert project.version().startswith(info["CFBundleShortVersionString"])
    assert info["CFBundleLocalizations"][-2:] == ["ja", "zh-Hans"]
    assert len(info["CFBundleLocalizations"]) == len(LANGUAGES)
    (declared,), (opened,) = info["UTExportedTypeDeclarations"], info["CFBundleDocumentTypes"]
    assert opened["LSItemContentTypes"] == [declared["UTTypeIdentifier"]]
    assert declared["UTTypeTagSpecification"]["public.filename-extension"] == [EXTENSION.lstrip(".")]


@pytest.mark.parametrize(("given", "used"), [("", None), ("Developer ID", "Developer ID")])
def test_the_mac_app_is_signed_ad_hoc_unless_an_identity_is_given(spec, monkeypatch, given, used):
    monkeypatch.setenv("MDAPP_SIGN_IDENTITY", given)
    (program,) = spec("darwin")["EXE"]
    assert (program["codesign_identity"], program["console"]) == (used, False)
    assert all(plistlib.loads(Path(program["entitlements_file"]).read_bytes()).values())


@pytest.mark.parametrize(
    ("version", "numbers"), [("1.20.3", (1, 20, 3)), ("2.1rc4", (2, 1, 0)), ("0.3.dev7", (0, 3, 0))]
)
def test_any_version_becomes_three_numbers(version, numbers):
    assert manifests.release_numbers(version) == numbers
