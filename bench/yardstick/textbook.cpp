// The usual solutions of twenty judge problems, as a competent contestant would submit them, without tuning.
//
//   textbook PROBLEM < INPUT
//
// A problem whose submission is a function reads its argument as JSON, and prints compact JSON.
#include <algorithm>
#include <array>
#include <cctype>
#include <climits>
#include <cstring>
#include <deque>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>

using namespace std;

namespace {

constexpr int DOWN[4] = {-1, 1, 0, 0}, RIGHT[4] = {0, 0, -1, 1};
constexpr int JUMP_DOWN[8] = {-2, -2, -1, -1, 1, 1, 2, 2}, JUMP_RIGHT[8] = {-1, 1, -2, 2, -2, 2, -1, 1};
constexpr int UNSEEN = -1, WALL = -2;  // in a table of distances

using Cell = pair<int, int>;
using Matrix = vector<vector<int>>;

int rows, cols, floors;
char board[1000][1001];
int dist[1000][1000], box[100][100][100];

bool inside(int row, int col) { return row >= 0 && row < rows && col >= 0 && col < cols; }

void read_board() {
    for (int r = 0; r < rows; r++) cin >> board[r];
}

void read_numbers() {
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            int value;
            cin >> value;
            board[r][c] = value;
        }
}

Matrix read_matrix() {
    Matrix matrix;
    char symbol;
    for (cin >> symbol; cin >> symbol;) {
        if (symbol == '[') matrix.emplace_back();
        else if (isdigit(symbol)) matrix.back().push_back(symbol - '0');
    }
    rows = matrix.size(), cols = matrix[0].size();
    return matrix;
}

// Turns the symbols of `from` into a table of distances, and queues the sources. The two may be one table.
template <class From, class Table> queue<Cell> prepare(const From &from, Table &table, int source, int wall) {
    queue<Cell> q;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            table[r][c] = from[r][c] == source ? 0 : from[r][c] == wall ? WALL : UNSEEN;
            if (table[r][c] == 0) q.push({r, c});
        }
    return q;
}

template <class Table> void spread(Table &table, queue<Cell> q) {
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DOWN[d], nc = c + RIGHT[d];
            if (!inside(nr, nc) || table[nr][nc] != UNSEEN) continue;
            table[nr][nc] = table[r][c] + 1;
            q.push({nr, nc});
        }
    }
}

// The greatest distance, or -1 if a cell was not reached.
template <class Table> int last_day(const Table &table) {
    int last = 0;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) {
            if (table[r][c] == UNSEEN) return -1;
            last = max(last, table[r][c]);
        }
    return last;
}

void tomatoes() {
    cin >> cols >> rows;
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cin >> dist[r][c];
    spread(dist, prepare(dist, dist, 1, -1));
    cout << last_day(dist) << '\n';
}

void oranges() {
    Matrix grid = read_matrix();
    spread(grid, prepare(grid, grid, 2, 0));
    cout << last_day(grid) << '\n';
}

void distance_table() {
    cin >> rows >> cols;
    read_numbers();
    spread(dist, prepare(board, dist, 2, 0));
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++) cout << (dist[r][c] == WALL ? 0 : dist[r][c]) << " \n"[c == cols - 1];
}

void nearest_zero() {
    Matrix grid = read_matrix();
    spread(grid, prepare(grid, grid, 0, WALL));
    for (int r = 0; r < rows; r++) {
        cout << (r ? ",[" : "[[");
        for (int c = 0; c < cols; c++) cout << grid[r][c] << ",]"[c == cols - 1];
    }
    cout << "]\n";
}

void game_map() {
    Matrix grid = read_matrix();
    grid[0][0] = 2;
    spread(grid, prepare(grid, grid, 2, 0));
    int steps = grid[rows - 1][cols - 1];
    cout << (steps < 0 ? -1 : steps + 1) << '\n';
}

void sword() {
    int limit;
    cin >> rows >> cols >> limit;
    read_numbers();
    board[0][0] = 3;
    spread(dist, prepare(board, dist, 3, 1));
    int best = dist[rows - 1][cols - 1] < 0 ? INT_MAX : dist[rows - 1][cols - 1];
    // Nothing is in the way after the sword.
    for (int r = 0; r < rows; r++)
        for (int c = 0; c < cols; c++)
            if (board[r][c] == 2 && dist[r][c] >= 0) best = min(best, dist[r][c] + rows + cols - 2 - r - c);
    cout << (best <= limit ? to_string(best) : "Fail") << '\n';
}

// Stops at `goal`, if there is one.
void spread_in_box(queue<array<int, 3>> &q, const int *goal = nullptr) {
    constexpr int MOVES[6][3] = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
    while (!q.empty()) {
        auto [f, r, c] = q.front();
        q.pop();
        if (&box[f][r][c] == goal) return;
        for (auto [df, dr, dc] : MOVES) {
            int nf = f + df, nr = r + dr, nc = c + dc;
            if (nf < 0 || nf >= floors || !inside(nr, nc) || box[nf][nr][nc] != UNSEEN) continue;
            box[nf][nr][nc] = box[f][r][c] + 1;
            q.push({nf, nr, nc});
        }
    }
}

void tomato_boxes() {
    cin >> cols >> rows >> floors;
    queue<array<int, 3>> q;
    for (int f = 0; f < floors; f++)
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) {
                int value;
                cin >> value;
                box[f][r][c] = value == 1 ? 0 : value == 0 ? UNSEEN : WALL;
                if (value == 1) q.push({f, r, c});
            }
    spread_in_box(q);
    int last = 0;
    for (int f = 0; f < floors && last >= 0; f++) {
        int day = last_day(box[f]);
        last = day < 0 ? -1 : max(last, day);
    }
    cout << last << '\n';
}

void building() {
    while (cin >> floors >> rows >> cols && floors) {
        queue<array<int, 3>> q;
        int *goal = nullptr;
        for (int f = 0; f < floors; f++) {
            read_board();
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    box[f][r][c] = board[r][c] == 'S' ? 0 : board[r][c] == '#' ? WALL : UNSEEN;
                    if (board[r][c] == 'S') q.push({f, r, c});
                    if (board[r][c] == 'E') goal = &box[f][r][c];
                }
        }
        spread_in_box(q, goal);
        if (*goal == UNSEEN) cout << "Trapped!\n";
        else cout << "Escaped in " << *goal << " minute(s).\n";
    }
}

void regions() {
    static int region[1000][1000];  // 0 for a wall
    cin >> rows >> cols;
    read_board();
    vector<int> sizes{0};
    queue<Cell> q;
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++) {
            if (board[row][col] == '1' || region[row][col]) continue;
            int id = region[row][col] = sizes.size();
            sizes.push_back(0);
            for (q.push({row, col}); !q.empty(); q.pop()) {
                auto [r, c] = q.front();
                sizes[id]++;
                for (int d = 0; d < 4; d++) {
                    int nr = r + DOWN[d], nc = c + RIGHT[d];
                    if (!inside(nr, nc) || board[nr][nc] == '1' || region[nr][nc]) continue;
                    region[nr][nc] = id;
                    q.push({nr, nc});
                }
            }
        }
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (board[r][c] == '0') continue;
            int ids[4] = {}, total = 1;
            for (int d = 0; d < 4; d++) {
                if (inside(r + DOWN[d], c + RIGHT[d])) ids[d] = region[r + DOWN[d]][c + RIGHT[d]];
                if (!count(ids, ids + d, ids[d])) total += sizes[ids[d]];
            }
            board[r][c] = '0' + total % 10;
        }
        cout << board[r] << '\n';
    }
}

struct State {
    int row, col, layer, steps;
};

int day_and_night() {
    static bool visited[1000][1000][11];
    int k;
    cin >> rows >> cols >> k;
    read_board();
    queue<State> q;
    visited[0][0][0] = true;
    for (q.push({0, 0, 0, 1}); !q.empty(); q.pop()) {
        auto [r, c, broken, steps] = q.front();
        if (r == rows - 1 && c == cols - 1) return steps;
        bool waits = false;
        for (int d = 0; d < 4; d++) {
            int nr = r + DOWN[d], nc = c + RIGHT[d];
            if (!inside(nr, nc)) continue;
            int wall = board[nr][nc] == '1';
            if (broken + wall > k || visited[nr][nc][broken + wall]) continue;
            if (wall && steps % 2 == 0) waits = true;
            else visited[nr][nc][broken + wall] = true, q.push({nr, nc, broken + wall, steps + 1});
        }
        // An earlier arrival can always wait, so the time of day needs no layer.
        if (waits) q.push({r, c, broken, steps + 1});
    }
    return -1;
}

int monkey() {
    static bool visited[200][200][31];
    int k;
    cin >> k >> cols >> rows;
    read_numbers();
    queue<State> q;
    auto visit = [&](int r, int c, int jumps, int steps) {
        if (!inside(r, c) || board[r][c] || visited[r][c][jumps]) return;
        visited[r][c][jumps] = true;
        q.push({r, c, jumps, steps});
    };
    for (visit(0, 0, 0, 0); !q.empty(); q.pop()) {
        auto [r, c, jumps, steps] = q.front();
        if (r == rows - 1 && c == cols - 1) return steps;
        for (int d = 0; d < 4; d++) visit(r + DOWN[d], c + RIGHT[d], jumps, steps + 1);
        if (jumps == k) continue;
        for (int d = 0; d < 8; d++) visit(r + JUMP_DOWN[d], c + JUMP_RIGHT[d], jumps + 1, steps + 1);
    }
    return -1;
}

void knight() {
    int tests;
    for (cin >> tests; tests--;) {
        Cell start, goal;
        cin >> rows >> start.first >> start.second >> goal.first >> goal.second;
        cols = rows;
        for (int r = 0; r < rows; r++) fill_n(dist[r], cols, UNSEEN);
        dist[start.first][start.second] = 0;
        queue<Cell> q;
        for (q.push(start); q.front() != goal; q.pop()) {
            auto [r, c] = q.front();
            for (int d = 0; d < 8; d++) {
                int nr = r + JUMP_DOWN[d], nc = c + JUMP_RIGHT[d];
                if (!inside(nr, nc) || dist[nr][nc] != UNSEEN) continue;
                dist[nr][nc] = dist[r][c] + 1;
                q.push({nr, nc});
            }
        }
        cout << dist[goal.first][goal.second] << '\n';
    }
}

Cell locate(char symbol) {
    for (int r = 0; r < rows; r++)
        if (char *at = strchr(board[r], symbol)) return {r, at - board[r]};
    return {-1, -1};
}

// Times the danger, then runs from it to the first goal, or row -1. Leaves the runner's steps in `dist`.
// The danger never enters the den.
template <class IsGoal> Cell flee(char runner, char danger, char wall, IsGoal is_goal, Cell den = {-1, -1}) {
    static int lost[1000][1000];
    queue<Cell> sources = prepare(board, lost, danger, wall);
    if (den.first >= 0) lost[den.first][den.second] = INT_MAX;
    spread(lost, std::move(sources));
    for (queue<Cell> q = prepare(board, dist, runner, wall); !q.empty(); q.pop()) {
        auto [r, c] = q.front();
        if (is_goal(r, c)) return {r, c};
        for (int d = 0; d < 4; d++) {
            int nr = r + DOWN[d], nc = c + RIGHT[d];
            if (!inside(nr, nc) || dist[nr][nc] != UNSEEN) continue;
            if (lost[nr][nc] != UNSEEN && lost[nr][nc] <= dist[r][c] + 1) continue;
            dist[nr][nc] = dist[r][c] + 1;
            q.push({nr, nc});
        }
    }
    return {-1, -1};
}

constexpr auto on_border = [](int r, int c) { return r == 0 || c == 0 || r == rows - 1 || c == cols - 1; };

void escape(char runner, char danger) {
    read_board();
    auto [r, c] = flee(runner, danger, '#', on_border);
    cout << (r < 0 ? "IMPOSSIBLE" : to_string(dist[r][c] + 1)) << '\n';
}

void fire() {
    cin >> rows >> cols;
    escape('J', 'F');
}

void fires() {
    int tests;
    for (cin >> tests; tests-- && cin >> cols >> rows;) escape('@', '*');
}

void flood() {
    cin >> rows >> cols;
    read_board();
    auto [r, c] = flee('S', '*', 'X', [](int row, int col) { return board[row][col] == 'D'; }, locate('D'));
    cout << (r < 0 ? "KAKTUS" : to_string(dist[r][c])) << '\n';
}

void monsters() {
    cin >> rows >> cols;
    read_board();
    auto [r, c] = flee('A', 'M', '#', on_border);
    if (r < 0) {
        cout << "NO\n";
        return;
    }
    string route(dist[r][c], ' ');
    for (int step = dist[r][c] - 1; step >= 0; step--) {
        int d = 0;
        while (!inside(r - DOWN[d], c - RIGHT[d]) || dist[r - DOWN[d]][c - RIGHT[d]] != step) d++;
        route[step] = "UDLR"[d], r -= DOWN[d], c -= RIGHT[d];
    }
    cout << "YES\n" << route.size() << '\n' << route << '\n';
}

void cave() {
    for (int test = 1; cin >> rows && rows; test++) {
        cols = rows;
        read_numbers();
        for (int r = 0; r < rows; r++) fill_n(dist[r], cols, INT_MAX);
        priority_queue<pair<int, Cell>, vector<pair<int, Cell>>, greater<>> q;
        q.push({dist[0][0] = board[0][0], {0, 0}});
        while (q.top().second != Cell{rows - 1, cols - 1}) {
            auto [cost, cell] = q.top();
            auto [r, c] = cell;
            q.pop();
            if (cost > dist[r][c]) continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + DOWN[d], nc = c + RIGHT[d];
                if (!inside(nr, nc) || cost + board[nr][nc] >= dist[nr][nc]) continue;
                q.push({dist[nr][nc] = cost + board[nr][nc], {nr, nc}});
            }
        }
        cout << "Problem " << test << ": " << q.top().first << '\n';
    }
}

// A 0-1 search in which the layer is the beam's direction.
int mirrors() {
    static bool visited[100][100][4];
    cin >> cols >> rows;
    read_board();
    auto [row, col] = locate('C');
    board[row][col] = '.';
    deque<State> q;
    for (int d = 0; d < 4; d++) q.push_back({row, col, d, 0});
    while (!q.empty()) {
        auto [r, c, d, used] = q.front();
        q.pop_front();
        if (board[r][c] == 'C') return used;
        if (visited[r][c][d]) continue;
        visited[r][c][d] = true;
        int nr = r + DOWN[d], nc = c + RIGHT[d];
        if (inside(nr, nc) && board[nr][nc] != '*') q.push_front({nr, nc, d, used});
        for (int turn : {d ^ 2, d ^ 3})
            if (!visited[r][c][turn]) q.push_back({r, c, turn, used + 1});
    }
    return -1;
}

// Ends on an exit, or once the keys held are `wanted`.
int unlock(char start, int wanted) {
    static bool visited[50][50][64];
    auto [row, col] = locate(start);
    queue<State> q;
    visited[row][col][0] = true;
    for (q.push({row, col, 0, 0}); !q.empty(); q.pop()) {
        auto [r, c, keys, steps] = q.front();
        if (board[r][c] == '1' || keys == wanted) return steps;
        for (int d = 0; d < 4; d++) {
            int nr = r + DOWN[d], nc = c + RIGHT[d];
            if (!inside(nr, nc)) continue;
            char symbol = board[nr][nc];
            if (symbol == '#' || (symbol >= 'A' && symbol <= 'F' && !(keys >> (symbol - 'A') & 1))) continue;
            int held = symbol >= 'a' ? keys | 1 << (symbol - 'a') : keys;
            if (visited[nr][nc][held]) continue;
            visited[nr][nc][held] = true;
            q.push({nr, nc, held, steps + 1});
        }
    }
    return -1;
}

void doors() {
    cin >> rows >> cols;
    read_board();
    cout << unlock('0', -1) << '\n';
}

void all_keys() {
    int wanted = 0;
    for (string row; getline(cin, row, '"') && getline(cin, row, '"'); rows++) {
        cols = row.copy(board[rows], row.size());
        for (char symbol : row)
            if (symbol >= 'a') wanted |= 1 << (symbol - 'a');
    }
    cout << unlock('@', wanted) << '\n';
}

template <int (*solve)()> void print() { cout << solve() << '\n'; }

}  // namespace

int main(int argc, char **argv) {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    const map<string, void (*)()> problems = {
        {"boj-16933", print<day_and_night>}, {"boj-16946", regions}, {"boj-17836", sword},
        {"boj-1600", print<monkey>}, {"boj-7576", tomatoes}, {"boj-7569", tomato_boxes},
        {"boj-14940", distance_table}, {"boj-7562", knight}, {"boj-4179", fire}, {"boj-5427", fires},
        {"boj-3055", flood}, {"boj-4485", cave}, {"boj-6593", building}, {"boj-1194", doors},
        {"boj-6087", print<mirrors>}, {"programmers-1844", game_map}, {"leetcode-994", oranges},
        {"leetcode-542", nearest_zero}, {"leetcode-864", all_keys}, {"cses-1194", monsters},
    };
    if (argc != 2 || !problems.count(argv[1])) {
        cerr << "usage: textbook PROBLEM < INPUT\n";
        return 2;
    }
    problems.at(argv[1])();
}
