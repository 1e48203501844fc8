//! Finds the crate that stopped a build, in what cargo says.

use std::io::{self, BufRead, BufReader, Read, Write};

/// Cargo's JSON has no word of a build script that fails.
const BEFORE_THE_NAME: [&str; 2] =
    ["could not compile `", "failed to run custom build command for `"];

/// Copies cargo's messages to standard error, and gives the first crate that failed.
pub(super) fn relay(messages: impl Read) -> io::Result<Option<String>> {
    let mut failed = None;
    for line in BufReader::new(messages).split(b'\n') {
        let line = line?;
        // The build goes on, even if nobody is reading.
        let _ = io::stderr().write_all(&[&line[..], b"\n"].concat());
        failed = failed.or_else(|| failed_crate(&String::from_utf8_lossy(&line)));
    }
    Ok(failed)
}

fn failed_crate(line: &str) -> Option<String> {
    let (_, rest) = BEFORE_THE_NAME.iter().find_map(|words| line.split_once(words))?;
    rest.split(['`', ' ']).next().map(String::from)
}

/// `users` is `cargo tree --invert --prefix=none` of the crate: itself, what uses it, and so on.
pub(super) fn explain(failed: &str, users: &str, game: &str) -> String {
    let names = users.lines().filter_map(|line| line.split(' ').next());
    let direct = names.take_while(|&name| name != game).last().unwrap_or(failed);
    let route = if direct == failed { String::new() } else { format!(", which `{direct}` needs,") };
    format!(
        "the crate `{failed}`{route} doesn't build for the web. See whether `{direct}` has a \
         feature for wasm, or list it under [target.'cfg(not(target_arch = \"wasm32\"))'.dependencies]"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_crate_is_named_with_the_dependency_that_brought_it() {
        let lines = [
            "\x1b[1m\x1b[91merror\x1b[0m: could not compile `mio` (lib) due to 48 previous errors",
            "error: failed to run custom build command for `alsa-sys v0.3.1`",
            "   Compiling mio v1.0.4",
        ];
        assert_eq!(lines.map(failed_crate), [Some("mio".into()), Some("alsa-sys".into()), None]);

        let message =
            explain("mio", "mio v1.0.4\ntokio v1.47.0\nlander v0.1.0 (/lander)", "lander");
        assert!(message.starts_with("the crate `mio`, which `tokio` needs, doesn't build"));
        assert!(explain("mio", "", "lander").starts_with("the crate `mio` doesn't build"));
    }
}
