"""Runs the examples in the docs and in --help, and those in the manuals of earlier releases.

In a `console` block each `$ ` line is run and must print the lines that follow it. In an `sh`
block each `hanoi` line is run. To keep that quick, a window opens on SDL's offscreen driver and
closes at once, and a video is cut to a few frames or one scene; all other flags stay as written.
"""

import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from harness import HANOI, PATIENCE, ROOT, Case, documented_by_releases

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

WRAPPER = r"""#!/bin/bash
case " $* " in
*\ --scene\ *.mp4\ *) exec "$HANOI" "$@" --fps 1 --size 480x270 ;;
*\ --show\ *.mp4\ *) exec "$HANOI" "$@" --fps 1 --size 480x270 --scene 2 ;;
*.mp4\ * | *.webm\ * | *.mov\ * | *.gif\ *) exec "$HANOI" "$@" --duration 0.08 ;;
*.png\ * | *.pdf\ * | *.svg\ * | \
*\ -[ti]\ * | *\ --text\ * | *\ --count\ * | *\ --splits\ * | *\ --check\ * | *\ list\ * | \
*\ --ways\ * | *\ --farthest\ *)
    exec "$HANOI" "$@" ;;
esac
SDL_VIDEODRIVER=offscreen SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0 \
    timeout --preserve-status 1 "$HANOI" --size 320x240 "$@"
[ $? -eq 130 ]
"""


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


def prose_of(page):
    return re.sub(r"(?s)(`+).*?\1", "", page.read_text("utf-8"))


class Docs(Case):
    def setUp(self):
        super().setUp()
        for name, script in (("hanoi", WRAPPER), ("mine", "#!/bin/sh\nprintf '1 2\\n1 3\\n2 3\\n'\n")):
            (self.folder / name).write_text(script)
            (self.folder / name).chmod(0o755)
        for name in ("assets", "docs/pictures"):
            (self.folder / name).mkdir(parents=True)
        self.environment.update(HANOI=HANOI, PATH=f"{self.folder}:{os.environ['PATH']}")

    def shell(self, line):
        return subprocess.run(["bash", "-c", line], cwd=self.folder, env=self.environment, stdin=subprocess.DEVNULL,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8", timeout=PATIENCE)

    def test_commands_work(self):
        lines = [line for block in blocks("sh") for line in block.splitlines() if re.search(r"(^|\| )hanoi ", line)]
        lines += re.findall(r"^  (\S.* # .*)", self.hanoi("--help").stdout, re.M)
        lines += [line for line in documented_by_releases() if not line.startswith("index.html")]
        lines = sorted({re.sub(" +#.*", "", line).strip() for line in lines})
        self.assertGreater(len(lines), 20)
        with ThreadPoolExecutor(4) as pool:  # a window mostly waits
            for line, result in zip(lines, pool.map(self.shell, lines)):
                self.assertEqual(result.returncode, 0, f"{line}\n{result.stdout}")

    def test_transcripts_are_true(self):
        examples = [example for block in blocks("console") for example in re.split(r"^\$ ", block, flags=re.M)[1:]]
        self.assertGreater(len(examples), 4)
        for example in examples:
            line, _, printed = example.partition("\n")
            self.assertEqual(self.shell(line).stdout, printed, line)

    def test_links_lead_somewhere(self):
        links = [(page, *link) for page in (*PAGES, ROOT / "CHANGELOG.md") for link in re.findall(r"\]\(([^)#]*)#?([^)]*)", prose_of(page))]
        self.assertGreater(len(links), 10)
        for page, path, anchor in links:
            target = page.parent / path if path else page
            self.assertTrue(target.exists(), f"{page.name}: {path}")
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.M)
                self.assertIn(anchor, [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings], page.name)
