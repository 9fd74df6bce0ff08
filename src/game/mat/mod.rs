//! A match to and from `.mat` text, which GNU Backgammon and most other programs and sites use.

mod plays;
mod read;
mod result;
mod write;

pub use read::{Imported, Warning};
pub(crate) use write::name_in_mat;

use crate::error::{Error, ErrorCode, Fault, MatFault};

fn bad(cause: MatFault) -> Error {
    ErrorCode::BadMat.because(Fault::BadMat { cause })
}
