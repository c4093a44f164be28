# Runs the reader's Python, each time from fresh globals.

import ast
import gc
import linecache
import re
import sys
import traceback
import types
import warnings
from json import dumps, loads

import upsolve_linux as linux

FILE = "solution.py"
PYTHON_2_NAMES = {"xrange", "raw_input", "long", "unicode", "unichr", "basestring", "cmp"}
PYTHON_2_ATTRIBUTES = {"iteritems", "iterkeys", "itervalues", "has_key", "maxint"}
PYTHON_2 = {NameError: PYTHON_2_NAMES, AttributeError: PYTHON_2_ATTRIBUTES}
PYTHON_2_SYNTAX = re.compile(r"^\s*(print|exec)\s+[^\s(=]|:\s*print\s+[^\s(=]|<>|\b\d+L\b|`.+`")

warnings.simplefilter("ignore", SyntaxWarning)

# Given back when memory runs out, so that there is room to say so.
SPARE = []


class Fault(BaseException):
    """Its arguments are the kind, the message and the line."""


class Strings(list):
    """TopCoder passes a tuple, and most people expect a list. This serves as either."""

    def __hash__(self):
        return hash(tuple(self))

    def __add__(self, other):
        return Strings([*self, *other])

    def __radd__(self, other):
        return type(other)([*other, *self])


class Program:
    def __init__(self, source, signature):
        self.key = source, signature
        self.class_name, self.method = (signature["className"], signature["method"]) if signature else ("", "")
        linecache.cache[FILE] = len(source), None, source.splitlines(True), FILE
        try:
            tree = ast.parse(source, FILE)
            self.code = compile(tree, FILE, "exec")
        except SyntaxError as error:
            is_old = PYTHON_2_SYNTAX.search(error.text or "")
            raise Fault("python-2" if is_old else "syntax", describe(error), error.lineno) from None

        nodes = list(ast.walk(tree))
        classes = {node.name for node in nodes if isinstance(node, ast.ClassDef)}
        used = {getattr(node, field, None) for node in nodes for field in ("id", "attr")}
        names = used | {getattr(node, "name", None) for node in nodes}
        self.outline = {
            "hasClass": self.class_name in classes,
            "hasFunction": any(isinstance(node, ast.FunctionDef) and node.name == self.method for node in tree.body),
            "usesClasses": bool(classes),
            "callsMethod": self.method in used,
            "readsInput": bool(names & {"input", "raw_input", "stdin", "fileinput"}) or any(map(opens_input, nodes)),
        }
        if self.class_name in classes and self.method not in names and not self.outline["readsInput"]:
            raise Fault("no-method", "", None)

    def call(self, code, scope, is_program, args):
        exec(code, scope)  # noqa: S102 - running the reader's code is the job
        if is_program:
            return {"kind": "wrote"}
        if self.class_name in scope:
            method = getattr(scope[self.class_name](), self.method, None)
        else:
            method = scope.get(self.method)
        if not callable(method):
            raise Fault("no-method", "", None)
        return returned(method(*(Strings(arg) if isinstance(arg, list) else arg for arg in args)))


def opens_input(node):
    """Whether it is a call such as open(0), os.read(0, size) or open("/dev/stdin")."""
    if not (isinstance(node, ast.Call) and node.args and isinstance(node.args[0], ast.Constant)):
        return False
    name, first = getattr(node.func, "id", getattr(node.func, "attr", None)), node.args[0].value
    return first == "/dev/stdin" or (first == 0 and name in {"open", "fdopen", "read", "FileIO"})


def returned(value):
    if isinstance(value, float):
        text = float.__repr__(value).replace("inf", "Infinity")
        return {"kind": "returned", "float": text}
    if isinstance(value, str):
        value = value[:16_000]
    elif isinstance(value, (list, tuple)):
        value = [item if isinstance(item, int) else str(item)[:100] for item in value[:100]]
    elif not (value is None or isinstance(value, int)):
        value = {type(value).__name__: str(value)[:100]}
    return {"kind": "returned", "value": value}


def describe(error):
    return "".join(traceback.format_exception_only(error)).rstrip()


def failed(kind, message, line):
    return {"kind": "failed", "fault": kind, "message": message, "line": line}


def take_line(error):
    """The reader's innermost line. The traceback is undone link by link: freeing a long one would fill the stack."""
    links, line = [error.__traceback__], None
    error.__traceback__ = None
    while links[-1].tb_next:
        links.append(links[-1].tb_next)
        links[-2].tb_next = None
    while links:
        link = links.pop()
        if not line and link.tb_frame.f_code.co_filename == FILE:
            line = link.tb_lineno
    return line


def failure_of(error, is_recorded):
    if isinstance(error, Fault):
        return failed(*error.args)
    line = take_line(error)
    if isinstance(error, MemoryError):
        return failed("memory", "MemoryError", line)
    kind = "exception"
    if isinstance(error, RecursionError):
        kind = "stack-overflow" if linux.is_own_recursion_limit(error) else "deep-recursion"
    elif isinstance(error, SystemExit):
        kind = "exit"
    elif is_recorded and isinstance(error, (IndexError, KeyError)):
        kind = "bad-index"
    elif type(error) in PYTHON_2 and error.name in PYTHON_2[type(error)]:
        kind = "python-2"
    return failed(kind, describe(error), line)


def run(program, is_program, call, recorder):
    # Under another name than __main__, a class's own test code stays out of the way.
    module = types.ModuleType("__main__" if is_program else "solution")
    module.__file__ = FILE
    sys.modules[module.__name__] = module
    process = linux.Process(FILE, call["stdin"])
    if recorder:
        recorder.start(process)
    try:
        result = program.call((recorder or program).code, vars(module), is_program, call["args"])
    except BaseException as error:  # noqa: BLE001 - whatever it raises is its verdict
        if isinstance(error, MemoryError):
            SPARE.clear()
        has_ended_well = is_program and isinstance(error, SystemExit) and not error.code
        result = {"kind": "wrote"} if has_ended_well else failure_of(error, bool(recorder))
    process.end()
    if recorder:
        recorder.end()
    vars(module).clear()
    gc.collect()
    return {**result, "isLost": process.has_lost_output}


program = None


def handle(text, send=None):
    """With `send`, the run is recorded, and its events are sent there."""
    global program
    request = loads(text)
    try:
        if not program or program.key != (request["source"], request.get("signature")):
            program = Program(request["source"], request.get("signature"))
    except Fault as fault:
        return dumps(failed(*fault.args))
    except (MemoryError, RecursionError, ValueError) as error:
        return dumps(failed("syntax", describe(error), None))
    if not SPARE:
        SPARE.append(bytes(2**20))
    if "call" not in request:
        return dumps({"kind": "outline", "outline": program.outline})
    recorder = None
    if send:
        from upsolve_record.recorder import Recorder

        try:
            recorder = Recorder(request["source"], FILE, send, Strings)
        except (MemoryError, RecursionError, SyntaxError) as error:
            return dumps(failed("compiler", describe(error), None))
    return dumps(run(program, request["form"] == "program", request["call"], recorder))


def start():
    linux.start()
    return handle


# All that exists by now is here to stay, so collecting after each test need not look at it.
gc.collect()
gc.freeze()
