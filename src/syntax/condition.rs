//! Conditions such as `?civ>100&des#c` and `?des=a/des=g`.

use std::cmp::Ordering;

use super::SyntaxError;
use crate::config::names;
use crate::world::columns::{Column, Value, ValueType};
use crate::world::{Viewer, World};

const MAX_COMPARISONS: usize = 16;
const AND: char = '&';
/// It is not `|`, which some clients take for a pipe wherever it stands. Like [`AND`], it joins only where a comparison
/// has ended, so it can still be a value.
const OR: char = '/';

/// A checked condition on records of one table. The default holds for every record.
pub struct Condition<R: 'static>(Vec<Comparison<R>>);

struct Comparison<R: 'static> {
    /// Whether [`OR`] comes before it, so that it begins another alternative.
    follows_or: bool,
    left: Operand<R>,
    operator: char,
    right: Operand<R>,
}

enum Operand<R: 'static> {
    Selector(&'static Column<R>),
    Constant(Value<'static>),
}

#[derive(Clone, Copy)]
enum Token<'a> {
    Number(f64),
    Quoted(&'a str),
    Word(&'a str),
}

impl<R> Default for Condition<R> {
    fn default() -> Self {
        Condition(Vec::new())
    }
}

impl<R> Condition<R> {
    /// Parses a condition, without its `?`, and checks it against the columns that the viewer may select by.
    pub fn compile(
        text: &str,
        columns: &'static [Column<R>],
        world: &World,
        viewer: &Viewer,
    ) -> Result<Self, SyntaxError> {
        let malformed = || {
            SyntaxError(format!(
                "\"?{text}\" is not a condition. Write comparisons with < > = # and join them with & for \"and\" or / \
                 for \"or\", as in ?civ>100&des#c or ?des=a/des=g."
            ))
        };
        let scope = Scope { columns, world, viewer };
        let mut comparisons = Vec::new();
        let mut rest = text;
        let mut follows_or = false;
        loop {
            let (left, after) = token(rest).ok_or_else(malformed)?;
            let operator = after.chars().next().filter(|&letter| "<>=#".contains(letter)).ok_or_else(malformed)?;
            let (right, after) = token(&after[1..]).ok_or_else(malformed)?;
            let (left, right) = scope.operands(left, right)?;
            comparisons.push(Comparison { follows_or, left, operator, right });
            if comparisons.len() > MAX_COMPARISONS {
                return Err(SyntaxError(format!("A condition has at most {MAX_COMPARISONS} comparisons.")));
            }
            if after.is_empty() {
                return Ok(Condition(comparisons));
            }
            follows_or = after.starts_with(OR);
            rest = after.strip_prefix([AND, OR]).ok_or_else(malformed)?;
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// The names of the columns that the condition reads.
    pub fn selectors(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|comparison| [&comparison.left, &comparison.right]).filter_map(|operand| match operand {
            Operand::Selector(column) => Some(&*column.name),
            Operand::Constant(_) => None,
        })
    }

    pub fn holds(&self, row: &R, world: &World, viewer: &Viewer) -> bool {
        self.holds_with(|column| column.get(row, viewer, world))
    }

    /// Whether the condition holds for a copy of a record, in a table whose columns need nothing but the record.
    pub fn holds_for_copy(&self, row: &R, viewer: &Viewer) -> bool {
        self.holds_with(|column| column.get_own(row, viewer).unwrap_or(Value::Real(f64::NAN)))
    }

    fn holds_with<'a>(&self, read: impl Fn(&Column<R>) -> Value<'a>) -> bool {
        let value = |operand: &Operand<R>| match operand {
            Operand::Selector(column) => read(column),
            Operand::Constant(value) => value.clone(),
        };
        let is_met = |comparison: &Comparison<R>| {
            let order = match [&comparison.left, &comparison.right].map(value) {
                [Value::Text(left), Value::Text(right)] => Some(left.cmp(&right)),
                [left, right] => left.number().partial_cmp(&right.number()),
            };
            match comparison.operator {
                '<' => order == Some(Ordering::Less),
                '>' => order == Some(Ordering::Greater),
                '=' => order == Some(Ordering::Equal),
                _ => order != Some(Ordering::Equal),
            }
        };
        let mut alternatives = self.0.chunk_by(|_, next| !next.follows_or);
        self.is_empty() || alternatives.any(|alternative| alternative.iter().all(is_met))
    }
}

impl<R> Operand<R> {
    fn is_text(&self) -> bool {
        match self {
            Operand::Selector(column) => column.value_type == ValueType::Text,
            Operand::Constant(value) => matches!(value, Value::Text(_)),
        }
    }
}

/// The operand that `text` begins with, and the rest.
fn token(text: &str) -> Option<(Token<'_>, &str)> {
    let first = text.chars().next()?;
    let unsigned = text.strip_prefix(['+', '-']).unwrap_or(text);
    if unsigned.trim_start_matches('.').starts_with(|letter: char| letter.is_ascii_digit()) {
        let rest = unsigned.trim_start_matches(|letter: char| letter.is_ascii_digit() || letter == '.');
        return Some((Token::Number(text[..text.len() - rest.len()].parse().ok()?), rest));
    }
    if first == '\'' {
        return text[1..].split_once('\'').map(|(quoted, rest)| (Token::Quoted(quoted), rest));
    }
    let rest = if first.is_ascii_alphabetic() {
        text.trim_start_matches(|letter: char| letter.is_ascii_alphanumeric() || letter == '_')
    } else {
        &text[first.len_utf8()..]
    };
    Some((Token::Word(&text[..text.len() - rest.len()]), rest))
}

/// What the words of a condition can mean.
struct Scope<'a, R: 'static> {
    columns: &'static [Column<R>],
    world: &'a World,
    viewer: &'a Viewer,
}

type Pair<R> = (Operand<R>, Operand<R>);

impl<R> Scope<'_, R> {
    fn operands(&self, left: Token, right: Token) -> Result<Pair<R>, SyntaxError> {
        let (left, right) = match (left, right) {
            (Token::Word(left), Token::Word(right)) => self.two_words(left, right)?,
            _ => (self.operand(left)?, self.operand(right)?),
        };
        for operand in [&left, &right] {
            if let Operand::Selector(column) = operand {
                column.check_selectable(self.viewer)?;
            }
        }
        if left.is_text() != right.is_text() {
            return Err(SyntaxError("A condition cannot compare a number with text.".to_owned()));
        }
        Ok((left, right))
    }

    fn operand(&self, token: Token) -> Result<Operand<R>, SyntaxError> {
        Ok(match token {
            Token::Number(number) => Operand::Constant(Value::Real(number)),
            Token::Quoted(text) => Operand::Constant(Value::Text(text.to_owned().into())),
            Token::Word(word) => Operand::Selector(Column::find(self.columns, word)?),
        })
    }

    /// `word` as one of the values that a selector takes.
    fn value_of(&self, column: &Column<R>, word: &str) -> Option<Operand<R>> {
        let value = if column.value_type == ValueType::Text {
            Value::Text(if word == "~" { String::new() } else { word.to_owned() }.into())
        } else {
            let keys = column.refers_to?.key_names(self.world);
            Value::Whole(names::find(word, keys.iter().map(|(name, key)| (&**name, *key))).ok()?.into())
        };
        Some(Operand::Constant(value))
    }

    /// The operands that two bare words stand for. Either may be a selector and the other its value, or both may be
    /// selectors.
    fn two_words(&self, left: &str, right: &str) -> Result<Pair<R>, SyntaxError> {
        let [left_column, right_column] = [left, right].map(|word| Column::find(self.columns, word));
        let a = left_column.as_ref().ok().copied();
        let b = right_column.as_ref().ok().copied();
        let [left_is_name, right_is_name] =
            [(a, left), (b, right)].map(|(column, word)| column.is_some_and(|column| column.name == word));
        let comparable = |a: &Column<R>, b: &Column<R>| {
            a.refers_to == b.refers_to && (a.value_type == ValueType::Text) == (b.value_type == ValueType::Text)
        };
        // Each reading, and whether it survives when there are several: a selector's full name is then no value,
        // and an abbreviation is no second selector.
        let readings = [
            (a.and_then(|a| Some((Operand::Selector(a), self.value_of(a, right)?))), !right_is_name),
            (b.and_then(|b| Some((self.value_of(b, left)?, Operand::Selector(b)))), !left_is_name),
            (
                a.zip(b).filter(|(a, b)| comparable(a, b)).map(|(a, b)| (Operand::Selector(a), Operand::Selector(b))),
                left_is_name && right_is_name,
            ),
        ];
        let mut working: Vec<_> = readings.into_iter().filter_map(|(pair, survives)| Some((pair?, survives))).collect();
        if working.is_empty() {
            left_column?;
            return Err(SyntaxError(format!(
                "\"{right}\" is neither a value of {left} nor a selector that compares with it."
            )));
        }
        if working.len() > 1 {
            working.retain(|&(_, survives)| survives);
        }
        match (working.pop(), working.is_empty()) {
            (Some((pair, _)), true) => Ok(pair),
            _ => Err(SyntaxError(format!(
                "Comparing {left} with {right} could mean two things. Write the selector in full."
            ))),
        }
    }
}
