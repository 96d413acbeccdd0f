"""Runs a solution as an older Python 3 would, and reports a line that needs a newer one, as a sanitizer does.

The arguments are the source, the judge's minor version, and the judge's name.
"""
import ast
import importlib
import runpy
import sys
import traceback

# The minor version in which each name came.
NEW_NAMES = {
    8: "math.comb math.dist math.isqrt math.perm math.prod",
    9: "math.lcm math.nextafter math.ulp functools.cache",
    10: "itertools.pairwise",
    11: "math.cbrt math.exp2",
    12: "itertools.batched math.sumprod",
}

source, minor, judge = sys.argv[1], int(sys.argv[2]), sys.argv[3]


def report(line, what):
    print("\n%s:%d:0: runtime error: %s has Python 3.%d, which lacks %s" % (source, line, judge, minor, what), file=sys.stderr)
    sys.exit()


if sys.version_info[1] <= minor:
    sys.exit()
try:
    ast.parse(open(source, encoding="utf-8").read(), feature_version=(3, minor))
except SyntaxError as error:
    report(error.lineno, "this syntax")

missing = [name for since, names in NEW_NAMES.items() if since > minor for name in names.split()]
for name in missing:
    module, member = name.split(".")
    vars(importlib.import_module(module)).pop(member, None)
try:
    runpy.run_path(source, run_name="__main__")
except (AttributeError, ImportError, NameError) as error:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    for name in missing:
        if frame.filename == source and "'%s'" % name.split(".")[1] in str(error):
            report(frame.lineno, name)
