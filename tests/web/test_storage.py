"""What the page keeps in the browser. case.py says how to run this."""

import zipfile
from pathlib import Path

from browser import wait_for
from case import PageCase, main
from sample import store_the_sample
from selenium.webdriver import Keys

RUN = "fighter-20270102-062344"  # the one in the sample
BLOCK_SITE_DATA = {"profile.default_content_setting_values.cookies": 2}

STORED_PATHS = """
const done = arguments[0];
indexedDB.open('tankwars').onsuccess = ({target: {result: database}}) => {
  database.transaction('files').objectStore('files').getAllKeys().onsuccess =
    ({target}) => done(target.result.map(([path]) => path));
  database.close();
};
"""

# A store with room for a card but not for a run. The browser's own limit is too coarse for that.
REFUSE_RUNS = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (record) {
  if (record.path.startsWith('/tankwars/runs/')) throw new DOMException('', 'QuotaExceededError');
  return put.call(this, record);
};
"""

# As when a phone ends a tab, or the browser is too busy to finish what the page begins at its end.
NO_LAST_SAVE = "addEventListener('pagehide', (event) => event.stopImmediatePropagation(), true)"


class StorageTest(PageCase):
    def wait_until_stored(self, part: str, wanted: bool = True) -> None:
        def paths() -> list[str]:
            return self.browser.execute_async_script(STORED_PATHS)

        wait_for(
            lambda: any(part in path for path in paths()) == wanted, lambda: f"{part} in {paths()}"
        )

    def limit_storage(self, size: int | None) -> None:
        quota = {"quotaSize": size} if size else {}
        self.browser.execute_cdp_cmd(
            "Storage.overrideQuotaForOrigin", {"origin": self.origin, **quota}
        )

    def check_the_sample(self) -> None:
        browser = self.browser
        browser.expect("tanks", 1)
        browser.click("tab.Garage")
        browser.expect("name", "Zoë")
        browser.click("tab.Play")
        browser.click("campaign")
        browser.expect("beaten", 1)
        browser.click("tab.Editor")
        browser.press("n")
        browser.expect("walls", 0)
        browser.press("l")
        browser.click("listed.1")
        browser.click("own.arena-20270102-062352.ini")
        browser.expect("walls", 4)

    def back_up(self) -> Path:
        self.browser.press("l")
        self.browser.click("backup")
        return self.downloaded("tankwars.zip")

    def trace(self, card: bytes) -> str:
        (self.scratch / "traced.tank").write_bytes(card)
        return self.native("trace", "traced.tank", "--steps", "20")

    def test_the_storage_of_release_2_opens_whole(self) -> None:
        browser = self.start()
        files = store_the_sample(browser, self.address)
        self.visit()
        browser.expect("folder", f"/tankwars/runs/{RUN}")
        browser.expect("seed", 827860)
        browser.expect("name", "Old Faithful")
        self.assertGreaterEqual(browser.reaches("generation", 0), 8)
        browser.expect("vision_rays", "on")
        browser.expect("mute", "on")
        browser.expect("notice", "")
        with zipfile.ZipFile(self.back_up()) as archive:
            self.assertIn(b"Old Faithful", archive.read(f"tankwars/runs/{RUN}/tank.ini"))
            for name, contents in files.items():
                goes_on = name.startswith("tankwars/runs/") or name.endswith("preferences.ini")
                if name.endswith(".tank"):  # which gets fresh figures, sooner or later
                    self.assertEqual(self.trace(archive.read(name)), self.trace(contents))
                else:
                    self.assertTrue(archive.read(name) == contents or goes_on, name)
        browser.press(Keys.ESCAPE)
        self.check_the_sample()
        browser.click("tab.Lab")
        browser.click("survival")
        browser.expect("crowd", "/tankwars/crowds/crowd-20270102-062357")
        self.assertGreaterEqual(browser.reaches("crowd_step", 0), 442)

    def test_a_backup_restores_everything(self) -> None:
        browser = self.start()
        files = store_the_sample(browser, self.address)
        self.visit()
        backup = self.back_up()
        browser.get("about:blank")
        browser = self.start()
        self.visit()
        browser.drop(backup)
        self.wait_until_stored(".tank")  # it gets a new file name
        del files[f"tankwars/names/runs/{RUN}"]
        self.wait_until_stored(f"{RUN}/tank.ini")
        for name in files:
            if "/garage/" not in name and not name.endswith("preferences.ini"):
                self.wait_until_stored(name)
        browser.refresh()
        self.check_the_sample()

    def test_the_browser_is_asked_to_keep_the_storage(self) -> None:
        browser = self.start()
        self.visit()
        browser.execute_script("navigator.storage.persist = async () => (window.asked = true)")
        self.keep_a_tank()
        browser.gives("return window.asked", True)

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

    def test_changes_are_stored_as_they_happen(self) -> None:
        browser = self.start()
        browser.before_each_page(NO_LAST_SAVE)
        self.visit()
        browser.press("v")
        browser.click("tab.Play")
        browser.click("teams")
        browser.press("a")
        browser.press("a")
        browser.until("@crew.3")
        browser.click("tab.Editor")
        browser.press("b")
        browser.stroke("plan", (2, 2), (50, 10))
        browser.expect("walls", 5)
        browser.refresh()
        browser.expect("vision_rays", "on")
        browser.click("tab.Editor")
        browser.expect("walls", 5)
        browser.click("tab.Play")
        browser.click("teams")
        browser.until("@crew.3")

    def test_a_dropped_crowd_is_stored(self) -> None:
        self.native(
            "survive", "--steps", "300", "--seed", "2", "--set", "arena=pillars", "--out", "herd"
        )
        browser = self.start()
        self.visit()
        browser.drop(self.scratch / "herd")
        browser.expect("crowd_arena", "pillars")
        step = browser.reaches("crowd_step", 400)
        # A second tab waits for the last save, which a browser may cut short at a reload.
        browser.switch_to.new_window("window")
        self.visit()
        browser.click("tab.Lab")
        browser.click("survival")
        browser.expect("crowd_arena", "pillars")
        self.assertGreaterEqual(browser.reaches("crowd_step", 0), step)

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
        self.limit_storage(1)
        self.visit()
        self.keep_a_tank()
        browser.shows("warning", "storage is full")
        self.limit_storage(None)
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

    def test_a_run_that_does_not_fit_holds_up_no_card(self) -> None:
        browser = self.start()
        self.visit()
        browser.execute_script(REFUSE_RUNS)
        browser.shows("warning", "storage is full")
        self.keep_a_tank()
        self.wait_until_stored(".tank")

    def test_a_full_store_takes_deletions(self) -> None:
        browser = self.start()
        store_the_sample(browser, self.address)
        self.limit_storage(1)
        self.visit("&recipe=default")
        browser.shows("warning", "storage is full")
        browser.press("l")
        browser.click(f"mark.own.{RUN}")
        bar = browser.find_element("id", "warning")
        self.assertLess(browser.locate("delete")["y"], bar.rect["y"])
        browser.gives(
            "return canvas.getBoundingClientRect().bottom <= warning.getBoundingClientRect().top",
            True,
        )
        browser.click("delete")
        self.wait_until_stored(RUN, False)
        self.assertTrue(bar.is_displayed())

    def test_both_tabs_tell_of_work_that_is_not_stored(self) -> None:
        browser = self.start()
        self.limit_storage(1)
        self.visit()
        self.keep_a_tank()
        browser.shows("warning", "storage is full")
        first = browser.current_window_handle
        browser.switch_to.new_window("window")
        self.visit()
        browser.shows("other-tab", "could not be stored")
        browser.switch_to.window(first)
        browser.shows("cover", "open in another tab")
        browser.shows("warning", "storage is full")
        browser.find_element("id", "rescue").click()
        with zipfile.ZipFile(self.downloaded("tankwars.zip")) as archive:
            self.assertEqual(sum(name.endswith(".tank") for name in archive.namelist()), 1)


if __name__ == "__main__":
    main()
