"""Pictures as people bring them."""

import gzip
import json
import os
import struct
import zlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps
from sheets import as_split, attempt, block_means, ink_of, noise, save, split

from helpers import ROOT, assert_one_line

PUBLIC_SETS = ROOT.parent / "shared/images"


def public_set(pattern):
    return sorted(PUBLIC_SETS.glob(pattern)) or pytest.skip(f"{PUBLIC_SETS} has no {pattern}")


def photo(size=(200, 150)):
    grain = np.random.default_rng(1).integers(0, 20, size[::-1])
    return Image.fromarray((np.linspace(0, 235, size[0]) + grain).astype(np.uint8))


def test_every_valid_png_reads_as_it_looks_on_white():
    for path in public_set("pngsuite/*.png"):
        expected = next(PUBLIC_SETS.glob(f"pngsuite-rgba/{path.stem}.*"))
        ink = as_split(path, "--halftone threshold")
        rgba = np.array(json.loads(gzip.decompress(expected.read_bytes()))).reshape(*ink.shape, 4)
        rgba = rgba / (65535 if path.stem.endswith("16") else 255)
        darkness = (1 - rgba[..., :3] @ [0.299, 0.587, 0.114]) * rgba[..., 3]
        certain = abs(darkness - 0.5) > 2 / 255
        assert (ink == (darkness > 0.5))[certain].all(), path.name


def area_weights(old, new):
    """The share of each new pixel that each old one covers, along one axis."""
    edges = np.linspace(0, old, new + 1)[:, None]
    return np.diff(np.clip(edges - np.arange(old), 0, 1), axis=0) * new / old


@pytest.mark.parametrize("mode", ["1", "L", "RGB", "RGBA"])
def test_a_shrunken_secret_has_the_mean_of_each_pixels_area_as_it_looks_on_white(mode):
    y, x = np.mgrid[:500, :700]
    colours = np.dstack([x * y // 999, 3 * x + y, x ^ y, x + 2 * y]).astype(np.uint8)
    Image.fromarray(colours).convert(mode).save("a.png")
    rgba = np.asarray(Image.open("a.png").convert("RGBA")) / 255
    darkness = (1 - rgba[..., :3] @ [0.299, 0.587, 0.114]) * rgba[..., 3]
    ink = as_split("a.png", "--pdf --halftone threshold")
    assert ink.shape == (63, 88)
    means = area_weights(500, 63) @ darkness @ area_weights(700, 88).T
    certain = abs(means - 0.5) > 2 / 255
    assert certain.mean() > 0.9
    assert (ink == (means > 0.5))[certain].all()


@pytest.mark.parametrize("halftone", ["auto", "threshold", "dither"])
@pytest.mark.parametrize("side", [20, 300], ids=["enlarged", "shrunken"])
def test_the_colour_of_clear_pixels_does_not_show_in_a_scaled_cover(side, halftone):
    def cover_over(hidden):
        picture = Image.new("RGBA", (side, side), (*hidden, 0))
        ImageDraw.Draw(picture).ellipse((2, 2, side - 3, side - 3), (40, 0, 90, 255))
        picture.save("a.png")
        split(f"{save('b.png', noise(70, 70))} --force --halftone {halftone} --covers a.png a.png")
        return block_means(ink_of("out/share-1.png"), 2) == 0.75

    seen = cover_over((0, 0, 0))
    assert seen[25:45, 25:45].mean() > 0.8 > 0.01 > seen[:5, :5].mean()
    assert (seen == cover_over((255, 255, 255))).all()


def test_photographs_are_turned_upright_and_dithered():
    for path in public_set("exif-orientation/*.jpg"):
        upright = 1 - np.asarray(ImageOps.exif_transpose(Image.open(path)).convert("L")) / 255
        error = block_means(as_split(path), 20) - block_means(upright, 20)
        assert abs(error).max() < 0.05, path.name


@pytest.mark.parametrize("halftone", ["auto", "threshold", "dither"])
@pytest.mark.parametrize("name", ["a.png", "a.bmp", "a.tiff", "a.pbm", "a.gif", "é 'x'.jpg.png"])
def test_black_and_white_passes_unchanged(name, halftone):
    ink = noise(45, 23)
    assert (as_split(save(name, ink), f"--halftone {halftone}") == ink).all()


@pytest.mark.parametrize("size", [(8, 8), (900, 700)])
@pytest.mark.parametrize("options", [{}, {"progressive": True}])
def test_jpegs_of_any_size_open_even_with_a_trailer(size, options):
    photo(size).save("a.jpg", **options)
    Path("a.jpg").write_bytes(Path("a.jpg").read_bytes() + b"\xff\xda a phone's video")
    assert as_split("a.jpg").shape == size[::-1]


def test_stray_bytes_in_a_jpeg_neither_stop_it_nor_hide_a_cut():
    photo().save("a.jpg")
    whole = Path("a.jpg").read_bytes().replace(b"\xff\xdb", b"\0\0\0\xff\xdb", 1)
    Path("a.jpg").write_bytes(whole)
    assert as_split("a.jpg").shape == (150, 200)
    Path("a.jpg").write_bytes(whole[:-500])
    assert_one_line(attempt("split a.jpg --output-dir new"), 1, "cut short")


@pytest.mark.parametrize(
    ("name", "orientation"), [("a.png", 6), ("a.png", 7), ("a.webp", 8), ("a.tiff", 3)]
)
def test_an_exif_orientation_is_applied(name, orientation):
    ink = noise(45, 23)
    exif = Image.Exif()
    exif[0x112] = orientation
    Image.fromarray(~ink).convert("L").save(name, exif=exif, lossless=True)
    upright = {3: ink[::-1, ::-1], 6: np.rot90(ink, -1), 7: ink[::-1, ::-1].T, 8: np.rot90(ink)}
    assert np.array_equal(as_split(name), upright[orientation])


@pytest.mark.parametrize(
    ("start", "name"),
    [
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC"),
        (b"\0\0\0\x1cftypavif\0\0\0\0avifmif1miaf", "AVIF"),
        (b"%PDF-1.5\n", "PDF"),
    ],
)
def test_a_format_that_is_not_read_is_named_with_a_remedy(start, name):
    Path("picture").write_bytes(start + bytes(100))
    result = attempt("split picture --output-dir out")
    assert_one_line(result, 1, f"in {name} format: open it in a viewer, and export it as PNG")


@pytest.mark.parametrize(
    "suffix", ["png", "jpg", "webp", "tiff", "bmp", "gif", "pgm", "tga", "ico"]
)
def test_the_secret_reaches_no_temporary_file(suffix):
    """A file that comes and goes changes its folder's time."""
    photo((64, 64)).save(f"a.{suffix}", sizes=[(64, 64)])
    Path("scratch").mkdir()
    os.utime("scratch", (0, 0))
    env = os.environ | dict.fromkeys(["TMPDIR", "MAGICK_TMPDIR"], str(Path("scratch").resolve()))
    assert "64x64 pixels" in split(f"a.{suffix}", env=env)[0]
    result = attempt(f"split a.{suffix} --output-dir new", env=env | {"MAGICK_LIMIT_MEMORY": "1"})
    assert_one_line(result, 1, "not enough memory")
    assert Path("scratch").stat().st_mtime == 0


@pytest.mark.parametrize("name", ["a.png", "a.tiff", "a.webp"])
def test_half_transparent_colour_lies_over_white(name):
    Image.new("RGBA", (100, 100), (200, 200, 200, 128)).save(name)
    assert as_split(name, "--halftone dither").mean() == pytest.approx(55 / 510, abs=0.01)


def test_a_plain_pnm_needs_no_last_newline():
    Path("a.pbm").write_text("P1\n2 2\n1 0\n0 1")
    assert as_split("a.pbm").tolist() == [[True, False], [False, True]]


def test_a_picture_may_come_through_a_pipe():
    picture = Path(save("a.png", noise(9, 9))).read_bytes()
    assert "9x9 pixels" in split("/dev/stdin", input=picture)[0]


def test_line_art_is_thresholded_and_photographs_are_dithered():
    drawing = Image.new("L", (800, 800), 230)
    ImageDraw.Draw(drawing).ellipse((100, 100, 700, 700), outline=30, width=40)
    drawing = drawing.resize((200, 200), Image.Resampling.LANCZOS)
    drawing.save("drawing.png")
    assert (as_split("drawing.png") == (np.asarray(drawing) < 128)).all()

    photo().save("photo.png")
    error = block_means(as_split("photo.png"), 25) - block_means(1 - np.asarray(photo()) / 255, 25)
    assert abs(error).max() < 0.03
    assert (as_split("photo.png", "--halftone threshold") == (np.asarray(photo()) < 128)).all()


@pytest.mark.parametrize(("colour", "name"), [(250, "white"), (0, "black")])
def test_a_nearly_blank_secret_gets_a_warning(colour, name):
    Image.new("L", (50, 50), colour).save("blank.png")
    assert f"nearly blank: 100.0% of it is {name}" in split("blank.png")[1]


@pytest.mark.parametrize("size", [(40, 30), (400, 300)])
@pytest.mark.parametrize("name", ["a.png", "a.jpg", "a.webp", "a.bmp", "a.tiff", "a.pgm"])
def test_a_file_that_is_cut_short_is_named(name, size):
    photo(size).save(name)
    whole = Path(name).read_bytes()
    for length in (0, 20, len(whole) // 2, len(whole) - 30):
        Path(name).write_bytes(whole[:length])
        assert_one_line(attempt("split --output-dir out", name), 1, f'cannot read "{name}"')
    assert not Path("out").exists()


def test_an_interlaced_png_that_is_cut_short_is_named():
    Path("cut.png").write_bytes(public_set("pngsuite/basi6a16.png")[0].read_bytes()[:-900])
    assert_one_line(attempt("split cut.png --output-dir out"), 1, "cut short")


def test_what_is_no_picture_is_named():
    Path("notes.png").write_text("words\n" * 2000)
    for name in ("notes.png", ".", "/dev/zero"):
        assert_one_line(attempt("split --output-dir out", name), 1, f'cannot read "{name}"')


def header_only_png(width, height):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    header = chunk(b"IHDR" + struct.pack(">IIBBBBB", width, height, 1, 0, 0, 0, 0))
    pixels = chunk(b"IDAT" + zlib.compress(bytes(100)))
    Path("huge.png").write_bytes(b"\x89PNG\r\n\x1a\n" + header + pixels + chunk(b"IEND"))


@pytest.mark.parametrize(
    ("side", "call", "cause"),
    [
        (16000, "split huge.png --pdf --output-dir out", "is 16000x16000 pixels; the limit is 250"),
        (12000, "split huge.png --output-dir out", "would be 24000x24000 pixels"),
        (2000, "split huge.png --threshold 8 --output-dir out", "would be 24000x24000 pixels"),
        (90000, "stack huge.png huge.png --output out.png", "the limit is 500 million"),
    ],
)
def test_sizes_past_the_limit_are_refused_from_the_header(side, call, cause):
    header_only_png(side, side)
    assert_one_line(attempt(call), 1, cause)
