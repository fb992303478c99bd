// Run by Node in the build's scratch folder. Bytecode must be made by the Python that will run it.

import { readFileSync, writeFileSync } from "node:fs";
import { loadPyodide } from "pyodide";
import { install, LIBRARIES, PRODUCT } from "./python.js";

// Node would quote the line that threw, which is all of Pyodide's minified source.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const WITHOUT_DOCSTRINGS = 2;
const read = (name) => new Uint8Array(readFileSync(name));
// Bytecode is smaller without the columns that tracebacks underline.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
install(pyodide, read("product.zip"), read("libraries.zip"));
pyodide.FS.writeFile("/product.zip", read("product.zip"));

const { precompiled } = pyodide.pyimport("widgets.browser.precompile");
const standard = pyodide.pyimport("sys").path.toJs().find((path) => path.startsWith("/lib/"));
writeFileSync("product.zip", precompiled("/product.zip", PRODUCT).toJs());
writeFileSync("libraries.zip", precompiled(LIBRARIES, LIBRARIES).toJs());
writeFileSync("python_stdlib.zip", precompiled(standard, standard, WITHOUT_DOCSTRINGS).toJs());
