import type { Person, Point } from "hearsay-wasm";
import { add } from "./elements.js";

/** As much of a scenario's `stage` as is drawn. */
export interface Stage {
  width: number;
  height: number;
  obstacles: { outline: Point[]; look: string }[];
  places: { id: string; name: string; at: Point; radius: number }[];
}

interface Figure {
  body: HTMLElement;
  bubble: HTMLElement;
  speaksUntil: number;
}

const bubbleSeconds = 4;

/** The village from above. */
export class VillageMap {
  readonly #stage: Stage;
  readonly #figures = new Map<string, Figure>();

  constructor(parent: HTMLElement, stage: Stage, people: Person[]) {
    this.#stage = stage;
    parent.style.aspectRatio = `${stage.width} / ${stage.height}`;
    for (const { name, at, radius } of stage.places)
      this.#put(add(parent, "div", "place", name), at, [2.6 * radius, 2.2 * radius]);
    for (const { outline, look } of stage.obstacles) {
      const [left, width] = spanOf(outline.map(([x]) => x));
      const [top, height] = spanOf(outline.map(([, y]) => y));
      this.#put(add(parent, "div", look), [left + width / 2, top + height / 2], [width, height]);
    }
    for (const { id, forename } of people) {
      const body = add(parent, "div", "person");
      add(body, "span", "name", forename);
      this.#figures.set(id, { body, bubble: add(body, "span", "bubble"), speaksUntil: 0 });
    }
  }

  /** Gives a class to just these people. */
  mark(className: string, ids: string[]): void {
    for (const [id, { body }] of this.#figures)
      body.classList.toggle(className, ids.includes(id));
  }

  speak(id: string, text: string, now: number): void {
    const figure = this.#figures.get(id);
    if (figure) {
      figure.bubble.textContent = text;
      figure.speaksUntil = now + bubbleSeconds;
    }
  }

  draw(positionOf: (id: string) => Point, now: number): void {
    for (const [id, { body, bubble, speaksUntil }] of this.#figures) {
      this.#put(body, positionOf(id));
      if (now > speaksUntil)
        bubble.textContent = "";
    }
  }

  #put({ style }: HTMLElement, at: Point, size?: Point): void {
    const shares = ([x, y]: Point): [string, string] =>
      [`${(100 * x) / this.#stage.width}%`, `${(100 * y) / this.#stage.height}%`];
    [style.left, style.top] = shares(at);
    if (size)
      [style.width, style.height] = shares(size);
  }
}

function spanOf(values: number[]): [start: number, length: number] {
  return [Math.min(...values), Math.max(...values) - Math.min(...values)];
}
