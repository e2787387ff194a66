use bonecrown_rules::{DataFiles, LoadError};
use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// How long the page shows each part of The Curse's turn at normal speed.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[non_exhaustive]
pub struct CurseTiming {
    #[serde(alias = "roll")]
    pub roll_ms: u16,
    #[serde(alias = "hand")]
    pub hand_ms: u16,
    #[serde(alias = "interference")]
    pub interference_ms: u16,
}

impl CurseTiming {
    pub fn read(files: &DataFiles) -> Result<Self, LoadError> {
        #[derive(Deserialize)]
        struct EchoConfig {
            timing_ms: CurseTiming,
        }
        files.parse("echo_boss_config.json").map(|config: EchoConfig| config.timing_ms)
    }
}

#[test]
fn its_roll_hand_and_interference_are_shown_for_600_800_and_500_ms() {
    let timing = CurseTiming::read(&DataFiles::default()).unwrap();
    assert_eq!((timing.roll_ms, timing.hand_ms, timing.interference_ms), (600, 800, 500));
}
