"""The web page's links, its address, and how it starts, in Chromium."""

import re
import shutil
import time

from browser import SITE, WebCase, packed
from harness import ROOT, documented_by_releases, wait_until


class Links(WebCase):
    def test_a_link_plays_to_the_end(self):
        self.browser.open("needles=8&discs=11&columns=4&fast&speed=30&utm_source=mail")
        self.expect("hanoi: move 29 of 29")
        self.assertEqual(self.browser.text_of("#notice p"), "")
        self.browser.open("discs=64&duration=1")
        self.expect(f"hanoi: move {2 ** 64 - 1} of {2 ** 64 - 1}")

    def test_the_address_shares_this_very_view(self):
        self.browser.open("discs=3&paused&title=A+%26+B%3D%CE%B1")
        self.browser.press("+", "k", "Right")
        self.expect_said("A & B=α. move 1 of 15. Next, disc 2 from A to C")
        query = self.expect_address("at=1")
        before = self.browser.run("return document.querySelector('canvas').toDataURL()")
        self.browser.open(query)
        self.assertTrue(self.browser.run("return document.querySelector('canvas').toDataURL()") == before)

    def test_the_address_keeps_a_clip(self):
        self.browser.open("discs=4&start=2&stop=6&hold=0.25&speed=20")
        self.expect("hanoi: move 6 of 15")
        self.expect_address("&speed=20&hold=0.25&start=2&stop=6")

    def test_a_challenge_is_a_link(self):
        self.browser.open("discs=2&challenge")
        self.browser.press("1", "2", "h", "p")
        self.browser.open(self.expect_address("moves="))
        self.expect("hanoi: by hand, move 1")
        self.browser.press("1", "3", "2", "3")
        self.expect_said("Solved in 3 moves. Perfect!")

    def test_a_link_to_a_lesson_keeps_its_look(self):
        self.browser.open("show=recursion&text-scale=1.5&hide=counter")
        self.browser.press("PageDown")
        self.assertIn("hide=counter&show=recursion&scene=2&theme=dark&text-scale=1.5", self.expect_address("scene=2"))

    def test_the_links_in_each_manual_open_whole(self):
        shutil.copy(ROOT / "tests/system/release-2.0.0/talk.md", self.beside)
        links = {*documented_by_releases(), *re.findall(r"index.html\?[^\s`\"]+", (ROOT / "docs/web.md").read_text("utf-8"))}
        links = [link for link in links if link.startswith("index.html") and "DATA" not in link]
        self.assertGreater(len(links), 6)
        for link in links:
            self.browser.open(self.browser.site + link)
            self.assertEqual(self.browser.text_of("#notice p"), "", link)

    def test_a_page_cannot_reach_above_the_pages_folder(self):
        shutil.copytree(SITE, self.beside / "hanoi")
        self.browser.open(f"{self.browser.site}hanoi/index.html#page=" + packed("![](../secret.png) ![](%2e%2e/secret.png) ![](near.png)"))
        self.assertEqual([name for name in self.browser.server.asked if name.endswith(".png")], ["hanoi/near.png"])

    def test_a_link_cannot_read_a_device(self):
        for device in ("tty", "urandom"):
            self.browser.open(f"replay=/dev/{device}")
            self.expect_in("#notice p", "No such file")

    def test_a_page_beside_it_has_its_scene_in_the_address(self):
        (self.beside / "my talk.md").write_text("# One\n\n# Two\n    hanoi -d 2 --paused\n")
        self.browser.open("show=my%20talk.md")
        self.browser.press("PageDown")
        self.browser.open(self.expect_address("?show=my%20talk.md&scene=2"))
        self.expect("scene 2 of 2: move 0 of 3")

    def test_it_opens_what_it_can_of_a_bad_link_and_says_what_it_left_out(self):
        (self.beside / "bad.md").write_text("# One\n    hanoi -d x\n")
        for query, total, said in (("discs=4&neddles=4", 15, "'neddles=4'\ndid you mean needles?"),
                                   ("discs=4&speed=2&duration=9&ramp&mc_eid=7", 15, "Left out of the link: 'mc_eid=7'"),
                                   ("start=50&discs=3", 7, "'start=50'\nstart '50' is past the end"),
                                   ("title=Puzzle #1&discs=4", 15, "Left out of the link: '1'"),
                                   ("discs=%3Cb%3E", 63, "'discs=<b>'"),
                                   ("discs=2&record=a.mp4", 3, "'record=a.mp4'"),
                                   ("discs=2&font=a.ttf", 3, "needs the desktop program"),
                                   ("show=bad.md", 63, "bad.md, line 2"),
                                   ("show=gone.md", 63, "'show=gone.md'")):
            self.browser.open(query)
            self.assertIn(f"of {total}", self.browser.title(), query)
            self.expect_in("#notice p", said)
        time.sleep(1.2)
        self.expect_address("?show=gone.md")  # so that a reload finds the page, once it is there
        self.browser.tap("Close")
        self.assertEqual(self.browser.text_of("#notice p"), "")

    def test_a_link_as_people_copy_and_type_it_gives_the_same_view(self):
        clean = "discs=4&colors=f00,00f&accent=ff8800&paused"
        pictures = {}
        for link in (clean, *(clean.replace("&", written) for written in ("&amp;", "&amp;amp;", "&amp%3B", "&#038;", "&#x26;")),
                     "colors=#f00,#00f&accent=#ff8800&discs=4&paused", "#" + clean, "discs=4&paused#colors=f00,00f&accent=ff8800"):
            self.browser.open(link)
            self.assertEqual((self.browser.title(), self.browser.text_of("#notice p")), ("hanoi: move 0 of 15", ""), link)
            pictures[link] = self.browser.run("return document.querySelector('canvas').toDataURL()")
            self.assertTrue(pictures[link] == pictures[clean], link)

    def test_a_mistake_that_shows_only_after_a_search_leaves_a_way_on(self):
        self.browser.open("needles=4&discs=5&variant=linear&start=9999")
        self.expect_in("#notice p", "past the end")
        self.expect("hanoi: move 0 of 63")

    def test_a_page_in_a_link_stays_text(self):
        page = "# <img src=x onerror=alert(1)> &lt;b&gt;\n\n<script>alert(2)</script>\n\n![](logout)\n\n# &lt;u&gt;Two\n    hanoi -d 2\n"
        self.browser.open(f"edit#page={packed(page)}")
        self.expect_in("#mistakes", "Line 5")
        self.browser.tap("Share")
        self.expect_in("dialog .warning", "logout")
        self.assertEqual(self.browser.run("return document.querySelectorAll('#editor img, dialog :is(img, b, u), main script').length"), 0)
        self.assertEqual({"x", "logout"} & set(self.browser.server.asked), set())

    def test_a_page_that_is_cut_short_or_inflates_past_the_limit_is_refused(self):
        self.browser.open("#page=" + packed("# A long talk\n\n" + str(list(range(500))))[:-40])
        self.expect_in("#notice p", "Perhaps the link was cut short")
        self.driver.devtools("Page.enable")
        script = self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", source="""window.fed = 0;
            const { enqueue } = ReadableStreamDefaultController.prototype;
            ReadableStreamDefaultController.prototype.enqueue = function (part) { window.fed += part.length; enqueue.call(this, part); };""")
        self.addCleanup(self.driver.devtools, "Page.removeScriptToEvaluateOnNewDocument", **script)
        self.browser.open("#page=" + packed("a" * 300_000_000))
        self.expect_in("#notice p", "over 1 MB")
        self.assertLess(self.browser.run("return window.fed"), 10000)  # of 290,000 bytes
        self.browser.open("#page=" + packed("# Fits\n\n<!--" + "a" * 999_980 + "-->\n"))
        self.expect("scene 1 of 1")

    def test_a_link_that_ends_a_sentence_opens(self):
        for ending in (".", ")", ").", "%22", "%E3%80%82"):
            for link, title in (("#page=" + packed("# One\n\n# Two\n"), "scene 1 of 2"), ("paused&discs=2", "hanoi: move 0 of 3")):
                self.browser.open(link + ending)
                self.assertEqual((self.browser.title(), self.browser.text_of("#notice p")), (title, ""), ending)
        self.browser.open("paused&caption=Look%20(here).")
        self.expect_said("Look (here).")

    def test_an_old_browser_is_told_what_it_lacks(self):
        for source, place, lack in (("delete window.DecompressionStream", "#notice p", "no compression streams"),
                                    ("WebAssembly.validate = () => false", "[role=alert]", "WebAssembly SIMD")):
            script = self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)
            self.browser.open("#page=" + packed("# One\n"))
            self.driver.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)
            self.assertIn("Chrome 111, Firefox 121, Safari 16.4", self.expect_in(place, lack))

    def test_the_reason_for_leaving_out_a_part_is_in_the_viewers_language(self):
        for part in ("discs=4x", "theme=drak", "speed=1&duration=2", "from=AB&discs=3", "show=absent.md", "moves=nonsense"):
            self.browser.open(f"lang=ru&{part}")
            reason = self.expect_in("#notice p", "\n").split("\n")[1]
            self.assertRegex(reason, "[а-я]{4}")
            self.assertNotRegex(reason, r"\b(is|the|and|or|give|no)\b")

    def test_another_page_in_the_same_address_is_opened(self):
        self.browser.open("#page=" + packed("# One\n"))
        self.browser.run("location.hash = arguments[0]", "page=" + packed("# One\n\n# Two\n"))
        self.expect("scene 1 of 2")

    def test_the_moves_of_a_long_game_never_reach_the_server(self):
        moves = [line.split()[-3:] for line in self.hanoi("-t -d 10 --stop 1000").stdout.splitlines()]
        self.browser.open("discs=10&play#moves=" + ",".join(f"{source}+{target}" for source, _, target in moves))
        self.expect("hanoi: by hand, move 1000 of 1023")
        self.browser.press("Control+z")
        search, fragment = self.expect_address("#moves=A%20").split("#")
        self.assertLess(len(search), 200)
        self.browser.open(f"{search}#{fragment}")
        self.expect("hanoi: by hand, move 999 of 1023")

    def test_the_address_changes_less_often_than_safari_allows(self):
        self.browser.open("discs=20&paused&speed=1000")
        times = self.browser.run("""const times = [], replace = history.replaceState;
            history.replaceState = (...values) => (times.push(performance.now()), replace.apply(history, values));
            const keys = setInterval(() => dispatchEvent(new KeyboardEvent("keydown", {key: "PageDown"})), 230);
            const more = setInterval(() => dispatchEvent(new KeyboardEvent("keydown", {key: "f"})), 210);
            return new Promise((done) => setTimeout(() => (clearInterval(keys), clearInterval(more), done(times)), 3000));""")
        self.assertGreater(len(times), 2)
        self.assertGreater(min(later - earlier for earlier, later in zip(times, times[1:])), 30000 / 100)

    def test_a_slow_load_says_so_in_the_readers_language(self):
        self.browser.server.held.add("hanoi.wasm")
        self.browser.visit("index.html?lang=es&paused")
        self.expect_in("#waiting p", "Cargando…")
        self.assertTrue(self.browser.run("return document.querySelector('progress').checkVisibility()"))
        self.browser.server.held.clear()
        self.expect("hanoi: movimiento 0 de 63")
        self.assertFalse(self.browser.run("return document.querySelector('progress').checkVisibility()"))

    def test_a_damaged_file_is_said_in_plain_words_and_can_be_tried_again(self):
        for name, is_named in (("hanoi.wasm", True), ("Inter-Medium.woff2", True), ("style.css", True), ("hanoi.js", False), ("toolbar.js", False)):
            (self.beside / name).write_bytes((SITE / name).read_bytes()[:150])
            self.browser.open("paused")
            said = self.expect_in("[role=alert]", "missing or damaged")
            self.assertEqual((name in said, "Error" in said), (is_named, False), name)
            shutil.copy(SITE / name, self.beside / name)
        self.browser.tap("Try again")
        wait_until(lambda: self.browser.title() == "hanoi: move 0 of 63", self.browser.title)
        self.browser.complaints()
