"""The text of a .hearsay file, and ways to make one."""
import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ._blanks import with_rows_filled_in
from ._errors import HearsayError
from ._graphs import fields_of
from ._json import Object, to_json

if TYPE_CHECKING:
    import networkx as nx


@dataclass(frozen=True)
class Scenario:
    """It never changes: each `with_` method gives another. The library checks it when a run opens."""

    text: str = field(repr=False)

    def __post_init__(self) -> None:
        if "\0" in self.text:  # C would stop reading there.
            raise HearsayError("a scenario is text, and this holds a zero byte")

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
        return cls(to_json({"format": "hearsay-scenario", "version": 3} | with_rows_filled_in(fields)))

    @classmethod
    def from_networkx(cls, graph: "nx.Graph", *, kind: str = "friend", strength: float = 50,
                      **fields: object) -> "Scenario":
        """A person for each node, and a tie for each edge. An edge's own `kind` and `strength` come first."""
        return cls.build(**fields_of(graph, kind, strength) | fields)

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
        fields = self.fields()
        for path, value in settings.items():
            *parents, last = path.split(".")
            holder = fields
            for key in parents:
                holder = holder.setdefault(key, {})
                if not isinstance(holder, dict):
                    raise HearsayError(f'"{path}" cannot be set, as "{key}" has no fields')
            holder[last] = json.loads(to_json(value))  # A copy, as a later path may lead into it.
        return Scenario(to_json(fields))

    def with_rules(self, rules: str) -> "Scenario":
        """Adds rules, claims and measures, written as in a .rules file."""
        return self.with_settings({"rules": [*self.fields().get("rules", []), *rules.splitlines()]})

    def save(self, path: str | PathLike[str]) -> None:
        Path(path).write_text(self.text, encoding="utf-8")
