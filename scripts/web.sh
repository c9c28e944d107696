# shellcheck shell=bash
# Builds the game for the browser. Source it after setup.sh.
# shellcheck disable=SC2154  # root and python_packages are setup.sh's

toolchains=${XDG_CACHE_HOME:-${HOME:-$root/build}/.cache}/whipcrack
emscripten=$toolchains/emscripten-4.0.9
binaryen=$toolchains/binaryen-121
geckodriver=$toolchains/geckodriver-0.37.1

conda_program() { command -v micromamba || command -v mamba || command -v conda; }

# conda_env FOLDER PACKAGE...
conda_env() {
    local folder=$1 conda
    shift
    [[ -f $folder/installed ]] && return
    if ! conda=$(conda_program); then
        say "the web build installs its tools from conda-forge, which needs micromamba, mamba or conda on the PATH."
        say "micromamba is a single program: see \"Installation\" in the Mamba manual, or run: brew install micromamba"
        return 2
    fi
    say "installing $* into $folder"
    rm -rf "$folder"
    if ! "$conda" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$@" </dev/null >&2; then
        say "could not install $*"
        return 2
    fi
    touch "$folder/installed"
}

can_build_web() { [[ -f $emscripten/installed ]] || conda_program >/dev/null; }

# Runs a command with Emscripten and its Node on the PATH.
with_web_tools() {
    PATH=$emscripten/bin:$PATH EM_BINARYEN_ROOT=$binaryen WHIPCRACK_EMSCRIPTEN=$emscripten/lib/emscripten-4.0.9 "$@"
}

install_web_tools() {
    conda_env "$emscripten" emscripten=4.0.9 'nodejs>=22.18'
    # The Binaryen that comes with that Emscripten is too old for it.
    conda_env "$binaryen" binaryen=121
    local page=$root/apps/web
    cmp -s "$page/package-lock.json" "$page/node_modules/installed" && return
    say "installing the page's tools into $page/node_modules"
    with_web_tools npm ci --prefix "$page" --ignore-scripts --no-audit --no-fund --loglevel=error </dev/null >&2
    cp "$page/package-lock.json" "$page/node_modules/installed"
}

# web_tool NAME [ARGUMENT...]    Runs apps/web/tools/NAME.ts.
web_tool() { "$emscripten/bin/node" "$root/apps/web/tools/$1.ts" "${@:2}"; }

# Makes build/web/site.
build_web() {
    install_web_tools
    if ! is_configured web; then
        say "building for the browser; the first time takes a few minutes"
        with_web_tools configure web
    fi
    with_web_tools build web whipcrack_web
    web_tool bundle
}

# test_in_browsers PYTEST_ARGUMENT...    Installs the browsers that $WHIPCRACK_BROWSERS names, and runs tests in them.
test_in_browsers() {
    local wanted=${WHIPCRACK_BROWSERS:-chromium} packages=("${python_packages[@]}")
    [[ $wanted != *chromium* ]] || packages+=(chromium:chromium chromium-driver:chromedriver)
    [[ $wanted != *webkit* ]] || packages+=(webkit2gtk-driver:WebKitWebDriver xvfb:Xvfb)
    if [[ $wanted == *firefox* ]]; then
        packages+=(firefox-esr:firefox)
        has geckodriver || conda_env "$geckodriver" geckodriver=0.37.1
    fi
    install_missing "${packages[@]}"
    python_env python scripts/requirements.txt wiki/requirements.txt
    PATH=$PATH:$geckodriver/bin "$root/build/python/bin/python" -B -m pytest --quiet -rsfE -p no:cacheprovider "$@"
}

# Given the wiki's options. The generator says so when it has to do without.
build_web_for_wiki() {
    local needless=' (-h|--help|--check|--game|--no-game|--pack)[ =]' options=" $* "
    [[ ${options/ --pack[ =]builtin / } =~ $needless ]] && return
    if can_build_web; then
        build_web
    else
        say "not building the game for the wiki's clips, as that needs micromamba: see docs/web.md"
    fi
}

# What `./run web` does.
run_web() {
    local serve=1 port=8080
    while (($# > 0)); do
        case $1 in
        --no-serve) serve=0 ;;
        --port=*) port=${1#*=} ;;
        --port) port=${2:-} && shift $(($# > 1)) ;;
        -h | --help)
            echo "usage: ./run web [--no-serve] [--port N]    Builds build/web/site, and serves it on localhost (port 8080)."
            return
            ;;
        *)
            say "./run web takes --no-serve and --port N, not '$1'"
            return 2
            ;;
        esac
        shift
    done
    if ! [[ $port =~ ^[0-9]{1,5}$ ]] || ((10#$port > 65535)); then
        say "--port must be from 0 to 65535"
        return 2
    fi
    install_missing
    build_web
    ((serve == 0)) || exec "$emscripten/bin/node" "$root/apps/web/tools/serve.ts" "$port"
}
