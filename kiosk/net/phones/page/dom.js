// Builds elements. Every string goes in as text, never as markup.

// The page's fixed words, in the phone's language. All others come in snapshots.
export const words = JSON.parse(document.body.dataset.words);
export const find = (selector) => document.querySelector(selector);

const SVG = "http://www.w3.org/2000/svg", DRAWN = ["svg", "line", "polyline", "circle", "text"];
const HANDLERS = ["onclick", "oninput", "onsubmit"];

export function el(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = DRAWN.includes(tag) ? document.createElementNS(SVG, tag) : document.createElement(tag || "div");
  for (const [name, value] of Object.entries(attributes)) {
    if (HANDLERS.includes(name)) node[name] = value;
    else if (value !== undefined) node.setAttribute(name, value);
  }
  if (classes.some(Boolean)) node.classList.add(...classes.filter(Boolean));
  node.append(...children.flat(Infinity).filter(Boolean));
  return node;
}

// Makes a node's children like these, in place, so that the focus, a finger and typing all stay.
export function fill(node, ...content) {
  const fresh = [...el("div", {}, ...content).childNodes];
  fresh.forEach((child, index) => {
    const old = node.childNodes[index];
    if (!old) node.append(child);
    else if (old.nodeName !== child.nodeName || old.id !== child.id) old.replaceWith(child);
    else if (old.nodeType !== Node.TEXT_NODE) mend(old, child);
    else if (old.data !== child.data) old.data = child.data;
  });
  while (node.childNodes.length > fresh.length) node.lastChild.remove();
}

function mend(old, fresh) {
  for (const name of old.getAttributeNames()) if (!fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) if (old.getAttribute(name) !== value) old.setAttribute(name, value);
  for (const name of HANDLERS) old[name] = fresh[name];
  if (old.type === "range") old.value = fresh.getAttribute("value");
  fill(old, ...fresh.childNodes);
}

export const art = (path, alt = "") => el("img", { src: `/art/${path}.svg`, alt });
export const text = (selector, content) => content && el(selector, {}, `${content}`);

export const face = (name) =>
  el("img.face", { src: `/art/${/^p\d+$/.test(name) ? "players" : "droids"}/${name.toLowerCase()}.svg`, alt: "" });

export const button = (classes, onclick, attributes, ...children) =>
  el(`button.${classes}`, { type: "button", onclick, ...attributes }, ...children);

let noticeTimer;
export function notice(refusal) {
  find("#notice").textContent = refusal ?? "";
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (find("#notice").textContent = ""), 6000);
}
