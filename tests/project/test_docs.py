import re
import sys

import pytest

from helpers import BUILD, INCLUDES, ROOT, program, succeed

PAGES = [ROOT / "README.md", *sorted([*ROOT.glob("docs/*.md"), *ROOT.glob("spec/*.md")])]
ON_EACH_DEVICE = {"pi", "option", "slab", "american_put", "barrier_delta", "multilevel"}


@pytest.mark.parametrize("language", ["c", "cpp", "fortran", "python", "cmake"])
def test_every_snippet_is_part_of_an_example(language):
    examples = "".join(path.read_text() for path in ROOT.glob("examples/**/*.*"))
    text = "".join(page.read_text() for page in PAGES)
    snippets = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert snippets
    assert [snippet for snippet in snippets if snippet not in examples] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]


def test_every_public_name_of_cpp_has_an_entry():
    source = "".join(
        f"#include <gridrand/{name}.hpp>\n" for name in ("fill", "monte_carlo/in_lanes", "shares")
    )
    command = [program("clang++"), "-std=c++17", *INCLUDES, f"-I{ROOT}/shares/include"]
    command += ["-fsyntax-only", "-Xclang", "-ast-list"]
    listed = succeed(*command, "-xc++", "-", input=source).stdout
    names = set(re.findall(r"^gridrand::(?:math::|monte_carlo::|shares::)?(\w+)$", listed, re.M))
    assert {"array", "fill", "erfc", "estimate", "bitmap"} <= names
    text = re.sub(r"```.*?```", "", "".join(page.read_text() for page in PAGES), flags=re.DOTALL)
    entries = set(re.findall(r"\w+", " ".join(re.findall("`([^`]*)`", text))))
    assert names - entries == set()


def shown_outputs():
    """Each `text` block of the guide, with the last example that is linked before it.

    Python programs that take a device are left to tests/python, which runs them on each.
    """
    guides = [ROOT / "docs/recipes.md", ROOT / "docs/monte-carlo.md"]
    for page in ROOT / "README.md", *guides, *sorted(ROOT.glob("docs/tutorial-*")):
        *parts, _ = re.split(r"```text\n(.*?)```", page.read_text(), flags=re.DOTALL)
        for before, shown in zip(parts[::2], parts[1::2], strict=True):
            example = re.findall(r"examples/([\w/.]+)\)", before)[-1]
            if example.removeprefix("python/").removesuffix(".py") not in ON_EACH_DEVICE:
                yield pytest.param(example, shown, id=example)


@pytest.mark.parametrize(("example", "shown"), list(shown_outputs()))
def test_examples_print_what_the_guide_shows(example, shown, request, monkeypatch):
    name, kind = example.split(".")
    command = [BUILD / f"bin/example-{re.sub('[_/]', '-', name)}"]
    if kind == "cu":
        request.getfixturevalue("gpu")
    if kind == "py":
        command = [sys.executable, ROOT / "examples" / example]
        monkeypatch.setenv("PYTHONPATH", str(BUILD / "python"), prepend=":")
        if "import torch" in command[1].read_text():
            pytest.importorskip("torch")
    assert succeed(*command).stdout == shown
