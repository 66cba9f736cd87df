import type { Claim, Cue, How } from "./claims.js";

/** A part of a `.hearsay` file, or a recording. The library checks it. */
export type Json = Readonly<Record<string, unknown>>;

export interface Options {
  /** In place of the scenario's. */
  seed?: number;
  /** This build has no crowd, so it is always `"host"`. */
  moves?: "host";
  record?: boolean;
  /** The text of a `.po` file. */
  translation?: string;
}

/** Who sees something done. */
export interface Discretion {
  /** Its target does not notice. */
  slyly?: boolean;
  /** Nobody does. */
  secretly?: boolean;
  /** In place of those who are in sight or earshot. */
  witnesses?: readonly string[];
}

export interface Deed extends Discretion {
  type: string;
  actor: string;
  target?: string;
  with?: readonly string[];
  tags?: readonly string[];
  claim?: Claim;
  size?: number;
}

/** Each kind of input, by its key. */
export interface Inputs {
  do: Deed;
  tell: Discretion & { from: string; to: string; claim: Claim; tags?: readonly string[] };
  ask: Discretion & { from: string; to: string; about: string };
  give: Discretion & { from: string; to: string; thing: string };
  take: Discretion & { who: string; thing: string };
  drop: Discretion & { who: string; thing: string };
  hide: Discretion & { who: string; thing: string };
  fetch: { who: string; thing: string };
  search: Discretion & { who: string; place: string };
  go_to: { who: string; place: string };
  seek: { who: string; whom: string };
  meet_in_private: { who: string; whom: string };
  avoid: { who: string; whom: string };
  die: Discretion & { who: string };
  depart: Discretion & { who: string };
  arrive: Discretion & { who: string };
  /** With no `who`, nobody is the player. */
  play: { who?: string };
  give_up: { who: string };
  say: Cue;
  skip: { seconds: number };
  /** Stress or any trait, from 0 to 100. */
  set: { who: string; [trait: string]: number | string };
  tie: { from: string; to: string; kind?: string; strength?: number; secret?: boolean; holds?: boolean };
  member: { who: string; group: string; standing?: number; holds?: boolean; leads?: boolean };
  believe: Json & { holder: string; claim: Claim; confidence?: number; how?: How; from?: string };
  add: Partial<Record<"people" | "relationships" | "history" | "beliefs" | "things", readonly Json[]>>;
  remove: { who: string };
  fail: { errand: number };
  /** The text of a `.po` file, or an empty one for English. */
  translate: string;
  /** Whether greetings and replies come out as `talk`. */
  talks: boolean;
  record: Json;
}

/** An object with exactly one of the keys of `Inputs`. */
export type Input = {
  [Key in keyof Inputs]: Pick<Inputs, Key> & Partial<Record<Exclude<keyof Inputs, Key>, never>>;
}[keyof Inputs];
