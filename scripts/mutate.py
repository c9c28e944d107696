#!/usr/bin/env python3
"""Change each number in the rules' tables and constants, and see whether a scene fails. See docs/wiki.md."""

import sys
from pathlib import Path

sys.dont_write_bytecode = True

from mutation.command import main  # noqa: E402

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:], Path(__file__).resolve().parents[1]))
