// Finding and making elements. Text is only ever set as text, so a name can never become markup.

/**
 * @template {Element} T
 * @param {string} id
 * @param {new () => T} type
 */
export function find(id, type) {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no such element: ${id}`);
}

/** @param {string} id */
export const element = (id) => find(id, HTMLElement);

/** @param {string} id */
export const button = (id) => find(id, HTMLButtonElement);

/**
 * @template {Element} T
 * @param {(tag: string) => T} create
 * @returns {(tag: string, attributes: Record<string, string | number>, ...children: (Node | string)[]) => T}
 */
const maker = (create) => (tag, attributes, ...children) => {
  const made = create(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
};

export const html = maker((tag) => document.createElement(tag));
export const svg = maker((tag) => document.createElementNS("http://www.w3.org/2000/svg", tag));

/**
 * Leaves unchanged text alone, or a screen reader would read it out again.
 * @param {Element} target
 * @param {string} text
 */
export function setText(target, text) {
  if (target.textContent !== text) target.textContent = text;
}
