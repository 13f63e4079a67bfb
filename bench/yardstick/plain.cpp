// A tuned A* for "least cost, at most K walls entered", with 4 or 8 moves and optional cell costs.
// It is the textbook search, written as a strong programmer would, and the speed to beat with diagonals and costs.
//
//   plain MOVES K MAP QUERIES [COSTS]   one line of cost (or -1) per query
//
// MAP is a MovingAI .map, QUERIES a MovingAI .scen, and COSTS a .npy file of positive float64s in row order.
// Every impassable cell is a breakable wall. A diagonal is sqrt(2) long, and needs both cells beside it open.
//
// A label is a cell, an estimate and a credit: the breaks left, plus one. Labels leave the queue by estimate, so one
// is worth following only if it has more credit than all before it at its cell.
#include <sys/mman.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <fstream>
#include <string>
#include <vector>

namespace {

// Fixed point, so that sums and ties are exact. A straight step into the cheapest cell costs ONE.
using Cost = int64_t;
constexpr int FRACTION_BITS = 38;
constexpr Cost ONE = Cost{1} << FRACTION_BITS, DIAGONAL = Cost(ONE * 1.4142135623730951 + 0.5), NO_ROUTE = -1;

// The straight moves come first. A set of moves is a bit for each.
constexpr int DOWN[8] = {0, 0, 1, -1, 1, -1, 1, -1}, RIGHT[8] = {1, -1, 0, 0, 1, -1, -1, 1};
enum Kind : uint8_t { OPEN, WALL, RIM };

// Zeros that last until the process ends, in huge pages where the system has them.
template <class T> T *zeros(size_t count) {
    constexpr size_t HUGE_PAGE = 2 << 20;
    size_t bytes = count * sizeof(T) + HUGE_PAGE;
    void *block = mmap(nullptr, bytes + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED) std::exit(2);
    char *first = static_cast<char *>(block) + -uintptr_t(block) % HUGE_PAGE;
#ifdef MADV_HUGEPAGE
    if (count * sizeof(T) > HUGE_PAGE / 2) madvise(first, bytes, MADV_HUGEPAGE);
#endif
    // Staggered, so that one cell's entries in several arrays do not compete for a cache set.
    static size_t arrays = 0;
    return reinterpret_cast<T *>(first + arrays++ * 4416);
}

struct Point {
    int row, col;
};

// Row-major with a one-cell rim.
struct Map {
    int rows, cols, stride;
    size_t size;
    Kind *kind;
    uint8_t *to_open, *to_wall;   // the moves from each cell
    Cost (*price)[2] = nullptr;   // of entering each cell, straight and diagonally
    double unit = 1.0 / ONE;      // what a Cost of 1 stands for
    uint64_t reciprocal;          // of the stride, times 2^40

    explicit Map(const char *path) {
        std::ifstream file(path);
        std::string word, line;
        if (!(file >> word >> word >> word >> rows >> word >> cols >> word >> std::ws)) std::exit(2);
        stride = cols + 2, size = size_t(rows + 2) * stride, reciprocal = (uint64_t{1} << 40) / stride + 1;
        // Beyond this, `point` would not be exact.
        if (size * stride >> 40) std::exit(2);
        kind = zeros<Kind>(size), to_open = zeros<uint8_t>(size), to_wall = zeros<uint8_t>(size);
        std::fill_n(kind, size, RIM);
        auto kind_of = [](char symbol) { return Kind((symbol != '.') & (symbol != 'G') & (symbol != 'S')); };
        for (int row = 0; row < rows && std::getline(file, line); row++)
            std::transform(line.begin(), line.begin() + cols, kind + cell({row, 0}), kind_of);
    }

    uint32_t cell(Point at) const { return (at.row + 1) * stride + at.col + 1; }

    // Counted from the rim.
    Point point(uint32_t cell) const {
        int row = cell * reciprocal >> 40;
        return {row, int(cell) - row * stride};
    }

    void read_costs(const char *path) {
        std::ifstream file(path, std::ios::binary);
        std::vector<double> costs(size_t(rows) * cols);
        auto bytes = std::streamoff(costs.size() * sizeof(double));
        if (!file.seekg(-bytes, std::ios::end).read(reinterpret_cast<char *>(costs.data()), bytes)) std::exit(2);
        double least = *std::min_element(costs.begin(), costs.end());
        unit = least / ONE, price = zeros<Cost[2]>(size);
        for (int row = 0; row < rows; row++)
            for (int col = 0; col < cols; col++) {
                double cost = costs[size_t(row) * cols + col] / least;
                Cost *prices = price[cell({row, col})];
                prices[0] = Cost(cost * ONE + 0.5), prices[1] = Cost(cost * DIAGONAL + 0.5);
            }
    }
};

template <int MOVES>
void find_moves(const Kind *__restrict kind, uint8_t *__restrict to_open, uint8_t *__restrict to_wall, long stride,
                long size) {
    for (long cell = stride + 1; cell < size - stride - 1; cell++) {
        uint8_t open = 0, wall = 0, allowed = 0b1111;
        for (int move = 0; move < MOVES; move++) {
            Kind next = kind[cell + DOWN[move] * stride + RIGHT[move]];
            open |= next == OPEN ? 1 << move : 0, wall |= next == WALL ? 1 << move : 0;
        }
        for (int move = 4; move < MOVES; move++) {
            uint8_t sides = (RIGHT[move] > 0 ? 1 : 2) | (DOWN[move] > 0 ? 4 : 8);
            allowed |= (open & sides) == sides ? 1 << move : 0;
        }
        to_open[cell] = open & allowed, to_wall[cell] = wall & allowed;
    }
}

struct Label {
    Cost estimate;
    uint32_t cell;
    int credit;

    // Whether it leaves the queue later.
    bool operator<(const Label &other) const {
        return estimate != other.estimate ? estimate > other.estimate : rank() < other.rank();
    }
    uint64_t rank() const { return uint64_t(credit) << 32 | cell; }
};

// A ring of narrow buckets, each a linked stack. The current bucket is a heap.
class Queue {
    static constexpr int SHIFT = FRACTION_BITS - 6;
    static constexpr int64_t BUCKETS = 1 << 16;
    struct Node {
        Label label;
        uint32_t next;
    };

    std::vector<Label> heap;
    uint32_t *heads = zeros<uint32_t>(BUCKETS);
    uint64_t *occupied = zeros<uint64_t>(BUCKETS / 64);
    Node *nodes = zeros<Node>(1 << 24);  // node 0 ends a list
    uint32_t used = 1, spare = 0, in_ring = 0;
    int64_t current = 0;

    // Empties the next bucket in use into `take`.
    template <class Take> void advance(Take take) {
        uint64_t ahead;
        while (!(ahead = occupied[current % BUCKETS / 64] >> current % 64)) current = (current | 63) + 1;
        current += __builtin_ctzll(ahead);
        size_t bucket = current % BUCKETS;
        occupied[bucket / 64] &= ~(uint64_t{1} << bucket % 64);
        for (uint32_t &head = heads[bucket]; head; in_ring--) {
            Node node = nodes[head];
            nodes[head].next = spare, spare = head, head = node.next;
            take(node.label);
        }
    }

  public:
    void reset(Cost least) {
        for (size_t word = 0; in_ring && word < BUCKETS / 64; word++)
            for (uint64_t &bits = occupied[word]; bits; bits &= bits - 1) heads[word * 64 + __builtin_ctzll(bits)] = 0;
        heap.clear(), used = 1, spare = in_ring = 0, current = least >> SHIFT;
    }

    void push(Label label) {
        if (label.estimate >> SHIFT <= current) {
            heap.push_back(label);
            return std::push_heap(heap.begin(), heap.end());
        }
        // A label beyond the ring waits in its last bucket, and goes round again.
        size_t bucket = size_t(std::min(label.estimate >> SHIFT, current + BUCKETS - 1)) % BUCKETS;
        uint32_t node = spare;
        if (node) spare = nodes[node].next;
        else node = used++;
        nodes[node] = {label, heads[bucket]};
        heads[bucket] = node, occupied[bucket / 64] |= uint64_t{1} << bucket % 64, in_ring++;
    }

    // Labels that are no longer wanted are dropped before they reach the heap.
    template <class IsWanted> bool pop(Label &label, IsWanted is_wanted) {
        while (heap.empty()) {
            if (!in_ring) return false;
            advance([&](Label next) {
                if (is_wanted(next)) push(next);
            });
        }
        std::pop_heap(heap.begin(), heap.end());
        label = heap.back();
        heap.pop_back();
        return true;
    }
};

template <int MOVES, bool HAS_COSTS> class Search {
    struct Record {
        Cost queued_estimate;  // one label that waits at the cell, to rule out worse ones early
        int queued_credit;
        int credit;  // the most of any label that has been followed
    };

    const Map &map;
    int offset[MOVES];
    Record *records = zeros<Record>(map.size);
    std::vector<uint32_t> touched;
    Queue queue;
    std::vector<uint32_t> ties;  // cells with the estimate and credit of the last label, which skip the queue

    static Cost distance(Point from, Point to) {
        Cost rows = std::abs(from.row - to.row), cols = std::abs(from.col - to.col);
        return (rows + cols) * ONE - (MOVES == 8 ? std::min(rows, cols) * (2 * ONE - DIAGONAL) : 0);
    }

    Cost price(uint32_t cell, int move) const {
        return HAS_COSTS ? map.price[cell][move / 4] : move < 4 ? ONE : DIAGONAL;
    }

    void follow(Label label, Point goal) {
        Point at = map.point(label.cell);
        Cost cost = label.estimate - distance(at, goal);
        unsigned walls = map.to_wall[label.cell], gains = 0;
        for (int move = 0; move < MOVES; move++)
            gains |= (label.credit - int(walls >> move & 1) > records[label.cell + offset[move]].credit) << move;
        for (gains &= walls | map.to_open[label.cell]; gains; gains &= gains - 1) {
            unsigned move = __builtin_ctz(gains);
            uint32_t cell = label.cell + offset[move];
            int credit = label.credit - (walls >> move & 1);
            Cost estimate = cost + price(cell, move) + distance({at.row + DOWN[move], at.col + RIGHT[move]}, goal);
            Record &record = records[cell];
            if (credit <= record.queued_credit && estimate >= record.queued_estimate) continue;
            if (!record.queued_credit) touched.push_back(cell);
            if (record.queued_credit <= record.credit || estimate <= record.queued_estimate)
                record.queued_estimate = estimate, record.queued_credit = credit;
            if (estimate == label.estimate && credit == label.credit) ties.push_back(cell);
            else queue.push({estimate, cell, credit});
        }
    }

  public:
    explicit Search(const Map &map) : map(map) {
        for (int move = 0; move < MOVES; move++) offset[move] = DOWN[move] * map.stride + RIGHT[move];
        find_moves<MOVES>(map.kind, map.to_open, map.to_wall, map.stride, map.size);
    }

    Cost least_cost(uint32_t start, uint32_t goal, int k) {
        for (uint32_t cell : touched) records[cell] = {};
        touched.assign(1, start), ties.assign(1, start);
        Point goal_at = map.point(goal);
        Label label{distance(map.point(start), goal_at), start, k + 1};
        queue.reset(label.estimate);
        auto is_wanted = [&](Label label) { return label.credit > records[label.cell].credit; };
        for (;;) {
            if (!ties.empty()) label.cell = ties.back(), ties.pop_back();
            else if (!queue.pop(label, is_wanted)) return NO_ROUTE;
            if (!is_wanted(label)) continue;
            if (label.cell == goal) return label.estimate;
            records[label.cell].credit = label.credit;
            follow(label, goal_at);
        }
    }
};

template <int MOVES, bool HAS_COSTS> void answer(const Map &map, int k, const char *path) {
    Search<MOVES, HAS_COSTS> search(map);
    std::ifstream queries(path);
    for (std::string line; std::getline(queries, line);) {
        Point from, to;
        if (std::sscanf(line.c_str(), "%*s %*s %*s %*s %d %d %d %d", &from.col, &from.row, &to.col, &to.row) != 4)
            continue;
        Cost cost = search.least_cost(map.cell(from), map.cell(to), k);
        std::printf("%.12g\n", cost == NO_ROUTE ? -1 : cost * map.unit);
    }
}

}  // namespace

int main(int argc, char **argv) {
    if (argc != 5 && argc != 6) {
        std::fputs("usage: plain 4|8 K MAP QUERIES [COSTS]\n", stderr);
        return 2;
    }
    Map map(argv[3]);
    if (argc == 6) map.read_costs(argv[5]);
    auto eight = map.price ? answer<8, true> : answer<8, false>;
    auto four = map.price ? answer<4, true> : answer<4, false>;
    (std::atoi(argv[1]) == 8 ? eight : four)(map, std::atoi(argv[2]), argv[4]);
}
