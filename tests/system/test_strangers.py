"""A stranger's page gives nothing away, and no other program runs away."""

import os
import signal

from harness import Case, is_running, output_of, wait_until

SMALL = "--size 320x180 --fps 2"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">{}</svg>'
NOTES = ('<aside class="notes">\n\nsecret\n\n</aside>', "::: notes\nsecret\n:::", "Note:\nsecret", "???\n- secret", "<!-- a -- secret -->")


class Strangers(Case):
    def write(self, text, name="a.md"):
        (self.folder / name).parent.mkdir(exist_ok=True)
        (self.folder / name).write_text(text)

    def paint(self, name, side=8):
        output_of("ffmpeg", "-f", "lavfi", "-i", f"testsrc=s={side}x{side}", "-frames", "1", self.folder / name)

    def peak_megabytes(self, flags):
        process = self.start(flags)
        _, status, usage = os.wait4(process.pid, 0)
        self.assertEqual(status, 0, process.stderr.read())
        return usage.ru_maxrss / 1000

    def test_no_output_has_a_note(self):
        self.write("".join(f"# Quiz\n\n    hanoi -d 1\n\nHow many?\n\n{note}\n\n" for note in NOTES))
        said = self.hanoi(f"--show a.md {SMALL} -o a.pdf -o a.srt -o a.mp4", "--speak", "sh -c 'tee -a said | espeak-ng --stdout'").stderr
        texts = [output_of("pdftotext", self.folder / "a.pdf", "-", text=True), *((self.folder / name).read_text() for name in ("a.srt", "said"))]
        self.assertEqual([("How many?" in text, "secret" in text) for text in texts], [(True, False)] * 3)
        self.assertEqual(said, "")

    def test_files_come_from_under_the_page_or_the_root(self):
        self.paint("private.png")
        self.write("A C", "private.txt")
        output_of("ffmpeg", "-f", "lavfi", "-i", "sine=d=1", self.folder / "private.wav")
        self.write("", "pages/a.md")
        self.write("", "pages2/a.md")
        self.paint("pages2/b.png")
        (self.folder / "pages/link.png").symlink_to("../private.png")
        (self.folder / "pages/up").symlink_to("..")
        for text, status in (("![](../private.png)", 0), (f"![]({self.folder}/private.png)", 0), ("![](link.png)", 0), ("![](%2e%2e/private.png)", 0),
                             ("<img src='up/private.png'>", 0), ("![](../pages2/b.png)", 0), ("A ![](../private.wav)", 2),
                             ("    hanoi -d 1 --replay ../private.txt", 2), ("    hanoi -d 1 --logo ../private.png", 2)):
            self.write(text, "pages/a.md")
            output = f"{SMALL} -o a.mp4" if ".wav" in text else "-o a.pdf"
            self.assertRegex(self.hanoi(f"--show pages/a.md {output}", status=status).stderr, "line 1: .*--root", text)
            self.assertEqual(self.hanoi(f"--show pages/a.md --root . {output}").stderr, "", text)
        self.write("    hanoi --root /")
        self.assert_error("--show a.md -o a.pdf", "real command line")

    def test_a_speaker_that_never_stops_writing_is_stopped_and_leaves_nothing(self):
        self.environment["TMPDIR"] = str(self.folder)
        self.assert_error(f"--caption A --speak yes {SMALL} -o a.mp4", "100 MB")
        self.assertEqual(self.names(), [])

    def test_a_speaker_and_its_children_end_with_us_however_we_end(self):
        for ending in (signal.SIGINT, signal.SIGTERM, signal.SIGKILL):
            self.write("", "pids")
            process = self.start(f"--caption A {SMALL} -o a.mp4 --speak \"sh -c 'sleep 600 & echo $$ $! >pids; wait'\"")
            pids = wait_until(lambda: (self.folder / "pids").read_text().split(), lambda: "the speaker")
            self.assertTrue(all(map(is_running, pids)))
            process.send_signal(ending)
            process.wait()
            wait_until(lambda pids=pids: not any(map(is_running, pids)), lambda: "the speaker's end")

    def test_a_wait_for_the_speaker_is_told(self):
        self.assertIn("sleep", self.start(f"--caption A {SMALL} -o a.mp4 --speak 'sleep 600'").stderr.readline())

    def test_a_picture_that_takes_too_much_memory_is_stopped(self):
        self.write(SVG.format('<g opacity=".9"><rect width="400" height="400"/>' * 250 + "</g>" * 250), "a.svg")
        self.write("![](a.svg)")
        self.assertRegex(self.hanoi("--show a.md -o a.png").stderr, "line 1: .* 1000 MB")

    def test_a_small_file_of_many_silent_hours_is_refused(self):
        output_of("ffmpeg", "-f", "lavfi", "-i", "anullsrc=r=1000:cl=mono:d=36000", "-frame_size", "32768", self.folder / "a.flac")
        self.write("A ![](a.flac)")
        self.assert_error(f"--show a.md {SMALL} -o a.mp4", "30 minutes")

    def test_a_file_is_loaded_once_however_it_is_spelt_and_only_for_a_scene_that_is_asked_for(self):
        self.paint("l.png", 2000)
        peaks = []
        for spelling in (lambda _: "l.png", lambda i: "./" * i + "l.png"):
            self.write("".join(f"# A\n    hanoi -d 1 --logo {spelling(i)}\n" for i in range(40)))
            peaks.append(self.peak_megabytes("--show a.md -o a.pdf"))
        self.assertLess(peaks[1], peaks[0] + 100)
        self.write("no picture", "bad.png")
        self.write("# A\n# B\n![](bad.png)")
        self.assertEqual([bool(self.hanoi(f"--show a.md --scene {scene} -o a.png").stderr) for scene in (1, 2)], [False, True])

    def test_a_pdf_grows_with_its_scenes_and_no_faster(self):
        sizes = []
        for scenes in (100, 1000):
            self.write("# A\n- b\n" * scenes)
            self.hanoi("--show a.md -o a.pdf")
            sizes.append((self.folder / "a.pdf").stat().st_size)
        self.assertLess(sizes[1], 10.5 * sizes[0])

    def test_what_an_svg_loses_is_reported(self):
        self.write("![](a.svg)")
        for part, words in (("<foreignObject/>", "labels"), ('<image href="b.png"/>', "links to")):
            self.write(SVG.format(part), "a.svg")
            self.assertIn(words, self.hanoi("--show a.md -o a.png").stderr)
            self.assertIn(words, self.hanoi("--logo a.svg -o a.png").stderr)
