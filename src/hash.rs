//! SHA-256 in hexadecimal, of bytes or of a stream.

use std::io;

use sha2::{Digest, Sha256};

pub fn sha256(bytes: &[u8]) -> String {
    Hasher(Sha256::new_with_prefix(bytes)).finish()
}

#[derive(Default)]
pub struct Hasher(Sha256);

impl Hasher {
    pub fn finish(self) -> String {
        crate::text::hex(&self.0.finalize())
    }
}

impl io::Write for Hasher {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
