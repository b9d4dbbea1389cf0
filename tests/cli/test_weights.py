import numpy as np
import pytest

from helpers import assert_one_line, generate, gridrand

CALL = "categorical --seed 1 --count 200"


@pytest.fixture
def saved(tmp_path):
    def save(contents):
        path = tmp_path / "my weights.csv"
        path.write_bytes(contents.encode() if isinstance(contents, str) else contents)
        return path

    return save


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
    wanted = generate(f"{CALL} --weights 1,0,2.5,7")
    assert generate(f"{CALL} --weights-file", saved(contents)) == wanted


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
    assert set(np.array(generate(f"{CALL} --weights-file", path).split(), int)) == {
        10**7 - 2,
        10**7 - 1,
    }
    result = gridrand(f"generate {CALL} --weights-file", saved("1\n" * (2**24 + 1)))
    assert_one_line(result, 2, "more than 16777216 weights")


def test_a_file_that_cannot_be_read_is_a_failure(tmp_path):
    assert_one_line(gridrand(f"generate {CALL} --weights-file", tmp_path / "no"), 1, "No such file")
    assert_one_line(gridrand(f"generate {CALL} --weights-file", tmp_path), 1, "Is a directory")


def test_the_weights_file_is_never_overwritten(saved):
    path = saved("1\n2\n")
    result = gridrand(f"generate {CALL} --weights-file", path, "--output", path)
    assert_one_line(result, 2, "overwrite the weights")
    assert path.read_text() == "1\n2\n"
