// Earns a verdict on request, for the run under Wine.
#include <stdio.h>
#include <string.h>
#include <windows.h>

int main(int count, char** arguments) {
    const char* role = arguments[count - 1];
    if (strcmp(role, "crashes") == 0) *(volatile int*)NULL = 0;
    if (strcmp(role, "sleeps") == 0) Sleep(INFINITE);
    while (strcmp(role, "babbles") == 0) puts("on and on");
    puts("92");
    return 0;
}
