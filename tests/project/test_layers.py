"""Includes point one way. docs/architecture.md describes these layers."""

import re
from graphlib import TopologicalSorter

import pytest

from helpers import ROOT

# Each layer, and those right below it. It may include whatever can be reached from there.
BELOW = {
    "core": [],
    "math": ["core"],
    "engines": ["core"],
    "entropy": ["core"],
    "generator": ["engines"],
    "distributions": ["math"],
    "quasi": ["math", "engines"],
    "system": ["core"],
    "gridrand": ["generator", "distributions", "quasi", "entropy"],
    "fill": ["gridrand", "system"],
    "monte_carlo": ["fill"],
    "shares": ["fill"],
    "without_cuda": ["monte_carlo"],
    "catalogue": ["fill"],
    "known_answers": ["catalogue"],
    "compat": ["fill"],
    "c": ["catalogue"],
    "cli": ["known_answers"],
    "shares_program": ["cli", "shares"],
    "python": ["catalogue", "monte_carlo"],
}
WITH_THE_GENERATOR = {"shared_sequence", "take_turns", "text_form"}
SHARES = ["shares/include", "shares/library", "shares/program"]
SEARCHED = [ROOT / each for each in ("include", "src", "shares/include", "python/native")]
SEARCHED += [ROOT / "compat/curand/include"]


def layer_of(path):
    parts = path.relative_to(ROOT).parts
    if parts[:2] == ("shares", "program"):
        return "shares_program"
    name = parts[{"include": 2, "src": 1}.get(parts[0], 0)].split(".")[0]
    return "generator" if name in WITH_THE_GENERATOR else name


def reached_from(layer):
    return {layer}.union(*map(reached_from, BELOW[layer]))


def included_by(path, text):
    for name in re.findall(r'^\s*#\s*include\s*["<](.*?)[">]', text, re.MULTILINE):
        found = [folder / name for folder in (path.parent, *SEARCHED) if (folder / name).is_file()]
        yield from (each.resolve() for each in found[:1])


def faults_of(path, text):
    return [
        f"{path.relative_to(ROOT)} includes {target.relative_to(ROOT)}"
        for target in included_by(path, text)
        if layer_of(target) not in reached_from(layer_of(path))
    ]


@pytest.fixture(scope="module")
def sources():
    return {
        path.resolve(): path.read_text()
        for folder in ("include", "src", "compat", "c", "cli", "python", *SHARES)
        for path in (ROOT / folder).rglob("*")
        if path.suffix in (".h", ".hpp", ".cuh", ".inc", ".cpp", ".cu")
    }


def test_no_layer_includes_one_above_it(sources):
    assert {layer_of(path) for path in sources} == set(BELOW)
    assert [fault for path, text in sources.items() for fault in faults_of(path, text)] == []


def test_no_header_includes_itself_by_way_of_others(sources):
    graph = {path: list(included_by(path, text)) for path, text in sources.items()}
    assert set(TopologicalSorter(graph).static_order()) == set(sources)


def test_only_the_choice_of_a_tuned_kernel_tests_for_an_engine(sources):
    test = re.compile(r"is_same(_v)?<[^;{\"]*\b(philox|chacha20|xorwow|philox_sfc32)\b")
    found = {path.name for path, text in sources.items() if test.search(text)}
    assert found == {"count_steps.cu", "launch.cuh", "tuned.cuh"}


def portable_files_with(pattern, sources):
    linux_only = (ROOT / "compat", ROOT / "shares/program")
    return {
        path.relative_to(ROOT).as_posix()
        for path, text in sources.items()
        if re.search(pattern, text, re.MULTILINE) and not any(map(path.is_relative_to, linux_only))
    }


def test_what_differs_by_system_is_in_one_folder(sources):
    pattern = r"_WIN32|__APPLE__|__linux__|^#include <(unistd|fcntl|windows|sys/\w+)\.h>"
    outside = {name for name in portable_files_with(pattern, sources) if "src/system/" not in name}
    assert outside == {"include/gridrand/entropy.hpp"}


def test_no_operand_of_ptx_is_both_read_and_written(sources):
    """A host's statements are spelt `__asm__`."""
    statement = re.compile(r'(?<!_)asm(?: volatile)?\((?:\s*"[^"]*")+\s*:([^;]*);')
    operands = {path: " ".join(statement.findall(text)) for path, text in sources.items()}
    assert sum('"=f"' in each for each in operands.values()) >= 2
    assert [path for path, each in operands.items() if '"+' in each] == []


def test_no_value_is_rounded_by_the_c_library(sources):
    names = "fma|sqrt|cbrt|hypot|pow|exp|expm1|log|log1p|log2|erf|erfc|lgamma|sin|cos|tan|atan2"
    assert portable_files_with(r"\bstd::(strto[fd]|sto[fd])\(", sources) == {
        "src/system/read_real.hpp"
    }
    assert portable_files_with(rf"^[^/\n]*\bstd::({names})\(", sources) == set()


@pytest.mark.parametrize(
    ("path", "line"),
    [
        ("include/gridrand/distributions/normal.hpp", "<gridrand/engines/philox.hpp>"),
        ("src/fill/slice.cpp", '"../monte_carlo/plan/plan.hpp"'),
        ("src/fill/slice.cpp", "<gridrand/shares.hpp>"),
        ("shares/library/job.cpp", '"../program/common.hpp"'),
    ],
)
def test_a_wrong_include_would_be_found(path, line):
    assert faults_of(ROOT / path, f"#include {line}")
