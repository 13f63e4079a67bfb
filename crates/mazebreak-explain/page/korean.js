// Every word of the page in Korean. A noun follows each place and number, so that no particle depends on a digit.

const DIRECTIONS_IN_KOREAN = { up: "위", down: "아래", left: "왼쪽", right: "오른쪽" };

/** @type {(places: string[]) => string} */
const cellsInKorean = (places) => `${places.join(", ")} 칸`;

/** @type {Words} */
export const korean = {
  labels: {
    heading: "이 탐색은 왜 맞을까?",
    language: "언어",
    lessonBreadth: "1. 너비 우선 탐색",
    lessonDepth: "2. 큐와 스택",
    lessonBreaks: "3. 벽 부수기",
    jump: "그 단계로 가기",
    counting: "거리를 세는 방법",
    countSteps: "걸음 수로 세기",
    countCells: "칸 수로 세기",
    keys: "단축키: Space 재생·일시 정지, ← → 한 단계씩, Home 처음, End 끝, 1~3 주제 선택",
    first: "처음으로",
    back: "이전 단계",
    forward: "다음 단계",
    last: "끝으로",
    speed: "재생 속도",
    scrub: "단계",
  },
  play: "재생",
  pause: "일시 정지",
  builtIn: "예시 미로",
  trySpare: "실수가 드러나는 미로 보기",
  backToOwn: "내 미로로 돌아가기",

  intros: [
    "너비 우선 탐색(BFS)은 큐에 먼저 들어온 칸부터 꺼내므로, 거리가 같은 칸을 모두 처리한 뒤에야 다음 " +
      "거리로 넘어갑니다. 그래서 칸에 처음 적힌 수가 곧 최단 거리입니다.",
    "큐는 사방으로 고르게 퍼지고, 스택은 한 길을 끝까지 따라갑니다. 경로가 있다면 둘 다 찾아내지만, " +
      "처음 찾은 경로가 최단 경로라고 보장하는 것은 큐뿐입니다.",
    "같은 칸에 있더라도 벽을 부술 기회가 남았는지에 따라 상태가 다릅니다. 그래서 부순 횟수마다 미로를 " +
      "한 층씩 따로 둡니다. 벽을 부수는 것은 다음 층으로 넘어가는 이동입니다.",
  ],
  order: (order) =>
    `좌표는 (행,열)이고, 이웃은 ${order.map((way) => DIRECTIONS_IN_KOREAN[way]).join(", ")} 순서로 살핍니다.`,
  noBreaks: "벽은 부수지 않습니다.",
  budget: (budget) => `벽은 ${budget}개까지 부술 수 있습니다.`,
  budgetRaised: "원래 조건에서는 벽을 부술 수 없지만, 여기서는 1개를 허용합니다.",
  budgetLowered: (budget) => `층이 너무 많아 다 그릴 수 없으므로, 여기서는 벽을 ${budget}개까지만 부숩니다.`,

  depthMistake: (got, best) =>
    `이 미로에서는 깊이 우선 탐색이 틀립니다. 정답은 ${best}인데 ${got}짜리 경로를 내놓습니다.`,
  flagMistake: (got, best) =>
    `이 미로에서는 방문 표시가 칸마다 하나뿐이면 틀립니다. 정답은 ${best}인데 ` +
    (got ? `${got}짜리 경로를 내놓습니다.` : "경로를 찾지 못합니다."),
  noDepthMistake: "이 미로에서는 실수가 드러나지 않습니다. 방향 순서를 어떻게 바꿔도 깊이 우선 탐색의 답이 맞습니다.",
  noFlagMistake:
    "이 미로에서는 실수가 드러나지 않습니다. 방문 표시가 칸마다 하나뿐이어도 모든 방향 순서에서 답이 맞습니다.",

  methods: {
    breadth: "너비 우선 탐색 (BFS)",
    depth: "깊이 우선 탐색 (DFS)",
    layers: "부순 횟수마다 한 층씩",
    flag: "흔한 실수: 칸마다 방문 표시 하나",
  },
  layer: (breaks) => `${breaks}층`,
  allLayers: "층 구분 없음",
  queue: "큐 (앞 → 뒤)",
  stack: "스택 (바닥 → 맨 위)",
  empty: "비어 있음",
  spent: (breaks) => `${breaks}번 부숨`,
  length: (length, count) => (count === "steps" ? `${length}걸음` : `${length}칸`),
  noRoute: "경로 없음",
  legend: {
    current: "지금 보는 칸",
    waiting: "대기 중",
    done: "처리 끝",
    wall: "벽",
    solid: "부술 수 없는 벽",
    broken: "부순 벽",
    spent: "벽을 부순 뒤 도착",
    trail: "경로",
    queued: "큐에 넣음",
    pushed: "큐나 스택에 넣음",
    drop: "다음 층으로",
    skipped: "방문 표시 때문에 건너뜀",
    lost: "놓친 길",
    ends: "S 출발, G 도착",
  },

  begin: (places, count, onStack) =>
    `출발점인 ${cellsInKorean(places)}을 ${onStack ? "스택" : "큐"}에 넣습니다. ` +
    (count === "steps" ? "출발 칸까지는 움직일 필요가 없으므로 거리는 0입니다." : "출발 칸도 세므로 거리는 1입니다."),
  noStart: "출발점이 모두 부술 수 없는 벽이어서 탐색을 시작할 수 없습니다.",
  take: (place, distance, layer) =>
    `큐의 맨 앞에서 거리가 ${distance}인 ${layer === null ? "" : `${layer}층의 `}${place} 칸을 꺼냅니다.`,
  add: (places, distance, layered) =>
    `${layered ? "이 층에서 " : ""}처음 보는 ${cellsInKorean(places)}을 큐의 뒤에 넣습니다. 거리는 ${distance}입니다.`,
  addWhy: (least) =>
    `큐에 남은 칸은 모두 거리가 ${least} 이상이므로, 나중에 오는 길이 ${least + 1}보다 짧을 수는 없습니다.`,
  keep: (places, layers) =>
    `${cellsInKorean(places)}은 ${layers.join("층, ")}층에서 이미 방문했지만, 부술 기회가 더 남은 지금은 다른 상태입니다.`,
  addNone: "큐에 새로 넣을 칸이 없습니다.",
  drop: (places, distance, layer) =>
    `${cellsInKorean(places)}의 벽을 부수면 ${layer}층으로 넘어가고, 거리는 ${distance}입니다.`,
  breakInto: (places, distance) => `${cellsInKorean(places)}은 벽을 부수고 들어가며, 거리는 ${distance}입니다.`,
  blocked: (places) => `${cellsInKorean(places)}은 벽인데 부술 기회가 남아 있지 않습니다.`,
  refused: (places) => `부술 기회가 더 많이 남았는데도, ${cellsInKorean(places)}은 방문 표시가 있어서 건너뜁니다.`,
  fatal: (place) =>
    `바로 여기서 틀립니다. 벽을 더 많이 부순 경로가 먼저 방문 표시를 해 두어서 ${place} 칸을 건너뜁니다. ` +
    "최단 경로를 찾을 마지막 기회였습니다. 점선이 놓친 길입니다.",
  descend: (from, to, distance) =>
    `${from} 칸의 이웃 중 아직 안 가 본 ${to} 칸을 스택에 쌓습니다. 거리는 ${distance}입니다. ` +
    "가장 나중에 넣은 칸부터 보므로, 다른 이웃이 있어도 뒤로 밀립니다.",
  backtrack: (place, back) =>
    `${place} 칸에는 안 가 본 이웃이 없습니다. 막다른 곳이므로 스택에서 ` +
    (back ? `빼고 ${back} 칸으로 되돌아갑니다.` : "뺍니다."),
  arrive: (place, length) => `${length} 만에 도착점인 ${place} 칸에 닿았습니다.`,
  arriveBest: "더 가까운 칸은 이미 모두 큐에서 나왔으므로, 이보다 짧은 경로는 없습니다.",
  arriveTie: (place, breaks, fewer) =>
    `큐의 맨 앞에 있던 ${place} 칸도 거리는 같지만 벽을 ${breaks}번 부쉈습니다. ` +
    `거리가 같으면 덜 부순 쪽을 고르므로, ${fewer}번 부순 경로를 그렸습니다.`,
  arriveLong: (best) => `정답은 ${best}인데 여기서 멈춰 버립니다.`,
  arriveLucky: "마침 최단 경로이지만, 이 탐색이 그것을 보장하지는 않습니다.",
  exhaust: "더 살펴볼 칸이 없는데 도착점에 닿지 못했습니다.",
  exhaustRight: (budget) =>
    budget === 0 ? "벽을 부수지 않고 갈 수 있는 경로는 없습니다." : `벽을 ${budget}개까지 부숴도 경로가 없습니다.`,
  exhaustWrong: (best) => `경로가 없다고 답하지만, 실제로는 ${best} 만에 갈 수 있습니다.`,
  idle: "다른 쪽 탐색이 자기 큐의 칸을 처리하는 동안 기다립니다.",
};
