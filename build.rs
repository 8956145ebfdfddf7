//! The manual and the rule tables are compiled in, and Cargo would not notice a new or changed file by itself.

fn main() {
    println!("cargo::rerun-if-changed=info");
    println!("cargo::rerun-if-changed=data");
}
