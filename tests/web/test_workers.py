"""What the page's workers do, in Chromium and in Firefox. case.py says how to run this."""

import base64
import json
import shutil

from browser import Game, wait_for
from case import PAGE, PageCase, main
from firefox import Firefox
from sample import store_the_sample
from selenium.webdriver import Keys

SAVED = "checkpoint.tw", "drivers.txt", "gunners.txt", "history.csv"

READ_FILE = """
const bytes = program.FS.readFile(arguments[0]);
return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
"""

# It lists the workers that are made. A message of no known kind makes one throw.
WATCH_WORKERS = """
window.made = [];
window.Worker = class extends Worker {
  constructor(...values) {
    super(...values);
    made.push(this);
  }
};
"""
BREAK_A_WORKER = "made[made.length - 1].postMessage({})"

# For another tab to read: how many generations this one has bred since it was hidden.
COUNT_WHILE_HIDDEN = """
const status = () => program.FS.readFile('/tmp/status', {encoding: 'utf8'});
const generation = () => Number(/^generation = (.*)$/m.exec(status())[1]);
let first;
const count = () => (localStorage.bred = generation() - (first ??= generation()));
setInterval(() => document.hidden && count(), 100);
"""


class WorkerCase(PageCase):
    """Its tests run in both browsers."""

    def start_on(self, cores: int) -> Game:
        raise NotImplementedError

    def save(self) -> dict[str, bytes]:
        saves = self.browser.reaches("saves", 0)
        self.browser.press("s")
        self.browser.reaches("saves", saves + 1)
        folder = self.browser.until("folder")
        return {
            name: base64.b64decode(self.browser.execute_script(READ_FILE, f"{folder}/{name}"))
            for name in (*SAVED, "run.ini")
        }

    def hurry_to(self, generation: int) -> None:
        self.browser.go_flat_out()
        self.browser.reaches("generation", generation)

    def pause(self) -> None:
        self.browser.press("e")
        self.browser.expect("evolving", 0)

    def assert_as_on_the_desktop(self) -> None:
        """The run must be paused. The desktop repeats it from its record."""
        files = self.save()
        (self.scratch / "run.ini").write_bytes(files["run.ini"])
        generations = files["drivers.txt"].split()[0].decode()
        self.native("train", "--recipe", "run.ini", "--generations", generations, "--out", "again")
        for name in SAVED[1:]:
            self.assertTrue(files[name] == (self.scratch / "again" / name).read_bytes(), name)
        shutil.rmtree(self.scratch / "again")

    def add_tanks(self, *crews: str) -> None:
        for count, crew in enumerate(crews, 1):
            line = self.native("card", crew, "--name", crew.upper())
            self.browser.execute_script("location.hash = arguments[0]", line)
            self.browser.expect("tanks", count)

    def assert_the_tournament_is_the_desktops(self, *crews: str) -> None:
        rules = "--arena", "pillars", "--set", "hits=5", "--set", "battle_steps=2400"
        table = self.native(
            "tournament", *crews, *rules, "--matches", "40", "--seed", "1", "--json"
        )
        rows = json.loads(table)["crews"]
        for place, row in enumerate(rows):
            lead = sum(row["wins"]) - sum(other["wins"][place] for other in rows)
            points = (40 * (len(rows) - 1) + lead) / 2
            self.browser.expect(f"points.{row['name'].upper()}", f"{points:g}")
        self.browser.expect("winner", json.loads(table)["champion"].upper())

    def test_battles_and_fights_have_the_desktops_bits(self) -> None:
        self.start_on(3)
        for recipe, generations in ("fighter", 9), ("classic", 12):
            self.visit(f"&recipe={recipe}&seed=7")
            self.hurry_to(generations)
            self.pause()
            self.assert_as_on_the_desktop()

    def test_ratings_and_tournaments_are_the_desktops(self) -> None:
        browser = self.start_on(2)
        self.visit("&recipe=default")  # a run of battles would enter its own tank
        crews = "champion", "ace", "rhino", "ferret"
        self.add_tanks(*crews)
        browser.expect("measured", 1)
        exam = json.loads(
            self.native("exam", crews[-1], "--battles", "64", "--seed", "1", "--json")
        )
        browser.expect("rating", f"Rated {exam['rating']:.0f}")
        browser.click("tournament")
        browser.click("play-on")
        self.assert_the_tournament_is_the_desktops(*crews)

    def test_a_copy_is_bred_for_a_bout_beside_the_tank(self) -> None:
        browser = self.start_on(2)
        self.visit("&screen=campaign")
        browser.reaches("generation", 1)
        browser.click("go-on")
        browser.click("breed")
        browser.expect("spent", 1)
        browser.reaches("generation", browser.reaches("generation", 1) + 3)

    def test_it_trains_while_its_tab_is_hidden(self) -> None:
        browser = self.start_on(2)
        self.visit()
        browser.execute_script(COUNT_WHILE_HIDDEN)
        browser.switch_to.new_window("tab")
        browser.get(f"{self.address}tankwars.svg")
        bred = "return Number(localStorage.bred ?? 0)"
        wait_for(lambda: browser.execute_script(bred) > 30, lambda: "generations in a hidden tab")
        browser.complaints()  # a picture has no icon


class FirefoxTest(WorkerCase):
    def start_on(self, cores: int) -> Game:
        preferences = {
            "dom.maxHardwareConcurrency": cores,
            "browser.download.folderList": 2,
            "browser.download.dir": str(self.scratch),
            "browser.download.alwaysOpenPanel": False,
        }
        self.browser = self.enterContext(Firefox(preferences))
        return self.browser

    def test_a_stored_run_goes_on_and_a_reload_keeps_it(self) -> None:
        browser = self.start_on(2)
        store_the_sample(browser, self.address)
        self.visit()
        browser.expect("name", "Old Faithful")
        generation = browser.reaches("generation", 21)
        browser.click("keep")
        browser.expect("tanks", 2)
        browser.refresh()
        self.assertGreaterEqual(browser.reaches("generation", 0), generation)
        browser.expect("tanks", 2)
        browser.press("l")
        browser.click("bundled.classic")
        browser.expect("recipe", "classic")


class ChromiumTest(WorkerCase):
    def start_on(self, cores: int) -> Game:
        self.start().before_each_page(WATCH_WORKERS)
        self.set_cores(cores)
        return self.browser

    def set_cores(self, cores: int) -> None:
        own = f"{{value: {cores}, configurable: true}}"
        self.browser.before_each_page(
            f"Object.defineProperty(navigator, 'hardwareConcurrency', {own})"
        )

    def test_any_number_of_workers_gives_the_same_bits(self) -> None:
        browser = self.start_on(1)
        for cores in 1, 2, 8:
            self.set_cores(cores)
            for recipe in "fighter", "default":
                self.visit(f"&recipe={recipe}&seed={cores}")
                self.hurry_to(5)
                self.pause()
                browser.gives("return made.length", cores)
                self.assert_as_on_the_desktop()

    def test_a_changed_run_and_its_fork_have_the_desktops_bits(self) -> None:
        browser = self.start_on(2)
        self.visit("&screen=coach")
        self.hurry_to(6)
        changes = browser.until("changes")
        browser.click("hull.scout")
        browser.click("breed")
        browser.until("changes", changes.__ne__)
        browser.reaches("generation", browser.reaches("generation", 0) + 3)
        self.pause()
        self.assert_as_on_the_desktop()
        browser.click("tab.Lab")
        browser.click("timeline")
        browser.type_in("fork-at.field", "4" + Keys.RETURN)
        browser.click("fork")
        browser.click("start")
        browser.expect("run", 2)
        browser.expect("generation", 4)
        self.assert_as_on_the_desktop()

    def test_without_workers_nothing_is_played_until_they_load(self) -> None:
        browser = self.start_on(2)
        site = self.serve_a_copy()
        (site / "worker.js").unlink()
        browser.get(f"{self.address}?status")
        browser.shows("workers", "worker.js did not arrive")
        self.add_tanks("champion", "ace")
        browser.expect("measured", 0)
        browser.click("tournament")
        browser.click("play-on")
        for key in "generation", "played":
            browser.expect(key, 0)
        browser.complaints()  # the server's refusal
        shutil.copy(PAGE / "worker.js", site)
        browser.find_element("id", "restart").click()
        browser.reaches("generation", 2)
        self.assert_the_tournament_is_the_desktops("champion", "ace")
        browser.click("tab.Garage")
        browser.expect("measured", 1)
        self.assertFalse(browser.find_element("id", "workers").is_displayed())

    def test_a_worker_that_dies_loses_nothing(self) -> None:
        browser = self.start_on(2)
        self.visit("&recipe=default")  # a run of battles would enter its own tank
        crews = "champion", "ace", "rhino", "ferret"
        self.add_tanks(*crews)
        browser.reaches("generation", 3)
        browser.click("tournament")
        browser.click("play-on")
        browser.execute_script(BREAK_A_WORKER)
        browser.shows("workers", "a worker failed")
        generation = browser.reaches("generation", 0)
        browser.find_element("id", "restart").click()
        self.assert_the_tournament_is_the_desktops(*crews)
        browser.reaches("generation", generation + 3)
        self.pause()
        self.assert_as_on_the_desktop()

    def test_an_endless_generation_holds_up_no_other_run(self) -> None:
        (self.scratch / "endless.ini").write_text("[from 3]\nsteps = 1000000\nfights = 1000\n")
        self.native("train", "--recipe", "endless.ini", "--generations", "1", "--out", "endless")
        browser = self.start_on(1)
        self.visit()
        browser.drop(self.scratch / "endless")
        browser.expect("recipe", "endless")
        browser.expect("generation", 2)
        browser.press("l")
        browser.click("bundled.classic")
        browser.expect("recipe", "classic")
        browser.reaches("generation", browser.reaches("generation", 0) + 2)
        self.assertGreater(browser.execute_script("return made.length"), 1)


del WorkerCase

if __name__ == "__main__":
    main()
