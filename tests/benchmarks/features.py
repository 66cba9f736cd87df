"""Times each feature through the commands, the C library and the Python package, in a small town and a large one."""
import argparse
import ctypes
import json
import os
import shutil
import tempfile
import time
from collections.abc import Callable, Iterator
from ctypes import POINTER, c_char_p, c_double, c_size_t, c_void_p
from pathlib import Path
from typing import Any

import hearsay
from program import seconds_of

SIZES = (20, 1000)
PLAYED = 120
SKIPPED = 600
FRAMES = 600
RULES = """
measure friends
  when friend(A, B)

lines greeting(A, B)
  "Good to see you, {B}." if friend(A, B)
  "Good day."
"""
SIFTED = 'rule again\n  on meet(A, B)\n  on meet(B, A)\n  within 1m\n  tell "{A} and {B} meet again."\n'

Timings = Iterator[tuple[str, float]]


def seconds_for(work: Callable[[], object], times: int = 1) -> float:
    began = time.process_time()
    for _ in range(times):
        work()
    return (time.process_time() - began) / times


def questions_about(ids: list[str]) -> dict[str, dict[str, Any]]:
    return {"ask who knows something": {"who_knows": {"kind": "theft", "about": ids[:2]}},
            "ask what one person knows": {"view": ids[0]},
            "ask for a line": {"line": {"for": "greeting", "about": ids[:2]}},
            "ask whether a condition holds": {"holds": f'friend(@"{ids[0]}", B)'},
            "ask why a story happened": {"why": 1},
            "read the measures": {"measures": True}}


def theft_among(ids: list[str]) -> dict[str, Any]:
    return {"do": {"type": "theft", "actor": ids[0], "target": ids[1]}}


def through_commands(program: Path, people: int) -> Timings:
    """Each is a whole command, which starts the program, and first plays the town if it needs a run."""
    def command(*words: object) -> float:
        return seconds_of(program, *words)

    def after_playing(*options: object) -> float:
        return command("run", "town.hearsay", "--seconds", PLAYED, "--threads", 1, *options)

    yield "generate a town", command("generate", "another.hearsay", "--people", people)
    yield "open it", command("run", "town.hearsay", "--seconds", 0)
    yield "play two minutes", after_playing()
    yield "skip ten minutes", command("run", "town.hearsay", "--skip", SKIPPED, "--seconds", 0)
    yield "read the stories and events", after_playing("--stories", "stories.jsonl", "--events", "events.jsonl")
    yield "read all beliefs", after_playing("--beliefs", "beliefs.jsonl")
    yield "read all ties", after_playing("--cast-at-end", "end.graphml")
    yield "write tales and biographies", after_playing("--tales", "tales.md", "--biographies", "lives.md")
    yield "write a page of stories", after_playing("--stories", "stories.html")
    yield "write the talks", after_playing("--talks", "talks.jsonl")
    yield "write dossiers and rumours", after_playing("--dossiers", "dossiers.html", "--rumours", "rumours.html")
    yield "write dossiers as PDF", after_playing("--dossiers", "dossiers.pdf")
    yield "write notes", after_playing("--notes", "notes")
    yield "import those notes", command("convert", "notes", "noted.hearsay")
    yield "check a scenario", command("check", "town.hearsay")
    yield "export a network", command("convert", "town.hearsay", "town.graphml")
    yield "import it", command("convert", "town.graphml", "imported.hearsay")
    yield "draw the graph", command("convert", "town.hearsay", "town.svg")
    yield "list the wordings", command("wordings", "town.hearsay", "town.pot")
    Path("sifted.rules").write_text(SIFTED)
    yield "sift the events", command("sift", "events.jsonl", "--rules", "sifted.rules", "--cast", "town.hearsay")
    yield "ask why not", command("why-not", "town.hearsay", "jealous-suspicion", "--seconds", PLAYED)
    yield "study four runs", command("study", "town.hearsay", "--seeds", "1..4", "--seconds", PLAYED, "--out", "a.csv")
    yield "pass a day between games", command("night", "town.hearsay", "day.recording", "--days", 1)


class Library:
    """The C functions, with nothing between but ctypes, which adds about a microsecond to a call."""

    def __init__(self, path: Path) -> None:
        self._library = ctypes.CDLL(str(path))
        self.error = self._function("error", c_char_p)
        self.open = self._checked("open", c_void_p, c_char_p, c_char_p)
        self.close = self._function("close", None, c_void_p)
        self.step = self._checked("step", ctypes.c_int, c_void_p, c_double)
        self.input = self._checked("input", ctypes.c_int, c_void_p, c_char_p)
        self.next = self._function("next", c_void_p, c_void_p)
        self.query = self._checked("query", c_void_p, c_void_p, c_char_p)
        self.positions = self._checked("positions", c_void_p, c_void_p, POINTER(c_size_t))
        self.place = self._checked("place", ctypes.c_int, c_void_p, c_char_p, c_size_t)
        self.save = self._checked("save", c_void_p, c_void_p, POINTER(c_size_t))
        self.restore = self._checked("restore", c_void_p, c_char_p, c_size_t, c_char_p)

    def _function(self, name: str, result: Any, *arguments: Any) -> Any:
        function = self._library[f"hearsay_{name}"]
        function.restype, function.argtypes = result, arguments
        return function

    def _checked(self, name: str, result: Any, *arguments: Any) -> Any:
        def check(value: int | None, *_: object) -> int | None:
            if value is None or (result is ctypes.c_int and value != 0):
                raise SystemExit(f"hearsay_{name} failed: {self.error().decode()}")
            return value

        function = self._function(name, result, *arguments)
        function.errcheck = check
        return function


def through_c(c: Library, text: bytes, ids: list[str]) -> Timings:
    def ask_each(key: str) -> Callable[[], object]:
        questions = [json.dumps({key: person}).encode() for person in ids]
        return lambda: [c.query(run, question) for question in questions]

    def next_output() -> object:
        return c.next(run)

    run = c.open(text, None)  # The first in a process also parses the packs.
    yield "open it", seconds_for(lambda: c.close(c.open(text, None)))
    yield "play two minutes", seconds_for(lambda: c.step(run, PLAYED))
    yield "read the stories and events", seconds_for(lambda: list(iter(next_output, None)))
    yield "read all beliefs", seconds_for(ask_each("beliefs"))
    yield "read all ties", seconds_for(ask_each("ties"))
    theft = json.dumps(theft_among(ids)).encode()
    yield "send a deed", seconds_for(lambda: c.input(run, theft), 10)
    for feature, question in questions_about(ids).items():
        asked = json.dumps(question).encode()
        yield feature, seconds_for(lambda: c.query(run, asked), 10)
    size = c_size_t()
    yield "save", seconds_for(lambda: c.save(run, size))
    save = ctypes.string_at(c.save(run, size), size.value)
    yield "restore", seconds_for(lambda: c.close(c.restore(save, len(save), None)))
    skip = json.dumps({"skip": {"seconds": SKIPPED}}).encode()
    yield "skip ten minutes", seconds_for(lambda: c.input(run, skip))
    c.close(run)

    run = c.open(text, b'{"moves": "host"}')
    xy = ctypes.string_at(c.positions(run, size), 8 * len(ids))
    yield "a game's frame", seconds_for(lambda: (c.place(run, xy, len(ids)), c.step(run, 1 / 60)), FRAMES)
    c.close(run)


def through_python(town: hearsay.Scenario, ids: list[str]) -> Timings:
    def frame() -> None:
        run.place(xy)
        run.step(1 / 60)

    with hearsay.Run(town) as run:
        yield "open it", seconds_for(lambda: hearsay.Run(town).close())
        yield "play two minutes", seconds_for(lambda: run.step(PLAYED))
        yield "read the stories and events", seconds_for(lambda: (run.stories(), run.events()))
        yield "read all beliefs", seconds_for(run.beliefs)
        yield "read all ties", seconds_for(run.ties)
        yield "send a deed", seconds_for(lambda: run.send(theft_among(ids)), 10)
        for feature, question in questions_about(ids).items():
            yield feature, seconds_for(lambda: run.ask(question), 10)
        yield "save", seconds_for(run.save)
        save = run.save()
        yield "restore", seconds_for(lambda: hearsay.Run.restore(save).close())
        yield "skip ten minutes", seconds_for(lambda: run.skip(SKIPPED))
    with hearsay.Run(town, moves="host") as run:
        xy = run.xy()
        yield "a game's frame", seconds_for(frame, FRAMES)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("library", type=Path)
    parser.add_argument("--seed", type=int, default=77)
    arguments = parser.parse_args()
    program, library = arguments.program.resolve(), Library(arguments.library.resolve())
    ways = ("command", "C", "Python")
    table: dict[str, dict[tuple[str, int], float]] = {}
    for people in SIZES:
        folder = tempfile.mkdtemp()
        os.chdir(folder)
        seconds_of(program, "generate", "town.hearsay", "--people", people, "--seed", arguments.seed)
        town = hearsay.Scenario.load("town.hearsay").with_rules(RULES)
        ids = [person["id"] for person in town.fields()["people"]]
        for way, timings in zip(ways, (through_commands(program, people), through_c(library, town.text.encode(), ids),
                                       through_python(town, ids))):
            for feature, seconds in timings:
                table.setdefault(feature, {})[way, people] = 1000 * seconds
        shutil.rmtree(folder)

    columns = [(way, people) for way in ways for people in SIZES]
    print(f"  {'milliseconds of processor':32}" + "".join(f"{f'{way}, {people}':>15}" for way, people in columns))
    for feature, row in table.items():
        cells = (f"{row[each]:.{0 if row[each] >= 10 else 3}f}" if each in row else "" for each in columns)
        print(f"  {feature:32}" + "".join(f"{cell:>15}" for cell in cells).rstrip())


if __name__ == "__main__":
    main()
