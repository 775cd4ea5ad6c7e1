"""Signing and notarising the disk image. PyInstaller has signed the app in it, ad hoc if need be."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from toolchain.shell import SetupError, output_of, print_step, run


@dataclass(frozen=True)
class Credentials:
    """The keychain names for signing and notarising. No secret passes through the build."""

    identity: str
    notary_profile: str
    notary_keychain: str  # if the profile is not in the user's own

    @classmethod
    def from_environment(cls) -> Self:
        names = ("MDAPP_SIGN_IDENTITY", "MDAPP_NOTARY_PROFILE", "MDAPP_NOTARY_KEYCHAIN")
        found = cls(*(os.environ.get(name, "") for name in names))
        if found.can_notarise and not found.identity:
            raise SetupError("Apple notarises only a signed app: set MDAPP_SIGN_IDENTITY too.")
        return found

    @property
    def can_notarise(self) -> bool:
        return bool(self.notary_profile)


def sign_and_notarise(image: Path, credentials: Credentials) -> None:
    if credentials.identity:
        run("codesign", "--sign", credentials.identity, "--timestamp", image)
    if credentials.can_notarise:
        print_step("Waiting for Apple to notarise the image")
        options = ["--keychain-profile", credentials.notary_profile, "--wait", "--output-format", "json"]
        options += ["--timeout", "45m"]
        if credentials.notary_keychain:
            options += ["--keychain", credentials.notary_keychain]
        # notarytool succeeds even when Apple says no.
        verdict = json.loads(output_of("xcrun", "notarytool", "submit", image, *options))
        if verdict["status"] != "Accepted":
            raise SetupError(f"Apple refused the image. `xcrun notarytool log {verdict['id']}` says why.")
        run("xcrun", "stapler", "staple", image)
