"""Plants two unrelated mistakes in one program, and expects each to cost its own rule.

A table in pairs/ is a correct program and its mistakes. An `edit` lists texts, each followed by its
replacement. `not_with` names mistakes that this one undoes, hides, or makes look like a third.
`blurs` names rules that cannot always be judged beside it, so that one of the two may be skipped.
"""

import argparse
import itertools
import random
import sys
import tomllib
from pathlib import Path

from grading import grade_all, write_files


def planted(table, names):
    """The files with these mistakes, or None if two of them edit the same text."""
    files = dict(table["files"])
    for name in names:
        edit = table["mistakes"][name]["edit"]
        for right, wrong in zip(edit[::2], edit[1::2]):
            assert any(right in code for code in table["files"].values()), f"there is no {right}"
            path = next((path for path, code in files.items() if right in code), None)
            if path is None:
                return None
            files[path] = files[path].replace(right, wrong, 1)
    return files


def listed(table, names, key):
    return {item for name in names for item in table["mistakes"][name].get(key, [])}


def broken_rules(table, names):
    return {table["mistakes"][name]["fails"] for name in names}


def cases_of(table):
    """Each mistake by itself, and each pair that can stand together."""
    pairs = [pair for pair in itertools.combinations(table["mistakes"], 2)
             if len(broken_rules(table, pair)) == 2 and planted(table, pair)
             and not listed(table, pair, "not_with") & set(pair)]
    return [(name,) for name in table["mistakes"]] + pairs


def surprises(table, names, rules):
    broken = broken_rules(table, names)
    caught = {rule["id"] for rule in rules if rule["status"] == "fail"} & broken
    is_blurred = caught and listed(table, names, "blurs") & broken
    allowed = {"fail", "skipped", "review"} if is_blurred else {"fail"}
    return [f"{rule['id']} is {rule['status']}: {rule.get('message', '')}" for rule in rules
            if rule["status"] not in (allowed if rule["id"] in broken
                                      else {"pass", "manual", "skipped"})]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grade", help="the grade program")
    parser.add_argument("table", type=Path)
    parser.add_argument("--count", type=int, default=4, help="cases to draw beside the pinned")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--keep", type=Path, help="a folder for the programs")
    args = parser.parse_args()
    table = tomllib.loads(args.table.read_text(encoding="utf-8"))
    pinned = [tuple(name.split("+")) for name in table.get("pinned", [])]
    others = [names for names in cases_of(table) if names not in pinned]
    cases = pinned + random.Random(args.seed).sample(others, min(args.count, len(others)))
    programs = [planted(table, names) for names in cases]
    results = grade_all(args.grade, table["lab"], programs, args.seed)
    wrong = 0
    for names, files, rules in sorted(zip(cases, programs, results)):
        if verdicts := surprises(table, names, rules):
            wrong += 1
            print("+".join(names), *verdicts, sep="\n  ")
        if args.keep:
            write_files(args.keep / "+".join(names), files)
    print(f"{len(cases) - wrong} of {len(cases)} as expected")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
