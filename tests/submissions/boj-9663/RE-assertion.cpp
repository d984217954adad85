// An abort is no sign of too much memory.
#include <cassert>

int main() { assert(1 + 1 == 3); }
