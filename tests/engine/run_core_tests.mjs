// Runs the core's tests on the packed library. Arguments: library zip, rules file, test sources.
import { readFileSync } from "node:fs";
import { sandbox } from "../../build_tools/packing/sandbox.mjs";

const [library, rules, ...sources] = process.argv.slice(2);
const pyodide = await sandbox(sources, { stdLibURL: library });
pyodide.FS.writeFile("/rules", readFileSync(rules));
// pytest needs the rest of the standard library. inside_engine.py keeps the core from using it.
pyodide.FS.writeFile("/spare.zip", readFileSync("node_modules/pyodide/python_stdlib.zip"));
process.exit(pyodide.runPython("from tests.engine.inside_engine import main; main()"));
