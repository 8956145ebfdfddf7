//! The queries `overlay` and `selectors`: one figure of each own sector, or those that meet a condition.

use serde::{Deserialize, Serialize};

use super::own_sectors;
use crate::commands::prelude::*;
use crate::commands::queries::{Answer, Asker, check_open};
use crate::config::{Config, Item, Symbol};
use crate::syntax::Condition;
use crate::world::Sector;
use crate::world::columns::{Column, SECT, TableId};

/// What the selectors mean that are not about a commodity.
const MEANINGS: [(&str, &str); 38] = [
    ("owner", "owner"),
    ("xloc", "x coordinate"),
    ("yloc", "y coordinate"),
    ("des", "designation"),
    ("effic", "efficiency"),
    ("mobil", "mobility"),
    ("off", "stopped"),
    ("loyal", "disloyalty"),
    ("terr", "territory"),
    ("terr0", "territory 0"),
    ("terr1", "territory 1"),
    ("terr2", "territory 2"),
    ("terr3", "territory 3"),
    ("dterr", "the deity's territory"),
    ("xdist", "x of the distribution centre"),
    ("ydist", "y of the distribution centre"),
    ("avail", "work available"),
    ("elev", "elevation"),
    ("work", "share of civilians at work"),
    ("coastal", "on the coast"),
    ("newdes", "planned designation"),
    ("min", "iron in the ground"),
    ("gold", "gold in the ground"),
    ("fert", "fertility"),
    ("ocontent", "oil in the ground"),
    ("uran", "uranium in the ground"),
    ("oldown", "whom the people are loyal to"),
    ("mines", "mines laid"),
    ("pstage", "stage of plague"),
    ("ptime", "time left in that stage"),
    ("che", "guerrillas"),
    ("che_target", "whom guerrillas fight"),
    ("fallout", "fallout"),
    ("road", "roads"),
    ("rail", "railways"),
    ("dfense", "defences"),
    ("river", "size of the river"),
    ("track", "railway track"),
];

/// What to shade the sectors by. It takes one of the two.
#[derive(Debug, Deserialize)]
pub struct Shading {
    selector: Option<String>,
    condition: Option<String>,
}

#[derive(Serialize)]
pub struct Overlay {
    title: String,
    kind: Kind,
    least: i64,
    most: i64,
    cells: Vec<(i32, i32, Figure)>,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
enum Kind {
    Number,
    Name,
    Match,
}

#[derive(Clone, Serialize)]
#[serde(untagged)]
enum Figure {
    Number(i64),
    Name(String),
}

#[derive(Serialize)]
pub struct Selector {
    name: &'static str,
    meaning: String,
}

/// The figures as one step has copied them.
struct Survey {
    title: String,
    kind: Kind,
    /// If there are any, a figure is the position of its name here.
    names: Vec<String>,
    figures: Vec<(Coord, i64)>,
}

pub async fn overlay(asker: &Asker, shading: Shading) -> Answer<Overlay> {
    let copy = move |game: &mut Game, viewer: Viewer| match (shading.selector, shading.condition) {
        (Some(selector), None) => survey(game, &viewer, selector.trim()),
        (None, Some(condition)) => matches(game, &viewer, condition.trim().trim_start_matches('?')),
        _ => Err("An overlay takes either a `selector` or a `condition`.".to_owned()),
    };
    let survey = asker.read(copy).await?;
    asker.compute(move || survey.into_overlay()).await
}

pub async fn selectors(asker: &Asker) -> Answer<Vec<Selector>> {
    let viewer = asker.read(|game, viewer| check_open(game, viewer.country, "survey").map(|()| viewer)).await?;
    let open = SECT.iter().filter(|column| column.check_selectable(&viewer).is_ok());
    let explain = |column: &'static Column<Sector>| {
        Some(Selector { name: &column.name, meaning: meaning(column, viewer.config)? })
    };
    Ok(open.filter_map(explain).collect())
}

/// `None` for a selector that only programs have a use for, such as `timestamp`.
fn meaning(column: &Column<Sector>, config: &Config) -> Option<String> {
    let of_item = |item: Item| {
        let goods = &config.tables.item(item).name;
        let standing_order = column.name.strip_prefix(item.letter());
        match standing_order {
            _ if column.name == item.name() => Some(goods.to_string()),
            Some("_dist") => Some(format!("threshold of {goods}")),
            Some("_del") => Some(format!("delivery of {goods}")),
            _ => None,
        }
    };
    let plain = MEANINGS.iter().find(|&&(name, _)| name == column.name);
    plain.map(|&(_, meaning)| meaning.to_owned()).or_else(|| Item::all().find_map(of_item))
}

fn survey(world: &World, viewer: &Viewer, selector: &str) -> Answer<Survey> {
    check_open(world, viewer.country, "survey")?;
    let column = Column::find(&SECT, selector).map_err(|why| why.0)?;
    column.check_selectable(viewer).map_err(|why| why.0)?;
    let names: Vec<String> = match column.refers_to {
        Some(TableId::SectChr) => {
            let types = &world.config.tables.sectors;
            let mut names = vec![String::new(); usize::from(u8::MAX) + 1];
            for row in types.iter() {
                names[usize::from(row.designation.0)] = row.name.to_string();
            }
            names
        }
        Some(TableId::Nat) => world.countries.iter().map(|country| country.name.to_string()).collect(),
        _ => Vec::new(),
    };
    let figure = |at: Place| Some((viewer.coord(at), column.get(&world.sectors[at], viewer, world).number()? as i64));
    Ok(Survey {
        title: meaning(column, world.config).unwrap_or_else(|| column.name.to_string()),
        kind: if names.is_empty() { Kind::Number } else { Kind::Name },
        names,
        figures: own_sectors(world, viewer).into_iter().filter_map(figure).collect(),
    })
}

fn matches(world: &World, viewer: &Viewer, text: &str) -> Answer<Survey> {
    check_open(world, viewer.country, "sect")?;
    let condition = Condition::compile(text, &SECT, world, viewer).map_err(|why| why.0)?;
    let found = own_sectors(world, viewer).into_iter().filter(|&at| condition.holds(&world.sectors[at], world, viewer));
    let figures = found.map(|at| (viewer.coord(at), 1)).collect();
    Ok(Survey { title: format!("?{text}"), kind: Kind::Match, names: Vec::new(), figures })
}

impl Survey {
    fn into_overlay(self) -> Overlay {
        let Survey { title, kind, names, figures } = self;
        let numbers = || figures.iter().map(|&(_, number)| number);
        let cell = |&(Coord { x, y }, number): &(Coord, i64)| {
            let name = usize::try_from(number).ok().and_then(|position| names.get(position));
            (x, y, name.cloned().map_or(Figure::Number(number), Figure::Name))
        };
        Overlay {
            title,
            kind,
            least: numbers().min().unwrap_or_default(),
            most: numbers().max().unwrap_or_default(),
            cells: figures.iter().map(cell).collect(),
        }
    }
}
