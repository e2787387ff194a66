//! How and where a run ended, in a sentence. It is stored in English.

use bonecrown_rules::{Curse, Ending, Id, Rules, Run, Text, text};

use super::Outcome;

/// All that the sentence says.
#[derive(Clone, Copy)]
pub(crate) struct Epitaph<'a> {
    ending: Ending,
    setting: Setting,
    cycle: u32,
    floor: u8,
    challenge: Option<Id>,
    /// The name of the echo that was being fought.
    curse: Option<&'a str>,
}

#[derive(Clone, Copy, PartialEq)]
enum Setting {
    Dungeon,
    Duel,
    Sandbox,
}

impl<'a> Epitaph<'a> {
    pub(crate) fn of_run(run: &'a Run, ending: Ending) -> Self {
        let mut curses = run.combat().enemies.iter().filter_map(|it| it.curse.as_ref());
        let setting = match (run.is_sandbox(), run.is_duel()) {
            (true, _) => Setting::Sandbox,
            (_, true) => Setting::Duel,
            _ => Setting::Dungeon,
        };
        let (cycle, floor, challenge) = (run.cycle(), run.score().floor, run.challenge());
        let curse = curses.next().map(|curse| curse.echo.name.as_str());
        Self { ending, setting, cycle, floor, challenge, curse }
    }

    /// The stored sentence, for any language. One that its figures do not explain, as when these
    /// rules lack the enemy, stays in English.
    pub(crate) fn retold(rules: &Rules, outcome: &Outcome, stored: &'a str) -> Text {
        let Outcome { ending, cycle, challenge, .. } = *outcome;
        let known = Self { challenge, ..Self::guessed(stored, ending, cycle, outcome.score.floor) };
        let settings = [Setting::Dungeon, Setting::Duel, Setting::Sandbox].into_iter();
        let told = settings.map(|setting| Self { setting, ..known });
        same_as(stored, told.flat_map(|it| [it.text(rules), it.interrupted()]))
    }

    fn guessed(stored: &'a str, ending: Ending, cycle: u32, floor: u8) -> Self {
        // Only the sentence has the echo's name, in brackets.
        let curse = stored.split_once('(').and_then(|(_, rest)| Some(rest.rsplit_once(')')?.0));
        Self { ending, setting: Setting::Dungeon, cycle, floor, challenge: None, curse }
    }

    pub(crate) fn text(&self, rules: &Rules) -> Text {
        let place = self.place();
        match self.ending {
            Ending::Victory if let Some(id) = self.challenge => {
                let name = rules.challenges.get(id).map(|it| Text::named(&it.name));
                text!("epitaph-challenge-won", challenge = name.unwrap_or(id.into()))
            }
            Ending::Victory => text!("epitaph-victory"),
            Ending::Retired => text!("epitaph-retired", cycle = self.cycle),
            Ending::DuelWon if self.setting == Setting::Sandbox => text!("epitaph-sandbox-won"),
            Ending::DuelWon => text!("epitaph-duel-won"),
            Ending::Abandoned => text!("epitaph-abandoned", place),
            Ending::Fell { by: Some(enemy) } => {
                text!("epitaph-slain", enemy = self.name_of(rules, enemy), place)
            }
            _ => text!("epitaph-fell", place),
        }
    }

    /// For a run that a force-quit ended.
    pub(crate) fn interrupted(&self) -> Text {
        text!("epitaph-interrupted", place = self.place())
    }

    fn place(&self) -> Text {
        let Self { cycle, floor, .. } = *self;
        match (self.setting, cycle) {
            (Setting::Sandbox, _) => text!("epitaph-in-sandbox", floor),
            (Setting::Duel, _) => text!("epitaph-in-duel"),
            (Setting::Dungeon, 0) => text!("epitaph-on-floor", floor),
            (Setting::Dungeon, _) => text!("epitaph-in-cycle", floor, cycle),
        }
    }

    fn name_of(&self, rules: &Rules, enemy: Id) -> Text {
        match (self.curse, rules.enemies.get(enemy)) {
            (Some(name), _) if enemy == Curse::ID => {
                text!("epitaph-curse", name = rules.describe().echo_name(name))
            }
            (_, Some(def)) => Text::named(&def.name),
            _ => enemy.into(),
        }
    }
}

fn same_as(stored: &str, mut told: impl Iterator<Item = Text>) -> Text {
    told.find(|it| it.to_string() == stored).unwrap_or_else(|| stored.to_owned().into())
}

/// For any language, the English [epitaph](crate::Replay::epitaph) of a ranked run that ended here.
pub fn retold_epitaph(rules: &Rules, stored: &str, cycle: u32, floor: u8) -> Text {
    let named = rules.enemies.iter().filter(|enemy| stored.contains(&enemy.name));
    let slayers = named.map(|enemy| Some(enemy.id)).chain([Some(Curse::ID), None]);
    let falls = slayers.map(|by| Ending::Fell { by });
    let endings = [Ending::Victory, Ending::Retired, Ending::Abandoned].into_iter().chain(falls);
    same_as(stored, endings.map(|it| Epitaph::guessed(stored, it, cycle, floor).text(rules)))
}
