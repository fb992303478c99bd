// Puts our packages into a Pyodide: in a visitor's worker, and in Node when the site is built.

export const PRODUCT = "/product";
export const LIBRARIES = "/libraries.zip";

// Our own packages read their data from files, so they are unpacked. Libraries stay in their zip.
export function install(pyodide, product, libraries) {
  pyodide.unpackArchive(product, "zip", { extractDir: PRODUCT });
  pyodide.FS.writeFile(LIBRARIES, libraries);
  pyodide.pyimport("sys").path.extend([PRODUCT, LIBRARIES]);
}
