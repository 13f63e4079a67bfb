#include <iostream>
#include <string>

int h, w;
std::string town[500];
bool seen[500][500][3];

bool reaches(int y, int x, int broken) {
    if (y < 0 || x < 0 || y >= h || x >= w) return false;
    broken += town[y][x] == '#';
    if (broken > 2 || seen[y][x][broken]) return false;
    seen[y][x][broken] = true;
    return town[y][x] == 'g' || reaches(y + 1, x, broken) || reaches(y, x + 1, broken) ||
           reaches(y - 1, x, broken) || reaches(y, x - 1, broken);
}

int main() {
    std::cin >> h >> w;
    for (int y = 0; y < h; y++) std::cin >> town[y];
    for (int y = 0; y < h; y++)
        if (town[y].find('s') != std::string::npos) std::cout << (reaches(y, town[y].find('s'), 0) ? "YES\n" : "NO\n");
}
