"""Serves dist/web on the loopback address, and drives a real Chromium through WebDriver."""

import base64
import functools
import http.server
import json
import os
import re
import shutil
import subprocess
import threading
import urllib.request

from harness import PATIENCE, ROOT, wait_until

SITE = ROOT / "dist/web"
QUIET = ("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking --disable-component-update "
         "--disable-sync").split()


class Handler(http.server.SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


class Browser:
    def __init__(self):
        self.server = http.server.ThreadingHTTPServer(("127.0.0.1", 0), functools.partial(Handler, directory=SITE))
        threading.Thread(target=self.server.serve_forever, daemon=True).start()
        self.site = f"http://127.0.0.1:{self.server.server_port}/"
        self.driver = subprocess.Popen(["chromedriver", "--port=0"], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        port = next(found[1] for line in self.driver.stdout if (found := re.search(r"successfully on port (\d+)", line)))
        self.address = f"http://127.0.0.1:{port}/session"
        options = {"binary": shutil.which("chromium"), "args": QUIET + ["--no-sandbox"] * (os.geteuid() == 0)}
        wishes = {"goog:chromeOptions": options, "goog:loggingPrefs": {"browser": "WARNING"}}
        self.address += "/" + self.ask("", {"capabilities": {"alwaysMatch": wishes}})["sessionId"]

    def close(self):
        self.ask("", method="DELETE")
        self.driver.terminate()
        self.driver.communicate()
        self.server.shutdown()
        self.server.server_close()

    def ask(self, path, body=None, method=None):
        request = urllib.request.Request(self.address + path, None if body is None else json.dumps(body).encode(), method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=PATIENCE) as answer:
            return json.load(answer)["value"]

    def devtools(self, command, **parameters):
        return self.ask("/goog/cdp/execute", {"cmd": command, "params": parameters})

    def run(self, script, *arguments):
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def resize(self, width, height, density=1, is_phone=False):
        self.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=is_phone)
        self.devtools("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def open(self, query):
        self.ask("/url", {"url": f"{self.site}index.html?{query}"})
        wait_until(lambda: self.title() != "hanoi" or self.text_of("#problem"), lambda: f"a frame: {self.complaints()}")

    def title(self):
        return self.ask("/title")

    def text_of(self, selector):
        return self.run("return document.querySelector(arguments[0]).textContent", selector)

    def press(self, *keys, modifiers=0):
        for key in keys:
            for kind in ("keyDown", "keyUp"):
                self.devtools("Input.dispatchKeyEvent", type=kind, key=key, modifiers=modifiers)

    def touch(self, *points):
        """One finger goes down at the first point, and up at the last."""
        for index, (x, y) in enumerate(points):
            self.devtools("Input.dispatchTouchEvent", type="touchMove" if index else "touchStart", touchPoints=[{"x": x, "y": y}])
        self.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.await_frames()

    def await_frames(self):
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.ask("/screenshot")))

    def complaints(self):
        return [entry["message"] for entry in self.ask("/se/log", {"type": "browser"})]
