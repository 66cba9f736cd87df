import random
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor

import matplotlib.pyplot as plt
import networkx as nx

from hearsay import RUMOUR, HearsayError, HearsayWarning, Run, Scenario, plots, presets, study

SILENCE = {"t": 0, "set": {"who": {"by": "ties of A", "count": 1}, "gossip": 0}}


def rumour(graph, settings=presets.si(), sources=(0,)):
    return Scenario.from_networkx(graph).with_settings(settings).with_rumour(sources)


def played(scenario, **options):
    run = Run(scenario, **options)
    run.step_until_quiet()
    return run


def reached(scenario, **options):
    return set(played(scenario, **options).adoptions().holder.astype(int))


def lollipop():
    """A path from 0 to the hub, 2, which has five more."""
    return rumour(nx.Graph([(0, 1), (1, 2), *((2, i) for i in range(3, 8))]))


def ring(people, seed):
    return rumour(nx.cycle_graph(people), sources=[seed])


class Presets(unittest.TestCase):
    def test_si_reaches_just_those_whom_the_arrows_lead_to(self):
        for seed in range(10):
            graph = nx.gnp_random_graph(25, 0.07, seed, directed=True)
            self.assertEqual(reached(rumour(graph, presets.si(0.5)), seed=seed), nx.descendants(graph, 0) | {0}, seed)

    def test_the_defaults_carry_news_along_an_arrow(self):
        self.assertIn(1, reached(rumour(nx.DiGraph([(0, 1), (2, 0)]), {"society.telling.leastGossip": 95})))

    def test_a_threshold_reaches_its_closure(self):
        for seed in range(16):
            needed, graph = 1 + seed % 8, nx.gnp_random_graph(40, 0.1 + seed % 8 * 0.05, seed)
            wanted = set(sources := random.Random(seed).sample(range(40), needed + 2))
            while more := {node for node in graph if len(wanted & set(graph[node])) >= needed} - wanted:
                wanted |= more
            self.assertEqual(reached(rumour(graph, presets.threshold(needed), sources)), wanted, seed)

    def test_a_cascade_has_one_try_at_each_neighbour(self):
        star = rumour(nx.star_graph(400), presets.independent_cascade(0.3))
        self.assertAlmostEqual(len(reached(star)), 121, delta=28)

    def test_a_spreader_stops_at_the_first_who_has_heard(self):
        run = played(rumour(nx.complete_graph(30), presets.maki_thompson()))
        self.assertEqual(len(run.events().query("type == 'tell'")), 2 * len(run.adoptions()) - 1)


class Frames(unittest.TestCase):
    def test_adoptions_are_a_forest_along_ties_with_the_log_or_without(self):
        for seed in range(5):
            graph = nx.connected_watts_strogatz_graph(40, 4, 0.2, seed=seed)
            run, unlogged = (played(rumour(graph, sources=[0, 20]), seed=seed, log=log) for log in (True, False))
            self.assertTrue(run.adoptions().equals(unlogged.adoptions()))
            rows = run.adoptions().set_index("holder")
            for row in rows.dropna(subset="source").itertuples():
                teller = rows.loc[row.source]
                self.assertTrue(graph.has_edge(int(row.source), int(row.Index)) and teller.t <= row.t)
                self.assertEqual((row.depth, row.root), (teller.depth + 1, teller.root))
            self.assertEqual((set(run.cascades().root), run.cascades().adopters.sum()), ({"0", "20"}, 40))

    def test_those_who_forget_have_still_adopted(self):
        scenario = rumour(nx.cycle_graph(30), presets.si() | {"society.fade": 50, "society.forgetting.below": 20})
        run, unlogged = (played(scenario, log=log) for log in (True, False))
        self.assertGreater(len(run.adoptions()), len(run.beliefs()))
        self.assertTrue(run.adoptions().equals(unlogged.adoptions()))

    def test_a_cascade_has_its_shape(self):
        [row] = played(lollipop()).cascades().itertuples()
        self.assertEqual((row.claim, row.root, row.adopters, row.depth, row.breadth), ("rumour", "0", 8, 3, 5))

    def test_with_no_rumour_the_columns_are_there(self):
        run = played(rumour(nx.path_graph(3), sources=[]))
        self.assertEqual((list(run.adoptions().depth), list(run.cascades().breadth)), ([], []))

    def test_a_rumour_that_does_not_die_is_reported(self):
        run = Run(rumour(nx.path_graph(3), presets.maki_thompson(stifle=0)))
        with self.assertWarnsRegex(HearsayWarning, "still have news"):
            self.assertFalse(run.step_until_quiet(longest=95))
        self.assertEqual(run.time, 95)

    def test_plots_show_everybody(self):
        adoptions = played(lollipop()).adoptions()
        _, (left, right) = plt.subplots(1, 2)
        self.addCleanup(plt.close)
        self.assertEqual(list(plots.curve(adoptions, ax=left).lines[0].get_ydata()), list(range(1, 9)))
        links, dots = plots.cascade(adoptions, ax=right).collections
        self.assertEqual((len(links.get_segments()), len(dots.get_offsets())), (7, 8))


class Studies(unittest.TestCase):
    def test_inputs_are_compared_and_varied(self):
        rows = study(lollipop(), seeds=[1], inputs={"none": [], "hub": [SILENCE]})
        self.assertEqual(dict(zip(rows.inputs, rows.believers)), {"none": 8, "hub": 3})
        change = {"t": 0, "change": {"society.trust.heeded": 1}}
        rows = study(lollipop(), seeds=[1], inputs=[SILENCE, change],
                     vary={"inputs.0": ["keep", None], "inputs.1.change.society.trust.heeded": [0, 1]})
        self.assertEqual(list(rows.believers), [1, 3, 1, 8])

    def test_a_row_is_its_run(self):
        planting = {"believe": {"holder": {"count": 1}, "claim": RUMOUR, "confidence": 100}}
        scenario = rumour(nx.cycle_graph(30), sources=[])
        rows = study(scenario, seeds=[4], vary={"society.calls.every": [5]}, inputs=[{"t": 10} | planting], seconds=25,
                     every=10, observe=lambda run: {"state": run.ask({"hash": True})})
        run = Run(scenario.with_settings({"society.calls.every": 5}), seed=4)
        run.step(10)
        run.send(planting)
        run.step(15)
        self.assertEqual((list(rows.t), list(rows.believers[:2])), ([0, 10, 20, 25], [0, 1]))
        self.assertEqual(rows.state[3], run.ask({"hash": True}))

    def test_workers_change_nothing(self):
        with ThreadPoolExecutor(2) as pool:
            alone, *spread = (study(ring, seeds=range(3), vary={"people": [5, 9]}, workers=each)
                              for each in (1, 2, pool))
        self.assertEqual(list(alone.believers), [5, 9] * 3)
        self.assertTrue(all(alone.equals(each) for each in spread))

    def test_a_misspelt_path_is_refused(self):
        for path in "society.stifel", "socety.stifle", "inputs.0.time":
            with self.assertRaises(HearsayError), warnings.catch_warnings(action="ignore"):
                study(lollipop(), seeds=[1], inputs=[SILENCE], vary={path: [1]})
