# shellcheck shell=bash
# Makes the profile that the downloads for Linux on x86-64 are optimised by: see cmake/Profile.cmake.
# shellcheck disable=SC2154  # root is setup.sh's

# Sets $profile, which stays empty on a machine that cannot run the program that counts.
make_profile() {
    [[ -z ${profile+made} ]] || return 0
    profile=
    [[ $OSTYPE == linux* && $HOSTTYPE == x86_64 ]] || return 0
    # Zig has neither of these, and its Clang writes the same format.
    install_missing llvm-19:llvm-profdata-19 libclang-rt-19-dev
    local folder=$root/build/counting counters=/usr/lib/llvm-19/lib/clang/19/lib/linux/libclang_rt.profile-x86_64.a
    if [[ ! -f $counters ]] || ! has llvm-profdata-19; then
        say "without LLVM 19 there is no profile, so these downloads will step a little slower"
        return 0
    fi
    configure counting "-DWHIPCRACK_COUNTERS=$counters"
    build counting workout
    rm -f "$folder"/*.prof{raw,data}
    LLVM_PROFILE_FILE=$folder/counts.profraw "$folder/workout" "$root"/content/runs/builtin*.txt
    llvm-profdata-19 merge --output "$folder/new.profdata" "$folder/counts.profraw"
    # A new name has the rules compiled again.
    profile=$folder/$(cksum <"$folder/new.profdata" | cut -d ' ' -f 1).profdata
    mv "$folder/new.profdata" "$profile"
}
