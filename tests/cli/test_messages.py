import platform
import shlex

import pytest
from PIL import Image

from helpers import BUILD, assert_one_line, gridrand

LAST = 2**64 - 1


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("normal", "--count"),
        ("--count 1", "distribution"),
        ("gaussian --count 1", 'sobol, not "gaussian"'),
        ("normal --count 1 --sead 1", "--sead"),
        ("normal --count 1 --count 2", "--count"),
        ("normal --count 1 --rate 2", "--rate is not a parameter of normal"),
        ("normal --count 1 --type u32", 'f64, f32, f16, bf16, not "u32"'),
        ("normal --count 1 --engine mt", "--engine"),
        ("normal --count 1 --format json", "--format"),
        ("normal --count 1 --stddev -1", "stddev must be from 0 to"),
        ("normal --count 1 --mean nan", "mean must be from"),
        ("normal --count 1 --mean 1e39 --type f32", "for f32"),
        ("normal --count 1 --mean 1,5", '--mean must be a number like -2.5 or 1e-3, not "1,5"'),
        ("exponential --count 1 --rate 0", "rate must be from"),
        ("uniform --count 1 --low 2", "low must be below high"),
        ("uniform --count 1 --interval closed", "closed-open, open-closed, open"),
        ("normal --count 1 --type bf16 --format npy", "npy has no bf16"),
        ("poisson --count 1 --mean -10", "mean must be from 0 to 1e18"),
        ("poisson --count 1 --mean 1e10 --type u32", "too large for the type"),
        ("binomial --count 1 --trials -1", "--trials must be a whole number"),
        ("integers --count 1 --high 256 --type u8", "--high must be a whole number from 0 to 255"),
        ("integers --count 1 --low -1 --type u64", "--low must be a whole number from 0 to"),
        ("integers --count 1 --low=-2147483649 --type i32", "from -2147483648 to 2147483647"),
        ("integers --count 1 --low 2 --high 1", "low must not be above high"),
        ("categorical --count 1", "either --weights or --weights-file"),
        ("categorical --count 1 --weights 1 --weights-file w", "either --weights or"),
        ("categorical --count 1 --weights a,1,2", '--weights: "a" is not a number'),
        ("categorical --count 1 --weights 1 --edges 0,1", "--edges is not a parameter"),
        ("piecewise-linear --count 1 --weights 1,2", "needs --edges"),
        ("piecewise-linear --count 1 --weights 1,2 --edges 0,x", "--edges must be a number"),
        ("piecewise-linear --count 1 --weights 1,2 --edges 0,0", "edges must rise"),
        ("piecewise-linear --count 1 --weights 1,2 --edges 0,1,2", "as many as the edges"),
        ("piecewise-constant --count 1 --weights 1,2 --edges 0,1,2,3", "4 edges take 3 weights"),
        ("piecewise-constant --count 1 --weights 1,2 --edges 0,1,,2", "--edges"),
        ("hypergeometric --count 1 --nsample 3", "nsample must be from"),
        ("dirichlet --count 1", "dirichlet needs --alpha"),
        ("dirichlet --count 1 --alpha 1,x", "--alpha must be a number"),
        ("dirichlet --count 1 --alpha 1,-1", "alpha"),
        ("on-sphere --count 1 --dimensions 0", "a row must have from 1 to"),
        ("multinomial --count 1 --trials 300 --weights 1,1 --type u8", "too large"),
        ("multivariate-hypergeometric --count 1 --colors 1,2 --nsample 4", "nsample"),
        ("multivariate-normal --count 1 --mean 0,0 --covariance 1,0,1", "4 numbers for 2 means"),
        ("multivariate-normal --count 1 --mean 0,0 --covariance 1,.5,0,1", "symmetric"),
        ("multivariate-normal --count 1 --mean 0,0 --covariance 1,2,2,1", "semidefinite"),
        ("permutation", "--size"),
        ("permutation --size 257 --type u8", "too large for the type"),
        ("permutation --size 5 --count 6", "run past --size"),
        ("permutation --size 5 --offset 6", "run past --size"),
        ("bits --count 1 --columns 0", "--columns"),
        ("bits --count 1 --threads 1e6", "--threads must be at most"),
        ("bits --count 1 --device cuda --isa scalar", "--isa"),
        ("bits --count 1 --engine chacha20 --seed 1", "--key-file"),
        ("bits --count 1 --key-file k", "--engine chacha20"),
        (f"bits --count 2 --offset {LAST}", "end of the sequence"),
        (f"normal --count 1 --offset {2**63}", "end of the sequence"),
        (f"bits --count 1 --columns 2 --sequence {LAST}", "last sequence"),
        ("bits --count 1e10 --columns 1e10", "below 2^64"),
    ],
)
def test_a_wrong_call_names_its_cause_and_writes_nothing(call, cause, tmp_path):
    assert_one_line(gridrand(f"generate {call} --output", tmp_path / "out"), 2, cause)
    assert not list(tmp_path.iterdir())


def test_a_list_that_can_be_read_in_two_ways_is_refused():
    call = "generate piecewise-constant --count 1 --weights 1,2 --edges"
    assert_one_line(gridrand(call, "1,200, 3"), 2, "two ways")


@pytest.mark.parametrize("flag", ["--count", "--seed"])
@pytest.mark.parametrize(
    "text",
    [
        "",
        "-1",
        "1.5",
        "1.000",
        "1,000",
        "1e-1",
        "1.25e1",
        "1e20",
        "1e999",
        "e3",
        ".e3",
        "0x",
        "1\n2",
        str(2**64),
    ],
)
def test_what_is_not_a_whole_number_is_refused(flag, text):
    other = "--seed" if flag == "--count" else "--count"
    assert_one_line(gridrand(f"generate bits {other} 1 {flag}", text), 2, flag)


@pytest.mark.parametrize("call", ["", "generat"])
def test_a_command_is_needed(call):
    assert_one_line(gridrand(call), 2, "generat")


@pytest.mark.parametrize("contents", [b"", b"S" * 31, b"S" * 32 + b"\n", b"SS" * 32])
def test_a_key_file_must_hold_just_the_key(contents, tmp_path):
    (tmp_path / "key").write_bytes(contents)
    result = gridrand("generate bits --count 1 --engine chacha20 --key-file", tmp_path / "key")
    assert_one_line(result, 2, "exactly 32 raw bytes")
    assert b"SSSS" not in result.stderr


def test_a_key_file_that_cannot_be_read_is_a_failure(tmp_path):
    call = "generate bits --count 1 --engine chacha20 --key-file"
    assert_one_line(gridrand(call, tmp_path / "absent"), 1, "No such file")
    assert_one_line(gridrand(call, tmp_path), 1, "Is a directory")


def test_the_key_file_is_never_overwritten(tmp_path):
    key = tmp_path / "key"
    key.write_bytes(bytes(32))
    result = gridrand("generate bits --count 1 --engine chacha20 --key-file", key, "--output", key)
    assert_one_line(result, 2, "overwrite the key")
    assert key.read_bytes() == bytes(32)


def test_a_missing_instruction_set_is_a_failure():
    foreign = "avx2" if platform.machine() == "aarch64" else "neon"
    assert_one_line(gridrand(f"generate bits --count 1 --isa {foreign}"), 1, foreign)


def test_without_a_gpu_cuda_is_a_failure_and_auto_uses_the_cpu(monkeypatch):
    monkeypatch.setenv("CUDA_VISIBLE_DEVICES", "")
    call = "generate bits --type u8 --seed 1 --count 7e7 --format raw"
    assert_one_line(gridrand(f"{call} --device cuda"), 1, "CUDA is not available")
    assert len(gridrand(call).stdout) == 7e7


def test_info_checks_each_back_end(has_gpu):
    result = gridrand("info")
    assert result.returncode == 0
    assert b"self-check scalar: ok" in result.stdout
    assert (b"self-check cuda: ok" in result.stdout) == has_gpu


@pytest.mark.parametrize("call", ["--help", "generate --help"])
def test_the_examples_in_the_help_work(call, tmp_path):
    (tmp_path / "my.key").write_bytes(bytes(32))
    Image.effect_mandelbrot((64, 64), (-2, -1, 1, 1), 20).save(tmp_path / "picture.png")
    examples = gridrand(call).stdout.decode().split("Examples:")[1].strip().splitlines()
    assert len(examples) >= 3
    for example in sorted(examples, key=lambda each: " shares " in each):
        if " shares " in example and not (BUILD / "bin/gridrand-shares").exists():
            pytest.skip("the others work, but this build has no image commands")
        assert gridrand("", *shlex.split(example)[1:], cwd=tmp_path).returncode == 0, example
