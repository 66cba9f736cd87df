import type { Claim, Cue, How } from "./claims.js";

/** A part of a `.hearsay` file, or a recording. The library checks it. */
export type Json = Readonly<Record<string, unknown>>;

export interface Options {
  /** In place of the scenario's. */
  seed?: number;
  /** This build has no crowd, so it is always `"host"`. */
  moves?: "host";
  record?: boolean;
  /** With `false`, meetings and gossip are no events, and a large run needs far less memory. */
  log?: boolean;
  /** The text of a `.po` file. */
  translation?: string;
}

/** People who are chosen as the run stands. In the rule language, `A` is each of them. */
export interface PeoplePick {
  /** Conditions, such as `gossip(A) > 50`. With none, anybody who is alive and not away will do. */
  when?: string;
  /** A sum, such as `ties of A`, of which the highest come first. With none, they are drawn at random. */
  by?: string;
  count?: number;
  /** Of those who fit, from 0 to 1, in place of a `count`. */
  share?: number;
}

/** An id. With several, or a pick, the input is taken once for each. */
export type People = string | readonly string[] | PeoplePick;

/** Who sees something done. */
export interface Discretion {
  /** Its target does not notice. */
  slyly?: boolean;
  /** Nobody does. */
  secretly?: boolean;
  /** In place of those who are in sight or earshot. */
  witnesses?: readonly string[] | PeoplePick;
}

export interface Deed extends Discretion {
  type: string;
  actor: People;
  target?: People;
  with?: readonly string[];
  tags?: readonly string[];
  claim?: Claim;
  size?: number;
}

/** Each kind of input, by its key. */
export interface Inputs {
  do: Deed;
  tell: Discretion & { from: People; to: People; claim: Claim; tags?: readonly string[] };
  ask: Discretion & { from: People; to: People; about: string };
  give: Discretion & { from: People; to: People; thing: string };
  take: Discretion & { who: People; thing: string };
  drop: Discretion & { who: People; thing: string };
  hide: Discretion & { who: People; thing: string };
  fetch: { who: People; thing: string };
  search: Discretion & { who: People; place: string };
  go_to: { who: People; place: string };
  seek: { who: People; whom: People };
  meet_in_private: { who: People; whom: People };
  avoid: { who: People; whom: People };
  die: Discretion & { who: People };
  depart: Discretion & { who: People };
  arrive: Discretion & { who: People };
  /** With no `who`, nobody is the player. */
  play: { who?: People };
  give_up: { who: People };
  say: Cue;
  skip: { seconds: number };
  /** Stress or any trait, from 0 to 100. */
  set: { who: People; [trait: string]: number | People };
  tie: { from: People; to: People; kind?: string; strength?: number; secret?: boolean; holds?: boolean };
  member: { who: People; group: string; standing?: number; holds?: boolean; leads?: boolean };
  believe: Json & { holder: People; claim: Claim; confidence?: number; how?: How; from?: People };
  add: Partial<Record<"people" | "relationships" | "history" | "beliefs" | "things", readonly Json[]>>;
  remove: { who: People };
  /** Settings by their paths, such as `society.stifle`. A null gives one its default. */
  change: Readonly<Record<`society.${string}`, number | boolean | null>>;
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
