import shutil

import pytest

from helpers import ROOT, program, succeed

SOURCES = ["CMakeLists.txt", "LICENSE", "README.md", "pyproject.toml"]
FOLDERS = ["c", "cmake", "compat", "include", "python", "shares", "src"]


@pytest.fixture(scope="session")
def repository(tmp_path_factory):
    """The working tree, committed elsewhere, and without what a consumer must not need."""
    folder = tmp_path_factory.mktemp("repository")
    for name in SOURCES:
        shutil.copy(ROOT / name, folder)
    for name in FOLDERS:
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(ROOT / name, folder / name, symlinks=True, ignore=ignore)
    git = [program("git"), "-C", folder, "-c", "user.name=test", "-c", "user.email="]
    for step in (["init", "-b", "main"], ["add", "."], ["commit", "--no-gpg-sign", "-m", "Copy"]):
        succeed(*git, *step)
    return folder


@pytest.fixture(scope="session")
def repository_url(repository):
    return repository.as_uri()
