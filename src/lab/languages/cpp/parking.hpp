// Makes parking's calls, one a line, and writes a line for each result.
#pragma once

#include "host.hpp"

namespace judge_driver {
// For the lines after the user's code, which may have redefined `int`.
using Number = int;

inline Number take_field() {
    take();
    return static_cast<Number>(take_integer());
}

// A space and the text, which may lack its NUL.
template <unsigned long Size>
void put_field(const char (&text)[Size]) {
    put(' ');
    for (unsigned long index = 0; index < Size && text[index] != 0; index++) put(text[index]);
}

template <class Init, class Enter, class Pullout, class Search>
void interpret(Init init, Enter enter, Pullout pullout, Search search) {
    for (Number code = 0; peek() >= 0; end_call(code / 100 - 1)) {
        code = static_cast<Number>(take_integer());
        const Number first = take_field();
        if (code == 100) {
            const Number slots = take_field();
            init(first, slots, take_field());
            take();
            continue;
        }
        char text[8] = {};
        take();
        for (int index = 0, byte = take(); byte != '\n'; byte = take()) {
            text[index++] = static_cast<char>(byte);
        }
        if (code == 200) {
            const auto result = enter(first, text);
            put_integer(result.success);
            if (result.success == 1) put_field(result.locname);
        } else if (code == 300) {
            put_integer(pullout(first, text));
        } else {
            const auto result = search(first, text);
            put_integer(result.cnt);
            for (int index = 0; index < result.cnt && index < 5; index++) {
                put_field(result.carlist[index]);
            }
        }
    }
}
}  // namespace judge_driver
