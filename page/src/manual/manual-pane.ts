// The manual, beside the code: a search box, and whatever was last asked for.

import type { Catalogue, Section } from "../catalogue";
import { button, element } from "../dom";
import { labelled } from "../editor/tools";
import { fullName, type Place, placeFor } from "./links";
import "./manual.css";
import { Search } from "./search";
import { contents, recipeView, results, wholePage } from "./views";

export interface ManualOptions {
  /** Put a recipe into the game. It gives what to tell the pupil, and the recipe's line. */
  add(title: string, code: string): { words: string; line: number | null };
  /** Give the code the focus. */
  onLeave(): void;
}

/** With neither a place nor a question, the contents show. */
interface Visit {
  place?: Place;
  question: string;
  scroll?: number;
}

export class ManualPane {
  readonly root = element("section", "manual");
  readonly toggle = button("", () => (this.root.hidden ? this.open() : this.leave()));
  /** For a new game. It goes once the manual has been opened. */
  readonly pointer = button("What next? Add a monster, a score, a door…", () => this.open());
  private readonly field = element("input");
  private readonly back = button("Back", () => this.goBack());
  private readonly remark = element("p", "manual-remark");
  private readonly page = element("article", "lesson-page");
  private readonly earlier: Visit[] = [];
  private visit: Visit = { question: "" };
  private search?: Search;

  constructor(
    private readonly catalogue: Catalogue,
    private readonly options: ManualOptions,
  ) {
    const { root, field, page } = this;
    labelled(this.toggle, "Manual").className = "manual-toggle";
    this.toggle.append(element("span", "", "Manual"));
    this.pointer.className = "manual-pointer";
    root.ariaLabel = "Manual";
    this.remark.role = "status";
    page.tabIndex = 0;
    Object.assign(field, { type: "search", placeholder: "How do I…?", maxLength: 100 });
    field.ariaLabel = "Search the manual";
    field.addEventListener("input", () => this.ask());
    field.addEventListener("keydown", (event) => this.onKeyInField(event));
    page.addEventListener("click", (event) => this.follow(event));
    root.addEventListener("keydown", ({ key }) => key === "Escape" && this.leave());
    const close = labelled(
      button("✕", () => this.leave()),
      "Close the manual",
    );
    root.append(element("header", "", this.back, field, close), this.remark, page);
    this.setOpen(false);
  }

  open(place?: Place): void {
    this.setOpen(true);
    this.pointer.remove();
    if (place) return this.goTo(place, "");
    if (!this.page.hasChildNodes()) this.show(this.visit);
    // On a phone, a keyboard would hide the recipes.
    if (matchMedia("(pointer: fine)").matches) this.field.select();
    else this.page.focus();
  }

  /** A link to the page that Python chose for a mistake. */
  linkFor(topics: string[]): HTMLElement | undefined {
    const place = placeFor(topics, this.catalogue);
    return place && button(`Read about: ${place.title}`, () => this.open(place), "manual-link");
  }

  /** With no room for both, manual.css lays the manual over the code. */
  uncoverCode(): void {
    if (getComputedStyle(this.root).position === "absolute") this.setOpen(false);
  }

  private setOpen(open: boolean): void {
    this.root.hidden = !open;
    this.toggle.ariaPressed = String(open);
  }

  private leave(): void {
    this.setOpen(false);
    if (matchMedia("(pointer: fine)").matches) this.options.onLeave();
    else this.toggle.focus();
  }

  private ask(): void {
    if (this.visit.place) this.earlier.push(this.visit);
    this.show({ question: this.field.value });
  }

  private onKeyInField(event: KeyboardEvent): void {
    const first = this.visit.place ? null : this.page.querySelector("a");
    if (event.key === "Enter" && this.field.value.trim()) first?.click();
    else if (event.key === "ArrowDown") first?.focus();
    else return;
    event.preventDefault();
  }

  private follow(event: MouseEvent): void {
    const address = (event.target as Element).closest("a")?.dataset.address;
    if (address === undefined) return;
    event.preventDefault();
    this.goTo({ address });
  }

  private goTo(place: Place, question = this.visit.question): void {
    this.earlier.push({ ...this.visit, scroll: this.page.scrollTop });
    this.show({ place, question });
    this.page.focus();
  }

  private goBack(): void {
    this.show(this.earlier.pop() ?? { question: "" });
    this.page.focus();
  }

  private show(visit: Visit): void {
    const { place, question, scroll } = (this.visit = visit);
    if (this.field.value !== question) this.field.value = question;
    this.back.disabled = !place && !question && this.earlier.length === 0;
    this.remark.textContent = "";
    this.page.replaceChildren(...(place ? this.viewOf(place) : this.answerTo(question)));
    const wanted = place && this.pointOut(place);
    this.page.scrollTop = scroll ?? 0;
    if (scroll === undefined) wanted?.scrollIntoView();
  }

  private answerTo(question: string): Node[] {
    const { manual, api } = this.catalogue;
    if (!question.trim()) return contents(manual);
    const found = (this.search ??= new Search(manual, api.names)).find(question);
    if (found.length > 0) return results(found, manual);
    this.remark.textContent = "Nothing has that word. Try another, or choose from these.";
    return contents(manual);
  }

  private viewOf({ address }: Place): Node[] {
    const { manual } = this.catalogue;
    const page = manual.find((each) => each.some((section) => section.address === address));
    const section = page?.find((each) => each.address === address);
    if (section?.recipe) return recipeView(section, this.controlsFor(section, section.recipe.code));
    return page && page !== manual[0] ? wholePage(page) : contents(manual);
  }

  private controlsFor({ title }: Section, code: string): Node[] {
    const outcome = element("p", "manual-outcome");
    outcome.role = "status";
    const add = () => {
      const { words, line } = this.options.add(title, code);
      const seeIt = button("Show me", () => this.options.onLeave(), "manual-link");
      outcome.replaceChildren(words, ...(line === null ? [] : [" ", seeIt]));
    };
    return [button("Add to my game", add, "manual-add"), outcome];
  }

  /** The section on show, or within it the row or paragraph that describes a name. */
  private pointOut({ address, name }: Place): HTMLElement | undefined {
    const sections = [...this.page.querySelectorAll<HTMLElement>("[data-section]")];
    const section = sections.find(({ dataset }) => dataset.section === address);
    if (!section || !name) return section;
    const spelt = fullName(name) + name.parameters;
    const mentions = [
      ...section.querySelectorAll("td:first-child code"),
      ...section.querySelectorAll("code"),
    ];
    const row = mentions.find((code) => code.textContent === spelt)?.closest<HTMLElement>("tr, p");
    row?.classList.add("is-wanted");
    return row ?? section;
  }
}
