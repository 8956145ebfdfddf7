//! `edit <KIND> <WHICH> [<KEY> <VALUE>]...`: sets anything about sectors, units and countries.

mod country;
mod figure;
mod key;
pub(super) mod sector;
mod unit;

pub(super) use key::Key;

use crate::commands::prelude::*;
use crate::config::UnitKind;
use crate::syntax::{CommandLine, CountrySelection, UnitSelection, Which, choose_by_letter};
use crate::world::columns::{NAT, SECT, unit_columns};
use crate::world::{Country, Status, UnitId, Units};

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Sector,
    Unit(UnitKind),
    Country,
}

const KINDS: [(&str, Kind); 7] = [
    ("land", Kind::Sector),
    ("ship", Kind::Unit(UnitKind::Ship)),
    ("plane", Kind::Unit(UnitKind::Plane)),
    ("unit", Kind::Unit(UnitKind::Land)),
    ("nuke", Kind::Unit(UnitKind::Nuke)),
    ("country", Kind::Country),
    ("sector", Kind::Sector),
];

#[derive(Clone, Copy)]
enum Target {
    Sector(Place),
    Unit(UnitId),
    Country(CountryId),
}

/// A key and its value. A bad pair ends the command only after the pairs before it have been applied.
type Pair = Outcome<(Key, String)>;

/// A key, what it stands for, and its present value.
type Entry = (char, &'static str, String);

fn with_values<const N: usize>(labels: [key::Label; N], values: [String; N]) -> Vec<Entry> {
    labels.into_iter().zip(values).map(|((letter, what), value)| (letter, what, value)).collect()
}

pub async fn edit(ctx: &mut Context<'_>) -> Outcome {
    let kind = choose_by_letter(&ctx.word("Edit what (land, ship, plane, unit, nuke or country)? ").await?, &KINDS)?;
    let rest: Vec<&str> = ctx.upcoming().skip(1).collect();
    if kind != Kind::Country || (!rest.is_empty() && rest.chunks(2).all(country::is_no_secret)) {
        ctx.disclose();
    }
    let picker = pick_targets(ctx, kind).await?;
    let pick = move |game: &mut Game, reply: &mut Reply| -> Outcome<Vec<Target>> {
        let targets = picker(game, reply)?;
        if targets.is_empty() {
            say!(reply, "That picks nothing to edit.");
        }
        Ok(targets)
    };
    let words = ctx.remaining();
    if !words.is_empty() {
        let pairs = read_pairs(ctx, kind, &words).await?;
        refuse_split_credential(kind, &pairs)?;
        if ctx.is_secret() {
            let pairs = words.chunks(2).map(|pair| pair.iter().map(String::as_str).collect::<Vec<_>>());
            let open: Vec<&str> = pairs.filter(|pair| country::is_no_secret(pair)).flatten().collect();
            if !open.is_empty() {
                ctx.note(format!("among its keys: {}", open.join(" ")));
            }
        }
        return ctx
            .finish_with(move |game, reply| {
                let targets = pick(game, reply)?.into_iter();
                Ok(Task::over(targets, move |game, reply, target| target.apply_all(game, reply, &pairs).map(drop)))
            })
            .await;
    }
    for mut target in ctx.step(pick).await? {
        ctx.step(move |game, reply| {
            target.display(game, reply);
            Ok(())
        })
        .await?;
        loop {
            // Clients recognise this question.
            let answer = CommandLine::parse_plain(ctx.ask("%c xxxxx -- thing value : ").await?);
            let words: Vec<String> = answer.words().take(2).map(str::to_owned).collect();
            if words.is_empty() {
                break;
            }
            if answer.word(2).is_some() {
                if kind == Kind::Country {
                    usage!("Give one key and one value on a line. A name or password cannot have a space.");
                }
                say!(ctx, "Only the first key and value on a line count.");
            }
            if country::is_no_secret(&answer.words().collect::<Vec<_>>()) {
                ctx.disclose_so_far();
            }
            let pairs = read_pairs(ctx, kind, &words).await?;
            target = ctx.step(move |game, reply| target.apply_all(game, reply, &pairs)).await?;
        }
    }
    Ok(())
}

type Picker = Box<dyn FnOnce(&mut Game, &mut Reply) -> Outcome<Vec<Target>> + Send>;

async fn pick_targets(ctx: &mut Context<'_>, kind: Kind) -> Outcome<Picker> {
    Ok(match kind {
        Kind::Sector => {
            if let Some(numbers) = ctx.peek().filter(|word| word.bytes().all(|byte| b"0123456789/".contains(&byte))) {
                usage!("Here \"land\" means sectors, such as 2,0. For land units, type `edit unit {numbers}`.");
            }
            let sectors = ctx.sectors("Which sectors? ").await?;
            Box::new(move |game, reply| {
                Ok(sectors.owned(game, &reply.viewer).into_iter().map(Target::Sector).collect())
            })
        }
        Kind::Unit(kind) => {
            let units = ctx.which_units(kind).await?;
            Box::new(move |game, reply| {
                Ok(pick_units(game, &reply.viewer, &units)?.into_iter().map(Target::Unit).collect())
            })
        }
        Kind::Country => {
            let word = ctx.word("Which countries? ").await?;
            let condition = ctx.condition(&NAT).await?;
            Box::new(move |game, reply| {
                let ids = match deleted_country(game, &word) {
                    Some(country) => {
                        Vec::from_iter(condition.holds(country, game, &reply.viewer).then_some(country.id))
                    }
                    None => {
                        CountrySelection::resolve(&word, condition, game, reply.country())?.pick(game, &reply.viewer)
                    }
                };
                Ok(ids.into_iter().map(Target::Country).collect())
            })
        }
    })
}

/// The deleted country that a number names. A status that was set to unused by a slip can so be set back.
fn deleted_country<'a>(world: &'a World, word: &str) -> Option<&'a Country> {
    let country = world.countries.get(word.trim().parse().ok()?)?;
    (country.status == Status::Unused && !country.name.is_empty()).then_some(country)
}

/// The units to edit. A number names its unit even if that is dead, or has never existed.
fn pick_units(game: &mut Game, viewer: &Viewer, units: &UnitSelection) -> Outcome<Vec<UnitId>> {
    let Which::Numbers(numbers) = &units.which else { return Ok(units.owned(game, viewer)) };
    let mut ids = numbers
        .iter()
        .map(|&number| ensure_unit_exists(game, units.kind, number.into()))
        .collect::<Outcome<Vec<_>>>()?;
    ids.retain(|&id| units.condition.holds(&game.units[id], game, viewer));
    Ok(ids)
}

fn ensure_unit_exists(game: &mut Game, kind: UnitKind, number: i64) -> Outcome<UnitId> {
    match u32::try_from(number).map(|number| UnitId { kind, number }) {
        Ok(id) if game.units.provide(id) => Ok(id),
        _ => usage!("A {}'s number is from 0 to {}.", kind.noun(), Units::LIMIT - 1),
    }
}

/// Reads words as keys and values. A password is swapped for its hash here, since hashing is too slow for a step.
async fn read_pairs(ctx: &mut Context<'_>, kind: Kind, words: &[String]) -> Outcome<Vec<Pair>> {
    let mut pairs = Vec::new();
    for words in words.chunks(2) {
        let key = match kind {
            Kind::Sector => Key::parse(&words[0], &SECT, &sector::labels()),
            Kind::Unit(kind) => Key::parse(&words[0], unit_columns(kind), &unit::labels(kind)),
            Kind::Country => Key::parse(&words[0], &NAT, &country::labels()),
        };
        let may_be_empty = matches!((kind, &key), (Kind::Unit(kind), &Ok(key)) if unit::is_retreat_path(kind, key));
        pairs.push(match (key, words.get(1).filter(|value| may_be_empty || !value.is_empty())) {
            (Ok(key), Some(password)) if kind == Kind::Country && country::is_password(key) => {
                Ok((key, ctx.hash_password(password).await?))
            }
            (Ok(key), Some(value)) => Ok((key, value.clone())),
            (Ok(key), None) => Err(Stop::Usage(format!("The key {key} needs a value after it."))),
            (Err(stop), _) => Err(stop),
        });
    }
    Ok(pairs)
}

/// Refuses a name or password that is followed by a word that is no key, since that is most likely its second half.
fn refuse_split_credential(kind: Kind, pairs: &[Pair]) -> Outcome {
    for neighbours in pairs.windows(2).filter(|_| kind == Kind::Country) {
        if matches!(neighbours, [Ok((key, _)), Err(_)] if country::is_name(*key) || country::is_password(*key)) {
            usage!("A name or password cannot have a space, and what follows this one is not a key with a value.");
        }
    }
    Ok(())
}

impl Target {
    /// Applies the pairs in order, and returns what later keys apply to, which after a copy is the copy.
    fn apply_all(self, game: &mut Game, reply: &mut Reply, pairs: &[Pair]) -> Outcome<Target> {
        pairs.iter().try_fold(self, |target, pair| {
            let (key, value) = pair.as_ref().map_err(Stop::clone)?;
            let target = match target {
                Target::Sector(at) => sector::apply(game, reply, at, *key, value).map(Target::Sector),
                Target::Unit(id) => unit::apply(game, reply, id, *key, value).map(Target::Unit),
                Target::Country(id) => country::apply(game, reply, id, *key, value).map(|()| target),
            };
            reply.relate(game);
            target
        })
    }

    fn display(self, world: &World, reply: &mut Reply) {
        let reader = reply.reader(world);
        let (title, mut entries) = match self {
            Target::Sector(at) => (format!("Sector {}", reader.place(at)), sector::entries(&reader, at)),
            Target::Unit(id) => (reader.unit(id), unit::entries(&reader, id)),
            Target::Country(id) => (reader.country(id), country::entries(&reader, id)),
        };
        entries.retain(|&(letter, ..)| letter != key::NO_LETTER);
        say!(reply, "{title}");
        for row in entries.chunks(2) {
            let cells: String = row.iter().map(|(key, what, value)| format!("  {key}  {what:20} {value:14}")).collect();
            row!(reply, "{}", cells.trim_end());
        }
        say!(reply, "Type a key, or a column's name, and a value. An empty line goes on.");
    }
}
