// Calls the submitted method on the n from stdin, and writes its answer as JSON to the file named
// by the argument. That leaves stdout to the solution's debug prints.

// LeetCode includes the standard library for you. Only GCC has one header for all of it.
#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bit>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <ranges>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>
#endif
using namespace std;

// The file may have a main of its own, for trying things out.
#define main queens_unused_main
#include "Solution.cpp"
#undef main

namespace queens_driver {

void write(std::ostream& out, int number) { out << number; }

void write(std::ostream& out, const std::string& text) { out << '"' << text << '"'; }

template <typename Item>
void write(std::ostream& out, const std::vector<Item>& items) {
    out << '[';
    for (std::size_t index = 0; index < items.size(); index++) {
        out << (index == 0 ? "" : ",");
        queens_driver::write(out, items[index]);
    }
    out << ']';
}

}  // namespace queens_driver

int main(int, char** arguments) {
    int n = 0;
    std::cin >> n;
    QUEENS_ANSWER answer = QUEENS_CALL;
    std::ofstream out(arguments[1]);
    queens_driver::write(out, answer);
    return 0;
}
