//! The terms of the game, explained with the figures of the rules in use.

use serde::Serialize;
use strum::VariantArray;
use ts_rs::TS;

use super::{counted, percent};
use crate::content::{Interference, Rules, Stat, Status};
use crate::value::{Decimal, Element, Id};

#[derive(Clone, Debug, Serialize, TS)]
#[non_exhaustive]
pub struct Term {
    /// Statuses, interference and elements have their protocol names.
    pub id: Id,
    pub name: String,
    pub text: String,
}

pub(super) fn term(name: &str, text: impl Into<String>) -> Term {
    let id = Id::fixed(&name.to_lowercase().replace(' ', "_"));
    Term { id, name: name.into(), text: text.into() }
}

impl Rules {
    pub fn glossary(&self) -> Vec<Term> {
        let statuses =
            Status::VARIANTS.iter().map(|&it| term(&it.to_string(), self.status_text(it)));
        let interference =
            Interference::VARIANTS.iter().map(|&it| term(it.name(), self.interference_text(it)));
        let elements = Element::ALL.map(|it| term(&it.to_string(), element_text(it)));
        let basics =
            self.scoring_terms().into_iter().chain(self.fight_terms()).chain(self.run_terms());
        basics
            .chain(self.growth_terms())
            .chain(self.crown_term())
            .chain(self.start_terms())
            .chain(elements)
            .chain(statuses)
            .chain(interference)
            .collect()
    }

    pub fn status_text(&self, status: Status) -> String {
        let combat = &self.game.combat;
        match status {
            Status::Burn => format!(
                "Loses this much HP each turn, through block. Then {} of it is left.",
                percent(combat.burn_kept)
            ),
            Status::Weak => {
                format!("This many of its hands or attacks deal ×{}.", combat.weak_factor)
            }
            Status::Exposed => {
                format!(
                    "This many hands, or turns of attacks, deal ×{} to it.",
                    combat.exposed_factor
                )
            }
            Status::Might => {
                "Adds this many chips to each hand, or this much damage to each hit.".into()
            }
            Status::Regen => "Heals this much each turn, then drops by 1.".into(),
            Status::Ward => "Stops this many interferences.".into(),
            Status::Tailwind => "This many more rerolls next turn.".into(),
        }
    }

    pub fn interference_text(&self, kind: Interference) -> String {
        let combat = &self.game.combat;
        let effect = match kind {
            Interference::Lock => "The die cannot be rerolled, and takes no hold.".into(),
            Interference::Steal => "The die sits out.".into(),
            Interference::Jam => "One reroll fewer.".into(),
            Interference::Hex => {
                format!("Scoring the die costs {} HP, but never your last.", combat.hex_cost)
            }
            Interference::Crack if self.game.dice.is_some() => {
                let highest = combat.crack_face;
                format!("The die rolls only its faces of 1 to {highest}; with none of those, 1.")
            }
            Interference::Crack => format!("The die rolls only 1 to {}.", combat.crack_face),
            Interference::Douse => "Your dice roll no elements.".into(),
            Interference::Chaos => "Each reroll also rolls one held die.".into(),
            Interference::ChainLock => "Locks a die and its neighbour.".into(),
            Interference::Corrupt => "The die rolls only 1.".into(),
            Interference::Seal => "The hand last scored cannot be scored.".into(),
            Interference::Silence => "The relic does nothing.".into(),
        };
        format!("{effect} Lasts {}.", counted(self.interference_turns(kind), "turn", "turns"))
    }

    fn base_stat(&self, stat: Stat) -> Decimal {
        self.game.base_stats.get(&stat).copied().unwrap_or_default()
    }

    fn scoring_terms(&self) -> Vec<Term> {
        let spare = percent(self.base_stat(Stat::SpareBlock));
        vec![
            term(
                "Hand",
                "Any pattern that the dice contain. It deals chips × mult × multipliers, rounded down once.",
            ),
            term("Chips", "The hand's own chips, the pips of its dice, and bonuses."),
            term("Pips", "The spots on a die. Those of the scoring dice are added to the chips."),
            term("Mult", "What the chips are multiplied by: the hand's own mult, and bonuses."),
            term(
                "Spare dice",
                format!("Dice outside the hand. They give {spare} of their pips as block."),
            ),
            term("Set", "Three to Eight of a Kind."),
            term("House", "Full House, Grand House, Two Triples, Castle or Two Quads."),
            term("Straight", "Four, five or six faces in a row."),
            term("Wild", "A wild die stands for any face, and scores its own pips."),
            term(
                "Combo",
                "Elemental dice trigger one combo a turn, whatever hand is scored. From weakest: two alike, a mixed pair, three alike, all four.",
            ),
            term("Combo power", "Multiplies a combo's damage, block, healing and Burn."),
            term("Damage dealt", "Multiplies hands, combos and Burn alike."),
            term("Damage taken", "Multiplies hands, attacks, combos and Burn alike."),
        ]
    }

    fn fight_terms(&self) -> Vec<Term> {
        let combat = &self.game.combat;
        let (turn, damage) = (combat.enrage_turn, combat.enrage_damage);
        let exempt = if self.echo.enrages { "" } else { " The Curse gains no damage." };
        let dealt = percent(self.base_stat(Stat::ParryDamage));
        vec![
            term("Reroll", "Rolls again every die that is not held."),
            term("Hold limit", "The most dice that can be held through a reroll."),
            term("Block", "Stops that much damage, until its owner's next turn."),
            term(
                "Parry",
                format!(
                    "The hand deals {dealt} of its worth and blocks all of it. Charges return with each act."
                ),
            ),
            term(
                "Intent",
                "What the enemy will do once you have scored. Attacks land before other moves.",
            ),
            term(
                "Countdown",
                "Turns until the enemy attacks. On its other turns it follows its pattern.",
            ),
            term(
                "Delay",
                "Holds an enemy's countdown for a turn, once per countdown. The Curse has none.",
            ),
            term("Hasten", "Takes a turn off an enemy's countdown, down to 2."),
            term("Interference", "Tampering with your dice, shown a turn ahead."),
            term(
                "Summon",
                "An enemy called into the fight. It falls with its masters and gives no gold or score, and a hand aimed at it earns your relics no healing, gold or charges.",
            ),
            term(
                "Enrage",
                format!(
                    "From turn {turn}, enemies gain {damage} damage a turn, and your relics give no healing, gold or charges for what you could do again every turn. Kills still pay.{exempt}"
                ),
            ),
        ]
    }

    fn run_terms(&self) -> Vec<Term> {
        let (points, scalar) = (&self.game.skill_points, self.echo.echo_damage_scalar);
        let (floors, per_boss) = (points.floors_per_point, points.per_act_boss);
        vec![
            term("Temper", self.temper_text()),
            term("Charge", "What a relic has gathered so far in this run."),
            term("Keystone", "A skill at the end of a branch. Your echo keeps it."),
            term(
                "Skill Points",
                format!("A standard run pays 1 per {floors} floors and {per_boss} per act boss."),
            ),
            term(
                "Echo",
                format!(
                    "The build of the last winner, which The Curse fights with. Its hands deal ×{scalar}."
                ),
            ),
            term(
                "Cycle",
                "One more pass through all three acts, in Endless Mode. Each makes enemies stronger.",
            ),
            term(
                "Modifier",
                "A change to the rules, taken before each Cycle. Each also makes Rare relics likelier.",
            ),
        ]
    }
}

fn element_text(element: Element) -> &'static str {
    match element {
        Element::Fire => "Its combos burn over time. A held die keeps its element.",
        Element::Ice => "Its combos block and delay. A held die keeps its element.",
        Element::Lightning => "Its combos strike every enemy. A held die keeps its element.",
        Element::Wind => {
            "Its combos give rerolls and ward off interference. A held die keeps its element."
        }
    }
}
