//! Typical bugs. Under default settings, `stress` finds each from a generator that only
//! copies the limits. A crash or a timeout is found with no second solution.

use crate::project::Project;
use crate::sources::can_judge;

const SIGNED: &str = "print([randint(-10**9, 10**9) for _ in range(randint(1, 10**6))])";
const POSITIVE: &str = "print([randint(1, 10**9) for _ in range(randint(1, 10**5))])";

/// Stresses the wrong solution, and checks that the failure's report has each of `said`.
#[track_caller]
fn assert_found(generator: &str, file: &str, wrong: &str, right: Option<&str>, said: &[&str]) {
    if !can_judge("py") || !can_judge(file.rsplit('.').next().unwrap()) {
        return;
    }
    let project = Project::new();
    project.save("bug/gen.py", format!("from random import *\n{generator}"));
    project.save(&format!("bug/{file}"), wrong);
    if let Some(right) = right {
        project.save("bug/brute.py", right);
    }
    project.assert_run("stress|./bug", 1, said);
}

#[test]
fn a_zero_among_two_billion_values() {
    let wrong = "def solution(a): return sum(1 if x > 0 else -1 for x in a)";
    let right = "def solution(a): return sum((x > 0) - (x < 0) for x in a)";
    assert_found(SIGNED, "a.py", wrong, Some(right), &["WA  bug", "solution([0])"]);
}

#[test]
fn zeros_alone() {
    let generator = "print([randint(0, 1000) for _ in range(randint(1, 100_000))])";
    let wrong = "def solution(a): return ''.join(sorted(map(str, a), key=lambda s: s * 3)[::-1])";
    let right = "def solution(a): return ''.join(sorted(map(str, a), key=lambda s: s * 3)[::-1]).lstrip('0') or '0'";
    assert_found(generator, "a.py", wrong, Some(right), &["solution([0,0])"]);
}

#[test]
fn the_top_value() {
    let generator = "print([randint(0, 9999) for _ in range(randint(1, 1000))])";
    let wrong = "def solution(a):\n    counts = [0] * 9999\n    for x in a: counts[x] += 1\n    return max(counts)";
    assert_found(generator, "a.py", wrong, None, &["RE  bug", "solution([9999])"]);
}

#[test]
fn the_top_of_a_lone_number() {
    let wrong = "def solution(n): return ([1] * 1_000_000)[n]";
    assert_found("print(randint(1, 10**6))", "a.py", wrong, None, &["solution(1000000)"]);
}

#[test]
#[ignore = "it climbs the whole ladder"]
fn the_top_size_of_a_stdin_program() {
    let generator = "n = randint(1, 100_000)\nprint(n)\nprint(*[randint(1, 9) for _ in range(n)])";
    let wrong = "sums = [0] * 100_000\nn = int(input())\n\
        for at, x in enumerate(input().split()): sums[at + 1] = sums[at] + int(x)\nprint(sums[n])";
    let said = ["RE  bug", "the first line is 100000; then 1 line with 100,000 numbers"];
    assert_found(generator, "a.py", wrong, None, &said);
}

#[test]
fn a_tie_at_the_top() {
    let wrong = "def solution(a): return len(a) - 1 - a[::-1].index(max(a))";
    let right = "def solution(a): return a.index(max(a))";
    assert_found(POSITIVE, "a.py", wrong, Some(right), &["solution([1,1])"]);
}

#[test]
fn equal_items() {
    let generator =
        "print(repr(''.join(choices('abcdefghijklmnopqrstuvwxyz', k=randint(5, 10**5)))))";
    let wrong = "function solution(s) { return [...new Set(s)].sort()[1].length; }";
    assert_found(generator, "a.js", wrong, None, &["RE  bug", "solution(\"aaaaa\")"]);
}

#[test]
#[ignore = "the matrix of languages"]
fn a_sum_that_overflows_in_java() {
    let wrong = "class Solution { long solution(int[] a) { int s = 0; for (int x : a) s += x; return s; } }";
    let said = ["expected 2147483648", "off by a multiple of 2³²"];
    assert_found(POSITIVE, "Solution.java", wrong, Some("def solution(a): return sum(a)"), &said);
}

#[test]
#[ignore = "the matrix of languages"]
fn a_sum_that_overflows_in_cpp_only_at_full_size() {
    let generator = "print([randint(1, 3000) for _ in range(randint(1, 10**6))])";
    let wrong = "#include <bits/stdc++.h>\n\
        long long solution(std::vector<int> a) { return accumulate(a.begin(), a.end(), 0); }";
    let said = ["a: 1,000,000 numbers, ", "off by a multiple of 2³²"];
    assert_found(generator, "a.cpp", wrong, Some("def solution(a): return sum(a)"), &said);
}

#[test]
#[ignore = "it climbs the whole ladder"]
fn depth_on_a_tree() {
    let generator = "n = randint(2, 100_000)\nprint(n)\nprint([[randint(1, b - 1), b] for b in range(2, n + 1)])";
    let wrong = "def solution(n, roads):
    below = [[] for _ in range(n + 1)]
    for a, b in roads: below[a].append(b)
    def count(a): return 1 + sum(count(b) for b in below[a])
    return count(1)";
    assert_found(generator, "a.py", wrong, None, &["RE  bug", "roads: ", "setrecursionlimit"]);
}

#[test]
#[ignore = "it climbs the whole ladder"]
fn depth_on_a_grid() {
    let generator = "rows, columns = randint(3, 100), randint(3, 100)\n\
        print([''.join(choice('X.') for _ in range(columns)) for _ in range(rows)])";
    let wrong = "def solution(maps):
    land = {(r, c) for r, row in enumerate(maps) for c, cell in enumerate(row) if cell == '.'}
    def sink(r, c):
        if (r, c) not in land: return 0
        land.remove((r, c))
        return 1 + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1)
    return max([0] + [sink(*cell) for cell in sorted(land)])";
    assert_found(generator, "a.py", wrong, None, &["RE  bug", "setrecursionlimit"]);
}

#[test]
#[ignore = "it waits out the time limit"]
fn time_that_is_worst_at_half_the_length() {
    let generator = "n = randint(1, 200_000)\nprint([randint(1, 10**8) for _ in range(n)])\nprint(randint(1, n))";
    let wrong = "def solution(a, k): return min(max(a[at:at + k]) for at in range(len(a) - k + 1))";
    assert_found(generator, "a.py", wrong, None, &["TLE bug", "its time by size"]);
}

#[test]
#[ignore = "it waits out the time limit"]
fn quadratic_time() {
    let wrong = "def solution(a): return max(sum(x < y for y in a) for x in a)";
    assert_found(SIGNED, "a.py", wrong, None, &["TLE bug", " numbers", "its time by size: "]);
}
