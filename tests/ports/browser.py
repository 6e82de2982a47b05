"""Serves dist/web on the loopback address, and uses it as a person would, in any of the drivers."""

import base64
import http.server
import itertools
import re
import tempfile
import threading
import urllib.parse
import zlib
from pathlib import Path

from drivers import Chromium
from harness import ROOT, Case, wait_until

SITE = ROOT / "dist/web"
KEYS = {"Backspace": "\ue003", "Tab": "\ue004", "Enter": "\ue006", "Shift": "\ue008", "Control": "\ue009", "Escape": "\ue00c",
        "PageDown": "\ue00f", "End": "\ue010", "Home": "\ue011", "Left": "\ue012", "Up": "\ue013", "Right": "\ue014",
        "Down": "\ue015", "F5": "\ue035"}
FIND = """const [name] = arguments, dialog = document.querySelector("dialog[open]");
const nameOf = (control) =>
    control.ariaLabel ?? control.labels?.[0]?.textContent ?? (control.querySelector("span:not(.whole)") ?? control).textContent;
const found = [...(dialog ?? document).querySelectorAll("button, a, input, select, textarea")]
    .findLast((control) => control.getClientRects().length > 0 && !control.disabled && nameOf(control).startsWith(name));
found?.scrollIntoView({block: "nearest"});
const box = found?.getBoundingClientRect();
return box && [box.x + box.width / 2, box.y + box.height / 2];"""


def packed(page):
    """As the manual describes it."""
    deflater = zlib.compressobj(wbits=-15)
    return base64.urlsafe_b64encode(deflater.compress(page.encode()) + deflater.flush()).decode().rstrip("=")


def unpacked(link):
    return zlib.decompress(base64.urlsafe_b64decode(link.split("#page=")[1] + "=="), wbits=-15).decode()


class Server(http.server.ThreadingHTTPServer):
    """Files in `own` lie beside the page, or in place of its own. Those in `held` come only once they are taken out of it."""

    request_queue_size = 64

    def __init__(self):
        super().__init__(("127.0.0.1", 0), Handler)
        self.scratch = tempfile.TemporaryDirectory()
        self.own = Path(self.scratch.name)
        self.held = set()
        self.asked = []
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def handle_error(self, *_):
        pass  # a browser may hang up

    def close(self):
        self.shutdown()
        self.server_close()
        self.scratch.cleanup()


class Handler(http.server.SimpleHTTPRequestHandler):
    def translate_path(self, path):
        name = urllib.parse.unquote(urllib.parse.urlsplit(path).path[1:]) or "index.html"
        self.server.asked.append(name)
        wait_until(lambda: name not in self.server.held, lambda: name)
        return str((self.server.own if (self.server.own / name).exists() else SITE) / name)

    def end_headers(self):
        self.send_header("Cache-Control", "no-store")
        super().end_headers()

    def log_message(self, *_):
        pass


class Browser:
    def __init__(self, driver):
        self.driver = driver
        self.server = Server()
        self.site = f"http://127.0.0.1:{self.server.server_port}/"
        self.ask = driver.ask

    def close(self):
        self.driver.close()
        self.server.close()

    def run(self, script, *arguments):
        return self.ask("/execute/sync", {"script": script, "args": arguments})

    def resize(self, width, height, density=1, is_phone=False):
        if isinstance(self.driver, Chromium):
            self.driver.devtools("Emulation.setDeviceMetricsOverride", width=width, height=height, deviceScaleFactor=density, mobile=is_phone)
            self.driver.devtools("Emulation.setTouchEmulationEnabled", enabled=is_phone)
        else:
            self.ask("/window/rect", {"width": width, "height": height + 90})

    def visit(self, address):
        self.ask("/url", {"url": "about:blank"})
        self.ask("/url", {"url": urllib.parse.urljoin(self.site, address)})

    def open(self, link):
        self.visit(link if "://" in link else f"index.html?{link}")
        self.await_page()

    def reload(self):
        self.ask("/refresh", {})
        self.await_page()

    def await_page(self):
        wait_until(lambda: self.title() != "hanoi" or self.text_of("[role=alert]"), lambda: "a frame")
        self.await_frames()

    def await_frames(self):
        self.run("return new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => done())))")

    def title(self):
        return self.run("return document.title")

    def text_of(self, selector):
        return self.run("const found = document.querySelector(arguments[0]); return found?.value ?? found?.textContent ?? ''", selector)

    def press(self, *keys):
        """Each is a key, or keys that are held together, as in Control+z."""
        for chord in keys:
            values = [KEYS.get(key, key) for key in (chord.split("+") if len(chord) > 1 else chord)]
            strokes = [{"type": "keyDown", "value": value} for value in values] + [{"type": "keyUp", "value": value} for value in values[::-1]]
            self.ask("/actions", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})
        self.await_frames()

    def touch(self, *points, pointer=None, rest=0):
        """One finger goes down at the first point, and up at the last after so many milliseconds."""
        first, *later = ({"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points)
        steps = [first, {"type": "pointerDown", "button": 0}, *later, {"type": "pause", "duration": rest}, {"type": "pointerUp", "button": 0}]
        pointer = pointer or self.driver.finger
        self.ask("/actions", {"actions": [{"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}, "actions": steps}]})
        self.await_frames()

    def place_of(self, name):
        return wait_until(lambda: self.run(FIND, name), lambda: f"a control named {name}")

    def tap(self, *names, **manner):
        """Controls go by the names that a screen reader gives them."""
        for name in names:
            self.touch(self.place_of(name), **manner)

    def has(self, name):
        return bool(self.run(FIND, name))

    def double_click(self, name):
        x, y = self.place_of(name)
        for count, kind in itertools.product((1, 2), ("mousePressed", "mouseReleased")):
            self.driver.devtools("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=count)
        self.await_frames()

    def give_files(self, *paths):
        chooser, = self.run("return document.querySelector('input[type=file]')").values()
        self.ask(f"/element/{chooser}/value", {"text": "\n".join(map(str, paths))})

    def choose(self, selector, words):
        """A list of choices is the system's own, and no driver can touch it."""
        self.run("""const list = document.querySelector(arguments[0]);
            list.selectedIndex = [...list.options].findIndex((option) => option.text.startsWith(arguments[1]));
            list.dispatchEvent(new Event("change"));""", selector, words)

    def screenshot(self, path):
        path.write_bytes(base64.b64decode(self.ask("/screenshot")))

    def complaints(self):
        """Of the console, which only Chromium gives. A page may name a file that is not there, and a test may read the canvas."""
        log = self.ask("/se/log", {"type": "browser"}) if isinstance(self.driver, Chromium) else []
        return [entry["message"] for entry in log if not re.search("404 .File not found|willReadFrequently", entry["message"])]


class WebCase(Case):
    """Each test has a site of its own, and so an empty storage."""

    make_driver = Chromium

    @classmethod
    def setUpClass(cls):
        cls.driver = cls.make_driver()
        cls.addClassCleanup(cls.driver.close)

    def setUp(self):
        super().setUp()
        self.browser = Browser(self.driver)
        self.beside = self.browser.server.own
        self.addCleanup(self.browser.server.close)
        self.browser.resize(1280, 720)

    def tearDown(self):
        self.browser.visit("about:blank")
        self.assertEqual(self.browser.complaints(), [])

    def expect(self, title):
        wait_until(lambda: self.browser.title() == title, lambda: f"{title}, not {self.browser.title()}")

    def expect_in(self, selector, words):
        wait_until(lambda: words in self.browser.text_of(selector), lambda: f"{words}, not {self.browser.text_of(selector)}")
        return self.browser.text_of(selector)

    def expect_said(self, words):
        self.expect_in("#narration", words)

    def expect_address(self, part):
        def address():
            return self.browser.run("return location.href")

        return wait_until(lambda: part in (found := address()) and found, lambda: f"{part} in {address()}")

    def downloaded(self, name):
        path = self.driver.downloads / name
        wait_until(lambda: path.exists() and path.stat().st_size, lambda: f"{name}: {self.browser.text_of('dialog [role=status]')}")
        return path.rename(self.folder / name)
