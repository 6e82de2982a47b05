"""Uses the web page's editor as a writer would."""

from browser import WebCase

FIELD = "#editor textarea"


class EditorCase(WebCase):
    def edit(self, link, words):
        self.browser.open(link)
        return self.expect_in(FIELD, words)

    def type_after(self, words, more):
        self.browser.run("""const field = document.querySelector(arguments[0]), at = field.value.indexOf(arguments[1]) + arguments[1].length;
            field.focus(); field.setSelectionRange(at, at);""", FIELD, words)
        self.driver.devtools("Input.insertText", text=more)

    def type_over_all(self, words):
        self.browser.run("document.querySelector(arguments[0]).focus()", FIELD)
        self.browser.press("Control+a")
        if words:
            self.driver.devtools("Input.insertText", text=words)
        else:
            self.browser.press("Backspace")
