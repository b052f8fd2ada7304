//! The source files of a user's program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::data_files::{line_that_leads_out, with_relative_paths};
use super::pair;
use super::scan::{code_only, names, spans, Span};
use crate::data::form::Form;
use crate::languages::{self, Language, LANGUAGES};
use crate::support::text::shown_path;
use crate::support::{files, Result};

/// The modules of Python's library that solutions are named like. An import means the library's.
const PYTHONS_OWN: &str = "array bisect calendar code collections copy datetime decimal fractions \
    functools heapq itertools math numbers operator queue random re select statistics string sys time";

#[derive(Clone, Hash)]
pub struct Source {
    pub path: PathBuf,
    /// The name of its copy. Compilers get the copy, which is UTF-8 and which nobody edits.
    pub copy: String,
    pub text: String,
}

impl Source {
    pub fn read(path: &Path, copy: String) -> Result<Self> {
        let mut text = files::read_text(path)?;
        if text.contains('\0') {
            let name = shown_path(path);
            return Err(format!("{name} is UTF-16, or no text at all; save it as UTF-8").into());
        }
        let language = languages::of(path).ok_or("a source is in one of the languages")?;
        if let Some(decode) = language.decode.filter(|_| text.contains('\u{fffd}')) {
            text = decode(path)?;
        }
        Ok(Self { path: path.into(), copy, text: with_relative_paths(&text, language.comment) })
    }

    fn comment(&self) -> &'static str {
        languages::of(&self.path).map_or("//", |language| language.comment)
    }

    /// Refuses a source that would read the same stale file in every case.
    pub fn check_paths(&self) -> Result<()> {
        let Some(line) = line_that_leads_out(&self.text, self.comment()) else { return Ok(()) };
        let name = shown_path(&self.path);
        Err(format!(
            "{name} cannot be judged: line {line} leads out of its directory, \
            to a file that is not the case; read stdin, or open a plain name such as input.txt"
        ))?
    }

    /// Whether one of its strings has lost text, because the file is not UTF-8.
    pub fn has_garbled_string(&self) -> bool {
        let is_garbled =
            |(span, text): &(Span, &str)| *span == Span::Literal && text.contains('\u{fffd}');
        spans(&self.text, self.comment()).iter().any(is_garbled)
    }
}

/// The program's language and its sources, the main one first.
pub fn read(paths: &[PathBuf], form: Form) -> Result<(&'static Language, Vec<Source>)> {
    let mut paths = paths.to_vec();
    if let Some([main, user]) = paths.iter().find_map(|path| pair::of(path)) {
        paths.retain(|path| !files::is_same(path, &main) && !files::is_same(path, &user));
        // Where a driver makes the calls, it takes the place of the main.
        paths.splice(..0, form.is_stdin().then_some(main).into_iter().chain([user]));
    }
    let language = languages::of(&paths[0]).ok_or_else(|| {
        let known: Vec<_> = LANGUAGES.iter().flat_map(|row| row.extensions).copied().collect();
        let name = shown_path(&paths[0]);
        let known = known.join(" .");
        format!("{name} is none of .{known}; judge it with --cmd COMMAND")
    })?;
    paths.retain(|path| !["h", "hpp"].contains(&files::extension(path)));
    let mut sources = Vec::new();
    for path in &paths {
        if languages::of(path).map(|other| other.name) != Some(language.name) {
            return Err("the files of one program must be in one language".into());
        } else if sources.iter().any(|source: &Source| source.copy == files::name(path)) {
            return Err(format!("{} has the name of another FILE", shown_path(path)).into());
        }
        sources.push(Source::read(path, files::name(path))?);
    }
    let is_imported = |own: &Source| {
        let mut others = sources.iter().filter(|other| other.path != own.path);
        others.any(|other| {
            imported_names(&other.text, language.comment).contains(&files::stem(&own.path))
        })
    };
    let main = sources.iter().position(|source| !is_imported(source)).unwrap_or(0);
    sources[..=main].rotate_right(1);
    sources[0].copy = format!("judged_file.{}", language.extensions[0]);
    Ok((language, sources))
}

/// The names of the files that the source imports, without their extensions.
fn imported_names(source: &str, comment: &str) -> Vec<String> {
    let is_code = |(span, _): &(Span, &str)| *span != Span::Comment;
    let blank = |span| if is_code(&span) { span.1 } else { "\n" };
    let text: String = spans(source, comment).into_iter().map(blank).collect();
    let lines = text.split(['\n', ';']).map(str::trim);
    match comment {
        "#" => lines.flat_map(python_modules).map(String::from).collect(),
        _ => lines.filter_map(included_file).collect(),
    }
}

fn python_modules(line: &str) -> Vec<&str> {
    let modules = match line.split_once(' ') {
        Some(("import", modules)) => modules,
        Some(("from", rest)) => rest.split(" import").next().unwrap_or_default(),
        _ => return Vec::new(),
    };
    let tops = modules.split(',').filter_map(|module| module.trim().split([' ', '.']).next());
    tops.filter(|name| !PYTHONS_OWN.split(' ').any(|own| own == *name)).collect()
}

/// The file that a line of C, C++, JavaScript or Rust names, unless that is of the language's
/// library.
fn included_file(line: &str) -> Option<String> {
    if let Some(module) = line.trim_start_matches("pub ").strip_prefix("mod ") {
        return Some(module.trim().into());
    }
    let (before, rest) = line.split_once(['"', '\''])?;
    let path = rest.split(['"', '\'']).next()?;
    let is_import = ["require(", "import", "from"].iter().any(|word| before.contains(word));
    (before.starts_with("#include") || (is_import && path.starts_with('.')))
        .then(|| files::stem(path.as_ref()))
}

/// The classes that the code names and does not declare.
fn undeclared_classes(code: &str) -> BTreeSet<&str> {
    let words: Vec<_> = names(code).iter().flat_map(|name| name.1.split('.')).collect();
    let declared: BTreeSet<_> =
        words.windows(2).filter(|pair| pair[0] == "class").map(|pair| pair[1]).collect();
    words.into_iter().filter(|word| !declared.contains(word)).collect()
}

/// The paths of the files beside this one that it uses, if they exist.
pub fn used_neighbours(path: &Path) -> Vec<PathBuf> {
    let (Some(language), Ok(text)) = (languages::of(path), files::read_text(path)) else {
        return Vec::new();
    };
    let beside = |name: &str| path.with_file_name(format!("{name}.{}", files::extension(path)));
    let mut used: Vec<_> = match language.name {
        // Java alone uses a file without importing it, so a name that it has may be the library's.
        "java" => {
            let code = code_only(&text, language.comment);
            undeclared_classes(&code)
                .into_iter()
                .map(beside)
                .filter(|file| !has_entry(file))
                .collect()
        }
        _ => imported_names(&text, language.comment).iter().map(|name| beside(name)).collect(),
    };
    used.retain(|file| file != path);
    used
}

/// The file's lines that have a name outside comments and literals, without their indentation.
pub fn code_lines(path: &Path) -> Vec<String> {
    let text = files::read_text(path).unwrap_or_default();
    let code = code_only(&text, languages::of(path).map_or("//", |language| language.comment));
    let mut start = 0;
    let has_code = |line: &&str| {
        start += line.len();
        code[start - line.len()..start].contains(char::is_alphabetic)
    };
    text.split_inclusive('\n').filter(has_code).map(|line| line.trim().into()).collect()
}

/// Whether the Java file has a `main` or a `solution` of its own.
fn has_entry(file: &Path) -> bool {
    let code = code_only(&files::read_text(file).unwrap_or_default(), "//");
    names(&code).iter().any(|name| ["main", "solution"].contains(&name.1))
}

/// The folders of the sources, where their modules and headers are found.
pub fn folders(sources: &[Source]) -> Vec<String> {
    let folders = sources.iter().flat_map(|source| files::folder_of(&source.path).canonicalize());
    folders.map(|folder| folder.to_string_lossy().into()).collect()
}

/// The message with the user's name for each file in place of its copy's in `folder`.
pub fn with_own_names(message: &str, sources: &[Source], folder: &Path) -> String {
    let Some(main) = sources.first() else { return message.into() };
    // While it was compiled, the folder's name had a suffix, which `assert` remembers.
    let mut parts = message.split(&*folder.to_string_lossy()).collect::<Vec<_>>();
    for part in &mut parts[1..] {
        *part = part.split_once('/').map_or(*part, |(_, name)| name);
    }
    parts.concat().replace(&main.copy, &shown_path(&main.path))
}

/// The files beside the sources, in their language, that their code names, and so on from those.
pub fn neighbours(sources: &[Source]) -> Result<Vec<Source>> {
    let mut others = files::list(files::folder_of(&sources[0].path))?;
    others.retain(|path| {
        files::extension(path) == files::extension(&sources[0].path)
            && !sources.iter().any(|source| files::name(&source.path) == files::name(path))
    });
    let mut all = sources.to_vec();
    let mut next = 0;
    while let Some(code) = all.get(next).map(|source| code_only(&source.text, "//")) {
        let classes = undeclared_classes(&code);
        let is_named = |path: &PathBuf| classes.contains(&*files::stem(path));
        let named: Vec<_> = others.iter().filter(|path| is_named(path)).cloned().collect();
        others.retain(|path| !named.contains(path));
        for path in named {
            all.push(Source::read(&path, files::name(&path))?);
        }
        next += 1;
    }
    Ok(all.split_off(sources.len()))
}

#[cfg(test)]
mod tests {
    use super::imported_names;

    #[test]
    fn only_a_file_of_the_users_counts_as_imported() {
        let python = "from math import gcd\nimport heapq, tree as t # , note\nfrom util.a import b\n# import old";
        assert_eq!(imported_names(python, "#"), ["tree", "util"]);
        let others = "#include <queue>\n#include \"heap.h\"\nconst fs = require('fs');\n\
            const { a } = require('./lib.js');\nimport b from \"./b\";\n// mod old;\npub mod c;";
        assert_eq!(imported_names(others, "//"), ["heap", "lib", "b", "c"]);
    }
}
