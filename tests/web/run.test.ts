import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { Hearsay, type Json, type Run } from "hearsay-wasm";
import { walk } from "./player.js";
import { bytesOf, isRefusal, packed, refuses, textOf } from "./support.js";

const hearsay = await Hearsay.load();
const village = textOf("examples/village.hearsay");
const inn = JSON.parse(textOf("tests/ink/inn.hearsay")) as Json;

function hashOf(run: Run): string {
  return run.query({ hash: true });
}

test("the news of a theft gets round", () => {
  const run = hearsay.open(village);
  const theft = { kind: "theft", about: ["vik", "edda"] };
  run.input({ do: { type: "theft", actor: "vik", target: "edda", slyly: true, witnesses: ["wyn"] } });
  assert.deepEqual(run.query({ who_knows: theft }).map(knower => knower.holder).sort(), ["vik", "wyn"]);
  const [story] = walk(run, 300);
  assert.ok(run.query({ who_knows: theft }).length > 2);
  assert.ok(story && run.query({ why: story.id }).length > 0);
  assert.equal(run.next(), null);
});

test("positions and saves are copies, and text is Unicode both ways", () => {
  const run = hearsay.open(inn);
  run.place([1, 2, 3, 4, 5, 5.5]);
  const [positions, save] = [run.positions(), run.save()];
  run.input({ add: { people: [{ id: "雪🥧" }] } });
  assert.equal(run.query({ person: "雪🥧" }).id, "雪🥧");
  assert.equal(run.positions(positions).length, 8);
  assert.notDeepEqual(run.save(), save);
  assert.deepEqual([...positions], [1, 2, 3, 4, 5, 5.5]);
  assert.deepEqual(hearsay.restore(save).positions(), positions);
});

test("a save goes on exactly, and takes a patch", () => {
  const run = hearsay.open(village, { seed: 2 ** 40 + 5 });
  assert.notEqual(hashOf(run), hashOf(hearsay.open(village, { seed: 5 })));
  walk(run, 60);
  const restored = hearsay.restore(run.save());
  for (const each of [run, restored])
    each.step(120);
  assert.equal(hashOf(restored), hashOf(run));

  const patched = hearsay.restore(hearsay.open(inn).save(), { ...inn, people: [{ id: "you" }, { id: "zoë" }] });
  assert.deepEqual(patched.next(), { dropped: { what: "person", id: "vik" } });
});

test("a save that an earlier release made on Linux opens", () => {
  const run = hearsay.restore(bytesOf("tests/formats/samples/version-1-hosted.save"));
  assert.ok(run.query({ time: true }).t > 0);
  run.step(10);
});

test("a refusal gives its cause, and changes nothing", () => {
  const run = hearsay.open(inn);
  const before = hashOf(run);
  const loop: Record<string, unknown> = {};
  loop.loop = loop;
  refuses(() => run.input({ do: { type: "theft", actor: "vic" } }), /nobody has the id "vic"\. Did you mean "vik"/);
  refuses(() => run.input({ set: { who: "vik", stress: NaN } }), /stress/);
  refuses(() => run.input({ record: loop }), /cannot be written as JSON/);
  refuses(() => run.place([1, 2]), /the cast has 3 people/);
  refuses(() => run.place([1, 2, 3]), /an x and a y/);
  refuses(() => run.step(-1), /a step lasts/);
  refuses(() => hearsay.open("{"), /^scenario/);
  refuses(() => hearsay.open(`${village}\0`), /null character/);
  refuses(() => hearsay.restore(run.save().subarray(0, 99)), /save/);
  refuses(() => hearsay.restore(bytesOf("tests/formats/samples/version-1-crowd.save")), /crowd/);
  assert.equal(hashOf(run), before);
  run.close();
  run.close();
  refuses(() => run.step(1), /closed/);
});

test("what the types forbid is refused too", () => {
  const run = hearsay.open(inn);
  // @ts-expect-error There is no such question.
  refuses(() => run.query({ belief: "vik" }), /Did you mean "beliefs"/);
  // @ts-expect-error A claim is about somebody.
  refuses(() => run.query({ who_knows: { kind: "theft" } }), /about/);
  // @ts-expect-error An input does one thing.
  refuses(() => run.input({ die: { who: "vik" }, depart: { who: "you" } }), /one key/);
  // @ts-expect-error An input is an object.
  refuses(() => run.input(hashOf), /^input/);
  // @ts-expect-error Seconds are a number.
  refuses(() => run.step(1n), /a step lasts/);
  // @ts-expect-error A save is bytes.
  refuses(() => hearsay.restore("save"), /Uint8Array/);
  // @ts-expect-error This build has no crowd.
  refuses(() => hearsay.open(inn, { moves: "hearsay" }), /crowd/);
  run.step(1);
});

test("numbers in rules are read as on other platforms", () => {
  const stressAfter = (number: string): number => {
    const run = hearsay.open({ ...inn, rules: ["rule r", "on sneeze(A)", `then stress(A) = ${number}`] });
    run.input({ do: { type: "sneeze", actor: "vik" } });
    run.step(1 / 30);
    return run.query({ person: "vik" }).stress;
  };
  assert.ok(Math.abs(stressAfter("12.5") - 12.5) < 0.1);
  refuses(() => stressAfter("9".repeat(400)), /^scenario/);
});

test("deep input does not overrun the stack", () => {
  const depth = 100_000;
  refuses(() => hearsay.open("[".repeat(depth)), /64/);
  refuses(() => hearsay.open({ ...inn, rules: ["rule r", `when ${"not (".repeat(depth)}`] }), /^scenario/);

  const conditions = Array.from({ length: 5000 }, (_, i) => `  stress(A) > -${i + 1}`);
  const run = hearsay.open({ ...inn, rules: ["rule r", "on sneeze(A)", "when stress(A) >= 0", ...conditions, 'tell "Atishoo."'] });
  run.input({ do: { type: "sneeze", actor: "vik" } });
  assert.deepEqual(walk(run, 1).map(story => story.text), ["Atishoo."]);
});

test("once a call has been stopped half way, no other is made", async context => {
  const module = await WebAssembly.compile(new Uint8Array(packed("hearsay.wasm")));
  const instantiate = context.mock.method(WebAssembly, "instantiate", (_: unknown, imports: WebAssembly.Imports) => {
    const trap = (): never => {
      throw new WebAssembly.RuntimeError("unreachable");
    };
    return { exports: { ...new WebAssembly.Instance(module, imports).exports, hearsay_step: trap } };
  });
  const run = (await Hearsay.load(module)).open(inn);
  instantiate.mock.restore();
  refuses(() => run.step(1), /crashed.*unreachable/);
  refuses(() => run.save(), /crashed/);
  run.close();
});

test("memory is used again, whether a run is closed, refused or forgotten", async () => {
  const own = await Hearsay.load();
  const padding = " ".repeat(1 << 20);
  const churn = async (): Promise<number> => {
    for (let round = 0; round < 20; ++round) {
      const notes = "x".repeat(90_000);
      const people = Array.from({ length: 10 }, (_, i) => ({ id: `p${i}`, notes }));
      const run = own.open({ ...inn, people, relationships: [] });
      own.restore(run.save()).close();
      refuses(() => run.query({ person: padding }), /question/);
      refuses(() => own.open(`${padding}{`), /^scenario/);
      gc?.();
      await setImmediate();
    }
    return own.memorySize;
  };
  const settled = await churn();
  assert.ok((await churn()) < settled + 5 * padding.length);
});

test("it loads from bytes or a module, and says why it cannot", async () => {
  const bytes = packed("hearsay.wasm");
  for (const source of [bytes, await WebAssembly.compile(new Uint8Array(bytes))])
    assert.equal(hashOf((await Hearsay.load(source)).open(inn)), hashOf(hearsay.open(inn)));
  await assert.rejects(Hearsay.load(bytes.subarray(0, 99)), isRefusal(/cannot be loaded/));
  await assert.rejects(Hearsay.load(new URL("missing.wasm", import.meta.url)), isRefusal(/missing\.wasm/));
});
