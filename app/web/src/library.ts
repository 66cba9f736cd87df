import { HearsayError } from "./error.js";

/** An address in the library's memory. 0 is C's NULL. */
export type Pointer = number;

/** `hearsay.h`, and what Emscripten adds. */
export interface Calls {
  memory: WebAssembly.Memory;
  _initialize(): void;
  malloc(size: number): Pointer;
  free(block: Pointer): void;
  hearsay_open(scenario: Pointer, options: Pointer): Pointer;
  hearsay_close(run: Pointer): void;
  hearsay_error(): Pointer;
  hearsay_place(run: Pointer, xy: Pointer, people: number): number;
  hearsay_positions(run: Pointer, people: Pointer): Pointer;
  hearsay_input(run: Pointer, message: Pointer): number;
  hearsay_step(run: Pointer, seconds: number): number;
  hearsay_next(run: Pointer): Pointer;
  hearsay_query(run: Pointer, question: Pointer): Pointer;
  hearsay_save(run: Pointer, size: Pointer): Pointer;
  hearsay_restore(save: Pointer, size: number, scenario: Pointer): Pointer;
}

/** Nothing need be done when the memory grows: a view that it has left behind is then empty, and is made afresh. */
const imports = { env: { emscripten_notify_memory_growth: (): void => undefined } };

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/** One instance of the WebAssembly module: carries values in and out of its memory, and turns failures into exceptions. */
export class Library {
  readonly #calls: Calls;
  /** What the call in hand was lent. */
  readonly #lent: Pointer[] = [];
  /** Where a call writes a count. */
  readonly #count: Pointer;
  #bytes = new Uint8Array();
  #floats = new Float32Array();
  #crash: HearsayError | undefined;

  private constructor(calls: Calls) {
    this.#calls = calls;
    calls._initialize();
    this.#count = calls.malloc(4);
  }

  static async start(module: WebAssembly.Module): Promise<Library> {
    const instance = await WebAssembly.instantiate(module, imports);
    return new Library(instance.exports as unknown as Calls);
  }

  /** All of its memory, until the next call. */
  get bytes(): Uint8Array {
    return this.#bytes.length > 0 ? this.#bytes : (this.#bytes = new Uint8Array(this.#calls.memory.buffer));
  }

  /** The same, as floats. */
  get floats(): Float32Array {
    return this.#floats.length > 0 ? this.#floats : (this.#floats = new Float32Array(this.#calls.memory.buffer));
  }

  /** Runs `work`, which makes one call, and throws the library's error if it has one. */
  call<Result>(work: (calls: Calls) => Result): Result {
    if (this.#crash)
      throw this.#crash;
    let result: Result;
    try {
      result = work(this.#calls);
    } catch (cause) {
      if (cause instanceof HearsayError)
        throw cause;
      // It was stopped half way, as by a full stack, so nothing in its memory can be trusted.
      throw this.#crash = new HearsayError(`the library has crashed, and must be loaded again: ${String(cause)}`, { cause });
    } finally {
      while (!this.#crash && this.#lent.length > 0)
        this.#calls.free(this.#lent.pop() ?? 0);
    }
    const error = this.textAt(this.#calls.hearsay_error());
    if (error !== "")
      throw new HearsayError(error);
    return result;
  }

  /** This cannot fail, and leaves the last error as it was, so it does not go through `call`. */
  close(run: Pointer): void {
    if (!this.#crash)
      this.#calls.hearsay_close(run);
  }

  /** Copies bytes in, with a null after them, until the end of the call in hand. */
  lend(bytes: Uint8Array): Pointer {
    const block = this.#allocate(bytes.length + 1);
    this.bytes.set(bytes, block);
    this.bytes[block + bytes.length] = 0;
    return block;
  }

  lendFloats(floats: Float32Array): Pointer {
    const block = this.#allocate(floats.byteLength);
    this.floats.set(floats, block / 4);
    return block;
  }

  lendText(text: string): Pointer {
    if (text.includes("\0"))
      throw new HearsayError("a JSON text cannot hold a null character");
    return this.lend(encoder.encode(text));
  }

  /** Makes a call that gives an address and writes a count. */
  counted(work: (calls: Calls, count: Pointer) => Pointer): [Pointer, number] {
    const start = this.call(calls => work(calls, this.#count));
    return [start, new DataView(this.bytes.buffer).getUint32(this.#count, true)];
  }

  textAt(start: Pointer): string {
    const { bytes } = this;
    return bytes[start] === 0 ? "" : decoder.decode(bytes.subarray(start, bytes.indexOf(0, start)));
  }

  #allocate(size: number): Pointer {
    const block = this.#calls.malloc(size);
    if (block === 0)
      throw new HearsayError("there is not enough memory");
    this.#lent.push(block);
    return block;
  }
}
