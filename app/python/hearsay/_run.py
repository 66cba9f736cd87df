"""A scenario as it plays."""
import json
import math
import warnings
from collections.abc import Mapping
from dataclasses import replace
from os import PathLike
from typing import Any, Literal, NamedTuple, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray

from . import _frames
from ._errors import HearsayError, HearsayWarning
from ._handle import Handle
from ._json import Object, to_json
from ._log import Log
from ._scenario import Scenario

_TICK = 1 / 30


class _Pickled(NamedTuple):
    """A save, and what a save leaves out."""

    save: bytes
    log: Log
    translation: str
    recording: Object | None


class Run:
    """Calls from several threads take turns. Separate runs go on at once."""

    def __init__(self, scenario: Scenario | str | PathLike[str], *, seed: int | None = None,
                 moves: Literal["hearsay", "host"] | None = None, record: bool = False, log: bool = True) -> None:
        """Opens a scenario, or the file of one. With `moves="host"`, people move only when you `place` them."""
        text = (scenario if isinstance(scenario, Scenario) else Scenario.load(scenario)).text
        options = {"seed": seed, "moves": moves, "record": record, "log": log}
        given = {key: value for key, value in options.items() if value is not None}
        self._adopt(Handle.open(text, to_json(given)), Log(), record)
        self._log.catch_warnings(self._handle)

    def _adopt(self, handle: Handle, log: Log, is_recorded: bool) -> None:
        self._handle = handle
        self._log = log
        self._is_recorded = is_recorded
        self._translation = ""

    @classmethod
    def restore(cls, save: bytes, scenario: Scenario | None = None) -> Self:
        """Goes on from a save, under a patched scenario if one is given. Its stories and events start empty."""
        run = cls.__new__(cls)
        run._adopt(Handle.restore(save, None if scenario is None else scenario.text), Log(), False)
        run._log.catch_warnings(run._handle)
        return run

    def save(self) -> bytes:
        return self._handle.save()

    def close(self) -> None:
        """Frees the run now, and not when it is collected."""
        self._handle.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __getstate__(self) -> _Pickled:
        with self._handle.lock:
            self._log.catch_up(self._handle)
            return _Pickled(self.save(), replace(self._log, lines=self._log.lines.copy()), self._translation,
                            self.ask({"recording": True}) if self._is_recorded else None)

    def __setstate__(self, state: _Pickled) -> None:
        self._adopt(Handle.restore(state.save, None), state.log, False)
        if state.recording is not None:
            self.send({"record": state.recording})
        if state.translation:
            self.send({"translate": state.translation})

    def step(self, seconds: float) -> None:
        """Lets time pass. After Ctrl+C the run stands between two ticks, and can go on."""
        self._handle.step(seconds)

    def step_until_quiet(self, *, every: float = 10, longest: float = 100_000) -> bool:
        """Steps until nobody has anything to tell, and says whether that came about. It warns if it did not."""
        if not (0 <= longest < math.inf and _TICK <= every < math.inf):
            raise HearsayError(f"a run cannot go on for {longest} seconds with a look every {every}")
        for done in range(math.ceil(round(longest / every, 9))):
            self.step(min(every, longest - done * every))
            if self.tellers == 0:
                return True
        warnings.warn(f"some still have news to tell after {longest:g} seconds", HearsayWarning, stacklevel=2)
        return False

    def skip(self, seconds: float) -> None:
        """Lets time pass quickly, with no crowd. Everybody but the player is moved."""
        if not math.isfinite(seconds):
            raise HearsayError(f"a skip cannot last {seconds} seconds")
        self.send({"skip": {"seconds": seconds}})

    def send(self, message: Mapping[str, Any]) -> None:
        """Takes one of the library's inputs, such as `{"do": {"type": "theft", "actor": "vik"}}`."""
        with self._handle.lock:
            if "translate" in message:  # What has happened keeps the language that it happened in.
                self._log.catch_up(self._handle)
            self._handle.send(to_json(message))
            self._translation = message.get("translate", self._translation)
            self._is_recorded = self._is_recorded or "record" in message
            self._log.catch_warnings(self._handle)

    def ask(self, question: Mapping[str, Any]) -> Any:
        """Answers one of the library's questions, such as `{"why": 12}`."""
        return json.loads(self._handle.query(to_json(question)))

    def place(self, xy: ArrayLike) -> None:
        """Says where everybody is: a row of x and y for each, in cast order. Hearsay moves those at NaN."""
        self._handle.place(xy)

    def outputs(self) -> list[Object]:
        """The library's outputs since this was last called, errands included."""
        with self._handle.lock:
            self._log.catch_up(self._handle)
            return self._log.take_new()

    @property
    def time(self) -> float:
        return float(self.ask({"time": True})["t"])

    @property
    def tellers(self) -> int:
        """How many still have something to tell."""
        return int(self.ask({"tellers": True}))

    def pick(self, *, when: str | None = None, by: str | None = None, count: int | None = None,
             share: float | None = None) -> list[str]:
        """The ids of some people, such as `pick(by="ties of A", count=10)`. With no `by`, they are drawn at random."""
        return list(self.ask({"pick": {"when": when, "by": by, "count": count, "share": share}}))

    def xy(self) -> NDArray[np.float32]:
        """Positions as `place` takes them. Far quicker than `positions`."""
        return self._handle.positions()

    def positions(self) -> pd.DataFrame:
        """`x` and `y`, by id."""
        with self._handle.lock:
            return pd.DataFrame(self.xy(), index=pd.Index(self._ids(), name="id"), columns=["x", "y"], dtype=float)

    def people(self) -> pd.DataFrame:
        """The cast by id, with a column for each trait."""
        return _frames.people(self.ask({"people": True}))

    def ties(self) -> pd.DataFrame:
        """A row for each direction of each acquaintance."""
        with self._handle.lock:
            return _frames.ties({person: self.ask({"ties": person}) for person in self._ids()})

    def beliefs(self, holder: str | None = None) -> pd.DataFrame:
        """What one mind holds, or all. `t`, `how` and `source` say what first convinced the holder."""
        with self._handle.lock:
            holders = self._ids() if holder is None else [holder]
            return _frames.beliefs([belief for each in holders for belief in self.ask({"beliefs": each})])

    def adoptions(self) -> pd.DataFrame:
        """Who first believed each claim, when, from whom, and how far down which chain of tellers."""
        return _frames.adoptions(self.ask({"adoptions": True}))

    def cascades(self) -> pd.DataFrame:
        """A row for each claim and each person with whom it began."""
        return _frames.cascades(self.adoptions())

    def stories(self) -> pd.DataFrame:
        """Every story so far."""
        with self._handle.lock:
            self._log.catch_up(self._handle)
            return _frames.stories(self._log.every("story"))

    def events(self) -> pd.DataFrame:
        """Every event so far."""
        with self._handle.lock:
            self._log.catch_up(self._handle)
            return _frames.events(self._log.every("event"))

    def measures(self) -> pd.DataFrame:
        """One row, indexed by the time, with a column for each measure. An average over nobody is NaN."""
        return _frames.measures([self._measured()])

    def series(self, seconds: float, *, every: float) -> pd.DataFrame:
        """Lets `seconds` pass, and gives the measures now, after each `every` seconds, and at the end."""
        if not (0 <= seconds < math.inf and _TICK <= every < math.inf):
            raise HearsayError(f"a series cannot last {seconds} seconds with a row every {every}")
        rows = [self._measured()]
        for done in range(math.ceil(round(seconds / every, 9))):
            self.step(min(every, seconds - done * every))
            rows.append(self._measured())
        return _frames.measures(rows)

    def _measured(self) -> tuple[float, Object]:
        with self._handle.lock:
            return self.time, self.ask({"measures": True})

    def _ids(self) -> list[str]:
        return [person["id"] for person in self.ask({"people": True})]
