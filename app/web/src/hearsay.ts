import { HearsayError } from "./error.js";
import { jsonOf } from "./json.js";
import { Library } from "./library.js";
import type { Json, Options } from "./messages/inputs.js";
import { Run } from "./run.js";
import { compile, type Source } from "./source.js";

/** The library, with a memory of its own. It holds any number of runs. */
export class Hearsay {
  readonly #library: Library;

  private constructor(library: Library) {
    this.#library = library;
  }

  /** By default `hearsay.wasm` is found beside this file, in a way that bundlers follow. */
  static async load(source: Source = new URL("./hearsay.wasm", import.meta.url)): Promise<Hearsay> {
    try {
      return new Hearsay(await Library.start(await compile(source)));
    } catch (cause) {
      throw new HearsayError(`hearsay.wasm cannot be loaded: ${String(cause)}`, { cause });
    }
  }

  /** The bytes that it has taken. They never shrink, but those of a closed run are used again. */
  get memorySize(): number {
    return this.#library.bytes.length;
  }

  /** Starts a run from a `.hearsay` file: its text, or that text parsed. */
  open(scenario: string | Json, options: Options = {}): Run {
    const library = this.#library;
    const hosted = jsonOf({ moves: "host", ...options });
    return new Run(library, library.call(calls => calls.hearsay_open(this.#lend(scenario), library.lendText(hosted))));
  }

  /** Goes on from a save, under a newer version of its scenario if one is given. */
  restore(save: Uint8Array, patch?: string | Json): Run {
    const library = this.#library;
    if (!ArrayBuffer.isView(save))
      throw new HearsayError("a save is a Uint8Array");
    const bytes = new Uint8Array(save.buffer, save.byteOffset, save.byteLength);
    const run = library.call(calls =>
      calls.hearsay_restore(library.lend(bytes), bytes.length, patch === undefined ? 0 : this.#lend(patch)));
    return new Run(library, run);
  }

  #lend(scenario: string | Json): number {
    return this.#library.lendText(typeof scenario === "string" ? scenario : jsonOf(scenario));
  }
}
