//! A player's secret, and all that is derived from it: the X25519 key, the packets' cipher, and the hash chains for the dice.

use aes_gcm_siv::aead::Aead;
use aes_gcm_siv::{Aes256GcmSiv, KeyInit, Nonce};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use x25519_dalek::{X25519_BASEPOINT_BYTES, x25519};

use super::error::{RemoteError, Result};
use crate::game::{LAST_LINK, Link, hex, link_before};
use crate::rules::Side;

/// The friend never learns a chain's length, so the tests can use a short one.
pub const CHAIN_LENGTH: usize = if cfg!(test) { 500 } else { LAST_LINK };

pub type PublicKey = [u8; 32];

/// Derives up to 32 bytes by SHA-256. No two purposes, and no two lists of parts, are hashed as the same bytes.
pub fn derive<const BYTES: usize>(purpose: &str, parts: &[&[u8]]) -> [u8; BYTES] {
    let mut hash = Sha256::new_with_prefix("shesh-besh");
    for part in [purpose.as_bytes()].iter().chain(parts) {
        hash.update((part.len() as u64).to_be_bytes());
        hash.update(part);
    }
    let hash = hash.finalize();
    std::array::from_fn(|index| hash[index])
}

/// The id of an invitation, which all its packets carry.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room(pub [u8; 8]);

impl Room {
    /// The name of the room in a saved match and in the key store. Nobody can find its packets on a relay from that name.
    pub fn address(self) -> String {
        hex(&derive::<12>("address", &[&self.0]))
    }

    /// The tag of the packets to one side, on a relay.
    pub fn topic(self, is_to_host: bool) -> String {
        hex(&derive::<16>("topic", &[&self.0, &[is_to_host.into()]]))
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Secret(pub [u8; 32]);

impl Secret {
    pub fn random() -> Result<Self> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|_| RemoteError::NoRandomness)?;
        Ok(Self(bytes))
    }

    pub fn derive<const BYTES: usize>(&self, purpose: &str) -> [u8; BYTES] {
        derive(purpose, &[&self.0])
    }

    pub fn public_key(&self) -> PublicKey {
        x25519(self.derive("agreement"), X25519_BASEPOINT_BYTES)
    }

    /// Only the holders of the two keys can derive this cipher. It depends on the invitation too, so both play the same match.
    pub fn cipher_with(&self, friend: PublicKey, invitation: &[u8], guest: PublicKey) -> Cipher {
        Cipher(derive("seal", &[&x25519(self.derive("agreement"), friend), invitation, &guest]))
    }

    /// The player's hash chain for a match, from its tip on.
    pub fn chain(&self, seed: &str, side: Side) -> Vec<Link> {
        let last = hex(&derive::<32>("chain", &[&self.0, seed.as_bytes()]));
        let links = std::iter::successors(Some(last), |link| Some(link_before(seed, side, link)));
        let mut chain: Vec<_> = links.take(CHAIN_LENGTH + 1).collect();
        chain.reverse();
        chain
    }
}

/// AES-GCM-SIV, which stays safe with one nonce. So the same packet is always the same link, from any tab.
#[derive(Clone)]
pub struct Cipher([u8; 32]);

impl Cipher {
    pub fn encrypt(&self, is_from_host: bool, bytes: &[u8]) -> Vec<u8> {
        self.aes(is_from_host).encrypt(&Nonce::default(), bytes).unwrap_or_default()
    }

    pub fn decrypt(&self, is_from_host: bool, ciphertext: &[u8]) -> Result<Vec<u8>> {
        self.aes(is_from_host).decrypt(&Nonce::default(), ciphertext).map_err(|_| RemoteError::Forged)
    }

    fn aes(&self, is_from_host: bool) -> Aes256GcmSiv {
        Aes256GcmSiv::new(&derive::<32>("way", &[&self.0, &[is_from_host.into()]]).into())
    }
}

pub fn bytes_of(link: &str) -> [u8; 32] {
    let byte = |index: usize| u8::from_str_radix(link.get(2 * index..2 * index + 2)?, 16).ok();
    std::array::from_fn(|index| byte(index).unwrap_or_default())
}
