#!/usr/bin/env bash
# Follows docs/adding-a-monster.md in a copy of the source, then plays the Beetle and imports the original with it.
# usage: try.sh [build | play]    Both by default.
set -euo pipefail
example=$(dirname "$(readlink -f "$0")")
cd "$example/../.."

build() {
    local copy=build/beetle/source
    rm -rf "$copy"
    mkdir -p "$copy"
    find CMakeLists.txt LICENSE apps cmake content docs examples packaging src tests third_party ./*.md \
        -name node_modules -prune -o ! -type d -print0 | tar -c --null -T - -f - | tar -x -f - -C "$copy"

    cp "$example/beetle.cpp" "$copy/src/game/monsters/"
    cp "$example/beetle.art" "$copy/content/art/monsters/"
    cat "$example/row.def" >>"$copy/src/catalog/additions.def"

    cmake -S "$copy" -B build/beetle -G Ninja --log-level=WARNING -D CMAKE_BUILD_TYPE=Debug -D CMAKE_CXX_FLAGS_DEBUG=-O0 \
        -D WHIPCRACK_UNITY=ON -D WHIPCRACK_DESKTOP=OFF
    cmake --build build/beetle --target import_tests signature_tests
}

play() {
    build/beetle/whipcrack scene --pack builtin "$example/beetle.toml"
    build/beetle/whipcrack clip --pack builtin "$example/beetle.toml" build/beetle/beetle.gif
    # The first of these imports the real executable too, if SPELUNKY_EXE names it.
    build/beetle/tests/import_tests --gtest_brief=1 --gtest_filter='Import.AnExecutableAlone*:Import.TheReal*'
    build/beetle/tests/signature_tests --gtest_brief=1 --gtest_filter='*Pictures*'
}

[[ ${1:-} == play ]] || build
[[ ${1:-} == build ]] || play
