//! A user's generator: its sizes, its shapes, its loops and its seeds.

use crate::project::Project;
use crate::sources::can_judge;

/// A project whose problem `./p` has this generator, and calls a function of so many arguments.
pub fn project(generator: &str, arity: usize) -> Project {
    let project = Project::new();
    project.save_case("p/example-1.args", &"1\n".repeat(arity), "1\n");
    project.save("p/gen.py", format!("from random import *\n{generator}"));
    project.save("p/mine.py", "def solution(*arguments): return 1");
    project
}

pub fn generated(project: &Project, words: &str) -> Vec<String> {
    let run = project.assert_run(&format!("gen|./p|{words}"), 0, &[]);
    run.stdout.lines().map(String::from).collect()
}

pub fn items(array: &str) -> Vec<&str> {
    array.trim_matches(['[', ']']).split(',').collect()
}

#[test]
fn full_puts_sizes_and_lone_numbers_at_their_limits() {
    if !can_judge("py") {
        return;
    }
    let generator = "def draw(low, high): return randint(low, high)\n\
        print([draw(-9, 9) for _ in range(draw(1, 30_000))])\nprint(draw(1, 10**18))";
    let project = project(generator, 2);
    let full = generated(&project, "full");
    assert_eq!((items(&full[0]).len(), &*full[1]), (30_000, "1000000000000000000"));
    assert!(items(&full[0]).contains(&"-9") && items(&full[0]).contains(&"4"));
    assert!(items(&generated(&project, "highest")[0]).iter().all(|&item| item == "9"));
    assert!(items(&generated(&project, "lowest")[0]).iter().all(|&item| item == "-9"));
    assert!(items(&generated(&project, "--seed|3")[0]).len() <= 8);
    project.assert_run(
        "gen|./p|spiral",
        2,
        &["p has: full highest zigzag lowest rising falling mixed"],
    );
}

#[test]
fn sizes_that_multiply_share_a_budget_and_others_do_not() {
    if !can_judge("py") {
        return;
    }
    let words = "print(['a' * randint(1, 10**4) for _ in range(randint(1, 10**4))])";
    let full = generated(&project(words, 1), "full");
    assert_eq!((items(&full[0]).len(), items(&full[0])[0].len()), (10_000, 200 + 2));
    let highest = generated(&project(words, 1), "highest");
    assert_eq!((items(&highest[0]).len(), items(&highest[0])[0].len()), (200, 10_000 + 2));
    let distinct = "words = set()\nn = randint(2, 20_000)\n\
        while len(words) < n: words.add(''.join(choices('abcdef', k=randint(1, 10**4))))\nprint(sorted(words))";
    assert_eq!(items(&generated(&project(distinct, 1), "full")[0])[0].len(), 100 + 2);
    let graph = "n = randint(2, 10**5)\nprint([0] * n)\nprint([0] * randint(n - 1, min(n * (n - 1) // 2, 300_000)))";
    let full = generated(&project(graph, 2), "full");
    assert_eq!((items(&full[0]).len(), items(&full[1]).len()), (100_000, 300_000));
}

#[test]
fn loops_that_wait_for_a_value_end_in_every_manner() {
    if !can_judge("py") {
        return;
    }
    let generator = "n = randint(2, 300)\nused = set()\n\
        while len(used) < n: used.add(randint(-10**9, 10**9))\n\
        a = b = randint(1, n)\nwhile a == b: b = randint(1, n)\n\
        while random() < 0.5: pass\n\
        order = list(range(n))\nshuffle(order)\n\
        print(sorted(used))\nprint([order, sample(range(-10**9, 10**9), n), choices([1, 2], [1, 3], k=n)])";
    let project = project(generator, 2);
    let check = "def solution(used, rows):\n    if used == 1: return 1\n    \
        assert sorted(rows[0]) == list(range(len(used))) and len(set(rows[1])) == len(used)\n    return 1";
    project.save("p/mine.py", check);
    project.assert_run("stress|./p|--rounds|300", 0, &["RAN p 300 rounds"]);
    for shape in ["highest", "lowest"] {
        assert_eq!(items(&generated(&project, shape)[0]).len(), 300);
    }
}

#[test]
#[ignore = "it spends the whole budget"]
fn a_search_goes_on_for_as_long_as_its_budget_lasts() {
    if !can_judge("py") {
        return;
    }
    let mut project = project("print(randint(1, 1000))", 1);
    let [least, usual] = [0.0, 1.0].map(|scale| {
        project.budget_scale = scale;
        let run = project.assert_run("stress|./p", 0, &["RAN p "]);
        run.stdout.split(' ').nth(2).unwrap().parse::<usize>().unwrap()
    });
    assert!((100..120).contains(&least) && usual > least, "{least} and {usual} rounds");
}

#[test]
fn a_failed_assert_skips_the_round() {
    if !can_judge("py") {
        return;
    }
    let project = project("n = randint(1, 1000)\nassert n % 2\nprint(n)", 1);
    project.save("p/mine.py", "def solution(n): return 1 // (n % 2)");
    project.assert_run("stress|./p|--rounds|60", 0, &["RAN p 60 rounds"]);
    project.save("p/gen.py", "assert False");
    project.assert_run("stress|./p", 2, &["no AC", "failed an assert"]);
    project.assert_run("gen|./p", 2, &["fails an assert"]);
}

#[test]
fn a_seed_gives_one_input_in_gen_and_in_stress() {
    if !can_judge("py") {
        return;
    }
    let project = project("print([randint(1, 10**9) for _ in range(randint(3, 500))])", 1);
    let traced = "import os\ndef solution(a):\n    print(a, file=open(os.environ['TRACES'] + '/seen', 'w'))\n    return 1";
    project.save("p/mine.py", traced);
    project.save("p/brute.py", "def solution(a): return 1");
    for size in ["--seed|5", "--seed|5|--size|100", "--seed|5|--size|mixed"] {
        project.assert_run(&format!("stress|./p|--rounds|1|{size}"), 0, &[]);
        assert_eq!(project.saved("seen").trim().replace(' ', ""), generated(&project, size)[0]);
    }
}

#[test]
fn a_random_with_a_seed_of_its_own_repeats_itself() {
    if !can_judge("py") {
        return;
    }
    // These are the first numbers of Python's own sequence for that seed.
    let project = project("own = Random(7)\nprint([own.randint(0, 99) for _ in range(3)])", 1);
    assert_eq!(generated(&project, "--seed|1"), ["[41,19,50]"]);
    assert_eq!(generated(&project, "--seed|7"), ["[41,19,50]"]);
}

#[test]
fn a_generator_that_ignores_its_seed_gets_no_rerun_line() {
    if !can_judge("py") {
        return;
    }
    let project = project("import os\nprint(list(os.urandom(8)))", 1);
    project.save("p/mine.py", "def solution(a): return 1 // (a == 1)");
    let run = project.assert_run("stress|./p", 1, &["another input for the same seed"]);
    assert!(!run.stdout.contains("rerun"), "{run:?}");
}

#[test]
fn a_generator_in_another_language_gives_its_shortest_failure() {
    if !can_judge("py") || !can_judge("js") {
        return;
    }
    let project = project("", 1);
    project.save("g.js", "console.log(JSON.stringify(Array(1 + process.argv[2] % 50).fill(0)));");
    project.save("p/mine.py", "def solution(a): return 1 // (a == 1 or len(a) < 3)");
    project.assert_run("stress|./p|--gen|g.js|--seed|49", 1, &["solution([0,0,0])"]);
}

#[test]
fn a_slow_reference_is_asked_only_about_what_it_can_answer() {
    if !can_judge("py") {
        return;
    }
    let mut project = project("print([7] * randint(1, 2000))", 1);
    project.limit_scale = 0.2;
    let slow = "import time\ndef solution(a):\n    time.sleep(99 * (a != 1 and len(a) > 50))\n    return 1";
    project.save("p/brute.py", slow);
    let said = ["the largest of size 2,000 ", "answers were compared up to size "];
    project.assert_run("stress|./p", 0, &said);
    project.save("p/mine.py", "def solution(a): return 1 // (a == 1 or len(a) < 2000)");
    let said = ["RE  p", "a: 2,000 numbers", "did not answer"];
    project.assert_run("stress|./p|--size|full|--save|found", 1, &said);
}

#[test]
fn bench_times_any_problem_beside_its_reference() {
    if !can_judge("py") {
        return;
    }
    let project = project("print([randint(1, 9) for _ in range(randint(1, 500))])", 1);
    let alone = project.assert_run("bench|./p", 0, &["answers are not checked"]);
    let row: Vec<_> = alone.stdout.lines().nth(1).unwrap().split_whitespace().collect();
    assert_eq!((&row[..3], row[6]), (&["p/full", "1002", "-"][..], "-"));
    project.save("p/brute.py", "def solution(a): return 1 + (a != 1 and min(a) == 9)");
    let run = project.assert_run("bench|./p", 1, &["ref. ms", "x\nWA  p/full-highest\n"]);
    let again = project.rerun(&run);
    assert!(again.stdout.contains("solution([9])"), "{again:?}");
}

#[test]
fn a_reference_that_prints_nothing_gives_no_ac() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save("p/gen.py", "import random\nprint(random.randint(1, 99))");
    project.save("p/mine.py", "input()");
    project.save("p/brute.py", "pass");
    project.assert_run("stress|./p|--rounds|20", 2, &["the reference printed nothing"]);
}

#[test]
fn the_stored_answers_decide_how_closely_a_references_must_be_met() {
    if !can_judge("py") {
        return;
    }
    let project = project("print(randint(2, 99))", 1);
    project.save("p/brute.py", "def solution(n): return float(n * 10**7 - 9999999)");
    project.save("p/mine.py", "def solution(n): return n * 10**7 - 9999999 + (n > 1)");
    project.assert_run("stress|./p|--rounds|20", 1, &["expected 10000001\n"]);
    project.save("p/example-1.out", "1.0\n");
    project.assert_run("stress|./p|--rounds|20", 0, &[]);
}

#[test]
fn under_a_memory_limit_every_round_is_measured() {
    if !can_judge("py") {
        return;
    }
    let project = project("print(randint(2, 99))", 1);
    let traced = "import os\ndef solution(n):\n    print(os.getpid(), file=open(os.environ['TRACES'] + '/pids', 'a'))\n    return 1";
    project.save("p/mine.py", traced);
    project.save("p/brute.py", "def solution(n): return 1");
    project.assert_run("stress|./p|--rounds|9|--memory-limit|100", 0, &[]);
    let pids = project.saved("pids");
    assert_eq!(std::collections::HashSet::<&str>::from_iter(pids.lines()).len(), 1 + 9);
}

#[test]
fn a_generator_is_drafted_for_a_stdin_problem() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("p/example-1.in", "3\n1 2\n3 4\n5 6\n", "21\n");
    project.save("p/gen.py", project.assert_run("template|./p|gen", 0, &["randint"]).stdout);
    let lines = generated(&project, "--seed|2");
    assert_eq!(lines[0].parse(), Ok(lines.len() - 1));
    assert!(lines[1..].iter().all(|line| line.split(' ').count() == 2), "{lines:?}");
}
