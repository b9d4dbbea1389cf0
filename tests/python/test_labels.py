"""A label changes with whatever changes the samples, and with nothing else."""

import functools
import importlib
import linecache
import os
import re
import sys
import textwrap
import time
from pathlib import Path

import numpy as np
import pytest

from gridrand import WeightTable
from gridrand.monte_carlo._label import label_of
from gridrand.monte_carlo._label_of_format_2 import label_of_format_2
from helpers import FROZEN, succeed

IMPORTS = """\
import collections, dataclasses, enum, functools, io, itertools, logging, math, threading, typing
import pathlib, types
import numpy as np
import gridrand as gr
ARGS = ()
"""


@pytest.fixture(params=["file", "prompt"])
def load(request, tmp_path_factory, monkeypatch):
    """Runs a model's text afresh in a folder of its own, beside a module `config`."""

    def run(text, config=""):
        folder = tmp_path_factory.mktemp("model")
        text = IMPORTS + "import config\n" + textwrap.dedent(text)
        (folder / "config.py").write_text(textwrap.dedent(config))
        (folder / "model.py").write_text(text)
        monkeypatch.syspath_prepend(folder)
        for name in "config", "model":
            sys.modules.pop(name, None)
        if request.param == "file":
            return importlib.import_module("model")
        model = sys.modules["model"] = type(sys)("model")
        exec(compile(text, "<stdin>", "exec"), vars(model))
        return model

    run.has_source = request.param == "file"
    yield run
    for name in "config", "model":
        sys.modules.pop(name, None)


def label(model):
    return label_of(model.f, model.ARGS)


# Each has a number in the place of $.
MODELS = {
    "body": "def f(rng): return $",
    "helper": "def g(): return $\ndef f(rng): return g()",
    "helper's global": "K = $\ndef g(): return K\ndef f(rng): return [g() for _ in 'a']",
    "cycle": "def g(n): return h(n)\ndef h(n): return g(n) + $\ndef f(rng): return g(1)",
    "closure": "f = (lambda k: lambda rng: k)($)",
    "default": "def f(rng, k=$): return k",
    "keyword default": "def f(rng, *, k=$): return k",
    "lambdas on a line": "f = [lambda rng: rng() + 1, lambda rng: rng() - 1][$ - 1]",
    "lambda in a lambda": "f = (lambda: lambda rng: $)()",
    "partial": "f = functools.partial(lambda rng, k: k, k=$)",
    "cache": "@functools.cache\ndef g(): return $\ndef f(rng): return g()",
    "vectorize": "g = np.vectorize(lambda x: x + $)\ndef f(rng): return g(1)",
    "wraps": """
        def scaled(g): return functools.wraps(g)(lambda rng: $ * g(rng))
        @scaled
        def f(rng): return 1""",
    "bound method": """
        class M:
            def __init__(self): self.setup()
            def setup(self): self.k = $
            def f(self, rng): return self.k
        f = M().f""",
    "callable object": """
        class Base:
            @property
            def k(self): return $
        class M(Base):
            def __call__(self, rng): return self.k
        f = M()""",
    "setters": """
        class M:
            def __setitem__(self, key, k): self._k = k
            def reset(self): self._k = 0
            k = property(lambda self: self._k)
            @k.setter
            def k(self, k): self._k = k
        m = M()
        m.k = $
        f = lambda rng: m.k""",
    "cached of an object": """
        class M: k = functools.cached_property(lambda _: $)
        f, ARGS = lambda rng, n, m: m.k, (M(),)""",
    "class attribute": "class M: k = $\ndef f(rng): return M.k",
    "cached property": "class M: k = functools.cached_property(lambda _: $)\nf = lambda: M().k",
    "class method": "class M: k = classmethod(lambda _: $)\nf = lambda: M.k()",
    "inherited": """
        class Base:
            def k(self): return $
        class M(Base):
            def k(self): return super().k()
        f = M().k""",
    "static method": "class M:\n @staticmethod\n def k(): return $\nf = lambda rng: M.k()",
    "slots": "class M: __slots__ = 'k'\nm = M()\nm.k = $\nf = lambda rng: m.k",
    "constructor": "class M:\n def __init__(self): self.k = $\nf = lambda rng: M().k",
    "function's attribute": "def f(rng): return f.k\nf.k = $",
    "dataclass": """
        @dataclasses.dataclass
        class M: k: float
        f, ARGS = lambda rng, n, m: m.k, (M($),)""",
    "made from a set": "P = {key: $ for key in set('abcdef')}\nf = lambda rng: P",
    "dataclass's default": "@dataclasses.dataclass\nclass M: k: int = $\nf = lambda rng: M().k",
    "getattr": "class M: pass\nm = M()\nm.k = $\nf = lambda rng: getattr(m, 'k')",
    "namespace": "f, ARGS = max, (types.SimpleNamespace(k=$),)",
    "named tuple": "class M(typing.NamedTuple): k: int\nf, ARGS = max, (M($),)",
    "enum": "class E(enum.Enum): A = $\nf = lambda rng: E.A.value",
    "containers": "f, ARGS = max, ({'a': [{frozenset('ab'), 'c', (None, $)}]},)",
    "deque": "f, ARGS = max, (collections.deque([$]),)",
    "ordered": "f, ARGS = max, (collections.OrderedDict(a=$),)",
    "array": "f, ARGS = max, (np.full((2, 3), $.0).T,)",
    "objects": "f, ARGS = max, (np.array([{'a': $}]),)",
    "records": "f, ARGS = max, (np.array([(1, $)], np.dtype('i1,f8', align=True)),)",
    "path": "DATA = pathlib.Path(config.__file__).with_name('$.csv')\nf = lambda rng: DATA",
    "table": "f, ARGS = max, (gr.WeightTable([1, $]),)",
    "library function": "g = [np.exp, math.exp][$ - 1]\nf = lambda rng: g(1)",
    "ring": """
        class N: pass
        ring = [N() for _ in range(20)]
        for i, n in enumerate(ring): n.next, n.near = ring[i - 1], [ring[i - 2], ring[i - 3]]
        ring[7].k = $
        f, ARGS = lambda rng, n, x: (x.next, x.near, x.k), (ring[0],)""",
    "beside a lock": "m = types.SimpleNamespace(a=threading.Lock(), k=$)\nf = lambda: m.k",
    "beside a count": "P = {'k': $, 'n': 0}\ndef f(rng): P['n'] += P['k']",
    "copied argument": "ARGS = (np.ones($),)\ndef f(rng, n, x): x = x.copy(); x[0] = 0",
    "index of a log": "K, LOG = [$], {}\ndef f(rng): LOG[K[0]] = np.add(K, K)",
}


@pytest.mark.parametrize("name", MODELS)
def test_a_change_to_the_model_changes_the_label(load, name):
    one, again, two = (label(load(MODELS[name].replace("$", k))) for k in "112")
    assert re.fullmatch(r"\S+ [0-9a-f]{16}", one)
    assert one == again != two


@pytest.mark.parametrize(
    ("package", "text"),
    [
        ("numba", "K = $\n@numba.njit\ndef g(): return K\nf = numba.njit(lambda: g())"),
        ("numba", "@numba.vectorize\ndef g(x): return x + $\nf = lambda: g(1.0)"),
        ("scipy.stats", "law = scipy.stats.gamma($)\nf = lambda: law.ppf(0.5) + law.rvs()"),
        (
            "scipy.interpolate",
            "f = functools.partial(scipy.interpolate.interp1d([0, 1], [0, $]), 1)",
        ),
        (
            "scipy.interpolate",
            "g = scipy.interpolate.CubicSpline([0, 1], [0, $])\nf = lambda: g(1)",
        ),
        ("scipy", "scipy.ours = $\nf = lambda: scipy.ours"),
        ("torch", "x = torch.ones(3) * $\nf = lambda: x"),
        ("cupy", "x = cupy.ones(3) * $\nf = lambda: x"),
    ],
)
def test_the_values_of_other_packages_count(load, request, package, text):
    pytest.importorskip(package)
    if package == "cupy":
        request.getfixturevalue("gpu")
    model = load(f"import {package}\n" + text.replace("$", "1"))
    before = label(model)
    model.f()
    assert label(model) == before != label(load(f"import {package}\n" + text.replace("$", "2")))


@pytest.mark.parametrize(
    "text",
    [
        "f = lambda rng: config.RATE",
        "f = lambda rng: config.payoff()",
        "f, ARGS = lambda rng, n, given: given.payoff(), (config,)",
    ],
)
def test_of_a_module_only_the_named_attributes_count(load, text):
    config = "RATE, OTHER = {}, {}\ndef payoff(): return RATE\ndef reset(): global RATE; RATE = 0"
    one, same, two = (label(load(text, config.format(*x))) for x in [(1, 1), (1, 2), (2, 1)])
    assert one == same != two


@pytest.mark.parametrize(
    "text", ["f = lambda rng: given.rate", "f, ARGS = lambda rng, n, x: x.rate, (given,)"]
)
def test_of_a_command_line_only_the_named_options_count(load, text):
    text = "import argparse\ngiven = argparse.Namespace(rate={}, samples={})\n" + text
    one, same, two = (label(load(text.format(*x))) for x in [(1, 1), (1, 2), (2, 1)])
    assert one == same != two


def test_indentation_counts(load):
    text = "def f(rng):\n if rng():\n  rng(1)\n{}rng(2)\n return rng(3)"
    assert label(load(text.format(" "))) != label(load(text.format("  ")))


def test_of_an_object_only_the_attributes_that_a_sample_reads_count(load):
    text = """
        class Study:
            def __init__(self, rate, device): self.rate, self.device = rate, device
            def sample(self, rng, n): return self.rate
            def run(self): return self.device
        f = Study({}, {!r}).sample"""
    one, same, two = (label(load(text.format(*x))) for x in [(1, "cpu"), (1, "cuda"), (2, "cpu")])
    assert one == same != two


def test_comments_docstrings_annotations_and_layout_do_not_count(load):
    plain = """
        @dataclasses.dataclass
        class M:
            k: int = 1
        def f(rng, m=M()):
            x = m.k + 2
            return x"""
    edited = """
        # A comment.
        @dataclasses.dataclass
        class M:
            "Its text."
            k: float = 1

        def f(rng: gr.Generator,
              m: M = M()) -> float:
            "Its text."
            x = (m.k
                 + 2)  # another
            return x"""
    assert label(load(plain)) == label(load(edited))


LOGS = {
    "list": "calls = []\ndef f(rng, n): calls.append(n)",
    "counter": "count = 0\ndef g(): global count; count += 1\ndef f(rng, n): g(); return count",
    "made on demand": "def f(rng, n): global table; table = [n]; return table",
    "cell": "def g(k):\n def f(rng, n): nonlocal k; k += 1\n return f\nf = g(0)",
    "item": "seen = [0]\ndef f(rng, n): seen[n - 1] += 1",
    "slice": "seen = np.zeros(2)\ndef f(rng, n): seen[:n] += 1",
    "key": "seen = {'n': 0, 'all': []}\ndef f(rng, n): seen['n'] += 1; seen['all'].append(n)",
    "lists": "seen = collections.defaultdict(list)\ndef f(rng, n): seen[n].append(n)",
    "module": "config.n = 0\ndef f(rng, n): config.n += 1",
    "argument": "ARGS = ([],)\ndef f(rng, n, log): log.append(n)",
    "default": "def f(rng, n, memo={}): memo[n] = n",
    "function's attribute": "def f(rng, n): f.calls += 1\nf.calls = 0",
    "self": """
        class M:
            def __init__(self): self.calls, self.log = 0, []
            @functools.cached_property
            def table(self): return [1]
            def note(self): self.calls += 1; self.log.append(self.table)
        ARGS = (M(),)
        def f(rng, n, m): m.note()""",
    "slots": """
        @dataclasses.dataclass(slots=True)
        class M: calls: int; log: list
        ARGS = (M(0, []),)
        def f(rng, n, m): m.calls += 1; m.log.append(n)""",
    "unseen": """
        things = [threading.Lock(), logging.getLogger(__name__), io.StringIO(), itertools.count(),
                  (x for x in "ab"), np.random.default_rng(), gr.Generator(1)]
        def f(rng, n):
            _, _, text, count, letters, ours, theirs = things
            return text.write("a"), next(count), next(letters), ours.random(), theirs.random()""",
}


@pytest.mark.parametrize("name", LOGS)
def test_running_the_function_keeps_its_label(load, name):
    model = load(LOGS[name])
    before = label(model)
    model.f(None, 1, *model.ARGS)
    assert label(model) == before


def test_what_cannot_be_seen_into_counts_by_type():
    class Closed:
        __slots__ = ()

        def __getattr__(self, name):
            raise RuntimeError(name)

        def __reduce_ex__(self, protocol):
            raise RuntimeError

    with open(__file__) as one, open(os.devnull) as two:
        assert label_of(max, (one, Closed())) == label_of(max, (two, Closed()))
        assert label_of(max, (one,)) != label_of(max, (Closed(),))


def test_a_file_that_was_edited_after_its_import_is_not_believed(load):
    model = load("def f(rng): return 1")
    if load.has_source:
        before, file = label(model), Path(model.__file__)
        file.write_text("# A comment.\n" + file.read_text())
        assert label(model) == before
        file.write_text(file.read_text().replace("return 1", "return 22"))
        linecache.clearcache()
        assert label(model) != label(load("def f(rng): return 22"))


def test_deep_and_shared_data_take_little_time():
    deep = functools.reduce(lambda rest, _: [rest], range(20_000), [])
    shared = functools.reduce(lambda half, _: [half, half], range(50), [np.zeros(10**6)])
    start = time.process_time()
    label_of(max, (deep, shared, [0.5] * 10**6))
    assert time.process_time() - start < 10
    assert label_of(max, ([deep[:0]] * 2,)) == label_of(max, ([[], []],))


REPORT = """
from gridrand.monte_carlo._label import label_of
print(label_of(f, ARGS))
"""


def test_fresh_processes_agree(tmp_path):
    """One imports the model and one runs it, in other folders and with other orders of hashes."""
    texts = [textwrap.dedent(x).replace("$", "1") + REPORT for x in (MODELS | LOGS).values()]
    said = []
    for seed, folder in enumerate([tmp_path / "a", tmp_path / "b"]):
        folder.mkdir()
        (folder / "config.py").touch()
        lines = ["import runpy"]
        for i, text in enumerate(texts):
            (folder / f"m{i}.py").write_text(IMPORTS + "import config\n" + text)
            lines += [f"runpy.run_path('m{i}.py', None, '__main__')" if seed else f"import m{i}"]
        environment = os.environ | {"PYTHONHASHSEED": str(seed)}
        run = succeed(sys.executable, "-c", "\n".join(lines), cwd=folder, env=environment)
        said.append(dict(zip(MODELS | LOGS, run.stdout.splitlines(), strict=True)))
    assert said[0] == said[1]


def test_a_job_that_version_0_2_could_not_label_has_a_label():
    ring = []
    ring.append(ring)
    assert label_of(max, (ring,))
    assert label_of_format_2(max, (ring,)) == ""


def stored_model(rng, scale, table):
    return scale * rng.normal() + rng.categorical(table)


def test_stored_labels_keep_their_values():
    arguments = 2.0, WeightTable([1, 2])
    assert label_of(stored_model, arguments) == "stored_model b055aeedcc2aac86", FROZEN
    assert label_of_format_2(stored_model, arguments) == "stored_model 881e9502110a84d4", FROZEN
