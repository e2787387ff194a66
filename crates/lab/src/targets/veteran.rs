//! The targets for the standard run of the expert with 45 Skill Points.

use super::verdict::{Verdict, none_of, number, outside, percent, under};
use crate::summary::quantile;
use crate::watch::CORE_RELICS;
use crate::{Rate, Summary};

pub(super) fn verdicts(summary: &Summary) -> Vec<Verdict> {
    let mut verdicts = vec![percent("standard wins", summary.wins().share(), 60.0..=70.0)];
    for (archetype, wins) in summary.wins_by_archetype() {
        verdicts.push(percent(&format!("wins of {archetype}"), wins.share(), 55.0..=75.0));
    }
    verdicts.extend(keystone_lead(summary));
    verdicts.extend(builds(summary));
    let relics = outside(&summary.relic_picks, 3.0..=75.0);
    verdicts.push(none_of("relics taken in under 3% or over 75% of their offers", relics));
    let materials = outside(&summary.material_picks, 3.0..=75.0);
    verdicts.push(none_of("materials taken in under 3% or over 75% of their offers", materials));
    let families = outside(&summary.family_picks, 3.0..=75.0);
    verdicts.push(none_of("hand families taken in under 3% or over 75% of their offers", families));
    verdicts
}

fn keystone_lead(summary: &Summary) -> Option<Verdict> {
    let mut keystones: Vec<_> =
        summary.wins_by_keystone.0.iter().map(|(id, wins)| (id, wins.share())).collect();
    keystones.sort_by(|(_, one), (_, other)| one.total_cmp(other));
    let median = quantile(keystones.iter().map(|&(_, wins)| (wins, 1)), 0.5)?;
    let &(id, best) = keystones.last()?;
    Some(under(&format!("lead of the best keystone ({id}) over the median"), best - median, 10.0))
}

fn builds(summary: &Summary) -> [Verdict; 3] {
    let (builds, wins) = (&summary.winning_builds, summary.winning_builds.total());
    let named = Rate::new(wins - builds.get(&None), wins);
    let is_common = |count: u64| Rate::new(count, wins).share() >= 0.04;
    let common = builds.0.iter().filter(|&(build, &count)| build.is_some() && is_common(count));
    [
        percent("wins with six dice or more", summary.wins_with_six_dice.share(), 40.0..=70.0),
        percent(
            &format!("wins with {CORE_RELICS} relics of one build"),
            named.share(),
            50.0..=100.0,
        ),
        number("builds that make 4% of the wins", Some(common.count() as f64), 8.0..=f64::INFINITY),
    ]
}
