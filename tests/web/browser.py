"""Serves the page on loopback, and drives it in Chromium. Each step waits for the state that the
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


class Browser(webdriver.Chrome):
    def __init__(self, preferences):
        options = webdriver.ChromeOptions()
        options.binary_location = shutil.which("chromium")
        for flag in FLAGS + (["--no-sandbox"] if os.geteuid() == 0 else []):
            options.add_argument(flag)
        options.add_experimental_option("prefs", preferences)
        options.set_capability("goog:loggingPrefs", {"browser": "ALL"})
        super().__init__(service=Service(shutil.which("chromedriver")), options=options)

    def status(self):
        lines = self.execute_script(READ_STATUS).splitlines()
        return dict(line.split(" = ", 1) for line in lines)

    def until(self, key, holds=lambda value: True):
        """The key's value, once it has one that the function accepts."""

        def found():
            value = self.status().get(key)
            return value is not None and holds(value) and [value]

        def describe():
            return f"{key}: {self.status().get(key)!r}, {self.get_log('browser')}"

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

    def locate(self, widget):
        left, top, width, height = map(float, self.until(f"@{widget}").split())
        ratio = self.execute_script("return devicePixelRatio")
        return {"x": (left + width / 2) / ratio, "y": (top + height / 2) / ratio}

    def click(self, widget):
        inputs = self.reaches("inputs", 0)
        place = self.locate(widget)
        for kind in "mouseMoved", "mousePressed", "mouseReleased":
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
