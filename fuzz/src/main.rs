//! Runs the check that `ARBITRE_FUZZ` names, with its seeds in `ARBITRE_SEEDS`. Start it with `fuzz/run`.

#![no_main]

use std::path::PathBuf;
use std::sync::LazyLock;

use arbitre::harness::fuzz::{TARGETS, Target};

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = std::env::var("ARBITRE_FUZZ").unwrap_or_default();
    let names = TARGETS.map(|target| target.name).join(", ");
    TARGETS.iter().find(|target| target.name == name).unwrap_or_else(|| panic!("give one of {names}"))
});

fn prepare() {
    // libFuzzer's hook ends the run at any panic, even one that the service contains as it should.
    drop(std::panic::take_hook());
    let Some(folder) = std::env::var_os("ARBITRE_SEEDS").map(PathBuf::from) else { return };
    for (number, seed) in (TARGET.seeds)().iter().enumerate() {
        std::fs::write(folder.join(format!("seed-{number}")), seed)
            .expect("the seeds' folder can be written");
    }
}

libfuzzer_sys::fuzz_target!(init: prepare(), |input: &[u8]| (TARGET.check)(input));
