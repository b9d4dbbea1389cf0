"""Programs in C and Fortran, built as a user builds them against an installed gridrand."""

import os
import re
import shlex
import shutil
import subprocess

import pytest

from helpers import BUILD, ROOT, SEEDED_ENGINES, cmake_setting, generate, program, succeed

STRICT = ["-pedantic", "-Wall", "-Wextra", "-Werror"]
FORTRAN = ["-std=f2018", *STRICT, "-Wno-compare-reals"]
KEY = bytes(range(32))
# By a parameter's name, so that one which is passed in another's place changes the values.
NUMBERS = {"low": 1, "high": 6, "mean": 3, "left": 1, "mode": 2, "right": 7, "p": 0.25, "a": 5}
NUMBERS |= {"trials": 40, "ngood": 30, "nbad": 50, "nsample": 20, "df1": 5, "scale": 4, "nonc": 7}
ARRAYS = {"mean": "1,2,3", "alpha": "1,2,3", "weights": "1,5,2", "colors": "10,20,30"}
TABLES = {
    "categorical": ("of_weights(table, [1d0, 5d0, 2d0])", "--weights 1,5,2"),
    "piecewise_constant": (
        "of_pieces(table, [0d0, 1d0, 4d0], [1d0, 5d0])",
        "--edges 0,1,4 --weights 1,5",
    ),
    "piecewise_linear": ("of_pieces(table, [0d0, 4d0], [1d0, 5d0])", "--edges 0,4 --weights 1,5"),
    "multivariate_normal": (
        "of_covariance_{type}(table, reshape(1d0 * [4, 1, 0, 1, 2, 1, 0, 1, 3], [3, 3]))",
        "--covariance 4,1,0,1,2,1,0,1,3",
    ),
}
EVERY_ENTRY = """
program every_entry
  use, intrinsic :: iso_c_binding
  use gridrand
  implicit none
  interface
    integer(c_int) function managed(memory, bytes, flags) bind(C, name='cudaMallocManaged')
      import
      type(c_ptr) :: memory
      integer(c_size_t), value :: bytes
      integer(c_int), value :: flags
    end function
    integer(c_int) function finished() bind(C, name='cudaDeviceSynchronize')
      import
    end function
  end interface
  type(gridrand_generator) :: rng, starts({engines})
  type(gridrand_table) :: table
  type(gridrand_place) :: place
  type(c_ptr) :: memory(2)
  real(c_double), target :: on_host(99, 2)
  integer :: engine, i
  open (10, file='values', access='stream')
  starts = [{starts}]
  memory = [c_loc(on_host(1, 1)), c_loc(on_host(1, 2))]
  place = gridrand_on_cpu(0)
  {set_up}
  do engine = 1, size(starts)
    {blocks}
  end do
end program
"""
ON_CUDA = """place = gridrand_on_cuda()
  if (managed(memory(1), 999_c_size_t, 1) /= 0) error stop
  if (managed(memory(2), 999_c_size_t, 1) /= 0) error stop"""


@pytest.fixture(scope="module")
def prefix(tmp_path_factory):
    if cmake_setting("GRIDRAND_C") != "ON":
        pytest.skip("this build has no interface for C")
    folder = tmp_path_factory.mktemp("prefix")
    succeed("cmake", "--install", BUILD, "--prefix", folder / "first")
    return (folder / "first").rename(folder / "moved")


def pkg_config(prefix, *asked):
    environment = os.environ | {"PKG_CONFIG_PATH": str(next(prefix.rglob("pkgconfig")))}
    said = succeed(program("pkg-config"), *asked, "gridrand-c", env=environment).stdout
    return shlex.split(said)


@pytest.fixture(scope="module")
def fortran(prefix):
    """Builds a program, and returns its path."""
    compiler = program("gfortran")
    source = pkg_config(prefix, "--variable=fortran_source")
    succeed(compiler, *FORTRAN, "-O1", "-c", *source, cwd=prefix)

    def build(path, folder, *flags):
        parts = [f"-I{prefix}", path, prefix / "gridrand.o", *pkg_config(prefix, "--libs")]
        succeed(compiler, *flags, *parts, "-o", folder / "app", cwd=folder)
        return folder / "app"

    return build


def shown_in(page):
    return re.search(r"```text\n(.*?)```", (ROOT / "docs" / page).read_text(), re.DOTALL)[1]


@pytest.mark.parametrize("compiler", ["cc -std=c99", "clang -std=c99", "c++ -std=c++11 -xc++"])
def test_the_c_example_prints_what_its_page_shows(prefix, compiler, tmp_path):
    name, *flags = compiler.split()
    source = [ROOT / "examples/c/walks.c", *pkg_config(prefix, "--cflags", "--libs")]
    succeed(program(name), *flags, *STRICT, *source, "-o", tmp_path / "app")
    assert succeed(tmp_path / "app").stdout == shown_in("c.md")
    dice = generate("integers --low 1 --high 6 --seed 1234 --sequence 2 --count 3").decode()
    assert f"dice: {' '.join(dice.split())}\n" in shown_in("c.md")


@pytest.mark.parametrize(("language", "compiler"), [("c", "cc"), ("fortran", "gfortran")])
def test_a_project_of_one_language_finds_the_package(prefix, language, compiler, tmp_path):
    program(compiler)
    source = ROOT / "examples" / language
    succeed("cmake", "-S", source, "-B", tmp_path, "-GNinja", f"-DCMAKE_PREFIX_PATH={prefix}")
    succeed("cmake", "--build", tmp_path)
    assert succeed(tmp_path / "walks").stdout == shown_in(f"{language}.md")


@pytest.mark.parametrize("flags", ["-O0 -fcheck=bounds", "-O2"])
def test_fortran_takes_any_array_and_reports_as_allocate_does(fortran, flags, tmp_path):
    app = fortran(ROOT / "tests/c/semantics.f90", tmp_path, *FORTRAN, "-fopenmp", *flags.split())
    succeed(app)
    stopped = subprocess.run([app, "stop"], capture_output=True, text=True)
    assert stopped.returncode != 0
    assert "gridrand_fill_normal_f64: stddev must be" in stopped.stderr


def trial_of(law, type_, declarations, wait):
    """Fortran that writes a draw and then a fill of five, and the command line's words for that."""
    (kind, output), *parameters = re.findall(r"(\S+), intent.* :: (\S+)", declarations)[1:-2]
    is_row = output == "x(:)"
    before, arguments, flags = "", "", ""
    for own_kind, name in parameters:
        if own_kind == "type(gridrand_table)":
            before += f"call gridrand_table_{TABLES[law][0].format(type=type_)}\n"
            arguments += f", {name}=table"
            flags += f" {TABLES[law][1]}"
        elif name == "interval":
            arguments += ", interval=gridrand_open_closed"
            flags += " --interval open-closed"
        elif name.endswith("(:)"):
            name = name[:-3]
            before = f"{own_kind}, pointer :: given(:)\n{before}"
            before += f"call c_f_pointer(memory(2), given, [3])\ngiven = [{ARRAYS[name]}]\n"
            arguments += f", {name}=given"
            flags += f" --{name} {ARRAYS[name]}"
        else:
            value = NUMBERS.get(name, 2)
            arguments += (
                f", {name}={own_kind.replace('integer', 'int').replace('(', f'({value}, ')}"
            )
            flags += f" --{name} {value}"
    rows = ":, " if is_row else ""
    block = f"""block
      {kind}, pointer :: x({rows}:)
      {before}call c_f_pointer(memory(1), x, [{"3, " * is_row}6])
      rng = starts(engine)
      call gridrand_{law}(rng, x({rows}1){arguments})
      call gridrand_fill_{law}(rng, x({rows}2:){arguments}, place=place)
      {wait}
      write (10) x
      call gridrand_free_table(table)
    end block"""
    flags += " --dimensions 3" * (law == "on_sphere")
    return block, f"{law.replace('_', '-')} --type {type_}{flags}"


@pytest.mark.parametrize("device", ["cpu", "cuda"])
def test_every_entry_in_fortran_has_the_values_of_cpp(prefix, fortran, device, request, tmp_path):
    if device == "cuda":
        request.getfixturevalue("gpu")
    module = next(prefix.rglob("gridrand.f90")).read_text()
    found = re.findall(r"subroutine draw_(\w+)_(\w+)\(.*\n((?:.*intent.*\n)+)", module)
    declared = re.findall(
        r"gridrand_fill_(\w+)_\w+\(", next(prefix.rglob("gridrand.h")).read_text()
    )
    assert {law for law, _, _ in found} == set(declared)
    wait = "if (finished() /= 0) error stop" * (device == "cuda")
    blocks, commands = zip(*(trial_of(*each, wait) for each in found), strict=True)

    (tmp_path / "key").write_bytes(KEY)
    starts = {f"{name} --seed 7": f"{name.replace('-', '_')}(7, 9)" for name in SEEDED_ENGINES}
    starts[f"chacha20 --key-file {tmp_path}/key"] = "chacha20([(int(i, c_int8_t), i = 0, 31)], 9)"
    (tmp_path / "every.f90").write_text(
        EVERY_ENTRY.format(
            engines=len(starts),
            starts=", ".join(f"gridrand_{each}" for each in starts.values()),
            set_up=ON_CUDA * (device == "cuda"),
            blocks="\n".join(blocks),
        )
    )
    succeed(fortran(tmp_path / "every.f90", tmp_path, "-ffree-line-length-none"), cwd=tmp_path)
    with (tmp_path / "values").open("rb") as values:
        for engine in starts:
            for words in commands:
                rest = "--sequence 9 --count 6 --format raw --device cpu"
                wanted = generate(f"{words} --engine {engine} {rest}")
                assert values.read(len(wanted)) == wanted, (engine, words)
        assert not values.read()


def test_a_new_distribution_and_engine_need_only_their_lines_in_the_lists(tmp_path):
    for folder in ("c", "include"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    headers = tmp_path / "include/gridrand"

    def add(folder, header, text, line, after):
        (headers / folder / header).write_text(text)
        listed = (headers / folder / "all.hpp").read_text().replace(after, after + line)
        included = f"\n#include <gridrand/{folder}/{header}>\n#include"
        (headers / folder / "all.hpp").write_text(listed.replace("\n#include", included, 1))

    model = (headers / "distributions/pareto.hpp").read_text().replace('get("a"', 'get("tail"')
    model = model.replace("pareto", "heavy")
    add("distributions", "heavy.hpp", model, "in_reals<heavy>,", "in_reals<wald>,")
    toys = (ROOT / "tests/support/toy_engines.hpp").read_text()
    add("engines", "toys.hpp", toys, "toy_runs,", "xorwow,")
    made = tmp_path / "made"
    succeed("cmake", f"-Dgenerated={made}", "-P", tmp_path / "c/generate.cmake")

    header, module = ((made / f"include/gridrand.{kind}").read_text() for kind in ("h", "f90"))
    assert "float gridrand_heavy_f32(gridrand_generator *rng, float tail);" in header
    assert "gridrand_generator gridrand_toy_runs(uint64_t seed, uint64_t sequence);" in header
    assert "interface gridrand_fill_heavy" in module
    assert "interface gridrand_toy_runs" in module
    folders = [f"-I{each}" for each in (tmp_path / "include", ROOT / "src", made, made / "include")]
    sources = [tmp_path / f"c/{name}.cpp" for name in ("generator", "distributions")]
    succeed("c++", "-std=c++17", "-fsyntax-only", *folders, *sources)
