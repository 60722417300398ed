// Guess what a name in a pupil's code stands for, from the code around it.

import type { CompletionContext } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";

import type { ApiName } from "../catalogue";

/** What the manual calls the thing that each of these gives or is. */
const KNOWN_AS = new Map([
  ["World", "world"],
  ["Game", "game"],
  ["FirstPerson", "player"],
  ["ThirdPerson", "player"],
  ["SideView", "player"],
  ["TopDown", "player"],
  ["Mob", "mob"],
  ["self", "mob"],
  ["spawn", "mob"],
  ["mobs", "mob"],
  ["best_in_front", "mob"],
  ["hold", "tool"],
  ["inventory", "bag"],
  ["Shot", "shot"],
  ["beside", "cell"],
  ["hud", "game.hud"],
]);
const MOST_HOPS = 4; // Ends the search in `a = b` and `b = a`.

/** What can follow `expression` and a dot. An empty one gives what a scene imports. */
export function membersOf(expression: string, code: string, names: ApiName[]): ApiName[] {
  let source: string | undefined = expression;
  for (let hop = 0; source !== undefined && hop < MOST_HOPS; hop++) {
    const last: string = source.slice(source.lastIndexOf(".") + 1);
    const owner = KNOWN_AS.get(last) ?? last;
    const members = names.filter((name) => name.owner === owner);
    if (members.length > 0) return members;
    const origin = `(?:\\b${last} *:?= *|for ${last} in |class ${last}\\()([A-Za-z_][\\w.]*)`;
    source = /^\w+$/.test(last) ? new RegExp(origin).exec(code)?.[1] : undefined;
  }
  return [];
}

/** The values of `kept = game.keep(score=0)`. */
export function keptNames(variable: string, code: string): string[] {
  const call =
    new RegExp(`\\b${variable} *= *\\w+\\.keep(?:_forever)?\\((.*)`).exec(code)?.[1] ?? "";
  return call.match(/\w+(?= *=)/g) ?? [];
}

/** What is called, where the cursor is between the brackets of a call. */
export function enclosingCall(context: CompletionContext): string | null {
  let list = syntaxTree(context.state).resolveInner(context.pos, -1);
  while (list.parent && list.name !== "ArgList") list = list.parent;
  if (!list.parent) return null;
  return context.state.sliceDoc(list.parent.from, list.from).replace(/^@/, "");
}

/** The class that the cursor is directly in, and not in one of its methods. */
export function enclosingKind(context: CompletionContext): string | null {
  const { doc } = context.state;
  const line = doc.lineAt(context.pos);
  const depth = line.text.search(/\S|$/);
  for (let number = line.number - 1; number >= 1; number--) {
    const { text } = doc.line(number);
    if (text.trim() && text.search(/\S/) < depth) return /^\s*class (\w+)/.exec(text)?.[1] ?? null;
  }
  return null;
}
