"""A networkx graph as a scenario's fields. It may come from a frame, or from a file that Hearsay wrote."""
import warnings
from collections.abc import Iterator
from numbers import Real
from typing import TYPE_CHECKING, Any, NamedTuple

from ._blanks import filled_in, is_blank, person_filled_in
from ._errors import HearsayWarning
from ._json import Object

if TYPE_CHECKING:
    import networkx as nx

_TRAITS = ("suspicion", "gossip", "honesty", "temper", "charm")
_FIELDS = ("forename", "surname", "title", "pronouns", "age", "role", "notes", "groups", "want", "looks", "stress",
           "traits", "home", "start", "stays", "steering", "body", "absent", "dead")
_FLAGS = ("stays", "absent", "dead")


class _Edge(NamedTuple):
    source: str
    target: str
    attributes: Object


def fields_of(graph: "nx.Graph", kind: str, strength: float) -> Object:
    """`people` and `relationships`, and the `groups` and `kinds` that these need."""
    nodes = _nodes_of(graph)
    edges = _as_they_end(_edges_of(graph))
    is_export = any("one_way" in edge.attributes for edge in edges)
    if is_export and not graph.is_directed():
        warnings.warn("an undirected graph forgets which way each tie runs. Read the export with "
                      "create_using=nx.MultiDiGraph", HearsayWarning, stacklevel=3)
    people = [_person(attributes, is_export) for attributes in nodes]
    declared = {"groups": _groups_of(people, nodes), "kinds": _kinds_of(edges)}
    return ({"people": people, "relationships": _relationships_of(edges, graph.is_directed(), kind, strength)}
            | {key: value for key, value in declared.items() if value})


def _id_of(node: object) -> str:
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
    nodes = {node: person_filled_in(attributes) | {"id": _id_of(node)}
             for node, attributes in graph.nodes(data=True) if not is_blank(node)}
    for source, target, attributes in graph.edges(data=True):
        for key, value in filled_in(attributes).items():
            end, _, detail = str(key).partition("_")
            # An undirected graph forgets which end was the source.
            if end in ("source", "target") and detail and graph.is_directed():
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
    person |= {key: attributes[key] for key in _FIELDS if key == "forename" and key in attributes
               or not is_blank(attributes.get(key))}
    person |= {key: _flag(person[key]) for key in _FLAGS if key in person}
    person |= {key: read(person[key]) for key, read in (("age", _age), ("groups", _parts)) if key in person}
    traits = {key.removeprefix("trait-"): value for key, value in attributes.items()
              if key in _TRAITS or (is_export and key not in _FIELDS and _is_trait(value))}
    if traits := filled_in(person.pop("traits", {})) | traits:
        person["traits"] = traits
    return person


def _is_trait(value: object) -> bool:
    return isinstance(value, Real) and not isinstance(value, bool) and 0 <= float(value) <= 100


def _groups_of(people: list[Object], nodes: list[Object]) -> list[Object]:
    groups: dict[str, Object] = {}
    for person, attributes in zip(people, nodes):
        names = _parts(attributes.get("group_names", ""))
        for position, group in enumerate(person.get("groups", [])):
            groups.setdefault(group, {"id": group}).update(
                {"name": names[position]} if len(names) == len(person["groups"]) else {})
    return list(groups.values())


def _edges_of(graph: "nx.Graph") -> list[_Edge]:
    return [_Edge(_id_of(source), _id_of(target), {key: value for key, value in each.items() if not is_blank(value)})
            for source, target, each in graph.edges(data=True)
            if not is_blank(source) and not is_blank(target) and source != target]


def _as_they_end(edges: list[_Edge]) -> list[_Edge]:
    """In a network that changes, each edge has `spells`, and its strength is a list of value, start and end."""
    end = max((edge.attributes["spells"][-1][1] for edge in edges if edge.attributes.get("spells")), default=None)
    lasting = [edge for edge in edges if not edge.attributes.get("spells") or edge.attributes["spells"][-1][1] == end]
    for edge in lasting:
        if edge.attributes.get("spells") and isinstance(edge.attributes.get("strength"), list):
            edge.attributes["strength"] = edge.attributes["strength"][-1][0]
    return lasting


def _kinds_of(edges: list[_Edge]) -> Object:
    kinds: Object = {}
    for attributes in (edge.attributes for edge in edges if {"kind", "one_way"} <= edge.attributes.keys()):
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


def _relationships_of(edges: list[_Edge], is_directed: bool, usual_kind: str, usual: float) -> list[Object]:
    # Two people have one strength each way, however many edges join them.
    strengths = {(edge.source, edge.target): usual for edge in edges}
    strengths |= {(target, source): each["strength_back"] for source, target, each in edges if "strength_back" in each}
    strengths |= {(source, target): each["strength"] for source, target, each in edges if "strength" in each}
    relationships: dict[tuple[str, str, str], Object] = {}
    for source, target, attributes in edges:
        there = strengths[source, target]
        both = [there, strengths.get((target, source), 0 if is_directed else there)]
        for kind, is_secret in _ties_in(attributes, usual_kind):
            # An export gives a two-way tie as an edge each way.
            if not _flag(attributes.get("one_way", True)) and (target, source, kind) in relationships:
                continue
            relationships[source, target, kind] = {"from": source, "to": target, "kind": kind, "strength": both,
                                                   "secret": is_secret}
    return list(relationships.values())
