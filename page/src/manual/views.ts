// What the manual's pane can show: its contents, a page, a recipe, or what a search found.

import type { ManualPage, Section } from "../catalogue";
import { element } from "../dom";
import { lessonNode } from "../editor/lesson-text";
import { textOf } from "./search";

export function linkTo(address: string, content: Node | string): HTMLElement {
  const link = element("a", "", content);
  link.href = "#"; // The page's own address belongs to the game, so the pane takes the click.
  link.dataset.address = address;
  return link;
}

export function contents([recipes, ...pages]: [ManualPage, ...ManualPage[]]): Node[] {
  const list = (sections: Section[]) => {
    const items = sections.map(({ address, title }) => element("li", "", linkTo(address, title)));
    return element("ul", "manual-choices", ...items);
  };
  return [
    element("h2", "", "How do I make…?"),
    list(recipes.filter(({ recipe }) => recipe)),
    element("h2", "", "Read about"),
    list(pages.map(([opening]) => opening)),
  ];
}

export function results(found: Section[], pages: ManualPage[]): Node[] {
  const items = found.map((section) => {
    const [opening] = pages.find((page) => page.includes(section))!;
    const sentence = section.body.find(({ tag }) => tag === "p");
    const summary = element(
      "span",
      "",
      element("small", "", section.recipe ? "Recipe" : opening.title),
      element("strong", "", section.title),
      sentence && element("span", "", textOf(sentence)),
    );
    return element("li", "", linkTo(section.address, summary));
  });
  return [element("ol", "manual-results", ...items)];
}

export function wholePage(page: ManualPage): Node[] {
  return page.map((section, index) => sectionView(section, index === 0 ? "h2" : "h3"));
}

/** `controls` stand above the code, where they are seen without scrolling. */
export function recipeView(section: Section, controls: Node[]): Node[] {
  const view = sectionView(section, "h2");
  view.querySelector(".lesson-code")?.before(...controls);
  return [view];
}

function sectionView({ address, title, body }: Section, heading: "h2" | "h3"): HTMLElement {
  const blocks = body.map((block) => lessonNode(block, linkTo));
  const view = element("div", "", element(heading, "", title), ...blocks);
  view.dataset.section = address;
  // A table is too wide for the pane, so manual.css stacks each row, and names its middle cells.
  for (const cell of view.querySelectorAll("td")) {
    cell.dataset.column = cell.closest("table")?.rows[0]?.cells[cell.cellIndex]?.textContent;
  }
  return view;
}
