import re

import pytest

from helpers import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


@pytest.mark.parametrize("language", ["cpp", "python"])
def test_every_snippet_is_part_of_an_example(language):
    examples = "".join(path.read_text() for path in ROOT.glob("examples/**/*.*"))
    text = "".join(page.read_text() for page in PAGES)
    snippets = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    assert snippets
    assert [snippet for snippet in snippets if snippet not in examples] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / path if path else page
        assert target.exists()
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each).replace(" ", "-") for each in headings]
