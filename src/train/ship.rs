//! Turns a run's nets into the file that players download.

use std::path::PathBuf;

use super::common::{CommandResult, read_nets};
use crate::bot::net_file::Format;
use crate::rules::Variant;

/// Rounds a run's nets to 8 bits, and writes them as the game's shipped nets.
#[derive(clap::Args)]
pub struct Ship {
    /// shesh-besh, mahbousa or tawla-31
    pub variant: Variant,
    /// The nets to round [default: runs/VARIANT/latest.net]
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// The file to write [default: nets/VARIANT.net]
    #[arg(long)]
    pub to: Option<PathBuf>,
}

impl Ship {
    pub fn run(&self) -> CommandResult {
        let name = self.variant.name();
        let from = self.from.clone().unwrap_or_else(|| format!("runs/{name}/latest.net").into());
        let to = self.to.clone().unwrap_or_else(|| format!("nets/{name}.net").into());
        let nets = read_nets(&from, self.variant)?;
        std::fs::write(&to, nets.to_bytes(Format::EightBits))?;
        println!("{}: {} games", to.display(), nets.games_trained);
        Ok(())
    }
}
