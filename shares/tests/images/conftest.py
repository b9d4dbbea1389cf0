import pytest

from helpers import BUILD


@pytest.fixture(autouse=True)
def in_a_scratch_folder(tmp_path, monkeypatch):
    if not (BUILD / "bin/gridrand-shares").exists():
        pytest.skip("this build has no image commands")
    monkeypatch.chdir(tmp_path)
