import sys

import numpy as np
import pytest

from helpers import assert_one_line, command, generate, gridrand, succeed

CALL = "categorical --seed 1 --count 200"


@pytest.fixture
def saved(tmp_path):
    def save(contents):
        path = tmp_path / "my weights.csv"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return save


def read(path, *flags):
    result = gridrand(f"generate {CALL} --weights-file", path, *flags)
    assert (result.returncode, result.stderr.count(b"\n")) == (0, 1), result.stderr
    return result.stdout, result.stderr.decode()


@pytest.mark.parametrize(
    "contents",
    [
        "1\n0\n2.5\n7",
        "weight\n1\n0\n2.5\n7\n",
        "\ufeff1\r\n0\r\n2.5\r\n7\r\n",
        '\ufeff"weight, kg"\r\n"1"\r\n"0"\r\n"2.5"\r\n"7"\r\n',
        "1\r0\r2.5\r7\r",
        "\n\n  1 \n\n0\n\t+2.5\n \n7e0\n\n\n",
        "Weights 2026\n\nw,,\n1,,\n0,,\n2.5,,\n7,,\n,,\n",
        "# made by savetxt\n# twice\n1.000000e+00\n0.000000e+00\n2.500000e+00\n7.000000e+00\n",
        "重み\n1\n0\n2.5\n7\n",
        "Größe\n1\n0\n2.5\n7\n".encode("latin-1"),
        "1,0,2.5,7",
        "1, 0, 2.5, 7,\r\n",
        "1;0;2.5;7\n",
        "1\t0\t2.5\t7\n",
        "  1   0 2.5  7\n",
        "w0,w1,w2,w3\n1,0,2.5,7\n",
        '"a, b",c,d,e\n"1","0","2.5","7"\n',
        "weight,1,0,2.5,7\n",
    ],
)
def test_a_file_as_people_save_it_equals_the_list(contents, saved):
    values, remark = read(saved(contents))
    assert values == generate(f"{CALL} --weights 1,0,2.5,7")
    assert remark.startswith("weights: 4 read; ")


@pytest.mark.parametrize(
    ("contents", "header", "weights", "remark"),
    [
        ("5\n3\n", "", "5,3", "2 read; no header"),
        ("0\n5.0\n3.0\n2.0\n", "", "0,5,3,2", "4 read; no header"),
        ("0\n5.0\n3.0\n2.0\n", "no", "0,5,3,2", "4 read; no header"),
        ("0\n5.0\n3.0\n2.0\n", "yes", "5,3,2", '3 read; skipped as a header: line 1, "0"'),
        ("# w\n5\n3\n", "yes", "5,3", '2 read; skipped as a header: line 1, "# w"'),
        ("\n0,1\r\n5,3\r\n", "yes", "5,3", '2 read; skipped as a header: line 2, "0,1"'),
        (
            "under 18,over 18\n5,3",
            "",
            "5,3",
            '2 read; skipped as a header: line 1, "under 18,over 18"',
        ),
        ("0.5,0.25, 0.25", "", "2,1,1", "3 read; no header"),
        ("1,2,3, 4", "", "1,2,3,4", "4 read; no header"),
        ("about 5\n3\n2\n", "yes", "3,2", '2 read; skipped as a header: line 1, "about 5"'),
        ("a b c\n5 3\n", "yes", "5,3", '2 read; skipped as a header: line 1, "a b c"'),
        ("Column 1\n5\n3\n", "", "5,3", '2 read; skipped as a header: line 1, "Column 1"'),
        ("O2\n5\n3\n", "", "5,3", '2 read; skipped as a header: line 1, "O2"'),
        ("My two weights\n5,3", "", "5,3", '2 read; skipped as a header: line 1, "My two weights"'),
        (
            "A\n\nw\n5\n3",
            "",
            "5,3",
            '2 read; skipped as a header: line 1, "A"; skipped as a header: line 3, "w"',
        ),
        ("five,5,3\n", "", "5,3", '2 read; skipped as the row\'s name: line 1, "five"'),
        ("005,030\n", "", "5,30", "2 read; no header"),
    ],
)
def test_what_was_read_is_said_and_a_flag_settles_it(contents, header, weights, remark, saved):
    found = read(saved(contents), *(["--header", header] if header else []))
    assert found == (generate(f"{CALL} --weights {weights}"), f"weights: {remark}\n")


def test_a_flag_that_does_not_suit_is_refused(saved):
    for flags, cause in [
        ("--header no --weights-file", 'line 1: "w" is not a number'),
        ("--header 1 --weights-file", "must be yes or no"),
        ("--header yes --weights 1 --output", "is for --weights-file"),
    ]:
        assert_one_line(gridrand(f"generate {CALL} {flags}", saved("w\n1\n")), 2, cause)


@pytest.mark.parametrize(
    ("contents", "cause"),
    [
        ("", "has no weights"),
        ("weight\n", "has no weights"),
        ("0\n0\n", "no weight above zero"),
        ("w\r\n1\r\n\r\n-2\r\n", 'line 4: a weight must be 0 or a positive double, not "-2"'),
        ("nan\n1\n", "line 1: a weight must be"),
        ("1\n1e999\n", "line 2: a weight must be"),
        ("1\ntwo\n", 'line 2: "two" is not a number'),
        ("1O\n2\n", 'line 1: "1O" is not a number'),
        ("N/A\n2\n", 'line 1: "N/A" is not a number'),
        ("#N/A\n2\n", "line 1"),
        ("\u22121\n2\n", "line 1"),
        ("weight\nO.5\n2\n", 'line 2: "O.5" is not a number'),
        ("about 5\n3\n2", 'line 1: "about 5" is not a number like 1250 or 0.25; if it is a header'),
        ('"Approx. 5"\n3\n2', 'line 1: "Approx. 5" is not a number'),
        ("ca.5\n3\n2", 'line 1: "ca.5" is not a number'),
        ("O.5\n3\n2", 'line 1: "O.5" is not a number'),
        ("l.25\n3\n2", 'line 1: "l.25" is not a number'),
        ("0x10\n3\n", 'line 1: "0x10" is not a number'),
        ("1\n1e-999\n", "line 2: a weight must be"),
        ("a b c\n5 3", "line 2: 2 weights under a header of 3 names"),
        ("1,200, 3,400, 560", "line 1: some of these commas may be inside numbers"),
        ("w\n0,5, 0,25\n", "line 2: some of these commas"),
        ("1,200 ,3,400 ,560", "line 1: some of these commas"),
        ("120,000", "line 1: some of these commas"),
        ("1,000,2,500\n", "line 1: some of these commas"),
        ("50%\n50%\n", "line 1"),
        ("1,,2\n", "line 1: a weight is missing"),
        (",1,2\n", "line 1: a weight is missing"),
        ('w\n1\n""\n2\n', "line 3: a weight is missing"),
        ("about 1.5,2,3\n", 'line 1: "about 1.5" is not a number'),
        ("\uff11,2,3\n", "line 1"),
        ("\uff19\uff19\n2\n", "line 1"),
        ('"1,000","2,000"\n', 'line 1: "1,000" is not a number'),
        ('a,b\n"0,5", "0,25"\n', 'line 2: "0,5" is not a number'),
        ("a,b\n0,5,0,25\n", "line 2: 4 weights under a header of 2 names"),
        ("a,b,c\n1,2,\n", "line 2: 2 weights under a header of 3 names"),
        ("1\n0,5\n", "line 2: several numbers"),
        ("0,5\n1\n", "line 1: several numbers"),
        ("0,1,2\n5,6,7\n", "line 1: several numbers"),
        ("0,5;0,25\n", 'line 1: "0,5" is not a number'),
        ("0,5 0,25\n", 'line 1: "5 0" is not a number'),
        ("apple,1\npear,2\n", "line 1: a name and one number"),
        ("1\n2\n".encode("utf-16"), "is not UTF-8 text"),
    ],
)
def test_what_is_wrong_or_ambiguous_is_refused_by_line(contents, cause, saved):
    assert_one_line(gridrand(f"generate {CALL} --weights-file", saved(contents)), 2, cause)


def test_ten_million_weights_are_read_and_too_many_are_refused(saved):
    path = saved("0\n" * (10**7 - 2) + "1\n3\n")
    assert set(np.array(read(path)[0].split(), int)) == {10**7 - 2, 10**7 - 1}
    result = gridrand(f"generate {CALL} --weights-file", saved("1\n" * (2**24 + 1)))
    assert_one_line(result, 2, "more than 16777216 weights")


# A child's peak starts from its parent's memory, and pytest's may hold PyTorch.
PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def test_memory_is_bounded_by_the_file_and_its_weights(saved):
    count = 2**23 + 1  # the table then has twice as many columns
    path = saved("1\n" * count)
    call = command(f"generate {CALL} --weights-file", path)
    kibibytes = int(succeed(sys.executable, "-c", PEAK_MEMORY, *call).stdout)
    assert kibibytes * 1024 < 2**28 + 2 * path.stat().st_size + 48 * count


def test_a_file_that_cannot_be_read_is_a_failure(tmp_path):
    assert_one_line(gridrand(f"generate {CALL} --weights-file", tmp_path / "no"), 1, "No such file")
    assert_one_line(gridrand(f"generate {CALL} --weights-file", tmp_path), 1, "Is a directory")


def test_the_weights_file_is_never_overwritten(saved):
    path = saved("1\n2\n")
    result = gridrand(f"generate {CALL} --weights-file", path, "--output", path)
    assert_one_line(result, 2, "overwrite the weights")
    assert path.read_text() == "1\n2\n"
