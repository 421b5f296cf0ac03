#!/usr/bin/env python3
"""The pages as a reader meets them, all in one Chromium. TABLA names the program. Arguments pick
tests, as in screen_cases or screen_cases.Phone."""
import sys
import unittest

from browser import PROGRAM

SKIPPED = 77
CASES = ["match_cases", "verdict_cases", "address_cases", "screen_cases", "exercise_cases",
         "collection_cases"]

if __name__ == "__main__":
    if not PROGRAM:
        print("Chromium is not installed.")
        sys.exit(SKIPPED)
    unittest.main(module=None, argv=[sys.argv[0], *(sys.argv[1:] or CASES)])
