"""Every output is written, and none harms a file that was there."""

import os
import shutil
import signal
import time

from harness import Case, frames_of, has_thread_sanitizer, wait_until

FONT = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"


class Outputs(Case):
    def test_each_of_several_outputs_is_what_it_would_be_alone(self):
        flags, names = "--replay - --size 320x180 --start 1 --caption Look", ["a.png", "b.gif", "c.mp4", "d.png"]
        said = self.hanoi(f"{flags} --fps 5 --sound -o " + " -o ".join(names), input="A B\nA C\nB C\n").stdout
        self.assertEqual([line.split(":")[0] for line in said.splitlines()], names)
        for name, more in zip(names, ("", "--fps 5", "--fps 5 --sound", "")):
            self.hanoi(f"{flags} {more} -o alone{name}", input="A B\nA C\nB C\n")
            self.assertTrue(frames_of(self.folder / name) == frames_of(self.folder / f"alone{name}"), name)

    def test_a_sheet_is_on_paper_and_the_video_beside_it_is_not(self):
        self.hanoi("-d 1 --sheet --size 320x240 -o a.png -o b.gif")
        self.assertEqual([frames_of(self.folder / name)[0][0] > 200 for name in ("a.png", "b.gif")], [True, False])

    def test_only_the_files_that_can_be_transparent_are(self):
        flags = "-d 1 --size 320x180 --fps 5"
        self.hanoi(f"{flags} --transparent -o a.mp4 -o b.png -o c.gif")
        self.hanoi(f"{flags} -o alonea.mp4 -o alonec.gif")
        self.hanoi("-d 1 --size 320x180 --transparent -o aloneb.png")
        for name in ("a.mp4", "b.png", "c.gif"):
            self.assertTrue((self.folder / name).read_bytes() == (self.folder / f"alone{name}").read_bytes(), name)
        self.assert_error("-d 1 --transparent -o d.mp4 -o e.gif", "--transparent does not work for .mp4")

    def test_a_mistake_in_any_output_is_found_before_the_first_is_written(self):
        self.assert_error("-d 1 -o a.png -o b.gif --fps 30", "GIF")
        self.assert_error("-d 1 -o a.png -o nowhere/b.png", "nowhere", status=1)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_an_output_that_is_an_input_is_refused_under_any_name(self):
        for name in ("l.svg", "page.pdf", "l.pdf"):
            (self.folder / name).write_text("# A\n\n    hanoi --replay l.pdf\n\n# B\n" if name == "page.pdf" else "A C\n")
        shutil.copy(FONT, self.folder / "font.png")
        os.link(self.folder / "l.svg", self.folder / "hard.svg")
        os.symlink("l.svg", self.folder / "soft.svg")
        before = {path.name: path.read_bytes() for path in self.folder.iterdir()}
        for flags in ("--replay l.svg -o l.svg", "--replay l.svg -o a.png -o ./l.svg", "--replay soft.svg -o l.svg",
                      "--replay l.svg -o hard.svg", "--versus --replay l.svg -o soft.svg", "--font font.png -o font.png",
                      "--show page.pdf -o page.pdf", "--show page.pdf -o l.pdf", "--show page.pdf --scene 2 -o l.pdf"):
            self.assert_error(flags, "would overwrite")
        with open(self.folder / "l.svg") as file:
            self.assert_error("--replay - -o l.svg", "standard input", input=None, stdin=file)
        self.assertEqual({path.name: path.read_bytes() for path in self.folder.iterdir()}, before)

    def test_an_output_that_is_a_symbolic_link_is_written_through(self):
        (self.folder / "real.svg").write_text("old")
        os.symlink("real.svg", self.folder / "link.svg")
        self.hanoi("-d 1 -o link.svg")
        self.assertTrue((self.folder / "link.svg").is_symlink())
        self.assertIn("<svg", (self.folder / "real.svg").read_text())

    def test_an_interrupted_figure_leaves_the_old_file(self):
        (self.folder / "long.md").write_text("# A\n\n    hanoi -d 900 --explain\n" * 200)
        for flags, name in (("-d 10 --sheet", "old.pdf"), ("-d 10 --sheet", "old.svg"), ("-d 10 --sheet", "old.png"),
                            ("--show long.md", "old.pdf"), ("--size 7680x4320", "old.png")):
            (self.folder / name).write_text("precious")
            process = self.start(f"{flags} -o {name} -o next.pdf")
            wait_until(lambda: list(self.folder.glob(".hanoi-*")), lambda: "a draft")
            process.send_signal(signal.SIGINT)
            if has_thread_sanitizer():  # which can lose a signal that comes during a thread's first wait
                time.sleep(0.2)
                process.send_signal(signal.SIGINT)
            self.assertEqual((process.wait(), (self.folder / name).read_text()), (130, "precious"), flags)
            self.assertFalse([*self.folder.glob(".*"), *self.folder.glob("*partial*"), *self.folder.glob("next*")])

    def test_a_name_cannot_drive_the_terminal(self):
        self.assertRegex(self.hanoi("-d 1 --size 160x120 -o", "a\x1b[31m.png").stdout, r"\Aa\?\[31m\.png: still")

    def test_a_file_that_is_no_page_does_not_hide_a_lesson(self):
        for contents in (b"\x7fELF\x02\x01\x00\xff", b"A -> C\n", b"#!/bin/sh\n# my recursion\n"):
            for name in ("recursion", "list"):
                (self.folder / name).write_bytes(contents)
            self.assertIn("12 slides", self.hanoi("--show recursion -o a.pdf").stdout)
            self.assertIn("How recursion solves it", self.hanoi("--show list").stdout)
