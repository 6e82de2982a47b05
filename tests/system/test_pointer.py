"""The real window, by the mouse alone and by a clicker alone."""

import time

from harness import probe, wait_until
from window_case import WindowCase

# At 1280x720: the bar's middle line, and where along it each button is.
BAR = 684
FEWER_DISCS, FEWER_NEEDLES, MORE_NEEDLES, PLAY_YOURSELF, EXPLAIN, MORE = 420, 562, 678, 915, 1030, 1220
UNDO, HINT = 68, 206


class Pointer(WindowCase):
    def press_button(self, across, title=None):
        self.click(across, BAR)
        if title:
            self.expect(title)

    def choose(self, opener, *rows):
        """Rows are counted from the bottom of each menu."""
        self.press_button(opener)
        for row in rows:
            self.click(1150, 632 - 40 * row)

    def test_the_mouse_alone(self):
        self.open("--size 1280x720 --paused --speed 8")
        self.press_button(MORE_NEEDLES, "move 0 of 17")
        self.press_button(FEWER_DISCS, "move 0 of 13")
        self.choose(EXPLAIN, 5)
        self.expect_colour("1a2031", 100000)
        self.choose(EXPLAIN, 5)
        self.press_button(FEWER_NEEDLES, "move 0 of 31")
        self.press_button(FEWER_DISCS, "move 0 of 15")
        self.press_button(FEWER_DISCS, "move 0 of 7")
        self.press_button(PLAY_YOURSELF, "by hand, move 0 of 7")

        def move(needles, title):
            for needle in needles:
                self.click({"A": 240, "B": 640, "C": 1040}[needle], 400)
            self.expect(title)

        move("AB", "by hand, move 1 of 7")
        self.press_button(UNDO, "by hand, move 0 of 7")
        self.press_button(HINT)
        for number, needles in enumerate("AC AB CB AC BA BC AC".split(), 1):
            move(needles, f"{'solved ' * (number == 7)}by hand, move {number} of 7")
        for row, name in ((3, "hanoi-001.txt"), (2, "hanoi-001.png"), (1, "hanoi-001.mp4")):
            self.choose(MORE, 3, row)
            self.assertEqual(self.process.stdout.readline(), f"saved {self.folder.resolve() / name}\n")
        self.assertIn("solved in 7 moves", self.hanoi("--check hanoi-001.txt").stdout)
        self.assertTrue(7 / 8 < probe(self.folder / "hanoi-001.mp4")["duration"] < 2)
        self.press_button(MORE)
        self.desktop.xdotool("mousemove", "--window", self.window, 1150, 632, "click", 1)
        self.assertEqual((self.process.wait(), self.process.stderr.read()), (0, ""))

    def test_a_cancelled_video_leaves_nothing(self):
        self.open("--size 1280x720 --paused")
        self.choose(MORE, 3, 1)
        wait_until(lambda: list(self.folder.glob(".hanoi-*")), lambda: "a draft")
        self.press("Escape")
        for _ in range(2):  # the second look is after the window has heard of the end
            wait_until(lambda: not list(self.folder.glob("*hanoi-*")), lambda: list(self.folder.iterdir()))
            time.sleep(0.3)
        self.quit()

    def test_a_clicker_alone(self):
        def expect_size(size):
            wait_until(lambda: size in self.desktop.xdotool("getwindowgeometry", self.window), lambda: size)

        self.open("--paused --speed 4")
        self.press("F5 F5")
        expect_size("1400x900")
        self.press("Next Next Next", "move 3 of 63")
        self.press("Prior", "move 2 of 63")
        self.press("b")
        wait_until(lambda: not any(self.pixels()), lambda: "a blank screen")
        self.press("period")
        wait_until(lambda: any(self.pixels()), lambda: "the picture")
        self.press("Escape")
        expect_size("800x600")
        self.press("Next", "move 8 of 63")
        self.quit("Escape")
