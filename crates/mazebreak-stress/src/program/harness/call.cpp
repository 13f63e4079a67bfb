// Calls a solution's function as its judge does. The build defines the call and the type of a row.

#include <unistd.h>

#include <cstdio>
#include <string>
#include <type_traits>
#include <vector>

#ifdef MAZEBREAK_LEETCODE
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <climits>
#include <cmath>
#include <cstring>
#include <functional>
#include <iostream>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#endif
using namespace std;
#endif

// This comes before the solution, whose macros may redefine any word.
namespace mazebreak {
using Row = MAZEBREAK_ROW;
using Grid = std::vector<Row>;

inline void print(std::FILE *out, long long number) { std::fprintf(out, "%lld", number); }

template <class Item> void print(std::FILE *out, const std::vector<Item> &items) {
    std::fputc('[', out);
    for (const Item &item : items) {
        std::fputs(&item == items.data() ? "" : ",", out);
        print(out, item);
    }
    std::fputc(']', out);
}

// The input is compact JSON, with one character for a cell, and then any k.
template <class Call> int run(Call call) {
    const bool is_text = std::is_same<Row, std::string>::value;
    Grid grid;
    int k = 0;
    std::getchar();
    do {
        std::getchar();
        grid.emplace_back();
        for (int next; (next = std::getchar()) != (is_text ? '"' : ']');) {
            if (next != ',') grid.back().push_back(is_text ? next : next - '0');
        }
    } while (std::getchar() == ',');
    std::scanf("%d", &k);
    // The site judges what is returned, whatever is printed.
    std::FILE *out = fdopen(dup(1), "w");
    dup2(2, 1);
    print(out, call(grid, k));
    std::fputc('\n', out);
    return std::fclose(out);
}
} // namespace mazebreak

#define main solution_main
#include "solution.cpp"
#undef main

signed main() {
    return mazebreak::run([](mazebreak::Grid &grid, signed k) { return MAZEBREAK_CALL; });
}
