import csv
import io

import numpy as np
import pytest

from helpers import SEEDED_ENGINES, generate, gridrand
from oracle import covariance, vectors
from oracle.choices import permutation
from oracle.distributions import sampler
from oracle.engines import ENGINES
from oracle.reals import F32, F64
from oracle.source import Source

KEY = bytes(range(10, 42))  # it starts with a newline and holds a carriage return and a space
CHUNK = 2**20
LAWS = [
    ("bits", "u8", "", ()),
    ("bits", "u32", "", ()),
    ("bits", "u64", "", ()),
    ("uniform", "f32", "--low -0.1 --high 3 --interval open", (-0.1, 3, "open")),
    ("uniform", "f64", "--high 1e300", (0, 1e300)),
    ("normal", "f32", "--mean -2.5e3 --stddev .3", (-2500, 0.3)),
    ("normal", "f64", "--stddev=1e-300", (0, 1e-300)),
    ("exponential", "f32", "--rate +0.7", (0.7,)),
    ("exponential", "f64", "", ()),
    ("normal", "f16", "--stddev 100", (0, 100)),
    ("truncated-normal", "f64", "--low 8", (0, 1, 8, np.inf)),
    ("truncated-normal", "f16", "--mean 1 --stddev 2 --low -inf --high -1", (1, 2, -np.inf, -1)),
    ("lognormal", "f64", "--mean 1 --stddev 2", (1, 2)),
    ("gamma", "f32", "--shape 0.2 --scale 3", (0.2, 3)),
    ("beta", "f64", "--a 2 --b 5", (2, 5)),
    ("chi-squared", "f64", "--df 3", (3,)),
    ("student-t", "f32", "--df 3", (3,)),
    ("fisher-f", "f64", "--df1 3 --df2 7", (3, 7)),
    ("weibull", "f64", "--shape 2 --scale 3", (2, 3)),
    ("gumbel", "f64", "--location 2 --scale 3", (2, 3)),
    ("laplace", "f32", "--location -2", (-2, 1)),
    ("cauchy", "f64", "--scale 3", (0, 3)),
    ("integers", "i32", "--low -5 --high +1e3", (-5, 1000)),
    ("integers", "i64", f"--low {-(2**63)}", (-(2**63), 2**63 - 1)),
    ("integers", "u64", "--high 0xfffffffffffffffe", (0, 2**64 - 2)),
    ("bernoulli", "u8", "--p 0.3", (0.3,)),
    ("geometric", "i64", "--p 1e-15", (1e-15,)),
    ("poisson", "i64", "--mean 1e15", (1e15,)),
    ("binomial", "u32", "--trials 1e3 --p 0.3", (1000, 0.3)),
    ("negative-binomial", "i64", "--successes 2.5 --p 0.1", (2.5, 0.1)),
    ("logistic", "f32", "--location 3", (3, 1)),
    ("triangular", "f64", "--left -2 --mode 0 --right 7", (-2, 0, 7)),
    ("rayleigh", "f64", "--scale 3", (3,)),
    ("pareto", "f32", "--a 3", (3,)),
    ("power", "f64", "--a 0.5", (0.5,)),
    ("wald", "f64", "--mean 3 --scale 2", (3, 2)),
    ("von-mises", "f32", "--mu -3 --kappa 4", (-3, 4)),
    ("noncentral-chi-squared", "f64", "--df 0.5 --nonc 3", (0.5, 3)),
    ("noncentral-f", "f32", "--df1 3 --df2 20 --nonc 2", (3, 20, 2)),
    ("piecewise-constant", "f64", "--edges -1,0,2.5 --weights 1,3", ([-1, 0, 2.5], [1, 3])),
    ("piecewise-linear", "f32", "--edges -1,0,2.5 --weights 1,3,0", ([-1, 0, 2.5], [1, 3, 0])),
    ("hypergeometric", "u32", "--ngood 1e6 --nbad 500 --nsample 5e5", (10**6, 500, 500000)),
    ("zipf", "i64", "--a 1.1", (1.1,)),
    ("log-series", "i32", "--p 0.99", (0.99,)),
    ("categorical", "i32", "--weights 1,0,2.5,7", ([1, 0, 2.5, 7],)),
]
ROW_LAWS = {
    "multivariate-normal --mean 1,-2 --covariance 4,2,2,10": lambda source: (
        vectors.multivariate_normal(F64, source, [1, -2], covariance.factor([[4, 2], [2, 10]]))
    ),
    "dirichlet --alpha 0.5,3 --type f32": lambda source: vectors.dirichlet(F32, source, [0.5, 3]),
    "on-sphere --dimensions 3": lambda source: vectors.on_sphere(F64, source, 3),
    "multinomial --trials 99 --weights 1,0,2.5": lambda source: vectors.multinomial(
        source, 99, [1, 0, 2.5]
    ),
    "multivariate-hypergeometric --colors 70,5,90 --nsample 80": lambda source: (
        vectors.multivariate_hypergeometric(source, 80, [70, 5, 90])
    ),
}

# Four threads of cuRAND, each with curand_init(1234, thread, 0) and ten curand_uniform calls.
CURAND_TABLE = """\
0.145468 0.820181 0.550399 0.294830
0.434899 0.926417 0.811845 0.308556
0.870710 0.511765 0.782640 0.620706
0.455165 0.537594 0.742539 0.535606
0.857093 0.809246 0.541354 0.497212
0.582418 0.017524 0.195556 0.898062
0.201404 0.449338 0.006050 0.041652
0.786745 0.799349 0.093755 0.994597
0.300772 0.136307 0.648018 0.970036
0.366787 0.377424 0.096621 0.495483"""


def array(arguments, *more):
    return np.load(io.BytesIO(generate(f"{arguments} --format npy", *more)))


@pytest.fixture
def key_file(tmp_path):
    path = tmp_path / "my key"
    path.write_bytes(KEY)
    return path


def test_xorwow_gives_curands_table():
    text = generate(
        "uniform --engine xorwow --interval open-closed --type f32 --seed 1234"
        " --columns 4 --count 10"
    )
    rows = np.loadtxt(io.BytesIO(text), dtype=np.float32)
    assert "\n".join(" ".join(f"{x:.6f}" for x in row) for row in rows) == CURAND_TABLE


@pytest.mark.parametrize("engine", ENGINES)
@pytest.mark.parametrize(("law", "type_name", "flags", "parameters"), LAWS)
def test_values_are_the_oracles(engine, law, type_name, flags, parameters, key_file):
    key, key_flag = (KEY, ["--key-file", key_file]) if engine == "chacha20" else (77, ["--seed=77"])
    offset = 2**32 + 1
    got = array(
        f"{law} {flags} --type {type_name} --engine {engine} --sequence 5 --offset {offset}"
        " --columns 2 --count 20",
        *key_flag,
    )
    dtype = np.dtype(f"<{type_name[0]}{int(type_name[1:]) // 8}")
    assert (got.dtype, got.shape) == (dtype, (20, 2))
    draw = sampler(law, type_name, parameters)
    probe = Source(engine, key, 0, 0)
    draw(probe)
    for column in range(2):
        source = Source(engine, key, 5 + column, offset * probe.position)
        assert got.view(f"u{got.itemsize}")[:, column].tolist() == [draw(source) for _ in range(20)]


@pytest.mark.parametrize("call", ROW_LAWS)
def test_rows_are_the_oracles(call):
    source = Source("philox", 77, 5, 0)
    wanted = [list(ROW_LAWS[call](source)) for _ in range(20)]
    assert array(f"{call} --seed 77 --sequence 5 --count 20").tolist() == wanted


def test_the_cases_above_cover_every_law():
    names = gridrand("generate ? --count 1").stderr.decode().split("one of ")[1].split(", not")[0]
    covered = {law[0] for law in LAWS} | {call.split()[0] for call in ROW_LAWS}
    assert set(names.split(", ")) == covered | {"permutation", "sobol"}


def test_bf16_is_raw_or_the_text_of_the_floats_that_it_equals():
    call = "normal --type bf16 --seed 3 --count 50 --columns 2"
    raw = np.frombuffer(generate(f"{call} --format raw"), np.uint16).reshape(50, 2)
    draw, source = sampler("normal", "bf16", (0, 1)), Source("philox", 3, 1, 0)
    assert raw[:, 1].tolist() == [draw(source) for _ in range(50)]
    text = np.loadtxt(io.BytesIO(generate(call)), dtype=np.float32)
    assert np.array_equal(text.view(np.uint32), raw.astype(np.uint32) << 16)


@pytest.mark.parametrize("size", [12, 1000, 2**63])
def test_each_column_of_a_permutation_is_the_oracles(size):
    got = array(f"permutation --size {size} --seed 4 --offset 2 --count 10 --columns 3")
    for column in range(3):
        entry = permutation(Source("philox", 4, column, 0), size)
        assert got[:, column].tolist() == [entry(i) for i in range(2, 12)]


def test_a_permutation_is_whole_by_default():
    size = 2 * CHUNK + 5
    got = array(f"permutation --size {size} --seed 4 --type u32")
    assert np.array_equal(np.sort(got), np.arange(size))
    assert np.array_equal(array(f"permutation --size {size} --seed 4 --offset 7"), got[7:])
    assert generate("permutation --size 0 --seed 4") == b""


@pytest.mark.parametrize(("law", "type_name", "flags"), {law[1]: law[:3] for law in LAWS}.values())
def test_every_format_holds_the_same_values(law, type_name, flags):
    call = f"{law} {flags} --type {type_name} --seed 3 --count 9000 --columns 7"
    wanted = array(call)
    assert generate(f"{call} --format raw") == wanted.tobytes()
    for name, separator in ("text", " "), ("csv", ","):
        rows = csv.reader(
            generate(f"{call} --format {name}").decode().splitlines(), delimiter=separator
        )
        assert (
            np.array([[wanted.dtype.type(x) for x in row] for row in rows]).tobytes()
            == wanted.tobytes()
        )


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("a.npy", "npy"),
        ("a.CSV", "csv"),
        ("a.raw", "raw"),
        ("a.bin", "raw"),
        ("a.txt", "text"),
        ("a", "text"),
    ],
)
def test_the_extension_chooses_the_format(name, kind, tmp_path):
    call = "normal --seed 1 --count 3 --columns 2"
    assert generate(call, "--output", tmp_path / name) == b""
    assert (tmp_path / name).read_bytes() == generate(f"{call} --format {kind}")


def test_default_types_and_shapes():
    assert array("bits --seed 1 --count 2").dtype == np.uint32
    assert array("normal --seed 1 --count 2").dtype == np.float64
    assert array("poisson --seed 1 --count 2").dtype == np.int64
    assert array("normal --seed 1 --count 2").shape == (2,)
    assert array("normal --seed 1 --count 2 --columns 1").shape == (2, 1)
    assert array("normal --seed 1 --count 0 --columns 3").shape == (0, 3)
    assert generate("normal --seed 1 --count 0") == b""


@pytest.mark.parametrize(
    "spelling", ["12300", "012300", "0x300c", "0X300C", "123e2", "1.23E+4", "0.0123e6", "12300.0e0"]
)
def test_whole_numbers_have_several_spellings(spelling):
    flags = "bits --seed {0} --offset {0} --sequence {0} --count {0}"
    assert generate(flags.format(spelling)) == generate(flags.format(12300))


def test_large_numbers_are_exact():
    last = 2**64 - 1
    got = generate(
        f"bits --seed 1.8446744073709551615e19 --sequence {last} --offset {last} --count 1"
    )
    assert int(got) == next(ENGINES["philox"](last, last, last))


@pytest.mark.parametrize("engine", SEEDED_ENGINES)
@pytest.mark.parametrize(("rows", "columns"), [(2 * CHUNK + 5, 1), (CHUNK, 3), (2, CHUNK + 3)])
def test_chunks_join_without_a_seam(engine, rows, columns):
    call = f"bits --engine {engine} --seed 9 --count {rows} --columns {columns}"
    table = array(call)
    seam = CHUNK // columns * columns or CHUNK
    for index in (0, seam - 1, seam, seam + 1, 2 * seam, table.size - 1):
        row, column = divmod(index, columns)
        assert table[row, column] == next(ENGINES[engine](9, column, row))
    text = generate(call)
    assert text.count(b"\n") == rows
    assert np.array_equal(np.array(text.split(), dtype=np.uint32), table.ravel())


def test_threads_and_instruction_sets_change_nothing():
    lines = gridrand("info").stdout.decode().splitlines()
    sets = {line.split()[1].rstrip(":") for line in lines if line.startswith("self-check")} - {
        "cuda"
    }
    assert "scalar" in sets
    for call in ("normal --type f32 --count 1.5e6", "gamma --count 1e5 --columns 5"):
        wanted = generate(f"{call} --seed 1234 --format raw --threads 1 --device cpu")
        for flags in ("--threads 7", *(f"--isa {name}" for name in sets)):
            assert generate(f"{call} --seed 1234 --format raw {flags}") == wanted


@pytest.mark.parametrize(
    "call",
    [
        "normal --type f32 --seed 1234 --count 1e8",
        "normal --engine philox-sfc32 --seed 1 --count 1e8",
        "normal --seed 1 --offset 3 --count 400001 --columns 7",
        "bits --type u8 --engine xorwow --seed 1 --count 1e6 --columns 3",
        "poisson --mean 1000 --type i32 --seed 1 --count 3e6",
        "categorical --weights 1,0,2.5,7 --seed 1 --count 1e6 --columns 3",
        "permutation --size 3000001 --seed 1 --columns 2",
    ],
)
def test_the_gpu_changes_nothing(call, gpu):
    wanted = generate(f"{call} --format npy --device cpu")
    assert generate(f"{call} --format npy --device cuda") == wanted
    assert generate(f"{call} --format npy") == wanted


def test_a_run_that_is_long_enough_to_move_to_the_gpu_changes_nothing(gpu):
    call = "binomial --trials 100 --type u8 --seed 1 --count 4e8 --format raw"
    assert generate(f"{call} --threads 1") == generate(f"{call} --device cpu")


def test_a_seed_from_the_os_is_shown_and_repeats_the_run():
    first, second = (gridrand("generate bits --count 4") for _ in range(2))
    assert first.stdout != second.stdout
    label, seed = first.stderr.decode().split()
    assert label == "seed:"
    assert generate(f"bits --count 4 --seed {seed}") == first.stdout


def test_a_key_from_the_os_is_fresh_and_never_shown():
    assert len({generate("bits --engine chacha20 --count 4") for _ in range(2)}) == 2
