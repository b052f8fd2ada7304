//! The source files of a user's program.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::data_files::with_relative_paths;
use super::pair;
use super::scan::{code_only, names, pieces, Piece};
use crate::data::form::Form;
use crate::languages::{self, Language, LANGUAGES};
use crate::support::text::shown_path;
use crate::support::{files, Result};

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

    /// Whether one of its strings has lost text, because the file is not UTF-8.
    pub fn has_garbled_string(&self) -> bool {
        let comment = languages::of(&self.path).map_or("//", |language| language.comment);
        let is_garbled =
            |(piece, text): &(Piece, &str)| *piece == Piece::Literal && text.contains('\u{fffd}');
        pieces(&self.text, comment).iter().any(is_garbled)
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
        others.any(|other| imported_names(&other.text).any(|name| name == files::stem(&own.path)))
    };
    let main = sources.iter().position(|source| !is_imported(source)).unwrap_or(0);
    sources[..=main].rotate_right(1);
    sources[0].copy = format!("judged_file.{}", language.extensions[0]);
    Ok((language, sources))
}

/// The words on the lines that import something.
fn imported_names(text: &str) -> impl Iterator<Item = &str> {
    let starts = ["import ", "from ", "#include", "mod ", "pub mod "];
    let imports = text.lines().filter(move |line| {
        line.contains("require(") || starts.iter().any(|start| line.trim_start().starts_with(start))
    });
    imports.flat_map(|line| line.split(|c: char| " .,;/'\"".contains(c)))
}

/// The classes that the code names and does not declare.
fn foreign_classes(code: &str) -> BTreeSet<&str> {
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
    let code = code_only(&text, language.comment);
    // Java alone uses a file without importing it.
    let mut used: BTreeSet<_> = match language.name == "java" {
        true => foreign_classes(&code),
        false => imported_names(&text).collect(),
    };
    used.retain(|name| !name.is_empty() && *name != files::stem(path));
    used.iter()
        .map(|name| path.with_file_name(format!("{name}.{}", files::extension(path))))
        .collect()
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
        let classes = foreign_classes(&code);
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
