"""Draws the reference pictures and the pictures in the docs afresh. Look at each before committing it."""
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

sys.path[:0] = [str(Path(__file__).resolve().parent / folder) for folder in ("system", "ports")]
from browser import Browser  # noqa: E402
from drivers import Chromium  # noqa: E402
from harness import ROOT, command, output_of  # noqa: E402
from references import FOLDER, PICTURES  # noqa: E402

SHOWN = r"```sh\nhanoi (.*?)(?: --paused| -o \S+| --scene \d+)\n```\s*!\[.*\]\((.*\.png)\)"
SECONDS = {"lesson.png": 115.75, "film.png": 42}  # into the film, for a picture of a show


def draw(flags, path):
    if "--show" not in flags:
        subprocess.run(command(flags, "-o", path), check=True)
        return
    with tempfile.TemporaryDirectory() as scratch:
        film = Path(scratch) / "film.mp4"
        subprocess.run(command(flags, "--fps", 4, "-o", film), check=True)
        output_of("ffmpeg", "-y", "-ss", SECONDS[path.name], "-i", film, "-frames:v", 1, path)


for name, flags in PICTURES.items():
    draw(flags, FOLDER / f"{name}.png")
# A picture in the docs shows the command in the block just before it.
for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
    for flags, name in re.findall(SHOWN, page.read_text("utf-8")):
        draw(f"--size 1280x720 {flags}", page.parent / name)
browser = Browser(Chromium())
browser.resize(1280, 720)
browser.open("edit&show=recursion&scene=10")
time.sleep(8.35)  # until a move is in flight
browser.screenshot(ROOT / "docs/pictures/editor.png")
browser.close()
subprocess.run(command("--show", ROOT / "assets/demo.md", "-o", ROOT / "assets/demo.gif"), check=True)
