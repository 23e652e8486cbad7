#!/usr/bin/env python3
"""Runs a fuzzing campaign over a folder of libFuzzer programs. See --help."""

import sys

if __name__ == "__main__":
    sys.dont_write_bytecode = True  # The checkout, or the installed copy, stays as it is.
    try:
        from campaign.cli import main

        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
