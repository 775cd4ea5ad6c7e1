"""The parts of a build that need none of its tools, and the smoke test's own eye for faults."""

import json
import sys
from pathlib import Path

import pytest

from targets import smoke
from targets.macos import signing
from targets.windows import installer_checks, wine
from toolchain import shell
from toolchain.project import ROOT
from toolchain.runner import ProcessRunner
from toolchain.shell import SetupError


def test_a_failed_program_is_reported_in_its_own_words():
    with pytest.raises(SetupError, match=r"status 1\.\nno such wand"):
        ProcessRunner().run(sys.executable, "-c", "raise SystemExit('no such wand')")


def test_a_program_that_is_busy_at_first_is_tried_again(monkeypatch, tmp_path):
    monkeypatch.setattr(shell, "PAUSE_SECONDS", 0)
    script = "import sys; file = open(sys.argv[1], 'a'); file.write('x'); sys.exit(file.tell() < 4)"
    with pytest.raises(SetupError, match="failed 2 times"):
        shell.run_with_retries(sys.executable, "-c", script, tmp_path / "tries", tries=2)
    shell.run_with_retries(sys.executable, "-c", script, tmp_path / "tries")
    assert (tmp_path / "tries").read_text() == "xxxx"


def test_a_runner_adds_and_takes_away_variables(monkeypatch, tmp_path):
    monkeypatch.setenv("MDAPP_GONE", "here")
    environment = ProcessRunner({"MDAPP_GONE": None}).with_env(MDAPP_PLACE=tmp_path).merged_environment()
    assert "MDAPP_GONE" not in environment
    assert environment["MDAPP_PLACE"] == str(tmp_path)


def test_a_started_program_ends_with_its_block():
    with ProcessRunner().start_process(
        sys.executable, "-c", "import threading; threading.Event().wait()"
    ) as process:
        assert process.poll() is None
    assert process.returncode is not None


class Scripted(ProcessRunner):
    """Takes the name of a program for a line of Python."""

    def command_line(self, *words):
        return [sys.executable, "-c", f"import os, pathlib, sys, time; {words[0]}"]


@pytest.mark.parametrize(
    ("script", "fault"),
    [
        ("sys.exit(3)", "closed with status 3"),
        (
            "pathlib.Path(os.environ['MDAPP_DATA_DIR'], 'mdapp.log').write_text('No module named x'); "
            "time.sleep(600)",
            "No module named x",
        ),
    ],
    ids=["crash", "missing module"],
)
def test_the_smoke_test_fails_a_broken_window(tmp_path, script, fault):
    with (
        pytest.raises(SetupError, match=fault),
        smoke.PackagedApp(script, script, Scripted(), tmp_path).play_bot_game("waz", tmp_path),
    ):
        pass
    assert (tmp_path / "waz.log").exists() == ("mdapp.log" in script)


def test_the_smoke_test_fails_a_window_in_which_nobody_moves(monkeypatch, tmp_path):
    monkeypatch.setattr(smoke, "WAIT_TIMEOUT_SECONDS", 0)
    app = smoke.PackagedApp("", "time.sleep(600)", Scripted(), tmp_path)
    with pytest.raises(SetupError, match="did not move"), app.play_bot_game("dance", tmp_path):
        pass


def test_the_smoke_test_keeps_what_the_system_mutters_and_fails_on_bad_news(tmp_path):
    def say(line):
        app = smoke.PackagedApp(f"print({line!r}, file=sys.stderr)", "", Scripted(), tmp_path)
        return app.run_command("screenshot", cwd=tmp_path)

    assert say("Populating font family aliases took 90 ms") == []
    with pytest.raises(SetupError, match="DLL load failed"):
        say("DLL load failed")
    assert (tmp_path / "commands.log").read_text("utf-8").count("\n") == 2


def test_the_smoke_test_misses_a_resource(tmp_path):
    smoke.check_resources(ROOT)
    with pytest.raises(SetupError, match=r"icon\.svg"):
        smoke.check_resources(tmp_path)


def test_wine_is_told_paths_by_their_drives(tmp_path):
    runner = wine.WineRunner({"WINEPREFIX": str(tmp_path)})
    words = runner.command_line(
        tmp_path / "drive_c" / "Zoë's games" / "a.exe", "/S", Path(tmp_path.anchor, "b")
    )
    assert words == ["wine", r"C:\Zoë's games\a.exe", "/S", r"Z:\b"]


@pytest.mark.parametrize("name", ["icuuc.dll", "BCryptPrimitives.dll"])
def test_a_bundled_stand_in_fails_the_build(tmp_path, name):
    (tmp_path / "runtime").mkdir()
    wine.check_no_stand_ins(tmp_path)
    (tmp_path / "runtime" / name).touch()
    with pytest.raises(SetupError, match=name):
        wine.check_no_stand_ins(tmp_path)


def test_an_exported_registry_key_is_read():
    text = '[HKEY_CURRENT_USER\\A]\n@="\\"C:\\\\é\\\\a.exe\\" \\"%1\\""\n"Name"="B"\n"Size"=dword:00000001\n'
    assert installer_checks.parse_reg_strings(text) == {"": r'"C:\é\a.exe" "%1"', "Name": "B"}


def test_the_installer_is_not_tried_over_a_players_own_copy(monkeypatch, tmp_path):
    monkeypatch.setattr(installer_checks, "read_key", lambda _runner, _key: {"DisplayVersion": "0.1"})
    with pytest.raises(SetupError, match="is installed here"):
        installer_checks.check_installer(tmp_path / "setup.exe", tmp_path, ProcessRunner(), tmp_path)


@pytest.fixture
def apple(monkeypatch):
    """Seals an image, and returns the tools that were run on it."""

    def seal(identity, profile, verdict="Accepted"):
        tools = []
        monkeypatch.setenv("MDAPP_SIGN_IDENTITY", identity)
        monkeypatch.setenv("MDAPP_NOTARY_PROFILE", profile)
        monkeypatch.setattr(signing, "run", lambda *words: tools.append(words[1]))
        answer = json.dumps({"status": verdict, "id": "42"})
        monkeypatch.setattr(signing, "output_of", lambda *words: tools.append(words[1]) or answer)
        signing.sign_and_notarise(Path("image.dmg"), signing.Credentials.from_environment())
        return tools

    return seal


def test_the_mac_image_is_sealed_as_far_as_the_credentials_go(apple):
    assert apple("", "") == []
    assert apple("Developer ID", "") == ["--sign"]
    assert apple("Developer ID", "mdapp") == ["--sign", "notarytool", "stapler"]


def test_a_mac_image_that_cannot_be_notarised_fails_the_build(apple):
    with pytest.raises(SetupError, match="notarytool log 42"):
        apple("Developer ID", "mdapp", "Invalid")
    with pytest.raises(SetupError, match="MDAPP_SIGN_IDENTITY"):
        apple("", "mdapp")
