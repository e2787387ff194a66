use std::path::PathBuf;

#[derive(clap::Subcommand)]
pub(crate) enum Profile {
    /// Write your whole profile as one file. It holds your secret key, so keep it to yourself
    Export {
        /// Where to write it [default: stdout]
        file: Option<PathBuf>,
        /// Export one of those that `profile replaced` lists instead
        #[arg(long, value_name = "NUMBER")]
        replaced: Option<u32>,
        /// Overwrite the file if it exists
        #[arg(long, requires = "file")]
        force: bool,
    },
    /// Put an exported profile in the place of yours, which is kept
    Import {
        /// An exported profile; - reads stdin
        file: PathBuf,
    },
    /// List the profiles that imports have replaced
    Replaced,
}
