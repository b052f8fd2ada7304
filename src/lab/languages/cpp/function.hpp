// Calls `solution` with the arguments, which are JSON, one a line, and writes its result so.
#pragma once

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "host.hpp"

namespace judge_driver {
inline void expect(int byte) {
    if (take() != byte) refuse("an argument does not fit the type of its parameter");
}

template <class Number>
void read(Number& number) {
    const long long given = take_integer();
    number = static_cast<Number>(given);
    if (static_cast<long long>(number) != given) refuse("an argument is too large for its type");
}

inline void read(double& number) { number = take_decimal(); }

inline void read(float& number) { number = static_cast<float>(take_decimal()); }

inline void read(long double& number) { number = take_decimal(); }

inline void read(bool& truth) {
    truth = peek() == 't';
    for (const char* letter = truth ? "true" : "false"; *letter != 0; letter++) expect(*letter);
}

inline void read(std::string& text) {
    expect('"');
    for (int byte = take(); byte != '"'; byte = take()) {
        const bool is_escaped = byte == '\\';
        byte = is_escaped ? take() : byte;
        if (is_escaped && byte == 'u') {
            std::string digits(4, '0');
            for (char& digit : digits) digit = static_cast<char>(take());
            // Only control characters come so, and those above 127 take two bytes.
            byte = std::stoi(digits, nullptr, 16);
            if (byte > 127) text += '\xc2';
        }
        text += static_cast<char>(byte);
    }
}

inline void read(char& letter) {
    if (peek() != '"') return read<char>(letter);
    std::string text;
    read(text);
    if (text.size() != 1) refuse("an argument is not one letter, but its parameter is a char");
    letter = text[0];
}

template <class Item>
void read(std::vector<Item>& items) {
    expect('[');
    while (peek() != ']') {
        if (!items.empty()) expect(',');
        Item item{};
        read(item);
        items.push_back(std::move(item));
    }
    take();
}

template <class Value>
typename std::enable_if<!std::is_arithmetic<Value>::value>::type write(const Value&) {
    put("<another type>");
}

template <class Number>
typename std::enable_if<std::is_arithmetic<Number>::value>::type write(Number number) {
    if (std::is_floating_point<Number>::value) return put_decimal(static_cast<double>(number));
    put_integer(static_cast<long long>(number));
}

inline void write(bool truth) { put(truth ? "true" : "false"); }

inline void write(const std::string& text) {
    put('"');
    for (const char byte : text) {
        if ((byte & 0xe0) != 0 && byte != '"' && byte != '\\') {
            put(byte);
        } else {
            put("\\u00");
            put("0123456789abcdef"[byte >> 4]);
            put("0123456789abcdef"[byte & 15]);
        }
    }
    put('"');
}

inline void write(const char* text) { write(std::string(text)); }

inline void write(char letter) { write(std::string(1, letter)); }

template <class Item>
void write(const std::vector<Item>& items) {
    const char* separator = "";
    put('[');
    for (const Item& item : items) {
        put(separator);
        write(item);
        separator = ",";
    }
    put(']');
}

template <class... Each>
struct Types {};

template <class Solution, class... Got>
void feed(Solution solution, Types<>, Got&&... got) {
    write(solution(std::forward<Got>(got)...));
    put('\n');
}

// Reads the arguments in order. One that is taken by value is moved, not copied.
template <class Solution, class Next, class... Rest, class... Got>
void feed(Solution solution, Types<Next, Rest...>, Got&&... got) {
    typename std::decay<Next>::type argument{};
    read(argument);
    expect('\n');
    feed(solution, Types<Rest...>(), std::forward<Got>(got)..., std::forward<Next>(argument));
}

template <class Value>
struct Depth : std::integral_constant<int, 0> {};
template <class Item>
struct Depth<std::vector<Item>> : std::integral_constant<int, 1 + Depth<Item>::value> {};
template <int... Each>
struct Depths {};

// Compiles only if the parameters are arrays of the wanted depths.
template <int... Wanted, class Result, class... Parameters>
void call(Result (*solution)(Parameters...)) {
    using Given = Depths<(Wanted < 0 ? -1 : Depth<typename std::decay<Parameters>::type>::value)...>;
    static_assert(std::is_same<Given, Depths<Wanted...>>::value, "solution takes other arguments");
    static_assert(!std::is_void<Result>::value, "solution must return its answer");
    feed(solution, Types<Parameters...>());
}
}  // namespace judge_driver
