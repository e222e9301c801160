// Drawing with real elements. A screen is described afresh at every change, and `render` brings the page level with it,
// keeping every element whose key is the same. Text is only ever set as text, so a name can never become markup.

const SVG = "http://www.w3.org/2000/svg";

/**
 * Describes an element. Its props are attributes, but for `key`, handlers such as `onclick`, `style` as an object, and
 * `after`, which is called with the element whenever it has been drawn.
 * @param {string} tag
 * @param {Props} props
 * @param {...Child} children
 * @returns {Described}
 */
export const h = (tag, props, ...children) => ({ tag, props, children: children.flat() });

/** @param {...unknown} names Those that are no text are left out. */
export const classes = (...names) => names.filter((name) => name && typeof name === "string").join(" ");

/** @type {WeakMap<Node, {key: string, props: Props}>} */
const drawn = new WeakMap();

/**
 * @param {Element} parent
 * @param {...Child} children
 */
export function render(parent, ...children) {
  /** @type {(() => void)[]} */
  const afterwards = [];
  drawChildren(parent, children.flat(), afterwards);
  for (const call of afterwards) call();
}

/**
 * @param {Element} parent
 * @param {Item[]} items
 * @param {(() => void)[]} afterwards
 */
function drawChildren(parent, items, afterwards) {
  // What is absent keeps its place, so that those after it are not taken for one another.
  const keyed = items.flatMap((item, place) => (item || item === 0 ? [{ item, key: keyOf(item, place) }] : []));
  const wanted = new Set(keyed.map(({ key }) => key));
  const kept = new Map();
  for (const node of [...parent.childNodes]) {
    const key = drawn.get(node)?.key;
    if (key && wanted.has(key)) kept.set(key, node);
    else node.remove();
  }
  let next = parent.firstChild;
  for (const { item, key } of keyed) {
    const node = kept.get(key) ?? create(item, parent);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    const { props, children } = typeof item === "object" ? item : h("", {});
    if (node instanceof Text) {
      if (node.data !== String(item)) node.data = String(item);
    } else {
      setProps(node, drawn.get(node)?.props ?? {}, props);
      drawChildren(node, children, afterwards);
      if (props.after) afterwards.push(() => props.after(node));
    }
    drawn.set(node, { key, props });
  }
}

/**
 * @param {Described | string | number} item
 * @param {number} place
 */
const keyOf = (item, place) => (typeof item === "object" ? `${item.tag} ${item.props.key ?? place}` : `${place}`);

/**
 * @param {Described | string | number} item
 * @param {Element} parent
 */
function create(item, parent) {
  if (typeof item !== "object") return new Text();
  const isSvg = item.tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, item.tag) : document.createElement(item.tag);
}

/**
 * @param {HTMLElement} element
 * @param {Props} before
 * @param {Props} props
 */
function setProps(element, before, props) {
  for (const name of Object.keys({ ...before, ...props })) {
    const value = props[name];
    if (name === "key" || name === "after") continue;
    if (name.startsWith("on") || name === "checked") Reflect.set(element, name, value ?? null);
    else if (name === "style") Object.entries(value ?? {}).forEach(([key, it]) => element.style.setProperty(key, it));
    // What is being typed is ahead of what the screen has heard of.
    else if (name === "value") element.matches(":focus:not([type=range])") || Reflect.set(element, name, value);
    else if (value === before[name]) continue;
    else if (value === undefined || value === null || value === false) element.removeAttribute(name);
    else element.setAttribute(name, value);
  }
}
