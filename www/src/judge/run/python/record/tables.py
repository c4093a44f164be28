# The reader's lists, dictionaries and sets, as tables.

import sys
from itertools import chain, islice, repeat
from operator import countOf

from .values import (
    CONTAINERS,
    MAX_DIMENSIONS,
    SEQUENCES,
    UNSHOWN,
    held,
    in_cell,
    indices_of,
    items_of,
    shown,
)

# Of a larger table that is not all one value, the rest show when they are read.
MOST_LISTED = 2_000
# Further rows get their place when an index reaches them.
MOST_ROWS = 20_000
MOST_PLACES = 100_000
# A place takes about as much memory as this many cells.
PLACE_CELLS = 16
CELLS_BETWEEN_SWEEPS = 200_000


class Table:
    __slots__ = ("is_live", "is_read", "name", "owner", "serial")

    def __init__(self, serial, name, owner):
        self.serial, self.name, self.owner = serial, name, owner
        self.is_live, self.is_read = True, False


class Place:
    """Where a container is in a table. A row is at `key` of its `parent`."""

    __slots__ = ("indices", "key", "of", "parent", "table")

    def __init__(self, of, table, indices=(), parent=None, key=None):
        self.of, self.table, self.indices, self.parent, self.key = of, table, indices, parent, key

    def is_true(self):
        """A row may have been moved or replaced since, by code that nothing watches."""
        place = self
        while parent := place.parent:
            if held(parent.of, place.key) is not place.of:
                return False
            place = parent
        return self.table.is_live

    def cell(self, key):
        """The indices of a key, or None. A sequence's key is counted from its start."""
        if type(self.of) in SEQUENCES:
            return (*self.indices, key)
        return indices_of(self.indices, key)


def uniform(container, room):
    """Its size along each axis and its value, if it is a block of one value. Each pass over the cells is made in C."""
    rows, size = [container], []
    while len(size) < room and SEQUENCES.issuperset(map(type, rows)):
        length = len(rows[0])
        if not length or countOf(map(len, rows), length) < len(rows):
            return None
        size.append(length)
        first, last = rows[0][0], rows[-1][-1]
        if type(first) in CONTAINERS:
            rows = list(dict(zip(map(id, chain.from_iterable(rows)), chain.from_iterable(rows))).values())
            continue
        if shown(first) is UNSHOWN or shown(first) != shown(last):
            return None
        # Comparing an object with another could run the reader's code.
        is_plain = type(first) is not tuple and all(countOf(map(type, row), type(first)) == length for row in rows)
        cells = chain.from_iterable(rows)
        same = sum(row.count(first) for row in rows) if is_plain else countOf(map(id, cells), id(first))
        return (size, shown(first)) if same == length * len(rows) else None
    return None


def covers(new, old):
    """Whether a new row has a cell wherever the old one had."""
    if not old:
        return True
    if not (type(new) in SEQUENCES and type(old) in SEQUENCES and len(new) >= len(old)):
        return False
    if type(old[0]) not in CONTAINERS:
        return type(new[0]) not in CONTAINERS
    return all(type(under) in CONTAINERS and covers(over, under) for over, under in zip(new, old))


class Tables:
    def __init__(self, emit):
        self.emit = emit
        # By id, since a list can be neither hashed nor weakly held.
        self.places = {}
        self.lists_cells = True
        self.count = self.unswept = 0
        self.names = set()

    def find(self, of):
        place = self.places.get(id(of))
        return place if place and place.is_true() else None

    def start(self, line, name, container, owner):
        self.emit(("table", name))
        table = Table(self.count, name, owner)
        self.count += 1
        # Even an empty table must take the place of the last that had its name.
        self.fill(line, self.settle(Place(container, table)), is_needed=name in self.names)
        self.names.add(name)

    def restart(self, line, place):
        """After a change that cannot be followed cell by cell, it is a new table of the same name."""
        while place.parent:
            place = place.parent
        self.start(line, place.table.name, place.of, place.table.owner)

    def settle(self, place):
        before = self.places.get(id(place.of))
        if before and not before.parent:
            before.table.is_live = False
        self.places[id(place.of)] = place
        self.sweep(len(place.of) + PLACE_CELLS)
        return place

    def locate(self, row, parent, key, indices):
        """One row may be in several places, as after `[[0] * n] * n`. It is where it was last reached."""
        above = parent
        while above and above.of is not row:
            above = above.parent
        if above or len(indices) >= MAX_DIMENSIONS:
            return None
        return self.settle(Place(row, parent.table, indices, parent, key))

    def fill(self, line, place, is_needed=False):
        """Records what a container holds, as first values."""
        start = place.indices
        shape = all(type(index) is int for index in start) and uniform(place.of, MAX_DIMENSIONS - len(start))
        cells = self.cells(place, MOST_LISTED if self.lists_cells and not shape else 0)
        block = None
        if shape:
            size, value = shape
            block = {"from": [*start, *repeat(0, len(size))], "size": [*repeat(1, len(start)), *size], "value": value}
        if block or cells or is_needed:
            self.emit(("fill", line, place.table.serial, block, cells))

    def cells(self, top, most):
        """Gives its rows their places, and lists its first cells."""
        cells, places = [], [top]
        for place in places:
            for key, item in islice(items_of(place.of), MOST_ROWS):
                is_row = type(item) in CONTAINERS
                if len(places) >= MOST_ROWS if is_row else len(cells) >= most:
                    break
                if not (indices := place.cell(key)):
                    continue
                if not is_row:
                    cells.append((place.table.serial, indices, in_cell(item)))
                elif row := self.locate(item, place, key, indices):
                    places.append(row)
        return cells

    def sweep(self, cells):
        """Now and then, lets go of what the program has let go of. `cells` is how many more may be held."""
        places = self.places
        self.unswept += cells
        if self.unswept < CELLS_BETWEEN_SWEEPS + len(places):
            return
        self.unswept = 0
        is_crowded = len(places) > MOST_PLACES
        for key in list(places):
            # One reference is the place's, and one is the argument.
            if sys.getrefcount(places[key].of) <= 2:
                # Its rows hold its place, and so would keep it and themselves alive.
                places.pop(key).of = {}
            elif is_crowded and places[key].parent:
                del places[key]
