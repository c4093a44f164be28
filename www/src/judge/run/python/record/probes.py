# What the reader's Python calls, once it is rewritten. No probe changes a value that passes through it.
# Events go to events.ts in batches, which it answers with how much it still wants.

import sys
from json import dumps

import upsolve_linux as linux

from .changes import Change
from .tables import Tables
from .values import ABSENT, CONTAINERS, SEQUENCES, UNSHOWN, held, in_cell, shown

EVERYTHING, CELLS, NOTHING, STOP = range(4)
TICKS_IN_BATCH = 128
# Where a variable is shown. A generator's are not, since it has no call of its own.
LOCAL, GLOBAL, HIDDEN = range(3)


class Stop(BaseException):
    """Raised by every tick from then on, so that no handler can keep a loop going."""


class Frame:
    """`head` is the function's line, its name, its parameters and whether it is a lambda."""

    __slots__ = ("depth", "head", "line", "result")

    def __init__(self, head, depth):
        self.head, self.depth, self.line, self.result = head, depth, 0, None


class Probes:
    def __init__(self, file, send):
        self.file, self.send = file, send
        self.events, self.frames = [], []
        self.emit = self.events.append
        self.tables = Tables(self.emit)
        self.places = self.tables.places
        self.wanted, self.ticks = EVERYTHING, TICKS_IN_BATCH
        # The variables that have been shown, in any call.
        self.variables = set()
        # The call that has just returned, for caches.py.
        self.returned = None

    def flush(self, line):
        self.tables.sweep(len(self.events))
        if self.wanted != STOP:
            self.wanted = self.send(dumps(self.events, check_circular=False), line)
        self.events.clear()
        self.tables.lists_cells = self.wanted == EVERYTHING
        if self.wanted >= NOTHING:
            self.places.clear()

    def end(self):
        self.flush(0)
        self.wanted, self.ticks = NOTHING, float("inf")
        self.places.clear()

    def tick(self, line):
        self.ticks -= 1
        if self.ticks <= 0:
            self.flush(line)
            if self.wanted == STOP:
                raise Stop
            self.ticks = TICKS_IN_BATCH
        return True

    def call(self, head, *args):
        linux.check_depth()
        return self.enter(head, args)

    def enter(self, head, args):
        line, name, names, _ = head
        self.tick(line)
        frame = Frame(head, len(self.frames))
        if self.wanted < NOTHING:
            values = [(name, value) for name, value in zip(names, map(shown, args)) if value is not UNSHOWN]
            self.variables.update(dict(values))
            self.emit(("call", line, name, values))
            if len(values) < len(args):
                for name, given in zip(names, args):
                    if type(given) in CONTAINERS and not self.tables.find(given):
                        self.tables.start(line, name, given, frame)
        self.frames.append(frame)
        return frame

    def result(self, line, result=None):
        """With no line, an exception has undone any `return`."""
        if self.frames[-1].head[3]:
            self.caught()
        frame = self.frames[-1]
        frame.line, frame.result = line, shown(result)
        return result

    def leave(self):
        """Ends a `def`, whether it returned or raised."""
        frame = self.returned = self.frames.pop()
        if self.wanted >= NOTHING:
            return
        if not frame.line:
            self.emit(("unwind", frame.depth))
        else:
            self.emit(("return", frame.line, None if frame.result is UNSHOWN else frame.result))

    def gave(self, frame, line, result):
        """Ends a lambda."""
        self.unwind(frame.depth + 1)
        self.returned = self.frames.pop()
        frame.line = line
        if self.wanted < NOTHING:
            value = shown(result)
            self.emit(("return", line, None if value is UNSHOWN else value))
        return result

    def caught(self):
        """A lambda has no `finally`, so those that an exception left are ended by the statement that meets it."""
        depth = len(self.frames)
        while depth and self.frames[depth - 1].head[3]:
            depth -= 1
        self.unwind(depth)

    def unwind(self, depth):
        if depth < len(self.frames):
            del self.frames[depth:]
            self.emit(("unwind", depth))

    def set(self, line, name, scope, given):
        if type(given) in CONTAINERS and self.wanted < NOTHING:
            self.name(line, name, given, self.frames[-1] if self.frames and scope != GLOBAL else None)
        if self.wanted == EVERYTHING and scope != HIDDEN:
            # One that has been shown must not seem to keep its last value.
            value = in_cell(given) if name in self.variables else shown(given)
            if value is not UNSHOWN:
                self.variables.add(name)
                self.emit(("assign", line, name, value, scope == GLOBAL))
        return given

    def update(self, line, name, scope, given):
        """After `name += …`, which changes a container in place."""
        if place := self.tables.find(given):
            self.tables.restart(line, place)
        else:
            self.set(line, name, scope, given)

    def member(self, line, name, stored, owner, is_update):
        """After `self.name = …`. Asking for the attribute could run a property."""
        try:
            given = object.__getattribute__(owner, "__dict__")[stored]
        except (AttributeError, KeyError):
            return
        (self.update if is_update else self.set)(line, name, GLOBAL, given)

    def name(self, line, name, container, frame):
        """A second name takes a table over where rows roll, as in `previous = current`, or a helper only made it."""
        if place := self.tables.find(container):
            table = place.table
            is_left = table.owner and table.owner.line and not table.is_read
            if place.parent or table.name == name or not (table.owner is frame or is_left):
                return
        self.tables.start(line, name, container, frame)

    def get(self, line, of, key):
        item = of[key]
        if id(of) in self.places:
            if type(of) not in SEQUENCES:
                self.read(line, of, key, item)
            elif type(key) is int or type(key) is bool:
                self.read(line, of, key + (len(of) if key < 0 else 0), item)
        return item

    def has(self, line, key, of):
        is_there = key in of
        if type(of) not in SEQUENCES and (place := self.places.get(id(of))) and place.cell(key):
            self.read(line, of, key, held(of, key))
        return is_there

    def read(self, line, of, key, item):
        place = self.places.get(id(of))
        if not place:
            return
        is_row = type(item) in CONTAINERS
        known = is_row and type(key) is int and self.places.get(id(item))
        if known and known.parent is place and known.key == key:
            return
        if not (place.is_true() and (indices := place.cell(key))):
            return
        if is_row:
            self.tables.locate(item, place, key, indices)
        else:
            place.table.is_read = True
            self.emit(("read", line, place.table.serial, indices, None if item is ABSENT else in_cell(item)))

    def target(self, line, of, is_joined=False):
        """The `a` of `a[k] = …`. `is_joined` for the later targets of a swap, which is one step."""
        place = self.places.get(id(of))
        return Change(self, line, place, is_joined) if place else of

    def method(self, line, name, of):
        place = self.places.get(id(of))
        return Change(self, line, place, False).call(name) if place else getattr(of, name)

    def changing(self, line, function):
        """For a function of the library such as heappush."""

        def call(*args, **named):
            result = function(*args, **named)
            if args and (place := self.tables.find(args[0])):
                self.tables.restart(line, place)
            return result

        return call

    def write(self, line, cell, is_joined):
        if is_joined and self.events and self.events[-1][:2] == ("write", line):
            self.events[-1][2].append(cell)
        else:
            self.emit(("write", line, [cell]))

    def print(self, text):
        frame = sys._getframe()
        while frame and frame.f_code.co_filename != self.file:
            frame = frame.f_back
        if frame:
            if self.wanted == EVERYTHING:
                self.emit(("print", frame.f_lineno, text))
            self.tick(frame.f_lineno)
