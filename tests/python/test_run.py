import random
import unittest

import numpy as np

from hearsay import HearsayError, HearsayWarning, Run, Scenario
from samples import MEASURES, THEFT, VILLAGE, state, street, tell_zoe


class Stepping(unittest.TestCase):
    def test_the_seed_decides(self):
        def stories(seed):
            run = Run(VILLAGE, seed=seed)
            run.step(90)
            return list(run.stories().text)

        self.assertEqual(stories(1), stories(np.int64(1)))
        self.assertNotEqual(stories(1), stories(2))

    def test_neither_the_cut_of_steps_nor_reading_changes_a_run(self):
        for seed in range(5):
            luck = random.Random(seed)
            ticks = [luck.randint(0, 300) for _ in range(8)]
            whole, cut = Run(VILLAGE, seed=seed), Run(VILLAGE, seed=seed)
            whole.step(sum(ticks) / 30)
            for each in ticks:
                cut.step(each / 30)
                luck.choice([cut.events, cut.beliefs, cut.positions, cut.outputs, cut.ties])()
            self.assertEqual(state(cut), state(whole), seed)
            self.assertTrue(cut.events().equals(whole.events()), seed)

    def test_a_step_may_pass_the_library_s_hour(self):
        run = Run(street(), moves="host")
        run.step(4000.5)
        self.assertEqual(run.time, 4000.5)

    def test_the_host_places_people(self):
        run = Run(street(), moves="host")
        xy = np.array([[1, 2, 3, 70], [5, 5, 5, 6]]).T
        run.place(xy)
        run.send({"do": {"type": "theft", "actor": "vik", "target": "ann"}})
        self.assertEqual(run.events().witnesses[0], ["wyn"])
        self.assertEqual(run.xy().tolist(), xy.tolist())
        self.assertEqual(run.positions().loc["zoë"].to_dict(), {"x": 70, "y": 6})

    def test_outputs_come_once_and_stay_in_the_frames(self):
        run = Run(street(), moves="host")
        tell_zoe(run)
        run.step(1)
        self.assertEqual([key for output in run.outputs() for key in output], ["event", "story"])
        self.assertEqual(run.outputs(), [])
        self.assertEqual((len(run.events()), len(run.stories())), (1, 1))


class Frames(unittest.TestCase):
    def test_a_telling_shows_in_each(self):
        run = Run(street(), moves="host")
        run.step(2)
        tell_zoe(run)
        run.step(1)
        [event], [belief], [story] = (each.to_dict("records") for each in (run.events(), run.beliefs(), run.stories()))
        claim = {"claim": "theft", "about": ("vik", "ann"), "denied": False}
        self.assertEqual(event, event | claim | {"t": 2, "type": "tell", "actor": "wyn", "target": "zoë", "x": 41})
        self.assertEqual(belief, belief | claim | {"holder": "zoë", "confidence": 53, "how": "heard", "source": "wyn"})
        self.assertEqual(story, story | claim | {"text": "zoë hears it from wyn.", "verdict": "unfounded"})
        self.assertIn("wyn", " ".join(step["text"] for step in run.ask({"why": story["id"]})))

    def test_a_belief_is_credited_to_whoever_convinced_the_holder(self):
        run = Run(street().with_settings({"society.trust.stranger": 1}), moves="host")
        run.send({"add": {"people": [{"id": name, "start": [80, 9], "stays": True} for name in "abcde"]}})
        for teller in "a", "wyn", "b", "c", "d", "e":
            run.step(1)
            run.send({"tell": {"from": teller, "to": "zoë", "claim": THEFT, "witnesses": []}})
            if teller == "a":
                self.assertTrue(run.beliefs("zoë")[["source", "t"]].isna().all(axis=None))
        for each in run, Run.restore(run.save()):
            self.assertEqual(each.beliefs("zoë")[["source", "t", "how"]].values.tolist(), [["wyn", 2, "heard"]])

    def test_a_denial_is_marked(self):
        run = Run(street(), moves="host")
        run.send({"believe": {"holder": "wyn", "claim": THEFT | {"not": True}}})
        self.assertEqual(list(run.beliefs().denied), [True])

    def test_empty_frames_have_their_columns(self):
        run = Run(Scenario.build())
        for frame, column in ((run.stories(), "t"), (run.events(), "t"), (run.beliefs(), "confidence"),
                              (run.ties(), "strength"), (run.people(), "stress"), (run.positions(), "x")):
            self.assertEqual((len(frame), frame[column].dtype), (0, float))

    def test_positions_follow_the_cast(self):
        run = Run(street(), moves="host")
        run.send({"remove": {"who": "ann"}})
        run.send({"add": {"people": [{"id": "kit", "start": [5, 6]}]}})
        self.assertEqual(run.positions().x.to_dict(), {"vik": 21, "wyn": 41, "zoë": 61, "kit": 5})

    def test_the_unplaced_go_on_living_and_time_can_be_skipped(self):
        run = Run(Scenario.build(people=[{"id": "a"}, {"id": "b"}]), moves="host")
        start = run.xy()
        run.place([start[0], [np.nan, np.nan]])
        run.step(120)
        self.assertEqual(list((run.xy() != start).any(axis=1)), [False, True])
        run.skip(np.int64(600))
        self.assertEqual((run.time, (run.xy() != start).any(axis=1).all()), (720, True))

    def test_measures_and_their_series(self):
        run = Run(street().with_rules(MEASURES), moves="host")
        self.assertEqual((run.measures().believers[0.0], run.measures()["how-sure"].isna().all()), (0, True))
        tell_zoe(run)
        series = run.series(25, every=10)
        self.assertEqual(list(series.index), [0, 10, 20, 25])
        self.assertEqual(series.loc[25].to_dict(), {"believers": 1, "how-sure": 53})
        self.assertEqual(len(run.series(2.1, every=0.3)), 8)


class Mistakes(unittest.TestCase):
    def test_a_refusal_says_why_and_changes_nothing(self):
        run = Run(street(), moves="host")
        before = state(run)
        for call, cause in [(lambda: run.send({"die": {"who": "nemo"}}), "nemo"),
                            (lambda: run.ask({"weather": True}), "weather"),
                            (lambda: run.beliefs("nemo"), "nemo"),
                            (lambda: run.place([[1, 1]]), "the cast has 4 people, not 1"),
                            (lambda: run.place(np.zeros((2, 4))), "shape"),
                            (lambda: run.place(np.full((4, 2), np.inf)), "finite"),
                            (lambda: run.skip(-1), "a skip lasts"),
                            (lambda: run.skip(float("nan")), "nan"),
                            (lambda: run.step(-1), "-1"),
                            (lambda: run.step(float("nan")), "nan"),
                            (lambda: run.series(10, every=0), "every 0"),
                            (lambda: Run.restore(run.save()[:-1]), "save"),
                            (lambda: Run(street(), moves="wind"), "wind")]:
            with self.subTest(cause), self.assertRaisesRegex(HearsayError, cause):
                call()
        self.assertEqual(state(run), before)

    def test_a_doubtful_input_warns_at_once(self):
        run = Run(street(), moves="host")
        tell_zoe(run)
        with self.assertWarnsRegex(HearsayWarning, "honesty"):
            run.send({"set": {"who": "ann", "honsety": 5}})

    def test_a_closed_run_refuses_every_call(self):
        with Run(street()) as run:
            pass
        run.close()
        for call in run.save, run.xy, run.events, run.people, lambda: run.step(1), lambda: tell_zoe(run):
            with self.assertRaisesRegex(HearsayError, "closed"):
                call()
