// The pause menu's settings. Those for looking around are left out of a side view.

import { element } from "../../dom";
import { chooseContrast } from "../../screens/contrast";
import { loadPreferences, type Preferences, SLIDERS } from "../preferences";
import "./pause-menu.css";

export interface Settings {
  preferences: Preferences;
  /** What fills the screen. */
  view: HTMLElement;
  looksAround: boolean;
  prefer(changes: Partial<Preferences>): void;
}

export function settingRows(game: Settings): HTMLElement[] {
  const { invertedLook, sound } = game.preferences;
  const looking = [
    slider(game, "sensitivity", (amount) => `Sensitivity: ${amount}`),
    slider(game, "fieldOfView", (amount) => `Field of view: ${amount}°`),
    toggle("Inverted look", invertedLook, (on) => game.prefer({ invertedLook: on })),
  ];
  return [
    ...(game.looksAround ? looking : []),
    toggle("Sound", sound, (on) => game.prefer({ sound: on })),
    toggle("High contrast", loadPreferences().highContrast, chooseContrast),
    ...(document.fullscreenEnabled ? [fullScreen(game.view)] : []),
  ];
}

function slider(game: Settings, name: keyof typeof SLIDERS, words: (amount: string) => string) {
  const { least: min, most: max, step } = SLIDERS[name];
  const input = Object.assign(element("input"), { type: "range", min, max, step });
  input.valueAsNumber = game.preferences[name];
  const label = element("span", "", words(input.value));
  input.addEventListener("input", () => {
    game.prefer({ [name]: input.valueAsNumber });
    label.textContent = words(input.value);
  });
  return element("label", "play-setting play-slider", label, input);
}

function toggle(label: string, checked: boolean, change: (on: boolean) => void): HTMLLabelElement {
  const input = Object.assign(element("input"), { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => change(input.checked));
  input.addEventListener("keydown", ({ key }) => key === "Enter" && input.click());
  return element("label", "play-setting play-switch", label, input);
}

/** The browser has the last word: it may refuse, and Esc leaves at any time. */
function fullScreen(view: HTMLElement): HTMLElement {
  const isOn = () => document.fullscreenElement === view;
  const follow = () => ((row.control as HTMLInputElement).checked = isOn());
  const row = toggle("Full screen", isOn(), (on) => {
    (on ? view.requestFullscreen() : document.exitFullscreen()).catch(follow);
  });
  view.onfullscreenchange = follow;
  return row;
}
