//! The address that public events are posted to. Whoever knows it can post there too, so it is never shown.

use std::fmt;
use std::str::FromStr;

use ureq::http::Uri;

/// A URL, or none for a game that posts nothing.
#[derive(Clone, Default, PartialEq)]
pub struct Webhook(pub Option<Uri>);

impl FromStr for Webhook {
    type Err = String;

    fn from_str(text: &str) -> Result<Webhook, String> {
        let is_web = |url: &Uri| matches!(url.scheme_str(), Some("http" | "https")) && url.host() > Some("");
        match text.parse().ok().filter(is_web) {
            None if !text.is_empty() => {
                Err("it is no URL: give all of it, from https:// on, without spaces".to_owned())
            }
            url => Ok(Webhook(url)),
        }
    }
}

/// Writes a stand-in for the URL.
impl fmt::Display for Webhook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.0.is_some() { "(secret)" } else { "" })
    }
}

impl fmt::Debug for Webhook {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
