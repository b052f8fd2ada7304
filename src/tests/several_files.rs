//! Programs of several files: SWEA's Pro problems, and modules and headers beside a file.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

/// The names and the texts of a main that scores `twice`, and of its User Code.
fn pair(extension: &str) -> [(&'static str, &'static str); 2] {
    match extension {
        "py" => [
            (
                "main.py",
                "from solution import twice\nprint('#1', 100 * (twice(int(input())) == 6))",
            ),
            ("solution.py", "def twice(n):\n    return n * 2"),
        ],
        "java" => [
            (
                "Solution.java",
                "class Solution { public static void main(String[] a) {\n\
                int n = new UserSolution().twice(new java.util.Scanner(System.in).nextInt());\n\
                System.out.println(n == 6 ? \"#1 100\" : \"#1 0\"); } }",
            ),
            ("UserSolution.java", "class UserSolution {\nint twice(int n) { return n * 2; } }"),
        ],
        _ => [
            (
                "main.cpp",
                "#include <stdio.h>\nextern int twice(int n);\nstatic int n;\n\
                int main() { scanf(\"%d\", &n); puts(twice(n) == 6 ? \"#1 100\" : \"#1 0\"); }",
            ),
            ("user.cpp", "static int n;\nint twice(int m) { n = m; return n * 2; }"),
        ],
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_pro_problem_runs_as_downloaded_by_its_folder_or_either_half() {
    for extension in extensions("py java cpp") {
        let project = Project::new();
        let [(main, scoring), (user, code)] = pair(extension);
        project.save("pro/sample_input.txt", "3\r\n");
        project.save("pro/sample_output.txt", "#1 100\r\n");
        project.save(&format!("pro/{main}"), scoring);
        let comment: &[u8] = if extension == "py" { b"\n# \xc7\xae" } else { b"\n// \xc7\xae" };
        project.save(&format!("pro/{user}"), [code.as_bytes(), comment].concat());
        let [main, user] = [main, user].map(|name| format!("pro/{name}"));
        for words in ["pro", &main, &user, &format!("{user}|{main}")] {
            project.assert_run(words, 0, &["1 passed"]);
        }
        project.save(&user, edited(code, "n * 2", "n * 3"));
        project.assert_run("pro", 1, &["WA "]);
        project.save(&user, edited(code, "n * 2", "6 / (n - 3)"));
        let line = if extension == "py" { "\", line 2" } else { ":2" };
        project.assert_run("pro", 1, &["RE ", &format!("{}{line}", &user[4..])]);
    }
}

#[test]
fn parkings_main_gives_way_to_our_driver_and_namesakes_are_no_pair() {
    if can_judge("py") {
        let project = Project::with_real_cases("parking", &["example"]);
        project.save("solution.py", solution("parking", "py"));
        project.save("main.py", "from solution import init\nprint('#1 0')");
        for files in ["main.py", "solution.py", "main.py|solution.py"] {
            project.assert_run(&format!("parking/real-*|{files}"), 0, &["as User Code"]);
        }
        project.assert_file("parking/real-*", "main.py", "print('#1 0') # import solution", 1, &[]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_module_beside_the_file_is_found_and_editing_it_counts() {
    let project = Project::with_a_case();
    project.save("mine/heapq.py", "raise SystemExit(1)");
    project.save("mine/List.java", ")");
    for extension in extensions("py java cpp js rs") {
        let (source, module, text) = match extension {
            "py" => (
                "import heapq\nfrom function import N\nsolution = lambda e: N",
                "function.py",
                "N = 1",
            ),
            "java" => (
                "class A { int solution(String[] e) { return One.N; } }",
                "One.java",
                "class One { static final int N = 1; }",
            ),
            "cpp" => (
                "#include \"lib/내 #$.h\"\nint solution(std::vector<std::string>) { return N; }",
                "lib/내 #$.h",
                "int N = 1;",
            ),
            "js" => (
                "const { N } = require('./one');\nconst solution = (e) => N;",
                "one.js",
                "exports.N = 1;",
            ),
            _ => {
                ("mod one;\nfn main() { print!(\"{}\", one::N) }", "one.rs", "pub const N: u8 = 1;")
            }
        };
        for (text, status) in [(text, 0), (&text.replace('1', "2"), 1), (text, 0)] {
            project.save(&format!("mine/{module}"), text);
            project.assert_file("emails/a", &format!("mine/a.{extension}"), source, status, &[]);
        }
    }
    assert!(!project.home.join("mine/__pycache__").exists());
}

#[test]
fn several_files_are_one_program_and_a_relative_include_path_is_the_callers() {
    if can_judge("cpp") {
        let project = Project::with_a_case();
        project.save("a/main.cpp", "int one();\nint main() { __builtin_printf(\"%d\", one()); }");
        project.save("b/one.cpp", "#include <n.h>\nint one() { return N; }");
        for (number, status) in [(1, 0), (2, 1)] {
            project.save("lib/n.h", format!("#define N {number}"));
            let words = ["emails/a", "b/one.cpp", "a/main.cpp"];
            let run = Run::of(project.script().env("CXXFLAGS", "-Ilib").args(words));
            assert_eq!(run.status, Some(status), "{run:?}");
        }
        project.save("a.py", "");
        project.assert_nothing_judged(&["emails/a", "a/main.cpp", "a.py"], "one language");
    }
}
