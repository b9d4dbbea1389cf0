"""The call that keeps each sample."""

from collections.abc import Callable
from typing import Any, Literal

from .. import _native
from .._arrays import framework_of
from .._arrays.arguments import Array
from .._arrays.output import Output, chosen_type
from .._generator import Seed
from ._estimate import Runner, keywords_of, runner_of
from ._faults import SampleAddress, SampleError
from ._job import Job


def _fill(out: Array, shape: tuple[int, ...], runner: Runner, job: Job) -> Array:
    output = Output(out, "float64", shape, None)
    if output.gpu not in (-1, runner.gpu):
        return output.assign(_fill(None, shape, runner, job))
    job.has_rows_on_host = output.gpu < 0
    is_read = (
        out is not None and job.has_rows_on_host and runner.may_read(output.framework.to_numpy())
    )
    output.open(job.threads, "float64", in_one_run=True, via_copy=is_read)
    output.framework.wait()  # the run has a stream of its own
    job.rows = output.address
    try:
        runner.run()
    except _native.BadSample as bad:
        fault = SampleError(bad.args[0], SampleAddress(*bad.args[1:]), job.seed)
    else:
        return output.close()
    raise runner.explain(fault)


def sample(
    function: Callable[..., Any],
    samples: int | float,
    *,
    seed: Seed = None,
    args: tuple[object, ...] = (),
    out: Array = None,
    device: str | None = None,
    threads: int = 0,
    vectorized: bool = False,
    method: Literal["plain", "antithetic", "quasi"] = "plain",
    engine: str = "philox",
    dimensions: int = 0,
    replicates: int = 32,
    batch_size: int = 0,
) -> Array:
    """The samples that `estimate` would take, as an array of float64 with a row for each.

    Its shape is (samples,) if the function returns one number, and else (samples, outputs). The
    function may return an array as long as a path. An antithetic row is the mean of its pair, and
    the rows of "quasi" go replicate by replicate.

    out
        A NumPy, PyTorch or CuPy array to fill and return, on the host or on a GPU. Without one, the
        result is NumPy's. After a `SampleError`, some of its rows may have been written.
    device
        Where the function runs. By default that is where `out` is, or the CPU.

    The other keywords are those of `estimate`.
    """
    given = locals().copy()
    chosen_type(None, given.pop("out"), ["float64"])
    if str(method) == "adaptive":
        raise ValueError("the adaptive method weighs its samples, so sample cannot keep them")
    home = framework_of(out)
    if home is not None:
        home.refuse_capture("sample waits for its rows, so it cannot be captured in a graph")
    if device is None:
        given["device"] = "cpu" if not home or home.on_host or vectorized else f"cuda:{home.gpu}"
    given = keywords_of(**given)
    job = Job(given, keeps_samples=True)
    if not 0 < job.samples <= 2**53:
        raise ValueError("samples must be from 1 to 2^53")
    runner = runner_of(given, job)
    runner.prepare()
    shape = (job.samples,) if runner.is_scalar else (job.samples, runner.outputs)
    return _fill(out, shape, runner, job)
