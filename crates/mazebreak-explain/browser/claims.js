// Every sentence that the page can say, in both languages, with what must be so for it to be true.
// The wording is repeated here on purpose: to reword a sentence is to look again at what it claims.

/** What may stand in a sentence. */
const SLOTS = {
  place: String.raw`\(\d+,\d+\)`,
  places: String.raw`\(\d+,\d+\)(?:(?:, | and | or )\(\d+,\d+\))*`,
  layers: String.raw`\d+(?:층?(?:, | and )\d+)*`,
  length: String.raw`\d+(?: steps?| cells?|걸음|칸)`,
  number: String.raw`\d+`,
};

/** Compiles a pattern in which `{place}` is a slot, `{layer number}` a named one, and a full stop is itself. */
function pattern(text) {
  const slot = (_, name, kind) => `(?<${name ?? kind}>${SLOTS[kind]})`;
  return new RegExp(`^${text.replaceAll(".", "\\.").replace(/\{(?:(\w+) )?(\w+)\}/g, slot)}(?: |$)`);
}

const claim = (en, ko, holds) => ({ name: en, en: pattern(en), ko: pattern(ko), holds });
const placesOf = (entries) => entries.map((entry) => entry.place);
const same = (one, other) => String([...one].sort()) === String([...other].sort());
/** The entries that join in this frame at some places. */
const joining = (places, { joined }) => places.map((place) => joined.find((entry) => entry.place === place));
const flagged = (place, { before }) => before.seen.filter((entry) => entry.place === place);

/** `holds` takes a sentence's slots, and the frame as `sentences.test.js` describes it. */
export const CLAIMS = [
  claim(
    "The search begins at {places}, (?<where>in the queue|on the stack).",
    "출발점인 {places} 칸을 (?<where>큐|스택)에 넣습니다.",
    ({ places, where }, { waiting, starts, method }) =>
      same(places, placesOf(waiting)) &&
      places.every((place) => starts.includes(place)) &&
      /stack|스택/.test(where) === (method === "depth"),
  ),
  claim(
    "A start takes no step to reach, so the distance is 0.",
    "출발 칸까지는 움직일 필요가 없으므로 거리는 0입니다.",
    (_, { waiting }) => waiting.every((entry) => entry.distance === 0),
  ),
  claim(
    "The start counts as a cell of the route, so the distance is 1.",
    "출발 칸도 세므로 거리는 1입니다.",
    (_, { waiting }) => waiting.every((entry) => entry.distance === 1),
  ),
  claim(
    "Every start is solid, so the search has nowhere to begin.",
    "출발점이 모두 부술 수 없는 벽이어서 탐색을 시작할 수 없습니다.",
    (_, { starts, kindOf }) => starts.every((place) => kindOf(place) === "X"),
  ),
  claim(
    "Take {place}(?: of layer {layer number})?, at distance {number}, from the front.",
    "큐의 맨 앞에서 거리가 {number}인 (?:{layer number}층의 )?{place} 칸을 꺼냅니다.",
    ({ place, layer, number }, { hand, left, before, layered }) =>
      [left, before.waiting[0]].every((entry) => entry === hand) &&
      hand.place === place &&
      hand.distance === number &&
      layer === (layered ? hand.breaks : undefined),
  ),
  claim(
    "{places} (?:is|are) new(?<here> to this layer)?, so (?:it gets|they get) {number} and a place at the back.",
    "(?<here>이 층에서 )?처음 보는 {places} 칸을 큐의 뒤에 넣습니다. 거리는 {number}입니다.",
    ({ places, here, number }, frame) =>
      joining(places, frame).every((entry) => entry?.distance === number && entry.breaks === frame.hand.breaks) &&
      places.every((place) => !flagged(place, frame).some((entry) => !here || entry.breaks === frame.hand.breaks)),
  ),
  claim(
    "Nothing in the queue is nearer than {least number}, so no later way there can beat {number}.",
    "큐에 남은 칸은 모두 거리가 {least number} 이상이므로, 나중에 오는 길이 {number}보다 짧을 수는 없습니다.",
    ({ least, number }, { waiting, joined }) =>
      waiting.every((entry) => entry.distance >= least) &&
      joined.every((entry) => entry.distance === number) &&
      number === least + 1,
  ),
  claim(
    "{places} (?:was|were) already reached in layers? {layers}, but arriving with more breaks left is different.",
    "{places} 칸은 {layers}층에서 이미 방문했지만, 부술 기회가 더 남은 지금은 다른 상태입니다.",
    ({ places, layers }, frame) =>
      joining(places, frame).every((entry) => {
        const earlier = flagged(entry.place, frame).map((other) => other.breaks);
        return same(
          layers,
          earlier.filter((breaks) => breaks > entry.breaks),
        );
      }),
  ),
  claim(
    "Breaking {places} drops to layer {layer number}, at distance {number}.",
    "{places} 칸의 벽을 부수면 {layer number}층으로 넘어가고, 거리는 {number}입니다.",
    ({ places, layer, number }, frame) =>
      frame.layered &&
      joining(places, frame).every((entry) => entry?.distance === number && entry.breaks === layer) &&
      places.every((place) => frame.kindOf(place) === "#"),
  ),
  claim(
    "It breaks into {places}, at distance {number}.",
    "{places} 칸은 벽을 부수고 들어가며, 거리는 {number}입니다.",
    ({ places, number }, frame) =>
      joining(places, frame).every((entry) => entry?.distance === number && frame.kindOf(entry.place) === "#"),
  ),
  claim(
    "{places} (?:is a wall|are walls), and no break is left.",
    "{places} 칸은 벽인데 부술 기회가 남아 있지 않습니다.",
    ({ places }, { hand, budget, kindOf }) =>
      hand.breaks === budget &&
      same(
        places,
        hand.neighbours.filter((place) => kindOf(place) === "#"),
      ),
  ),
  claim(
    "{places} (?:is|are) flagged and skipped, though this route has more breaks left.",
    "부술 기회가 더 많이 남았는데도, {places} 칸은 방문 표시가 있어서 건너뜁니다.",
    ({ places }, frame) => places.every((place) => frame.skipped.includes(place)),
  ),
  claim("Nothing joins the queue.", "큐에 새로 넣을 칸이 없습니다.", (_, { joined }) => joined.length === 0),
  claim(
    "Here is the mistake. {place} was flagged by a route that had spent more breaks, so it is skipped. " +
      "That was the last chance of a shortest route: the dotted line shows the rest of it.",
    "바로 여기서 틀립니다. 벽을 더 많이 부순 경로가 먼저 방문 표시를 해 두어서 {place} 칸을 건너뜁니다. " +
      "최단 경로를 찾을 마지막 기회였습니다. 점선이 놓친 길입니다.",
    ({ place }, { skipped, lost, hand, goals, best, found }) =>
      skipped.includes(place) &&
      lost[0] === place &&
      goals.includes(lost.at(-1)) &&
      hand.distance + lost.length === best &&
      found !== best,
  ),
  claim(
    "Push {to place}, the first new neighbour of {place}, at distance {number}. " +
      "The newest cell goes first, so any other neighbour must wait.",
    "{place} 칸의 이웃 중 아직 안 가 본 {to place} 칸을 스택에 쌓습니다. 거리는 {number}입니다. " +
      "가장 나중에 넣은 칸부터 보므로, 다른 이웃이 있어도 뒤로 밀립니다.",
    ({ to, place, number }, { waiting, unvisited }) =>
      String(placesOf(waiting.slice(-2))) === String([place, to]) &&
      waiting.at(-1).distance === number &&
      unvisited[0] === to,
  ),
  claim(
    "{place} has no new neighbour. It is a dead end, so pop it(?: and go back to {back place})?.",
    "{place} 칸에는 안 가 본 이웃이 없습니다. 막다른 곳이므로 스택에서 (?:뺍니다|빼고 {back place} 칸으로 되돌아갑니다).",
    ({ place, back }, { left, waiting, unvisited }) =>
      left.place === place && unvisited.length === 0 && waiting.at(-1)?.place === back,
  ),
  claim(
    "The goal {place} is reached in {length}.",
    "{length} 만에 도착점인 {place} 칸에 닿았습니다.",
    ({ place, length }, { goals, end }) => goals.includes(place) && end.place === place && end.distance === length,
  ),
  claim(
    "Everything nearer has already left the queue, so no route is shorter.",
    "더 가까운 칸은 이미 모두 큐에서 나왔으므로, 이보다 짧은 경로는 없습니다.",
    (_, { waiting, end, best }) => waiting.every((entry) => entry.distance >= end.distance) && end.distance === best,
  ),
  claim(
    "The entry at the front was {place}, as near but with {number} breaks?. " +
      "A tie goes to fewer breaks, so the route drawn is the one with {fewer number} breaks?.",
    "큐의 맨 앞에 있던 {place} 칸도 거리는 같지만 벽을 {number}번 부쉈습니다. " +
      "거리가 같으면 덜 부순 쪽을 고르므로, {fewer number}번 부순 경로를 그렸습니다.",
    ({ place, number, fewer }, { left, end }) =>
      left.place === place &&
      left.distance === end.distance &&
      left.breaks === number &&
      end.breaks === fewer &&
      fewer < number,
  ),
  claim(
    "The search stops here, though the best is {length}.",
    "정답은 {length}인데 여기서 멈춰 버립니다.",
    ({ length }, { end, best }) => length === best && end.distance > best,
  ),
  claim(
    "That happens to be the shortest, but nothing in this search promises it.",
    "마침 최단 경로이지만, 이 탐색이 그것을 보장하지는 않습니다.",
    (_, { end, best, method }) => end.distance === best && method !== "breadth",
  ),
  claim(
    "Nothing is left to try, and no goal was reached.",
    "더 살펴볼 칸이 없는데 도착점에 닿지 못했습니다.",
    (_, { waiting, seen, goals }) => waiting.length === 0 && !seen.some((entry) => goals.includes(entry.place)),
  ),
  claim(
    "There is no route without breaking a wall.",
    "벽을 부수지 않고 갈 수 있는 경로는 없습니다.",
    (_, { best, budget }) => best === null && budget === 0,
  ),
  claim(
    "There is no route with at most {number} breaks?.",
    "벽을 {number}개까지 부숴도 경로가 없습니다.",
    ({ number }, { best, budget }) => best === null && budget === number,
  ),
  claim(
    "It answers that there is no route, but there is one of {length}.",
    "경로가 없다고 답하지만, 실제로는 {length} 만에 갈 수 있습니다.",
    ({ length }, { best, found }) => found === null && length === best,
  ),
  claim(
    "It waits while the other search takes an entry of its own.",
    "다른 쪽 탐색이 자기 큐의 칸을 처리하는 동안 기다립니다.",
    (_, { left, joined, other }) => !left && joined.length === 0 && other.left !== undefined,
  ),
];

/** Splits a narration into claims and their slots. Words that are no known claim are an error. */
export function claimsIn(text, language) {
  if (text === "") return [];
  const claim = CLAIMS.find((each) => each[language].test(text));
  if (!claim) throw new Error(`no claim is known for: ${text}`);
  const { 0: said, groups = {} } = text.match(claim[language]);
  const slots = Object.entries(groups).map(([name, value]) => [name, value && slotValue(name, value)]);
  return [{ claim, slots: Object.fromEntries(slots) }, ...claimsIn(text.slice(said.length), language)];
}

function slotValue(name, text) {
  if (name === "places") return text.match(new RegExp(SLOTS.place, "g"));
  if (name === "layers") return text.match(/\d+/g).map(Number);
  return /^\d/.test(text) ? Number.parseInt(text, 10) : text;
}
