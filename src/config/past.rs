//! A time in the past, as somebody who searches a record gives it.

use chrono::{DateTime, NaiveDate, NaiveTime};

use super::{Zone, duration};

const FORMS: &str = "give a date such as 2027-03-05 or \"2027-03-05 18:30\", or how long ago, such as 90m or 2h";

impl Zone {
    /// Reads a date, a time of day, both, or a length of time before `now`. Times are seconds since 1970.
    pub fn past_time(self, text: &str, now: i64) -> Result<i64, String> {
        let text = text.trim();
        if let Ok(seconds) = duration::seconds(text.trim_end_matches(" ago")) {
            return Ok(now.saturating_sub(seconds as i64).max(0));
        } else if let Ok(time) = DateTime::parse_from_rfc3339(text) {
            return Ok(time.timestamp());
        }
        let clock =
            |text: &str| ["%H:%M:%S", "%H:%M"].iter().find_map(|form| NaiveTime::parse_from_str(text, form).ok());
        let wanted = match NaiveDate::parse_and_remainder(text, "%Y-%m-%d") {
            Ok((date, "")) => Some(date.and_time(NaiveTime::MIN)),
            Ok((date, rest)) => clock(rest.trim_start_matches([' ', 'T', 't'])).map(|clock| date.and_time(clock)),
            Err(_) => self.local(now).zip(clock(text)).map(|(today, clock)| today.date_naive().and_time(clock)),
        };
        let wanted = wanted.ok_or_else(|| format!("\"{}\" is no time: {FORMS}", text.escape_debug()))?;
        // In the hour that the clocks repeat it is the first, and in the one that they skip it is an hour later.
        let first = |time| self.times_showing(time).first().copied();
        let later = || first(wanted.checked_add_signed(chrono::TimeDelta::hours(1))?);
        first(wanted).or_else(later).ok_or_else(|| format!("\"{text}\" is out of range: {FORMS}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_past_time_is_a_date_in_the_zone_or_a_span() {
        // Friday 2026-12-25, 13:00 in Berlin.
        let (berlin, now) = ("Europe/Berlin".parse::<Zone>().unwrap(), 1_798_200_000);
        let ago = |text| berlin.past_time(text, now).map(|time| now - time);
        for text in
            ["2h", "120 minutes ago", "11:00", "2026-12-25 11:00", "2026-12-25T11:00:00", "2026-12-25T10:00:00Z"]
        {
            assert_eq!(ago(text), Ok(7200), "{text}");
        }
        assert_eq!((ago("2026-12-25"), ago("99999999999999999999w")), (Ok(13 * 3600), Ok(now)));
        for text in ["", "5", "soon", "25.12.2026", "2026-13-01", "+99999-01-01"] {
            assert!(ago(text).unwrap_err().contains("give a date"), "{text}");
        }
    }
}
