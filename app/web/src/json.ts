import { HearsayError } from "./error.js";

export function jsonOf(value: unknown): string {
  try {
    // Alone, a function or `undefined` would give no text at all. In a list it gives null.
    return JSON.stringify([value]).slice(1, -1);
  } catch (cause) {
    throw new HearsayError(`this cannot be written as JSON: ${String(cause)}`, { cause });
  }
}
