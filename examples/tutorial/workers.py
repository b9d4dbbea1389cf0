from concurrent.futures import ProcessPoolExecutor

import gridrand


def longest_wait(job: int) -> float:
    rng = gridrand.Generator(1234, sequence=job)
    return round(float(rng.exponential(size=100_000).max()), 3)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        print(list(pool.map(longest_wait, range(4))))
    print(longest_wait(3))
