// Python, in a worker, so that no bot or comparison can freeze the page.
//
// From the page: run {code, isShown}, send {id, content, buffers}, leave. Each run and leave gets
// one answer, in order. To the page: progress {share}, answer {id} or {error}, failed {error},
// and the widgets' own comm_open, comm_msg and comm_close.

import { DOWNLOAD_BYTES } from "./build.js";
import { loadPyodide } from "./pyodide.js";
import createPyodideModule from "./pyodide.asm.js";
import { install } from "./python.js";

const plainFetch = fetch;
let bytesSoFar = 0;

function fail(error) {
  postMessage({ kind: "failed", error: String(error?.message ?? error) });
}

// Pyodide fetches its own files, and only logs it when one fails. So every fetch goes through here.
globalThis.fetch = async (address) => {
  try {
    const response = await plainFetch(address);
    if (!response.ok) throw new Error(`${response.url} gave ${response.status}`);
    const counter = new TransformStream({
      transform(chunk, stream) {
        bytesSoFar += chunk.length;
        postMessage({ kind: "progress", share: bytesSoFar / DOWNLOAD_BYTES });
        stream.enqueue(chunk);
      },
    });
    response.body.pipeTo(counter.writable).catch(fail);
    // Not every host knows this type, without which a browser will not compile the file.
    const headers = response.url.endsWith(".wasm") ? { "Content-Type": "application/wasm" } : {};
    return new Response(counter.readable, { headers });
  } catch (error) {
    fail(error);
    throw error;
  }
};
console.warn = (warning) => warning instanceof Error && fail(warning);

function post(json, buffers) {
  postMessage({ ...JSON.parse(json), buffers: buffers.toJs({ create_pyproxies: false }) });
}

async function start() {
  const here = new URL(".", import.meta.url).href;
  const bytesOf = async (name) => new Uint8Array(await (await fetch(here + name)).arrayBuffer());
  const [pyodide, product, libraries] = await Promise.all([
    loadPyodide({ indexURL: here, createPyodideModule }),
    bytesOf("product.zip"),
    bytesOf("libraries.zip"),
  ]);
  install(pyodide, product, libraries);
  return { pyodide, kernel: pyodide.pyimport("widgets.browser.kernel").Kernel(post) };
}

const started = start();
started.catch(fail);

onmessage = async ({ data: message }) => {
  const { pyodide, kernel } = await started;
  if (message.kind === "send") {
    const buffers = pyodide.toPy(message.buffers.map((buffer) => new Uint8Array(buffer)));
    kernel.receive(message.id, JSON.stringify(message.content), buffers);
    buffers.destroy();
    return;
  }
  try {
    const id = message.kind === "run" ? kernel.run(message.code, message.isShown) : kernel.leave_page();
    postMessage({ kind: "answer", id });
  } catch (error) {
    postMessage({ kind: "answer", error: error.message });
  }
};
