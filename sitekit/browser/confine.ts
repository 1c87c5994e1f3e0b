// What the worker takes away from Pyodide and from the reader's code.

/** Python can call anything in the worker, and a new worker would have all of it again. */
export function hideStorage(): void {
  const remove = (holder: object | null, names: string[]) => {
    for (; holder; holder = Object.getPrototypeOf(holder)) {
      for (const name of names) Reflect.deleteProperty(holder, name);
    }
  };
  remove(globalThis, ["caches", "Worker"]);
  remove(navigator, ["serviceWorker", "storageBuckets"]);
}

const GC_OPCODE = 0xfb;
const LARGEST_HELPER = 2000;

/**
 * On iOS 18, two small wasm-gc modules of Pyodide's kill the tab (its issues 5428 and 5670). Where
 * they don't compile, it uses JavaScript instead. A worker can't tell an iPad from a Mac, so this
 * covers all of WebKit.
 */
export function refuseWasmGcOnWebKit(): void {
  if (!/AppleWebKit/.test(navigator.userAgent) || /Chrome\//.test(navigator.userAgent)) return;
  const check = (bytes: unknown) => {
    const isSmall = bytes instanceof Uint8Array && bytes.length < LARGEST_HELPER;
    if (isSmall && bytes.includes(GC_OPCODE)) throw new WebAssembly.CompileError("wasm-gc");
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    check(bytes);
    return await compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_, [bytes]) {
      check(bytes);
      return new Module(bytes);
    },
  });
}
