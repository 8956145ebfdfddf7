//! `budget`: what the next update will cost and bring in.

use crate::commands::prelude::*;
use crate::config::{Config, UnitKind};
use crate::rules::update::{Account, Heading, forecast};

/// The second column starts after this many characters, and the amounts end at the last.
const NAME_WIDTH: usize = 32;
const WIDTH: usize = 72;

struct Line {
    name: String,
    detail: String,
    /// The amount, which is negative for a cost.
    dollars: i64,
}

pub async fn budget(ctx: &mut Context<'_>) -> Outcome {
    ctx.finish(|game, reply| {
        let account = forecast::budget(game, reply.country());
        print_line(reply, "Sector Type", "Production", "Cost");
        let spent = section(reply, expenses(game.config, &account), "Total expenses", |dollars| {
            (-i128::from(dollars)).to_string()
        });
        let earned = section(reply, income(&account), "Total income", |dollars| format!("{dollars:+}"));
        let change = earned.saturating_add(spent);
        let treasury = account.treasury.saturating_add(change);
        print_line(reply, "Balance forward", "", &account.treasury.to_string());
        print_line(reply, "Estimated delta", "", &format!("{change:+}"));
        print_total(reply, "Estimated new treasury", &treasury.to_string());
        if treasury < 0 && !reply.viewer.is_deity {
            say!(reply, "You will go broke at the update: building, production and the movement of");
            say!(reply, "goods will stop where the money runs out. `info Money` says what can be cut.");
        }
        Ok(())
    })
    .await
}

/// The total income and the total expenses, which are negative.
pub fn totals(config: &Config, account: &Account) -> [i64; 2] {
    [income(account), expenses(config, account)].map(|lines| total(&lines))
}

fn total(lines: &[Line]) -> i64 {
    lines.iter().fold(0, |total, line| total.saturating_add(line.dollars))
}

/// Prints the lines that have an amount, and then their sum, which it returns.
fn section(out: &mut Output, lines: Vec<Line>, total_name: &str, amount: impl Fn(i64) -> String) -> i64 {
    let total = total(&lines);
    for line in lines.into_iter().filter(|line| line.dollars != 0) {
        print_line(out, &line.name, &line.detail, &amount(line.dollars));
    }
    print_total(out, total_name, &amount(total));
    total
}

fn print_line(out: &mut Output, name: &str, detail: &str, amount: &str) {
    let start = format!("{name:<0$} {detail} ", NAME_WIDTH - 1);
    row!(out, "{start}{amount:>0$}", WIDTH.saturating_sub(start.len()));
}

fn print_total(out: &mut Output, name: &str, amount: &str) {
    row!(out, "{name}{amount:.>0$}", WIDTH - name.len());
}

/// One line for several headings, each of which `describe`s its own count.
fn line(account: &Account, name: &str, parts: &[(Heading, &dyn Fn(i64) -> String)]) -> Line {
    let details: Vec<String> =
        parts.iter().map(|&(heading, describe)| describe(account.entry(heading).count)).collect();
    let dollars: f64 = parts.iter().map(|&(heading, _)| account.entry(heading).dollars).sum();
    Line { name: name.to_owned(), detail: details.join(", "), dollars: dollars.round() as i64 }
}

fn expenses(config: &Config, account: &Account) -> Vec<Line> {
    let counted = |name: &str, heading, noun: &str| line(account, name, &[(heading, &|number| count(number, noun))]);
    let mut lines = Vec::new();
    for sector_type in &config.tables.sectors {
        // Only an enlistment centre pays for production without having a product.
        let made = sector_type.product.map_or("mil", |product| &config.tables.products[product].short_name);
        let heading = Heading::Production(sector_type.designation);
        lines.push(line(account, &sector_type.name, &[(heading, &|amount| format!("{amount} {made}"))]));
    }
    for (kind, title, noun) in
        [(UnitKind::Ship, "Ship", "ship"), (UnitKind::Plane, "Plane", "plane"), (UnitKind::Land, "Unit", "unit")]
    {
        lines.push(counted(&format!("{title} building"), Heading::Repair(kind), noun));
        lines.push(counted(&format!("{title} maintenance"), Heading::Upkeep(kind), noun));
    }
    lines.extend([
        counted("Facility maintenance", Heading::Facilities, "facility"),
        counted("Sector building", Heading::Building, "sector"),
        counted("Sector maintenance", Heading::Maintenance, "sector"),
        line(
            account,
            "Military payroll",
            &[
                (Heading::Military, &|heads| format!("{heads} mil")),
                (Heading::Reserves, &|heads| format!("{heads} res")),
            ],
        ),
    ]);
    lines
}

fn income(account: &Account) -> Vec<Line> {
    vec![
        line(
            account,
            "Income from taxes",
            &[(Heading::Civilians, &|heads| count(heads, "civ")), (Heading::Workers, &|heads| count(heads, "uw"))],
        ),
        line(account, "Income from bars", &[(Heading::Bars, &|bars| count(bars, "bar"))]),
    ]
}
