# What SDL would find out with a compiler run for each question.

# Every C library has these.
foreach(function abs acos acosf asin asinf atan atan2 atan2f atanf atof atoi bsearch calloc ceil ceilf copysign copysignf
        cos cosf exp expf fabs fabsf floor floorf fmod fmodf free getenv log log10 log10f logf lround lroundf malloc memcmp
        memcpy memmove memset pow powf qsort realloc round roundf scalbn scalbnf sin sinf sqrt sqrtf sscanf strchr strcmp
        strlen strncmp strrchr strstr strtod strtol strtoll strtoul strtoull tan tanf trunc truncf vsnprintf vsscanf wcscmp
        wcslen wcsncmp wcsstr)
    string(TOUPPER ${function} name)
    set(HAVE_${name} 1)
endforeach()
# SDL would link to X11 to find these, which a build for another processor cannot. Every X11 since 2012 has them.
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    foreach(feature HAVE_XGENERICEVENT HAVE_XINPUT2_MULTITOUCH HAVE_XFIXES_H SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM)
        set(${feature} 1)
    endforeach()
    # Nor need it look for what every Linux has, or for what only Windows has.
    foreach(header ALLOCA CTYPE FLOAT ICONV INTTYPES LIMITS MALLOC MATH MEMORY PTHREAD SIGNAL STDARG STDDEF STDINT STDIO
            STDLIB STRING STRINGS SYS_INOTIFY SYS_TYPES WCHAR)
        set(HAVE_${header}_H 1)
    endforeach()
    foreach(feature _EXIT ALLOCA1 ALLOCA2 BCOPY FOPEN64 FSEEKO FSEEKO64 GCC_ATOMICS GCC_FVISIBILITY GCC_NO_STRICT_ALIASING
            GETAUXVAL INDEX INOTIFY_INIT INOTIFY_INIT1 INPUT_KD LIBM LINUX_INPUT_H LINUX_VERSION_H MEMFD_CREATE MPROTECT M_PI
            NANOSLEEP NO_UNDEFINED O_CLOEXEC POLL POSIX_FALLOCATE PTHREAD_SETNAME_NP PUTENV RECURSIVE_MUTEXES RINDEX
            SA_SIGACTION SEM_TIMEDWAIT SETENV SETJMP SHMAT_IN_LIBC SIGACTION SIGTIMEDWAIT STRCASECMP STRCASESTR STRNCASECMP
            STRTOK_R SYSCONF UNSETENV WCSCASECMP WCSDUP WCSNCASECMP)
        set(HAVE_${feature} 1)
    endforeach()
    foreach(feature FOUND_CLOCK_GETTIME_LIBC HAVE_PTHREADS HAVE_PTHREADS_SEM ICONV_IN_LIBC STDC_HEADERS)
        set(${feature} 1)
    endforeach()
    # It needs none of these, and asks for the processor only to pick assembly code.
    foreach(feature HAVE_OPENGLES_V1 ICONV_IN_LIBICONV LIBC_HAS_WORKING_LIBUNWIND LIBUNWIND_HAS_WORKINGLIBUNWIND)
        set(${feature} 0)
    endforeach()
    foreach(processor ARM32 ARM64 ARM64EC LOONGARCH64 X64 X86)
        set(CHECK_CPU_ARCHITECTURE_${processor} 0)
    endforeach()
    # SDL has its own of these, or does without.
    foreach(feature ALLOCA3 ELF_AUX_INFO ITOA PTHREAD_NP_H STRLCAT STRLCPY SYSCTLBYNAME WCSLCAT WCSLCPY _I64TOA _LTOA _STRICMP
            _STRLWR _STRNICMP _STRREV _STRUPR _UI64TOA _UITOA _ULTOA _WCSDUP _WCSICMP _WCSNICMP)
        set(HAVE_${feature} 0)
    endforeach()
endif()
# Its warnings are not shown, so it need not find out which the compiler has.
foreach(warning CLANG_COMMENT_BLOCK_COMMANDS GCC_COMMENT_BLOCK_COMMANDS GCC_WALL GCC_WDECLARATION_AFTER_STATEMENT
        GCC_WDOCUMENTATION GCC_WDOCUMENTATION_UNKNOWN_COMMAND GCC_WSHADOW GCC_WUNDEF GCC_WUNUSED_LOCAL_TYPEDEFS)
    set(HAVE_${warning} 0)
endforeach()
