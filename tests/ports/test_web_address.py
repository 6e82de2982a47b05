"""The address follows the view, and Back and a reload follow the address."""

from browser import WebCase, packed
from harness import wait_until

UNFINISHED = "# hanoi --needles 3 --discs 2 --variant classic --from AA --to CC --challenge\nA B\n"


class Address(WebCase):
    def address(self):
        return self.browser.run("return location.href")

    def open_file(self, name, text):
        (self.folder / name).write_text(text)
        self.browser.tap("More", "Open")
        self.browser.give_files(self.folder / name)

    def test_a_changed_scene_of_a_lesson_is_in_its_link_and_outlasts_a_reload(self):
        self.browser.open("show=recursion&scene=2")
        self.browser.press(" ", "+", "e", "End")
        self.expect("scene 2 of 12: move 15 of 15")
        address = self.expect_address("at=15")
        self.assertIn("explain", address)
        self.browser.reload()
        self.expect("scene 2 of 12: move 15 of 15")
        self.browser.tap("More", "Share")
        self.assertEqual(self.expect_in("dialog input", "changed"), address)
        self.browser.choose("dialog select", "3.")
        self.assertNotIn("changed", self.expect_in("dialog input", "scene=3"))
        self.browser.open(address)
        self.expect("scene 2 of 12: move 15 of 15")
        self.browser.press("PageDown")
        wait_until(lambda: self.browser.title().endswith("of 7"), self.browser.title)

    def test_a_dark_link_is_dark_for_whoever_last_chose_light(self):
        self.browser.open("discs=2&paused")
        address = self.expect_address("theme=dark")
        self.browser.press("t")
        self.expect_address("theme=light")
        self.browser.open(address)
        self.assertEqual(self.browser.run("return document.documentElement.style.colorScheme"), "dark")

    def test_present_leaves_the_address_with_escape(self):
        self.browser.open("show=recursion&present")
        self.expect_address("theme=dark")
        self.browser.press("Escape")
        wait_until(lambda: "present" not in self.address(), self.address)

    def test_a_language_that_was_chosen_in_the_editor_outlasts_a_reload(self):
        self.browser.open("edit")
        self.expect_in("#editor textarea", "lang: en")
        self.browser.tap("More", "Language", "Español")
        self.expect_address("lang=es")
        self.browser.reload()
        self.expect_in("#editor textarea", "lang: en")
        wait_until(lambda: self.browser.title().startswith("escena"), self.browser.title)

    def test_a_page_keeps_its_own_language_where_none_was_chosen(self):
        self.browser.open("#page=" + packed("---\nlang: de\n---\n# Eins\n"))
        self.expect("Szene 1 von 1")
        self.assertNotIn("lang=", self.expect_address("theme=dark"))

    def test_back_returns_from_a_lesson_to_the_puzzle(self):
        self.browser.open("discs=4&paused&at=3")
        self.expect_address("theme=dark")
        self.browser.tap("Lessons", "The legend")
        self.expect_address("show=legend")
        self.browser.press("PageDown")
        self.expect_address("scene=2")
        self.browser.ask("/back", {})
        self.expect("hanoi: move 3 of 15")
        self.browser.ask("/forward", {})
        wait_until(lambda: self.browser.title().startswith("scene 2"), self.browser.title)

    def test_a_step_through_the_history_that_goes_nowhere_reloads_nothing(self):
        self.browser.open("discs=2&paused")
        self.browser.run("window.isSame = true; dispatchEvent(new PopStateEvent('popstate'))")
        self.browser.press("Right")
        self.expect_address("at=1")
        self.assertTrue(self.browser.run("return window.isSame"))

    def test_an_unfinished_challenge_leaves_the_page_free_even_after_a_reload(self):
        self.browser.open("discs=2&paused")
        self.open_file("bob.txt", UNFINISHED)
        self.expect_said("bob.txt: Not solved after 1 move")
        self.expect_address("challenge")
        self.browser.reload()
        self.expect("hanoi: by hand, move 1")
        self.open_file("eve.txt", UNFINISHED + "A C\nB C\n")
        self.expect_said("eve.txt: Solved in 3 moves")

    def test_a_double_click_on_play_yourself_does_not_hand_back(self):
        self.browser.open("discs=3&paused")
        self.browser.double_click("Play yourself")
        self.expect("hanoi: by hand, move 0 of 7")

    def test_play_keeps_its_place_after_a_title_card(self):
        self.browser.open("show=recursion")
        place = self.browser.place_of("Pause or play")
        self.browser.press("PageDown", "PageDown")
        wait_until(lambda: "move" in self.browser.title(), self.browser.title)
        self.assertEqual(self.browser.place_of("Pause or play"), place)

    def test_one_press_plays_a_long_solution_in_half_a_minute(self):
        self.browser.open("needles=4&discs=64")
        self.browser.tap("All in half a minute")
        self.expect_address("duration=30&ramp")

    def test_the_row_of_digits_chooses_needles_on_a_french_keyboard(self):
        self.browser.open("discs=3&play")
        for key, code in (("&", "Digit1"), ('"', "Digit3")):
            self.browser.run("dispatchEvent(new KeyboardEvent('keydown', {key: arguments[0], code: arguments[1]}))", key, code)
        self.expect("hanoi: by hand, move 1 of 7")
