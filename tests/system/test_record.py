"""Records every format for real and reads it back."""

import math
import os
import pty
import resource
import shutil
import signal

from harness import Case, frames_of, probe, wait_until

WIDTH, HEIGHT = 480, 270
SMALL = f"-d 3 --size {WIDTH}x{HEIGHT}"


def luma_psnr(a, b):
    def luma(frame):
        return [0.2126 * r + 0.7152 * g + 0.0722 * b for r, g, b in zip(frame[0::4], frame[1::4], frame[2::4])]

    error = sum((x - y) ** 2 for x, y in zip(luma(a), luma(b), strict=True)) / (len(a) / 4)
    return 10 * math.log10(255**2 / max(error, 1e-9))


def pixel(frame, x, y):
    return frame[4 * (y * WIDTH + x):4 * (y * WIDTH + x + 1)]


class Recording(Case):
    def still(self, flags, start):
        self.hanoi(f"{flags} --start {start} -o still.png")
        return frames_of(self.folder / "still.png")[0]

    def replace_ffmpeg(self, script):
        path = self.folder / "bin/ffmpeg"
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/bash\n{script}\n")
        path.chmod(0o755)
        self.environment["PATH"] = f"{path.parent}:{os.environ['PATH']}"


class Formats(Recording):
    def test_each_format_has_its_codec_length_and_ends(self):
        flags = f"{SMALL} --colors f66,3c7,a9f --background 10141f"  # a GIF's wall is never lit
        first, last = self.still(flags, 0), self.still(flags, 7)
        self.assertLess(luma_psnr(first, last), 25)
        green_disc = [at for at in range(1, len(first), 4) if first[at] > first[at - 1] + 60]
        for name, codec, fps in (("a.mp4", "h264", 60), ("a.WEBM", "vp9", 60), ("a.mov", "prores", 60), ("a.gif", "gif", 25)):
            with self.subTest(name):
                said = self.hanoi(f"{flags} --duration 1.2 -o {name}")
                self.assertRegex(said.stdout, rf"\A{name}: 1.2 s, {WIDTH}x{HEIGHT}, [\d.]+ [kM]B\n\Z")
                self.assertEqual(said.stderr, "")
                stream, frames = probe(self.folder / name), frames_of(self.folder / name)
                self.assertEqual((stream["codec_name"], stream["width"], stream["height"]), (codec, WIDTH, HEIGHT))
                self.assertEqual(len(frames), round(1.2 * fps))
                self.assertAlmostEqual(stream["duration"], 1.2, delta=0.5 / fps)
                self.assertGreater(luma_psnr(frames[0], first), 38)
                self.assertGreater(luma_psnr(frames[-1], last), 38)
                errors = sorted(abs(frames[0][at] - first[at]) for at in green_disc)
                # A wrong matrix shifts green most. A palette has no matrix, but few colours.
                self.assertLessEqual(errors[len(errors) // 2], 6 if codec == "gif" else 3)
        self.assertEqual(probe(self.folder / "a.mov")["profile"], "4444")
        self.assertIn(b"NETSCAPE2.0\x03\x01\x00\x00", (self.folder / "a.gif").read_bytes())  # loops for ever

    def test_mp4_plays_anywhere_and_matches_the_stills_in_true_colours(self):
        for theme in ("dark", "light"):
            flags = f"{SMALL} --theme {theme} --explain"
            self.hanoi(f"{flags} --stop 4 --duration 2.5 --fps 40 -o a.mp4")
            frames = frames_of(self.folder / "a.mp4")
            for number, start in ((10, 0), (18, 0.4), (45, 1.75), (76, 3.3), (90, 4)):
                still = self.still(flags, start)
                self.assertGreater(luma_psnr(frames[number], still), 38, (theme, number))
                flat = [(x, y) for x in range(8, WIDTH - 8, 7) for y in range(8, HEIGHT - 8, 7)
                        if all(still[4 * (row * WIDTH + x - 8):4 * (row * WIDTH + x + 9)] == bytes(pixel(still, x, y)) * 17
                               for row in range(y - 8, y + 9, 2))]
                self.assertGreater(len({pixel(still, *at) for at in flat}), 1)
                for colour in {pixel(still, *at) for at in flat}:
                    decoded = [pixel(frames[number], *at) for at in flat if pixel(still, *at) == colour]
                    for wanted, found in zip(colour, zip(*decoded)):
                        self.assertAlmostEqual(sum(found) / len(found), wanted, delta=2.5, msg=(theme, number))
        stream, data = probe(self.folder / "a.mp4"), (self.folder / "a.mp4").read_bytes()
        self.assertEqual([stream[key] for key in ("pix_fmt", "color_space", "color_primaries", "color_transfer")],
                         ["yuv420p", "bt709", "bt709", "bt709"])
        self.assertLess(data.index(b"moov"), data.index(b"mdat"))

    def test_transparency_has_clean_edges(self):
        flags = f"{SMALL} --bare --transparent --material flat"
        still = self.still(flags, 0)
        edges = [at for at in range(0, len(still), 4) if 60 < still[at + 3] < 200]
        self.assertGreater(len(edges), 100)
        self.assertEqual((pixel(still, 0, 0)[3], max(still[3::4])), (0, 255))
        # A dark fringe would make some edge darker than the darkest thing drawn, which is a shelf's edge.
        self.assertGreaterEqual(min(sum(still[at:at + 3]) for at in edges), 0.5 * (0x45 + 0x50 + 0x7A) - 9)
        for name in ("a.webm", "a.mov"):
            self.hanoi(f"{flags} --duration 0.2 -o {name}")
            frame = frames_of(self.folder / name)[0]
            self.assertEqual(pixel(frame, 0, 0)[3], 0, name)
            for channel in range(4):
                self.assertLess(sum(abs(frame[at + channel] - still[at + channel]) for at in edges) / len(edges), 12, name)

    def test_the_frames_are_tagged_on_their_way_into_ffmpeg(self):
        """From 7.1 on, ffmpeg shifts the colours of an input with no tags."""
        self.replace_ffmpeg(f'echo "$@" >arguments; exec {shutil.which("ffmpeg")} "$@"')
        for name in ("a.mp4", "a.webm"):
            self.hanoi(f"{SMALL} --duration 0.1 -o {name}")
            self.assertIn("-colorspace bt709 -color_primaries bt709 -color_trc bt709 -color_range tv",
                          (self.folder / "arguments").read_text().partition("-i ")[0])

    def test_prores_takes_any_size(self):
        for size in ("161x120", "162x121"):
            for flags in (f"-d 3 --size {size}", f"-d 3 --size {size} --transparent"):
                self.hanoi(f"{flags} --duration 0.1 -o a.mov")
                self.assertGreater(luma_psnr(frames_of(self.folder / "a.mov")[0], self.still(flags, 0)), 34, flags)

    def test_a_race_ends_on_its_longest_pane(self):
        flags = f"-n 4 {SMALL} --versus -n 3"
        self.hanoi(f"{flags} --speed 7 --fps 8 -o a.mp4")
        frames = frames_of(self.folder / "a.mp4")
        self.assertEqual(len(frames), 10)
        self.assertGreater(luma_psnr(frames[-1], self.still(flags, 7)), 38)

    def test_a_users_colours(self):
        still = self.still(f"{SMALL} --background '#1b2a49' --colors F00,#0f0,0000ff --hide numbers --material flat", 0)
        self.assertEqual(pixel(still, 0, 0).hex(), "1b2a49ff")
        for side in ("ff0000ff", "00ff00ff", "0000ffff"):
            self.assertGreater(still.count(bytes.fromhex(side)), 20, side)

    def test_an_accent_colours_the_timeline_and_stays_legible(self):
        self.assertGreater(self.still(f"{SMALL} --accent ff80ff", 7).count(bytes.fromhex("ff80ffff")), 100)
        self.assertEqual(self.still(f"{SMALL} --accent ff80ff --theme paper", 7).count(bytes.fromhex("ff80ffff")), 0)

    def test_a_users_font_comes_first_and_the_built_in_one_fills_its_gaps(self):
        """Of these characters the given font has only the snowman, and the built-in one only the circled digit."""
        def ink(title, font=""):
            still = self.still(f"{SMALL} --hide stage --bare --transparent --title {title} {font}", 0)
            return sum(still[3::4])

        font = "--font /usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf"
        self.assertNotEqual(ink("Hanoi", font), ink("Hanoi"))
        self.assertAlmostEqual(ink("☃①", font), ink("☃", font) + ink("①"), delta=500)

    def test_default_sizes(self):
        for name, flags, size in (("a.png", "", (1920, 1080)), ("a.gif", "--duration 0.1", (960, 540))):
            self.hanoi(f"{flags} -o {name}")
            stream = probe(self.folder / name)
            self.assertEqual((stream["width"], stream["height"]), size)


class Timing(Recording):
    def test_a_clip_holds_its_ends_whatever_the_number_of_moves(self):
        for discs, at_rest in ((3, 10), (64, 6)):  # a long exposure takes 0.4 s to clear
            self.hanoi(f"-d {discs} --size 160x120 --duration 20 --fps 10 --hide finish -o a.mov")
            frames = frames_of(self.folder / "a.mov")
            self.assertEqual(len(frames), 200)
            self.assertEqual((frames.count(frames[0]), frames.count(frames[-1])), (11, at_rest))
            self.assertGreater(luma_psnr(frames[-1], self.still(f"-d {discs} --size 160x120", "100%")), 38)

    def test_without_a_duration_the_speed_sets_the_length(self):
        self.hanoi("-d 5 --start 1 --stop 21 --speed 2 --size 160x120 --fps 5 -o a.mp4")
        self.assertEqual(int(probe(self.folder / "a.mp4")["nb_read_packets"]), (1 + 10 + 1) * 5)

    def test_captions_get_their_reading_time_unless_a_duration_is_given(self):
        captions = " ".join(f"--caption '{'word ' * 13}'" for _ in range(4))  # 260 characters, at 13 a second
        self.assertIn(": 21 s,", self.hanoi(f"-d 2 {captions} --size 320x240 --fps 2 -o a.mp4").stdout)
        hurried = self.hanoi(f"-d 2 {captions} --size 320x240 --fps 2 --duration 3 -o a.mp4")
        self.assertTrue(": 3 s," in hurried.stdout and "need about 20 s" in hurried.stderr)

    def test_a_hold_may_be_any_length(self):
        for hold, seconds in ((0, 3.5), (1.25, 6)):
            said = self.hanoi(f"--hold {hold} --speed 2 -d 3 --size 160x120 -o a.mp4").stdout
            stream = probe(self.folder / "a.mp4")
            self.assertEqual((stream["duration"], int(stream["nb_read_packets"])), (seconds, seconds * 60))
            self.assertIn(f": {seconds} s,", said)

    def test_a_looped_clip_leads_into_its_start(self):
        self.hanoi("-d 2 --size 240x136 --duration 5 --loop -o a.gif")
        frames = frames_of(self.folder / "a.gif")
        self.assertEqual(len(frames), 125)
        jump = luma_psnr(frames[112], frames[0])
        self.assertGreater(luma_psnr(frames[-1], frames[0]), max(40, jump + 20))
        for number in range(112, 124):
            self.assertGreater(luma_psnr(frames[number], frames[number + 1]), jump, number)

    def test_the_same_command_gives_the_same_frames(self):
        for name in ("a.gif", "b.gif"):
            self.hanoi(f"-d 40 --explain --graph --size {WIDTH}x{HEIGHT} --duration 1 -o {name}")
        self.assertTrue(frames_of(self.folder / "a.gif") == frames_of(self.folder / "b.gif"))

    def test_progress_shows_on_a_terminal_unless_quiet(self):
        for flag, shows in (("", True), ("-q", False)):
            terminal, other_end = pty.openpty()
            process = self.start(f"{SMALL} --duration 10m {flag} -o a.mp4", preexec_fn=lambda: os.dup2(other_end, 2))
            wait_until(lambda: any(path.stat().st_size > 100 for path in self.folder.glob(".*")), self.names)
            process.terminate()
            process.wait()
            said = os.read(terminal, 65536).decode(errors="replace")
            self.assertEqual("frames/s" in said and "left" in said and "░" in said, shows, said)
            os.close(terminal)
            os.close(other_end)


class Mishaps(Recording):
    def setUp(self):
        super().setUp()
        (self.folder / "old.mp4").write_text("precious")

    def assert_harmless(self, flags, *parts, **options):
        self.assert_error(f"{SMALL} {flags}", *parts, status=1, **options)
        self.assertEqual([name for name in self.names() if name != "bin"], ["old.mp4"])
        self.assertEqual((self.folder / "old.mp4").read_text(), "precious")

    def test_no_ffmpeg(self):
        self.environment["PATH"] = str(self.folder)
        self.assert_harmless("-o old.mp4", "needs ffmpeg", "apt install")
        self.hanoi(f"{SMALL} -o still.png")

    def test_a_dying_ffmpeg(self):
        for script, said in (("head -c 1000000 >/dev/null; kill -KILL $$", "died"), ("exit 3", "code 3"), ("exit 0", "early")):
            self.replace_ffmpeg(script)
            self.assert_harmless("-o old.mp4", said)

    def test_a_mere_warning_from_ffmpeg_is_no_failure(self):
        self.replace_ffmpeg(f'echo "ERROR: ld.so: object cannot be preloaded: ignored." >&2; exec {shutil.which("ffmpeg")} "$@"')
        self.hanoi(f"{SMALL} --duration 0.1 -o new.mp4")
        self.assertEqual(len(frames_of(self.folder / "new.mp4")), 6)

    def test_repeated_interruptions_give_up_on_a_stalled_ffmpeg(self):
        self.replace_ffmpeg("touch bin/started; sleep 600")
        process = self.start(f"{SMALL} -o old.mp4")
        wait_until((self.folder / "bin/started").exists, self.names)
        wait_until(lambda: process.terminate() or process.poll() is not None, lambda: "the end")
        self.assertIn("ffmpeg was stopped", process.stderr.read())
        self.assertEqual(self.names(), ["bin", "old.mp4"])

    def test_a_missing_encoder(self):
        self.replace_ffmpeg(f'{shutil.which("ffmpeg")} "${{@/x264/absent}}" | grep -v libx264; exit ${{PIPESTATUS[0]}}')
        self.assert_harmless("-o old.mp4", "no libx264 encoder", "full build", ".webm, .mov, .gif or .png")

    def test_a_missing_sound_encoder(self):
        self.replace_ffmpeg(f'{shutil.which("ffmpeg")} "${{@/libopus/absent}}" | grep -v libopus; exit ${{PIPESTATUS[0]}}')
        self.assert_harmless("--sound --duration 1 -o new.webm", "no libopus encoder", "record to .mp4 or .mov\n")

    def test_an_ffmpeg_that_writes_nothing(self):
        self.replace_ffmpeg("cat >/dev/null")
        self.assert_harmless("--duration 0.1 -o old.mp4", "without writing")

    def test_a_sudden_end_leaves_no_draft(self):
        """The kernel kills a program that is out of memory, so the program itself cannot tidy up."""
        process = self.start(f"{SMALL} --duration 1h -o old.mp4")
        wait_until(lambda: any(path.stat().st_size for path in self.folder.glob(".*")), self.names)
        process.kill()
        process.stderr.read()
        self.assertEqual(self.names(), ["old.mp4"])

    def test_a_full_disk(self):
        real = shutil.which("ffmpeg")
        self.replace_ffmpeg(f'exec {real} "${{@/#file:*/file:/dev/full}}"')
        self.assert_harmless("--duration 1 -o old.mp4", "No space left")
        self.replace_ffmpeg(f'exec {real} "$@"')
        for flags in ("-o new.png", *(f"--duration 1 -o {name}" for name in ("old.mp4", "new.gif", "new.webm", "new.mov"))):
            self.assert_harmless(flags, "too large", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4000, 4000)))

    def test_a_bad_folder_is_found_before_ffmpeg_starts(self):
        self.replace_ffmpeg("touch started")
        self.assert_harmless("-o nowhere/a.mp4", "nowhere/a.mp4", "does not exist")
        self.assert_harmless("-o /sys/a.mp4", "cannot write /sys/a.mp4")  # not even root may
        self.assert_harmless("-o old.mp4/a.mp4", "Not a directory")

    def test_an_interruption_keeps_a_playable_part(self):
        parts = {}
        for number, name in ((signal.SIGINT, "old.partial.mp4"), (signal.SIGTERM, "old.partial-2.mp4"),
                             (signal.SIGHUP, "old.partial-3.mp4")):
            process = self.start(f"{SMALL} --duration 1h -o old.mp4", start_new_session=True,
                                 preexec_fn=lambda: signal.signal(signal.SIGHUP, signal.SIG_DFL))  # even if the tests run under nohup
            wait_until(lambda: any(path.stat().st_size for path in self.folder.glob(".*")), self.names)
            os.killpg(process.pid, number)  # as a terminal does
            self.assertEqual(process.wait(), 130)
            self.assertIn(name, process.stderr.read())
            parts[name] = (self.folder / name).read_bytes()
            self.assertEqual({path.name: path.read_bytes() for path in self.folder.iterdir() if path.name != "old.mp4"}, parts)
            self.assertEqual((self.folder / "old.mp4").read_text(), "precious")
            self.assertGreater(len(frames_of(self.folder / name)), 0)

    def test_odd_names_are_just_names(self):
        (self.folder / "-a:b %d").mkdir()
        for name in ("a b.mp4", "it's \"x\".gif", "$(touch x).mp4", "%n%s.png", "a:b.mp4", "-y.mp4", "πύργος.webm", "-a:b %d/c.gif"):
            self.hanoi(f"-d 1 --size 160x120 {'' if name.endswith('png') else '--duration 0.2'} -o", name)
            self.assertGreater((self.folder / name).stat().st_size, 500, name)
        self.assertEqual(len(self.names()), 9)
