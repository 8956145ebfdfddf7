//! Recording a world that changes, and reading it back.

use super::*;
use crate::config::{Config, Designation};
use crate::rules::Milestone;
use crate::world::{CountryId, Dice, Status, World};

fn update(world: &mut World, recorder: &mut Recorder) {
    let turn = world.state.turn;
    world.state.edit(|state| state.turn += 1);
    recorder.record(world, &[Milestone::Updated(turn)]);
}

fn world_in_turn_1() -> World {
    let mut world = World::blank(Config::for_test(""), Dice::new(1));
    world.state.edit(|state| state.turn = 1);
    world
}

#[test]
fn every_update_reads_back_as_the_world_was_whenever_recording_is_resumed() {
    let (mut world, mut dice) = (world_in_turn_1(), Dice::new(5));
    let mut recorder = Recorder::resume(History::default(), &world);
    let mut expected = Vec::new();
    for round in 0..40 {
        for _ in 0..dice.between(0, 6) {
            let (first, owner) = (dice.between(0, 1023), CountryId(dice.between(0, 3) as u16));
            let designation = Designation(dice.between(0, 5) as u8);
            for index in first..1024.min(first + dice.between(1, 90)) {
                let at = world.grid.place_at(index as usize);
                world.sectors.edit(at, |sector| (sector.owner, sector.designation) = (owner, designation));
            }
        }
        world.countries.edit(dice.between(1, 3) as usize, |country| {
            country.status = [Status::Unused, Status::Sanctuary, Status::Active][dice.between(0, 2) as usize];
            country.money = [i64::MIN, -1, 0, i64::MAX][dice.between(0, 3) as usize];
        });
        update(&mut world, &mut recorder);
        let cell = |at| Cell { owner: world.sectors[at].owner, letter: world.sector_type(at).letter as u8 };
        expected.push((world.grid.places().map(cell).collect::<Vec<_>>(), Roster::of(&world)));
        if round % 7 == 0 {
            recorder = Recorder::resume(recorder.history().clone(), &world);
        }
    }
    for ((cells, roster), number) in expected.into_iter().zip(1..) {
        let (_, past_map, past_roster) = recorder.history().after_update(world.grid, number).unwrap();
        assert!(past_map.cells() == cells && past_roster == roster, "{number}");
    }
    assert!(recorder.history().after_update(world.grid, 41).is_none());
}

#[test]
fn an_update_costs_only_the_bytes_of_what_has_changed() {
    let mut world = world_in_turn_1();
    world.countries.edit(1_usize, |country| country.status = Status::Active);
    let mut recorder = Recorder::resume(History::default(), &world);
    update(&mut world, &mut recorder);
    world.sectors.edit(world.grid.place(20, 20), |sector| sector.designation = Designation::MINE);
    update(&mut world, &mut recorder);
    assert_eq!(recorder.history().stored()[1..].iter().map(|bytes| bytes.len()).collect::<Vec<_>>(), [4, 10]);
}

#[test]
fn a_new_name_keeps_a_career_and_a_new_country_begins_one() {
    let mut world = world_in_turn_1();
    let mut recorder = Recorder::resume(History::default(), &world);
    let (sanctuary, active) = (Status::Sanctuary, Status::Active);
    let stages =
        [("1", sanctuary, 0), ("Ur", active, 2), ("Uruk", active, 2), ("Kish", active, 4), ("Kish", sanctuary, 0)];
    for (name, status, first_turn) in stages {
        world.countries.edit(1_usize, |country| {
            country.name = name.to_owned();
            country.status = status;
            country.first_turn = first_turn;
        });
        update(&mut world, &mut recorder);
    }
    let careers = careers(recorder.history(), |_| true);
    let found = careers.iter().map(|career| (career.identity.name.as_str(), career.first_frame, career.course.len()));
    assert_eq!(found.collect::<Vec<_>>(), [("Uruk", 1, 3), ("Kish", 4, 1), ("Kish", 5, 1)]);
    assert_eq!(careers[0].former_names, ["Ur"]);
}
