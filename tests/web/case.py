"""What the tests of the page share. Each is run as python3 FILE TANKWARS FOLDER [TEST...], for the
page in FOLDER. TANKWARS is a native build, which makes files for the page and reads those that it
gives."""

import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from browser import Browser, Game, serve, wait_for

TANKWARS, PAGE = (Path(argument).resolve() for argument in sys.argv[1:3])


class PageCase(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        server = self.enterContext(serve(PAGE.parent))
        self.addCleanup(server.shutdown)
        self.origin = f"http://127.0.0.1:{server.server_port}"
        self.address = f"{self.origin}/{PAGE.name}/"

    def start(self, preferences=None):
        downloads = {"download.default_directory": str(self.scratch)}
        self.browser = self.enterContext(Browser({**downloads, **(preferences or {})}))
        self.addCleanup(self.check_console, self.browser)
        return self.browser

    def serve_a_copy(self) -> Path:
        """From now on the page comes from the folder that this gives, which may be changed."""
        site = self.scratch / "site"
        shutil.copytree(PAGE, site)
        server = self.enterContext(serve(site))
        self.addCleanup(server.shutdown)
        self.address = f"http://127.0.0.1:{server.server_port}/"
        return site

    def check_console(self, browser: Game) -> None:
        log = browser.complaints()
        self.assertEqual([entry for entry in log if entry["level"] == "SEVERE"], [])

    def visit(self, rest=""):
        self.browser.get(f"{self.address}?status{rest}")
        self.browser.reaches("generation", 1)

    def native(self, *arguments):
        command = [TANKWARS, *arguments]
        return subprocess.check_output(command, cwd=self.scratch, text=True).strip()

    def downloaded(self, pattern):
        return wait_for(lambda: list(self.scratch.glob(pattern)), lambda: pattern)[0]

    def keep_a_tank(self):
        self.browser.click("keep")
        self.browser.expect("tanks", 1)


def main() -> None:
    unittest.main(argv=sys.argv[:1] + sys.argv[3:], verbosity=2)
