//! Compiling a user's file: once, out of its way, and with the tools that they choose.

use std::fs;

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

#[test]
#[ignore = "the matrix of languages"]
fn a_compile_error_is_shown_once_with_the_users_name_and_line() {
    let project = Project::with_cases(3);
    for extension in extensions("py java cpp js c rs") {
        let place = if extension == "py" {
            "bad.py\", line 3".into()
        } else {
            format!("bad.{extension}:3")
        };
        let run = project.assert_file(
            "emails/case*",
            &format!("bad.{extension}"),
            "\n\n) solution\n",
            2,
            &[&place],
        );
        assert!(run.stdout.is_empty() && run.stderr.matches("run_tests.sh").count() == 1);
        assert!(!run.stderr.contains("-Wno-"), "{run:?}");
    }
}

#[test]
fn a_file_that_cannot_be_judged_says_why() {
    let project = Project::with_a_case();
    project.assert_file("emails/a", "a.kt", "", 2, &["--cmd"]);
    project.assert_nothing_judged(&["emails", "typo.py"], "no file typo.py");
    project.assert_nothing_judged(&["emails", "old/typo.py"], "no file or folder old/typo.py");
    project.save("a.py", "");
    project.assert_nothing_judged(&["emails", "a.py", "--cmd", "true"], "exclude each other");
    let run = Run::of(project.script().env("PYTHON", "pypy9").args(["emails/a", "a.py"]));
    assert!(run.status == Some(2) && run.stderr.contains("pypy9 is missing"), "{run:?}");
}

#[test]
fn a_file_is_compiled_again_only_when_it_or_its_flags_change() {
    if can_judge("cpp") {
        let project = Project::with_a_case();
        let log = project.home.join("log");
        project
            .save_script("compiler", r#"case $* in *program) echo >>"$LOG"; esac; exec g++ "$@""#);
        let source = "int main() { __builtin_printf(ONE); }";
        let judge = |source: &str, flags: &str| {
            project.save("a.cpp", source);
            let mut script = project.script();
            script.env("CXX", "./compiler").env("CXXFLAGS", flags).env("LOG", &log);
            let status = Run::of(script.args(["emails/a", "a.cpp"])).status.unwrap();
            (status, fs::read(&log).unwrap().len())
        };
        assert_eq!(judge(source, "-DONE=\"1\""), (0, 1));
        assert_eq!(judge(source, "-DONE=\"1\""), (0, 1));
        // A wrong answer is also built with the sanitizers.
        assert_eq!(judge(source, "-DONE=\"2\""), (1, 3));
        assert_eq!(judge(&edited(source, "ONE", "\"3\""), "-DONE=\"1\""), (1, 5));
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn nothing_is_written_beside_the_file_and_its_name_stays_text() {
    let project = Project::with_real_cases("printer", &["example-1"]);
    fs::create_dir(project.home.join("mine")).unwrap();
    let extensions = extensions("py java cpp js");
    for extension in &extensions {
        let file = format!("mine/-$(touch x) \x1b'@.{extension}");
        let run =
            project.assert_file("printer/real-*", &file, solution("printer", extension), 0, &[]);
        assert!(!run.stderr.contains('\x1b'));
    }
    assert_eq!(fs::read_dir(project.home.join("mine")).unwrap().count(), extensions.len());
}

#[test]
#[ignore = "the matrix of languages"]
fn bench_times_a_file_beside_our_solver() {
    if can_judge("cpp") {
        let project = Project::new();
        let source =
            "#include <bits/stdc++.h>\nint main() { std::string s; for (int n; std::cin >> n;) {\n\
            if (n < 10) s += char('0' + n); else { std::sort(s.begin(), s.end());\n\
            while (--n) std::next_permutation(s.begin(), s.end()); } } std::cout << s; }";
        project.save("a.cpp", source);
        let run = project.run(&["bench", "permutation", "a.cpp"]);
        assert!(run.status == Some(0) && run.stdout.matches("x\n").count() == 2, "{run:?}");
    }
}

#[test]
fn an_old_python_is_refused_by_its_version() {
    if !can_judge("py") {
        return;
    }
    let project = Project::with_a_case();
    project.save_script(
        "old",
        r#"exec python3 -c "import sys; sys.version_info = (3, 7); exec(sys.argv[3])" "$@""#,
    );
    project.save("a.py", "print(1)");
    let run = Run::of(project.script().env("PYTHON", "./old").args(["emails/a", "a.py"]));
    assert!(run.status == Some(2) && run.stderr.contains("3.8 or later is needed"), "{run:?}");
}

#[test]
fn an_edited_header_counts_in_a_folder_of_any_name() {
    if !can_judge("c") {
        return;
    }
    let project = Project::with_a_case();
    let folder = "a\tb #$:c";
    project.save(&format!("{folder}/a.c"), "#include \"n.h\"\nint main() { __builtin_puts(N); }");
    for (number, status) in [(1, 0), (2, 1)] {
        project.save(&format!("{folder}/n.h"), format!("#define N \"{number}\""));
        project.assert_run(&format!("emails/a|{folder}/a.c"), status, &[]);
    }
}
