"""Formal concept analysis straight from the definitions, and small contexts to check against it."""

import random
from collections import Counter
from fractions import Fraction
from itertools import chain, combinations

from lexlattice.fca import Context


def subsets(items):
    items = sorted(items)
    sized = (combinations(items, size) for size in range(len(items) + 1))
    return map(frozenset, chain.from_iterable(sized))


def covers(sets):
    """(larger, smaller) pairs with nothing between."""
    pairs = set()
    for small in sets:
        nearest = []
        for large in sorted((other for other in sets if small < other), key=len):
            if not any(between < large for between in nearest):
                nearest.append(large)
        pairs.update((large, small) for large in nearest)
    return pairs


class Oracle:
    def __init__(self, rows, width):
        self.rows = [frozenset(row) for row in rows]
        self.attributes = frozenset(range(width))
        self.context = Context.from_rows(self.rows, range(width))
        self.intents = {self.attributes}
        for row in set(self.rows):
            self.intents |= {intent & row for intent in self.intents}

    def extent(self, attributes):
        return tuple(i for i, row in enumerate(self.rows) if attributes <= row)

    def support(self, attributes):
        return len(self.extent(attributes))

    def closure(self, attributes):
        return self.attributes.intersection(*(self.rows[i] for i in self.extent(attributes)))

    def stability(self):
        """Exact fractions, by counting the sets of objects that give each intent."""
        counts = Counter({self.attributes: 1})
        for row in self.rows:
            for intent, count in list(counts.items()):
                counts[intent & row] += count
        return {intent: Fraction(n, 2 ** self.support(intent)) for intent, n in counts.items()}


def random_oracle(seed, objects, width, density):
    draw = random.Random(seed).random
    return Oracle([[j for j in range(width) if draw() < density] for _ in range(objects)], width)


def small_oracles(count=120):
    """Degenerate contexts, then random ones that are small enough to try every attribute set."""
    yield from (Oracle([], 0), Oracle([], 3), Oracle([[], []], 0), Oracle([[], []], 2))
    yield from (Oracle([[0]], 1), Oracle([[0, 1]] * 3, 2), Oracle([[0], [], [0]], 1))
    yield from (Oracle([[0, 2]], 4), Oracle([[0, 1, 2], [0, 1, 2], [0]], 3))
    yield Oracle([set(range(6)) - {i} for i in range(6)], 6)
    yield Oracle([range(i) for i in range(7)], 7)
    for seed in range(count):
        choose = random.Random(seed)
        yield random_oracle(seed, choose.randint(1, 14), choose.randint(1, 8), choose.random())


def word_boundary_oracles():
    for size in (31, 32, 33, 63, 64, 65, 128, 129):
        yield random_oracle(size, size, 7, 0.6)
        yield random_oracle(size, 7, size, 0.6)
        yield random_oracle(size, size, size, 3 / size)
    yield random_oracle(1, 900, 10, 0.4)
    yield random_oracle(2, 1500, 5, 0.7)
    yield random_oracle(3, 500, 40, 0.06)
    yield random_oracle(4, 20, 120, 0.2)
    yield random_oracle(5, 100, 90, 0.07)


def intents_of(concepts):
    return [frozenset(concept.intent) for concept in concepts]
