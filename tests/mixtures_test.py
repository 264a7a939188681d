"""Mixes students' habits into programs, grades them, and shrinks any that is judged wrongly.

A table in mixtures/ is a correct program with holes, the habits that can fill each hole, and bugs.
A mixture such as "show3-report2-bug0" gives its habits by position; other holes take their first.
"""

import argparse
import random
import re
import sys
import tomllib
from pathlib import Path

from grading import grade_all, write_files


def name_of(mixture):
    return "-".join(f"{hole}{choice}" for hole, choice in mixture.items()) or "plain"


class Table:
    def __init__(self, path, grade):
        self.data = tomllib.loads(path.read_text(encoding="utf-8"))
        self.habits = self.data["habits"]
        self.bugs = self.data.get("bugs", [])
        self.grade = grade

    def pinned(self):
        return [{hole: int(choice) for hole, choice in re.findall(r"([a-z]+)(\d+)", name)}
                for name in self.data.get("pinned", [])]

    def draw(self, dice, size):
        holes = [hole for hole, choices in self.habits.items() if len(choices) > 1]
        return {hole: dice.randrange(1, len(self.habits[hole]))
                for hole in dice.sample(holes, min(size, len(holes)))}

    def program(self, mixture):
        code = self.data["skeleton"]
        if "bug" in mixture:
            right, wrong = self.bugs[mixture["bug"]]["edit"]
            assert right in code, f"the skeleton has no {right}"
            code = code.replace(right, wrong)
        return re.sub(r"@([a-z]+)@", lambda hole: self.habits[hole[1]][mixture.get(hole[1], 0)],
                      code)

    def files(self, mixture):
        return {self.data["file"]: self.program(mixture)}

    def wrong_verdicts(self, mixtures):
        """For each mixture, the rules whose status is not the expected one."""
        results = grade_all(self.grade, self.data["lab"], list(map(self.files, mixtures)))
        return list(map(self.surprises, mixtures, results))

    def surprises(self, mixture, rules):
        broken = self.bugs[mixture["bug"]]["fails"] if "bug" in mixture else None
        usual = {"pass", "manual", "skipped"} if broken else {"pass", "manual"}
        return [f"{rule['id']} is {rule['status']}: {rule.get('message', '')}" for rule in rules
                if rule["status"] not in ({"fail"} if rule["id"] == broken else usual)]

    def shrink(self, mixture, verdicts):
        def drop(holes):
            nonlocal mixture, verdicts
            smaller = {hole: choice for hole, choice in mixture.items() if hole not in holes}
            if still_wrong := self.wrong_verdicts([smaller])[0]:
                mixture, verdicts = smaller, still_wrong
            elif len(holes) > 1:
                drop(holes[:len(holes) // 2])
                drop(holes[len(holes) // 2:])

        drop([hole for hole in mixture if hole != "bug"])
        return mixture, verdicts


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grade", help="the grade program")
    parser.add_argument("table", type=Path)
    parser.add_argument("--count", type=int, default=8, help="correct programs to draw")
    parser.add_argument("--habits", type=int, default=10, help="habits in each")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the shrunken programs")
    args = parser.parse_args()
    table = Table(args.table, args.grade)
    dice = random.Random(args.seed)
    mixtures = table.pinned() + [table.draw(dice, args.habits) for _ in range(args.count)]
    mixtures += [table.draw(dice, args.habits) | {"bug": bug} for bug in range(len(table.bugs))]
    wrong = [pair for pair in zip(mixtures, table.wrong_verdicts(mixtures)) if pair[1]]
    print(f"{len(mixtures) - len(wrong)} of {len(mixtures)} right", flush=True)
    causes = []
    for mixture, verdicts in wrong:
        if any(cause.items() <= mixture.items() for cause in causes):
            continue
        cause, verdicts = table.shrink(mixture, verdicts)
        causes.append(cause)
        print(name_of(cause), *verdicts, sep="\n  ", flush=True)
        if args.keep:
            write_files(args.keep / name_of(cause), table.files(cause))
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
