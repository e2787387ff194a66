//! The glossary's terms for how a build grows, and for the crown. Rules that lack one leave it out.

use super::{Term, percent, term};
use crate::content::Rules;

impl Rules {
    pub(super) fn temper_text(&self) -> String {
        let config = &self.game.tempering;
        let limit = match config.top_level {
            Some(_) => ", until it is Mastered",
            None => ", with no upper limit",
        };
        let later = percent(config.later_share);
        let slowing =
            config.full_levels.map(|it| format!("; each past level {it} adds {later} as much"));
        let slowing = slowing.unwrap_or_default();
        format!("Raises a relic a level{limit}{slowing}. Taking a relic that you own tempers it.")
    }

    pub(super) fn growth_terms(&self) -> Vec<Term> {
        let game = &self.game;
        let mut terms = Vec::new();
        if let Some(top) = game.tempering.top_level {
            let text = format!("A relic at its top level, which is {top} when a run begins.");
            terms.push(term("Mastered", text));
        }
        if !game.hand_levels.is_empty() {
            let text = "Adds chips and mult to every hand of one family. Your levels in all have a cap, and any past it are lost with a relic that raised it.";
            terms.push(term("Hand level", text));
        }
        for family in self.levelled_families() {
            let text = format!("Each gives these hands {}.", self.level_text(family, 1));
            terms.push(term(&format!("{} level", family.name()), text));
        }
        if let Some(dice) = &game.dice {
            let cap = dice.carving_cap.map(|cap| format!(" A run begins with room for {cap} carved faces, and carving one of those again takes no more."));
            let carve = format!(
                "Turns one face of a die to another value for the rest of the run. No die has more than three faces alike.{}",
                cap.unwrap_or_default()
            );
            let material = "What a die is made of, which gives it a rule. A die has one at most, and keeps its faces when that changes.";
            let best = "The die of the rarest material. Of equals, the one with most pips on its six faces.";
            terms.extend([
                term("Carve", carve),
                term("Material", material),
                term("Best die", best),
            ]);
        }
        if game.loot.kinship_weight > 0 {
            let text = "A way to play that a relic serves. The more relics of a build you hold, the likelier its others are to be offered.";
            terms.push(term("Build", text));
        }
        terms
    }

    pub(super) fn crown_term(&self) -> Option<Term> {
        let crown = self.echo.crown?;
        let (damage, share) = (crown.damage_per_turn, percent(crown.block_share));
        let text = format!(
            "The Curse loses at most {damage} HP a turn, and more with each Cycle. Of what the crown stops of your hand and combo, you gain {share} as block. A Parry counts only what the crown lets through, for its damage and for its block."
        );
        Some(term("Crown", text))
    }
}
