"""A networkx graph as a scenario's fields. It may come from a frame, or from a file that Hearsay wrote."""
import warnings
from collections.abc import Iterable, Iterator
from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from ._blanks import filled_in, is_blank, person_filled_in
from ._errors import HearsayError, HearsayWarning
from ._json import Object, to_json

if TYPE_CHECKING:
    import networkx as nx

_TRAITS = ("suspicion", "gossip", "honesty", "temper", "charm")
_FIELDS = ("forename", "surname", "title", "pronouns", "age", "role", "notes", "groups", "want", "looks", "stress",
           "traits", "home", "start", "stays", "steering", "body", "absent", "dead")
_FLAGS = ("stays", "absent", "dead")
_BUILT_IN_KINDS = ("friend", "partner", "family", "rival", "affair", "crush", "colleague", "parent", "sibling",
                   "serves", "owes", "protects", "teaches", "informs", "controls", "threatens", "fears", "admires",
                   "distrusts")
_ARROW = "edge"


class Reading(NamedTuple):
    """What `from_networkx` was told."""

    kind: str | None
    strength: float
    weight: str | None
    out_of: int | None
    is_on_ties: bool


class _Edge(NamedTuple):
    source: str
    target: str
    attributes: Object


def fields_of(graph: "nx.Graph", reading: Reading) -> tuple[Object, dict[str, str]]:
    """The `groups` and `kinds` that are needed; and `people` and `relationships`, as text, which is far smaller."""
    nodes = _nodes_of(graph)
    edges = _as_they_end(_edges_of(graph))
    is_export = any("one_way" in edge.attributes for edge in edges)
    if is_export and not graph.is_directed():
        warnings.warn("an undirected graph forgets which way each tie runs. Read the export with "
                      "create_using=nx.MultiDiGraph", HearsayWarning, stacklevel=3)
    people = [_person(attributes, is_export) for attributes in nodes]
    _rescale(people, reading.out_of or (100 if is_export else None))
    usual_kind = reading.kind or (_ARROW if graph.is_directed() else "friend")
    arrows = _arrows_of(edges, usual_kind, reading.is_on_ties) if graph.is_directed() else {}
    declared = {"groups": _groups_of(people, nodes), "kinds": arrows | _kinds_of(edges)}
    reading = reading._replace(kind=usual_kind, weight=None if is_export else reading.weight)
    return ({key: value for key, value in declared.items() if value},
            {"people": _listed(people), "relationships": _listed(_relationships_of(edges, graph, reading))})


def _listed(rows: Iterable[Object]) -> str:
    rest = iter(rows)
    return "[" + ", ".join(to_json(batch)[1:-1] for batch in iter(lambda: list(islice(rest, 1000)), [])) + "]"


def id_of(node: object) -> str:
    """A blank turns a frame's whole numbers into floats."""
    return str(int(node)) if isinstance(node, float) and node.is_integer() else str(node)


def _flag(value: object) -> bool:
    return value.strip().lower() in ("true", "yes", "y", "1") if isinstance(value, str) else bool(value)


def _parts(value: Any) -> list[str]:
    """A file holds a list as "mill; choir"."""
    return [part.strip() for part in value.split(";") if part.strip()] if isinstance(value, str) else list(value)


def _age(value: object) -> object:
    """In a column that has "unknown", the numbers are text too."""
    return float(value) if isinstance(value, str) and value.replace(".", "", 1).isdecimal() else value


def _nodes_of(graph: "nx.Graph") -> list[Object]:
    """With what an edge list says of them, as in `source_age`."""
    nodes = {node: person_filled_in(attributes) | {"id": id_of(node)}
             for node, attributes in graph.nodes(data=True) if not is_blank(node)}
    # An undirected graph forgets which end was the source.
    for source, target, attributes in graph.edges(data=True) if graph.is_directed() else ():
        for key, value in filled_in(attributes).items():
            end, _, detail = str(key).partition("_")
            if end in ("source", "target") and detail:
                nodes.get(source if end == "source" else target, {}).setdefault(detail, value)
    return list(nodes.values())


def _names(attributes: Object) -> Object:
    """An export gives the whole name and the forename, and leaves the surname to be worked out."""
    whole = attributes.get("label", attributes.get("name"))
    if not isinstance(whole, str) or whole == attributes["id"]:
        return {}
    rest = whole.removeprefix(attributes.get("title", "")).strip()
    if "surname" in attributes:
        return {"forename": rest.removesuffix(attributes["surname"]).strip()}
    forename = attributes.get("forename", rest)
    return {"forename": forename, "surname": rest.removeprefix(forename).strip() if rest.startswith(forename) else ""}


def _person(attributes: Object, is_export: bool) -> Object:
    person = {"id": attributes["id"]} | _names(attributes)
    if len(attributes) == 1:
        return person
    person |= {key: attributes[key] for key in _FIELDS
               if key in attributes and (key == "forename" or not is_blank(attributes[key]))}
    person |= {key: _flag(person[key]) for key in _FLAGS if key in person}
    person |= {key: read(person[key]) for key, read in (("age", _age), ("groups", _parts)) if key in person}
    traits = {key.removeprefix("trait-"): value for key, value in attributes.items()
              if key in _TRAITS or (is_export and key not in _FIELDS and _is_trait(value))}
    if traits := filled_in(person.pop("traits", {})) | traits:
        person["traits"] = traits
    return person


def _is_trait(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and 0 <= float(value) <= 100


def _rescale(people: list[Object], out_of: int | None) -> None:
    """Makes stress and traits run to 100. Some that may be shares are refused, unless it is said what they are."""
    if out_of not in (None, 1, 100):
        raise HearsayError(f"out_of is 1 or 100, and not {out_of!r}")
    holders: dict[str, list[Object]] = {}
    for person in people:
        for holder, names in (person, ["stress"]), (person.get("traits", {}), person.get("traits", ())):
            for name in names:
                if isinstance(holder.get(name), Real):
                    holders.setdefault(name, []).append(holder)
    for name, each in holders.items():
        most = max(holder[name] for holder in each)
        if out_of is None and 0 < most <= 1:
            raise HearsayError(f'"{name}" runs from 0 to 100, and nobody has more than {most:g}. Give out_of=1 if '
                               "these are shares, or out_of=100 if they are meant as they stand")
        if out_of == 1 and most > 1:
            raise HearsayError(f'"{name}" is as high as {most:g}, so it is not out of 1')
        for holder in each if out_of == 1 else ():
            holder[name] = 100 * float(holder[name])


def _groups_of(people: list[Object], nodes: list[Object]) -> list[Object]:
    groups: dict[str, Object] = {}
    for person, attributes in zip(people, nodes):
        names = _parts(attributes.get("group_names", ""))
        for position, group in enumerate(person.get("groups", [])):
            groups.setdefault(group, {"id": group}).update(
                {"name": names[position]} if len(names) == len(person["groups"]) else {})
    return list(groups.values())


def _edges_of(graph: "nx.Graph") -> list[_Edge]:
    def filled(attributes: Object) -> Object:
        has_blanks = attributes and any(map(is_blank, attributes.values()))
        return {key: value for key, value in attributes.items() if not is_blank(value)} if has_blanks else attributes

    ids = {node: id_of(node) for node in graph if not is_blank(node)}
    return [_Edge(ids[source], ids[target], filled(each)) for source, target, each in graph.edges(data=True)
            if source in ids and target in ids and source != target]


def _as_they_end(edges: list[_Edge]) -> list[_Edge]:
    """In a network that changes, each edge has `spells`, and its strength is a list of value, start and end."""
    end = max((edge.attributes["spells"][-1][1] for edge in edges if edge.attributes.get("spells")), default=None)

    def at_end(edge: _Edge) -> _Edge:
        if edge.attributes.get("spells") and isinstance(strength := edge.attributes.get("strength"), list):
            return edge._replace(attributes=edge.attributes | {"strength": strength[-1][0]})
        return edge

    return edges if end is None else [
        at_end(edge) for edge in edges if not edge.attributes.get("spells") or edge.attributes["spells"][-1][1] == end]


def _arrows_of(edges: list[_Edge], usual_kind: str, is_on_ties: bool) -> Object:
    """The kinds of a directed graph run one way, unless they are built in or the edges say how they run."""
    kinds = dict.fromkeys(each.get("kind", usual_kind) for _, _, each in edges
                          if "one_way" not in each and "kinds" not in each)
    if is_on_ties and (both_ways := [kind for kind in kinds if kind in _BUILT_IN_KINDS]):
        warnings.warn(f'news goes both ways along a built-in kind of tie, such as "{both_ways[0]}". For it to follow '
                      "the arrows, give the edges no kind, or one of your own", HearsayWarning, stacklevel=4)
    return {kind: {"oneWay": True} | ({"is": ""} if kind == _ARROW else {})
            for kind in kinds if kind not in _BUILT_IN_KINDS}


def _kinds_of(edges: list[_Edge]) -> Object:
    kinds: Object = {}
    for attributes in (each for _, _, each in edges if "one_way" in each and "kind" in each):
        kind = kinds[attributes["kind"]] = {"oneWay": _flag(attributes["one_way"])}
        if "is" in attributes:
            kind |= {"is": "" if attributes["is"] == "none" else attributes["is"],
                     "reversed": _flag(attributes.get("reversed"))}
    # Rows of `Run.ties` go both ways, and only one of them lists a kind that runs one way.
    listed = {(source, target): _parts(each["kinds"]) for source, target, each in edges if "kinds" in each}
    return kinds | {name: {"oneWay": True} for (source, target), names in listed.items() for name in names
                    if name not in listed.get((target, source), names)}


def _ties_in(attributes: Object, usual_kind: str) -> Iterator[tuple[str, bool]]:
    """Each kind, and whether it is secret. A row of `Run.ties` has several, or none."""
    if "kinds" in attributes:
        yield from ((kind, kind in _parts(attributes.get("secret_kinds", ()))) for kind in _parts(attributes["kinds"]))
    else:
        yield attributes.get("kind", usual_kind), _flag(attributes.get("secret"))


def _relationships_of(edges: list[_Edge], graph: "nx.Graph", reading: Reading) -> Iterator[Object]:
    # Two people have one strength each way, however many edges join them.
    strengths = {(target, source): each["strength_back"] for source, target, each in edges if "strength_back" in each}
    strengths |= {(source, target): each["strength"] for source, target, each in edges if "strength" in each}
    if 0 < max((abs(float(each)) for each in strengths.values() if isinstance(each, Real)), default=0) <= 1:
        warnings.warn("a strength runs from -100 to 100, and none here is beyond 1", HearsayWarning, stacklevel=4)
    is_directed = graph.is_directed()
    arrows = {(source, target) for source, target, _ in edges} if is_directed else set()

    def rows() -> Iterator[tuple[Object, Object]]:
        for source, target, attributes in edges:
            there = strengths.get((source, target), reading.strength)
            for kind, is_secret in _ties_in(attributes, str(reading.kind)):
                # Whoever an arrow points at must trust its source, or no news would be believed.
                usual_back = (reading.strength if (target, source) in arrows
                              else there if not is_directed or kind == _ARROW else 0)
                back = strengths.get((target, source), usual_back)
                row = {"from": source, "to": target, "kind": kind,
                       "strength": there if kind == "friend" and there == back else [there, back]}
                if is_secret:
                    row["secret"] = True
                if reading.weight in attributes:
                    row["weight"] = attributes[str(reading.weight)]
                yield row, attributes

    if not graph.is_multigraph() and not any("one_way" in edge.attributes for edge in edges):
        return (row for row, _ in rows())
    return _without_repeats(rows(), reading.weight is not None)


def _without_repeats(rows: Iterable[tuple[Object, Object]], is_weighted: bool) -> Iterator[Object]:
    """Parallel edges of a kind add their weights. An export gives a two-way tie as an edge each way."""
    kept: dict[tuple[str, str, str], Object] = {}
    for row, attributes in rows:
        key = row["from"], row["to"], row["kind"]
        if key in kept and is_weighted:
            row["weight"] = kept[key].get("weight", 1) + row.get("weight", 1)
        if _flag(attributes.get("one_way", True)) or (row["to"], row["from"], row["kind"]) not in kept:
            kept[key] = row
    return iter(kept.values())
