"""Three real browsers, each behind the commands of WebDriver."""

import json
import os
import shutil
import socket
import subprocess
import tempfile
import urllib.error
import urllib.request
from pathlib import Path

from harness import HEADLESS, PATIENCE, Desktop, wait_until


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def connect(port):
    def attempt():
        try:
            return socket.create_connection(("127.0.0.1", port), PATIENCE)
        except ConnectionRefusedError:
            return None

    return wait_until(attempt, lambda: "a driver")


class Driver:
    """It keeps all that the browser writes in a folder of its own."""

    def __init__(self):
        self.scratch = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.home = Path(self.scratch.name)
        self.downloads = self.home / "downloads"
        self.downloads.mkdir()
        self.port = free_port()

    def start(self, words, environment=HEADLESS):
        environment = {name: value for name, value in environment.items() if not name.startswith("XDG_")}
        self.process = subprocess.Popen(words, env={**environment, "HOME": str(self.home)}, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)

    def begin_session(self, wishes):
        connect(self.port).close()
        self.address = f"http://127.0.0.1:{self.port}/session"
        self.address += "/" + self.ask("", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]

    def ask(self, path, body=None, method=None):
        request = urllib.request.Request(self.address + path, None if body is None else json.dumps(body).encode(), method=method)
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
                return json.load(answer)["value"]
        except urllib.error.HTTPError as error:
            raise AssertionError(f"{path}: {json.load(error)['value']['message']}") from None

    def close(self):
        self.ask("", method="DELETE")
        self.process.terminate()
        self.process.wait()
        self.scratch.cleanup()


class Chromium(Driver):
    finger = "touch"

    def __init__(self):
        super().__init__()
        self.start(["chromedriver", f"--port={self.port}"])
        flags = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update "
                 "--disable-sync --lang=en").split() + ["--no-sandbox"] * (os.geteuid() == 0)
        self.begin_session({"goog:chromeOptions": {"binary": shutil.which("chromium"), "args": flags}, "goog:loggingPrefs": {"browser": "WARNING"}})
        self.devtools("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(self.downloads))

    def devtools(self, command, **parameters):
        return self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})


class WebKit(Driver):
    finger = "mouse"  # its driver has no touch

    def __init__(self):
        super().__init__()
        self.desktop = Desktop("2000x1300")
        self.start(["WebKitWebDriver", f"--port={self.port}"], self.desktop.environment)
        self.begin_session({})

    def close(self):
        super().close()
        self.desktop.close()


class Firefox(Driver):
    """Debian has no geckodriver, so this speaks Marionette, which has the same commands under other names."""

    finger = "touch"
    COMMANDS = {"/url": "Navigate", "/refresh": "Refresh", "/execute/sync": "ExecuteScript", "/actions": "PerformActions",
                "/screenshot": "TakeScreenshot", "/window/rect": "SetWindowRect", "/frame": "SwitchToFrame", "/element": "ElementSendKeys"}

    def __init__(self, **preferences):
        super().__init__()
        preferences = {"marionette.port": self.port, "browser.download.folderList": 2, "browser.download.dir": str(self.downloads),
                       "browser.download.alwaysOpenPanel": False, "media.play-stand-alone": False, "intl.accept_languages": "en",
                       "dom.w3c_touch_events.enabled": 1, "network.dns.disabled": True, **preferences}
        (self.home / "user.js").write_text("".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in preferences.items()))
        self.start(["firefox-esr", "--headless", "--marionette", "--profile", self.home])
        with connect(self.port) as line:
            self.stream = line.makefile("rwb")
        self.receive()
        self.send("WebDriver:NewSession", {})

    def receive(self):
        return json.loads(self.stream.read(int(b"".join(iter(lambda: self.stream.read(1) or b":", b":")))))

    def send(self, command, body):
        message = json.dumps([0, 1, command, body]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self.receive()
        assert not error, f"{command}: {error['message']}"
        return result.get("value", result) if isinstance(result, dict) else result

    def ask(self, path, body=None):
        body = {"full": False, **(body or {})}
        if path.startswith("/element/"):
            path, body = "/element", {**body, "id": path.split("/")[2]}
        return self.send(f"WebDriver:{self.COMMANDS[path]}", body)

    def close(self):
        self.send("Marionette:Quit", {})
        self.stream.close()
        self.process.wait()
        self.scratch.cleanup()
