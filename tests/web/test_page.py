"""The page as a player meets it. case.py says how to run this."""

import gzip
import shutil
import zipfile

from case import PAGE, PageCase, main
from selenium.webdriver import Keys

# Notes the event in whose handler each of these is called.
WATCH_CALLS = """
window.calls = {};
for (const [owner, name] of [[HTMLInputElement.prototype, 'click'],
    [Clipboard.prototype, 'writeText'], [Clipboard.prototype, 'readText'],
    [Element.prototype, 'requestFullscreen']]) {
  const original = owner[name];
  owner[name] = function (...values) {
    calls[name] = window.event?.type ?? 'none';
    return original.apply(this, values);
  };
}
"""


class PageTest(PageCase):
    def test_a_first_visit_is_under_2_mb_compressed(self):
        files = (file for file in PAGE.iterdir() if file.name != "populations")
        self.assertLess(sum(len(gzip.compress(file.read_bytes(), 6)) for file in files), 2_000_000)

    def test_first_launch_and_keys(self):
        browser = self.start()
        self.visit()
        browser.expect("screen", "watch")
        self.assertFalse(browser.find_element("id", "cover").is_displayed())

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

        for place in "Workshop", "Garage", "Play", "Editor", "Lab":
            before = browser.until("screen")
            browser.click(f"tab.{place}")
            browser.until("screen", before.__ne__)
        requests = browser.execute_script("return performance.getEntriesByType('resource')")
        self.assertEqual([r for r in requests if not r["name"].startswith(self.address)], [])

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
        browser.control("v")
        browser.expect("tanks", 1)

        browser.click("duel")
        browser.expect("aboard", 1)
        browser.get(f"{self.address}?status#{line[:-40]}")
        browser.until("notice", lambda text: text.startswith("the link: "))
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

    def test_its_own_zips_and_nested_folders_are_taken(self) -> None:
        wrapped = self.scratch / "wrapper" / "für Zoë"
        wrapped.parent.mkdir()
        self.native(
            "train", "--recipe", "fighter", "--seed", "7", "--generations", "1", "--out", wrapped
        )
        (self.scratch / "cards" / "more").mkdir(parents=True)
        self.native("card", "champion", "--name", "One", "--out", "cards/one.png")
        self.native("card", "ace", "--name", "Two", "--out", "cards/more/two.tank")
        browser = self.start()
        self.visit()
        browser.drop(wrapped.parent)
        browser.expect("seed", 7)
        folder = browser.until("folder")
        browser.press("s")
        archive = self.downloaded("*.zip")
        browser.expect("notice", f"Saved in Downloads/{archive.name}")
        browser.press("r")
        browser.click("start-afresh")
        browser.until("seed", "7".__ne__)
        browser.drop(archive)
        browser.expect("seed", 7)
        self.assertNotEqual(browser.until("folder"), folder)
        browser.drop(self.scratch / "cards")
        browser.expect("tanks", 2)

    def test_a_paste_reaches_a_name_and_works_from_the_help(self) -> None:
        line = self.native("card", "champion", "--name", "Pasted")
        browser = self.start()
        self.visit("&screen=garage")
        browser.set_permissions("clipboard-read", "granted")
        browser.copy(line)
        browser.press("h")
        browser.click("help.keys")
        browser.click("help.paste")
        browser.expect("name", "Pasted")

        browser.copy("Zoë 100%25")
        browser.type_in("card-name", "")
        browser.control("v")
        browser.press(Keys.RETURN)
        browser.expect("name", "Zoë 100%25")

        browser.click("delete-tank")
        browser.expect("tanks", 0)
        browser.copy(line)
        browser.set_permissions("clipboard-read", "denied")
        browser.click("paste")
        browser.shows("paste-bar", "Paste here")
        browser.control("v")
        browser.expect("tanks", 1)
        self.assertFalse(browser.find_element("id", "paste-bar").is_displayed())

    def test_what_needs_a_gesture_is_called_within_its_handler(self) -> None:
        browser = self.start()
        self.visit("&screen=garage")
        browser.set_permissions("clipboard-read", "granted")
        self.keep_a_tank()
        # A paste that arrived late would lead to the garage, and close the help.
        browser.execute_script("Clipboard.prototype.readText = () => new Promise(() => {})")
        browser.execute_script(WATCH_CALLS + "picker.onclick = () => false")

        def calls() -> dict[str, str]:
            return browser.execute_script("const made = calls; calls = {}; return made")

        for act, event, touch in (browser.touch, "touchend", 1), (browser.click, "mouseup", 0):
            act("tab.Garage")  # which may miss, since the controls change their sizes
            browser.expect("touch", touch)
            act("tab.Garage")
            for widget, call in (
                ("pick-files", "click"),
                ("copy", "writeText"),
                ("paste", "readText"),
            ):
                act(widget)
                self.assertEqual(calls(), {call: event})
        browser.control("c")
        self.assertEqual(calls(), {"writeText": "keydown"})
        browser.press("h")
        browser.click("help.keys")
        browser.click("help.full-screen")
        self.assertEqual(calls(), {"requestFullscreen": "mouseup"})

    def test_a_touch_starts_the_sound(self) -> None:
        browser = self.start()
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.visit()
        # The first shot has opened the sound, which the browser holds back until a gesture.
        sound = "return program.SDL2?.audio?.scriptProcessorNode?.context.state"
        browser.gives(sound, "suspended")
        browser.touch("tab.Workshop")
        browser.gives(sound, "running")

    def test_notices_show_nothing_of_the_desktop(self) -> None:
        (self.scratch / "bad.tank").write_text("nothing")
        browser = self.start()
        self.visit("&screen=editor")
        browser.press("b")
        browser.stroke("plan", (2, 2), (50, 10))
        browser.press("t")
        browser.expect("notice", "The run now trains in your arena, which is saved in this browser")
        browser.drop(self.scratch / "bad.tank")
        browser.until("notice", lambda text: text.startswith("bad.tank: "))
        browser.press(Keys.ESCAPE)
        self.keep_a_tank()
        browser.click("tab.Garage")
        browser.type_in("card-name", " " + Keys.RETURN)
        self.assertNotIn("bytes", browser.until("notice", lambda text: "name" in text))

    def test_a_missing_part_of_the_program_is_named(self) -> None:
        browser = self.start()
        site = self.serve_a_copy()
        browser.execute_cdp_cmd("Network.enable", {})
        browser.execute_cdp_cmd("Network.setCacheDisabled", {"cacheDisabled": True})
        for name in "tankwars.wasm", "tankwars.js":
            (site / name).unlink()
            browser.get(self.address)
            browser.shows("cover", f"{name} did not arrive")
            self.assertFalse(browser.find_element("id", "progress").is_displayed())
            shutil.copy(PAGE / name, site)
        browser.get_log("browser")  # it has the server's refusals

    def test_a_bundled_run_is_fetched_only_when_it_is_opened(self) -> None:
        browser = self.start()
        site = self.serve_a_copy()
        checkpoint = site / "populations/classic/checkpoint.tw"
        checkpoint.unlink()

        def fetched() -> set[str]:
            requests = browser.execute_script("return performance.getEntriesByType('resource')")
            return {r["name"].split("/")[-2] for r in requests if "/populations/" in r["name"]}

        self.visit()
        browser.press("l")
        browser.until("@bundled.default")
        self.assertEqual(fetched(), set())
        browser.click("bundled.classic")
        missing = "populations/classic/checkpoint.tw did not arrive (error 404)."
        browser.until("notice", lambda text: text.startswith(missing))
        browser.expect("recipe", "fighter")
        browser.complaints()  # the server's refusal
        shutil.copy(PAGE / checkpoint.relative_to(site), checkpoint)
        browser.click("bundled.classic")
        browser.expect("recipe", "classic")
        browser.press("l")
        browser.click("compare.bundled.default")
        browser.expect("other", "default")
        self.assertEqual(fetched(), {"classic", "default"})

    def test_a_bundled_foe_is_fetched_also_after_a_reload(self) -> None:
        browser = self.start()
        self.visit("&screen=teams")
        browser.click("crew.4")
        place = browser.locate("menu-list")
        while browser.locate("menu.classic")["y"] > 1.6 * place["y"]:  # until it is in view
            wheel = {"type": "mouseWheel", "deltaX": 0, "deltaY": 100, **place}
            browser.execute_cdp_cmd("Input.dispatchMouseEvent", wheel)
        browser.click("menu.classic")
        browser.expect("notice", "")  # and no longer that it is being fetched
        checkpoint = "/populations/classic/checkpoint.tw"
        for _ in range(2):
            browser.until("@crew.4")
            browser.gives(f"return program.FS.stat('{checkpoint}').size > 0", True)
            browser.press(Keys.RETURN)
            browser.expect("rival", "classic")
            browser.refresh()

    def test_an_old_browser_is_told(self):
        browser = self.start()
        browser.before_each_page("WebAssembly.validate = () => false")
        browser.get(self.address)
        browser.shows("cover", "too old")

    def test_a_tablet_is_filled_and_changes_its_tank_by_touch(self):
        browser = self.start()
        tablet = {"width": 900, "height": 560, "deviceScaleFactor": 2, "mobile": True}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", tablet)
        browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})
        self.visit()
        browser.expect("pixels", "1800 1120")
        browser.touch("tab.Workshop")
        browser.expect("screen", "coach")
        changes = browser.until("changes")
        browser.touch("hull.scout")
        browser.touch("breed")
        browser.until("changes", changes.__ne__)
        turned = {**tablet, "width": 600, "height": 800, "deviceScaleFactor": 1.5}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", turned)
        browser.expect("pixels", "900 1200")


if __name__ == "__main__":
    main()
