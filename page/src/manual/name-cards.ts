// A card that explains the name under the mouse, a finger or the cursor.

import { completionStatus } from "@codemirror/autocomplete";
import { type Extension, Prec, type Transaction } from "@codemirror/state";
import {
  activateHover,
  closeHoverTooltips,
  type Command,
  EditorView,
  hoverTooltip,
  keymap,
  type Tooltip,
} from "@codemirror/view";

import type { ApiName } from "../catalogue";
import { button, element } from "../dom";
import { coloredCode } from "../editor/lesson-text";
import { codeOf } from "../editor/pictures/editing";
import { fullName } from "./links";
import { nameAt } from "./name-at";

const HOVER_MS = 500;
const PARSING_MS = 50;

type Card = Tooltip & { name: ApiName };

export function nameCards(names: ApiName[], readMore: (name: ApiName) => void): Extension {
  const cardAt = (view: EditorView, place: number, side: -1 | 1): Card | null => {
    if (completionStatus(view.state) === "active") return null;
    const code = codeOf(view.state, PARSING_MS);
    const piece = code.tree.resolveInner(place, side);
    const name = nameAt(code, piece, names);
    if (!name) return null;
    const create = () => ({ dom: cardFor(name, () => void explain(view)) });
    return { pos: piece.from, end: piece.to, above: true, create, name };
  };
  const cards = hoverTooltip(cardAt, { hoverTime: HOVER_MS, hideOn: movesOn });
  const shown = (view: EditorView) => view.state.field(cards.active)[0] as Card | undefined;
  const close: Command = (view) => {
    if (!shown(view)) return false;
    view.dispatch({ effects: closeHoverTooltips });
    return true;
  };
  const show = (view: EditorView, place: number) => {
    const isAtAWord = /\w/.test(view.state.sliceDoc(place, place + 1));
    activateHover(view, place, isAtAWord ? 1 : -1, { tooltip: cards });
  };

  /** The first press shows the card, and the second opens its page. */
  const explain: Command = (view) => {
    const card = shown(view);
    if (card && close(view)) readMore(card.name);
    else show(view, view.state.selection.main.head);
    const opened = shown(view);
    if (opened) view.dispatch({ effects: EditorView.announce.of(opened.name.meaning) });
    return true;
  };

  let isTouched = false;
  return [
    cards,
    Prec.high(
      keymap.of([
        { key: "F1", run: explain },
        { key: "Mod-i", run: explain },
        { key: "Escape", run: close },
      ]),
    ),
    // These only watch, so a tap places the cursor just as it would without them.
    EditorView.domEventObservers({
      pointerdown: ({ pointerType }) => void (isTouched = pointerType !== "mouse"),
      click({ target, clientX: x, clientY: y }, view) {
        const isOnAWidget = !!(target as Element).closest("[contenteditable=false]");
        const place = isTouched && !isOnAWidget ? view.posAtCoords({ x, y }) : null;
        const edge = place === null ? null : view.coordsAtPos(place);
        if (edge && Math.abs(edge.left - x) <= view.defaultCharacterWidth) show(view, place!);
      },
    }),
    EditorView.focusChangeEffect.of((_, hasFocus) => (hasFocus ? null : closeHoverTooltips)),
  ];
}

/** Typing, or taking the cursor out of the name, puts its card away. */
function movesOn({ docChanged, selection }: Transaction, { pos, end = pos }: Tooltip): boolean {
  return docChanged || (!!selection && (selection.main.from < pos || selection.main.to > end));
}

function cardFor(name: ApiName, readMore: () => void): HTMLElement {
  const more = button("Read more", readMore, "manual-link");
  more.addEventListener("mousedown", (event) => event.preventDefault()); // The code keeps the focus.
  return element(
    "div",
    "name-card",
    element("header", "", element("code", "", fullName(name) + name.parameters), more),
    name.meaning && element("p", "", name.meaning),
    name.example && coloredCode(name.example),
  );
}
