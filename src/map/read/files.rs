//! One view of a folder, a zip and the program's own data: files by name.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use zip::ZipArchive;

use crate::map::{Fault, MAX_BYTES};
use crate::storage::{self, extension, text};

const SIDECARS: [&str; 8] = ["shx", "dbf", "prj", "cpg", "sbn", "sbx", "qix", "qmd"];
const JSON: [&str; 3] = ["geojson", "topojson", "json"];
/// How many levels of a folder are searched.
const DEPTH: usize = 3;
/// A large file that packs tighter than this is mostly filler, not a map.
const TIGHTEST_PACKING: u64 = 500;
const LARGE: u64 = 64 << 20;

type Bytes = Cow<'static, [u8]>;
type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

pub trait Source: Read + Seek {}
impl<T: Read + Seek> Source for T {}

enum Content {
    Disk(PathBuf),
    Memory(Bytes),
    Packed(Archive, usize),
}

/// Files by name, with their sizes.
#[derive(Default)]
pub struct Files {
    entries: BTreeMap<String, (u64, Content)>,
    /// The one file that the user pointed at, as opposed to a folder or a zip to search.
    chosen: Option<String>,
}

fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether a path is a file manager's own litter, such as `__MACOSX/._map.shp`.
fn is_litter(name: &str) -> bool {
    name.split(['/', '\\']).any(|part| part == "__MACOSX" || part.starts_with("._"))
}

fn zip_fault(error: impl ToString) -> Fault {
    Fault::Zip(error.to_string())
}

impl Files {
    pub fn embedded(files: &[(&str, &'static [u8])]) -> Self {
        Self::in_memory(files.iter().copied())
    }

    pub fn in_memory<'a>(files: impl IntoIterator<Item = (&'a str, impl Into<Bytes>)>) -> Self {
        let entries = files.into_iter().map(|(name, bytes)| {
            let bytes = bytes.into();
            (name.to_owned(), (bytes.len() as u64, Content::Memory(bytes)))
        });
        Self { entries: entries.collect(), chosen: None }
    }

    /// A folder's files, or one file with those that share its name.
    pub fn open(path: &Path) -> Result<Self, Fault> {
        let mut files = Self::default();
        if path.is_dir() {
            files.add_folder(path, DEPTH, |_| true);
            return Ok(files);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let kind = extension(&name);
        files.entries.insert(name.clone(), (path.metadata()?.len(), Content::Disk(path.into())));
        if kind == "shp" || SIDECARS.contains(&kind.as_str()) {
            let folder = path.parent().filter(|folder| !folder.as_os_str().is_empty());
            files
                .add_folder(folder.unwrap_or(Path::new(".")), 1, |other| stem(other).eq_ignore_ascii_case(stem(&name)));
            files.chosen = Some(files.required(&name, "shp")?.to_owned());
        } else {
            files.chosen = Some(name);
        }
        Ok(files)
    }

    fn add_folder(&mut self, folder: &Path, depth: usize, wanted: impl Fn(&str) -> bool) {
        for entry in walkdir::WalkDir::new(folder).max_depth(depth).into_iter().flatten() {
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
            if wanted(&name)
                && !is_litter(&name)
                && let Some(file) = entry.path().metadata().ok().filter(|file| file.is_file())
            {
                self.entries.insert(name.into_owned(), (file.len(), Content::Disk(entry.path().into())));
            }
        }
    }

    /// The files inside, if this is a zip or a folder with nothing better than one.
    pub fn unpacked(self) -> Result<Self, Fault> {
        let zips: Vec<&String> = self.entries.keys().filter(|name| extension(name) == "zip").collect();
        let [zip] = zips[..] else { return Ok(self) };
        if self.chosen.as_ref().map_or(self.maps().is_ok(), |chosen| chosen != zip) {
            return Ok(self);
        }
        let mut archive = ZipArchive::new(Cursor::new(Arc::from(self.read(zip)?))).map_err(zip_fault)?;
        let mut listing = Vec::new();
        for index in 0..archive.len() {
            let file = archive.by_index_raw(index).map_err(zip_fault)?;
            if file.size() > LARGE && file.size() / TIGHTEST_PACKING > file.compressed_size() {
                return Err(Fault::Bomb);
            }
            listing.push((file.name_raw().to_vec(), file.size()));
        }
        let encoding = text::detect(listing.iter().map(|(name, _)| name.as_slice()));
        let entries = listing.iter().enumerate().map(|(index, (name, size))| {
            (encoding.decode(name).0.into_owned(), (*size, Content::Packed(archive.clone(), index)))
        });
        Ok(Self { entries: entries.filter(|(name, _)| !is_litter(name)).collect(), chosen: None })
    }

    /// The files that may be maps, likeliest first: shapefiles before JSON, large before small.
    pub fn maps(&self) -> Result<Vec<String>, Fault> {
        if let Some(chosen) = &self.chosen {
            return Ok(vec![chosen.clone()]);
        }
        let is_json = |name: &str| JSON.contains(&extension(name).as_str());
        let mut maps: Vec<&String> =
            self.entries.keys().filter(|name| extension(name) == "shp" || is_json(name)).collect();
        maps.sort_by_key(|name| (is_json(name), std::cmp::Reverse(self.entries[*name].0)));
        if maps.is_empty() {
            let orphan = self.entries.keys().find(|name| extension(name) == "dbf");
            return Err(orphan.map_or(Fault::NotAMap, |name| Fault::MissingPart(format!("{}.shp", stem(name)))));
        }
        Ok(maps.into_iter().cloned().collect())
    }

    /// What `--layer` calls a file: its bare name, unless another has the same.
    pub fn layer_name(&self, file: &str, all: &[String]) -> String {
        let bare = |name: &str| stem(name.rsplit(['/', '\\']).next().unwrap_or(name)).to_owned();
        let name = bare(file);
        let shared = all.iter().any(|other| other != file && other.contains(&name) && bare(other) == name);
        crate::language::plain(if shared { file } else { &name }).into_owned()
    }

    /// The file beside `name` with another extension, in any letter case.
    pub fn beside(&self, name: &str, kind: &str) -> Option<&str> {
        let wanted = format!("{}.{kind}", stem(name));
        self.entries.keys().find(|other| other.eq_ignore_ascii_case(&wanted)).map(String::as_str)
    }

    pub fn required(&self, name: &str, kind: &str) -> Result<&str, Fault> {
        self.beside(name, kind).ok_or_else(|| Fault::MissingPart(format!("{}.{kind}", stem(name))))
    }

    /// A file to read bit by bit.
    pub fn stream(&self, name: &str) -> Result<Box<dyn Source + '_>, Fault> {
        match &self.entries[name] {
            (..=MAX_BYTES, Content::Disk(path)) if path.is_file() => {
                Ok(Box::new(BufReader::with_capacity(1 << 16, File::open(path)?)))
            }
            _ => Ok(Box::new(Cursor::new(self.read(name)?))),
        }
    }

    pub fn read(&self, name: &str) -> Result<Cow<'_, [u8]>, Fault> {
        match &self.entries[name] {
            (size, _) if *size > MAX_BYTES => Err(Fault::TooLarge),
            (_, Content::Disk(path)) => Ok(storage::read(path, MAX_BYTES)?.into()),
            (_, Content::Memory(bytes)) => Ok(Cow::Borrowed(bytes)),
            (size, Content::Packed(archive, index)) => {
                let mut archive = archive.clone();
                let mut bytes = Vec::new();
                let file = archive.by_index(*index).map_err(zip_fault)?;
                file.take(size + 1).read_to_end(&mut bytes).map_err(zip_fault)?;
                if bytes.len() as u64 > *size { Err(Fault::Bomb) } else { Ok(bytes.into()) }
            }
        }
    }
}
