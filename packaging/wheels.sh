# shellcheck shell=bash
# Makes the wheels. Each module is built beside its system's program, so that the game is compiled once for both.
# shellcheck disable=SC2154  # the folders are package.sh's and web.sh's

# python_files PLATFORM VERSION    Installs that Python for its headers, never to run, and prints its folder.
python_files() {
    CONDA_SUBDIR=$1 conda_env "$toolchains/python-$2-$1" --no-deps "python=$2" || return
    echo "$toolchains/python-$2-$1"
}

# make_wheel PRESET CONDA_PLATFORM WHEEL_PLATFORM PYTHON_VERSION
make_wheel() {
    local python tag=cp${4/./} abi work=$staging/wheel
    # nanobind has the stable ABI from Python 3.12 on. An older Python needs a wheel of its own.
    if [[ $4 == 3.12 ]]; then abi=abi3; else abi=$tag; fi
    python=$(python_files "$2" "$4")
    cross_build "$1" "python_$abi" "-DWHIPCRACK_PYTHON_$abi=$python" "-DWHIPCRACK_NANOBIND=$(folder_of_module nanobind)"

    rm -rf "$work"
    "$package_tools/bin/wheel" unpack --dest "$work" "$staging"/bare-wheel/*.whl >/dev/null
    cp "$root/build/$1/python_$abi"/_native.* "$work/whipcrack-$version/whipcrack"
    "$package_tools/bin/wheel" pack --dest-dir "$work" "$work/whipcrack-$version" >/dev/null
    "$package_tools/bin/wheel" tags --remove --python-tag "$tag" --abi-tag "$abi" --platform-tag "$3" "$work"/*.whl >/dev/null
    publish "$work"/*.whl
}

package_wheels() {
    install_package_tools
    rm -rf "$staging/bare-wheel"
    "$package_tools/bin/python" -m build --wheel --no-isolation -Cwheel.cmake=false -Cwheel.platlib=true \
        --outdir "$staging/bare-wheel" "$root" >/dev/null

    make_wheel linux-x86_64 linux-64 manylinux_2_28_x86_64 3.12
    make_wheel linux-aarch64 linux-aarch64 manylinux_2_28_aarch64 3.12
    make_wheel windows win-64 win_amd64 3.12
    make_wheel macos-arm64 osx-arm64 macosx_11_0_arm64 3.12
    # What Debian 12 and Ubuntu 22.04 come with.
    make_wheel linux-x86_64 linux-64 manylinux_2_28_x86_64 3.11
    make_wheel linux-x86_64 linux-64 manylinux_2_28_x86_64 3.10
}
