"""Draws docs/speed.svg from the output of `bench/run gpu`, or from a page that holds it."""

import argparse
from pathlib import Path

from matplotlib.figure import Figure

from pictures import save

SHOWN = {
    "fill: uniform f32": "uniform f32",
    "fill: normal f32": "normal f32",
    "fill: normal f64": "normal f64",
    "fill: exponential f32": "exponential f32",
    "fill: gamma 2.5, f32": "gamma f32",
    "fill: a mean each, poisson 10": "Poisson, a mean each",
    "philox_sfc32: words, unrolled": "words in a kernel, philox_sfc32",
    "philox_sfc32: normals, unrolled": "normals in a kernel, philox_sfc32",
    "philox_sfc32: Asian option": "Asian option, philox_sfc32",
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("table", type=Path)
    lines = parser.parse_args().table.read_text().splitlines()
    rows = [line.strip("| ").split(" | ") for line in lines]

    figure = Figure(figsize=(7.5, 3.2), layout="constrained")
    axes = figure.add_subplot(xlabel="speed on an H100, as a multiple of the fastest peer's")
    for title, label in reversed(SHOWN.items()):
        _, unit, ours, _, peer, _, ratio, *_ = next(row for row in rows if row[0] == title)
        bar = axes.barh(label, float(ratio.removesuffix("x")), color="#3b75af")
        text = f"{ours} {unit}: {ratio} {peer}"
        axes.bar_label(bar, [text], padding=6, fontsize=8, backgroundcolor="white")
    axes.axvline(1, color="black", linewidth=0.8, zorder=0)
    axes.set_xlim(0, 1.55 * axes.get_xlim()[1])
    axes.spines[["top", "right"]].set_visible(False)
    save(figure, "speed.svg")


if __name__ == "__main__":
    main()
