#!/bin/sh
# Adds Magic Dance to this user's menu, or with --remove takes it away. Saved games are never touched.
set -eu

here=$(CDPATH='' cd -- "$(dirname -- "$0")" && pwd -P)
share=${XDG_DATA_HOME:-$HOME/.local/share}
app=$share/MagicDance
link=$HOME/.local/bin/mdapp
entry=$share/applications/mdapp.desktop
file_type=$share/mime/packages/mdapp.xml
png=$share/icons/hicolor/256x256/apps/mdapp.png
svg=$share/icons/hicolor/scalable/apps/mdapp.svg

copy_app() {
    if [ -d "$app" ] && [ "$(cd "$app" && pwd -P)" = "$here" ]; then
        return
    fi
    # The old version goes only once the new one is whole.
    mkdir -p "$share"
    rm -rf "$app.new"
    cp -RP "$here" "$app.new"
    rm -rf "$app"
    mv "$app.new" "$app"
}

write_entry() {
    # A desktop entry reads its escapes twice: as a string, and then as a command line.
    quoted=$(printf '%s' "$app/mdapp" | sed -e 's/["`$\\]/\\&/g' -e 's/\\/\\\\/g' -e 's/%/%%/g')
    mkdir -p "${entry%/*}"
    {
        grep -v '^Exec=' "$app/mdapp.desktop"
        printf 'Exec="%s" %%f\n' "$quoted"
    } >"$entry"
}

place() {
    mkdir -p "${2%/*}"
    cp "$app/$1" "$2"
}

tell_desktop() {
    # A desktop without these programs has no caches for them to refresh.
    update-mime-database "$share/mime" 2>/dev/null || true
    update-desktop-database "$share/applications" 2>/dev/null || true
    touch -c "$share/icons/hicolor"
}

case "$*" in
"")
    copy_app
    write_entry
    place mdapp.xml "$file_type"
    place mdapp.png "$png"
    place mdapp.svg "$svg"
    if [ ! -e "$link" ]; then # it may be pip's
        mkdir -p "${link%/*}"
        ln -sf "$app/mdapp" "$link"
    fi
    tell_desktop
    echo "Magic Dance is in your menu. To remove it, run: \"$app/install.sh\" --remove"
    ;;
--remove)
    if [ "$(readlink "$link")" = "$app/mdapp" ]; then
        rm "$link"
    fi
    rm -rf "$app" "$entry" "$file_type" "$png" "$svg"
    tell_desktop
    echo "Magic Dance is removed. Your saved games are kept in $share/mdapp."
    ;;
*)
    echo "usage: $0 [--remove]" >&2
    exit 2
    ;;
esac
