// A seat's own review of the game that has just ended.
import { button, el, text, words } from "./dom.js";
import { setting } from "./frame.js";
import { pieces } from "./pieces.js";

const WIDTH = 300, HEIGHT = 100;
export const reading = { open: false };

export const reviewButton = () => button("first", setting(reading, { open: true }), {}, words.review);

function graph({ chances, highlights }) {
  const at = (index) => [(WIDTH * index) / (chances.length - 1), HEIGHT * (1 - chances[index])];
  const marker = ({ point }, index) => {
    const [x, y] = at(point);
    return [el("circle", { cx: x, cy: y, r: 10 }), el("text", { x, y: y + 4 }, `${index + 1}`)];
  };
  return el("svg.graph", { viewBox: `-12 -12 ${WIDTH + 24} ${HEIGHT + 24}`, role: "img", "aria-label": words.graph },
    [0, HEIGHT / 2, HEIGHT].map((y) => el("line", { x1: 0, x2: WIDTH, y1: y, y2: y })),
    el("polyline", { points: chances.map((_, index) => at(index)).join(" ") }),
    highlights.map(marker));
}

const fact = (label, value) => el("span.fact", {}, label, text("b", value));
const signed = (number) => (number > 0 ? `+${number}` : `${number}`);
const hand = (caption, held) => held.length > 0 && [text("p.quiet", caption), el(".row.wraps", {}, pieces(held))];

function moment({ name, headline, shared, own, options, sentence, rival, theirs }, index) {
  const option = ({ caption, label, chance }) => el("li", {}, el("span", {}, text("small", caption), text("b", label)), text("small", chance));
  return el(".moment", {},
    text("h2", `${index + 1} · ${name}`), text("p", headline),
    hand(words.theRoll, shared), hand(words.youHeld, own),
    el("ul.rows", {}, options.map(option)), text("p.told", sentence), hand(rival, theirs));
}

export function reviewScreen({ review }) {
  if (!review || !reading.open) return null;
  const { verdict, accuracy, luck, play, highlights, sentence } = review;
  return {
    place: "review",
    status: words.review,
    say: [verdict, sentence],
    view: el(".middle", {},
      text("h2.verdict", verdict), text("p.quiet", words.graph), graph(review),
      el(".row.facts", {}, fact(words.accuracy, `${accuracy ?? "-"}`), fact(words.luck, signed(luck)), fact(words.play, signed(play))),
      highlights.length > 0 ? highlights.map(moment) : text("p", sentence)),
    thumb: button("first", setting(reading, { open: false }), {}, words.done),
  };
}
