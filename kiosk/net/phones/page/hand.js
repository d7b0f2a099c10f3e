// A seat in play: the shared pieces, your own, and the answers under the thumb.

import { art, button, el, notice, pressed } from "./dom.js";
import { ask } from "./line.js";

const GUARD_MS = 350; // a tap meant for the last decision must not answer this one
let choice = {}; // what has been picked, but not yet sent, in this turn

export async function act(request) {
  const { refusal } = await ask("/act", request);
  notice(refusal);
  return !refusal;
}

export function hand(snapshot, redraw, rulesButton) {
  const { turn, answers = [], hint } = snapshot;
  if (turn !== choice.turn) {
    const fresh = (choice = { turn, picks: [], step: 0, held: true });
    setTimeout(() => ((fresh.held = false), redraw()), GUARD_MS);
    if (turn && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([90, 60, 90]);
  }
  const change = (changes) => () => (Object.assign(choice, { sure: null }, changes), redraw());
  const amounts = answers.filter((answer) => answer.amount);
  if (hint && !choice.hinted) {
    const best = answers[hint.answer];
    Object.assign(choice, { hinted: true, picks: best.picks, step: Math.max(amounts.indexOf(best), 0) });
  }

  function plate(answer, classes = "") {
    const index = answers.indexOf(answer), unsure = answer.grave && choice.sure !== index;
    async function send() {
      const sent = choice;
      change({ held: true })();
      if (!(await act({ act: "move", turn, answer: index }))) (sent.held = false), redraw();
    }
    function doubt() {
      change({ sure: index, held: true })();
      setTimeout(change({ sure: index, held: false }), GUARD_MS);
    }
    const sure = answer.grave && !unsure;
    const marks = `answer.${classes}.${sure ? "sure" : ""}.${hint?.answer === index ? "hinted" : ""}`;
    const label = sure ? `YES, ${answer.label}` : answer.label;
    const node = button(marks, unsure ? doubt : send, label, el("small", {}, answer.does));
    return Object.assign(node, { disabled: choice.held });
  }

  function stepper() {
    const step = (by, sign, ariaLabel) =>
      Object.assign(button("step", change({ step: choice.step + by }), sign), {
        ariaLabel,
        disabled: !amounts[choice.step + by],
      });
    return el(".row", {}, step(-1, "-", "Less"), plate(amounts[choice.step]), step(1, "+", "More"));
  }

  function plates() {
    const inOrder = `${[...choice.picks].sort((a, b) => a - b)}`;
    const picked = answers.find((a) => a.picks.length && `${a.picks}` === inOrder);
    if (answers.some((answer) => answer.picks.length)) {
      return [picked && plate(picked, "first"), answers.filter((a) => !a.picks.length).map((a) => plate(a))].flat();
    }
    const [first, ...rest] = answers.filter((answer) => !answer.amount);
    return [plate(first, "first"), amounts.length && stepper(), ...rest.map((answer) => plate(answer))];
  }

  function own(each, index) {
    if (!answers.some((answer) => answer.picks.includes(index))) return piece(each, el(".piece"));
    const down = choice.picks.includes(index);
    const picks = down ? choice.picks.filter((pick) => pick !== index) : [...choice.picks, index].slice(-2);
    return piece(each, pressed(button("piece", change({ picks })), down));
  }

  const tools = turn
    ? [button("small", () => act({ act: "hint", turn }), "HINT", el("small", {}, "costs points"))]
    : [];
  const reactions = snapshot.reactions.map((words, reaction) =>
    button("small", () => act({ act: "react", reaction }), words));
  return [
    el(".row", {}, snapshot.shared.map((each) => piece(each, el(".piece")))),
    el(".row", {}, snapshot.facts.map(([label, value]) => el(".fact", {}, label, el("b", {}, value)))),
    el(".own", {}, snapshot.own.map(own)),
    turn && (hint ? el("p.hint", {}, hint.reason) : el("h2", {}, snapshot.question)),
    ...(turn ? plates() : [el(".row", {}, reactions)]),
    snapshot.away && button("first", () => act({ act: "back" }), "I AM BACK"),
    el(".row", {}, tools, rulesButton),
  ];
}

function piece({ shape, glyphs, label, note }, node) {
  const [top, ...rest] = glyphs.map((glyph) => art(`glyphs/${glyph}`));
  const tile = shape === "tile";
  node.classList.add(shape, ...(tile && note ? ["aside"] : []));
  node.append(el(".body", {}, top, tile && label, rest), tile ? "" : el("span", {}, label), note);
  return node;
}
