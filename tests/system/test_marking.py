"""--check as a teacher uses it: many files, tables, and help for the student."""

import csv
import json
import random
import subprocess

from harness import Case
from made_lists import make_list, solution


def lines_of(moves, pattern="{f} -> {t}", names="ABC"):
    return "".join(pattern.format(d=disc, f=names[source], t=names[target]) + "\n" for disc, source, target in moves)


RIGHT = lines_of(solution(3))
LONG = "A -> B\nB -> C\n" + lines_of(solution(3)[1:])


class Marking(Case):
    def said(self, text, flags="", status=0):
        return self.hanoi(f"--check - {flags}", input=text, status=status).stdout

    def write(self, files):
        for name, text in files.items():
            (self.folder / name).write_text(text, encoding="utf-8")
        return list(files)

    def test_no_broken_list_is_solved_and_no_right_one_fails(self):
        rng = random.Random(2026)
        lists = [make_list(rng) for _ in range(1500)]
        names = self.write({str(number): text for number, (text, _, _) in enumerate(lists)})
        rows = [json.loads(row) for row in self.hanoi("--format json --check", *names, status=2).stdout.splitlines()]
        self.assertEqual(len(rows), len(lists))
        for row, (text, discs, is_right) in zip(rows, lists):
            if row["verdict"] != "unreadable":  # a broken list may be a true solution for fewer discs
                self.assertEqual(row["verdict"] == "solved" and row["discs"] == discs, is_right, f"{row}\n{text}")
        refused = [is_right for row, (_, _, is_right) in zip(rows, lists) if row["verdict"] == "unreadable"]
        self.assertLess(refused.count(True), 0.03 * len(lists) / 2)
        self.assertLess(len(refused), 0.08 * len(lists))

    def test_one_unreadable_file_does_not_stop_the_others(self):
        names = self.write({"a": RIGHT, "b": "hello\n", "c": "A C\nA C\n"})
        result = self.hanoi("--check", *names, "missing", status=2)
        self.assertRegex(result.stdout, r"(?ms)\Aa: solved in 7 moves.*^c: illegal move 2")
        self.assertRegex(result.stderr, r"\Ahanoi: b: no moves.*\nhanoi: .*missing")
        self.hanoi("--check a c", status=1)

    def test_tables_hold_the_same_facts(self):
        names = self.write({"long": LONG, "bad": "A C\n\nA C\n"})
        rows = list(map(json.loads, self.hanoi("-d 3 --format json --check", *names, status=1).stdout.splitlines()))
        keys = "verdict moves shortest first_wasted_move illegal_move line position".split()
        self.assertEqual([[row[key] for key in keys] for row in rows],
                         [["solved", 8, "7", 1, None, None, "CCC"], ["illegal", 1, "7", None, 2, 3, "AAC"]])
        table = csv.DictReader(self.hanoi("-d 3 --format csv --check", *names, status=1).stdout.splitlines())
        self.assertEqual(list(table), [{key: "" if value is None else str(value) for key, value in row.items()} for row in rows])

    def test_names_and_quoted_lines_stay_text(self):
        names = self.write({'=1+1,"x"\\\x1b[2J\n%s': "A -> C \x1b[31m\x07 %n\nA -> C \x9b1m\x07 %n\n", "@sum": RIGHT})
        self.assertEqual(json.loads(self.hanoi("--format json --check", names[0], status=1).stdout)["file"], names[0])
        table = list(csv.reader(self.hanoi("--format csv --check", *names, status=1).stdout.splitlines()))
        self.assertEqual([row[0][:2] for row in table[1:]], ["'=", "'@"])
        self.assertNotRegex(self.hanoi("--verbose --check", *names, status=1).stdout, r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")

    def test_shortest_and_any_goal(self):
        self.said(LONG)
        self.said(LONG, "--shortest", 1)
        self.said(RIGHT, "--shortest")
        self.assertIn("solved in 7 moves", self.said(lines_of(solution(3, 0, 2, 1)), "--any-goal"))
        self.said("A C\nC A\n", "--any-goal", 1)

    def test_an_ambiguity_names_its_lines_and_the_flag_that_settles_it(self):
        runs = "Two discs\n" + lines_of(solution(2)) + "Three discs\n" + RIGHT
        answers = "At first: [(0, 2), (0, 1)]\nNo, rather: [(0, 1), (0, 2), (1, 2)]\n"
        backwards = lines_of(solution(3), "Nach {t} kommt Scheibe {d} von {f}")
        named = lines_of(solution(3), "Scheibe {d}: {f} nach {t}", ["Eins", "Zwei", "Drei"])
        for text, parts, flags in ((runs, ("line 2", "line 6", "--last"), "--last"),
                                   (answers, ("line 1", "line 2", "--last"), "--last"),
                                   (backwards, ("line 1", "--fields to,from"), "--fields to,from"),
                                   (backwards, ("line 1", "--fields"), "--fields to,disc,from"),
                                   (named, ("--labels",), "--labels Eins,Zwei,Drei")):
            with self.subTest(flags):
                self.assert_error("--check -", *parts, input=text)
                self.assertRegex(self.said(text, flags), r"\Asolved in (\d) moves \(shortest: \1\)")

    def test_needles_may_be_named_in_other_languages(self):
        for pattern, names in (("Bewege Scheibe {d} von {f} nach {t}", "Start Temp Ziel"), ("{f} -> {t}", "links Mitte rechts"),
                               ("Mover disco {d} de {f} a {t}", "origen auxiliar destino"),
                               ("Déplacer de {f} vers {t}", "Départ Intermédiaire arrivée")):
            with self.subTest(names):
                self.assertIn("solved in 15 moves", self.said(lines_of(solution(4), pattern, names.split())))
                self.assertIn("illegal move 2", self.said(lines_of(solution(4)[:1] * 15, pattern, names.split()), "-d 4", 1))
        numbered = lines_of(solution(3), "Scheibe {d} von Quelle {f} nach Ziel {t}", "123")
        self.assertIn("solved in 7 moves", self.said("Alles soll von Quelle nach Ziel\n" + numbered))

    def test_one_unknown_name_among_known_ones_gets_no_verdict(self):
        for pattern in ("Bewege Scheibe {d} von {f} nach {t}", "{f} -> {t}", "{f} {t}"):
            for names in ("home,spare,target", "source,other,target", "source,spare,away"):
                for discs in (2, 3, 5):
                    with self.subTest((pattern, names, discs)):
                        text = lines_of(solution(discs), pattern, names.split(","))
                        self.assert_error("--check -", "--labels", input=text)
                        self.assertIn(f"solved in {2 ** discs - 1} moves", self.said(text, f"--labels {names}"))

    def test_lists_with_the_users_own_names_read_back(self):
        flags = "-d 4 --labels 'Zoë,old spare,3rd'"
        for form in ("plain", "csv"):
            self.assertIn("solved in 15 moves", self.said(self.hanoi(f"-t --format {form} {flags}").stdout, flags))

    def test_verbose_lists_what_was_skipped(self):
        self.assertIn("skipped line 1: My homework\n", self.said("My homework\n" + RIGHT, "--verbose"))

    def test_an_endless_program_gets_its_first_illegal_move(self):
        with subprocess.Popen(["yes", "A -> B"], stdout=subprocess.PIPE) as feeder:
            self.assertIn("illegal move 2 (line 2)", self.hanoi("--check - -d 3", input=None, stdin=feeder.stdout, status=1).stdout)

    def test_the_student_is_shown_the_line_the_stacks_and_the_better_move(self):
        self.assertIn("line 2 says: then A to C\nthe stacks before that move, from the bottom up:\n  A | 3 2\n  B | empty\n  C | 1\n",
                      self.said("A to C\nthen A to C\n", "-d 3", 1))
        self.assertRegex(self.said(LONG), "first wasted move is move 1, disc 1 from A to B; better is disc 1 from A to C")
        self.assertIn("the goal is 2 moves away", self.said(lines_of(solution(3)[:5]), "", 1))

    def test_the_usual_bugs_are_named(self):
        bugs = {"too few": solution(2), "too many": solution(4), "exchanged": solution(3, 0, 2, 1),
                "reversed": [(d, t, f) for d, f, t in solution(3)], "carries on": solution(3) + [(1, 2, 0)], None: solution(3)[:4]}
        for bug, moves in bugs.items():
            said = self.said(lines_of(moves), "-d 3", 1)
            self.assertEqual([name for name in bugs if name and name in said], [bug] if bug else [], said)
