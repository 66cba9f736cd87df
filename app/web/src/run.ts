import { HearsayError } from "./error.js";
import { jsonOf } from "./json.js";
import type { Library, Pointer } from "./library.js";
import type { Input } from "./messages/inputs.js";
import type { Output } from "./messages/outputs.js";
import type { Answers, Questions } from "./messages/questions.js";

const forgotten = new FinalizationRegistry<[Library, Pointer]>(([library, run]) => library.close(run));

/** A scenario that is being played. A call that is refused throws a `HearsayError`, and changes nothing. */
export class Run {
  readonly #library: Library;
  #pointer: Pointer;

  /** @internal Runs come from `Hearsay.open` and `Hearsay.restore`. */
  constructor(library: Library, pointer: Pointer) {
    this.#library = library;
    this.#pointer = pointer;
    forgotten.register(this, [library, pointer], this);
  }

  get #open(): Pointer {
    if (this.#pointer === 0)
      throw new HearsayError("this run has been closed");
    return this.#pointer;
  }

  /** Says where everybody is: x and y in metres, in cast order. */
  place(xy: ArrayLike<number>): void {
    const floats = xy instanceof Float32Array ? xy : Float32Array.from(xy);
    if (floats.length % 2 !== 0)
      throw new HearsayError("each person needs both an x and a y");
    this.#library.call(calls => calls.hearsay_place(this.#open, this.#library.lendFloats(floats), floats.length / 2));
  }

  /** Reads the same back, as a copy. It fills and returns `reuse` if that has the right length. */
  positions(reuse?: Float32Array): Float32Array {
    const [start, people] = this.#library.counted((calls, count) => calls.hearsay_positions(this.#open, count));
    const xy = reuse?.length === 2 * people ? reuse : new Float32Array(2 * people);
    xy.set(this.#library.floats.subarray(start / 4, start / 4 + xy.length));
    return xy;
  }

  input(message: Input): void {
    this.#library.call(calls => calls.hearsay_input(this.#open, this.#library.lendText(jsonOf(message))));
  }

  /** Lets time pass, up to an hour at once. */
  step(seconds: number): void {
    // WebAssembly would throw for some values of another type, and that would be taken for a crash.
    const checked = typeof seconds === "number" ? seconds : NaN;
    this.#library.call(calls => calls.hearsay_step(this.#open, checked));
  }

  /** The next output, or null if there is none. */
  next(): Output | null {
    const text = this.#library.call(calls => calls.hearsay_next(this.#open));
    return text === 0 ? null : (JSON.parse(this.#library.textAt(text)) as Output);
  }

  /** Each output that is waiting. */
  *outputs(): Generator<Output, void, undefined> {
    for (let output = this.next(); output; output = this.next())
      yield output;
  }

  /** Answers one question, such as `{ beliefs: "ann" }`. */
  query<Key extends keyof Questions>(question: Pick<Questions, Key>): Answers[Key] {
    const text = this.#library.call(calls => calls.hearsay_query(this.#open, this.#library.lendText(jsonOf(question))));
    return JSON.parse(this.#library.textAt(text)) as Answers[Key];
  }

  /** The whole state, which the library on any platform can restore. */
  save(): Uint8Array {
    const [start, size] = this.#library.counted((calls, count) => calls.hearsay_save(this.#open, count));
    return this.#library.bytes.slice(start, start + size);
  }

  /** Frees the run now, and not whenever it is collected. To close it again does nothing. */
  close(): void {
    forgotten.unregister(this);
    this.#library.close(this.#pointer);
    this.#pointer = 0;
  }
}
