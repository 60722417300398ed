// The game's own pictures, sounds and helper files: add, list, rename and delete them.

import { button, element } from "../dom";
import type { Bytes, Game } from "../protocol";
import { askForName } from "../screens/dialogs";
import { copyButton } from "./clipboard";
import { encodeText, isCode, isPicture, isSound } from "./file-kinds";
import { SOUND_TYPES, typeOf } from "./sound-types";
import { faultInHelperName } from "./helper-names";
import { labelled } from "./tools";
import { LONGEST_NAME, plainName, readUpload } from "./uploads";
import "./file-shelf.css";

interface ShelfOwner {
  files(): Game["files"];
  onChange(files: Game["files"]): void;
  onOpen(name: string): void;
}

export class FileShelf {
  readonly root = element("section", "shelf");
  private readonly list = element("ul", "shelf-list");
  private readonly news = element("div", "shelf-news");
  private urls: string[] = [];

  constructor(
    private readonly script: string,
    private readonly owner: ShelfOwner,
  ) {
    this.news.role = "status";
    this.root.append(this.uploader(), this.helperForm(), this.news, this.list);
  }

  refresh(): void {
    this.dispose();
    const files = Object.entries(this.owner.files()).filter(([name]) => name !== this.script);
    files.sort(([one], [other]) => one.localeCompare(other));
    this.list.replaceChildren(...files.map(([name, bytes]) => this.row(name, bytes)));
  }

  takeDropsOn(area: HTMLElement, onDrop: () => void): void {
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      event.stopPropagation();
      if (event.type !== "drop") return;
      onDrop();
      void this.upload([...event.dataTransfer.files]);
    };
    area.addEventListener("dragover", take, { capture: true });
    area.addEventListener("drop", take, { capture: true });
  }

  dispose(): void {
    for (const url of this.urls.splice(0)) URL.revokeObjectURL(url);
  }

  private uploader(): HTMLElement {
    const input = element("input");
    Object.assign(input, { type: "file", multiple: true, hidden: true });
    input.accept = `image/*,${Object.keys(SOUND_TYPES).join(",")},.py`;
    input.addEventListener("change", () => {
      void this.upload([...(input.files ?? [])]);
      input.value = "";
    });
    const add = button("Add a picture or sound", () => input.click());
    return element("div", "shelf-add", add, element("span", "", "or drop one here"), input);
  }

  private helperForm(): HTMLElement {
    const name = element("input");
    Object.assign(name, { placeholder: "houses.py", autocapitalize: "off", spellcheck: false });
    name.ariaLabel = "Name of the helper file";
    const form = element("form", "shelf-add", element("button", "", "New helper file"), name);
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.addHelper(moduleOf(name.value))) name.value = "";
      else name.focus();
    });
    return form;
  }

  private faultIn(module: string): string | null {
    const taken = this.existing(`${module}.py`);
    if (taken) return `This game already has a file called ${taken}. Choose another name.`;
    return faultInHelperName(module);
  }

  private addHelper(module: string): boolean {
    const fault = this.faultIn(module);
    this.news.replaceChildren();
    if (fault) {
      this.refuse(fault);
      return false;
    }
    const opening = `# To use this file, write this in ${this.script}: import ${module}\n\n`;
    this.put(`${module}.py`, encodeText(opening));
    this.owner.onOpen(`${module}.py`);
    return true;
  }

  private async renameHelper(old: string): Promise<void> {
    const typed = await askForName(`Rename ${old}`, {
      label: "Name",
      value: old,
      longest: LONGEST_NAME,
      yes: "Rename",
      fault: (typed) => (typed === old ? null : this.faultIn(moduleOf(typed))),
    });
    if (!typed || typed === old) return;
    const name = `${moduleOf(typed)}.py`;
    const files = Object.entries(this.owner.files());
    this.owner.onChange(
      Object.fromEntries(files.map(([each, bytes]) => [each === old ? name : each, bytes])),
    );
    const advice = `${old} is now ${name}. Change the line that imports it to: ${howToUse(name)}`;
    this.news.replaceChildren(element("p", "", advice));
  }

  private async upload(chosen: File[]): Promise<void> {
    this.news.replaceChildren();
    for (const file of chosen) {
      try {
        const { name, bytes } = await readUpload(file);
        const taken = this.existing(name);
        const fault = !taken && isCode(name) && faultInHelperName(moduleOf(name));
        if (fault) throw new Error(`${name} cannot be imported. ${fault}`);
        this.replace(taken ?? name, bytes, taken ? "replaced" : "added");
      } catch (error) {
        this.refuse((error as Error).message);
      }
    }
  }

  /** On most desktops Tile.png and tile.png are one file. */
  private existing(name: string): string | undefined {
    const names = Object.keys(this.owner.files());
    return names.find((each) => each.toLowerCase() === name.toLowerCase());
  }

  private put(name: string, bytes: Bytes | null): void {
    const others = Object.entries(this.owner.files()).filter(([each]) => each !== name);
    this.owner.onChange(Object.fromEntries(bytes ? [...others, [name, bytes]] : others));
  }

  private replace(name: string, bytes: Bytes | null, done: string): void {
    const old = this.owner.files()[name];
    this.put(name, bytes);
    const line = element("p", "", `${name} was ${done}. `);
    const undo = (): void => {
      line.remove();
      this.put(name, old ?? null);
    };
    if (old) line.append(button(done === "deleted" ? "Put it back" : "Keep the old one", undo));
    this.news.append(line);
  }

  private refuse(message: string): void {
    this.news.append(element("p", "shelf-refusal", message));
  }

  private row(name: string, bytes: Bytes): HTMLElement {
    const usage = element("code", "", howToUse(name));
    const rename = button("Rename", () => void this.renameHelper(name));
    const remove = button("Delete", () => this.replace(name, null, "deleted"));
    return element(
      "li",
      "",
      this.preview(name, bytes),
      element("div", "", element("strong", "", name), usage),
      copyButton(usage),
      isCode(name) && labelled(rename, `Rename ${name}`),
      labelled(remove, `Delete ${name}`),
    );
  }

  private preview(name: string, bytes: Bytes): HTMLElement {
    if (isCode(name))
      return labelled(
        button("Edit", () => this.owner.onOpen(name)),
        `Edit ${name}`,
      );
    const url = URL.createObjectURL(new Blob([bytes], { type: typeOf(name) }));
    this.urls.push(url);
    if (isPicture(name)) return Object.assign(element("img"), { src: url, alt: "" });
    if (!isSound(name)) return element("span");
    return labelled(
      button("Play", () => void new Audio(url).play()),
      `Play ${name}`,
    );
  }
}

function moduleOf(typed: string): string {
  return plainName(typed.trim().replace(/\.py$/i, ""));
}

function howToUse(name: string): string {
  const quoted = JSON.stringify(name);
  if (isCode(name)) return `import ${name.replace(/(\/__init__)?\.py$/i, "").replaceAll("/", ".")}`;
  if (isPicture(name)) return `paint = picture(${quoted})`;
  return isSound(name) ? `game.play(sounds.file(${quoted}))` : `open(${quoted})`;
}
