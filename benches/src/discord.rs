//! A steady load through the local Discord, which is a Python program kept outside the repository.

use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::figure::{Report, note};
use crate::program::arbitre;

const STAND_IN: &str = "../shared/discord";

pub(crate) fn run(report: &mut Report) -> Result<()> {
    if !Path::new(STAND_IN).is_dir() {
        note(format!("skipped: there is no {STAND_IN}"));
        return Ok(());
    }
    let mut load = Command::new("python");
    load.env("PYTHONPATH", STAND_IN).arg("benches/discord_load.py").arg(arbitre()?.get_program());
    let target = "none late, 99% acknowledged in 250 ms, memory flat";
    report.hold("100 interactions a second, as above", target, load.status()?.success());
    Ok(())
}
