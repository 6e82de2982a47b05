"""--check and --replay. The reader's shapes are tested in unit/test_lists.c."""

import subprocess

from harness import Case, frames_of, has_thread_sanitizer

PUZZLES = [
    "-d 1", "-d 9", "-n 4 -d 20", "-n 76 -d 75", "-d 5 --variant cyclic --to B", "-d 4 --variant linear",
    "-d 7 --variant swapping", "-n 4 -d 4 --variant swapping", "-n 5 -d 4 --variant star",
    "--from ACBBA --to CCAAB", "-n 30 -d 1 --from a --to d", "-n 26 --from TO --to ON", "-n 60 -d 2 --from beta --to eta",
]


class Check(Case):
    def verdict(self, text, flags="", status=0):
        return self.hanoi(f"--check - {flags}", input=text, status=status).stdout.splitlines()

    def test_our_own_output_is_solved_and_replays_unchanged(self):
        for puzzle in PUZZLES:
            count = int(self.hanoi(f"--count {puzzle}").stdout)
            for form in ("plain", "csv"):
                with self.subTest(puzzle=puzzle, form=form):
                    text = self.hanoi(f"-t --format {form} {puzzle}").stdout
                    self.assertRegex(self.verdict(text, puzzle)[0], rf"^solved in {count} moves? \(shortest: {count}\)$")
                    self.assertEqual(self.hanoi(f"--replay - -t --format {form} {puzzle}", input=text).stdout, text)

    def test_our_own_output_is_read_back_whatever_its_needles_are_called(self):
        for labels in ("from,via,to", "=1+1,-b,@c", "3,1,2", "1,b,c", "C,A,B", "swap,move,disc", "a b,a,b", "#1,//,[[",
                       'say "hi",it\'s,*', "Moving disc,from A,x.", "左,中柱,１", "1:,;,-1"):
            for form in ("plain", "csv"):
                for puzzle in ("-d 1", "-d 3 --variant swapping"):
                    with self.subTest(labels=labels, form=form, puzzle=puzzle):
                        text = self.hanoi(f"-t --format {form} {puzzle}", f"--labels={labels}").stdout
                        again = self.hanoi(f"--replay - -t --format {form} {puzzle}", f"--labels={labels}", input=text)
                        self.assertEqual(again.stdout, text)

    def test_no_label_is_a_formula_in_csv(self):
        self.assertIn("\n1,move,1,'=1+1,c,C\n", self.hanoi("-t -d 1 --format csv --labels '=1+1,b,c'").stdout)

    def test_a_short_list_may_stand_on_the_command_line(self):
        self.assertEqual(self.hanoi("--moves 'A C, A B, C B' --to B -t").stdout, self.hanoi("-d 2 --to B -t").stdout)

    def test_a_pattern_leaves_nothing_to_guess(self):
        text = "try A => C\n3 ms: Disc 1 goes 1/2\n5 ms: Disc 2 goes 1/3\ntry B => C\n9 ms: Disc 1 goes 2/3\n"
        self.assertIn("solved in 3", self.verdict(text, "--pattern '{*}Disc {disc}  goes {from}/{to}'")[0])
        two = "--pattern '{disc} a {to}' --pattern 'big {disc} > {to}'"
        self.assertIn("solved in 3", self.verdict("1 a B\nbig 2 > C\n1 a C\n", two)[0])
        self.assert_error("--check - --pattern '{from}=>{to}'", "line 2", input="A=>B\nA=>?\nB=>C\n")
        self.assert_error("--check - --pattern '{from}=>{to}'", "no line matches", input="A B\n")
        for pattern, said in (("{form} {to}", "no slot {form}"), ("{from}", "needs {to}"), ("{to} {to} {disc}", "twice")):
            self.assert_error(f"--check - --pattern '{pattern}'", said)

    def test_a_pattern_with_many_stars_does_not_backtrack(self):
        """Trying every way to place twelve stars in this line would never end."""
        self.assert_error(f"--check - --pattern '{'{*} x ' * 12}{{from}} {{to}} z'", "no line matches", input="x " * 20000 + "A C\n")

    def test_lists_stored_by_release_1_0_still_open(self):
        for text in ("1:Moving disc from A to C\n2:Swapping discs on A and C\n3:Moving disc from A to C\n",
                     "move,kind,disc,from,to,position\n1,move,1,A,C,AC\n2,swap,2,A,C,CA\n3,move,1,A,C,CC\n"):
            self.assertEqual(self.verdict(text)[0], "solved in 3 moves (shortest: 3)")

    def test_saved_games_of_version_1_still_open(self):
        game = ("# hanoi --needles 4 --discs 2 --variant cyclic --from CB --to DD\n1:Moving disc from C to D\n"
                "2:Moving disc from B to C\n3:Moving disc from C to D\n")
        self.assertEqual(self.verdict(game)[:2], [
            "solved in 3 moves (shortest: 3)", "cyclic, 4 needles, 2 discs, from CB to D; inferred: nothing; 1 line skipped; "
            "read with --pattern '{step}:Moving disc from {from} to {to}'"])
        self.assertEqual(self.verdict("\x1b[32m" + game.replace(" ", "\xa0"))[0], "solved in 3 moves (shortest: 3)")
        self.assertEqual(self.hanoi("--replay - -d 2 --count", input=game).stdout, "3\n")

    def test_a_damaged_header_gives_no_verdict(self):
        self.assert_error("--check -", "damaged", input="# hanoi --needles 3 --discs 1 --variant clasic --from B --to C\nB C\n")

    def test_a_seed_repeats_its_shuffle(self):
        starts = [self.hanoi(f"-t --format csv -d 12 --stop 1 --shuffle --seed {seed}").stdout for seed in (1, 1, 2)]
        self.assertTrue(starts[0] == starts[1] != starts[2])

    def test_the_dialogues_output_is_read_with_its_prompts(self):
        self.assertEqual(self.verdict(self.hanoi("-i", input="8\n11\nn\n").stdout)[0], "solved in 29 moves (best known: 29)")

    def test_the_second_line_states_the_puzzle_and_what_was_inferred(self):
        self.assertEqual(self.verdict("Mine:\n0 1\n1 2\n")[:2], [
            "solved in 2 moves (shortest: 1)",
            "classic, 3 needles, 1 disc, from A to C; inferred: 3 needles, 1 disc, needles numbered from 0; 1 line skipped; "
            "read with --pattern '{from} {to}'"])

    def test_no_bracket_when_the_shortest_is_unknown(self):
        start = "D" * 19 + "A"
        self.assertEqual(self.verdict("A D\n", f"-n 4 --from {start}")[0], "solved in 1 move")

    def test_failures(self):
        self.assertEqual(self.verdict("Try\n\nA C\nA C\n", "-d 3", 1)[0], "illegal move 2 (line 4): disc 2 cannot go on disc 1")
        elsewhere = self.verdict("A C\nA B\nC B\n", status=1)
        self.assertEqual(elsewhere[0], "not solved after 3 moves: position BB")
        self.assertIn("--to B", elsewhere[2])
        self.assert_error("--check -", "line 2", input="A to C\nA to\n")
        self.assert_error("--replay - -t", "illegal move 2", input="A C\nA C\n", status=1)

    def test_an_interruption_gives_no_verdict_on_part_of_a_list(self):
        process = self.start("--check -")
        process.stdin.write("A B\nB A\n" * 100000)  # more than the pipe holds, so it is reading
        process.stdin.flush()
        process.terminate()
        process.stdin.close()  # ThreadSanitizer holds a signal back until the read returns
        self.assertEqual((process.wait(timeout=120), process.stdout.read()), (130, ""))

    def test_endless_input_is_refused_at_the_limits(self):
        for source, limit in (("yes 'AB\nBA'", "20 million moves"), ("cat /dev/zero", "not text")):
            if "million" in limit and has_thread_sanitizer():
                continue  # it would take minutes, and the reader has one thread
            with subprocess.Popen(source, shell=True, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as feeder:
                self.assert_error("--check - --pattern '{from}{to}'", limit, input=None, stdin=feeder.stdout)

    def test_a_replay_ends_on_its_illegal_move_in_red(self):
        def red_pixels(start):
            self.hanoi(f"--replay - -d 3 --size 640x360 --start {start} -o still.png", input="A C\nA C\n")
            return frames_of(self.folder / "still.png")[0].count(bytes.fromhex("ff5c66ff"))

        self.assertEqual(red_pixels(0), 0)
        self.assertGreater(red_pixels(1), 2000)
