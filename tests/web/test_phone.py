"""The page on a phone, by touch alone. case.py says how to run this."""

from browser import wait_for
from case import PageCase, main
from selenium.webdriver.support.expected_conditions import alert_is_present

UPRIGHT, SIDEWAYS = (390, 720), (844, 390)
DENSITY = 2
LEAST_TARGET = 44


class PhoneTest(PageCase):
    def hold(self, size):
        phone = {"width": size[0], "height": size[1], "deviceScaleFactor": DENSITY, "mobile": True}
        self.browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", phone)
        self.browser.execute_cdp_cmd("Emulation.setTouchEmulationEnabled", {"enabled": True})

    def fingers(self, kind, *places):
        points = [{"id": number, **place} for number, place in enumerate(places)]
        event = {"type": kind, "touchPoints": points}
        self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", event)

    def assert_fits(self, widget, size):
        left, top, width, height = (
            float(pixels) / DENSITY for pixels in self.browser.until(f"@{widget}").split()
        )
        self.assertGreaterEqual(min(width, height), LEAST_TARGET)
        self.assertTrue(min(left, top) >= 0 and left + width <= size[0] and top + height <= size[1])

    def test_a_link_is_fought_with_two_thumbs(self):
        line = self.native("card", "idle", "--name", "Zoë")
        browser = self.start()
        for size in UPRIGHT, SIDEWAYS:
            self.hold(size)
            browser.get("about:blank")
            self.visit(f"#{line}")
            browser.expect("name", "Zoë")
            browser.expect("shown_scale", DENSITY)
            self.assert_fits("duel", size)
            browser.touch("duel")
            browser.expect("aboard", 1)
            start = browser.until("pose").split()[:2]
            drive, fire = browser.locate("stick.drive"), browser.locate("stick.fire")
            self.fingers("touchStart", drive, fire)
            self.fingers("touchMove", {"x": drive["x"] + 30, "y": drive["y"] - 40}, fire)
            browser.until("pose", lambda pose, start=start: pose.split()[:2] != start)
            browser.until("shots", lambda shots: not shots.startswith("0"))
            self.fingers("touchEnd")

    def test_a_name_is_typed_with_the_phones_keyboard(self):
        browser = self.start()
        self.hold(UPRIGHT)
        self.visit("&screen=garage")
        name = browser.until("name")
        for typed, accepts in ("Nobody", False), ("Zoë 戦車", True):
            self.fingers("touchStart", browser.locate("card-name"))
            self.fingers("touchEnd")
            question = wait_for(lambda: alert_is_present()(browser), lambda: "the question")
            question.send_keys(typed)
            (question.accept if accepts else question.dismiss)()
            browser.expect("field", "")
            browser.expect("name", typed if accepts else name)

    def test_a_turn_of_the_phone_changes_the_layout(self):
        browser = self.start()
        self.hold(UPRIGHT)
        self.visit("&screen=play")
        for layout, size in (1, UPRIGHT), (2, SIDEWAYS):
            self.hold(size)
            browser.expect("layout", layout)
            for tab, screen in ("Workshop", "coach"), ("Garage", "garage"), ("Play", "play"):
                self.assert_fits(f"tab.{tab}", size)
                browser.touch(f"tab.{tab}")
                browser.expect("screen", screen)


if __name__ == "__main__":
    main()
