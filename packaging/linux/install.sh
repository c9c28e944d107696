#!/bin/sh
# Puts Whipcrack in ~/.local/bin and in your menu of applications, and has it open .lvl files.
set -eu
here=$(dirname "$(readlink -f "$0")")
data=${XDG_DATA_HOME:-$HOME/.local/share}
program=$HOME/.local/bin/whipcrack

install -D "$here/whipcrack" "$program"
mkdir -p "$data"
cp -R "$here/share/." "$data"
# Not every desktop has ~/.local/bin on its PATH. These characters are special inside a launcher's quotes.
quoted=$(printf '%s' "$program" | sed 's/\\/\\\\\\\\/g; s/["`$]/\\\\&/g; s/%/%%/g')
{
    grep -v '^Exec=' "$here/share/applications/whipcrack.desktop"
    printf 'Exec="%s" %%f\n' "$quoted"
} >"$data/applications/whipcrack.desktop"

if command -v update-mime-database >/dev/null; then update-mime-database "$data/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "$data/applications"; fi
echo "Installed $program. Whipcrack is in your menu of applications."
