import enum
from collections.abc import Callable
from typing import Any, TypeAlias

from numpy.typing import NDArray

Values: TypeAlias = Any

version: str
has_cuda: bool
is_secret: dict[str, bool]  # for each engine's name, whether it takes a key and no seed

# By distribution and type, the command line's parameters and defaults. A table's is None.
catalogue: dict[str, dict[str, dict[str, Any]]]

class BadSample(Exception):
    args: tuple[str, int, int, bool]  # the message, and the sample's address

class CheckpointError(RuntimeError): ...
class RankError(RuntimeError): ...

class Sources:
    address: int  # of the first any_source
    def __len__(self) -> int: ...

class ScalarLaw:
    address: int
    own_address: int  # of the draw with a shelf, or 0
    index: int
    kinds: list[str]  # "real", "whole" or "table", for each parameter

class DeviceCopy:
    def __init__(self, array: NDArray[Any], gpu: int, /) -> None: ...
    @property
    def address(self) -> int: ...

# By name and type. An int is an address, but for a generator's "size".
array_draws: dict[tuple[str, str], dict[int, int]]  # addresses, by the number of lanes
scalar_laws: dict[tuple[str, str], ScalarLaw]
functions: dict[tuple[str, str], tuple[int, Callable[..., None], Callable[..., float]]]
scalar_engines: dict[str, tuple[dict[str, int], dict[str, int]]]  # own_generator, lean_generator
end_generator: int
shelf_layout: dict[str, int]
place_of_fault: int
shelf_count: int

class LaneSet:
    lanes: int
    functions: dict[tuple[str, str], int]
    distributions: dict[tuple[str, str], tuple[int, int, int]]  # the room, set_up and draw
    generators: tuple[int, int, int]  # the room, open and close

lane_sets: dict[str, LaneSet]  # that this CPU has, the best last
add_to_tally: int
long_ratio: int
is_too_deep: int

class Destination:
    # The address, GPU, stream, threads and bytes of a value; then the fields of a Plan.
    def __init__(self, *fields: int | list[tuple[int, int]]) -> None: ...

class Interval(enum.Enum):
    closed_open = 0
    open_closed = 1
    open = 2

class Weights:
    @staticmethod
    def of(weights: NDArray[Any], /) -> Weights: ...
    @staticmethod
    def of_pieces(edges: NDArray[Any], weights: NDArray[Any], /) -> Weights: ...
    @staticmethod
    def poisson(mean: float, /) -> Weights: ...
    def view_on(self, gpu: int, /) -> bytes: ...

class Cursor:
    position: int
    spawned: int
    def borrow(self, sources: Sources, has_rows: bool, /) -> None: ...
    def copy(self) -> Cursor: ...
    def go_to(self, other: Cursor, /) -> None: ...
    def split(self) -> Cursor: ...
    def take_labels(self, count: int, /) -> int: ...
    @staticmethod
    def start(
        engine: str, key: int | bytes, sequence: int, /, has_systems_key: bool = False
    ) -> Cursor: ...
    @property
    def has_systems_key(self) -> bool: ...
    @staticmethod
    def from_text(engine: str, text: str, /) -> Cursor: ...
    @property
    def text(self) -> str: ...
    @property
    def engine(self) -> str: ...
    @property
    def seed(self) -> int | None: ...
    @property
    def sequence(self) -> int: ...

class Distribution:
    types: list[str]
    def __init__(
        self,
        name: str,
        names: list[str],
        labels: list[str],
        narrow: dict[str, str],
        follows_numpy: bool = True,
    ) -> None: ...
    def chosen_type(self, dtype: object, out: object, /) -> str: ...
    # After the parameters come size, dtype, out and part.
    def draw(
        self, cursor: Cursor, threads: int, given: tuple[object, ...], *last: object
    ) -> Values: ...

class RowDistribution:
    types: list[str]
    def __init__(
        self, name: str, names: list[str], /, range: tuple[float, float, str] | None = None
    ) -> None: ...
    def draw(
        self, cursor: Cursor, threads: int, given: tuple[object, ...], columns: int, *last: object
    ) -> Values: ...

class Binding:
    def __init__(self, distribution: Distribution, declared: object, *slots: object) -> None: ...
    def call(self, given: tuple[object, ...], keywords: dict[str, object], /) -> Values: ...

class Directions:
    def __init__(self, dimensions: int, /) -> None: ...
    def fill(
        self,
        seed: int | None,
        sequence: int,
        threads: int,
        name: str,
        first: int,
        count: int,
        type: str,
        out: object,
        /,
    ) -> Values: ...

long_row: int
scratch_bytes: int

def labels_of(law: Distribution, /) -> str: ...
def table_parts(table: Weights, /) -> tuple[bytes, tuple[int, ...]]: ...
def xla_handlers(on_gpu: bool, /) -> dict[str, object]: ...
def plan_draw(
    law: Distribution,
    type: int,
    columns: int,
    given: list[object],
    table: tuple[int, ...],
    ends: tuple[int, ...],
    /,
) -> bytes: ...
def draw_into(
    law: Distribution,
    plan: bytes,
    address: tuple[object, ...],
    given: list[object],
    out: int,
    scratch: int,
    gpu: int,
    stream: int,
    threads: int,
    /,
) -> None: ...
def drop_into(
    type: str,
    address: tuple[object, ...],
    keep: float,
    source: int,
    out: int,
    count: int,
    gpu: int,
    stream: int,
    /,
) -> None: ...
def use_descriptors(descriptors: dict[str, Callable[..., object]], /) -> None: ...
def picks_from_cursor(
    cursor: Cursor,
    threads: int,
    logits: object,
    temperature: object,
    top_k: object,
    top_p: object,
    min_p: object,
    wants_logs: bool,
    out: object,
    /,
) -> Values: ...
def picks_from_seeds(
    threads: int,
    logits: object,
    seeds: object,
    steps: object,
    temperature: object,
    top_k: object,
    top_p: object,
    min_p: object,
    wants_logs: bool,
    out: object,
    /,
) -> Values: ...
def derive(seed: int, /, *labels: int) -> int: ...
def fill_order(
    cursor: Cursor,
    threads: int,
    size: int,
    first: int,
    step: int,
    shape: object,
    type: str,
    out: object,
    /,
) -> Values: ...
def fill_raw(cursor: Cursor, made: NDArray[Any], /) -> None: ...
def first_entries(cursor: Cursor, threads: int, size: int, kept: int, /) -> NDArray[Any]: ...
def shuffle_lines(
    cursor: Cursor, threads: int, items: NDArray[Any], lines: int, count: int, /
) -> None: ...
def few_choices(cursor: Cursor, odds: NDArray[Any], wanted: int, /) -> NDArray[Any] | None: ...
def plain_counts(
    cursor: Cursor, trials: object, odds: object, tolerance: float, /
) -> NDArray[Any] | None: ...
def shuffle(cursor: Cursor, threads: int, items: object, /) -> bool: ...
def after_fork() -> None: ...
def is_recomputing() -> bool: ...
def factors_of(
    matrices: NDArray[Any], type: str, tolerance: float, is_of_floats: bool, /
) -> NDArray[Any]: ...
def plan_bridge(times: NDArray[Any], is_single: bool, /) -> bytes: ...
def finish_paths(plan: NDArray[Any], normals: NDArray[Any], is_single: bool, /) -> None: ...
def are_probabilities(odds: NDArray[Any], tolerance: float, /) -> bool: ...
def lend_through(cursor: Cursor, capsule: object, /) -> None: ...
def plain_subclass_of(parent: type, /) -> type: ...
def clear_fields(parent: type, self: object, /) -> None: ...
def start_gpu(gpu: int, /) -> int: ...
def run_on_cpu(job: object, bound: object, /) -> dict[str, Any]: ...
def run_on_gpu(
    job: object, gpu: int, outputs: int, launch: Callable[[str, int, int, int, bytes], None], /
) -> dict[str, Any]: ...
def fail_together(team: object, cause: str) -> None: ...
def run_on_arrays(job: object, outputs: int, call: Callable[..., object], /) -> dict[str, Any]: ...
def replay_sample(
    job: object, where: object, call: Callable[[Sources], object], bound: object, /
) -> object: ...
def replay_batch(job: object, outputs: int, call: Callable[..., object], batch: int, /) -> None: ...
