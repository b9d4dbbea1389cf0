"""The laws whose value is a row."""

import numpy as np
import pytest
from homes import same
from scipy import stats

from gridrand import Generator
from helpers import generate
from oracle import covariance, vectors
from oracle.reals import F32, F64
from oracle.source import Source

COV = [[4, 1.5, -1], [1.5, 9, 0], [-1, 0, 1]]
# The method, its arguments, the same law on the command line, and its narrower type.
ROW_LAWS = [
    (
        "multivariate_normal",
        ([1, 0, -2.5], COV),
        "multivariate-normal --mean 1,0,-2.5 --covariance 4,1.5,-1,1.5,9,0,-1,0,1",
        "float32",
    ),
    ("dirichlet", ([0.25, 0, 3],), "dirichlet --alpha 0.25,0,3", "float32"),
    ("on_sphere", (3,), "on-sphere --dimensions 3", "float32"),
    (
        "multinomial",
        (200, [0.625, 0.125, 0.25]),
        "multinomial --trials 200 --weights 5,1,2",
        "uint8",
    ),
    (
        "multivariate_hypergeometric",
        ([500, 30, 200], 150),
        "multivariate-hypergeometric --colors 500,30,200 --nsample 150",
        "int32",
    ),
]
each_row_law = pytest.mark.parametrize(
    ("method", "given", "flags", "narrow"), ROW_LAWS, ids=[law[0] for law in ROW_LAWS]
)


@each_row_law
def test_rows_are_the_command_lines_wherever_they_go(home, method, given, flags, narrow):
    for dtype in (None, narrow):
        rng = Generator(3)
        made = getattr(rng, method)(*given, (5, 14), dtype=dtype)
        short = f"{made.dtype.kind}{8 * made.itemsize}"
        call = f"{flags} --type {short} --seed 3 --format raw"
        assert made.tobytes() == generate(f"{call} --count 70")
        assert getattr(rng, method)(*given, dtype=dtype).tobytes() == generate(
            f"{call} --count 1 --offset 70"
        )
        out = home.zeros((14, 5, 3), made.dtype).swapaxes(0, 1)
        assert getattr(Generator(3), method)(*given, out=out) is out
        assert same(home.get(out), made)


@each_row_law
@pytest.mark.parametrize("part", [np.s_[1:3], np.s_[..., 2:9], np.s_[::-2, 1::2, ::3], np.s_[:0]])
def test_a_part_of_the_rows(home, method, given, flags, narrow, part):
    rng, reference = Generator(3), Generator(3)
    wanted = getattr(reference, method)(*given, (4, 5, 11))[(*np.index_exp[part], np.s_[:])]
    out = home.zeros(wanted.shape, wanted.dtype)
    getattr(rng, method)(*given, (4, 5, 11), out=out, part=part)
    assert same(home.get(out), wanted)
    assert rng.position == reference.position


@pytest.mark.parametrize(
    ("method", "given"),
    [
        ("dirichlet", [np.arange(1.0, 19).reshape(6, 3)]),
        ("multivariate_normal", [np.eye(6, 3), np.multiply.outer(np.arange(6.0), COV)]),
        ("multinomial", [np.arange(6) * 50, np.tile([[0.5, 0.25, 0.25], [0, 0, 1]], (3, 1))]),
        ("multivariate_hypergeometric", [np.arange(18).reshape(6, 3) + 9, np.arange(6) * 4]),
    ],
)
def test_each_row_may_have_its_own_parameters(home, method, given):
    loop = Generator(1)
    wanted = np.array(
        [[getattr(loop, method)(*own) for own in zip(*given, strict=True)] for _ in range(4)]
    )
    assert same(getattr(Generator(1), method)(*given), wanted[0])
    out = home.zeros(wanted.shape, wanted.dtype)
    assert same(home.get(getattr(Generator(1), method)(*map(home.put, given), out=out)), wanted)
    cut = [home.put(each[::-2].copy()) for each in given]
    out = home.zeros((2, 3, 3), wanted.dtype)
    getattr(Generator(1), method)(*cut, (4, 6), out=out, part=np.s_[1:3, ::-2])
    assert same(home.get(out), wanted[1:3, ::-2])


def test_out_may_be_the_parameter(home):
    shapes = np.arange(1.0, 301).reshape(100, 3)
    out = home.put(shapes)
    assert same(home.get(Generator(1).dirichlet(out, out=out)), Generator(1).dirichlet(shapes))


def hard_matrices():
    chance = np.random.default_rng(1)
    thin = chance.normal(size=(9, 3))
    points = np.linspace(0, 1, 40)
    kernel = np.exp(-(np.subtract.outer(points, points) ** 2) / 0.5)
    seen = kernel[:, ::13]
    scales = 10.0 ** np.array([-60, 0, 70])
    return {
        "usual": np.array(COV, float),
        "zero": np.zeros((2, 2)),
        "ones": np.ones((5, 5)),
        "fixed column": np.diag([2.0, 0, 1]),
        "rank three": thin @ thin.T,
        "smooth kernel": kernel,
        "posterior": kernel - seen @ np.linalg.solve(seen[::13], seen.T),
        "far scales": np.outer(scales, scales) * COV,
        "slightly indefinite": thin @ thin.T + np.diag(chance.normal(size=9)) * 1e-10,
    }


@pytest.mark.parametrize("name", hard_matrices())
def test_the_factor_is_the_specifications_and_gives_back_the_covariance(name):
    matrix = hard_matrices()[name]
    rows, n = covariance.factor(matrix), len(matrix)
    for real in (F64, F32)[: 1 if name == "far scales" else 2]:
        source = Source("philox", 5, 0, 0)
        wanted = [list(vectors.multivariate_normal(real, source, range(n), rows)) for _ in range(5)]
        assert same(Generator(5).multivariate_normal(range(n), matrix, 5, dtype=real.of), wanted)
    lower = np.array([row + [0] * (n - len(row)) for row in rows])
    if name in ("usual", "far scales"):
        assert lower == pytest.approx(np.linalg.cholesky(matrix), rel=1e-14, abs=0)
    error = 1e-8 if name in ("slightly indefinite", "posterior") else 1e-13
    assert abs(lower @ lower.T - matrix).max() <= error * matrix.max()


def test_correlated_normals_have_their_law():
    x = Generator(1).multivariate_normal([1, 0, -2.5], COV, 100_000) - [1, 0, -2.5]

    def fit(cov):
        distances = np.einsum("ij,jk,ik->i", x, np.linalg.inv(cov), x)
        return stats.kstest(distances, stats.chi2(3).cdf).pvalue

    assert fit(COV) > 1e-5 > fit(np.add(COV, np.eye(3) * 0.05))
    assert np.cov(x.T) == pytest.approx(np.array(COV), abs=0.15)


def test_a_singular_law_stays_in_its_subspace():
    matrix = hard_matrices()["rank three"]
    across = np.linalg.eigh(matrix).eigenvectors[:, :6]
    assert abs(Generator(1).multivariate_normal(np.zeros(9), matrix, 999) @ across).max() < 1e-13
    assert Generator(1).multivariate_normal(np.zeros(9), matrix.astype(np.float32)).shape == (9,)


def test_an_urn_has_its_law():
    colors, law = [7, 0, 4, 9], stats.multivariate_hypergeom([7, 0, 4, 9], 5)
    drawn = Generator(1).multivariate_hypergeometric(colors, 5, 200_000)
    outcomes, counts = np.unique(drawn, axis=0, return_counts=True)
    assert law.pmf(outcomes).sum() == pytest.approx(1)
    assert stats.chisquare(counts, law.pmf(outcomes) * len(drawn)).pvalue > 1e-5
    bent = stats.multivariate_hypergeom([8, 0, 4, 9], 5).pmf(outcomes)
    assert stats.chisquare(counts, bent / bent.sum() * len(drawn)).pvalue < 1e-5


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda r, o: r.multivariate_normal([0, 0], [[1, 2], [2, 1]], out=o), "semidefinite"),
        (lambda r, o: r.multivariate_normal([0, 0], [[0, 1], [1, 0]], out=o), "semidefinite"),
        (lambda r, o: r.multivariate_normal([0, 0], [[1e10, 0], [0, -1]], out=o), "its column 1"),
        (lambda r, o: r.multivariate_normal([0] * 3, [[1e10, 0, 0], [0, 1, 9], [0, 9, 1]]), "semi"),
        (lambda r, o: r.multivariate_normal([0, 0], [np.eye(2), -np.eye(2)]), r"in cov\[1\]"),
        (lambda r, o: r.multinomial(3, [[0.5, 0.5, 0], [0.7, 0.7, 0]]), r"pvals\[1\]"),
        (lambda r, o: r.multivariate_normal([0, 0], -np.eye(2), check_valid="ignore"), "semidef"),
        (lambda r, o: r.multivariate_normal([0, 0], [[1, 0.5], [0, 1]]), "symmetric; see row 1, c"),
        (lambda r, o: r.multivariate_normal([0, 0], [[1, np.nan], [0, 1]]), "finite"),
        (lambda r, o: r.multivariate_normal([0], [[1e99]], dtype="float32"), "1e60"),
        (lambda r, o: r.multivariate_normal([0, 0], np.eye(3), out=o), "2 by 2"),
        (lambda r, o: r.multivariate_normal([[0, 0], [0, np.inf]], np.eye(2)), r"mean.*row \[1\]"),
        (lambda r, o: r.multivariate_normal([0, 0], np.eye(2), tol=-1), "tolerance"),
        (lambda r, o: r.dirichlet([1, 2, 3], out=o), "out must have shape"),
        (lambda r, o: r.dirichlet(np.ones((2, 2)), out=o), "broadcast"),
        (lambda r, o: r.dirichlet(2), "at least one dimension"),
        (lambda r, o: r.dirichlet([1, 2], 3, out=o, part=np.s_[:, :]), "2 slices"),
        (lambda r, o: r.on_sphere(0), "from 1 to"),
        (lambda r, o: r.multinomial(300, [0.5, 0.5], dtype="uint8"), "n is too large"),
        (lambda r, o: r.multivariate_hypergeometric([3, 4], 8), "nsample must"),
        (lambda r, o: r.multivariate_hypergeometric([3, -4], 1), r"see colors\[1\]"),
        (lambda r, o: r.multivariate_hypergeometric([2**62, 2**62], 1), "9e15"),
    ],
)
def test_a_wrong_call_names_its_cause_and_changes_nothing(call, cause):
    rng, out = Generator(1), np.full((3, 2), 9.0)
    with pytest.raises(ValueError, match=cause):
        call(rng, out)
    assert rng.position == 0
    assert (out == 9).all()


@pytest.mark.parametrize(("known", "prior"), [(12, 1), (40, 1), (12, 1e4), (12, 1e-6)])
def test_a_gaussian_process_posterior_is_taken_with_its_variances(known, prior):
    def kernel(a, b):
        return prior * np.exp(-((a[:, None] - b) ** 2) / (2 * 0.4**2))

    seen, asked = np.linspace(0, 1, known), np.linspace(0, 1, 80)
    root = np.linalg.cholesky(kernel(seen, seen) + 1e-10 * prior * np.eye(known))
    explained = np.linalg.solve(root, kernel(seen, asked))
    cov = kernel(asked, asked) - explained.T @ explained
    assert np.linalg.eigvalsh(cov)[0] < 0
    rows = Generator(1).multivariate_normal(np.zeros(80), cov, 20_000)
    assert rows.var(axis=0) / np.diag(cov) == pytest.approx(1, abs=0.06)


def test_an_impossible_matrix_among_small_variances_is_refused_or_keeps_them():
    def matrix(small):
        return np.array([[1, 0, 0], [0, small, 5 * small], [0, 5 * small, small]])

    with pytest.raises(ValueError, match="semidefinite"):
        Generator(1).multivariate_normal(np.zeros(3), matrix(1e-5).astype("float32"))
    for dtype in "float32", "float64":
        rows = Generator(1).multivariate_normal(np.zeros(3), matrix(1e-9).astype(dtype), 10_000)
        assert rows.var(axis=0) == pytest.approx([1, 1e-9, 1e-9], rel=0.06)


def test_a_float32_posterior_is_taken():
    x = np.linspace(0, 1, 30)
    prior = np.exp(-((x[:, None] - x) ** 2) / 0.32)
    explained = prior[:, ::10] @ np.linalg.solve(prior[::10, ::10], prior[::10])
    cov = prior.astype("float32") - explained.astype("float32")
    rows = Generator(1).multivariate_normal(np.zeros(30), cov, 10_000)
    assert rows.var(axis=0) == pytest.approx(np.diag(cov), rel=0.06, abs=1e-6)


def test_a_masked_parameter_is_refused():
    with pytest.raises(TypeError, match="loc must not be masked"):
        Generator(1).normal(np.ma.array([1.0, -9999], mask=[0, 1]))
