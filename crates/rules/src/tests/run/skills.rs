use std::sync::Arc;

use serde_json::json;

use super::*;

/// A root of 10 points; after it `left` and `right`, which exclude each other, and `tall`.
fn tree() -> Arc<Rules> {
    let skill = |id: &str, cost: u16, after: &[&str], exclusive: Option<&str>| {
        json!({
            "id": id, "name": id, "icon": "star-swirl", "cost": cost, "after": after, "at": [0, 0],
            "exclusive": exclusive,
            "effects": [{ "when": "always", "do": { "stat": "max_hp" }, "amount": 5 }],
        })
    };
    fixture_with("skills.json", |skills| {
        skills["entries"].as_array_mut().unwrap().extend([
            skill("root", 10, &[], None),
            skill("left", 1, &["root"], Some("side")),
            skill("right", 1, &["root"], Some("side")),
            skill("tall", 90, &["root"], None),
            skill("crown", 1, &["left", "right"], None),
        ]);
    })
}

fn ids(skills: &str) -> Vec<Id> {
    skills.split_whitespace().map(id).collect()
}

#[test]
fn skills_must_be_known_connected_compatible_and_affordable() {
    let rules = tree();
    let check =
        |skills, points| rules.check_skills_for(&ids(skills), points).map_err(|it| it.to_string());
    for (skills, points) in [("", 0), ("crown right root", 12), ("root tall", 100)] {
        assert_eq!(check(skills, points), Ok(()), "{skills}");
    }
    let refused = [
        ("flight", 99, "There is no skill `flight`."),
        ("root root", 99, "root is already learned."),
        ("root crown", 99, "crown needs a learned skill that leads to it."),
        ("root left right", 99, "left and right exclude each other."),
        ("root left", 10, "That would spend 11 Skill Points, and 10 can be spent."),
        ("root tall left", 500, "That would spend 101 Skill Points, and 100 can be spent."),
    ];
    for (skills, points, message) in refused {
        assert_eq!(check(skills, points), Err(message.into()));
    }
}

#[test]
fn a_run_begins_with_its_skills_at_work_or_not_at_all() {
    let rules = tree();
    let start = |skills| {
        let setup = Setup { skills: ids(skills), ..Setup::new(id("wanderer"), "42") };
        Run::start(Arc::clone(&rules), setup, None).map(|run| run.hero().body.hp.get())
    };
    assert_eq!(start("root left"), Ok(95));
    assert_eq!(start("left"), Err(SkillError::Unreached("left".into()).into()));
}
