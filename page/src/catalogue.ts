// The games that come with the site. blockyard/publishing/catalogue.py is the other side.

import { loadFile } from "./files";

/** `target` is a link's game or its address in the manual, or the file that a picture shows. */
export interface LessonElement {
  tag: string;
  children: (LessonElement | string)[];
  target?: string;
}

export interface LessonStep {
  title: string;
  body: LessonElement[];
  /** The title of its mark. A page with no number has none. */
  check?: string;
}

export interface Entry {
  /** As in `?game=NAME`. */
  name: string;
  title: string;
  blurb: string;
  /** The file name that `code` has. */
  script: string;
  code: string;
  /** For `fileUrl`. */
  picture: string | null;
  lesson?: LessonStep[];
  /** The Python files that mark the lesson, by name. */
  checks?: Record<string, string>;
}

/** In `game.hud.hint(text)` the owner is "game.hud". What a scene imports has no owner. */
export interface ApiName {
  owner: string;
  name: string;
  /** With their brackets. Empty for a name that is not called. */
  parameters: string;
  meaning: string;
  /** The section of the manual that describes it. */
  address: string;
  example: string;
}

/** An address is written as a link in docs/ would be, such as "api/blocks.md#shapes". */
export interface Section {
  address: string;
  title: string;
  body: LessonElement[];
  /** A child's other words for it. */
  also?: string;
  recipe?: { code: string };
}

/** The first section has the page's own address and title. */
export type ManualPage = [Section, ...Section[]];

export interface Api {
  names: ApiName[];
  /** Each name's code, such as "#ffd700". */
  colors: Record<string, string>;
  /** How wide and how high a `pixels(...)` may be. */
  mostPixels: number;
  keys: string[];
}

export interface Catalogue {
  starter: Entry;
  titles: Entry[];
  examples: Entry[];
  lessons: Entry[];
  /** Each lesson's finished game. Only an address leads to one, so pupils try for themselves. */
  answers: Entry[];
  /** The recipes come first. */
  manual: [ManualPage, ...ManualPage[]];
  api: Api;
}

/** For a game that came as a file. The label is the one that blockyard/marking/lessons.py reads. */
export function lessonNamedIn(code: string, { lessons }: Catalogue): Entry | undefined {
  const label = /^[ \t]*#[ \t]*Lesson:[ \t]*(\S+)/im.exec(code)?.[1];
  return lessons.find(({ name }) => name.toLowerCase() === label?.toLowerCase());
}

export async function loadCatalogue(): Promise<Catalogue> {
  return JSON.parse(new TextDecoder().decode(await loadFile("catalogue.json"))) as Catalogue;
}
