// The high-contrast setting. Until someone chooses, it follows the device's own.

import { element } from "../dom";
import { loadPreferences, storePreferences } from "../play/preferences";
import "./contrast.css";

export function showContrast(): void {
  document.documentElement.classList.toggle("high-contrast", loadPreferences().highContrast);
}

export function chooseContrast(highContrast: boolean): void {
  storePreferences({ highContrast });
  showContrast();
}

export function contrastSwitch(): HTMLElement {
  const checked = loadPreferences().highContrast;
  const input = Object.assign(element("input"), { type: "checkbox", role: "switch", checked });
  input.addEventListener("change", () => chooseContrast(input.checked));
  return element("label", "contrast-switch", input, "High contrast");
}
