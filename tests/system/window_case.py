"""Drives the real window under Xvfb with xdotool, and watches its title and its pixels."""

import struct

from harness import Case, Desktop, output_of, wait_until


class WindowCase(Case):
    @classmethod
    def setUpClass(cls):
        cls.desktop = Desktop()
        cls.addClassCleanup(cls.desktop.close)

    def open(self, flags, **environment):
        self.environment = {**self.desktop.environment, **environment}
        self.process = self.start(f"--size 800x600 {flags}")
        self.size = (800, 600)
        self.window = self.desktop.window_of(self.process)

    def title(self):
        return self.desktop.xdotool("getwindowname", self.window)

    def expect(self, title):
        wait_until(lambda: self.title() == f"hanoi: {title}", lambda: f"{title}, not {self.title()}")

    def press(self, keys, title=None):
        self.desktop.xdotool("key", *keys.split())
        if title:
            self.expect(title)

    def mouse(self, across, down, *then):
        self.desktop.xdotool("mousemove", "--window", self.window, int(across * self.size[0]), int(down * self.size[1]), *then)

    def click(self, x, y):
        """The window's next frame is what shows a menu, so this waits for the picture to change."""
        self.desktop.xdotool("mousemove", "--window", self.window, x, y)
        before = wait_until(lambda: (shot := self.pixels()) == self.pixels() and shot, lambda: "a still picture")
        self.desktop.xdotool("click", 1)
        wait_until(lambda: self.pixels() != before, lambda: f"a change after a click at {x}, {y}")

    def pixels(self):
        """In RGB. A dump has a header, a palette, and then four bytes for each pixel."""
        dump = output_of("xwd", "-silent", "-nobdrs", "-id", self.window, env=self.environment)
        width, height = struct.unpack(">2I", dump[16:24])
        pixels = bytearray(3 * width * height)
        for channel in range(3):
            pixels[channel::3] = dump[2 - channel - 4 * width * height::4]
        return bytes(pixels)

    def expect_colour(self, colour, least):
        wait_until(lambda: self.pixels().count(bytes.fromhex(colour)) > least, lambda: colour)

    def resize(self, width, height):
        """Waits for a frame of the new size, which has the background in its last corner."""
        self.desktop.xdotool("windowsize", "--sync", self.window, width, height)
        self.size = (width, height)
        wait_until(lambda: (shot := self.pixels())[-3:] == shot[:3] and len(shot) == width * height * 3, lambda: "a resize")

    def quit(self, key="q"):
        self.press(key)
        self.assertEqual((self.process.wait(), self.process.stderr.read()), (0, ""))
