"""Other scripts and languages, in each kind of output, against Pango's setting of the same words."""
import shutil
import subprocess
from statistics import correlation

from harness import ROOT, Case, frames_of, output_of

SAMPLES = {
    "Arabic": "برج هانوي وأقراصه", "Hebrew": "מגדלי האנוי עם דיסקיות", "Hindi": "किताब हनोई क्षत्रिय",
    "Thai": "ย้ายแผ่นจานทั้งหมดที่น้ำ", "Japanese": "三つの円盤とハノイの塔", "emoji": "🗼👩‍🏫👍🏽🇧🇷",
}
ALONE = "-d 1 --bare --hide stage --theme paper --size 1280x720 --text-scale 2"
ACROSS, DOWN = 96, 12


def ink(path):
    """How dark each cell of a grid is, over the part of the picture that has ink."""
    picture = output_of("pngtopam", path) if path.suffix == ".png" else output_of(
        "ffmpeg", "-v", "error", "-i", path, "-frames:v", 1, "-c:v", "ppm", "-f", "image2pipe", "-")
    _, size, _, pixels = picture.split(b"\n", 3)
    width = int(size.split()[0])
    dark = pixels[2::3].translate(bytes(value < 200 for value in range(256)))
    rows = [row for at in range(0, len(dark), width) if 1 in (row := dark[at:at + width])]
    left, right = min(row.index(1) for row in rows), max(row.rindex(1) for row in rows)
    top, bottom = dark.index(1) // width, dark.rindex(1) // width
    inked = output_of("pamcut", "-left", left, "-right", right, "-top", top, "-bottom", bottom, input=picture)
    return output_of("ppmtopgm", input=output_of("pamscale", "-linear", "-width", ACROSS, "-height", DOWN, input=inked))[-ACROSS * DOWN:]


def as_pango_sets(text, path):
    subprocess.run(["pango-view", "-q", "--language=en", "--hinting=none", "--font", "sans-serif Bold 76px", "-t", text, "-o", path],
                   check=True)
    return ink(path)


class Scripts(Case):
    def set(self, name, flags):
        """Cairo 1.16 leaks a table when it embeds a font such as the Japanese one in a PDF."""
        leaks = {"LSAN_OPTIONS": "detect_leaks=0"} if name == "Japanese" and ".pdf" in flags else {}
        self.hanoi(f"{ALONE} --title '{SAMPLES[name]}' {flags}", env={**self.environment, **leaks})

    def test_each_output_has_pangos_order_and_shapes(self):
        for name, text in SAMPLES.items():
            with self.subTest(name):
                self.set(name, "-o a.png -o a.svg -o a.pdf")
                self.set(name, "--duration 1 --fps 1 -o a.mp4")
                output_of("rsvg-convert", self.folder / "a.svg", "-o", self.folder / "svg.png")
                output_of("pdftoppm", "-scale-to", 1280, "-png", "-singlefile", self.folder / "a.pdf", self.folder / "pdf")
                right = as_pango_sets(text, self.folder / "pango.png")
                for output in ("a.png", "svg.png", "pdf.png", "a.mp4"):
                    self.assertGreater(correlation(ink(self.folder / output), right), 0.85, output)
                self.assertLess(correlation(as_pango_sets(text[::-1], self.folder / "pango.png"), right), 0.7)

    def test_text_can_be_copied_from_a_pdf(self):
        for name in SAMPLES.keys() - {"emoji"}:
            self.set(name, "-o a.pdf")
            copied = output_of("pdftotext", self.folder / "a.pdf", "-", text=True)
            self.assertIn(SAMPLES[name].replace(" ", ""), copied.replace(" ", ""))  # Poppler guesses spaces from gaps

    def test_a_font_of_any_packing_or_of_emoji_comes_first(self):
        shutil.copy("/usr/share/fonts/truetype/dejavu/DejaVuSerif.ttf", self.folder / "own.ttf")
        output_of("woff2_compress", self.folder / "own.ttf")
        self.hanoi(f"{ALONE} --title Office --font own.woff2 -o a.pdf")
        self.assertIn("DejaVuSerif", output_of("pdffonts", self.folder / "a.pdf", text=True))
        self.assertIn("Office", output_of("pdftotext", self.folder / "a.pdf", "-", text=True))
        self.hanoi(f"{ALONE} --title '64 🗼' --font /usr/share/fonts/truetype/noto/NotoColorEmoji.ttf -o a.png")
        self.hanoi(f"{ALONE} --title '64 🗼' -o b.png")
        self.assertTrue(frames_of(self.folder / "a.png") == frames_of(self.folder / "b.png"))


class Languages(Case):
    def slides(self, flags, **options):
        self.hanoi(f"{flags} -o a.pdf", **options)
        return " ".join(output_of("pdftotext", self.folder / "a.pdf", "-", text=True).split())

    def test_a_lesson_is_spanish_from_end_to_end(self):
        spanish = set(self.slides("--show recursion --lang es").lower().split())
        english = set(self.slides("--show recursion").lower().split())
        self.assertEqual({word for word in spanish & english if word.isalpha() and len(word) > 2}, {"def", "return"})

    def test_a_page_may_name_its_language(self):
        (self.folder / "a.md").write_text("---\ntitle: x\nlang: de\n---\n# Titel\n    hanoi -d 3\n")
        self.assertIn("Zug 4 von 7", self.slides("--show a.md"))

    def test_the_list_names_each_and_another_is_refused(self):
        codes = (ROOT / "assets/languages/LINGUAS").read_text().replace("_", "-").split()
        self.assertEqual([line.split()[0] for line in self.hanoi("--lang list").stdout.splitlines()], ["en", *codes])
        self.assert_error("--lang tlh -o a.png", "--lang", "pt-BR")

    def test_the_locale_changes_no_recording_and_nothing_that_programs_read(self):
        (self.folder / "moves.txt").write_text("A B\nA C\nA C\n")
        russian = {**self.environment, "LANG": "ru_RU.UTF-8", "LANGUAGE": "ru", "LC_ALL": "ru_RU.UTF-8"}
        for flags, status in (("-t -d 11", 0), ("--count -d 64", 0), ("--splits -n 4 -d 30", 0), ("--check moves.txt", 1)):
            self.assertEqual(self.hanoi(flags, status=status, env=russian).stdout, self.hanoi(flags, status=status).stdout)
        self.assertIn("Tower of Hanoi", self.slides("-d 3", env=russian))
