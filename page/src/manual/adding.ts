// Work out how a recipe joins a pupil's code. It only adds text, and changes none of theirs.

import { pythonLanguage } from "@codemirror/lang-python";

import { childrenOf, classAround, Code, type Piece } from "../editor/pictures/code";
import { type Import, importsOf, isReadByAFunction, keptPieces, ownNames } from "./top-level";

/** A recipe uses these without making them. */
const NEEDED = ["world", "player", "game"];
const SCENE = "blockyard.scene";
const KEY_RULE = /^\s*@\w+\.on\(\s*["']([^"']+)/gm;
/** Most recipes have this line, so they can share the variables that it sets. */
const START = /^x\d*, y\d*, z\d* = player\.start$/gm;

interface Insertion {
  from: number;
  insert: string;
}

export interface Addition {
  /** There are none if the recipe cannot be added, or is there already. */
  changes: Insertion[];
  /** Where the recipe starts once the changes are made, if it is in the code. */
  line: number | null;
  /** What to tell the pupil. */
  words: string;
}

export function addition(script: string, title: string, recipeText: string): Addition {
  const [game, recipe] = [parsed(script), parsed(recipeText)];
  const heading = `# Recipe: ${title}`;
  const theirs = new Set([...ownNames(game), ...importsOf(game).map(({ alias }) => alias)]);
  // With `from houses import *`, any name that the game uses may be one of its own.
  const hasHidden = importsOf(game).some(({ module, name }) => name === "*" && module !== SCENE);
  const isTheirs = (name: string) =>
    theirs.has(name) || (hasHidden && game.usesOf(name).length > 0);

  const earlier = placeOf(recipe, heading, script);
  if (earlier >= 0) {
    const line = lineAt(script, earlier);
    return { changes: [], line, words: `This is in your game already, at line ${line}.` };
  }
  const lacking = NEEDED.find((name) => recipe.usesOf(name).length > 0 && !isTheirs(name));
  if (lacking) {
    const words = `This recipe needs a variable called ${lacking}, and your code has none. Give your ${lacking} that name, then press Add again.`;
    return { changes: [], line: null, words };
  }

  const missing = importsOf(recipe).filter((wanted) => !hasImport(game, wanted));
  const brought = [...ownNames(recipe), ...missing.map(({ alias }) => alias)];
  const spare = spareNames(game);
  const clashes = brought.filter((name) => isTheirs(name) && !spare.includes(name));
  const theyKeep = keptPieces(game).map((piece) => game.textOf(piece));
  const renamed = [
    ...clashes.flatMap((name) => recipe.usesOf(name)).filter((use) => !namesAMember(use)),
    ...keptPieces(recipe).filter((piece) => theyKeep.includes(recipe.textOf(piece))),
  ];
  const oldNames = renamed.map((piece) => recipe.textOf(piece));
  const used = new Set((script + recipeText).match(/\w+/g));
  for (const name of spare) used.delete(name);
  const renames = new Map(oldNames.map((name) => [name, freeName(name, used)]));
  const body = bodyOf(recipe, renamed, renames);
  const imports = joined(game, missing, renames);
  const gap = "\n\n".slice(Math.min(2, /\n*$/.exec(script)![0].length));
  const line = lineAt(imports.map(({ insert }) => insert).join("") + script + gap, Infinity);
  const sentences = [
    `Added at line ${line}.`,
    ...(renames.size > 0
      ? [
          `Your game has ${listed(renames.keys())} already, so the recipe uses ${listed(renames.values())}.`,
        ]
      : []),
    ...sharedKeys(script, body).map((key) => `You had a rule for "${key}", so now it does both.`),
    "To take it out, press Undo and then Run.",
  ];
  return {
    changes: [...imports, { from: script.length, insert: `${gap}${heading}\n${body}\n` }],
    line,
    words: sentences.join(" "),
  };
}

function parsed(text: string): Code {
  return new Code(text, pythonLanguage.parser.parse(text));
}

function listed(words: Iterable<string>): string {
  return new Intl.ListFormat("en-GB").format(words);
}

function lineAt(text: string, place: number): number {
  return text.slice(0, place).split("\n").length;
}

/** A recipe is there if its lines are, or if its heading has code right under it. */
function placeOf(recipe: Code, heading: string, script: string): number {
  const headed = script.indexOf(`${heading}\n`);
  const isInUse = headed >= 0 && /^\n[^\n]/.test(script.slice(headed + heading.length));
  return isInUse ? headed : `\n${script}\n`.indexOf(`\n${bodyOf(recipe, [], new Map())}\n`);
}

function hasImport(game: Code, { module, name, alias }: Import): boolean {
  const gives = (had: Import) =>
    had.module === module && (had.name === "*" || (had.name === name && had.alias === alias));
  const hides = (had: Import) => had.alias === alias && !gives(had);
  const imports = importsOf(game);
  return imports.some(gives) && !imports.some(hides) && !ownNames(game).has(alias);
}

/** The variables that hold only where the player starts, which a recipe can safely set again. */
function spareNames(game: Code): string[] {
  const setElsewhere = ownNames(parsed(game.text.replace(START, "")));
  return [...ownNames(game)].filter(
    (name) => !setElsewhere.has(name) && !isReadByAFunction(game, name),
  );
}

/** Chaser becomes Chaser2. */
function freeName(name: string, used: Set<string>): string {
  let number = 2;
  while (used.has(name + number)) number++;
  return name + number;
}

/** The recipe without its imports, and with its new names. */
function bodyOf(recipe: Code, renamed: Piece[], renames: Map<string, string>): string {
  const start = importsOf(recipe).at(-1)?.statement.to ?? 0;
  let text = recipe.text;
  for (const use of [...renamed].sort((one, other) => other.from - one.from)) {
    if (use.from < start) continue;
    text = text.slice(0, use.from) + renames.get(recipe.textOf(use)) + text.slice(use.to);
  }
  return text.slice(start).trim();
}

/** Blockyard looks for `speed` or `think` in a class by that very name. */
function namesAMember({ parent, prevSibling }: Piece): boolean {
  return !!parent && !!classAround(parent) && (!prevSibling || prevSibling.name === "def");
}

/** Each name joins the line that imports from its module, or else gets a line above the others. */
function joined(game: Code, missing: Import[], renames: Map<string, string>): Insertion[] {
  const imports = importsOf(game).filter(({ module }) => module !== "__future__");
  const top = imports[0]?.statement.from ?? 0;
  return [...new Set(missing.map(({ module }) => module))].map((module) => {
    const names = missing
      .filter((wanted) => wanted.module === module)
      .map(({ name, alias }) => [name, renames.get(alias) ?? alias])
      .map(([name, alias]) => (name === alias ? name : `${name} as ${alias}`));
    if (!module) return { from: top, insert: names.map((name) => `import ${name}\n`).join("") };
    const present = imports.find((had) => had.module === module && had.name !== "*");
    const last = childrenOf(present?.statement)
      .filter(({ name }) => name === "VariableName")
      .at(-1);
    if (last) return { from: last.to, insert: `, ${names.join(", ")}` };
    return { from: top, insert: `from ${module} import ${names.join(", ")}\n` };
  });
}

function sharedKeys(script: string, body: string): string[] {
  const keysOf = (text: string) => [...text.matchAll(KEY_RULE)].map(([, key = ""]) => key);
  return keysOf(body).filter((key) => keysOf(script).includes(key));
}
