"""Nothing here can run the macOS download, so this only reads it."""

import re
import struct

from downloads import assert_has_licences, unpack

ARM64, EXECUTABLE, CODE_SIGNATURE, LOAD_LIBRARY = 0x0100000C, 2, 0x1D, 0x0C


def test_the_program_is_signed_for_apple_silicon_and_needs_only_the_system(tmp_path):
    folder = unpack("macos-arm64.tar.gz", tmp_path)
    program = (folder / "whipcrack").read_bytes()
    magic, processor, _, kind, count = struct.unpack_from("<5I", program)
    assert (magic, processor, kind) == (0xFEEDFACF, ARM64, EXECUTABLE)
    at, commands = 32, []
    for _ in range(count):
        command, size = struct.unpack_from("<2I", program, at)
        commands.append((command, program[at : at + size]))
        at += size
    assert CODE_SIGNATURE in dict(commands)
    libraries = [re.search(rb"/[^\0]+", body[24:])[0] for command, body in commands if command == LOAD_LIBRARY]
    assert libraries == [b"/usr/lib/libSystem.B.dylib"]
    assert_has_licences(folder)
