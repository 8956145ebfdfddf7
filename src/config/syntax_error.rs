//! The error of the command language. It is below `syntax` because the lookups of names in the tables return it too.

/// A typed word that cannot be parsed, or that names nothing. The text is a sentence for the player.
///
/// In a command, `?` on this error ends the command as a usage error, which waives its fee.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{0}")]
pub struct SyntaxError(pub String);

impl SyntaxError {
    /// Adds a second sentence, such as where to find the valid words.
    pub fn with_hint(self, hint: &str) -> SyntaxError {
        SyntaxError(format!("{self} {hint}"))
    }
}
