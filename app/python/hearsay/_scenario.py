"""The text of a .hearsay file, and ways to make one."""
import json
from collections.abc import Hashable, Iterable, Mapping
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from ._blanks import with_rows_filled_in
from ._errors import HearsayError
from ._graphs import Reading, fields_of, id_of
from ._json import Object, to_json

if TYPE_CHECKING:
    import networkx as nx

# It is about a thing, so that the cast is just the network.
RUMOUR: Object = {"kind": "rumour", "about": ["news"]}
_RUMOUR_RULES = """claim rumour(thing T) "{T} is true" interest 80

measure believers
  when A believes rumour(@news)"""
_HEADER = {"format": "hearsay-scenario", "version": 3}


class Scenario:
    """It never changes: each `with_` method gives another. The library checks it when a run opens."""

    def __init__(self, text: str) -> None:
        if "\0" in text:  # C would stop reading there.
            raise HearsayError("a scenario is text, and this holds a zero byte")
        self._text: str | None = text
        # The text of each field. Copies share those that they leave alone, such as a large cast.
        self._parts: dict[str, str] | None = None

    @classmethod
    def _of_parts(cls, parts: dict[str, str]) -> "Scenario":
        scenario = cls("")
        scenario._text, scenario._parts = None, parts
        return scenario

    @property
    def text(self) -> str:
        if self._text is not None:
            return self._text
        pieces = [piece for key, part in self._split().items() for piece in (", ", to_json(key), ": ", part)]
        return "".join(["{", *pieces[1:], "}"])

    def _split(self) -> dict[str, str]:
        if self._parts is None:
            self._parts = {key: to_json(value) for key, value in self.fields().items()}
        return self._parts

    def _field(self, key: str, usual: object) -> Any:
        return json.loads(self._split()[key]) if key in self._split() else usual

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Scenario) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return "Scenario()"

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Scenario":
        content = Path(path).read_bytes()
        try:
            return cls(content.decode("utf-16" if content.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig"))
        except UnicodeDecodeError as error:
            raise HearsayError(f"{path} is neither UTF-8 nor UTF-16") from error

    @classmethod
    def build(cls, **fields: object) -> "Scenario":
        """From a .hearsay file's fields, such as `people`, `relationships` and `society`. A list may be a frame."""
        return cls._of_parts({key: to_json(value) for key, value in (_HEADER | with_rows_filled_in(fields)).items()})

    @classmethod
    def from_networkx(cls, graph: "nx.Graph", *, kind: str | None = None, strength: float = 50,
                      weight: str | None = "weight", out_of: Literal[1, 100] | None = None,
                      **fields: Any) -> "Scenario":
        """A person for each node, and a tie for each edge. They meet along the ties, unless a `stage` is given."""
        society = {"contacts": "ties" if fields.get("stage") is None else "space"} | dict(fields.get("society", {}))
        made, parts = fields_of(graph, Reading(kind, strength, weight, out_of, society["contacts"] == "ties"))
        made |= {"society": society, "crowd": {"arrival": "at-once"}}
        merged = {key: dict(made[key]) | dict(fields[key]) for key in ("society", "crowd", "kinds")
                  if key in made and key in fields}
        given = cls.build(**made | fields | merged)._split()
        return cls._of_parts(given | {key: part for key, part in parts.items() if key not in given})

    def fields(self) -> Object:
        """A copy, which `Scenario.build(**fields)` takes back."""
        try:
            fields = json.loads(self.text)
        except json.JSONDecodeError as error:
            raise HearsayError(f"the scenario is not JSON: {error}") from error
        if not isinstance(fields, dict):
            raise HearsayError("a scenario is a JSON object")
        return fields

    def with_settings(self, settings: Mapping[str, object]) -> "Scenario":
        """Sets fields by their paths, as in `{"society.trust.stranger": 25}`."""
        touched = {path.partition(".")[0] for path in settings}
        fields = {key: json.loads(part) for key, part in self._split().items() if key in touched}
        for path, value in settings.items():
            *parents, last = path.split(".")
            holder = fields
            for key in parents:
                holder = holder.setdefault(key, {})
                if not isinstance(holder, dict):
                    raise HearsayError(f'"{path}" cannot be set, as "{key}" has no fields')
            holder[last] = json.loads(to_json(value))  # A copy, as a later path may lead into it.
        return Scenario._of_parts(self._split() | {key: to_json(value) for key, value in fields.items()})

    def with_rules(self, rules: str) -> "Scenario":
        """Adds rules, claims and measures, written as in a .rules file."""
        return self.with_settings({"rules": [*self._field("rules", []), *rules.splitlines()]})

    def with_rumour(self, sources: Iterable[Hashable] = ()) -> "Scenario":
        """Adds the claim `RUMOUR`, of which these nodes are sure, and the measure `believers`."""
        if isinstance(sources, str):
            raise HearsayError(f'the sources are a list, such as ["{sources}"]')
        beliefs = [{"holder": id_of(source), "claim": RUMOUR, "confidence": 100} for source in sources]
        scenario = self.with_settings({"beliefs": self._field("beliefs", []) + beliefs})
        if _RUMOUR_RULES in "\n".join(self._field("rules", [])):
            return scenario
        news = {"id": "news", "name": "the news", "at": [0, 0], "hidden": True}
        return scenario.with_settings({"things": [*self._field("things", []), news]}).with_rules(_RUMOUR_RULES)

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.text, encoding="utf-8")
