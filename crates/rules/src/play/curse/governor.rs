//! Whether The Curse scores or interferes this turn.

use crate::content::reroll_budget;
use crate::play::Situation;
use crate::state::{Curse, Enemy, Intent};
use crate::value::Stream;

impl<'a> Situation<'a> {
    /// The first rule that applies decides.
    pub(crate) fn curse_intent(self, enemy: &Enemy, curse: &Curse) -> Intent {
        let governor = &self.rules.echo.governor;
        let (hero, body) = (&self.hero.body, &enemy.body);
        let mut rng = self.rng(Stream::Governor, [curse.phase.into(), self.combat.turn]);
        let feels_like_scoring = rng.chance(governor.score_chance);
        let was_hit_hard = curse.last_blow.cmp_share(governor.heavy_hit, body.max_hp).is_ge();

        let table = [
            (curse.turns_since_interference >= governor.interfere_after_turns, false),
            (hero.hp.cmp_share(governor.finish_player_hp, hero.max_hp).is_le(), true),
            (was_hit_hard && curse.scored_last_turn, false),
            (body.hp.cmp_share(governor.desperate_hp, body.max_hp).is_le(), true),
        ];
        let ruling = table.into_iter().find_map(|(applies, scores)| applies.then_some(scores));
        if ruling.unwrap_or(feels_like_scoring) {
            return Intent::Hand;
        }

        let Some(kind) = rng.weighted(self.rules.curse_interference(curse.echo.archetype)) else {
            return Intent::Hand;
        };
        let count = if kind.touches_dice() { reroll_budget(&body.loadout) } else { 1 };
        Intent::Interfere { kind, count }
    }
}
