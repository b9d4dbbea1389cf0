"""Saves the manual's charts, with the same bytes for the same figures."""

from pathlib import Path

import matplotlib as mpl
from matplotlib.figure import Figure


def save(figure: Figure, name: str) -> None:
    path = Path(__file__).resolve().parent.parent / "docs" / name
    with mpl.rc_context({"svg.fonttype": "none", "svg.hashsalt": "gridrand"}):
        figure.savefig(path, metadata={"Date": None, "Creator": None})
