//! What lies in the ground, which depends only on its elevation.

use crate::config::Resource;
use crate::world::Sector;

/// Pairs of elevation and amount, joined by straight lines.
type Curve = &'static [(i32, i32)];

const CURVES: [(Resource, Curve); 5] = [
    (Resource::Minerals, &[(-127, 0), (21, 0), (85, 100), (97, 100), (98, 0), (127, 0)]),
    (Resource::Gold, &[(-127, 0), (35, 0), (97, 80), (98, 80), (127, 85)]),
    // At sea, fertility is fish.
    (Resource::Fertility, &[(-127, 100), (-59, 100), (0, 41), (1, 100), (10, 100), (56, 0), (127, 0)]),
    (Resource::Oil, &[(-127, 100), (-49, 100), (0, 2), (1, 100), (6, 100), (34, 0), (127, 0)]),
    (Resource::Uranium, &[(-127, 0), (55, 0), (90, 100), (97, 100), (98, 0), (127, 0)]),
];

pub fn set_from_elevation(sector: &mut Sector) {
    for (resource, curve) in CURVES {
        sector.resources[resource].set(amount(curve, sector.elevation.get()));
    }
}

fn amount(curve: Curve, elevation: i32) -> i32 {
    let line = curve.iter().zip(&curve[1..]).find(|(_, (top, _))| elevation <= *top);
    line.map_or(0, |(&(bottom, at_bottom), &(top, at_top))| {
        (at_bottom * (top - elevation) + at_top * (elevation - bottom)) / (top - bottom)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn amounts_lie_on_the_lines_and_are_truncated() {
        for (elevation, iron_gold_fertility_oil_uranium) in [
            (-127, [0, 0, 100, 100, 0]),
            (-10, [0, 0, 51, 22, 0]),
            (0, [0, 0, 41, 2, 0]),
            (1, [0, 0, 100, 100, 0]),
            (20, [0, 0, 78, 50, 0]),
            (36, [23, 1, 43, 0, 0]),
            (70, [76, 45, 0, 0, 42]),
            (97, [100, 80, 0, 0, 100]),
            (98, [0, 80, 0, 0, 0]),
            (127, [0, 85, 0, 0, 0]),
        ] {
            assert_eq!(CURVES.map(|(_, curve)| amount(curve, elevation)), iron_gold_fertility_oil_uranium);
        }
    }
}
