//! The text of a file, in whatever encoding it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

/// A match file has its names at the top, and detection is slow.
const BYTES_EXAMINED: usize = 256 << 10;

/// `language` is the player's, such as `ar`. It settles the encoding of a file that has only a few letters beyond ASCII.
pub fn decode(bytes: &[u8], language: &str) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes.get(..BYTES_EXAMINED).unwrap_or(bytes), false);
    // The detector takes its hint as a country's domain.
    let domain = (language == "ar").then_some(&b"eg"[..]);
    detector.guess(domain, Utf8Detection::Allow).decode(bytes).0.into_owned()
}
