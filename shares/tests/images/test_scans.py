"""Pages that are rendered, spoiled as a printer and a scanner might, and read back."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageChops, ImageDraw
from scanner import rendered, scanned, some_faults, without_codes
from sheets import attempt, ink_of, noise, save, split, stack

from helpers import FROZEN, ROOT, assert_one_line

SECRET = noise(40, 30)
STORED = ROOT / "shares/tests/images/stored"
ADVICE = "Scan the whole page on a flatbed"
DRAFT_DPI = 150  # quick, for the tests that are not about the scanner
COVERS = "--covers a.png b.png"


def make_set(flags="", secret=SECRET, folder="out"):
    save("a.png", noise(40, 30, 2))
    save("b.png", noise(40, 30, 3))
    split(f"{save('secret.png', secret)} --pdf {flags}", folder=folder)


def page(number, has_code=True, dpi=DRAFT_DPI, folder="out"):
    whole = rendered(f"{folder}/share-{number}.pdf", dpi)
    return whole if has_code else without_codes(whole)


def kept(image, name):
    image.save(name)
    return name


def clean(files, flags=""):
    return attempt(f"stack --clean --force --output x.png {flags}", *files)


def report_of_exact(files, flags="", secret=SECRET):
    result = clean(files, flags)
    assert result.returncode == 0, result.stderr
    assert np.array_equal(ink_of("x.png"), secret)
    return result.stdout.decode()


def assert_refused(files, flags, *causes):
    Path("x.png").unlink(missing_ok=True)
    result = clean(files, flags)
    for cause in causes:
        assert_one_line(result, 1, cause)
    assert not Path("x.png").exists()


def blotted(image, number, count, side=2):
    """Inks one clear cell, exactly, in each of the first blocks that have one."""
    share = ink_of(f"out/share-{number}.png")
    cell = DRAFT_DPI / 25
    corner = np.array([105, 131]) * DRAFT_DPI / 25.4 - np.array(share.shape[::-1]) * cell / 2
    by_block = {(y // side, x // side): (x, y) for y, x in np.argwhere(~share)}
    for place in list(by_block.values())[::7][:count]:
        start = (corner + np.array(place) * cell).round()
        ImageDraw.Draw(image).rectangle([*start, *(start + cell - 1)], fill=0)
    return image


def read_back(scheme, label, numbers, has_code, seed, secret=SECRET, **fixed):
    make_set(scheme, secret)
    if not has_code and ("--same-size" in scheme or "--covers" in scheme):
        fixed["speck"] = 0.3  # the manual's limit where neither a check nor a count can mend
    files = []
    for number in numbers:
        faults = some_faults(10 * seed + number, **fixed)
        files.append(scanned(page(number, has_code, faults.dpi), f"{number}.jpg", faults))
    report = report_of_exact(files, "" if has_code else label, stack(numbers, "--clean"))
    assert report.count("meet the page's check") == len(files) * has_code


@pytest.mark.parametrize(("kind", "has_code"), [("--same-size", True), ("--covers", False)])
def test_spoiled_pages_give_the_secret(kind, has_code):
    label = f"--threshold 2 --shares 2 {kind}"
    read_back(label.replace("--covers", COVERS), label, (2, 1), has_code, len(kind), dpi=300)


@pytest.mark.slow
@pytest.mark.parametrize("has_code", [True, False])
@pytest.mark.parametrize(
    ("k", "n", "kind"),
    [(k, n, "") for k, n in [(2, 2), (2, 3), (3, 3), (2, 4), (3, 5), (2, 8), (4, 7), (8, 8)]]
    + [(2, 2, "--same-size"), (2, 3, "--same-size"), (3, 4, "--same-size"), (2, 2, "--covers")],
)
def test_full_pages_from_many_scanners_give_the_secret(k, n, kind, has_code):
    label = f"--threshold {k} --shares {n} {kind}"
    numbers = range(n, 0, -1)[: n if kind else k]
    scheme = label.replace("--covers", COVERS)
    read_back(scheme, label, numbers, has_code, 10 * k + n, noise(177, 212))


@pytest.mark.parametrize(
    ("folder", "flags", "dpi"),
    [("pages-without-code", "--threshold 2 --shares 3", 300), ("pages-code-1", "", 400)],
)
def test_stored_pages_open_from_two_scanners(folder, flags, dpi):
    worst = some_faults(1, dpi=300, skew=3, scale=0.94, from_the_back=True, colour=True, turns=1)
    other = some_faults(2, dpi=dpi, skew=-3, scale=1, from_the_back=False, colour=False, turns=2)
    files = [
        scanned(STORED / folder / "share-1.pdf", "1.jpg", worst),
        scanned(STORED / folder / "share-3.pdf", "3.tiff", other),
    ]
    result = clean(files, flags)
    assert (result.returncode, result.stderr) == (0, b""), FROZEN
    assert np.array_equal(ink_of("x.png"), ink_of(STORED / "1/secret.png")), FROZEN
    assert '"3.tiff": share 3 of 3' in result.stdout.decode()


def test_every_turn_and_both_faces_read_alike():
    make_set("--shares 8", noise(9, 7))
    turns = [None, *Image.Transpose]
    pages = [page(number) for number in range(1, 9)]
    pages = [p if turn is None else p.transpose(turn) for p, turn in zip(pages, turns, strict=True)]
    files = [kept(each, f"{i}.pgm") for i, each in enumerate(pages)]
    assert attempt("stack --output x.png", *files).returncode == 0
    assert np.array_equal(ink_of("x.png"), stack(range(1, 9)))


def test_blots_are_counted_and_mended_by_the_check():
    make_set("--shares 3")
    first = blotted(page(1), 1, 9)
    ImageDraw.Draw(first).rectangle((400, 50, 560, 130), fill=0)  # and one of the codes
    report = report_of_exact([kept(first, "1.pgm"), "out/share-3.png"])
    assert "80x60 cells; 9 of 1200 blocks misread; the cells meet the page's check" in report


def test_a_page_that_fails_its_check_needs_guess():
    make_set("--same-size")
    first = page(1)
    ImageDraw.Draw(first).rectangle((560, 720, 680, 830), fill=0)
    files = [kept(first, "1.pgm"), "out/share-2.png"]
    assert_refused(files, "", '"1.pgm" fails its check', "--guess")
    result = clean(files, "--guess")
    assert result.returncode == 0
    assert b"some pixels may be wrong" in result.stderr
    assert 0.7 < (ink_of("x.png") == SECRET).mean() < 1
    assert b"fails its check" in attempt("stack --output y.png", *files).stderr


@pytest.mark.parametrize("shares", [2, 3])
def test_without_a_code_a_blot_is_settled_only_if_the_scheme_allows(shares):
    make_set(f"--shares {shares}")
    files = [kept(blotted(page(1, False), 1, 5), "1.pgm"), "out/share-2.png"]
    if shares == 2:
        assert "5 of 1200 blocks misread; 15 cells in doubt" in report_of_exact(files)
    else:
        assert_refused(files, "", "5 of the secret's 1200 pixels cannot be settled", '"1.pgm"')


def test_pages_without_a_code_need_the_right_flags_and_partners():
    one, three = (
        kept(rendered(STORED / f"pages-without-code/share-{i}.pdf", DRAFT_DPI), f"{i}.pgm")
        for i in (1, 3)
    )
    stranger = without_codes(rendered(STORED / "pages-code-1/share-3.pdf", DRAFT_DPI))
    label = "--threshold 2 --shares 3"
    assert_refused([one, three], "", '"1.pgm" has no barcode', "give --shares N --threshold K")
    assert_refused([one, three], "--threshold 3 --shares 3", '"1.pgm"', "Check --threshold")
    assert_refused([three, one], "--threshold 2 --shares 2", '"3.pgm" is share 3')
    assert_refused([one, three], f"{label} --same-size", "leave out --same-size")
    assert_refused([one, kept(stranger, "other.pgm")], label, "name different sets")
    assert_refused([one, kept(Image.open(one).rotate(180), "again.pgm")], label, "both share 1")


def test_what_cannot_be_read_is_named_with_advice():
    make_set()
    whole = page(1)
    width, height = whole.size
    slanted = (-150, -100, 0, height, width, height, width + 150, -100)
    smeared = whole.copy()
    ImageDraw.Draw(smeared).rectangle((300, 700, 900, 800), fill=128)
    for image, cause in [
        (whole.transform(whole.size, Image.Transform.QUAD, slanted, fillcolor=90), "four crosses"),
        (whole.crop((0, 0, width, 1300)), "four crosses"),
        (ImageChops.darker(whole, page(2)), "labels of several shares"),
        (smeared, "blocks misread"),
    ]:
        assert_refused([kept(image, "a.jpg"), "out/share-2.png"], "", '"a.jpg"', cause, ADVICE)


def test_a_scan_in_black_and_white_is_not_taken_for_a_share_file():
    make_set("--same-size")
    pages = [page(number, dpi=300) for number in (1, 2)]
    dithered = pages[0].point(lambda tone: 0.85 * tone).convert("1")
    report_of_exact([kept(dithered, "1.pbm"), "out/share-2.png"])
    for box, cause in (
        ((0, 900, 2000, 2000), '"0.pbm": it does not show'),
        ((1000, 1300, 1480, 1780), '"0.pbm" is neither'),
    ):
        cut = [kept(p.crop(box).convert("1"), f"{i}.pbm") for i, p in enumerate(pages)]
        assert_refused(cut, "--threshold 2 --shares 2 --same-size", cause, ADVICE)


def test_cells_that_form_a_cross_beside_a_mark_are_not_taken_for_it():
    make_set()
    image = page(1)
    per_mm = DRAFT_DPI / 25.4
    for x, y in (22, 248), (188, 248), (15, 242), (195, 242), (195, 20):
        for arm in np.array([[-4, 0, 4, 0], [0, -4, 0, 4]]):
            ImageDraw.Draw(image).line([*per_mm * (arm + np.array([x, y, x, y]))], fill=0, width=2)
    report_of_exact([kept(image.rotate(1, fillcolor=255), "1.png"), "out/share-2.png"])


def test_a_code_tells_sets_and_schemes_apart():
    make_set()
    make_set(folder="other")
    scan = kept(page(1), "1.pgm")
    assert_refused([scan, "other/share-2.png"], "", "different sets")
    assert_refused([scan, "out/share-2.png"], "--threshold 2 --shares 3", "another scheme")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("scheme", "has_code"), [("", True), ("--same-size", True), (COVERS, True), ("", False)]
)
def test_a_scan_past_the_limits_is_exact_or_refused(scheme, has_code):
    make_set(f"{scheme} --cell-mm 0.5", noise(150, 150))
    first = page(1, has_code, 300)
    statuses = set()
    for seed, (blur, speck) in enumerate(itertools.product([0.1, 0.25, 0.5], [0.2, 0.8, 3])):
        scan = scanned(first, "1.jpg", some_faults(seed, dpi=300, blur=blur, speck=speck))
        status = clean([scan, "out/share-2.png"]).returncode
        assert status == 1 or np.array_equal(ink_of("x.png"), noise(150, 150))
        statuses.add(status)
    assert statuses == {0, 1}


def test_a_lid_lighter_than_the_paper():
    make_set()
    glass = Image.new("L", (1276, 1754), 255)
    glass.paste(page(1).point(lambda tone: 30 + tone * 170 // 255), (18, 50))
    report_of_exact([kept(glass, "1.png"), "out/share-2.png"])


@pytest.mark.parametrize("patch", [(95, 125, 105, 135), (0, 130, 210, 132)])
@pytest.mark.parametrize("tone", [0, 255])
def test_a_patch_on_a_same_size_page_without_a_code_is_noticed(patch, tone):
    make_set("--same-size", noise(90, 90))
    spoiled = page(1, has_code=False)
    ImageDraw.Draw(spoiled).rectangle([mm * DRAFT_DPI / 25.4 for mm in patch], fill=tone)
    files = [kept(spoiled, "1.png"), kept(page(2, has_code=False), "2.png")]
    assert_refused(files, "--threshold 2 --shares 2 --same-size", "cells in doubt")


def test_a_mended_scan_and_the_bare_file_of_its_share_are_one_share():
    make_set()
    files = [kept(blotted(page(1), 1, 1), "1.png"), save("bare.png", ink_of("out/share-1.png"))]
    assert_refused(files, "", "one share given twice")


def test_a_bare_file_beside_a_scan_gets_a_warning():
    make_set("--same-size")
    result = clean([kept(page(1), "1.png"), save("bare.png", ink_of("out/share-2.png"))])
    assert b"nothing shows that the files without a record" in result.stderr
    assert np.array_equal(ink_of("x.png"), SECRET)


def test_large_files_that_have_turned_grey_still_stack():
    secret = noise(250, 250)
    split(save("secret.png", secret))
    for number in (1, 2):
        tones = np.where(ink_of(f"out/share-{number}.png"), 90, 170).astype(np.uint8)
        Image.fromarray(tones).save(f"{number}.png")
    result = attempt("stack 1.png 2.png --output x.png")
    assert b"stacked pixel by pixel" in result.stderr
    assert np.array_equal(ink_of("x.png"), stack())
    report_of_exact(["1.png", "out/share-2.png"], secret=secret)


@pytest.mark.parametrize("name", ["both.pdf", "both.tiff"])
def test_both_pages_may_be_in_one_file(name):
    make_set()
    first, second = (
        Image.open(scanned(page(i), "a.jpg", some_faults(i, dpi=DRAFT_DPI, specks=0))).copy()
        for i in (1, 2)
    )
    first.save(name, save_all=True, append_images=[second])
    assert f'"{name}, page 2": share 2 of 2' in report_of_exact([name])
    Path(name).write_bytes(Path(name).read_bytes()[:-300_000])
    assert_refused([name], "", name)


def test_the_pdfs_that_split_wrote_stack():
    files = [STORED / "pages-without-code/share-1.pdf", STORED / "pages-without-code/share-3.pdf"]
    report_of_exact(files, "--threshold 2 --shares 3", ink_of(STORED / "1/secret.png"))


def test_a_pdf_that_is_not_of_pages_is_named():
    make_set()
    other = Image.fromarray(noise(20, 80))
    other.save("a.pdf")
    assert_refused(["a.pdf", "out/share-2.png"], "", '"a.pdf"', "four crosses")
    other.save("a.pdf", save_all=True, append_images=[other] * 8)
    assert_refused(["a.pdf"], "", "more than 8 pages")
    Path("a.pdf").write_bytes(b"%PDF-1.5\n" + bytes(100))
    assert_refused(["a.pdf", "out/share-2.png"], "", "cut short or damaged")


@pytest.mark.parametrize(
    ("name", "dpi", "orientation"),
    [
        ("1.tiff", (300, 150), 1),
        ("1.png", (150, 300), 1),
        ("1.jpg", (204, 196), 1),
        ("1.jpg", (150, 300), 6),
    ],
)
def test_resolutions_may_differ_across_and_down(name, dpi, orientation):
    make_set()
    whole = page(1, dpi=300)
    exif = Image.Exif()
    exif[0x112] = orientation
    size = (whole.width * dpi[0] // 300, whole.height * dpi[1] // 300)
    whole.resize(size).save(name, dpi=dpi, exif=exif)
    report_of_exact([name, "out/share-2.png"])


@pytest.mark.parametrize(("skew", "lid"), [(12, 255), (-12, 40), (-28, 200), (45, 255)])
def test_a_page_may_lie_at_any_angle(skew, lid):
    make_set()
    askew = page(1).rotate(skew, Image.BILINEAR, expand=True, fillcolor=lid)
    report_of_exact([kept(askew, "1.jpg"), "out/share-2.png"])


@pytest.mark.parametrize(("skew", "from_the_back"), [(12, False), (-12, True)])
def test_a_page_askew_may_push_two_crosses_off_the_glass(skew, from_the_back):
    make_set()
    faults = some_faults(3, dpi=300, skew=skew, scale=1, from_the_back=from_the_back)
    report_of_exact([scanned(page(1, dpi=300), "1.jpg", faults), "out/share-2.png"])
