//! The types that a setting can have: reading each from TOML, and showing it again.

use std::fmt;
use std::net::IpAddr;

use ipnet::IpNet;
use toml::de::DeValue;

use super::hours::{Hours, Weekdays};
use super::{BotLevel, Generator, Listen, LogLevel, Symbol, UpdateMode, WebUrl, Webhook, Zone, web};

/// A setting's value, whatever its type.
#[derive(Clone, Debug, PartialEq)]
pub enum Shown {
    Unset,
    Switch(bool),
    Whole(i64),
    Real(f64),
    Text(String),
    List(Vec<Shown>),
}

impl Shown {
    /// The value as a configuration file spells it.
    pub(super) fn toml(&self) -> String {
        match self {
            Shown::Real(value) => format!("{value:?}"),
            Shown::Text(text) => format!("{text:?}"),
            Shown::List(values) => format!("[{}]", values.iter().map(Shown::toml).collect::<Vec<_>>().join(", ")),
            Shown::Switch(on) => on.to_string(),
            other => other.to_string(),
        }
    }
}

/// Writes the value as the manual spells it.
impl fmt::Display for Shown {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Shown::Unset => f.write_str("not set"),
            Shown::Switch(on) => f.write_str(if *on { "on" } else { "off" }),
            Shown::Whole(value) => value.fmt(f),
            Shown::Real(value) => value.fmt(f),
            Shown::Text(text) => text.fmt(f),
            Shown::List(values) => values.iter().map(Shown::to_string).collect::<Vec<_>>().join(", ").fmt(f),
        }
    }
}

/// A type that a setting can have.
pub(super) trait Setting: Sized {
    fn read(value: &DeValue) -> Result<Self, String>;
    fn show(&self) -> Shown;
}

fn wrong_type(wanted: &str, found: &DeValue) -> String {
    match found {
        DeValue::String(_) if wanted.contains("list") => format!("expected {wanted}, as in [\"a\", \"b\"]"),
        DeValue::String(_) => format!("expected {wanted}, not text in quotes: leave them out"),
        DeValue::Float(_) => format!("expected {wanted}, not a number with a fraction"),
        DeValue::Integer(_) => format!("expected {wanted}, not a number"),
        other => format!("expected {wanted}, but found a TOML {}", other.type_str()),
    }
}

impl Setting for bool {
    fn read(value: &DeValue) -> Result<bool, String> {
        match value.as_str().map(str::to_lowercase).as_deref() {
            Some("true" | "yes" | "on") => Ok(true),
            Some("false" | "no" | "off") => Ok(false),
            _ => value.as_bool().ok_or_else(|| wrong_type("true or false", value)),
        }
    }

    fn show(&self) -> Shown {
        Shown::Switch(*self)
    }
}

impl Setting for i64 {
    fn read(value: &DeValue) -> Result<i64, String> {
        let digits = value.as_integer().ok_or_else(|| wrong_type("a whole number", value))?;
        i64::from_str_radix(digits.as_str(), digits.radix()).map_err(|_| format!("{digits} is far too large"))
    }

    fn show(&self) -> Shown {
        Shown::Whole(*self)
    }
}

impl Setting for i32 {
    fn read(value: &DeValue) -> Result<i32, String> {
        let wide = i64::read(value)?;
        wide.try_into().map_err(|_| format!("{wide} is far too large"))
    }

    fn show(&self) -> Shown {
        Shown::Whole((*self).into())
    }
}

impl Setting for f64 {
    fn read(value: &DeValue) -> Result<f64, String> {
        match value {
            DeValue::Integer(_) => Ok(i64::read(value)? as f64),
            DeValue::Float(digits) => digits.as_str().parse().map_err(|_| format!("{digits} is not a number")),
            _ => Err(wrong_type("a number", value)),
        }
    }

    fn show(&self) -> Shown {
        Shown::Real(*self)
    }
}

impl Setting for String {
    fn read(value: &DeValue) -> Result<String, String> {
        let text = value.as_str().ok_or_else(|| wrong_type("text in quotes", value))?;
        if text.chars().any(char::is_control) {
            return Err("it has a control character: put a Windows path in single quotes, as in 'C:\\games'".to_owned());
        }
        Ok(text.to_owned())
    }

    fn show(&self) -> Shown {
        Shown::Text(self.clone())
    }
}

/// A setting's text that may have several lines.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lines(pub String);

impl Setting for Lines {
    fn read(value: &DeValue) -> Result<Lines, String> {
        value.as_str().map(|text| Lines(text.to_owned())).ok_or_else(|| wrong_type("text in quotes", value))
    }

    fn show(&self) -> Shown {
        Shown::Text(self.0.clone())
    }
}

impl<T: Setting> Setting for Option<T> {
    fn read(value: &DeValue) -> Result<Option<T>, String> {
        T::read(value).map(Some)
    }

    fn show(&self) -> Shown {
        self.as_ref().map_or(Shown::Unset, T::show)
    }
}

impl<T: Setting> Setting for Vec<T> {
    fn read(value: &DeValue) -> Result<Vec<T>, String> {
        let list = value.as_array().ok_or_else(|| wrong_type("a list in square brackets", value))?;
        list.iter().map(|entry| T::read(entry.get_ref())).collect()
    }

    fn show(&self) -> Shown {
        Shown::List(self.iter().map(T::show).collect())
    }
}

/// Settings written as text, each with the function that parses it.
macro_rules! text_settings {
    ($($type:ty: $parse:expr, $show:expr;)*) => {$(
        impl Setting for $type {
            fn read(value: &DeValue) -> Result<Self, String> {
                $parse(String::read(value)?.trim())
            }

            fn show(&self) -> Shown {
                Shown::Text($show(self).into())
            }
        }
    )*};
}

text_settings! {
    Listen: str::parse, Listen::to_string;
    IpAddr: |text: &str| text.parse().map_err(|_| format!("\"{text}\" is no IP address")), IpAddr::to_string;
    IpNet: web::parse_network, IpNet::to_string;
    WebUrl: str::parse, WebUrl::to_string;
    Weekdays: str::parse, Weekdays::to_string;
    Hours: str::parse, Hours::to_string;
    Webhook: str::parse, Webhook::to_string;
    Zone: str::parse, Zone::name;
    BotLevel: Symbol::from_name, |choice: &BotLevel| choice.name();
    Generator: Symbol::from_name, |choice: &Generator| choice.name();
    UpdateMode: Symbol::from_name, |choice: &UpdateMode| choice.name();
    LogLevel: Symbol::from_name, |choice: &LogLevel| choice.name();
}
