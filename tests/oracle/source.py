"""A generator: a value's own inputs, and its retry stream."""

from functools import cache, partial
from itertools import count

from .engines import ENGINES, WORD, chacha20_block, halves, philox_block

RETRY_TAG = 0x40000000
RETRY_LABELS = {"philox": 0, "xorwow": 1, "philox-sfc32": 2}


@cache
def retry_key(engine, key, number):
    if engine == "chacha20":
        block = chacha20_block((number, RETRY_TAG, 0, 0), key)
        return b"".join(word.to_bytes(4, "little") for word in block[:8])
    block = philox_block((number, RETRY_TAG, RETRY_LABELS[engine], 0), key)
    return block[0] + WORD * block[1]


def joined(words, width):
    if width == 32:
        return words
    return [high << 32 | low for high, low in zip(words[::2], words[1::2], strict=True)]


class Source:
    def __init__(self, engine, key, sequence, position):
        self.engine, self.key, self.sequence, self.position = engine, key, sequence, position
        self.words = ENGINES[engine](key, sequence, position)

    def retry_block(self, position, number):
        block = chacha20_block if self.engine == "chacha20" else philox_block
        counter = (*halves(position), *halves(self.sequence))
        return block(counter, retry_key(self.engine, self.key, number))[:4]

    def inputs(self, how_many, width):
        """The next inputs, and a function from j to block j of their retry stream."""
        retries = partial(self.retry_block, self.position)
        words = [next(self.words) for _ in range(how_many * width // 32)]
        self.position += len(words)
        return joined(words, width), retries

    def split(self):
        if self.engine == "chacha20":
            key = b"".join(word.to_bytes(4, "little") for word in self.inputs(8, 32)[0])
            return Source("chacha20", key, 0, 0)
        seed, sequence = (self.inputs(1, 64)[0][0] for _ in range(2))
        return Source("philox", seed, sequence, 0)

    def accepted(self, attempt, how_many, width):
        """The first result of attempt(*inputs) that is not None."""
        inputs, retries = self.inputs(how_many, width)
        size = how_many * width // 32
        numbers = count()
        while (result := attempt(*inputs)) is None:
            words = [word for _ in range(0, size, 4) for word in retries(next(numbers))]
            inputs = joined(words[:size], width)
        return result
