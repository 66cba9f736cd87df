"""Installs away from the checkout, and tries each installed file with the tool that will read it. BUILD names the build."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent


class Installed(unittest.TestCase):
    prefix: Path

    @classmethod
    def setUpClass(cls) -> None:
        cls.prefix = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.prefix)
        subprocess.run(["cmake", "--install", os.environ["BUILD"], "--prefix", cls.prefix], check=True, capture_output=True)

    def shell(self, script: str) -> str:
        done = subprocess.run(["bash", "-ec", script], cwd=self.prefix, capture_output=True, text=True, check=False,
                              env=os.environ | {"PATH": f"{self.prefix}/bin:{os.environ['PATH']}", "XDG_DATA_HOME": f"{self.prefix}/share"})
        self.assertEqual((done.returncode, done.stderr), (0, ""), script)
        return done.stdout

    def completions(self, line: str) -> list[str]:
        return self.shell(f"""source share/bash-completion/completions/hearsay; COMP_WORDS=({line}); COMP_CWORD={len(line.split()) - 1}
                              _hearsay hearsay; echo "${{COMPREPLY[@]}}" """).split()

    def test_an_example_tells_stories(self) -> None:
        self.assertGreater(len(self.shell("hearsay run share/hearsay/examples/manor.hearsay --seconds 120").splitlines()), 3)
        self.assertRegex(self.shell("hearsay --version"), r"^hearsay \d+\.\d+\.\d+\n")

    def test_the_desktop_knows_a_scenario_and_what_opens_it(self) -> None:
        self.assertEqual(self.shell("desktop-file-validate share/applications/hearsay.desktop"), "")
        self.shell("update-mime-database share/mime; update-desktop-database share/applications")
        kind = re.search(r":([^:]+):\*\.hearsay", (self.prefix / "share/mime/globs2").read_text())
        assert kind
        self.assertIn(f"{kind[1]}=hearsay.desktop", (self.prefix / "share/applications/mimeinfo.cache").read_text())
        self.assertTrue((self.prefix / "share/icons/hicolor/scalable/apps/hearsay.svg").exists())

    def test_commands_and_options_are_completed(self) -> None:
        self.assertCountEqual(self.completions("hearsay s"), ["sift", "study"])
        self.assertCountEqual(self.completions("hearsay study --se"), ["--seeds", "--seconds", "--series"])
        self.assertEqual(self.completions("hearsay run vil"), [], "a file is left to the shell")

    def test_every_option_is_in_the_manual_page_and_the_manual(self) -> None:
        page = self.shell("zcat share/man/man1/hearsay.1.gz | groff -man -ww -Tascii -P-cbou")
        manual = "".join((self.prefix / "share/doc/hearsay/docs" / name).read_text() for name in ("commands.md", "studies.md"))
        commands = self.completions("hearsay ''")
        self.assertEqual(len(commands), 10)
        for command in commands:
            for word in {f"hearsay {command}", *self.completions(f"hearsay {command} --")} - {"--help"}:
                self.assertIn(word, page)
                self.assertIn(word, manual)

    def test_the_first_c_example_builds_against_the_installed_library(self) -> None:
        example = (ROOT / "examples/c/gossip.c").read_text()
        self.assertLess(len(example.splitlines()), 40)
        self.assertIn(example, (ROOT / "docs/library.md").read_text())
        self.shell("""cmake -S share/hearsay/examples/c -B by-cmake -DCMAKE_PREFIX_PATH="$PWD" >/dev/null; cmake --build by-cmake
                      cc -std=c99 -Wall -Wextra -Wpedantic -Werror share/hearsay/examples/c/gossip.c -o by-pkg-config \\
                          $(PKG_CONFIG_PATH=lib/pkgconfig pkg-config --cflags --libs hearsay)""")
        told = self.shell("by-cmake/gossip share/hearsay/examples/village.hearsay")
        self.assertGreater(told.count('{"story"'), 10)
        self.assertEqual(self.shell("LD_LIBRARY_PATH=lib ./by-pkg-config share/hearsay/examples/village.hearsay"), told)

    def test_the_library_exports_only_its_own_functions(self) -> None:
        declared = set(re.findall(r"(hearsay_\w+)\(", (self.prefix / "include/hearsay.h").read_text()))
        self.assertEqual(set(self.shell("nm -D --defined-only --format=just-symbols lib/libhearsay.so").split()), declared)
        self.assertNotIn("Qt", self.shell("ldd lib/libhearsay.so"))

    def test_gettext_reads_the_wordings(self) -> None:
        self.shell("hearsay wordings share/hearsay/examples/mystery.hearsay all.pot; msgen all.pot -o all.po; msgfmt all.po -o all.mo")
        self.assertIn("{A} killed {B}", self.shell("msgunfmt all.mo"))

    def test_only_one_folder_calls_the_operating_system(self) -> None:
        call = re.compile(r'#include <(sys/.*|(unistd|fcntl|iconv|dlfcn|pthread|signal|jemalloc/jemalloc)\.h)>|"/(dev|proc)/|__linux__|Q_OS_')
        sources = (path for folder in ("app", "model", "views") for kind in ("*.cpp", "*.h") for path in (ROOT / folder).rglob(kind))
        callers = {path.parent for path in sources if "node_modules" not in path.parts and call.search(path.read_text())}
        self.assertEqual(callers, {ROOT / "model/system"})

    def test_the_build_refuses_an_include_that_points_upward(self) -> None:
        def check(allowed: str) -> subprocess.CompletedProcess[str]:
            return subprocess.run(["cmake", f"-DSOURCES={ROOT}/model/study/Row.h", f"-DALLOWED={allowed}", "-P", ROOT / "cmake/CheckIncludes.cmake"],
                                  capture_output=True, text=True, check=False)
        self.assertEqual(check("core;society").returncode, 0)
        self.assertEqual(check("study;core").returncode, 1)
        self.assertIn("society/Claim.h", check("study;core").stderr)


if __name__ == "__main__":
    unittest.main()
