"""Building with a new language, and what is installed beside the program."""

import re

from harness import BUILD, ROOT, Case, output_of


class Building(Case):
    def test_a_new_language_compiles_from_its_first_moment(self):
        template = output_of(ROOT / "assets/languages/messages.sh", "template")
        for code in ("it", "pl"):
            output_of("msginit", "--no-translator", "-i", "-", "-l", code, "-o", self.folder / f"{code}.po", input=template)
        begun = self.folder / "pl.po"
        begun.write_text(begun.read_text("utf-8").replace('msgid "English"\nmsgstr ""', 'msgid "English"\nmsgstr "Polski"'), "utf-8")
        source = output_of(ROOT / "src/base/compile_languages.sh", self.folder / "it.po", begun)
        self.assertIn(b"Polski", source)
        output_of("cc", "-std=c11", "-Wpedantic", "-Werror", "-fsyntax-only", "-DPRINTF_DIALECT=printf", "-I", ROOT / "src", "-xc", "-", input=source)


class Installation(Case):
    def setUp(self):
        super().setUp()
        output_of("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", self.folder)
        self.flags = set(re.findall(r"^  (?:-\w,|   ) (--[\w-]+)", self.hanoi("--help").stdout, re.M))
        self.assertGreater(len(self.flags), 30)

    def installed(self, ending):
        [path] = self.folder.glob(f"**/{ending}")
        return path

    def test_the_program_and_its_desktop_entry(self):
        self.assertEqual(output_of(self.installed("bin/hanoi"), "--count", cwd="/"), b"63\n")
        self.assertEqual(output_of("desktop-file-validate", self.installed("applications/hanoi.desktop")), b"")
        self.assertTrue(self.installed("scalable/apps/hanoi.svg").stat().st_size)

    def test_the_manual_page_and_the_usage_page_have_every_flag(self):
        page = output_of("man", "--warnings", "-l", self.installed("man1/hanoi.1"), text=True)
        for text in (page, (ROOT / "docs/usage.md").read_text(encoding="utf-8")):
            self.assertEqual(self.flags - set(re.findall(r"--[\w-]+", text)), set())

    def test_bash_completes_flags_and_names(self):
        script = 'source "$0"; COMP_WORDS=(hanoi "$@"); COMP_CWORD=$#; _hanoi; echo "${COMPREPLY[@]}"'
        bash = ["bash", "-c", script, self.installed("completions/hanoi")]
        self.assertEqual(set(output_of(*bash, "--", text=True).split()), self.flags)
        self.assertEqual(output_of(*bash, "--variant", "s"), b"swapping star\n")
        self.assertEqual(output_of(*bash, "--variant", "=", "s"), b"swapping star\n")
        self.assertEqual(output_of(*bash, "--variant", "="),
                         b"classic cyclic swapping linear star double double-ordered magnetic bicolour bicolor\n")

    def test_fish_completes_flags_and_names(self):
        fish = ["fish", "--no-config", "-c", 'source $argv[1]; complete -C "hanoi $argv[2]"', "--", self.installed("hanoi.fish")]
        self.assertEqual({line.split("\t")[0] for line in output_of(*fish, "--", text=True).splitlines()}, self.flags)
        self.assertTrue(output_of(*fish, "--theme l").startswith(b"light"))

    def test_zsh_is_told_every_flag(self):
        specs = output_of("zsh", "-fc", '_arguments() { print -rl -- "$@" }; source "$0"', self.installed("_hanoi"), text=True)
        self.assertEqual(set(re.findall(r"^(--[\w-]+)=?\[[^]]+\]", specs, re.M)), self.flags)
