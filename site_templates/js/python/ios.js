// On iOS 18, WebKit crashes in the two small wasm-gc modules that Pyodide uses where it can (WebKit
// bug 293113, pyodide#5428 and #5670). The fix came in June 2025, and older phones never get it.
// Pyodide 314.0.8 dropped its own guard, which in a worker also missed iPads, since it read
// `maxTouchPoints`. Failing to compile them makes Pyodide use its JavaScript fallbacks.

export function refuseWasmGc() {
  const refusal = new WebAssembly.CompileError("wasm-gc is switched off on iOS.");
  // Pyodide's only call of this is for its error marker.
  WebAssembly.compile = () => Promise.reject(refusal);
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (new TextDecoder().decode(bytes).includes("trampoline_call")) throw refusal;
      return new Module(bytes);
    },
  });
}
