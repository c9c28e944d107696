# shellcheck shell=bash
# Installs what the tests of the downloads need, and runs them. Source it after scripts/setup.sh and scripts/web.sh.
# shellcheck disable=SC2154  # the folders are those scripts'

# test_downloads PYTEST ARGUMENT...
test_downloads() {
    install_missing "${python_packages[@]}" "${test_packages[@]}" wine:wine wine64
    python_env package-tests tests/packages/requirements.txt
    WHIPCRACK_TOOLCHAINS=$toolchains "$root/build/package-tests/bin/python" -B -m pytest --quiet -rsP -p no:cacheprovider "$@"
}

# Old C libraries, other processors and other Pythons.
install_other_systems() {
    install_missing qemu-user:qemu-aarch64 desktop-file-utils:desktop-file-validate appstream:appstreamcli libglib2.0-bin:gio
    local each
    for each in linux-64 linux-aarch64; do
        conda_env "$toolchains/sysroot-$each" "sysroot_$each=2.28"
    done
    for each in 3.10 3.11 3.12 3.13; do
        conda_env "$toolchains/test-python-$each" "python=$each"
    done
    for each in win-64 linux-aarch64; do
        CONDA_SUBDIR=$each conda_env "$toolchains/test-python-$each" python=3.12
    done
}

test_units_under_wine() (
    build windows
    export WINEPREFIX=$root/build/windows/wine WINEDEBUG=-all LC_ALL=C.UTF-8
    export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe='
    mkdir -p "$WINEPREFIX"
    # A server that stays up spares each test the start of Windows.
    wineserver --persistent
    trap 'wineserver --kill' EXIT
    wine wineboot --init &>/dev/null
    cd "$root" && ctest --preset windows --parallel "$(nproc)"
)

test_workflow() {
    conda_env "$toolchains/actionlint" actionlint
    (cd "$root" && "$toolchains/actionlint/bin/actionlint")
}
