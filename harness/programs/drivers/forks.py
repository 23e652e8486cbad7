"""python -c THIS SOURCE: compiles the source once, and forks for each case.

See resident.hpp for the orders and reports. This imports only what is built in or already loaded.
"""
import _ast
import atexit
import gc
import os
import sys

ORDERS, REPORTS, LONGEST_ORDER = 3, 4, 4096
# Forks share the seed of str's hash, and so the order of a set. A program whose source shows that
# it may depend on that runs fresh. For any other, a new process draws another seed now and then.
CASES_FOR_ONE_SEED = 200
# Importing these reads and prints nothing. `random` seeds itself anew after a fork.
HARMLESS = """array bisect collections copy dataclasses datetime decimal enum fractions functools
    heapq itertools json math operator queue random re statistics string threading typing""".split()
SET_EDITS = "add", "clear", "discard", "remove", "update"


def edges(node: _ast.AST) -> "list[tuple[_ast.AST, _ast.AST]]":
    """Each node below this one, with its parent."""
    found = [(node, node)]
    for parent, _ in found:
        for value in vars(parent).values():
            children = value if isinstance(value, list) else [value]
            found += [(child, parent) for child in children if isinstance(child, _ast.AST)]
    return found


def name_of(node: object) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def may_see_hashes(tree: _ast.Module) -> bool:
    """False if it imports only the library, and only fills, counts, sorts and searches its sets."""
    parents = dict(edges(tree))
    library = getattr(sys, "stdlib_module_names", [*HARMLESS, *sys.modules])
    followed: "set[str]" = set()

    def shows_order(node: _ast.AST) -> bool:
        user = parents[node]
        if isinstance(user, _ast.Call):
            return name_of(user.func) not in ("len", "sorted", "min", "max") or bool(user.keywords)
        if isinstance(user, _ast.Assign):
            names = {name_of(target) for target in user.targets} - followed
            followed.update(names - {""})
            return "" in names or any(
                shows_order(use) for use in parents
                if name_of(use) in names and not isinstance(vars(use)["ctx"], _ast.Store))
        return not isinstance(user, _ast.Compare) and name_of(user) not in SET_EDITS

    for node, parent in parents.items():
        if isinstance(node, _ast.alias):
            if (getattr(parent, "module", None) or node.name).split(".")[0] not in library:
                return True
        elif name_of(node) in ("set", "frozenset"):
            if getattr(parent, "func", None) is not node or shows_order(parent):
                return True
        elif name_of(node) in ("keys", "items"):  # With an operator, these make a set.
            if isinstance(parents[parent], _ast.BinOp):
                return True
        elif name_of(node) in ("hash", "__hash__"):
            return True
        elif isinstance(node, (_ast.Set, _ast.SetComp)) and shows_order(node):
            return True
    return False


def import_ahead(tree: _ast.Module) -> None:
    for statement in tree.body:
        if isinstance(statement, _ast.Import):
            names = [alias.name for alias in statement.names]
        elif isinstance(statement, _ast.ImportFrom) and statement.level == 0:
            names = [statement.module or ""]
        else:
            continue
        for name in names:
            if name in HARMLESS:
                __import__(name)


def serve() -> "list[str]":
    """Returns in each child, with its arguments."""
    report = [0, 0, 0]
    for left in range(CASES_FOR_ONE_SEED, -1, -1):
        os.write(REPORTS, b"".join([n.to_bytes(8, sys.byteorder) for n in (*report, left)]))
        order = os.read(ORDERS, LONGEST_ORDER)
        if not order:
            break
        child = os.fork()
        if child == 0:
            os.closerange(ORDERS, REPORTS + 1)
            return [os.fsdecode(word) for word in order.split(b"\0")[1:-1]]
        _, status, used = os.wait4(child, 0)
        report = [status, int((used.ru_utime + used.ru_stime) * 1e6), used.ru_maxrss]
    os._exit(1)


def exit_code(error: BaseException) -> int:
    if not isinstance(error, SystemExit):
        below = error.__traceback__ and error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(below), below)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    print(error.code, file=sys.stderr)
    return 1


def flush() -> None:
    for stream in sys.stdout, sys.stderr:
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()


def finish(code: int, shared_modules: int) -> None:
    """What a program can see of the interpreter's shutdown. The rest takes longer than a case."""
    if "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    atexit._run_exitfuncs()
    flush()
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    # Files that the program left open are flushed as its objects go.
    while len(sys.modules) > shared_modules:
        sys.modules.popitem()
    gc.collect()
    flush()
    os._exit(code)


def main() -> None:
    path = sys.argv[1]
    sys.path[0] = os.path.dirname(os.path.realpath(path))
    with open(path, "rb") as file:
        source = file.read()
    program = compile(source, path, "exec")
    tree = compile(source, path, "exec", _ast.PyCF_ONLY_AST)
    if may_see_hashes(tree):
        os._exit(1)
    # In a folder of several sources, any name may be the user's own module.
    if sum(name.endswith(".py") for name in os.listdir(sys.path[0])) == 1:
        import_ahead(tree)
    driver = sys.modules.pop("__main__")
    shared_modules = len(sys.modules)
    sys.modules["__main__"] = type(driver)("__main__")
    vars(sys.modules["__main__"]).update(
        __file__=path, __cached__=None, __annotations__={}, __builtins__=sys.modules["builtins"])
    gc.freeze()

    sys.argv = [path, *serve()]
    code = 0
    try:
        exec(program, vars(sys.modules["__main__"]))
    except BaseException as error:
        code = exit_code(error)
    finish(code, shared_modules)


main()
