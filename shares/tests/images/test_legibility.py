"""What can be read in a picture can be read in its shares, or no shares are written."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFilter, ImageFont
from sheets import as_split, attempt, block_means, noise, split

from helpers import assert_one_line

SIZE = (360, 130)


def letters(text, place, pixels):
    mask = Image.new("L", SIZE)
    ImageDraw.Draw(mask).text(place, text, 255, ImageFont.load_default(pixels))
    return mask


def code(pixels):
    return letters("7Q4X-9B8e-a6s5", (12, 62), pixels)


def card(colour, pixels, ground="white", heading="black", mode="RGB"):
    picture = ground.copy() if isinstance(ground, Image.Image) else Image.new(mode, SIZE, ground)
    picture.paste(heading, mask=letters("Recovery code", (12, 4), 36))
    picture.paste(colour, mask=code(pixels))
    return picture


def kept(picture, name="a.png"):
    picture.save(name)
    return name


def assert_shows(ink, mask, slack=0.02):
    """The letters have one colour, and the gaps in and between them have the other."""
    cover = np.asarray(mask)
    near = np.asarray(
        mask.point(lambda value: 255 * (value > 128)).filter(ImageFilter.MaxFilter(5))
    )
    strokes, gaps = ink[cover > 170].mean(), ink[(cover < 20) & (near > 0)].mean()
    assert abs(strokes - gaps) > 1 - slack, (strokes, gaps)


def textured():
    """Shading at several scales, as a photograph has."""
    rng = np.random.default_rng(1)
    layers = [Image.fromarray(rng.random((n, 3 * n), np.float32)) for n in (3, 6, 12, 24, 48)]
    tones = sum(np.asarray(layer.resize(SIZE, Image.Resampling.BICUBIC)) for layer in layers)
    return Image.fromarray((70 * tones - 50).clip(0, 255).astype(np.uint8)).convert("RGB")


@pytest.mark.parametrize("pixels", [11, 16, 36])
@pytest.mark.parametrize(
    ("ground", "heading", "colours"),
    [
        (
            "white",
            "black",
            ["black", "#888", "#999", "#eee", "orange", "lightblue", "#0c0", "#ff0"],
        ),
        ("#202028", "white", ["white", "#555", "blue", "darkred"]),
        ("#808080", "black", ["#ff4a4a", "#00c85c", "#3c8cf5", "white"]),  # three of its own tone
    ],
)
def test_a_code_of_any_colour_comes_back(ground, heading, colours, pixels):
    for colour in colours:
        assert_shows(as_split(kept(card(colour, pixels, ground, heading))), code(pixels))


def test_pale_letters_in_a_black_box_come_back():
    picture = card("#ddd", 16)
    ImageDraw.Draw(picture).rectangle((4, 57, 160, 86), outline="black", width=2)
    assert_shows(as_split(kept(picture)), code(16))


def test_white_letters_on_a_clear_ground_come_back():
    assert_shows(as_split(kept(card("white", 16, (0, 0, 0, 0), mode="RGBA"))), code(16))


def test_thick_faint_letters_are_filled():
    mask = letters("A8", (20, 0), 120).filter(ImageFilter.MaxFilter(9))
    picture = Image.new("RGB", SIZE, "white")
    picture.paste("orange", mask=mask)
    assert (as_split(kept(picture)) != (np.asarray(mask) > 128)).mean() < 0.002


@pytest.mark.parametrize(("name", "zoom"), [("a.png", 1), ("a.jpg", 1), ("a.jpg", 4)])
def test_a_noisy_scan_in_uneven_light_has_clean_paper(name, zoom):
    size = (SIZE[0] * zoom, SIZE[1] * zoom)
    page = card("#888", 24, "#ddd", "#222").convert("L").resize(size, Image.Resampling.BICUBIC)
    tones = np.asarray(page.filter(ImageFilter.GaussianBlur(0.5))) * np.linspace(1, 0.7, size[0])
    tones += np.random.default_rng(1).normal(0, 6, tones.shape)
    ink = as_split(kept(Image.fromarray(tones.clip(0, 255).astype(np.uint8)), name))
    assert_shows(ink, code(24).resize(size, Image.Resampling.BICUBIC), 0.06)
    assert ink[105 * zoom :].mean() < 0.002


def test_a_photograph_is_only_dithered():
    assert (as_split(kept(textured())) == as_split("a.png", "--halftone dither")).all()


def test_a_code_beside_a_photograph_comes_back_and_the_photograph_keeps_its_tones():
    picture = card("#aaa", 16)
    picture.paste(textured().crop((0, 0, 96, 128)), (264, 0))
    ink = as_split(kept(picture))
    assert_shows(ink, code(16))
    error = block_means((ink - (1 - np.asarray(picture.convert("L")) / 255))[:, 264:], 16)
    assert abs(error).max() < 0.03


def test_a_coloured_code_on_a_photograph_comes_back():
    assert_shows(as_split(kept(card("#ff4a4a", 24, textured()))), code(24), 0.06)


def test_a_threshold_that_erases_a_code_says_so():
    assert "erases" in split(f"{kept(card('#999', 16))} --halftone threshold")[1]
    assert split(f"{kept(card('black', 16))} --halftone threshold --force")[1] == ""


@pytest.mark.parametrize("colour", ["black", "#999"])
def test_a_code_that_the_page_would_lose_is_refused_with_flags_that_keep_it(colour):
    picture = card(colour, 16)
    picture.paste("black", (0, 115, *SIZE))
    result = attempt("split --pdf --output-dir out", kept(picture))
    assert_one_line(result, 1, "loses its small letters or thin lines: --same-size --cell-mm 0.5")
    assert not Path("out").exists()
    ink = as_split("a.png", "--pdf --same-size --cell-mm 0.5")
    assert_shows(ink, code(16).resize(ink.shape[::-1], Image.Resampling.BILINEAR), 0.1)


@pytest.mark.parametrize("halftone", ["auto", "threshold", "dither"])
def test_a_shrink_that_leaves_nothing_is_refused(halftone):
    picture = Image.new("L", (2000, 2000), 255)
    picture.paste(code(11).point(lambda value: 255 * (value < 128)))
    result = attempt(f"split --pdf --output-dir out --halftone {halftone}", kept(picture))
    assert_one_line(result, 1, "leaves it blank")
    assert not Path("out").exists()


@pytest.mark.parametrize("name", ["a.tiff", "a.gif", "a.png", "a.webp", "a.pbm"])
def test_a_file_of_several_pictures_is_refused(name):
    first, second = (Image.fromarray(noise(20, 20, seed)) for seed in (1, 2))
    if name == "a.pbm":
        Path(name).write_bytes(
            b"".join([Path(kept(x, name)).read_bytes() for x in (first, second)])
        )
    else:
        first.convert("L").save(name, save_all=True, append_images=[second.convert("L")])
    cause = "animated" if name in ("a.png", "a.webp") else "several pages or frames"
    assert_one_line(attempt("split --output-dir out", name), 1, cause)
    assert not Path("out").exists()
