"""Makes move lists as programs and people write them, and judges them by the rules alone."""

import json

# {d} is the disc, {f} and {t} the needles, and {k} the step.
PATTERNS = [
    "Move disk {d} from {f} to {t}", "Move the top disc from peg {f} to peg {t}.", "{k}. {f} -> {t}", "{f} → {t}", "{f} {t}",
    "Step {k}: disc {d}, {f} => {t}", "Disk {d} moved from rod {f} to rod {t}", "({f}, {t})", "{f},{t}", "{d} {f} {t}",
    "- **Move {k}:** disk {d} from {f} to {t}", "Slide ring {d} off {f} and drop it on {t}", "to {t} from {f}", "{t} <- {f}",
    "Bewege Scheibe {d} von {f} nach {t}", "Déplacer le disque {d} de {f} vers {t}", "Mover disco {d} de {f} a {t}",
    "Sposta il disco {d} da {f} a {t}", "Przenieś krążek {d} z {f} na {t}", "Pindahkan cakram {d} dari {f} ke {t}",
    "Переложить диск {d} со стержня {f} на стержень {t}", "Μετακίνησε τον δίσκο {d} από {f} προς {t}",
    "把第{d}个盘子从{f}移到{t}", "円盤{d}を{f}から{t}へ移動", "원판 {d}을 {f}에서 {t}로 이동", "انقل القرص {d} من {f} إلى {t}",
    "डिस्क {d} को {f} से {t} पर ले जाएँ", "Verplaats van {f} naar {t}", "第{k}步:{f}--->{t}",
]
WHOLE_LISTS = [
    lambda moves: repr([(f, t) for _, f, t in moves]), lambda moves: "moves = " + json.dumps(moves),
    lambda moves: json.dumps([{"disk": d, "from": f, "to": t} for d, f, t in moves], indent=2),
    lambda moves: "moves = [\n" + "".join(f"  {json.dumps(move)},\n" for move in moves) + "]",
]
NAMES = ["ABC", "ABC", "ABC", "abc", "XYZ", [1, 2, 3], [0, 1, 2]]
PROMPTS = ["Enter the number of disks: ", "Enter the number of disks: {n}\n", "n = {n}\n", "Anzahl der Scheiben? {n}\n",
           "请输入盘子数:{n}\n", "How many discs? -> {n}\n"]
HEADINGS = ["Tower of Hanoi", "=== Solution for {n} disks ===", "Hanoi ({a} -> {c})", "## Moves", "Türme von Hanoi mit {n} Scheiben",
            "{a} {b} {c}", "Homework 4, exercise 2"]
PROSE = ["We must move all the disks from {a} to {c}, using {b} as a spare.",
         "The idea is to move the largest disk from {a} to {c} only once.",
         "First the smaller ones go from {a} to {b}, so that the big one is free.", "This takes 2^{n} - 1 steps.",
         "Alle Scheiben sollen von {a} nach {c}, und zwar möglichst schnell.", "I think that this is right."]
ENDINGS = ["Total moves: {k}", "Done!", "Finished in 0.003 seconds", "All {n} disks are now on {c}.", "总共{k}步"]
DISPLAYS = [
    lambda names, stacks: repr(dict(zip(names, stacks))), lambda names, stacks: repr(stacks),
    lambda names, stacks: "  ".join(f"{name}: {stack}" for name, stack in zip(names, stacks)),
    lambda names, stacks: "\n".join(f"{name}: {' '.join(map(str, stack))}" for name, stack in zip(names, stacks)),
]


def solution(discs, source=0, spare=1, target=2):
    if discs == 0:
        return []
    return solution(discs - 1, source, target, spare) + [(discs, source, target)] + solution(discs - 1, spare, source, target)


def play(moves, discs):
    """Returns whether the needles of the moves solve the puzzle, and the stacks after each move."""
    stacks, states, is_legal = [list(range(discs, 0, -1)), [], []], [], True
    for _, source, target in moves:
        is_legal &= bool(stacks[source]) and source != target and min(stacks[target], default=discs + 1) > stacks[source][-1]
        if stacks[source]:
            stacks[target].append(stacks[source].pop())
        states.append([list(stack) for stack in stacks])
    return is_legal and len(stacks[2]) == discs, states


def damage(moves, rng):
    at = rng.randrange(len(moves) - 1)
    disc, source, target = moves[at]
    return rng.choice([
        moves[:at] + moves[at + 1:], moves[:-1], moves[:at] + [moves[at]] + moves[at:], moves + [moves[at]],
        moves[:at] + [(disc, target, source)] + moves[at + 1:], moves[:at] + [(disc, source, 3 - source - target)] + moves[at + 1:],
        moves[:at] + [moves[at + 1], moves[at]] + moves[at + 2:], [(d, t, f) for d, f, t in moves], solution(max(moves)[0], 0, 2, 1),
    ])


def write_moves(moves, states, names, rng):
    named = [[disc, names[source], names[target]] for disc, source, target in moves]
    if rng.random() < 0.15:
        return rng.choice(WHOLE_LISTS)(named) + "\n"
    pattern = rng.choice(PATTERNS)
    display = rng.choice(DISPLAYS) if rng.random() < 0.25 else None
    return "".join(pattern.format(d=d, f=f, t=t, k=k + 1) + "\n" + (display(names, states[k]) + "\n" if display else "")
                   for k, (d, f, t) in enumerate(named))


def make_list(rng):
    """Returns the text, its number of discs, and whether it is right."""
    discs = rng.randint(2, 5)
    moves = solution(discs) if rng.random() < 0.5 else damage(solution(discs), rng)
    is_right, states = play(moves, discs)
    names = rng.choice(NAMES)

    def perhaps(lines, end="\n"):
        return rng.choice(lines).format(n=discs, k=len(moves), a=names[0], b=names[1], c=names[2]) + end if rng.random() < 0.35 else ""

    text = perhaps(HEADINGS) + perhaps(PROSE) + perhaps(PROMPTS, "") + write_moves(moves, states, names, rng)
    return text + perhaps(ENDINGS) + perhaps(PROSE), discs, is_right
