//! Parking's User Code, in the forms in which people write it for SWEA.

use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, line_of, solution};

const CASES: &str = "parking/real-*";

fn project() -> Project {
    let names = [
        "init-forgets-the-last-case",
        "no-room-turns-a-car-away",
        "scores-0-for-wrong-count-too-high",
        "scores-each-case-alone",
        "search-sorts-before-taking-five",
        "towed-time-costs-five-fold",
    ];
    Project::with_real_cases("parking", &names)
}

/// The form passes, forged scripts too, and the same form with a mistake fails on a named call.
#[track_caller]
fn assert_form(project: &Project, file: &str, source: &str) {
    project.assert_file(CASES, file, source, 0, &["judged as User Code", "\n6 passed, 0 failed\n"]);
    let failure = r#"case 1, line 5: pullout(502, "10A0001"): expected -505, got -504"#;
    project.assert_file(CASES, file, edited(source, "* 5", "* 4"), 1, &[failure]);
}

#[test]
#[ignore = "the matrix of languages"]
fn alone_or_joined_with_a_main_that_is_not_run() {
    for extension in extensions("py java cpp") {
        let project = project();
        let alone = solution("parking", extension);
        let main = match extension {
            "py" => "import sys\nsys.stdin = open('sample_input.txt')\nT, MARK = map(int, input().split())\n\
                for case in range(T):\n    init(2, 2, 500)",
            "java" => "public class Solution {\n\
                static final class RESULT_E { int success = -1; String locname; }\n\
                static final class RESULT_S { int cnt = -1; String[] carlist = new String[5]; }\n\
                public static void main(String[] args) throws Exception {\n\
                System.setIn(new java.io.FileInputStream(\"res/sample_input.txt\")); } }",
            _ => "int main() { freopen(\"sample_input.txt\", \"r\", stdin); return 3; }",
        };
        for source in [alone.clone(), format!("{alone}\n{main}\n")] {
            assert_form(&project, &format!("a.{extension}"), &source);
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn java_under_other_names() {
    if can_judge("java") {
        let project = project();
        let alone = solution("parking", "java");
        let renamed = alone
            .replace("Solution.", "Main.")
            .replace("class UserSolution", "public class 주차장");
        assert_form(
            &project,
            "a.java",
            &format!("package swea.pro;\n// class RESULT_E {{}}\n{renamed}"),
        );
        let imports =
            "package swea;\nimport swea.Pro25964.RESULT_E;\nimport swea.Pro25964.RESULT_S;";
        assert_form(&project, "a.java", &format!("{imports}\n{}", alone.replace("Solution.", "")));
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn cpp_14_with_names_that_clash_with_headers() {
    if can_judge("cpp") {
        let project = project();
        // In C++17, `size` is ambiguous with the standard library's.
        let source =
            edited(&solution("parking", "cpp"), "int limit;", "int limit, size, read, link;");
        assert_form(&project, "a.cpp", &edited(&source, "limit = L;", "limit = size = read = L;"));
    }
}

#[test]
fn a_script_that_has_lost_its_cases_passes_nobody() {
    if can_judge("py") {
        let project = project();
        project.write("parking/real-scores-each-case-alone.in", "");
        project.assert_file(
            "parking/real-scores-each*",
            "a.py",
            solution("parking", "py"),
            2,
            &["as many cases"],
        );
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn state_lasts_from_one_case_to_the_next() {
    for extension in extensions("py java cpp") {
        let source = edited(&solution("parking", extension), "listed.clear()", "arrivals.size()");
        let source = source.replace("    arrivals.size()\n", "");
        let said =
            ["WA  parking/real-init-forgets-the-last-case", "case 2, line ", "expected cnt 0 []"];
        project().assert_file(CASES, &format!("a.{extension}"), source, 1, &said);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_crash_an_exit_or_a_hang_names_its_call() {
    for extension in extensions("py java cpp") {
        let project = project();
        let file = format!("a.{extension}");
        let [crash, exit, hang] = match extension {
            "py" => ["[][0]", "__import__('os')._exit(0)", "while True: pass"],
            "java" => ["free.get(99);", "System.exit(0);", "while (mTime > 0) { }"],
            _ => ["vacant[1 << 26].insert(1);", "exit(0);", "for (volatile int i = 1; i;) {}"],
        };
        let with = |code| {
            let stay = if extension == "py" {
                "stay = "
            } else if extension == "java" {
                "int stay"
            } else {
                "const int stay"
            };
            edited(&solution("parking", extension), stay, &format!("{code}\n    {stay}"))
        };
        let call = r#"case 1, line 5: pullout(502, "10A0001"): did not return"#;
        let line = line_of(&with(crash), crash);
        let place = if extension == "py" {
            format!("a.py\", line {line}")
        } else {
            format!("{file}:{line}")
        };
        project.assert_file("parking/real-towed*", &file, with(crash), 1, &["RE ", call, &place]);
        project.assert_file("parking/real-towed*", &file, with(exit), 1, &["RE ", call]);
        project.save(&file, with(hang));
        let run = project.run(&["parking/real-towed*", &file, "--time-limit", "1"]);
        assert!(run.stdout.starts_with("TLE ") && run.stdout.contains("did not return"), "{run:?}");
    }
}

#[test]
fn the_plain_form_passes_and_a_mistake_names_its_call() {
    for extension in extensions("py cpp") {
        assert_form(&project(), &format!("a.{extension}"), &solution("parking", extension));
    }
}
