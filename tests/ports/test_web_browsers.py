"""One short round of each job, in each of three browsers."""

import array
import threading

from browser import WebCase, packed, unpacked
from drivers import Firefox, WebKit
from harness import frames_of, output_of, wait_until
from references import differences


def onset_in(film):
    """The second at which its sound starts."""
    samples = array.array("h", output_of("ffmpeg", "-v", "error", "-i", film, "-af", "aresample=48000:first_pts=0", "-ac", "1", "-f", "s16le", "-"))
    loudest = max(samples)
    return next(index for index, value in enumerate(samples) if value > loudest / 4) / 48000


class InChromium(WebCase):
    def test_a_game_is_played_reloaded_and_finished(self):
        self.browser.open("discs=2&play")
        self.browser.touch(self.browser.place_of("Needle A"), self.browser.place_of("Needle B"))
        self.browser.tap("Needle A", "Needle C")
        self.expect("hanoi: by hand, move 2 of 3")
        self.browser.reload()
        self.expect("hanoi: by hand, move 2 of 3")
        self.browser.tap("Undo")
        self.browser.press(*"1323")
        self.expect_said("Solved in 3 moves")
        self.browser.open("paused")
        self.browser.tap("More", "Games", "2 discs")
        self.expect("hanoi: solved by hand, move 3 of 3")

    def test_it_waits_for_a_style_sheet_that_comes_last(self):
        self.browser.server.held.add("style.css")
        threading.Timer(1, self.browser.server.held.clear).start()
        self.browser.open("discs=2&paused")
        self.assertEqual(self.browser.title(), "hanoi: move 0 of 3")

    def test_a_file_is_opened_and_a_list_is_pasted(self):
        (self.folder / "game.txt").write_text("# hanoi --needles 3 --discs 2 --variant classic --from AA --to CC\n1:Moving disc from A to B\n")
        self.browser.open("paused")
        self.browser.tap("More", "Open")
        self.browser.give_files(self.folder / "game.txt")
        self.expect("hanoi: by hand, move 1 of 3")
        self.browser.tap("More", "Open", "Or paste")
        self.browser.press(*"a c", "Enter", "Control+a", "Control+c", "Control+End", "Control+v")
        self.browser.tap("Open")
        self.expect_said("Move 2 is illegal")

    def test_a_lesson_is_edited_and_shared_at_a_scene(self):
        page = "# Uno ✋\n\n## Dos\n\n    hanoi --challenge -d "
        self.browser.open(f"edit#page={packed(page)}")
        self.expect_in("#mistakes", "Line 5")
        self.browser.tap("The lesson, in Markdown")
        self.browser.press("Control+End", "2")
        self.expect("scene 2 of 2: by hand, move 0")
        self.expect_in("#keeping", "Kept in this browser")
        self.browser.open("paused")
        self.browser.tap("More", "Lessons", "Your drafts", "Uno ✋")
        self.expect("scene 1 of 2")
        self.browser.tap("Share")
        self.browser.choose("dialog select", "2. Dos")
        link = self.expect_in("dialog input", "index.html?theme=dark&scene=2#page=")
        self.assertEqual(unpacked(link), page + "2")
        self.browser.open(link)
        self.expect_said("Dos. by hand, move 0")

    def test_it_is_played_in_a_course_page_and_outlasts_its_reload(self):
        (self.beside / "course.html").write_text("""<!doctype html><link rel=icon href=hanoi.svg><body style="margin: 0">
            <iframe src="index.html?discs=3&play" style="width: 600px; height: 400px; border: 0"></iframe>""")

        def expect_in_frame(title):
            wait_until(lambda: self.browser.run("return frames[0].document.title") == title, lambda: title)

        self.browser.visit("course.html")
        expect_in_frame("hanoi: by hand, move 0 of 7")
        self.browser.touch((100, 220), (300, 220), (500, 220))
        self.browser.press(*"12")
        expect_in_frame("hanoi: by hand, move 2 of 7")
        self.browser.ask("/refresh", {})
        expect_in_frame("hanoi: by hand, move 2 of 7")

    def test_a_short_video_has_all_its_frames_and_its_note_in_time(self):
        self.browser.open("discs=1&duration=0.5&hold=0.2&paused&sound")
        self.browser.tap("More", "Save", "A video")
        self.browser.place_of("Make the video")
        self.browser.choose("dialog select", "\u200e1280")
        # Not every driver can download, so the file is caught on its way.
        self.browser.run("URL.createObjectURL = (file) => (window.film = file, ''); HTMLAnchorElement.prototype.click = () => {}")
        self.browser.tap("Make the video")
        self.expect_in("dialog [role=status]", "is ready")
        (self.folder / "film").write_bytes(bytes(self.browser.run("return film.arrayBuffer().then((bytes) => [...new Uint8Array(bytes)])")))
        self.assertEqual(len(frames_of(self.folder / "film")), 30)
        self.hanoi("-d 1 --duration 0.5 --hold 0.2 --sound --size 320x180 -o desktop.webm")
        self.assertAlmostEqual(onset_in(self.folder / "film"), onset_in(self.folder / "desktop.webm"), delta=1 / 60)

    def test_its_picture_with_its_words_is_the_desktops(self):
        self.browser.open("discs=4&bare&title=Whole+words&caption=Not+scrambled&at=7&paused")
        width, height = self.browser.run("return [innerWidth, innerHeight]")
        self.browser.screenshot(self.folder / "screen.png")
        output_of("ffmpeg", "-i", self.folder / "screen.png", "-vf", f"scale={width}:{height}:flags=area", self.folder / "page.png")
        self.hanoi(f"-d 4 --bare --title 'Whole words' --caption 'Not scrambled' --start 7 --size {width}x{height} -o desktop.png")
        self.assertEqual(differences(self.folder / "page.png", self.folder / "desktop.png", 10), [])


class InWebKit(InChromium):
    make_driver = WebKit


class InFirefox(InChromium):
    make_driver = Firefox


class InFirefoxThatResistsFingerprinting(WebCase):
    @staticmethod
    def make_driver():
        return Firefox(**{"privacy.resistFingerprinting": True})

    test_its_picture_with_its_words_is_the_desktops = InChromium.test_its_picture_with_its_words_is_the_desktops

    def test_it_saves_no_scrambled_still(self):
        self.browser.open("paused")
        self.browser.tap("More", "Save", "A still", pointer="mouse")
        self.expect_said("would scramble the picture")
