# Which functions of the reader's Python are recorded as calls, and which variables are each call's own.

import ast

from .probes import GLOBAL, HIDDEN, LOCAL

FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)


def own_nodes(node):
    """All that is in a function's body, but for the insides of the functions and classes there."""
    nodes = list(node.body) if isinstance(node.body, list) else [node.body]
    for inner in nodes:
        if not isinstance(inner, (*FUNCTIONS, ast.ClassDef)):
            nodes.extend(ast.iter_child_nodes(inner))
    return nodes


def targets_in(node):
    if isinstance(node, (ast.Tuple, ast.List)):
        return [target for part in node.elts for target in targets_in(part)]
    return targets_in(node.value) if isinstance(node, ast.Starred) else [node]


def lambda_in(value):
    """The lambda that an assignment names, as in `f = lambda…` or `f = cache(lambda…)`."""
    if isinstance(value, ast.Call) and len(value.args) == 1:
        maker = value.func.func if isinstance(value.func, ast.Call) else value.func
        if name_of(maker) in {"cache", "lru_cache"}:
            value = value.args[0]
    return value if isinstance(value, ast.Lambda) else None


def name_of(node):
    return getattr(node, "id", None) or getattr(node, "attr", None)


class Scope:
    """The module, a class, a function or a generator expression. `name` is that of a function which has one."""

    def __init__(self, node, outer=None, name=None):
        self.node, self.outer = node, outer
        self.class_name = node.name if isinstance(node, ast.ClassDef) else outer and outer.class_name
        self.receiver = outer and outer.receiver
        self.is_call, self.parameters, self.shared = False, [], set()
        if isinstance(node, FUNCTIONS):
            self.read_function(node, name)

    def read_function(self, node, name):
        own = own_nodes(node)
        # Calls must nest, so a function that can pause counts as part of its caller. So does one with no name.
        pauses = isinstance(node, ast.AsyncFunctionDef) or any(isinstance(n, (ast.Yield, ast.YieldFrom)) for n in own)
        self.is_call = bool(name) and not pauses
        args = node.args
        positional = [arg.arg for arg in args.posonlyargs + args.args]
        is_static = "staticmethod" in map(name_of, getattr(node, "decorator_list", ()))
        if isinstance(self.outer.node, ast.ClassDef) and name and positional and not is_static:
            self.receiver = positional.pop(0)
        self.parameters = positional + [arg.arg for arg in (args.vararg, *args.kwonlyargs) if arg]
        declarations = [inner for inner in own if isinstance(inner, ast.Global)]
        declarations += [inner for inner in ast.walk(node) if isinstance(inner, ast.Nonlocal)]
        self.shared = {name for declaration in declarations for name in declaration.names}

    @property
    def is_nested_in_calls(self):
        """Whether it runs only while it is the innermost call, or while there is none."""
        if isinstance(self.node, ast.ClassDef):
            return self.outer.is_nested_in_calls
        return self.is_call or not self.outer

    def of(self, name):
        if isinstance(self.node, (ast.Module, ast.ClassDef)) or name in self.shared:
            return GLOBAL
        return LOCAL if self.is_call else HIDDEN

    def mangled(self, name):
        prefix = (self.class_name or "").lstrip("_")
        return f"_{prefix}{name}" if prefix and name.startswith("__") and not name.endswith("__") else name
