"""The archive's install.sh, with a stand-in for the app."""

import configparser
import os
import re
import subprocess
import sys

import pytest

from mdapp.storage.records import EXTENSION
from targets import linux
from tests.patience import SECONDS
from toolchain.project import MIME_TYPE

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the script is for Linux")


@pytest.fixture
def home(tmp_path):
    return tmp_path / 'Zoë "the witch" 100% $HOME 游戏'


@pytest.fixture
def share(home):
    return home / ".local" / "share"


@pytest.fixture
def install(tmp_path, home):
    unpacked = tmp_path / "MagicDance"
    unpacked.mkdir()
    (unpacked / "mdapp").write_text("the app")
    (tmp_path / "mdapp.png").touch()
    linux.add_desktop_files(unpacked, tmp_path / "mdapp.png")

    def install(*arguments, source=unpacked):
        env = {"PATH": os.environ["PATH"], "HOME": str(home)}
        return subprocess.run(
            [source / "install.sh", *arguments], env=env, capture_output=True, timeout=SECONDS
        ).returncode

    return install


def test_the_menu_entry_starts_the_app_from_an_awkward_home(install, share):
    assert install() == 0
    entry = configparser.RawConfigParser()
    entry.read(share / "applications" / "mdapp.desktop", "utf-8")
    line = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\")
    quoted = re.fullmatch(r'"((?:[^"`$\\%]|\\.|%%)*)" %f', line)[1]
    assert re.sub(r"[\\%](.)", r"\1", quoted) == str(share / "MagicDance" / "mdapp")
    assert entry["Desktop Entry"]["MimeType"] == f"{MIME_TYPE};"
    assert f'"*{EXTENSION}"' in (share / "mime" / "packages" / "mdapp.xml").read_text()


def test_an_upgrade_leaves_nothing_of_the_older_version(install, share):
    install()
    (share / "MagicDance" / "old.so").touch()
    assert install() == 0
    assert not (share / "MagicDance" / "old.so").exists()


def test_the_installed_copy_can_install_itself(install, share):
    install()
    assert install(source=share / "MagicDance") == 0
    assert (share / "MagicDance" / "mdapp").read_text() == "the app"


def test_removing_keeps_the_saved_games_alone(install, home, share):
    install()
    (share / "mdapp").mkdir()
    (share / "mdapp" / "saved").touch()
    assert install("--remove", source=share / "MagicDance") == 0
    assert list(home.rglob("mdapp*")) == [share / "mdapp"]
    assert (share / "mdapp" / "saved").exists()


def test_a_command_that_pip_installed_is_left_alone(install, home):
    command = home / ".local" / "bin" / "mdapp"
    command.parent.mkdir(parents=True)
    command.write_text("pip's")
    assert (install(), install("--remove")) == (0, 0)
    assert command.read_text() == "pip's"


def test_an_unknown_option_changes_nothing(install, home):
    assert install("--uninstall") == 2
    assert not home.exists()
