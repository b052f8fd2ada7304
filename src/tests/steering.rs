//! A Python generator that works alone works under the judge, and its failures shrink.

use std::collections::HashSet;

use crate::generators::{generated, items, project};
use crate::project::Project;
use crate::sources::{can_judge, seeds};

const SHAPES: [&str; 7] = ["full", "highest", "lowest", "rising", "falling", "zigzag", "mixed"];

fn numbers(array: &str) -> Vec<i64> {
    array.split(['[', ']', ',']).flat_map(str::parse).collect()
}

#[test]
fn edges_that_are_drawn_until_they_differ_fill_every_shape() {
    if !can_judge("py") {
        return;
    }
    let generator = "n = randint(2, 2000)\nm = randint(1, min(n * (n - 1) // 2, 5000))\nedges = set()\n\
        while len(edges) < m:\n    u, v = randint(1, n), randint(1, n)\n    if u != v: edges.add((min(u, v), max(u, v)))\n\
        print(n)\nprint([list(edge) for edge in edges])";
    let project = project(generator, 2);
    for shape in SHAPES {
        let input = generated(&project, shape);
        let ends = numbers(&input[1]);
        assert_eq!(HashSet::<&[i64]>::from_iter(ends.chunks(2)).len(), 5000, "{shape}");
        // `mixed` halves a scalar, and the tiny runs may take `n` for one.
        assert!(input[0] == "2000" || (shape == "mixed" && input[0] == "1001"), "{shape}");
    }
    // The loop is steered all the same: its first edge lies at the top.
    let ends = numbers(&generated(&project, "highest")[1]);
    assert!(ends.chunks(2).any(|edge| edge[0] >= 1990));
}

#[test]
fn a_size_in_a_rare_branch_reaches_its_limit() {
    if !can_judge("py") {
        return;
    }
    for size in [
        "n = randint(1, 8) if randint(1, 10) < 10 else randint(1, 30000)",
        "n = randint(1, 30000) if random() < 0.1 else randint(1, 8)",
        "n = randint(1, choice([5, 30000, 50]))",
        "n = choice([1, 30000, 2])",
        "kind = randint(1, 100)\nn = randint(1, 9) if kind > 10 else randint(1, 9) if choice([1, 1, 0]) else randint(1, 30000)",
    ] {
        let project = project(&format!("{size}\nprint([randint(1, 9) for _ in range(n)])"), 1);
        assert_eq!(items(&generated(&project, "full")[0]).len(), 30_000, "{size}");
        assert!(items(&generated(&project, "--seed|4")[0]).len() <= 8, "{size}");
    }
}

#[test]
fn what_fails_only_under_steering_is_drawn_more_plainly() {
    if !can_judge("py") {
        return;
    }
    for rest in [
        "s, e = randint(1, n), randint(1, n)\nassert s != e",
        "weights = [random() for _ in a]\n1 / sum(weights)",
        "1 / (max(a) - min(a) + (n < 9))",
        "step = randint(0, 10**6) % 1000\nat = 0\nwhile at < 99: at += step",
        "while True:\n    try:\n        if len({randint(1, 9), a[0]}) == 2: break\n    except: pass",
    ] {
        let project = project(&format!("n = randint(2, 3000)\na = [randint(1, 9) for _ in range(n)]\n{rest}\nprint(a)"), 1);
        for shape in ["highest", "lowest"] {
            assert_eq!(items(&generated(&project, shape)[0]).len(), 3000, "{rest}");
        }
    }
}

#[test]
fn a_generator_without_small_inputs_still_gives_some() {
    if !can_judge("py") {
        return;
    }
    let fixed = project("print([randint(1, 9) for _ in range(30000)])", 1);
    assert_eq!(numbers(&generated(&fixed, "highest")[0]).len(), 30_000);
    let bounded = project("n = randint(1, 5000)\nassert n > 2000\nprint([0] * n)", 1);
    assert!(items(&generated(&bounded, "--seed|2")[0]).len() > 2000);
}

#[test]
fn random_behaves_as_in_python() {
    if !can_judge("py") {
        return;
    }
    for check in [
        "class Dice(Random):\n    def roll(self): return self.randint(1, 6)\nassert 0 < Dice().roll() < 7",
        "class Dice(Random):\n    def roll(self): return self.randint(0, 99)\nassert Dice(7).roll() == 41",
        "class Half(Random):\n    def random(self): return 0.5\nassert Half().uniform(0, 8) == 4",
        "assert Random(x=7).randint(0, 99) == 41",
        "state = getstate()\na = random(), random()\nsetstate(state)\nassert a == (random(), random())",
        "seed(3)\na = [random() for _ in range(9)]\nseed(3)\nprint(end='' if a == [random() for _ in a] else 'x')",
    ] {
        assert_eq!(generated(&project(&format!("{check}\nprint(1)"), 1), "full"), ["1"], "{check}");
    }
}

#[test]
fn choices_keeps_its_weights() {
    if can_judge("py") {
        let project = project("print(choices([1, 2, 3], weights=[0, 1, 0], k=9))", 1);
        for shape in ["full", "lowest", "highest"] {
            assert_eq!(numbers(&generated(&project, shape)[0]), [2; 9], "{shape}");
        }
    }
}

#[test]
fn lists_rise_fall_and_alternate() {
    if !can_judge("py") {
        return;
    }
    let generator = "n = randint(1, 11)\nprint([randint(-50, 50) for _ in range(n)])\nprint(sample(range(n), n))";
    let project = project(generator, 2);
    let [rising, falling, zigzag] =
        ["rising", "falling", "zigzag"].map(|shape| generated(&project, shape));
    assert_eq!(rising, ["[-50,-40,-30,-20,-10,0,10,20,30,40,50]", "[0,1,2,3,4,5,6,7,8,9,10]"]);
    assert_eq!(falling, ["[50,40,30,20,10,0,-10,-20,-30,-40,-50]", "[10,9,8,7,6,5,4,3,2,1,0]"]);
    assert_eq!(zigzag, ["[50,-50,50,-50,50,-50,50,-50,50,-50,50]", "[10,0,9,1,8,2,7,3,6,4,5]"]);
}

#[test]
fn an_input_of_many_tests_shrinks_to_the_one_that_fails() {
    if !can_judge("py") {
        return;
    }
    let project = Project::new();
    project.save_case("p/1.in", "1\n1\n1\n1\n", "ok\n");
    let generator = "from random import *\nT = randint(1, 50)\nprint(T)\nfor _ in range(T):\n    n = randint(1, 50)\n    print(n)\n    \
        print(*[randint(-9, 9) for _ in range(n)])\n    print(*[randint(0, 9) for _ in range(n)])";
    project.save("p/gen.py", generator);
    let solution = "for _ in range(int(input())):\n    input()\n    assert ('-7', '3') not in zip(input().split(), input().split())\nprint('ok')";
    project.save("p/mine.py", solution);
    for seed in seeds(1, 4) {
        project.assert_run(
            &format!("stress|./p|--size|20|--seed|{seed}"),
            1,
            &[":\n1\n1\n-7\n3\n "],
        );
    }
}

#[test]
fn a_list_of_strings_shrinks_as_far_with_every_seed() {
    if !can_judge("py") {
        return;
    }
    let word = "''.join(choices('abc', k=randint(1, 6)))";
    for generator in [
        format!("print([{word} for _ in range(randint(1, 60))])"),
        format!("n = randint(1, 60)\nwords = {{}}\nwhile len(words) < n: words[{word}] = 0\nprint(list(words))"),
    ] {
        let project = project(&generator, 1);
        project.save("p/mine.py", "def solution(a): return 1 // (a == 1 or not {'cb', 'b'} <= set(a))");
        for seed in seeds(1, 3) {
            let run = project.assert_run(&format!("stress|./p|--size|60|--seed|{seed}"), 1, &[]);
            let smallest = [r#"solution(["b","cb"])"#, r#"solution(["cb","b"])"#];
            assert!(smallest.iter().any(|call| run.stdout.contains(call)), "{run:?}");
        }
    }
}

#[test]
#[ignore = "a long search"]
fn a_generator_that_hangs_alone_is_named() {
    if can_judge("py") {
        for hang in
            ["while True: pass", "while randint(1, 9): pass", "import time\ntime.sleep(999)"]
        {
            project(hang, 1).assert_run(
                "gen|./p|full",
                2,
                &["p/gen.py fails with seed 1: it hangs"],
            );
        }
    }
}

#[test]
fn a_generator_that_reads_the_clock_gives_no_ac() {
    if !can_judge("py") {
        return;
    }
    // The file stands in for a clock that ticks once in five runs.
    let clock = "import os\nwith open(os.environ['TRACES'] + '/clock', 'a') as clock:\n    clock.write('.')\n    print(clock.tell() // 5)";
    let project = project(clock, 1);
    project.save("p/brute.py", "def solution(n): return 1");
    project.assert_run("stress|./p|--rounds|70", 2, &["no AC", "another input for the same seed"]);
}

#[test]
fn a_list_that_takes_many_draws_is_no_grid() {
    if can_judge("py") {
        let generator = "n = randint(2, 4000)\nall = set()\nwhile len(all) < n: all.add(randint(1, n))\nprint([*all])";
        assert_eq!(items(&generated(&project(generator, 1), "full")[0]).len(), 4000);
    }
}

#[test]
fn distinct_numbers_shrink_towards_zero_with_every_seed() {
    if !can_judge("py") {
        return;
    }
    let project = project("print(sample(range(-10000, 10001), randint(2, 50)))", 1);
    project.save("p/mine.py", "def solution(a): return 1 // (a == 1 or len(a) < 6)");
    for seed in seeds(1, 2) {
        let run = project.assert_run(&format!("stress|./p|--size|40|--seed|{seed}"), 1, &[]);
        let (_, call) = run.stdout.split_once("solution(").unwrap();
        let numbers = items(call.split(')').next().unwrap());
        let is_small = |number: &&str| number.parse::<i32>().unwrap().abs() < 6;
        assert!(numbers.len() == 6 && numbers.iter().all(is_small), "{run:?}");
    }
}
