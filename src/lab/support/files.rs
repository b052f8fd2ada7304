//! Reading and writing files, with errors that name the file.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::places::places;
use super::text::shown_path;
use super::Result;

const MOST_PARSED_MIB: u64 = 128;

/// Says what could not be done to which file.
pub fn attempt<T>(verb: &str, path: &Path, result: io::Result<T>) -> Result<T> {
    Ok(result.map_err(|error| format!("cannot {verb} {}: {error}", shown_path(path)))?)
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    attempt("read", path, fs::read(path))
}

/// The file as UTF-8, without a BOM. Any other byte becomes U+FFFD, which does no harm in a
/// comment.
pub fn read_text(path: &Path) -> Result<String> {
    Ok(String::from_utf8_lossy(&read(path)?).trim_start_matches('\u{feff}').into())
}

pub fn read_utf8(path: &Path) -> Result<String> {
    let refusal = |_| format!("{} is not UTF-8: save it as UTF-8", shown_path(path));
    Ok(String::from_utf8(read(path)?).map_err(refusal)?)
}

/// What `parser` makes of the file's text, which must be UTF-8. Its error gets the file's name.
pub fn parse<T>(path: &Path, parser: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let name = || shown_path(path);
    if size(path) > MOST_PARSED_MIB << 20 {
        return Err(format!("{} is larger than the limit of {MOST_PARSED_MIB} MiB", name()).into());
    }
    let parsed = parser(read_utf8(path)?.trim_start_matches('\u{feff}'));
    Ok(parsed.map_err(|error| format!("{}: {error}", name()))?)
}

/// The file's first kilobyte, or nothing if it cannot be read.
pub fn start(path: &Path) -> String {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(1024).read_to_end(&mut start));
    String::from_utf8_lossy(&start).into()
}

/// In bytes, and 0 for a missing file.
pub fn size(path: &Path) -> u64 {
    path.metadata().map_or(0, |facts| facts.len())
}

/// The folder's entries in order, less the hidden ones. A missing folder has none.
pub fn list(folder: &Path) -> Result<Vec<PathBuf>> {
    if !folder.exists() {
        return Ok(Vec::new());
    }
    let entries = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
    let mut paths: Vec<_> = attempt("read", folder, entries)?.iter().map(|e| e.path()).collect();
    paths.retain(|path| !name(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into()
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

/// The folder that `path` lies in, which is `.` for a bare name.
pub fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(".".as_ref())
}

/// Whether both exist and are one file, behind any links.
pub fn is_same(left: &Path, right: &Path) -> bool {
    left.canonicalize().is_ok_and(|left| right.canonicalize().is_ok_and(|right| left == right))
}

pub fn extension(path: &Path) -> &str {
    path.extension().and_then(|extension| extension.to_str()).unwrap_or_default()
}

pub fn make_folder(path: &Path) -> Result<()> {
    attempt("make", path, fs::create_dir_all(path))
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> Result<()> {
    attempt("write", path, fs::write(path, bytes))
}

/// Writes a new file, whole or not at all.
pub fn create(path: &Path, bytes: &[u8]) -> Result<()> {
    let mut file = attempt("write", path, File::options().write(true).create_new(true).open(path))?;
    let written = file.write_all(bytes);
    if written.is_err() {
        let _ = fs::remove_file(path);
    }
    attempt("write", path, written)
}

/// Puts the whole of `bytes` in the file's place, or leaves the file as it was.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    replace_all(&[(path.into(), bytes)])
}

/// The same for several files. None is replaced before all are written.
pub fn replace_all(contents: &[(PathBuf, impl AsRef<[u8]>)]) -> Result<()> {
    let mut written = Vec::new();
    for (path, bytes) in contents {
        let path = path.canonicalize().unwrap_or(path.clone());
        let partial = Temporary(path.with_file_name(format!(".{}.{}", name(&path), unique())));
        create(&partial.0, bytes.as_ref())?;
        written.push((partial, path));
    }
    written
        .iter()
        .try_for_each(|(partial, path)| attempt("write", path, fs::rename(&partial.0, path)))
}

/// A name that no other thread or running lab gets.
pub fn unique() -> String {
    static COUNT: AtomicUsize = AtomicUsize::new(0);
    format!("{}-{}", std::process::id(), COUNT.fetch_add(1, Relaxed))
}

/// A file or a folder that is deleted with this value. A new one lies in the scratch folder.
pub struct Temporary(pub PathBuf);

impl Temporary {
    pub fn new(bytes: impl AsRef<[u8]>) -> Result<Self> {
        let file = Self::unwritten("");
        write(&file.0, bytes).map(|()| file)
    }

    pub fn unwritten(extension: &str) -> Self {
        Self(places().scratch.join(unique()).with_extension(extension))
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        let _ = fs::remove_file(&self.0).or_else(|_| fs::remove_dir_all(&self.0));
    }
}
