"""Compares whole `run` commands with those of an earlier release, on towns that the earlier one generates."""
import argparse
import statistics
import tempfile
from pathlib import Path

from program import seconds_of

TURNS = 5
SECONDS = 1800
# People, the towns' seeds, and how many times faster than release 0.3.0 their runs should be.
CASES = ((12, range(101, 107), 2.0), (50, range(101, 103), None), (200, range(101, 103), 1.0))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path)
    parser.add_argument("earlier", type=Path)
    arguments = parser.parse_args()
    programs = (arguments.earlier.resolve(), arguments.program.resolve())
    with tempfile.TemporaryDirectory() as folder:
        for people, seeds, target in CASES:
            totals = [0.0, 0.0]
            for seed in seeds:
                town = Path(folder) / f"town-{people}-{seed}.hearsay"
                seconds_of(programs[0], "generate", town, "--people", people, "--seed", seed)
                # They take turns, so that a machine whose speed drifts slows each alike.
                turns = [[seconds_of(program, "run", town, "--seconds", SECONDS, "--threads", 1)
                          for program in programs] for _ in range(TURNS)]
                totals = [total + statistics.median(times) for total, times in zip(totals, zip(*turns))]
            earlier, now = (1000 * total / len(seeds) for total in totals)
            verdict = "" if target is None else f"{'met' if earlier / now >= target else 'MISSED'}: at least {target:g}"
            print(f"  half an hour of {people:3} people: {now:6.0f} ms, against {earlier:6.0f} ms: "
                  f"{earlier / now:.2f} times as fast  {verdict}", flush=True)


if __name__ == "__main__":
    main()
