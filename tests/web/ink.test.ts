import assert from "node:assert/strict";
import { test } from "node:test";
import { bindInk, Hearsay, type Run } from "hearsay-wasm";
import type { Story } from "inkjs/full";
import { compileInk, refuses, textOf } from "./support.js";

const hearsay = await Hearsay.load();

function atTheInn(text: string): [Story, Run] {
  const story = compileInk(`INCLUDE hearsay.ink\n${text}`);
  const run = hearsay.open(textOf("tests/ink/inn.hearsay"));
  bindInk(story, run);
  return [story, run];
}

const everyCall = `
  ~ tell("you", "zoë", "theft", "vik", "you")
  ~ do("sneeze", "vik", "")
  ~ do_slyly("theft", "you", "zoë")
  {believes("zoë", "theft", "vik", "you")} {believes("zoë", "not theft", "vik", "you")} {confidence("you", "sneeze", "vik", "")}
  {believes("vik", "theft", "you", "zoë")} {believes("zoë", "theft", "you", "zoë")}
  {feeling("zoë", "you")} {feeling("you", "zoë")} {feeling("vik", "you")} {standing("you", "guild")}`;

test("a story asks and acts", () => {
  const [story, run] = atTheInn(everyCall);
  run.input({ member: { who: "you", group: "guild", standing: -30 } });
  assert.equal(story.ContinueMaximally(), "true false 100\ntrue false\n81 -11 0 -30\n");
});

test("it plays with no game, as in Inky", () => {
  const story = compileInk(`INCLUDE hearsay.ink\n${everyCall}`);
  story.allowExternalFunctionFallbacks = true;
  assert.equal(story.ContinueMaximally(), "false false 0\nfalse false\n0 0 0 0\n");
});

test("a deed is done once, and not before the line above it has been read", () => {
  const [story, run] = atTheInn(`
    One.
    ~ do("sneeze", "vik", "")
    Two.
    ~ do_slyly("theft", "vik", "you")
    Three.
    ~ tell("you", "zoë", "sneeze", "vik", "")
    Four.`);
  const doneAfterEachLine = Array.from({ length: 4 }, () => {
    story.Continue();
    return [...run.outputs()].flatMap(({ event }) => event?.type ?? []);
  });
  assert.deepEqual(doneAfterEachLine, [[], ["sneeze"], ["theft"], ["tell"]]);
});

test("a line is worded when it is read, and a choice may ask too", () => {
  const [story, run] = atTheInn(`
    You wait.
    {believes("zoë", "sneeze", "vik", ""): Bless him.|Silence.}
    * {believes("zoë", "sneeze", "vik", "")} [She is {confidence("zoë", "sneeze", "vik", "")}% sure] -> END`);
  story.Continue();
  run.input({ do: { type: "sneeze", actor: "vik" } });
  assert.equal(story.ContinueMaximally(), "Bless him.\n");
  assert.deepEqual(story.currentChoices.map(choice => choice.text), ["She is 100% sure"]);
});

test("a story may have everyday names of its own, and give ids as items of a list", () => {
  const [story] = atTheInn(`
    LIST cast = you, vik
    VAR who = vik
    VAR kind = "sneeze"
    ~ do(kind, who, "")
    {believes(you, kind, who, "")}`);
  assert.equal(story.ContinueMaximally(), "true\n");
});

test("a story is bound again after a restore", () => {
  const [story, run] = atTheInn(`{believes("zoë", "sneeze", "vik", "")}`);
  const restored = hearsay.restore(run.save());
  restored.input({ do: { type: "sneeze", actor: "vik" } });
  run.close();
  bindInk(story, restored);
  assert.equal(story.Continue(), "true\n");
});

test("a mistyped id or kind is an error", () => {
  for (const [call, cause] of Object.entries({
    'believes("vic", "sneeze", "you", "")': /Did you mean "vik"/,
    'believes("vik", "sneez", "you", "")': /Did you mean "sneeze"/,
    'feeling("you", "vic")': /Did you mean "vik"/,
    'standing("you", "constructor")': /no group has the id "constructor"/,
    'do("sneeze", "vic", "")': /Did you mean "vik"/,
  }))
    refuses(() => atTheInn(`~ ${call}`)[0].Continue(), cause);
});
