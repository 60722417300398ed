// The small picture that stands in the code for a colour, a drawing or a figure.

import { WidgetType } from "@codemirror/view";

import { element } from "../../dom";
import type { Spot } from "./spots";

const LABELS = {
  color: "Choose a colour",
  drawing: "Draw these pixels",
  figure: "Look at this figure",
};

export class Thumbnail extends WidgetType {
  /** Two with the same `likeness` look the same, so the older can stay. */
  constructor(
    private readonly kind: Spot["kind"],
    private readonly likeness: string,
    private readonly picture: () => Node,
    private readonly onPress: (thumbnail: HTMLElement) => void,
  ) {
    super();
  }

  override eq(other: Thumbnail): boolean {
    return other.kind === this.kind && other.likeness === this.likeness;
  }

  toDOM(): HTMLElement {
    const made = element("span", `thumbnail is-${this.kind}`, this.picture());
    made.role = "button";
    made.ariaLabel = LABELS[this.kind];
    made.title = `${made.ariaLabel} (Alt+Enter)`;
    made.onmousedown = (event) => event.preventDefault(); // A phone's keyboard stays down.
    made.onclick = () => this.onPress(made);
    return made;
  }
}
