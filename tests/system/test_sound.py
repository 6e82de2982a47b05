"""Listens to films, and to the window through SDL's disk driver."""

import array
import cmath
import math

from harness import Case, output_of, probe, samples_of, wait_until
from window_case import WindowCase

RATE = 48000


def onsets(samples):
    """The times at which the loudness leaps, in seconds. The difference of samples favours a new note's bright start."""
    peaks = [max(abs(b - a) for a, b in zip(samples[at:at + 96], samples[at + 1:at + 97])) for at in range(0, len(samples) - 97, 96)]
    times = []
    for index, peak in enumerate(peaks):
        if peak > 2 * max(peaks[max(0, index - 8):max(0, index - 1)],
                          default=0) + 40 and (not times or index / 500 > times[-1] + 0.05):
            times.append(index / 500)
    return times


def pitches(samples, time):
    """The semitones above C3 that sound strongly just after a time."""
    piece = samples[int(time * RATE):int((time + 0.15) * RATE):4]
    piece = [value * math.sin(math.pi * at / len(piece)) for at, value in enumerate(piece)]
    turns = [2j * math.pi * 130.81 * 2 ** (tone / 12) * 4 / RATE for tone in range(38)]
    strengths = [abs(sum(value * cmath.exp(turn * at) for at, value in enumerate(piece))) for turn in turns]
    return [tone for tone, strength in enumerate(strengths) if strength > 0.25 * max(strengths)
            and strength == max(strengths[max(0, tone - 1):tone + 2])]


class Films(Case):
    def listen(self, flags, name="a.mov"):
        self.hanoi(f"{flags} --size 160x120 --fps 10 -o {name}")
        return samples_of(self.folder / name)

    def assert_onsets(self, samples, times):
        found = onsets(samples)
        self.assertEqual(len(found), len(times), found)
        for heard, landing in zip(found, times):
            self.assertAlmostEqual(heard, landing, delta=1 / 60)

    def test_the_last_landing_is_heard_even_with_no_hold(self):
        self.assert_onsets(self.listen("-d 1 --hold 0 --sound"), [1])
        self.assert_onsets(self.listen("-d 1 --hold 0 --sound --duration 4"), [3.5])

    def test_each_note_starts_on_its_landing_in_every_format(self):
        (self.folder / "a.md").write_text("# Card\n# A\n    hanoi -d 2 --duration 4.3 --hold 1\n# B\n    hanoi -d 5 --depth 1\n")
        for name in ("a.mov", "a.mp4", "a.webm"):
            samples = self.listen("--show a.md --hide title --sound", name)
            self.assert_onsets(samples, [4 + 2.3 / 3, 4 + 4.6 / 3, 6.3, 9.3, 10.3, 11.3])
            self.assertAlmostEqual(len(samples) / RATE, 12.3, delta=0.025)
            self.assertEqual(probe(self.folder / name)["nb_read_packets"], "123")

    def test_larger_discs_are_lower_on_a_pentatonic_scale(self):
        samples = self.listen("-d 4 --hold 0 --speed 1 --stop 8.5 --sound")
        first, second, third, fourth = (pitches(samples, move) for move in (1, 2, 4, 8))
        self.assertTrue(first > second > third > fourth and first == pitches(samples, 3))
        self.assertTrue(all(len(tones) == 1 and tones[0] % 12 in (0, 2, 4, 7, 9) for tones in (first, second, third, fourth)))

    def test_a_swap_is_two_notes_and_the_finish_a_chord(self):
        samples = self.listen("-d 2 --variant swapping --hold 1 --sound")
        self.assertEqual([len(pitches(samples, time)) for time in (2, 3)], [1, 2])
        self.assertGreaterEqual(len(pitches(samples, 4)), 3)

    def test_at_speed_only_the_slow_discs_sound(self):
        """Disc 38 and the larger ones move once in 2^37 moves."""
        samples = self.listen("-d 40 --speed 1374389534720 --start 68719476736 --hold 0 --sound")
        self.assertAlmostEqual(onsets(samples)[0], 0.05, delta=1 / 60)

    def test_it_never_clips_or_clicks(self):
        for flags in ("-d 64 --duration 4 --ramp", "-d 9 --variant swapping --duration 3 --hold 0 --versus --versus --versus"):
            for name in ("a.mp4", "a.mov"):
                samples = self.listen(f"{flags} --sound", name)
                self.assertTrue(0.1 < max(map(abs, samples)) / 32768 < 10 ** (-1 / 20), flags)
            self.assertLess(max(abs(a - 2 * b + c) for a, b, c in zip(samples, samples[1:], samples[2:])), 3000)
            self.assertLess(abs(samples[0]) + abs(samples[-1]), 20)

    def test_sound_is_off_unless_asked_for(self):
        self.hanoi("-d 1 --size 160x120 -o a.mp4")
        self.assertNotIn(b"audio", output_of("ffprobe", "-v", "error", "-show_streams", self.folder / "a.mp4"))


class Window(WindowCase):
    def open_to_disk(self, flags):
        self.open(flags, SDL_AUDIODRIVER="disk", SDL_DISKAUDIOFILE=str(self.folder / "heard.raw"))

    def heard(self):
        data = (self.folder / "heard.raw").read_bytes()
        return array.array("h", data[:len(data) // 2 * 2])

    def test_the_window_plays_each_landing(self):
        self.open_to_disk("-d 2 --sound --paused")
        for move in (1, 2, 3):
            self.press("Right", f"move {move} of 3")
            wait_until(lambda: len(onsets(samples := self.heard())) == move and not any(samples[-480:]), lambda: onsets(self.heard()))
        first, second, last = (pitches(self.heard(), time) for time in onsets(self.heard()))
        self.assertTrue(first > second and len(last) >= 3)
        self.quit()

    def test_m_turns_it_on_for_a_game(self):
        self.open_to_disk("-d 3 --play")
        self.press("1 3", "by hand, move 1 of 7")
        self.assertFalse((self.folder / "heard.raw").exists())
        self.press("m 1 2", "by hand, move 2 of 7")
        wait_until(lambda: (self.folder / "heard.raw").exists() and onsets(self.heard()), lambda: "a note")
        self.quit()

    def test_a_recording_is_heard_without_asking_until_m_is_pressed(self):
        output_of("ffmpeg", "-f", "lavfi", "-i", "sine=523.25:d=100", self.folder / "a.wav")
        (self.folder / "a.md").write_text("# A\n\nWords ![](a.wav)\n")
        self.open_to_disk("--show a.md")
        wait_until(lambda: (self.folder / "heard.raw").exists() and any(self.heard()[-RATE // 2:-RATE // 3]), lambda: "a voice")
        self.press("m")
        wait_until(lambda: not any(self.heard()[-4800:]), lambda: "silence")
        self.assertEqual(pitches(self.heard(), onsets(self.heard())[0] + 0.05), [24])
        self.quit()

    def test_with_no_device_it_says_so_once_and_goes_on(self):
        self.open("-d 2 --sound --speed 8", SDL_AUDIODRIVER="none")
        self.press("m m", "move 3 of 3")
        self.press("q")
        self.assertEqual((self.process.wait(), self.process.stderr.read()),
                         (0, "hanoi: there is no audio device, so there is no sound\n"))
