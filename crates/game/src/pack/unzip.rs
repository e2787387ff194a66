//! Reads a pack's zip in memory. Nothing is ever written to a disk.

use std::io::Read;

use bonecrown_rules::phrase;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord};

use super::files::check_limits;
use super::{MAX_PACK_BYTES, MAX_UNPACKED_BYTES, Pack, PackFault, PackFaults};

const NOT_A_ZIP: &str =
    phrase("It is not a zip, or it is cut short. A pack is a zip with a pack.json.");
/// A table would add 16 kB to the static site.
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

impl Pack {
    /// As [`Pack::from_files`], for the bytes of a zip.
    pub fn from_zip(bytes: &[u8]) -> Result<Self, PackFaults> {
        Self::from_files(unzip(bytes).map_err(PackFault::of_whole)?)
    }
}

fn unzip(bytes: &[u8]) -> Result<Vec<(String, Vec<u8>)>, String> {
    if bytes.len() > MAX_PACK_BYTES {
        return Err(format!("The zip is over {} MiB, the limit for a pack.", MAX_PACK_BYTES >> 20));
    }
    let archive = ZipArchive::from_slice(bytes).map_err(|_| NOT_A_ZIP)?;
    let (mut files, mut unpacked) = (Vec::new(), 0);
    for header in archive.entries() {
        let header = header.map_err(|_| NOT_A_ZIP)?;
        // PowerShell writes backslashes.
        let path = String::from_utf8_lossy(header.file_path().as_bytes()).replace('\\', "/");
        let is_absolute = path.starts_with('/') || path.get(1..2) == Some(":");
        if is_absolute || path.split('/').any(|part| part == "..") || header.mode().is_symlink() {
            return Err(format!("`{path}` leads out of the pack."));
        }
        if path.ends_with('/') || Pack::is_litter(&path) {
            continue;
        }

        let packed = archive.get_entry(header.wayfinder()).map_err(|_| NOT_A_ZIP)?.data();
        let contents = unpack(&header, packed, MAX_UNPACKED_BYTES - unpacked).unwrap_or_default();
        unpacked += contents.len();
        check_limits(files.len() + 1, unpacked)?;
        if CHECKSUM.checksum(&contents) != header.crc32() {
            return Err(format!(
                "`{path}` is damaged, or has a password or an unusual compression. Zip it again."
            ));
        }
        files.push((path, contents));
    }
    Ok(files)
}

/// At most one byte past `room`, since the size that a zip states may be false.
fn unpack(header: &ZipFileHeaderRecord, packed: &[u8], room: usize) -> Option<Vec<u8>> {
    let reader: Box<dyn Read> = match header.compression_method() {
        CompressionMethod::STORE => Box::new(packed),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(packed)),
        _ => return None,
    };
    let mut contents = Vec::new();
    reader.take(room as u64 + 1).read_to_end(&mut contents).ok()?;
    Some(contents)
}
