"""What each release printed, and the lists, games and pages that it wrote or shipped. All of it must still hold.

test_docs.py runs the commands of their manuals, and test_web_links.py opens the links.
"""

import re
import shutil
from pathlib import Path

from harness import Case, output_of

HERE = Path(__file__).parent
# The upgrade steps that CHANGELOG.md gives, and a puzzle that is still refused in place of one that no longer is.
UPGRADES = {r"--fa$": "--fast", r"^--graph -n 4": "--graph -n 6"}


class Releases(Case):
    def test_commands_keep_their_output_and_exit_codes(self):
        for release, count in (("1.0.0", 45), ("2.0.0", 33), ("3.0.0", 28)):
            shutil.copytree(HERE / f"release-{release}", self.folder, dirs_exist_ok=True)
            runs = re.findall(r"^\$ hanoi (.*)\n((?:.*\n)*?)exit (\d+)$", (self.folder / "commands.txt").read_text("utf-8"), re.M)
            self.assertEqual(len(runs), count)
            for flags, printed, status in runs:
                for old, new in UPGRADES.items():
                    flags = re.sub(old, new, flags)
                with self.subTest(flags):
                    self.assert_still_prints(flags, printed.strip().splitlines(), int(status))

    def assert_still_prints(self, flags, old, status):
        """A verdict may have gained a pattern, columns and help for the student, the list of lessons a lesson, and a split that ties its mark."""
        new = re.sub(r", [\d.]+ [kM]B$", "", self.hanoi(flags, status=status).stdout, flags=re.M).strip().splitlines()
        if flags.startswith(("--ch", "--show list", "--splits")):
            old = [line.removesuffix("}") for line in old]
            new = [line[:len(before)] for line, before in zip(new, old)]
        self.assertEqual(new, old)

    def test_pages_open_with_all_their_words(self):
        pages = sorted(HERE.glob("release-*/*.md"))
        self.assertEqual(len(pages), 10)
        for page in pages:
            self.assertEqual(self.hanoi("--material flat -o a.pdf --show", page).stderr, "")
            shown = "".join(output_of("pdftotext", "-raw", self.folder / "a.pdf", "-", text=True).split())
            for line in page.read_text("utf-8").splitlines():
                if not line.startswith(("    ", "```", "hanoi ", "<!--")):
                    self.assertIn("".join(line.lstrip("#").split()), shown, page.name)

    def test_the_dialogue_keeps_its_words(self):
        self.assertEqual(self.hanoi("--inter", input="3\n1\nn\n").stdout,
                         "Enter Number of Needles : Enter Number of Discs : Do you want a graphical representation?"
                         "1:Moving disc from A to C\n")
