"""Voices, cues, subtitles and chapters."""

import json
import os
import re

from harness import Case, frames_of, output_of, probe, samples_of

RATE = 48000
FPS = 20
SMALL = f"--size 320x180 --fps {FPS}"
# Says a tone of a tenth of a second for each byte, and notes what it was given.
SPEAKER = """#!/bin/sh
words=$(cat)
printf '%s\\n' "$words" >>said
exec ffmpeg -v error -f lavfi -i "sine=440:d=${#words}00ms" -f wav -
"""
CUED = "# A\n    hanoi -d 3 --hide title,move,counter,timeline,route,labels\n\n{}\n\n<!-- at 4 -->\nNow\n\n<!-- at end --> Done\n"


class Narration(Case):
    def setUp(self):
        super().setUp()
        self.write(SPEAKER, "say")
        (self.folder / "say").chmod(0o755)

    def write(self, text, name="a.md"):
        (self.folder / name).write_text(text)

    def tone(self, name, seconds, more=""):
        output_of("ffmpeg", "-y", "-f", "lavfi", "-i", f"sine=440:d={seconds}{more}", self.folder / name)

    def speech(self, name):
        """The start and the end of each stretch of sound, in seconds."""
        samples = samples_of(self.folder / name)
        loud = "".join("01"[max(samples[at:at + 240]) > 500] for at in range(0, len(samples), 240))
        return [(found.start() / 200, found.end() / 200) for found in re.finditer("1+", loud)]

    def subtitles(self, name="a.srt"):
        found = re.findall(r"(\d+):(\d+)[.,](\d+) --> \d+:(\d+):(\d+)[.,](\d+)\n(.*?)\n\n", (self.folder / name).read_text(), re.S)
        return [(int(a) * 60 + float(f"{b}.{c}"), int(d) * 60 + float(f"{e}.{f}"), words) for a, b, c, d, e, f, words in found]

    def test_voice_caption_subtitle_and_move_agree(self):
        for words, start in (("Go", 4), ("x" * 60, 6.65)):  # the second makes the discs wait
            self.write("# Card\n" + CUED.format(words))
            self.hanoi(f"--show a.md --speak ./say {SMALL} -o a.mov -o a.srt -o a.vtt")
            subtitles = self.subtitles()
            self.assertEqual(subtitles, self.subtitles("a.vtt"))
            self.assertEqual([words for _, _, words in subtitles], [words, "Now", "Done"])
            for (begins, ends, said), heard, due in zip(subtitles, self.speech("a.mov"), (0.4, start, start + 4), strict=True):
                self.assertAlmostEqual(begins, 3 + due, delta=0.003)
                self.assertAlmostEqual(heard[0], begins, delta=0.011)
                self.assertAlmostEqual(heard[1], begins + len(said) / 10, delta=0.011)
                self.assertAlmostEqual(ends, heard[1] + 0.25, delta=0.011)
            frames = frames_of(self.folder / "a.mov", "rgb24")
            cue = round((3 + start) * FPS)
            stage, caption = ([frame[960 * top:960 * bottom] for frame in frames[cue - 1:cue + 3]]
                              for top, bottom in ((0, 130), (153, 172)))
            self.assertTrue(stage[1] != stage[3] and (start == 4 or stage[0] == stage[1]))
            self.assertTrue(max(caption[1]) < 50 < max(caption[3]), list(map(max, caption)))

    def test_a_recording_in_any_format_sets_the_length_and_is_not_spoken(self):
        for name in ("a.wav", "a b.MP3", "a.m4a", "a.flac", "a.opus"):
            self.tone(name, 20)
            self.write(f"# A\n\n**Words** ![](<{name}>)\n\n$2^{{n+1}}$\n")
            self.hanoi("--show a.md --speak ./say -o a.srt")
            (begins, ends, words), _ = self.subtitles()
            self.assertEqual((words, round(ends - begins - 0.25)), ("Words", 20), name)
        self.assertEqual(set((self.folder / "said").read_text().splitlines()), {"2 to the power of the quantity n plus 1"})

    def test_a_long_caption_is_cut_into_subtitles_at_its_pauses(self):
        parts = ["The tower has three rods and some discs.", "It starts with the discs in a neat stack on one rod, the smallest at the top,",
                 "and so it has the shape of a cone."]
        for caption, wanted in ((" ".join(parts), parts), ("塔" * 30 + "。" + "盘" * 20, ["塔" * 30 + "。", "盘" * 20])):
            self.hanoi("-d 1 --duration 20 -o a.srt --caption", caption)
            starts, ends, words = zip(*self.subtitles())
            self.assertEqual((list(words), starts[1:], starts[0], ends[-1]), (wanted, ends[:-1], 0, 20))
            self.assertAlmostEqual(ends[0] / 20, len(words[0]) / len(caption), delta=0.01)

    def test_notes_are_quieter_under_a_voice_and_nothing_clips(self):
        self.tone("silent.wav", 3, ",volume=0")
        self.tone("loud.wav", 3, ",volume=50")
        self.write("".join(f"# A\n    hanoi -d 9 --duration 4\n\nB {voice}\n" for voice in ("", "![](silent.wav)", "![](loud.wav)")))
        for name in ("a.mov", "a.mp4"):
            self.hanoi(f"--show a.md --sound --size 320x180 --fps 2 -o {name}")
            samples = samples_of(self.folder / name)
            alone, under, both = (max(map(abs, samples[(4 * i + 1) * RATE:(4 * i + 3) * RATE])) for i in range(3))
            self.assertTrue(alone / 8 < under < alone / 3 and 20000 < both < 32700, (alone, under, both))

    def test_a_speaker_that_fails_is_reported_with_its_line_and_no_shell_runs_it(self):
        self.write("# A\n\nWords; $(touch b)\n")
        for speaker, words in (("nowhere", "not installed"), ("false", "exit code 1"), ("true", "must write audio"),
                               ("cat", "must write audio"), ("sh -c 'echo no voice >&2; exit 3'", "3: no voice")):
            self.assert_error(f'--show a.md --speak "{speaker}" -o a.mp4', "a.md, line 3: ", words)
        self.assert_error("--show a.md --speak './say | cat' -o a.mp4", "no shell")
        self.assert_error("--show a.md --speak ./say -o a.gif", ".gif")
        self.assert_error("--speak ./say -o a.mp4", "needs words")
        self.write("#EXTM3U\n#EXT-X-TARGETDURATION:1\n#EXT-X-MEDIA-SEQUENCE:0\n#EXTINF:1,\nfile:b.mp3\n#EXT-X-ENDLIST\n", "list.mp3")
        self.tone("b.mp3", 1)
        self.write("# A\n\n![](list.mp3)\n")
        self.assert_error("--show a.md -o a.mp4", "line 3: cannot play list.mp3")
        self.assertEqual(sorted(os.listdir(self.folder)), ["a.md", "b.mp3", "list.mp3", "say"])

    def test_a_voice_from_the_cache_is_never_stale_and_one_caption_proves_the_rest(self):
        self.write("# A\n    hanoi -d 1\n\nOne\n\nTwo\n\nThree\n")
        lengths = []
        for seconds in (2, 2, 3):
            self.tone("v.wav", seconds)
            self.write("", "said")
            self.hanoi(f"--show a.md {SMALL} -o a.srt", "--speak", "sh -c 'cat >>said; cat v.wav'")
            lengths.append((round(self.subtitles()[-1][0]), len((self.folder / "said").read_text().split())))
        self.assertEqual([spoken for _, spoken in lengths], [3, 1, 3])
        self.assertEqual(lengths[2][0], lengths[0][0] + 2)

    def test_formulas_are_said_in_words_and_typed_in_subtitles(self):
        self.write("# A\n    hanoi -d 1\n\n$2^n - 1$\n\n$2^{n-1}$ if a < b and c > d\n")
        self.hanoi(f"--show a.md --speak ./say {SMALL} -o a.srt")
        self.assertRegex((self.folder / "said").read_text(), "^2 to the power of n, minus 1 *\n2 to the power of the quantity n minus 1 if")
        as_played = output_of("ffmpeg", "-v", "error", "-i", self.folder / "a.srt", "-f", "ass", "-", text=True)
        self.assertIn("2^(n − 1) if a < b and c > d", as_played.replace("\u2060", ""))

    def test_espeak_speaks_a_caption_of_the_command_line(self):
        self.hanoi(f"-d 1 --caption 'One disc takes one move, and that is all there is to it.' {SMALL} -o a.webm", "--speak",
                   "espeak-ng --stdout")
        self.assertGreater(self.speech("a.webm")[-1][1], 2.5)

    def test_subtitles_and_chapters_hold_a_users_words_as_text(self):
        titles = ["A=b; #c \\", "[CHAPTER]", "Öl"]
        self.write(f"Untitled\n\n# {titles[0]}\n\n`<b>` --> & {{\\\\an8}}<br><br>x\n\n---\n\nB\n\n# {titles[1]}\n# {titles[2]}\n")
        self.hanoi("--show a.md --hide captions --size 320x180 --fps 2 -o a.mp4 -o a.webm -o a.mov -o a.srt -o a.vtt")
        self.assertEqual(self.subtitles("a.vtt")[1][2], "&lt;b&gt; --&gt; &amp; {\\an8}\nx")
        as_played = output_of("ffmpeg", "-v", "error", "-i", self.folder / "a.srt", "-f", "ass", "-", text=True)
        self.assertRegex(as_played.replace("\u2060", ""), r",<b> --> & \\?\{\\+an8\\?\}\\Nx")
        for name in ("a.mp4", "a.webm", "a.mov"):
            found = json.loads(output_of("ffprobe", "-v", "error", "-show_chapters", "-of", "json", self.folder / name))
            self.assertEqual([(float(chapter["start_time"]), chapter.get("tags", {}).get("title", "").strip())
                              for chapter in found["chapters"]], list(zip((0, 3, 9.5, 12.5), ["a.md", *titles])), name)

    def test_hidden_captions_leave_the_timing(self):
        self.write(f"# A\n    hanoi -d 1\n\n{'word ' * 13}")
        self.hanoi(f"--show a.md --hide captions {SMALL} -o a.mov -o a.pdf")
        self.assertEqual(probe(self.folder / "a.mov")["duration"], 6)
        self.assertNotIn(b"word", output_of("pdftotext", self.folder / "a.pdf", "-"))
