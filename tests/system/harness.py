"""Runs the real program, reads back what it records, and drives its window under Xvfb."""

import array
import atexit
import json
import os
import shlex
import struct
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("HANOI_BUILD", ROOT / "build"))
HANOI = str(BUILD / "hanoi")
PATIENCE = 120  # seconds; only to end a hang, never to judge speed

# The tests stay off the user's desktop, and off its message bus, whose library leaks inside SDL.
HEADLESS = {name: value for name, value in os.environ.items()
            if name not in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")}
HEADLESS.update(DBUS_SESSION_BUS_ADDRESS="disabled:", DBUS_SYSTEM_BUS_ADDRESS="disabled:")
HEADLESS["LANGUAGE"] = "en"
CACHE = tempfile.TemporaryDirectory()  # nor do they keep anything among the user's own
atexit.register(CACHE.cleanup)
HEADLESS.update(XDG_STATE_HOME=os.devnull, XDG_CACHE_HOME=CACHE.name)


def command(flags, *more):
    return [HANOI, *shlex.split(flags), *map(str, more)]


def has_thread_sanitizer():
    return b"__tsan_init" in (BUILD / "hanoi").read_bytes()


def documented_by_releases():
    """The commands and the links in their manuals."""
    return [line for path in ROOT.glob("tests/system/release-*/documented.txt") for line in path.read_text("utf-8").splitlines()]


def output_of(*words, **options):
    return subprocess.run(list(map(str, words)), check=True, capture_output=True, timeout=PATIENCE, **options).stdout


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


def wait_until(condition, describe):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting: {describe()}")
        time.sleep(0.05)
    return result


def probe(path):
    if str(path).endswith(".png"):  # ffprobe is slow to start
        width, height = struct.unpack(">2I", Path(path).read_bytes()[16:24])
        return {"codec_name": "png", "width": width, "height": height}
    found = json.loads(output_of("ffprobe", "-v", "error", "-count_packets", "-show_streams", "-show_format",
                                 "-of", "json", f"file:{path}"))
    return {**found["streams"][0], "duration": float(found["format"].get("duration", 0))}


def frames_of(path, pixels="rgba"):
    """Every frame as bytes. ffmpeg's own VP9 decoder drops alpha, so libvpx reads WebM."""
    if path.suffix == ".png":  # ffmpeg is slow to start
        size = probe(path)
        has_alpha = pixels == "rgba"
        return [output_of("pngtopam", *["-alphapam"] * has_alpha, path)[-size["width"] * size["height"] * (3 + has_alpha):]]
    decoder = ["-c:v", "libvpx-vp9"] if path.suffix.lower() == ".webm" else []
    data = output_of("ffmpeg", "-v", "error", *decoder, "-i", f"file:{path}", "-fps_mode", "passthrough",
                     "-sws_flags", "accurate_rnd+full_chroma_int", "-pix_fmt", pixels, "-c:v", "pam", "-f", "image2pipe", "-")
    header = b"".join(data.partition(b"ENDHDR\n")[:2])
    return data.split(header)[1:]


def samples_of(path):
    """Its sound, in 16 bits."""
    return array.array("h", output_of("ffmpeg", "-v", "error", "-i", f"file:{path}", "-vn", "-f", "s16le", "-"))


def write_picture(path, colour="magenta", width=64, height=48):
    """A PNG of one colour."""
    path.write_bytes(output_of("pnmtopng", "-force", input=output_of("ppmmake", colour, width, height)))


class Case(unittest.TestCase):
    """Each test runs in an empty folder, with no display."""

    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        state = tempfile.TemporaryDirectory()
        self.addCleanup(state.cleanup)
        self.state = Path(state.name)
        self.environment = {**HEADLESS, "XDG_STATE_HOME": state.name, "XDG_CACHE_HOME": f"{state.name}/cache"}

    def hanoi(self, flags, *more, input="", status=0, **options):
        options = {"stdout": subprocess.PIPE, "env": self.environment, **options}
        result = subprocess.run(command(flags, *more), input=input, stderr=subprocess.PIPE, cwd=self.folder,
                                timeout=PATIENCE, encoding="utf-8", **options)
        self.assertEqual(result.returncode, status, f"hanoi {flags}: {result.stderr}")
        return result

    def names(self):
        return sorted(path.name for path in self.folder.iterdir())

    def start(self, flags, **options):
        process = subprocess.Popen(command(flags), cwd=self.folder, env=self.environment, encoding="utf-8",
                                   stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE, **options)
        self.addCleanup(lambda: (process.kill(), process.wait()))
        for pipe in (process.stdin, process.stdout, process.stderr):
            self.addCleanup(pipe.close)
        return process

    def assert_error(self, flags, *parts, status=2, **options):
        message = self.hanoi(flags, status=status, **options).stderr
        self.assertRegex(message, r"\Ahanoi: [^\n]+\n\Z", flags)
        for part in parts:
            self.assertIn(part, message, flags)


class Desktop:
    """An X server of its own, with a window manager."""

    def __init__(self, size="1400x900", server=None):
        self.server = subprocess.Popen([*(server or ["Xvfb", "-screen", "0", f"{size}x24"]), "-displayfd", "1", "-nolisten", "tcp", "-noreset"],
                                       stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True, start_new_session=bool(server))
        # The software renderer keeps Mesa, and its leaks and threads, away from the sanitizers.
        self.environment = {**HEADLESS, "DISPLAY": ":" + self.server.stdout.readline().strip(),
                            "SDL_RENDER_DRIVER": "software", "SDL_FRAMEBUFFER_ACCELERATION": "0"}
        self.manager = subprocess.Popen(["openbox", "--sm-disable"], env=self.environment,
                                        stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        # Openbox announces itself before it listens, so wait until it obeys.
        wait_until(lambda: self.xdotool("set_num_desktops", 1, "get_num_desktops") == "1", lambda: "a window manager")

    def close(self):
        for process in (self.manager, self.server):
            process.terminate()
            process.wait()
        self.server.stdout.close()

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *map(str, words)], env=self.environment, capture_output=True,
                              text=True, timeout=PATIENCE).stdout.strip()

    def set_layout(self, name):
        output_of("setxkbmap", name, env=self.environment)

    def window_of(self, process):
        def find():
            assert process.poll() is None, process.stderr.read()
            return self.xdotool("search", "--all", "--onlyvisible", "--pid", process.pid, "--name", "^(hanoi:|scene) ")

        window = wait_until(find, lambda: "a window")
        self.xdotool("windowactivate", "--sync", window)
        return window
