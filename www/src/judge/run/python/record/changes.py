# Stands for a container during one assignment or one call of a method. The reader's code never holds one.

from .tables import MOST_LISTED, covers, uniform
from .values import ABSENT, CONTAINERS, SEQUENCES, held, in_cell

KEYED = {"get", "setdefault", "add", "discard", "remove", "pop"}
MOVING = {"sort", "reverse", "insert", "rotate", "appendleft", "extendleft"}
METHODS = KEYED | MOVING | {"append", "extend", "fromlist", "frombytes", "popleft", "popitem", "clear", "subtract"}
METHODS |= {"update", "difference_update", "intersection_update", "symmetric_difference_update"}
# The library's functions that change their first argument.
FUNCTIONS = {"heappush", "heappop", "heapify", "heappushpop", "heapreplace", "shuffle"}
FUNCTIONS |= {"insort", "insort_left", "insort_right"}
# A slice that is given one value is sent as a range, from this many cells on.
SHORTEST_SPAN = 8


class Change:
    __slots__ = ("is_joined", "line", "of", "place", "probes")

    def __init__(self, probes, line, place, is_joined):
        self.probes, self.line, self.place, self.of, self.is_joined = probes, line, place, place.of, is_joined

    def __getitem__(self, key):
        return self.probes.get(self.line, self.of, key)

    def __setitem__(self, key, item):
        of = self.of
        if type(of) not in SEQUENCES:
            old = held(of, key) if self.place.cell(key) else ABSENT
            of[key] = item
            self.put(key, item, old)
        elif type(key) is int or type(key) is bool:
            at = key + (len(of) if key < 0 else 0)
            old = held(of, at)
            of[key] = item
            # An array of floats rounds what it is given.
            self.put(at, of[at], old)
        else:
            length = len(of)
            of[key] = item
            is_plain = type(key) is slice and {int, type(None)}.issuperset(map(type, (key.start, key.stop, key.step)))
            self.put_all(range(length)[key] if is_plain and len(of) == length else None)

    def __delitem__(self, key):
        of = self.of
        is_keyed = type(of) not in SEQUENCES
        old = held(of, key) if is_keyed and self.place.cell(key) else ABSENT
        del of[key]
        if is_keyed:
            self.put(key, None, old)
        else:
            self.put_all(None)

    def call(self, name):
        """Gives the method, so that it is looked up before its arguments are worked out."""
        method = getattr(self.of, name)
        follow = self.on_sequence if type(self.of) in SEQUENCES else self.on_keys
        return lambda *args, **named: follow(name, method, args, named)

    def on_sequence(self, name, method, args, named):
        length = len(self.of)
        result = method(*args, **named)
        if name == "append":
            self.put(length, self.of[length], ABSENT)
        elif name == "pop" and (not args or (type(args[0]) is int and args[0] in (-1, length - 1))):
            self.put(length - 1, None, result)
        elif name == "extend":
            self.put_all(range(length, len(self.of)), is_new=True)
        else:
            self.put_all(range(len(self.of)) if name in MOVING else None)
        return result

    def on_keys(self, name, method, args, named):
        of = self.of
        is_keyed = name in KEYED and args
        is_known = is_keyed and self.place.cell(args[0])
        old = held(of, args[0]) if is_known else ABSENT
        result = method(*args, **named)
        if not is_keyed:
            self.put_all(None)
        elif is_known:
            key, new = args[0], held(of, args[0])
            if name == "get" or (name == "setdefault" and old is not ABSENT):
                self.probes.read(self.line, of, key, new)
            elif new is not ABSENT:
                self.put(key, new, ABSENT)
            elif old is not ABSENT:
                self.put(key, None, old)
        return result

    def find(self):
        """Working out the value may have moved the container."""
        return self.place if self.place.is_true() else self.probes.tables.find(self.of)

    def put(self, key, item, old):
        place, line, probes = self.find(), self.line, self.probes
        indices = place and place.cell(key)
        if not indices:
            return
        if type(old) in CONTAINERS and (old is item or not covers(item, old)):
            probes.tables.restart(line, place)
        elif type(item) not in CONTAINERS:
            probes.write(line, (place.table.serial, indices, in_cell(item)), self.is_joined)
        else:
            if not (old is ABSENT or old is None or type(old) in CONTAINERS):
                probes.emit(("fill", line, place.table.serial, None, [(place.table.serial, indices, None)]))
            if row := probes.tables.locate(item, place, key, indices):
                probes.tables.fill(line, row)

    def put_all(self, span, is_new=False):
        """`span` is the range of a sequence that changed, if that is all that did."""
        place, line, probes = self.find(), self.line, self.probes
        if not place or span == range(0):
            return
        if span is None:
            probes.tables.restart(line, place)
            return
        serial, items = place.table.serial, list(map(self.of.__getitem__, span))
        shape = len(span) >= SHORTEST_SPAN and uniform(items, 1)
        if shape:
            probes.tables.sweep(len(span))
            probes.emit(("span", line, serial, place.indices, span.start, span.step, len(span), shape[1]))
        elif len(span) <= MOST_LISTED and CONTAINERS.isdisjoint(map(type, items)):
            probes.emit(("write", line, [(serial, place.cell(at), in_cell(item)) for at, item in zip(span, items)]))
        elif len(span) <= MOST_LISTED and is_new:
            for at, item in zip(span, items):
                self.put(at, item, ABSENT)
        else:
            probes.tables.restart(line, place)
