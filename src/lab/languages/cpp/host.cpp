// The main of a C++ solution that is called. It follows the protocol in languages/mod.rs, and is
// compiled apart from the user's code, out of reach of its macros.
#include "host.hpp"

#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static FILE* answers;
static bool is_traced;
static double last_call;

static double seconds() {
    timespec now{};
    clock_gettime(CLOCK_MONOTONIC, &now);
    return static_cast<double>(now.tv_sec) + static_cast<double>(now.tv_nsec) / 1e9;
}

int judge_driver::take() { return getc_unlocked(stdin); }

int judge_driver::peek() { return ungetc(take(), stdin); }

long long judge_driver::take_integer() {
    int byte = take();
    const bool is_negative = byte == '-';
    byte = is_negative ? take() : byte;
    const bool has_digits = byte >= '0' && byte <= '9';
    unsigned long long size = 0;
    for (; byte >= '0' && byte <= '9'; byte = take()) size = size * 10 + (byte - '0');
    if (!has_digits || byte == '.' || byte == 'e') refuse("an argument is no integer, but its parameter is one");
    ungetc(byte, stdin);
    return static_cast<long long>(is_negative ? 0 - size : size);
}

double judge_driver::take_decimal() {
    double number = 0;
    if (scanf("%lf", &number) != 1) refuse("an argument is no number, but its parameter is one");
    return number;
}

void judge_driver::put(char byte) { putc_unlocked(byte, answers); }

void judge_driver::put(const char* text) { fputs(text, answers); }

void judge_driver::put_integer(long long number) { fprintf(answers, "%lld", number); }

void judge_driver::put_decimal(double number) { fprintf(answers, "%.17e", number); }

void judge_driver::end_call(int command) {
    static double spent[4], due;
    const double now = seconds();
    spent[command] += now - last_call;
    last_call = now;
    put('\n');
    if (is_traced || now > due) fflush(answers);
    if (now <= due) return;
    due = now + 0.1;
    fprintf(stderr, "%cspent %f %f %f %f\n", 0, spent[0], spent[1], spent[2], spent[3]);
}

void judge_driver::refuse(const char* reason) {
    fprintf(stderr, "%s\n", reason);
    exit(1);
}

// Returns in a new child for each line on stdin. The parent never runs the user's code, so each
// child has fresh globals.
static void serve() {
    static const char END_OF_ROUND[] = "\0end of round";
    for (char path[8192]; fgets(path, sizeof path, stdin) != nullptr;) {
        path[strcspn(path, "\n")] = 0;
        int status = 1;
        if (fork() == 0) {
            if (freopen(path, "r", stdin) == nullptr) exit(1);
            return;
        }
        if (waitpid(-1, &status, 0) < 0 || status != 0) fwrite("\0failed", 1, 7, answers);
        fwrite(END_OF_ROUND, 1, sizeof END_OF_ROUND, answers);
        fflush(answers);
    }
    exit(0);
}

int main() {
    const char* given = getenv("JUDGE_MODE");
    const char* mode = given != nullptr ? given : "";
    answers = fdopen(3, "w");
    is_traced = strcmp(mode, "trace") == 0;
    // So that a crash loses no print.
    setvbuf(stdout, nullptr, getenv("JUDGE_INTERACTIVE") != nullptr ? _IONBF : _IOLBF, BUFSIZ);
    if (strcmp(mode, "rounds") == 0) serve();
    last_call = seconds();
    const auto play = [](void*) -> void* { judge_driver::play(), exit(0); };
    const char* stack = getenv("JUDGE_STACK");
    if (stack == nullptr) play(nullptr);
    pthread_t thread{};
    pthread_attr_t settings;
    pthread_attr_init(&settings);
    pthread_attr_setstacksize(&settings, strtoul(stack, nullptr, 10));
    return pthread_create(&thread, &settings, play, nullptr) || pthread_join(thread, nullptr);
}
