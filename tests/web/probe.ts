// Does through the package what tests/platforms/Probe.cpp does, with the same arguments.
import { readFileSync, writeFileSync } from "node:fs";
import { Hearsay } from "hearsay-wasm";
import { walk } from "./player.js";

const [given = "", save, seconds = "600"] = process.argv.slice(2);
const hearsay = await Hearsay.load();
const run = save ? hearsay.open(readFileSync(given, "utf8")) : hearsay.restore(readFileSync(given));
const stories = walk(run, save ? Number(seconds) : 120).length;
run.input({ skip: { seconds: 600 } });
const xy = run.positions();
run.place(xy.fill(NaN, 0, 2 * Math.floor(xy.length / 4)));
run.step(30);
if (save)
  writeFileSync(save, run.save());
process.stdout.write(`${run.query({ hash: true })} after ${stories} stories`);
process.exitCode = stories > 0 ? 0 : 1;
