"""Draws the reference pictures and the pictures in the docs afresh. Look at each before committing it."""
import re
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent / "system"))
from harness import ROOT, command  # noqa: E402
from references import FOLDER, PICTURES  # noqa: E402


def pictures_in_the_docs():
    """A picture shows the command in the block just before it."""
    for page in ROOT.glob("docs/*.md"):
        for flags, name in re.findall(r"```sh\nhanoi (.*) --paused\n```\s*!\[.*\]\((.*\.png)\)", page.read_text("utf-8")):
            yield f"--size 1280x720 {flags}", page.parent / name


FOLDER.mkdir(exist_ok=True)
for flags, path in [*((flags, FOLDER / f"{name}.png") for name, flags in PICTURES.items()), *pictures_in_the_docs()]:
    subprocess.run(command(flags, "-o", path), check=True)

subprocess.run(command("-n 8 -d 11 -c 4 --duration 24 --loop -o", ROOT / "assets/demo.gif"), check=True)
subprocess.run(command("-d 5 --explain --graph --start 10.5 --size 1280x720 -o", ROOT / "assets/screenshot.png"), check=True)
