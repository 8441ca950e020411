//! Adds files to a new folder or a new zip, with nothing in either that varies between runs.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::os::unix::fs::OpenOptionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use zip::write::{PreparedZipFile, SimpleFileOptions};
use zip::{CompressionMethod, DateTime, System, ZipWriter};

use super::manifest::{self, Manifest};
use crate::dataset::store::Stored;
use crate::hash::sha256;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Packing {
    Folder,
    Zip,
}

/// A file that is hashed, and compressed if need be: the slow part, which any thread can do.
pub struct Packed {
    path: String,
    hash: String,
    contents: Contents,
}

enum Contents {
    Plain(Vec<u8>),
    Compressed(Box<PreparedZipFile>),
}

fn zip_options(method: CompressionMethod) -> SimpleFileOptions {
    let options = SimpleFileOptions::default().last_modified_time(DateTime::default());
    options.system(System::Unix).unix_permissions(0o644).compression_method(method)
}

/// The ICPC format's checkers run these two scripts directly.
fn is_script(path: &str) -> bool {
    path.ends_with("/build") || path.ends_with("/run")
}

impl Packing {
    pub fn pack(self, path: String, bytes: Vec<u8>) -> Result<Packed> {
        let hash = sha256(&bytes);
        let contents = match self {
            Self::Folder => Contents::Plain(bytes),
            Self::Zip => {
                let options = zip_options(CompressionMethod::Deflated);
                let options = if is_script(&path) { options.unix_permissions(0o755) } else { options };
                Contents::Compressed(PreparedZipFile::from_data(&path, options, &bytes)?.into())
            }
        };
        Ok(Packed { path, hash, contents })
    }
}

pub struct Sink {
    path: PathBuf,
    zip: Option<ZipWriter<BufWriter<File>>>,
    manifest: Manifest,
    /// Those that have an entry in the zip.
    folders: HashSet<String>,
}

impl Sink {
    pub fn create(path: &Path, packing: Packing) -> Result<Self> {
        let zip = match packing {
            Packing::Folder => fs::create_dir(path).map(|()| None)?,
            Packing::Zip => Some(ZipWriter::new(BufWriter::new(File::create_new(path)?))),
        };
        Ok(Self { path: path.to_owned(), zip, manifest: Manifest::default(), folders: HashSet::new() })
    }

    pub fn packing(&self) -> Packing {
        if self.zip.is_some() { Packing::Zip } else { Packing::Folder }
    }

    /// Adds a file that was packed with this sink's [`Packing`].
    pub fn add(&mut self, file: Packed) -> Result<()> {
        match (file.contents, &mut self.zip) {
            (Contents::Compressed(entry), Some(zip)) => {
                // DOMjudge finds a submission in a folder by the folder's own entry.
                for folder in file.path.match_indices('/').map(|(end, _)| &file.path[..end]) {
                    if self.folders.insert(folder.to_owned()) {
                        zip.add_directory(
                            folder,
                            zip_options(CompressionMethod::Stored).unix_permissions(0o755),
                        )?;
                    }
                }
                zip.add_prepared_file(*entry)?;
            }
            (Contents::Plain(bytes), None) => {
                let path = self.path.join(&file.path);
                if let Some((folder, _)) = file.path.rsplit_once('/') {
                    fs::create_dir_all(self.path.join(folder))?;
                }
                File::options()
                    .write(true)
                    .create_new(true)
                    .mode(if is_script(&file.path) { 0o777 } else { 0o666 })
                    .open(path)
                    .and_then(|mut new| new.write_all(&bytes))
                    .context(file.path.clone())?;
            }
            _ => unreachable!("packed for another sink"),
        }
        self.manifest.add(file.path, file.hash);
        Ok(())
    }

    /// Moves a finished zip in, without holding it in memory.
    pub fn add_archive(&mut self, name: &str, archive: &Path) -> Result<()> {
        self.manifest.add(name.to_owned(), Stored::on_disk(archive.to_owned()).sha256()?);
        match &mut self.zip {
            None => fs::rename(archive, self.path.join(name))?,
            Some(zip) => {
                let large = archive.metadata()?.len() >= u32::MAX.into();
                zip.start_file(name, zip_options(CompressionMethod::Stored).large_file(large))?;
                std::io::copy(&mut File::open(archive)?, zip)?;
            }
        }
        Ok(())
    }

    pub fn finish(self) -> Result<()> {
        match self.zip {
            None => fs::write(self.path.join(manifest::FILE_NAME), self.manifest.to_text())?,
            Some(mut zip) => {
                zip.set_comment(self.manifest.to_comment())?;
                zip.finish()?.flush()?;
            }
        }
        Ok(())
    }
}
