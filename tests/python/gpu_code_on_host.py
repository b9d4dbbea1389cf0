"""Runs on the CPU the C++ that a GPU would be given, so that any machine can test what it means."""

import ctypes
import os
import tempfile
from pathlib import Path

import numpy as np

from gridrand._compile import arguments
from gridrand._compile.cuda_source import source_of
from gridrand._compile.program import program_for
from helpers import ROOT, succeed

FOLDERS = "include", "python/gridrand/_compile", "python/gridrand/_distributions"
CALLER = """
extern "C" void take(const gridrand::u64* words, gridrand::u64 seed, int which, double* out) {
  using namespace gridrand;
  python::sample<400, 65536> function;
  std::memcpy(&function, words, sizeof function);
  generator<> rng{gridrand::seed{seed}, sequence{which}};
  const auto made = function(rng);
  std::memcpy(out, made.items, sizeof made);
}"""


class OnHost:
    def __init__(self, function, given=(), length=None):
        self.program = program_for(function, arguments.read("args", given), takes_tally=False)
        if length is not None:
            self.program = self.program.with_length(length)
        self.source = source_of(self.program)
        head = "#include <math.h>\n#include <cstring>\n#include <gridrand/generator.hpp>\n"
        with tempfile.TemporaryDirectory() as folder:
            text, made = Path(folder, "sample.cpp"), Path(folder, "sample.so")
            text.write_text(head + self.source.text + CALLER)
            flags = ["-std=c++17", "-O1", "-w", "-ffp-contract=off", "-shared", "-fPIC"]
            includes = [f"-I{ROOT / each}" for each in FOLDERS]
            succeed(os.environ.get("CXX", "c++"), *flags, *includes, text, "-o", made)
            self.take = ctypes.CDLL(str(made)).take
        self.take.argtypes = ctypes.c_void_p, ctypes.c_uint64, ctypes.c_int, ctypes.c_void_p

    def __call__(self, given=(), seed=1, sequence=0):
        """The outputs of a batch's first sample, of which the first is NaN after a fault."""
        held = [np.zeros(1, np.uint32), *(self.program.arrays[x] for x in self.source.arrays)]
        words = [each.ctypes.data for each in held]
        read = self.program.with_prepared(arguments.read("args", given))
        words += arguments.words_of(read, -1, lambda x: held.append(x) or x.ctypes.data).tolist()
        block, out = np.resize(np.array(words, np.uint64), 400), np.zeros(self.program.outputs)
        self.take(block.ctypes.data, seed, sequence, out.ctypes.data)
        return out
