import { HearsayError } from "./error.js";

export function jsonOf(value: unknown): string {
  try {
    return JSON.stringify(value ?? null);
  } catch (cause) {
    throw new HearsayError(`this cannot be written as JSON: ${String(cause)}`, { cause });
  }
}
