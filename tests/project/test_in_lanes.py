"""What would mean something else in lanes must not compile, even in a build without vectors."""

import re
import subprocess

import pytest

from helpers import BUILD, INCLUDES, cmake_setting, succeed

PROGRAM = """
#include <gridrand/monte_carlo/in_lanes.hpp>
namespace gr = gridrand;
template <int Number> struct mistake;
struct own {{ using result_type = int; explicit own(double); }};
{}
"""

FUNCTION = """
template <> struct mistake<{number}> {{
  template <class Source> struct state {{ gr::varying<double, Source> x; {member} }};
  template <class Source> state<Source> start(Source&) const {{ return {{}}; }}
  template <class Source> auto step(Source& rng, state<Source>& s) const {{
    auto& x = s.x;
    gr::varying<int, Source> n = rng.draw(gr::poisson<int>{{}});
    {statement};
    return x > n;
  }}
  template <class Source> auto finish(Source&, const state<Source>& s) const {{ return s.x; }}
}};
void use_{number}() {{
  namespace mc = gr::monte_carlo;
  const mc::in_lanes function{{mistake<{number}>{{}}}};
  mc::estimate(gr::on_cpu{{}}, mc::plain{{gr::seed{{1}}}}, function, 9);
}}
"""

# The right way, the wrong way, and what the message says.
STATEMENTS = [
    ("x = gr::select(x < 1, 2, x)", "if (x < 1) x = 2", "use gr::select(mask, a, b)"),
    ("n = (x < 1) & (n < 2)", "n = x < 1 && rng() < 2", "give a draw its mask"),
    ("n = !(x < 1)", "n = ~(x < 1)", "write !mask"),
    ("n += x < 1", "auto m = (x < 1) | (x > 2); m += n", "a mask cannot count"),
    ("auto y = rng.draw(gr::normal<>{})", "double y = rng.draw(gr::normal<>{})", "hold it in"),
    ("rng.draw(gr::with<gr::normal<>>(x, 1))", "rng.draw(gr::normal<>{x, 1})", "by gr::with"),
    ("x = gr::lookup(gr::array<int, 2>{}, n)", "x = gr::array<int, 2>{}[n]", "by gr::lookup"),
    ("x = gr::varying<double, Source>(n) * 0.1", "x = n * 0.1", "convert it first"),
    ("x = 0.1F * rng.draw(gr::normal<float>{})", "0.1 * rng.draw(gr::normal<float>{})", "0.5F"),
    ("x = gr::select(x != 0, 1, 2)", "gr::varying<bool, Source> m = x", "a real is not a mask"),
    ("gr::with<own>(2.0)", "gr::with<own>(x)", "only the library's distributions"),
    ("x = 1", "double row[2]; rng.draw(gr::on_sphere<double>{2}, row)", "cannot draw a row"),
]
CASES = [
    *(({"statement": right}, {"statement": wrong}, said) for right, wrong, said in STATEMENTS),
    (
        {"member": "gr::array<gr::varying<int, Source>, 2> counts;"},
        {"member": "int count;"},
        "every member of `state` must be a gr::varying",
    ),
]


def errors_of(*functions):
    text = "".join(
        FUNCTION.format(**{"number": number, "member": "", "statement": ""} | parts)
        for number, parts in enumerate(functions)
    )
    command = [cmake_setting("CMAKE_CXX_COMPILER"), "-std=c++17", *INCLUDES, "-fsyntax-only"]
    said = subprocess.run(
        [*command, "-xc++", "-"], input=PROGRAM.format(text), capture_output=True, text=True
    ).stderr
    return re.findall(r"error: (.*)", said)


def test_the_right_ways_compile():
    assert errors_of(*(right for right, _, _ in CASES)) == []


@pytest.mark.parametrize(("wrong", "said"), [case[1:] for case in CASES])
def test_a_mistake_is_refused_with_what_to_write(wrong, said):
    assert said in errors_of(wrong)[0]


def test_the_example_has_the_bits_of_its_plain_twins():
    found = re.findall(r"(\S+) \+- (\S+)", succeed(BUILD / "bin/example-in-lanes").stdout)
    assert len(set(found)) == 3
    assert found[::2] == found[1::2]
