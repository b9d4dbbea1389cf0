"""The calls that take a mean, and that take one of its samples again."""

import contextlib
import inspect
import os
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Literal, TypeAlias

from .. import _native
from .._arrays.arguments import word64
from .._generator import Seed
from ._faults import SampleAddress, SampleError
from ._job import Job
from ._label import label_of
from ._label_of_format_2 import label_of_format_2
from ._progress import Bar, is_watched
from ._result import Progress, Result, result_of
from ._scalar import ScalarFunction
from ._team import Team
from ._vectorized import VectorizedFunction

Runner: TypeAlias = ScalarFunction | VectorizedFunction


def runner_of(given: Mapping[str, Any], job: Job) -> Runner:
    if not isinstance(given["args"], tuple):
        raise TypeError(
            f"args must be a tuple, such as (100.0,), not {type(given['args']).__name__}"
        )
    kind = VectorizedFunction if given["vectorized"] else ScalarFunction
    return kind(given["function"], given["args"], job)


def estimate(
    function: Callable[..., Any],
    samples: int | float,
    *,
    seed: Seed = None,
    args: tuple[object, ...] = (),
    device: str = "cpu",
    threads: int = 0,
    vectorized: bool = False,
    method: Literal["plain", "antithetic", "quasi", "adaptive"] = "plain",
    engine: str = "philox",
    dimensions: int = 0,
    replicates: int = 32,
    target_error: float = 0,
    target_relative_error: float = 0,
    batch_size: int = 0,
    confidence: float = 0.95,
    controls: Mapping[int, float] | Iterable[tuple[int, float]] = (),
    histogram: Sequence[float] | None = None,
    tally_bins: int | Sequence[int] = 0,
    quantiles: Sequence[float] = (),
    quantile_output: int = 0,
    label: str | None = None,
    checkpoint: str | os.PathLike[str] | None = None,
    checkpoint_seconds: float = 60,
    on_progress: Callable[[Progress], object] | None = None,
    progress_seconds: float = 0.25,
    team: Any = None,  # noqa: ANN401
) -> Result:
    """The mean of `function(rng, *args)` over `samples` samples, and its error.

    The function is compiled for `device`, which is "cpu", "cuda" or "cuda:N". It draws from `rng`,
    and returns a number, or a tuple or an array of up to 256. Its `args` may be numbers, arrays,
    None, functions, `WeightTable`s, and tuples, named tuples and dataclasses of these. With no
    `seed` the system gives one, and the result has it.

    vectorized
        Nothing is compiled: `function(rng, n, *args)` returns an array of n samples.
    method, dimensions, replicates
        "quasi" draws from Sobol points, and "adaptive" moves them towards the function's peaks.
        Both need `dimensions`, the number of draws that a sample makes.
    engine
        For "plain" and "antithetic": "philox", "philox-sfc32" (the fastest) or "xorwow".
    target_error, target_relative_error
        Stop once the first output has a reliable error no larger. `samples` is then a limit.
    controls
        Outputs whose means are known, such as {1: 0.5}. They correct the others.
    histogram
        (low, high, bins), or (low, high, bins, output).
    tally_bins
        The function takes `tally` after `rng`, and calls `tally.add(bin, weight)`. It need return
        nothing. With several axes, as in (nx, ny), a bin is a tuple.
    quantiles, quantile_output
        Levels between 0 and 1, of one output.
    checkpoint, checkpoint_seconds, label
        A file to resume from and to keep up to date. The same call with more `samples` or a tighter
        target goes on from it. One with another label, or whose samples come out otherwise now, is
        refused. By default the label is made from the function's code and all that it names.
    on_progress, progress_seconds
        Gets a `Progress`, and takes the place of the bar. To break the run off, raise.
    team
        An mpi4py communicator. Every rank makes the same call, and gets the result.

    A sample that raises or is not finite ends the run with `SampleError`. A function that cannot be
    compiled raises `TypeError`, with its line.
    """
    given = locals().copy()
    with contextlib.ExitStack() as scope:
        ranks = None if team is None else scope.enter_context(Team(team))
        job = Job(given)
        job.team = ranks
        runner = runner_of(given, job)
        if label is None and (checkpoint or team is not None):
            job.usual_label = label_of(function, args)
        if label is None and checkpoint and os.path.exists(checkpoint):
            job.label_of_format_2 = label_of_format_2(function, args)
        job.name_axes()
        runner.prepare()

        def result(fields: dict[str, Any]) -> Result:
            return result_of(fields, job, is_scalar=runner.is_scalar)

        if on_progress is None and is_watched():
            on_progress = scope.enter_context(contextlib.closing(Bar()))
        if (tell := on_progress) is not None:
            job.report = lambda done, goal, seconds, so_far: tell(
                Progress(done, goal, seconds, result(so_far))
            )
        try:
            return result(runner.run())
        except KeyboardInterrupt as stop:
            if checkpoint:
                stop.add_note(f"The same call goes on from the checkpoint {checkpoint}.")
            raise
        except _native.BadSample as bad:
            fault = SampleError(bad.args[0], SampleAddress(*bad.args[1:]), job.seed)
    raise runner.explain(fault)


def keywords_of(**given: Any) -> dict[str, Any]:  # noqa: ANN401
    """All of `estimate`'s arguments, with its defaults for those that are not given."""
    bound = inspect.signature(estimate).bind(**given)
    bound.apply_defaults()
    return bound.arguments


def replay(
    function: Callable[..., Any],
    where: SampleAddress,
    *,
    seed: Seed,
    **settings: Any,  # noqa: ANN401
) -> Any:  # noqa: ANN401
    """Calls the function once, uncompiled, with the numbers of one sample, and returns its value.

    So `print` and a debugger work in it. `where` is that of a `SampleError`. `settings` are the
    keywords of `estimate`, of which `args`, `method`, `engine`, `dimensions` and `tally_bins` must
    be the run's. A vectorized function makes its whole batch again, and the adaptive method first
    adapts again, so those need all of the run's settings, `samples` too.
    """
    needs_all = settings.get("vectorized") or settings.get("method") == "adaptive"
    usual = {} if needs_all else {"samples": 2}
    given = keywords_of(function=function, seed=seed, **usual | settings)
    if seed is None:
        raise ValueError("a replay needs the run's seed, which its error or result has")
    which, first, mirrored = SampleAddress(*where)
    where = SampleAddress(word64("sequence", which), word64("position", first), bool(mirrored))
    return runner_of(given, Job(given)).replay(where)
