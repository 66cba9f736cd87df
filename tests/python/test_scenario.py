import random
import tempfile
import unittest
from pathlib import Path

import networkx as nx
import numpy as np
import pandas as pd

from hearsay import HearsayError, HearsayWarning, Run, Scenario
from samples import VILLAGE, street, tell_zoe


def strengths(graph, **options):
    ties = Run(Scenario.from_networkx(graph, packs=[], **options), moves="host").ties()
    return {(tie.source, tie.target): tie.strength for tie in ties.itertuples()}


class Files(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.path = Path(folder.name) / "straße.hearsay"

    def test_a_saved_scenario_loads(self):
        street().save(self.path)
        self.assertEqual(Scenario.load(self.path), street())

    def test_windows_encodings_load(self):
        for encoding in "utf-8-sig", "utf-16":
            self.path.write_text(street().text.replace("\\u00eb", "ë"), encoding=encoding)
            self.assertIn("zoë", Run(self.path).people().index)

    def test_bad_files_are_named(self):
        with self.assertRaises(FileNotFoundError):
            Run(self.path)
        for content, cause in (b"\xe9", "UTF-8"), (b"{}\0", "zero byte"), (b'{"format":\n', "scenario:2"):
            self.path.write_bytes(content)
            with self.assertRaisesRegex(HearsayError, cause):
                Run(self.path)


class Settings(unittest.TestCase):
    def test_a_setting_reaches_the_run(self):
        for trust in np.arange(30, 100, 30):
            run = Run(street().with_settings({"society.trust.friend": trust}), moves="host")
            tell_zoe(run)
            self.assertEqual(list(run.beliefs("zoë").confidence), [trust])

    def test_nothing_else_changes(self):
        village = Scenario.load(VILLAGE)
        before = village.fields()
        trust = {"friend": 60}
        after = village.with_settings({"society.trust": trust, "society.trust.enemy": 5}).fields()
        self.assertEqual(after["society"].pop("trust"), {"friend": 60, "enemy": 5})
        self.assertEqual(after, {"society": {}} | before)
        self.assertEqual((village.fields(), trust), (before, {"friend": 60}))

    def test_mistakes_are_named_before_anything_runs(self):
        with self.assertRaisesRegex(HearsayError, "stifle"):
            Run(street().with_settings({"society.stifle": 2}))
        with self.assertRaisesRegex(HearsayError, '"fade" has no fields'):
            street().with_settings({"society.fade.rate": 2})
        with self.assertRaisesRegex(HearsayError, "expected a person"):
            Run(street().with_rules("measure few\n  when nobody("))
        with self.assertWarnsRegex(HearsayWarning, "stifel"):
            Run(street().with_settings({"society.stifel": 1}))


class Graphs(unittest.TestCase):
    def test_any_graph_comes_back(self):
        for seed in range(30):
            luck = random.Random(seed)
            graph = nx.gnp_random_graph(luck.randint(1, 15), luck.random(), seed, directed=seed % 2 == 1)
            wanted = {}
            for source, target, edge in graph.edges(data=True):
                edge["strength"] = wanted[str(source), str(target)] = luck.randint(-100, 100)
                wanted.setdefault((str(target), str(source)), edge["strength"])
            self.assertEqual(strengths(graph), wanted, seed)

    def test_nodes_bring_their_fields_and_traits(self):
        graph = nx.Graph()
        graph.add_node((0, 1), forename="Ann", gossip=np.int64(7), traits={"luck": 3}, colour="red")
        graph.add_node("bram")
        people = Run(Scenario.from_networkx(graph, packs=[])).people()
        self.assertEqual(list(people.loc["(0, 1)", ["name", "gossip", "luck"]]), ["Ann", 7, 3])
        self.assertEqual(people.luck["bram"], 0)

    def test_parallel_edges_are_kinds_with_one_strength(self):
        graph = nx.MultiGraph([("a", "b", {"kind": "rival", "strength": -30, "secret": True}), ("a", "b"), ("a", "a")])
        ties = Run(Scenario.from_networkx(graph, kind="colleague"), moves="host").ties()
        self.assertEqual(list(ties.strength), [-30, -30])
        self.assertEqual((set(ties.kinds[0]), ties.secret_kinds[0]), ({"rival", "colleague"}, ("rival",)))

    def test_an_export_comes_back(self):
        graph = nx.MultiDiGraph()
        graph.add_node("ann", label="Dr Ann Weir", forename="Ann", title="Dr", age="41", luck=3.0,
                       groups="mill; choir", group_names="the Mill; the Choir")
        graph.add_node("pip", label="Pip", forename="Pip", age="unknown")
        tie = {"kind": "friend", "strength": 30.0, "strength_back": 60.0, "secret": False, "one_way": False}
        graph.add_edge("ann", "pip", **tie)
        graph.add_edge("pip", "ann", **tie | {"strength": 60.0, "strength_back": 30.0})
        graph.add_edge("ann", "pip", **tie | {"kind": "mother", "one_way": True, "is": "parent", "reversed": False})
        scenario = Scenario.from_networkx(graph)
        fields = scenario.fields()
        self.assertEqual(fields["people"][0], {"id": "ann", "forename": "Ann", "surname": "Weir", "title": "Dr",
                                               "age": 41, "groups": ["mill", "choir"], "traits": {"luck": 3}})
        self.assertEqual(fields["groups"][0], {"id": "mill", "name": "the Mill"})
        self.assertEqual(fields["kinds"]["mother"], {"oneWay": True, "is": "parent", "reversed": False})
        self.assertEqual([(each["kind"], each["strength"]) for each in fields["relationships"]],
                         [("friend", [30, 60]), ("mother", [30, 60])])
        self.assertEqual(list(Run(scenario).people().age), [41, "unknown"])
        with self.assertWarnsRegex(HearsayWarning, "MultiDiGraph"):
            Scenario.from_networkx(graph.to_undirected())

    def test_a_network_that_changes_is_taken_as_it_ends(self):
        graph = nx.DiGraph([("a", "b", {"strength": [(10, 0, 4.999), (70, 5, 9)], "spells": [(0, 9)]}),
                            ("a", "c", {"strength": [(10, 0, 3)], "spells": [(0, 3)]})])
        self.assertEqual(strengths(graph), {("a", "b"): 70, ("b", "a"): 70})

    def test_the_ties_of_a_run_come_back(self):
        envy = {"from": "wyn", "to": "zoë", "kind": "envies", "secret": True}
        relationships = [*street().fields()["relationships"], envy | {"strength": [100, 100]}]
        scenario = street().with_settings({"kinds.envies.oneWay": True, "relationships": relationships})
        ties = Run(scenario, moves="host").ties()
        graph = nx.from_pandas_edgelist(ties, edge_attr=True, create_using=nx.DiGraph)
        self.assertTrue(Run(Scenario.from_networkx(graph, kind="rival"), moves="host").ties().equals(ties))

    def test_blanks_are_left_out(self):
        for blank in None, np.nan, pd.NA:
            frame = pd.DataFrame({"source": [1, 3], "target": [2, np.nan], "kind": blank, "strength": blank})
            graph = nx.from_pandas_edgelist(frame, edge_attr=True)
            graph.add_node(1, age=blank, gossip=blank, role=blank, groups=blank)
            self.assertEqual(strengths(graph), {("1", "2"): 50, ("2", "1"): 50})
            self.assertEqual(Scenario.from_networkx(graph).fields()["people"],
                             [{"id": "1", "age": "unknown"}, {"id": "2"}, {"id": "3"}])
            people = pd.DataFrame({"id": ["ann", "pip"], "age": [41, blank], "role": ["miller", blank]})
            self.assertEqual(list(Run(Scenario.build(people=people)).people().age), [41, "unknown"])

    def test_it_is_a_network_unless_a_stage_is_asked_for(self):
        for fields, has_bodies in ({"society": {"fade": 0}}, False), ({"stage": {"width": 9, "height": 9}}, True), (
                {"society": {"contacts": "space"}}, True):
            run = Run(Scenario.from_networkx(nx.cycle_graph(30), packs=[], **fields))
            run.step(1 / 30)
            self.assertEqual(run.people().x.notna().all(), has_bodies)
            self.assertEqual(len(run.ask({"holds": "A is _"})), 30)

    def test_weights_are_kept_and_parallel_ones_add_up(self):
        graph = nx.MultiGraph([("a", "b", {"weight": 2.5, "calls": 7}), ("b", "a"), ("b", "c")])
        for options, weights in ({}, [3.5, None]), ({"weight": "calls"}, [8, None]), ({"weight": None}, [None, None]):
            ties = Scenario.from_networkx(graph, **options).fields()["relationships"]
            self.assertEqual([tie.get("weight") for tie in ties], weights)

    def test_a_share_is_never_silently_out_of_100(self):
        for attributes in {"gossip": 0.8}, {"stress": np.float32(0.5)}, {"traits": {"luck": 1}}:
            graph = nx.Graph()
            graph.add_node("a", **attributes)
            with self.assertRaisesRegex(HearsayError, "out_of=1"):
                Scenario.from_networkx(graph)
        graph.add_node("a", gossip=0.8)
        for out_of, wanted in (1, {"gossip": 80, "luck": 100}), (100, {"gossip": 0.8, "luck": 1}):
            self.assertEqual(Scenario.from_networkx(graph, out_of=out_of).fields()["people"][0]["traits"], wanted)

    def test_a_built_in_kind_that_would_ignore_the_arrows_is_doubted(self):
        with self.assertWarnsRegex(HearsayWarning, "both ways"):
            Scenario.from_networkx(nx.DiGraph([(0, 1)]), kind="friend")

    def test_nodes_that_read_alike_are_refused(self):
        with self.assertRaisesRegex(HearsayError, '"1"'):
            strengths(nx.empty_graph([1, "1"]))
