import { HearsayError } from "./error.js";
import type { Claim } from "./messages/claims.js";
import type { Deed } from "./messages/inputs.js";
import type { Run } from "./run.js";

/** As much of an inkjs `Story` as is used, so that the package need not depend on it. */
export interface InkStory {
  BindExternalFunctionGeneral(name: string, call: (values: unknown[]) => unknown, lookaheadSafe: boolean): void;
}

/** A function of `hearsay.ink`.  */
type External<Result> = (run: Run, ...texts: string[]) => Result;

const questions: Record<string, External<boolean | number>> = {
  believes: (run, holder, kind, a, b) => confidence(run, holder, claimOf(kind, a, b)) > 0,
  confidence: (run, holder, kind, a, b) => confidence(run, holder, claimOf(kind, a, b)),
  feeling,
  standing,
};

const actions: Record<string, External<void>> = {
  tell: (run, from, to, kind, a, b) => run.input({ tell: { from, to, claim: claimOf(kind, a, b) } }),
  do: (run, type, actor, target) => run.input({ do: deedOf(type, actor, target) }),
  do_slyly: (run, type, actor, target) => run.input({ do: { ...deedOf(type, actor, target), slyly: true } }),
};

const runs = new WeakMap<InkStory, { run: Run }>();

/** Has `run` answer the functions of `hearsay.ink`. After a restore, call it again with the new run. */
export function bindInk(story: InkStory, run: Run): void {
  const earlier = runs.get(story);
  if (earlier) {
    earlier.run = run;
    return;
  }
  const bound = { run };
  runs.set(story, bound);
  for (const [name, external] of Object.entries({ ...questions, ...actions })) {
    // Ink reads ahead of the line that it shows, and then goes back. It must not act while it does so.
    story.BindExternalFunctionGeneral(name, values => external(bound.run, ...values.map(String)), name in questions);
  }
}

function claimOf(kind: string, a: string, b: string): Claim {
  return { kind: kind.replace(/^not /, ""), about: b === "" ? [a] : [a, b], not: kind.startsWith("not ") };
}

function deedOf(type: string, actor: string, target: string): Deed {
  return target === "" ? { type, actor } : { type, actor, target };
}

/** A mistyped id must be an error, and not somebody who believes nothing and is nothing to anybody. */
function checked(run: Run, person: string): string {
  return run.query({ person }).id;
}

function confidence(run: Run, holder: string, claim: Claim): number {
  const id = checked(run, holder);
  return whole(run.query({ who_knows: claim }).find(knower => knower.holder === id)?.confidence ?? 0);
}

function feeling(run: Run, from: string, to: string): number {
  const id = checked(run, to);
  return whole(run.query({ ties: from }).find(known => known.to === id)?.strength ?? 0);
}

function standing(run: Run, who: string, group: string): number {
  const found = new Map(Object.entries(run.query({ standing: who }))).get(group);
  if (found === undefined)
    throw new HearsayError(`no group has the id "${group}"`);
  return whole(found);
}

/** Ink would print a fraction in full. Halves go away from zero, as in the other bindings. */
function whole(value: number): number {
  return Math.trunc(value + Math.sign(value) / 2) | 0;
}
