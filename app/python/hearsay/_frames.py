"""The library's records as frames, whose columns are there even when no row is."""
from collections.abc import Sequence

import pandas as pd

from ._json import Object

_CLAIM = ("claim", "about", "denied")
_STORY = ("id", "t", "rule", "text", "people", "holder", *_CLAIM, "verdict", "place", "thread", "because")
_EVENT = ("id", "t", "type", "actor", "target", *_CLAIM, "tags", "witnesses", "place", "x", "y")
_BELIEF = ("holder", *_CLAIM, "confidence", "verdict", "text", "t", "how", "source", "evidence")
_ADOPTION = (*_CLAIM, "holder", "t", "how", "source", "depth", "root")
_PERSON = ("id", "name", "age", "fate", "x", "y", "stress")
_TIE = ("source", "target", "strength", "kinds", "secret_kinds")
_TYPES = {"t": float, "x": float, "y": float, "confidence": float, "strength": float, "stress": float, "denied": bool}
_ADOPTION_TYPES = {"denied": bool, "t": float, "depth": int}


def _frame(rows: list[Object], first: Sequence[str]) -> pd.DataFrame:
    """Fields that only some records have follow the `first` columns."""
    frame = pd.DataFrame(rows, columns=[*first, *sorted(set().union(*rows).difference(first))])
    return frame.astype({column: _TYPES[column] for column in first if column in _TYPES})


def _flattened(record: Object) -> Object:
    """A claim and a point are spread over columns, so that rows can be grouped by them."""
    claim = record.get("claim") or {}
    record.update(claim=claim.get("kind"), about=tuple(claim.get("about", ())), denied=claim.get("not", False))
    if at := record.pop("at", None):
        record["x"], record["y"] = at
    return record


def stories(records: list[Object]) -> pd.DataFrame:
    return _frame([_flattened(each) for each in records], _STORY)


def events(records: list[Object]) -> pd.DataFrame:
    return _frame([_flattened(each) for each in records], _EVENT)


def beliefs(records: list[Object]) -> pd.DataFrame:
    for record in records:
        convinced = record.pop("convinced") or {}
        record.update(t=convinced.get("t"), how=convinced.get("how"), source=convinced.get("from"))
    return _frame([_flattened(each) for each in records], _BELIEF)


def adoptions(by_claim: list[Object]) -> pd.DataFrame:
    columns: dict[str, list[object]] = {name: [] for name in _ADOPTION}
    for each in by_claim:
        each["source"] = each.pop("from")
        for name, value in _flattened(each).items():
            columns[name] += [value] * len(each["holder"]) if name in _CLAIM else value
    frame = pd.DataFrame({name: pd.Series(cells, dtype=_ADOPTION_TYPES.get(name, object))
                          for name, cells in columns.items()})
    return frame.sort_values("t", kind="stable", ignore_index=True)


def cascades(adopted: pd.DataFrame) -> pd.DataFrame:
    keys = [*_CLAIM, "root"]
    frame = adopted.groupby(keys, sort=False).agg(
        adopters=("holder", "size"), depth=("depth", "max"), first=("t", "min"), last=("t", "max"))
    frame.insert(2, "breadth", adopted.groupby([*keys, "depth"]).size().groupby(keys).max())
    return frame.reset_index().sort_values("adopters", ascending=False, kind="stable", ignore_index=True)


def people(records: list[Object]) -> pd.DataFrame:
    for record in records:
        record["x"], record["y"] = record.pop("at") or (None, None)
    traits = pd.DataFrame([record.pop("traits") for record in records], dtype=float).fillna(0)
    return _frame(records, _PERSON).join(traits, rsuffix="_trait").set_index("id")


def ties(acquaintances: dict[str, list[Object]]) -> pd.DataFrame:
    def row(source: str, other: Object) -> Object:
        outward = [tie for tie in other["ties"] if tie["outward"]]
        return {"source": source, "target": other["to"], "strength": other["strength"],
                "kinds": tuple(tie["kind"] for tie in outward),
                "secret_kinds": tuple(tie["kind"] for tie in outward if tie["secret"])}

    return _frame([row(source, other) for source, others in acquaintances.items() for other in others], _TIE)


def measures(by_time: list[tuple[float, Object]]) -> pd.DataFrame:
    times = pd.Index([t for t, _ in by_time], name="t", dtype=float)
    return pd.DataFrame([values for _, values in by_time], index=times, dtype=float)
