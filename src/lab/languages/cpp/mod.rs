//! C++. A file is called if it compiles together with a driver.

use std::path::PathBuf;

use super::common::{pair, source, tool};
use super::{embedded, Job, Language, Need, Program};
use crate::data::form::Form;
use crate::data::prototype::{Declared, Prototype};
use crate::support::cache::cached;
use crate::support::terminal::progress;
use crate::support::text::shown_path;
use crate::support::{files, Result};

pub const LANGUAGE: Language = Language {
    name: "cpp",
    extensions: &["cpp", "cc", "cxx"],
    tools: &[Need { program: "g++", variable: "CXX", version: &["--version"] }],
    flags: "CXXFLAGS",
    drivers: embedded!(
        "host.hpp",
        "host.cpp",
        "function.hpp",
        "parking.hpp",
        "parking.inc",
        "gnu.hpp"
    ),
    compile_drivers,
    compile: compile_cpp,
    program,
    templates: embedded!(
        "templates/parking.cpp",
        "templates/permutation.cpp",
        "templates/stdin.cpp"
    ),
    function_template: Some(template),
    ..Language::PLAIN
};

/// The file that keeps the compiler's arguments, for the build with sanitizers.
const RECIPE: &str = "recipe";
/// What `<bits/stdc++.h>` includes for the compilers that lack it, such as that of macOS.
const HEADERS: &str =
    "algorithm any array atomic bit bitset cassert cctype cfloat charconv chrono \
    cinttypes climits cmath complex cstdarg cstddef cstdint cstdio cstdlib cstring ctime cwchar \
    deque forward_list fstream functional iomanip iostream iterator limits list map memory mutex \
    numbers numeric optional queue random ranges regex set span sstream stack stdexcept string \
    string_view thread tuple unordered_map unordered_set utility valarray variant vector";
/// Makes clang and libc++ take what GCC takes.
const AS_ON_THE_SITES: &str = "-Wno-c++11-narrowing -Wno-register -Wno-reserved-user-defined-literal \
    -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION";

/// The last two check each index of a container, in GCC's library and in clang's.
const SANITIZERS: &str = "-O0 -g -fsanitize=address,undefined -D_GLIBCXX_ASSERTIONS \
    -D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST";

fn compile_drivers(job: &Job) -> Result<()> {
    let include = |name| format!("#if __has_include(<{name}>)\n#include <{name}>\n#endif\n");
    let all: String = HEADERS.split(' ').map(include).collect();
    files::make_folder(&job.drivers.join("bits"))?;
    files::write(&job.drivers.join("bits/stdc++.h"), all)?;
    tool::run(&command(
        job,
        &["-std=gnu++14", "-c", "{drivers}/host.cpp"],
        &["-o", &job.driver("host.o")],
    ))
}

fn compile_cpp(job: &Job) -> Result<bool> {
    // SWEA compiles C++14, and some code that it accepts is no C++17.
    let (first, others): (_, &[_]) = match job.form {
        Form::ParkingCalls => ("-std=gnu++14", &["-std=gnu++17"]),
        Form::Function { .. } => ("-std=gnu++17", &["-std=gnu++2a"]),
        Form::Stdin if pair::of(&job.sources[0].path).is_some() => {
            ("-std=gnu++14", &["-std=gnu++17", "-std=gnu++2a"])
        }
        Form::Stdin => ("-std=gnu++17", &["-std=gnu++2a", "-std=gnu++14"]),
    };
    let text = &job.sources[0].text;
    let mut flags: Vec<_> = AS_ON_THE_SITES.split(' ').chain(["-idirafter", "{drivers}"]).collect();
    if text.contains("__gcd") || text.contains("__lg") {
        flags.extend(["-include", "{drivers}/gnu.hpp"]);
    }
    let compile = |inputs: &[&str]| {
        let with = |standard| compile(job, &[&[standard], &flags[..], inputs].concat());
        with(first).or_else(|errors| others.iter().find_map(|other| with(other).ok()).ok_or(errors))
    };
    if !job.form.is_stdin() && job.form.entries().iter().all(|name| text.contains(name)) {
        files::write(&job.folder.join("judge_unit.cpp"), unit(job))?;
        let Err(errors) = compile(&[
            "-Dmain=judge_own_main",
            "{folder}/judge_unit.cpp",
            "{drivers}/host.o",
            "-pthread",
        ]) else {
            return Ok(true);
        };
        let errors = errors.to_string();
        // The second is how GNU's linker gives a location. The file alone gets its own name there.
        if !errors.contains("judge_driver") && !errors.contains("judge_unit.cpp:(") {
            let lines = errors.lines().filter(|line| !line.contains("judge_unit.cpp:"));
            return Err(lines.collect::<Vec<_>>().join("\n").into());
        }
    }
    compile(&["{folder}/judged_file.cpp"]).map(|()| false)
}

/// The driver, the user's code, and the lines that join them.
fn unit(job: &Job) -> String {
    let user = format!("#include \"{}\"\n", job.sources[0].copy);
    if let Form::ParkingCalls = job.form {
        return format!("#include <parking.hpp>\n{user}#include <parking.inc>\n");
    }
    let depths = job.form.depths();
    let list =
        |item: &dyn Fn(usize) -> String| (0..depths.len()).map(item).collect::<Vec<_>>().join(", ");
    let classes = list(&|at| format!("class A{at}"));
    let types = list(&|at| format!("A{at}"));
    // `judge_driver_pick` takes the overload that has as many parameters as there are arguments.
    // One that has more is called by its name, as a pointer knows no default arguments.
    format!(
        "#include <function.hpp>\n\
        template <class R, class... A> R judge_driver_by_name(A...);\n\
        template <class R, {classes}> auto judge_driver_pick(R (*f)({types}), int) -> decltype(f)\n\
        {{ return f; }}\n\
        template <class R, {classes}, class... More>\n\
        auto judge_driver_pick(R (*)({types}, More...), long) -> R (*)({types})\n\
        {{ return judge_driver_by_name<R, {types}>; }}\n{user}\
        template <class R_, class... A_> R_ judge_driver_by_name(A_... a_)\n\
        {{ return ::solution(static_cast<A_&&>(a_)...); }}\n\
        void judge_driver::play() {{ call<{}>(judge_driver_pick(::solution, 0)); }}\n",
        list(&|at| depths[at].to_string()),
    )
}

/// Compiles the sources, of which `recipe` names the first. In it, `{folder}` and `{drivers}` stand
/// for those folders, which are renamed when done.
pub fn compile(job: &Job, recipe: &[&str]) -> Result<()> {
    let mut recipe: Vec<_> = recipe.iter().map(|word| word.to_string()).collect();
    for other in &job.sources[1..] {
        let mut lines = job.sources.iter().flat_map(|source| source.text.lines());
        if !lines.any(|line| pair::includes(line, &other.path)) {
            recipe.insert(1, format!("{{folder}}/{}", other.copy));
        }
    }
    recipe.extend(source::folders(job.sources).iter().map(|folder| format!("-iquote{folder}")));
    files::write(&job.folder.join(RECIPE), recipe.join("\0"))?;
    let recipe: Vec<_> = recipe.iter().map(String::as_str).collect();
    let words = command(job, &recipe, &["-MMD", "-MF", "-", "-o", &job.path("program")]);
    let rules = tool::stdout(&words).map_err(|errors| without_flag_notes(&errors.to_string()))?;
    let mut paths = prerequisites(&rules);
    paths.retain(|path| !path.starts_with(job.folder) && !path.starts_with(job.drivers));
    match paths.iter().find(|path| !path.is_file()) {
        Some(path) => {
            Err(format!("cannot follow edits of {}: rename its folder", shown_path(path)))?
        }
        None => job.include(&paths),
    }
}

/// The files that these rules, in the syntax of make, depend on.
fn prerequisites(rules: &str) -> Vec<PathBuf> {
    let rules = rules.replace("\\\n", "").replace("\\ ", "\0");
    let words = rules.split([' ', '\n']).filter(|word| !word.is_empty() && !word.ends_with(':'));
    let escapes = [("\0", " "), ("\\\t", "\t"), ("\\#", "#"), ("\\:", ":"), ("$$", "$")];
    let unescaped = |word: &str| {
        escapes.iter().fold(word.to_string(), |word, (escape, plain)| word.replace(escape, plain))
    };
    words.map(|word| unescaped(word).into()).collect()
}

/// After any error, GCC remarks on each of our flags that only other compilers know.
fn without_flag_notes(errors: &str) -> String {
    let lines = errors.lines().filter(|line| !line.ends_with("to silence earlier diagnostics"));
    let errors = lines.collect::<Vec<_>>().join("\n");
    errors.trim_end_matches("At global scope:").trim_end_matches("At top level:").into()
}

fn command(job: &Job, recipe: &[&str], last: &[&str]) -> Vec<String> {
    // `char` is signed on the sites, and not on Linux for arm64.
    let mut words = job.tools[0].with(&["-O2", "-w", "-DONLINE_JUDGE", "-fsigned-char"]);
    // Else a function that lacks its `return` runs on into other code. Sanitizers tell more.
    if !(job.flags.concat() + &last.concat()).contains("-fsanitize") {
        words.extend(["-fsanitize=return", "-fsanitize-undefined-trap-on-error"].map(String::from));
    }
    words.extend(recipe.iter().map(|word| match word.split_once('}') {
        Some(("{folder", name)) => job.path(name.trim_start_matches('/')),
        Some(("{drivers", name)) => job.driver(name.trim_start_matches('/')),
        _ => word.to_string(),
    }));
    words.extend(job.flags.iter().cloned().chain(last.iter().map(|word| word.to_string())));
    words
}

pub fn program(job: &Job) -> Program {
    let mut program = Program::binary(&job.folder.join("program"));
    program.rounds = (!job.form.is_stdin()).then(|| program.words.clone());
    let recipe = files::read_text(&job.folder.join(RECIPE)).unwrap_or_default();
    let sanitizers: Vec<_> = SANITIZERS.split(' ').collect();
    program.sanitizer_build = command(job, &recipe.split('\0').collect::<Vec<_>>(), &sanitizers);
    program
}

/// The same C or C++ program with sanitizers. The error is that it cannot be compiled so.
pub fn build_with_sanitizers(program: &Program) -> Option<Result<Program>> {
    program.has_sanitizers().then_some(())?;
    let folder = cached(&program.sources[0].path, "sanitizers", &program.folder, |folder| {
        progress("compiling with sanitizers");
        let path = |name| folder.join(name).to_string_lossy().into();
        files::write(&folder.join("sanitized.c"), include_str!("sanitized.c"))?;
        let more = [path("sanitized.c"), "-o".into(), path("program")];
        tool::run(&[&program.sanitizer_build[..], &more].concat())
    });
    progress("");
    Some(folder.map(|folder| {
        let words = Program::binary(&folder.join("program")).words;
        // Its frames are larger, so a small stack is not for it.
        Program { words, sanitizer_build: Vec::new(), stack_limit: None, ..program.clone() }
    }))
}

fn template(prototype: &Prototype) -> String {
    let spelt =
        |kind: Declared| kind.spelt(["int", "long long", "double", "bool", "string"], "vector<T>");
    let list = prototype.list(|name, kind| format!("{} {name}", spelt(kind)));
    let result = spelt(prototype.result);
    let blank = match prototype.result.blank("", "false") {
        "" => String::new(),
        blank => format!(" = {blank}"),
    };
    format!(
        "#include <string>\n#include <vector>\n\nusing namespace std;\n\n\
        {result} solution({list}) {{\n    {result} answer{blank};\n    return answer;\n}}\n"
    )
}
