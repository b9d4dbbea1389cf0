import re
from pathlib import Path

import numpy as np
import pytest
from sheets import attempt, split, stack

from helpers import assert_one_line

TEXT = "Café 0O-1lI\nΩμέδ, Юж"


def drawn(data, flags=""):
    split(f"--text - --force {flags}", input=data)
    return stack(flags="--clean")


def runs(inked):
    return np.count_nonzero(np.diff(inked.astype(int), prepend=0) == 1)


@pytest.mark.parametrize(
    "saved",
    ["\ufeff" + TEXT, TEXT.replace("\n", "\r\n") + "\r\n\r\n", TEXT.replace("é", "e\u0301")],
)
def test_the_way_a_text_was_saved_makes_no_difference(saved):
    assert (drawn(saved.encode()) == drawn(TEXT.encode())).all()


def test_the_size_does_not_tell_the_length():
    assert drawn(b"a").shape == drawn(b"word " * 300).shape


def test_a_long_code_wraps_with_every_letter_and_no_hyphen():
    ink = drawn(b"o" * 45, "--pdf")
    letters = letters_by_line(ink)
    assert len(letters) > 1
    assert sum(letters) == 45
    assert not (ink[0].any() or ink[-1].any() or ink[:, 0].any() or ink[:, -1].any())


def test_markup_is_drawn_as_it_stands():
    assert runs(drawn(b"<b>o</b>").any(axis=0)) == 8


def test_small_type_gets_a_warning():
    assert "too small" in split("--text - --pdf", input=b"word " * 16)[1]
    assert split("--text - --pdf --force", input=b"word")[1] == ""
    assert (
        "too small"
        in split("--text - --pdf --force --same-size --shares 5", input=b"word " * 16)[1]
    )


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (" \r\n\u200b".encode(), "empty"),
        (TEXT.encode("utf-16"), "not UTF-8"),
        ("café".encode("cp1252"), "not UTF-8"),
        ("a\nb\U0010fffd".encode(), "U+10FFFD, on line 2"),
        (b"word " * 200, "overflows"),
        (b"a\n" * 30, "overflows"),
        (b"a" * 40000, "the limit is 32 KiB"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_text_that_cannot_be_drawn_whole_is_refused(data, cause):
    assert_one_line(attempt("split --text - --pdf --output-dir out", input=data), 1, cause)
    assert not Path("out").exists()


def test_a_secret_typed_as_the_argument_is_not_repeated():
    result = attempt("split --text hunter2 --output-dir out")
    assert_one_line(result, 1, "standard input")
    assert b"hunter2" not in result.stderr


def letters_by_line(ink):
    lines = np.split(ink, np.flatnonzero(np.diff(ink.any(axis=1))) + 1)
    return [runs(line.any(axis=0)) for line in lines if line.any()]


def test_a_code_breaks_at_its_spaces_and_hyphens():
    code = b"Recovery: 7KQ2-O0Il-1B8S-5Z2G-x9fA"
    by_hand = b"Recovery:\n7KQ2-\nO0Il-\n1B8S-\n5Z2G-x9fA"
    assert (drawn(code, "--pdf") == drawn(by_hand, "--pdf")).all()


@pytest.mark.parametrize("word", [b"oooooooooooo", b"oooooo/ooooo"])
def test_type_shrinks_before_a_word_breaks(word):
    assert len(letters_by_line(drawn(word, "--pdf"))) == 1


def test_a_word_that_must_break_breaks_no_other():
    lines = letters_by_line(drawn(b"o" * 10 + b"\n" + b"o" * 15, "--pdf"))
    assert (lines[0], sum(lines)) == (10, 25)


@pytest.mark.parametrize(("scheme", "is_clear"), [("", True), ("--shares 4", False)])
def test_a_long_phrase_is_told_the_flag_that_fits_it(scheme, is_clear):
    phrase = b"abandon mushroom ability zoo category wrestle " * 4
    result = attempt(f"split --text - --pdf --output-dir out {scheme}", input=phrase)
    assert_one_line(result, 1, "in clear type" if is_clear else "for `stack --clean`")
    flag = re.search(r"--cell-mm [\d.]+", result.stderr.decode())[0]
    assert (split(f"--text - --pdf {scheme} {flag}", input=phrase)[1] == "") == is_clear
