# The entries of en.ftl, in Korean.

## The problems

about-boj-2178 = 최단 경로의 칸 수 (1이 길)
about-programmers-1844 = 최단 경로의 칸 수 (1이 길)
about-abc007-c = 주어진 두 칸 사이의 이동 횟수 (좌표는 1부터)
about-cses-1193 = LRUD로 나타낸 최단 경로
about-leetcode-1091 = 여덟 방향으로 움직일 때의 칸 수
about-boj-6593 = 여러 층을 오가는 이동 횟수
about-boj-7562 = 나이트의 이동 횟수 (좌표는 0부터)
about-boj-2206 = 벽을 한 번 부술 수 있을 때의 칸 수
about-boj-14923 = 벽을 한 번 부술 수 있을 때 두 칸 사이의 이동 횟수 (좌표는 1부터)
about-arc005-c = 벽을 두 번까지 부숴서 갈 수 있는지
about-boj-14442 = 벽을 K번 부술 수 있을 때의 칸 수
about-leetcode-1293 = 벽을 K번 부술 수 있을 때의 이동 횟수
about-boj-16933 = 낮에만 벽을 K번 부술 수 있을 때의 턴 수
about-boj-16946 = 벽마다, 부쉈을 때 이어지는 영역의 크기
about-boj-1261 = 부숴야 하는 벽의 최소 개수
about-boj-2665 = 부숴야 하는 벽의 최소 개수 (1이 길)
about-leetcode-2290 = 부숴야 하는 벽의 최소 개수
about-boj-4485 = 경로에 놓인 숫자 합의 최솟값
about-boj-6087 = 레이저가 꺾이는 최소 횟수
about-boj-14940 = 각 칸에서 목표까지의 거리
about-boj-7576 = 토마토가 모두 익는 데 걸리는 날수
about-boj-7569 = 여러 층의 토마토가 모두 익는 데 걸리는 날수
about-leetcode-994 = 오렌지가 모두 썩는 데 걸리는 시간
about-leetcode-542 = 각 칸에서 가장 가까운 0까지의 거리
about-boj-4179 = 불보다 먼저 탈출하는 데 걸리는 시간
about-boj-5427 = 불보다 먼저 탈출하는 데 걸리는 시간
about-boj-3055 = 물보다 먼저 굴에 닿는 데 걸리는 시간
about-cses-1194 = 몬스터를 피해 가장자리까지 가는 경로
about-boj-17836 = 제한 시간 K 안의 이동 횟수 (검을 얻으면 벽을 통과)
about-boj-1600 = 나이트처럼 K번 움직일 수 있을 때의 이동 횟수
about-boj-1194 = 열쇠와 문이 있는 미로에서 출구까지의 이동 횟수
about-leetcode-864 = 열쇠를 모두 모으는 이동 횟수

## A report

verdict-ac = 가장 큰 입력을 포함해 {$count}개를 모두 맞혔습니다. 근거는 되지만 증명은 아닙니다.
verdict-wa = 틀렸습니다
verdict-re = 런타임 에러
verdict-tle = 시간 초과 (제한 {$limit}초, 단독으로 다시 실행해도 같음)
verdict-far-over = 시간 초과 (제한을 크게 넘김)
verdict-mle = 메모리 초과 (제한 {$limit} MB)
verdict-ole = 출력 초과 (제한 {$limit} MB)
verdict-ce = 컴파일 에러

reason-ended = 비정상 종료 ({$status})
reason-line = {$line}번째 줄에서 처음 달라집니다
path-bad-letter = 경로에 L, R, U, D가 아닌 글자가 있습니다
path-off-grid = 경로가 격자 밖으로 나갑니다
path-into-wall = 경로가 벽에 부딪힙니다
path-misses-goal = 경로가 도착점에서 끝나지 않습니다
path-misses-border = 경로가 가장자리에서 끝나지 않습니다
path-not-shortest = 최단 경로가 아닙니다
path-too-long = 경로의 길이가 격자의 칸 수보다 깁니다
path-caught = 그 경로로 가면 몬스터에게 잡힙니다
path-wrong-length = 출력한 길이와 경로의 실제 길이가 다릅니다

label-slowest = 가장 오래 걸린 실행은 {$slowest}초였습니다(제한 {$limit}초).
label-input = 찾은 반례 중 가장 작은 것 ({$size})
label-input-tests = 찾은 반례 중 가장 작은 것 (테스트 {$count}개)
label-too-large = 너무 커서 표시하지 않습니다
label-too-large-unsaved = 너무 커서 표시하지 않습니다. --save DIR을 붙이면 파일로 저장합니다
label-expected = 정답
label-got = 내 출력
label-nothing = (없음)
label-route = 올바른 경로
label-distances = 올바른 거리
label-no-route = 닿을 수 있는 칸 (여기까지가 전부입니다)
label-last-test = 마지막 테스트의 {$title}
label-compiler = 컴파일러 메시지
label-stderr = 표준 오류
label-diagnosis = 짐작되는 실수 ({$kind})
label-note = 참고
label-explain = 이 입력에서 올바른 탐색 과정을 보려면
label-explain-unsaved = 올바른 탐색 과정을 보려면 이 입력을 FILE로 저장하고(또는 --save) 실행하세요
label-cases-run = 실행한 케이스
label-saved = 저장한 파일
label-replay = 다시 실행
label-source = 소스
label-verdict = 결과
label-cases = 케이스
label-seconds = 시간(초)
label-mistake = 실수
label-passed = {$count}개 중 {$passed}개가 통과했습니다.
label-exported = 케이스 {$count}개를 {$folder}에 저장했습니다.
label-valid = 올바른 입력입니다
label-invalid = 올바르지 않습니다: {$flaw}

legend-start = S 출발점
legend-goal = G 도착점
legend-wall = # 벽
legend-keys = a-f 열쇠, A-F 문
legend-exit = * 출구
legend-fire = * 불
legend-monster = * 몬스터
legend-ripe = * 익은 토마토
legend-rotten = * 썩은 오렌지
legend-sword = * 검
legend-water = * 물
legend-zero = * 0인 칸
legend-numbers = 숫자는 그 칸에 닿았을 때까지 센 값

doing-building = 빌드 중
doing-fixed = 고정 케이스: {$count}개 실행
doing-random = 무작위 케이스: {$count}개 실행
doing-rerun = 케이스 하나를 단독으로 다시 실행 중
doing-shrinking = 반례를 줄이는 중: {$count}개 실행
doing-diagnosis = 진단 중: {$count}개 실행

note-over-limit = 가장 오래 걸린 실행이 이 컴퓨터에서 시간 제한을 넘었습니다. 채점 서버에서도 넘을 수 있습니다.
note-slow-machine = 이 컴퓨터가 채점 서버보다 느리다면 --time-limit으로 시간을 늘리세요.
note-no-allowance = 백준이 느린 언어에 주는 추가 시간 덕분에 통과했습니다. 이 문제의 채점 사이트에는 추가 시간이
    없으며, 제한은 {$seconds}초입니다.
note-no-newline = 출력이 줄바꿈으로 끝나지 않습니다. 이 문제의 채점기는 마지막 줄바꿈을 요구한다고 알려져 있습니다.
note-large-only = 작은 입력은 모두 맞혔습니다. 배열과 큐의 크기, 무한대로 쓰는 값, 정수 자료형을 확인하세요.
note-own-case = 처음 틀린 입력은 {$name}입니다.
note-shrinking-cut = 실행 횟수 한도에 닿아 반례 줄이기를 중단했습니다. 더 작은 반례가 있을 수 있습니다.
note-diagnosis-cut = 실행 횟수 한도에 닿아 진단을 중단했습니다.
note-odd-spaces = 소스에 줄바꿈 없는 공백(NBSP) 같은 특수 공백이 있습니다. 웹 페이지에서 복사한 코드에 흔합니다.
    위치(줄:칸)는 {$places}입니다. 보통 공백으로 바꿔서 테스트했으니, 제출하기 전에 바꿔 주세요.
note-package = `package` 줄이 있는 채로 테스트했습니다. 대부분의 채점 사이트에서는 그 줄을 지워야 합니다.
note-class-name = 클래스 이름이 {$name}입니다. 대부분의 채점 사이트는 Main을 실행합니다.
note-left-out = 다음 파일은 지원하는 언어가 아니어서 테스트하지 않습니다: {$names}
note-standard = C++17에서는 빌드되지 않고 C++{$standard}에서 빌드됩니다. 제출할 때 그 표준을 고르세요.

## Why there is no verdict

error-source = {$path} 파일을 읽을 수 없습니다: {$cause}: 소스 파일을 지정하거나 `--` 뒤에 실행 명령을 적으세요
error-source-size = {$path} 파일이 {$megabytes} MB보다 큽니다: 소스 파일을 지정하세요
error-language = {$path} 파일의 언어를 알 수 없습니다: 이름을 .py, .c, .cpp, .java, .kt, .go, .rs, .js 중 하나로
    끝내거나, 직접 빌드한 뒤 `--` 뒤에 실행 명령을 적으세요
error-missing-tool = 이 프로그램에 필요한 {$tool} 명령이 PATH에 없습니다: 설치하거나 `--` 뒤에 실행 명령을 적으세요
error-missing-library = 프로그램에 필요한 `{$name}` 라이브러리가 설치되어 있지 않습니다: 채점 사이트에 있는 것이라면
    설치하거나 직접 빌드한 뒤 `--` 뒤에 실행 명령을 적고, 없는 것이라면 쓰지 마세요
error-browser-library = 이 페이지에는 프로그램에 필요한 `{$name}`이(가) 없습니다. 쓰지 않도록 고치거나, 내 컴퓨터에서 `mazebreak test`로
    채점하세요
error-browser-stack = 작은 입력은 맞혔지만, 큰 입력에서는 재귀가 브라우저가 감당할 수 있는 깊이를 넘습니다. 채점 서버에서는 통과할 수도
    있습니다. 큐와 반복문으로 바꾸거나, 내 컴퓨터에서 `mazebreak test`로 채점하세요
error-build-limit = {$tool} 실행 중에 시간이나 메모리가 모자랐습니다: 직접 빌드한 뒤 `--` 뒤에 실행 명령을 적으세요
error-command = `{$command}` 명령을 실행할 수 없습니다: {$cause}: 명령을 확인하고, 이 폴더의 파일은 ./이름으로 적으세요
error-function-language = {$path} 파일에 main 함수가 없고, `{$function}` 함수는 Python, Java, C++, JavaScript에서만
    바로 호출할 수 있습니다: 표준 입력에서 인자를 JSON으로 읽고 답을 출력하는 main을 추가하세요
error-no-function = {$path} 파일에 {$problem} 문제가 호출하는 `{$function}` 함수가 없습니다: 사이트가 준 이름을 그대로
    쓰거나, 문제를 확인하세요
error-stray-file = 프로그램이 "{$name}" 파일을 열지만 채점기는 표준 입출력을 씁니다: 그 파일을 여는 줄을 지우세요
error-temporary-folder = 프로그램을 실행할 수 없습니다: {$cause}: 임시 폴더(TMPDIR)에 쓸 수 있는지, 공간이 남았는지
    확인하세요
error-interrupted = 중단되었습니다
error-folder = {$path} 폴더에 저장할 수 없습니다: {$cause}: 다른 폴더를 지정하세요
error-unreadable = {$path} 경로를 읽을 수 없습니다: {$cause}: 이름과 읽기 권한을 확인하세요
error-no-sources = {$path} 폴더에 프로그램이 없습니다: .py, .c, .cpp, .java, .kt, .go, .rs, .js 파일이 있는 폴더를
    지정하세요
error-no-cases = {$path} 폴더에 .in 파일이 없습니다: 케이스가 있는 폴더를 지정하세요
error-case = {$path}: {$flaw}
error-untested = 프로그램 {$count}개를 테스트하지 못했습니다: 각각의 안내대로 고친 뒤 다시 테스트하세요

## What is wrong with an input

flaw-at = {$line}번째 줄 {$column}번째 글자: {$flaw}
flaw-in-test = {$test}번째 테스트: {$flaw}
flaw-unreadable = 입력을 읽을 수 없습니다: {$cause}
flaw-empty = 입력이 비어 있습니다: `{$layout}` 형식으로 적으세요
flaw-unexpected = {$wanted} 자리에 '{$found}' 글자가 있습니다: `{$layout}` 형식으로 적으세요
flaw-missing = {$wanted} 자리가 비어 있습니다: `{$layout}` 형식으로 적으세요
flaw-out-of-range = {$field} 값이 {$value}입니다: {$least} 이상 {$most} 이하의 정수로 적으세요
flaw-few-rows = {$rows}행 중 {$count}행만 있습니다: 나머지 행을 추가하거나 크기를 고치세요
flaw-short-row = 이 행이 짧습니다: 모든 행을 {$cols}칸으로 맞추고, 크기의 순서를 확인하세요
flaw-long-row = 이 행이 깁니다: 모든 행을 {$cols}칸으로 맞추고, 크기의 순서를 확인하세요
flaw-extra-mark = '{$symbol}' 표시가 너무 많습니다: 이것을 지우세요
flaw-absent = '{$symbol}' 표시가 모자랍니다: 하나 추가하세요
flaw-not-one = 격자에 '{$symbol}' 표시가 {$count}개 있습니다: 정확히 하나만 두세요
flaw-not-square = 격자가 정사각형이 아닙니다: 행과 열의 수를 같게 하세요
flaw-same-ends = 출발점과 도착점이 같습니다: 하나를 옮기세요
flaw-end-not-floor = 출발점이나 도착점이 빈칸이 아닙니다: 그 칸을 비우세요
flaw-no-route = 문제는 경로가 있다고 보장하는데 경로가 없습니다: 길을 내세요
flaw-no-ring = 가장자리가 모두 벽이 아니거나 출발점 또는 도착점이 가장자리에 있습니다: 격자를 벽으로 둘러싸세요
flaw-no-tomato = 모든 칸이 -1입니다: 토마토를 하나 이상 넣으세요
flaw-untidy = {$line}번째 줄이 채점기의 형식과 다릅니다: `{$text}`처럼 적으세요
flaw-wrong-output = .out 파일이 정답이 아닙니다: 이 문제의 케이스인지 확인하고, 맞다면 `mazebreak judge`로 고치세요

field-floors = 층 수
field-rows = 행 수
field-cols = 열 수
field-cells = 칸 수
field-budget = K(부수기, 점프 또는 시간의 한도)
field-row = 출발점이나 도착점의 행
field-col = 출발점이나 도착점의 열
field-tests = 테스트 수
field-zero = 끝을 알리는 0
field-cell = 칸({$symbols})
field-sign = '{$sign}'
field-line-end = 줄의 끝
field-input-end = 입력의 끝

## Diagnoses: the search

advice-depth-first = 깊이 우선 탐색처럼 답합니다. 가장 좋은 경로가 아니라 처음 찾은 경로가 남습니다. 너비 우선으로
    탐색하세요. 스택이나 재귀 대신 큐의 앞에서 꺼내면 됩니다(pop이 아니라 popleft).
advice-counts-visits = 경로의 길이가 아니라 탐색하면서 방문한 칸의 수를 답합니다. 칸마다 거리를 따로 두고, 직전 칸의
    거리에 1을 더하세요.
advice-visited-per-cell = 방문 표시가 칸마다 하나뿐인 탐색처럼 답합니다. 벽을 부수고 먼저 온 경로가, 아직 부술 기회가
    남아 있고 그 기회가 꼭 필요한 경로를 막습니다. 칸과 부순 횟수마다 방문을 기록하세요: visited[행][열][부순 횟수].
advice-first-arrival = 어떤 칸이나 도착점에 처음 닿은 경로만 남기는 탐색처럼 답합니다. 나중에 오는 경로가 벽을 더 적게
    부술 수도 있습니다. 부순 벽이 가장 적은 칸부터 꺼내세요. 빈칸은 앞에, 벽은 뒤에 넣는 덱이나 힙을 쓰면 됩니다.
advice-visited-ignores-jumps = 방문 표시가 칸마다 하나뿐인 탐색처럼 답합니다. 나이트 이동을 써 버리고 먼저 온 경로가,
    그 이동을 아껴 둔 경로를 막습니다. 칸과 나이트 이동 횟수마다 방문을 기록하세요: visited[행][열][점프 횟수].
advice-visited-ignores-sword = 방문 표시가 칸마다 하나뿐인 탐색처럼 답합니다. 그래서 검 없이 지나간 칸을 검을 얻은 뒤에
    다시 지나가지 못합니다. 칸마다 방문 표시를 두 개 두세요: visited[행][열][검 유무].
advice-visited-ignores-keys = 방문 표시가 칸마다 하나뿐인 탐색처럼 답합니다. 그래서 열쇠를 얻은 뒤에 되돌아오지
    못합니다. 가진 열쇠를 비트마스크로 나타내고 칸과 함께 방문을 기록하세요: visited[행][열][열쇠].
advice-visited-counts-keys = 어떤 열쇠를 가졌는지가 아니라 몇 개를 가졌는지만 방문 표시에 넣은 탐색처럼 답합니다. 가진
    열쇠를 비트마스크로 나타내고 칸과 함께 방문을 기록하세요: visited[행][열][열쇠].
advice-visited-ignores-heading = 칸마다 값을 하나만 두는 탐색처럼 답합니다. 거울 수가 같아도 들어온 방향에 따라 다음에
    거울이 필요한지가 달라집니다. 칸과 방향마다 값을 기록하세요: best[행][열][방향].
advice-plain-queue = 보통 큐를 쓰는 탐색처럼 답합니다. 어떤 칸이나 도착점에 처음 닿은 경로가 남는데, 이 문제는 이동마다
    비용이 달라 나중에 오는 경로가 더 쌀 수 있습니다. 힙에서 비용이 가장 작은 상태부터 꺼내세요(다익스트라).
advice-wait-skips-queue = 밤에 벽을 부술 때 2턴을 한꺼번에 더해 보통 큐에 넣는 탐색처럼 답합니다. 큐의 순서가 깨져서
    늦게 도착하는 경로가 칸을 먼저 차지할 수 있습니다. 기다리기를 이동 하나로 만드세요. 같은 칸을 1턴 뒤로 큐에 다시
    넣으면 됩니다.
advice-misses-detours = 최단 경로 중에서만 벽이 가장 적은 것을 답합니다. 보통 큐가 도착점을 만나자마자 멈추거나, 값을
    낮춘 칸을 큐에 다시 넣지 않거나, 아래와 오른쪽으로만 갈 때 이렇게 됩니다. 돌아가는 길에 벽이 더 적을 수 있으니,
    모든 방향으로 탐색하고 부순 벽이 가장 적은 칸부터 꺼내세요.
advice-misses-cheap-detours = 최단 경로 중에서만 가장 싼 것을 답합니다. 표를 아래와 오른쪽으로만 채우거나, 비용을 낮춘
    칸을 큐에 다시 넣지 않을 때 이렇게 됩니다. 돌아가는 길이 더 쌀 수 있으니, 모든 방향으로 탐색하고 힙에서 가장 싼
    칸부터 꺼내세요.
advice-stops-early = 남은 부수기 횟수로 나머지 길을 뚫을 수 있는 첫 상태에서 멈추는 탐색처럼 답합니다. 큐의 뒤에 있는
    상태가 더 짧은 답을 줄 수 있습니다. 도착점에 닿을 때까지 계속하거나, 이동 횟수와 남은 거리의 합이 작은 순서로
    꺼내세요.
advice-shared-counter = 모든 경로가 부순 횟수 하나를 같이 쓰는 탐색처럼 답합니다. 처음 만난 벽이 모든 경로의 기회를
    써 버립니다. 부순 횟수를 행, 열과 함께 큐에 넣으세요.
advice-leaking-counter = 이웃을 도는 반복문 안에서 부순 횟수를 바꾸는 탐색처럼 답합니다. 벽 다음에 보는 이웃들까지 그
    벽을 부순 것으로 계산됩니다. 이웃마다 새 변수에 횟수를 담으세요.
advice-shared-state = 한 경로가 주운 것을 모든 경로가 같이 쓰는 탐색처럼 답합니다. 가진 것을 행, 열과 함께 큐에 넣으세요.
advice-leaking-state = 이웃을 도는 반복문 안에서 가진 것을 바꾸는 탐색처럼 답합니다. 앞의 이웃이 주운 것을 뒤의 이웃도
    갖게 됩니다. 이웃마다 새 변수에 값을 담으세요.
advice-must-break = 부술 기회를 모두 써야 하는 것처럼 답합니다. 벽은 부수지 않아도 됩니다. 도착점에서 모든 부순 횟수의
    거리 중 최솟값을 고르세요.
advice-avoids-breaks = 벽을 부수면 더 짧아지는데도 벽을 가장 적게 부순 경로를 답합니다. 도착점에서 모든 부순 횟수의
    거리 중 최솟값을 고르세요.
advice-unreached-layer = 도착점에 닿지 못한 부순 횟수까지 넣어서 최솟값을 구하는 프로그램처럼 답합니다. 닿지 못한 것은
    빼세요.
advice-longest-layer = 부순 횟수별로 도착한 거리 중 가장 긴 것을 답합니다. 도착한 것 중 가장 짧은 것을 고르세요.
advice-wrong-layer = 도착점에는 여러 상태로 닿을 수 있는데, 그중 가장 좋은 것을 답하지 않습니다. 실제로 닿은 모든 상태의
    거리 중 최솟값을 고르고, 닿지 못한 것은 빼세요.
advice-one-source = 시작점 하나에서만 퍼지는 것처럼 답합니다. 시작점은 여러 개일 수 있으니, 탐색 전에 모두 큐에 넣으세요.
advice-sources-in-turn = 시작점마다 차례로 퍼지는 것처럼 답합니다. 다른 시작점에 더 가까운 칸을 앞의 시작점이 차지합니다.
    모두 동시에 퍼지므로, 큐 하나에 모두 넣고 한 번만 탐색하세요.

## Diagnoses: the rules

advice-never-breaks = 벽을 전혀 부술 수 없는 것처럼 답합니다. 기회가 남아 있으면 벽으로 들어가게 하고, 그 조건이 참이 될
    수 있는지 확인하세요(문자 '1'과 숫자 1은 다릅니다).
advice-budget-ignored = 벽을 얼마든지 부술 수 있는 것처럼 답합니다. 벽에 들어갈 때 횟수를 세고, 기회가 없으면 막으세요.
advice-one-break-more = 벽을 한 번 더 부술 수 있는 것처럼 답합니다. 부순 횟수가 한도보다 작을 때만 벽에 들어갈 수
    있습니다. 부등호 <와 <=를 확인하세요.
advice-one-break-fewer = 벽을 한 번 덜 부술 수 있는 것처럼 답합니다. K번을 모두 쓸 수 있으므로 0부터 K까지 K + 1개의 층이
    필요합니다. 부등호 <와 <=를 확인하세요.
advice-one-break-only = 언제나 한 번만 부술 수 있는 것처럼 답합니다. 부쉈는지가 아니라 부순 횟수를 기록하고 한도와
    비교하세요.
advice-jumps-miscounted = 나이트 이동의 한도가 K가 아닌 것처럼 답합니다. 쓸 때마다 세고, 횟수가 K보다 작을 때만 더
    허용하세요. 0부터 K까지 K + 1개의 층이 필요합니다.
advice-deadline-missed = 제한 시간에 딱 맞춰 도착하는 경로를 실패로 봅니다. T에 도착해도 성공입니다. 부등호 <와 <=를
    확인하세요.
advice-deadline-ignored = 제한 시간이 지나서 도착하는 경로를 성공으로 봅니다. 최종 답을 T와 비교하세요.
advice-only-forward = 아래와 오른쪽으로만 갈 수 있는 것처럼 답합니다. 위나 왼쪽으로 가야 할 때도 있으니 모든 방향으로
    탐색하세요.
advice-missing-move = 이동 방향 하나가 빠진 것처럼 답합니다. 방향 배열에 부호가 틀리거나 겹치는 항목이 없는지, 반복문이
    모두 도는지 확인하세요.
advice-diagonals = 대각선으로 움직일 수 있는 것처럼 답합니다. 상하좌우로만 움직이세요.
advice-no-diagonals = 대각선으로 움직일 수 없는 것처럼 답합니다. 이 문제는 여덟 방향으로 움직입니다.
advice-no-squeezing = 옆 칸이 비어 있어야 대각선으로 갈 수 있는 것처럼 답합니다. 이 문제에서는 두 벽 사이로도 지나갑니다.
advice-no-floor-moves = 층 사이를 오갈 수 없는 것처럼 답합니다. 같은 층의 네 방향에 위층과 아래층을 더해 여섯 방향입니다.
advice-floors-stacked = 여러 층을 세로로 긴 격자 하나로 본 것처럼 답합니다. 한 층의 마지막 행에서 다음 층의 첫 행으로
    넘어갑니다. 층을 별도의 좌표로 두고 범위도 따로 검사하세요.
advice-night-ignored = 언제든 벽을 부술 수 있는 것처럼 답합니다. 밤에는 먼저 한 턴을 기다려야 합니다.
advice-never-waits = 기다릴 수 없는 것처럼 답합니다. 밤에는 제자리에서 한 턴을 기다린 뒤 벽을 부술 수 있습니다. 방문
    표시가 그것을 막지 않는지 확인하세요.
advice-starts-at-night = 첫 이동이 밤인 것처럼 답합니다. 첫 이동은 낮입니다.
advice-tie-won = 불, 물 또는 몬스터와 같은 순간에 칸에 들어가는 것을 허용합니다. 반드시 더 먼저 도착해야 합니다. 매 턴
    위험부터 퍼뜨리거나, 부등호 <와 <=를 확인하세요.
advice-too-cautious = 위험이 한 턴 뒤에 닿는 칸에도 들어가지 않습니다. 더 먼저 도착하기만 하면 됩니다. 두 시간을 같은
    수에서부터 세는지 확인하세요.
advice-walls-ignored = 막힌 칸이 없는 것처럼 답합니다. 벽이나 빈칸을 검사하는 조건과 비교하는 자료형을 확인하세요(문자
    '1'과 숫자 1은 다릅니다).
advice-sword-ignored = 검이 아무 효과도 없는 것처럼 답합니다. 검이 있는 칸에 들어갈 수 있고, 그때부터 벽은 빈칸과 같습니다.
advice-danger-still = 불, 물 또는 몬스터가 움직이지 않는 것처럼 답합니다. 그것도 매 턴 한 칸씩 퍼집니다.
advice-danger-through-walls = 불, 물 또는 몬스터가 벽을 통과하는 것처럼 답합니다. 그것도 벽에 막힙니다.
advice-den-flooded = 물이 굴에 들어갈 수 있는 것처럼 답합니다. 굴에는 물이 차지 않습니다.
advice-doors-ignored = 모든 문이 열려 있는 것처럼 답합니다. 열쇠가 있을 때만 문에 들어가게 하고, 비트 검사를 확인하세요.
advice-doors-shut = 어떤 문도 열 수 없는 것처럼 답합니다. 주운 열쇠가 저장되는지, 문이 같은 글자의 비트를 검사하는지
    확인하세요.
advice-key-lost = 열쇠를 잃을 수 있는 것처럼 답합니다. 열쇠는 계속 가지고 있으며 몇 번이든 쓸 수 있습니다. 비트 OR로
    추가하세요.
advice-one-exit = 출구가 하나뿐인 것처럼 답합니다. 출구는 여러 개일 수 있고, 가장 가까운 것이 답입니다.
advice-end-not-paid = 첫 칸이나 마지막 칸의 비용을 빠뜨립니다. 둘 다 더해야 합니다.
advice-wrong-target = 목표가 왼쪽 위 칸인 것처럼 답합니다. 2가 있는 칸에서 시작하세요.
advice-unreached-ignored = 끝내 닿지 못하는 칸이 있어도 시간을 답합니다. 탐색이 끝난 뒤 남은 칸이 있으면 -1을 출력하세요.
advice-empty-counted = 비어 있는 칸이 있기만 하면 -1을 출력합니다. 닿아야 하는데 닿지 못한 칸만 따져야 합니다.
advice-unreached-burns = 위험이 끝내 닿지 않는 칸을 처음부터 위험한 칸으로 본 것처럼 답합니다. "닿지 않음"을 뜻하는
    값(-1이나 0)이 이른 시각으로 비교되지 않는지 확인하세요.
advice-wall-unreached = 일부 벽에 -1을 출력합니다. 탐색이 닿았든 아니든 벽은 언제나 0입니다.
advice-floor-unreached = 닿을 수 없는 땅에 -1을 출력하지 않습니다. 탐색이 끝난 뒤 그런 칸을 따로 가려내세요.
advice-nothing-to-spread = 시작점이 없거나 퍼질 칸이 없어서 아무것도 퍼지지 않을 때 틀립니다. 퍼질 칸이 없으면 답은 0이고,
    그런 칸이 있는데 시작점이 없으면 -1입니다.
advice-region-twice = 한 영역이 벽의 여러 면에 닿으면 그만큼 여러 번 셉니다. 영역에 번호를 붙이고 번호마다 한 번만 더하세요.
advice-regions-by-size = 크기가 같은 두 영역을 하나로 봅니다. 크기가 아니라 번호로 영역을 구별하세요.
advice-wall-uncounted = 벽 자신을 세지 않습니다. 1을 더하세요.
advice-no-remainder = 10 이상인 값을 출력할 때가 있습니다. 벽 자신까지 더한 합 전체를 10으로 나눈 나머지를 출력하세요.
advice-start-is-goal = 출발점이 곧 도착점일 때 틀립니다. 이웃을 넣을 때만이 아니라 큐에서 꺼낼 때 도착 여부를 검사하세요.
advice-start-on-border = 출발점이 이미 가장자리일 때 틀립니다. 이웃을 넣을 때만이 아니라 큐에서 꺼낼 때 가장자리인지
    검사하세요.

## Diagnoses: reading, printing and running

advice-expects-spaces = 칸 사이에 공백을 넣으면 맞는 답을 냅니다. 이 문제의 행에는 공백이 없어서 split(), nextInt(),
    scanf("%d")가 한 행을 값 하나로 읽습니다. 행을 문자열로 읽고 글자를 하나씩 쓰세요.
advice-expects-no-spaces = 칸 사이의 공백을 없애면 맞는 답을 냅니다. 이 문제의 행에는 공백이 있습니다. 행을 문자열 하나로
    읽지 말고 칸마다 수로 읽으세요.
advice-walls-inverted = 벽과 빈칸이 뒤바뀐 것처럼 답합니다. 이 문제에서 어느 기호가 벽인지 확인하세요.
advice-start-wall-ignored = 출발점이 언제나 비어 있는 것처럼 답합니다. 이 문제에서는 출발점이 벽이면 경로가 없습니다. 탐색
    전에 검사하세요.
advice-goal-wall-ignored = 도착점이 언제나 비어 있는 것처럼 답합니다. 도착점도 벽일 수 있습니다. 도착을 검사하기 전에 다른
    칸과 똑같이 처리하세요.
advice-goal-wall-unbroken = 도착점이 벽이면 경로를 찾지 못합니다. 그 벽도 부술 수 있습니다. 벽을 부순 뒤에도 도착을
    검사하세요.
advice-ends-from-one = 출발점과 도착점이 한 칸씩 오른쪽 아래로 밀린 것처럼 답합니다. 입력의 좌표는 1부터 세므로 1씩 빼세요.
advice-sides-swapped = 격자의 변이 모두 같으면 맞고, 다르면 자주 틀립니다. 입력에서 크기가 주어지는 순서와, 반복문, 배열,
    범위 검사가 각각 어느 크기를 쓰는지 확인하세요.
advice-ends-transposed = 좌표를 열, 행 순서로 읽은 것처럼 답합니다. 이 문제에서는 행이 먼저입니다.
advice-tests-interfere = 테스트를 하나씩 주면 맞고, 여러 개를 한 번에 주면 틀립니다. 탐색을 도중에 끝냈더라도 테스트마다
    큐를 비우고 배열을 초기화하세요. 다음 테스트 전에 그 테스트의 입력을 끝까지 읽는지도 확인하세요.
advice-off-by-one = 답이 1씩 어긋납니다. 몇부터 세는지, 마지막 이동을 세는지 확인하세요.
advice-no-route-value = 경로가 없을 때의 출력이 틀립니다. 도착하지 못하고 탐색이 끝나는 경우를 따로 처리하세요.
advice-route-reversed = 이동을 도착점에서 출발점 순서로 출력합니다. 경로를 거슬러 올라간 뒤에 뒤집으세요.
advice-extra-output = 맞는 답을 다른 글과 함께 출력합니다. 안내 문구와 디버깅 출력을 지우거나 표준 오류로 보내고, 답은 한
    번만 출력하세요.
advice-answer-format = 답은 맞지만 표기가 다릅니다. 채점기는 글자를 비교합니다. 대소문자, 문장 부호, 공백, 소수점, 테스트
    번호를 정답과 한 글자씩 비교해 보세요.
advice-too-slow = 작은 입력은 맞지만 큰 입력에서 시간이나 메모리가 모자랍니다. 탐색 한 번으로 각 상태를 한 번씩만 방문해야
    합니다. 큐에 넣을 때 방문 처리하고, 큐에서는 상수 시간에 꺼내며, 벽이나 시작점마다 다시 탐색하지 마세요.
advice-endless-loop = 아주 작은 입력에서도 끝나지 않습니다. 방문 처리를 하는지, 큐가 비면 탐색이 끝나는지, 입력을 더
    기다리지 않는지 확인하세요.
advice-crash = 오류를 내고 종료합니다.

hint-another = 다른 입력에서는 또 다른 실수가 보입니다({$kind}).
hint-wrong-behind-output = 그 출력을 빼도 틀리는 답이 있으니, 고친 뒤 다시 테스트하세요.
hint-counts-cells = 이 문제는 출발점과 도착점을 포함한 칸 수를 셉니다.
hint-counts-walls = 이 문제는 부순 벽을 0부터 셉니다.
hint-counts-steps = 이 문제는 이동 횟수를 세므로 출발점은 0입니다.
hint-recursion = 재귀가 너무 깊습니다. 큐와 반복문을 쓰세요.
hint-index = 인덱스가 범위를 벗어납니다. 접근하기 전에 범위를 검사하는지와 배열의 크기를 확인하세요.
hint-layers = 한도가 K이면 K + 1개의 층이 필요합니다.
hint-reading = 입력을 읽지 못합니다. 공백과 빈 줄까지 포함해, 입력을 읽는 코드를 위의 입력과 비교해 보세요.
hint-always = 모든 입력에서 그러므로, 입력을 읽는 코드도 공백까지 포함해 위의 입력과 비교해 보세요.
hint-signal = 흔한 원인은 배열 범위를 벗어난 인덱스, 아주 큰 지역 배열, 끝나지 않는 재귀입니다.
hint-only-without-route = 경로가 없을 때만 그렇습니다.
hint-only-larger = 큰 입력에서만 그렇습니다.
