"""What must follow the version in the header."""

import re

import pytest

from helpers import ROOT


@pytest.mark.parametrize(("name", "lead"), [("CITATION.cff", "version:"), ("CHANGELOG.md", "##")])
def test_the_first_version_named_is_the_headers(name, lead):
    header = (ROOT / "include/gridrand/core/version.hpp").read_text()
    parts = re.findall(r"^#define GRIDRAND_VERSION_\w+ (\d+)$", header, re.MULTILINE)
    named = re.findall(rf"^{lead} (\d+\.\d+\.\d+)$", (ROOT / name).read_text(), re.MULTILINE)
    assert named[0] == ".".join(parts)
