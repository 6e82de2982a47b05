"""Pages as people save them, their mistakes, and the films and slides that they become."""

import re
import shutil
import struct
from pathlib import Path

from harness import Case, frames_of, output_of, probe, write_picture

TALK = (Path(__file__).parent / "talk.md").read_text("utf-8")
SAVED = {
    "CRLF": TALK.replace("\n", "\r\n").encode(), "CR": TALK.replace("\n", "\r").encode(),
    "byte-order mark": TALK.encode("utf-8-sig"), "UTF-16": TALK.replace("\n", "\r\n").encode("utf-16"),
    "underlined": re.sub(r"^#+ (.*)", r"\1\n---", TALK, flags=re.M).encode(),
    "front matter": f"---\ntitle: Talk\nauthor: A\n---\n{TALK}".encode(),
    "tabs": TALK.replace("\n    hanoi -d", "\n\thanoi\t-d").encode(), "tildes": TALK.replace("```", "~~~").encode(),
    "trailing spaces": TALK.replace("\n", "  \n").encode(), "no last line end": TALK.rstrip().encode(),
    "./dev run": TALK.replace("hanoi -d", "./dev run -d").encode(), "a prompt": TALK.replace("hanoi -d", "$ hanoi -d").encode(),
    "plain words": TALK.replace("[one](https://example.com)", "one").replace("*three*", "<i>three</i>").encode(),
    "wrapped": TALK.replace("First caption", "First\ncaption").replace("Second", "<u>&#83;econd</u> <!-- a\nb -->").encode(),
    "starred": TALK.replace("\n- ", "\n* ").encode(), "quoted": TALK.replace("in,by,out", "'in',\"by\",\\out").encode(),
    "comments": TALK.replace("```sh\n", "```sh\n# why\n").replace("--paused", "--paused # --nonsense").encode(),
    "no-break spaces": TALK.replace("## ", "##\u00a0").encode(),
    "colour codes": re.sub("(?m)^#.*", "\x1b[1;32m\\g<0>\x1b[0m", TALK).encode(),
    "a comment first": f"---\n# why\ntheme: x\n---\n{TALK}".encode(), "rules": TALK.replace("\n## ", "\n---\n\n## ").encode(),
    "settings between": TALK.replace("\n## By", "\n---\nlayout: two\nimage:\n  - a\n---\n\n## By").encode(),
}
# What follows a heading and an empty line, the line of its mistake, and words of the message.
MISTAKES = [
    ("    hanoi --nedles 4", 3, "did you mean --needles"), ("    hanoi -d 0", 3, "1 to 1000"),
    ("    hanoi -d 3 --start 8", 3, "7 moves"), ("    hanoi -n 6 --graph", 3, "five needles"),
    ("    hanoi -o film.mp4", 3, "real command line"), ("    hanoi --size 800x600", 3, "real command line"),
    ("    hanoi --text", 3, "real command line"), ("    hanoi --show a.md", 3, "real command line"),
    ("    hanoi > a.txt", 3, "no shell"), ("    hanoi; touch a.txt", 3, "no shell"),
    ("    hanoi -d `touch a.txt`", 3, "'`touch'"), ("    hanoi -d \"$(touch a.txt)\"", 3, "'$(touch a.txt)'"),
    ("    hanoi --replay -", 3, "plain files"), ("    hanoi --replay /dev/zero", 3, "plain files"),
    ("    hanoi --replay none.txt", 3, "none.txt"), ("    hanoi --font none.ttf", 3, "none.ttf"),
    ("    hanoi \\\n    --title “A b”", 4, "curly quote (“)"), ("    hanoi --title \"A b”", 3, "curly quote (”)"),
    ("    hanoi —discs 3", 3, "long dash (—)"), ("    hanoi –d 3", 3, "long dash (–)"), ("    hanoi -d\u00a03", 3, "no-break"),
    ("    hanoi --title 'A", 3, "never closed"), ("    hanoi\n    -d 3", 4, "backslash"),
    ("    hanoi\n\n    hanoi", 5, "one command"), ("    hanoi\n\nA\n\n    hanoi", 7, "one command"),
    ("A\n\n\U0010fff0", 5, "U+10FFF0"), ("- A\n- \U0010fff0", 4, "U+10FFF0"), ("A\n\ncaf\udce9", 5, "UTF-8"),
    ("    hanoi -d 64", 3, "--duration"), ("    hanoi\n\nA\n\n" + "long " * 199, 7, "does not fit"),
    ("# More\n" * 1000, 1002, "1000 scenes"), ("    hanoi --speak touch", 3, "real command line"),
    ("    hanoi --logo none.png", 3, "none.png"), ("A\n\nB ![](none.wav)", 5, "none.wav: there is no such file"),
]
# Likewise for what is shown, though not as it was meant. Last come words of the slide.
WARNINGS = [
    ("Words\n    hanoi -d 3", 4, "no code block", "hanoi -d 3"), ("- Item\n\n    hanoi -d 3", 5, "no code block", "hanoi -d 3"),
    ("```\nprint()\n\n# Next", 3, "never closed", "# Next"), ("<!-- note\n\n# Next", 3, "never closed", "<!-- note"),
    ("`hanoi -d 3`", 3, "no code block", "hanoi -d 3"), ("    hanio -d 3", 3, "misspelt", "hanio -d 3"),
    ("A\n|b|\n|---|", 5, "empty line", "b"),
    ("##Next", 3, "space", "##Next"), ("&nonsense;", 3, "&nonsense;", "&nonsense;"), ("A\n$\\odd12$", 4, "\\odd is not", "\\odd12"),
    ("![a tower](none.png)", 3, "no such file", "a tower"), ("![far](http://127.0.0.1:9/a.png)", 3, "nothing is fetched", "far"),
    ("![self](a.md)", 3, "not PNG, JPEG, GIF or SVG", "self"), ("![zeros](/dev/zero)", 3, "only plain files", "zeros"),
    ("|a|\n|-|\n|b|\n|c|more|", 6, "left out: more", "c"), ("<Tweet id='1'/>Text", 3, "<Tweet id='1'/>", "Text"),
    ("<style>\np {}\n</style>\n\nText", 3, "style", "Text"), ("A\n\n<!-- at 2 -->", 5, "no caption follows", "A"),
    ("    hanoi -d 2\n\n<!-- at 9 -->\nLate", 6, "<!-- at 9 -->", "Late"),
    ("Note: this", 3, "shown to everyone", "Note: this"), ("A\n\n!!! tip\n    B", 5, "another site's", "!!! tip"),
    ("[a](b){: .c}", 3, "another site's", "{: .c}"), ("```mermaid\nA --> B\n```", 3, "diagram", "A --> B"),
]
# What is written, and what a reader of the PDF finds.
SHOWN = {
    "1883. Lucas sells it.\n1941. Frame": "1883. Lucas sells it. 1941. Frame", "1. a\n1. b": "1. a 2. b",
    "    hanoi\n\n3. a\n4. b\n\n- c": "3. a 4. b c", "Note[^1]\n\n[^1]: Lucas": "Note1 1 Lucas",
    "[Note]: important": "[Note]: important",
    "$2^n - 1 \\ge \\alpha_i$": "2n − 1 ≥ αi", "$5 or $10, ~~struck~~": "$5 or $10, struck", "2<sup>n</sup> &ge; 1": "2n ≥ 1",
    "a | b\n-|-\nc | d": "a b c d", "```python\nhanoi(3)\n```": "hanoi(3)", "    hanoi 3 a b": "hanoi 3 a b",
    "a<b and c>d, List<int>": "a<b and c>d, List<int>", "<div align=center><b>In</b> &amp; out</div>": "In & out",
    "A\n\n---\nlayout: two\n---\n\nB": "A B", "A\n\n---\nHint: this\n---\n\nB": "A Hint: this B", "%s {x} \x1b": "%s {x} \\x1B",
    "A\n\n---\nn = 3\n---\n\nB": "A n = 3 B", "<div title = 'a>b'>In</div>": "In", "a\x1b[01mb\x1b[Kc": "abc",
    "From <source> to a Set<Label>": "From <source> to a Set<Label>", "7**x**y, 2\\*3": "7xy, 2*3", "> [!TIP]\n> Go": "Tip: Go",
    "$5 and `$` then $n$.": "$5 and $ then n.", "<p>$$\\frac{a}{b}$$</p>": "a b", "a <!-- b -- c --> d": "a d",
}


class Pages(Case):
    def write(self, text, name="a.md"):
        (self.folder / name).write_bytes(text if isinstance(text, bytes) else text.encode(errors="surrogateescape"))

    def film(self, text, flags="--size 320x180 --fps 10"):
        self.write(text)
        self.hanoi(f"--show a.md {flags} -o a.mov")
        return frames_of(self.folder / "a.mov", "rgb24")

    def slides(self, text):
        self.write(text)
        self.hanoi("--show a.md --size 640x360 --material flat -o a.pdf")  # Poppler is slow with gradients
        return output_of("pdftoppm", "-r", "72", self.folder / "a.pdf")

    def test_a_page_is_the_same_however_it_is_saved(self):
        clean = self.slides(TALK)
        self.assertNotEqual(self.slides(TALK.replace("Second", "Third")), clean)
        for name, text in SAVED.items():
            self.assertTrue(self.slides(text) == clean, name)

    def test_slides_have_each_scenes_words(self):
        self.slides(TALK)
        pages = output_of("pdftotext", self.folder / "a.pdf", "-", text=True).split("\f")[:-1]
        self.assertEqual(len(pages), 6)
        for page, parts in zip(pages, (["A test talk", "Six scenes"], ["First caption.", "Second caption.", "Move 4 of 7"],
                                       ["The three discs go as one.", "Move 0 of 15"], ["By hand"], ["255"], ["585 billion years"])):
            for part in parts:
                self.assertIn(part, page)
        self.assertNotIn("speaker", pages[2])

    def test_a_slide_reads_in_the_order_that_it_was_written(self):
        words = self.words_of("# Title\n\nA1\n![A2](none.png)\nA3\n\n![A4](none.png) A5 $$A6$$ A7")[1]
        self.assertEqual(re.findall(r"\d", words), list("1234567"))

    def test_each_mistake_names_its_line_and_nothing_is_written(self):
        for text, line, words in MISTAKES:
            with self.subTest(text[:40]):
                self.write(f"# Title\n\n{text}\n")
                self.assert_error("--show a.md --size 320x180 -o a.mp4", f"a.md, line {line}: ", words)
        self.write("# Title\n    hanoi\n\nA\n\n" + "long " * 199)
        self.assert_error("--show a.md --size 320x180 -o a.pdf", "line 6: the caption 'long")
        self.write("<!-- only a note -->\n")
        self.assert_error("--show a.md", "line 1", "nothing to show")
        self.write("# Title\n\n## Later\n\n    hanoi --start 99\n")
        self.assert_error("--show a.md", "line 5", "63 moves")
        self.write("# Title\n" + " " * 1000000)
        self.assert_error("--show a.md", "1 MB")
        self.assertEqual([path.name for path in self.folder.iterdir()], ["a.md"])

    def words_of(self, text):
        self.write(text)
        said = self.hanoi("--show a.md -o a.pdf").stderr
        return said, output_of("pdftotext", "-raw", self.folder / "a.pdf", "-", text=True)

    def test_what_cannot_be_shown_as_meant_has_a_warning_and_keeps_its_words(self):
        for text, line, warning, words in WARNINGS:
            with self.subTest(text):
                said, shown = self.words_of(f"# Title\n\n{text}\n")
                self.assertRegex(said, rf"\Ahanoi: a.md, line {line}: [^\n]*{re.escape(warning)}[^\n]*\n\Z")
                self.assertIn(words, shown)

    def test_each_construct_is_shown_and_not_its_source(self):
        for text, words in SHOWN.items():
            with self.subTest(text):
                said, shown = self.words_of(f"# Title\n\n{text}\n")
                shown = re.sub(r"Disc \d.*|Move \d+ of \d+|\s", "", shown.replace("Title", ""))
                self.assertEqual(said, "")
                (self.assertIn if text.startswith("    hanoi\n") else self.assertEqual)(words.replace(" ", ""), shown)

    def test_what_is_too_long_goes_on_to_further_slides(self):
        rows = "".join(f"| row{i} | {i} |\n" for i in range(40))
        pages = self.words_of(f"No heading\n\n| name | n |\n|-|-|\n{rows}\n# Long\n\n{'word ' * 900}end")[1].split("\f")[:-1]
        self.assertTrue(all("name" in page for page in pages if "row" in page) and 6 < len(pages) < 15)
        self.assertEqual(re.findall(r"row(\d+)", "".join(pages)), [str(i) for i in range(40)])
        self.assertEqual("".join(pages).count("word"), 900)

    def test_an_item_is_on_one_slide_with_the_first_that_is_nested_in_it(self):
        for paragraphs in range(8, 13):
            filler = "".join(f"Paragraph {number}.\n\n" for number in range(paragraphs))
            (self.folder / "a.md").write_text(f"# Notes\n\n{filler}1. Parent\n" + "".join(f"   - Child {number}\n" for number in range(9)))
            self.hanoi("--show a.md -o a.pdf")
            slides = output_of("pdftotext", self.folder / "a.pdf", "-", text=True).split("\f")
            self.assertIn("Child 0", next(slide for slide in slides if "Parent" in slide), paragraphs)

    def test_a_pdf_has_a_title_and_bookmarks(self):
        self.words_of("---\ntitle: 'A (talk \\'\n---\n# One *and* 2^n\n\n---\n\nB\n\n# Twö )\n")
        self.assertIn("A (talk \\", output_of("pdfinfo", self.folder / "a.pdf", text=True))
        marks = output_of("pdftohtml", "-xml", "-stdout", "-i", self.folder / "a.pdf", text=True)
        self.assertEqual(re.findall(r'<item page="(\d)">(.*?)\u200b?<', marks), [("1", "One and 2^n"), ("3", "Twö )")])

    def corners(self, text, flags=""):
        """The colours round the middle of a slide, in reading order."""
        self.write(text)
        self.assertEqual(self.hanoi(f"--show a.md --size 400x400 {flags} -o a.png").stderr, "")
        pixels = frames_of(self.folder / "a.png", "rgb24")[0]
        return "".join("0rgybmcw"[sum((pixels[3 * (400 * y + x) + i] > 128) << i for i in range(3))]
                       for y in (170, 220) for x in (175, 225))

    def test_pictures_are_shown_upright_in_each_format(self):
        squares = "".join(f'<rect x="{i % 2 * 200}" y="{i // 2 * 200}" width="200" height="200" fill="{colour}"/>'
                          for i, colour in enumerate(("red", "lime", "blue", "white")))
        self.write(f'<svg xmlns="http://www.w3.org/2000/svg" width="400" height="400">{squares}</svg>', "a.svg")
        output_of("rsvg-convert", self.folder / "a.svg", "-o", self.folder / "my own.png")
        output_of("ffmpeg", "-i", self.folder / "my own.png", self.folder / "a.jpg", self.folder / "a.gif")
        for written in ("![](a.svg)", "![](my%20own.png)", "![x](<my own.png> 'y')", "<img width=9 src='a.jpg?raw=true'>", "![](a&#46;jpg)",
                        "![](a.gif)"):
            self.assertEqual(self.corners(written), "rgbw", written)
        jpeg = (self.folder / "a.jpg").read_bytes()
        for turn, colours in enumerate(("rgbw", "grwb", "wbgr", "bwrg", "rbgw", "brwg", "wgbr", "gwrb"), 1):
            exif = b"Exif\0\0" + struct.pack("<2sHIHHHIHHI", b"II", 42, 8, 1, 0x112, 3, 1, turn, 0, 0)
            self.write(jpeg[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + jpeg[2:], "b.jpg")
            self.assertEqual(self.corners("![](b.jpg)"), colours, turn)
        self.write("![](my%20own.png)")
        self.assert_error("--show a.md -o 'my own.png'", "would overwrite")
        self.assert_error("--logo a.svg -o a.svg", "would overwrite")

    def test_a_picture_that_claims_a_huge_size_is_not_decoded(self):
        header = b"IHDR" + struct.pack(">IIBBBBB", 15000, 15000, 8, 0, 0, 0, 0)
        self.write(b"\x89PNG\r\n\x1a\n\0\0\0\r" + header + bytes(8) + b"IDAT", "a.png")
        self.assertIn("15000x15000 pixels", self.words_of("![](a.png)")[0])

    def test_a_logo_is_in_every_frame(self):
        write_picture(self.folder / "logo.png", height=64)
        frames = self.film("# A\n# B\n    hanoi -d 1\n# C\n- d", "--logo logo.png --size 640x360 --fps 5")
        at = 3 * (640 * 20 + 610)
        self.assertEqual({tuple(value > 200 for value in frame[at:at + 3]) for frame in frames}, {(True, False, True)})

    def test_a_challenge_stands_still_and_keeps_its_secret(self):
        page = "# A\n    hanoi -d 4 --challenge --depth 1 --hide timeline\n\nHow?\n"
        self.assertEqual(len(set(self.film(page))), 1)
        self.assertNotRegex(self.words_of(page)[1], "15|Disc|Move")

    def test_chosen_scenes_are_recorded_alone(self):
        page = "# A\n# B\n    hanoi -d 1 --duration 2\n# C\n# D\n"
        self.assertEqual(len(self.film(page, "--scene 2-3 --size 320x180 --fps 10")), 50)
        self.assertIn("1 slide", self.hanoi("--show a.md --scene 4 -o a.svg").stdout)
        for flags, words in (("-o a.png", "--scene"), ("--scene 2-5 -o a.pdf", "has 4"), ("--scene 3-2 -o a.pdf", "such as 3-5"),
                             ("--scene 1-2", "only with -o"), ("-o a.srt", "no captions")):
            self.assert_error(f"--show a.md {flags}", words)

    def test_a_film_lasts_the_sum_of_its_scenes(self):
        scenes = {"# Card": 3, "# A\n    hanoi -d 2 --duration 2.5": 2.5, "# B\n    hanoi -d 2 --speed 0.5 --paused": 8,
                  "# C\n    hanoi -d 2 --play --hold 0.2": 3.4, f"# D\n    hanoi -d 1 --loop\n\n{'word ' * 13}x": 6.5}
        for text, seconds in (*scenes.items(), ("\n".join(scenes), sum(scenes.values()))):
            self.write(text)
            self.hanoi("--show a.md --size 320x180 --fps 10 -o a.mp4")
            self.assertEqual(int(probe(self.folder / "a.mp4")["nb_read_packets"]), round(10 * seconds), text)

    def test_scenes_dissolve_and_a_stage_that_carries_on_holds_still(self):
        frames = self.film(f"# One\n    hanoi -d 3 --stop 4 --duration 2 --hide route\n# A far longer title\n"
                           f"    hanoi -d 3 --start 4 --duration 9 --hide route\n\n{'Many words. ' * 9}", "--size 640x360 --fps 10")
        title, stage = ([frame[640 * 3 * top:640 * 3 * bottom] for frame in frames[19:27]] for top, bottom in ((0, 48), (96, 248)))
        self.assertEqual(len(set(stage)), 1)
        self.assertGreaterEqual(len(set(title)), 5)

    def test_files_are_beside_the_page_and_the_command_line_gives_defaults(self):
        (self.folder / "talks").mkdir()
        self.write("A B\nA C\nB C\n", "talks/moves.txt")
        shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf", self.folder / "talks/own.ttf")
        self.write("# A\n    hanoi --replay moves.txt --font own.ttf\n# B\n    hanoi -d 1 --background 00f\n", "talks/a.md")
        self.hanoi("--show talks/a.md --background f00 --size 320x180 --fps 1 -o a.mov")
        frames = frames_of(self.folder / "a.mov", "rgb24")
        self.assertEqual([[value > 128 for value in frame[:3]] for frame in frames], [[1, 0, 0]] * 6 + [[0, 0, 1]] * 2)
        self.hanoi("--show talks/a.md -o a.pdf")
        self.assertRegex(output_of("pdffonts", self.folder / "a.pdf", text=True), "(?s)DejaVuSans.*Inter")

    def test_a_file_wins_over_a_lesson(self):
        self.write("# Mine\n", "legend")
        self.assertIn("1 slide,", self.hanoi("--show legend -o a.pdf").stdout)

    def test_hurried_captions_get_a_warning(self):
        self.write(f"# A\n    hanoi --duration 1\n\n{'word ' * 13}")
        self.assertRegex(self.hanoi("--show a.md --size 320x180 --fps 2 -o a.mp4").stderr, "line 2: .*5 s")
