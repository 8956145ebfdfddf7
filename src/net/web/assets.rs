//! The browser client's files, which are compiled in.

use std::collections::HashMap;
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::extract::Path;
use axum::http::header::{ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE, ETAG, IF_NONE_MATCH, VARY};
use axum::http::{HeaderMap, HeaderName, StatusCode};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;
use include_dir::{Dir, DirEntry, include_dir};

static FOLDERS: [(&str, Dir); 2] =
    [("play", include_dir!("$CARGO_MANIFEST_DIR/web/play")), ("style", include_dir!("$CARGO_MANIFEST_DIR/web/style"))];

/// A file of any other kind is not served.
const MEDIA_TYPES: [(&str, &str); 4] = [
    (".html", "text/html; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".svg", "image/svg+xml"),
];

/// By their paths under `web/`.
static ASSETS: LazyLock<HashMap<String, Asset>> = LazyLock::new(|| {
    let mut assets = HashMap::new();
    for (name, folder) in &FOLDERS {
        collect(name, folder, &mut assets);
    }
    assets
});

struct Asset {
    media_type: &'static str,
    plain: &'static [u8],
    /// Made when it is first asked for.
    gzipped: OnceLock<Option<Vec<u8>>>,
    /// Changes with the contents, so that a browser keeps its copy until the server is upgraded.
    tag: String,
}

fn collect(top: &str, folder: &'static Dir, assets: &mut HashMap<String, Asset>) {
    for entry in folder.entries() {
        match entry {
            DirEntry::Dir(folder) => collect(top, folder, assets),
            DirEntry::File(file) => {
                let (path, plain) = (format!("{top}/{}", file.path().display()), file.contents());
                if let Some(&(_, media_type)) = MEDIA_TYPES.iter().find(|(ending, _)| path.ends_with(ending)) {
                    let tag = format!("\"{:x}-{:x}\"", crc32fast::hash(plain), plain.len());
                    assets.insert(path, Asset { media_type, plain, gzipped: OnceLock::new(), tag });
                }
            }
        }
    }
}

pub async fn play_page(headers: HeaderMap) -> Response {
    serve("play/index.html", &headers)
}

pub async fn watch_page(headers: HeaderMap) -> Response {
    serve("play/watch.html", &headers)
}

pub async fn asset(Path(path): Path<String>, headers: HeaderMap) -> Response {
    serve(&path, &headers)
}

fn serve(path: &str, headers: &HeaderMap) -> Response {
    let Some(asset) = ASSETS.get(path) else {
        return (StatusCode::NOT_FOUND, "There is no such file.\n").into_response();
    };
    // The tag is weak, since it stands for both encodings.
    let tag = format!("W/{}", asset.tag);
    let caching = [(ETAG, tag.as_str()), (CACHE_CONTROL, "no-cache"), (VARY, "Accept-Encoding")];
    if entries(headers, IF_NONE_MATCH).any(|known| known.trim_start_matches("W/") == asset.tag) {
        return (StatusCode::NOT_MODIFIED, caching).into_response();
    }
    let media_type = [(CONTENT_TYPE, asset.media_type)];
    match takes_gzip(headers).then(|| asset.gzipped.get_or_init(|| gzip(asset.plain))) {
        Some(Some(gzipped)) => (caching, media_type, [(CONTENT_ENCODING, "gzip")], gzipped.as_slice()).into_response(),
        _ => (caching, media_type, asset.plain).into_response(),
    }
}

/// The entries of a header that is a list.
fn entries(headers: &HeaderMap, name: HeaderName) -> impl Iterator<Item = &str> {
    headers.get_all(name).into_iter().flat_map(|line| line.to_str().unwrap_or_default().split(',')).map(str::trim)
}

fn takes_gzip(headers: &HeaderMap) -> bool {
    entries(headers, ACCEPT_ENCODING).any(|entry| {
        let (name, weight) = entry.split_once(';').unwrap_or((entry, ""));
        name.trim() == "gzip" && weight.trim().trim_start_matches("q=").parse() != Ok(0.0)
    })
}

fn gzip(plain: &[u8]) -> Option<Vec<u8>> {
    let mut gzipped = Vec::new();
    GzEncoder::new(plain, Compression::best()).read_to_end(&mut gzipped).ok()?;
    Some(gzipped)
}
