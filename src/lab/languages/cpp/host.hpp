// The host's functions for the drivers. It includes nothing, as User Code often has names that a
// standard header would clash with.
#pragma once

namespace judge_driver {
// The next byte of the requests, or -1: looked at, or taken.
int peek();
int take();
long long take_integer();
double take_decimal();
// Writing the answer.
void put(char byte);
void put(const char* text);
void put_integer(long long number);
void put_decimal(double number);
// Ends the answer to a call of parking's first, second, third or fourth command.
void end_call(int command);
[[noreturn]] void refuse(const char* reason);
// Follows the user's code, and calls it.
void play();
}  // namespace judge_driver
