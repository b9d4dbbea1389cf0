"""Prints a program's scalar IR as a C++ function object, which NVRTC can inline with the draws.

Each value is a variable, each block a label, and each pointer a `char*`. A function with a loop
that refills is printed in steps, which end at the headers of such loops.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple

from llvmlite.binding import TypeKind, ValueKind

from . import entry, foreign, instructions, operations
from .faults import Refusal
from .gpu_loops import loops_of, opening_of
from .program import Program

_PLAIN = {TypeKind.double: "double", TypeKind.float: "float", TypeKind.pointer: "char*"}
_SMALL_ARRAY = 128  # bytes


class Source(NamedTuple):
    """It defines `gridrand::python::sample<Words, Room>`, with so many bytes for local arrays.

    Its first words are the addresses of a flag for scratch.hpp, and of the program's `arrays`.
    """

    text: str
    arrays: list[str]
    allocates: bool


def _width(kind: Any) -> int:
    return kind.type_width if kind.type_kind == TypeKind.integer else 0


def _cut(kind: Any, name: str, expression: str) -> str:
    bits = _width(kind)
    if kind.is_struct or kind.is_array:
        return expression
    if bits in (0, 8, 16, 32, 64, 128):
        return f"({name})({expression})"
    return f"({name})(({expression}) & (((u{max(64, 1 << bits.bit_length())})1 << {bits}) - 1))"


class _Printer:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._module = program.scalar(entry.TRAPS)
        self._function = self._module.get_function(entry.TRAPS)
        self._headers = {"scratch.hpp"}
        self._structs: dict[str, str] = {}  # from the members to the name
        self._arrays: list[str] = []
        self._declarations: dict[str, str] = {}
        self._memory: dict[str, str] = {}  # from a name to its declaration
        # Threads in step read such arrays together, which gains more than refilling does.
        self._has_large_arrays = False
        self._has_long_rows = program.outputs > entry.MOST_OUTPUTS
        self._stops: list[str] = []
        self._loops = loops_of(self._function)
        self._globals: dict[str, str] = {}
        self._blocks = {block.name: block for block in self._function.blocks}
        steps = (step for block in self._blocks.values() for step in block.instructions)
        values = [*self._function.arguments, *self._blocks.values(), *steps]
        self._names = {each.name: f"v{i}" for i, each in enumerate(values)}

    def source(self) -> Source:
        body = self._body()
        allocates = "heap.allocate" in body
        if not (self._has_long_rows or self._has_large_arrays):
            self._stops = self._loops.refilling
        shape = self._in_steps(self._body()) if self._stops else self._in_one_piece(body)
        text = "".join(f"#include <{each}>\n" for each in sorted(self._headers))
        text += "namespace gridrand::python {\n"
        text += "".join(f"struct {name} {{{x} }};\n" for x, name in self._structs.items())
        return Source(f"{text}{shape}}}\n", self._arrays, allocates)

    def _body(self) -> str:
        first, *others = self._blocks.values()
        again = opening_of(first)
        opening = "".join(map(self._statement, again))  # before the arrays are counted
        lines = [*self._block(first, len(again)), *(x for y in others for x in self._block(y, 0))]
        text = "\n".join(lines)
        made = f"array<double, {self._program.outputs}> made{{}};" * (not self._has_long_rows)
        return f"""{made}
bool is_faulty = false;
char *v0 = nullptr, *v1 = {"(char*)&bins" if self._program.takes_tally else "nullptr"};
char *v2 = (char*)(words.items + {1 + len(self._arrays)}), *v3 = (char*)&made[0];
{opening}
{"".join(f"if (from == {i}) goto {self._names[x]};" for i, x in enumerate(self._stops))}
{text}
end: if (is_faulty) made[0] = detail::not_a_number<double>();"""

    def _in_one_piece(self, body: str) -> str:
        tally = ", monte_carlo::tally& bins" * self._program.takes_tally
        call, end = f"auto operator()(Source& rng{tally}) const", "return made;"
        if self._has_long_rows:  # as kept_rows.hpp takes them
            call = f"""auto operator()(Source& rng) const {{
array<double, {self._program.outputs}> made; write(rng, made.items); {end} }}
static constexpr bool writes_rows = true;
template <class Source> GRIDRAND_FN void write(Source& rng, double* made) const"""
            end = ""
        return f"""template <int Words, int Room> struct sample {{
static constexpr bool is_long = {int(self._loops.is_long)};
array<u64, Words> words;
template <class Source> GRIDRAND_FN {call} {{
alignas(16) char room[Room];
scratch heap{{room, Room, (u32*)words[0]}};
{"".join([*self._memory.values(), *self._declarations.values()])}{body}
{end}
}} }};
"""

    def _in_steps(self, body: str) -> str:
        self._headers.add("in_steps.hpp")
        return f"""template <int Room> struct memory {{
alignas(16) char room[Room];
{"".join(self._memory.values())}}};
struct state {{
static constexpr bool tallies = {int(self._program.takes_tally)};
static constexpr bool starts_slowly = {int(self._loops.starts_slowly)};
static constexpr int headers = {len(self._stops)};
array<double, {self._program.outputs}> outputs;
bool ended_at_once;
int at;
scratch heap;
{"".join(self._declarations.values())}template <class Source, class Words, int Room>
GRIDRAND_FN bool go(int from, Source& rng, monte_carlo::tally& bins, const Words& words,
memory<Room>& own) {{
{"".join(f"auto& {name} = own.{name};" for name in self._memory)}
if (from < 0) heap = {{own.room, Room, (u32*)words[0]}};
{body}
outputs = made;
return false;
}} }};
template <int Words, int Room> using sample = in_steps<state, memory<Room>, Words>;
"""

    def _refusal(self, symbol: str) -> Refusal:
        reason = (
            "recursion"
            if symbol.startswith("_Z") or symbol == foreign.IS_TOO_DEEP
            else "what this line calls"
        )
        cause = Refusal(f"a GPU cannot run {reason}", self._program.place_of([symbol]))
        cause.add_note(f"It needs {symbol}.")
        return cause

    def _type(self, kind: Any) -> str:
        if bits := _width(kind):
            return "bool" if bits == 1 else f"u{max(8, 1 << (bits - 1).bit_length())}"
        if kind.type_kind in _PLAIN:
            return _PLAIN[kind.type_kind]
        if not (kind.is_struct or kind.is_array):
            raise NotImplementedError(f"the type {kind}")
        members = "".join(
            f" {self._type(x)} m{i};" for i, x in enumerate(instructions.members_of(kind))
        )
        return self._structs.setdefault(members, f"s{len(self._structs)}")

    def _declare_memory(self, kind: str, name: str, count: int, start: str = "") -> str:
        self._memory[name] = f"alignas(16) {kind} {name}[{max(count, 1)}]{start};\n"
        return f"(char*){name}"

    def _global(self, name: str) -> str:
        if name in self._program.arrays and name not in self._globals:
            self._arrays.append(name)
            self._globals[name] = f"(char*)words[{len(self._arrays)}]"
        elif name not in self._globals:
            variable = next(each for each in self._module.global_variables if each.name == name)
            if not variable.global_value_type.is_array or variable.is_declaration:
                raise self._refusal(name)
            kind = variable.global_value_type
            listed = ", ".join(map(self._value, instructions.parts(variable)))
            item, own = self._type(next(iter(kind.elements))), f"g{len(self._globals)}"
            self._globals[name] = self._declare_memory(
                item, own, kind.element_count, f" = {{{listed}}}"
            )
        return self._globals[name]

    def _value(self, value: Any) -> str:
        kind, name = value.value_kind, self._type(value.type)
        if kind in (ValueKind.instruction, ValueKind.argument):
            return self._names[value.name]
        if kind == ValueKind.constant_int:
            high, low = divmod(value.get_constant_value() % 2**value.type.type_width, 2**64)
            return f"((u128){high}ULL << 64 | {low}ULL)" if high else f"({name}){low}ULL"
        if kind == ValueKind.constant_fp:
            return f"({name}){foreign.cpp_number(value.get_constant_value())}"
        if (
            kind in instructions.ZEROS or kind == ValueKind.function
        ):  # scratch.hpp calls no destructor
            return f"{name}{{}}" if name != "char*" else "(char*)nullptr"
        if kind == ValueKind.global_variable:
            return self._global(value.name)
        if value.type.is_struct or value.type.is_array:
            return f"{name}{{{', '.join(map(self._value, instructions.parts(value)))}}}"
        opcode, operands = instructions.expression(value)
        form = operations.OPERATORS["add" if opcode == "getelementptr" else opcode]
        return f"({name})({form.format(*map(self._value, operands))})"

    def _signed(self, value: Any) -> str:
        bits, plain = _width(value.type), self._value(value)
        if bits > 64:
            return f"((i128)({plain} << {128 - bits}) >> {128 - bits})"
        return f"with_sign<{bits}>({plain})" if bits else plain

    def _filled(self, form: str, step: Any, operands: list[Any]) -> str:
        """Operands of under 32 bits are widened, since C++ would give them a sign."""
        plain = [
            f"(u32){self._value(x)}" if 0 < _width(x.type) < 32 else self._value(x)
            for x in operands
        ]
        fields: dict[str, object] = {f"s{i}": self._signed(x) for i, x in enumerate(operands[:2])}
        bits = _width(operands[0].type) if operands else 0
        if "{unit}" in form:
            fields["unit"] = f"u{8 * instructions.common_alignment(step)}"
        return form.format(*plain, bits=bits, mask=f"{2**bits - 1}ULL", **fields)

    def _call(self, step: Any, operands: list[Any]) -> str:
        *given, callee = operands
        if ours := foreign.by_symbol().get(callee.name):
            self._headers |= {*ours.headers}
            return ours.expression.format(*map(self._value, given))
        form = operations.call_of(callee.name)
        if form is None:
            raise self._refusal(callee.name)
        if form.startswith(("heap.allocate", "heap.resize")):
            size = given[1 if "resize" in form else 0]
            is_known = size.value_kind == ValueKind.constant_int
            self._has_large_arrays |= not is_known or size.get_constant_value() > _SMALL_ARRAY
        return form if not form else self._filled(form, step, given)

    def _address(self, step: Any, base: Any, first: Any, *rest: Any) -> str:
        kind = instructions.indexed_type(step)
        terms = [self._value(base), f"{self._signed(first)} * {instructions.size_of(kind)}LL"]
        for index in rest:
            if kind.is_array:
                kind = next(iter(kind.elements))
                terms.append(f"{self._signed(index)} * {instructions.size_of(kind)}LL")
            else:
                place = index.get_constant_value()
                terms.append(str(instructions.offset_of(kind, place)))
                kind = instructions.members_of(kind)[place]
        return " + ".join(terms)

    def _expression(self, step: Any, operands: list[Any]) -> str:
        match step.opcode:
            case "call":
                return self._call(step, operands)
            case "icmp" | "fcmp":
                tests = operations.INTEGER_TESTS if step.opcode == "icmp" else operations.REAL_TESTS
                return self._filled(tests[instructions.predicate(step)], step, operands)
            case "getelementptr":
                return self._address(step, *operands)
            case "alloca":
                size = (
                    instructions.size_of(instructions.allocated_type(step))
                    * operands[0].get_constant_value()
                )
                self._has_large_arrays |= size > _SMALL_ARRAY
                return self._declare_memory("char", f"{self._names[step.name]}_room", size)
            case "load" | "store":
                kind = self._type(step.type if step.opcode == "load" else operands[0].type)
                given = ", ".join(map(self._value, operands[::-1]))
                return f"{step.opcode}<{kind}, {instructions.alignment(step)}>({given})"
            case "bitcast":
                return f"detail::bit_cast<{self._type(step.type)}>({self._value(operands[0])})"
            case "extractvalue" | "insertvalue":
                path = "".join(f".m{i}" for i in instructions.members(step))
                whole, *part = map(self._value, operands)
                if not part:
                    return whole + path
                return f"[&] {{ auto made = {whole}; made{path} = {part[0]}; return made; }}()"
            case known if known in operations.OPERATORS:
                return self._filled(operations.OPERATORS[known], step, operands)
        raise NotImplementedError(f"the instruction {step.opcode}")

    def _jump(self, start: Any, end: Any) -> str:
        """The phis of `end` all take their values at once."""
        moves = []
        for step in self._blocks[end.name].instructions:
            if step.opcode != "phi":
                break
            pairs = zip(step.operands, step.incoming_blocks, strict=True)
            value = next(value for value, block in pairs if block.name == start.name)
            moves.append((self._names[step.name], self._value(value)))
        reads = "".join(f"auto next_{name} = {value}; " for name, value in moves)
        writes = "".join(f"{name} = next_{name}; " for name, _ in moves)
        if end.name in self._stops:
            stop = f"if (is_faulty) goto end; at = {self._stops.index(end.name)}; return true;"
            return f"{{ {reads}{writes}{stop} }}"
        again = "_again" * (start.name in self._loops.unrolled.get(end.name, ()))
        check = "if (is_faulty) goto end; " * ((start.name, end.name) in self._loops.uneven_turns)
        return f"{{ {reads}{writes}{check}goto {self._names[end.name]}{again}; }}"

    def _ending(self, block: Any, step: Any, operands: list[Any]) -> str:
        match step.opcode, operands:
            case "br", [end]:
                return self._jump(block, end)
            case "br", [condition, otherwise, end]:
                taken, other = self._jump(block, end), self._jump(block, otherwise)
                return f"if ({self._value(condition)}) {taken} else {other}"
            case "switch", [value, otherwise, *cases]:
                pairs = instructions.cases(step, cases)
                tests = (
                    f"if ({self._value(value)} == {n}ULL) {self._jump(block, x)}" for n, x in pairs
                )
                return " else ".join([*tests, self._jump(block, otherwise)])
            case "ret", []:
                return "goto end;"
        return "is_faulty = true; goto end;"  # it has trapped

    def _statement(self, step: Any) -> str:
        if step.type.type_kind == TypeKind.void:
            return f"{self._expression(step, [*step.operands])};"
        name, kind = self._names[step.name], self._type(step.type)
        self._declarations[name] = f"{kind} {name};\n"
        if step.opcode == "phi":
            return ""
        return f"{name} = {_cut(step.type, kind, self._expression(step, [*step.operands]))};"

    def _block(self, block: Any, printed: int) -> Iterator[str]:
        yield f"{(name := self._names[block.name])}:"
        if block.name in self._loops.unrolled:  # the pragma needs a loop's own way back
            yield "#pragma unroll 4"
            yield f"for (;;) {{ goto {name}_turn; {name}_again:; }} {name}_turn:"
        *steps, last = block.instructions
        yield from map(self._statement, steps[printed:])
        yield self._ending(block, last, [*last.operands])


def source_of(program: Program) -> Source:
    return _Printer(program).source()
