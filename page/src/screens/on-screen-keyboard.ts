// Keep the line that is being typed above a keyboard that slides over the page.

import { EditorView } from "@codemirror/view";
import "./on-screen-keyboard.css";

/** With less of the height than this left, it is a keyboard that took it, and not a toolbar. */
const LEFT_BY_A_KEYBOARD = 0.8;

/** Safari keeps the page's size and covers its foot, so only the visual viewport tells of that. */
export function stayAboveKeyboard(): void {
  const seen = visualViewport;
  if (!seen) return;
  const root = document.documentElement;
  let roomiest = { width: innerWidth, height: seen.height };
  const fit = () => {
    if (Math.abs(seen.scale - 1) > 0.01) return; // Someone who has zoomed in moves about freely.
    if (innerWidth !== roomiest.width) roomiest = { width: innerWidth, height: innerHeight };
    roomiest.height = Math.max(roomiest.height, seen.height);
    const isShort = seen.height < roomiest.height * LEFT_BY_A_KEYBOARD;
    root.classList.toggle("has-keyboard", isShort && matchMedia("(pointer: coarse)").matches);
    root.style.setProperty("--seen-top", `${seen.offsetTop}px`);
    root.style.setProperty("--seen-height", `${seen.height}px`);
  };
  seen.addEventListener("scroll", fit);
  seen.addEventListener("resize", () => {
    fit();
    revealCursor();
  });
  fit();
}

function revealCursor(): void {
  const editor = document.activeElement?.closest<HTMLElement>(".cm-editor");
  const view = editor && EditorView.findFromDOM(editor);
  view?.dispatch({ effects: EditorView.scrollIntoView(view.state.selection.main.head) });
}
