// The list of controls that F1 or the pause menu shows.

import { button, element } from "../../dom";
import { choices, sheet } from "./sheet";

export function helpSheet(
  rows: [string, string][],
  actions: { close(): void; menu(): void },
): HTMLElement {
  const list = rows.map(([key, meaning]) =>
    element("div", "", element("dt", "", key), element("dd", "", meaning)),
  );
  const buttons = choices(button("Close", actions.close, "go"), button("Menu", actions.menu));
  return sheet("Controls", "play-help", element("dl", "", ...list), buttons);
}
