// Builds elements. Every string goes in as text, never as markup.

// The page's fixed words, in the cabinet's language. All others come in snapshots.
export const words = JSON.parse(document.body.dataset.words);

export function el(selector, properties, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = Object.assign(document.createElement(tag || "div"), properties);
  node.classList.add(...classes.filter(Boolean));
  node.append(...children.flat().filter(Boolean));
  return node;
}

export const art = (path, alt = "") => el("img", { src: `/art/${path}.svg`, alt });

export const button = (classes, onclick, ...children) =>
  el(`button.${classes}`, { type: "button", onclick }, ...children);

export function pressed(node, down) {
  node.setAttribute("aria-pressed", down);
  return node;
}

export const message = (picture, title, ...lines) =>
  el(".middle", {}, picture, el("h2.big", {}, title), lines.map((line) => el("p", {}, line)));

let noticeTimer;
export function notice(text) {
  const node = Object.assign(document.querySelector("#notice"), { textContent: text, hidden: !text });
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (node.hidden = true), 4000);
}
