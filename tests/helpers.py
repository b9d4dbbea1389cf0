import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from oracle.source import RETRY_LABELS

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / os.environ.get("GRIDRAND_BUILD", "build")
GRIDRAND = BUILD / "bin/gridrand"
INCLUDES = [f"-I{ROOT / 'include'}", f"-I{ROOT / 'src'}"]
SEEDED_ENGINES = list(RETRY_LABELS)
FROZEN = "released values may never change, and stored files must open: undo the change"


def program(name):
    return shutil.which(name) or pytest.skip(f"{name} is not installed")


def cmake_setting(name):
    found = re.search(rf"^{name}:\w+=(.*)$", (BUILD / "CMakeCache.txt").read_text(), re.MULTILINE)
    return found and found[1]


def copy_of_project(folder):
    ignore = shutil.ignore_patterns("build*", ".git")
    return shutil.copytree(ROOT, folder, symlinks=True, ignore=ignore)


def succeed(*command, **options):
    result = subprocess.run(command, capture_output=True, text=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result


def command(arguments, *more):
    """Words in `more` are not split, so they may be paths."""
    return [GRIDRAND, *arguments.split(), *more]


def gridrand(arguments, *more, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 300} | options
    return subprocess.run(command(arguments, *more), **options)


def generate(arguments, *more):
    result = gridrand(f"generate {arguments}", *more)
    assert (result.returncode, result.stderr) == (0, b"")
    return result.stdout


def assert_one_line(result, status, cause):
    message = result.stderr.decode()
    assert result.returncode == status, message
    assert message.startswith("gridrand: ")
    assert message.count("\n") == 1
    assert cause in message
    assert not result.stdout
