//! Rebuilds the binary when a file is added to a folder that it embeds.

fn main() {
    for folder in ["generators", "cases", "solutions", "src/messages/locales"] {
        println!("cargo::rerun-if-changed={folder}");
    }
}
