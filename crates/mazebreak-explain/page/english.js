// Every word of the page in English. Places arrive written out, as "(2,3)".

/** @type {(count: number, noun: string) => string} */
const plural = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** @type {(places: string[]) => string} */
const listed = (places) => new Intl.ListFormat("en-GB").format(places);

/** @type {(places: string[], one: string, many: string) => string} */
const agreeing = (places, one, many) => `${listed(places)} ${places.length === 1 ? one : many}`;

export const english = {
  /** Keyed by the `data-text` and `data-label` attributes of the page. */
  labels: {
    heading: "Why the search is right",
    language: "Language",
    lessonBreadth: "1. Breadth first",
    lessonDepth: "2. Queue or stack",
    lessonBreaks: "3. Breaking walls",
    jump: "Go to that step",
    counting: "What distances count",
    countSteps: "Count steps",
    countCells: "Count cells",
    keys: "Keys: Space plays and pauses, ← and → step, Home and End jump, 1 to 3 pick a lesson.",
    first: "First step",
    back: "Step back",
    forward: "Step forward",
    last: "Last step",
    speed: "Speed",
    scrub: "Step",
  },
  play: "Play",
  pause: "Pause",
  builtIn: "A built-in maze",
  trySpare: "Try a maze that shows it",
  backToOwn: "Back to your maze",

  intros: [
    "Breadth-first search takes cells from a queue in the order that they joined it, so it finishes one " +
      "distance before it starts the next. That is why the first number written in a cell is the least.",
    "A queue spreads out evenly. A stack follows one way as far as it goes. Both find a route if there is " +
      "one, but only the queue promises that the first route found is the shortest.",
    "Standing on a cell with a break in hand is not the same as standing there without it. So keep a layer " +
      "of the maze for each number of breaks spent: breaking a wall is a move down to the next layer.",
  ],
  /** @type {(order: Direction[]) => string} */
  order: (order) => `Cells are (row,column). Neighbours are tried in the order ${order.join(", ")}.`,
  noBreaks: "No wall is broken.",
  /** @type {(budget: number) => string} */
  budget: (budget) => `Up to ${plural(budget, "wall")} may be broken.`,
  budgetRaised: "Your maze allows no break, so this lesson allows one.",
  /** @type {(budget: number) => string} */
  budgetLowered: (budget) => `Your budget has too many layers to draw, so this lesson allows ${budget} breaks.`,

  /** @type {(got: string, best: string) => string} */
  depthMistake: (got, best) => `Depth first goes wrong here: it returns ${got}, and the best is ${best}.`,
  /** @type {(got: string, best: string) => string} */
  flagMistake: (got, best) =>
    `One flag per cell goes wrong here: it ${got ? `returns ${got}` : "finds no route"}, and the best is ${best}.`,
  noDepthMistake: "Your maze does not show the mistake: depth first gets it right in every order of directions.",
  noFlagMistake: "Your maze does not show the mistake: one flag per cell gets it right in every order of directions.",

  methods: {
    breadth: "Breadth first",
    depth: "Depth first",
    layers: "A layer per break count",
    flag: "The classic mistake: one flag per cell",
  },
  /** @type {(breaks: number) => string} */
  layer: (breaks) => `Layer ${breaks}`,
  allLayers: "All routes",
  queue: "Queue, front to back",
  stack: "Stack, bottom to top",
  empty: "empty",
  /** @type {(breaks: number) => string} */
  spent: (breaks) => plural(breaks, "break"),
  /** @type {(length: number, count: Count) => string} */
  length: (length, count) => plural(length, count === "steps" ? "step" : "cell"),
  noRoute: "No route",
  legend: {
    current: "in hand",
    waiting: "waiting",
    done: "done",
    wall: "wall",
    solid: "solid",
    broken: "broken wall",
    spent: "reached after a break",
    trail: "route",
    queued: "joins the queue",
    pushed: "joins the queue or the stack",
    drop: "drops a layer",
    skipped: "skipped: already flagged",
    lost: "lost route",
    ends: "S start, G goal",
  },

  /** @type {(places: string[], count: Count, onStack: boolean) => string} */
  begin: (places, count, onStack) =>
    `The search begins at ${listed(places)}, ${onStack ? "on the stack" : "in the queue"}. ` +
    (count === "steps"
      ? "A start takes no step to reach, so the distance is 0."
      : "The start counts as a cell of the route, so the distance is 1."),
  noStart: "Every start is solid, so the search has nowhere to begin.",
  /** @type {(place: string, distance: number, layer: number | null) => string} */
  take: (place, distance, layer) =>
    `Take ${place}${layer === null ? "" : ` of layer ${layer}`}, at distance ${distance}, from the front.`,
  /** @type {(places: string[], distance: number, layered: boolean) => string} */
  add: (places, distance, layered) =>
    `${agreeing(places, "is", "are")} new${layered ? " to this layer" : ""}, ` +
    `so ${places.length === 1 ? "it gets" : "they get"} ${distance} and a place at the back.`,
  /** @type {(least: number) => string} */
  addWhy: (least) => `Nothing in the queue is nearer than ${least}, so no later way there can beat ${least + 1}.`,
  /** @type {(places: string[], layers: number[]) => string} */
  keep: (places, layers) =>
    `${agreeing(places, "was", "were")} already reached in ${layers.length === 1 ? "layer" : "layers"} ` +
    `${listed(layers.map(String))}, but arriving with more breaks left is different.`,
  addNone: "Nothing joins the queue.",
  /** @type {(places: string[], distance: number, layer: number) => string} */
  drop: (places, distance, layer) =>
    `Breaking ${places.join(" or ")} drops to layer ${layer}, at distance ${distance}.`,
  /** @type {(places: string[], distance: number) => string} */
  breakInto: (places, distance) => `It breaks into ${listed(places)}, at distance ${distance}.`,
  /** @type {(places: string[]) => string} */
  blocked: (places) => `${agreeing(places, "is a wall", "are walls")}, and no break is left.`,
  /** @type {(places: string[]) => string} */
  refused: (places) => `${agreeing(places, "is", "are")} flagged and skipped, though this route has more breaks left.`,
  /** @type {(place: string) => string} */
  fatal: (place) =>
    `Here is the mistake. ${place} was flagged by a route that had spent more breaks, so it is skipped. ` +
    "That was the last chance of a shortest route: the dotted line shows the rest of it.",
  /** @type {(from: string, to: string, distance: number) => string} */
  descend: (from, to, distance) =>
    `Push ${to}, the first new neighbour of ${from}, at distance ${distance}. ` +
    "The newest cell goes first, so any other neighbour must wait.",
  /** @type {(place: string, back: string | null) => string} */
  backtrack: (place, back) =>
    `${place} has no new neighbour. It is a dead end, so pop it${back ? ` and go back to ${back}` : ""}.`,
  /** @type {(place: string, length: string) => string} */
  arrive: (place, length) => `The goal ${place} is reached in ${length}.`,
  arriveBest: "Everything nearer has already left the queue, so no route is shorter.",
  /** @type {(place: string, breaks: number, fewer: number) => string} */
  arriveTie: (place, breaks, fewer) =>
    `The entry at the front was ${place}, as near but with ${plural(breaks, "break")}. ` +
    `A tie goes to fewer breaks, so the route drawn is the one with ${plural(fewer, "break")}.`,
  /** @type {(best: string) => string} */
  arriveLong: (best) => `The search stops here, though the best is ${best}.`,
  arriveLucky: "That happens to be the shortest, but nothing in this search promises it.",
  exhaust: "Nothing is left to try, and no goal was reached.",
  /** @type {(budget: number) => string} */
  exhaustRight: (budget) =>
    `There is no route ${budget === 0 ? "without breaking a wall" : `with at most ${plural(budget, "break")}`}.`,
  /** @type {(best: string) => string} */
  exhaustWrong: (best) => `It answers that there is no route, but there is one of ${best}.`,
  idle: "It waits while the other search takes an entry of its own.",
};
