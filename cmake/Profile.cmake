# Optimising by a profile, which packaging/profile.sh does for Linux on x86-64. With WHIPCRACK_COUNTERS, the layers
# that must be fast count their branches. WHIPCRACK_PROFILE is what they counted.
set(WHIPCRACK_COUNTERS "" CACHE FILEPATH "Clang's library that writes a profile")
set(WHIPCRACK_PROFILE "" CACHE FILEPATH "A profile to optimise by")

foreach(layer engine game agent)
    if(WHIPCRACK_COUNTERS)
        target_compile_options(whipcrack_${layer} PRIVATE
            "SHELL:-Xclang -fprofile-instrument=llvm" "SHELL:-mllvm -vp-counters-per-site=32")
        target_link_libraries(whipcrack_${layer} INTERFACE ${WHIPCRACK_COUNTERS} -Wl,-u,__llvm_profile_runtime)
    elseif(WHIPCRACK_PROFILE)
        # What the workout never ran would be made small, and up to five times slower.
        target_compile_options(whipcrack_${layer} PRIVATE -fprofile-use=${WHIPCRACK_PROFILE} "SHELL:-mllvm -pgso=false")
    else()
        break()
    endif()
    # A private function goes by its file's name alone, as the two builds have different folders.
    target_compile_options(whipcrack_${layer} PRIVATE "SHELL:-mllvm -static-func-full-module-prefix=false")
endforeach()
