"""Times Maki and Thompson's rumour on a small world, here and in Mesa, until it dies: `./dev bench networks`."""
import argparse
import gc
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import mesa
import networkx as nx

from hearsay import Run, Scenario, presets

SOURCES = 10


class Person(mesa.Agent):  # type: ignore[misc]
    def __init__(self, model: "Rumour") -> None:
        super().__init__(model)
        self.state = "ignorant"
        self.neighbours: list[Person] = []

    def step(self) -> None:
        if self.state == "spreader":
            other = self.random.choice(self.neighbours)
            if other.state == "ignorant":
                other.state = "spreader"
                self.model.spreaders += 1
            else:
                self.state = "stifler"
                self.model.spreaders -= 1


class Rumour(mesa.Model):  # type: ignore[misc]
    """As Mesa's own examples are written: each step, every agent acts, in a random order. It keeps no sources."""

    def __init__(self, graph: nx.Graph, sources: range, seed: int) -> None:
        super().__init__(seed=seed)
        people = {node: Person(self) for node in graph}
        for node, person in people.items():
            person.neighbours = [people[other] for other in graph[node]]
        for node in sources:
            people[node].state = "spreader"
        self.spreaders = len(sources)

    def step(self) -> None:
        self.agents.shuffle_do("step")
        self.running = self.spreaders > 0


class Outcome(NamedTuple):
    seconds: float
    share: float


def seconds_of(work: Callable[[], object]) -> float:
    gc.collect()
    began = time.process_time()
    work()
    return time.process_time() - began


def sources_in(graph: nx.Graph) -> range:
    return range(0, len(graph), len(graph) // SOURCES)


def scenario_of(graph: nx.Graph) -> Scenario:
    return Scenario.from_networkx(graph).with_settings(presets.maki_thompson()).with_rumour(sources_in(graph))


def in_mesa(graph: nx.Graph, seed: int) -> Outcome:
    model = Rumour(graph, sources_in(graph), seed)
    seconds = seconds_of(model.run_model)
    return Outcome(seconds, sum(person.state != "ignorant" for person in model.agents) / len(graph))


def in_hearsay(scenario: Scenario, people: int, seed: int, log: bool = False) -> Outcome:
    with Run(scenario, seed=seed, log=log) as run:
        seconds = seconds_of(run.step_until_quiet)
        adoptions = run.adoptions()
        assert adoptions.source.count() == len(adoptions) - SOURCES == run.measures().believers.iloc[0] - SOURCES
        return Outcome(seconds, len(adoptions) / people)


def resident_bytes(field: str) -> int:
    [line] = [line for line in Path("/proc/self/status").read_text().splitlines() if line.startswith(field)]
    return 1024 * int(line.split()[1])


def print_memory(path: Path) -> None:
    """In a process of its own, so that no freed memory is used again."""
    scenario = Scenario.load(path)
    before = resident_bytes("VmRSS")
    with Run(scenario, log=False) as run:
        run.step_until_quiet()
        print(resident_bytes("VmRSS") - before, resident_bytes("VmHWM") - before)


def report(measure: str, value: float, unit: str, least: float | None = None, most: float | None = None) -> None:
    verdict = (f"{'met' if value >= least else 'MISSED'}: at least {least:g}" if least is not None
               else f"{'met' if value <= most else 'MISSED'}: at most {most:g}" if most is not None else "")
    print(f"  {measure:58} {value:10.2f} {unit:8} {verdict}", flush=True)


def median_seconds(outcomes: list[Outcome]) -> float:
    return statistics.median(each.seconds for each in outcomes)


def compare_with_mesa(graph: nx.Graph, runs: int) -> None:
    scenario = scenario_of(graph)
    turns = [(in_mesa(graph, seed), in_hearsay(scenario, len(graph), seed)) for seed in range(runs)]
    theirs, ours = (list(each) for each in zip(*turns))
    logged = [in_hearsay(scenario, len(graph), seed, log=True) for seed in range(3)]
    report(f"10,000 people in Mesa {mesa.__version__}", 1000 * median_seconds(theirs), "ms")
    report("10,000 people, with the log off", 1000 * median_seconds(ours), "ms")
    report("10,000 people, with the log on", 1000 * median_seconds(logged), "ms")
    report("times as fast as Mesa, with the log off", median_seconds(theirs) / median_seconds(ours), "x", least=2)
    shares = [[100 * each.share for each in outcomes] for outcomes in (theirs, ours)]
    report("who hear it, in Mesa", statistics.mean(shares[0]), "%")
    report("who hear it", statistics.mean(shares[1]), "%")
    error = (sum(map(statistics.variance, shares)) / runs) ** 0.5
    report("the gap between those, in standard errors",
           abs(statistics.mean(shares[0]) - statistics.mean(shares[1])) / error, "", most=3)


def compare_sizes(small_world: Callable[[int], Any]) -> None:
    small, graph = scenario_of(small_world(10_000)), small_world(100_000)
    report("100,000 people, from networkx", seconds_of(lambda: scenario_of(graph)), "s")
    large = scenario_of(graph)
    report("100,000 people, to open and close a run", seconds_of(lambda: Run(large, log=False).close()), "s")
    turns = [([in_hearsay(small, 10_000, 3 * seed + i) for i in range(3)], in_hearsay(large, 100_000, seed))
             for seed in range(3)]
    seconds = median_seconds([each for _, each in turns])
    report("100,000 people, with the log off", 1000 * seconds, "ms")
    of_a_tenth = median_seconds([each for some, _ in turns for each in some])
    report("100,000 against 10,000", seconds / of_a_tenth, "x", most=13)
    with tempfile.TemporaryDirectory() as folder:
        large.save(path := Path(folder) / "large.hearsay")
        held, peak = map(int, subprocess.check_output([sys.executable, __file__, "--memory-of", path]).split())
    report("resident memory a person, with the log off", held / 100_000 / 1000, "KB", most=2)
    report("the same at its peak, while the scenario is read", peak / 100_000 / 1000, "KB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--degree", type=int, default=6)
    parser.add_argument("--rewire", type=float, default=0.2)
    parser.add_argument("--runs", type=int, default=11)
    parser.add_argument("--memory-of", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.memory_of:
        print_memory(arguments.memory_of)
        return

    def small_world(people: int) -> nx.Graph:
        return nx.watts_strogatz_graph(people, arguments.degree, arguments.rewire, seed=1)

    print("networks")
    compare_with_mesa(small_world(10_000), arguments.runs)
    compare_sizes(small_world)


if __name__ == "__main__":
    main()
