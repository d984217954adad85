// Calls the solution on each n from stdin, and writes each answer as a line of JSON to the file
// named by the argument. That leaves stdout to the solution's debug prints.

#if QUEENS_PRELUDE
#include <bits/stdc++.h>
using namespace std;
#endif

// The file may have a main of its own, for trying things out.
#define main queens_driver_unused_main
#include "Solution.cpp"
#undef main

#include <fstream>
#include <iostream>
#include <memory>
#include <string>
#include <vector>

namespace queens_driver {

void write(std::ostream& out, int number) { out << number; }

void write(std::ostream& out, const std::string& text) {
    out << '"';
    for (char letter : text) {
        if (letter == '\n' || letter == '"' || letter == '\\') out << '\\';
        out << (letter == '\n' ? 'n' : letter);
    }
    out << '"';
}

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

// Outside the namespace, so that no name of ours hides one of the solution's.
static QUEENS_ANSWER queens_driver_call(int n) { return QUEENS_CALL; }

int main(int, char** arguments) {
    std::vector<int> sizes;
    for (int n = 0; std::cin >> n;) sizes.push_back(n);
    std::ofstream answers(arguments[1]);
    for (int n : sizes) {
        queens_driver::write(answers, queens_driver_call(n));
        answers << std::endl;
    }
    return 0;
}
