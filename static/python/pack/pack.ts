// Part of the build: runs pack.py in Pyodide, as only its own Python can compile for it.
// The arguments are a folder, which holds what is to be packed and receives the archives, and the
// function to call.

/// <reference lib="deno.ns" />
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", Deno.args[0]);
pyodide.runPython(await Deno.readTextFile(new URL("pack.py", import.meta.url)));
pyodide.globals.get(Deno.args[1])();
