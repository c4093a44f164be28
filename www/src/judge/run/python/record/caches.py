# Shows a hit of functools.cache or lru_cache, which runs none of the reader's code, as a call that returns at once.
# It watches the library's own wrappers, which linux.py has made sure are in Python.

import functools
import sys
from inspect import CO_VARARGS
from types import CodeType, FunctionType

from .probes import NOTHING

TOOL = 3
WRAPPERS = [
    code
    for code in functools._lru_cache_wrapper.__code__.co_consts
    if isinstance(code, CodeType) and code.co_name == "wrapper"
]


def bound(function, args, named):
    """Each parameter's value, by name."""
    code = function.__code__
    names = code.co_varnames[: code.co_argcount]
    values = dict(zip(reversed(names), reversed(function.__defaults__ or ())))
    values |= (function.__kwdefaults__ or {}) | named | dict(zip(names, args))
    if code.co_flags & CO_VARARGS:
        values[code.co_varnames[code.co_argcount + code.co_kwonlyargcount]] = args[len(names) :]
    return values


class Caches:
    def __init__(self, probes):
        self.probes = probes
        # For each cached function, the head of the call that its first miss made.
        self.heads = {}
        monitoring = sys.monitoring
        monitoring.use_tool_id(TOOL, "upsolve")
        monitoring.register_callback(TOOL, monitoring.events.PY_START, self.on_start)
        monitoring.register_callback(TOOL, monitoring.events.PY_RETURN, self.on_return)
        for code in WRAPPERS:
            monitoring.set_local_events(TOOL, code, monitoring.events.PY_START | monitoring.events.PY_RETURN)

    def end(self):
        for code in WRAPPERS:
            sys.monitoring.set_local_events(TOOL, code, 0)
        sys.monitoring.free_tool_id(TOOL)

    def on_start(self, code, offset):
        self.probes.returned = None

    def on_return(self, code, offset, result):
        probes = self.probes
        if probes.wanted >= NOTHING:
            return
        wrapper = sys._getframe(1).f_locals
        function = wrapper["user_function"]
        if type(function) is not FunctionType or function.__code__.co_filename != probes.file:
            return
        if probes.returned:
            if probes.returned.head in function.__code__.co_consts:
                self.heads[function.__code__] = probes.returned.head
        elif head := self.heads.get(function.__code__):
            values = bound(function, wrapper["args"], wrapper["kwds"])
            if values.keys() >= set(head[2]):
                probes.gave(probes.enter(head, [values[name] for name in head[2]]), head[0], result)
