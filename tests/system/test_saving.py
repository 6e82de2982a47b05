"""Videos and games that the real window saves."""

import os
import shutil

from harness import frames_of
from window_case import WindowCase


class Saving(WindowCase):
    def save_video(self):
        """By More, Save and its video, at 1280x720."""
        for point in ((1220, 684), (1150, 512), (1150, 592)):
            self.click(*point)

    def test_two_windows_film_what_they_show_and_neither_video_is_lost(self):
        """ffmpeg is held back until both have begun, and by then the lists are gone."""
        (self.folder / "bin").mkdir()
        script = f'#!/bin/sh\nuntil [ -e go ]; do sleep 0.05; done\nexec {shutil.which("ffmpeg")} "$@"\n'
        (self.folder / "bin/ffmpeg").write_text(script)
        (self.folder / "bin/ffmpeg").chmod(0o755)
        processes = []
        for moves in ("A C\n", "A B\nA C\nB C\n"):
            (self.folder / "list.txt").write_text(moves)
            self.open("--size 1280x720 --paused --speed 10 --hold 0 --replay list.txt", PATH=f"{self.folder}/bin:{os.environ['PATH']}")
            (self.folder / "list.txt").unlink()
            self.save_video()
            processes.append(self.process)
        (self.folder / "go").touch()
        names = [process.stdout.readline().removeprefix("saved ").strip() for process in processes]
        self.assertEqual(sorted(os.path.basename(name) for name in names), ["hanoi-001.mp4", "hanoi-002.mp4"])
        self.assertEqual([len(frames_of(self.folder / name)) for name in names], [6, 18])

    def test_the_whole_show_is_filmed_as_the_viewer_has_dressed_it(self):
        (self.folder / "a.md").write_text("# A\n    hanoi -d 1 --duration 0.1 --paused\n\n# B\n    hanoi --moves 'A C' --duration 0.1\n")
        self.environment = self.desktop.environment
        self.window = self.desktop.window_of(process := self.start("--size 1280x720 --show a.md"))
        self.press("t")
        self.save_video()
        frames = frames_of(self.folder / process.stdout.readline().removeprefix("saved ").strip())
        self.assertEqual([frame[0] > 200 for frame in frames], [True] * 12)

    def test_a_game_is_kept_in_the_state_folder_without_being_asked(self):
        self.open("--play -d 3", XDG_STATE_HOME=str(self.state / "new"))
        self.press("1 3 1 2", "by hand, move 2 of 7")
        self.process.kill()
        [game] = self.state.glob("new/hanoi/games/*")
        self.assertEqual(game.read_text(), "# hanoi --needles 3 --discs 3 --variant classic --from AAA --to CCC\n"
                                           "1:Moving disc from A to C\n2:Moving disc from A to B\n")
