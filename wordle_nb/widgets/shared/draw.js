// The one way that the widgets draw. A widget describes all of its elements with `h`, as a function
// of its state, and `patch` changes the page to match. An element that stays is changed in place,
// so it keeps its focus, its scroll position and a click that has begun on it.

const SVG = "http://www.w3.org/2000/svg";
const PROPERTIES = ["value", "checked", "open"]; // the user can change these, so the page is asked
const drawn = new WeakMap(); // for each node: what it was last drawn from

/**
 * Describe an element, as in `h("button.wn-key", { onclick, disabled: false }, "Q")`.
 *
 * - Children are descriptions, texts, numbers, or arrays of those. `null`, `undefined` and `false`
 *   draw nothing. A text is never parsed as HTML.
 * - `class` is an object, whose names with a true value are added to those of the selector.
 * - `key` tells an element from its siblings, in a list whose items come, go or move.
 * - `html` is markup that Python has made and escaped. It takes the place of the children.
 * - `afterDraw(element)` is called whenever the element has been drawn, as a canvas needs.
 */
export function h(selector, attributes = {}, ...children) {
  const [tag, ...classes] = selector.split(".");
  const { key, afterDraw, class: switched = {}, ...rest } = attributes;
  classes.push(...Object.keys(switched).filter((name) => switched[name]));
  return { selector, tag, key, afterDraw, attributes: { class: classes.join(" ") || null, ...rest }, children };
}

function setAttribute(node, name, value) {
  const isAbsent = value === null || value === undefined || (value === false && !name.startsWith("aria-"));
  if (isAbsent) node.removeAttribute(name);
  else node.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
}

/** One listener serves all elements, and calls the handler that was drawn last. */
function dispatch(event) {
  drawn.get(event.currentTarget).attributes[`on${event.type}`]?.(event);
}

function updateElement(node, { attributes, children }, before = {}) {
  if (!attributes.html) patch(node, children); // first, since the value of a <select> needs its options
  for (const name of Object.keys({ ...before, ...attributes })) {
    const value = attributes[name];
    if (name.startsWith("on")) {
      if (!(name in before)) node.addEventListener(name.slice(2), dispatch);
    } else if (PROPERTIES.includes(name)) {
      if (node[name] !== value) node[name] = value;
    } else if (value !== before[name]) {
      if (name === "html") node.innerHTML = value;
      else setAttribute(node, name, value);
    }
  }
}

function newNode(parent, { tag }) {
  if (!tag) return document.createTextNode("");
  const isSvg = tag === "svg" || parent.namespaceURI === SVG;
  return isSvg ? document.createElementNS(SVG, tag) : document.createElement(tag);
}

/** The children as a flat list. Each has an `id`: its selector, its key, and a count among its like. */
function identified(children) {
  const counts = new Map();
  return [children]
    .flat(Infinity)
    .filter((child) => child !== null && child !== undefined && child !== false && child !== "")
    .map((child) => {
      const description = typeof child === "object" ? child : { text: String(child) };
      const kind = `${description.selector} ${description.key}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return { ...description, id: `${kind} ${counts.get(kind)}` };
    });
}

/** Make the children of `parent` those that are described. */
export function patch(parent, children) {
  const wanted = identified(children);
  const existing = new Map([...parent.childNodes].map((node) => [drawn.get(node)?.id, node]));
  const nodes = wanted.map((description) => existing.get(description.id) ?? newNode(parent, description));
  // Removing comes first, so that a node that stays is not moved, which would cost it the focus.
  const staying = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!staying.has(node)) node.remove();
  nodes.forEach((node, place) => {
    const [before, description] = [drawn.get(node), wanted[place]];
    drawn.set(node, description);
    if (description.tag) updateElement(node, description, before?.attributes);
    else if (before?.text !== description.text) node.data = description.text;
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    description.afterDraw?.(node);
  });
}
