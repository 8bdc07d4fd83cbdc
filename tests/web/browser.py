"""Serves the page on loopback, and drives it in a browser. Each step waits for the state that the
game reports, as tests/window/helpers.sh does."""

import functools
import http.server
import os
import shutil
import threading
import time

from selenium import webdriver
from selenium.webdriver.chrome.service import Service

FLAGS = [
    "--headless",
    "--disable-gpu",
    "--enable-unsafe-swiftshader",  # WebGL without a card, for a page that asks for it
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--window-size=1200,800",
]
PATIENCE = 90  # seconds

READ_STATUS = """
const FS = window.program?.FS;
return FS?.analyzePath('/tmp/status').exists ? FS.readFile('/tmp/status', {encoding: 'utf8'}) : '';
"""


class QuietHandler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass


def serve(folder):
    """A plain host, on a port of its own and so with storage of its own."""
    handler = functools.partial(QuietHandler, directory=folder)
    server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    return server


def wait_for(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {describe()}")
        time.sleep(0.05)
    return result


class Game(webdriver.Remote):
    """What is the same in every browser."""

    def complaints(self) -> list:
        return []

    def click(self, widget: str) -> None:
        inputs = self.reaches("inputs", 0)
        place = self.locate(widget)
        actions = webdriver.ActionChains(self, duration=0)
        actions.w3c_actions.pointer_action.move_to_location(place["x"], place["y"]).click()
        actions.perform()
        self.reaches("inputs", inputs + 1)

    def status(self):
        lines = self.execute_script(READ_STATUS).splitlines()
        return dict(line.split(" = ", 1) for line in lines)

    def until(self, key, holds=lambda value: True):
        """The key's value, once it has one that the function accepts."""

        def found():
            value = self.status().get(key)
            return value is not None and holds(value) and [value]

        def describe():
            return f"{key}: {self.status().get(key)!r}, {self.complaints()}"

        return wait_for(found, describe)[0]

    def expect(self, key, wanted):
        self.until(key, lambda value: value == str(wanted))

    def reaches(self, key, least):
        return int(self.until(key, lambda value: int(value) >= least))

    def shows(self, element, words):
        """Waits for words in a visible part of the page around the game."""
        shown = self.find_element("id", element)
        wait_for(lambda: words in shown.text, lambda: f"{words!r} in {shown.text!r}")

    def press(self, key):
        inputs = self.reaches("inputs", 0)
        webdriver.ActionChains(self).send_keys(key).perform()
        self.reaches("inputs", inputs + 1)

    def go_flat_out(self) -> None:
        if self.until("pace") != "2":  # a run of battles starts live
            self.click("flat-out")

    def control(self, key: str) -> None:
        keys = webdriver.ActionChains(self).key_down(webdriver.Keys.CONTROL).send_keys(key)
        keys.key_up(webdriver.Keys.CONTROL).perform()

    def type_in(self, field: str, text: str) -> None:
        """In place of what the field holds."""
        self.click(field)
        self.expect("field", field)
        webdriver.ActionChains(self).send_keys(webdriver.Keys.BACKSPACE * 32 + text).perform()

    def locate(self, widget, across=50, down=50):
        """A place in it, given in per cent."""
        left, top, width, height = map(float, self.until(f"@{widget}").split())
        ratio = self.execute_script("return devicePixelRatio")
        return {
            "x": (left + width * across / 100) / ratio,
            "y": (top + height * down / 100) / ratio,
        }


class Browser(webdriver.Chrome, Game):
    """Chromium."""

    def __init__(self, preferences):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.add_experimental_option("prefs", preferences)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def complaints(self) -> list:
        return self.get_log("browser")

    def before_each_page(self, script: str) -> None:
        self.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": script})

    def copy(self, text: str) -> None:
        self.set_permissions("clipboard-write", "granted")
        self.execute_script("return navigator.clipboard.writeText(arguments[0])", text)

    def gives(self, script: str, wanted: object) -> None:
        """Waits for a script's result. Unlike the driver's own way, this is no gesture."""

        def result() -> object:
            call = {"expression": f"(() => {{ {script} }})()"}
            return self.execute_cdp_cmd("Runtime.evaluate", call)["result"].get("value")

        wait_for(lambda: result() == wanted, lambda: f"{wanted!r} from {script}, not {result()!r}")

    def click(self, widget):
        self.stroke(widget, (50, 50), (50, 50))

    def stroke(self, widget: str, start: tuple[int, int], end: tuple[int, int]) -> None:
        inputs = self.reaches("inputs", 0)
        first, last = self.locate(widget, *start), self.locate(widget, *end)
        steps = (
            ("mouseMoved", first),
            ("mousePressed", first),
            ("mouseMoved", last),
            ("mouseReleased", last),
        )
        for kind, place in steps:
            event = {"type": kind, "button": "left", "clickCount": 1, **place}
            self.execute_cdp_cmd("Input.dispatchMouseEvent", event)
        self.reaches("inputs", inputs + 1)

    def touch(self, *widgets):
        """Puts a finger on the first, and lifts it from the last."""
        inputs = self.reaches("inputs", 0)
        first, *rest = [self.locate(widget) for widget in widgets]
        moves = [("touchMove", [place]) for place in rest]
        for kind, points in [("touchStart", [first]), *moves, ("touchEnd", [])]:
            self.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
        self.reaches("inputs", inputs + 1)

    def drop(self, path):
        data = {"items": [], "files": [str(path)], "dragOperationsMask": 1}
        for kind in "dragEnter", "dragOver", "drop":
            event = {"type": kind, "x": 300, "y": 300, "data": data}
            self.execute_cdp_cmd("Input.dispatchDragEvent", event)
