//! Tags: short words that stand for what a page has shown, so that a command acts on just that.

use std::hash::{DefaultHasher, Hash, Hasher};

/// Eight characters that change when the contents do.
pub fn of(contents: impl Hash) -> String {
    let mut hasher = DefaultHasher::new();
    contents.hash(&mut hasher);
    format!("{:08x}", hasher.finish() as u32)
}
