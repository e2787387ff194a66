use crate::content::Modifier;
use crate::play::Situation;
use crate::scoring::Facts;
use crate::value::{Id, Rng, Stream};

impl<'a> Situation<'a> {
    /// Distinct modifiers for `cycle`: each a rarity by weight, then one of that rarity.
    pub(crate) fn draw_modifiers(self, cycle: u32) -> Vec<Id> {
        let mut rng = Rng::new(self.seed, Stream::Modifiers, [cycle]);
        let weights = self.rules.endless.modifier_rarity.at(cycle);
        let mut pool: Vec<_> =
            self.rules.modifiers.iter().filter(|it| self.may_offer(it, cycle)).collect();
        let mut offer = Vec::new();
        for _ in 0..self.rules.endless.modifier_choices.get() {
            let stocked =
                weights.iter().filter(|&(rarity, _)| pool.iter().any(|it| it.rarity == rarity));
            let rarity = rng.weighted(stocked);
            let fitting =
                (0..pool.len()).filter(|&it| rarity.is_none_or(|rarity| pool[it].rarity == rarity));
            offer.extend(rng.pick(fitting).map(|drawn| pool.remove(drawn).id));
        }
        offer
    }

    fn may_offer(self, modifier: &Modifier, cycle: u32) -> bool {
        let is_taken = |id: &Id| self.modifiers.iter().any(|stacked| stacked.id == *id);
        let clashes = |id: &Id| is_taken(id) || self.hero.skills.contains(id);
        cycle >= modifier.from_cycle
            && (modifier.repeatable || !is_taken(&modifier.id))
            && !modifier.not_with.iter().any(clashes)
            && Facts::of_hero(self.state).all_hold(&modifier.offered_if, &modifier.source())
    }
}
