//! C and C++ with sanitizers: they explain a failure or find a bad access, and cost the user nothing.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::can_judge;

/// Its one case has the answer 7.
fn project(file: &str, source: &str) -> Project {
    let project = Project::new();
    project.save_case("p/a.in", "7\n", "7\n");
    project.save(&format!("p/{file}"), source);
    project
}

#[test]
fn a_read_past_the_end_at_full_size_is_no_pass() {
    if !can_judge("c") || !can_judge("py") {
        return;
    }
    let source =
        "#include <stdio.h>\nint a[1000], zeros[9];\nint main() { int n; scanf(\"%d\", &n);\n\
        printf(\"%d\", n + a[n] * zeros[n % 9]); }";
    let project = project("mine.c", source);
    project.save("p/gen.py", "import random\nprint(random.randint(1, 1000))");
    project.save("p/brute.py", "print(input())");
    let said = ["RE  p", "memory that is not its own", "p/mine.c:4"];
    project.assert_run("stress|./p|--size|full|--rounds|2", 1, &said);
    project.assert_run("run|./p", 1, &said);
    project.assert_run("run|./p/a", 0, &["AC  p/a"]);
}

#[test]
fn a_crash_in_c_gets_its_line_though_a_function_is_inline() {
    if can_judge("c") {
        let source = "inline int half(int n) { return n / 2; }\nint *volatile nowhere;\n\
            int main() {\n  return half(*nowhere);\n}";
        project("mine.c", source).assert_run("./p", 1, &["RE  p/a", "SEGV at p/mine.c:4"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_crash_shows_all_that_was_printed_and_only_the_users_frames() {
    if !can_judge("cpp") {
        return;
    }
    for (crash, told) in [("*(volatile int*)0 = 1;", "SEGV"), ("raise(SIGTRAP);", "a failed check")]
    {
        let source = format!(
            "#include <csignal>\n#include <iostream>\nint main() {{ std::ios::sync_with_stdio(false);\n\
            std::cout << \"so far\";\n{crash} }}"
        );
        let said = ["so far\nRE  p/a", &format!("{told} at p/mine.cpp:5")];
        let run = project("mine.cpp", &source).assert_run("run|./p", 1, &said);
        assert!(run.stderr.len() < 500 && !run.stderr.contains("#0 "), "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn their_larger_frames_overflow_no_stack_of_the_users() {
    if !can_judge("cpp") {
        return;
    }
    let source = "#include <cstdio>\n#include <functional>\nint main() { int n; scanf(\"%d\", &n);\n\
        std::function<int(int)> f = [&](int k) { return k ? f(k - 1) | 1 : 7; }; printf(\"%d\", f(n)); }";
    let project = project("mine.cpp", source);
    project.save_case("p/deep.in", "1500000\n", "7\n");
    project.assert_run("run|./p/deep", 0, &["AC  p/deep"]);
    project.save_case("p/deep.in", "10000\n", "7\n");
    project.save("p/options", "--stack-limit 1");
    project.assert_run("run|./p/deep", 0, &["AC  p/deep"]);
}

#[test]
fn where_they_cannot_start_it_runs_without_them() {
    if can_judge("c") && cfg!(target_os = "linux") {
        let project = project("mine.c", "int main() { printf(\"%d\", 7 * ((char)200 < 0)); }");
        // As on Linux for arm64.
        project.save_script("cc", "exec gcc -funsigned-char \"$@\"");
        let mut bash = project.command("bash");
        bash.args(["-c", "ulimit -v 8000000 && \"$0\" run ./p"])
            .arg(project.root.join("run_tests.sh"));
        let run = Run::of(bash.env("CC", "./cc"));
        assert!(
            run.stdout.starts_with("7\nAC  p/a") && run.stderr.contains("without them"),
            "{run:?}"
        );
    }
}
