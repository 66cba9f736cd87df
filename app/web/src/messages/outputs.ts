import type { Claim, Point, Speech, Verdict, Worded } from "./claims.js";

export interface Story extends Worded {
  id: number;
  t: number;
  rule: string;
  people: string[];
  roles: Record<string, string>;
  holder: string | null;
  believer?: string;
  claim: Claim | null;
  verdict: Verdict;
  said?: Speech[];
  acts: { who: string; clip: string; toward: string | null }[];
  /** The ids of events. */
  because: number[];
  place: string | null;
  effects: Effect[];
  thread: number;
  plot?: string;
}

export interface Effect {
  effect: string;
  name: string;
  people: (string | null)[];
  secret?: boolean;
  claim?: Claim;
  before?: number;
  after?: number;
  event?: number;
}

export interface Happening {
  id: number;
  t: number;
  type: string;
  actor: string;
  target: string | null;
  with?: string[];
  tags: string[];
  at: Point | null;
  place: string | null;
  witnesses: string[];
  unnoticed?: boolean;
  size?: number;
  /** This and the rest are a telling's. */
  claim?: Claim;
  said?: Speech;
  where?: string;
  when?: number;
  until?: number;
  source?: string;
}

export interface Talk {
  t: number;
  people: string[];
  hearers: string[];
  place: string | null;
  turns: (Speech & { claim?: Claim })[];
}

/** Somebody wants to be somewhere, until their next errand or a `free`. */
export interface Errand {
  id: number;
  who: string;
  to: Point;
  /** Metres that are near enough. */
  within: number;
  pace: "walk" | "jog" | "run";
  urgent: boolean;
  kind: string;
  whom?: string;
  place?: string;
}

/** It has one key, which may be one that a later release adds. */
export interface Output {
  story?: Story;
  event?: Happening;
  talk?: Talk;
  errand?: Errand;
  free?: { who: string; errand: number };
  warning?: { text: string };
  dropped?: { what: "person" | "thing" | "place" | "rule"; id: string };
}
