// A seat in play: the rivals, the shared pieces, your own, and what you may do.

import { deciding } from "./answers.js";
import { art, button, el, face, text, words } from "./dom.js";
import { act, guard, setting } from "./frame.js";
import { lookUp, outcomeScreen } from "./outcome.js";
import { forecast, pieces } from "./pieces.js";
import { openRules } from "./rules.js";

const FEW = 5; // pieces, which fit in one row at a larger size
const chat = { open: false };

export function playing(snapshot) {
  const { turn, seconds, patience, paused, status, away, lent, showdown, call } = snapshot;
  const screen = showdown ? lookUp(snapshot) : (outcomeScreen(snapshot) ?? (call ? calling : table)(snapshot));
  chat.open &&= !turn;
  const clock = el("span.clock", { role: "timer", "aria-label": words.secondsLeft }, `${seconds}`);
  const bar = el("progress", { max: patience, value: seconds, "aria-hidden": true });
  const talk = button("tool", setting(chat, { open: !chat.open }), { "aria-label": words.react, "aria-expanded": chat.open }, "…");
  const back = (away || lent) && button("first", () => act({ act: "back" }), {}, away ? words.back : words.takeBack);
  return {
    ...screen,
    status: paused ? words.paused : turn || away ? status : (screen.status ?? status),
    yourTurn: turn && !paused,
    tools: turn ? [!call && bar, clock] : talk,
    thumb: [chat.open && reactions(snapshot), back || screen.thumb],
  };
}

function reactions(snapshot) {
  const say = (reaction) => () => (act({ act: "react", reaction }), guard(), setting(chat, { open: false })());
  return el(".row.wraps.reactions", {}, snapshot.reactions.map((line, index) => button("small", say(index), {}, line)));
}

const calling = ({ turn, call }) => ({
  place: turn,
  say: [words.callHelp],
  view: el(".middle.rays", {}, art("logos/logo-decio"), text("h2", words.callHelp)),
  thumb: button("first.call", () => (guard(), act({ act: "move", turn, answer: 0 })), {}, call),
});

function rival(seat, { left, credits, put_in }, portrait) {
  return el(`li.${seat.sidelined ? "sidelined" : ""}`, {},
    el("span.who", {}, face(portrait), text("b", seat.name)),
    text("small", left), text("small", credits), text("small.does", seat.status), text("small.does", put_in),
    seat.shown && el("span.row", {}, pieces(seat.shown)));
}

const fact = ({ label, value }) => el("span.fact", {}, label, text("b", value));

function table(snapshot) {
  const { turn, question, clues = [], news, faces, holdings, situation } = snapshot;
  const { seats, shared = [], stakes = [], own = [], standing, prize, reading, rankings, headline, reminder } = situation;
  const decision = turn && deciding(snapshot);
  const rivals = seats.map((seat, index) => !seat.you && rival(seat, holdings[index], faces[index]));
  const forecasts = shared.filter((each) => each.mark), roll = shared.filter((each) => !each.mark);
  const hand = el(`.own.${own.length <= FEW ? "few" : ""}`, { role: "group", "aria-label": words.yourPieces },
    decision ? own.map(decision.own) : pieces(own));
  return {
    place: turn ?? "table",
    say: turn ? [news.at(-1), question] : [news.at(-1), standing],
    view: [
      el("ul.rivals", { "aria-label": words.rivals }, rivals),
      el(".row.facts", {}, pieces(roll), text("b.roll", roll.map((die) => die.label).join("+")), stakes.map(fact)),
      el(".asked", {}, text("h2", turn ? question : headline), decision?.hintButton),
      el(".notes", {}, clues.length > 0 && el(".row.facts.clues", {}, clues.map(fact)), text("p.quiet", prize), text("p.standing", standing)),
      el(`.hand.${forecasts.length ? "beside" : ""}`, {}, hand, forecasts.length > 0 && el("ul.rows.forecast", {}, forecasts.map(forecast))),
      reading && el("p.quiet", {}, text("b", `${words.yourClaim} · ${reading.verdict.word}`), el("br", {}), reading.reason),
      rankings?.ranks && button("small", openRules, {}, rankings.title),
      !turn && text("p.quiet", reminder),
    ],
    thumb: decision ? decision.thumb : el("ul.news", { "aria-label": words.news }, news.map((line) => text("li", line))),
  };
}
