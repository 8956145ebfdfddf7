#!/bin/sh
# Writes the saved game of a format that has not been released yet, from the export of format 1.
set -eu
cd "$(dirname "$0")"
target=${1:?name the new folder, such as format-3}
work=$(mktemp -d)
trap 'rm -r "$work"' EXIT
cp format-1/settings.toml "$work/config.toml"
cargo run --quiet -- import --config "$work/config.toml" format-1/export.txt
mkdir -p "$target"
cargo run --quiet -- export --config "$work/config.toml" > "$target/export.txt"
cp "$work/game/game.db" format-1/settings.toml "$target"
