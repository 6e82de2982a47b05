"""Videos that Chromium makes and plays."""

import array
import json

from browser import WebCase, packed
from harness import HEADLESS, command, output_of, probe, wait_until

# Seeks to each time and then plays to the end. Gives the length, and the colour of a corner at each.
WATCH_FILM = """const [name, times] = arguments, video = document.createElement("video"), seen = [];
const pen = document.createElement("canvas").getContext("2d", {willReadFrequently: true});
const until = (event) => new Promise((done, fail) => { video.addEventListener(event, done); video.onerror = fail; });
const look = () => { pen.drawImage(video, 0, 0); seen.push([...pen.getImageData(2, 90, 1, 1).data]); };
return (async () => {
    video.src = URL.createObjectURL(await (await fetch(name)).blob());
    await until("loadeddata");
    for (const time of times) { video.currentTime = time; await until("seeked"); look(); }
    Object.assign(video, {muted: true, playbackRate: 4}).play();
    await until("ended");
    look();
    return [video.duration, seen];
})();"""
SHOW = """# One
    hanoi -d 2 --speed 2 --background 402 --hold 0.5

Hello. ![](voice.wav)

# Two
    hanoi --moves 'A B, A C, B C' --duration 1.5 --sound
"""


def small_frames(path):
    data = output_of("ffmpeg", "-v", "error", "-i", path, "-fps_mode", "passthrough", "-vf", "scale=160:90:flags=area", "-pix_fmt", "rgb24",
                     "-f", "rawvideo", "-")
    return [data[at:at + 160 * 90 * 3] for at in range(0, len(data), 160 * 90 * 3)]


def distance(first, second):
    return sum(abs(a - b) > 40 for a, b in zip(first, second))


def loudness(path):
    """For each tenth of a second."""
    samples = array.array("h", output_of("ffmpeg", "-v", "error", "-i", path, "-ac", "1", "-ar", "48000", "-f", "s16le", "-"))
    return [(sum(value * value for value in samples[at:at + 4800]) / 4800) ** 0.5 for at in range(0, len(samples) - 4800, 4800)]


class Film(WebCase):
    def film(self, link, kind, name):
        self.browser.open(link)
        wait_until(lambda: "move" in self.browser.title(), self.browser.title)
        self.browser.tap("More", "Save", kind)
        self.browser.place_of("Make the video")
        self.browser.choose("dialog select", "\u200e1280")
        self.browser.tap("Make the video")
        return self.downloaded(name)

    def assert_same_frames(self, ours, desktops):
        self.assertEqual([probe(ours)[fact] for fact in ("width", "height", "r_frame_rate")], [1280, 720, "60/1"])
        self.assertAlmostEqual(probe(ours)["duration"], probe(desktops)["duration"], delta=0.05)
        frames = list(zip(small_frames(ours), small_frames(desktops), strict=True))
        self.assertLess(max(distance(*pair) for pair in frames), 40)
        self.assertGreater(max(distance(own, later) for (own, _), (_, later) in zip(frames, frames[1:])), 80)  # a frame late would show
        for own, theirs in zip(frames[30][0][:3], frames[30][1][:3]):
            self.assertAlmostEqual(own, theirs, delta=3)

    def test_a_puzzle_is_an_mp4_with_the_desktops_frames(self):
        ours = self.film("discs=3&speed=3&hold=0.25&explain&theme=light&paused", "A video of this puzzle", "hanoi.mp4")
        self.hanoi("-d 3 --speed 3 --hold 0.25 --explain --theme light --size 1280x720 -o desktop.mp4")
        self.assert_same_frames(ours, self.folder / "desktop.mp4")
        self.assertEqual(probe(ours)["codec_name"], "h264")

    def test_a_show_has_the_desktops_frames_notes_and_voice(self):
        output_of("ffmpeg", "-f", "lavfi", "-i", "sine=300:d=1:r=22050", "-af", "volume=4", self.beside / "voice.wav")
        (self.beside / "show.md").write_text(SHOW)
        ours = self.film("show=show.md", "A video of the whole show", "hanoi.webm")
        self.hanoi("--size 1280x720 -o desktop.webm --show", self.beside / "show.md")
        self.assert_same_frames(ours, self.folder / "desktop.webm")
        heard, meant = loudness(ours), loudness(self.folder / "desktop.webm")
        self.assertAlmostEqual(len(heard), len(meant), delta=1)
        self.assertTrue(min(meant[5:12]) > 5000 and max(meant[-12:]) > 1000 and min(meant) < 10, meant)
        for own, theirs in zip(heard, meant):
            self.assertAlmostEqual(own, theirs, delta=0.15 * max(meant), msg=json.dumps([heard, meant]))

    def test_unticking_the_notes_wins_over_a_sound_that_was_remembered(self):
        self.browser.open("paused")
        self.browser.press("m")
        self.browser.open("#page=" + packed("# One\n    hanoi -d 1 --duration 0.5\n"))
        self.browser.tap("More", "Save", "A video of the whole show", "A note for each landing", "Make the video")
        streams = output_of("ffprobe", "-v", "error", "-show_entries", "stream=codec_type", "-of", "csv=p=0", self.downloaded("hanoi.mp4"))
        self.assertEqual(streams.split(), [b"video"])

    def test_it_shows_its_progress_and_can_be_cancelled(self):
        self.browser.open("discs=6&paused")
        self.browser.tap("More", "Save", "A video")
        self.browser.double_click("Make the video")
        wait_until(lambda: 0 < self.browser.run("return document.querySelector('dialog progress').value") < 1, lambda: "progress")
        self.browser.tap("Cancel")
        self.expect_in("dialog [role=status]", "cancelled")
        self.browser.tap("Close", "One move on")
        self.expect("hanoi: move 1 of 63")
        self.assertEqual(list(self.driver.downloads.iterdir()), [])

    def test_it_gives_the_length_first_and_warns_of_a_long_one(self):
        for duration, said in (("90", "Its length is 1 min 30 s. "), ("60m", "Its length is 1 h. That is long.")):
            self.browser.open("#page=" + packed(f"# Long\n    hanoi -d 9 --duration {duration}\n"))
            self.browser.tap("More", "Save", "A video of the whole show")
            self.assertEqual(self.expect_in("#length", "length")[:len(said) + 1].strip(), said.strip())

    def test_it_says_plainly_why_it_cannot(self):
        self.browser.open("#page=" + packed("# Long\n    hanoi -d 30\n"))
        self.browser.tap("More", "Save", "A video of the whole show")
        self.expect_in("#length", "the limit is 2 hours")
        self.assertFalse(self.browser.has("Make the video"))
        self.browser.run("delete window.VideoEncoder")
        self.browser.tap("Close", "More", "Save", "A video of this")
        self.expect_in("dialog", "This browser cannot make videos")

    def test_a_desktops_film_that_was_joined_from_parts_plays_and_seeks(self):
        colours = ("f00", "0f0", "00f")
        (self.beside / "own.md").write_text("".join(f"# A\n    hanoi -d 2 --duration 4 --background {colour}\n" for colour in colours))
        self.browser.open("paused")
        for name in ("own.mp4", "own.webm"):
            output_of(*command("--sound --size 320x180 --show", self.beside / "own.md", "-o", self.beside / name), env=HEADLESS)
            seconds, seen = self.browser.run(WATCH_FILM, name, [10, 2, 7.9, 4.9])
            self.assertAlmostEqual(seconds, 12, delta=0.05)
            self.assertEqual([colour.index(max(colour[:3])) for colour in seen], [2, 0, 1, 1, 2], name)
