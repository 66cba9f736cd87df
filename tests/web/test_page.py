"""Plays examples/web in Chromium. PAGE names the folder that has been built from it."""
import functools
import os
import shutil
import sys
import tempfile
import threading
import unittest
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Callable

from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

sys.path.append(str(Path(__file__).parent.parent / "support"))
from browser import chromium


# The village lives on between clicks, so the test hands out the frames, and each run of it is the same.
HELD_FRAMES = """
let time = 0;
window.requestAnimationFrame = callback => { window.waiting = callback; };
window.giveFrames = async count => {
    for (let frame = 0; frame < count; ++frame)
        await window.waiting?.(time += 50);
};
"""


class QuietHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass


class Page(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(os.environ["PAGE"], self.folder, dirs_exist_ok=True)
        self.server = self.enterContext(ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(QuietHandler, directory=self.folder)))
        threading.Thread(target=self.server.serve_forever).start()
        self.addCleanup(self.server.shutdown)
        self.browser = self.enterContext(chromium())
        self.browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": HELD_FRAMES})

    def open(self) -> None:
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/")
        WebDriverWait(self.browser, 120).until(lambda _: self.browser.execute_script("return !!window.waiting") or self.text_of("failure"))

    def edit(self, name: str, old: str, new: str) -> None:
        (self.folder / name).write_text((self.folder / name).read_text().replace(old, new))

    def text_of(self, element: str) -> str:
        return self.browser.find_element(By.ID, element).get_attribute("textContent")

    def play_until(self, holds: Callable[[], object], what: str) -> None:
        for _ in range(300):
            if holds():
                return
            self.browser.execute_script("return giveFrames(20)")
        self.fail(f"In five minutes of village, this never came: {what}\n{self.text_of('failure')}\n{self.text_of('lines')}")

    def see(self, element: str, text: str) -> None:
        self.play_until(lambda: text in self.text_of(element), text)

    def see_marked(self, name: str) -> None:
        self.play_until(lambda: self.browser.find_elements(By.XPATH, f"//div[contains(@class, 'knows')][span='{name}']"), name)

    def choose(self, *texts: str) -> None:
        for text in texts:
            self.see("choices", text)
            next(button for button in self.browser.find_elements(By.TAG_NAME, "button") if text in button.text).click()

    def test_a_theft_gets_back_to_its_victim(self) -> None:
        self.open()
        self.choose("Talk to Marta")
        self.see("lines", "Wait until you see my marrow")
        self.choose("weather", "Take the marrow")
        self.see("news", "Hana sees Robin make off with")
        self.see_marked("Marta")
        self.see("news", "Marta lodges a complaint about Robin")
        self.choose("Talk to Marta")
        self.see("lines", "I know who has it")
        self.choose("Give it back")
        self.see("news", "Robin gives the marrow back")
        self.choose("Ask Edda")
        self.see("lines", "Marta wins")
        self.see("choices", "Begin again")
        self.assertEqual(self.browser.get_log("browser"), [])

    def test_a_lie_takes_hold_and_names_stay_text(self) -> None:
        self.edit("fair.hearsay", '"Odo"', '"<img src=x>"')
        self.edit("fair.ink", "His eyes", "<img src=x> His eyes")
        self.open()
        self.choose("Take the marrow", "Talk to Odo", "I saw Vik")
        self.see("lines", "<img src=x> His eyes widen")
        self.see("news", "<img src=x>")
        self.see("map", "<img src=x>")
        self.assertEqual(self.browser.find_elements(By.TAG_NAME, "img"), [])

    def test_a_faulty_scenario_is_explained(self) -> None:
        self.edit("fair.hearsay", '"to": "wyn"', '"to": "wynn"')
        self.open()
        self.see("failure", 'Did you mean "wyn"?')


if __name__ == "__main__":
    unittest.main()
