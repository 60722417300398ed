// Small controls that the editor's panes share, and the numbers that they remember.

import { button } from "../dom";

const TEXT_SIZES = [11, 12, 14, 16, 18, 21, 24, 28, 32];
const USUAL_SIZE = 14;
const TOUCH_SIZE = 16; // An iPhone zooms the page to type in anything smaller.

export function labelled(control: HTMLButtonElement, label: string): HTMLButtonElement {
  control.ariaLabel = control.title = label;
  return control;
}

/** Where storage is blocked, these are only forgotten. The site says so about the game itself. */
export function recall(key: string): number {
  try {
    return Number(localStorage.getItem(`blockyard.${key}`)) || 0;
  } catch {
    return 0;
  }
}

export function remember(key: string, value: number): void {
  try {
    localStorage.setItem(`blockyard.${key}`, String(value));
  } catch {
    // See `recall`.
  }
}

export function textSizeButtons(root: HTMLElement, onResize: () => void): HTMLButtonElement[] {
  const usual = matchMedia("(pointer: coarse)").matches ? TOUCH_SIZE : USUAL_SIZE;
  let size = TEXT_SIZES.find((each) => each === recall("text-size")) ?? usual;
  const apply = (): void => root.style.setProperty("--code-size", `${size}px`);
  const step = (by: number) => (): void => {
    size = TEXT_SIZES[TEXT_SIZES.indexOf(size) + by] ?? size;
    remember("text-size", size);
    apply();
    onResize();
  };
  apply();
  return [
    labelled(button("A−", step(-1)), "A−: smaller text"),
    labelled(button("A+", step(1)), "A+: bigger text"),
  ];
}
