"""What MinGW-w64 builds must give Linux's bytes. It runs in Wine."""

import os
import re
import signal
import subprocess
import time
from decimal import Decimal

import pytest

from helpers import BUILD, INCLUDES, ROOT, assert_one_line, generate, program, succeed

pytestmark = pytest.mark.cross

BIN = ROOT / "build-windows/bin"
MINGW = "x86_64-w64-mingw32-g++-posix"
NAME = "данные 乱数"  # no code page but UTF-8 has these letters
SHORT = "bits --seed 1 --count 3"


def in_wine(name):
    if not (BIN / f"{name}.exe").exists():
        pytest.skip("./run-tests --cross windows builds it")
    return [ROOT / "cmake/cross/wine", BIN / f"{name}.exe"]


def gridrand(arguments, *more, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300} | options
    return subprocess.run([*in_wine("gridrand"), *arguments.split(), *more], **options)


def generated(arguments, *more):
    result = gridrand(f"generate {arguments}", *more)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


def test_it_meets_the_known_answers():
    result = gridrand("info")
    assert result.returncode == 0
    assert b"self-check scalar: ok" in result.stdout


def test_draws_need_no_library_and_no_fma(tmp_path):
    """Without its second start, Wine stays in the emulator."""
    wine, command_line = in_wine("gridrand")
    binary = BIN / "on-host.exe"
    flags = ["-std=c++17", "-O1", "-ffast-math", "-static", "-Wall", "-Wextra", "-Werror"]
    succeed(program(MINGW), *flags, *INCLUDES, ROOT / "tests/portability/on_host.cpp", "-o", binary)
    old_cpu = os.environ | {
        "GRIDRAND_WINE_IN": f"{program('qemu-x86_64')} -cpu Nehalem",
        "WINELOADERNOEXEC": "1",
    }
    assert "CPU: scalar" in succeed(wine, command_line, "info", env=old_cpu).stdout
    for environment in os.environ, old_cpu:
        assert "known answers; traps sprung: 0" in succeed(wine, binary, env=environment).stdout


@pytest.mark.parametrize(
    "call",
    [
        "bits --count 3e6 --format raw",
        "normal --count 1e4 --columns 3 --format csv",
        "normal --count 999 --type f16 --format npy",
        "uniform --count 999 --low -4.9e-324 --high 2.2250738585072011e-308",
        "integers --count 999 --type i64 --low -9e18 --high 9e18",
        "dirichlet --count 99 --alpha 0.1,2,30",
        "permutation --size 1e12 --count 99",
        "sobol --dimensions 9 --count 99",
    ],
)
def test_pipes_and_files_get_the_bytes_of_linux(call, tmp_path):
    call += " --seed 1"
    assert generated(call) == generate(call)
    generated(call, "--output", tmp_path / NAME)
    assert (tmp_path / NAME).read_bytes() == generate(call)


def test_a_decimal_beside_a_tie_is_read_as_on_linux():
    for kind, tie in ("f32", Decimal(1 + 2**-24)), ("f64", f"1.{5**53:053}"):
        for text in f"{tie}", f"{tie}00000000000000000001":
            call = f"normal --seed 1 --count 1 --type {kind} --stddev 1e-30 --mean {text}"
            assert generated(call) == generate(call)
    call = "normal --seed 1 --count 1 --stddev 1e-300 --mean +3.839223843572815e-239"
    assert generated(call) == generate(call)


def test_files_are_read_as_bytes_whatever_their_names(tmp_path):
    path = tmp_path / NAME
    path.write_bytes(b"\r\n\x1a" + bytes(29))
    call = "bits --count 9 --engine chacha20 --key-file"
    assert generated(call, path) == generate(call, path)
    assert_one_line(gridrand(f"generate {call}", path, "--output", path), 2, "would overwrite")
    path.write_bytes(b"1\r\n2.5\r\n")
    call = "categorical --seed 1 --count 99 --weights-file"
    wanted = generate("categorical --seed 1 --count 99 --weights 1,2.5")
    assert gridrand(f"generate {call}", path).stdout == wanted


def test_seeds_from_the_system_differ():
    assert len({gridrand("generate bits --count 2").stdout for _ in range(3)}) == 3


def test_a_file_is_replaced_and_a_secret_one_is_for_its_owner(tmp_path):
    path = tmp_path / "out"
    generated("bits --seed 2 --count 9 --output", path)
    generated(f"{SHORT} --output", path)
    assert path.read_bytes() == generate(SHORT)
    assert path.stat().st_mode & 0o007 != 0  # Wine shows everyone's access as that of others
    generated("bits --engine chacha20 --count 9 --output", path)
    assert path.stat().st_mode & 0o007 == 0
    generated(f"{SHORT} --output", path)
    assert path.stat().st_mode & 0o007 == 0
    assert list(tmp_path.iterdir()) == [path]


def test_a_file_that_a_reader_holds_is_refused_before_the_work(tmp_path):
    wine, command_line = in_wine("gridrand")
    (tmp_path / "held").write_text("old")
    line = f"Z:{command_line} generate bits --seed 1 --count 1e12 --output held < held"
    call = [wine, "cmd", "/c", *line.replace("/", "\\").split()]
    result = subprocess.run(call, capture_output=True, cwd=tmp_path, timeout=60)
    assert b'gridrand: cannot write "held"' in result.stderr
    assert [each.read_text() for each in tmp_path.iterdir()] == ["old"]


@pytest.mark.parametrize("name", ["noise.npy.", "noise.npy ", "nul.npy"])
def test_a_name_that_windows_would_take_for_another_is_refused(name, tmp_path):
    assert_one_line(gridrand(f"generate {SHORT} --output", name, cwd=tmp_path), 1, "cannot write")
    assert not list(tmp_path.iterdir())


def test_ctrl_c_leaves_no_trace(tmp_path):
    (tmp_path / "out").write_bytes(b"precious")
    call = "generate normal --seed 1 --count 2e8 --threads 1 --output"
    with subprocess.Popen(
        [*in_wine("gridrand"), *call.split(), tmp_path / "out"],
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        while process.poll() is None:
            if any(path.stat().st_size for path in tmp_path.glob(".gridrand-*")):
                process.send_signal(signal.SIGINT)
                break
            time.sleep(0.01)
    assert {path.name: path.read_bytes() for path in tmp_path.iterdir()} == {"out": b"precious"}


def test_a_closed_pipe_ends_the_run_quietly():
    reader, writer = os.pipe()
    os.close(reader)
    result = gridrand("generate normal --seed 1 --count 1e18", stdout=writer)
    os.close(writer)
    assert (result.returncode, result.stderr) == (0, b"")


def test_failures_say_why(tmp_path):
    missing = gridrand(f"generate {SHORT} --output", tmp_path / NAME / "out")
    assert_one_line(missing, 1, f'{NAME}/out": No such file')
    endless = gridrand("generate bits --seed 1 --count 1e18 --output", tmp_path / "out")
    assert_one_line(endless, 1, "no space")
    assert_one_line(gridrand("shares"), 1, "only on Linux")
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("method", ["plain", "quasi", "adaptive"])
def test_a_checkpoint_resumes_on_the_other_system(method, tmp_path):
    def run(system, name, *more):
        lines = succeed(*system, method, tmp_path / name, *more).stdout.splitlines()
        return lines if more else (int(lines[0].split()[0]), lines[1])

    linux, windows = [BUILD / "bin/resumed-run"], in_wine("resumed-run")
    all_calls, wanted = run(linux, "whole")
    assert run(windows, "other")[1] == wanted
    assert (tmp_path / "other").read_bytes() == (tmp_path / "whole").read_bytes()
    for first, second in (linux, windows), (windows, linux):
        assert run(first, NAME, "break") == ["broken off"]
        calls, found = run(second, NAME)
        assert calls < all_calls
        assert found == wanted
        (tmp_path / NAME).unlink()


def test_no_instruction_needs_more_alignment_than_the_stack_has():
    """Beside these moves only streaming ones do, and those go to the caller's array."""
    for name in "gridrand", "test-headers":
        code = succeed("x86_64-w64-mingw32-objdump", "-d", "--no-show-raw-insn", in_wine(name)[1])
        moves = set(re.findall(r"\t(vmov\w+) .*%[yz]mm", code.stdout))
        assert "vmovups" in moves
        assert [each for each in moves if re.match("vmov(ap|dqa)", each)] == []


@pytest.mark.parametrize("flags", [[], ["-DWITH_WINDOWS_H", "-mavx2", "-mfma"]])
def test_the_headers_get_on_with_windows_h(flags, tmp_path):
    folders = [ROOT / "include", ROOT / "shares/include"]
    headers = [(top, each) for top in folders for each in top.rglob("*.hpp") if each.stem != "mpi"]
    # MinGW's standard library is not ready for Microsoft's macros, so it comes first.
    standard = {
        name for _, each in headers for name in re.findall(r"#include <\w+>", each.read_text())
    }
    (tmp_path / "standard.hpp").write_text("\n".join(sorted(standard)) + "\n")
    public = [each for top, each in headers if flags or each.parent == top / "gridrand"]
    (tmp_path / "every_header.hpp").write_text("".join(f'#include "{each}"\n' for each in public))
    paths = [f"-I{folder}" for folder in (*folders, tmp_path)]
    source = ROOT / "tests/cross/after_windows_h.cpp"
    succeed(program(MINGW), "-std=c++17", "-fsyntax-only", *flags, *paths, source)


def test_clang_cl_compiles_the_draws(tmp_path):
    """They are those that need no standard library, since Microsoft's is not here."""
    flags = ["/std:c++17", "/O2", "/fp:fast", "/W4", "/WX", "/c", f"/Fo{tmp_path}/draws.obj"]
    source = ROOT / "tests/cross/only_draws.cpp"
    succeed(program("clang-cl-19"), *flags, *INCLUDES, "--", source)


def test_msvc_is_told_of_clang_cl():
    header = ROOT / "include/gridrand/generator.hpp"
    call = [program(MINGW), "-std=c++17", "-D_MSC_VER=1940", *INCLUDES, "-MM", header]
    result = subprocess.run(call, capture_output=True, text=True)
    assert result.returncode != 0
    assert "compile with clang-cl" in result.stderr
