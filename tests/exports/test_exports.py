"""Checks each export with a tool of its own ecosystem. HEARSAY names the program."""
import csv
import hashlib
import json
import os
import re
import select
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path
from typing import Any
from xml.etree import ElementTree

import jsonschema
import networkx
from markdown_it import MarkdownIt
from selenium.webdriver.common.by import By

sys.path.append(str(Path(__file__).parent.parent / "support"))
from browser import chromium

Json = dict[str, Any]

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
AWKWARD = ["=1+1", "</script><marquee>", "{A}", "-> END", '"Q" \\ &amp;', "// x /* y", "* [a] #b |c", "VAR x <>", "~ Zoë <- 二世"]

EDGES_KEY = {"link": "edges"} if networkx.__version__.startswith("2.") else {"edges": "edges"}


def output_of(*command: object) -> str:
    done = subprocess.run([str(part) for part in command], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        raise AssertionError(f"{command[:2]} failed: {done.stderr}")
    return done.stdout


def hearsay(*arguments: object) -> str:
    return output_of(os.environ["HEARSAY"], *arguments)


def lines_of(path: Path) -> list[Json]:
    return [json.loads(line) for line in path.read_text().splitlines()]


def full_name(person: Json) -> str:
    return f"{person.get('forename', person['id'])} {person.get('surname', '')}".strip()


class Exports(unittest.TestCase):
    """The village, with names that mean something in one format or another."""

    folder: Path
    source: Path
    cast: Json
    stories: list[Json]

    @classmethod
    def setUpClass(cls) -> None:
        cls.folder = Path(tempfile.mkdtemp())
        cls.addClassCleanup(shutil.rmtree, cls.folder)
        cls.cast = json.loads((ROOT / "examples/village.hearsay").read_text())
        cls.cast["title"] = "</title>{T} -> x"
        for person, name in zip(cls.cast["people"], AWKWARD * 2):
            person["forename"] = name
        cls.source = cls.folder / "cast.hearsay"
        cls.source.write_text(json.dumps(cls.cast))
        cls.run_to("--stories", "s.jsonl", "--beliefs", "b.jsonl", "--events", "e.jsonl", "--story-threads", "t.jsonl")
        cls.stories = lines_of(cls.folder / "s.jsonl")

    @classmethod
    def run_to(cls, *arguments: str) -> Path:
        hearsay("run", cls.source, *(cls.folder / each if "." in each else each for each in arguments))
        return cls.folder / arguments[1]

    def converted(self, name: str) -> Path:
        hearsay("convert", self.source, self.folder / name)
        return self.folder / name

    def assert_is_the_cast(self, names: dict[str, str], ties: list[tuple[str, str, str, bool]]) -> None:
        self.assertEqual(names, {person["id"]: full_name(person) for person in self.cast["people"]})
        self.assertCountEqual(ties, [(r["from"], r["to"], r["kind"], r.get("secret", False)) for r in self.cast["relationships"]])

    def test_every_awkward_name_is_in_a_story(self) -> None:
        for name in AWKWARD:
            self.assertTrue(any(name in story["text"] for story in self.stories), name)

    def test_networkx_reads_the_cast(self) -> None:
        written = {(r["from"], r["to"], r["kind"]) for r in self.cast["relationships"]}
        for graph in (networkx.read_graphml(self.converted("c.graphml")), networkx.read_gexf(self.converted("c.gexf")),
                      networkx.node_link_graph(json.loads(self.converted("c.json").read_text()), **EDGES_KEY)):
            arcs = {(a, b, data["kind"]): data for a, b, data in graph.edges(data=True)}
            self.assert_is_the_cast(dict(graph.nodes(data="label")), [(*arc, data["secret"]) for arc, data in arcs.items() if arc in written])
            for (a, b, kind), data in arcs.items():
                self.assertEqual(data["weight"], abs(data["strength"]))
                self.assertEqual(arcs.get((b, a, kind), {}).get("strength"), None if data["one_way"] else data["strength_back"])

    def test_networkx_reads_the_ties_as_they_change(self) -> None:
        graph = networkx.read_gexf(self.run_to("--network", "n.gexf", "--cast-at-end", "end.graphml"))
        end = networkx.read_graphml(self.folder / "end.graphml")
        last = {(a, b, data["kind"]): round(data["strength"][-1][0], 1) for a, b, data in graph.edges(data=True) if data["spells"][-1][1] == 600}
        self.assertEqual(last, {(a, b, data["kind"]): round(data["strength"], 1) for a, b, data in end.edges(data=True)})
        self.assertTrue(any(data["spells"][0][0] > 0 for *_, data in graph.edges(data=True)), "no tie is made")
        self.assertTrue(any(len(data["strength"]) > 2 for *_, data in graph.edges(data=True)), "no strength changes")
        self.assertTrue(all("honesty" in data for _, data in end.nodes(data=True)))

    def test_gephi_can_tell_the_ties_of_two_people_apart(self) -> None:
        edges = [(edge.get("source"), edge.get("target"), edge.get("kind"))
                 for edge in ElementTree.parse(self.run_to("--network", "kinds.gexf")).iterfind(".//{*}edge")]
        self.assertEqual(len(set(edges)), len(edges))
        self.assertLess(len({edge[:2] for edge in edges}), len(edges), "no two people have several ties")

    def test_what_networkx_writes_is_read(self) -> None:
        graph = networkx.gnm_random_graph(30, 70, seed=1)
        writers = {"n.graphml": networkx.write_graphml, "n.gexf": networkx.write_gexf,
                   "n.txt": lambda g, path: networkx.write_edgelist(g, path, data=False),
                   "n.json": lambda g, path: path.write_text(json.dumps(networkx.node_link_data(g)))}
        for name, write in writers.items():
            write(graph, self.folder / name)
            read = json.loads(hearsay("convert", self.folder / name, "-"))
            self.assertEqual({frozenset((int(r["from"]), int(r["to"]))) for r in read["relationships"]}, set(map(frozenset, graph.edges)), name)

    def test_graphviz_draws_the_cast(self) -> None:
        drawn = json.loads(output_of("dot", "-Tjson", self.converted("c.dot")))
        nodes = drawn["objects"]
        self.assert_is_the_cast({node["name"]: next(op["text"] for op in node["_ldraw_"] if "text" in op) for node in nodes},
                                [(nodes[e["tail"]]["name"], nodes[e["head"]]["name"], e["kind"], e["secret"] == "true") for e in drawn["edges"]])

    def test_dot_is_read_as_graphviz_reads_it(self) -> None:
        sample = ROOT / "tests/formats/samples/mill.dot"
        rewritten = self.folder / "canonical.dot"
        rewritten.write_text(output_of("dot", "-Tcanon", sample))
        ours, theirs = (json.loads(hearsay("convert", path, "-")) for path in (sample, rewritten))
        for key in ("people", "relationships"):
            self.assertCountEqual(ours[key], theirs[key])

    def test_pictures_are_pictures(self) -> None:
        texts = [element.text for element in ElementTree.parse(self.converted("c.svg")).iter("{http://www.w3.org/2000/svg}text")]
        self.assertLessEqual(set(AWKWARD), set(texts))
        for path in (self.converted("c.png"), self.run_to("--picture", "scene.png")):
            self.assertEqual(path.read_bytes()[:4], b"\x89PNG")
            self.assertGreater(path.stat().st_size, 50_000)

    def test_tables_hold_no_formula(self) -> None:
        rows = list(csv.DictReader(self.run_to("--stories", "s.csv").read_text("utf-8-sig").splitlines()))
        self.assertEqual([row["text"].removeprefix("'") for row in rows], [story["text"] for story in self.stories])
        for row in rows + list(csv.DictReader(self.converted("c.csv").read_text().splitlines())):
            self.assertFalse([cell for cell in row.values() if re.match(r"[=+@]|-\D", cell)])

    def test_markdown_holds_only_its_own_markup(self) -> None:
        tokens = MarkdownIt().parse(self.run_to("--stories", "s.md", "--by", "person", "--with-events", "--with-beliefs").read_text())
        inline = [child for token in tokens for child in token.children or []]
        self.assertLessEqual({child.type for child in inline}, {"text", "strong_open", "strong_close", "em_open", "em_close"})
        self.assertLessEqual({story["text"] for story in self.stories}, {child.content.strip() for child in inline})

    def test_names_stay_text_in_handouts(self) -> None:
        names = [full_name(person) for person in self.cast["people"]]
        for reader in ("author", self.cast["people"][0]["id"]):
            book = self.run_to("--dossiers", "d.md", "--rumours", "r.md", "--for", reader)
            for path in (book, self.folder / "r.md"):
                parser = MarkdownIt("commonmark").enable("table")
                parser.validateLink = lambda link: link.startswith("data:image/svg+xml;base64,")
                tokens = [child for token in parser.parse(path.read_text()) for child in [token, *(token.children or [])]]
                self.assertFalse({token.type for token in tokens} & {"html_inline", "html_block", "code_inline", "code_block", "link_open", "s_open"})
                self.assertFalse([token.content for token in tokens if token.type == "text" and "**" in token.content])
            tokens = MarkdownIt().parse(book.read_text())
            titles = ["".join(part.content for part in text.children or []) for mark, text in zip(tokens, tokens[1:]) if (mark.type, mark.tag) == ("heading_open", "h2")]
            self.assertEqual(titles, ["The cast", *(full_name(each) for each in self.cast["people"] if reader == "author" or not each.get("absent"))])
        with chromium() as browser:
            browser.get(self.run_to("--dossiers", "d.html").as_uri())
            self.assertEqual([each.text for each in browser.find_elements(By.TAG_NAME, "h2")], ["The cast", *names])
            self.assertEqual(browser.find_elements(By.CSS_SELECTOR, "marquee, script"), [])
            self.assertEqual(len(browser.find_elements(By.CSS_SELECTOR, "figure > svg")), 2)
            self.assertTrue(browser.execute_script("return [...document.links].every(link => document.querySelector(link.hash))"))

    def test_a_book_gives_each_person_a_page_and_keeps_within_its_margins(self) -> None:
        for paper, size in (("a4", (595, 842)), ("Letter", (612, 792))):
            book = self.run_to("--dossiers", "d.pdf", "--paper", paper)
            pages = ElementTree.fromstring(output_of("pdftotext", "-bbox", book, "-")).findall(".//{*}page")
            self.assertEqual({(float(page.attrib["width"]), float(page.attrib["height"])) for page in pages}, {size})
            for word in (word for page in pages for word in page):
                self.assertTrue(45 < float(word.attrib["xMin"]) < float(word.attrib["xMax"]) < size[0] - 45 and float(word.attrib["yMax"]) < size[1] - 30, word.text)
            tops = ["".join(word.text or "" for word in page if float(word.attrib["yMin"]) < 100) for page in pages]
            for person in self.cast["people"]:
                self.assertTrue(not full_name(person).isascii() or any(top.startswith(full_name(person).replace(" ", "")) for top in tops), full_name(person))

    def test_a_screenplay_holds_only_its_own_markup(self) -> None:
        path = self.run_to("--tales", "t.fountain", "--talks", "talks.jsonl")
        tokens = json.loads(output_of("node", HERE / "read-fountain.mjs", path))
        self.assertEqual({token["type"] for token in tokens} - {"spaces"}, {"title", "section", "scene_heading", "action", "dialogue_begin", "character", "dialogue", "dialogue_end"})
        plain = lambda token: re.sub(r"\u2060|\\(?=[*_])", "", token["text"])
        self.assertLessEqual({plain(token) for token in tokens if token["type"] == "action"}, {story["text"] for story in self.stories})
        said = {turn["text"] for talk in lines_of(self.folder / "talks.jsonl") for turn in talk["turns"]}
        said |= {line["text"] for story in self.stories for line in story.get("said", [])}
        dialogue = {plain(token) for token in tokens if token["type"] == "dialogue"}
        self.assertLessEqual(dialogue, said)
        self.assertGreater(len(dialogue), 30)

    def test_ink_plays_to_its_end_and_tells_beliefs(self) -> None:
        beliefs = [b for b in lines_of(self.folder / "b.jsonl") if abs(b["confidence"] - 20) > 1]
        questions = [[b["holder"], "not " * b["claim"].get("not", False) + b["claim"]["kind"], *(b["claim"]["about"] + [""])[:2]] for b in beliefs]
        questions += [["ann", "dragon", "ann", "bram"], ["ann", "family", "gil", "ann"], ["nobody", "family", "ann", "gil"]]
        played = json.loads(output_of("node", HERE / "play-ink.mjs", self.run_to("--stories", "s.ink", "--with-events"), json.dumps(questions)))
        self.assertCountEqual([line["text"] for line in played["lines"]], [story["text"] for story in self.stories])
        self.assertCountEqual([tag for line in played["lines"] for tag in line["tags"] if tag.startswith("verdict")], [f"verdict: {s['verdict']}" for s in self.stories])
        self.assertEqual(played["choices"], [thread["title"] for thread in lines_of(self.folder / "t.jsonl")])
        self.assertEqual(played["answers"], [b["confidence"] > 20 for b in beliefs] + [False, True, True])

    def test_ink_for_including_returns_to_the_game(self) -> None:
        for prefix in ("mill", "inn"):
            self.run_to("--stories", f"{prefix}.ink", "--ink-prefix", prefix)
        thread = lines_of(self.folder / "t.jsonl")[0]
        game = self.folder / "game.ink"
        game.write_text("\n".join([
            "INCLUDE mill.ink", "INCLUDE inn.ink", *(f"VAR {name} = 0" for name in ("kind", "confidence", "holder", "a", "b", "believes")),
            "Before.", f"-> mill_thread_{thread['id']} ->", '{inn_believes("ann", "family", "gil", "ann"): After.}', "-> contents",
            "=== contents ===", "The end.", "-> END"]))
        played = json.loads(output_of("node", HERE / "play-ink.mjs", game, "[]"))
        self.assertEqual([line["text"] for line in played["lines"]], ["Before.", *(story["text"] for story in thread["stories"]), "After.", "The end."])
        self.assertEqual(played["choices"], [])

    def test_node_link_json_has_each_tie_once(self) -> None:
        graph = json.loads(self.converted("c.json").read_text())
        self.assertEqual(("edges" in graph, "links" in graph), (True, False))
        back = subprocess.run([os.environ["HEARSAY"], "convert", self.folder / "c.json", "-"], capture_output=True, text=True, check=True)
        self.assertEqual(len(json.loads(back.stdout)["relationships"]), len(self.cast["relationships"]))
        self.assertNotIn("again", back.stderr)

    def test_events_reach_a_pipe_while_the_run_goes_on(self) -> None:
        with subprocess.Popen([os.environ["HEARSAY"], "run", self.source, "--seconds", "40000000", "--events", "-"], stdout=subprocess.PIPE) as run:
            try:
                self.assertTrue(select.select([run.stdout], [], [], 120)[0])
                self.assertEqual(json.loads(run.stdout.readline())["id"], 1)
            finally:
                run.kill()

    def test_a_print_that_fails_is_an_error(self) -> None:
        for arguments in (["run", self.source], ["check", self.source], ["--help"]):
            with open("/dev/full", "w") as full:
                done = subprocess.run([os.environ["HEARSAY"], *arguments], stdout=full, stderr=subprocess.PIPE, text=True, check=False)
            self.assertEqual(done.returncode, 1)
            self.assertIn("No space left", done.stderr)

    def test_a_study_s_report_agrees_with_its_table(self) -> None:
        table, report = self.folder / "runs.csv", self.folder / "study.html"
        hearsay("study", self.source, "--seeds", "1..4", "--seconds", 20, "--vary", "people.ann.surname==1+1,<marquee>", "--out", table, "--report", report)
        rows = list(csv.DictReader(table.open()))
        self.assertEqual({row["people.ann.surname"] for row in rows}, {"'=1+1", "<marquee>"})
        fired = {name[5:]: sum(row[name] != "0" for row in rows) for name in rows[0] if name.startswith("rule:")}
        with chromium() as page:
            def cells_under(heading: str) -> list[list[str]]:
                section = page.find_element(By.XPATH, f"//section[h2='{heading}']")
                return page.execute_script("return [...arguments[0].querySelectorAll('tr')].slice(1).map(r => [...r.cells].map(c => c.textContent))", section)

            page.get(report.as_uri())
            self.assertEqual(page.title, self.cast["title"])
            self.assertEqual(page.find_elements(By.CSS_SELECTOR, "marquee, script, [src], [href]"), [])
            self.assertEqual({cells[0]: round(float(cells[2][:-1]) * 8 / 100) for cells in cells_under("How often each rule fires")},
                             {name: runs for name, runs in fired.items() if runs > 0})
            self.assertCountEqual([cells[0] for cells in cells_under("Rules that never fire")], [name for name, runs in fired.items() if runs == 0])
            self.assertIn(hashlib.sha256(self.source.read_bytes()).hexdigest(), page.page_source)
            for width in (760, 1000, 1400):
                page.set_window_size(width, 800)
                lines_per_figure = page.execute_script("""
                    const linesOf = cell => { const all = new Range(); all.selectNodeContents(cell); return all.getClientRects().length; };
                    return [...document.querySelectorAll('td')].filter(cell => /^[0-9.,]+%?$/.test(cell.textContent)).map(linesOf)""")
                self.assertEqual(set(lines_per_figure), {1})

    def test_the_page_filters_in_chromium(self) -> None:
        with chromium() as page:
            def shown() -> list[str]:
                return page.execute_script("return [...document.querySelectorAll('.text')].filter(e => e.offsetParent).map(e => e.textContent)")

            page.get(self.run_to("--stories", "s.html").as_uri())
            self.assertEqual(page.title, self.cast["title"])
            self.assertEqual(page.find_elements(By.CSS_SELECTOR, "marquee, [src], [href]:not([href^='#'])"), [])
            self.assertCountEqual(shown(), [story["text"] for story in self.stories])
            wanted = self.stories
            for act, keeps in [(lambda: page.find_element(By.ID, "filter").send_keys("MARQUEE"), lambda s: "marquee" in s["text"]),
                               (page.find_element(By.CSS_SELECTOR, "nav [data-verdict=fact]").click, lambda s: s["verdict"] == "fact"),
                               (page.find_element(By.CSS_SELECTOR, "button[data-id=bram]").click, lambda s: "bram" in s["people"])]:
                act()
                wanted = list(filter(keeps, wanted))
                self.assertCountEqual(shown(), [story["text"] for story in wanted])
            story = page.find_element(By.CSS_SELECTOR, ".story:not([hidden])")
            story.click()
            self.assertIn("And so this story.", story.text)

    def test_logs_are_filtered_and_arranged(self) -> None:
        told = lines_of(self.run_to("--stories", "f.jsonl", "--only-person", "ann", "--only-verdict", "Fact", "--by", "thread", "--with-events"))
        self.assertCountEqual([s["id"] for s in told], [s["id"] for s in self.stories if "ann" in s["people"] and s["verdict"] == "fact"])
        self.assertEqual([s["group"] for s in told], [str(s["thread"]) for s in told])
        self.assertTrue(all(set(s["because"]) <= {event["id"] for event in s["events"]} for s in told))
        self.assertTrue(any(s["events"] for s in told))

    def test_outputs_fit_their_schemas(self) -> None:
        schemas = {path.name: json.loads(path.read_text()) for path in (ROOT / "docs/schemas").iterdir()}
        scenarios = [*(ROOT / "examples").rglob("*.hearsay"), self.converted("saved.hearsay"), *(ROOT / "tests/formats/samples").glob("version-*.hearsay")]
        case = {name: self.folder / f"case-{name}.jsonl" for name in ("stories", "events", "beliefs", "sightings")}
        subprocess.run([os.environ["HEARSAY"], "run", ROOT / "examples/mystery.hearsay", "--seconds", "800",
                        *(word for name, path in case.items() for word in ("--" + name, path))], check=True)
        rich = self.run_to("--stories", "r.jsonl", "--by", "person", "--with-events", "--with-beliefs")
        for name, documents, spoiler in [("scenario", [json.loads(path.read_text()) for path in scenarios], {"people": [{"stress": 5}]}),
                                         ("story", self.stories + lines_of(rich) + lines_of(case["stories"]), {"verdict": "maybe"}),
                                         ("tale", lines_of(self.run_to("--tales", "tales.jsonl")) + lines_of(self.run_to("--biographies", "lives.jsonl")), {"stories": ["a"]}),
                                         ("sighting", lines_of(case["sightings"]), {"saw": None}),
                                         ("event", lines_of(self.folder / "e.jsonl") + lines_of(case["events"]), {"at": [1]}),
                                         ("belief", lines_of(self.folder / "b.jsonl") + lines_of(case["beliefs"]), {"confidence": 101}),
                                         ("thread", lines_of(self.folder / "t.jsonl"), {"stories": [{}]})]:
            schema = schemas[f"{name}.schema.json"]
            jsonschema.Draft202012Validator.check_schema(schema)
            validator = jsonschema.Draft202012Validator(schema, resolver=jsonschema.RefResolver("", schema, schemas))
            for document in documents:
                validator.validate(document)
                self.assertLessEqual(set(document), set(schema["properties"]) | ({"notes"} if name == "scenario" else set()))
            self.assertFalse(validator.is_valid(documents[0] | spoiler), name)

    def test_the_manual_s_path_from_a_spreadsheet_to_ink(self) -> None:
        section = (ROOT / "docs/formats.md").read_text().split("## From a spreadsheet to ink")[1].split("\n## ")[0]
        people, ties, commands = re.findall(r"```\w*\n(.*?)```", section, re.S)[:3]
        (self.folder / "people.csv").write_text(people)
        (self.folder / "ties.csv").write_text(ties)
        subprocess.run(commands.replace("hearsay ", os.environ["HEARSAY"] + " ", 1).replace("\nhearsay ", f"\n{os.environ['HEARSAY']} "),
                       shell=True, check=True, cwd=self.folder, capture_output=True)
        played = json.loads(output_of("node", HERE / "play-ink.mjs", self.folder / "mill.ink", '[["cleo", "theft", "ann", "bram"], ["ann", "family", "ann", "dov"]]'))
        self.assertGreater(len(played["lines"]), 3)
        self.assertEqual(played["answers"], [False, True])


if __name__ == "__main__":
    unittest.main()
