"""Calls of `gridrand shares`, and pictures as arrays that are true where there is ink."""

import numpy as np
from PIL import Image

from helpers import gridrand


def noise(width, height, seed=1):
    return np.random.default_rng(seed).random((height, width)) < 0.5


def save(name, ink):
    Image.fromarray(~ink).save(name)
    return name


def ink_of(path):
    pixels = np.asarray(Image.open(path).convert("RGBA"))
    return (pixels[..., 3] == 255) & (pixels[..., 0] == 0)


def attempt(arguments, *more, **options):
    return gridrand(f"shares {arguments}", *more, **options)


def split(arguments, *more, folder="out", **options):
    """Returns the report and the warnings."""
    result = attempt(f"split --output-dir {folder} {arguments}", *more, **options)
    assert result.returncode == 0, result.stderr
    return result.stdout.decode(), result.stderr.decode()


def stack(numbers=(1, 2), flags="", folder="out"):
    files = [f"{folder}/share-{number}.png" for number in numbers]
    result = attempt(f"stack --output seen.png --force {flags}", *files)
    assert (result.returncode, result.stderr) == (0, b"")
    return ink_of("seen.png")


def as_split(path, flags=""):
    """The secret as `split` read it."""
    split(f"--force {flags}", path)
    return stack(flags="--clean")


def block_means(values, side):
    height, width = (length // side for length in values.shape)
    return values[: height * side, : width * side].reshape(height, side, width, side).mean((1, 3))
