//! All the pages: gathering them, and finding one by name.

use std::fs;
use std::path::{Path, PathBuf};

use include_dir::{Dir, File, include_dir};

use super::layout::{self, Line, Role};
use super::markdown;
use super::page::{self, COMMANDS_FOLDER, Page, Source};
use crate::commands::table::{self, Mark};
use crate::config::names::{self, Miss};
use crate::config::{Config, ConfigError, entries};

static BUILT_IN: Dir = include_dir!("$CARGO_MANIFEST_DIR/info");
const LATER_CONCEPTS: [&str; 8] =
    ["Browser", "Bulk-orders", "Co-rulers", "Contact", "Keyboard", "SSH", "Storms", "Victory"];

pub struct Manual {
    /// By name, whatever its letter case.
    pub pages: Vec<Page>,
}

impl Manual {
    /// The built-in pages, with those of `server.info_dir` replacing or joining them.
    pub fn load(config: &'static Config) -> Result<Manual, ConfigError> {
        let custom = config.folder(&config.server.info_dir).map_or(Ok(Vec::new()), |folder| read_folder(&folder));
        custom.and_then(|custom| Manual::new(&custom, config)).map_err(|why| config.blame("server.info_dir", why))
    }

    pub(super) fn new(custom: &[Source], config: &'static Config) -> Result<Manual, String> {
        let mut pages: Vec<Page> = Vec::new();
        for source in custom {
            let page = Page::new(source, config)?;
            if pages.iter().any(|other| other.name == page.name) {
                return Err(source.blame(1, format!("the folder has another page called {}: keep one", page.name)));
            }
            pages.push(page);
        }
        for source in built_in() {
            if custom.iter().all(|own| page::name_of(&own.file) != page::name_of(&source.file)) {
                pages.push(Page::new(&source, config)?);
            }
        }
        pages.sort_by_cached_key(|page| page.name.to_ascii_lowercase());
        let manual = Manual { pages };
        custom.iter().try_for_each(|source| manual.check_links(source))?;
        Ok(manual)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.pages.iter().map(|page| page.name.as_str())
    }

    /// The names of all the pages, in the order of the alphabet.
    pub(super) fn index(&self, width: usize) -> Vec<Line> {
        let rows = layout::columns(&self.names().collect::<Vec<_>>(), width);
        rows.iter().map(|row| Line::new(Role::Text, row)).collect()
    }

    fn check_links(&self, source: &Source) -> Result<(), String> {
        let is_page = |file: &str| self.names().any(|name| Some(name) == page::name_of(Path::new(file)));
        match markdown::links(&source.text).find(|(_, file)| !is_page(file)) {
            Some((line, file)) => Err(source.blame(line, format!("the link to {file} leads to no page"))),
            None => Ok(()),
        }
    }

    /// By its name, else by its name in another letter case, else by the start of its name in any case.
    pub fn find(&self, topic: &str) -> Result<&Page, Miss> {
        let tests: [&dyn Fn(&str) -> bool; 3] =
            [&|name| name == topic, &|name| name.eq_ignore_ascii_case(topic), &|name| {
                name.get(..topic.len()).is_some_and(|start| start.eq_ignore_ascii_case(topic))
            }];
        for fits in tests {
            let mut fitting: Vec<&Page> = self.pages.iter().filter(|page| fits(&page.name)).collect();
            if fitting.iter().filter(|page| !is_later(&page.name)).count() == 1 {
                fitting.retain(|page| !is_later(&page.name));
            }
            match fitting[..] {
                [] => {}
                [page] => return Ok(page),
                ref several => return Err(Miss::Ambiguous(several.iter().map(|page| page.name.clone()).collect())),
            }
        }
        Err(Miss::Unknown(names::nearest(topic, self.names()).map(str::to_owned)))
    }
}

/// Whether the first release lacks a page, so that it gives way to one of that release's that an abbreviation also fits.
fn is_later(name: &str) -> bool {
    LATER_CONCEPTS.contains(&name) || table::has_mark(name, Mark::SecondRelease)
}

pub(super) fn built_in() -> Vec<Source> {
    let files = BUILT_IN.dirs().flat_map(Dir::files).filter(|file| page::name_of(file.path()).is_some());
    let source = |file: &File| Source {
        file: Path::new("info").join(file.path()),
        text: file.contents_utf8().unwrap_or_default().to_owned(),
    };
    files.map(source).collect()
}

/// What a folder of pages holds. A deity may lay it out as `info/` is, or put pages straight into it.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>, String> {
    let folders = [folder.to_owned(), folder.join(COMMANDS_FOLDER), folder.join("concepts")];
    let mut files = Vec::new();
    for folder in folders.iter().filter(|folder| folder.is_dir()) {
        fs::read_dir(folder).map_err(|why| format!("{}: cannot read it: {why}", folder.display()))?;
        files.extend(entries(folder).into_iter().filter(|path| !folders.contains(path)));
    }
    files.sort();
    Ok(files)
}

fn read_folder(folder: &Path) -> Result<Vec<Source>, String> {
    files_in(folder)?.iter().filter(|file| page::name_of(file).is_some()).map(|file| Source::read(file)).collect()
}

/// What `server.info_dir` holds: the files that are read as pages, and the rest.
pub fn custom_pages(config: &Config) -> (Vec<PathBuf>, Vec<PathBuf>) {
    let files = config.folder(&config.server.info_dir).and_then(|folder| files_in(&folder).ok());
    files.unwrap_or_default().into_iter().partition(|file| page::name_of(file).is_some())
}
