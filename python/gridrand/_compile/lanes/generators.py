"""The steps for a Philox generator that a sample makes, by `split` or `gridrand.jit.generator`.

In lanes it is a local array of three items: its seed, its sequence and its position. Its draws
stand between an `open` step, which lends those to one source, and a `close`.
"""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from ... import _native
from .. import foreign
from .graph import ArrayDraw, Block, Step, constant

_BITS = "bits", "u64"
_ZERO = constant("i64", 0)
# Takes the block, the result's types and the operands, in which the driver's source is None.
Rewrite = Callable[..., list[Step]]


def _item(block: Block, generator: Step, name: str) -> Step:
    offset = 8 * foreign.ADDRESS.index(name)
    return block.add("add", "i64", generator, constant("i64", offset)) if offset else generator


def _read(name: str, block: Block, _: list[str], generator: Step) -> list[Step]:
    return [block.add("load", "i64", _item(block, generator, name))]


def _start(block: Block, _: list[str], generator: Step, *address: Step) -> list[Step]:
    for name, value in zip(foreign.ADDRESS, address, strict=True):
        block.add("store", "void", _item(block, generator, name), value)
    return []


@contextmanager
def drawing_from(block: Block, generator: Step | None) -> Iterator[None]:
    """It serves the draws that are added meanwhile. None is the driver's source."""
    if generator is None:
        yield
        return
    block.add("open", "void", *(_read(x, block, [], generator)[0] for x in foreign.ADDRESS))
    yield
    position = block.add("close", "i64")
    block.add("store", "void", _item(block, generator, "position"), position)


def _draw(
    name: tuple[str, str], block: Block, types: list[str], generator: Step, *given: Step
) -> list[Step]:
    with drawing_from(block, generator):
        return [block.add("draw", types[0], *given, detail=name)]


def _split(block: Block, _: list[str], child: Step, parent: Step | None) -> list[Step]:
    unused = [constant("double", 0.0)] * foreign.REALS + [_ZERO] * (foreign.WHOLES + 1)
    with drawing_from(block, parent):
        seed, sequence = (block.add("draw", "i64", *unused, detail=_BITS) for _ in range(2))
    return _start(block, [], child, seed, sequence, _ZERO)


@cache
def rewrites() -> dict[str, Rewrite]:
    """By the symbol of each call."""
    engine = foreign.CHILD
    found: dict[foreign.Foreign, Rewrite] = {foreign.start(engine, is_lean=True): _start}
    found |= {foreign.split(x, is_lean=True): _split for x in ("source", engine)}
    for name in foreign.ADDRESS:
        found[foreign.part_of_address(name, engine, is_lean=True)] = partial(_read, name)
    found |= {foreign.draw(*x, engine): partial(_draw, x) for x in _native.scalar_laws}
    for each in _native.array_draws:
        found[foreign.array_draw(*each, engine)] = partial(_draw, ArrayDraw(*each))
    return {function.symbol: rewrite for function, rewrite in found.items()}
