"""The web page in a course page on a phone, and for a screen reader, in Chromium."""

from browser import WebCase
from harness import wait_until

COURSE = """<!doctype html><link rel=icon href=hanoi.svg><meta name=viewport content="width=device-width">
<body style="height: 300vh">{}"""


class CoursePage(WebCase):
    def embed(self, link):
        """As Share gives it."""
        self.browser.open(link)
        self.browser.tap("More", "Share")
        self.browser.place_of("Copy")
        self.browser.choose("dialog label:last-of-type select", "HTML for a course page")
        self.expect_in("dialog", "allow-same-origin")
        return self.expect_in("dialog input", "<iframe")

    def visit_course(self, frame):
        (self.beside / "course.html").write_text(COURSE.format(frame), "utf-8")
        self.browser.visit("course.html")

    def expect_in_frame(self, start):
        def title():
            return self.browser.run("return frames[0].document.title")

        wait_until(lambda: title().startswith(start), title)

    def swipe(self, start, right, down):
        for kind, share in [("touchStart", 0), *(("touchMove", step / 8) for step in range(1, 9))]:
            self.driver.devtools("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": start[0] + right * share, "y": start[1] + down * share}])
            self.browser.await_frames()
        self.driver.devtools("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])
        self.browser.await_frames()

    def on_timeline(self, share):
        left, top, width, height = self.browser.run("""const [outer, inner] = [document.querySelector("iframe"),
            frames[0].document.querySelector("#timeline")].map((one) => one.getBoundingClientRect());
            return [outer.x + inner.x, outer.y + inner.y, inner.width, inner.height]""")
        return left + share * width, top + height / 2

    def test_a_swipe_from_the_timeline_only_scrolls_and_a_tap_or_a_slide_seeks(self):
        self.browser.resize(390, 700, 1, True)
        self.visit_course(self.embed("discs=4&paused"))
        self.expect_in_frame("hanoi: move 0 of 15")
        self.swipe(self.on_timeline(0.8), 3, -120)
        self.assertGreater(self.browser.run("return scrollY"), 50)
        self.expect_in_frame("hanoi: move 0 of 15")
        self.browser.run("return new Promise((done) => setTimeout(() => done(scrollTo(0, 0)), 500))")  # after any fling
        self.swipe(self.on_timeline(0.99), 0, 0)
        self.expect_in_frame("hanoi: move 15 of 15")
        self.swipe(self.on_timeline(0.9), -300, 0)
        self.expect_in_frame("hanoi: move 0 of 15")

    def test_the_embed_fits_a_phone_either_way_up_and_a_desktop(self):
        frame = self.embed("show=recursion&scene=8&theme=light")
        for width, height in ((390, 700), (700, 390), (1280, 800)):
            self.browser.resize(width, height, 1, width < 1000)
            self.visit_course(frame)
            self.expect_in_frame("scene 8 of 12")
            right, bottom = self.browser.run("const box = document.querySelector('iframe').getBoundingClientRect(); return [box.right, box.bottom]")
            self.assertTrue(width - 30 < right <= width and 340 < bottom <= height, (right, bottom))

    def test_the_program_is_shown_in_a_small_frame(self):
        self.browser.resize(374, 500, 1, True)
        for scene in (8, 9, 10):
            self.browser.open(f"show=recursion&scene={scene}")
            self.browser.run("""const fill = CanvasRenderingContext2D.prototype.fillText; window.drawn = [];
                CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) { drawn.push(text); fill.call(this, text, ...rest); };
                document.querySelector("canvas").dispatchEvent(new Event("contextrestored"));""")
            wait_until(lambda: "move(n, src, dst)" in self.browser.run("return drawn.join('')"), lambda: self.browser.run("return drawn"))

    def test_a_sandbox_is_told_what_it_lacks_and_what_share_names_is_enough(self):
        frame = self.embed("discs=2&paused")
        allowed = self.browser.text_of("dialog form").split("needs: ")[1].split("Copy")[0]
        self.visit_course(frame.replace("<iframe", f'<iframe sandbox="{allowed}"'))
        self.expect_in_frame("hanoi: move 0 of 3")
        self.visit_course(frame.replace("<iframe", '<iframe sandbox="allow-scripts"'))
        self.browser.ask("/frame", {"id": 0})
        self.expect_in("[role=alert]", "allow-same-origin")
        self.browser.ask("/frame", {"id": None})
        self.browser.complaints()  # of the files that the sandbox kept out

    def test_a_phone_is_told_of_no_key_and_has_a_button(self):
        self.browser.resize(390, 700, 1, True)
        self.browser.open("show=recursion&scene=5")
        self.browser.tap("More", "Discs +")
        self.expect_in("#notice p", "This is not the lesson’s own puzzle")
        self.browser.tap("More", "Back to the scene")
        wait_until(lambda: self.browser.title().startswith("scene 5 of") and self.browser.title().endswith(" of 3"), self.browser.title)

    def test_a_question_keeps_its_answer_out_of_the_title(self):
        self.browser.open("show=needles&scene=2")
        self.expect("scene 2 of 10: move 0")

    def test_a_screen_reader_gets_the_rule_the_goal_and_the_hint_and_arrows_return_to_the_needles(self):
        self.browser.open("discs=2&variant=cyclic&play")
        stage, = (node for node in self.driver.devtools("Accessibility.getFullAXTree")["nodes"] if node["role"]["value"] == "application")
        self.assertRegex(stage["description"]["value"], "Move 2 discs from A to C.*only to the next needle")
        while self.browser.run("return document.activeElement.textContent") != "Hint":
            self.browser.press("Tab")
        self.browser.press("Enter")
        self.expect_said("Hint: disc 1 from A to B. 7 moves to go")
        self.browser.press("Right")
        wait_until(lambda: self.browser.run("return document.activeElement.ariaLabel") == "Needle B, empty",
                   lambda: self.browser.run("return document.activeElement.outerHTML"))
