use clap::{Args, Subcommand, value_parser};

#[derive(Args)]
pub(crate) struct Board {
    /// The address to listen on; 0.0.0.0:7667 is open to the network, and port 0 takes any
    #[arg(long, value_name = "ADDR", default_value = "127.0.0.1:7667")]
    pub(crate) listen: String,
    /// postgres://… or sqlite:PATH [default: board.sqlite3 in the data folder]
    #[arg(long, global = true, value_name = "URL")]
    #[arg(env = "BONECROWN_DATABASE", hide_env_values = true)]
    pub(crate) database: Option<String>,
    /// How many reverse proxies stand in front, each adding to X-Forwarded-For
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub(crate) proxies: u8,
    /// For each client; 0 for no limit [default: 600]
    #[arg(long, value_name = "N")]
    pub(crate) reads_per_minute: Option<u32>,
    /// For each client; 0 for no limit [default: 30]
    #[arg(long, value_name = "N")]
    pub(crate) submissions_per_minute: Option<u32>,
    /// How many runs are re-played at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=256))]
    pub(crate) workers: Option<u16>,
    #[command(subcommand)]
    pub(crate) removal: Option<Removal>,
}

#[derive(Subcommand)]
pub(crate) enum Removal {
    /// Remove an entry for good
    RemoveEntry {
        /// As on its web page
        id: String,
    },
    /// Remove the entries under a name, and block the name
    RemoveName {
        name: String,
        /// Let any player take the name instead
        #[arg(long)]
        free: bool,
    },
}
