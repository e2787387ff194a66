use serde::Serialize;
use sha2::{Digest, Sha256};

/// The first `N` bytes of the SHA-256 of `["bonecrown", purpose, subject]` as compact JSON. The
/// purpose keeps digests of different kinds from colliding.
pub(crate) fn of<const N: usize>(purpose: &str, subject: &impl Serialize) -> [u8; N] {
    let json = serde_json::to_vec(&("bonecrown", purpose, subject)).expect("it is plain data");
    let hash = Sha256::digest(json);
    std::array::from_fn(|index| hash[index])
}
