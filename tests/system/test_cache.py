"""The cache of a film's parts, which makes an edit cheap."""

import os
import re
import shutil
import signal

from harness import Case, output_of, probe, wait_until, write_picture

SMALL = "--size 320x180 --fps 10"


class Cache(Case):
    PAGE = "".join(f"# Scene {i}\n    hanoi -d 2 --duration 3.37\n\nCaption {i}\n" for i in range(3))

    def setUp(self):
        super().setUp()
        self.cache = self.state / "cache/hanoi/cache"
        (self.folder / "a.md").write_text(self.PAGE)

    def film(self, flags="", name="a.mp4"):
        """Its frames and their times, and how many parts had to be encoded."""
        before = set(self.cache.glob("*")) if self.cache.is_dir() else set()
        self.hanoi(f"--show a.md {SMALL} {flags} -o", name)
        frames = output_of("ffmpeg", "-v", "error", "-xerror", "-i", f"file:{self.folder / name}", "-an", "-fps_mode", "passthrough",
                           "-f", "framemd5", "-", text=True)
        return re.findall(r"^0, +(\d+),.* (\w+)$", frames, re.M), len(set(self.cache.glob("*")) - before)

    def test_an_edit_costs_its_scene_and_gives_the_frames_of_an_empty_cache(self):
        for name in ("a.mp4", "a.webm", "a.mov"):
            (self.folder / "a.md").write_text(self.PAGE)
            first, parts = self.film(name=name)
            self.assertEqual(([int(time) for time, _ in first], parts), (list(range(3 * 34)), 5))
            self.assertEqual(self.film(name=name), (first, 0))
            (self.folder / "a.md").write_text(self.PAGE.replace("3.37\n\nCaption 1", "3.71\n\nChanged"))
            edited, parts = self.film(name=name)
            self.assertEqual(parts, 3)
            shutil.rmtree(self.cache)
            self.assertEqual(self.film(name=name), (edited, 5))

    def test_parts_show_what_one_pass_would(self):
        """ffmpeg's list cannot name the first folder, so there the film is encoded whole. ProRes codes each frame alone."""
        for folder in ("two\nlines", "it's: a,b"):
            (self.folder / folder).mkdir()
        whole, parts = self.film(name="two\nlines/a.mov")
        self.assertEqual((parts, self.film(name="it's: a,b/a.mov")), (0, (whole, 5)))

    def test_no_file_that_a_film_depends_on_can_go_stale(self):
        fonts = "/usr/share/fonts/truetype/dejavu"
        (self.folder / "a.md").write_text("# One\n\n![](a.png)\n\nWords\n")

        def speak(seconds):
            (self.folder / "say.sh").write_text(f"ffmpeg -v error -f lavfi -i sine=d={seconds} -f wav -")

        write_picture(self.folder / "a.png", "red")
        speak(4)
        shutil.copy(f"{fonts}/DejaVuSansMono.ttf", self.folder / "a.ttf")
        films = []
        for change in (lambda: None, lambda: write_picture(self.folder / "a.png", "blue"), lambda: speak(5),
                       lambda: shutil.copy(f"{fonts}/DejaVuSansMono-Bold.ttf", self.folder / "a.ttf")):
            change()
            films.append(tuple(self.film("--font a.ttf --speak 'sh say.sh'")[0]))
        self.assertEqual(len(set(films)), 4)

    def test_damage_and_other_runs_cost_only_time(self):
        frames, _ = self.film()
        for index, path in enumerate(self.cache.iterdir()):
            data = path.read_bytes()
            path.write_bytes((b"", data[:-20], data[:900] + bytes([data[900] ^ 1]) + data[901:], data * 9)[index % 4])
        self.assertEqual(self.film()[0], frames)
        shutil.rmtree(self.cache)
        other = self.start(f"--show a.md {SMALL} -o b.mp4")
        self.assertEqual((self.film()[0], other.wait()), (frames, 0))
        self.assertEqual((self.folder / "b.mp4").read_bytes(), (self.folder / "a.mp4").read_bytes())
        shutil.rmtree(self.cache)
        self.cache.write_text("no folder")
        self.assertEqual(self.film()[0], frames)

    def test_the_oldest_go_when_it_is_full(self):
        self.cache.mkdir(parents=True)
        for age, name in enumerate(("1" * 16, "2" * 16, "3" * 16, "not ours")):
            with open(self.cache / name, "wb") as file:
                file.truncate(900_000_000)
            os.utime(self.cache / name, (0, 1000 - age))
        self.film()
        self.assertEqual({path.name for path in self.cache.iterdir() if path.stat().st_size > 1e8}, {"1" * 16, "2" * 16, "not ours"})

    def test_an_interrupted_film_keeps_its_parts_so_far(self):
        (self.folder / "a.md").write_text("# A\n# B\n    hanoi -d 20 --duration 400\n")
        process = self.start(f"--show a.md --sound {SMALL} -o a.mp4")
        wait_until(lambda: self.cache.is_dir() and len(os.listdir(self.cache)) > 1, lambda: "a part")
        process.send_signal(signal.SIGINT)
        self.assertEqual(process.wait(), 130)
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.md", "a.partial.mp4"])
        self.assertTrue(3 <= probe(self.folder / "a.partial.mp4")["duration"] < 300)
