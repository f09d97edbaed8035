//! Files by name, whether they are in a folder, in an archive or in the program.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::fs::File;
use std::io::{BufReader, Cursor, Read, Seek};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use flate2::bufread::MultiGzDecoder;
use zip::ZipArchive;

use crate::map::error::brief;
use crate::map::{Fault, MAX_BYTES};
use crate::storage::{self, extension, text};

const SIDECARS: [&str; 8] = ["shx", "dbf", "prj", "cpg", "sbn", "sbx", "qix", "qmd"];
/// What SQLite adds to a database's name for the changes that are not yet in it.
pub const WRITE_AHEAD_LOG: &str = "-wal";
/// How many levels of a folder are searched.
const DEPTH: usize = 3;
/// How many archives may lie one within another.
const DEEPEST_ARCHIVE: usize = 4;
/// A large file that packs tighter than this is mostly filler, not a map.
const TIGHTEST_PACKING: u64 = 500;
const LARGE: u64 = 64 << 20;
pub const ZIP: &[u8] = b"PK\x03\x04";
const EMPTY_ZIP: &[u8] = b"PK\x05\x06";
const GZIP: &[u8] = b"\x1f\x8b";

type Bytes = Cow<'static, [u8]>;
type Archive = ZipArchive<Cursor<Arc<[u8]>>>;

pub trait Source: Read + Seek + Send {}
impl<T: Read + Seek + Send> Source for T {}

enum Content {
    Disk(PathBuf),
    Memory(Bytes),
    Packed(Archive, usize, Allowance),
}

/// What may still be unpacked from an archive and from all those within it.
#[derive(Clone)]
struct Allowance {
    bytes: Arc<AtomicU64>,
    /// What there was at first.
    total: u64,
    /// How many archives are open around these files.
    depth: usize,
}

impl Allowance {
    fn new(packed: usize) -> Self {
        let total = (packed as u64 * TIGHTEST_PACKING).clamp(LARGE, MAX_BYTES);
        Self { bytes: Arc::new(total.into()), total, depth: 0 }
    }

    fn spend(&self, size: u64) -> Result<(), Fault> {
        match self.bytes.try_update(Relaxed, Relaxed, |left| left.checked_sub(size)) {
            Ok(_) => Ok(()),
            Err(_) if self.total == MAX_BYTES => Err(Fault::TooLarge),
            Err(_) => Err(Fault::Bomb),
        }
    }
}

/// Files by name, with their sizes.
#[derive(Default)]
pub struct Files {
    entries: BTreeMap<String, (u64, Content)>,
    /// The one file that the user pointed at, as opposed to a folder or a zip to search.
    chosen: Option<String>,
    /// Set if these files came out of an archive.
    allowance: Option<Allowance>,
}

/// Whether a file is a zip or a gzip, whatever its name.
pub fn is_archive(bytes: &[u8]) -> bool {
    [ZIP, EMPTY_ZIP, GZIP].iter().any(|magic| bytes.starts_with(magic))
}

/// Refuses a zip that is damaged or packed too tightly, before a library that has no such limit opens it.
pub fn check_zip(packed: &[u8]) -> Result<(), Fault> {
    Files::from_zip(packed.into(), &Allowance::new(packed.len())).map(drop)
}

pub fn stem(name: &str) -> &str {
    name.rsplit_once('.').map_or(name, |(stem, _)| stem)
}

/// Whether a path is one that a file manager adds, such as `__MACOSX/._map.shp`.
fn is_system_file(name: &str) -> bool {
    name.split(['/', '\\']).any(|part| part == "__MACOSX" || part.starts_with("._"))
}

fn zip_fault(error: impl ToString) -> Fault {
    Fault::Zip(brief(error))
}

impl Files {
    pub fn in_memory<'a>(files: impl IntoIterator<Item = (&'a str, impl Into<Bytes>)>) -> Self {
        let entries = files.into_iter().map(|(name, bytes)| {
            let bytes = bytes.into();
            (name.to_owned(), (bytes.len() as u64, Content::Memory(bytes)))
        });
        Self { entries: entries.collect(), ..Self::default() }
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
            let log = format!("{name}{WRITE_AHEAD_LOG}");
            files.add_file(&log, &path.with_file_name(&log));
            files.chosen = Some(name);
        }
        Ok(files)
    }

    fn add_folder(&mut self, folder: &Path, depth: usize, wanted: impl Fn(&str) -> bool) {
        for entry in walkdir::WalkDir::new(folder).max_depth(depth).into_iter().flatten() {
            let name = entry.path().strip_prefix(folder).unwrap_or(entry.path()).to_string_lossy();
            if wanted(&name) && !is_system_file(&name) {
                self.add_file(&name, entry.path());
            }
        }
    }

    fn add_file(&mut self, name: &str, path: &Path) {
        if let Some(file) = path.metadata().ok().filter(|file| file.is_file()) {
            self.entries.insert(name.into(), (file.len(), Content::Disk(path.into())));
        }
    }

    /// The files inside one of these, which is an archive with the given bytes.
    pub fn unpack(&self, name: &str, bytes: Cow<[u8]>) -> Result<Self, Fault> {
        let mut allowance = self.allowance.clone().unwrap_or_else(|| Allowance::new(bytes.len()));
        allowance.depth += 1;
        if allowance.depth > DEEPEST_ARCHIVE {
            return Err(Fault::TooDeep);
        }
        let files = if bytes.starts_with(GZIP) {
            Self::from_gzip(stem(name), &bytes, &allowance)?
        } else {
            Self::from_zip(bytes.into(), &allowance)?
        };
        Ok(Self { allowance: Some(allowance), ..files })
    }

    fn from_gzip(name: &str, packed: &[u8], allowance: &Allowance) -> Result<Self, Fault> {
        let mut bytes = Vec::new();
        let read = MultiGzDecoder::new(packed).take(allowance.bytes.load(Relaxed) + 1).read_to_end(&mut bytes);
        read.map_err(|error| Fault::Undecodable { format: "gzip", cause: brief(error) })?;
        allowance.spend(bytes.len() as u64)?;
        Ok(Self { chosen: Some(name.into()), ..Self::in_memory([(name, bytes)]) })
    }

    fn from_zip(packed: Arc<[u8]>, allowance: &Allowance) -> Result<Self, Fault> {
        let mut archive = ZipArchive::new(Cursor::new(packed)).map_err(zip_fault)?;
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
            (encoding.decode(name).into_owned(), (*size, Content::Packed(archive.clone(), index, allowance.clone())))
        });
        Ok(Self { entries: entries.filter(|(name, _)| !is_system_file(name)).collect(), ..Self::default() })
    }

    /// The one file that the user pointed at, if there is one.
    pub fn chosen(&self) -> Option<&str> {
        self.chosen.as_deref()
    }

    /// Every file's name and size.
    pub fn sizes(&self) -> impl Iterator<Item = (&str, u64)> {
        self.entries.iter().map(|(name, (size, _))| (name.as_str(), *size))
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
            (size, Content::Packed(archive, index, allowance)) => {
                allowance.spend(*size)?;
                let mut archive = archive.clone();
                let mut bytes = Vec::new();
                let file = archive.by_index(*index).map_err(zip_fault)?;
                file.take(size + 1).read_to_end(&mut bytes).map_err(zip_fault)?;
                if bytes.len() as u64 > *size { Err(Fault::Bomb) } else { Ok(bytes.into()) }
            }
        }
    }
}
