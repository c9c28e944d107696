# shellcheck shell=bash
# Makes the downloads in build/packages. Source it after scripts/setup.sh and scripts/web.sh.
# shellcheck disable=SC2154  # root is setup.sh's

# shellcheck source=packaging/profile.sh
source "$root/packaging/profile.sh"
# shellcheck source=packaging/wheels.sh
source "$root/packaging/wheels.sh"

package_targets=(windows linux-x86_64 linux-aarch64 macos python web)
packages=$root/build/packages
staging=$root/build/staging
package_tools=$root/build/package-python
version=$(sed -n 's/^project(whipcrack VERSION \([0-9.]*\) .*/\1/p' "$root/CMakeLists.txt")

# cross_build PRESET TARGET [CMAKE OPTION...]
cross_build() {
    if [[ $1 == windows ]]; then
        install_missing g++-mingw-w64-x86-64-posix:x86_64-w64-mingw32-g++-posix
    else
        install_package_tools
        WHIPCRACK_ZIG=$(folder_of_module ziglang)/zig
        export WHIPCRACK_ZIG
    fi
    # Code for another processor branches differently, and cannot be run here to count.
    if [[ $1 == linux-x86_64 ]]; then
        make_profile
        set -- "$@" "-DWHIPCRACK_PROFILE=$profile"
    fi
    configure "$1" "${@:3}"
    build "$1" "$2"
}

install_package_tools() {
    install_missing "${python_packages[@]}"
    python_env package-python packaging/requirements.txt
}

folder_of_module() { "$package_tools/bin/python" -c "import $1; print($1.__path__[0])"; }

# stage PRESET NAME    Builds the program, and lays it out with its documents in the folder that becomes $stage.
stage() {
    if [[ $1 == native ]]; then
        configure native
        build native whipcrack
    else
        cross_build "$1" whipcrack
    fi
    empty_stage "$2"
    cmake --install "$root/build/$1" --prefix "$stage" >/dev/null
}

empty_stage() {
    stage=$staging/whipcrack-$version-$1
    rm -rf "$stage" "$stage".*
    mkdir -p "$stage"
}

# Moves a finished file to where the downloads are, so that none there is ever half written.
publish() {
    mv "$1" "$packages/"
    say "made $packages/${1##*/}"
}

publish_tar() {
    local owner=(--owner=0 --group=0)
    [[ $OSTYPE == darwin* ]] && owner=(--uid 0 --gid 0)
    tar --create --gzip "${owner[@]}" --file "$stage.tar.gz" --directory "$staging" "${stage##*/}"
    publish "$stage.tar.gz"
}

package_windows() {
    install_missing nsis:makensis
    if [[ $OSTYPE == linux* ]]; then stage windows windows-x64; else stage native windows-x64; fi
    (cd "$staging" && cmake -E tar cf "$stage.zip" --format=zip "${stage##*/}")
    publish "$stage.zip"
    # shellcheck disable=SC2016  # the variable is the installer's
    (cd "$stage" && find . -mindepth 1 -depth \( -type d -printf 'RMDir' -o -printf 'Delete' \) \
        -printf ' "$INSTDIR/%P"\n') | tr / '\134' >"$stage.nsh"
    makensis -V2 -DVERSION="$version" -DFILES="$stage" -DREMOVALS="$stage.nsh" -DOUT="$stage-setup.exe" \
        "$root/packaging/windows/installer.nsi" >&2
    publish "$stage-setup.exe"
}

package_linux() {
    stage "$1" "$1"
    cp "$root/packaging/linux/install.sh" "$stage"
    publish_tar
}

# A window needs Apple's own libraries, which only a Mac has.
package_macos() {
    if [[ $OSTYPE == darwin* ]]; then
        stage native macos-arm64
        local app=$stage/Whipcrack.app/Contents
        mkdir -p "$app/MacOS" "$app/Resources"
        cp "$stage/whipcrack" "$app/MacOS"
        cp "$root/build/native/Info.plist" "$app"
        cp "$root/packaging/icon.png" "$app/Resources"
        codesign --force --sign - "$stage/Whipcrack.app"
    else
        stage macos-arm64 macos-arm64
    fi
    publish_tar
}

package_web() {
    build_web
    "$root/run" wiki
    empty_stage web
    cp -R "$root/build/web/site/." "$stage"
    cp -R "$root/build/wiki/site" "$stage/wiki"
    cp "$root/LICENSE" "$stage/LICENSE.txt"
    cmake -DNOTICES="$stage/NOTICES.txt" -P "$root/packaging/notices.cmake"
    # Hosts want the page at the top of the zip.
    (cd "$stage" && cmake -E tar cf "$stage.zip" --format=zip -- *)
    publish "$stage.zip"
}

# What `./run package` does.
run_package() {
    local target usage="usage: ./run package [TARGET...]    Makes downloads in build/packages: ${package_targets[*]}"
    for target in "$@"; do
        case " ${package_targets[*]} windows-x64 linux macos-arm64 wheels " in
        *" $target "*) ;;
        *)
            [[ $target == -h || $target == --help ]] && echo "$usage" && return
            say "there is no target '$target'"
            echo "$usage" >&2
            return 2
            ;;
        esac
    done
    (($# > 0)) || set -- "${package_targets[@]}"
    install_missing
    mkdir -p "$packages" "$staging"
    for target in "$@"; do
        case $target in
        windows | windows-x64) package_windows ;;
        linux) run_package linux-x86_64 linux-aarch64 ;;
        linux-*) package_linux "$target" ;;
        macos | macos-arm64) package_macos ;;
        python | wheels) package_wheels ;;
        web) package_web ;;
        esac
    done
}
