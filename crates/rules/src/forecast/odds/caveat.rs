//! What the odds of a turn leave out.

use crate::content::{Effect, Hook, Interference, Reads, Trigger};
use crate::forecast::Forecaster;
use crate::language::phrase;
use crate::value::Face;

impl<'a> Forecaster<'a> {
    pub(crate) fn odds_caveat(self, target: usize) -> Option<&'static str> {
        let state = self.state;
        let (combat, loadout) = (&state.combat, &state.hero.body.loadout);
        let reads = self.facts_against(target).counting_reads();
        let odds = state.element_odds();
        let may_have_elements =
            !odds.total().is_zero() || !combat.throw.pool.elemental().is_empty();

        let fighters =
            combat.living().map(|enemy| &combat.enemies[enemy].body.loadout).chain([loadout]);
        let mut on_reroll = fighters.flat_map(|loadout| loadout.hooks(Trigger::Reroll));
        let alters_the_turn =
            |hook: &Hook| !matches!(hook.entry.effect, Effect::Heal | Effect::Gold);
        let corrupted = combat.afflicted(Interference::Corrupt) & combat.throw.pool.in_play();
        let is_turned = !(corrupted - combat.throw.pool.showing(Face::ONE)).is_empty();
        let is_shielded = !corrupted.is_empty() && combat.count_of(Interference::Chaos) > 0;

        let caveats = [
            (
                self.uses_elements(reads) && may_have_elements,
                phrase("Elements can change what a hand deals, and are not counted."),
            ),
            (
                reads.contains(Reads::Holds),
                phrase("An effect counts the dice that were held, and is left out."),
            ),
            (
                reads.contains(Reads::Marks) && !combat.throw.marked.is_empty(),
                phrase("An effect counts the marked dice, and is left out."),
            ),
            (
                on_reroll.any(alters_the_turn),
                phrase("An effect fires on each reroll, and is left out."),
            ),
            (is_turned || is_shielded, phrase("A corrupted die is counted as if it were locked.")),
            (
                !self.is_solved_exactly(target),
                phrase("So many of your dice differ that the odds come from seeded samples."),
            ),
        ];
        caveats.into_iter().find_map(|(applies, caveat)| applies.then_some(caveat))
    }
}
