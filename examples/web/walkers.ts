import type { Errand, Output, Point, Run } from "hearsay-wasm";

type Goal = Pick<Errand, "to" | "within" | "pace">;

/** In metres a second. */
const speeds = { walk: 1.3, jog: 2.6, run: 4 };

/** In metres. */
const elbowRoom = 1;

/** Walks people to their errands. Nothing on this stage is in the way, so they go straight. */
export class Walkers {
  readonly #run: Run;
  readonly #ids: string[];
  readonly #goals = new Map<string, Goal>();

  constructor(run: Run) {
    this.#run = run;
    this.#ids = run.query({ people: true }).map(person => person.id);
  }

  heed({ errand, free }: Output): void {
    if (errand)
      this.#goals.set(errand.who, errand);
    if (free)
      this.#goals.delete(free.who);
  }

  /** For the player, who gets no errands. Says whether they are there. */
  lead(id: string, goal: Goal): boolean {
    const hasArrived = distance(this.positionOf(id), goal.to) <= goal.within;
    if (hasArrived)
      this.#goals.delete(id);
    else
      this.#goals.set(id, goal);
    return hasArrived;
  }

  positionOf(id: string): Point {
    const [x = 0, y = 0] = this.#run.positions().subarray(2 * this.#ids.indexOf(id));
    return [x, y];
  }

  walk(seconds: number): void {
    const points = this.#ids.map(id => stride(this.positionOf(id), this.#goals.get(id), seconds));
    this.#run.place(points.flatMap(point => points.filter(other => other !== point).reduce(makeRoom, point)));
  }
}

function distance(from: Point, to: Point): number {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}

function toward(from: Point, to: Point, metres: number): Point {
  const share = metres / distance(from, to);
  return [from[0] + share * (to[0] - from[0]), from[1] + share * (to[1] - from[1])];
}

function stride(from: Point, goal: Goal | undefined, seconds: number): Point {
  if (!goal || distance(from, goal.to) <= 0.9 * goal.within)
    return from;
  return toward(from, goal.to, Math.min(speeds[goal.pace] * seconds, distance(from, goal.to)));
}

/** Each of two who are too close gives way by half. */
function makeRoom(point: Point, other: Point): Point {
  const gap = distance(point, other);
  return gap > 0 && gap < elbowRoom ? toward(point, other, (gap - elbowRoom) / 2) : point;
}
