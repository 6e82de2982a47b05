"""Bad command lines, and help."""

import re

from harness import Case

BAD = {
    "-n 2": ["'2'", "3 to 76"], "-n 77": ["'77'"], "-d 0": ["1 to 1000"], "-d 1e3": ["'1e3'"],
    "-d 99999999999999999999": ["1 to 1000"], "-d ''": ["''"], "-d '3\n4'": ["'3?4'"], "-d %s%n": ["'%s%n'"],
    "-c 0": ["from 1 up"], "-d": ["needs a value"], "--fast=1": ["takes no value"], "-x": ["'-x'"], "8": ["'8'"],
    "--nedles 4": ["did you mean --needles"], "--variant cylcic": ["did you mean cyclic"],
    "--algorithm idlepeg": ["did you mean idle-peg"], "--theme blue": ["dark, light, contrast or paper"],
    "--size 100x100": ["160x120"], "--size 1280": ["'1280'"], "--speed 0.001": ["0.01"], "--speed inf": ["'inf'"],
    "--duration 0": ["above zero"], "--start 64": ["63 moves"], "--start 101%": ["100%"], "--start 1,5": ["'1,5'"],
    "--start 9 --stop 3": ["after --stop"], "-t --start 1.5": ["whole number"],
    "--ways --fast": ["apply to --ways"],
    "-t --count": ["--text", "--count"], "--speed 2 --duration 3": ["--speed", "--duration"],
    "--loop --exit": ["--loop"], "-t --fast": ["--fast", "--text"], "--format csv": ["--text"],
    "--fps 30": ["video"], "--transparent": ["video"], "-i -d 3": ["--discs"], "-o a.png --stop 3": ["still"],
    "--bare --explain": ["--bare"], "--graph -n 6": ["at most five needles"], "--splits": ["4 or more"],
    "-n 4 --algorithm olive": ["3 needles"], "--variant cyclic --algorithm binary": ["classic"],
    "--from AB --algorithm olive": ["whole tower"], "--to D": ["A to C"], "--from A1": ["not a position"],
    "--from ABC --to AB": ["2 discs", "3"], "-d 4 --from ABC": ["3 discs"],
    "-n 4 -d 17 --variant linear --count": ["at most 16 discs"], "-o a.avi": [".mp4"],
    "-o a.mp4 --transparent": [".webm"], "-o a.mp4 --size 641x360": ["even"], "-o a.gif --fps 30": ["25"],
    "-o a.gif --fps 100": ["50"], "-o a.mp4 -d 64": ["585 billion years", "--duration"],
    "-o a.mp4 --duration 7201": ["2 h 1 s", "2 hours", "shorter"], "-o a.mp4 --duration 0.001": ["one frame", "longer"],
    "-t --versus": ["--versus", "--count"], "--play --versus": ["--play"], "--versus " * 4: ["at most 4"],
    "--graph --versus -n 6": ["pane 2", "five needles"], "--replay - --versus --replay -": ["only one pane"],
    "-d 3 --versus -n 4 --start 8": ["7 moves"],
    "--at 64": ["--at", "63 moves"], "--tempo 0": ["above zero"], "-o a.mp4 --reverse": ["--reverse"],
    "--ramp": ["--duration"], "--hold 2 --duration 4": ["--hold", "--duration"], "--hold x": ["'x'"], "-o a.png --hold 1": ["still"],
    "--labels a,b": ["3 to 76"], "--labels a,,c": ["name 2 is empty"], "--labels a,b,a": ["'a'", "two"],
    "--labels 'a,b,c\nd'": ["control"], "--labels a,b,c -n 4": ["3 needles", "has 4"], f"--labels a,b,{'c' * 33}": ["32"],
    "--seed 3": ["--shuffle"], "--shuffle --from B": ["contradict"], "-t --present": ["--text"],
    "--labels in,by,out --from by": ["letters", "--labels"],
    "--colors red": ["'red'", "#rrggbb"], "--colours ''": ["#rgb"], "--background 12345": ["'12345'"],
    "--text-scale 4": ["0.5 to 3"], "--hide titel": ["did you mean title"], "--title x --hide title": ["contradict"],
    f"--title {'x' * 1001}": ["1000 characters"], "--title \udcff": ["UTF-8"], "-t --title x": ["--text"],
    "-o a.png --font nowhere.ttf": ["nowhere.ttf", "No such file"], "-o a.png --font /dev/null": ["not a TrueType"],
    "-o a.png --title \U0010fff0": ["U+10FFF0", "--font"], "-o a.mp4 --caption \U0010fff0": ["--caption", "--font"],
    f"-o a.mp4 --size 160x120 --caption a --caption '{'long ' * 99}'": ["--caption", "does not fit", "--size"],
    "-o a.png --size 160x120 --labels a,b,Donaudampfschiffahrt": ["--labels", "does not fit"],
    "--depth 65": ["0 to 64"], "--depth 1 --algorithm olive": ["--depth", "rule"],
    "--tree -n 4 --variant linear": ["--tree", "search"],
    "--code -n 4 --variant cyclic": ["--code", "search"], "--depth 1 -t": ["--text"], "--sheet": [".pdf"],
    "--sheet -o a.mp4": [".pdf"],
    "--sheet -d 11 -o a.pdf": ["1,024", "2,048", "--stop"], "--sheet --tree -o a.pdf": ["--tree"], "--bare --code": ["contradict"],
    "--show recursoin": ["did you mean recursion"], "--show none.md": ["none.md", "--show list"], "--show legend -d 3": ["scene"],
    "--show legend -o a.png": [".pdf"], "--sound -o a.gif": [".mp4"], "--sound -t": ["--text"], "--show legend -t": ["--text"],
    "--show legend --sheet -o a.pdf": ["one puzzle", "slide"], "--scene 2": ["--show"], "--show legend --scene 6": ["has 5"],
    "--check nowhere.txt": ["nowhere.txt", "No such file"], "--check .": ["directory"],
    "-t --format json": ["json", "--check"], "--shortest": ["--check"], "--last": ["--replay"],
    "--check - --fields from,disk,too": ["'too'", "did you mean to"], "--check - --fields disc,from": ["from", "to"],
}


class Flags(Case):
    def test_each_mistake_gets_one_line_that_names_it(self):
        for flags, parts in BAD.items():
            with self.subTest(flags):
                self.assert_error(flags, *parts)
        self.assertEqual(list(self.folder.iterdir()), [])

    def test_with_no_display_it_names_the_modes_that_need_none(self):
        self.assert_error("", "no display", "--record", "--text", status=1)

    def test_a_flag_may_be_shortened_while_it_is_unique(self):
        self.assertEqual(self.hanoi("--dis 3 --nee=4 --cou").stdout, "5\n")
        self.assert_error("--ver", "--versus, --verbose or --version")
        self.assert_error("--sp=3", "--speed or --splits")

    def test_a_later_setting_wins_but_no_text_or_file_is_pushed_out(self):
        self.assertEqual(self.hanoi("-d 9 --variant cyclic -d 3 --variant classic --count").stdout, "7\n")
        self.assertEqual(self.hanoi("--count --labels a,b,c --labels a,b,c --versus --labels x,y,z").stdout, "63\n63\n")
        for flag, first, second in [("replay", "a", "b"), ("moves", "AB", "AC"), ("show", "legend", "needles"), ("title", "a", "b"),
                                    ("font", "a", "b"), ("colors", "f00", "0f0"), ("labels", "a,b,c", "x,y,z"),
                                    ("fields", "from,to", "to,from"), ("links", "A-B", "B-C"), ("scene", "2-3", "7-8")]:
            self.assert_error(f"--{flag} {first} --{flag} {second}", f"--{flag} is given both '{first}' and '{second}'")

    def test_help_is_grouped_and_ends_with_examples(self):
        text = self.hanoi("--help").stdout
        self.assertEqual(re.findall(r"^(\w+).*:$", text, re.M),
                         ["Everyday", "Puzzle", "Picture", "Teaching", "Words", "Pace", "Where", "Move", "Mode", "Examples"])
        self.assertLessEqual(max(map(len, text.splitlines())), 80)
        screenful = "\n".join(text.splitlines()[:23])
        for words in ("--needles", "--discs", "--columns", "--fast", "-o demo.mp4", "? shows the keys"):
            self.assertIn(words, screenful)
        self.assertRegex(self.hanoi("-V").stdout, r"\Ahanoi \d+\.\d+\.\d+\n\Z")
