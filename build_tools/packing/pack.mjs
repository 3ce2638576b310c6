// Writes packed/: the engine, the script and the styles, each named by its contents.
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { sandbox } from "./sandbox.mjs";

const hash = (...parts) =>
  parts
    .reduce((sum, part) => sum.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

function write(address, content) {
  mkdirSync(dirname(`packed/${address}`), { recursive: true });
  writeFileSync(`packed/${address}`, content);
  return address;
}

async function packEngine() {
  const fsInit = (files, { sitePackages }) =>
    files.writeFile(
      `${sitePackages}/sitecustomize.py`,
      readFileSync("build_tools/packing/sitecustomize.py"),
    );
  const pyodide = await sandbox(
    [
      ...JSON.parse(process.argv[2]),
      "starfarer_core",
      "site_templates/widgets",
      "build_tools/packing/worker_entry.py",
      "build_tools/packing/bytecode_zip.py",
    ],
    { fsInit },
  );
  pyodide.runPython("import bytecode_zip; bytecode_zip.write('/library.zip')");
  // Compressed as one stream, it is a fifth smaller, and Python has nothing to inflate.
  const library = gzipSync(pyodide.FS.readFile("/library.zip"), { level: 9 });
  const wasm = readFileSync("node_modules/pyodide/pyodide.asm.wasm");
  const glue = readFileSync("node_modules/pyodide/pyodide.asm.mjs");
  const runtime = `assets/engine/pyodide-${hash(wasm, glue)}/`;
  write(`${runtime}pyodide.asm.wasm`, wasm);
  write(`${runtime}pyodide.asm.mjs`, glue);
  return {
    runtime,
    library: write(`assets/engine/library-${hash(library)}.bin`, library),
    engineBytes: wasm.length + library.length,
  };
}

async function packScript() {
  const shared = { bundle: true, minify: true, target: "es2022", logLevel: "warning" };
  const hashed = {
    ...shared,
    format: "esm",
    outdir: "packed/assets/script",
    entryNames: "[name]-[hash]",
    metafile: true,
  };
  const { info } = JSON.parse(readFileSync("node_modules/pyodide/pyodide-lock.json", "utf8"));
  const [page, worker] = await Promise.all([
    build({
      ...hashed,
      entryPoints: ["site_templates/script/main.ts", "site_templates/styles/main.css"],
      splitting: true,
      loader: { ".woff2": "file" },
    }),
    build({
      ...hashed,
      entryPoints: ["site_templates/script/workers/engine.ts"],
      external: ["node:*", "ws"],
      define: { PYODIDE_LOCK: JSON.stringify({ info, packages: {} }) },
    }),
    build({
      ...shared,
      entryPoints: ["site_templates/script/workers/offline.ts"],
      outfile: "packed/offline.js",
    }),
  ]);
  const outputs = Object.entries({ ...page.metafile.outputs, ...worker.metafile.outputs });
  const madeFrom = (entry) =>
    outputs.find(([, made]) => made.entryPoint?.endsWith(entry))[0].replace("packed/", "");
  return {
    script: madeFrom("main.ts"),
    style: madeFrom("main.css"),
    worker: madeFrom("engine.ts"),
  };
}

const [script, engine] = await Promise.all([packScript(), packEngine()]);
write("manifest.json", JSON.stringify({ ...script, ...engine }));
