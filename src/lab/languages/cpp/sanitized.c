// Joins the user's C or C++ in the build with sanitizers, so that a crash loses no print and Ctrl-C
// shows where it was.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
#include <iostream>
#endif

// The sanitizers answer SIGABRT with the stack.
static void judge_tell_where(int number) {
    (void)number;
    raise(SIGABRT);
}

__attribute__((constructor)) static void judge_start(void) {
    signal(SIGINT, judge_tell_where);
    if (getenv("JUDGE_INTERACTIVE") == NULL) return;
    setvbuf(stdout, NULL, _IONBF, 0);
#ifdef __cplusplus
    static const std::ios_base::Init streams;
    std::cout << std::unitbuf;
#endif
}
