"""Whether JAX is turning the running code into a program, in which a draw would be a constant."""

import importlib
from collections.abc import Callable


def trace_reader() -> tuple[Callable[[None], object], object]:
    """A quick function, and what it returns outside all of JAX's transformations."""
    try:
        jax, core = importlib.import_module("jax"), importlib.import_module("jax.extend.core")
        with jax.core.eval_context():
            if hasattr(core, "find_top_trace"):
                return core.find_top_trace, core.find_top_trace(None)
            resting = core.get_opaque_trace_state()
        return lambda _: core.get_opaque_trace_state() == resting, True
    except (ImportError, AttributeError):  # this JAX has no public way to tell
        return bool, False


def refuse_staging() -> None:
    """Under `grad` or `vmap` alone, the code runs again at each call, and so may draw."""
    jax = importlib.import_module("jax")
    if isinstance(jax.lax.iota("int32", 1), jax.core.Tracer):
        raise RuntimeError(
            "JAX is tracing, so every call of this program would repeat the Generator's values: "
            "draw with gridrand.jax, or make a constant under jax.ensure_compile_time_eval()"
        )
