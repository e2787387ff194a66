use super::*;

fn at_level(level: u8) -> Result<Scene, SetupError> {
    let levels =
        json!([{ "id": "one", "effects": more_hp(-1) }, { "id": "two", "effects": more_hp(-10) }]);
    begin(&files_with("difficulties.json", levels), |setup| setup.difficulty = level)
}

#[test]
fn each_level_keeps_the_rules_of_those_below_it() {
    let [easy, one, two] = [0, 1, 2].map(|level| at_level(level).unwrap().hero().max_hp.get());

    assert_eq!([easy - one, easy - two], [1, 11]);
}

#[test]
fn a_level_past_the_top_is_refused_with_the_top() {
    let error = at_level(3).err().unwrap();

    assert_eq!(error.to_string(), "There is no difficulty 3; these rules have 0 to 2.");
}

#[test]
fn a_level_changes_no_map() {
    let [easy, hard] = [0, 2].map(|level| json!(at_level(level).unwrap().run.map()));

    assert_eq!(easy, hard);
}

#[test]
fn a_save_keeps_its_level_as_far_as_the_rules_have_one() {
    let run = at_level(2).unwrap().run;

    assert_eq!(reloaded(&run, Arc::clone(&run.rules)).0.difficulty(), 2);
    assert_eq!(reloaded(&run, rules()).0.difficulty(), 0);
}
