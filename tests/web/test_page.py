"""python3 test_page.py TANKWARS FOLDER [TEST...]: the page in FOLDER, as a player meets it.
TANKWARS is a native build, which makes files for the page and reads those that it gives."""

import gzip
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

from browser import Browser, serve, wait_for
from selenium.webdriver import ActionChains, Keys

TANKWARS, PAGE = (Path(argument).resolve() for argument in sys.argv[1:3])
BLOCK_SITE_DATA = {"profile.default_content_setting_values.cookies": 2}


class PageTest(unittest.TestCase):
    def setUp(self):
        self.scratch = Path(self.enterContext(tempfile.TemporaryDirectory()))
        server = self.enterContext(serve(PAGE.parent))
        self.addCleanup(server.shutdown)
        self.origin = f"http://127.0.0.1:{server.server_port}"
        self.address = f"{self.origin}/{PAGE.name}/"

    def start(self, preferences=None):
        downloads = {"download.default_directory": str(self.scratch)}
        self.browser = self.enterContext(Browser({**downloads, **(preferences or {})}))
        self.addCleanup(self.check_console)
        return self.browser

    def check_console(self):
        log = self.browser.get_log("browser")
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

    def test_the_page_is_under_3_mb_compressed(self):
        size = sum(len(gzip.compress(file.read_bytes(), 6)) for file in PAGE.iterdir())
        self.assertLess(size, 3_000_000)

    def test_first_launch_and_keys(self):
        browser = self.start()
        self.visit()
        browser.expect("screen", "watch")
        self.assertFalse(browser.find_element("id", "cover").is_displayed())
        colours = """const {data} = canvas.getContext('2d').getImageData(0, 0, 600, 400);
                     return new Set(new Uint32Array(data.buffer)).size"""
        self.assertGreater(browser.execute_script(colours), 100)

        browser.press("h")
        browser.expect("dialog", "help")
        browser.press(Keys.ESCAPE)
        claims = """const event = {...arguments[0], bubbles: true, cancelable: true};
                    const claimed = !canvas.dispatchEvent(new KeyboardEvent('keydown', event));
                    canvas.dispatchEvent(new KeyboardEvent('keyup', event));
                    return claimed"""
        self.assertTrue(browser.execute_script(claims, {"key": "Tab", "code": "Tab"}))
        for key in (
            {"key": "F5", "code": "F5"},
            {"key": "r", "code": "KeyR", "ctrlKey": True},
            {"key": "l", "code": "KeyL", "metaKey": True},
            {"key": "ArrowLeft", "code": "ArrowLeft", "altKey": True},
        ):
            self.assertFalse(browser.execute_script(claims, key), key)

        for place in "Coach", "Garage", "Play", "Editor", "Lab":
            before = browser.until("screen")
            browser.click(f"tab.{place}")
            browser.until("screen", before.__ne__)
        requests = browser.execute_script("return performance.getEntriesByType('resource')")
        self.assertEqual([r for r in requests if not r["name"].startswith(self.address)], [])

    def test_a_reload_keeps_the_garage_and_the_run(self):
        browser = self.start()
        self.visit()
        self.keep_a_tank()
        generation = browser.reaches("generation", 20)
        folder = browser.until("folder")
        browser.refresh()
        self.assertGreaterEqual(browser.reaches("generation", 0), generation)
        browser.expect("folder", folder)
        browser.expect("tanks", 1)

    def test_a_tank_travels_as_a_link(self):
        line = self.native("card", "champion", "--name", "Zoë")
        browser = self.start()
        self.visit(f"#{line}")
        browser.expect("screen", "garage")
        browser.expect("name", "Zoë")
        browser.expect("measured", 1)

        browser.click("copy")
        browser.set_permissions("clipboard-read", "granted")
        link = browser.execute_script("return navigator.clipboard.readText()")
        self.assertEqual(link, f"{self.address}#{line}")
        browser.click("delete-tank")
        browser.expect("tanks", 0)
        ActionChains(browser).key_down(Keys.CONTROL).send_keys("v").key_up(Keys.CONTROL).perform()
        browser.expect("tanks", 1)

        browser.click("duel")
        browser.expect("aboard", 1)
        browser.get(f"{self.address}?status#{line[:-40]}")
        browser.until("notice", lambda text: "link" in text)
        browser.expect("tanks", 1)

    def test_cards_go_both_ways(self):
        self.native("card", "champion", "--name", "Picked", "--out", "a card.png")
        self.native("card", "champion", "--name", "Dropped", "--out", "戦車.png")
        browser = self.start()
        self.visit("&screen=garage")
        browser.execute_script("picker.onclick = () => !(window.asked = true)")
        browser.click("pick-files")
        self.assertTrue(browser.execute_script("return window.asked"))
        browser.find_element("id", "picker").send_keys(str(self.scratch / "a card.png"))
        browser.expect("name", "Picked")
        browser.drop(self.scratch / "戦車.png")
        browser.expect("name", "Dropped")
        browser.click("card")
        card = self.downloaded("Dropped-*.png")
        self.assertEqual(self.native("card", card), self.native("card", "戦車.png"))

    def test_runs_go_both_ways_with_the_same_bits(self):
        recipe = "--recipe", "fighter", "--seed", "7"
        self.native("train", *recipe, "--generations", "3", "--out", "desktop")
        browser = self.start()
        self.visit()
        browser.drop(self.scratch / "desktop")
        browser.expect("seed", 7)
        browser.reaches("generation", 8)
        browser.press("e")
        browser.click("save")
        with zipfile.ZipFile(self.downloaded("*.zip")) as archive:
            archive.extractall(self.scratch / "unpacked")
        (run,) = (self.scratch / "unpacked").iterdir()
        generations = (run / "drivers.txt").read_text().split()[0]
        self.native("train", "--generations", generations, "--out", "desktop")
        for name in "drivers.txt", "gunners.txt", "history.csv", "checkpoint.tw":
            ours, theirs = (folder / name for folder in (self.scratch / "desktop", run))
            self.assertTrue(ours.read_bytes() == theirs.read_bytes(), name)

        browser.click("load")
        browser.click("bundled.classic")
        browser.expect("recipe", "classic")

    def test_a_second_tab_takes_over(self):
        browser = self.start()
        self.visit()
        self.keep_a_tank()
        generation = browser.reaches("generation", 5)
        first = browser.current_window_handle
        browser.switch_to.new_window("window")
        self.visit()
        self.assertGreaterEqual(browser.reaches("generation", 0), generation)
        browser.expect("tanks", 1)
        browser.switch_to.window(first)
        browser.shows("cover", "open in another tab")

    def test_a_full_store_is_reported_and_tried_again(self):
        browser = self.start()
        quota = "Storage.overrideQuotaForOrigin"
        browser.execute_cdp_cmd(quota, {"origin": self.origin, "quotaSize": 1})
        self.visit()
        self.keep_a_tank()
        browser.shows("warning", "storage is full")
        browser.execute_cdp_cmd(quota, {"origin": self.origin})
        warning = browser.find_element("id", "warning")
        wait_for(lambda: not warning.is_displayed(), lambda: "the warning to go")
        browser.refresh()
        browser.expect("tanks", 1)

    def test_a_forbidden_store_is_reported_and_offers_the_files(self):
        browser = self.start(BLOCK_SITE_DATA)
        self.visit()
        browser.shows("warning", "does not let this page store")
        self.keep_a_tank()
        browser.find_element("id", "rescue").click()
        with zipfile.ZipFile(self.downloaded("tankwars.zip")) as archive:
            self.assertIsNone(archive.testzip())
            self.assertEqual(sum(name.endswith(".tank") for name in archive.namelist()), 1)

    def test_an_old_browser_is_told(self):
        browser = self.start()
        old = {"source": "WebAssembly.validate = () => false"}
        browser.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", old)
        browser.get(self.address)
        browser.shows("cover", "too old")

    def test_a_tablet_is_filled_and_coaches_by_touch(self):
        browser = self.start()
        tablet = {"width": 900, "height": 560, "deviceScaleFactor": 2, "mobile": True}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", tablet)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.visit()
        browser.expect("pixels", "1800 1120")
        browser.touch("tab.Coach")
        browser.expect("screen", "coach")
        changes = browser.until("changes")
        browser.touch("coach.0", "tab.Watch")
        browser.until("changes", changes.__ne__)
        turned = {**tablet, "width": 600, "height": 800, "deviceScaleFactor": 1.5}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", turned)
        browser.expect("pixels", "900 1200")


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1] + sys.argv[3:], verbosity=2)
