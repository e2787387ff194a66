//! Explains the mistakes that people make when they edit JSON by hand.

use serde_json::Error;

/// The cause of a syntax error in `text`, if it is a common one.
pub fn explain_json_fault(text: &str, error: &Error) -> Option<String> {
    if text.trim().is_empty() {
        return Some("It is empty".into());
    }
    if error.is_eof() {
        return Some(format!(
            "It is cut short: it ends on line {} with something still open",
            error.line()
        ));
    }
    let line = text.lines().nth(error.line().checked_sub(1).filter(|_| error.is_syntax())?)?;
    let column = line.floor_char_boundary(error.column().saturating_sub(1));
    let cause = match line[column..].chars().next()? {
        '/' | '#' => "a comment, which JSON does not allow. Remove it",
        '\'' | '‘' | '’' | '“' | '”' | '„' => {
            "a quotation mark that JSON does not take. Use \""
        }
        ']' | '}' if error.to_string().starts_with("trailing comma") => {
            "the end of a list or an object, with a comma just before it. Remove the comma"
        }
        _ => return None,
    };
    Some(format!("On line {} is {cause}", error.line()))
}

#[test]
fn comments_quotes_commas_and_a_missing_end_are_named_with_their_line() {
    let explain = |text: &str| {
        let error = serde_json::from_str::<serde_json::Value>(text).unwrap_err();
        explain_json_fault(text, &error).unwrap_or_default()
    };
    for (text, cause) in [
        (" \r\n", "It is empty"),
        ("// mine\n{}", "On line 1 is a comment"),
        ("{\r\n\"é\": 1 /* one */ }", "On line 2 is a comment"),
        ("{}\n# done", "On line 2 is a comment"),
        ("{\n“a”: 1}", "On line 2 is a quotation mark"),
        ("{\"a\": 'b'}", "On line 1 is a quotation mark"),
        ("{\"a\": [1,\n]}", "On line 2 is the end of a list"),
        ("{\"a\":\n[1,", "It is cut short: it ends on line 2"),
    ] {
        assert!(explain(text).starts_with(cause), "{text}: {}", explain(text));
    }
    assert_eq!(explain("{\"a\" 1}"), "");
}
