"""Mistakes that must not compile, each beside the right way, which must."""

import re
import subprocess

import pytest

from helpers import INCLUDES, cmake_setting, succeed

PROGRAM = """
#include <cmath>
#include <gridrand/{header}.hpp>
namespace gr = gridrand;
void use(gr::generator<gr::{engine}>& rng) {{ {statement}; }}
"""


def compile_with(engine, statement, header="gridrand"):
    return subprocess.run(
        [
            cmake_setting("CMAKE_CXX_COMPILER"),
            "-std=c++17",
            *INCLUDES,
            "-fsyntax-only",
            "-xc++",
            "-",
        ],
        input=PROGRAM.format(engine=engine, statement=statement, header=header),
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


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("(void)rng.seed().derive(1)", "(void)rng.seed().derive(0.5)"),
        ("gr::at(rng, 1, gr::bits<>{})", "gr::at(rng, 0.5, gr::bits<>{})"),
        ("gr::normal<float>{}(rng())", "gr::normal<double>{}(rng())"),
        ("gr::math::log(2.0)", "using namespace gr::math; log(2.0)"),
        ("tanh(gr::strict<double>{1})", "sinh(gr::strict<double>{1})"),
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
