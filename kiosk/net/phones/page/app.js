// Shows the newest snapshot. The page keeps nothing that a reload would lose.

import { find, words } from "./dom.js";
import { onRedraw, show } from "./frame.js";
import { atTheDoor, knock, stopKnocking } from "./join.js";
import { listen } from "./line.js";
import { outcomeScreen } from "./outcome.js";
import { playing } from "./playing.js";
import { reading, reviewScreen } from "./review.js";
import { withRules } from "./rules.js";
import { elsewhere, over, waiting } from "./waiting.js";

let snapshot = {}, offline = false;

const SCREENS = {
  lobby: () => withRules(snapshot, waiting(snapshot, words.lobby, words.lobbyHelp)),
  queued: () => withRules(snapshot, waiting(snapshot, words.queued, words.queuedHelp)),
  waiting: () => withRules(snapshot, waiting(snapshot, words.waiting, words.waitingHelp)),
  knockout: () => withRules(snapshot, waiting(snapshot, words.knockout, snapshot.help)),
  asking: () => waiting(snapshot, words.asking, words.askingHelp),
  playing: () => withRules(snapshot, playing(snapshot)),
  over: () => outcomeScreen(snapshot) ?? reviewScreen(snapshot) ?? over(snapshot),
  outside: atTheDoor,
  elsewhere,
};

function draw() {
  const screen = SCREENS[snapshot.state]?.() ?? { status: words.connecting };
  show({ portrait: snapshot.portrait, place: snapshot.state, ...screen }, offline || Boolean(screen.offline));
}

function receive(next) {
  const wasSeated = "name" in snapshot;
  if (next.turn && next.turn !== snapshot.turn && navigator.userActivation?.hasBeenActive !== false) {
    navigator.vibrate?.([90, 60, 90]);
  }
  [snapshot, offline] = [next, false];
  reading.open &&= next.state === "over";
  if (next.cabinet) find("title").textContent = next.cabinet;
  if (next.state === "outside") knock(next.farewell, wasSeated);
  else stopKnocking();
  draw();
}

onRedraw(draw);
listen(receive, () => ((offline = true), draw()));
