import os
import pty
import resource
import select
import signal
import subprocess
import time

import pytest

from helpers import assert_one_line, command, generate, gridrand

SHORT = "bits --seed 1 --count 3"
ENDLESS = "generate normal --seed 1 --count 1e18"


@pytest.fixture(params=["new file", "old file"])
def untouched_folder(request, tmp_path):
    """A path to write to, in a folder that must end as it began."""
    before = {"out": b"precious"} if request.param == "old file" else {}
    for name, contents in before.items():
        (tmp_path / name).write_bytes(contents)
    yield tmp_path / "out"
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_a_write_that_fails_part_way_leaves_no_trace(untouched_folder):
    result = gridrand(
        "generate bits --seed 1 --count 1e6 --output",
        untouched_folder,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (100000, 100000)),
    )
    assert_one_line(result, 1, "File too large")


def test_a_file_larger_than_the_disk_is_refused_at_once(untouched_folder):
    assert_one_line(gridrand(f"{ENDLESS} --device cpu --output", untouched_folder), 1, "no space")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGUSR1])
def test_a_signal_leaves_no_trace(number, untouched_folder):
    with subprocess.Popen(
        command("generate normal --seed 1 --count 2e8 --threads 1 --output", untouched_folder),
        preexec_fn=lambda: signal.signal(number, signal.SIG_DFL),
    ) as process:
        while process.poll() is None:
            if any(path.stat().st_size for path in untouched_folder.parent.glob(".gridrand-*")):
                process.send_signal(number)
                break
            time.sleep(0.01)
    assert process.returncode == -number


def test_a_full_device_is_a_failure():
    with open("/dev/full", "wb") as full:
        assert_one_line(gridrand(f"generate {SHORT}", stdout=full), 1, "No space left")


def test_a_path_that_cannot_be_written_is_named(tmp_path):
    assert_one_line(gridrand(f"generate {SHORT} --output", tmp_path / "no/out"), 1, "no/out")
    assert_one_line(gridrand(f"generate {SHORT} --output", tmp_path), 1, "Is a directory")


def test_replacing_a_file_keeps_its_mode_and_links_to_it(tmp_path):
    target, link = tmp_path / "target", tmp_path / "link"
    link.symlink_to("target")
    generate("bits --seed 2 --count 9 --output", link)
    target.chmod(0o640)
    generate(f"{SHORT} --output", link)
    assert link.is_symlink()
    assert target.read_bytes() == generate(SHORT)
    assert target.stat().st_mode & 0o777 == 0o640


def test_only_its_owner_may_read_a_secret_file(tmp_path):
    pad = tmp_path / "pad.raw"
    for _ in "new", "replaced":
        generate("bits --engine chacha20 --count 9 --output", pad)
        assert pad.stat().st_mode & 0o777 == 0o600
        pad.chmod(0o644)


def test_a_named_pipe_is_written_and_not_replaced(tmp_path):
    os.mkfifo(tmp_path / "pipe")
    with subprocess.Popen(command(f"generate {SHORT} --output", tmp_path / "pipe")):
        assert (tmp_path / "pipe").read_bytes() == generate(SHORT)
    assert (tmp_path / "pipe").is_fifo()


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_can_be_named_and_appended_to(name, tmp_path):
    (tmp_path / "log").write_bytes(b"before\n")
    with (tmp_path / "log").open("ab") as log:
        gridrand(f"generate {SHORT} --output {name}", stdout=log)
    assert (tmp_path / "log").read_bytes() == b"before\n" + generate(SHORT)


def test_messages_do_not_reach_the_file_when_standard_error_is_closed(tmp_path):
    gridrand("generate bits --count 3 --output", tmp_path / "a.raw", preexec_fn=lambda: os.close(2))
    assert (tmp_path / "a.raw").stat().st_size == 12


def test_a_closed_standard_output_is_a_failure():
    result = gridrand(f"generate {SHORT}", preexec_fn=lambda: os.close(1))
    assert_one_line(result, 1, "standard output")


def test_a_closed_pipe_ends_the_run_quietly():
    with subprocess.Popen(
        command(ENDLESS), stdout=subprocess.PIPE, stderr=subprocess.PIPE
    ) as process:
        assert process.stdout.readline() == generate("normal --seed 1 --count 1")
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_pipe_that_does_not_block_gets_everything():
    call = "bits --seed 1 --count 1e5"
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    with subprocess.Popen(command(f"generate {call}"), stdout=writer) as process:
        while select.select([], [writer], [], 0)[1] and process.poll() is None:
            time.sleep(0.01)  # until the pipe is full
        os.close(writer)
        with open(reader, "rb") as pipe:
            assert pipe.read() == generate(call)
    assert process.returncode == 0


@pytest.mark.parametrize("name", ["a.npz", "a.csv.gz", "a.H5", "a.tsv"])
def test_a_name_that_promises_another_format_needs_the_flag(name, tmp_path):
    call = f"{SHORT} --columns 2"
    assert_one_line(gridrand(f"generate {call} --output", tmp_path / name), 2, "give --format")
    assert not any(tmp_path.iterdir())
    generate(f"{call} --format text --output", tmp_path / name)
    assert (tmp_path / name).read_bytes() == generate(call)


@pytest.mark.parametrize(
    "flags",
    [
        "--count 1e18 --format raw",
        "--count 1e18 --threads 64",
        "--count 9 --columns 1e15 --threads 64",
    ],
)
def test_memory_is_bounded(flags):
    call = command(f"generate normal --seed 1 --stddev 1e-200 {flags}")
    with subprocess.Popen(call, stdout=subprocess.PIPE) as process:
        for _ in range(400):
            assert len(process.stdout.read(2**20)) == 2**20
        with open(f"/proc/{process.pid}/status") as status:
            sizes = dict(line.split()[:2] for line in status if line.startswith("Vm"))
        process.stdout.close()
    assert int(sizes.get("VmHWM:", sizes["VmRSS:"])) < 256 * 1024


def test_a_terminal_shows_progress():
    screen, terminal = pty.openpty()
    with subprocess.Popen(command(ENDLESS), stdout=subprocess.DEVNULL, stderr=terminal) as process:
        os.close(terminal)
        shown = os.read(screen, 100)
        process.terminate()
    os.close(screen)
    assert b"0.0%" in shown
    assert b"s left" in shown


def test_binary_is_not_sent_to_a_terminal():
    screen, terminal = pty.openpty()
    assert_one_line(gridrand(f"generate {SHORT} --format raw", stdout=terminal), 2, "binary")
    os.close(screen)
    os.close(terminal)
