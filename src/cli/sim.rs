use std::path::PathBuf;
use std::str::FromStr;

use bonecrown_bot::{BotKind, Recipe, Talent};
use bonecrown_rules::Id;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Args, value_parser};
use strum::VariantNames;

#[derive(Args)]
pub(crate) struct Sim {
    #[arg(long, default_value = "expert", value_parser = one_of::<BotKind>())]
    pub(crate) bot: BotKind,
    #[arg(long, default_value_t = 1000, value_parser = value_parser!(u64).range(1..))]
    pub(crate) runs: u64,
    /// Any text; run N has the seed SEED-N
    #[arg(long, default_value = "sim", allow_hyphen_values = true)]
    pub(crate) seed: String,
    /// [default: all in turn]
    #[arg(long, value_name = "ID")]
    pub(crate) archetype: Option<Id>,
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub(crate) skill_points: u32,
    /// It needs no unlock
    #[arg(long, default_value_t = 0, value_name = "N")]
    pub(crate) difficulty: u8,
    /// Play this challenge, which fixes the start
    #[arg(long, value_name = "ID", conflicts_with_all = ["archetype", "skill_points", "difficulty", "endless", "targets", "ladder", "challenges"])]
    pub(crate) challenge: Option<Id>,
    /// Go on into Endless after each win
    #[arg(long)]
    pub(crate) endless: bool,
    /// End a run that has cleared this many Cycles
    #[arg(long, default_value_t = 30, value_name = "N", value_parser = value_parser!(u32).range(1..))]
    pub(crate) max_cycles: u32,
    /// The results do not depend on it [default: all cores]
    #[arg(long, value_parser = value_parser!(u16).range(1..=1024))]
    pub(crate) threads: Option<u16>,
    /// Write an HTML page with every figure
    #[arg(long, value_name = "FILE")]
    pub(crate) report: Option<PathBuf>,
    /// Compare values of a knob on the same seeds, such as cycle_hp_scale=1.15,1.2,1.25
    #[arg(long, value_name = "KNOB=A,B,C", value_parser = sweep, group = "series")]
    pub(crate) sweep: Option<Sweep>,
    /// Measure every balance target, each with its own bot and Skill Points
    #[arg(long, group = "series", conflicts_with_all = ["bot", "archetype", "skill_points", "difficulty", "endless", "without"])]
    pub(crate) targets: bool,
    /// Measure every difficulty, with the expert and every Skill Point
    #[arg(long, group = "series", conflicts_with_all = ["bot", "skill_points", "difficulty", "endless"])]
    pub(crate) ladder: bool,
    /// Measure every challenge
    #[arg(long, group = "series", conflicts_with_all = ["archetype", "skill_points", "difficulty", "endless"])]
    pub(crate) challenges: bool,
    /// Measure each relic: the builds that suit it fight the same bouts with it and without it
    #[arg(long, group = "series", conflicts_with_all = ["endless", "report"])]
    pub(crate) relics: bool,
    /// Also play without each of the expert's talents in turn
    #[arg(long, group = "series")]
    pub(crate) talents: bool,
    /// Talents that the expert plays without
    #[arg(long, value_delimiter = ',', value_name = "TALENTS", value_parser = one_of::<Talent>())]
    pub(crate) without: Vec<Talent>,
    /// Also play with every die made to a recipe: a material, or faces such as 5,5,5,6,6,6; repeatable
    #[arg(long, group = "series", conflicts_with = "bot", value_parser = recipe)]
    pub(crate) recipe: Vec<Recipe>,
    /// Have the expert hold by the page's odds in place of its rough ones; far slower
    #[arg(long, conflicts_with = "bot")]
    pub(crate) full_odds: bool,
}

#[derive(Clone)]
pub(crate) struct Sweep {
    pub(crate) knob: String,
    pub(crate) values: Vec<String>,
}

fn sweep(text: &str) -> Result<Sweep, &'static str> {
    let (knob, values) = text.split_once('=').ok_or("write it as KNOB=A,B,C")?;
    Ok(Sweep {
        knob: knob.trim().into(),
        values: values.split(',').map(|it| it.trim().into()).collect(),
    })
}

fn recipe(text: &str) -> Result<Recipe, String> {
    if text.starts_with(|first: char| first.is_ascii_digit()) {
        return super::six_faces(text).map(Recipe::Faces);
    }
    text.parse().map(Recipe::Material).map_err(|error| error.to_string())
}

fn one_of<T>() -> impl TypedValueParser<Value = T>
where
    T: VariantNames + FromStr<Err = strum::ParseError> + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(T::VARIANTS).try_map(|name| name.parse::<T>())
}
