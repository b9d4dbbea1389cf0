"""A function for arguments of certain kinds, as one piece of scalar LLVM IR."""

import copy
from collections.abc import Callable, Hashable, Iterable
from itertools import chain
from types import FunctionType
from typing import Any, TypeVar

from llvmlite import binding
from numpy.typing import NDArray

from .. import _native
from . import (
    advice,
    array_draws,  # noqa: F401  (it adds rules)
    entry,
    foreign,
    integer_arrays,  # noqa: F401  (so does this)
    internals,
    prepared,
    same_bits,
)
from .arguments import Argument, kind_of, leaves_of, view_of
from .complaints import complaining
from .faults import Place, Refusal
from .in_numba import type_of
from .snapshot import Snapshot
from .tally_axes import tally_type

Made = TypeVar("Made")
_MOST_KEPT = 256
_OTHER_GENERATORS = "numba_get_np_random_state", "numba_get_py_random_state"
_kept: dict[Hashable, "Program"] = {}


def _parsed(module: Any) -> Any:
    for function in module.functions:
        if not function.is_declaration:
            function.attributes.discard("noinline")
            function.attributes.add("alwaysinline")
    return binding.parse_assembly(str(module))


def _fault_test(root: str) -> Any:
    """A CPU's source has a flag. In lanes and on a GPU the draws note faults themselves."""
    flag = f"%at = getelementptr i8, ptr %source, i64 {_native.place_of_fault}"
    read = f"{flag}\n%set = load i8, ptr %at\n%is = icmp ne i8 %set, 0\nret i1 %is"
    body = read if root == entry.SAMPLE else "ret i1 false"
    return binding.parse_assembly(
        f"define i1 @{foreign.IS_FAULTY}(ptr %source) alwaysinline {{\n{body}\n}}"
    )


class Program:
    """`outputs` is how many its entry stores, which is 1 for a function that returns nothing."""

    def __init__(self, snapshot: Snapshot, takes_tally: bool, axes: tuple[int, ...]) -> None:
        lent = [type_of("source"), tally_type(axes)][: 1 + takes_tally]
        with internals.compiling():
            compiled = snapshot.compiled(chain(lent, map(entry.argument_type, snapshot.kinds)))
        returned = compiled.signature.return_type
        self.form = entry.form_of(returned, takes_tally=takes_tally)
        self.outputs = len(returned) if self.form == "tuple" else 1
        self.takes_tally, self._compiled = takes_tally, compiled

        self._libraries = list(compiled.library.with_needs())
        self.arrays = {k: v for each in self._libraries for k, v in each.arrays.items()}
        self._tables = {k: v for each in self._libraries for k, v in each.tables.items()}
        self.environments = {k: v for x in self._libraries for k, v in x.environments.items()}
        self._link(None)
        if used := {each.name for each in self._linked.functions}.intersection(_OTHER_GENERATORS):
            raise Refusal(advice.DRAW_FROM_RNG, self.place_of(used))
        *_, (self._words, _) = leaves_of(snapshot.kinds)
        self._needs = self._find_needs() if prepared.is_asked_in(self._linked) else []

    @property
    def returned(self) -> int:
        """How many outputs the driver is told of."""
        return 0 if self.form == "nothing" else self.outputs

    def _link(self, length: int | None) -> None:
        with internals.compiling():
            start = entry.module_for(self._compiled, 1 + self.takes_tally, self.form, length)
        self._linked = _parsed(start)
        for library in self._libraries:
            for module in library.modules:
                self._linked.link_in(_parsed(module))
        self._linked.link_in(_parsed(same_bits.redirect(self._linked)))
        self._made: dict[Hashable, Any] = {}

    def with_length(self, length: int) -> "Program":
        """Of a function that returns an array. This one gives only the array's length."""
        other = copy.copy(self)
        other.outputs = length
        other._link(length)
        return other

    def _find_needs(self) -> list[prepared.Need]:
        try:
            return prepared.needs_of(self._inlined(entry.SAMPLE), entry.SAMPLE, self.arrays)
        except prepared.NotFixed as call:
            raise Refusal(prepared.complaint_about(*call.args), self.place_of(call.args)) from None

    def with_prepared(self, arguments: tuple[Argument, ...]) -> tuple[Argument, ...]:
        """All that its entry reads."""
        return *arguments, *(prepared.made_for(x, arguments, self.arrays) for x in self._needs)

    def array_on(self, symbol: str, gpu: int) -> NDArray[Any]:
        """One of `arrays`, as that GPU needs it."""
        return view_of(self._tables[symbol], gpu) if symbol in self._tables else self.arrays[symbol]

    def scalar(self, root: str) -> Any:
        """A new module with that function of entry.py. Only recursion leaves others in it."""
        module = self._inlined(root)
        if not self._needs:
            return module
        return prepared.with_loads(module, root, self.arrays, self._needs, self._words)

    def _inlined(self, root: str) -> Any:
        module = self._linked.clone()
        module.link_in(_fault_test(root))
        for function in module.functions:
            if not function.is_declaration and function.name != root:
                function.linkage = "internal"
        # No pass touches a loop, which is left for each device's compiler to shape.
        passes = binding.create_new_module_pass_manager()
        passes.add_always_inliner_pass()
        for _ in range(3):
            passes.add_sroa_pass()
            passes.add_sccp_pass()
            passes.add_simplify_cfg_pass()
            passes.add_instruction_combine_pass()
            passes.add_jump_threading_pass()
            passes.add_refprune_pass()
        passes.add_aggressive_dce_pass()
        passes.add_simplify_cfg_pass()
        passes.add_global_dead_code_eliminate_pass()
        passes.add_instruction_namer_pass()
        passes.run(module, internals.pass_builder())
        return module

    def place_of(self, symbols: Iterable[str]) -> Place | None:
        """The user's line that leads to one of these."""
        wanted = set(symbols)
        while True:
            for library in self._libraries:
                if found := wanted & library.places.keys():
                    place: Place = library.places[min(found)]
                    return place
            users = [x for y in self._libraries for x in y.modules if wanted & x.globals.keys()]
            more = {each.name for x in users for each in x.functions if not each.is_declaration}
            if more <= wanted:
                return None
            wanted |= more

    def made(self, make: Callable[..., Made], *settings: Hashable) -> Made:
        """make(self, *settings), once."""
        with internals.lock:
            if (make, settings) not in self._made:
                self._made[make, settings] = make(self, *settings)
            found: Made = self._made[make, settings]
            return found


def program_for(
    function: FunctionType,
    arguments: tuple[Argument, ...],
    *,
    takes_tally: bool,
    axes: tuple[int, ...] = (),
    named: FunctionType | None = None,
) -> Program:
    """`axes` has their lengths, for a tally that has several. Complaints are of `named`."""
    kinds = tuple(map(kind_of, arguments))
    with internals.lock, complaining(named or function):
        snapshot = Snapshot(function, kinds)
        key = snapshot.key, takes_tally, axes
        is_kept = key in _kept
        _kept[key] = _kept.pop(key) if is_kept else Program(snapshot, takes_tally, axes)
        if len(_kept) > _MOST_KEPT:
            del _kept[next(iter(_kept))]
        return _kept[key]
