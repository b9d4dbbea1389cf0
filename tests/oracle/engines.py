from functools import cache
from itertools import count

WORD = 2**32


def halves(x):
    return x % WORD, x // WORD


def philox_block(counter, seed):
    c0, c1, c2, c3 = counter
    k0, k1 = halves(seed)
    for _ in range(10):
        p_low, p_high = halves(0xD2511F53 * c0)
        q_low, q_high = halves(0xCD9E8D57 * c2)
        c0, c1, c2, c3 = q_high ^ c1 ^ k0, q_low, p_high ^ c3 ^ k1, p_low
        k0, k1 = (k0 + 0x9E3779B9) % WORD, (k1 + 0xBB67AE85) % WORD
    return [c0, c1, c2, c3]


def derive(seed, *labels):
    def seed_at(counter, key):
        block = philox_block(counter, key)
        return block[0] + WORD * block[1]

    tag = 0x80000000 + len(labels) - 1
    if len(labels) == 1:
        return seed_at((0, tag, *halves(*labels)), seed)
    (a, high_a), (b, high_b), (c, high_c) = map(halves, (*labels, 0)[:3])
    if high_a or high_b or high_c:
        seed = seed_at((high_c, tag + 4, high_a, high_b), seed)
    return seed_at((c, tag, a, b), seed)


def chacha20_block(counter, key):
    text = b"expand 32-byte k" + key
    start = [int.from_bytes(text[i : i + 4], "little") for i in range(0, 48, 4)] + list(counter)
    x = start.copy()
    columns = [(0, 4, 8, 12), (1, 5, 9, 13), (2, 6, 10, 14), (3, 7, 11, 15)]
    diagonals = [(0, 5, 10, 15), (1, 6, 11, 12), (2, 7, 8, 13), (3, 4, 9, 14)]
    for a, b, c, d in (columns + diagonals) * 10:
        for total, addend, mixed, turn in (a, b, d, 16), (c, d, b, 12), (a, b, d, 8), (c, d, b, 7):
            x[total] = (x[total] + x[addend]) % WORD
            x[mixed] = sum(halves((x[mixed] ^ x[total]) << turn))
    return [(old + new) % WORD for old, new in zip(start, x, strict=True)]


def from_blocks(block, size, key, sequence, position):
    for index in count(position // size):
        yield from block((*halves(index), *halves(sequence)), key)[
            max(position - index * size, 0) :
        ]


def philox(seed, sequence, position):
    return from_blocks(philox_block, 4, seed, sequence, position)


def chacha20(key, sequence, position):
    return from_blocks(chacha20_block, 16, key, sequence, position)


def xorwow_step(v):
    """The five words are one integer, v0 lowest."""
    v0, v4 = v % WORD, v >> 128
    t = v0 ^ v0 >> 2
    return v >> 32 | (v4 ^ v4 << 4 ^ t ^ t << 1) % WORD << 128


def times(matrix, v):
    product = 0
    for bit, column in enumerate(matrix):
        if v >> bit & 1:
            product ^= column
    return product


@cache
def xorwow_power(exponent):
    """The matrix of 2^exponent steps. The library uses polynomials instead."""
    if exponent == 0:
        return [xorwow_step(1 << bit) for bit in range(160)]
    half = xorwow_power(exponent - 1)
    return [times(half, column) for column in half]


def xorwow(seed, sequence, position):
    low, high = halves(seed)
    a = (low ^ 0xAAD26B49) * 1099087573
    b = (high ^ 0xF7DCEFDD) * 2591861531
    start = (123456789 + a, 362436069 ^ a, 521288629 + b, 88675123 ^ b, 5783321 + a)
    v = sum(word % WORD << 32 * i for i, word in enumerate(start))
    steps = sequence * 2**67 + position
    for exponent in range(steps.bit_length()):
        if steps >> exponent & 1:
            v = times(xorwow_power(exponent), v)
    for step in count(steps + 1):
        v = xorwow_step(v)
        yield ((v >> 128) + 6615241 + a + b + 362437 * step) % WORD


def philox_sfc32(seed, sequence, position):
    for run in count(position // 1024):
        low, high = halves(run)
        a, b, c, n = philox_block((low, high + 0x60000000, *halves(sequence)), seed)
        for p in range(run * 1024, (run + 1) * 1024):
            t = (a + b + n) % WORD
            a, b, c, n = b ^ b >> 9, 9 * c % WORD, (sum(halves(c << 21)) + t) % WORD, n + 1
            if p >= position:
                yield t


ENGINES = {"philox": philox, "chacha20": chacha20, "xorwow": xorwow, "philox-sfc32": philox_sfc32}
