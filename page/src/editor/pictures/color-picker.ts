// The dialog for choosing a colour: one of those with names, or any other.

import { button, element } from "../../dom";
import { ask, textField } from "../../screens/dialogs";
import { labelled } from "../tools";
import { colorCalled, type ColorNames, spelling } from "./colors";
import { ARROWS } from "./gestures";

const COLUMNS = 10;

/** The colour as it should be written, or undefined if the pupil keeps the one that they had. */
export async function pickColor(
  old: string | undefined,
  names: ColorNames,
): Promise<string | undefined> {
  const [field, typed] = textField("A name or a code", old ? spelling(old, names) : "");
  const mixer = Object.assign(element("input"), { type: "color", ariaLabel: "Mix any colour" });
  const check = () => {
    const color = colorCalled(typed.value, names);
    typed.setCustomValidity(color ? "" : 'Try a name like "orange", or a code like "#ff8800".');
    if (color) mixer.value = color.slice(0, 7);
  };
  const take = (color: string) => {
    typed.value = spelling(color, names);
    check();
  };
  typed.autocapitalize = "none";
  typed.oninput = check;
  mixer.oninput = () => take(mixer.value + (old?.slice(7) ?? "")); // It stays as see-through.
  check();

  const chips = inRainbowOrder([...new Set(Object.values(names))]).map((color) => {
    const choose = () => {
      take(color);
      typed.form?.requestSubmit(typed.form.querySelector("[value=yes]"));
    };
    const chip = labelled(button("", choose), spelling(color, names));
    chip.style.background = color;
    chip.ariaPressed = String(color === old);
    return chip;
  });
  const content = [chart(chips), element("div", "color-other", field, mixer)];
  const isChosen = await ask("Choose a colour", content, { yes: "Use it", no: "Cancel" });
  const color = colorCalled(typed.value, names);
  if (!isChosen || !color || color === old) return undefined;
  return typed.value in names ? typed.value : spelling(color, names);
}

/** The chart is one stop for Tab, and the arrow keys move within it. */
function chart(chips: HTMLButtonElement[]): HTMLElement {
  const first = chips.find(({ ariaPressed }) => ariaPressed === "true") ?? chips[0];
  for (const [index, chip] of chips.entries()) {
    chip.tabIndex = chip === first ? 0 : -1;
    chip.autofocus = chip === first;
    chip.onkeydown = (event) => {
      const step = ARROWS[event.key];
      if (!step) return;
      event.preventDefault();
      chips[index + step[0] + step[1] * COLUMNS]?.focus();
    };
  }
  const made = element("div", "color-chart", ...chips);
  made.style.setProperty("--columns", String(COLUMNS));
  return made;
}

/** Greys come first. Each row has neighbouring hues, from dark to light. */
function inRainbowOrder(colors: string[]): string[] {
  const measured = colors.map((color) => {
    const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
      parseInt(color.slice(at, at + 2), 16),
    );
    const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
    const hue = red === green && green === blue ? -1 : (angle / Math.PI / 2 + 1.03) % 1;
    return { color, hue, light: 3 * red + 6 * green + blue };
  });
  measured.sort((one, other) => one.hue - other.hue);
  const ordered = [];
  while (measured.length > 0) {
    ordered.push(...measured.splice(0, COLUMNS).sort((one, other) => one.light - other.light));
  }
  return ordered.map(({ color }) => color);
}
