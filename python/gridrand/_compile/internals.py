"""A target for Numba that makes unoptimized IR with Python's checks in it, and runs nothing.

Only this file uses Numba's private names. So pyproject.toml bounds Numba's version, and with it
LLVM's. tests/python/test_meaning.py is the test to run before raising that bound.
"""

import contextlib
import hashlib
import operator
import weakref
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from types import FunctionType
from typing import Any

import numba
import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import (
    callconv,
    cgutils,
    codegen,
    compiler,
    compiler_lock,
    compiler_machinery,
    cpu,
    dispatcher,
    errors,
    ir_utils,
    lowering,
    registry,
    target_extension,
    typed_passes,
    typing,
    untyped_passes,
)
from numba.core import ir as numba_ir
from numba.core.runtime import rtsys
from numba.cpython import slicing
from numba.np import arrayobj, npyimpl, ufunc_db
from numba.np.ufunc.dufunc import DUFunc

from . import advice, arithmetic, checks, faults, foreign, operands, rewrites, same_bits
from .kinds import common_type, holds_one_type, number_in
from .operands import Invocation, Operand

TARGET = "gridrand"
_I64 = ir.IntType(64)
_host = registry.cpu_target
lock = compiler_lock.global_compiler_lock


def _is_checked(function: Any) -> bool:
    """Numba's own functions count on its own arithmetic."""
    return function.__module__ is not None and function.__module__.partition(".")[0] != "numba"


class Library(codegen.CodeLibrary):
    """One function's IR, and what that needs."""

    def __init__(self, maker: Any, name: str) -> None:
        super().__init__(maker, name)
        self.modules: list[Any] = []
        self.libraries: list[Library] = []
        self.arrays: dict[str, Any] = {}  # constants, by their symbols
        self.tables: dict[str, Any] = {}  # those among them that are views of a WeightTable
        self.environments: dict[str, Any] = {}  # Python's objects, for print
        self.places: dict[str, faults.Place] = {}  # the user's first line that names a symbol

    def add_linking_library(self, library: Any) -> None:
        if not isinstance(library, Library):
            raise errors.UnsupportedError("it calls code that Numba has compiled apart")
        self.libraries.append(library)

    def add_ir_module(self, module: Any) -> None:
        same_bits.settle_integers(module)
        self.modules.append(module)
        _definers.update((each.name, self) for each in module.functions if not each.is_declaration)

    def finalize(self) -> None:
        self._finalized = True

    def get_function(self, name: str) -> Any:
        return next(each.globals[name] for each in self.modules if name in each.globals)

    def get_llvm_str(self) -> str:
        return "\n".join(map(str, self.modules))

    get_asm_str = get_llvm_str

    def with_needs(self, seen: set["Library"] | None = None) -> Iterator["Library"]:
        seen = set() if seen is None else seen
        if self not in seen:
            seen.add(self)
            yield self
            # A recursive call names its function before there is a library to link.
            named = (x.name for each in self.modules for x in each.functions if x.is_declaration)
            for each in [*self.libraries, *(_definers[x] for x in named if x.startswith("_ZN"))]:
                yield from each.with_needs(seen)


_definers: "weakref.WeakValueDictionary[str, Library]" = weakref.WeakValueDictionary()


class _Codegen(codegen.Codegen):
    def create_library(self, name: str) -> Library:
        return Library(self, name)

    def insert_unresolved_ref(self, builder: Any, shape: Any, name: str) -> Any:
        return cgutils.get_or_insert_function(builder.module, shape, name)

    def _create_empty_module(self, name: str) -> Any:
        return _host.target_context.create_module(name)

    _add_module = None

    @property
    def target_data(self) -> Any:
        return _host.target_context.target_data


class _Calls(callconv.CPUCallConv):
    """An exception is a code of faults.py, in place of the address of a pickle."""

    def set_static_user_exc(
        self, builder: Any, exc: Any, exc_args: Any = None, loc: Any = None, func_name: Any = None
    ) -> None:
        place = faults.code_of_place(getattr(builder, "place", None))
        code = _I64(place | faults.code_of_cause(exc or RuntimeError, exc_args or ()))
        slot = self._get_excinfo_argument(builder.function)
        builder.store(builder.inttoptr(code, callconv.excinfo_ptr_t), slot)

    def set_dynamic_user_exc(self, builder: Any, exc: Any, *_: Any, **__: Any) -> None:
        self.set_static_user_exc(builder, exc)

    def return_status_propagate(self, builder: Any, status: Any) -> None:
        code = self.code_of(builder, status)
        lacks_place = builder.icmp_unsigned("<", code, _I64(2**32))
        place = _I64(faults.code_of_place(getattr(builder, "place", None)))
        code = builder.or_(code, builder.select(lacks_place, place, _I64(0)))
        pointer = builder.inttoptr(code, callconv.excinfo_ptr_t)
        super().return_status_propagate(builder, status._replace(excinfoptr=pointer))

    @staticmethod
    def code_of(builder: Any, status: Any) -> Any:
        return builder.select(
            status.is_user_exc, builder.ptrtoint(status.excinfoptr, _I64), _I64(1)
        )


def _is_ufunc_of_numbers(key: object, signature: Any) -> bool:
    kinds = signature.return_type, *signature.args
    is_listed = isinstance(key, np.ufunc) and key in ufunc_db.get_ufuncs()
    return is_listed and all(isinstance(each, types.Number | types.Boolean) for each in kinds)


def _reshape_packed(reshape: Any, builder: Any, *given: Any) -> Any:
    """Numba has a C function work out the strides, which neither a GPU nor lanes can see into."""
    made = reshape(builder, *given)
    asked = builder.module.globals["numba_attempt_nocopy_reshape"]
    steps = (step for block in builder.function.blocks for step in block.instructions)
    *_, call = (step for step in steps if getattr(step, "callee", None) is asked)
    ours = ir.Function(builder.module, asked.ftype, builder.module.get_unique_name("lay_out"))
    ours.linkage = "internal"
    *_, shape, strides, stride, _ = ours.args
    body = ir.IRBuilder(ours.append_basic_block())
    for axis in map(_I64, reversed(range(call.args[3].constant))):
        body.store(stride, body.gep(strides, [axis]))
        stride = body.mul(stride, body.load(body.gep(shape, [axis])))
    body.ret(call.type(1))
    call.replace_callee(ours)
    return made


class _Context(cpu.CPUContext):
    enable_boundscheck = False  # in place of a property that an environment variable overrules

    def init(self) -> None:
        self.is32bit = False
        self._internal_codegen = _Codegen()
        rtsys.initialize(_host.target_context)  # else it would be compiled for this target

    @property
    def call_conv(self) -> _Calls:
        return _Calls(self)

    def post_lowering(self, module: Any, library: Library) -> None:
        """There is no fast-math, and each device has its own allocator."""

    def get_executable(self, library: Library, description: Any, environment: Any) -> object:
        library.environments[self.get_env_name(description)] = environment
        return library

    def get_function(self, function: Any, signature: Any, *rest: Any, **named: Any) -> Any:
        found = super().get_function(function, signature, *rest, **named)
        key = getattr(function, "typing_key", function)
        if key == "array.reshape" and signature.as_function().args[0].layout == "C":
            return partial(_reshape_packed, found)
        if _is_ufunc_of_numbers(key, signature):  # which Numba would put in a loop of one turn
            kernel = npyimpl._ufunc_db_function(key)
            return lambda builder, given, *_: kernel(self, builder, signature).generate(*given)
        is_real_power = key is operator.pow and isinstance(signature.args[0], types.Float)
        if is_real_power and (operation := arithmetic.operation_for(key, signature.args)):
            return lambda builder, given, *_: self._apply(operation, builder, signature.args, given)
        is_index = key is operator.getitem or key is operator.setitem
        if not (is_index and isinstance(signature.args[0], types.NumpyFlatType)):
            return found

        def checked(builder: Any, given: Any, *more: Any) -> Any:
            """Numba neither checks an index into `flat`, nor counts one from the end."""
            flat, index, *value = given
            array = self.make_helper(builder, signature.args[0], flat).array
            count = self.make_array(signature.args[0].array_type)(self, builder, array).nitems
            index = slicing.fix_index(builder, index, count)
            cgutils.do_boundscheck(self, builder, index, count)
            return found(builder, [flat, index, *value], *more)

        return checked

    def get_ufunc_info(self, function: Any) -> Any:
        """Numba's cube root misses that of 1,000. Its integers lose bits in a power, have the
        wrong sign in `fmod` and `sign`, and do not wrap round as NumPy's do in `lcm`."""

        def cube_root(_: Any, builder: Any, signature: Any, given: Any) -> Any:
            shape = ir.FunctionType(given[0].type, [given[0].type])
            name = "cbrtf" if signature.return_type == types.float32 else "cbrt"
            return builder.call(cgutils.get_or_insert_function(builder.module, shape, name), given)

        def power(own: Any, context: Any, builder: Any, signature: Any, given: Any) -> Any:
            if not (hasattr(builder, "raise_if") and isinstance(signature.args[1], types.Integer)):
                return own(context, builder, signature, given)
            exponent = self.cast(builder, given[1], signature.args[1], types.int64)
            return arithmetic.wrapping_power(builder, given[0], exponent)

        def rest(_: Any, builder: Any, __: Any, given: Any) -> Any:
            return arithmetic.truncated_rest(builder, *given)

        def unsigned_sign(_: Any, builder: Any, __: Any, given: Any) -> Any:
            zero = given[0].type(0)
            return builder.zext(builder.icmp_unsigned("!=", given[0], zero), zero.type)

        def multiple(gcd: Any, context: Any, builder: Any, signature: Any, given: Any) -> Any:
            divisor = gcd(context, builder, signature, given)
            return arithmetic.common_multiple(builder, divisor, given, signature.args[0].signed)

        if function is np.lcm:
            return {x: partial(multiple, gcd) for x, gcd in self.get_ufunc_info(np.gcd).items()}
        loops = super().get_ufunc_info(function)
        if function is np.fmod:
            return loops | {f"{x}{x}->{x}": rest for x in "bhilq"}
        if function is np.sign:
            return loops | {f"{x}->{x}": unsigned_sign for x in "BHILQ"}
        if function is np.power:
            return {kinds: partial(power, own) for kinds, own in loops.items()}
        return dict.fromkeys(loops, cube_root) if function is np.cbrt else loops

    def cast(self, builder: Any, value: Any, given: Any, wanted: Any) -> Any:
        if isinstance(given, types.IntegerLiteral) and not isinstance(wanted, types.Literal):
            value, given = self.get_constant(given, given.literal_value), given.literal_type
        if hasattr(builder, "raise_if"):
            checks.check_conversion(builder, value, given, wanted)
            if builder.must_keep_values:
                checks.check_nothing_is_lost(builder, value, given, wanted)
        elif isinstance(given, types.Float) and isinstance(wanted, types.Integer):
            value = same_bits.within(builder, value, wanted)  # in Numba's own functions
        return super().cast(builder, value, given, wanted)

    def generic_compare(self, builder: Any, key: Any, kinds: Any, values: Any) -> Any:
        """It compares the items of tuples and lists."""
        if (operation := arithmetic.operation_for(key, kinds)) is None:
            return super().generic_compare(builder, key, kinds, values)
        return self._apply(operation, builder, kinds, values)

    def _apply(self, operation: arithmetic.Operation, builder: Any, kinds: Any, values: Any) -> Any:
        operands = map(partial(self.cast, builder), values, kinds, operation.operands)
        return operation.generate(builder, *operands)

    def constant_data(self, builder: Any, symbol: str, items: Any) -> Any:
        """Its items stay out of the IR, where each byte would take a microsecond."""
        self.active_code_library.arrays[symbol] = items
        if symbol not in builder.module.globals:
            data = ir.GlobalVariable(
                builder.module, ir.ArrayType(ir.IntType(8), items.nbytes), symbol
            )
            data.global_constant, data.align = True, 8
        return builder.module.globals[symbol]

    def make_constant_array(self, builder: Any, kind: Any, array: Any) -> Any:
        items = np.array(array, order="F" if kind.layout == "F" else "C")
        # prepared.py reads the array of a symbol, so equal bytes are not enough to share one.
        form = repr((items.dtype, items.shape, items.strides)).encode()
        symbol = f"gridrand_array_{hashlib.sha256(form + items.tobytes('A')).hexdigest()[:32]}"
        made = self.make_array(kind)(self, builder)
        data = builder.bitcast(self.constant_data(builder, symbol, items), made.data.type)
        shape, strides = ([_I64(n) for n in each] for each in (items.shape, items.strides))
        self.populate_array(
            made, data=data, shape=shape, strides=strides, itemsize=items.itemsize, meminfo=None
        )
        return made._getvalue()


class _Signature(typing.Signature):
    __slots__ = ("operation",)


class _Redirected(typing.Signature):
    """Of a call that stands for another."""

    __slots__ = ()


@contextlib.contextmanager
def _as_typing_errors() -> Iterator[None]:
    """Numba adds the line to those."""
    try:
        yield
    except faults.Refusal as refusal:
        raise errors.TypingError(str(refusal)) from None


class _Typing(typing.Context):
    def _is_in_checked_code(self) -> bool:
        return len(self.callstack) > 0 and _is_checked(self.callstack[0].func_id.func)

    def resolve_function_type(self, callee: Any, given: Any, named: Any) -> Any:
        if isinstance(callee, types.Type):
            by_name = {name: Operand(kind) for name, kind in dict(named).items()}
            call = Invocation(Operand(callee), [*map(Operand, given)], by_name)
            with _as_typing_errors():
                meant = operands.meaning_of_call(call)
            if meant is not None:
                return _Redirected(self.signature_of(meant).return_type, tuple(given), None)
        if self._is_in_checked_code() and not named:
            key = callee.typing_key if isinstance(callee, types.Function) else callee
            key = callee.instance_type if isinstance(callee, types.NumberClass) else key
            with _as_typing_errors():
                operation = arithmetic.operation_for(key, tuple(given))
            if operation is not None:
                found = _Signature(operation.result, operation.operands, None)
                found.operation = operation
                return found
            given = arithmetic.beside_words(key, tuple(given))
        return super().resolve_function_type(callee, given, named)

    def signature_of(self, call: Invocation) -> Any:
        given = tuple(each.kind for each in call.given)
        named = {name: each.kind for name, each in call.named.items()}
        found = self.resolve_function_type(call.callee.kind, given, named)
        if found is None:
            raise errors.TypingError(f"{call.callee.kind} cannot be called with {given}")
        return found

    def resolve_getattr(self, owner: Any, name: str) -> Any:
        with _as_typing_errors():
            meant = operands.meaning_of_attribute(Operand(owner), name)
        if isinstance(meant, Invocation):
            return self.signature_of(meant).return_type
        return meant.kind if meant else super().resolve_getattr(owner, name)

    def unify_pairs(self, first: Any, second: Any) -> Any:
        own = common_type(first, second) if self._is_in_checked_code() else None
        return own or super().unify_pairs(first, second)

    def resolve_value_type(self, value: Any) -> Any:
        """Numba makes functions for the CPU of inner functions, and of some of its own."""
        if isinstance(value, registry.CPUDispatcher):
            if "for_gridrand" not in vars(value):
                value.for_gridrand = wrap(value.py_func)
            value = value.for_gridrand
        if reason := advice.against(value):
            raise ValueError(reason)  # to which Numba adds the line
        try:
            return super().resolve_value_type(value)
        except ValueError:
            raise ValueError(advice.for_value(value)) from None

    def resolve_module_constants(self, module: Any, name: str) -> Any:
        """Numba's own would drop the advice."""
        try:
            return self.resolve_value_type(getattr(module.pymod, name))
        except (AttributeError, ValueError) as error:
            raise errors.TypingError(str(error)) from None


class _Lower(lowering.Lower):
    @cached_property
    def _masked(self) -> set[str]:
        calls = self.fndesc.calltypes
        of_wholes = {each for each, found in calls.items() if isinstance(found, _Signature)}
        return rewrites.masked_operations(self.func_ir, of_wholes, self.typeof)

    def lower_inst(self, statement: Any) -> None:
        builder, known = self.builder, len(self.module.globals)
        is_ours = self.fndesc.modname.startswith("gridrand.")
        builder.place = None if is_ours else faults.Place(self.loc.filename, self.loc.line)
        kinds = [self.fndesc.typemap.get(each.name) for each in statement.list_vars()]
        builder.must_keep_values = any(map(holds_one_type, kinds))
        may_wrap = isinstance(statement, numba_ir.Assign) and statement.target.name in self._masked
        builder.raise_if = partial(self._raise_if, may_wrap=may_wrap)
        try:
            super().lower_inst(statement)
        except (AssertionError, AttributeError, KeyError, TypeError) as error:
            raise faults.Refusal("Numba fails on the types in this line", builder.place) from error
        if builder.place and len(self.module.globals) > known:
            self.library.places |= dict.fromkeys(list(self.module.globals)[known:], builder.place)

    @cached_property
    def _lent(self) -> dict[str, Any]:
        """The values of the variables that `_invoke` has added."""
        return {}

    def loadvar(self, name: str) -> Any:
        return self._lent[name] if name in self._lent else super().loadvar(name)

    def _operand(self, variable: Any) -> Operand:
        return Operand(self.typeof(variable.name), lambda *_: self.loadvar(variable.name))

    def _invocation_of(self, call: Any) -> Invocation:
        given = [*map(self._operand, call.args)]
        if rest := call.vararg and self._operand(call.vararg):
            given += [rest.member(*each) for each in enumerate(rest.kind)]
        named = {name: self._operand(each) for name, each in dict(call.kws).items()}
        return Invocation(self._operand(call.func), given, named)

    def _invoke(self, kind: Any, call: Invocation) -> Any:
        def variable(each: Operand) -> Any:
            name = f"$lent{len(self.fndesc.typemap)}"
            self.fndesc.typemap[name] = each.kind
            self._lent[name] = each.make(self.context, self.builder)
            return numba_ir.Var(None, name, self.loc)

        named = [(name, variable(each)) for name, each in call.named.items()]
        made = numba_ir.Expr.call(
            variable(call.callee), [*map(variable, call.given)], named, self.loc
        )
        typer = self.context.typing_context
        with typer.callstack.register(_Target, None, self.func_ir.func_id, ()):
            self.fndesc.calltypes[made] = typer.signature_of(call)
        return self.lower_expr(kind, made)

    def _meaning_of(self, expression: Any) -> Operand | Invocation | None:
        if expression.op == "getattr":
            return operands.meaning_of_attribute(self._operand(expression.value), expression.attr)
        if expression.op == "call" and isinstance(self.fndesc.calltypes[expression], _Redirected):
            return operands.meaning_of_call(self._invocation_of(expression))
        return None

    def lower_expr(self, kind: Any, expression: Any) -> Any:
        if isinstance(meant := self._meaning_of(expression), Invocation):
            return self._invoke(kind, meant)
        if meant is not None:
            value = meant.cast(kind).make(self.context, self.builder)
            self.incref(kind, value)
            return value
        if expression.op == "call":
            function = getattr(self.typeof(expression.func.name), "typing_key", None)
            given, rest = expression.args, expression.vararg
        elif expression.op == "unary":
            function, given, rest = expression.fn, [expression.value], None
        elif expression.op.endswith("binop"):
            function, given, rest = expression.fn, [expression.lhs, expression.rhs], None
        else:
            return super().lower_expr(kind, expression)
        signature, kinds = self.fndesc.calltypes[expression], [self.typeof(x.name) for x in given]
        are_writable = all(isinstance(each, types.Array) and each.mutable for each in kinds)
        if expression.op == "inplace_binop" and are_writable:
            return self._in_place(kind, expression)
        if isinstance(signature, _Signature):
            operands = self.fold_call_args(None, signature, given, rest, ())
            value = signature.operation.generate(self.builder, *operands)
            value = self.context.cast(self.builder, value, signature.return_type, kind)
        else:
            value = super().lower_expr(kind, expression)
        kinds = [*map(number_in, kinds)]
        if isinstance(kind, types.Float) and kinds and checks.has_domain(function, kinds):
            pairs = zip(given, kinds, strict=True)
            reals = (self._operand(x).cast(own) for x, own in pairs if isinstance(own, types.Float))
            made = [each.make(self.context, self.builder) for each in reals]
            checks.check_domain(self.builder, made, value)
        if function is range and isinstance(kind, types.RangeType):
            checks.check_range(self.builder, signature, value)
        return value

    def _in_place(self, kind: Any, expression: Any) -> Any:
        """As NumPy does, it reads a copy of an array that may overlap the one that it changes."""
        builder, context, change = self.builder, self.context, expression.fn
        names = expression.lhs.name, expression.rhs.name
        kinds, values = [*map(self.typeof, names)], [*map(self.loadvar, names)]
        ends = []
        for own, value in zip(kinds, values, strict=True):
            array = context.make_array(own)(context, builder, value)
            layout = (cgutils.unpack_tuple(builder, x) for x in (array.shape, array.strides))
            ends += arrayobj.get_array_memory_extents(
                context, builder, own, array, *layout, array.data
            )
        result = cgutils.alloca_once(builder, context.get_value_type(kind))
        with builder.if_else(arrayobj.extents_may_overlap(context, builder, *ends)) as (
            meet,
            apart,
        ):
            with meet:
                made = context.compile_internal(
                    builder, lambda a, b: change(a, b.copy()), kind(*kinds), values
                )
                builder.store(made, result)
            with apart:
                builder.store(super().lower_expr(kind, expression), result)
        return builder.load(result)

    def _lower_call_RecursiveCall(self, *given: Any) -> Any:
        shape = ir.FunctionType(ir.IntType(32), [])
        ask = cgutils.get_or_insert_function(self.module, shape, foreign.IS_TOO_DEEP)
        is_too_deep = cgutils.as_bool_bit(self.builder, self.builder.call(ask, []))
        self.builder.raise_if(is_too_deep, RecursionError, "its calls take over 4 MiB of stack")
        return super()._lower_call_RecursiveCall(*given)

    def _raise_if(
        self, condition: Any, kind: type[Exception], message: str, *, may_wrap: bool
    ) -> None:
        if not (may_wrap and kind is OverflowError):
            with self.builder.if_then(condition, likely=False):
                self.call_conv.return_user_exc(self.builder, kind, (message,))


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _Lowering(typed_passes.BaseNativeLowering):
    _name = "gridrand_lowering"
    lowering_class = _Lower


@compiler_machinery.register_pass(mutates_CFG=False, analysis_only=False)
class _Rewriting(compiler_machinery.FunctionPass):
    _name = "gridrand_rewriting"

    def __init__(self) -> None:
        super().__init__()

    def run_pass(self, state: Any) -> bool:
        rewrites.rewrite(state.func_ir, state.args, state.typingctx.resolve_getattr)
        state.func_ir._definitions = ir_utils.build_definitions(state.func_ir.blocks)
        return True


@compiler_machinery.register_pass(mutates_CFG=True, analysis_only=False)
class _Fusing(typed_passes.NopythonRewrites):
    """Numba makes one loop of an expression of arrays, in which integers take other types."""

    _name = "gridrand_fusing"

    def run_pass(self, state: Any) -> Any:
        apart = {}
        for each in rewrites.expressions(state.func_ir, "unary", "binop", "call"):
            value, kind = each.value, state.typemap[each.target.name]
            given = [state.typemap[x.name] for x in value.list_vars()]
            function = getattr(given.pop(0), "typing_key", None) if value.op == "call" else value.fn
            if isinstance(kind, types.Array) and (value.op != "call" or type(function) is np.ufunc):
                is_redirected = isinstance(state.calltypes[value], _Redirected)
                if is_redirected or arithmetic.is_changed_by_fusing(function, kind.dtype, given):
                    apart[each.target.name] = kind
        state.typemap.update(dict.fromkeys(apart, types.none))
        try:
            return super().run_pass(state)
        finally:
            state.typemap.update(apart)


class _CheckedPipeline(compiler.CompilerBase):
    def define_pipelines(self) -> list[Any]:
        steps = compiler.DefaultPassBuilder.define_nopython_pipeline(self.state)
        steps.add_pass_after(_Rewriting, untyped_passes.InlineClosureLikes)
        ours = {typed_passes.NativeLowering: _Lowering, typed_passes.NopythonRewrites: _Fusing}
        steps.passes = [(ours.get(step, step), text) for step, text in steps.passes]
        steps.finalize()
        return [steps]


class _Descriptor(registry.CPUTarget):
    @cached_property
    def _toplevel_target_context(self) -> _Context:
        return _Context(self.typing_context, TARGET)

    @cached_property
    def _toplevel_typing_context(self) -> _Typing:
        return _Typing()


class _Dispatcher(dispatcher.Dispatcher):
    targetdescr = _Descriptor(TARGET)

    declared: Sequence[Any] = ()  # the only signatures that it has, if the user gave any

    def get_call_template(self, given: Any, named: Any) -> Any:
        """Unlike Numba's, a declared signature takes a read-only array, and a default."""
        if not self.declared:
            return super().get_call_template(given, named)
        parameters, kinds = self._compiler.fold_argument_types(given, named)
        usual = [numba.typeof(x.value) if isinstance(x, types.Omitted) else x for x in kinds]
        usual = [x.copy(readonly=False) if isinstance(x, types.Array) else x for x in usual]
        chosen = self.typingctx.resolve_overload(self.py_func, self.declared, usual, {})
        if chosen is None:
            raise errors.TypingError(f"{self.py_func.__name__} has no signature for {kinds}")
        pairs = zip(kinds, chosen.args, strict=True)
        own = [x if isinstance(x, types.Array | types.Omitted) else y for x, y in pairs]
        self.compile(signature := chosen.return_type(*own))
        template = typing.make_concrete_template("Call", self.py_func.__name__, [signature])
        return template, parameters, kinds, {}

    def add_overload(self, compiled: Any) -> None:
        """Python never calls it."""
        self.overloads[tuple(compiled.signature.args)] = compiled


def wrap(function: Callable[..., Any], variables: Any = None, **options: Any) -> Any:
    """Something that compiled code can call. `variables` has the types of those that have one."""
    kept: dict[str, Any] = {
        name: options[name] for name in ("error_model", "no_rewrites") if name in options
    }
    kept |= {"nopython": True, "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
    if not _is_checked(function):
        return _Dispatcher(function, variables, kept)
    # A float over zero is infinite, as in NumPy.
    kept |= {"error_model": "numpy", "boundscheck": True}
    return _Dispatcher(function, variables, kept, _CheckedPipeline)


class _Target(target_extension.CPU):
    pass


target_extension.target_registry[TARGET] = _Target
target_extension.dispatcher_registry[_Target] = _Dispatcher
target_extension.jit_registry[_Target] = lambda **options: (
    lambda function: wrap(function, options.get("locals"), **options)
)


def compiling() -> Any:
    """The scope in which wrapped functions are compiled. Its caller holds `lock`."""
    return target_extension.target_override(TARGET)


def type_of_call(callee: Any, given: list[Any]) -> Any:
    call = Invocation(Operand(callee), [*map(Operand, given)])
    return _Dispatcher.targetdescr.typing_context.signature_of(call).return_type


def type_of_value(value: object) -> Any:
    """Raises ValueError, with advice, if it has none."""
    return _Dispatcher.targetdescr.typing_context.resolve_value_type(value)


def is_elementwise(value: object) -> bool:
    return isinstance(value, DUFunc)


def context() -> Any:
    return _Dispatcher.targetdescr.target_context


def call(builder: Any, compiled: Any, values: list[Any]) -> tuple[Any, Any]:
    """The code of its fault or 0, and its value."""
    signature, calls = compiled.signature, context().call_conv
    callee = context().declare_function(builder.module, compiled.fndesc)
    status, value = calls.call_function(
        builder, callee, signature.return_type, signature.args, values
    )
    return builder.select(status.is_error, calls.code_of(builder, status), _I64(0)), value


def pass_builder() -> Any:
    return _host.target_context.codegen()._pass_builder()


def layout() -> Any:
    return _host.target_context.target_data


def _count_without_atomics(module: Any) -> None:
    """What a sample makes stays on its thread. A count is the first word of what it counts."""
    own = ir.Module()
    shape = ir.FunctionType(ir.VoidType(), [_I64.as_pointer()])
    for name, change in ("incref", 1), ("decref", -1):
        function = ir.Function(own, shape, f"NRT_{name}")
        builder, (owner,) = ir.IRBuilder(function.append_basic_block()), function.args
        with builder.if_then(cgutils.is_not_null(builder, owner)):
            builder.store(count := builder.add(builder.load(owner), _I64(change)), owner)
            if change < 0:
                with builder.if_then(cgutils.is_null(builder, count)):
                    builder.call(ir.Function(own, shape, "NRT_MemInfo_call_dtor"), [owner])
        builder.ret_void()
    module.link_in(binding.parse_assembly(str(own)))
    for name in "incref", "decref":
        function = module.get_function(f"NRT_{name}")
        function.name, function.linkage = f"gridrand_{name}", "internal"


def load(module: Any, symbol: str, environments: dict[str, Any]) -> int:
    """Compiles a module for this CPU as `njit` would, and gives the address of a function in it."""
    engine = _host.target_context.codegen()
    named = {each.name for each in module.global_variables}
    _count_without_atomics(module)
    library = engine.create_library(symbol)
    library.add_llvm_module(module)
    library.add_linking_library(rtsys.library)
    address: int = library.get_pointer_to_function(symbol)
    for name in named & environments.keys():
        engine.set_env(name, environments[name])
    return address


def decorated(value: object) -> tuple[FunctionType, list[Any], dict[str, Any]] | None:
    """Of `njit` or `vectorize`: the function, its only signatures, and its variables' types."""
    if isinstance(value, DUFunc):
        listed = list(value._dispatcher.overloads) if value._frozen else []
        return value._dispatcher.py_func, listed, value._dispatcher.locals
    if isinstance(value, dispatcher.Dispatcher):
        return value.py_func, [] if value._can_compile else value.nopython_signatures, value.locals
    return None


def overloads_of(function: FunctionType) -> list[Any]:
    """Its templates, if it has any but the one that `register_jitable` makes of its own body."""
    known = _Dispatcher.targetdescr.typing_context
    with compiling():
        context().refresh()
    templates = getattr(known._lookup_global(function), "templates", ())
    return [
        x for x in templates if function not in (c.cell_contents for c in cells_of(typer_of(x)))
    ]


def cells_of(function: Any) -> Any:
    return getattr(function, "__closure__", None) or ()


def typer_of(template: Any) -> Any:
    return getattr(template, "_overload_func", None)


def forget(template: Any) -> None:
    """It will be compiled again, with its globals as they are then."""
    cache = getattr(template, "_impl_cache", {})
    for key in [each for each in cache if each and isinstance(each[0], _Typing)]:
        del cache[key]


def run_before_loading(lowering_context: Any, action: Callable[[], None]) -> None:
    """For a process that finds the function being compiled in Numba's cache."""
    lowering_context.active_code_library._reload_init.add(action)


def learn_now() -> None:
    """A function that is being compiled may be what has imported our extensions."""
    _host.typing_context.refresh()


def value_of(structure: Any) -> Any:
    return structure._getvalue()
