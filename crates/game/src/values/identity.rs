//! The Ed25519 key that a player is known by on a public board.

use std::fmt;

use ed25519_dalek::{Signer, SigningKey, VerifyingKey};
use serde::{Deserialize, Serialize};

use crate::{Host, HostError};

/// Signs a player's runs. It cannot be serialised, and prints as its public half.
#[derive(Clone)]
pub struct PlayerKey(SigningKey);

/// A [`PlayerKey`] as the profile stores it.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Secret(#[serde(with = "hex")] [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct PublicKey(#[serde(with = "hex")] [u8; 32]);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Signature(#[serde(with = "hex")] [u8; 64]);

impl PlayerKey {
    pub fn from_secret(secret: [u8; 32]) -> Self {
        Self(SigningKey::from_bytes(&secret))
    }

    /// The public key, as 64 hex digits.
    pub fn player(&self) -> String {
        self.public().to_string()
    }

    pub(crate) fn public(&self) -> PublicKey {
        PublicKey(self.0.verifying_key().to_bytes())
    }

    pub(crate) fn sign(&self, message: &[u8]) -> Signature {
        Signature(self.0.sign(message).to_bytes())
    }
}

impl Secret {
    pub(crate) fn draw(host: &mut impl Host) -> Result<Self, HostError> {
        let mut secret = [0; 32];
        for part in secret.chunks_exact_mut(size_of::<u64>()) {
            part.copy_from_slice(&host.entropy()?.to_le_bytes());
        }
        Ok(Self(secret))
    }

    pub(crate) fn key(&self) -> PlayerKey {
        PlayerKey::from_secret(self.0)
    }
}

impl PublicKey {
    /// Strict, so that a weak key, for which anyone can sign, is refused.
    pub(crate) fn has_signed(&self, message: &[u8], signature: &Signature) -> bool {
        let signature = ed25519_dalek::Signature::from_bytes(&signature.0);
        VerifyingKey::from_bytes(&self.0)
            .is_ok_and(|key| key.verify_strict(message, &signature).is_ok())
    }
}

impl fmt::Display for PublicKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&hex::encode(self.0))
    }
}

impl fmt::Debug for PlayerKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PlayerKey({})", self.public())
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(hidden)")
    }
}
