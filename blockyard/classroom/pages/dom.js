// Finding and making elements. Text is only ever added as text.

/**
 * @template {HTMLElement} Kind
 * @param {string} id
 * @param {new () => Kind} kind
 */
export function find(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) throw new Error(`The page has no ${kind.name} called ${id}.`);
  return found;
}

/** @param {string} id */
export const part = (id) => find(id, HTMLElement);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {(Node | string)[]} children
 */
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

/** @param {string} color */
export function dot(color) {
  const element = make("span", { className: "dot" });
  element.style.background = color;
  return element;
}

/**
 * Leave an element alone if it would look the same, so that it keeps its focus and selection.
 * @param {string} id
 * @param {HTMLElement[]} children
 */
export function fill(id, children) {
  const old = part(id).children;
  const isSame = children.every((child, index) => child.isEqualNode(old.item(index)));
  if (!isSame || old.length !== children.length) part(id).replaceChildren(...children);
}

/**
 * @param {string} id
 * @param {string} text
 */
export function write(id, text) {
  if (part(id).textContent !== text) part(id).textContent = text;
}
