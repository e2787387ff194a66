//! From a line of JSON to a request, with errors that name the field.

use bonecrown_rules::{Command, explain_json_fault};
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};
use strum::VariantNames;

use super::{Action, Query};
use crate::decode::json_size;
use crate::failure::{ErrorCode, Failure};

/// Room for the largest replay in base64.
pub const MAX_REQUEST_BYTES: usize = 12 << 20;

/// How much of a wrong request an error repeats.
const MAX_MESSAGE_CHARS: usize = 600;

pub(crate) enum Request {
    Query(Query),
    Action(Action),
    Command(Command),
}

/// The fields that any request may have.
#[derive(Default)]
pub(crate) struct Options {
    /// The one that it was made against.
    pub(crate) revision: Option<u64>,
    /// A tag, such as `es`.
    pub(crate) lang: Option<String>,
    /// Whether rules text is to mark its terms and figures.
    pub(crate) marks: bool,
}

pub(crate) fn parse(request: &[u8]) -> Result<(Request, Options), Failure> {
    read(request).map_err(|message| {
        let message: String = message.chars().take(MAX_MESSAGE_CHARS).collect();
        Failure::new(ErrorCode::MalformedRequest, message)
    })
}

/// Whether the request changes nothing, so that it can be asked again.
pub fn is_query(request: &[u8]) -> bool {
    matches!(read(request), Ok((Request::Query(_), _)))
}

fn read(request: &[u8]) -> Result<(Request, Options), String> {
    if request.len() > MAX_REQUEST_BYTES {
        return Err("The request is over 12 MiB.".into());
    }
    let text = str::from_utf8(request).map_err(|_| "The request is not UTF-8 text.")?;
    let text = text.trim_start_matches('\u{feff}');
    json_size::check(text, &[]).map_err(|fault| fault.to_string())?;
    let not_json = |error| {
        let cause = explain_json_fault(text, &error).unwrap_or_else(|| error.to_string());
        format!("The request is not JSON: {cause}.")
    };
    let Value::Object(mut fields) = serde_json::from_str(text).map_err(not_json)? else {
        return Err("A request is a JSON object with a `type`.".into());
    };
    let options = Options {
        revision: option(&mut fields, "revision", "a whole number", Value::as_u64)?,
        lang: option(&mut fields, "lang", "text", |it| it.as_str().map(String::from))?,
        marks: option(&mut fields, "marks", "true or false", Value::as_bool)?.unwrap_or(false),
    };
    let kind =
        fields.get("type").and_then(Value::as_str).ok_or("A request needs a `type`, as text.")?;
    let request = if Command::VARIANTS.contains(&kind) {
        Request::Command(typed(&fields)?)
    } else if Action::VARIANTS.contains(&kind) {
        Request::Action(typed(&fields)?)
    } else if Query::VARIANTS.contains(&kind) {
        Request::Query(typed(&fields)?)
    } else {
        let known = [Query::VARIANTS, Action::VARIANTS, Command::VARIANTS].concat().join(", ");
        return Err(format!("There is no request of type `{kind}`; there are {known}."));
    };
    // Serde lets a command that has no fields take any, and a misspelt `revision` would be lost.
    if let Request::Command(command) = &request
        && serde_json::json!(command).as_object().is_some_and(|bare| bare.len() == 1)
        && let Some(name) = fields.keys().find(|name| *name != "type")
    {
        return Err(format!("`{name}` is wrong: `{kind}` has no such field."));
    }
    Ok((request, options))
}

/// Takes the field out. A null counts as missing.
fn option<T>(
    fields: &mut Map<String, Value>,
    name: &str,
    kind: &str,
    read: fn(&Value) -> Option<T>,
) -> Result<Option<T>, String> {
    let given = fields.remove(name).filter(|value| !value.is_null());
    given.map(|value| read(&value).ok_or_else(|| format!("`{name}` must be {kind}."))).transpose()
}

/// Serde does not say which field of a tagged enum is wrong. It is the one without which the
/// error goes away or changes.
fn typed<T: DeserializeOwned>(fields: &Map<String, Value>) -> Result<T, String> {
    const MOST_FIELDS_TRIED: usize = 8;
    let attempt =
        |fields| serde_json::from_value::<T>(Value::Object(fields)).map_err(|it| it.to_string());
    attempt(fields.clone()).map_err(|error| {
        let mut names = fields.keys().filter(|name| *name != "type").take(MOST_FIELDS_TRIED);
        let culprit = names.find(|&name| {
            let mut others = fields.clone();
            others.shift_remove(name);
            attempt(others).err().as_ref() != Some(&error)
        });
        match culprit.filter(|_| !error.starts_with("missing field")) {
            Some(name) => format!("`{name}` is wrong: {error}."),
            None => format!("The request is incomplete or wrong: {error}."),
        }
    })
}
