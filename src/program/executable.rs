//! Looks inside a native program.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use elf::abi::{PF_W, PT_LOAD};
use elf::endian::AnyEndian;
use elf::file::{self, Class, FileHeader};
use elf::segment::SegmentTable;

use crate::sandbox::Bytes;

/// Whether a file that starts with these bytes is ELF or Mach-O.
pub fn is_native(start: &[u8]) -> bool {
    start.starts_with(b"\x7fELF")
        || start.starts_with(b"\xcf\xfa\xed\xfe")
        || start.starts_with(b"\xca\xfe\xba\xbe\0\0\0\x02")
}

pub fn is_executable_file(path: &Path) -> bool {
    is_native(&start_of(path, 8))
}

#[derive(Default)]
pub struct Executable {
    /// The size of its writable segments, which is mostly its global arrays.
    pub static_data: Bytes,
    pub is_32_bit: bool,
}

/// The default for anything that is not ELF.
pub fn inspect(path: &Path) -> Executable {
    let read = || {
        let start = start_of(path, 8192);
        let (ident, rest) = start.split_at_checked(elf::abi::EI_NIDENT)?;
        let header = FileHeader::parse_tail(file::parse_ident::<AnyEndian>(ident).ok()?, rest).ok()?;
        let segments =
            SegmentTable::new(header.endianness, header.class, start.get(header.e_phoff as usize..)?);
        let writable = segments
            .iter()
            .take(header.e_phnum.into())
            .filter(|part| part.p_type == PT_LOAD && part.p_flags & PF_W != 0);
        let static_data = Bytes(writable.fold(0, |sum, part| sum.saturating_add(part.p_memsz)));
        Some(Executable { static_data, is_32_bit: header.class == Class::ELF32 })
    };
    read().unwrap_or_default()
}

/// Whether the user built it with AddressSanitizer, which needs more from the sandbox.
pub fn is_sanitized(path: &Path) -> bool {
    const SYMBOL: &[u8] = b"__asan_init";
    // Imported symbols are listed near the start.
    start_of(path, 256 << 10).windows(SYMBOL.len()).any(|bytes| bytes == SYMBOL)
}

fn start_of(path: &Path, length: u64) -> Vec<u8> {
    let mut start = Vec::new();
    let _ = File::open(path).and_then(|file| file.take(length).read_to_end(&mut start));
    start
}
