/** A call failed. The message gives the cause. */
export class HearsayError extends Error {
  override name = "HearsayError";
}
