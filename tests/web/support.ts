import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { HearsayError } from "hearsay-wasm";
import { Compiler, CompilerOptions, JsonFileHandler, type Story } from "inkjs/full";

/** A file of the project, whose folder is named by ROOT. */
export function bytesOf(path: string): Buffer {
  return readFileSync(join(process.env.ROOT ?? "", path));
}

export function textOf(path: string): string {
  return bytesOf(path).toString();
}

/** A file of the installed package. */
export function packed(name: string): Buffer {
  return readFileSync(createRequire(import.meta.url).resolve(`hearsay-wasm/${name}`));
}

export function compileInk(text: string): Story {
  const files = new JsonFileHandler({ "hearsay.ink": packed("hearsay.ink").toString() });
  const compiler = new Compiler(text, new CompilerOptions(null, [], false, null, files));
  try {
    return compiler.Compile();
  } finally {
    assert.deepEqual([...compiler.errors, ...compiler.warnings], []);
  }
}

export function isRefusal(cause: RegExp): (error: unknown) => boolean {
  return error => error instanceof HearsayError && cause.test(error.message);
}

export function refuses(call: () => unknown, cause: RegExp): void {
  assert.throws(call, isRefusal(cause));
}
