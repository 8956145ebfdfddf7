//! The manual, the rule tables and the browser client are compiled in, and Cargo would not notice a new or changed file
//! by itself.

fn main() {
    println!("cargo::rerun-if-changed=info");
    println!("cargo::rerun-if-changed=data");
    println!("cargo::rerun-if-changed=web/play");
    println!("cargo::rerun-if-changed=web/style");
}
