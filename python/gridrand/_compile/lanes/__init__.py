"""Widens a program's scalar IR, so that one call runs a batch in each of many lanes.

`reading` makes a `graph` of the IR, and `local_arrays` lays a sample's arrays out across the lanes.
`generators` makes such an array of each generator that a sample makes.
`loops` and `divergence` find what differs from lane to lane. `widening` writes the vector IR, with
`blocks` for each block; `values`, `memory`, `calls` and `text` serve that.
"""

from .graph import StaysScalar
from .widening import analysed, widened

__all__ = ["StaysScalar", "analysed", "widened"]
