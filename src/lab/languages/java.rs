//! Java: making any file compile where it lies. The host finds its methods by reflection.

use super::{tool, Job, Tool};
use crate::files::{self, Result};
use crate::judge::{Form, Program};

pub fn compile(job: &Job) -> Result<Form> {
    let code = code_only(job.source);
    files::write(&job.folder.join(job.copy), without_public_classes(job.source, &code))?;
    files::make_folder(&job.folder.join("classes"))?;
    let mut arguments =
        vec!["-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData"];
    arguments.extend(["-J-Dfile.encoding=UTF-8", "-encoding", "UTF-8", "-nowarn", "-proc:none"]);
    // Joining strings the newer way is set up anew for each class loader, which slows `stress`.
    arguments.extend([
        "-XDstringConcat=inline",
        "-Xmaxerrs",
        "8",
        "-cp",
        "classes",
        "-d",
        "classes",
    ]);
    arguments.extend([job.copy, "Host.java", "Classes.java", "Function.java", "Parking.java"]);
    let holder = result_classes(&code).filter(|_| job.wanted.form == Form::UserCode);
    if let Some((file, text)) = &holder {
        files::make_folder(&job.folder.join("main"))?;
        files::write(&job.folder.join(file), text)?;
        arguments.push(file);
    }
    tool::run(job.folder, &in_utf8(&job.tools[0], &arguments))?;
    job.probe(program)
}

pub fn program(job: &Job, form: Form) -> Program {
    // A small young generation keeps the peak near what the program holds, whatever the machine.
    let memory = ["-XX:+UseSerialGC", "-Xms64m", "-Xmn32m", "-Xss256m", "-XX:-UsePerfData"];
    // Code that bets on the branches taken so far loses seconds when a deep recursion returns.
    let no_bets = ["-XX:PerMethodTrapLimit=0", "-XX:PerBytecodeTrapLimit=0"];
    let rest = ["-XX:-OmitStackTraceInFastThrow", "-Dfile.encoding=UTF-8", "-DONLINE_JUDGE=true"];
    let host = ["-cp", &job.path("classes"), "judgedriver.Host", &job.wanted.word()];
    let words = |more: &[&str]| {
        in_utf8(&job.tools[1], &[&memory[..], &no_bets, &rest, more, &host].concat())
    };
    // Classes that last for one round do not repay the optimising compiler.
    Program { host: Some(words(&["-XX:TieredStopAtLevel=1"])), ..Program::hosted(words(&[]), form) }
}

/// Under another locale, Java cannot open a file whose name is Korean, as that of a class may be.
fn in_utf8(tool: &Tool, arguments: &[&str]) -> Vec<String> {
    [vec!["env".into(), "LC_ALL=C.UTF-8".into()], tool.with(arguments)].concat()
}

/// The source with its comments and literals blanked, byte for byte.
fn code_only(source: &str) -> String {
    let (mut code, mut rest) = (String::new(), source);
    while let Some(first) = rest.chars().next() {
        let pairs = [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
        let Some((open, close)) = pairs.into_iter().find(|(open, _)| rest.starts_with(open)) else {
            code.push(first);
            rest = &rest[first.len_utf8()..];
            continue;
        };
        let (bytes, mut end) = (rest.as_bytes(), open.len());
        while end < bytes.len() && !bytes[end..].starts_with(close.as_bytes()) {
            end += if bytes[end] == b'\\' && first != '/' { 2 } else { 1 };
        }
        let end = rest.len().min(end + close.len());
        code += &" ".repeat(end);
        rest = &rest[end..];
    }
    code
}

/// The names in the code, dotted ones whole, each with its place.
fn names(code: &str) -> Vec<(usize, &str)> {
    let parts = code.split(|c: char| !c.is_alphanumeric() && !"_$.".contains(c));
    let place = |part: &str| part.as_ptr() as usize - code.as_ptr() as usize;
    parts.filter(|part| !part.is_empty()).map(|part| (place(part), part)).collect()
}

/// A class that is not public may lie in a file of any name.
fn without_public_classes(source: &str, code: &str) -> String {
    let (mut source, names) = (source.to_string(), names(code));
    for (index, &(place, name)) in names.iter().enumerate().filter(|(_, name)| name.1 == "public") {
        let mut next = names[index + 1..].iter().map(|name| name.1);
        let kind = next.find(|word| !["final", "abstract", "strictfp", "sealed"].contains(word));
        if matches!(kind, Some("class" | "interface" | "enum" | "record")) {
            source.replace_range(place..place + name.len(), "      ");
        }
    }
    source
}

/// The file and the text of SWEA's result classes, in the class that the code expects them in,
/// unless it has its own.
fn result_classes(code: &str) -> Option<(String, String)> {
    let names: Vec<_> = names(code).into_iter().map(|name| name.1).collect();
    let after =
        |keyword| names.windows(2).filter(move |pair| pair[0] == keyword).map(|pair| pair[1]);
    if after("class").any(|name| name == "RESULT_E") {
        return None;
    }
    let holder = names.iter().find_map(|name| name.strip_suffix(".RESULT_E"))?;
    let imported = after("import").find(|name| name.ends_with(&format!(".{holder}")));
    let (package, class) = match imported.unwrap_or(holder).rsplit_once('.') {
        Some((package, class)) => (Some(package), class),
        None => (after("package").next(), holder),
    };
    let package = package.map(|package| format!("package {package};")).unwrap_or_default();
    let text = include_str!("drivers/java/Solution.java").replace("Solution", class);
    Some((format!("main/{class}.java"), package + &text))
}
