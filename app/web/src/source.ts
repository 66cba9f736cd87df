/** `hearsay.wasm`: its address, its bytes, or the module compiled. */
export type Source = URL | string | ArrayBuffer | Uint8Array | WebAssembly.Module;

export async function compile(source: Source): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module)
    return source;
  const bytes = source instanceof URL || typeof source === "string" ? await read(source) : source;
  return WebAssembly.compile(bytes as BufferSource);
}

async function read(address: URL | string): Promise<ArrayBuffer | Uint8Array> {
  if (String(address).startsWith("file:") && typeof process !== "undefined") {
    // Node cannot fetch a file. The name is kept from bundlers, which would look for it.
    const name = "node:fs/promises";
    const files = (await import(/* webpackIgnore: true */ /* @vite-ignore */ name)) as typeof import("node:fs/promises");
    return files.readFile(new URL(address));
  }
  const response = await fetch(address);
  if (!response.ok)
    throw new Error(`${response.url} gave status ${response.status}`);
  return response.arrayBuffer();
}
