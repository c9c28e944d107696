#!/usr/bin/env python3
"""Builds the wiki. `./run wiki` sets up what this needs and passes its options on."""

import sys

from generator.command import main

if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
