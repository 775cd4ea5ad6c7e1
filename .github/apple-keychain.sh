#!/usr/bin/env bash
# Puts the repository's Apple secrets into a keychain on the runner, and tells later steps their names.
set -euo pipefail

keychain=$RUNNER_TEMP/signing.keychain-db
certificate=$RUNNER_TEMP/certificate.p12
password=$(uuidgen)

security create-keychain -p "$password" "$keychain"
security set-keychain-settings -t 7200 "$keychain"
security unlock-keychain -p "$password" "$keychain"
security list-keychains -d user -s "$keychain" login.keychain

base64 --decode <<<"$MACOS_CERTIFICATE" >"$certificate"
security import "$certificate" -k "$keychain" -P "$MACOS_CERTIFICATE_PASSWORD" -T /usr/bin/codesign
rm "$certificate"
# Without this, codesign waits for a person to allow it the key.
security set-key-partition-list -S apple-tool:,apple: -k "$password" "$keychain" >/dev/null
echo "MDAPP_SIGN_IDENTITY=Developer ID Application" >>"$GITHUB_ENV"

if [[ -n $APPLE_ID ]]; then
    xcrun notarytool store-credentials mdapp --keychain "$keychain" \
        --apple-id "$APPLE_ID" --team-id "$APPLE_TEAM_ID" --password "$APPLE_APP_PASSWORD"
    printf '%s\n' "MDAPP_NOTARY_PROFILE=mdapp" "MDAPP_NOTARY_KEYCHAIN=$keychain" >>"$GITHUB_ENV"
fi
