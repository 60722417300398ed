// When the touch layout shows: for a touch screen, or in a window shaped like a phone's.

const PHONE_SHAPE = "(max-width: 480px), (max-height: 440px) and (min-aspect-ratio: 2/1)";

/** A laptop with a touch screen follows whichever was used last on the world. */
export function followTouchLayout(view: HTMLElement, world: HTMLElement, signal: AbortSignal) {
  const phoneShape = matchMedia(PHONE_SHAPE);
  let touched = matchMedia("(pointer: coarse)").matches;
  const update = () => view.classList.toggle("touch", touched || phoneShape.matches);
  view.addEventListener("pointerdown", (event) => {
    if (event.pointerType === "touch") touched = true;
    else if (event.pointerType === "mouse" && event.target === world) touched = false;
    update();
  });
  phoneShape.addEventListener("change", update, { signal });
  update();
}
