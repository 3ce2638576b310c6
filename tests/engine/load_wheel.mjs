// Loads the core's wheel into stock Pyodide. Arguments: the wheel, then the libraries that it needs.
import { sandbox } from "../../build_tools/packing/sandbox.mjs";

const [wheel, ...libraries] = process.argv.slice(2);
const pyodide = await sandbox(libraries);
await pyodide.loadPackage(wheel);
console.log(
  pyodide.runPython(`
import starfarer
f"{starfarer.__file__[-4:]} {starfarer.Game('barebones', seed='wheel').character()}"`),
);
