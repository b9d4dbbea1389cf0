"""Laws of whole numbers. Each function returns one that draws a value from a Source."""

import math
from fractions import Fraction

from .functions import exp_times, expm1, log, log1p_minus
from .quantiles import unit_exponential
from .reals import F64, clamp, table
from .rejected import gamma

fma = F64.fma


def below(count, width):
    def attempt(w):
        high, low = divmod(w * count, 2**width)
        return high if low >= 2**width % count else None

    return lambda source: source.accepted(attempt, 1, width)


def integers(low, high):
    count = high - low + 1
    offset = below(count, 32 if count <= 2**32 and 2**32 % count < 2**26 else 64)
    return lambda source: low + offset(source)


def bernoulli(p):
    threshold = math.floor(Fraction(p) * 2**96)

    def draw(source):
        (w,), retries = source.inputs(1, 32)
        more = retries(0) if w == threshold >> 64 else (0, 0)
        return int(w << 64 | more[0] << 32 | more[1] < threshold)

    return draw


def failures(p, w, retries):
    rate = -log1p_minus(F64, -p, 0) if p < 1 else math.inf
    low_bits = max(-23 - math.frexp(rate)[1], 0)
    coarse = rate * 2**low_bits
    high = math.floor(unit_exponential(F64, w) * (1 / coarse))
    if low_bits == 0:
        return high
    more = retries(0)
    u = float(more[0] << 32 | more[1]) * 2.0**-64
    share = -log1p_minus(F64, u * expm1(F64, -coarse), 0) * (1 / coarse)
    return high << low_bits | min(math.floor(share * 2**low_bits), 2**low_bits - 1)


def geometric(p):
    def draw(source):
        (w,), retries = source.inputs(1, 64)
        return failures(p, w, retries)

    return draw


def log_series(p):
    most = math.floor(-45.06 / log(F64, p)) if p > 2**-100 else 0

    def draw(source):
        (mix, w), retries = source.inputs(2, 64)
        success = min(exp_times(F64, 1, F64.midpoint(mix) * log1p_minus(F64, -p, 0)), 1 - 2**-53)
        rate = -log1p_minus(F64, -success, 0)
        if rate > 2**-24:
            return 1 + min(math.floor(unit_exponential(F64, w) / rate), most)
        return 1 + min(failures(success, w, retries), most)

    return draw


def zipf(a):
    wanted = (a - 1) * math.log(2)
    rate = max(wanted, 2**-10)

    def attempt(w, digits, judge):
        octave = math.floor(unit_exponential(F64, w) * (1 / rate)) % 64
        k = 2**octave + digits % 2**63 // 2 ** (63 - octave)
        penalty = fma(log(F64, float(k) / 2**octave), a, (62 - octave) * (rate - wanted))
        return k if octave < 63 and penalty < unit_exponential(F64, judge) else None

    return lambda source: source.accepted(attempt, 3, 64)


def search(depth, growth, last):
    odds = expm1(F64, depth)

    def attempt(w, _):
        left, term, k = fma(F64.midpoint(2**64 - 1 - w), -(odds + 1), odds), growth(0), 0
        while left > 0:
            k += 1
            if k > last:
                return None
            left, term = fma(left, k, -term), term * growth(k)
        return k

    return lambda source: source.accepted(attempt, 2, 64)


def stirling(inverse):
    return (
        F64.horner((1 / 12, -1 / 360, 1 / 1260, -1 / 1680, 1 / 1188), inverse * inverse) * inverse
    )


def exponent(k, excess):
    error = table("stirling_errors")[0][int(k) - 1] if k < 16 else stirling(1 / k)
    y = excess * (1 / k)
    return fma(log1p_minus(F64, y, y), k, -error)


def reach(stddev):
    return math.floor(fma(stddev, 10, 31))


def hat(stddev, p, fraction, room_below, room_above, weight, squared_bar):
    b = fma(stddev, 2.53, 1.15)
    a = fma(b, 0.0248, fma(p, 0.01, -0.0873))
    least, most = -min(reach(stddev), room_below), min(reach(stddev), room_above)
    bar = squared_bar(1.6 / b + 1.125)

    def attempt(w, judge):
        u = float(w - 2**63) * 2.0**-64
        steepness = 1 / max(0.5 - abs(u), 2.0**-30)
        tail = steepness * a
        x = fma(fma(tail, 2, b), u, fraction + 0.5)
        if not least < x < most + 1:
            return None
        offset = math.floor(clamp(x, least, most))
        slope, v = fma(tail, steepness, b), F64.midpoint(judge)
        factor, power = weight(offset)
        return offset if v * v * bar < exp_times(F64, slope * slope * factor, 2 * power) else None

    return lambda source: source.accepted(attempt, 2, 64)


def poisson(mean):
    if mean < 20:
        return search(mean, lambda _: mean, 95)
    whole = math.floor(mean)
    fraction = mean - whole

    def weight(offset):
        k = offset + (whole + 1.0)
        return k, exponent(k, (fraction - 1) - offset)

    def squared_bar(height):
        return (height * mean) * (height * mean) * math.tau

    offset = hat(math.sqrt(mean), 0, fraction, whole, math.inf, weight, squared_bar)
    return lambda source: whole + offset(source)


def binomial(n, p):
    if p > 0.5:
        others = binomial(n, 1 - p)
        return lambda source: n - others(source)
    mean, q = n * p, 1 - p
    if mean < 20:
        depth = -n * log1p_minus(F64, -p, 0)
        return search(depth, lambda k: fma(k, -p / q, n * (p / q)), min(n, 95))
    whole = math.floor(mean)
    fraction = fma(n, p, -whole)

    def weight(offset):
        rare, common = float(whole + 1 + offset), float(n - whole + 1 - offset)
        excess = (fraction + fma(p, 2, -1)) - offset
        power = exponent(rare, excess) + exponent(common, -excess) + stirling(1 / (n + 2.0))
        return rare * common, power

    def squared_bar(height):
        bar = height * (n + 1) * (p * q)
        return bar * bar * ((n + 2) * math.tau)

    offset = hat(math.sqrt(mean * q), p, fraction, whole, n - whole, weight, squared_bar)
    return lambda source: whole + offset(source)


def hypergeometric(good, bad, sample):
    items = good + bad
    if 2 * sample > items:
        left = hypergeometric(good, bad, items - sample)
        return lambda source: good - left(source)
    if good > bad:
        others = hypergeometric(bad, good, sample)
        return lambda source: sample - others(source)
    if min(good, sample) == 0:
        return search(0, lambda _: 0, 0)
    cells = (float(good), float(sample), float(items - good - sample))
    small = cells[0] * cells[1] / items < 20
    return searched_cell(*cells) if small else rejected_cell(*cells)


def searched_cell(row, column, opposite):
    rest, everything = opposite + 1, row + column + opposite + 1
    total = 0
    for k in (rest + row, rest, rest + column, everything):
        total = exponent(k, 0) - total
    total = fma(log1p_minus(F64, row * column / (everything * rest), 0), rest - 0.5, total)
    total = fma(log1p_minus(F64, -row / everything, 0), column, total)
    total = fma(log1p_minus(F64, -column / everything, 0), row, total)
    return search(-total, lambda k: (row - k) * (column - k) / (rest + k), min(row, column, 95))


def rejected_cell(row, column, opposite):
    def quotient_less(a, b, c, whole):
        return (fma(-whole, c, a * b) + fma(a, b, -(a * b))) / c

    items = row + column + opposite
    mean = row * column / items
    whole = math.floor(mean)
    margins = (row, column, items - row, items - column)
    dispersion = margins[2] * margins[3] / (items * (items - 1))
    error = -stirling(1 / (items + 4))
    for margin in margins:
        error += stirling(1 / (margin + 2))

    def weight(offset):
        k = whole + offset
        excess = quotient_less(row + 2, column + 2, items + 4, whole + 1) - offset
        factor, power = 1.0, error
        for cell in (k + 1.0, row - k + 1, opposite + k + 1, column - k + 1):
            factor, power, excess = factor * cell, power + exponent(cell, excess), -excess
        return factor, power

    def squared_bar(height):
        bar = height * height * (items + 4) * math.tau
        for i, margin in enumerate(margins, 1):
            share = (margin + 1) / (items + i)
            bar = share * share * (margin + 2) * bar
        return bar

    fraction, room = quotient_less(row, column, items, whole), min(row, column) - whole
    stddev = math.sqrt(mean * dispersion)
    offset = hat(stddev, 1 - dispersion, fraction, whole, room, weight, squared_bar)
    return lambda source: whole + offset(source)


def negative_binomial(successes, p):
    mean = gamma(F64, F64.of(successes), max((1 - p) / p, 1e-305))
    return lambda source: poisson(float(mean(source)))(source)


LAWS = (integers, bernoulli, geometric, poisson, binomial, negative_binomial)
LAWS += (hypergeometric, zipf, log_series)
