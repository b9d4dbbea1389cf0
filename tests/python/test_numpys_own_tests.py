"""The tests of the installed NumPy's Generator, run on ours."""

import re
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

from helpers import ROOT

FOLDER = Path(np.random.__file__).with_name("tests")
FILES = ["test_generator_mt19937.py", "test_generator_mt19937_regressions.py", "test_smoke.py"]
ONE_ENGINE = "not test_smoke or (TestPCG64 and not DXSM)"

# The tests that fail, under words from the item of the manual's list that says why.
# These ask for other values than a release gave, or for a refusal of what a release took.
RELEASED = {
    "two words a value": [
        "TestIntegers.test_scalar_array_equiv",
        "TestIntegers.test_repeatability_broadcasting",
        "TestPCG64.test_integers_broadcast",
    ],
    "`out` need not be contiguous": [
        "test_generator_mt19937.test_c_contig_req_out",
        "TestPCG64.test_output_fill_error",
    ],
    "a scale of -0.0": [
        f"TestRandomDist.test_{law}_0" for law in ("gumbel", "laplace", "lognormal", "normal")
    ],
    "`beta` never gives 0": ["TestRegression.test_beta_expected_zero_frequency"],
    "never through `__float__`": ["TestRandomDist.test_scalar_exception_propagation"],
}
CHOSEN = {
    "a scale of -0.0": ["TestRandomDist.test_rayleigh_0"],
    "`alpha` for each row": ["TestRandomDist.test_dirichlet_bad_alpha"],
    "up to 9e15 items": ["TestMultivariateHypergeometric.test_argument_validation"],
    "NaN is refused": ["TestRandomDist.test_noncentral_f_nan", "TestRandomDist.test_vonmises_nan"],
    "shapes below 1e-15": [
        "TestRegression.test_beta_very_small_parameters",
        "TestRegression.test_beta_ridiculously_small_parameters",
        "TestRegression.test_geometric_tiny_prob",
    ],
    "messages have other words": ["TestMultinomial.test_multinomial_pvals_float32"],
    "where NumPy raises another kind": [
        "TestSeed.test_noninstantized_bitgen",
        "TestIntegers.test_error_byteorder",
        "TestRandomDist.test_uniform_range_bounds",
    ],
    "not those of `RandomState(": ["TestRandomDist.test_vonmises_large_kappa"],
}


def among(differences, failed):
    names = {name for names in differences.values() for name in names}
    return {case for case in failed if case.split("[")[0] in names}


def outcomes(folder, generator):
    """Each test's complaint, or None, with `generator` on our words in place of NumPy's."""
    folder.mkdir()
    engines = "MT19937 = PCG64 = gridrand.BitGenerator"
    for name in FILES:
        text, found = re.subn(
            r"^from numpy\.random import .*$",
            rf"\g<0>; import gridrand, numpy; Generator = {generator}; {engines}",
            (FOLDER / name).read_text(),
            flags=re.MULTILINE,
        )
        assert found == 1
        (folder / name).write_text(text)
    command = [sys.executable, "-m", "pytest", "--junitxml=report.xml", "-k", ONE_ENGINE]
    result = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert result.returncode in (0, 1), result.stdout + result.stderr
    return {
        f"{case.get('classname').rpartition('.')[2]}.{case.get('name')}": next(
            (each.get("message") for each in case if each.tag in ("failure", "error")), None
        )
        for case in ElementTree.parse(folder / "report.xml").iter("testcase")
        if case.find("skipped") is None
    }


@pytest.mark.slow
def test_what_fails_is_in_the_manual(tmp_path):
    if not (FOLDER / FILES[0]).exists():
        pytest.skip("this NumPy was installed without its tests")
    # A test that NumPy's own methods fail on other words pins NumPy's values, or its engines.
    numpys = outcomes(tmp_path / "numpy", "numpy.random.Generator")
    ours = outcomes(tmp_path / "gridrand", "gridrand.Generator")
    fair = [name for name, complaint in numpys.items() if complaint is None]
    failed = {name: ours[name] for name in fair if ours[name] is not None}
    print(f"{len(fair) - len(failed)} of {len(fair)} pass")

    released, chosen = among(RELEASED, failed), among(CHOSEN, failed)
    assert {name: why for name, why in failed.items() if name not in released | chosen} == {}
    assert len(fair) > 250
    assert len(chosen) <= 0.05 * (len(fair) - len(released))


def test_the_manual_has_each_difference():
    manual = (ROOT / "docs/python.md").read_text()
    assert [words for words in RELEASED | CHOSEN if words not in manual] == []
