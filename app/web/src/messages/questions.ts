import type { Claim, Cue, How, Point, Speech, Verdict } from "./claims.js";
import type { Json, PeoplePick } from "./inputs.js";

export interface Person {
  id: string;
  name: string;
  forename: string;
  pronouns: string;
  age: number | "unknown" | null;
  /** Null where people meet along ties. */
  at: Point | null;
  fate: "living" | "absent" | "dead";
  wants: string;
  stress: number;
  traits: Record<string, number>;
}

export interface Evidence {
  how: How;
  from: string | null;
  t: number;
}

export interface Belief {
  holder: string;
  claim: Claim;
  text: string;
  /** From 0 to 100. It counts as believed from 20. */
  confidence: number;
  verdict: Verdict;
  where?: string;
  when?: number;
  evidence: (Evidence & { event: number | null })[];
  convinced: Evidence | null;
}

export interface Acquaintance {
  to: string;
  /** From -100 to 100. */
  strength: number;
  strength_back: number;
  ties: { kind: string; secret: boolean; outward: boolean }[];
}

export interface Group {
  id: string;
  name: string;
  leader: string | null;
  members: string[];
  rivals: string[];
  allies: string[];
}

export interface Thing {
  id: string;
  name: string;
  owner: string | null;
  holder: string | null;
  /** Null where people meet along ties. */
  at: Point | null;
  hidden: boolean;
}

/** All that one person knows, as fields and as prose in `text`. */
export interface View {
  id: string;
  name: string;
  pronouns: string;
  age: number | null;
  role: string;
  groups: string[];
  traits: Record<string, number>;
  stress: number;
  wants: string | null;
  knows: { id: string; name: string; role: string; feeling: number; ties: { claim: Claim; text: string }[] }[];
  believes: { claim: Claim; text: string; confidence: number; how: How; from: string | null }[];
  saw: { claim: Claim; text: string; t: number; place: string | null }[];
  hides: { claim: Claim; text: string; for: string }[];
  text: string;
}

/** Who first believed one claim. Each list has an entry for each of them, in order of time. */
export interface Adoptions {
  claim: Claim;
  holder: string[];
  t: number[];
  how: (How | "misremembered")[];
  from: (string | null)[];
  /** Tellings since the `root`, with whom their chain of tellers begins. */
  depth: number[];
  root: string[];
}

/** What each question is given, by its key. */
export interface Questions {
  people: true;
  person: string;
  beliefs: string;
  ties: string;
  who_knows: Claim;
  adoptions: true;
  pick: PeoplePick;
  would_say: { from: string; to: string; about: string };
  holds: string;
  view: string;
  line: Cue;
  /** A story's id. */
  why: number;
  groups: true;
  standing: string;
  things: true;
  measures: true;
  tellers: true;
  time: true;
  hash: true;
  recording: true;
}

/** What each question gives. */
export interface Answers {
  people: Person[];
  person: Person;
  beliefs: Belief[];
  ties: Acquaintance[];
  who_knows: { holder: string; confidence: number; verdict: Verdict }[];
  adoptions: Adoptions[];
  /** Ids, the best first. */
  pick: string[];
  would_say: (Speech & { tags: string[]; claim: Claim | null })[];
  /** Each way to fill the variables. */
  holds: Record<string, string>[];
  view: View;
  /** Null if no line fits. */
  line: Speech | null;
  why: { t: number; text: string; detail: string; story?: number }[];
  groups: Group[];
  /** By the group's id. */
  standing: Record<string, number>;
  things: Thing[];
  measures: Record<string, number | null>;
  /** How many still have something to tell. */
  tellers: number;
  time: { t: number; clock?: string };
  hash: string;
  recording: Json;
}
