"""What the web page keeps, and what it opens, in Chromium."""

import json
import threading

from browser import WebCase, packed
from harness import ROOT, wait_until, write_picture

GIVE = """const given = new DataTransfer();
const [kind, name, bytes] = arguments;
if (name) given.items.add(new File([new Uint8Array(bytes)], name)); else given.setData("text/plain", bytes);
document.body.dispatchEvent(kind === "paste" ? new ClipboardEvent(kind, {clipboardData: given, bubbles: true})
                                             : new DragEvent(kind, {dataTransfer: given, bubbles: true}));"""

LESSON = "# One\n\n# Your turn\n    hanoi -d 6 --shuffle --challenge\n"


class Keeping(WebCase):
    def kept(self, subject):
        return sorted(self.browser.run("""return Object.keys(localStorage).filter((key) => key.startsWith(`hanoi/1/${arguments[0]}/`))
            .map((key) => localStorage[key])""", subject))

    def test_a_reload_at_once_goes_on_with_the_game_and_keeps_it_only_once(self):
        self.browser.open("discs=4&play")
        self.browser.press(*"1213")
        self.expect_address("moves=")
        self.browser.server.held.add("index.html")  # so the address changes once more, after the reload has begun
        threading.Timer(1, self.browser.server.held.clear).start()
        self.browser.run("""[..."23"].forEach((key) => dispatchEvent(new KeyboardEvent("keydown", {key}))); location.reload()""")
        wait_until(lambda: self.browser.run("return performance.getEntriesByType('navigation')[0].type") == "reload", lambda: "the reload")
        self.expect("hanoi: by hand, move 3 of 15")
        self.browser.press("Control+z", "Control+z")
        self.expect_said("move 1 of 15. Position AAAB")
        self.browser.press(*"13")
        self.assertEqual([text.count("Moving") for text in self.kept("games")], [2])

    def test_a_reload_goes_on_with_a_game_in_a_lesson(self):
        self.browser.open(f"scene=2#page={packed(LESSON)}")
        for keys in ("12", "13", "23", "21", "31", "32"):  # until two have been legal
            self.browser.press(*keys * (not self.browser.title().endswith("2")), "Escape")
        self.browser.reload()
        self.expect("scene 2 of 2: by hand, move 2")
        self.browser.press("Control+z")
        self.expect("scene 2 of 2: by hand, move 1")
        self.assertEqual(len(self.kept("games")), 1)

    def test_the_same_link_on_another_day_offers_the_unfinished_game(self):
        self.browser.open("discs=2&variant=magnetic&play")
        self.browser.press(*"1213")
        self.browser.open("discs=2&variant=magnetic&play")
        self.expect_said("Undo brings back your game of 2 moves")
        self.browser.tap("Continue")
        self.expect("hanoi: by hand, move 2 of 4")
        self.browser.press(*"2113")
        self.expect_said("Solved in 4 moves")
        self.browser.open("paused")
        self.browser.tap("More", "Games", "2 discs, magnetic")
        self.expect("hanoi: solved by hand, move 4 of 4")

    def test_a_challenge_in_a_lesson_is_handed_in_from_a_phone_and_replayed_for_its_teacher(self):
        self.browser.resize(390, 700, 1, True)
        self.browser.open("#page=" + packed("# Your turn\n    hanoi -d 2 --challenge\n\n# End\n"))
        self.browser.press(*"121323")
        self.browser.tap("Save to hand in")
        self.browser.open("discs=5&speed=9")
        self.browser.tap("More", "Open")
        self.browser.give_files(self.downloaded("hanoi-game.txt"))
        self.expect_said("It solves another puzzle, of 2 discs")
        self.browser.tap("Show its puzzle")
        self.expect_said("Solved in 3 moves (shortest: 3)")
        self.expect("hanoi: move 3 of 3")

    def test_two_tabs_do_not_disturb_each_other(self):
        self.browser.open("discs=3&play")
        self.browser.press(*"13")
        first = self.browser.ask("/window")
        address = self.expect_address("moves=")
        self.browser.ask("/window", {"handle": (second := self.browser.ask("/window/new", {"type": "tab"})["handle"])})
        self.browser.open(address)
        self.browser.press(*"1232")
        self.browser.ask("/window", {"handle": first})
        self.browser.press(*"32")
        self.browser.reload()
        self.expect_said("move 2 of 7. Position AAB")
        self.browser.ask("/window", {"handle": second})
        self.browser.reload()
        self.expect_said("move 3 of 7. Position ABB")
        self.assertEqual(sorted(text.count("Moving") for text in self.kept("games")), [2, 3])
        self.browser.ask("/window", None, "DELETE")
        self.browser.ask("/window", {"handle": first})

    def test_a_link_to_a_kept_game_cannot_undo_it_away(self):
        self.browser.open("discs=3&play")
        self.browser.press(*"1312")
        self.browser.open(self.expect_address(",%20A%20B"))
        self.browser.press("Control+z", "Control+z")
        self.expect("hanoi: by hand, move 0 of 7")
        self.assertEqual([text.count("Moving") for text in self.kept("games")], [2])

    def test_settings_are_kept_but_a_link_wins(self):
        self.browser.open("paused")
        self.browser.tap("More", "Language", "Deutsch")
        self.browser.press("t", "m")
        self.browser.open("discs=2&paused")
        self.expect("hanoi: Zug 0 von 3")
        self.assertIn("sound", self.expect_address("theme=light"))
        self.browser.open("discs=2&paused&lang=es&theme=paper")
        self.expect("hanoi: movimiento 0 de 3")
        self.expect_address("theme=paper")

    def test_what_version_1_stored_still_opens(self):
        stored = json.loads((ROOT / "tests/ports/stored-1.json").read_text("utf-8"))
        self.browser.visit("hanoi.svg")
        self.browser.run("Object.assign(localStorage, arguments[0])", stored["storage"])
        self.browser.open("paused")
        self.browser.tap("Más", "Partidas", "3 discos, Magnética")
        self.expect("hanoi: a mano, movimiento 2 de 11")
        self.assertIn("sound", self.expect_address("theme=light"))
        self.browser.open("edit")
        self.browser.tap("Borradores", "Mi borrador")
        self.assertIn(self.expect_in("#editor textarea", "# Mi borrador"), stored["storage"].values())
        self.browser.open(stored["link"])
        self.expect_said("Tu turno ✋")

    def test_storage_that_is_full_or_refused_is_said_once(self):
        fill = """for (let size = 1 << 22, count = 0; size > 0; ) {
            try { localStorage[`other ${count++}`] = "x".repeat(size); } catch { size >>= 1; } }"""
        refuse = """["localStorage", "sessionStorage"].forEach((name) =>
            Object.defineProperty(window, name, {get() { throw new DOMException("", "SecurityError"); }}));"""
        for source in (refuse, f"if (location.protocol === 'http:') {{ {fill} }}"):
            script = self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", source=source)
            self.browser.open("discs=2&play")
            self.driver.devtools("Page.removeScriptToEvaluateOnNewDocument", **script)
            self.browser.press(*"12")
            self.expect_said("does not let the page keep anything more")
            self.browser.press(*"13")
            self.expect_said("by hand, move 2 of 3")
            self.browser.press(*"23")
            self.expect_said("Solved in 3 moves")

    def test_a_full_storage_spares_what_it_holds(self):
        self.browser.open("discs=2&play")
        self.browser.press(*"12")
        self.browser.run("Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }")
        self.browser.press(*"13")
        self.expect_said("does not let the page keep anything more")
        self.assertEqual([text.count("Moving") for text in self.kept("games")], [1])

    def test_lists_are_checked_and_replayed_and_a_page_is_shown(self):
        self.browser.open("paused&speed=8")
        self.browser.run(GIVE, "paste", "", "Переместить диск с A на B\nПереместить диск с A на C\nПереместить диск с B на C\n")
        self.expect_said("Solved in 3 moves (shortest: 3)")
        self.expect("hanoi: move 3 of 3")
        self.browser.run(GIVE, "drop", "moves.txt", list("A -> B\r\nA -> B\r\nA -> C\r\n".encode("utf-16")))
        self.expect_said("Move 2 is illegal: disc 2 cannot go on disc 1")
        self.browser.run(GIVE, "drop", "talk.md", list("# Один\n\n# Two\n    hanoi -d 2 --paused\n".encode()))
        self.expect_said("Один")
        self.browser.press("PageDown")
        self.expect("scene 2 of 2: move 0 of 3")
        self.browser.reload()
        self.expect("scene 2 of 2: move 0 of 3")

    def test_a_refused_list_comes_back_with_the_choices_that_its_refusal_names(self):
        named = "disc 1: red > gold\ndisc 2: red > teal\ndisc 1: gold > teal\n"
        twice = "[(1,3),(1,2),(3,2),(1,3),(2,1),(2,3),(1,3)]\n[(1,2),(1,3),(2,3)]\n"
        too_few = "Solving for 3 discs\nA B\nA C\nB C\n"
        for text, flag, choice, typed, verdict in ((named, "--labels", "The needles’ names", "red,gold,teal", "Solved in 3 moves"),
                                                   (twice, "--last", "Of several lists", "", "Solved in 3 moves"),
                                                   (too_few, "--discs", "Discs", "3", "Not solved after 3 moves")):
            self.browser.open("paused")
            self.browser.run(GIVE, "paste", "", text)
            self.expect_in("dialog .warning", flag)
            self.assertEqual(self.browser.text_of("dialog textarea"), text)
            self.browser.tap(choice)
            self.driver.devtools("Input.insertText", text=typed)
            self.browser.tap("Open")
            self.expect_said(verdict)

    def test_a_page_is_opened_with_its_pictures_and_says_that_they_stay_behind(self):
        write_picture(self.folder / "a b.png")
        (self.folder / "talk.md").write_text("# One\n\n![](pictures/a%20b.png)\n", "utf-16")
        self.browser.open("paused")
        self.browser.tap("More", "Open")
        self.browser.give_files(self.folder / "a b.png", self.folder / "talk.md")
        self.expect_said("One")
        self.assertEqual(self.browser.text_of("#notice p"), "")
        self.browser.tap("More", "Share")
        self.expect_in("dialog .warning", "These stay behind: pictures/a b.png")
        self.browser.open(self.expect_in("dialog input", "#page="))
        self.expect_in("#notice p", "cannot show 'pictures/a%20b.png'")

    def test_files_that_it_cannot_use_are_accounted_for(self):
        for name in ("a.txt", "b.txt", "c.png"):
            (self.folder / name).write_text("A B\n")
        self.browser.open("paused")
        for names, said in ((("a.txt", "b.txt"), "one game, list or page at a time"), (("c.png",), "together with their page")):
            self.browser.tap("More", "Open")
            self.browser.give_files(*(self.folder / name for name in names))
            self.expect_said(said)

    def test_copied_is_said_only_if_the_clipboard_took_it(self):
        self.browser.open("discs=2&paused")
        self.driver.devtools("Browser.grantPermissions", permissions=["clipboardReadWrite", "clipboardSanitizedWrite"])
        self.addCleanup(self.driver.devtools, "Browser.resetPermissions")
        self.browser.press("Control+c")
        self.expect_said("Copied the command")
        self.assertIn("hanoi --discs 2", self.browser.run("return navigator.clipboard.readText()"))
        self.browser.open("discs=3&paused")
        self.driver.devtools("Browser.setPermission", permission={"name": "clipboard-write"}, setting="denied")
        self.browser.run("navigator.clipboard.writeText = () => Promise.reject(new DOMException('', 'NotAllowedError'))")
        self.browser.press("Control+c")
        self.expect_in("dialog [role=status]", "copy it yourself")
        wait_until(lambda: self.browser.run("return String(getSelection())").startswith("hanoi --discs 3"), lambda: "a selection")
        self.assertNotIn("Copied", self.browser.text_of("body"))
