//! Times replays and the public board, against servers that it starts on loopback.
//!
//! `cargo bench --bench board`, or with `-- verify`, `-- ranks` or `-- load` for one part.
#![allow(clippy::unwrap_used)]

mod load;
mod ranks;
mod stage;
mod verify;

use std::time::Duration;

use stage::Stage;

type Part = fn(&Stage);

const PARTS: [(&str, Part); 3] =
    [("verify", verify::run), ("ranks", ranks::run), ("load", load::run)];

fn main() {
    let arguments: Vec<_> = std::env::args().collect();
    // `cargo test --all-targets` runs this too, unoptimised and without the flag.
    if !arguments.iter().any(|it| it == "--bench") {
        return;
    }
    let is_named = |name| arguments.iter().any(|it| it == name);
    let wants_all = !PARTS.iter().any(|&(name, _)| is_named(name));
    let stage = Stage::new();
    println!("{:<60}{:>7}{:>10}{:>10}{:>10}", "", "count", "p50 ms", "p99 ms", "max ms");
    for (name, part) in PARTS {
        if wants_all || is_named(name) {
            part(&stage);
        }
    }
}

fn print_row(label: &str, mut times: Vec<Duration>) {
    times.sort();
    let at = |percent: usize| times[(times.len() * percent).div_ceil(100) - 1].as_secs_f64() * 1e3;
    println!("{label:<60}{:>7}{:>10.1}{:>10.1}{:>10.1}", times.len(), at(50), at(99), at(100));
}
