#!/bin/sh
# Puts Whipcrack in ~/.local/bin and in your menu of applications, and has it open .lvl files.
# With --remove it takes that away again. Your saves stay.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/whipcrack

shared_files() { (cd "$here/share" && find . -type f); }

add() {
    install -D "$here/whipcrack" "$program"
    shared_files | while read -r name; do install -D -m 644 "$here/share/$name" "$data/$name"; done
    # Not every desktop has ~/.local/bin on its PATH. These characters are special inside a launcher's quotes.
    quoted=$(printf '%s' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
    {
        grep -v '^Exec=' "$here/share/applications/whipcrack.desktop"
        printf 'Exec="%s" %%f\n' "$quoted"
    } >"$data/applications/whipcrack.desktop"
    outcome="Installed $program. Whipcrack is in your menu of applications."
}

remove() {
    rm -f "$program"
    shared_files | while read -r name; do rm -f "$data/$name"; done
    outcome="Removed Whipcrack. Your saves stay in $data/whipcrack."
}

case $* in
"") add ;;
--remove) remove ;;
*) echo "usage: install.sh [--remove]" >&2 && exit 2 ;;
esac

if command -v update-mime-database >/dev/null && [ -d "$data/mime" ]; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null && [ -d "$data/applications" ]; then
    update-desktop-database "$data/applications"
fi
echo "$outcome"
