// Build the elements of a lesson's step, or of a page of the manual, from its tree.

import { pythonLanguage } from "@codemirror/lang-python";
import { highlightCode } from "@lezer/highlight";

import type { LessonElement } from "../catalogue";
import { element } from "../dom";
import { fileUrl } from "../files";
import { copyButton } from "./clipboard";
import { codeColors } from "./code-theme";

export function lessonNode(node: LessonElement | string, link = gameLink): Node {
  if (typeof node === "string") return new Text(node);
  const content = new DocumentFragment();
  content.append(...node.children.map((child) => lessonNode(child, link)));
  if (node.tag === "pre") return codeBlock(content.textContent);
  if (node.tag === "img") return picture(node.target ?? "", content.textContent);
  if (node.tag === "a") return node.target ? link(node.target, content) : content;
  const made = document.createElement(node.tag);
  made.append(content);
  return made;
}

export function coloredCode(code: string): HTMLElement {
  const block = element("pre");
  highlightCode(
    code,
    pythonLanguage.parser.parse(code),
    codeColors,
    (text, classes) => block.append(element("span", classes, text)),
    () => block.append("\n"),
  );
  return block;
}

function codeBlock(code: string): HTMLElement {
  const block = coloredCode(code);
  block.tabIndex = 0; // A long line scrolls, and the keyboard must be able to scroll it.
  return element("div", "lesson-code", block, copyButton(block));
}

function picture(file: string, description: string): HTMLElement {
  const image = element("img");
  image.alt = description;
  void fileUrl(file).then((url) => (image.src = url));
  return image;
}

function gameLink(game: string, content: Node): HTMLElement {
  const link = element("a", "", content);
  link.href = `?game=${encodeURIComponent(game)}`;
  return link;
}
