//! Gifts, and work done on one country's units by another.

use crate::notices::{Notice, Reader};
use crate::rules::economy::logistics::LogisticsEvent;

impl Notice for LogisticsEvent {
    fn word(&self, reader: &Reader) -> String {
        let (by, deed) = match *self {
            LogisticsEvent::GoodsLoaded { by, item, amount, carrier, at } => (
                by,
                format!("loaded {} onto {} in {}", reader.goods(amount, item), reader.label(carrier), reader.place(at)),
            ),
            LogisticsEvent::GoodsUnloaded { by, item, amount, at } => {
                (by, format!("unloaded {} in {}", reader.goods(amount, item), reader.place(at)))
            }
            LogisticsEvent::UnitGiven { by, unit, at } => {
                (by, format!("gave you {} in {}", reader.label(unit), reader.place(at)))
            }
            LogisticsEvent::Scrapped { by, unit, at } => {
                (by, format!("scrapped {} in {}, and left you the remains", reader.label(unit), reader.place(at)))
            }
            LogisticsEvent::Traded { by, dollars, at } => {
                (by, format!("sold a trade ship's cargo in {}, and your share is ${dollars}", reader.place(at)))
            }
            LogisticsEvent::Upgraded { by, unit, tech } => {
                (by, format!("upgraded {} to tech {tech}", reader.label(unit)))
            }
        };
        format!("{} {deed}.", reader.country(by))
    }
}
