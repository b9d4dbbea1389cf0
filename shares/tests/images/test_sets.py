"""Splitting and stacking, and the files that they leave."""

import itertools
import os
import resource
import shutil
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, PngImagePlugin
from sheets import attempt, block_means, ink_of, noise, save, split, stack

from helpers import FROZEN, ROOT, assert_one_line, command

SECRET = noise(31, 17)
STORED = ROOT / "shares/tests/images/stored/1"


def contents(folder="out"):
    return {path.name: path.read_bytes() for path in Path(folder).iterdir()}


def resave(path, target, record=None):
    text = PngImagePlugin.PngInfo()
    if record:
        text.add_text("gridrand-share", record)
    Image.open(path).convert("RGBA").save(target, pnginfo=text)
    return target


@pytest.fixture
def secret():
    return save("secret.png", SECRET)


@pytest.mark.parametrize(
    ("k", "n", "side", "contrast"),
    [(2, 2, 2, "1/2"), (2, 3, 2, "1/4"), (3, 4, 3, "1/9"), (2, 5, 4, "3/16"), (8, 8, 12, "1/144")],
)
def test_any_k_shares_show_the_secret_at_the_reported_contrast(secret, k, n, side, contrast):
    report, warnings = split(f"{secret} --threshold {k} --shares {n}")
    assert f"contrast: {contrast}\n" in report
    assert ("too faint" in warnings) == (k > 2)
    for numbers in itertools.combinations(range(n, 0, -1), k):
        seen = stack(numbers)
        assert (seen == np.any([ink_of(f"out/share-{i}.png") for i in numbers], axis=0)).all()
        darkness = block_means(seen, side)
        gain, columns = map(int, contrast.split("/"))
        assert darkness[SECRET].min() - darkness[~SECRET].max() == pytest.approx(gain / columns)
        assert (stack(numbers, "--clean") == SECRET).all()


def test_a_share_is_a_private_transparent_one_bit_png_with_a_resolution(secret):
    split(secret, umask=0)
    assert sorted(contents()) == ["share-1.png", "share-2.png"]
    assert sorted(os.listdir()) == ["out", "secret.png"]
    assert Path("out").stat().st_mode & 0o777 == 0o700
    for path in Path("out").iterdir():
        assert path.stat().st_mode & 0o777 == 0o600
        assert path.read_bytes()[24] == 1
        share = Image.open(path)
        assert share.size == (62, 34)
        assert share.info["dpi"] == pytest.approx((25, 25), abs=0.02)
        assert list(share.text) == ["gridrand-share"]
        colours = {colour for _, colour in share.convert("RGBA").getcolors()}
        assert colours == {(0, 0, 0, 255), (255, 255, 255, 0)}


def test_each_split_has_a_fresh_key(secret):
    split(secret)
    split(secret, folder="other")
    assert 0.4 < (ink_of("out/share-1.png") == ink_of("other/share-1.png")).mean() < 0.6


def test_bands_of_a_large_share_do_not_repeat():
    ink = noise(1500, 1500)
    split(save("large.png", ink))
    assert len({row.tobytes() for row in ink_of("out/share-1.png")}) == 3000
    assert (stack(flags="--clean") == ink).all()


def test_same_size_shares_are_exact_only_all_together(secret):
    report, warnings = split(f"{secret} --same-size --shares 3")
    assert "needs all 3" in warnings
    assert "contrast: 1/3" in report
    assert stack((1, 3))[SECRET].all()
    assert (stack((1, 2, 3), "--clean") == SECRET).all()
    result = attempt("stack out/share-1.png out/share-2.png --clean --output x.png")
    assert_one_line(result, 1, "exact only with all 3")


def test_each_share_shows_its_cover(secret):
    covers = [noise(31, 17, 2), noise(31, 11, 3)]
    split("--covers", save("a.png", covers[0]), save("b.png", covers[1]), secret)
    assert ((block_means(ink_of("out/share-1.png"), 2) == 0.75) == covers[0]).all()
    centred = np.pad(covers[1], ((3, 3), (0, 0)))
    assert ((block_means(ink_of("out/share-2.png"), 2) == 0.75) == centred).all()
    assert (stack(flags="--clean") == SECRET).all()


@pytest.mark.parametrize("scheme", ["blocks", "same-size", "covers"])
def test_shares_stored_in_format_1_open(scheme):
    shutil.copytree(STORED / scheme, "out")
    numbers = range(1, len(contents()) + 1)
    assert (stack(numbers, "--clean") == ink_of(STORED / "secret.png")).all(), FROZEN


def test_the_pictures_in_the_manual_are_a_true_set():
    pictures = ROOT / "docs/pictures"
    assert (stack(folder=pictures) == ink_of(pictures / "stacked.png")).all()
    assert (stack(flags="--clean", folder=pictures) == ink_of(pictures / "secret.png")).all()


def test_wrong_sets_are_refused_by_name(secret):
    split(f"{secret} --threshold 3")
    split(f"{secret} --threshold 3", folder="other")
    one, two = "out/share-1.png", "out/share-2.png"
    record = Image.open(two).text["gridrand-share"]
    for files, cause in [
        ([one, two], f'3 are needed, not "{one}", "{two}" alone'),
        ([one, two, one], f'"{one}" and "{one}" are the same share'),
        ([one, two, shutil.copy(two, "copy.png")], '"copy.png" are both share 2'),
        ([one, two, "other/share-3.png"], '"other/share-3.png" are shares of different sets'),
        ([one, two, secret], '"secret.png" is 31x17'),
        ([one, resave(two, "new.png", record.replace(":1:", ":2:"))], '"new.png": cannot read'),
        ([one, "missing.png"], '"missing.png": No such file'),
    ]:
        assert_one_line(attempt("stack --output seen.png", *files), 1, cause)
    assert not Path("seen.png").exists()


def test_files_without_a_record_stack(secret):
    split(secret)
    seen = stack()
    bare = [resave(f"out/share-{i}.png", f"bare-{i}.png") for i in (1, 2)]
    assert attempt("stack --output a.png", *bare).returncode == 0
    assert (ink_of("a.png") == seen).all()
    assert_one_line(attempt("stack --clean --output b.png", *bare), 1, "has a record")
    assert attempt("stack --clean --output b.png out/share-1.png", bare[1]).returncode == 0
    assert (ink_of("b.png") == SECRET).all()
    assert attempt("stack --clean --output c.png --threshold 2 --shares 2", *bare).returncode == 0
    assert (ink_of("c.png") == SECRET).all()


def test_large_files_without_a_record_are_not_taken_for_scans():
    split(save("large.png", noise(300, 300)))
    for number in (1, 2):
        share = Image.fromarray(~ink_of(f"out/share-{number}.png")).convert("L")
        share.save(f"{number}.jpg", quality=95)
    assert attempt("stack --output a.png 1.jpg 2.jpg").returncode == 0
    assert (ink_of("a.png") == stack()).all()


def test_a_record_may_follow_the_pixels(secret):
    split(secret)
    for path in Path("out").iterdir():
        data = path.read_bytes()
        start, end = data.index(b"tEXt") - 4, data.index(b"IDAT") - 4
        path.write_bytes(data[:start] + data[end:-12] + data[start:end] + data[-12:])
    assert (stack(flags="--clean") == SECRET).all()


def test_a_stripped_copy_does_not_pass_for_another_share(secret):
    split(secret)
    copy = resave("out/share-1.png", "copy.png")
    assert_one_line(attempt("stack --clean --output x.png out/share-1.png", copy), 1, "given twice")


def test_a_retouched_share_is_named(secret):
    split(secret)
    ink = ink_of("out/share-2.png")
    ink[5, 9] ^= True
    result = attempt("stack --clean --output x.png out/share-1.png", save("touched.png", ink))
    assert_one_line(result, 1, '"touched.png" is damaged: the block at (8, 4)')


def test_nothing_is_replaced_without_force(secret):
    split(f"{secret} --shares 3")
    before = contents()
    assert_one_line(attempt(f"split {secret} --output-dir out"), 1, "--force")
    both = "stack out/share-1.png out/share-2.png --output"
    assert_one_line(attempt(both, secret), 1, "--force")
    assert_one_line(attempt(both, "out/share-1.png", "--force"), 2, "would replace the share")
    assert contents() == before

    assert split(f"{secret} --force")[1] == ""
    assert sorted(contents()) == ["share-1.png", "share-2.png"]
    assert not set(contents().values()) & set(before.values())


def test_force_does_not_delete_the_secret(secret):
    Path("out").mkdir()
    shutil.copy(secret, "out/share-5.png")
    result = attempt("split out/share-5.png --output-dir out --force")
    assert_one_line(result, 1, "would delete the secret")
    assert os.listdir("out") == ["share-5.png"]


def test_a_bare_same_size_file_gets_a_warning(secret):
    split(f"{secret} --same-size")
    bare = resave("out/share-2.png", "bare.png")
    assert b"another set" in attempt("stack --clean --output x.png out/share-1.png", bare).stderr


def test_a_crash_leaves_no_core_file():
    os.mkfifo("pipe.png")

    def allow_cores():
        resource.setrlimit(resource.RLIMIT_CORE, (resource.getrlimit(resource.RLIMIT_CORE)[1],) * 2)

    arguments = command("shares split pipe.png --output-dir out")
    with subprocess.Popen(arguments, preexec_fn=allow_cores) as process, open("pipe.png", "wb"):
        assert resource.prlimit(process.pid, resource.RLIMIT_CORE) == (0, 0)


def test_force_does_not_write_through_a_link(secret):
    Path("out").mkdir()
    Path("out/share-2.png").symlink_to("../secret.png")
    assert_one_line(attempt(f"split {secret} --output-dir out --force"), 1, "not a plain file")
    assert os.listdir("out") == ["share-2.png"]


def test_a_failure_leaves_the_old_set_or_nothing(secret):
    def fail(folder):
        def limit():  # the PNGs fit, and the pages do not
            resource.setrlimit(resource.RLIMIT_FSIZE, (3000, 3000))

        result = attempt(f"split {secret} --pdf --force --output-dir {folder}", preexec_fn=limit)
        assert_one_line(result, 1, 'share-1.pdf": File too large')

    split(f"{secret} --pdf")
    before = contents()
    fail("out")
    assert contents() == before
    fail("new/inner")
    assert not Path("new").exists()


def test_a_signal_leaves_no_share():
    save("large.png", noise(700, 700))
    Path("out").mkdir()
    process = subprocess.Popen(command("shares split large.png --threshold 8 --output-dir out"))
    while len(os.listdir("out")) < 8 and process.poll() is None:
        time.sleep(0.001)
    process.terminate()
    assert process.wait() == -signal.SIGTERM
    assert os.listdir("out") == []


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("", "name an IMAGE"),
        ("secret.png --text -", "excludes"),
        ("secret.png --threshold 3 --shares 2", "more than --shares"),
        ("secret.png --shares 9", "--shares"),
        ("secret.png --threshold 1", "--threshold"),
        ("secret.png --covers secret.png", "--covers"),
        ("secret.png --covers secret.png secret.png --shares 3", "exactly 2"),
        ("secret.png --cell-mm nan", "--cell-mm"),
        ("secret.png --cell-mm 0.01", "less than one dot"),
        ("secret.png --cell-mm 20 --threshold 8 --pdf", "does not fit on a page"),
        ("secret.png --seed 1", "--seed"),
    ],
)
def test_wrong_calls(secret, flags, cause):
    assert_one_line(attempt(f"split --output-dir out {flags}"), 2, cause)
    assert not Path("out").exists()
