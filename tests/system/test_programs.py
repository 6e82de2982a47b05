"""Runs the very text that --code shows, and works out the formulas that --growth shows. Both are read from PDFs."""

import functools
import math
import re
import subprocess
import sys
from xml.etree import ElementTree

from harness import PATIENCE, ROOT, Case, output_of

ACCENT = "#ffd166"
# Each is a variant, its needles, the start, the goal and any further flags.
PUZZLES = [
    ("classic", 3, "AAAAA", "CCCCC", ""), ("classic", 3, "B", "A", ""), ("classic", 4, "A" * 8, "D" * 8, ""),
    ("classic", 6, "C" * 12, "B" * 12, ""), ("classic", 3, "ACBBA", "CCAAB", ""), ("classic", 3, "ACCC", "CAAA", ""),
    ("cyclic", 3, "AAAA", "CCCC", ""), ("cyclic", 3, "AAAA", "BBBB", ""), ("linear", 3, "AAAA", "CCCC", ""),
    ("star", 3, "BBBB", "AAAA", ""), ("star", 4, "A" * 7, "D" * 7, ""),
    ("classic", 5, "A" * 9, "E" * 9, "--split 7"), ("linear", 3, "AAAA", "CCCC", "--algorithm ternary"),
    ("linear", 3, "CCC", "AAA", "--algorithm ternary"),
    ("swapping", 3, "A" * 7, "C" * 7, ""), ("swapping", 3, "AAAA", "CBBB", ""),
    ("double", 3, "A" * 6, "C" * 6, ""), ("double-ordered", 3, "AA." * 3, "BB." * 3, ""), ("magnetic", 3, "A" * 7, "C" * 7, ""),
    *(("classic", 3, start, goal, f"--algorithm {rule}") for rule in ("olive", "idle-peg", "iterative", "binary")
      for start, goal in (("AAAA", "CCCC"), ("BBBBB", "AAAAA"))),
]

FORMULAS = [tex.replace("\\\\", "\\") for path in ROOT.glob("src/solve/*.c") for tex in re.findall(r'FORMULA\("(.*?)"\)', path.read_text())]


def letters_of(formula):
    return re.sub(r"\\dfrac|\\sqrt|[^\w+-]|_", "", formula.replace("−", "-"))


def python_of(formula):
    text = formula.partition("=")[2].replace("\\sqrt3", "(3**0.5)")
    text = re.sub(r"\\dfrac\{(.*)\}\{(.*?)\}", r"(\1)/(\2)", text).translate(str.maketrans("{}", "()")).replace("^", "**")
    return re.sub(r"\\min_k (.*)", r"min(\1 for k in range(1, n))", re.sub(r"(\d)([T(])", r"\1*\2", text)).strip()


@functools.cache
def best(discs, spares):
    """The fewest moves and the smallest best split. No spares stands for the star."""
    if spares == 0:
        return min(((2 * best(k, 0)[0] + 3 ** (discs - k) - 1, k) for k in range(discs)), default=(0, 0))
    if discs == 1 or spares == 1:
        return 2 ** discs - 1, discs - 1
    return min((2 * best(k, spares)[0] + best(discs - k, spares - 1)[0], k) for k in range(1, discs))


class Machine:
    """The words that a program may use. It notes each move as a line of CSV, with the line that made it."""

    def __init__(self, variant, start, goal):
        self.where = dict(enumerate(reversed(start), 1))
        self.has_pairs = variant.startswith("double")
        self.moves, self.lines = [], []
        links = ("AB", "BC", "CA") if variant == "cyclic" else ("AB", "BA", "BC", "CB")
        self.words = {
            **{letter: letter for letter in "ABCDEF"}, "hub": "B",
            "start": dict(self.where), "goal": dict(enumerate(reversed(goal), 1)),
            "move": self.move, "swap": self.swap, "legal_move": self.legal_move,
            "linked": lambda a, b: a + b in links, "other": lambda a, b: (set("ABC") - {a, b}).pop(),
            "best_split": lambda discs, free=(): best(discs, len(free))[1],
        }

    def note(self, kind, disc, source, target):
        assert self.where[disc] == source or self.has_pairs
        self.where[disc] = target
        self.moves.append(f"{kind},{disc},{source},{target}")
        self.lines.append(sys._getframe(2).f_lineno)

    def move(self, disc, source, target):
        self.note("move", disc, source, target)

    def swap(self, disc, source, target):
        self.where[disc - 1] = source
        self.note("swap", disc, source, target)

    def legal_move(self, *pair):
        disc = min(disc for disc, needle in self.where.items() if needle in pair)
        self.note("move", disc, self.where[disc], pair[pair[0] == self.where[disc]])


# The same words in C and in Java. Each prints what --text does, and C also the line that made each move.
IN_BRACES = """
static char start[] = {%(start)s}, goal[] = {%(goal)s}, where[] = {%(start)s};
static char A = 'A', B = 'B', C = 'C', D = 'D', E = 'E', F = 'F', hub = 'B';
static int splits[] = {%(splits)s}, made = 0;
static long power(long base, int n) { long all = 1; while (n-- > 0) all *= base; return all; }
static char other(char a, char b) { return (char) ('A' + 'B' + 'C' - a - b); }
static boolean linked(char a, char b) { return %(linked)s; }
static void put(int disc, char a, char b) {
    check(where[disc] == a || %(has_pairs)d > 0);
    where[disc] = b;
    say(++made, "Moving disc from", a, "to", b);
}
static void move(int disc, char a, char b) { put(disc, a, b); }
static void swap(int disc, char a, char b) { where[disc] = b; where[disc - 1] = a; say(++made, "Swapping discs on", a, "and", b); }
static void legal_move(char a, char b) {
    int disc = 1;
    while (where[disc] != a && where[disc] != b) disc++;
    put(disc, where[disc], where[disc] == a ? b : a);
}
static char first(Set free) { char a = 'A'; while ((free.bits >> (a - 'A') & 1) == 0) a++; return a; }
static Set others(Set free) { return set(free.bits & (free.bits - 1)); }
static Set with(Set free, char a) { return set(free.bits | 1 << (a - 'A')); }
static int best_split(int discs%(free)s) { return splits[20 * %(spares)s + discs]; }
"""
C_PROGRAM = """#include <assert.h>
#include <stdio.h>
#define check assert
#define count __builtin_popcount
#define say(...) printf("%%d:%%s %%c %%s %%c\\n", __VA_ARGS__)
typedef _Bool boolean;
typedef struct { int bits; } Set;
static Set set(int bits) { return (Set){bits}; }
%(words)s
#define move(...) (fprintf(stderr, "%%d\\n", __LINE__), move(__VA_ARGS__))
#define swap(...) (fprintf(stderr, "%%d\\n", __LINE__), swap(__VA_ARGS__))
#define legal_move(...) (fprintf(stderr, "%%d\\n", __LINE__), legal_move(__VA_ARGS__))
%(heads)s
#line 1
%(program)s
int main(void) { %(call)s; }
"""
JAVA_PROGRAM = """{
record Set(int bits) {}
static Set set(int bits) { return new Set(bits); }
static int count(int bits) { return Integer.bitCount(bits); }
static void check(boolean holds) { if (!holds) throw new Error(); }
static void say(Object... parts) { System.out.printf("%%d:%%s %%c %%s %%c\\n", parts); }
%(words)s
%(program)s
static void run() { %(call)s; }
}"""


def source_in_braces(form, program, call, variant, start, goal):
    def letters(position):
        return ", ".join(f"'{letter}'" for letter in "?" + position[::-1])

    words = IN_BRACES % {
        "start": letters(start), "goal": letters(goal), "free": "" if variant == "star" else ", Set free",
        "splits": ", ".join(str(best(discs, spares)[1] if discs else 0) for spares in range(5) for discs in range(20)),
        "has_pairs": variant.startswith("double"),
        "spares": "0" if variant == "star" else "count(free.bits)",
        "linked": "(b - a + 3) % 3 == 1" if variant == "cyclic" else "a == 'B' || b == 'B'"}
    call = re.sub(r"\[(.*)\]", lambda found: f"set({sum(1 << ord(name) - 65 for name in found[1].split(', '))})", call)
    heads = "".join(f"{head};" for head in re.findall(r"void [^)]*\)", program))
    return form % {"words": words, "program": program, "call": call, "heads": heads}


class Programs(Case):
    def lines_of(self, flags):
        """Each line of a panel that fills a tall page: its text, and whether it is lit."""
        width = 500 if "magnetic" in flags and "--code" in flags else 900  # the longest program needs smaller letters
        self.hanoi(f"{flags} --hide stage,title,move,counter --size {width}x4300 -o a.pdf")
        page = ElementTree.fromstring(output_of("pdftohtml", "-xml", "-stdout", "-zoom", "3", self.folder / "a.pdf"))
        colours = {font.get("id"): font.get("color") for font in page.iter("fontspec")}
        lines, last_top = [], -math.inf
        for piece in sorted(page.iter("text"), key=lambda piece: int(piece.get("top")) + int(piece.get("height")) / 2):
            top = int(piece.get("top"))
            if top > last_top + int(piece.get("height")) / 2:
                lines.append([])
            lines[-1].append((int(piece.get("left")), "".join(piece.itertext()), colours[piece.get("font")] == ACCENT))
            last_top = top
        return [("".join(text for _, text, _ in sorted(line)), line[0][2]) for line in lines]

    def listing(self, flags):
        """The program, its lit rows from 1, and the outermost call."""
        lines = self.lines_of(f"{flags} --code")
        texts = [text for text, _ in lines]
        end = texts.index("Calls under way")
        lit = [number for number, (_, is_lit) in enumerate(lines[1:end], 1) if is_lit]
        return "\n".join(texts[1:end]), lit, texts[end + 1]

    def test_each_program_makes_our_moves_on_its_lit_lines(self):
        for variant, needles, start, goal, more in PUZZLES:
            flags = f"--variant {variant} -n {needles} {'-d 1' * (len(start) == 1)} --from {start} --to {goal} {more}"
            with self.subTest(flags):
                program, _, call = self.listing(flags)
                machine = Machine(variant, start, goal)
                exec(f"{program}\n{call}", machine.words)
                rows = self.hanoi(f"-t --format csv {flags}").stdout.splitlines()[1:]
                self.assertEqual(machine.moves, [",".join(row.split(",")[1:5]) for row in rows])
                for line in set(machine.lines):
                    self.assertEqual(self.listing(f"{flags} --start {machine.lines.index(line)}.5")[1], [line])

    def test_each_program_in_c_and_in_java_makes_our_moves(self):
        classes, all_moves = [], ""
        for variant, needles, start, goal, more in PUZZLES:
            flags = f"--variant {variant} -n {needles} {'-d 1' * (len(start) == 1)} --from {start} --to {goal} {more}"
            with self.subTest(flags):
                moves = self.hanoi(f"-t {flags}").stdout
                program, _, call = self.listing(f"{flags} --code-language c")
                (self.folder / "a.c").write_text(source_in_braces(C_PROGRAM, program, call, variant, start, goal))
                output_of("cc", "-std=c11", "-pedantic-errors", "a.c", cwd=self.folder)
                ran = subprocess.run([self.folder / "a.out"], capture_output=True, text=True, timeout=PATIENCE)
                self.assertEqual(ran.stdout, moves)
                lines = list(map(int, ran.stderr.split()))
                for line in set(lines):
                    self.assertIn(line, self.listing(f"{flags} --code-language c --start {lines.index(line)}.5")[1])
                program, _, call = self.listing(f"{flags} --code-language java")
                classes.append(f"class P{len(classes)} " + source_in_braces(JAVA_PROGRAM, program, call, variant, start, goal))
                all_moves += moves
        calls = "".join(f"P{number}.run();" for number in range(len(classes)))  # in one run, since Java is slow to start
        (self.folder / "Main.java").write_text(f"class Main {{ public static void main(String[] none) {{ {calls} }} }}" + "".join(classes))
        self.assertEqual(output_of("java", "-XX:TieredStopAtLevel=1", "Main.java", cwd=self.folder, text=True), all_moves)

    def test_a_leap_lights_its_call(self):
        program, lit, _ = self.listing("-d 4 --depth 1 --start 11")
        self.assertEqual(program.splitlines()[lit[0] - 1].strip(), "hanoi(n-1, via, src, dst)")

    def test_the_formulas_give_our_counts(self):
        def count(flags, discs, needles):
            return int(self.hanoi(f"--count {flags} -d {discs} -n {needles}").stdout) if discs else 0

        for flags, needles, formulas in (("", 3, 2), ("", 5, 1), ("--variant cyclic", 3, 2), ("--variant cyclic --to B", 3, 2),
                                         ("--variant linear", 3, 2), ("--variant linear --to B", 3, 2),
                                         ("--variant swapping", 3, 1), ("--variant star", 4, 1), ("--variant double", 3, 2),
                                         ("--variant double-ordered", 3, 2), ("--variant magnetic", 3, 1)):
            self.hanoi(f"{flags} -n {needles} --growth --hide stage,title,move,counter --size 1800x1200 -o a.pdf")
            page = letters_of(output_of("pdftotext", "-raw", self.folder / "a.pdf", "-", text=True))
            shown = {formula for formula in FORMULAS if letters_of(formula) in page}
            shown = {formula for formula in shown if not any(letters_of(formula) in letters_of(other) for other in shown - {formula})}
            self.assertEqual(len(shown), formulas, flags)
            for formula in shown:
                value = eval(python_of(formula), {"n": 9, "p": needles, "T": lambda n, p=needles, flags=flags: count(flags, n, p)})
                self.assertTrue(math.isclose(value, count(flags, 9, needles)), f"{flags}: {formula}")
