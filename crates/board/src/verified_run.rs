//! From a submission's bytes to all that the board stores of it.

use std::io::{self, Read};

use bonecrown_game::{EchoFile, GameData, Ranked, Submission};
use bonecrown_rules::{Face, Id, OwnDie, OwnedRelic, Rules};
use flate2::Compression;
use flate2::bufread::{GzDecoder, GzEncoder};

use crate::api::{Card, Detail, Entry, ErrorCode, Failure, PoolDie, SharedEcho, Stacked};
use crate::name;
use crate::rewording::echo_name;

pub(crate) struct VerifiedRun {
    pub(crate) entry: Entry,
    pub(crate) folded_name: String,
    pub(crate) detail: Detail,
    pub(crate) echo_file: Option<String>,
    pub(crate) replay_gzip: Vec<u8>,
}

impl VerifiedRun {
    /// Re-plays the run, which is slow: call it on the worker pool.
    pub(crate) fn verify(data: &GameData, body: &[u8], now_ms: u64) -> Result<Self, Failure> {
        let submission = Submission::read(data, body)?;
        let day = submission.day();
        let mut ranked = submission.verify(data, now_ms)?;
        let folded_name = name::fold(&ranked.name);
        if folded_name.is_empty() {
            return Err(ErrorCode::BadName.because("A name needs a character that can be seen."));
        }
        if let Some(echo) = &mut ranked.echo {
            echo.display_name = echo_name(&ranked.name).into();
        }

        let detail = detail(ranked.run.rules(), &ranked);
        let Ranked { id, player, name, title, rules, packs, run, echo, replay, .. } = ranked;
        let score = run.score();
        let entry = Entry {
            id,
            player,
            name,
            title,
            rules,
            packs,
            day,
            archetype: archetype(run.rules(), run.hero().archetype),
            difficulty: run.difficulty(),
            score: score.total.get(),
            cycles_cleared: score.cycles_cleared,
            cycle: run.cycle(),
            floor: score.floor,
            damage: score.damage.get(),
            best_hand: run.tally().best_hand.get(),
            won: run.has_won(),
            submitted_at: now_ms,
        };
        let echo_file = echo.as_ref().map(EchoFile::to_json);
        Ok(Self { entry, folded_name, detail, echo_file, replay_gzip: gzip(&replay.to_json()) })
    }
}

fn gzip(text: &str) -> Vec<u8> {
    let mut packed = Vec::new();
    let mut encoder = GzEncoder::new(text.as_bytes(), Compression::fast());
    encoder.read_to_end(&mut packed).expect("memory can always be read");
    packed
}

pub(crate) fn gunzip(packed: &[u8]) -> io::Result<String> {
    io::read_to_string(GzDecoder::new(packed))
}

fn detail(rules: &Rules, ranked: &Ranked) -> Detail {
    let (hero, dice_change) = (ranked.run.hero(), ranked.run.rest_carving().is_some());
    let modifiers = ranked.run.modifiers().iter().map(|stacked| {
        let def = &rules.modifiers[stacked.id];
        Stacked {
            card: card(def.id, &def.name, &def.icon, rules.modifier_text(def)),
            times_taken: stacked.times_taken,
            in_force: stacked.in_force,
        }
    });
    let echo = ranked.echo.as_ref().map(|file| SharedEcho {
        name: file.display_name.clone(),
        dice: file.dice_count,
        relics: file.relic_ids.iter().map(|&id| relic(rules, &OwnedRelic::new(id))).collect(),
        keystones: keystones(rules, &file.keystone_ids),
        share_code: file.share_code(),
    });
    let boon = hero.boon.map(|id| &rules.boons[id]);
    Detail {
        epitaph: ranked.replay.epitaph(),
        modifiers: modifiers.collect(),
        relics: hero.relics.iter().map(|owned| relic(rules, owned)).collect(),
        keystones: keystones(rules, &hero.skills),
        boon: boon.map(|def| card(def.id, &def.name, &def.icon, rules.describe().boon(def).into())),
        pool: hero.pool().filter(|_| dice_change).map(|it| die(rules, it)).collect(),
        echo,
    }
}

fn die(rules: &Rules, die: OwnDie) -> PoolDie {
    let def = die.material.map(|id| &rules.materials[id]);
    let material =
        def.map(|def| card(def.id, &def.name, &def.icon, rules.describe().material(def).into()));
    PoolDie { faces: die.faces.map(Face::pips), material }
}

fn card(id: Id, name: &str, icon: &str, text: String) -> Card {
    Card { id: id.to_string(), name: name.into(), icon: icon.into(), text, level: None }
}

fn archetype(rules: &Rules, id: Id) -> Card {
    let def = &rules.archetypes[id];
    card(id, &def.name, &def.icon, rules.archetype_text(def))
}

fn relic(rules: &Rules, owned: &OwnedRelic) -> Card {
    let def = &rules.relics[owned.id];
    let level = Some(owned.level).filter(|&level| level > 1);
    Card { level, ..card(def.id, &def.name, &def.icon, rules.relic_text(owned)) }
}

fn keystones(rules: &Rules, skills: &[Id]) -> Vec<Card> {
    let keystones = skills.iter().map(|&id| &rules.skills[id]).filter(|def| def.keystone);
    keystones.map(|def| card(def.id, &def.name, &def.icon, rules.skill_text(def))).collect()
}
