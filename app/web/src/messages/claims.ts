// What inputs, outputs and answers share. People, things, places and groups go by their ids.

/** x and y, in metres. */
export type Point = readonly [x: number, y: number];

/** A statement that may be true or false, such as `{ kind: "theft", about: ["vik", "ann"] }`. */
export interface Claim {
  kind: string;
  about: readonly string[];
  not?: boolean;
}

/** Whether a claim is true, and whether it goes back to something that somebody saw or did. */
export type Verdict = "fact" | "correct" | "mistaken" | "lucky" | "unfounded";

/** How somebody came by a belief. */
export type How = "own" | "seen" | "heard" | "overheard" | "inferred" | "imagined";

/** Names a set of `lines`, and fills its roles. */
export interface Cue {
  for: string;
  about: readonly string[];
}

export interface Worded {
  text: string;
  /** The wording's stable id. */
  line: string;
  /** What fills its blanks. */
  arguments: Record<string, string>;
}

export interface Speech extends Worded {
  who: string;
  to: string | null;
  /** The others who are within earshot. */
  hearers?: string[];
}
