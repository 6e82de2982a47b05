"""--run: programs are run and marked, and however they end, nothing is left behind."""

import csv
import itertools
import random
import re
import signal
import subprocess
import sys

from harness import Case, command, is_running, wait_until
from made_lists import make_list, replay, solution

PROGRAM = """import os, sys, time
def hanoi(n, a, b, c):
    if n == {floor}: return
    hanoi(n - 1, {first})
    print({line}, flush=True)
    hanoi(n - 1, {second})
n = int(input())
hanoi(n, 'A', 'B', 'C')
{after}
"""
RIGHT = {"floor": 0, "first": "a, c, b", "second": "b, a, c", "line": "f'Move disk {n} from {a} to {c}'", "after": ""}
RUN = f"{sys.executable} -S {{file}}"


class Running(Case):
    def write(self, name, **changes):
        (self.folder / name).write_text(PROGRAM.format(**{**RIGHT, **changes}))
        return name

    def rows(self, names, flags="-d 4", status=1, run=RUN):
        said = self.hanoi(f"{flags} --format csv", "--run", run, *(f"--check={name}" for name in names), status=status)
        return list(csv.DictReader(said.stdout.splitlines()))

    def test_rows_come_in_order_for_each_file_and_size(self):
        names = [self.write("slow.py", after="time.sleep(0.3)"), self.write("quick.py")]
        self.assertEqual([(row["file"], row["discs"], row["verdict"], row["moves"]) for row in self.rows(names, "--sizes 3,1,8", 0)],
                         [(name, str(discs), "solved", str(2 ** discs - 1)) for name in names for discs in (3, 1, 8)])
        self.assertIn("\nquick.py, 2 discs: solved in 3", self.hanoi("--check quick.py --sizes 1,2 --run", RUN).stdout)

    def test_a_crash_is_no_solution(self):
        ends = {"1 / 0": r"exit code 1 \(ZeroDivisionError: division by zero\); solved in 15 moves", "sys.exit(7)": "exit code 7; solved",
                "os.kill(os.getpid(), 9)": "signal 9", "print('Move disk 1 fr', end='', flush=True); os._exit(3)": "exit code 3; solved"}
        rows = self.rows([*(self.write(f"{i}.py", after=end) for i, end in enumerate(ends)), self.write("deep.py", floor=-9999)])
        for row, message in zip(rows, [*ends.values(), "RecursionError.*no moves"]):
            self.assertEqual((row["verdict"], row["discs"]), ("crashed", "4"))
            self.assertRegex(row["message"], message)

    def test_a_program_that_never_ends_says_how_far_it_got(self):
        ends = ("time.sleep(600)", "while True: print('Again, from A to C'); hanoi(n, 'A', 'B', 'C')", "while True: print('A', end='')")
        names = [self.write(f"{i}.py", after=end) for i, end in enumerate(ends)]
        names.append(self.write("half.py", line=f"{RIGHT['line']} if n < 4 else time.sleep(600)"))
        self.assertEqual([(row["verdict"], row["message"].partition("; ")[2]) for row in self.rows(names, "-d 4 --timeout 3")],
                         [("timeout", "solved after move 15, and it goes on")] * 3 + [("timeout", "not solved after 7 moves: position ABBB")])

    def test_it_does_not_matter_on_which_line_a_program_was_stopped(self):
        again = "print('Again, from A to C')"
        name = self.write("a.py", after=f"for _ in range(20): {again}; hanoi(n, 'A', 'B', 'C')\n{again}; sys.exit(3)")
        self.assertEqual(self.rows([name])[0]["message"], "crashed with exit code 3; solved after move 15, and it goes on")

    def test_an_early_fault_ends_the_run(self):
        """Neither would end before the test gives up."""
        names = [self.write("sleeps.py", second="a, b, c", after="time.sleep(600)"), self.write("long.py", first="a, b, c")]
        self.assertEqual([row["verdict"] for row in self.rows(names, "--sizes 2,40 --timeout 10m")], ["illegal"] * 4)

    def test_a_name_stays_one_argument(self):
        names = [self.write(name) for name in ("a b; touch c.py", "$(touch d).py", "-h", "{discs}'\".py")]
        self.assertEqual({row["verdict"] for row in self.rows(names, status=0)}, {"solved"})
        self.assertEqual(self.names(), sorted(names))
        self.assertEqual(self.rows(["-h"], "-d 1", 0, "sh -c 'test \"$0 $1\" = \"./-h 1\" && echo A C' {file} {discs}")[0]["verdict"], "solved")

    def test_nothing_is_left_of_a_program_that_forks(self):
        self.write("forks.py", after="os.fork(); print(os.getpid(), file=open('pids', 'a'), flush=True); time.sleep(600)")
        for flags in ("--timeout 3", "--timeout 10m"):
            (self.folder / "pids").write_text("")
            process = self.start(f"--check forks.py {flags} --run '{RUN}'")
            wait_until(lambda: len((self.folder / "pids").read_text().split()) == 2, lambda: "both")
            if "10m" in flags:
                process.send_signal(signal.SIGINT)
            self.assertEqual(process.wait(), 130 if "10m" in flags else 1)
            wait_until(lambda: not any(map(is_running, (self.folder / "pids").read_text().split())), lambda: "their end")

    def test_nothing_is_left_of_a_child_that_outlives_a_program_which_ends_well(self):
        self.write("a.py", after="print(os.fork() or time.sleep(600), file=open('pid', 'w'))")
        self.assertEqual(self.rows(["a.py"], status=0)[0]["verdict"], "solved")
        wait_until(lambda: not is_running((self.folder / "pid").read_text().strip()), lambda: "its end")

    def test_every_exchange_of_arguments_is_named_and_so_is_a_silent_base_case(self):
        bugs = [(call, ", ".join(order)) for call in ("first", "second") for order in itertools.permutations("abc")
                if ", ".join(order) != RIGHT[call]]
        rows = self.rows([*(self.write(f"{i}.py", **{call: order}) for i, (call, order) in enumerate(bugs)), self.write("base.py", floor=1)])
        roles = {"a": "source", "b": "spare", "c": "target"}
        for row, (call, order) in zip(rows, bugs):
            self.assertIn(f"the {call} recursive call takes the smaller discs from the {roles[order[0]]} to the {roles[order[-1]]},",
                          row["diagnosis"])
        self.assertIn("the base case returns without moving", rows[-1]["diagnosis"])

    def test_the_pattern_of_a_right_run_reads_a_wrong_one(self):
        name = self.write("a.py", line="f'Beru z {a} na {c}' if int(sys.argv[1]) < 4 else f'Beru z {c} na {a}'")
        self.assertEqual([row["verdict"] for row in self.rows([name], "--sizes 4", 2, RUN + " {discs}")], ["unreadable"])
        self.assertEqual([row["verdict"] for row in self.rows([name], "--sizes 4,3", 1, RUN + " {discs}")], ["illegal", "solved"])

    def test_bad_input(self):
        self.write("a.py", after="moves = [('A', 'C')]")
        (self.folder / "script").write_text("#!/bin/sh\necho A C\n")
        for flags, words in (("--check a.py", "--run"), ("--check script", "--run"), ("--check a.py --sizes 3", "need a --run"),
                             ("--check a.py script --run python3", "{file}"), ("--check a.py --run 'x {file} | y'", "no shell"),
                             ("--check a.py --run 'absent {file}'", "cannot run 'absent'"), ("--check b.py --run 'cat {file}'", "cannot open b.py"),
                             ("--check a.py --run x --sizes 3,0", "1 to 1000"), ("--check a.py --run x --sizes 3 --from AB", "3"),
                             ("--check a.py --run true", "printed nothing"), ("--run x", "--check")):
            self.assert_error(flags, words)

    def test_following_a_refusal_never_gives_a_false_verdict(self):
        """Whatever flag a refusal spells out is added. One that it only names needs the truth, which no program can supply."""
        rng = random.Random(11)
        cases = [make_list(rng, 3) for _ in range(300)]
        for text, moves in cases[:]:
            if replay(moves, 3)[0] == "solved" and len(cases) < 320:
                cases.append(("".join(f"Beru z {'ABC'[to]} na {'ABC'[source]}\n" for _, source, to in moves), [(d, t, f) for d, f, t in moves]))
                cases.append(("".join(f"{d + 1}: {'ABC'[source]} => {'ABC'[to]}\n" for d, source, to in solution(3)),
                              [(d + 1, f, t) for d, f, t in solution(3)]))
        refusals = 0
        for text, moves in cases:
            advice = []
            for _ in range(2):
                said = subprocess.run(command("--check - -d 3", *advice), input=text, capture_output=True, text=True)
                advice = " ".join(re.findall(r"--last|--any-goal|--fields \w+,[\w,]*\w|--(?:from|to|needles|discs) [A-Z\d]+\b", said.stderr)).split()
                refusals += said.returncode == 2
                if said.returncode != 2:
                    self.assertEqual(said.returncode == 0, replay(moves, 3)[0] == "solved", text)
                if not advice:
                    break
        self.assertGreater(refusals, 20)
