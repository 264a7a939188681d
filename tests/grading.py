"""Grades programs that a test has made."""

import json
import subprocess
import tempfile
from pathlib import Path


def write_files(folder, files):
    for path, code in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_text(code, encoding="utf-8")


def grade_all(grade, lab, programs, seed=1):
    """The rules of results.json for each program, which maps paths to their text."""
    with tempfile.TemporaryDirectory() as folder:
        for number, files in enumerate(programs):
            write_files(Path(folder, "in", f"m{number}"), files)
        run = subprocess.run([grade, f"{folder}/in", "--lab", lab, "--out", f"{folder}/out",
                              "--no-cache", "--seed", str(seed)], capture_output=True, text=True)
        results = Path(folder, "out", "results.json")
        assert results.exists(), run.stderr
        rules = {each["id"]: each["rules"]
                 for each in json.loads(results.read_bytes())["submissions"]}
    return [rules[f"m{number}"] for number in range(len(programs))]
