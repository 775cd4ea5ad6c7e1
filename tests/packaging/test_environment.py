"""Fetching uv, and keeping the virtual environment in step with the lock."""

import hashlib
import io
import zipfile

import pytest

from toolchain import environment, uv
from toolchain.project import locked_package, version
from toolchain.shell import SetupError


@pytest.fixture
def installs(monkeypatch, tmp_path):
    """The groups that were installed, in a project of two files."""
    groups = []

    def install(group, _folder, python):
        groups.append(group)
        python.parent.mkdir(parents=True, exist_ok=True)
        python.touch()

    for name in ("pyproject.toml", "uv.lock"):
        (tmp_path / name).write_text("one")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "_install", install)
    return groups


def test_nothing_is_installed_twice(installs, tmp_path):
    for group in (None, None, "dev", "dev", None):
        environment.prepare(group, tmp_path / "venv")
    assert installs == [None, "dev"]


def test_a_new_lock_or_a_lost_python_installs_again(installs, tmp_path):
    environment.prepare("dev", tmp_path / "venv")
    (tmp_path / "uv.lock").write_text("two")
    environment.prepare("dev", tmp_path / "venv").unlink()
    environment.prepare("dev", tmp_path / "venv")
    assert installs == ["dev"] * 3


def test_the_lock_has_the_projects_version():
    assert locked_package("mdapp")["version"] == version()


@pytest.mark.parametrize(
    ("system", "machine", "ending"),
    [
        ("win32", "AMD64", "win_amd64.whl"),
        ("win32", "ARM64", "win_arm64.whl"),
        ("darwin", "arm64", "arm64.whl"),
        ("darwin", "x86_64", "x86_64.whl"),
        ("linux", "x86_64", "x86_64.whl"),
        ("linux", "aarch64", "aarch64.whl"),
    ],
)
def test_the_lock_has_uv_for_every_system(system, machine, ending):
    assert uv.wheel_for(locked_package("uv")["wheels"], system, machine)["url"].endswith(ending)


def test_a_system_without_packages_is_named():
    with pytest.raises(SetupError, match="freebsd14 on amd64"):
        uv.wheel_for(locked_package("uv")["wheels"], "freebsd14", "amd64")


def test_uv_is_unpacked_only_if_its_checksum_matches(tmp_path):
    wheel, program = io.BytesIO(), tmp_path / uv.PROGRAM
    with zipfile.ZipFile(wheel, "w") as archive:
        archive.writestr(f"uv-1.data/scripts/{uv.PROGRAM}", "the program")
    checksum = f"sha256:{hashlib.sha256(wheel.getvalue()).hexdigest()}"
    with pytest.raises(SetupError, match="checksum"):
        uv.unpack_program(wheel.getvalue()[:-1], checksum, program)
    assert not program.exists()
    uv.unpack_program(wheel.getvalue(), checksum, program)
    assert program.read_text() == "the program"
