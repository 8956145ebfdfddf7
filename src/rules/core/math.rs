//! Arithmetic that many rules share.

/// What rounding forgives: far less than any real fraction in a rule, and far more than floating-point error.
const SLACK: f64 = 1e-7;

/// Rounds down, without letting floating-point error turn 15 into 14.
pub fn floor(value: f64) -> i32 {
    let nudged = value + SLACK;
    let truncated = nudged as i32;
    truncated.saturating_sub((f64::from(truncated) > nudged).into())
}

/// Rounds up, without letting floating-point error turn 15 into 16.
pub fn ceil(value: f64) -> i32 {
    floor(-value).saturating_neg()
}

/// Rounds towards zero.
pub fn truncate(value: f64) -> i32 {
    if value < 0.0 { ceil(value) } else { floor(value) }
}

/// Rounds to the nearest whole number. Halves go up.
pub fn nearest(value: f64) -> i32 {
    floor(value + 0.5)
}

/// What an observer makes of a figure: the nearest multiple of `step`.
pub fn approximate(value: i32, step: i32) -> i32 {
    (value + step / 2) / step * step
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounding_forgives_floating_point_error() {
        assert_eq!(
            [floor(4.35 * 100.0), ceil(0.07 * 100.0), floor(-0.5), truncate(-3.4), nearest(2.5)],
            [435, 7, -1, -3, 3]
        );
    }
}
