"""Laws of whole numbers. Each function returns one that draws a value from a Source."""

import math
from fractions import Fraction

from .functions import exp_times, expm1, log1p_minus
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


def geometric(p):
    rate = -log1p_minus(F64, -p, 0) if p < 1 else math.inf
    low_bits = max(-23 - math.frexp(rate)[1], 0)
    coarse = rate * 2**low_bits

    def draw(source):
        (w,), retries = source.inputs(1, 64)
        high = math.floor(unit_exponential(F64, w) * (1 / coarse))
        if low_bits == 0:
            return high
        more = retries(0)
        u = float(more[0] << 32 | more[1]) * 2.0**-64
        share = -log1p_minus(F64, u * expm1(F64, -coarse), 0) * (1 / coarse)
        return high << low_bits | min(math.floor(share * 2**low_bits), 2**low_bits - 1)

    return draw


def search(depth, growth, slope, last):
    odds = expm1(F64, depth)

    def attempt(w, _):
        left, term, k = fma(F64.midpoint(2**64 - 1 - w), -(odds + 1), odds), growth, 0
        while left > 0:
            k += 1
            if k > last:
                return None
            left, term = fma(left, k, -term), term * fma(k, -slope, growth)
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
        return search(mean, mean, 0, 95)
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
        failures = binomial(n, 1 - p)
        return lambda source: n - failures(source)
    mean, q = n * p, 1 - p
    if mean < 20:
        return search(-n * log1p_minus(F64, -p, 0), n * (p / q), p / q, min(n, 95))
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


def negative_binomial(successes, p):
    mean = gamma(F64, F64.of(successes), max((1 - p) / p, 1e-305))
    return lambda source: poisson(float(mean(source)))(source)


LAWS = (integers, bernoulli, geometric, poisson, binomial, negative_binomial)
