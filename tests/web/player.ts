import type { Errand, Run, Story } from "hearsay-wasm";

const float = Math.fround;

/** Walks people exactly as `tests/library/Player.h` does, in 32-bit floats, so that the two reach the same state. */
export function walk(run: Run, seconds: number): Story[] {
  const indices = new Map(run.query({ people: true }).map((person, index) => [person.id, index]));
  const goals = new Map<number, Errand>();
  const told: Story[] = [];
  const xy = run.positions();
  for (let frame = 0; frame < 10 * seconds; ++frame) {
    run.positions(xy);
    goals.forEach((goal, person) => stride(xy, 2 * person, goal));
    run.place(xy);
    run.step(0.1);
    for (const { story, errand, free } of run.outputs()) {
      if (free)
        goals.delete(indices.get(free.who) ?? NaN);
      if (errand)
        goals.set(indices.get(errand.who) ?? NaN, errand);
      if (story)
        told.push(story);
    }
  }
  return told;
}

function stride(xy: Float32Array, at: number, goal: Errand): void {
  const x = xy[at] ?? NaN;
  const y = xy[at + 1] ?? NaN;
  const dx = float(float(goal.to[0]) - x);
  const dy = float(float(goal.to[1]) - y);
  const left = float(Math.sqrt(float(float(dx * dx) + float(dy * dy))));
  if (left > float(float(0.9) * float(goal.within))) {
    const speed = float(goal.pace === "walk" ? 1.3 : 2.6);
    xy[at] = x + float(float(float(dx / left) * speed) * float(0.1));
    xy[at + 1] = y + float(float(float(dy / left) * speed) * float(0.1));
  }
}
