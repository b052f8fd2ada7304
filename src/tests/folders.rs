//! Problems outside the checkout: folders, cases and trees by their paths.

use std::fs;
use std::os::unix::fs::symlink;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, extensions};

const SUM: &str = "print(sum(map(int, input().split())))";

#[test]
fn a_path_never_means_a_namesake_in_testdata() {
    let project = Project::with_a_case();
    for folder in ["emails", "other/testdata/emails", "testdata/emails"] {
        project.save_case(&format!("{folder}/a.in"), "", "theirs");
    }
    project.assert_run("emails/a|--cmd|echo 1", 0, &[]);
    let absolute = project.home.join("emails").display().to_string();
    for word in ["./emails", "other/testdata/emails/a.in", "testdata/emails/a", &absolute] {
        let run = project.assert_run(&format!("{word}|--cmd|echo 1"), 1, &["theirs", " 1 failed"]);
        assert!(run.stdout.starts_with("WA  emails/a "), "{run:?}");
        assert!(project.rerun(&run).stdout.contains("theirs"));
        project.assert_nothing_judged(&[word], "has no solver");
    }
    project.assert_run("코딩 test/testdata/emails/a.in", 0, &["1 passed"]);
    project.assert_nothing_judged(&["./nowhere/emails"], "no file or folder ./nowhere/emails");
}

#[test]
fn a_file_alone_runs_the_cases_beside_it_and_other_files_earn_no_warning() {
    if can_judge("py") {
        let project = Project::new();
        // Decomposed Hangul and U+2005, as a Mac and BaekjoonHub name folders.
        let folder = "1.\u{2005}\u{1112}\u{1161}\u{11b8} $(x)";
        project.save_case(&format!("{folder}/1.in"), "1 2", "3");
        for file in ["README.md", "a.png", "1.in~", "1.in.bak", "a.out", "brute.py"] {
            project.save(&format!("{folder}/{file}"), "\0");
        }
        project.save(&format!("{folder}/mine.py"), SUM);
        for word in [folder, &format!("{folder}/mine.py")] {
            let run = project.assert_run(word, 0, &[&format!("AC  {folder}/1 "), "1 passed"]);
            assert_eq!(run.stderr.lines().count(), 1, "{run:?}");
        }
        for words in [&["mine.py"][..], &["."], &["1.in", "mine.py"], &["./1"]] {
            let run = Run::of(project.script().current_dir(project.home.join(folder)).args(words));
            assert!(run.stdout.starts_with(&format!("AC  {folder}/1 ")), "{run:?}");
        }
        assert_eq!(fs::read_dir(project.home.join(folder)).unwrap().count(), 9);
        project.save("lonely.py", SUM);
        project.assert_nothing_judged(&["lonely.py"], "no case to run");
    }
}

#[test]
fn a_tree_runs_every_problem_and_a_broken_one_stops_no_other() {
    if can_judge("py") {
        let project = Project::new();
        for folder in ["1/10", "1/9", "2", "3", "4", "5", ".git/x", "target/x"] {
            project.save_case(&format!("algo/{folder}/a.in"), "1 2", "3");
            project.save(&format!("algo/{folder}/check.py"), SUM);
        }
        project.save("algo/2/b.in", "");
        project.save("algo/3/check.py", ")");
        project.save("algo/4/options", "--fast");
        project.save("algo/5/a.out", "4");
        project.save_case("elsewhere/x/a.in", "", "");
        symlink("../elsewhere", project.home.join("algo/link")).unwrap();
        symlink("..", project.home.join("algo/1/loop")).unwrap();
        let said = ["b.in has no .out", "SyntaxError", "--fast", "2 passed, 1 failed, 1 skipped"];
        let run = project.assert_run("algo", 2, &said);
        let lines = run.stdout.lines().filter(|line| line.ends_with("MB"));
        let names: Vec<_> = lines.filter_map(|line| line.split_whitespace().nth(1)).collect();
        assert_eq!(names, ["1/9/a", "1/10/a", "5/a"]);
        assert!(project.rerun(&run).stdout.ends_with("\n0 passed, 1 failed\n"));
        project.assert_nothing_judged(&["algo", "--cmd", "true"], "one problem");
    }
}

#[test]
fn downloads_are_cases_as_they_are_named() {
    let project = Project::new();
    project.save("swea/sample_input (1).txt", "1\r\n");
    project
        .assert_nothing_judged(&["swea", "--cmd", "cat"], "without 'swea/sample_output (1).txt'");
    project.assert_run("swea|--cmd|echo 2|--bless", 0, &["wrote"]);
    project.assert_run("swea|--cmd|echo 2", 0, &["AC  swea/sample_input (1) "]);
    let run = project.assert_run("swea/sample_input (1).txt|--cmd|cat", 1, &["WA "]);
    assert!(project.rerun(&run).stdout.starts_with("WA "));
}

#[test]
fn a_folder_keeps_its_options_and_the_command_line_wins() {
    let project = Project::new();
    project.save_case("p/a.in", "", "1.0");
    project.save("p/options", "\u{feff}# SWEA\r\n--time-limit=0.2\r\n--tolerance 0.5\r\n");
    project.assert_run("p|--cmd|sleep 60", 1, &["after 0.2 s"]);
    project.assert_run("p|--cmd|echo 1.25|--time-limit|9", 0, &[]);
    project.assert_run("p|--cmd|echo 1.25|--time-limit|9|--tolerance|0.1", 1, &["WA "]);
}

#[test]
#[ignore = "the matrix of languages"]
fn a_program_that_opens_input_txt_finds_the_case_there() {
    let project = Project::new();
    project.save_case("p/a.in", "5\n", "5");
    project.save_case("p/b.in", "7\n", "7");
    project.save("p/input.txt", "5\n");
    project.save("input.txt", "5\n");
    for extension in extensions("py java cpp js") {
        let sources: &[_] = match extension {
            "py" => &[
                "import sys # it's\nsys.stdin = open('../../input.txt', 'r+')\nprint(input())",
                "import os\nprint(open(os.path.join(os.path.dirname(__file__), \"input.txt\")).read())",
            ],
            "java" => &["class A { public static void main(String[] a) throws Exception {\n\
                System.setIn(new java.io.FileInputStream(\"res/sample_input.txt\"));\n\
                System.out.write(System.in.read()); System.out.println(); } }"],
            "cpp" => &["#include <cstdio>\n\
                int main() { freopen(\"input.txt\", \"r\", stdin); putchar(getchar()); }"],
            _ => &["console.log('' + require('fs').readFileSync(__dirname + '/input.txt'))"],
        };
        for source in sources {
            let run =
                project.assert_file("p", &format!("p/a.{extension}"), source, 0, &["2 passed"]);
            assert_eq!(run.stderr.matches("the site will not have").count(), 1);
        }
    }
    if can_judge("py") {
        let run = project.assert_file("p", "a.py", "# open('input.txt')\nprint(input())", 0, &[]);
        assert!(!run.stderr.contains("the site will not have"), "{run:?}");
    }
    assert_eq!(fs::read_to_string(project.home.join("p/input.txt")).unwrap(), "5\n");
}

#[test]
fn a_given_program_is_for_the_folders_own_cases_and_not_for_a_problem_below() {
    let project = Project::new();
    project.save_case("p/a.in", "1\n", "1\n");
    project.save_case("p/other/a.in", "1\n", "2\n");
    project.save("p/other/main.py", "print(2)");
    project.assert_run("./p|--cmd|cat", 0, &["AC  p/a", "\n1 passed, 0 failed\n"]);
}

#[test]
fn a_problem_of_testdata_that_has_no_answers_says_so_beside_the_others() {
    let project = Project::with_a_case();
    project.write("new/input.txt", "1\n");
    let said = ["input.txt' is no case without", "1 passed, 0 failed, 1 skipped"];
    project.assert_run("emails/a|new", 0, &said);
}
