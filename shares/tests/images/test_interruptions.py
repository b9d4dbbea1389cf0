"""A split that is signalled, killed or failed at each of its steps."""

import fcntl
import itertools
import os
import shutil
import signal
import subprocess
from pathlib import Path

import pytest
from sheets import attempt, noise, save, split, stack

from helpers import BUILD, assert_one_line, program, succeed

OLD, NEW = noise(31, 17), noise(31, 17, 2)


@pytest.fixture(scope="module")
def interrupted(tmp_path_factory):
    """Runs `split --force` of NEW, with the settings of interrupted_calls.cpp."""
    library = tmp_path_factory.mktemp("preload") / "calls.so"
    source = Path(__file__).with_name("interrupted_calls.cpp")
    succeed(program("c++"), "-shared", "-fPIC", source, "-o", library)

    def run(flags="", **settings):
        arguments = f"split {save('new.png', NEW)} --output-dir out --force {flags}"
        return subprocess.run(
            [BUILD / "bin/gridrand-shares", *arguments.split()],
            env=os.environ
            | {"LD_PRELOAD": str(library)}
            | {k: str(v) for k, v in settings.items()},
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
            capture_output=True,
        )

    return run


def readable_shares():
    return {path.name: path.read_bytes() for path in Path("out").glob("share-*") if path.exists()}


def names(shares, flags=""):
    kinds = ["pdf", "png"] if "--pdf" in flags else ["png"]
    return [f"share-{number}.{kind}" for number in range(1, shares + 1) for kind in kinds]


def test_a_signal_among_the_renames_leaves_one_whole_set(interrupted):
    split(save("old.png", OLD))
    for rename in range(1, 8):
        assert interrupted(SIGNAL_AT_RENAME=rename).returncode == -signal.SIGINT
        assert sorted(os.listdir("out")) == names(2)
        assert (stack(flags="--clean") == NEW).all()


@pytest.mark.parametrize(
    ("fault", "old_flags", "shares", "flags"),
    [
        ("KILL_AT_CALL", None, 2, ""),
        ("KILL_AT_CALL", "--shares 3", 2, ""),
        ("KILL_AT_CALL", "--pdf", 3, ""),
        ("FAIL_AT_CALL", "--shares 3", 2, ""),
        pytest.param("KILL_AT_CALL", "--shares 3 --pdf", 3, "--pdf", marks=pytest.mark.slow),
    ],
)
def test_a_fault_at_any_step_leaves_one_whole_set(interrupted, fault, old_flags, shares, flags):
    Path("out").mkdir()
    Path("out/notes.txt").write_text("mine")
    if old_flags:
        split(f"{save('old.png', OLD)} {old_flags}")
    old = readable_shares()
    shutil.copytree("out", "before")
    outcomes = []
    for call in itertools.count(1):
        shutil.rmtree("out")
        shutil.copytree("before", "out")
        status = interrupted(f"--shares {shares} {flags}", **{fault: call}).returncode
        found = readable_shares()
        outcomes.append("old" if found == old else "new")
        if found != old:
            assert sorted(found) == names(shares, flags)
            assert (stack(range(1, shares + 1), "--clean") == NEW).all()
            assert not set(found.values()) & set(old.values())
        if status == 0 and "new" in outcomes[:-1]:
            break
        assert status in (0, 1) if fault == "FAIL_AT_CALL" else status == -signal.SIGKILL

        # The next split, though it is refused, leaves that set as plain files and nothing hidden.
        assert attempt("split missing.png --output-dir out").returncode == 1
        assert sorted(os.listdir("out")) == ["notes.txt", *sorted(found)]
        assert readable_shares() == found
        assert not any(path.is_symlink() for path in Path("out").iterdir())
    assert min(outcomes.count("old"), outcomes.count("new")) > 5


def test_without_links_a_first_set_is_written_but_not_replaced(interrupted):
    assert interrupted(NO_LINKS=1).returncode == 0
    assert (stack(flags="--clean") == NEW).all()
    before = readable_shares()
    assert_one_line(interrupted(NO_LINKS=1), 1, "delete them first")
    assert readable_shares() == before
    assert sorted(os.listdir("out")) == names(2)


def test_two_splits_do_not_share_a_folder():
    Path("out").mkdir()
    folder = os.open("out", os.O_RDONLY)
    fcntl.flock(folder, fcntl.LOCK_EX)
    assert_one_line(attempt(f"split {save('a.png', NEW)} --output-dir out"), 1, "another split")
    os.close(folder)
