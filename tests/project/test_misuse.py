"""Mistakes that must not compile, each beside the right way, which must."""

import re
import subprocess

import pytest

from helpers import INCLUDES, cmake_setting, succeed

PROGRAM = """
#include <cmath>
#include <gridrand/{header}.hpp>
{standard}
namespace gr = gridrand;
void use(gr::generator<gr::{engine}>& rng) {{ {statement}; }}
"""


def compile_with(engine, statement, header="gridrand"):
    standard = "#include <random>" * ("std::" in statement)
    return subprocess.run(
        [
            cmake_setting("CMAKE_CXX_COMPILER"),
            "-std=c++17",
            *INCLUDES,
            "-fsyntax-only",
            "-xc++",
            "-",
        ],
        input=PROGRAM.format(engine=engine, statement=statement, header=header, standard=standard),
        capture_output=True,
        text=True,
    )


@pytest.mark.parametrize(
    ("statement", "right", "wrong", "cause"),
    [
        ("gr::at(rng, 1, gr::bits<>{})", "philox", "xorwow", "costs XORWOW a jump"),
        ("gr::take_turns turns(rng, 0, 2)", "philox", "xorwow", "costs XORWOW a jump"),
        ("gr::shared_sequence cursor{rng}", "chacha20", "xorwow", "costs XORWOW a jump"),
        ("gr::at(rng, 1, gr::bits<>{})", "philox_sfc32", "xorwow", "costs XORWOW a jump"),
        ("gr::take_turns turns(rng, 0, 2)", "philox", "philox_sfc32", "steps through a run"),
        ("gr::shared_sequence cursor{rng}", "philox", "philox_sfc32", "steps through a run"),
        ("gr::to_string(rng)", "xorwow", "chacha20", "would hold the secret key"),
        ("gr::to_secret_string(rng)", "chacha20", "philox", "a seed is no secret"),
        ("(void)rng.seed()", "philox", "chacha20", "has a key, not a seed"),
    ],
)
def test_the_wrong_engine_is_refused_by_name(statement, right, wrong, cause):
    assert compile_with(right, statement).returncode == 0
    refused = compile_with(wrong, statement)
    assert refused.returncode != 0
    assert cause in refused.stderr


@pytest.mark.parametrize("use", ["x = {} * x", "x += {}", "(void)(x < {})", "x = fma(x, x, {})"])
def test_a_double_beside_a_strict_float_is_refused_with_what_to_write(use):
    def compiled(number):
        return compile_with("philox", f"gr::strict<float> x = 0.1; {use.format(number)}")

    assert compiled("0.5F").returncode == compiled("gr::strict<double>{0.5}").returncode == 0
    assert "write 0.5F for 0.5" in compiled("0.5").stderr


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("(void)rng.seed().derive(1)", "(void)rng.seed().derive(0.5)"),
        ("(void)rng.seed().derive(1, 2, 3)", "(void)rng.seed().derive(1, 2, 0.5)"),
        ("gr::at(rng, 1, gr::bits<>{})", "gr::at(rng, 0.5, gr::bits<>{})"),
        ("gr::normal<float>{}(rng())", "gr::normal<double>{}(rng())"),
        ("gr::math::log(2.0)", "using namespace gr::math; log(2.0)"),
        ("tanh(gr::strict<double>{1})", "exp10(gr::strict<double>{1})"),
    ],
)
def test_what_would_quietly_give_other_values_is_refused(right, wrong):
    assert compile_with("philox", right).returncode == 0
    assert compile_with("philox", wrong).returncode != 0


@pytest.mark.parametrize(
    "statement",
    [
        "gr::uniform<>{}(rng)",
        "gr::lognormal<>{}(rng)",
        "gr::gamma<>{}(rng)",
        "gr::poisson<>{}(rng)",
        "gr::integers<>{}(rng)",
        "gr::math::normal_quantile(0.99)",
        "gr::math::exponential_quantile(0.99F)",
    ],
)
def test_the_ways_of_other_libraries_get_one_error_that_says_what_to_write(statement):
    said = compile_with("philox", statement).stderr
    (error,) = (line for line in said.splitlines() if "error:" in line)
    assert "call rng.draw(law)" in error


STANDARD = "std::normal_distribution<double>{}"
IN_A_RUN = "estimate(gr::on_cpu{{}}, gr::monte_carlo::{}, {}, 64)"
DRAWS_IT = f"[](auto& source) {{ return source.draw({STANDARD}); }}"


@pytest.mark.parametrize(
    ("statement", "header", "advice"),
    [
        ("gr::generator<>{1234}", "generator", "write {gr::seed{1234}}"),
        ("gr::generator<> own(1234, 5)", "generator", "gr::sequence{i}"),
        ("(void)rng.seed().derive(1, 2, 3, 4)", "generator", "up to three labels"),
        (f"rng.draw({STANDARD})", "generator", "such as gr::normal"),
        (f"gr::take_turns(rng, 0, 2).draw({STANDARD})", "take_turns", "such as gr::normal"),
        (
            IN_A_RUN.format("antithetic{rng.seed()}", DRAWS_IT),
            "monte_carlo",
            "such as gr::normal",
        ),
        (
            IN_A_RUN.format("quasi{rng.seed(), 1}", f"gr::monte_carlo::in_lanes{{{DRAWS_IT}}}"),
            "monte_carlo/in_lanes",
            "such as gr::normal",
        ),
    ],
)
def test_the_habits_of_the_standard_library_get_one_sentence(statement, header, advice):
    said = compile_with("philox", statement, header).stderr
    (error,) = (line for line in said.splitlines() if "error:" in line)
    assert advice in error


MARKED = """
#include <gridrand/generator.hpp>
namespace gr = gridrand;
template <class Source> GRIDRAND_HOST_DEVICE int size(Source& rng) {
  auto child = rng.split();
  return rng() % 4 == 0 ? size(child) + size(rng) : 1;
}
int use(gr::generator<>& rng) {
  return [] GRIDRAND_HOST_DEVICE(gr::generator<>& own) { return size(own); }(rng);
}
"""


def test_a_recursive_function_and_a_lambda_can_be_marked(tmp_path):
    flags = ["-std=c++17", "-Wall", "-Wextra", "-Wpedantic", "-Werror", *INCLUDES, "-c", "-xc++"]
    compiler = cmake_setting("CMAKE_CXX_COMPILER")
    succeed(compiler, *flags, "-", "-o", tmp_path / "marked.o", input=MARKED)


@pytest.mark.parametrize(
    ("law", "compiles"), [("weibull", True), ("gamma", False), ("integers", False)]
)
def test_laws_that_reject_are_refused_at_a_sobol_coordinate(law, compiles):
    result = compile_with("philox", f"(void)gr::sobol(gr::sobol_view()).at(0, 0, gr::{law}<>())")
    assert (result.returncode == 0) == compiles
    assert compiles or "a law that inverts one input" in result.stderr


@pytest.mark.parametrize("parameter", ["auto", "gr::generator<>"])
def test_a_function_that_copies_its_source_is_refused(parameter):
    function = f"[]({parameter} source) {{ return source(); }}"
    statement = f"estimate(gr::on_cpu{{}}, gr::monte_carlo::plain{{rng.seed()}}, {function}, 64)"
    assert "must take its source as" in compile_with("philox", statement, "monte_carlo").stderr


@pytest.mark.parametrize(("parameter", "compiles"), [("auto&", True), ("auto", False)])
def test_a_helper_may_not_copy_the_adaptive_source(parameter, compiles):
    function = f"[](auto& source) {{ return []({parameter} own) {{ return own(); }}(source); }}"
    statement = IN_A_RUN.format("adaptive{rng.seed(), 1}", function)
    result = compile_with("philox", statement, "monte_carlo")
    assert (result.returncode == 0) == compiles
    assert compiles or "pass it by reference" in result.stderr


@pytest.mark.parametrize(
    ("call", "function", "cause"),
    [
        ("estimate(place, plain, f, 9)", "(auto& r) mutable { return r(); }", "must be const"),
        ("estimate(place, plain, f, 9)", "(auto& r, auto&) mutable { r(); }", "must be const"),
        ("estimate(place, plain, f, 9)", "(auto& r) { r(); }", "must return its outputs"),
        ("estimate(place, plain, f, 9)", "(auto&) { return gr::array<int, 257>{}; }", "mc::sample"),
        ("sample(place, plain, f, 9, nullptr)", "(auto& r, auto&) { return r(); }", "no tally"),
        ("sample(place, adaptive, f, 9, nullptr)", "(auto& r) { return r(); }", "weighs its"),
    ],
)
def test_a_function_that_the_driver_cannot_take_gets_one_error(call, function, cause):
    names = "gr::on_cpu place; gr::monte_carlo::plain plain{rng.seed()}; "
    names += "gr::monte_carlo::adaptive adaptive{rng.seed(), 1}"
    said = compile_with("philox", f"{names}; auto f = []{function}; {call}", "monte_carlo").stderr
    (error,) = (line for line in said.splitlines() if "error:" in line)
    assert cause in error


HOST_ONLY = """
#include <gridrand/monte_carlo.hpp>
namespace gr = gridrand;
struct host_only {
  template <class Source> double operator()(Source& rng) const { return rng() ? 1 : throw 0; }
};
void use() { estimate(gr::PLACE{}, gr::monte_carlo::plain{gr::seed{1}}, host_only{}, 9); }
"""


def test_a_host_function_is_for_the_cpu_alone(nvcc, tmp_path):
    source = tmp_path / "host_only.cu"
    source.write_text(HOST_ONLY)
    command = [*nvcc, "-c", source, "-o", tmp_path / "host_only.o"]
    succeed(*command, "-DPLACE=on_cpu", "-Werror=all-warnings")
    refused = subprocess.run([*command, "-DPLACE=on_cuda"], capture_output=True, text=True)
    assert refused.returncode != 0
    assert "error: calling a __host__ function" in refused.stderr


# A model's header often comes ahead of the driver's, so `early` does. Each case has a line.
CALLS_HOST_CODE = """
#include <algorithm>
#include <array>
double before(double x) { return x + 1; }
#include <gridrand/core/config.hpp>
template <class T> GRIDRAND_FN T early(T x) { return before(x); }
#include <gridrand/fill.hpp>
#include <gridrand/monte_carlo.hpp>
namespace gr = gridrand;
double after(double x);
template <class T> T generic(T x) { return x + 1; }
struct boxed { explicit boxed(double); double x; };
struct scoped { ~scoped(); };
double rate = 2;
#define FUNCTION(name, type, value) struct name { \\
  template <class Source> GRIDRAND_FN type operator()(Source& rng) const { \\
    const double u = rng.draw(gr::uniform<double>{}); return u < 0.1 ? value : u; } }
#define LAW using input_type = gr::u32; using result_type = double
CASES
void use(gr::generator<>& rng, const gr::sobol& points, double* out) {
  const gr::PLACE place{};
  const gr::monte_carlo::plain method{gr::seed{1}};
  CALLS;
}
"""
ESTIMATE = "estimate(place, method, {}{{}}, 9)"
UNMARKED = [
    ("FUNCTION(direct, double, after(u));", ESTIMATE.format("direct")),
    ("FUNCTION(deep, double, early(u));", ESTIMATE.format("deep")),
    ("FUNCTION(templated, auto, generic(u));", ESTIMATE.format("templated")),
    ("FUNCTION(constructs, double, boxed{u}.x);", ESTIMATE.format("constructs")),
    ("FUNCTION(destroys, double, (scoped{}, u));", ESTIMATE.format("destroys")),
    (
        "struct law { LAW; GRIDRAND_FN double operator()(gr::u32 w) const { return after(w); } };",
        "fill_sobol(place, points, law{}, out, 9)",
    ),
    (
        "struct bare { LAW; double operator()(gr::u32 w) const { return w; } };",
        "fill(place, rng, bare{}, out, 9)",
    ),
    (
        "struct made { LAW; made(double); GRIDRAND_FN double operator()(gr::u32) const "
        "{ return 0; } };",
        "gr::fill_each<made>(place, rng, out, 9, 1.0)",
    ),
]
CONSTEXPR = [
    ("FUNCTION(most, double, std::max(u, 0.05));", ESTIMATE.format("most")),
    ("FUNCTION(least, auto, std::min(u, 0.05));", ESTIMATE.format("least")),
    ("FUNCTION(clamps, double, std::clamp(u, 0.0, 0.05));", ESTIMATE.format("clamps")),
    ("FUNCTION(indexes, double, (std::array{u, u}[1]));", ESTIMATE.format("indexes")),
    (
        "template <class T> struct floored { LAW; GRIDRAND_FN T operator()(gr::u32 w) const "
        "{ return std::max<T>(w, 1); } };",
        "fill(place, rng, floored<double>{}, out, 9)",
    ),
]
GLOBAL = [("FUNCTION(reads, double, rate);", ESTIMATE.format("reads"))]


@pytest.fixture
def errors_of(nvcc, tmp_path):
    """Compiles some cases as one file, and gives nvcc's errors, each with its backtrace."""

    def compile_cases(cases, place, *flags):
        definitions, calls = zip(*cases, strict=True)
        text = CALLS_HOST_CODE.replace("CASES", "\n".join(definitions))
        source = tmp_path / "cases.cu"
        source.write_text(text.replace("CALLS", ";\n".join(calls)).replace("PLACE", place))
        command = [*nvcc, *flags, "-c", source, "-o", tmp_path / "cases.o"]
        result = subprocess.run(command, capture_output=True, text=True)
        said = re.split(r"^\S+: (?=error|warning)", result.stderr, flags=re.MULTILINE)
        errors = [each for each in said if each.startswith("error")]
        assert bool(errors) == bool(result.returncode), result.stderr
        return errors

    return compile_cases


def test_host_code_at_any_depth_is_refused_on_a_gpu(errors_of):
    said = "".join(errors_of(UNMARKED + GLOBAL, "on_cuda"))
    for name in "direct", "early", "generic", "boxed", "~scoped", "law", "bare", "made":
        assert re.search(rf'function\("[^"]*(?<!\w){name}\b', said), name
    assert '"rate" is undefined in device code' in said


def test_std_max_on_a_gpu_is_refused_with_what_to_write(errors_of):
    errors = errors_of(CONSTEXPR, "on_cuda")
    for name in "most", "least", "clamps", "indexes", "floored":
        error = next(each for each in errors if re.search(rf"(Function|Law)={name}\b", each))
        assert "mark_helpers_GRIDRAND_FN_and_write_gr_math_max_for_std_max" in error


def test_both_remedies_for_std_max_compile(errors_of):
    ours = ("FUNCTION(ours, double, gr::math::max(u, 0));", ESTIMATE.format("ours"))
    assert errors_of([ours], "on_cuda", "-Werror=all-warnings") == []
    assert errors_of(CONSTEXPR[:4], "on_cuda", "--expt-relaxed-constexpr") == []


def test_host_code_is_welcome_on_the_cpu(errors_of):
    more = [
        (
            "static double own(double x) { return x; }",
            "estimate(place, method, [](auto& source) { return own(source()); }, 9)",
        ),
        ("", "replay(method, direct{}, {})"),
        ("", "replay(gr::monte_carlo::adaptive{gr::seed{1}, 1}, most{}, {}, 9)"),
    ]
    assert errors_of(UNMARKED + CONSTEXPR + GLOBAL + more, "on_cpu") == []
    assert errors_of(UNMARKED[:3] + more[:2], "on_cpu", "-Werror=all-warnings") == []


DEVICE_ONLY = """
#include <gridrand/fill.hpp>
#include <gridrand/monte_carlo.hpp>
namespace gr = gridrand;
template <int N> struct function {
  template <class Source> __device__ double operator()(Source& rng) const { return rng(); }
};
template <int N> struct law {
  using input_type = gr::u32;
  using result_type = int;
  __device__ int operator()(gr::u32 word) const { return word >> 31; }
};
void use(gr::generator<>& rng, const gr::sobol& points, int* out) {
  const gr::monte_carlo::plain method{gr::seed{1}};
  estimate(gr::on_cpu{}, method, function<1>{}, 9);
  replay(method, function<2>{}, {});
  estimate(gr::on_cpu{}, method, [] __device__(gr::generator<>& source) { return source(); }, 9);
}
void fill(gr::generator<>& rng, const gr::sobol& points, int* out) {
  fill(gr::on_cpu{}, rng, law<3>{}, out, 9);
  fill_sobol(gr::on_cpu{}, points, law<4>{}, out, 9);
  gr::fill_each<law<5>>(gr::on_cpu{}, rng, out, 9);
}
"""


def test_a_device_function_is_refused_on_the_cpu(nvcc, tmp_path):
    source = tmp_path / "device_only.cu"
    source.write_text(DEVICE_ONLY)
    command = [*nvcc, "--extended-lambda", "-c", source, "-o", tmp_path / "device_only.o"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert "mark it __host__ __device__" in said
    source.write_text(DEVICE_ONLY.replace("[] __device__", "[]"))
    said = subprocess.run(command, capture_output=True, text=True).stderr
    errors = said.split("error: calling a __device__ function")[1:]
    refused = [re.search(r"=(?:function|law)<(\d)>", error)[1] for error in errors]
    assert sorted(set(refused)) == list("12345"), said
