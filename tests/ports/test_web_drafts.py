"""That the web page loses no lesson, in Chromium."""

import random

from browser import packed
from editing import FIELD, EditorCase
from harness import output_of, wait_until, write_picture

# Lets a text stand without waiting, and fills the storage, for all tabs of the site and over reloads.
CLOCK_AND_QUOTA = """if (location.protocol === "http:") {
    const now = Date.now, put = IDBObjectStore.prototype.put;
    Date.now = () => now() + Number(localStorage.skipped ?? 0);
    IDBObjectStore.prototype.put = function (value) {
        const request = put.call(this, value);
        if (localStorage.isFull) request.addEventListener("success", () => this.transaction.abort());
        return request;
    };
    window.confirm = (question) => (window.asked = question, true);
}"""
# As the manual describes the storage, and with none of the page's own code.
STORED = """return new Promise((done) => {
    const opening = indexedDB.open("hanoi");
    opening.onsuccess = () => {
        opening.result.transaction("versions").objectStore("versions").getAll().onsuccess = (event) => done(event.target.result);
        opening.result.close();
    };
})"""
ASKS_BEFORE_LEAVING = 'return !dispatchEvent(new Event("beforeunload", {cancelable: true}))'


class Drafts(EditorCase):
    def rig_tab(self):
        return self.driver.devtools("Page.addScriptToEvaluateOnNewDocument", source=CLOCK_AND_QUOTA)

    def setUp(self):
        super().setUp()
        self.addCleanup(self.driver.devtools, "Page.removeScriptToEvaluateOnNewDocument", **self.rig_tab())

    def let_it_stand(self):
        self.browser.run("localStorage.skipped = Number(localStorage.skipped ?? 0) + 3000")

    def await_stored(self, words):
        wait_until(lambda: any(words in version["text"] for version in self.browser.run(STORED)), lambda: words)

    def listed(self):
        self.browser.tap("Drafts")
        self.expect_in("dialog", "Your drafts")
        return self.browser.run("return [...document.querySelectorAll('dialog .choice span')].map((name) => name.textContent)")

    def test_writing_starts_a_new_lesson_and_clearing_one_leaves_it_in_the_list(self):
        self.edit("edit", "# My lesson")
        self.type_after("# My lesson", " for Monday")
        self.await_stored("for Monday")
        self.browser.open("paused")
        self.browser.tap("More", "Lessons", "Write a lesson")
        self.assertNotIn("Monday", self.expect_in(FIELD, "# My lesson"))
        self.browser.tap("Drafts", "My lesson for Monday")
        self.expect_in("#editor h2", "My lesson for Monday")
        self.type_over_all("")
        self.browser.press("Control+z")
        self.type_after("for Monday", " morning")
        self.type_over_all("# Tuesday")
        self.assertEqual(self.listed(), ["Tuesday", "My lesson for Monday morning"])

    def test_a_large_deletion_is_a_version_that_outlasts_the_bound(self):
        self.edit("edit#page=" + packed("# Long\n\n"), "# Long")
        self.type_after("Long\n\n", "A precious paragraph.")
        self.browser.press("Shift+Home", "Backspace")
        self.browser.run("""for (let count = 0; count < 520; count++) {
            localStorage.skipped = 3000 * (count + 1);
            document.execCommand("insertText", false, "x");
        }""")
        self.await_stored("x" * 520)
        self.assertEqual(len(self.browser.run(STORED)), 500)
        self.browser.tap("Drafts", "Versions")
        self.expect_in("dialog", "A precious paragraph.")
        self.browser.run("[...document.querySelectorAll('dialog .choice')].find((one) => one.textContent.includes('precious')).click()")
        self.expect_in(FIELD, "A precious paragraph.")
        self.await_stored("x" * 520)

    def test_every_draft_is_listed_and_can_be_deleted(self):
        self.edit("edit", "# My lesson")
        self.browser.run("localStorage['hanoi/1/drafts/1700000000000-old'] = '# Of an older release'")
        for number in range(25):
            self.type_over_all(f"# Number {number:02}")
        self.assertEqual(self.listed(), [f"Number {number:02}" for number in range(24, -1, -1)] + ["Of an older release"])
        for name in ("Of an older release", "Number 07", "Number 24"):
            self.browser.tap(f"Delete: {name}")
            wait_until(lambda: not self.browser.has(name), lambda: name)
            self.assertIn(name, self.browser.run("return asked"))
        self.expect_in(FIELD, "# My lesson")
        self.browser.reload()
        self.assertEqual(self.listed(), [f"Number {number:02}" for number in range(23, -1, -1) if number != 7])

    def test_a_text_that_is_not_kept_says_so_until_it_is_and_asks_before_leaving(self):
        self.driver.devtools("Storage.overrideQuotaForOrigin", origin=self.browser.site.rstrip("/"), quotaSize=1)
        self.edit("edit", "# My lesson")
        self.browser.run("navigator.storage.persist = async () => (window.isPersistent = true)")
        self.assertFalse(self.browser.run(ASKS_BEFORE_LEAVING))
        self.type_after("# My lesson", " one two")
        self.expect_said("My lesson one two")
        self.expect_in("#keeping.warning", "This text is not being kept")
        self.assertTrue(self.browser.run(ASKS_BEFORE_LEAVING))
        self.browser.tap("Save")
        self.assertEqual(self.downloaded("My lesson one two.md").read_text("utf-8"), self.browser.text_of(FIELD))
        self.expect_in("#keeping.warning", "Saved as a file on ")
        self.assertFalse(self.browser.run(ASKS_BEFORE_LEAVING))
        self.driver.devtools("Storage.overrideQuotaForOrigin", origin=self.browser.site.rstrip("/"))
        self.type_after("one two", " three")
        self.expect_in("#keeping", "Kept in this browser. Changed since it was saved as a file on ")
        self.assertTrue(self.browser.run("return isPersistent"))

    def test_forbidden_storage_is_said_too(self):
        self.edit("edit", "# My lesson")
        self.browser.run("indexedDB.open = () => { throw new DOMException('', 'SecurityError'); }")
        self.type_after("# My lesson", " one")
        self.expect_in("#keeping.warning", "This text is not being kept")
        self.browser.run("window.confirm = (question) => (window.asked = question, false)")
        self.browser.tap("Close")
        self.assertIn("could not keep this lesson", wait_until(lambda: self.browser.run("return window.asked"), lambda: "a question"))
        self.expect_in(FIELD, "# My lesson one")

    def test_pictures_and_voices_outlast_a_reload_and_the_tab(self):
        write_picture(self.folder / "mine.png")
        output_of("ffmpeg", "-f", "lavfi", "-i", "sine=300:d=1", self.folder / "voice.wav")
        (self.folder / "talk.md").write_text("# Talk\n\n![](pictures/mine.png)\n\n# Two\n    hanoi\n\nHello. ![](voice.wav)\n\n![](absent.png)\n")
        self.edit("edit", "# My lesson")
        self.browser.tap("More", "Open")
        self.browser.give_files(*(self.folder / name for name in ("talk.md", "mine.png", "voice.wav")))
        self.expect_in("#keeping", "Kept in this browser")
        self.listed()  # which waits for all to be written
        for come_back in (self.browser.reload, lambda: (self.edit("edit", "# My lesson"), self.browser.tap("Drafts", "Talk"))):
            come_back()
            wait_until(lambda: self.browser.text_of("#mistakes") == "Line 10: cannot show 'absent.png': there is no such file",
                       lambda: self.browser.text_of("#mistakes"))

    def test_a_page_in_a_folder_keeps_its_pictures_when_it_is_edited_and_shared(self):
        (self.beside / "week 1").mkdir()
        write_picture(self.beside / "week 1/near.png")
        (self.beside / "week 1/talk.md").write_text("# Talk\n\n![](near.png)\n\n# Two\n")
        self.browser.open("show=week%201/talk.md")
        self.browser.tap("More", "Lessons", "Edit this lesson")
        self.expect_in(FIELD, "# Talk")
        self.type_after("# Talk", " again")
        self.expect_said("Talk again")
        self.assertEqual(self.browser.text_of("#mistakes"), "")
        self.browser.tap("Share")
        link = self.expect_in("dialog input", "#folder=week%201%2F&page=")
        self.browser.server.asked.clear()
        self.browser.open(link)
        self.expect_said("Talk again")
        self.assertIn("week 1/near.png", self.browser.server.asked)
        self.assertEqual(self.browser.text_of("#notice p"), "")

    def act_at_random(self, chance, step, tabs):
        """Returns whether the text is then the writer's own."""
        action = chance.choices(("type", "delete", "clear", "replace", "lesson", "draft", "reload", "tab", "fill"), (9, 3, 2, 2, 2, 2, 2, 2, 2))[0]
        if action == "type":
            self.type_after("", f"# Step {step}\n\n")
        elif action == "delete":
            self.type_after("", "")
            self.browser.press("Shift+Down", "Shift+Down", "Backspace")
        elif action in ("clear", "replace"):
            self.type_over_all(f"# All new {step}\n" * (action == "replace"))
        elif action == "lesson":
            self.browser.choose("#editor select", chance.choice(("More needles", "A new page")))
        elif action == "draft":
            self.browser.tap(chance.choice(self.listed() or ["Close"]))
        elif action == "reload":
            self.browser.reload()
        elif action == "tab":
            tabs.reverse()
            self.browser.ask("/window", {"handle": tabs[0]})
        else:
            self.browser.run("localStorage.isFull ? delete localStorage.isFull : (localStorage.isFull = 1)")
        return action in ("type", "delete", "replace")

    def test_at_random_every_text_that_stood_can_be_got_back_or_was_shown_as_not_kept(self):
        chance = random.Random(4)
        self.edit("edit", "# My lesson")
        tabs = [self.browser.ask("/window/new", {"type": "tab"})["handle"], self.browser.ask("/window")]
        home = tabs[1]
        self.browser.ask("/window", {"handle": tabs[0]})
        self.rig_tab()
        self.edit("edit", "# My lesson")
        promised, warned = set(), 0
        for step in range(90):
            is_own = self.act_at_random(chance, step, tabs)
            self.browser.run(STORED)  # which waits its turn behind the page's own writing
            if is_own and chance.random() < 0.7 and (text := self.browser.text_of(FIELD)):
                self.let_it_stand()
                wait_until(lambda: self.browser.text_of("#keeping.warning") or text in [one["text"] for one in self.browser.run(STORED)],
                           lambda: f"step {step}: {text}")
                is_warned = bool(self.browser.text_of("#keeping.warning"))
                warned += is_warned
                promised |= set() if is_warned else {text}
        self.assertTrue(len(promised) > 10 and warned > 2, (len(promised), warned))
        self.browser.ask("/window", {"handle": next(tab for tab in tabs if tab != home)})
        self.browser.ask("/window", None, "DELETE")
        self.browser.ask("/window", {"handle": home})
        self.browser.run("delete localStorage.isFull")
        self.edit("edit", "# My lesson")
        self.assertEqual(promised - self.offered(), set())
        self.assertEqual([said for said in self.browser.complaints() if "beforeunload" not in said], [])  # which a driver answers unseen

    def offered(self):
        """All that the page's lists of drafts and of versions are made from."""
        return set(self.browser.run("""return import("./drafts.js").then(async ({listDrafts, versionsOf}) =>
            (await Promise.all((await listDrafts()).map(({draft}) => versionsOf(draft)))).flat().map(({text}) => text))"""))
