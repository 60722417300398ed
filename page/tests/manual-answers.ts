// For tests/page/test_manual.py, which has the real manual and can play the code that comes back.

import { readFileSync } from "node:fs";

import { pythonLanguage } from "@codemirror/lang-python";
import { EditorState } from "@codemirror/state";

import type { Catalogue } from "../src/catalogue";
import { Code } from "../src/editor/pictures/code";
import { addition } from "../src/manual/adding";
import { fullName } from "../src/manual/links";
import { nameAt } from "../src/manual/name-at";
import { Search } from "../src/manual/search";

const { manual, api } = JSON.parse(readFileSync(process.argv[2]!, "utf8")) as Catalogue;

const jobs = {
  search(...questions: string[]) {
    const search = new Search(manual, api.names);
    return questions.map((question) => search.find(question)[0]?.title ?? null);
  },
  /** Each recipe in turn. */
  add(doc: string, ...titles: string[]) {
    const said = titles.map((title) => {
      const { recipe } = manual[0].find((section) => section.title === title)!;
      const { changes, words, line } = addition(doc, title, recipe!.code);
      doc = EditorState.create({ doc }).update({ changes }).state.doc.toString();
      return { words, line };
    });
    return { code: doc, said };
  },
  /** The name that ends each piece of the code. */
  explain(text: string, ...pieces: string[]) {
    const code = new Code(text, pythonLanguage.parser.parse(text));
    return pieces.map((piece) => {
      const end = text.lastIndexOf(piece) + piece.length;
      const name = nameAt(code, code.tree.resolveInner(end, -1), api.names);
      return name ? fullName(name) : null;
    });
  },
};

const [job, ...given] = JSON.parse(readFileSync(0, "utf8")) as [keyof typeof jobs, string];
process.stdout.write(JSON.stringify(jobs[job](...given)));
