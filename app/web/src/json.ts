import { HearsayError } from "./error.js";

export function jsonOf(value: unknown): string {
  try {
    // Despite its type, this gives nothing for a function or `undefined`.
    return (JSON.stringify(value) as string | undefined) ?? "null";
  } catch (cause) {
    throw new HearsayError(`this cannot be written as JSON: ${String(cause)}`, { cause });
  }
}
