"""What each benchmark table compares, and the ratio that the project aims for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal


@dataclass(frozen=True)
class Unit:
    name: str
    scale: float
    is_time: bool = False

    def show(self, items_per_second: float) -> str:
        value = self.scale / items_per_second if self.is_time else items_per_second * self.scale
        return f"{value:,.0f}" if value >= 100 else f"{value:#.3g}"


BYTES = Unit("GB/s", 1e-9)
VALUES = Unit("G values/s", 1e-9)
MILLISECONDS = Unit("ms", 1e3, is_time=True)
MICROSECONDS = Unit("us", 1e6, is_time=True)
SAMPLES = Unit("G samples/s", 1e-9)
EACH = Unit("ns each", 1e9, is_time=True)
NANOSECONDS = Unit("ns a value", 1e9, is_time=True)


@dataclass(frozen=True)
class Row:
    """Measurements are named `key/who`. Ours is compared with the fastest peer that matches."""

    title: str
    key: str
    unit: Unit
    aim: float | None = None
    against: Literal["peer", "limit", "nothing"] = "peer"  # "nothing": the aim is items a second
    peer: str = ""  # how the peer's name starts
    peer_key: str | None = None  # if the peer was measured under another key
    item_bytes: int | None = None  # for a row that `store/limit` bounds
    ours: str = "gridrand"


def fill(title: str, key: str, aim: float, against: Literal["peer", "limit", "nothing"]) -> Row:
    return Row(f"fill: {title}", key, BYTES, aim, against, item_bytes=1)


def draws(title: str, prefix: str, aims: tuple[float | None, ...] = (None,) * 3) -> list[Row]:
    laws = {"word": "word", "normal f32": "normal-f32", "exponential f64": "exponential-f64"}
    return [
        Row(f"{title}: {law}", f"{prefix}-{key}", VALUES, aim)
        for (law, key), aim in zip(laws.items(), aims, strict=True)
    ]


def gpu_law_rows() -> list[Row]:
    def row(title: str, key: str, size: int, aim: float | None = None, peers: str = "") -> Row:
        return Row(f"fill: {title}", key, VALUES, aim, peer_key=peers or None, item_bytes=size)

    return [
        row("normal bf16", "normal-bf16", 2, 1.4),
        row("integers 0 to 999, i32", "integers", 4, 1.5),
        row("gamma 2.5, f32", "gamma-f32", 4, 2),
        row("gamma 2.5, f64", "gamma-f64", 8, 2),
        row("poisson_table(10), u32", "poisson-table-10", 4, 1, peers="poisson-10"),
        row("poisson 10, u32", "poisson-10", 4),
        row("categorical, 1,000 weights", "categorical-1e3", 4),
        row("categorical, 10^7 weights", "categorical-1e7", 4),
        row("a mean each, poisson 10", "each-poisson-10", 8, 2),
        row("a mean each, poisson 1000", "each-poisson-1000", 8, 2),
        row("a mean each, poisson 0.1 to 10^4", "each-poisson-mixed", 8),
        row("parameters each, binomial(1000, 0.3)", "each-binomial", 12, 5),
        row("parameters each, binomial mixed", "each-binomial-mixed", 12),
        row("a shape each, gamma 0.1 to 10, f32", "each-gamma-mixed", 8),
        row("permutation of 2^28, i64", "permutation", 8, 3),
        row("permutation of 2^28 + 1, i64", "permutation-odd", 8),
    ]


def gpu_monte_carlo_rows() -> list[Row]:
    def sobol(title: str, key: str, peers: str | None = None) -> Row:
        return Row(f"fill: Sobol {title}", key, BYTES, peer_key=peers, item_bytes=1)

    return [
        sobol("uniform f32", "sobol-f32"),
        sobol("uniform f32, by point", "sobol-f32-rows", "sobol-f32"),
        sobol("uniform f32, by point, 21,201 dimensions", "sobol-f32-wide", "sobol-f32"),
        sobol("uniform f64", "sobol-f64"),
        sobol("normal f32", "sobol-normal"),
        Row("pi, XORWOW, two moments", "pi-moments-xorwow", SAMPLES, 1.0),
        Row("pi, Philox, two moments", "pi-moments-philox", SAMPLES, 1.0),
        Row("pi, XORWOW, counting hits", "pi-hits-xorwow", SAMPLES),
        Row("pi, Philox, counting hits", "pi-hits-philox", SAMPLES),
        Row("Asian option, XORWOW", "asian-xorwow", SAMPLES, 1.0),
        Row("Asian option, Philox", "asian-philox", SAMPLES, 1.2),
        Row("Asian option, antithetic pairs", "asian-antithetic", SAMPLES),
        Row("Asian option, Sobol", "asian-sobol", SAMPLES),
        Row("a tally of 200 bins", "tally-200", SAMPLES, 1.0),
        Row("a tally of 10^6 bins", "tally-1e6", SAMPLES, 0.8),
        Row("adaptive: a peak in 6-D", "adaptive", SAMPLES),
    ]


def gpu_sfc32_rows() -> list[Row]:
    def job(title: str, key: str, engine: str = "sfc32") -> Row:
        return Row(title, f"{key}-{engine}", SAMPLES, peer="cuRAND", peer_key=f"{key}-xorwow")

    def uneven(title: str, key: str, aim: float) -> list[Row]:
        in_lanes = replace(job(f"philox_sfc32: {title} in lanes", key, "lanes-sfc32"), aim=aim)
        return [
            job(f"philox_sfc32: {title}", key),
            in_lanes,
            replace(in_lanes, aim=1, peer_key=f"{key}-refilled"),
            job(f"Philox: {title}", key, "philox"),
            job(f"Philox: {title} in lanes", key, "lanes-philox"),
        ]

    def filled(title: str, key: str, peers: str, aim: float | None = None) -> Row:
        title = f"philox_sfc32 fill: {title}"
        return Row(title, f"sfc32-{key}", BYTES, aim, "limit", peer_key=peers, item_bytes=1)

    def counted(title: str, key: str, size: int) -> Row:
        title = f"philox_sfc32 fill: {title}"
        return Row(title, f"sfc32-{key}", VALUES, peer_key=key, item_bytes=size)

    return [
        job("philox_sfc32: pi, counting hits", "pi-hits"),
        job("philox_sfc32: pi, two moments", "pi-moments"),
        job("philox_sfc32: Asian option", "asian"),
        job("philox_sfc32: Asian option in lanes", "asian", "lanes-sfc32"),
        *uneven("slab", "slab", 2.3),
        *uneven("thick slab", "thick-slab", 3.5),
        *uneven("walk", "walk", 8),
        filled("bits", "bits", "bits", 0.95),
        filled("uniform f32", "uniform-f32", "uniform-f32", 0.95),
        filled("normal f32", "normal-f32", "normal-f32", 0.9),
        filled("normal f32, odd position and address", "odd", "normal-f32"),
        filled("normal f64", "normal-f64", "normal-f64"),
        counted("integers 0 to 999, i32", "integers", 4),
        counted("gamma 2.5, f64", "gamma-f64", 8),
        counted("poisson 10, u32", "poisson-10", 4),
    ]


def gpu_rows() -> list[Row]:
    awkward_fills = {
        "at an odd position": "odd-position",
        "to an odd address": "odd-pointer",
        "from a device_generator": "device-generator",
        "of a 2-D slice": "slice",
    }
    sharing = {
        "take_turns": "take-turns",
        "shared_sequence for each block": "cursor-per-block",
        "shared_sequence for the grid": "cursor-per-grid",
    }
    return [
        *gpu_sfc32_rows(),
        fill("bits", "bits", 0.97, "limit"),
        fill("uniform f32", "uniform-f32", 0.97, "limit"),
        fill("uniform f64", "uniform-f64", 0.97, "limit"),
        fill("normal f32", "normal-f32", 1.08, "peer"),
        fill("normal f32", "normal-f32", 0.95, "limit"),
        fill("normal f64", "normal-f64", 1.0, "peer"),
        fill("exponential f32", "exponential-f32", 1.15, "peer"),
        fill("exponential f32", "exponential-f32", 0.95, "limit"),
        fill("exponential f64", "exponential-f64", 1.6, "peer"),
        Row(
            "fill: XORWOW bits",
            "xorwow-bits",
            BYTES,
            1.0,
            peer="cuRAND XORWOW default",
            peer_key="bits",
            item_bytes=1,
        ),
        fill("ChaCha20 bits", "chacha20-bits", 1400e9, "nothing"),
        *(
            Row(f"fill: normal f32 {title}", key, BYTES, peer_key="normal-f32", item_bytes=1)
            for title, key in awkward_fills.items()
        ),
        *gpu_law_rows(),
        Row("fill of 4,096 values", "small-fill", MICROSECONDS, 1.0),
        *draws("Philox draw", "draw-philox", (3.0, 2.5, 1.7)),
        *draws("Philox draw, loop unrolled", "draw-unrolled"),
        *draws("Philox draw, state from memory", "draw-stored"),
        *draws("XORWOW draw", "draw-xorwow", (1.0, 1.2, None)),
        *(
            Row(
                f"{title}: normal f32",
                key,
                VALUES,
                peer="gridrand",
                peer_key="draw-philox-normal-f32",
            )
            for title, key in sharing.items()
        ),
        Row("set up XORWOW", "set-up", MILLISECONDS, 8.0),
        Row("set up XORWOW, with offsets", "set-up-offsets", MILLISECONDS),
        Row("start Philox and draw one normal", "start-and-draw", MICROSECONDS, 1.0),
        Row("1,000 launches of one exponential", "launches", MILLISECONDS, 8.0),
        *gpu_monte_carlo_rows(),
        Row("shares: (2, 2) of 4096x4096", "shares-2-2", MICROSECONDS, 1.0, item_bytes=9 * 4096**2),
        Row("shares: (2, 2) same-size", "shares-same-size", MICROSECONDS, item_bytes=3 * 4096**2),
        Row("shares: (2, 3)", "shares-2-3", MICROSECONDS, item_bytes=13 * 4096**2),
        Row("a whole run of 2^20 samples", "small-run", MICROSECONDS),
    ]


def cpu_rows(isa: str) -> list[Row]:
    share = {"avx512": 1.0, "avx2": 2 / 3}.get(isa)

    def row(title: str, key: str, size: int, peer: str = "", aim: float | None = None) -> Row:
        scaled = aim * share if aim and share else None
        return Row(
            f"{isa}: {title}",
            key,
            NANOSECONDS,
            scaled,
            peer=peer,
            item_bytes=size,
            ours=f"gridrand {isa}",
        )

    def sfc32(title: str, key: str, size: int, peer: str, aim: float | None = None) -> Row:
        made = row(f"philox_sfc32 {title}", f"sfc32-{key}", size, peer)
        return replace(made, peer_key=key, aim=aim if isa == "avx512" else None)

    return [
        sfc32("bits", "bits", 4, f"gridrand {isa}", 2.3),
        sfc32("uniform f32", "uniform-f32", 4, ""),
        sfc32("normal f32", "normal-f32", 4, "oneMKL", 1.2),
        sfc32("normal f64", "normal-f64", 8, "oneMKL", 1),
        sfc32("gamma 2.5, f64", "gamma-f64", 8, "oneMKL"),
        sfc32("poisson 1000", "poisson-1000", 4, "oneMKL", 1),
        sfc32("integers 0 to 999", "integers", 4, "oneMKL", 1),
        row("bits", "bits", 4, "Random123", 7),
        row("uniform f32", "uniform-f32", 4),
        row("uniform f64", "uniform-f64", 8),
        row("normal f32", "normal-f32", 4, "NumPy", 12),
        row("normal f32", "normal-f32", 4, "oneMKL", 1.3),
        row("normal f64", "normal-f64", 8, "NumPy", 5),
        row("normal f64", "normal-f64", 8, "oneMKL"),
        row("exponential f32", "exponential-f32", 4),
        row("exponential f64", "exponential-f64", 8),
        row("gamma 2.5, f64", "gamma-f64", 8, "oneMKL", 2),
        row("poisson 10", "poisson-10", 4, "oneMKL", 2),
        row("poisson 1000", "poisson-1000", 4, "oneMKL", 2),
        row("poisson_table(10)", "poisson-table-10", 4),
        row("binomial(1000, 0.3)", "binomial", 4),
        row("integers 0 to 999", "integers", 4),
        row("Sobol uniform f32", "sobol-f32", 4),
        row("Sobol uniform f64", "sobol-f64", 8),
        row("XORWOW bits", "xorwow-bits", 4),
        row("ChaCha20 bits", "chacha20-bits", 4, "OpenSSL", 0.9),
    ]


CPU_RUNS = [
    Row("two threads: normal f32, 256 MiB", "two-threads", NANOSECONDS, 1.8),
    Row("shares: a pixel of (2, 2), 4096x4096", "shares-2-2", EACH, 200e6, "nothing"),
    Row("shares: a pixel of (2, 3), 1024x1024", "shares-2-3", EACH),
    Row("Monte Carlo: a path of the Asian option", "asian", EACH, 2.0),
    Row("Monte Carlo: the same on philox_sfc32", "asian-sfc32", EACH, 2.5, peer_key="asian"),
    Row("Monte Carlo: a batch of one word, and its merge", "batch", EACH),
    Row("Monte Carlo: rank 0 takes a report", "report", EACH),
]


PYTHON = "gridrand Python"
_PYTHON_PEERS = {"small-fill": "small-fill-python"}


def through_python(table: Iterable[Row]) -> list[Row]:
    """A short fill's peer is PyTorch's own call, which pays for Python too."""
    return [
        replace(
            row,
            title=f"Python {row.title}",
            ours=PYTHON,
            peer_key=_PYTHON_PEERS.get(row.key, row.peer_key),
        )
        for row in table
    ]


ARRAY_AIM = 2.5  # over NumPy, in the geometric mean of long calls with arrays of parameters


def python_aim(values: int) -> float:
    """Our speed on the host over NumPy's."""
    return 1 / 1.5 if values == 1 else 1.0
