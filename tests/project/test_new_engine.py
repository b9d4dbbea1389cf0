"""What docs/contributing.md says of adding an engine, done on a copy of the project."""

import shutil

import pytest

from helpers import ROOT, copy_of_project, succeed

TOYS = {"toy_blocks": 100, "toy_runs": 200, "toy_jumps": 300}


def toy_word(constant, seed, position):
    x = seed * 3 + constant + position
    x = (x ^ x >> 16) * 0x9E3779B1 % 2**32
    x = (x ^ x >> 15) * 0x2C1B3C6D % 2**32
    return x ^ x >> 16


def add_toys(copy):
    engines = copy / "include/gridrand/engines"
    shutil.copy(ROOT / "tests/support/toy_engines.hpp", engines)
    text = (engines / "all.hpp").read_text()
    text = text.replace("\n#include", "\n#include <gridrand/engines/toy_engines.hpp>\n#include", 1)
    (engines / "all.hpp").write_text(text.replace("    xorwow,", f"{', '.join(TOYS)}, xorwow,"))
    kernels = copy / "src/fill/cuda/engines"
    for toy in TOYS:
        (kernels / f"{toy}.cu").write_text(
            (kernels / "xorwow.cu").read_text().replace("xorwow", toy)
        )


@pytest.mark.slow
def test_a_header_a_line_and_a_cu_are_enough(tmp_path, has_gpu):
    copy = copy_of_project(tmp_path / "project")
    add_toys(copy)
    succeed("cmake", "-S", copy, "--preset", "default", "-DGRIDRAND_IMAGES=OFF")
    succeed("ninja", "-C", copy / "build", "bin/gridrand")

    def values(flags):
        return succeed(copy / "build/bin/gridrand", "generate", *flags.split()).stdout.split()

    places = ["--device cpu --isa scalar", "--device cpu", *["--device cuda"] * has_gpu]
    for toy, constant in TOYS.items():
        flags = f"--engine {toy.replace('_', '-')} --seed 5 --offset 7 --count 70001"
        wanted = [str(toy_word(constant, 5, 7 + i)) for i in range(70001)]
        gammas = values(f"gamma --shape 1 {flags} {places[0]}")
        for place in places:
            assert values(f"bits {flags} {place}") == wanted, (toy, place)
            assert values(f"gamma --shape 1 {flags} {place}") == gammas, (toy, place)
