"""Does what each page of the manual says: saves the files that it shows, and runs its commands. HEARSAY names the program."""
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).parent.parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
NEEDS_MORE = re.compile(r"\./dev |sudo |cmake |hearsay-slurm |hearsay( \S+\.hearsay)? *(#|$)")  # A build, a cluster or a display.


def blocks_of(page: Path, language: str) -> list[str]:
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(), re.S | re.M)


class Manual(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        shutil.copytree(ROOT / "examples", self.folder / "examples")
        shutil.copy(ROOT / "tests/formats/samples/mill.csv", self.folder / "edges.csv")
        (self.folder / "cast.csv").write_text(blocks_of(ROOT / "docs/worlds.md", "csv")[0])
        (self.folder / "deeds.csv").write_text(blocks_of(ROOT / "docs/game-nights.md", "csv")[0])
        for name, table in zip(["people.csv", "ties.csv"], blocks_of(ROOT / "docs/formats.md", "csv")):
            (self.folder / name).write_text(table)
        self.environment = os.environ | {"PATH": f"{Path(os.environ['HEARSAY']).parent}:{os.environ['PATH']}", "HOME": str(self.folder)}

    def shell(self, script: str) -> str:
        done = subprocess.run(["bash", "-ec", script], cwd=self.folder, env=self.environment, capture_output=True, text=True, check=False)
        self.assertEqual(done.returncode, 0, f"{script}\n{done.stderr}")
        return done.stdout

    def test_commands_succeed(self) -> None:
        lines = [line for page in PAGES for block in blocks_of(page, "sh") for line in block.replace("\\\n", "").splitlines()]
        commands = [line for line in lines if not NEEDS_MORE.match(line) and "parallel" not in line and "--merge" not in line]
        self.assertGreater(len(commands), 5)
        for command in commands:
            self.shell(command)

    def test_transcripts_are_true(self) -> None:
        transcripts = [block for page in PAGES for block in blocks_of(page, "console")]
        self.assertGreater(len(transcripts), 1)
        for transcript in transcripts:
            command, *shown = transcript.splitlines()
            said = self.shell(command.removeprefix("$ ")).expandtabs()
            for line in shown:
                self.assertIn(line.strip().removesuffix("…"), said)

    def test_the_readme_s_tale_is_real(self) -> None:
        readme = (ROOT / "README.md").read_text()
        [command] = re.findall(r"`(hearsay run .*--tales.*?)`", readme)
        tale = " ".join(re.findall(r"^> (.*)", readme, re.MULTILINE))
        self.assertEqual(tale, self.shell(f"{command}; cat tales.txt").splitlines()[1])

    def test_the_walk_through_shows_the_example(self) -> None:
        page = ROOT / "docs/start.md"
        self.assertEqual(blocks_of(page, "markdown"), [(ROOT / "examples/Saltmarsh/People/Tobias Finch.md").read_text()])
        stories = self.shell("hearsay run examples/Saltmarsh --rumours rumours.md --stories stories.csv; cat stories.csv").splitlines()
        self.assertIn("Silas will call it quits", stories[8])
        self.assertIn("can mean only one thing: Maud let the lighthouse go dark", stories[18])
        [table] = re.findall(r"^\| d4 .*?\n\n", (ROOT / "docs/handouts.md").read_text(), re.S | re.M)
        self.assertIn(table, (self.folder / "rumours.md").read_text())

    def test_the_index_has_every_page_and_every_picture_is_shown(self) -> None:
        index = (ROOT / "docs/README.md").read_text()
        self.assertEqual([page.name for page in PAGES if page.name != "README.md" and f"]({page.name})" not in index], [])
        text = "".join(page.read_text() for page in PAGES)
        self.assertEqual([each.name for each in (ROOT / "docs/pictures").iterdir() if f"pictures/{each.name})" not in text], [])

    def test_rules_parse(self) -> None:
        for page in PAGES:
            if rules := blocks_of(page, "rules"):
                (self.folder / "page.rules").write_text("\n".join(rules))
                self.assertRegex(self.shell("hearsay check page.rules 2>&1"), r"^page.rules: \d+ rules?, no errors\n$")
        self.assertGreater(len(blocks_of(ROOT / "docs/rules.md", "rules")), 5)

    def test_links_and_paths_lead_somewhere(self) -> None:
        for page in PAGES:
            for target in re.findall(r"\]\(([^)#]+)[^)]*\)", page.read_text()):
                self.assertTrue((page.parent / target).exists(), f"{page.name}: {target}")
            for target, anchor in re.findall(r"\]\(([^)#]*)#([^)]*)\)", page.read_text()):
                headings = re.findall(r"^#+ (.*)", (page.parent / target if target else page).read_text(), re.M)
                self.assertIn(anchor, [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings], page.name)
            for path in re.findall(r"`((?:app|cmake|model|resources|tests|views)/[\w./-]+)`", page.read_text()):
                self.assertTrue((ROOT / path).exists(), f"{page.name}: {path}")

    def test_gnu_parallel_gives_the_same_study(self) -> None:
        [script] = [block for block in blocks_of(ROOT / "docs/studies.md", "sh") if "parallel" in block]
        self.shell(script)
        options = re.search(r"hearsay study (.*?)--threads", script.replace("\\\n", ""))
        assert options
        self.assertEqual(self.shell(f"hearsay study {options[1]}"), (self.folder / "runs.csv").read_text())

    def test_a_killed_study_resumes(self) -> None:
        study = "hearsay study examples/manor.hearsay --seeds 1..150 --seconds 30 --threads 1"
        (self.folder / "runs.csv").write_text("earlier")
        with subprocess.Popen(f"{study} --out runs.csv".split(), cwd=self.folder, env=self.environment) as running:
            while running.poll() is None and not any(side.read_bytes().count(b"\n") > 2 for side in self.folder.glob("*.partial")):
                time.sleep(0.002)
            running.kill()
        self.assertEqual((running.returncode, (self.folder / "runs.csv").read_text()), (-signal.SIGKILL, "earlier"))
        self.assertIn("resuming after", self.shell(f"{study} --out runs.csv 2>&1"))
        self.assertEqual((self.folder / "runs.csv").read_text(), self.shell(study))
        self.assertEqual(sorted(path.name for path in self.folder.glob("runs*")), ["runs.csv", "runs.csv.bak"])


if __name__ == "__main__":
    unittest.main()
