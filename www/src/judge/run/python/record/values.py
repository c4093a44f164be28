# The reader's values and keys, as a recording holds them. Nothing here runs any of the reader's code.

from array import array
from collections import Counter, OrderedDict, defaultdict, deque
from contextlib import suppress

# As in replay/recording.ts.
MAX_DIMENSIONS = 6
LONGEST = 200

# Only these very types are tables: a subclass may mean anything by an index.
SEQUENCES = {list, deque, array, bytearray}
MAPPINGS = {dict, defaultdict, Counter, OrderedDict}
CONTAINERS = {*SEQUENCES, *MAPPINGS, set}

SAFE = 2**53
FRACTIONS = {("fractions", "Fraction"), ("decimal", "Decimal")}
UNSHOWN = object()
ABSENT = object()


def shown(item):
    """A number, a boolean, a string or None. Else UNSHOWN."""
    kind = type(item)
    if kind is int:
        return item if -SAFE < item < SAFE else text_of(item) or UNSHOWN
    if kind is float:
        return item + 0.0 if item - item == 0 else repr(item).replace("inf", "Infinity").replace("nan", "NaN")
    if kind is bool or item is None:
        return item
    if kind is str:
        return item if len(item) <= LONGEST else item[: LONGEST - 1] + "…"
    if text := text_of(item):
        return shown(text)
    if (kind.__module__, kind.__name__) in FRACTIONS:
        with suppress(OverflowError, ValueError):
            return shown(float(item))
    return UNSHOWN


def in_cell(item):
    """A cell that holds an object says so, or it would seem to keep its last value."""
    value = shown(item)
    return f"<{type(item).__name__}>" if value is UNSHOWN else value


def text_of(item):
    """Its repr, if it is short and made of plain values alone."""
    parts = [item]
    for part in parts:
        kind = type(part)
        if kind is tuple or kind is frozenset:
            if len(parts) + len(part) > LONGEST:
                return None
            parts.extend(part)
        elif kind is int or kind is str or kind is bytes:
            if (part.bit_length() // 3 if kind is int else len(part)) > LONGEST:
                return None
        elif not (kind is float or kind is bool or part is None):
            return None
    return repr(item)


def index_of(key):
    """Keys that are equal, such as 1, 1.0 and True, have one index. None for a key that cannot be told from others."""
    kind = type(key)
    if kind is bool or (kind is float and key.is_integer()):
        key, kind = int(key), int
    if (kind is int and -SAFE < key < SAFE) or (kind is float and key - key == 0):
        return key
    text = key if kind is str else text_of(key)
    if text and kind is frozenset:
        text = "{" + ", ".join(sorted(map(repr, key))) + "}"
    return text if text is not None and len(text) <= LONGEST else None


def indices_of(before, key):
    """A tuple is several indices, where there is room for them."""
    if type(key) is tuple and 0 < len(key) <= MAX_DIMENSIONS - len(before):
        indices = (*before, *map(index_of, key))
    else:
        indices = (*before, index_of(key))
    return None if None in indices else indices


def held(container, key):
    """What is at `key`, or ABSENT. A defaultdict gains nothing by it."""
    kind = type(container)
    if kind in SEQUENCES:
        return container[key] if 0 <= key < len(container) else ABSENT
    if kind is set:
        return key in container or ABSENT
    return container.get(key, ABSENT)


def items_of(container):
    if type(container) is set:
        return ((key, True) for key in container)
    # An OrderedDict's own order would hash the keys again.
    return enumerate(container) if type(container) in SEQUENCES else dict.items(container)
