// Joins the user's C or C++ in the build with sanitizers, so that a crash loses no print and Ctrl-C
// shows where it was.
#include <signal.h>
#include <stdio.h>

// The sanitizers answer SIGABRT with the stack.
static void judge_tell_where(int number) {
    (void)number;
    raise(SIGABRT);
}

__attribute__((constructor)) static void judge_open(void) {
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    signal(SIGINT, judge_tell_where);
}
