// Tuned scalar searches for "fewest steps, 4-way, at most K walls entered".
// They are what a strong contestant would write, and the speed to beat.
//
//   yardstick ALGORITHM K MAP QUERIES   one line of steps (or -1) per query
//   yardstick ALGORITHM K < INPUT       a boj-2206 or boj-14442 input; prints cells on the route
//   yardstick field K MAP REPEATS       `branchless` from the top left until nothing is left to reach;
//                                       prints a digest of the steps to every cell, and the best time on stderr
//
// ALGORITHM: bfs | branchless | astar.  K is at most 250, or 65000 if it is built with -DWIDE.
// MAP is a MovingAI .map, QUERIES a MovingAI .scen. Every impassable cell is a breakable wall.
#include <algorithm>
#include <chrono>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <sstream>
#include <string>
#include <vector>

namespace {

#ifdef WIDE
using Credit = uint16_t;
#else
using Credit = uint8_t;
#endif

struct Label {
    uint32_t cell;
    Credit credit;  // breaks left + 1, so that 0 means "not reached"
};

// Row-major with a one-cell rim, which `best` marks as already reached.
struct Maze {
    int rows, cols, stride;
    std::vector<uint8_t> wall;
    std::vector<Credit> best;
    std::vector<Label> now, next;

    Maze(int rows, int cols)
        : rows(rows), cols(cols), stride(cols + 2), wall(size_t(rows + 2) * stride), best(wall.size()) {}

    uint32_t at(int row, int col) const { return (row + 1) * stride + col + 1; }

    void begin(uint32_t start, int k) {
        std::memset(best.data(), 255, stride * sizeof(Credit));
        std::memset(&best[best.size() - stride], 255, stride * sizeof(Credit));
        for (int row = 0; row < rows; row++) {
            std::memset(&best[at(row, 0)], 0, cols * sizeof(Credit));
            best[at(row, -1)] = best[at(row, cols)] = Credit(-1);
        }
        now.assign(1, {start, Credit(k + 1)});
        next.clear();
    }

    long bfs(uint32_t start, uint32_t goal, int k) {
        begin(start, k);
        Credit *seen = best.data();
        const uint8_t *cost = wall.data();
        const uint32_t down = stride;
        seen[start] = k + 1;
        for (long steps = 0; !now.empty(); steps++) {
            if (seen[goal]) return steps;
            for (auto [cell, credit] : now)
                for (uint32_t to : {cell + 1, cell + down, cell - 1, cell - down}) {
                    Credit left = credit - cost[to];
                    if (left > seen[to]) seen[to] = left, next.push_back({to, left});
                }
            now.swap(next);
            next.clear();
        }
        return -1;
    }

    long branchless(uint32_t start, uint32_t goal, int k) {
        return flood(start, k, [&](size_t, size_t) { return best[goal] != 0; });
    }

    // Stops once `done(steps, count)`, where the first `count` labels of `now` are `steps` from the start.
    template <class Done> long flood(uint32_t start, int k, Done done) {
        begin(start, k);
        Credit *seen = best.data();
        const uint8_t *cost = wall.data();
        const uint32_t down = stride;
        seen[start] = k + 1;
        for (size_t count = 1, steps = 0; count; steps++) {
            if (done(steps, count)) return steps;
            if (next.size() < 4 * count + 1) next.resize(8 * count + 1);
            const Label *in = now.data();
            Label *out = next.data();
            for (size_t i = 0; i < count; i++) {
                auto [cell, credit] = in[i];
                for (uint32_t to : {cell + 1, cell + down, cell - 1, cell - down}) {
                    Credit left = credit - cost[to], old = seen[to];
                    seen[to] = std::max(left, old);
                    *out = {to, left};
                    out += left > old;
                }
            }
            count = out - next.data();
            now.swap(next);
        }
        return -1;
    }

    // A* without a heap: a step toward the goal keeps f, a step away adds 2.
    long astar(uint32_t start, uint32_t goal, int k) {
        begin(start, k);
        Credit *seen = best.data();
        const uint8_t *cost = wall.data();
        const uint32_t down = stride;
        const int goal_row = goal / down, goal_col = goal % down;
        long f = std::abs(int(start / down) - goal_row) + std::abs(int(start % down) - goal_col);
        for (; !now.empty(); f += 2, now.swap(next))
            while (!now.empty()) {
                auto [cell, credit] = now.back();
                now.pop_back();
                if (credit <= seen[cell]) continue;
                if (cell == goal) return f;
                seen[cell] = credit;
                const int row = cell / down, col = cell % down;
                auto step = [&, credit = credit](uint32_t to, bool toward) {
                    Credit left = credit - cost[to];
                    if (left > seen[to]) (toward ? now : next).push_back({to, left});
                };
                step(cell + 1, col < goal_col);
                step(cell - 1, col > goal_col);
                step(cell + down, row < goal_row);
                step(cell - down, row > goal_row);
            }
        return -1;
    }
};

using Search = long (Maze::*)(uint32_t start, uint32_t goal, int k);

Search search_named(const std::string &name) {
    return name == "bfs" ? &Maze::bfs : name == "astar" ? &Maze::astar : &Maze::branchless;
}

int judge(Search search, int k) {
    char header[64];
    int rows, cols;
    if (!std::fgets(header, sizeof header, stdin) || std::sscanf(header, "%d %d", &rows, &cols) != 2) return 2;
    Maze maze(rows, cols);
    std::vector<char> line(cols + 4);
    for (int row = 0; row < rows && std::fgets(line.data(), line.size(), stdin); row++) {
        uint8_t *out = &maze.wall[maze.at(row, 0)];
        for (int col = 0; col < cols; col++) out[col] = line[col] & 1;
    }
    long steps = (maze.*search)(maze.at(0, 0), maze.at(rows - 1, cols - 1), k);
    std::printf("%ld\n", steps < 0 ? -1 : steps + 1);
    return 0;
}

Maze read_map(const char *path) {
    std::ifstream map(path);
    std::string word, line;
    int rows, cols;
    if (!(map >> word >> word >> word >> rows >> word >> cols >> word >> std::ws)) std::exit(2);
    Maze maze(rows, cols);
    for (int row = 0; row < rows && std::getline(map, line); row++) {
        uint8_t *out = &maze.wall[maze.at(row, 0)];
        const char *in = line.data();
        for (int col = 0; col < cols; col++) out[col] = (in[col] != '.') & (in[col] != 'G') & (in[col] != 'S');
    }
    return maze;
}

// The timed search records no distances. An untimed one does, to check the answer.
int field(int k, const char *map_path, int repeats) {
    using Clock = std::chrono::steady_clock;
    Maze maze = read_map(map_path);
    double seconds = 1e9;
    while (repeats--) {
        auto began = Clock::now();
        maze.flood(maze.at(0, 0), k, [](size_t, size_t) { return false; });
        seconds = std::min(seconds, std::chrono::duration<double>(Clock::now() - began).count());
    }
    std::vector<bool> counted(maze.wall.size());
    uint64_t digest = 0;
    maze.flood(maze.at(0, 0), k, [&](size_t steps, size_t count) {
        for (size_t i = 0; i < count; i++) {
            uint32_t cell = maze.now[i].cell;
            uint64_t index = uint64_t(cell / maze.stride - 1) * maze.cols + cell % maze.stride - 1;
            if (!counted[cell]) digest += (steps + 1) * (index + 1);
            counted[cell] = true;
        }
        return false;
    });
    std::printf("%llx\n", (unsigned long long)digest);
    std::fprintf(stderr, "seconds %.9f\n", seconds);
    return 0;
}

int batch(Search search, int k, const char *map_path, const char *query_path) {
    Maze maze = read_map(map_path);
    std::ifstream queries(query_path);
    std::string word, line;
    std::getline(queries, line);
    while (std::getline(queries, line)) {
        std::istringstream fields(line);
        int x0, y0, x1, y1;
        if (fields >> word >> word >> word >> word >> x0 >> y0 >> x1 >> y1)
            std::printf("%ld\n", (maze.*search)(maze.at(y0, x0), maze.at(y1, x1), k));
    }
    return 0;
}

}  // namespace

int main(int argc, char **argv) {
    if (argc == 3) return judge(search_named(argv[1]), std::atoi(argv[2]));
    if (argc == 5 && !std::strcmp(argv[1], "field")) return field(std::atoi(argv[2]), argv[3], std::atoi(argv[4]));
    if (argc == 5) return batch(search_named(argv[1]), std::atoi(argv[2]), argv[3], argv[4]);
    std::fputs("usage: yardstick bfs|branchless|astar K [MAP QUERIES]\n", stderr);
    return 2;
}
