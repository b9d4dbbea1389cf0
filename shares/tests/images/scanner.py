"""A printer and a flatbed scanner in software, with seeded faults. Lengths are in millimetres."""

import io
import math
import subprocess
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageOps

from helpers import program


@dataclass(frozen=True)
class Faults:
    dpi: int = 300
    turns: int = 0  # quarters
    skew: float = 0  # degrees
    scale: float = 1
    from_the_back: bool = False
    colour: bool = False
    quality: int = 85  # of the JPEG
    blur: float = 0  # the standard deviation
    spread: float = 0  # how far each edge of ink moves outward
    drift: float = 0  # the greatest error of an uneven feed
    specks: int = 0  # a quarter of them are gaps in the ink
    speck: float = 0.5  # the greatest diameter
    noise: float = 0  # the standard deviation, in tones
    seed: int = 1


def some_faults(seed, **fixed):
    """An ordinary scanner on an ordinary day."""
    rng = np.random.default_rng(seed)
    drawn = {
        "dpi": int(rng.choice([300, 400, 600])),
        "turns": int(rng.integers(4)),
        "skew": rng.uniform(-3, 3),
        "scale": rng.uniform(0.94, 1),
        "from_the_back": bool(rng.integers(2)),
        "colour": bool(rng.integers(2)),
        "quality": int(rng.integers(60, 95)),
        "blur": rng.uniform(0.03, 0.1),
        "spread": rng.uniform(0, 0.06),
        "drift": rng.uniform(0, 0.1),
        "specks": 100,
        "noise": 5,
        "seed": seed,
    }
    return Faults(**drawn | fixed)


def rendered(pdf, dpi=300):
    command = [program("pdftoppm"), "-r", str(dpi), "-gray", pdf]
    return Image.open(io.BytesIO(subprocess.run(command, capture_output=True, check=True).stdout))


def with_spread(page, pixels):
    """Cuts a blurred copy at the tone that lies so far from a straight edge."""
    sigma = max(1, abs(pixels))
    level = 255 * (1 + math.erf(pixels / sigma / math.sqrt(2))) / 2
    slope = 2.5 * sigma * math.exp((pixels / sigma) ** 2 / 2)
    return page.filter(ImageFilter.GaussianBlur(sigma)).point(
        lambda tone: min(255, max(0, 128 + (tone - level) * slope))
    )


def with_drift(page, pixels, rng):
    """Rows come early or late, in a wave with three crests a page."""
    phase = rng.uniform(0, 2 * math.pi)
    rows = np.linspace(0, page.height, 60).astype(int)
    seen = rows + pixels * np.sin(phase + 6 * math.pi * rows / page.height)
    mesh = [
        ((0, top, page.width, bottom), (0, above, 0, below, page.width, below, page.width, above))
        for top, bottom, above, below in zip(rows, rows[1:], seen, seen[1:], strict=False)
    ]
    return page.transform(page.size, Image.Transform.MESH, mesh, Image.BILINEAR, fillcolor=255)


def on_the_glass(page, faults, rng):
    per_mm = faults.dpi / 25.4
    glass = np.array([round(216 * per_mm), round(297 * per_mm)])
    angle = math.radians(faults.skew)
    turn = np.array([[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]])
    turn /= faults.scale
    shift = np.array(page.size) / 2 - turn @ (glass / 2 + rng.uniform(-2, 2, 2) * per_mm)
    matrix = np.column_stack([turn, shift]).ravel()
    lid = int(rng.choice([40, 200, 255]))
    return page.transform(
        tuple(glass), Image.Transform.AFFINE, matrix, Image.BILINEAR, fillcolor=lid
    )


def scanned(page, name, faults):
    """`page` is a PDF, or a rendering of one at faults.dpi."""
    rng = np.random.default_rng(faults.seed)
    per_mm = faults.dpi / 25.4
    image = page if isinstance(page, Image.Image) else rendered(page, faults.dpi)
    if faults.spread:
        image = with_spread(image, faults.spread * per_mm)
    if faults.drift:
        image = with_drift(image, faults.drift * per_mm, rng)
    image = on_the_glass(image, faults, rng)
    for _ in range(faults.specks):
        centre = rng.random(2) * image.size
        radius = rng.uniform(0.2, 1) * faults.speck * per_mm / 2
        tone = 255 if rng.random() < 0.25 else 0
        ImageDraw.Draw(image).ellipse([*(centre - radius), *(centre + radius)], fill=tone)
    if faults.blur:
        image = image.filter(ImageFilter.GaussianBlur(faults.blur * per_mm))

    ink, paper = rng.uniform(15, 60), rng.uniform(205, 245)
    lamp = np.linspace(1, 0.9, image.width, dtype=np.float32) * np.float32((paper - ink) / 255)
    tones = np.asarray(image) * lamp
    grain = ink + faults.noise * rng.standard_normal((251, image.width), np.float32)
    tones += np.resize(grain.astype(np.float32), tones.shape)
    image = Image.fromarray(tones.clip(0, 255).astype(np.uint8))
    if faults.from_the_back:
        image = ImageOps.mirror(image)
    image = image.rotate(90 * faults.turns, expand=True)
    if faults.colour:
        image = ImageOps.colorize(image, (10, 0, 30), (255, 250, 225))
    image.save(name, quality=faults.quality, compress_level=1)
    return name


def without_codes(page):
    """The rendering as the first release printed it."""
    per_mm = page.width / 210
    page = page.copy()
    ImageDraw.Draw(page).rectangle([mm * per_mm for mm in (69, 9, 175, 22.3)], fill=255)
    return page
