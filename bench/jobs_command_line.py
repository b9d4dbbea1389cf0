"""`gridrand generate`, beside a line of NumPy that writes the same kind of file.

Usage: jobs_command_line.py PROGRAM. The times are each process's CPU time, on one core.
"""

import contextlib
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np

from native_table import print_table

START = "import numpy as np; rng = np.random.default_rng(1); "
JOBS = {
    "normal --count 10": "print(rng.normal(size=10))",
    "normal --count 2e7 --output x.npy": "np.save('x.npy', rng.normal(size=2 * 10**7))",
    "bits --count 5e7 --output x.raw": "rng.bit_generator.random_raw(25 * 10**6).tofile('x.raw')",
    "uniform --count 2e5 --columns 5 --output x.csv": (
        "np.savetxt('x.csv', rng.random((200_000, 5)), '%.17g', ',')"
    ),
    "integers --high 99 --count 2e6": (
        "print('\\n'.join(map(str, rng.integers(100, size=2 * 10**6).tolist())))"
    ),
    "permutation --size 1e7 --output x.npy": "np.save('x.npy', rng.permutation(10**7))",
    "categorical --weights-file million.txt --count 1000": (
        "w = np.loadtxt('million.txt'); print(*rng.choice(len(w), 1000, p=w / w.sum()))"
    ),
    "negative-binomial --successes 5 --p 0.3 --count 3e6 --output x.npy": (
        "np.save('x.npy', rng.negative_binomial(5, 0.3, 3 * 10**6))"
    ),
}


def _seconds(*command: str | Path) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, check=True)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    for written in Path().glob("x.*"):
        written.unlink()
    return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime


def _line(program: Path, flags: str, code: str) -> tuple[str, ...]:
    commands: tuple[tuple[str | Path, ...], ...] = (
        (program, "generate", *flags.split(), "--seed", "1"),
        (sys.executable, "-c", START + code),
    )
    ours, theirs = 1e3 * np.min([[_seconds(*each) for each in commands] for _ in range(3)], 0)
    return f"`{flags}`", f"{ours:.3g}", f"{theirs:.3g}", f"{theirs / ours:.2f}x"


def main(program: Path) -> None:
    os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        np.savetxt("million.txt", np.random.default_rng(1).random(10**6))
        lines = [_line(program, flags, code) for flags, code in JOBS.items()]
    print_table(("`gridrand generate`", "ours, ms", "NumPy, ms", "ratio"), *lines)


if __name__ == "__main__":
    main(Path(sys.argv[1]).resolve())
