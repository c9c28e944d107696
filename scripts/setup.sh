# shellcheck shell=bash
# What ./run, ./check and .ci/run share. Everything here talks on standard error only.

root=$(dirname "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")")

# Debian packages. PACKAGE:PROGRAM is not needed where that program is on the PATH already.
# The libraries are all in third_party, but SDL needs the headers of what it talks to.
sdl_packages=(libx11-dev libxext-dev libxcursor-dev libxi-dev libxfixes-dev libxrandr-dev libxss-dev libwayland-dev
    libxkbcommon-dev libdecor-0-dev libegl-dev libgl-dev libgles-dev libasound2-dev libpulse-dev libudev-dev libdbus-1-dev)
build_packages=(g++:g++ cmake:cmake ninja-build:ninja pkg-config:pkg-config "${sdl_packages[@]}")
# shellcheck disable=SC2034  # for the scripts that source this one
test_packages=(xvfb:Xvfb xdotool:xdotool ffmpeg:ffmpeg)
# shellcheck disable=SC2034
python_packages=(python3:python3 python3-venv)

say() { printf '%s\n' "whipcrack: $*" >&2; }

has() { command -v "$1" >/dev/null; }

is_installed() {
    if [[ $1 == *:* ]]; then
        has "${1#*:}"
    else
        [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
    fi
}

# Installs whatever is missing of what the build needs and of the packages given.
install_missing() {
    has apt-get && has dpkg-query || return 0
    local package missing=() as_root=()
    for package in "${build_packages[@]}" "$@"; do
        is_installed "$package" || missing+=("${package%:*}")
    done
    ((${#missing[@]} > 0)) || return 0

    if [[ $(id -u) != 0 ]]; then
        if ! has sudo; then
            say "packages are missing. As root, run: apt-get install ${missing[*]}"
            return 2
        fi
        as_root=(sudo)
    fi
    say "installing with ${as_root[*]:+sudo }apt-get: ${missing[*]}"
    "${as_root[@]}" apt-get update -qq </dev/null >&2 || say "could not refresh the package lists; trying with the old ones"
    if [[ -z ${CXX:-} ]] && ! has clang++-19 && apt-cache show clang-19 &>/dev/null; then
        say "and clang-19, which builds Whipcrack sooner than GCC"
        missing+=(clang-19)
    fi
    if ! "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
        apt-get install -qq --yes --no-install-recommends "${missing[@]}" </dev/null >&2; then
        say "could not install: ${missing[*]}"
        return 2
    fi
}

# python_env NAME REQUIREMENTS...    Makes the virtual environment build/NAME, unless it has just those already.
python_env() {
    local folder=$root/build/$1 wanted
    shift
    wanted=$(cd "$root" && pwd && python3 --version && cat "$@")
    [[ -f $folder/installed && $(<"$folder/installed") == "$wanted" ]] && return
    say "installing Python packages into $folder"
    if ! (cd "$root" && python3 -m venv --clear "$folder" &&
        "$folder/bin/pip" install --quiet --disable-pip-version-check "${@/#/--requirement=}") </dev/null >&2; then
        say "could not install $*, which needs Python 3.11 or later"
        return 2
    fi
    printf '%s\n' "$wanted" >"$folder/installed"
}

# configure PRESET [OPTION...]
configure() {
    local cache=$root/build/$1/CMakeCache.txt
    # CMake refuses a build folder that has been moved or copied.
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache" || rm -f "$cache"
    if ! (cd "$root" && cmake --preset "$1" --log-level=WARNING "${@:2}" </dev/null >&2); then
        say "could not set up the build. By their Debian names, it needs: ${build_packages[*]%:*}"
        return 2
    fi
    cp "$root/CMakePresets.json" "$root/build/$1/presets.used"
}

# CMake notices every change to the build but one to its presets.
is_configured() {
    cmp -s "$root/CMakePresets.json" "$root/build/$1/presets.used" || return 1
    [[ -f $root/build/$1/build.ninja ]] && grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$root/build/$1/CMakeCache.txt"
}

# build PRESET [TARGET]
build() {
    (cd "$root" && cmake --build --preset "$1" --target "${2:-all}" </dev/null >&2)
}
