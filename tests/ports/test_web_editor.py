"""Writing a lesson in the web page, in Chromium."""

from browser import packed, unpacked
from editing import FIELD, EditorCase
from harness import wait_until, write_picture

PRESS_IN_MENU = "[...document.querySelectorAll('#menu button')].find((one) => one.textContent.includes(arguments[0])).click()"
LESSON = "# One\n\n## Two\n\n    hanoi -d 2 --paused\n\nWords.\n\n## Three\n"


class Editor(EditorCase):
    def test_every_lesson_starts_in_the_readers_language_and_is_the_same_lesson(self):
        for code in ("es", "ar"):
            self.edit(f"edit&lang={code}", f"lang: {code}")
            titles = self.browser.run("return [...document.querySelector('optgroup').children].map((option) => option.text)")
            for title, name in zip(titles, ("recursion", "needles", "variants", "legend", "counting", "crowd"), strict=True):
                before = self.browser.text_of(FIELD)
                self.browser.choose("#editor select", title)
                wait_until(lambda: self.browser.text_of(FIELD) != before, lambda: title)
                (self.folder / "own.md").write_text(self.browser.text_of(FIELD), "utf-8")
                self.hanoi("--show own.md -o own.srt")
                self.hanoi(f"--show {name} --lang {code} -o lesson.srt")
                self.assertEqual((self.folder / "own.srt").read_bytes(), (self.folder / "lesson.srt").read_bytes(), name)

    def test_it_opens_from_the_menu_at_the_scene_that_is_on_and_follows_the_caret(self):
        self.browser.open("show=recursion&scene=4")
        self.browser.tap("Lessons", "Edit this lesson")
        self.expect_address("#page=")
        wait_until(lambda: self.browser.title().startswith("scene 4 of 12"), self.browser.title)
        self.type_after("## Two discs", " only")
        self.expect_said("Two discs only.")
        self.browser.press("Control+End")
        wait_until(lambda: self.browser.title().startswith("scene 12 of 12"), self.browser.title)

    def test_a_mistake_is_shown_by_its_line_until_it_is_mended(self):
        self.edit(f"edit#page={packed(LESSON)}", "## Three")
        self.type_after("-d 2", "x")
        self.expect_in("#mistakes", "Line 5: --discs '2x' is not valid")
        self.browser.tap("Line 5")
        self.assertEqual(self.browser.run("return String(getSelection())"), "    hanoi -d 2x --paused")
        self.browser.reload()
        self.expect_in("#mistakes", "Line 5")
        self.browser.tap("Share")
        self.expect_in("dialog .warning", "has a mistake")
        self.browser.tap("Close", "Line 5")
        self.driver.devtools("Input.insertText", text="    hanoi -d 4 --paused\n\n$\\nonesuch$")
        self.expect("scene 2 of 3: move 0 of 15")
        self.expect_in("#mistakes", "Line 7")

    def test_the_present_view_becomes_a_scene_that_can_be_undone(self):
        self.edit(f"edit&scene=2#page={packed(LESSON)}", "## Three")
        self.expect("scene 2 of 3: move 0 of 3")
        self.browser.tap("More", "Discs +", "One move on")
        self.browser.press("k")
        self.expect_said("move 1 of 7")
        self.browser.tap("Add this view")
        self.expect("scene 3 of 4: move 1 of 7")
        self.assertRegex(self.browser.text_of(FIELD), r"Words.\n\n## A new scene\n\n    hanoi .*--discs 3 --code --paused --at 1\n\n.+\n\n## Three")
        self.browser.press("Control+z")
        self.assertEqual(self.browser.text_of(FIELD), LESSON)

    def test_share_knows_what_was_typed_just_before_it(self):
        self.edit("edit#page=" + packed("# One\n\n"), "# One")
        self.type_after("One\n\n", "")
        self.browser.run("""document.execCommand("insertText", false, "## Two\\n\\n![](late.png)");
            document.querySelector("#editor button.main").click()""")
        self.expect_in("dialog .warning", "stay behind: late.png")
        self.expect_in("dialog label", "2. Two")

    def test_a_picture_beside_the_page_travels_and_one_that_was_opened_does_not(self):
        for picture in (self.beside / "near.png", self.folder / "my (own).png"):
            write_picture(picture)
        self.edit("edit#page=" + packed("# One\n\n![](near.png)\n\n"), "# One")
        self.type_after(".png)\n\n", "")
        self.browser.tap("More", "Open")
        self.browser.give_files(self.folder / "my (own).png")
        self.expect_in(FIELD, "![](my%20%28own%29.png)")
        self.browser.tap("Share")
        self.assertTrue(self.expect_in("dialog .warning", "stay behind").endswith(": my (own).png"))
        self.assertEqual(self.browser.text_of("#mistakes"), "")

    def test_a_lesson_from_the_menu_comes_into_the_editor_and_is_what_is_shared(self):
        self.edit("edit", "# My lesson")
        self.type_after("# My lesson", " for Monday")
        self.expect_said("My lesson for Monday")
        self.browser.tap("More", "Lessons", "More needles")
        text = self.expect_in(FIELD, "# More needles")
        self.browser.tap("Share")
        self.expect_in("dialog label", "4. Too few")
        self.assertEqual(unpacked(self.expect_in("dialog input", "#page=")), text)
        self.browser.tap("Close", "Drafts", "My lesson for Monday")
        self.expect_said("My lesson for Monday")

    def test_no_video_is_made_of_an_older_text(self):
        self.edit(f"edit&scene=2#page={packed(LESSON)}", "## Three")
        self.expect("scene 2 of 3: move 0 of 3")
        self.browser.tap("More")
        self.browser.run(PRESS_IN_MENU, "Save")
        self.browser.place_of("A video of the whole show")
        self.type_after("-d 2", "x")  # with no pause in which the picture could follow
        self.browser.run(PRESS_IN_MENU, "whole show")
        self.assertIn("Line 5: --discs '2x'", self.expect_in("dialog", "a video would be of an older text"))
        self.assertFalse(self.browser.has("Make the video"))

    def test_a_click_says_where_the_view_goes_and_a_double_click_adds_it_once(self):
        self.edit(f"edit&scene=2#page={packed(LESSON)}", "## Three")
        self.expect("scene 2 of 3: move 0 of 3")
        self.browser.tap("More", "Discs +")
        self.browser.press("Escape")
        self.expect("scene 2 of 3: move 0 of 7")
        left, top = self.browser.run("const box = document.querySelector(arguments[0]).getBoundingClientRect(); return [box.x, box.y]", FIELD)
        self.browser.touch((left + 200, top + 20), pointer="mouse")
        self.assertEqual(self.browser.title(), "scene 2 of 3: move 0 of 7")
        self.browser.double_click("Add this view")
        self.expect("scene 2 of 4: move 0 of 7")
        self.assertRegex(self.browser.text_of(FIELD), r"^# One\n\n## A new scene\n\n    hanoi .*--discs 3.*\n\n.+\n\n## Two\n")
        self.browser.touch((left + 200, top + 20), pointer="mouse")
        self.expect("scene 1 of 4")

    def test_a_mistake_is_in_the_writers_language(self):
        self.edit(f"edit&lang=es#page={packed(LESSON)}", "## Three")
        self.type_after("-d 2", "x")
        self.assertNotIn("valid;", self.expect_in("#mistakes", "Línea 5: --discs '2x' no "))
