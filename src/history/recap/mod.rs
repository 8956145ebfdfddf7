//! The recap: one web page that tells a game's story, and needs no other file. Its script and style are in `web/recap`.

mod data;
mod page;
mod turning_points;

use super::{Career, Figure, Figures, Frame, History, Recorder, careers};
use crate::world::{CountryId, Status, World};
use turning_points::TurningPoint;

/// What the page tells of.
struct Story<'a> {
    world: &'a World,
    frames: Vec<Frame>,
    /// The winners, then those that are left by their score, and then those that have gone. A country's place here
    /// gives it its colour.
    careers: Vec<Career>,
    turning_points: Vec<TurningPoint>,
}

/// The page of a world and its history, which goes on to the world's present.
pub fn page(world: &World, history: History) -> String {
    let mut recorder = Recorder::resume(history, world);
    recorder.record_present(world);
    let history = recorder.history();
    let mut story =
        Story { world, frames: history.frames().collect(), careers: Vec::new(), turning_points: Vec::new() };
    let mut careers = careers(history, |_| true);
    // A start that was taken up under another number has never played.
    careers.retain(|career| career.identity.status == Status::Active || story.last_figures(career).is_some());
    careers.sort_by_key(|career| {
        let figures =
            story.last_figures(career).map(|figures| [Figure::Score, Figure::Sectors].map(|it| figures[it as usize]));
        std::cmp::Reverse((story.has_won(career), figures))
    });
    story.careers = careers;
    story.turning_points = turning_points::find(&story, history);
    page::render(&story)
}

impl Story<'_> {
    /// `None` for a country that has been removed, or whose number has gone to another.
    fn last_figures<'a>(&self, career: &'a Career) -> Option<&'a Figures> {
        career.figures_in(self.frames.len().saturating_sub(1))
    }

    fn has_won(&self, career: &Career) -> bool {
        self.last_figures(career).is_some() && self.world.state.life.winners.contains(&career.country)
    }

    /// The place in `careers` of the country that had a number in a frame.
    fn place_of(&self, country: CountryId, frame: usize) -> Option<usize> {
        self.careers.iter().position(|career| career.country == country && career.figures_in(frame).is_some())
    }
}
