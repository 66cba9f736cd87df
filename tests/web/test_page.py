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

from selenium.webdriver.common.by import By
from selenium.webdriver.support.ui import WebDriverWait

sys.path.append(str(Path(__file__).parent.parent / "support"))
from browser import chromium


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
        self.wait = WebDriverWait(self.browser, 180, 0.1)

    def open(self) -> None:
        self.browser.get(f"http://127.0.0.1:{self.server.server_port}/")
        self.browser.find_element(By.ID, "hurry").click()

    def edit(self, name: str, old: str, new: str) -> None:
        (self.folder / name).write_text((self.folder / name).read_text().replace(old, new))

    def text_of(self, element: str) -> str:
        return self.browser.find_element(By.ID, element).get_attribute("textContent")

    def see(self, element: str, text: str) -> None:
        self.wait.until(lambda _: text in self.text_of(element) or self.text_of("failure"), f"#{element} never said: {text}")
        self.assertIn(text, self.text_of(element), self.text_of("failure"))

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
        self.wait.until(lambda _: self.browser.find_elements(By.XPATH, "//div[contains(@class, 'knows')][span='Marta']"))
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
