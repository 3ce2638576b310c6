// Pyodide under Node, with copies of this computer's Python sources inside it.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { loadPyodide } from "pyodide";

// Node would print the failing line too, and Pyodide's is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.stack);
  process.exit(1);
});

/** Copies each file or folder into /source, which is last on the import path. */
export async function sandbox(sources, options = {}) {
  // A fixed hash seed gives the same bytecode, and so the same file names, at every build.
  const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0" }, ...options });
  const copy = (from, to) => {
    if (!statSync(from).isDirectory()) return pyodide.FS.writeFile(to, readFileSync(from));
    pyodide.FS.mkdirTree(to);
    for (const name of readdirSync(from).sort()) {
      if (!/^__pycache__$|\.(so|pyd)$/.test(name)) copy(join(from, name), `${to}/${name}`);
    }
  };
  pyodide.FS.mkdirTree("/source");
  for (const source of sources) copy(source, `/source/${basename(source)}`);
  pyodide.runPython("import sys; sys.path.append('/source'); sys.dont_write_bytecode = True");
  return pyodide;
}
