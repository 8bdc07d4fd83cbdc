"""The page looks the same with WebGL and without, and outlasts the loss of its context."""

import subprocess

from browser import wait_for
from case import PageCase, main

SOFTWARE = "software"
WEBGL = "opengles2"


class DrawingTest(PageCase):
    def shoot(self, name: str) -> None:
        self.browser.save_screenshot(str(self.scratch / name))

    def magick(self, *arguments: str) -> float:
        command = ["convert", *arguments, "info:"]
        return float(subprocess.check_output(command, cwd=self.scratch, text=True))

    def awaits_the_look_of(self, name: str) -> None:
        def share_that_differs() -> float:
            self.shoot("now.png")
            apart = ["-alpha", "off", "-compose", "difference", "-composite", "-threshold", "4%"]
            return self.magick(name, "now.png", *apart, "-format", "%[fx:mean]")

        wait_for(lambda: share_that_differs() < 0.001, lambda: f"{share_that_differs()} to be 0")

    def open_the_editor(self, rest: str, renderer: str) -> None:
        self.browser.get(f"{self.address}?status&screen=editor{rest}")
        self.browser.expect("renderer", renderer)
        self.browser.reaches("frames", 1)

    def test_webgl_shows_what_software_does_and_recovers(self) -> None:
        browser = self.start()
        self.open_the_editor("", SOFTWARE)  # since this browser only emulates WebGL
        self.shoot("software.png")
        self.assertGreater(self.magick("software.png", "-format", "%k"), 100)
        self.open_the_editor(f"&renderer={WEBGL}", WEBGL)
        self.awaits_the_look_of("software.png")

        browser.execute_async_script(
            """const done = arguments[0];
               const switcher = canvas.getContext('webgl').getExtension('WEBGL_lose_context');
               const restore = () => switcher.restoreContext();
               canvas.addEventListener('webglcontextlost', () => setTimeout(restore));
               canvas.addEventListener('webglcontextrestored', () => done());
               switcher.loseContext();"""
        )
        self.awaits_the_look_of("software.png")
        browser.click("tab.Garage")
        browser.expect("screen", "garage")

    def test_a_browser_without_webgl_draws_every_pixel(self) -> None:
        browser = self.start()
        browser.before_each_page(
            """const get = HTMLCanvasElement.prototype.getContext;
               HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
                 return kind === '2d' ? get.call(this, kind, ...rest) : null;
               };"""
        )
        screen = {"width": 900, "height": 600, "deviceScaleFactor": 2, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        self.open_the_editor("", SOFTWARE)
        corner = "return canvas.getContext('2d').getImageData(1799, 1199, 1, 1).data[3]"
        self.assertEqual(browser.execute_script(corner), 255)


if __name__ == "__main__":
    main()
