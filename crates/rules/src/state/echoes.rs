use serde::{Deserialize, Serialize};

use crate::content::{Echo, EchoOrigin, Rules};

/// The echoes that one run can meet.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Echoes {
    pub(crate) stored: Option<Echo>,
    pub(crate) last_win: Option<Echo>,
    /// The player at the end of the last Cycle, then of the one before.
    pub(crate) past_selves: [Option<Echo>; 2],
}

impl Echoes {
    pub(crate) fn remember(&mut self, echo: Echo) {
        self.past_selves = [Some(echo), self.past_selves[0].take()];
    }

    pub(crate) fn fit(&mut self, rules: &Rules) {
        let [newer, older] = &mut self.past_selves;
        for echo in [&mut self.stored, &mut self.last_win, newer, older] {
            *echo = echo.take().and_then(|echo| echo.fitted(rules));
        }
    }

    /// The echo of `cycle`; `phases_left` is 1 in the first of two phases.
    pub(crate) fn for_cycle<'a>(
        &'a self,
        rules: &'a Rules,
        cycle: u32,
        phases_left: u8,
    ) -> (&'a Echo, EchoOrigin) {
        let default = (&rules.endless.default_echo, EchoOrigin::EndlessDefault);
        let (echo, origin, fallback) = match cycle {
            0 => (&self.stored, EchoOrigin::Stored, (rules.fallen_hero(), EchoOrigin::FallenHero)),
            1 => (&self.last_win, EchoOrigin::LastWin, default),
            _ => {
                let origin = EchoOrigin::Cycle(cycle - 1 - u32::from(phases_left));
                (&self.past_selves[usize::from(phases_left)], origin, default)
            }
        };
        echo.as_ref().map_or(fallback, |echo| (echo, origin))
    }
}
