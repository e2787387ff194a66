//! Entries are stored in English. This writes their words again in another language, under the
//! rules that they were played by. What those rules lack stays as it is.

use bonecrown_game::retold_epitaph;
use bonecrown_rules::{Id, Language, OwnedRelic, Rules, Text, text};

use crate::api::{Card, Detail, Entry, SharedEcho};

pub(crate) struct Rewording<'a> {
    pub(crate) rules: &'a Rules,
    pub(crate) language: &'a Language,
}

impl Rewording<'_> {
    pub(crate) fn entry(&self, entry: &mut Entry) {
        let rules = self.rules;
        entry.title = entry.title.as_deref().map(|title| self.language.write(&Text::named(title)));
        self.card(&mut entry.archetype, |id| {
            rules.archetypes.get(id).map(|def| rules.describe().archetype(def, def.hp))
        });
    }

    pub(crate) fn detail(&self, entry: &Entry, detail: &mut Detail) {
        let (rules, describe) = (self.rules, self.rules.describe());
        let epitaph = retold_epitaph(rules, &detail.epitaph, entry.cycle, entry.floor);
        detail.epitaph = self.language.write(&epitaph);

        self.build(&mut detail.relics, &mut detail.keystones);
        for stacked in &mut detail.modifiers {
            self.card(&mut stacked.card, |id| Some(describe.modifier(rules.modifiers.get(id)?)));
        }
        if let Some(boon) = &mut detail.boon {
            self.card(boon, |id| Some(describe.boon(rules.boons.get(id)?)));
        }
        for material in detail.pool.iter_mut().filter_map(|die| die.material.as_mut()) {
            self.card(material, |id| Some(describe.material(rules.materials.get(id)?)));
        }
        if let Some(echo) = &mut detail.echo {
            self.echo(entry, echo);
        }
    }

    pub(crate) fn echo(&self, entry: &Entry, echo: &mut SharedEcho) {
        echo.name = self.language.write(&echo_name(&entry.name));
        self.build(&mut echo.relics, &mut echo.keystones);
    }

    fn build(&self, relics: &mut [Card], keystones: &mut [Card]) {
        let (rules, describe) = (self.rules, self.rules.describe());
        for card in relics {
            let level = card.level.unwrap_or(1);
            self.card(card, |id| {
                let mut relic = OwnedRelic::new(rules.relics.get(id)?.id);
                relic.level = level;
                Some(describe.relic(&relic))
            });
        }
        for card in keystones {
            self.card(card, |id| Some(describe.skill(rules.skills.get(id)?)));
        }
    }

    fn card(&self, card: &mut Card, describe: impl FnOnce(Id) -> Option<Text>) {
        card.name = self.language.write(&Text::named(&card.name));
        if let Some(text) = card.id.parse().ok().and_then(describe) {
            card.text = self.language.write(&text);
        }
    }
}

pub(crate) fn echo_name(player: &str) -> Text {
    text!("site-echo-name", player = player.to_owned())
}
