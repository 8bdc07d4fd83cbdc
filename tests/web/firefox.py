"""Firefox for selenium. Debian has no geckodriver, so the commands go straight to Marionette, the
protocol that Firefox itself listens to."""

import json
import os
import socket
import subprocess
import tempfile
from pathlib import Path

from browser import Game, wait_for
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.remote.command import Command

PREFERENCES = {
    "marionette.port": 0,  # any that is free
    # Nothing but the test's own server, which has no name to look up.
    "network.dns.disabled": True,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "browser.region.network.url": "",
}

COMMANDS = {
    Command.NEW_SESSION: "NewSession",
    Command.GET: "Navigate",
    Command.REFRESH: "Refresh",
    Command.SET_TIMEOUTS: "SetTimeouts",
    Command.W3C_EXECUTE_SCRIPT: "ExecuteScript",
    Command.W3C_EXECUTE_SCRIPT_ASYNC: "ExecuteAsyncScript",
    Command.W3C_ACTIONS: "PerformActions",
    Command.NEW_WINDOW: "NewWindow",
    Command.SWITCH_TO_WINDOW: "SwitchToWindow",
    Command.SCREENSHOT: "TakeScreenshot",
}


class Marionette:
    """A message is its length, a colon, and JSON."""

    def __init__(self, port: int) -> None:
        self.connection = socket.create_connection(("127.0.0.1", port))
        self.answers = self.connection.makefile("rb")
        self.receive()  # its greeting

    def receive(self) -> list:
        length = b""
        while (byte := self.answers.read(1)).isdigit():
            length += byte
        return json.loads(self.answers.read(int(length)))

    def call(self, name: str, parameters: dict) -> dict:
        message = json.dumps([0, 1, name, parameters]).encode()
        self.connection.sendall(b"%d:%s" % (len(message), message))
        _, _, error, result = self.receive()
        if error:
            raise WebDriverException(f"{name}: {error['error']}: {error['message']}")
        return result

    def execute(self, command: str, parameters: dict) -> dict:
        own = {key: value for key, value in parameters.items() if key != "sessionId"}
        begins = command == Command.NEW_SESSION
        result = self.call(f"WebDriver:{COMMANDS[command]}", {} if begins else own)
        return result if "value" in result else {"value": result}

    def close(self) -> None:
        self.answers.close()
        self.connection.close()


class Firefox(Game):
    def __init__(self, preferences: dict[str, object]) -> None:
        self.profile = tempfile.TemporaryDirectory()
        folder = Path(self.profile.name)
        lines = (
            f"user_pref({json.dumps(key)}, {json.dumps(value)});\n"
            for key, value in {**PREFERENCES, **preferences}.items()
        )
        (folder / "user.js").write_text("".join(lines))
        self.process = subprocess.Popen(
            ["firefox-esr", "--headless", "--marionette", "--no-remote", "--profile", folder],
            env={
                **os.environ,
                "HOME": str(folder),
                "MOZ_HEADLESS_WIDTH": "1200",
                "MOZ_HEADLESS_HEIGHT": "800",
                "MOZ_REMOTE_SETTINGS_DEVTOOLS": "1",  # or it ignores services.settings.server
            },
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        try:
            note = folder / "MarionetteActivePort"
            port = wait_for(lambda: note.exists() and note.read_text(), lambda: "Firefox to start")
            super().__init__(Marionette(int(port)), options=webdriver.FirefoxOptions())
        except BaseException:
            self.process.kill()
            raise

    def quit(self) -> None:
        try:
            self.command_executor.call("Marionette:Quit", {"flags": ["eForceQuit"]})
            self.process.wait(60)
        finally:
            self.process.kill()
            self.command_executor.close()
            self.profile.cleanup()
