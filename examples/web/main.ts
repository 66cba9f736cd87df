// Plays fair.ink against fair.hearsay.
import { bindInk, Hearsay, type Output } from "hearsay-wasm";
import { Compiler, CompilerOptions, JsonFileHandler, type Story } from "inkjs/full";
import { add, byId } from "./elements.js";
import { VillageMap, type Stage } from "./map.js";
import { Reader } from "./reader.js";
import { Walkers } from "./walkers.js";

const player = "robin";
const theft = { kind: "theft", about: [player, "marta"] };
const tick = 1 / 30;

async function read(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok)
    throw new Error(`${address} gave status ${response.status}.`);
  return response.text();
}

/** A finished game would ship the compiled JSON. This way, an edit to the story needs only a reload. */
async function loadStory(): Promise<Story> {
  const [text, bridge] = await Promise.all([read("fair.ink"), read("hearsay-wasm/hearsay.ink")]);
  const compiler = new Compiler(text, new CompilerOptions(null, [], false, null, new JsonFileHandler({ "hearsay.ink": bridge })));
  try {
    return compiler.Compile();
  } catch (cause) {
    throw new Error(compiler.errors.join("\n"), { cause });
  }
}

function nextFrame(): Promise<number> {
  return new Promise(requestAnimationFrame);
}

function report(text: string, t: number): void {
  const item = document.createElement("li");
  add(item, "time", "", `${Math.floor(t / 60)}:${String(Math.floor(t % 60)).padStart(2, "0")}`);
  item.append(text);
  byId("news").prepend(item);
}

function show({ story, event, warning }: Output, map: VillageMap, now: number): void {
  if (story)
    report(story.text, story.t);
  for (const { who, text } of story?.said ?? (event?.said ? [event.said] : []))
    map.speak(who, text, now);
  if (warning)
    console.warn(warning.text);
}

async function play(): Promise<never> {
  const [hearsay, scenario, story] = await Promise.all([Hearsay.load(), read("fair.hearsay"), loadStory()]);
  const run = hearsay.open(scenario);
  run.input({ play: { who: player } });
  bindInk(story, run);

  const { stage } = JSON.parse(scenario) as { stage: Stage };
  const map = new VillageMap(byId("map"), stage, run.query({ people: true }));
  map.mark("you", [player]);
  const walkers = new Walkers(run);
  const reader = new Reader(story);
  const hurry = byId("hurry") as HTMLInputElement;
  const reach = (id: string): boolean => {
    const to = stage.places.find(place => place.id === id)?.at ?? run.query({ person: id }).at;
    return to !== null && walkers.lead(player, { to, within: 1.5, pace: "run" });
  };

  let owed = 0;
  for (let before = await nextFrame(); ;) {
    const time = await nextFrame();
    // A hidden tab gets no frames, and the village waits for it.
    owed += Math.min((time - before) / 1000, 0.25) * (hurry.checked ? 8 : 1);
    before = time;
    const now = run.query({ time: true }).t;
    for (; owed >= tick; owed -= tick) {
      reader.goOn(reach);
      walkers.walk(tick);
      run.step(tick);
      for (const output of run.outputs()) {
        walkers.heed(output);
        show(output, map, now);
      }
    }
    map.mark("knows", run.query({ who_knows: theft }).map(knower => knower.holder).filter(id => id !== player));
    map.draw(id => walkers.positionOf(id), now);
  }
}

play().catch((failure: unknown) => {
  Object.assign(byId("failure"), { hidden: false, textContent: String(failure) });
});
