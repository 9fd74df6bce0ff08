//! Trains and measures the opponent: see `scripts/train --help`.

fn main() -> std::process::ExitCode {
    shesh_besh::train_main()
}
