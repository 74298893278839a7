import { runPython } from '$lib/testing/programs';

/** It copies the whole table after each marked line, and shares nothing with the tracer. */
const RECORDER = `
import contextlib, io, json, re, sys

def text(value):
    return repr(sorted(value)) if isinstance(value, set) else repr(value)

def cells(table, width, outer=()):
    for key, value in table.items() if isinstance(table, dict) else enumerate(table):
        index = outer + (key if isinstance(key, tuple) else (key,))
        if len(index) == width:
            yield ",".join(map(str, index)), text(value)
        elif value is not None:
            yield from cells(value, width, index)

def recorded(program):
    found = {"writes": [], "answer": None}
    def wrote(table, *index):
        found["writes"].append({"index": index, "cells": dict(cells(table, len(index)))})
    def answered(*index):
        found["answer"] = index
    program = re.sub(r"#@ (\\w+) \\| (.*)", r"; wrote(\\1, \\2)", program)
    program = re.sub(r"#= (.*)", r"; answered(\\1)", program)
    with contextlib.redirect_stdout(io.StringIO()) as output:
        exec(program, {"wrote": wrote, "answered": answered})
    return found | {"output": output.getvalue()}

print(json.dumps([recorded(program) for program in json.load(sys.stdin)]))
`;

/** For each of `generated.ts`'s programs: its output, its answer's cell, and its table at each write. */
export const recordInPython = (context, programs) =>
  JSON.parse(runPython(context, RECORDER, JSON.stringify(programs)));
