// Part of the build: runs pack.py in Pyodide, as only its own Python can compile for it.
// The argument is a folder that holds the installed libraries and receives the archives.

/// <reference lib="deno.ns" />
import { loadPyodide } from "pyodide";

const pyodide = await loadPyodide();
pyodide.mountNodeFS("/build", Deno.args[0]);
pyodide.runPython(await Deno.readTextFile(new URL("pack.py", import.meta.url)));
