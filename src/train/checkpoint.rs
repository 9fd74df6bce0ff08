//! The files from which a stopped run goes on: its nets, and the trainer's state.

use std::fs;
use std::path::{Path, PathBuf};

use super::common::CommandResult;
use super::trainer::TrainerState;
use crate::bot::net_file::Format;
use crate::bot::nets::Nets;

pub struct Checkpoint {
    pub nets: PathBuf,
    /// The trainer's state, with a copy of the nets' file that it belongs to.
    state: PathBuf,
}

impl Checkpoint {
    pub fn in_folder(folder: &Path) -> Self {
        Self { nets: folder.join("latest.net"), state: folder.join("latest.state") }
    }

    pub fn write(&self, nets: &Nets, state: &TrainerState) -> CommandResult {
        let nets = nets.to_bytes(Format::SixteenBits);
        replace(&self.state, &postcard::to_allocvec(&(&nets, state))?)?;
        replace(&self.nets, &nets)
    }

    /// Returns the trainer's state, unless there is none or it belongs to other nets.
    pub fn read_state(&self, nets: &Nets) -> CommandResult<Option<TrainerState>> {
        if !self.state.exists() {
            return Ok(None);
        }
        let (its_nets, state): (Vec<u8>, _) = postcard::from_bytes(&fs::read(&self.state)?)
            .map_err(|error| format!("{}: {error}. Delete it to go on from the nets alone", self.state.display()))?;
        Ok((its_nets == nets.to_bytes(Format::SixteenBits)).then_some(state))
    }
}

/// Writes under another name and renames, so that an interrupted run leaves a whole file.
fn replace(path: &Path, bytes: &[u8]) -> CommandResult {
    let part = path.with_extension("part");
    fs::write(&part, bytes)?;
    Ok(fs::rename(part, path)?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_state_of_nets_that_had_fewer_inputs_is_passed_over() {
        let folder = std::env::temp_dir().join(format!("shesh-besh-older-{}", std::process::id()));
        fs::create_dir_all(&folder).unwrap();
        let (checkpoint, older) =
            (Checkpoint::in_folder(&folder), fs::read("tests/fixtures/nets/tawla-31-SBN1.net").unwrap());
        let nets = Nets::from_bytes(&older).unwrap();
        checkpoint.write(&nets, &TrainerState::new(&nets)).unwrap();
        assert!(checkpoint.read_state(&nets).unwrap().is_some());
        fs::write(&checkpoint.nets, &older).unwrap();
        fs::write(&checkpoint.state, postcard::to_allocvec(&(&older, TrainerState::new(&nets))).unwrap()).unwrap();
        assert!(checkpoint.read_state(&nets).unwrap().is_none());
        fs::remove_dir_all(folder).unwrap();
    }
}
