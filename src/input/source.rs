//! Where bytes come from.

use std::io::{self, Read};

/// Bytes in order, and perhaps also at any offset.
pub(crate) trait ByteSource: Read {
    /// The same bytes for several threads at once, where they lie in a file.
    fn stored(&self) -> Option<&dyn Stored> {
        None
    }
}

/// Bytes that can be read at any offset. Offset 0 is the source's first byte.
pub(crate) trait Stored: Sync {
    fn read_exact_at(&self, bytes: &mut [u8], offset: u64) -> io::Result<()>;
    /// Makes the source's next bytes in order those from `offset` on.
    fn resume_at(&self, offset: u64) -> io::Result<()>;
}

/// A source that can only be read in order.
pub(crate) struct Stream<R>(pub(crate) R);

impl<R: Read> Read for Stream<R> {
    fn read(&mut self, bytes: &mut [u8]) -> io::Result<usize> {
        self.0.read(bytes)
    }
}

impl<R: Read> ByteSource for Stream<R> {}
