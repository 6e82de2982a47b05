"""Runs the Check groups and the system tests side by side, and adds up their results."""

import concurrent.futures
import os
import re
import subprocess
import sys
from pathlib import Path

TESTS = Path(__file__).resolve().parent
ENVIRONMENT = {
    "GLIBC_TUNABLES": "glibc.malloc.hugetlb=1",  # spares most page faults
    "UBSAN_OPTIONS": "halt_on_error=1:print_stacktrace=1",
    "TSAN_OPTIONS": "halt_on_error=1",
}


def run(command, **environment):
    return subprocess.run(command, env={**ENVIRONMENT, **os.environ, **environment}, cwd=TESTS / "system",
                          stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          text=True, errors="replace")


def run_unit(build, group):
    result = run([build / "tests/unit-tests"], CK_RUN_CASE=group)
    counts = re.search(r"Checks: (\d+), Failures: (\d+), Errors: (\d+)", result.stdout)
    total, failures, errors = map(int, counts.groups()) if counts else (0, 0, 0)
    return result, total, failures + errors


def run_system(build, group):
    result = run([sys.executable, "-B", "-m", "unittest", "test_" + group], HANOI_BUILD=str(build), PYTHONPATH=str(TESTS / "ports"))
    total = re.search(r"^Ran (\d+) test", result.stdout, re.M)
    failed = set(re.findall(r"^(?:FAIL|ERROR): (\w+)", result.stdout, re.M))
    return result, int(total[1]) if total else 0, len(failed)


def groups(wanted):
    """A port's tests need that port to be built, so they run only when they are named."""
    for path in sorted(TESTS.glob("ports/test_*.py")):
        name = path.stem.removeprefix("test_")
        if name in wanted or name.split("_")[0] in wanted:
            yield run_system, name
    # By name, those that wait are mixed with those that work. The window's group waits most, and would leave a core idle at the end.
    paths = [*TESTS.glob("unit/test_*.c"), *TESTS.glob("system/test_*.py")]
    for path in sorted(paths, key=lambda path: (path.stem != "test_window", path.name)):
        yield run_unit if path.suffix == ".c" else run_system, path.stem.removeprefix("test_")


def main(build, *wanted):
    passed = failed = 0
    # More than there are cores, since a test of the window often waits. A port's tests each have a whole browser or Wine.
    spare = 1 if {"web", "windows"} & set(wanted) else 2
    with concurrent.futures.ThreadPoolExecutor(min(4, os.cpu_count()) + spare) as pool:
        jobs = {pool.submit(runner, Path(build).resolve(), name): name for runner, name in groups(wanted)
                if not wanted or any(part in name for part in wanted)}
        for job in concurrent.futures.as_completed(jobs):
            result, total, failures = job.result()
            if result.returncode != 0 or total == 0:
                failures = max(failures, 1)
                print(result.stdout)
            print(f"{'FAIL' if failures else 'ok':4} {jobs[job]} ({total} tests)", flush=True)
            passed += max(0, total - failures)
            failed += failures
    print(f"{passed} passed, {failed} failed")
    return 1 if failed or not passed else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
