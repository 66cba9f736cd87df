import sys
import unittest
from importlib import metadata
from pathlib import Path

import hearsay


class Wheel(unittest.TestCase):
    def test_the_libraries_in_use_are_its_own(self):
        loaded = {line.split(maxsplit=5)[-1] for line in Path("/proc/self/maps").read_text().splitlines()}
        for name in "libhearsay", "libRecast", "libDetour", "libtbb.":
            [path] = [path for path in loaded if name in Path(path).name]
            self.assertTrue(Path(path).is_relative_to(Path(sys.prefix).resolve()), path)

    def test_it_carries_its_types_and_notices(self):
        names = {path.name for path in metadata.files("hearsay-sim")}
        self.assertLessEqual({"py.typed", "LICENSE", "librecast1", "libtbb12", "Apache-2.0"}, names)
        self.assertRegex(hearsay.__version__, r"^\d+\.\d+\.\d+$")
