//! What one toolchain takes and another does not. `.ci/toolchains` runs these on old and new ones.

use crate::binaries::Run;
use crate::project::Project;
use crate::sources::{can_judge, edited, extensions, solution};

#[test]
#[ignore = "the matrix of languages"]
fn c_and_cpp_as_gcc_takes_them_on_the_sites() {
    let project = Project::with_a_case();
    for extension in extensions("cpp c") {
        let source = match extension {
            "cpp" => "#include <bits/stdc++.h>\nusing namespace std;\nstruct P { int a, b; };\n\
                int solution(vector<string> v) { P p{1, v.size()}; valarray<int> w{4, 6};\n\
                random_shuffle(v.begin(), v.end()); return __gcd(w[0], w[1]) - std::__lg(3) * p.b; }",
            _ => "main() { printf(\"%d\", abs(-1)); return 0; }",
        };
        project.assert_file("emails/a", &format!("a.{extension}"), source, 0, &[]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_comparator_that_is_not_const_is_named_where_the_compiler_refuses_it() {
    if can_judge("cpp") {
        let project = Project::with_a_case();
        // A `const` set needs a `const` comparator in every library and every standard.
        let source = "#include <bits/stdc++.h>\n\
            struct Less { bool operator()(int a, int b) { return a < b; } };\n\
            int solution(std::vector<std::string>) { const std::set<int, Less> all{1}; return all.count(1); }";
        project.assert_file("emails/a", "a.cpp", source, 2, &["needs `const`"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn user_code_is_compiled_as_cpp_14_first() {
    if can_judge("cpp") {
        let project = Project::with_real_cases("parking", &["example"]);
        let source = solution("parking", "cpp")
            + "\n#if __cplusplus > 201402L\n#define enter broken\n#endif\n";
        project.assert_file("parking/real-*", "a.cpp", source, 0, &["as User Code"]);
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn java_returns_any_collection_and_may_have_a_short_main() {
    if can_judge("java") {
        let project = Project::new();
        project.save_case("own/a.args", "[2, 1]", "[[1, 2], [2]]");
        let source = "import java.util.*;\nclass Solution { Object solution(List<Integer> a) {\n\
            return Arrays.asList(new TreeSet<>(a), new ArrayDeque<>(a.subList(0, 1))); } }";
        project.assert_file("./own", "a.java", source, 0, &[]);

        // As on a Mac, which has no locale of the name that the judge sets.
        project.save_script(
            "bin/java",
            r#"PATH=${PATH#*:} exec java -Dstdout.encoding=US-ASCII "$@""#,
        );
        project.save_case("text/a.in", "", "한글");
        project.save("a.java", "class Main { void main() { System.out.println(\"한글\"); } }");
        let run = Run::of(project.script_with_bin().args(["./text", "a.java"]));
        assert_eq!(run.status, Some(0), "{run:?}");
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn deep_recursion_passes_where_the_system_caps_the_stack() {
    let project = Project::with_a_case();
    for extension in extensions("py java cpp js") {
        let function = "int deep(int n) { return n == 0 ? 1 : deep(n - 1) % 7; }";
        let script = edited(function, "int deep(int ", "function deep(");
        let sources = match extension {
            "py" => {
                let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
                    def deep(n): return deep(n - 1) % 7 if n else 1\n";
                ["def solution(e): return deep(500000)", "print(deep(499999 + int(input())))"]
                    .map(|end| format!("{deep}{end}"))
                    .to_vec()
            }
            "java" => {
                vec![format!(
                    "class A {{ static {function} public static void main(String[] e) {{ System.out.println(deep(1000000)); }} }}"
                )]
            }
            "cpp" => vec![format!(
                "{function} int solution(std::vector<std::string>) {{ return deep(1000000); }}"
            )],
            _ => {
                vec![format!("{script}\nprocess.stdin.once('data', () => console.log(deep(1e6)));")]
            }
        };
        for (source, cap) in
            sources.iter().flat_map(|source| [(source, ""), (source, "ulimit -s 8192")])
        {
            project.save(&format!("a.{extension}"), source);
            let steps = format!("{cap}\n\"$0\" emails/a a.{extension}");
            let run = Run::of(
                project.command("bash").args(["-c", &steps]).arg(project.root.join("run_tests.sh")),
            );
            assert_eq!(run.status, Some(0), "{cap}: {source}: {run:?}");
        }
    }
}

#[test]
#[ignore = "the matrix of languages"]
fn a_java_function_gets_the_jvms_own_stack() {
    if can_judge("java") {
        let project = Project::with_a_case();
        let source = "class A { int deep(int n) { return n == 0 ? 1 : deep(n - 1) % 7; }\n\
            int solution(String[] e) { return deep(200000); } }";
        project.assert_file("emails/a", "a.java", source, 1, &["RE ", "overflows Java's stack"]);
        project.assert_run("emails/a|a.java|--stack-limit|256", 0, &[]);
    }
}
