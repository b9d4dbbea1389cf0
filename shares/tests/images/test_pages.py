"""The PDFs, as Poppler prints them."""

import itertools
import re

import numpy as np
import pytest
from PIL import Image, ImageDraw
from sheets import attempt, block_means, ink_of, noise, save, split, stack

from helpers import assert_one_line, program, succeed

DOTS_PER_MM = 600 / 25.4
FRAME = np.s_[round(22.5 * DOTS_PER_MM) : round(239.5 * DOTS_PER_MM)]
LABELS = np.s_[round(250.5 * DOTS_PER_MM) :]


def printed(number):
    flags = ["-r", "600", "-mono", "-singlefile"]
    succeed(program("pdftoppm"), *flags, f"out/share-{number}.pdf", "page")
    return ~np.asarray(Image.open("page.pbm"))


def bounds(ink):
    rows, columns = (np.flatnonzero(ink.any(axis)) for axis in (1, 0))
    return rows[0], rows[-1] + 1, columns[0], columns[-1] + 1


def subpixels(page, shape, dots):
    top, bottom, left, right = bounds(page[FRAME])
    # Poppler rounds each edge of an image outward.
    assert (bottom - top, right - left) == pytest.approx((shape[0] * dots, shape[1] * dots), abs=2)
    return page[FRAME][top + dots // 2 : bottom : dots, left + dots // 2 : right : dots]


@pytest.mark.parametrize(("flags", "dots"), [("", 24), ("--cell-mm 0.6", 14)])
def test_overlaid_pages_read_back_to_the_secret(flags, dots):
    Image.linear_gradient("L").resize((900, 600)).save("photo.png")
    report, _ = split(f"photo.png --pdf --shares 3 {flags}")
    assert "shrunk from 900x600" in report
    assert f"{dots} dots at 600 dpi" in report
    pages = [printed(1), printed(3)]
    share = ink_of("out/share-1.png")
    assert (subpixels(pages[0], share.shape, dots) == share).all()
    assert f"x {share.shape[0] * dots / DOTS_PER_MM:.1f} mm" in report

    secret = block_means(subpixels(pages[0] | pages[1], share.shape, dots), 2) == 1
    assert (secret == stack((1, 3), "--clean")).all()
    assert secret.shape[1] / secret.shape[0] == pytest.approx(1.5, abs=0.02)
    assert secret[:10].mean() > 0.85 > 0.15 > secret[-10:].mean()


def test_a_page_fits_a4_and_letter_and_holds_one_plain_bitmap():
    split(f"{save('a.png', noise(30, 20))} --pdf")
    about = succeed(program("pdfinfo"), "out/share-1.pdf").stdout
    assert re.search(r"Pages: +1\n.*Page size: +595 x 792 pts", about, re.DOTALL)
    images = succeed(program("pdfimages"), "-list", "out/share-1.pdf").stdout.splitlines()[2:]
    assert [line.split()[2:10] for line in images] == [
        ["stencil", "60", "40", "-", "1", "1", "image", "no"]
    ]


def test_marks_agree_labels_do_not_collide_and_the_ruler_is_true():
    split(f"{save('a.png', noise(5, 5))} --pdf --shares 8")
    pages = [printed(number) for number in range(1, 9)]
    beside_the_codes = np.ones(pages[0].shape[1], bool)
    for left in (70, 140):
        beside_the_codes[int(left * DOTS_PER_MM) : int((left + 33.7) * DOTS_PER_MM)] = False
    for page in pages:
        assert (page[: FRAME.start] == pages[0][: FRAME.start])[:, beside_the_codes].all()
        top, bottom, left, right = bounds(page)
        assert min(top, left, page.shape[0] - bottom, page.shape[1] - right) > 10 * DOTS_PER_MM
    for a, b in itertools.combinations([bounds(page[LABELS]) for page in pages], 2):
        assert a[1] < b[0] or a[3] < b[2] or b[3] < a[2]
    words = succeed(program("pdftotext"), "out/share-2.pdf", "-").stdout
    assert "share 2 of 8, any 2 reveal" in words

    ticks = np.flatnonzero(np.diff(pages[0][round(246.8 * DOTS_PER_MM)].astype(int)) == 1)[1:102]
    assert ticks - ticks[0] == pytest.approx(np.arange(101) * DOTS_PER_MM, abs=1.5)


def test_prints_that_will_not_work_get_a_warning():
    save("a.png", noise(8, 8))
    assert "print is too small" in split("a.png --pdf")[1]
    assert "too small to align" in split("a.png --pdf --force --cell-mm 0.2")[1]
    assert split("a.png --pdf --force --cell-mm 4")[1] == ""

    drawing = Image.new("L", (1500, 1500), 255)
    for x in range(0, 1500, 100):
        ImageDraw.Draw(drawing).line((x, 0, x, 1500), width=2)
    drawing.save("lines.png")
    call = "split lines.png --pdf --force --output-dir out"
    assert_one_line(attempt(call), 1, "leaves it blank")
    ImageDraw.Draw(drawing).rectangle((0, 0, 160, 160), fill=0)
    drawing.save("lines.png")
    assert_one_line(attempt(call), 1, "thin lines")
    flags = "--pdf --force --halftone threshold"
    assert "thin lines" in split(f"lines.png {flags}")[1]
    assert "too small to keep" in split(f"lines.png {flags} --threshold 8")[1]


@pytest.mark.parametrize(("modules", "survives"), [(29, True), (77, False)])
def test_a_code_too_fine_for_the_page_gets_a_warning(modules, survives):
    code = np.kron(noise(modules, modules), np.ones((10, 10), bool))
    assert ("fine detail" not in split(f"{save('code.png', code)} --pdf")[1]) == survives


def test_a_portrait_is_told_the_flags_that_keep_its_detail():
    Image.linear_gradient("L").resize((600, 700)).save("portrait.png")
    warning = split("portrait.png --pdf")[1]
    assert "at 88x103 pixels the secret is too small to keep its detail" in warning
    flags, size = re.search(r"detail: (.*) gives it (\w+) pixels", warning).groups()
    assert flags == "--same-size --cell-mm 0.5"
    report, warning = split(f"portrait.png --pdf --force {flags}")
    assert f"secret: {size} pixels" in report
    assert warning == ""
