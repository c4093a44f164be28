# Adds calls of the probes to the reader's Python. Every line keeps its number, and no scope gains a name.

import ast
from types import CodeType

from .changes import FUNCTIONS, METHODS
from .scopes import Scope, lambda_in, name_of, targets_in

# The probes are a constant of the code. This stands for them until it is compiled.
PROBES = "\0upsolve probes"
UNTOUCHED = {"annotation", "returns", "type_params", "pattern"}


def at(line, node):
    node.lineno = node.end_lineno = line
    node.col_offset = node.end_col_offset = 0
    return node


def probe(line, name, *args):
    args = [arg if isinstance(arg, ast.AST) else at(line, ast.Constant(arg)) for arg in args]
    return at(line, ast.Call(at(line, ast.Attribute(at(line, ast.Constant(PROBES)), name, ast.Load())), args, []))


def statement(line, name, *args):
    return at(line, ast.Expr(probe(line, name, *args)))


def load(line, name):
    return at(line, ast.Name(name, ast.Load()))


def is_range(node):
    return isinstance(node, ast.Call) and name_of(node.func) == "range"


def is_idle(node):
    """Whether it only names a value."""
    return all(isinstance(n, (ast.Constant, ast.Name, ast.UnaryOp, ast.USub, ast.Load)) for n in ast.walk(node))


class Instrumenter(ast.NodeTransformer):
    def __init__(self, tree):
        self.scope = Scope(tree)
        self.classes = {node.name for node in ast.walk(tree) if isinstance(node, ast.ClassDef)}
        self.defined = {node.name for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)}
        self.lambda_names = {}
        self.joined = set()

    def generic_visit(self, node, skipped=()):
        kept = {name: getattr(node, name) for name in node._fields if name in UNTOUCHED or name in skipped}
        vars(node).update(dict.fromkeys(kept))
        super().generic_visit(node)
        vars(node).update(kept)
        return node

    def inside(self, node, name=None):
        """Visits its body in a scope of its own, and the rest, such as its defaults, in the present one."""
        scope = Scope(node, self.scope, name)
        self.generic_visit(node, {"body"})
        self.scope = scope
        self.generic_visit(node, set(node._fields) - {"body"})
        self.scope = scope.outer
        return scope

    def entry(self, node, name, scope):
        # It has no line, so that a recursion which is too deep fails on the line that calls, as it does in CPython.
        head = node.lineno, name, tuple(scope.parameters), isinstance(node, ast.Lambda)
        return probe(0, "call", head, *(load(0, parameter) for parameter in scope.parameters))

    def visit_ClassDef(self, node):
        self.inside(node)
        return node

    def visit_FunctionDef(self, node):
        scope = self.inside(node, node.name)
        if scope.is_call:
            start, end = 0 if ast.get_docstring(node, clean=False) is None else 1, node.end_lineno
            body = [*node.body[start:], statement(end, "result", end)]
            raised = at(0, ast.ExceptHandler(None, None, [statement(0, "result", 0), at(0, ast.Raise())]))
            guarded = at(node.lineno, ast.Try(body, [raised], [], [statement(0, "leave")]))
            node.body[start:] = [at(0, ast.Expr(self.entry(node, node.name, scope))), guarded]
        return node

    visit_AsyncFunctionDef = visit_FunctionDef

    def visit_Lambda(self, node):
        name, line = self.lambda_names.get(node), node.body.lineno
        scope = self.inside(node, name)
        if scope.is_call:
            node.body = probe(line, "gave", self.entry(node, name, scope), line, node.body)
        else:
            node.body = at(line, ast.BoolOp(ast.And(), [probe(line, "tick", line), node.body]))
        return node

    def visit_Return(self, node):
        self.generic_visit(node)
        if self.scope.is_call:
            node.value = probe(node.lineno, "result", node.lineno, node.value)
        return node

    def visit_GeneratorExp(self, node):
        self.scope = Scope(node, self.scope)
        self.visit_DictComp(node)
        self.scope = self.scope.outer
        return node

    def visit_ListComp(self, node):
        # `[-1 for _ in range(n)]` needs no ticks: it ends, or soon fills the memory.
        is_fill = is_idle(node.elt) and all(is_range(loop.iter) and not loop.ifs for loop in node.generators)
        return self.generic_visit(node) if is_fill else self.visit_DictComp(node)

    def visit_DictComp(self, node):
        self.generic_visit(node)
        for loop in node.generators:
            loop.ifs.insert(0, probe(loop.target.lineno, "tick", loop.target.lineno))
        return node

    visit_SetComp = visit_DictComp

    def visit_While(self, node):
        self.generic_visit(node)
        node.body.insert(0, statement(node.lineno, "tick", node.lineno))
        return node

    def visit_For(self, node):
        self.visit_While(node)
        node.body[1:1] = self.reports(node.lineno, [node.target])
        return node

    visit_AsyncFor = visit_For

    def visit_With(self, node):
        self.generic_visit(node)
        node.body[:0] = self.reports(node.lineno, [item.optional_vars for item in node.items])
        return [node, *self.recovery(node.end_lineno)]

    def visit_ExceptHandler(self, node):
        self.generic_visit(node)
        node.body[:0] = self.recovery(node.lineno)
        return node

    def visit_Try(self, node):
        self.generic_visit(node)
        if node.finalbody:
            node.finalbody[:0] = self.recovery(node.finalbody[0].lineno)
        return node

    def recovery(self, line):
        return [statement(line, "caught")] if self.scope.is_nested_in_calls else []

    def visit_match_case(self, node):
        self.generic_visit(node)
        line = node.pattern.lineno
        names = [part.name for part in ast.walk(node.pattern) if getattr(part, "name", None)]
        node.body[:0] = self.reports(line, [load(line, name) for name in names])
        return node

    def visit_TypeAlias(self, node):
        return node

    def visit_Assign(self, node):
        return self.assignment(node, node.targets)

    def visit_AnnAssign(self, node):
        return self.assignment(node, [node.target]) if node.value else node

    def visit_AugAssign(self, node):
        return [self.generic_visit(node), *self.reports(node.lineno, [node.target], is_update=True)]

    def assignment(self, node, targets):
        if function := lambda_in(node.value):
            self.lambda_names[function] = name_of(targets[0])
        for pattern in targets:
            self.joined.update([part for part in targets_in(pattern) if isinstance(part, ast.Subscript)][1:])
        return [self.generic_visit(node), *self.reports(node.lineno, targets)]

    def reports(self, line, patterns, is_update=False):
        """Statements that report the variables and the members which were just assigned to."""
        scope, reports = self.scope, []
        for target in (target for pattern in patterns for target in targets_in(pattern)):
            name = name_of(target)
            if not name or (name.startswith("__") and name.endswith("__")):
                continue
            if isinstance(target, ast.Name):
                kind = "update" if is_update else "set"
                reports.append(statement(line, kind, line, name, scope.of(name), load(line, name)))
            elif isinstance(target.value, ast.Name) and target.value.id in {scope.receiver, *self.classes}:
                owner = load(line, target.value.id)
                reports.append(statement(line, "member", line, name, scope.mangled(name), owner, is_update))
        return reports

    def visit_NamedExpr(self, node):
        self.generic_visit(node)
        return probe(node.lineno, "set", node.lineno, node.target.id, self.scope.of(node.target.id), node)

    def visit_Subscript(self, node):
        self.generic_visit(node)
        line = node.lineno
        if not isinstance(node.ctx, ast.Load):
            node.value = probe(line, "target", line, node.value, node in self.joined)
            return node
        is_slice = any(isinstance(part, ast.Slice) for part in targets_in(node.slice))
        return node if is_slice else probe(line, "get", line, node.value, node.slice)

    def visit_Compare(self, node):
        self.generic_visit(node)
        if len(node.ops) > 1 or not isinstance(node.ops[0], (ast.In, ast.NotIn)):
            return node
        has = probe(node.lineno, "has", node.lineno, node.left, node.comparators[0])
        return has if isinstance(node.ops[0], ast.In) else at(node.lineno, ast.UnaryOp(ast.Not(), has))

    def visit_Call(self, node):
        self.generic_visit(node)
        line, name = node.lineno, name_of(node.func)
        if name in METHODS and isinstance(node.func, ast.Attribute):
            # CPython gives a call of a method the line of the method's name.
            line = node.func.end_lineno
            node.func = probe(line, "method", line, name, node.func.value)
            at(line, node)
        elif name in FUNCTIONS and name not in self.defined:
            node.func = probe(line, "changing", line, node.func)
        return node


def instrument(source, file):
    tree = ast.parse(source, file)
    return compile(Instrumenter(tree).visit(tree), file, "exec")


def with_probes(code, probes):
    def replaced(constant):
        if type(constant) is CodeType:
            return with_probes(constant, probes)
        return probes if type(constant) is str and constant == PROBES else constant

    return code.replace(co_consts=tuple(map(replaced, code.co_consts)))
