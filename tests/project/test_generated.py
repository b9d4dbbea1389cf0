import sys

import pytest

from helpers import FROZEN, ROOT, succeed
from oracle import known_answers


@pytest.mark.parametrize("tool", sorted(ROOT.glob("tools/make_*.py")), ids=lambda path: path.name)
def test_a_tool_still_makes_its_tables(tool):
    succeed(sys.executable, tool, "--check")


@pytest.mark.rebuilds
def test_the_known_answers_are_the_oracles():
    table = (ROOT / "src/known_answers/table.hpp").read_text()
    assert known_answers.header().splitlines() == table.splitlines(), FROZEN
