//! A whole map with its rulers, drawn in a step and worded off the actor if it is large. Clients parse the layouts.

use std::sync::Arc;

use super::owners::Owners;
use super::{draw, legend};
use crate::commands::framework::Style;
use crate::commands::prelude::*;
use crate::rules::sensing::sight::{BLANK, Picture};
use crate::world::{Direction, Rectangle};

/// A map of up to this many sectors is printed in the step that draws it, and a larger one this many at a time.
const SECTORS_PER_CHUNK: usize = 8192;
/// Stands in the overlay for a sector that is highlighted.
const HIGHLIGHT: u8 = b'*';

/// Where a map's rulers and row numbers stand. Clients know each kind of map by its own.
#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    Map,
    Sect,
    Survey,
    /// Sectors stand apart, with room for an arrow on each side.
    Arrows,
    /// Each sector is followed by its sign in the overlay.
    Ages,
}

/// A map that needs nothing more of the world.
pub struct Drawing {
    layout: Layout,
    viewer: Viewer,
    pub picture: Picture,
    /// Each sector's arrow or age, or whether it is highlighted. `None` while no sector has any.
    overlay: Option<Picture>,
    pub owners: Option<Owners>,
    /// Whether the signs are explained below the map.
    pub has_legend: bool,
    /// The command's last line, if it is not empty, or its failure.
    pub ending: Outcome<String>,
}

/// Ends a command with the map that `draw` makes.
pub async fn show(
    ctx: &mut Context<'_>,
    draw: impl FnOnce(&mut Game, &mut Reply) -> Outcome<Drawing> + Send + 'static,
) -> Outcome {
    let large = ctx.step(move |game, reply| match draw(game, reply) {
        Ok(drawing) if drawing.is_large() => Ok(Some(drawing)),
        small => {
            reply.make_last();
            small?.print(reply).map(|()| None)
        }
    });
    let Some(drawing) = large.await?.map(Arc::new) else { return Ok(()) };
    let mut out = ctx.output();
    for strip in drawing.strips(&out) {
        drawing.print_top(&mut out, strip);
        let shared = drawing.clone();
        let print_row = move |out: &mut Output, row: i32| {
            shared.print_row(out, strip, row);
            0
        };
        ctx.print_area(&mut out, strip, SECTORS_PER_CHUNK, print_row).await?;
        drawing.print_ruler(&mut out, strip);
    }
    let (outcome, mut out) = ctx.services().compute(move || (drawing.print_foot(&mut out), out)).await?;
    ctx.print(&mut out).await;
    outcome
}

impl Drawing {
    pub fn new(layout: Layout, viewer: Viewer, picture: Picture) -> Drawing {
        Drawing { layout, viewer, picture, overlay: None, owners: None, has_legend: false, ending: Ok(String::new()) }
    }

    pub fn highlight(&mut self, at: Place) {
        self.lay_over(at, HIGHLIGHT);
    }

    /// Gives a sector an arrow, which only [`Layout::Arrows`] shows.
    pub fn point(&mut self, at: Place, direction: Direction) {
        self.lay_over(at, direction.letter() as u8);
    }

    /// Gives a sector a sign in the overlay.
    pub fn lay_over(&mut self, at: Place, mark: u8) {
        self.overlay.get_or_insert_with(|| Picture::blank(self.picture.rectangle)).put(at, mark);
    }

    fn is_large(&self) -> bool {
        self.picture.rectangle.size() > SECTORS_PER_CHUNK
    }

    /// Prints all of the map at once, and returns the command's outcome.
    pub fn print(&self, out: &mut Output) -> Outcome {
        out.make_room(self.picture.rectangle.height as usize);
        for strip in self.strips(out) {
            self.print_top(out, strip);
            for row in 0..strip.height {
                self.print_row(out, strip, row);
            }
            self.print_ruler(out, strip);
        }
        self.print_foot(out)
    }

    /// The width of the y before each row.
    fn margin(&self) -> usize {
        if self.layout == Layout::Sect { 3 } else { 4 }
    }

    fn strips(&self, out: &Output) -> Vec<Rectangle> {
        let cell = 1 + usize::from(self.layout == Layout::Arrows);
        let last_age = usize::from(self.layout == Layout::Ages);
        draw::strips(out.window(), self.picture.rectangle, 2 * (self.margin() + 1) + cell - 1 + last_age, cell)
    }

    fn print_top(&self, out: &mut Output, strip: Rectangle) {
        if strip.corner != self.picture.rectangle.corner {
            say!(out);
        }
        out.heading(|out| self.print_ruler(out, strip));
    }

    fn print_ruler(&self, out: &mut Output, strip: Rectangle) {
        let gap = if self.layout == Layout::Arrows { " " } else { "" };
        draw::print_ruler(out, &self.viewer, strip, self.margin() + 1, gap);
    }

    /// Prints a strip's row with its y at both ends.
    fn print_row(&self, out: &mut Output, strip: Rectangle, row: i32) {
        let y = self.viewer.coord(strip.row(row).corner).y;
        let columns = draw::columns_of(self.picture.rectangle, strip);
        let letters = &self.picture.row(row)[columns.clone()];
        let overlay = self.overlay.as_ref().map_or(&[][..], |overlay| &overlay.row(row)[columns.clone()]);
        out.number(y, self.margin()).letter(' ');
        match &self.owners {
            _ if self.layout == Layout::Arrows => print_with_arrows(out, letters, overlay),
            owners if self.layout == Layout::Ages => {
                let colours = owners.iter().flat_map(|owners| owners.row(row).skip(columns.start));
                print_with_ages(out, letters, overlay, colours);
            }
            Some(owners) => print_marked(out, letters, overlay, owners.row(row).skip(columns.start)),
            None if overlay.is_empty() => draw::print_letters(out, letters),
            None => print_marked(out, letters, overlay, std::iter::repeat(None)),
        }
        if self.layout != Layout::Ages {
            out.letter(' ');
        }
        match self.layout {
            Layout::Map => out.number(y, 0).end_line(),
            Layout::Ages => out.letter(' ').number(y, 0).end_line(),
            Layout::Sect => row!(out, "{y:<3}"),
            Layout::Survey => out.number(y, 4).end_line(),
            Layout::Arrows => row!(out, "{y:<4}"),
        }
    }

    fn print_foot(&self, out: &mut Output) -> Outcome {
        if self.has_legend {
            legend::print(out, self.viewer.config, &self.picture, self.owners.as_ref());
        } else if self.layout == Layout::Ages {
            legend::print_colours(out, self.owners.as_ref());
        }
        out.say_if_any(self.ending.as_ref().map_err(Stop::clone)?);
        Ok(())
    }
}

/// Prints letters that may be highlighted, or have their owners' colours.
fn print_marked(out: &mut Output, letters: &[u8], overlay: &[u8], colours: impl Iterator<Item = Option<Style>>) {
    let mut last_colour = None;
    for (column, (&letter, colour)) in letters.iter().zip(colours).enumerate() {
        // A colour also fills the gap after its sector, so that a country's land is one patch.
        let gap_colour = std::mem::replace(&mut last_colour, colour).filter(|_| letter == BLANK);
        match colour.or(gap_colour) {
            _ if overlay.get(column) == Some(&HIGHLIGHT) => _ = out.highlighted(letter),
            Some(colour) => _ = out.styled(colour, char::from(letter)),
            None => draw::print_letter(out, letter),
        }
    }
}

/// Prints each sector's letter, and its age in the gap that follows. So the row is one column longer than its letters.
fn print_with_ages(out: &mut Output, letters: &[u8], ages: &[u8], mut colours: impl Iterator<Item = Option<Style>>) {
    let mut gap = (BLANK, None);
    for column in 0..=letters.len() {
        let (letter, colour) = (letters.get(column).copied().unwrap_or(BLANK), colours.next().flatten());
        let own_gap = (ages.get(column).copied().unwrap_or(BLANK), colour.filter(|_| letter != BLANK));
        let earlier_gap = std::mem::replace(&mut gap, own_gap);
        match if letter == BLANK { earlier_gap } else { (letter, colour) } {
            (sign, Some(colour)) => out.styled(colour, char::from(sign)),
            (sign, None) => out.letter(sign),
        };
    }
}

fn print_with_arrows(out: &mut Output, letters: &[u8], overlay: &[u8]) {
    // Types stand at the odd positions, and arrows at the even ones between them.
    let mut gaps = vec![BLANK; letters.len() + 1];
    for (column, (&letter, &mark)) in letters.iter().zip(overlay).enumerate() {
        if letter != BLANK
            && let Some(direction) = Direction::from_letter(mark.into())
        {
            let points_east = direction.offset().0 > 0;
            gaps[column + usize::from(points_east)] = br"/>\/<\"[direction as usize];
        }
    }
    out.letter(gaps[0]);
    for (&letter, &gap) in letters.iter().zip(&gaps[1..]) {
        draw::print_letter(out, letter);
        out.letter(gap);
    }
}
