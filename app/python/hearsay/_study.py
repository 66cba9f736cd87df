"""Many runs, for each seed and each combination of values."""
import inspect
import json
import math
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, Protocol

import pandas as pd

from ._errors import HearsayError, HearsayWarning
from ._json import Object, to_json
from ._run import Run
from ._scenario import Scenario

Source = Scenario | Callable[..., Scenario]
Inputs = Sequence[Mapping[str, Any]]

_TICKS_IN_SECOND = 30


class Workers(Protocol):
    """A Dask `Client`, or an executor of `concurrent.futures`."""

    def submit(self, work: Any, /) -> Any: ...


def _tick_of(seconds: float) -> int:
    """The first at which an input is due."""
    return math.ceil(seconds * _TICKS_IN_SECOND - 1e-4)


def _set_in_input(holder: Any, path: str, value: object, whole: str) -> None:
    """The field must be there. A key may itself be a path."""
    keys = range(len(holder)) if isinstance(holder, list) else holder if isinstance(holder, dict) else ()
    fitting = [key for key in keys if f"{path}.".startswith(f"{key}.")]
    if not fitting:
        raise HearsayError(f'"{whole}" cannot be varied, as the inputs have no such field')
    key = max(fitting, key=lambda each: len(str(each)))
    if rest := path[len(str(key)) + 1:]:
        if holder[key] is not None:
            _set_in_input(holder[key], rest, value, whole)
    elif not (isinstance(value, str) and value == "keep"):
        holder[key] = json.loads(to_json(value))


def _timed(inputs: Inputs, values: Object) -> list[tuple[int, Object]]:
    lines = json.loads(to_json(list(inputs)))
    for path, value in values.items():
        if path.startswith("inputs."):
            _set_in_input(lines, path.removeprefix("inputs."), value, path)
    lines = [line for line in lines if line is not None]
    if not all(isinstance(line, dict) and isinstance(line.get("t"), int | float) and line["t"] >= 0 for line in lines):
        raise HearsayError('each input needs a "t", in seconds from the start')
    return [(_tick_of(line.pop("t")), line) for line in sorted(lines, key=lambda line: float(line["t"]))]


@dataclass(frozen=True)
class _Job:
    """One run. It goes to a worker whole."""

    labels: Object
    source: Source
    values: Object
    inputs: list[tuple[int, Object]]
    readings: list[int] | None  # Their ticks. With none, it is read once it is quiet.
    observe: Callable[[Run], Mapping[str, object]] | None
    log: bool

    def __call__(self) -> tuple[list[Object], list[str]]:
        """Its rows and its warnings."""
        try:
            with self._opened() as run:
                return self._played(run)
        except HearsayError as error:
            named = ", ".join(f"{name}={value}" for name, value in self.labels.items())
            raise HearsayError(f"with {named}: {error}") from None

    def _opened(self) -> Run:
        scenario, seed = self.source, self.labels["seed"]
        settings = {path: value for path, value in self.values.items() if not path.startswith("inputs.")}
        if not isinstance(scenario, Scenario):
            taken = inspect.signature(scenario).parameters
            scenario = scenario(**{name: value for name, value in (settings | {"seed": seed}).items() if name in taken})
            settings = {path: value for path, value in settings.items() if path not in taken}
        run = Run(scenario.with_settings(settings) if settings else scenario, seed=seed, log=self.log)
        for doubt, path in product(run._log.doubts(), settings):
            if any(f'"{key}" is not a known key' in doubt for key in path.split(".")):
                raise HearsayError(doubt)
        return run

    def _played(self, run: Run) -> tuple[list[Object], list[str]]:
        rows, doubts, now = [], [], 0
        last = math.inf if self.readings is None else self.readings[-1]
        agenda: list[tuple[int, Object | None]] = [each for each in self.inputs if each[0] <= last]
        agenda += [(tick, None) for tick in self.readings or ()]
        for tick, message in sorted(agenda, key=lambda each: each[0]):
            run.step((tick - now) / _TICKS_IN_SECOND)
            if message is None:
                rows.append(self._row(run))
            elif "skip" in message:
                raise HearsayError("a study cannot skip, as its readings and inputs would come late")
            else:
                run.send(message)
            now = tick
        if self.readings is None:
            if not run.step_until_quiet():
                doubts.append("some runs were stopped while there was still news to tell")
            rows.append(self._row(run))
        return rows, run._log.doubts() + doubts

    def _row(self, run: Run) -> Object:
        measures: Object = run.ask({"measures": True})
        return self.labels | {"t": run.time} | measures | dict(self.observe(run) if self.observe else {})


def _readings(seconds: float | None, every: float | None) -> list[int] | None:
    if seconds is None:
        if every is not None:
            raise HearsayError("readings at set times need `seconds` too")
        return None
    if not 0 <= seconds < math.inf or not (every is None or 0 < every < math.inf):
        raise HearsayError(f"a run cannot last {seconds} seconds with a reading every {every}")
    end = round(seconds * _TICKS_IN_SECOND)
    return [*(() if every is None else range(0, end, max(round(every * _TICKS_IN_SECOND), 1))), end]


def _performed(jobs: list[_Job], workers: int | Workers) -> list[tuple[list[Object], list[str]]]:
    if not isinstance(workers, int):
        return [future.result() for future in [workers.submit(job) for job in jobs]]
    if workers == 1:
        return [job() for job in jobs]
    from joblib import Parallel
    return list(Parallel(n_jobs=workers)((job, (), {}) for job in jobs))


def study(scenario: Source | Mapping[str, Source], *, seeds: Iterable[int],
          vary: Mapping[str, Iterable[object]] | None = None, inputs: Inputs | Mapping[str, Inputs] = (),
          seconds: float | None = None, every: float | None = None,
          observe: Callable[[Run], Mapping[str, object]] | None = None, log: bool = True,
          workers: int | Workers = 1) -> pd.DataFrame:
    """A row for each run, with its measures: after `seconds`, or else once nobody has anything to tell.

    A function in place of a scenario is given `seed`, and whatever is varied, if it has parameters of those names.
    A dict of scenarios or of inputs compares them. `workers` is a number of joblib's processes, or a Dask client.
    """
    sources = dict(scenario) if isinstance(scenario, Mapping) else {"": scenario}
    scripts = dict(inputs) if isinstance(inputs, Mapping) else {"": inputs}
    axes = vary or {}
    for path, values in axes.items():
        if path in ("seed", "scenario", "inputs"):
            raise HearsayError(f'"{path}" is varied by an argument of its own')
        if isinstance(values, str) or not isinstance(values, Iterable):
            raise HearsayError(f'"{path}" needs a list of values')
    readings = _readings(seconds, every)
    conditions = []
    for source, script, *choice in product(sources, scripts, *axes.values()):
        chosen = dict(zip(axes, choice))
        names = {key: name for key, name, given in (("scenario", source, scenario), ("inputs", script, inputs))
                 if isinstance(given, Mapping)}
        conditions.append((names | chosen, sources[source], chosen, _timed(scripts[script], chosen)))
    jobs = [_Job({"seed": seed} | labels, source, chosen, timed, readings, observe, log)
            for seed in seeds for labels, source, chosen, timed in conditions]
    if not jobs:
        raise HearsayError("the study has no runs, as the seeds or some list of values is empty")
    results = _performed(jobs, workers)
    if workers != 1:  # Another process's warnings are never seen.
        for doubt in dict.fromkeys(doubt for _, doubts in results for doubt in doubts):
            warnings.warn(doubt, HearsayWarning, stacklevel=2)
    return pd.DataFrame([row for rows, _ in results for row in rows])
