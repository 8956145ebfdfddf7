//! What every built-in page must be like, and how Markdown comes out.

use std::path::Path;
use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::layout::{Role, width_of};
use super::manual::{self, Manual};
use super::markdown;
use super::page::{COMMANDS_FOLDER, Page, Source};
use crate::commands::framework::WIDTH;
use crate::commands::table::COMMANDS;
use crate::config::Config;

static CONFIG: LazyLock<&Config> = LazyLock::new(|| Config::for_test(""));

/// Fails with every fault of every built-in page, so that one run shows them all.
#[track_caller]
fn assert_faultless(faults: impl Fn(&Source, &Page) -> Vec<String>) {
    let sources = manual::built_in();
    assert!(!sources.is_empty());
    let found = sources.iter().flat_map(|source| {
        let faults = Page::new(source, *CONFIG).map_or_else(|why| vec![why], |page| faults(source, &page));
        faults.into_iter().map(|fault| format!("{}: {fault}", source.file.display()))
    });
    let found: Vec<String> = found.collect();
    assert!(found.is_empty(), "\n{}\n", found.join("\n"));
}

fn unless(is_sound: bool, fault: &str) -> Vec<String> {
    if is_sound { Vec::new() } else { vec![fault.to_owned()] }
}

fn custom(file: &str, text: &str) -> Result<Manual, String> {
    Manual::new(&[Source::new(Path::new(file), text.as_bytes())?], *CONFIG)
}

fn rendered(markdown: &str) -> String {
    markdown::render(markdown, WIDTH).iter().map(|line| format!("{}\n", line.text)).collect()
}

#[test]
fn every_command_has_a_page() {
    let pages = Manual::load(*CONFIG).unwrap().pages;
    let missing: Vec<&str> = COMMANDS
        .iter()
        .map(|command| command.name)
        .filter(|&name| pages.iter().all(|page| page.name != name))
        .collect();
    assert!(missing.is_empty(), "info/commands/ has no page for {missing:?}");
}

/// Loading a page checks its title and placeholders, and that one in `commands/` has a command.
#[test]
fn every_page_loads_and_is_in_the_right_folder() {
    assert_faultless(|source, page| {
        let folder = if page.command.is_some() { COMMANDS_FOLDER } else { "concepts" };
        unless(source.file.parent().unwrap().ends_with(folder), &format!("it belongs in {folder}/"))
    });
}

#[test]
fn every_built_in_page_has_its_chapter_in_the_index() {
    let contents = super::contents::of(&Manual::load(*CONFIG).unwrap().pages, *CONFIG, WIDTH);
    let strays: Vec<_> = contents.iter().skip_while(|line| line.text != "This game's own pages").take(9).collect();
    assert!(strays.is_empty(), "give these a chapter in contents.rs: {strays:?}");
}

#[test]
fn no_link_is_dead() {
    assert_faultless(|source, _| {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(source.file.parent().unwrap());
        let dead = markdown::links(&source.text).filter(|(_, file)| !folder.join(file).is_file());
        dead.map(|(line, file)| format!("line {line}: there is no {file}")).collect()
    });
}

#[test]
fn every_page_begins_with_its_purpose_and_ends_with_see_also() {
    assert_faultless(|source, page| {
        let last = source.text.trim_end().rsplit("\n\n").next().unwrap();
        let leads_on = last.starts_with("See also: ") && markdown::links(last).count() > 0;
        [
            unless(!page.summary().is_empty(), "no paragraph after the title"),
            unless(leads_on, "no \"See also: \" links"),
        ]
        .concat()
    });
}

#[test]
fn every_command_page_has_an_example() {
    assert_faultless(|_, page| {
        let mut examples =
            page.lines().iter().skip_while(|line| line.role != Role::Heading || !line.text.starts_with("Example"));
        unless(page.command.is_none() || examples.any(|line| line.role == Role::Code), "no code under \"## Examples\"")
    });
}

#[test]
fn every_line_fits_an_ascii_terminal() {
    assert_faultless(|_, page| {
        let unfit = page.lines().iter().filter(|line| {
            !line.text.is_ascii() || width_of(&line.text) > WIDTH + usize::from(line.role == Role::Code)
        });
        unfit.map(|line| format!("too wide, or not ASCII: {}", line.text)).collect()
    });
    let manual = Manual::load(*CONFIG).unwrap();
    assert!(super::contents::of(&manual.pages, *CONFIG, WIDTH).iter().all(|line| width_of(&line.text) <= WIDTH));
}

#[test]
fn a_bad_page_is_blamed_by_file_and_line() {
    for (file, text, complaint) in [
        ("A.md", "# A\n\n{{btu.most}}", "A.md:3: there is no placeholder \"btu.most\""),
        ("A.md", "# A\n{{span.updat}}", "A.md:2: there is no placeholder \"span.updat\". Did you mean span.update?"),
        ("A.md", "# A\n{{btu.max", "A.md:2: this {{ needs a }}"),
        ("A.md", "# A\n{{deity.PASSWORD}}", "A.md:2: deity.PASSWORD is secret"),
        ("A.md", "# A\n{{seed}}", "A.md:2: there is no placeholder"),
        ("A.md", "# A\n\n{{table.ships}}\n\n[x](gone.md)", "A.md:5: the link to gone.md leads to no page"),
        ("A.md", "# A\n\x1b[2J", "A.md:2: this is not plain text"),
        ("A.md", "", "A.md:1: the first line must be the page's title: # A"),
        ("A B.md", "# A B", "A B.md:1: players type a page's name"),
        ("commands/fish.md", "# fish", "commands/fish.md:1: there is no command \"fish\""),
    ] {
        let why = custom(file, text).err().unwrap();
        assert!(why.starts_with(complaint), "{why}");
    }
}

#[test]
fn an_exact_name_beats_another_case_which_beats_a_prefix() {
    let manual = custom("List.md", "\u{feff}# List\r\n\r\nA [link](../commands/list.md#top).\r\n").unwrap();
    let found = |topic| manual.find(topic).ok().map(|page| page.name.as_str());
    assert_eq!(
        ["list", "List", "LIST", "APRO", "é"].map(found),
        [Some("list"), Some("List"), None, Some("apropos"), None]
    );
    let manual = custom("Information.md", "# Information").unwrap();
    assert_eq!(manual.find("INFO").unwrap().name, "info");
}

#[test]
fn blocks_are_set_apart_and_lists_hang() {
    let long = "word ".repeat(15);
    let text = format!(
        "## Head\nSee *<SECTS>* in [map](map.md) or [this](https://a.example).\n\n9. {long}`a b`\n10. two\n    - inner\n\n```\n x\n```"
    );
    let expected = format!(
        "Head\n\nSee <SECTS> in map or this (https://a.example).\n\n9. {}\n   `a b`\n10. two\n    - inner\n\n     x\n",
        long.trim_end()
    );
    assert_eq!(rendered(&text), expected);
}

#[test]
fn a_table_is_aligned_and_its_widest_column_wraps() {
    let text =
        rendered(&format!("| key | n | what |\n|---|--:|---|\n| `\\|` | 100 | {} |\n| b | 7 | |", "abcd ".repeat(15)));
    let expected = [
        "key    n  what".to_owned(),
        format!("---  ---  {}", "-".repeat(69)),
        format!("`|`  100  {}", "abcd ".repeat(14).trim_end()),
        "          abcd".to_owned(),
        "b      7".to_owned(),
    ];
    assert_eq!(text.lines().collect::<Vec<_>>(), expected);
}

#[test]
fn a_wide_report_gives_up_its_indent() {
    let row = "x".repeat(WIDTH);
    assert_eq!(rendered(&format!("    a\n    {row}")), format!("a\n{row}\n"));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn any_text_is_a_page_or_a_complaint(text in r"([-|>#*`{}\[\]()\n é]|1\. |\n    |word|\|-\|\n){0,80}") {
        let source = Source::new(Path::new("A.md"), format!("# A\n{text}").as_bytes()).unwrap();
        match Page::new(&source, *CONFIG) {
            Ok(page) => prop_assert!(page.lines().iter().all(|line| !line.text.contains('\n'))),
            Err(why) => prop_assert!(why.starts_with("A.md:"), "{why}"),
        }
    }
}
