# Makes Pyodide behave as a new CPython process on 64-bit Linux, for each test.

# The standard streams outlive the function that opens them.
# ruff: noqa: SIM115

import atexit
import builtins
import io
import os
import sys
import threading
import types
from contextlib import suppress

USUAL_DEPTH = 1000
# A higher limit would turn endless recursion into a lack of memory.
MAX_DEPTH = 200_000
# The harness's frames, which a program would not have below it.
OWN_DEPTH = 3
# For a recorder's probes, on top of the program's deepest call.
PROBE_DEPTH = 40
IMMUTABLE_TYPE = 1 << 8

# functools.cache is written in C, so recursion through it fills the browser's small stack.
# Its twin in Python does not.
sys.modules["_functools"] = None
sys.modules.pop("functools", None)

# Solutions start a thread to get a deep stack. There are no threads here, so its work is done on the spot.
threading.stack_size = lambda size=0: 0
threading.Thread.start = lambda thread: thread.run()
threading.Thread.join = lambda thread, timeout=None: None

sys.maxsize = 2**63 - 1

# The limits are the judge's, and asking for others changes nothing.
resource = sys.modules["resource"] = types.ModuleType("resource")
vars(resource).update(RLIMIT_CPU=0, RLIMIT_DATA=2, RLIMIT_STACK=3, RLIMIT_CORE=4, RLIMIT_RSS=5, RLIMIT_AS=9)
vars(resource).update(RLIM_INFINITY=-1, RUSAGE_SELF=0, error=OSError)
resource.getrlimit = lambda which: (-1, -1)
resource.setrlimit = lambda which, limits: None
resource.getrusage = lambda who: types.SimpleNamespace(ru_utime=os.times().user, ru_stime=0.0, ru_maxrss=0)

set_real_limit, get_real_limit = sys.setrecursionlimit, sys.getrecursionlimit
depth_limit = USUAL_DEPTH
# While a run is recorded: the recorder's package, and how many of its frames were found among the program's.
guest, guest_frames = None, 0


def set_recursion_limit(limit):
    global depth_limit
    if limit >= 2**31:
        raise OverflowError("signed integer is greater than maximum")
    set_real_limit(min(limit, MAX_DEPTH) + OWN_DEPTH + (guest_frames + PROBE_DEPTH if guest else 0))
    depth_limit = limit


def make_room_for(package):
    global guest, guest_frames
    guest, guest_frames = package, 0
    set_recursion_limit(USUAL_DEPTH)


def check_depth():
    """For a probe, as a call starts. Raises RecursionError if the call would have, had no room been made."""
    global guest_frames
    while True:
        limit = get_real_limit()
        try:
            # This refuses a limit that the stack has reached. The stack also holds the probe and this function.
            set_real_limit(limit - PROBE_DEPTH + 3)
            set_real_limit(limit)
            return
        except RecursionError:
            frame, count = sys._getframe(2), 0
        while frame:
            frame, count = frame.f_back, count + (frame.f_globals.get("__package__") == guest)
        if count <= guest_frames:
            raise RecursionError("maximum recursion depth exceeded")
        guest_frames = count
        set_recursion_limit(depth_limit)


sys.setrecursionlimit = set_recursion_limit
sys.getrecursionlimit = lambda: depth_limit


def is_own_recursion_limit(error):
    """Whether CPython would raise this RecursionError too."""
    return depth_limit <= MAX_DEPTH and "maximum recursion depth" in str(error)


# Importing a module again for each test would take too long. So what it held is kept, and put back.
pristine = {}
real_import = builtins.__import__


def remember(module):
    if type(module) is not types.ModuleType or module in pristine:
        return
    classes = [item for item in vars(module).values() if isinstance(item, type) and not item.__flags__ & IMMUTABLE_TYPE]
    pristine[module] = [(owner, dict(vars(owner))) for owner in (module, *classes)]


def watched_import(name, globals=None, locals=None, fromlist=(), level=0):
    module = real_import(name, globals, locals, fromlist, level)
    if globals and globals.get("__file__") == sys.argv[0]:
        remember(module)
    return module


def restore(owner, before):
    now = vars(owner)
    for name in [name for name, item in now.items() if name not in before and not isinstance(item, types.ModuleType)]:
        delattr(owner, name)
    for name, item in before.items():
        if now.get(name, before) is not item:
            setattr(owner, name, item)


class Stdout(io.TextIOWrapper):
    """Each line is shown at once, in case time runs out. It still knows whether a pipe would have been sent it."""

    unflushed = 0
    heard = None

    def write(self, text):
        if self.heard and type(text) is str:
            self.heard(text)
        self.unflushed += len(text)
        count = super().write(text)
        if "\n" in text:
            super().flush()
        return count

    def flush(self):
        self.unflushed = 0
        super().flush()


OUTPUTS = {}


def start():
    """What a snapshot of the interpreter cannot carry."""
    OUTPUTS.update({number: os.dup(number) for number in (1, 2)})
    os.unlink("/dev/stdin")
    builtins.__import__ = watched_import
    for module in (builtins, sys, os):
        remember(module)


class Process:
    def __init__(self, name, stdin):
        self.has_exited = self.has_lost_output = False
        # The last program may have closed these, as open(0).read() does.
        for number, saved in OUTPUTS.items():
            os.dup2(saved, number)
        with open("/dev/stdin", "w") as file:
            file.write(stdin)
        opened = os.open("/dev/stdin", os.O_RDONLY)
        if opened != 0:
            os.dup2(opened, 0)
            os.close(opened)
        self.stdout = Stdout(open(1, "wb", closefd=False), "utf-8", "replace")
        self.stderr = open(2, "w", 1, "utf-8", "replace", closefd=False)
        sys.stdin = sys.__stdin__ = open(0, encoding="utf-8", closefd=False)
        sys.stdout = sys.__stdout__ = self.stdout
        sys.stderr = sys.__stderr__ = self.stderr
        sys.argv = [name]
        os._exit = self.exit_at_once
        set_recursion_limit(USUAL_DEPTH)

    def exit_at_once(self, status):
        self.has_exited = True
        self.has_lost_output = 0 < self.stdout.unflushed < io.DEFAULT_BUFFER_SIZE
        with open(os.devnull, "w") as nowhere:
            for number in OUTPUTS:
                os.dup2(nowhere.fileno(), number)
        raise SystemExit(status)

    def end(self):
        if not self.has_exited:
            atexit._run_exitfuncs()
        atexit._clear()
        for stream in (sys.stdout, self.stdout, self.stderr):
            with suppress(Exception):
                stream.flush()
        make_room_for(None)
        set_real_limit(USUAL_DEPTH)
        for owners in pristine.values():
            for owner, before in owners:
                with suppress(Exception):
                    restore(owner, before)
        if decimal := sys.modules.get("decimal"):
            decimal.setcontext(decimal.Context())
        sys.set_int_max_str_digits(sys.int_info.default_max_str_digits)
