//! Changes to the player's max HP, Parry charges and gold.

use crate::content::Stat;
use crate::play::{Engine, Event};
use crate::value::Amount;

impl Engine<'_> {
    /// After the build has changed. Max HP and Parry charges that are gained come filled.
    pub(crate) fn refresh_build(&mut self) {
        let parries_before = self.state.hero.stats().max_parries;
        self.state.rebuild_loadout(self.rules);
        let parries_gained =
            i64::from(self.state.hero.stats().max_parries) - i64::from(parries_before);
        self.add_parries(parries_gained);

        let body = &mut self.state.hero.body;
        let max_hp = body.loadout.whole(Stat::MaxHp).max(Amount::ONE);
        if max_hp != body.max_hp {
            let hp = (body.hp + (max_hp - body.max_hp)).min(max_hp);
            (body.hp, body.max_hp) = (hp, max_hp);
            self.emit(|| Event::MaxHpChanged { hp, max_hp });
        }
    }

    /// After a relic has gone, which may have held max HP down.
    pub(crate) fn regain_max_hp_unfilled(&mut self) {
        let max_hp = self.state.loadout_with(self.rules, |_| true).whole(Stat::MaxHp);
        let body = &mut self.state.hero.body;
        if max_hp > body.max_hp {
            body.max_hp = max_hp;
            let hp = body.hp;
            self.emit(|| Event::MaxHpChanged { hp, max_hp });
        }
    }

    pub(crate) fn add_max_hp(&mut self, change: i64) {
        self.state.hero.max_hp_change = self.state.hero.max_hp_change.saturating_add(change);
        self.refresh_build();
    }

    pub(crate) fn add_parries(&mut self, change: i64) {
        let parries = Amount::from(self.state.hero.parries).offset(change).as_u8();
        if std::mem::replace(&mut self.state.hero.parries, parries) != parries {
            self.emit(|| Event::ParriesChanged { parries });
        }
    }

    pub(crate) fn add_gold(&mut self, change: i64) {
        let before = self.state.hero.gold;
        let gold = before.offset(change);
        self.state.hero.gold = gold;
        if gold != before {
            let change = gold.get().cast_signed() - before.get().cast_signed();
            self.emit(|| Event::GoldChanged { change, gold });
        }
    }
}
