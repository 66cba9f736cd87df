import type { Story } from "inkjs/full";
import { add, byId } from "./elements.js";

/** Shows an ink story, and offers its choices. */
export class Reader {
  readonly #story: Story;
  readonly #lines = byId("lines");
  readonly #choices = byId("choices");
  /** Whom or where the player must reach before the story goes on. */
  #visit: string | undefined;

  constructor(story: Story) {
    this.#story = story;
  }

  /** Reads as far as it can. `reach` sends the player somewhere, and says whether they are there. */
  goOn(reach: (id: string) => boolean): void {
    while (this.#choices.childElementCount === 0 && (this.#visit === undefined || reach(this.#visit))) {
      if (this.#story.canContinue) {
        this.#show(this.#story.Continue() ?? "");
        this.#visit = this.#story.currentTags?.find(tag => tag.startsWith("visit:"))?.slice("visit:".length).trim();
      } else {
        this.#offerChoices();
      }
    }
  }

  #show(text: string, className = ""): void {
    if (text.trim() !== "")
      add(this.#lines, "p", className, text);
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }

  #offerChoices(): void {
    this.#visit = undefined;
    for (const { text, index } of this.#story.currentChoices) {
      add(this.#choices, "button", "", text).onclick = () => {
        this.#choices.replaceChildren();
        this.#show(text, "chosen");
        this.#story.ChooseChoiceIndex(index);
      };
    }
    if (this.#story.currentChoices.length === 0)
      add(this.#choices, "button", "", "Begin again").onclick = () => location.reload();
    this.#choices.querySelector("button")?.focus({ preventScroll: true });
    this.#lines.scrollTop = this.#lines.scrollHeight;
  }
}
