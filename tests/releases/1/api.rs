//! Every public item of the release, in use. Generated: never edit it.
#![allow(dead_code, deprecated, unreachable_patterns, unused_parens, unused_variables, clippy::all)]

mod assets {
    const _: &'_ [(&'_ str,&'_ str,)] = bonecrown_assets::DATA;
}

mod board {
    fn use_0() -> std::string::String { bonecrown_board::typescript() }
    async fn use_1(a0: tokio::net::TcpListener, a1: bonecrown_game::GameData, a2: bonecrown_board::Database, a3: bonecrown_board::Options, a4: impl std::future::Future<Output = ()>) -> std::io::Result<()> { bonecrown_board::serve(a0, a1, a2, a3, a4).await }
    fn use_2(it: bonecrown_board::Options) -> std::option::Option<std::num::NonZeroU32> { it.reads_per_minute }
    fn use_3(it: bonecrown_board::Options) -> std::option::Option<std::num::NonZeroU32> { it.submissions_per_minute }
    fn use_4(it: bonecrown_board::Options) -> usize { it.proxies }
    fn use_5(it: bonecrown_board::Options) -> std::num::NonZeroUsize { it.workers }
    fn use_6(it: bonecrown_board::Options) -> std::sync::Arc<(dyn std::ops::Fn() -> u64 + std::marker::Send + std::marker::Sync)> { it.clock }
    fn use_7(it: bonecrown_board::Options) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::clone::Clone + std::default::Default { it }
    async fn use_8(a0: &'_ str) -> std::result::Result<bonecrown_board::Database, bonecrown_board::DatabaseError> { <bonecrown_board::Database>::open(a0).await }
    async fn use_9<'s>(a0: &'s bonecrown_board::Database, a1: &'_ str) -> std::result::Result<bool, bonecrown_board::DatabaseError> { <bonecrown_board::Database>::remove_entry(a0, a1).await }
    async fn use_10<'s>(a0: &'s bonecrown_board::Database, a1: &'_ str, a2: bool) -> std::result::Result<std::option::Option<u64>, bonecrown_board::DatabaseError> { <bonecrown_board::Database>::remove_name(a0, a1, a2).await }
    async fn use_11<'s>(a0: &'s bonecrown_board::Database) { <bonecrown_board::Database>::close(a0).await }
    fn use_12(it: bonecrown_board::Database) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::clone::Clone { it }
    fn use_13(it: bonecrown_board::DatabaseError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<sqlx::Error> { it }
}

mod bot {
    fn use_0(a0: std::sync::Arc<bonecrown_rules::Rules>) -> bonecrown_bot::SkillPlanner { <bonecrown_bot::SkillPlanner>::thrifty(a0) }
    fn use_1(a0: std::sync::Arc<bonecrown_rules::Rules>, a1: bonecrown_rules::Id) -> std::result::Result<bonecrown_bot::SkillPlanner, bonecrown_rules::SetupError> { <bonecrown_bot::SkillPlanner>::measured(a0, a1) }
    fn use_2<'s>(a0: &'s bonecrown_bot::SkillPlanner, a1: u32, a2: std::option::Option<bonecrown_rules::Id>) -> std::vec::Vec<bonecrown_rules::Id> { <bonecrown_bot::SkillPlanner>::plan(a0, a1, a2) }
    fn use_3(it: bonecrown_bot::SkillPlanner) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { it }
    fn use_4() { let _ = bonecrown_bot::BotKind::Random {  }; }
    fn use_5() { let _ = bonecrown_bot::BotKind::Greedy {  }; }
    fn use_6() { let _ = bonecrown_bot::BotKind::Expert {  }; }
    fn use_7(it: bonecrown_bot::BotKind) { let (bonecrown_bot::BotKind::Random { .. } | bonecrown_bot::BotKind::Greedy { .. } | bonecrown_bot::BotKind::Expert { .. } | _) = it; }
    fn use_8(it: bonecrown_bot::BotKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Display + std::str::FromStr + std::convert::TryFrom<&'static str> + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
    fn use_9() { let _ = bonecrown_bot::Talent::Holds {  }; }
    fn use_10() { let _ = bonecrown_bot::Talent::Tactics {  }; }
    fn use_11() { let _ = bonecrown_bot::Talent::Parry {  }; }
    fn use_12() { let _ = bonecrown_bot::Talent::Items {  }; }
    fn use_13() { let _ = bonecrown_bot::Talent::Choices {  }; }
    fn use_14() { let _ = bonecrown_bot::Talent::Routes {  }; }
    fn use_15() { let _ = bonecrown_bot::Talent::Skills {  }; }
    fn use_16() { let _ = bonecrown_bot::Talent::Modifiers {  }; }
    fn use_17(it: bonecrown_bot::Talent) { let (bonecrown_bot::Talent::Holds { .. } | bonecrown_bot::Talent::Tactics { .. } | bonecrown_bot::Talent::Parry { .. } | bonecrown_bot::Talent::Items { .. } | bonecrown_bot::Talent::Choices { .. } | bonecrown_bot::Talent::Routes { .. } | bonecrown_bot::Talent::Skills { .. } | bonecrown_bot::Talent::Modifiers { .. } | _) = it; }
    fn use_18(it: bonecrown_bot::Talent) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::clone::Clone + std::marker::Copy + std::fmt::Display + std::str::FromStr + std::convert::TryFrom<&'static str> { it }
    fn use_19(a0: bonecrown_bot::BotKind, a1: u64) -> bonecrown_bot::Bot { <bonecrown_bot::Bot>::new(a0, a1) }
    fn use_20(a0: bonecrown_bot::Bot, a1: bool) -> bonecrown_bot::Bot { <bonecrown_bot::Bot>::endless(a0, a1) }
    fn use_21(a0: bonecrown_bot::Bot, a1: enumset::EnumSet<bonecrown_bot::Talent>) -> bonecrown_bot::Bot { <bonecrown_bot::Bot>::without(a0, a1) }
    fn use_22<'s>(a0: &'s mut bonecrown_bot::Bot, a1: &'_ bonecrown_rules::Run) -> std::option::Option<bonecrown_rules::Command> { <bonecrown_bot::Bot>::choose(a0, a1) }
    fn use_23(it: bonecrown_bot::Bot) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe { it }
}

mod game {
    fn use_0(a0: &'_ bonecrown_rules::DataFiles) -> std::result::Result<bonecrown_game::GameData, bonecrown_rules::LoadError> { <bonecrown_game::GameData>::load(a0) }
    fn use_1<'s>(a0: &'s bonecrown_game::GameData) -> &'s std::sync::Arc<bonecrown_rules::Rules> { <bonecrown_game::GameData>::rules(a0) }
    fn use_2<'s>(a0: &'s bonecrown_game::GameData) -> std::string::String { <bonecrown_game::GameData>::fingerprint(a0) }
    fn use_3() -> std::vec::Vec<(&'static str,schemars::Schema,)> { <bonecrown_game::GameData>::schemas() }
    fn use_4<'s>(a0: &'s bonecrown_game::GameData) -> serde_json::Value { <bonecrown_game::GameData>::codex(a0) }
    fn use_5(it: bonecrown_game::GameData) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_6(a0: u64) -> bonecrown_game::Day { <bonecrown_game::Day>::at(a0) }
    fn use_7(a0: bonecrown_game::Day) -> u64 { <bonecrown_game::Day>::begins_ms(a0) }
    fn use_8(a0: bonecrown_game::Day) -> u64 { <bonecrown_game::Day>::closes_ms(a0) }
    fn use_9(it: bonecrown_game::Day) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + serde::ser::Serialize + std::str::FromStr + std::convert::TryFrom<std::string::String> + std::fmt::Display { it }
    fn use_10<'de>(it: bonecrown_game::Day) -> impl serde::de::Deserialize<'de> { it }
    fn use_11(it: std::string::String) -> impl std::convert::From<bonecrown_game::Day> { it }
    fn use_12(it: bonecrown_game::InvalidDay) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_13(it: bonecrown_game::EchoFile) -> u32 { it.version }
    fn use_14(it: bonecrown_game::EchoFile) -> u64 { it.timestamp }
    fn use_15(it: bonecrown_game::EchoFile) -> bonecrown_rules::Id { it.archetype_id }
    fn use_16(it: bonecrown_game::EchoFile) -> std::string::String { it.display_name }
    fn use_17(it: bonecrown_game::EchoFile) -> u8 { it.dice_count }
    fn use_18(it: bonecrown_game::EchoFile) -> std::vec::Vec<bonecrown_rules::Id> { it.relic_ids }
    fn use_19(it: bonecrown_game::EchoFile) -> std::vec::Vec<bonecrown_rules::Id> { it.keystone_ids }
    fn use_20(it: bonecrown_game::EchoFile) -> u32 { it.skill_points_spent }
    fn use_21(it: bonecrown_game::EchoFile) -> u8 { it.floor_reached }
    fn use_22(it: bonecrown_game::EchoFile) -> f64 { it.run_duration_sec }
    fn use_23<'s>(a0: &'s bonecrown_game::EchoFile) -> std::string::String { <bonecrown_game::EchoFile>::to_json(a0) }
    fn use_24<'s>(a0: &'s bonecrown_game::EchoFile) -> std::string::String { <bonecrown_game::EchoFile>::share_code(a0) }
    fn use_25(a0: &'_ bonecrown_rules::Rules, a1: &'_ [u8]) -> std::result::Result<bonecrown_game::EchoFile, std::vec::Vec<std::string::String>> { <bonecrown_game::EchoFile>::import(a0, a1) }
    fn use_26(it: bonecrown_game::EchoFile) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_27<'de>(it: bonecrown_game::EchoFile) -> impl serde::de::Deserialize<'de> { it }
    fn use_28(it: bonecrown_game::LoadedEcho) -> std::option::Option<bonecrown_game::EchoFile> { it.file }
    fn use_29(it: bonecrown_game::LoadedEcho) -> std::vec::Vec<std::string::String> { it.warnings }
    fn use_30(a0: &'_ bonecrown_rules::Rules, a1: &'_ [u8]) -> bonecrown_game::LoadedEcho { <bonecrown_game::LoadedEcho>::read(a0, a1) }
    fn use_31(a0: &'_ bonecrown_rules::Rules, a1: std::result::Result<std::option::Option<std::vec::Vec<u8>>, impl std::fmt::Display>) -> bonecrown_game::LoadedEcho { <bonecrown_game::LoadedEcho>::load(a0, a1) }
    fn use_32(a0: &'_ bonecrown_rules::Rules, a1: &'_ impl bonecrown_game::Host) -> std::result::Result<bonecrown_game::LoadedEcho, bonecrown_game::HostError> { <bonecrown_game::LoadedEcho>::reigning(a0, a1) }
    fn use_33<'s>(a0: &'s bonecrown_game::LoadedEcho, a1: &'_ bonecrown_rules::Rules) -> bonecrown_rules::Echo { <bonecrown_game::LoadedEcho>::echo(a0, a1) }
    fn use_34<'s>(a0: &'s bonecrown_game::LoadedEcho, a1: &'_ bonecrown_rules::Rules, a2: u32) -> serde_json::Value { <bonecrown_game::LoadedEcho>::report(a0, a1, a2) }
    fn use_35(it: bonecrown_game::LoadedEcho) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { it }
    const _: usize = bonecrown_game::MAX_ECHO_BYTES;
    fn use_37<'s, H: bonecrown_game::Host>(a0: &'s mut bonecrown_game::Game<H>, a1: &'_ [u8]) -> std::result::Result<std::string::String, std::vec::Vec<std::string::String>> { <bonecrown_game::Game<H>>::import_echo(a0, a1) }
    fn use_38<'s, H: bonecrown_game::Host>(a0: &'s mut bonecrown_game::Game<H>, a1: &'_ bonecrown_game::ProfileFile) -> std::result::Result<(), bonecrown_game::HostError> { <bonecrown_game::Game<H>>::import_profile(a0, a1) }
    fn use_39<H: bonecrown_game::Host>(a0: bonecrown_game::GameData, a1: H) -> std::result::Result<bonecrown_game::Game<H>, bonecrown_game::HostError> { <bonecrown_game::Game<H>>::open(a0, a1) }
    fn use_40<'s, H: bonecrown_game::Host>(a0: &'s mut bonecrown_game::Game<H>, a1: impl std::convert::AsRef<[u8]>) -> std::string::String { <bonecrown_game::Game<H>>::answer(a0, a1) }
    fn use_41<'s, H: bonecrown_game::Host>(a0: &'s mut bonecrown_game::Game<H>, a1: std::string::String) { <bonecrown_game::Game<H>>::note_recovery(a0, a1) }
    fn use_42<'s, H: bonecrown_game::Host>(a0: &'s bonecrown_game::Game<H>) -> &'s [std::string::String] { <bonecrown_game::Game<H>>::notices(a0) }
    fn use_43<'s, H: bonecrown_game::Host>(a0: &'s bonecrown_game::Game<H>) -> &'s H { <bonecrown_game::Game<H>>::host(a0) }
    fn use_44<H>(it: bonecrown_game::Game<H>) -> impl std::marker::Send where H: std::marker::Send, { it }
    fn use_45<H>(it: bonecrown_game::Game<H>) -> impl std::marker::Sync where H: std::marker::Sync, { it }
    fn use_46<H>(it: bonecrown_game::Game<H>) -> impl std::marker::Unpin where H: std::marker::Unpin, { it }
    fn use_47<H>(it: bonecrown_game::Game<H>) -> impl std::panic::UnwindSafe where H: std::panic::UnwindSafe, { it }
    fn use_48<H>(it: bonecrown_game::Game<H>) -> impl std::panic::RefUnwindSafe where H: std::panic::RefUnwindSafe, { it }
    fn use_49<H: std::clone::Clone>(it: bonecrown_game::Game<H>) -> impl std::clone::Clone { it }
    fn use_50() { let _ = bonecrown_game::Collection::Profile {  }; }
    fn use_51() { let _ = bonecrown_game::Collection::Run {  }; }
    fn use_52() { let _ = bonecrown_game::Collection::Setups {  }; }
    fn use_53() { let _ = bonecrown_game::Collection::Commands {  }; }
    fn use_54() { let _ = bonecrown_game::Collection::Floors {  }; }
    fn use_55() { let _ = bonecrown_game::Collection::Checks {  }; }
    fn use_56() { let _ = bonecrown_game::Collection::History {  }; }
    fn use_57() { let _ = bonecrown_game::Collection::Leaderboard {  }; }
    fn use_58() { let _ = bonecrown_game::Collection::Hall {  }; }
    fn use_59() { let _ = bonecrown_game::Collection::Receipts {  }; }
    fn use_60() { let _ = bonecrown_game::Collection::Replaced {  }; }
    fn use_61(it: bonecrown_game::Collection) { let (bonecrown_game::Collection::Profile { .. } | bonecrown_game::Collection::Run { .. } | bonecrown_game::Collection::Setups { .. } | bonecrown_game::Collection::Commands { .. } | bonecrown_game::Collection::Floors { .. } | bonecrown_game::Collection::Checks { .. } | bonecrown_game::Collection::History { .. } | bonecrown_game::Collection::Leaderboard { .. } | bonecrown_game::Collection::Hall { .. } | bonecrown_game::Collection::Receipts { .. } | bonecrown_game::Collection::Replaced { .. } | _) = it; }
    fn use_62(it: bonecrown_game::Collection) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_63(it: &'static str) -> impl std::convert::From<bonecrown_game::Collection> { it }
    fn use_64<'_derivative_strum>(it: &'static str) -> impl std::convert::From<&'_derivative_strum bonecrown_game::Collection> { it }
    fn use_65() { struct It; impl bonecrown_game::Host for It { fn now_ms(self: &'_ Self) -> u64 { unreachable!() } fn entropy(self: &'_ mut Self) -> std::result::Result<u64, bonecrown_game::HostError> { unreachable!() } fn read(self: &'_ Self, a1: bonecrown_game::Collection, a2: std::ops::RangeInclusive<u32>) -> std::result::Result<std::vec::Vec<std::string::String>, bonecrown_game::HostError> { unreachable!() } fn commit(self: &'_ mut Self, a1: &'_ [bonecrown_game::Write]) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn replace(self: &'_ mut Self, a1: &'_ [bonecrown_game::Write]) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn read_echo(self: &'_ Self) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, bonecrown_game::HostError> { unreachable!() } fn write_echo(self: &'_ mut Self, a1: &'_ str) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn set_echo_aside(self: &'_ mut Self) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } } }
    fn use_66() { struct It; impl bonecrown_game::Host for It { fn now_ms(self: &'_ Self) -> u64 { unreachable!() } fn entropy(self: &'_ mut Self) -> std::result::Result<u64, bonecrown_game::HostError> { unreachable!() } fn read(self: &'_ Self, a1: bonecrown_game::Collection, a2: std::ops::RangeInclusive<u32>) -> std::result::Result<std::vec::Vec<std::string::String>, bonecrown_game::HostError> { unreachable!() } fn commit(self: &'_ mut Self, a1: &'_ [bonecrown_game::Write]) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn replace(self: &'_ mut Self, a1: &'_ [bonecrown_game::Write]) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn note_damage(self: &'_ Self, a1: &'_ bonecrown_game::HostError) { unreachable!() } fn read_echo(self: &'_ Self) -> std::result::Result<std::option::Option<std::vec::Vec<u8>>, bonecrown_game::HostError> { unreachable!() } fn write_echo(self: &'_ mut Self, a1: &'_ str) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } fn set_echo_aside(self: &'_ mut Self) -> std::result::Result<(), bonecrown_game::HostError> { unreachable!() } } }
    fn use_67(a0: impl std::convert::Into<std::string::String>) -> bonecrown_game::HostError { <bonecrown_game::HostError>::new(a0) }
    fn use_68<'s>(a0: &'s bonecrown_game::HostError) -> bool { <bonecrown_game::HostError>::is_newer_save(a0) }
    fn use_69(it: bonecrown_game::HostError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_70(it: bonecrown_game::Key) -> bonecrown_game::Collection { it.collection }
    fn use_71(it: bonecrown_game::Key) -> u32 { it.id }
    fn use_72(it: bonecrown_game::Key) -> u32 { it.sequence }
    fn use_73(it: bonecrown_game::Key) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_74(it: bonecrown_game::MemoryHost) -> u64 { it.now_ms }
    fn use_75(it: bonecrown_game::MemoryHost) -> std::collections::BTreeMap<bonecrown_game::Key, std::string::String> { it.records }
    fn use_76(it: bonecrown_game::MemoryHost) -> std::option::Option<std::vec::Vec<u8>> { it.echo_file }
    fn use_77(it: bonecrown_game::MemoryHost) -> std::vec::Vec<std::vec::Vec<u8>> { it.echoes_set_aside }
    fn use_78(it: bonecrown_game::MemoryHost) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + bonecrown_game::Host { it }
    fn use_79(it: bonecrown_game::Write) -> bonecrown_game::Key { it.key }
    fn use_80(it: bonecrown_game::Write) -> std::string::String { it.body }
    fn use_81(it: bonecrown_game::Write) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_82(a0: [u8; 32]) -> bonecrown_game::PlayerKey { <bonecrown_game::PlayerKey>::from_secret(a0) }
    fn use_83<'s>(a0: &'s bonecrown_game::PlayerKey) -> std::string::String { <bonecrown_game::PlayerKey>::player(a0) }
    fn use_84(it: bonecrown_game::PlayerKey) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    const _: usize = bonecrown_game::MAX_NAME_CHARS;
    const _: usize = bonecrown_game::MAX_PROFILE_BYTES;
    fn use_87(it: bonecrown_game::ProfileFault) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_88(a0: &'_ impl bonecrown_game::Host) -> std::result::Result<bonecrown_game::ProfileFile, bonecrown_game::HostError> { <bonecrown_game::ProfileFile>::load(a0) }
    fn use_89(a0: &'_ impl bonecrown_game::Host) -> std::result::Result<std::vec::Vec<bonecrown_game::ProfileSummary>, bonecrown_game::HostError> { <bonecrown_game::ProfileFile>::replaced(a0) }
    fn use_90(a0: &'_ impl bonecrown_game::Host, a1: u32) -> std::result::Result<std::option::Option<bonecrown_game::ProfileFile>, bonecrown_game::HostError> { <bonecrown_game::ProfileFile>::load_replaced(a0, a1) }
    fn use_91(a0: &'_ [u8]) -> std::result::Result<bonecrown_game::ProfileFile, bonecrown_game::ProfileFault> { <bonecrown_game::ProfileFile>::read(a0) }
    fn use_92<'s>(a0: &'s bonecrown_game::ProfileFile) -> std::result::Result<std::string::String, bonecrown_game::ProfileFault> { <bonecrown_game::ProfileFile>::to_json(a0) }
    fn use_93<'s>(a0: &'s bonecrown_game::ProfileFile) -> bonecrown_game::ProfileSummary { <bonecrown_game::ProfileFile>::summary(a0) }
    fn use_94(it: bonecrown_game::ProfileFile) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_95(it: bonecrown_game::ProfileSummary) -> std::string::String { it.name }
    fn use_96(it: bonecrown_game::ProfileSummary) -> u32 { it.runs }
    fn use_97(it: bonecrown_game::ProfileSummary) -> u32 { it.wins }
    fn use_98(it: bonecrown_game::ProfileSummary) -> bool { it.has_run_on }
    fn use_99(it: bonecrown_game::ProfileSummary) -> std::string::String { it.board }
    fn use_100(it: bonecrown_game::ProfileSummary) -> u64 { it.saved_at }
    fn use_101(it: bonecrown_game::ProfileSummary) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_102<'de>(it: bonecrown_game::ProfileSummary) -> impl serde::de::Deserialize<'de> { it }
    const _: usize = bonecrown_game::MAX_REQUEST_BYTES;
    const _: usize = bonecrown_game::MAX_REPLAY_BYTES;
    const _: usize = bonecrown_game::MAX_REPLAY_COMMANDS;
    fn use_106(a0: &'_ bonecrown_game::GameData, a1: &'_ [u8]) -> std::result::Result<bonecrown_game::Replay, bonecrown_game::ReplayFault> { <bonecrown_game::Replay>::read(a0, a1) }
    fn use_107(a0: &'_ impl bonecrown_game::Host, a1: std::option::Option<u32>) -> std::result::Result<bonecrown_game::Replay, bonecrown_game::HostError> { <bonecrown_game::Replay>::load(a0, a1) }
    fn use_108(a0: &'_ bonecrown_game::GameData, a1: bonecrown_game::Start, a2: impl std::ops::FnMut(&'_ bonecrown_rules::Run) -> bonecrown_rules::Command) -> std::result::Result<bonecrown_game::Replay, bonecrown_game::ReplayFault> { <bonecrown_game::Replay>::record(a0, a1, a2) }
    fn use_109<'s>(a0: &'s bonecrown_game::Replay, a1: &'_ bonecrown_game::GameData) -> std::result::Result<bonecrown_rules::Amount, bonecrown_game::ReplayFault> { <bonecrown_game::Replay>::verify(a0, a1) }
    fn use_110<'s>(a0: &'s bonecrown_game::Replay) -> bonecrown_rules::Amount { <bonecrown_game::Replay>::score(a0) }
    fn use_111<'s>(a0: &'s bonecrown_game::Replay) -> std::string::String { <bonecrown_game::Replay>::epitaph(a0) }
    fn use_112<'s>(a0: &'s bonecrown_game::Replay) -> &'s [bonecrown_rules::Command] { <bonecrown_game::Replay>::commands(a0) }
    fn use_113<'s>(a0: &'s bonecrown_game::Replay) -> std::string::String { <bonecrown_game::Replay>::to_json(a0) }
    fn use_114(it: bonecrown_game::Replay) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_115<'de>(it: bonecrown_game::Replay) -> impl serde::de::Deserialize<'de> { it }
    fn use_116(it: bonecrown_game::ReplayFault) -> std::string::String { it.message }
    fn use_117(it: bonecrown_game::ReplayFault) -> std::option::Option<bonecrown_rules::Amount> { it.score }
    fn use_118(it: bonecrown_game::ReplayFault) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_119(a0: &'_ bonecrown_rules::Rules, a1: bonecrown_game::Day) -> bonecrown_game::Start { <bonecrown_game::Start>::daily(a0, a1) }
    fn use_120(a0: bonecrown_rules::Id, a1: &'_ bonecrown_game::PlayerKey, a2: u64) -> bonecrown_game::Start { <bonecrown_game::Start>::drawn(a0, a1, a2) }
    fn use_121(it: bonecrown_game::Start) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_122<'de>(it: bonecrown_game::Start) -> impl serde::de::Deserialize<'de> { it }
    fn use_123(it: bonecrown_game::Ranked) -> std::string::String { it.id }
    fn use_124(it: bonecrown_game::Ranked) -> std::string::String { it.player }
    fn use_125(it: bonecrown_game::Ranked) -> std::string::String { it.name }
    fn use_126(it: bonecrown_game::Ranked) -> std::option::Option<std::string::String> { it.title }
    fn use_127(it: bonecrown_game::Ranked) -> bonecrown_rules::Run { it.run }
    fn use_128(it: bonecrown_game::Ranked) -> std::option::Option<bonecrown_game::EchoFile> { it.echo }
    fn use_129(it: bonecrown_game::Ranked) -> bonecrown_game::Replay { it.replay }
    fn use_130(it: bonecrown_game::Ranked) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_131(a0: std::string::String) { let _ = bonecrown_game::Rejection::Malformed { 0: a0 }; }
    fn use_132(a0: std::string::String) { let _ = bonecrown_game::Rejection::BadName { 0: a0 }; }
    fn use_133() { let _ = bonecrown_game::Rejection::BadSignature {  }; }
    fn use_134(a0: std::string::String) { let _ = bonecrown_game::Rejection::OtherRules { 0: a0 }; }
    fn use_135(a0: std::string::String) { let _ = bonecrown_game::Rejection::Unranked { 0: a0 }; }
    fn use_136(a0: std::string::String) { let _ = bonecrown_game::Rejection::FalseReplay { 0: a0 }; }
    fn use_137(it: bonecrown_game::Rejection) { let (bonecrown_game::Rejection::Malformed { .. } | bonecrown_game::Rejection::BadName { .. } | bonecrown_game::Rejection::BadSignature { .. } | bonecrown_game::Rejection::OtherRules { .. } | bonecrown_game::Rejection::Unranked { .. } | bonecrown_game::Rejection::FalseReplay { .. } | _) = it; }
    fn use_138(it: bonecrown_game::Rejection) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_139(a0: &'_ bonecrown_game::PlayerKey, a1: &'_ str, a2: bonecrown_game::Replay) -> bonecrown_game::Submission { <bonecrown_game::Submission>::sign(a0, a1, a2) }
    fn use_140(a0: &'_ impl bonecrown_game::Host, a1: std::option::Option<u32>, a2: std::option::Option<&'_ str>) -> std::result::Result<bonecrown_game::Submission, bonecrown_game::HostError> { <bonecrown_game::Submission>::load(a0, a1, a2) }
    fn use_141(a0: &'_ bonecrown_game::GameData, a1: &'_ [u8]) -> std::result::Result<bonecrown_game::Submission, bonecrown_game::Rejection> { <bonecrown_game::Submission>::read(a0, a1) }
    fn use_142<'s>(a0: &'s bonecrown_game::Submission) -> std::string::String { <bonecrown_game::Submission>::to_json(a0) }
    fn use_143<'s>(a0: &'s bonecrown_game::Submission) -> std::option::Option<bonecrown_game::Day> { <bonecrown_game::Submission>::day(a0) }
    fn use_144(a0: bonecrown_game::Submission, a1: &'_ bonecrown_game::GameData, a2: u64) -> std::result::Result<bonecrown_game::Ranked, bonecrown_game::Rejection> { <bonecrown_game::Submission>::verify(a0, a1, a2) }
    fn use_145(it: bonecrown_game::Submission) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_146<'de>(it: bonecrown_game::Submission) -> impl serde::de::Deserialize<'de> { it }
    fn use_147(it: bonecrown_game::NotText) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_148(a0: &'_ [u8]) -> std::result::Result<std::borrow::Cow<'_, str>, bonecrown_game::NotText> { bonecrown_game::decode_text(a0) }
    fn use_149() -> std::string::String { bonecrown_game::typescript() }
}

mod lab {
    fn use_0(it: bonecrown_lab::Experiment) -> bonecrown_bot::BotKind { it.bot }
    fn use_1(it: bonecrown_lab::Experiment) -> u64 { it.runs }
    fn use_2(it: bonecrown_lab::Experiment) -> std::string::String { it.seed }
    fn use_3(it: bonecrown_lab::Experiment) -> std::option::Option<bonecrown_rules::Id> { it.archetype }
    fn use_4(it: bonecrown_lab::Experiment) -> u32 { it.skill_points }
    fn use_5(it: bonecrown_lab::Experiment) -> bool { it.endless }
    fn use_6(it: bonecrown_lab::Experiment) -> u32 { it.max_cycles }
    fn use_7(it: bonecrown_lab::Experiment) -> enumset::EnumSet<bonecrown_bot::Talent> { it.without }
    fn use_8(it: bonecrown_lab::Experiment) -> usize { it.threads }
    fn use_9(a0: bonecrown_bot::BotKind, a1: u64) -> bonecrown_lab::Experiment { <bonecrown_lab::Experiment>::new(a0, a1) }
    fn use_10(it: bonecrown_lab::Experiment) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::fmt::Display { it }
    fn use_11(a0: bonecrown_rules::LoadError) { let _ = bonecrown_lab::LabError::Load { 0: a0 }; }
    fn use_12(a0: bonecrown_rules::SetupError) { let _ = bonecrown_lab::LabError::Setup { 0: a0 }; }
    fn use_13(a0: std::string::String) { let _ = bonecrown_lab::LabError::Threads { 0: a0 }; }
    fn use_14(a0: std::string::String) { let _ = bonecrown_lab::LabError::Stuck { 0: a0 }; }
    fn use_15(a0: std::string::String) { let _ = bonecrown_lab::LabError::Knob { 0: a0 }; }
    fn use_16(it: bonecrown_lab::LabError) { let (bonecrown_lab::LabError::Load { .. } | bonecrown_lab::LabError::Setup { .. } | bonecrown_lab::LabError::Threads { .. } | bonecrown_lab::LabError::Stuck { .. } | bonecrown_lab::LabError::Knob { .. } | _) = it; }
    fn use_17(it: bonecrown_lab::LabError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display + std::convert::From<bonecrown_rules::LoadError> + std::convert::From<bonecrown_rules::SetupError> { it }
    fn use_18(a0: &'_ bonecrown_rules::DataFiles, a1: &'_ bonecrown_lab::Experiment, a2: &'_ (dyn std::ops::Fn() + std::marker::Sync)) -> std::result::Result<bonecrown_lab::Summary, bonecrown_lab::LabError> { bonecrown_lab::simulate(a0, a1, a2) }
    fn use_19(a0: &'_ mut bonecrown_rules::DataFiles, a1: &'_ str, a2: &'_ str) -> std::result::Result<(), bonecrown_lab::LabError> { bonecrown_lab::set_knob(a0, a1, a2) }
    fn use_20(it: bonecrown_lab::Rate) -> u64 { it.hits }
    fn use_21(it: bonecrown_lab::Rate) -> u64 { it.trials }
    fn use_22(a0: bonecrown_lab::Rate) -> f64 { <bonecrown_lab::Rate>::share(a0) }
    fn use_23(a0: bonecrown_lab::Rate) -> (f64,f64,) { <bonecrown_lab::Rate>::interval(a0) }
    fn use_24(it: bonecrown_lab::Rate) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize + std::ops::AddAssign + std::fmt::Display { it }
    fn use_25(a0: &'_ bonecrown_rules::Rules, a1: &'_ [(std::string::String,bonecrown_lab::Experiment,bonecrown_lab::Summary,)]) -> std::string::String { bonecrown_lab::report(a0, a1) }
    fn use_26<'s>(a0: &'s bonecrown_lab::Summary) -> bonecrown_lab::Rate { <bonecrown_lab::Summary>::wins(a0) }
    fn use_27<'s>(a0: &'s bonecrown_lab::Summary) -> impl std::iter::Iterator<Item = (bonecrown_rules::Id,bonecrown_lab::Rate,)> { <bonecrown_lab::Summary>::wins_by_archetype(a0) }
    fn use_28<'s>(a0: &'s bonecrown_lab::Summary) -> u64 { <bonecrown_lab::Summary>::decisions(a0) }
    fn use_29<'s>(a0: &'s bonecrown_lab::Summary) -> std::option::Option<u32> { <bonecrown_lab::Summary>::median_cycles_cleared(a0) }
    fn use_30(it: bonecrown_lab::Summary) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
    fn use_31(it: bonecrown_lab::Verdict) -> std::string::String { it.measure }
    fn use_32(it: bonecrown_lab::Verdict) -> std::string::String { it.target }
    fn use_33(it: bonecrown_lab::Verdict) -> std::string::String { it.measured }
    fn use_34(it: bonecrown_lab::Verdict) -> bool { it.met }
    fn use_35(it: bonecrown_lab::Verdict) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_36(a0: &'_ bonecrown_lab::Experiment) -> std::vec::Vec<bonecrown_lab::Experiment> { bonecrown_lab::target_experiments(a0) }
    fn use_37(a0: &'_ bonecrown_rules::Rules, a1: &'_ bonecrown_lab::Experiment, a2: &'_ bonecrown_lab::Summary) -> std::vec::Vec<bonecrown_lab::Verdict> { bonecrown_lab::verdicts(a0, a1, a2) }
}

mod rules {
    fn use_0(it: bonecrown_rules::Affliction) -> bonecrown_rules::Interference { it.kind }
    fn use_1(it: bonecrown_rules::Affliction) -> u8 { it.turns }
    fn use_2(it: bonecrown_rules::Affliction) -> bonecrown_rules::DiceSet { it.dice }
    fn use_3(it: bonecrown_rules::Affliction) -> std::option::Option<bonecrown_rules::Hand> { it.hand }
    fn use_4(it: bonecrown_rules::Affliction) -> std::option::Option<bonecrown_rules::Id> { it.relic }
    fn use_5(it: bonecrown_rules::Affliction) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_6<'de>(it: bonecrown_rules::Affliction) -> impl serde::de::Deserialize<'de> { it }
    fn use_7(it: bonecrown_rules::Combat) -> bonecrown_rules::Rank { it.rank }
    fn use_8(it: bonecrown_rules::Combat) -> u32 { it.turn }
    fn use_9(it: bonecrown_rules::Combat) -> std::vec::Vec<bonecrown_rules::Enemy> { it.enemies }
    fn use_10(it: bonecrown_rules::Combat) -> bonecrown_rules::Throw { it.throw }
    fn use_11(it: bonecrown_rules::Combat) -> std::vec::Vec<bonecrown_rules::Affliction> { it.afflictions }
    fn use_12(it: bonecrown_rules::Combat) -> std::vec::Vec<bonecrown_rules::Id> { it.boons }
    fn use_13(it: bonecrown_rules::Combat) -> bonecrown_rules::DiceSet { it.kept }
    fn use_14<'s>(a0: &'s bonecrown_rules::Combat) -> bonecrown_rules::DiceSet { <bonecrown_rules::Combat>::locked(a0) }
    fn use_15<'s>(a0: &'s bonecrown_rules::Combat, a1: bonecrown_rules::Id) -> bool { <bonecrown_rules::Combat>::silences(a0, a1) }
    fn use_16<'s>(a0: &'s bonecrown_rules::Combat) -> impl std::iter::Iterator<Item = usize> + std::clone::Clone { <bonecrown_rules::Combat>::living(a0) }
    fn use_17<'s>(a0: &'s bonecrown_rules::Combat) -> impl std::iter::Iterator<Item = usize> { <bonecrown_rules::Combat>::targets(a0) }
    fn use_18(it: bonecrown_rules::Combat) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + serde::ser::Serialize { it }
    fn use_19<'de>(it: bonecrown_rules::Combat) -> impl serde::de::Deserialize<'de> { it }
    fn use_20(it: bonecrown_rules::Enemy) -> bonecrown_rules::Id { it.id }
    fn use_21(it: bonecrown_rules::Enemy) -> bonecrown_rules::Rank { it.rank }
    fn use_22(it: bonecrown_rules::Enemy) -> bonecrown_rules::Fighter { it.body }
    fn use_23(it: bonecrown_rules::Enemy) -> bonecrown_rules::Amount { it.damage }
    fn use_24(it: bonecrown_rules::Enemy) -> u8 { it.turn_limit }
    fn use_25(it: bonecrown_rules::Enemy) -> u8 { it.countdown }
    fn use_26(it: bonecrown_rules::Enemy) -> bonecrown_rules::Intent { it.intent }
    fn use_27(it: bonecrown_rules::Enemy) -> bool { it.summoned }
    fn use_28(it: bonecrown_rules::Enemy) -> std::option::Option<std::boxed::Box<bonecrown_rules::Curse>> { it.curse }
    fn use_29(it: bonecrown_rules::Enemy) -> bool { it.delayed }
    fn use_30(it: bonecrown_rules::Enemy) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_31<'de>(it: bonecrown_rules::Enemy) -> impl serde::de::Deserialize<'de> { it }
    fn use_32(it: bonecrown_rules::Fighter) -> bonecrown_rules::Amount { it.hp }
    fn use_33(it: bonecrown_rules::Fighter) -> bonecrown_rules::Amount { it.max_hp }
    fn use_34(it: bonecrown_rules::Fighter) -> bonecrown_rules::Amount { it.block }
    fn use_35(it: bonecrown_rules::Fighter) -> bonecrown_rules::Statuses { it.statuses }
    fn use_36(it: bonecrown_rules::Fighter) -> std::option::Option<bonecrown_rules::Hand> { it.last_hand }
    fn use_37<'s>(a0: &'s bonecrown_rules::Fighter) -> bool { <bonecrown_rules::Fighter>::is_alive(a0) }
    fn use_38<'s>(a0: &'s bonecrown_rules::Fighter) -> bool { <bonecrown_rules::Fighter>::can_cheat_death(a0) }
    fn use_39(it: bonecrown_rules::Fighter) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_40<'de>(it: bonecrown_rules::Fighter) -> impl serde::de::Deserialize<'de> { it }
    fn use_41() { let _ = bonecrown_rules::Intent::Wait {  }; }
    fn use_42() { let _ = bonecrown_rules::Intent::Attack {  }; }
    fn use_43(a0: usize, a1: std::option::Option<bonecrown_rules::Interference>) { let _ = bonecrown_rules::Intent::Move { index: a0, escalation: a1 }; }
    fn use_44() { let _ = bonecrown_rules::Intent::Hand {  }; }
    fn use_45(a0: bonecrown_rules::Interference, a1: u8) { let _ = bonecrown_rules::Intent::Interfere { kind: a0, count: a1 }; }
    fn use_46(it: bonecrown_rules::Intent) { let (bonecrown_rules::Intent::Wait { .. } | bonecrown_rules::Intent::Attack { .. } | bonecrown_rules::Intent::Move { .. } | bonecrown_rules::Intent::Hand { .. } | bonecrown_rules::Intent::Interfere { .. } | _) = it; }
    fn use_47(it: bonecrown_rules::Intent) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_48<'de>(it: bonecrown_rules::Intent) -> impl serde::de::Deserialize<'de> { it }
    fn use_49() { let _ = bonecrown_rules::Interference::Lock {  }; }
    fn use_50() { let _ = bonecrown_rules::Interference::Steal {  }; }
    fn use_51() { let _ = bonecrown_rules::Interference::Jam {  }; }
    fn use_52() { let _ = bonecrown_rules::Interference::Hex {  }; }
    fn use_53() { let _ = bonecrown_rules::Interference::Crack {  }; }
    fn use_54() { let _ = bonecrown_rules::Interference::Douse {  }; }
    fn use_55() { let _ = bonecrown_rules::Interference::Chaos {  }; }
    fn use_56() { let _ = bonecrown_rules::Interference::ChainLock {  }; }
    fn use_57() { let _ = bonecrown_rules::Interference::Corrupt {  }; }
    fn use_58() { let _ = bonecrown_rules::Interference::Seal {  }; }
    fn use_59() { let _ = bonecrown_rules::Interference::Silence {  }; }
    fn use_60(it: bonecrown_rules::Interference) { let (bonecrown_rules::Interference::Lock { .. } | bonecrown_rules::Interference::Steal { .. } | bonecrown_rules::Interference::Jam { .. } | bonecrown_rules::Interference::Hex { .. } | bonecrown_rules::Interference::Crack { .. } | bonecrown_rules::Interference::Douse { .. } | bonecrown_rules::Interference::Chaos { .. } | bonecrown_rules::Interference::ChainLock { .. } | bonecrown_rules::Interference::Corrupt { .. } | bonecrown_rules::Interference::Seal { .. } | bonecrown_rules::Interference::Silence { .. } | _) = it; }
    fn use_61(a0: bonecrown_rules::Interference) -> &'static str { <bonecrown_rules::Interference>::name(a0) }
    fn use_62(it: bonecrown_rules::Interference) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_63<'de>(it: bonecrown_rules::Interference) -> impl serde::de::Deserialize<'de> { it }
    fn use_64(it: &'static str) -> impl std::convert::From<bonecrown_rules::Interference> { it }
    fn use_65<'_derivative_strum>(it: &'static str) -> impl std::convert::From<&'_derivative_strum bonecrown_rules::Interference> { it }
    fn use_66() { let _ = bonecrown_rules::Side::Hero {  }; }
    fn use_67(a0: usize) { let _ = bonecrown_rules::Side::Enemy { 0: a0 }; }
    fn use_68(it: bonecrown_rules::Side) { let (bonecrown_rules::Side::Hero { .. } | bonecrown_rules::Side::Enemy { .. }) = it; }
    fn use_69(it: bonecrown_rules::Side) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_70() { let _ = bonecrown_rules::Status::Burn {  }; }
    fn use_71() { let _ = bonecrown_rules::Status::Weak {  }; }
    fn use_72() { let _ = bonecrown_rules::Status::Exposed {  }; }
    fn use_73() { let _ = bonecrown_rules::Status::Might {  }; }
    fn use_74() { let _ = bonecrown_rules::Status::Regen {  }; }
    fn use_75() { let _ = bonecrown_rules::Status::Ward {  }; }
    fn use_76() { let _ = bonecrown_rules::Status::Tailwind {  }; }
    fn use_77(it: bonecrown_rules::Status) { let (bonecrown_rules::Status::Burn { .. } | bonecrown_rules::Status::Weak { .. } | bonecrown_rules::Status::Exposed { .. } | bonecrown_rules::Status::Might { .. } | bonecrown_rules::Status::Regen { .. } | bonecrown_rules::Status::Ward { .. } | bonecrown_rules::Status::Tailwind { .. } | _) = it; }
    fn use_78(a0: bonecrown_rules::Status) -> bool { <bonecrown_rules::Status>::is_harmful(a0) }
    fn use_79(it: bonecrown_rules::Status) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_80<'de>(it: bonecrown_rules::Status) -> impl serde::de::Deserialize<'de> { it }
    fn use_81<'s>(a0: &'s bonecrown_rules::Statuses, a1: bonecrown_rules::Status) -> bonecrown_rules::Amount { <bonecrown_rules::Statuses>::get(a0, a1) }
    fn use_82<'s>(a0: &'s bonecrown_rules::Statuses) -> impl std::iter::Iterator<Item = (bonecrown_rules::Status,bonecrown_rules::Amount,)> { <bonecrown_rules::Statuses>::iter(a0) }
    fn use_83(it: bonecrown_rules::Statuses) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + serde::ser::Serialize + std::convert::From<std::collections::BTreeMap<bonecrown_rules::Status, bonecrown_rules::Amount>> { it }
    fn use_84<'de>(it: bonecrown_rules::Statuses) -> impl serde::de::Deserialize<'de> { it }
    fn use_85(it: std::collections::BTreeMap<bonecrown_rules::Status, bonecrown_rules::Amount>) -> impl std::convert::From<bonecrown_rules::Statuses> { it }
    fn use_86(it: bonecrown_rules::ByRarity) -> u16 { it.common }
    fn use_87(it: bonecrown_rules::ByRarity) -> u16 { it.uncommon }
    fn use_88(it: bonecrown_rules::ByRarity) -> u16 { it.rare }
    fn use_89(a0: u16, a1: u16, a2: u16) { let _ = bonecrown_rules::ByRarity { common: a0, uncommon: a1, rare: a2 }; }
    fn use_90(it: bonecrown_rules::ByRarity) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_91<'de>(it: bonecrown_rules::ByRarity) -> impl serde::de::Deserialize<'de> { it }
    fn use_92(it: bonecrown_rules::Archetype) -> bonecrown_rules::Id { it.id }
    fn use_93(it: bonecrown_rules::Archetype) -> std::string::String { it.name }
    fn use_94(it: bonecrown_rules::Archetype) -> std::string::String { it.icon }
    fn use_95(it: bonecrown_rules::Archetype) -> bonecrown_rules::Tint { it.tint }
    fn use_96(it: bonecrown_rules::Archetype) -> std::string::String { it.story }
    fn use_97(it: bonecrown_rules::Archetype) -> bonecrown_rules::Amount { it.hp }
    fn use_98(it: bonecrown_rules::Archetype) -> bonecrown_rules::Id { it.relic }
    fn use_99(it: bonecrown_rules::Archetype) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_100<'de>(it: bonecrown_rules::Archetype) -> impl serde::de::Deserialize<'de> { it }
    fn use_101(it: bonecrown_rules::Combo) -> bonecrown_rules::Id { it.id }
    fn use_102(it: bonecrown_rules::Combo) -> std::string::String { it.name }
    fn use_103(it: bonecrown_rules::Combo) -> std::string::String { it.icon }
    fn use_104(it: bonecrown_rules::Combo) -> std::vec::Vec<bonecrown_rules::Element> { it.elements }
    fn use_105(it: bonecrown_rules::Combo) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_106<'de>(it: bonecrown_rules::Combo) -> impl serde::de::Deserialize<'de> { it }
    fn use_107(it: bonecrown_rules::Consumable) -> bonecrown_rules::Id { it.id }
    fn use_108(it: bonecrown_rules::Consumable) -> std::string::String { it.name }
    fn use_109(it: bonecrown_rules::Consumable) -> std::string::String { it.icon }
    fn use_110(it: bonecrown_rules::Consumable) -> bonecrown_rules::Rarity { it.rarity }
    fn use_111(it: bonecrown_rules::Consumable) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_112<'de>(it: bonecrown_rules::Consumable) -> impl serde::de::Deserialize<'de> { it }
    fn use_113<'s>(a0: &'s bonecrown_rules::DataFiles) -> impl std::iter::Iterator<Item = &'static str> { <bonecrown_rules::DataFiles>::names(a0) }
    fn use_114<'s>(a0: &'s bonecrown_rules::DataFiles, a1: &'_ str) -> std::option::Option<&'s str> { <bonecrown_rules::DataFiles>::text(a0, a1) }
    fn use_115<'s>(a0: &'s mut bonecrown_rules::DataFiles, a1: &'_ str, a2: std::string::String) -> std::result::Result<(), bonecrown_rules::LoadError> { <bonecrown_rules::DataFiles>::replace(a0, a1, a2) }
    fn use_116<'s, T: serde::de::DeserializeOwned>(a0: &'s bonecrown_rules::DataFiles, a1: &'_ str) -> std::result::Result<T, bonecrown_rules::LoadError> { <bonecrown_rules::DataFiles>::parse(a0, a1) }
    fn use_117<'s, T: serde::de::DeserializeOwned + bonecrown_rules::Keyed>(a0: &'s bonecrown_rules::DataFiles, a1: &'_ str) -> std::result::Result<bonecrown_rules::Table<T>, bonecrown_rules::LoadError> { <bonecrown_rules::DataFiles>::table(a0, a1) }
    fn use_118(it: bonecrown_rules::DataFiles) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { it }
    fn use_119() { let _ = bonecrown_rules::EchoCategory::StatBoost {  }; }
    fn use_120() { let _ = bonecrown_rules::EchoCategory::Triggered {  }; }
    fn use_121() { let _ = bonecrown_rules::EchoCategory::Untranslatable {  }; }
    fn use_122(it: bonecrown_rules::EchoCategory) { let (bonecrown_rules::EchoCategory::StatBoost { .. } | bonecrown_rules::EchoCategory::Triggered { .. } | bonecrown_rules::EchoCategory::Untranslatable { .. }) = it; }
    fn use_123(it: bonecrown_rules::EchoCategory) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_124<'de>(it: bonecrown_rules::EchoCategory) -> impl serde::de::Deserialize<'de> { it }
    fn use_125(it: bonecrown_rules::Encounter) -> bonecrown_rules::Id { it.id }
    fn use_126(it: bonecrown_rules::Encounter) -> u8 { it.act }
    fn use_127(it: bonecrown_rules::Encounter) -> bonecrown_rules::Rank { it.rank }
    fn use_128(it: bonecrown_rules::Encounter) -> std::vec::Vec<bonecrown_rules::Id> { it.enemies }
    fn use_129(it: bonecrown_rules::Encounter) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_130<'de>(it: bonecrown_rules::Encounter) -> impl serde::de::Deserialize<'de> { it }
    fn use_131(it: bonecrown_rules::EnemyDef) -> bonecrown_rules::Id { it.id }
    fn use_132(it: bonecrown_rules::EnemyDef) -> std::string::String { it.name }
    fn use_133(it: bonecrown_rules::EnemyDef) -> std::string::String { it.icon }
    fn use_134(it: bonecrown_rules::EnemyDef) -> bonecrown_rules::Tint { it.tint }
    fn use_135(it: bonecrown_rules::EnemyDef) -> bonecrown_rules::Rank { it.rank }
    fn use_136(it: bonecrown_rules::EnemyDef) -> u8 { it.act }
    fn use_137(it: bonecrown_rules::EnemyDef) -> bool { it.minion }
    fn use_138(it: bonecrown_rules::EnemyDef) -> bonecrown_rules::EnemyStats { it.base }
    fn use_139(it: bonecrown_rules::EnemyDef) -> bonecrown_rules::Move { it.attack }
    fn use_140(it: bonecrown_rules::EnemyDef) -> std::num::NonZeroU8 { it.hits }
    fn use_141(it: bonecrown_rules::EnemyDef) -> std::vec::Vec<bonecrown_rules::Move> { it.pattern }
    fn use_142(it: bonecrown_rules::EnemyDef) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_143<'de>(it: bonecrown_rules::EnemyDef) -> impl serde::de::Deserialize<'de> { it }
    fn use_144(it: bonecrown_rules::EventDef) -> bonecrown_rules::Id { it.id }
    fn use_145(it: bonecrown_rules::EventDef) -> std::string::String { it.name }
    fn use_146(it: bonecrown_rules::EventDef) -> std::string::String { it.icon }
    fn use_147(it: bonecrown_rules::EventDef) -> bonecrown_rules::Tint { it.tint }
    fn use_148(it: bonecrown_rules::EventDef) -> std::string::String { it.story }
    fn use_149(it: bonecrown_rules::EventDef) -> std::vec::Vec<bonecrown_rules::EventOption> { it.options }
    fn use_150(it: bonecrown_rules::EventDef) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_151<'de>(it: bonecrown_rules::EventDef) -> impl serde::de::Deserialize<'de> { it }
    fn use_152(it: bonecrown_rules::EventOption) -> std::string::String { it.label }
    fn use_153(it: bonecrown_rules::EventOption) -> std::vec::Vec<bonecrown_rules::Outcome> { it.outcomes }
    fn use_154<'s>(a0: &'s bonecrown_rules::EventOption, a1: &'_ bonecrown_rules::Outcome) -> f64 { <bonecrown_rules::EventOption>::chance_of(a0, a1) }
    fn use_155(it: bonecrown_rules::EventOption) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_156<'de>(it: bonecrown_rules::EventOption) -> impl serde::de::Deserialize<'de> { it }
    fn use_157(it: bonecrown_rules::HandDef) -> bonecrown_rules::Hand { it.id }
    fn use_158(it: bonecrown_rules::HandDef) -> std::string::String { it.name }
    fn use_159(it: bonecrown_rules::HandDef) -> bonecrown_rules::Amount { it.chips }
    fn use_160(it: bonecrown_rules::HandDef) -> bonecrown_rules::Decimal { it.mult }
    fn use_161(it: bonecrown_rules::HandDef) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_162<'de>(it: bonecrown_rules::HandDef) -> impl serde::de::Deserialize<'de> { it }
    fn use_163() { struct It; impl bonecrown_rules::Keyed for It { fn id(self: &'_ Self) -> bonecrown_rules::Id { unreachable!() } } }
    fn use_164() { struct It; impl bonecrown_rules::Keyed for It { fn id(self: &'_ Self) -> bonecrown_rules::Id { unreachable!() } } }
    fn use_165<T>(it: bonecrown_rules::Listing<T>) -> std::vec::Vec<T> { it.entries }
    fn use_166<T>(it: bonecrown_rules::Listing<T>) -> impl std::marker::Send where T: std::marker::Send, { it }
    fn use_167<T>(it: bonecrown_rules::Listing<T>) -> impl std::marker::Sync where T: std::marker::Sync, { it }
    fn use_168<T>(it: bonecrown_rules::Listing<T>) -> impl std::marker::Unpin where T: std::marker::Unpin, { it }
    fn use_169<T>(it: bonecrown_rules::Listing<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe, { it }
    fn use_170<T>(it: bonecrown_rules::Listing<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe, { it }
    fn use_171<'de, T>(it: bonecrown_rules::Listing<T>) -> impl serde::de::Deserialize<'de> where T: serde::de::Deserialize<'de>, { it }
    fn use_172(it: bonecrown_rules::LoadError) -> std::string::String { it.file }
    fn use_173(it: bonecrown_rules::LoadError) -> std::string::String { it.field }
    fn use_174(it: bonecrown_rules::LoadError) -> std::string::String { it.problem }
    fn use_175(a0: &'_ str, a1: impl std::convert::Into<std::string::String>, a2: impl std::convert::Into<std::string::String>) -> bonecrown_rules::LoadError { <bonecrown_rules::LoadError>::new(a0, a1, a2) }
    fn use_176(it: bonecrown_rules::LoadError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    fn use_177(it: bonecrown_rules::Move) -> std::string::String { it.name }
    fn use_178(it: bonecrown_rules::Move) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_179<'de>(it: bonecrown_rules::Move) -> impl serde::de::Deserialize<'de> { it }
    fn use_180(it: bonecrown_rules::Outcome) -> std::string::String { it.story }
    fn use_181(it: bonecrown_rules::Outcome) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_182<'de>(it: bonecrown_rules::Outcome) -> impl serde::de::Deserialize<'de> { it }
    fn use_183() { let _ = bonecrown_rules::Rank::Common {  }; }
    fn use_184() { let _ = bonecrown_rules::Rank::Elite {  }; }
    fn use_185() { let _ = bonecrown_rules::Rank::Boss {  }; }
    fn use_186(it: bonecrown_rules::Rank) { let (bonecrown_rules::Rank::Common { .. } | bonecrown_rules::Rank::Elite { .. } | bonecrown_rules::Rank::Boss { .. } | _) = it; }
    fn use_187(it: bonecrown_rules::Rank) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
    fn use_188<'de>(it: bonecrown_rules::Rank) -> impl serde::de::Deserialize<'de> { it }
    fn use_189() { let _ = bonecrown_rules::Rarity::Common {  }; }
    fn use_190() { let _ = bonecrown_rules::Rarity::Uncommon {  }; }
    fn use_191() { let _ = bonecrown_rules::Rarity::Rare {  }; }
    fn use_192(it: bonecrown_rules::Rarity) { let (bonecrown_rules::Rarity::Common { .. } | bonecrown_rules::Rarity::Uncommon { .. } | bonecrown_rules::Rarity::Rare { .. }) = it; }
    fn use_193(it: bonecrown_rules::Rarity) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_194<'de>(it: bonecrown_rules::Rarity) -> impl serde::de::Deserialize<'de> { it }
    fn use_195(it: bonecrown_rules::Relic) -> bonecrown_rules::Id { it.id }
    fn use_196(it: bonecrown_rules::Relic) -> std::string::String { it.name }
    fn use_197(it: bonecrown_rules::Relic) -> std::string::String { it.icon }
    fn use_198(it: bonecrown_rules::Relic) -> bonecrown_rules::Rarity { it.rarity }
    fn use_199(it: bonecrown_rules::Relic) -> bonecrown_rules::EchoCategory { it.echo_category }
    fn use_200(it: bonecrown_rules::Relic) -> std::vec::Vec<std::string::String> { it.builds }
    fn use_201<'s>(a0: &'s bonecrown_rules::Relic) -> bool { <bonecrown_rules::Relic>::can_be_tempered(a0) }
    fn use_202<'s>(a0: &'s bonecrown_rules::Relic) -> bool { <bonecrown_rules::Relic>::is_usable(a0) }
    fn use_203(it: bonecrown_rules::Relic) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_204<'de>(it: bonecrown_rules::Relic) -> impl serde::de::Deserialize<'de> { it }
    fn use_205(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Archetype> { it.archetypes }
    fn use_206(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Relic> { it.relics }
    fn use_207(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Consumable> { it.consumables }
    fn use_208(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Combo> { it.combos }
    fn use_209(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::EnemyDef> { it.enemies }
    fn use_210(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Encounter> { it.encounters }
    fn use_211(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::EventDef> { it.events }
    fn use_212(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Skill> { it.skills }
    fn use_213(it: bonecrown_rules::Rules) -> bonecrown_rules::Table<bonecrown_rules::Modifier> { it.modifiers }
    fn use_214(a0: &'_ bonecrown_rules::DataFiles) -> std::result::Result<bonecrown_rules::Rules, bonecrown_rules::LoadError> { <bonecrown_rules::Rules>::load(a0) }
    fn use_215() -> std::vec::Vec<(&'static str,schemars::Schema,)> { <bonecrown_rules::Rules>::schemas() }
    fn use_216<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Hand) -> &'s bonecrown_rules::HandDef { <bonecrown_rules::Rules>::hand(a0, a1) }
    fn use_217<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Hand, a2: bool) -> &'s bonecrown_rules::HandDef { <bonecrown_rules::Rules>::hand_values(a0, a1, a2) }
    fn use_218<'s>(a0: &'s bonecrown_rules::Rules, a1: u8) -> &'s str { <bonecrown_rules::Rules>::act_name(a0, a1) }
    fn use_219<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Id) -> bool { <bonecrown_rules::Rules>::is_keystone(a0, a1) }
    fn use_220<'s>(a0: &'s bonecrown_rules::Rules) -> bonecrown_rules::EchoLimits { <bonecrown_rules::Rules>::echo_limits(a0) }
    fn use_221<'s>(a0: &'s bonecrown_rules::Rules) -> &'s bonecrown_rules::Echo { <bonecrown_rules::Rules>::fallen_hero(a0) }
    fn use_222<'s>(a0: &'s bonecrown_rules::Rules) -> &'s str { <bonecrown_rules::Rules>::fallen_hero_story(a0) }
    fn use_223<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Echo, a2: u32) -> bonecrown_rules::CurseSheet { <bonecrown_rules::Rules>::curse_sheet(a0, a1, a2) }
    fn use_224<'s>(a0: &'s bonecrown_rules::Rules) -> bonecrown_rules::CurseTiming { <bonecrown_rules::Rules>::curse_timing(a0) }
    fn use_225<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Echo, a2: &'_ [bonecrown_rules::Face], a3: bool) -> std::vec::Vec<bonecrown_rules::Score> { <bonecrown_rules::Rules>::echo_hands(a0, a1, a2, a3) }
    fn use_226<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::EnemyStats, a2: u8, a3: u32) -> bonecrown_rules::EnemyStats { <bonecrown_rules::Rules>::scale_enemy(a0, a1, a2, a3) }
    fn use_227<'s>(a0: &'s bonecrown_rules::Rules, a1: u8) -> (bonecrown_rules::Decimal,bonecrown_rules::Amount,) { <bonecrown_rules::Rules>::act_scaling(a0, a1) }
    fn use_228<'s>(a0: &'s bonecrown_rules::Rules, a1: u32) -> bonecrown_rules::CycleOutlook { <bonecrown_rules::Rules>::cycle_outlook(a0, a1) }
    fn use_229<'s>(a0: &'s bonecrown_rules::Rules) -> bool { <bonecrown_rules::Rules>::resumes_after_force_quit(a0) }
    fn use_230<'s>(a0: &'s bonecrown_rules::Rules, a1: u32, a2: u8, a3: bonecrown_rules::Amount) -> bonecrown_rules::RunScore { <bonecrown_rules::Rules>::run_score(a0, a1, a2, a3) }
    fn use_231<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Start<'_>, a2: u8, a3: usize) -> bonecrown_rules::HandChances { <bonecrown_rules::Rules>::plain_chances(a0, a1, a2, a3) }
    fn use_232<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ [bonecrown_rules::Face], a2: bool) -> std::vec::Vec<bonecrown_rules::Score> { <bonecrown_rules::Rules>::plain_hands(a0, a1, a2) }
    fn use_233<'s>(a0: &'s bonecrown_rules::Rules) -> u32 { <bonecrown_rules::Rules>::skill_point_cap(a0) }
    fn use_234<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Skill) -> impl std::iter::Iterator<Item = &'s bonecrown_rules::Skill> { <bonecrown_rules::Rules>::rivals(a0, a1) }
    fn use_235<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ [bonecrown_rules::Id]) -> u32 { <bonecrown_rules::Rules>::skill_cost(a0, a1) }
    fn use_236<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ [bonecrown_rules::Id], a2: u32) -> std::result::Result<(), bonecrown_rules::SkillError> { <bonecrown_rules::Rules>::check_skills_for(a0, a1, a2) }
    fn use_237<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ [bonecrown_rules::Id]) -> std::vec::Vec<bonecrown_rules::Id> { <bonecrown_rules::Rules>::connected_skills(a0, a1) }
    fn use_238<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::OwnedRelic) -> std::string::String { <bonecrown_rules::Rules>::relic_text(a0, a1) }
    fn use_239<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::OwnedRelic) -> std::option::Option<std::string::String> { <bonecrown_rules::Rules>::echo_relic_text(a0, a1) }
    fn use_240<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Consumable) -> std::string::String { <bonecrown_rules::Rules>::consumable_text(a0, a1) }
    fn use_241<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Archetype) -> std::string::String { <bonecrown_rules::Rules>::archetype_text(a0, a1) }
    fn use_242<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Skill) -> std::string::String { <bonecrown_rules::Rules>::skill_text(a0, a1) }
    fn use_243<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Id) -> std::option::Option<std::string::String> { <bonecrown_rules::Rules>::echo_keystone_text(a0, a1) }
    fn use_244<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Modifier) -> std::string::String { <bonecrown_rules::Rules>::modifier_text(a0, a1) }
    fn use_245<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Combo, a2: bonecrown_rules::Side) -> std::string::String { <bonecrown_rules::Rules>::combo_text(a0, a1, a2) }
    fn use_246<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::EnemyDef) -> std::string::String { <bonecrown_rules::Rules>::enemy_traits_text(a0, a1) }
    fn use_247<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::EnemyDef) -> std::string::String { <bonecrown_rules::Rules>::enemy_text(a0, a1) }
    fn use_248<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::EventOption) -> std::string::String { <bonecrown_rules::Rules>::option_text(a0, a1) }
    fn use_249<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::EventOption) -> std::string::String { <bonecrown_rules::Rules>::option_effects_text(a0, a1) }
    fn use_250<'s>(a0: &'s bonecrown_rules::Rules, a1: &'_ bonecrown_rules::Outcome) -> std::string::String { <bonecrown_rules::Rules>::outcome_text(a0, a1) }
    fn use_251<'s>(a0: &'s bonecrown_rules::Rules) -> std::vec::Vec<bonecrown_rules::Term> { <bonecrown_rules::Rules>::glossary(a0) }
    fn use_252<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Status) -> std::string::String { <bonecrown_rules::Rules>::status_text(a0, a1) }
    fn use_253<'s>(a0: &'s bonecrown_rules::Rules, a1: bonecrown_rules::Interference) -> std::string::String { <bonecrown_rules::Rules>::interference_text(a0, a1) }
    fn use_254(it: bonecrown_rules::Rules) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
    fn use_255(it: bonecrown_rules::Skill) -> bonecrown_rules::Id { it.id }
    fn use_256(it: bonecrown_rules::Skill) -> std::string::String { it.name }
    fn use_257(it: bonecrown_rules::Skill) -> std::string::String { it.icon }
    fn use_258(it: bonecrown_rules::Skill) -> u16 { it.cost }
    fn use_259(it: bonecrown_rules::Skill) -> std::vec::Vec<bonecrown_rules::Id> { it.after }
    fn use_260(it: bonecrown_rules::Skill) -> [f64; 2] { it.at }
    fn use_261(it: bonecrown_rules::Skill) -> bool { it.keystone }
    fn use_262(it: bonecrown_rules::Skill) -> std::option::Option<bonecrown_rules::Id> { it.exclusive }
    fn use_263<'s>(a0: &'s bonecrown_rules::Skill, a1: &'_ bonecrown_rules::Skill) -> bool { <bonecrown_rules::Skill>::excludes(a0, a1) }
    fn use_264(it: bonecrown_rules::Skill) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + bonecrown_rules::Keyed { it }
    fn use_265<'de>(it: bonecrown_rules::Skill) -> impl serde::de::Deserialize<'de> { it }
    fn use_266<'s, T>(a0: &'s bonecrown_rules::Table<T>, a1: bonecrown_rules::Id) -> std::option::Option<&'s T> { <bonecrown_rules::Table<T>>::get(a0, a1) }
    fn use_267<'s, T>(a0: &'s bonecrown_rules::Table<T>, a1: bonecrown_rules::Id) -> bool { <bonecrown_rules::Table<T>>::contains(a0, a1) }
    fn use_268<'s, T>(a0: &'s bonecrown_rules::Table<T>) -> std::slice::Iter<'s, T> { <bonecrown_rules::Table<T>>::iter(a0) }
    fn use_269<T>(it: bonecrown_rules::Table<T>) -> impl std::marker::Send where T: std::marker::Send, { it }
    fn use_270<T>(it: bonecrown_rules::Table<T>) -> impl std::marker::Sync where T: std::marker::Sync, { it }
    fn use_271<T>(it: bonecrown_rules::Table<T>) -> impl std::marker::Unpin where T: std::marker::Unpin, { it }
    fn use_272<T>(it: bonecrown_rules::Table<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe, { it }
    fn use_273<T>(it: bonecrown_rules::Table<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe, { it }
    fn use_274<T: std::fmt::Debug>(it: bonecrown_rules::Table<T>) -> impl std::fmt::Debug { it }
    fn use_275<T>(it: bonecrown_rules::Table<T>) -> impl std::ops::Index<bonecrown_rules::Id> { it }
    fn use_276<'a, T>(it: &'a bonecrown_rules::Table<T>) -> impl std::iter::IntoIterator { it }
    fn use_277() { let _ = bonecrown_rules::Tint::Bone {  }; }
    fn use_278() { let _ = bonecrown_rules::Tint::Blood {  }; }
    fn use_279() { let _ = bonecrown_rules::Tint::Ember {  }; }
    fn use_280() { let _ = bonecrown_rules::Tint::Frost {  }; }
    fn use_281() { let _ = bonecrown_rules::Tint::Storm {  }; }
    fn use_282() { let _ = bonecrown_rules::Tint::Gale {  }; }
    fn use_283() { let _ = bonecrown_rules::Tint::Venom {  }; }
    fn use_284() { let _ = bonecrown_rules::Tint::Shadow {  }; }
    fn use_285() { let _ = bonecrown_rules::Tint::Gold {  }; }
    fn use_286() { let _ = bonecrown_rules::Tint::Iron {  }; }
    fn use_287() { let _ = bonecrown_rules::Tint::Spirit {  }; }
    fn use_288() { let _ = bonecrown_rules::Tint::Earth {  }; }
    fn use_289(it: bonecrown_rules::Tint) { let (bonecrown_rules::Tint::Bone { .. } | bonecrown_rules::Tint::Blood { .. } | bonecrown_rules::Tint::Ember { .. } | bonecrown_rules::Tint::Frost { .. } | bonecrown_rules::Tint::Storm { .. } | bonecrown_rules::Tint::Gale { .. } | bonecrown_rules::Tint::Venom { .. } | bonecrown_rules::Tint::Shadow { .. } | bonecrown_rules::Tint::Gold { .. } | bonecrown_rules::Tint::Iron { .. } | bonecrown_rules::Tint::Spirit { .. } | bonecrown_rules::Tint::Earth { .. } | _) = it; }
    fn use_290(it: bonecrown_rules::Tint) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_291<'de>(it: bonecrown_rules::Tint) -> impl serde::de::Deserialize<'de> { it }
    fn use_292(it: bonecrown_rules::Curse) -> bonecrown_rules::Echo { it.echo }
    fn use_293(it: bonecrown_rules::Curse) -> bonecrown_rules::EchoOrigin { it.origin }
    fn use_294(it: bonecrown_rules::Curse) -> u8 { it.phase }
    fn use_295(it: bonecrown_rules::Curse) -> u8 { it.phases }
    const _: bonecrown_rules::Id = <bonecrown_rules::Curse>::ID;
    fn use_297(it: bonecrown_rules::Curse) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_298<'de>(it: bonecrown_rules::Curse) -> impl serde::de::Deserialize<'de> { it }
    fn use_299(it: bonecrown_rules::CurseSheet) -> bonecrown_rules::Amount { it.max_hp }
    fn use_300(it: bonecrown_rules::CurseSheet) -> std::vec::Vec<bonecrown_rules::OwnedRelic> { it.passives }
    fn use_301(it: bonecrown_rules::CurseSheet) -> std::vec::Vec<bonecrown_rules::Id> { it.keystones }
    fn use_302(it: bonecrown_rules::CurseSheet) -> std::vec::Vec<bonecrown_rules::Id> { it.dropped_keystones }
    fn use_303(it: bonecrown_rules::CurseSheet) -> u8 { it.reroll_budget }
    fn use_304(it: bonecrown_rules::CurseSheet) -> bonecrown_rules::Decimal { it.elemental_chance }
    fn use_305(it: bonecrown_rules::CurseSheet) -> std::vec::Vec<(bonecrown_rules::Interference,u32,)> { it.interference }
    fn use_306(it: bonecrown_rules::CurseSheet) -> bonecrown_rules::Amount { it.damage_bonus }
    fn use_307(it: bonecrown_rules::CurseSheet) -> bonecrown_rules::Amount { it.base_hp }
    fn use_308(it: bonecrown_rules::CurseSheet) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_309(it: bonecrown_rules::CurseTiming) -> u16 { it.roll_ms }
    fn use_310(it: bonecrown_rules::CurseTiming) -> u16 { it.hand_ms }
    fn use_311(it: bonecrown_rules::CurseTiming) -> u16 { it.interference_ms }
    fn use_312(it: bonecrown_rules::CurseTiming) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_313(it: bonecrown_rules::Echo) -> bonecrown_rules::Id { it.archetype }
    fn use_314(it: bonecrown_rules::Echo) -> std::string::String { it.name }
    fn use_315(it: bonecrown_rules::Echo) -> u8 { it.dice }
    fn use_316(it: bonecrown_rules::Echo) -> std::vec::Vec<bonecrown_rules::OwnedRelic> { it.relics }
    fn use_317(it: bonecrown_rules::Echo) -> std::vec::Vec<bonecrown_rules::Id> { it.keystones }
    fn use_318(it: bonecrown_rules::Echo) -> u32 { it.skill_points }
    fn use_319(a0: &'_ bonecrown_rules::Rules, a1: bonecrown_rules::Id) -> std::option::Option<bonecrown_rules::Echo> { <bonecrown_rules::Echo>::bare(a0, a1) }
    fn use_320(a0: bonecrown_rules::Echo, a1: &'_ bonecrown_rules::Rules) -> std::option::Option<bonecrown_rules::Echo> { <bonecrown_rules::Echo>::fitted(a0, a1) }
    fn use_321(it: bonecrown_rules::Echo) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_322<'de>(it: bonecrown_rules::Echo) -> impl serde::de::Deserialize<'de> { it }
    fn use_323(it: bonecrown_rules::EchoLimits) -> std::ops::RangeInclusive<u8> { it.dice }
    fn use_324(it: bonecrown_rules::EchoLimits) -> std::ops::RangeInclusive<u32> { it.skill_points }
    fn use_325(it: bonecrown_rules::EchoLimits) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_326() { let _ = bonecrown_rules::EchoOrigin::FallenHero {  }; }
    fn use_327() { let _ = bonecrown_rules::EchoOrigin::Stored {  }; }
    fn use_328() { let _ = bonecrown_rules::EchoOrigin::LastWin {  }; }
    fn use_329() { let _ = bonecrown_rules::EchoOrigin::EndlessDefault {  }; }
    fn use_330(a0: u32) { let _ = bonecrown_rules::EchoOrigin::Cycle { 0: a0 }; }
    fn use_331(it: bonecrown_rules::EchoOrigin) { let (bonecrown_rules::EchoOrigin::FallenHero { .. } | bonecrown_rules::EchoOrigin::Stored { .. } | bonecrown_rules::EchoOrigin::LastWin { .. } | bonecrown_rules::EchoOrigin::EndlessDefault { .. } | bonecrown_rules::EchoOrigin::Cycle { .. } | _) = it; }
    fn use_332(it: bonecrown_rules::EchoOrigin) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_333<'de>(it: bonecrown_rules::EchoOrigin) -> impl serde::de::Deserialize<'de> { it }
    fn use_334(it: bonecrown_rules::Forecast) -> bonecrown_rules::Amount { it.least }
    fn use_335(it: bonecrown_rules::Forecast) -> bonecrown_rules::Amount { it.most }
    fn use_336(it: bonecrown_rules::Forecast) -> bonecrown_rules::Amount { it.mean }
    fn use_337(it: bonecrown_rules::Forecast) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    const _: bonecrown_rules::DiceSet = <bonecrown_rules::DiceSet>::EMPTY;
    fn use_339(a0: bonecrown_rules::DiceSet, a1: usize) -> bool { <bonecrown_rules::DiceSet>::contains(a0, a1) }
    fn use_340(a0: bonecrown_rules::DiceSet) -> usize { <bonecrown_rules::DiceSet>::len(a0) }
    fn use_341(a0: bonecrown_rules::DiceSet) -> bool { <bonecrown_rules::DiceSet>::is_empty(a0) }
    fn use_342(a0: bonecrown_rules::DiceSet) -> impl std::iter::DoubleEndedIterator<Item = usize> + std::clone::Clone { <bonecrown_rules::DiceSet>::iter(a0) }
    fn use_343(it: bonecrown_rules::DiceSet) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize + std::ops::BitOr + std::ops::BitOrAssign + std::ops::BitAnd + std::ops::Sub + std::iter::FromIterator<usize> + std::convert::TryFrom<std::vec::Vec<usize>> + std::fmt::Debug { it }
    fn use_344<'de>(it: bonecrown_rules::DiceSet) -> impl serde::de::Deserialize<'de> { it }
    fn use_345(it: std::vec::Vec<usize>) -> impl std::convert::From<bonecrown_rules::DiceSet> { it }
    fn use_346(it: bonecrown_rules::Die) -> bonecrown_rules::Face { it.face }
    fn use_347(it: bonecrown_rules::Die) -> std::option::Option<bonecrown_rules::Element> { it.element }
    fn use_348(it: bonecrown_rules::Die) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_349<'de>(it: bonecrown_rules::Die) -> impl serde::de::Deserialize<'de> { it }
    fn use_350(it: bonecrown_rules::Pool) -> impl std::iter::FromIterator<bonecrown_rules::Die> { it }
    fn use_351() { let _ = bonecrown_rules::Element::Fire {  }; }
    fn use_352() { let _ = bonecrown_rules::Element::Ice {  }; }
    fn use_353() { let _ = bonecrown_rules::Element::Lightning {  }; }
    fn use_354() { let _ = bonecrown_rules::Element::Wind {  }; }
    fn use_355(it: bonecrown_rules::Element) { let (bonecrown_rules::Element::Fire { .. } | bonecrown_rules::Element::Ice { .. } | bonecrown_rules::Element::Lightning { .. } | bonecrown_rules::Element::Wind { .. } | _) = it; }
    fn use_356(it: bonecrown_rules::Element) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::clone::Clone + std::marker::Copy + serde::ser::Serialize + std::fmt::Display { it }
    fn use_357<'de>(it: bonecrown_rules::Element) -> impl serde::de::Deserialize<'de> { it }
    const _: [bonecrown_rules::Face; 6] = <bonecrown_rules::Face>::ALL;
    const fn use_359(a0: bonecrown_rules::Face) -> u8 { <bonecrown_rules::Face>::pips(a0) }
    fn use_360(it: bonecrown_rules::Face) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::convert::TryFrom<u8> + std::fmt::Display { it }
    fn use_361<'de>(it: bonecrown_rules::Face) -> impl serde::de::Deserialize<'de> { it }
    fn use_362(it: bonecrown_rules::InvalidFace) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    const _: usize = bonecrown_rules::MAX_DICE;
    fn use_364<'s>(a0: &'s bonecrown_rules::Pool) -> &'s [std::option::Option<bonecrown_rules::Die>] { <bonecrown_rules::Pool>::slots(a0) }
    fn use_365<'s>(a0: &'s bonecrown_rules::Pool, a1: usize) -> std::option::Option<bonecrown_rules::Die> { <bonecrown_rules::Pool>::get(a0, a1) }
    fn use_366<'s>(a0: &'s bonecrown_rules::Pool) -> bonecrown_rules::DiceSet { <bonecrown_rules::Pool>::in_play(a0) }
    fn use_367<'s>(a0: &'s bonecrown_rules::Pool, a1: bonecrown_rules::Face) -> bonecrown_rules::DiceSet { <bonecrown_rules::Pool>::showing(a0, a1) }
    fn use_368(it: bonecrown_rules::Pool) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize + std::iter::FromIterator<bonecrown_rules::Die> + std::convert::TryFrom<std::vec::Vec<std::option::Option<bonecrown_rules::Die>>> { it }
    fn use_369<'de>(it: bonecrown_rules::Pool) -> impl serde::de::Deserialize<'de> { it }
    fn use_370(it: std::vec::Vec<std::option::Option<bonecrown_rules::Die>>) -> impl std::convert::From<bonecrown_rules::Pool> { it }
    fn use_371(it: bonecrown_rules::Throw) -> bonecrown_rules::Pool { it.pool }
    fn use_372(it: bonecrown_rules::Throw) -> bonecrown_rules::DiceSet { it.held }
    fn use_373(it: bonecrown_rules::Throw) -> u8 { it.rerolls_left }
    fn use_374(it: bonecrown_rules::Throw) -> u8 { it.rerolls_used }
    fn use_375(it: bonecrown_rules::Throw) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_376<'de>(it: bonecrown_rules::Throw) -> impl serde::de::Deserialize<'de> { it }
    fn use_377(it: bonecrown_rules::Source) -> bonecrown_rules::SourceKind { it.kind }
    fn use_378(it: bonecrown_rules::Source) -> bonecrown_rules::Id { it.id }
    fn use_379(it: bonecrown_rules::Source) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_380<'de>(it: bonecrown_rules::Source) -> impl serde::de::Deserialize<'de> { it }
    fn use_381() { let _ = bonecrown_rules::SourceKind::Archetype {  }; }
    fn use_382() { let _ = bonecrown_rules::SourceKind::Skill {  }; }
    fn use_383() { let _ = bonecrown_rules::SourceKind::Modifier {  }; }
    fn use_384() { let _ = bonecrown_rules::SourceKind::Relic {  }; }
    fn use_385() { let _ = bonecrown_rules::SourceKind::Consumable {  }; }
    fn use_386() { let _ = bonecrown_rules::SourceKind::Combo {  }; }
    fn use_387() { let _ = bonecrown_rules::SourceKind::Enemy {  }; }
    fn use_388() { let _ = bonecrown_rules::SourceKind::Event {  }; }
    fn use_389() { let _ = bonecrown_rules::SourceKind::Term {  }; }
    fn use_390(it: bonecrown_rules::SourceKind) { let (bonecrown_rules::SourceKind::Archetype { .. } | bonecrown_rules::SourceKind::Skill { .. } | bonecrown_rules::SourceKind::Modifier { .. } | bonecrown_rules::SourceKind::Relic { .. } | bonecrown_rules::SourceKind::Consumable { .. } | bonecrown_rules::SourceKind::Combo { .. } | bonecrown_rules::SourceKind::Enemy { .. } | bonecrown_rules::SourceKind::Event { .. } | bonecrown_rules::SourceKind::Term { .. } | _) = it; }
    fn use_391(it: bonecrown_rules::SourceKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_392<'de>(it: bonecrown_rules::SourceKind) -> impl serde::de::Deserialize<'de> { it }
    fn use_393(it: bonecrown_rules::CycleOutlook) -> u32 { it.cycle }
    fn use_394(it: bonecrown_rules::CycleOutlook) -> bonecrown_rules::Amount { it.hp_percent }
    fn use_395(it: bonecrown_rules::CycleOutlook) -> bonecrown_rules::Amount { it.damage_bonus }
    fn use_396(it: bonecrown_rules::CycleOutlook) -> u32 { it.turn_limit_drop }
    fn use_397(it: bonecrown_rules::CycleOutlook) -> u8 { it.min_turn_limit }
    fn use_398(it: bonecrown_rules::CycleOutlook) -> bonecrown_rules::Amount { it.gold_percent }
    fn use_399(it: bonecrown_rules::CycleOutlook) -> bonecrown_rules::ByRarity { it.relic_rarity }
    fn use_400(it: bonecrown_rules::CycleOutlook) -> std::vec::Vec<(bonecrown_rules::Interference,u8,)> { it.interference }
    fn use_401(it: bonecrown_rules::CycleOutlook) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_402(it: bonecrown_rules::EnemyStats) -> bonecrown_rules::Amount { it.hp }
    fn use_403(it: bonecrown_rules::EnemyStats) -> bonecrown_rules::Amount { it.damage }
    fn use_404(it: bonecrown_rules::EnemyStats) -> u8 { it.turn_limit }
    fn use_405(it: bonecrown_rules::EnemyStats) -> bonecrown_rules::Amount { it.gold }
    fn use_406(a0: bonecrown_rules::Amount, a1: bonecrown_rules::Amount, a2: u8, a3: bonecrown_rules::Amount) { let _ = bonecrown_rules::EnemyStats { hp: a0, damage: a1, turn_limit: a2, gold: a3 }; }
    fn use_407(it: bonecrown_rules::EnemyStats) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_408<'de>(it: bonecrown_rules::EnemyStats) -> impl serde::de::Deserialize<'de> { it }
    fn use_409(it: bonecrown_rules::Modifier) -> bonecrown_rules::Id { it.id }
    fn use_410(it: bonecrown_rules::Modifier) -> std::string::String { it.name }
    fn use_411(it: bonecrown_rules::Modifier) -> std::string::String { it.icon }
    fn use_412(it: bonecrown_rules::Modifier) -> bonecrown_rules::Rarity { it.rarity }
    fn use_413(it: bonecrown_rules::Modifier) -> bool { it.repeatable }
    fn use_414(it: bonecrown_rules::Modifier) -> bool { it.one_cycle }
    fn use_415(it: bonecrown_rules::Modifier) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + bonecrown_rules::Keyed + std::fmt::Debug { it }
    fn use_416<'de>(it: bonecrown_rules::Modifier) -> impl serde::de::Deserialize<'de> { it }
    fn use_417(it: bonecrown_rules::RunScore) -> u32 { it.cycles_cleared }
    fn use_418(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.per_cycle }
    fn use_419(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.cycle_points }
    fn use_420(it: bonecrown_rules::RunScore) -> u8 { it.floor }
    fn use_421(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.per_floor }
    fn use_422(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.floor_points }
    fn use_423(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.damage }
    fn use_424(it: bonecrown_rules::RunScore) -> u32 { it.damage_divisor }
    fn use_425(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.damage_points }
    fn use_426(it: bonecrown_rules::RunScore) -> bonecrown_rules::Amount { it.total }
    fn use_427(it: bonecrown_rules::RunScore) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_428<'de>(it: bonecrown_rules::RunScore) -> impl serde::de::Deserialize<'de> { it }
    fn use_429(it: bonecrown_rules::Stacked) -> bonecrown_rules::Id { it.id }
    fn use_430(it: bonecrown_rules::Stacked) -> u32 { it.times_taken }
    fn use_431(it: bonecrown_rules::Stacked) -> u32 { it.in_force }
    fn use_432(it: bonecrown_rules::Stacked) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_433<'de>(it: bonecrown_rules::Stacked) -> impl serde::de::Deserialize<'de> { it }
    fn use_434(a0: u32, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::CycleStarted { cycle: a0, hp: a1 }; }
    fn use_435(a0: u8) { let _ = bonecrown_rules::Event::ActStarted { act: a0 }; }
    fn use_436(a0: u8, a1: bonecrown_rules::Room) { let _ = bonecrown_rules::Event::FloorEntered { floor: a0, room: a1 }; }
    fn use_437(a0: bonecrown_rules::FloorSummary) { let _ = bonecrown_rules::Event::FloorEnded { summary: a0 }; }
    fn use_438(a0: bonecrown_rules::Rank) { let _ = bonecrown_rules::Event::FightStarted { rank: a0 }; }
    fn use_439(a0: u32) { let _ = bonecrown_rules::Event::TurnStarted { turn: a0 }; }
    fn use_440(a0: bonecrown_rules::Side, a1: bonecrown_rules::Pool, a2: bonecrown_rules::DiceSet, a3: bool) { let _ = bonecrown_rules::Event::Rolled { by: a0, dice: a1, rolled: a2, reroll: a3 }; }
    fn use_441(a0: bonecrown_rules::Side, a1: bonecrown_rules::DiceSet) { let _ = bonecrown_rules::Event::Held { by: a0, dice: a1 }; }
    fn use_442(a0: bonecrown_rules::Pool, a1: bonecrown_rules::DiceSet) { let _ = bonecrown_rules::Event::DiceChanged { dice: a0, changed: a1 }; }
    fn use_443(a0: u8) { let _ = bonecrown_rules::Event::RerollsChanged { rerolls: a0 }; }
    fn use_444(a0: bonecrown_rules::Side, a1: bonecrown_rules::Side, a2: bonecrown_rules::Score, a3: std::vec::Vec<bonecrown_rules::Step>) { let _ = bonecrown_rules::Event::HandScored { by: a0, target: a1, score: a2, steps: a3 }; }
    fn use_445(a0: bonecrown_rules::Side, a1: bonecrown_rules::Id, a2: bonecrown_rules::DiceSet) { let _ = bonecrown_rules::Event::ComboTriggered { by: a0, combo: a1, dice: a2 }; }
    fn use_446(a0: bonecrown_rules::Side, a1: bonecrown_rules::Source) { let _ = bonecrown_rules::Event::Triggered { owner: a0, source: a1 }; }
    fn use_447(a0: usize, a1: std::string::String, a2: bool) { let _ = bonecrown_rules::Event::EnemyActed { enemy: a0, name: a1, attack: a2 }; }
    fn use_448(a0: bonecrown_rules::Side, a1: bonecrown_rules::Harm, a2: bonecrown_rules::Amount, a3: bonecrown_rules::Amount, a4: bonecrown_rules::Amount, a5: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::Damaged { who: a0, harm: a1, lost: a2, blocked: a3, hp: a4, block: a5 }; }
    fn use_449(a0: bonecrown_rules::Side, a1: bonecrown_rules::Amount, a2: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::Healed { who: a0, amount: a1, hp: a2 }; }
    fn use_450(a0: bonecrown_rules::Side, a1: bonecrown_rules::Amount, a2: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::BlockChanged { who: a0, gained: a1, block: a2 }; }
    fn use_451(a0: bonecrown_rules::Side, a1: bonecrown_rules::Status, a2: bool, a3: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::StatusChanged { who: a0, status: a1, gained: a2, stacks: a3 }; }
    fn use_452(a0: usize) { let _ = bonecrown_rules::Event::Delayed { enemy: a0 }; }
    fn use_453(a0: usize) { let _ = bonecrown_rules::Event::Hastened { enemy: a0 }; }
    fn use_454(a0: bonecrown_rules::Side, a1: bonecrown_rules::Interference, a2: bonecrown_rules::DiceSet) { let _ = bonecrown_rules::Event::Interfered { by: a0, kind: a1, dice: a2 }; }
    fn use_455(a0: bonecrown_rules::Interference) { let _ = bonecrown_rules::Event::InterferenceResisted { kind: a0 }; }
    fn use_456() { let _ = bonecrown_rules::Event::Cleansed {  }; }
    fn use_457(a0: usize, a1: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::Summoned { enemy: a0, id: a1 }; }
    fn use_458(a0: bonecrown_rules::Side) { let _ = bonecrown_rules::Event::Died { who: a0 }; }
    fn use_459(a0: u8) { let _ = bonecrown_rules::Event::PhaseStarted { phase: a0 }; }
    fn use_460(a0: bonecrown_rules::Rank, a1: u32, a2: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::FightWon { rank: a0, turns: a1, hp_lost: a2 }; }
    fn use_461(a0: u32) { let _ = bonecrown_rules::Event::CurseDefeated { cycle: a0 }; }
    fn use_462(a0: i64, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::GoldChanged { change: a0, gold: a1 }; }
    fn use_463(a0: bonecrown_rules::Amount, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::MaxHpChanged { hp: a0, max_hp: a1 }; }
    fn use_464(a0: u8) { let _ = bonecrown_rules::Event::ParriesChanged { parries: a0 }; }
    fn use_465(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::RelicGained { id: a0 }; }
    fn use_466(a0: bonecrown_rules::Id, a1: u32) { let _ = bonecrown_rules::Event::RelicTempered { id: a0, level: a1 }; }
    fn use_467(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::RelicLost { id: a0 }; }
    fn use_468(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::RelicUsed { id: a0 }; }
    fn use_469(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::ConsumableGained { id: a0 }; }
    fn use_470(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::ConsumableUsed { id: a0 }; }
    fn use_471(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::OptionChosen { event: a0 }; }
    fn use_472(a0: bonecrown_rules::Amount) { let _ = bonecrown_rules::Event::Purchased { price: a0 }; }
    fn use_473(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::Event::ModifierTaken { id: a0 }; }
    fn use_474(a0: bonecrown_rules::Ending) { let _ = bonecrown_rules::Event::RunEnded { ending: a0 }; }
    fn use_475(it: bonecrown_rules::Event) { let (bonecrown_rules::Event::CycleStarted { .. } | bonecrown_rules::Event::ActStarted { .. } | bonecrown_rules::Event::FloorEntered { .. } | bonecrown_rules::Event::FloorEnded { .. } | bonecrown_rules::Event::FightStarted { .. } | bonecrown_rules::Event::TurnStarted { .. } | bonecrown_rules::Event::Rolled { .. } | bonecrown_rules::Event::Held { .. } | bonecrown_rules::Event::DiceChanged { .. } | bonecrown_rules::Event::RerollsChanged { .. } | bonecrown_rules::Event::HandScored { .. } | bonecrown_rules::Event::ComboTriggered { .. } | bonecrown_rules::Event::Triggered { .. } | bonecrown_rules::Event::EnemyActed { .. } | bonecrown_rules::Event::Damaged { .. } | bonecrown_rules::Event::Healed { .. } | bonecrown_rules::Event::BlockChanged { .. } | bonecrown_rules::Event::StatusChanged { .. } | bonecrown_rules::Event::Delayed { .. } | bonecrown_rules::Event::Hastened { .. } | bonecrown_rules::Event::Interfered { .. } | bonecrown_rules::Event::InterferenceResisted { .. } | bonecrown_rules::Event::Cleansed { .. } | bonecrown_rules::Event::Summoned { .. } | bonecrown_rules::Event::Died { .. } | bonecrown_rules::Event::PhaseStarted { .. } | bonecrown_rules::Event::FightWon { .. } | bonecrown_rules::Event::CurseDefeated { .. } | bonecrown_rules::Event::GoldChanged { .. } | bonecrown_rules::Event::MaxHpChanged { .. } | bonecrown_rules::Event::ParriesChanged { .. } | bonecrown_rules::Event::RelicGained { .. } | bonecrown_rules::Event::RelicTempered { .. } | bonecrown_rules::Event::RelicLost { .. } | bonecrown_rules::Event::RelicUsed { .. } | bonecrown_rules::Event::ConsumableGained { .. } | bonecrown_rules::Event::ConsumableUsed { .. } | bonecrown_rules::Event::OptionChosen { .. } | bonecrown_rules::Event::Purchased { .. } | bonecrown_rules::Event::ModifierTaken { .. } | bonecrown_rules::Event::RunEnded { .. } | _) = it; }
    fn use_476(it: bonecrown_rules::Event) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_477(it: bonecrown_rules::FloorSummary) -> u32 { it.cycle }
    fn use_478(it: bonecrown_rules::FloorSummary) -> u8 { it.floor }
    fn use_479(it: bonecrown_rules::FloorSummary) -> bonecrown_rules::Room { it.room }
    fn use_480(it: bonecrown_rules::FloorSummary) -> bonecrown_rules::Amount { it.hp }
    fn use_481(it: bonecrown_rules::FloorSummary) -> bonecrown_rules::Amount { it.max_hp }
    fn use_482(it: bonecrown_rules::FloorSummary) -> bonecrown_rules::Amount { it.gold }
    fn use_483(it: bonecrown_rules::FloorSummary) -> bonecrown_rules::Amount { it.damage }
    fn use_484(it: bonecrown_rules::FloorSummary) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_485<'de>(it: bonecrown_rules::FloorSummary) -> impl serde::de::Deserialize<'de> { it }
    fn use_486() { let _ = bonecrown_rules::Harm::Hand {  }; }
    fn use_487() { let _ = bonecrown_rules::Harm::Attack {  }; }
    fn use_488() { let _ = bonecrown_rules::Harm::Effect {  }; }
    fn use_489() { let _ = bonecrown_rules::Harm::Burn {  }; }
    fn use_490() { let _ = bonecrown_rules::Harm::Price {  }; }
    fn use_491(it: bonecrown_rules::Harm) { let (bonecrown_rules::Harm::Hand { .. } | bonecrown_rules::Harm::Attack { .. } | bonecrown_rules::Harm::Effect { .. } | bonecrown_rules::Harm::Burn { .. } | bonecrown_rules::Harm::Price { .. } | _) = it; }
    fn use_492(it: bonecrown_rules::Harm) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_493() { let _ = bonecrown_rules::Hand::HighDie {  }; }
    fn use_494() { let _ = bonecrown_rules::Hand::Pair {  }; }
    fn use_495() { let _ = bonecrown_rules::Hand::TwoPair {  }; }
    fn use_496() { let _ = bonecrown_rules::Hand::ThreeOfAKind {  }; }
    fn use_497() { let _ = bonecrown_rules::Hand::SmallStraight {  }; }
    fn use_498() { let _ = bonecrown_rules::Hand::FullHouse {  }; }
    fn use_499() { let _ = bonecrown_rules::Hand::LargeStraight {  }; }
    fn use_500() { let _ = bonecrown_rules::Hand::FourOfAKind {  }; }
    fn use_501() { let _ = bonecrown_rules::Hand::ThreePair {  }; }
    fn use_502() { let _ = bonecrown_rules::Hand::GrandHouse {  }; }
    fn use_503() { let _ = bonecrown_rules::Hand::TwoTriples {  }; }
    fn use_504() { let _ = bonecrown_rules::Hand::GrandStraight {  }; }
    fn use_505() { let _ = bonecrown_rules::Hand::FiveOfAKind {  }; }
    fn use_506() { let _ = bonecrown_rules::Hand::FourPair {  }; }
    fn use_507() { let _ = bonecrown_rules::Hand::Castle {  }; }
    fn use_508() { let _ = bonecrown_rules::Hand::TwoQuads {  }; }
    fn use_509() { let _ = bonecrown_rules::Hand::SixOfAKind {  }; }
    fn use_510() { let _ = bonecrown_rules::Hand::SevenOfAKind {  }; }
    fn use_511() { let _ = bonecrown_rules::Hand::EightOfAKind {  }; }
    fn use_512(it: bonecrown_rules::Hand) { let (bonecrown_rules::Hand::HighDie { .. } | bonecrown_rules::Hand::Pair { .. } | bonecrown_rules::Hand::TwoPair { .. } | bonecrown_rules::Hand::ThreeOfAKind { .. } | bonecrown_rules::Hand::SmallStraight { .. } | bonecrown_rules::Hand::FullHouse { .. } | bonecrown_rules::Hand::LargeStraight { .. } | bonecrown_rules::Hand::FourOfAKind { .. } | bonecrown_rules::Hand::ThreePair { .. } | bonecrown_rules::Hand::GrandHouse { .. } | bonecrown_rules::Hand::TwoTriples { .. } | bonecrown_rules::Hand::GrandStraight { .. } | bonecrown_rules::Hand::FiveOfAKind { .. } | bonecrown_rules::Hand::FourPair { .. } | bonecrown_rules::Hand::Castle { .. } | bonecrown_rules::Hand::TwoQuads { .. } | bonecrown_rules::Hand::SixOfAKind { .. } | bonecrown_rules::Hand::SevenOfAKind { .. } | bonecrown_rules::Hand::EightOfAKind { .. }) = it; }
    const _: &'_ [bonecrown_rules::Hand] = <bonecrown_rules::Hand>::ALL;
    fn use_514(a0: bonecrown_rules::Hand) -> u8 { <bonecrown_rules::Hand>::rank(a0) }
    fn use_515(a0: bonecrown_rules::Hand) -> std::vec::Vec<u8> { <bonecrown_rules::Hand>::example(a0) }
    fn use_516(it: bonecrown_rules::Hand) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::cmp::PartialEq + std::cmp::Eq + std::clone::Clone + std::marker::Copy + serde::ser::Serialize + std::fmt::Display + std::fmt::Debug + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord { it }
    fn use_517<'de>(it: bonecrown_rules::Hand) -> impl serde::de::Deserialize<'de> { it }
    fn use_518<'s>(a0: &'s bonecrown_rules::Id) -> &'s str { <bonecrown_rules::Id>::as_str(a0) }
    fn use_519(it: bonecrown_rules::Id) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::str::FromStr + std::convert::TryFrom<std::string::String> + std::cmp::PartialEq<&'static str> + std::fmt::Display + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_520<T>(it: bonecrown_rules::Table<T>) -> impl std::ops::Index<bonecrown_rules::Id> { it }
    fn use_521<'de>(it: bonecrown_rules::Id) -> impl serde::de::Deserialize<'de> { it }
    fn use_522(it: bonecrown_rules::InvalidId) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::error::Error + std::fmt::Display { it }
    const _: u8 = bonecrown_rules::ACTS;
    const _: u8 = bonecrown_rules::FLOORS_PER_ACT;
    const _: u8 = bonecrown_rules::FLOORS_PER_CYCLE;
    const _: u8 = bonecrown_rules::LANES;
    fn use_527(it: bonecrown_rules::Map) -> std::vec::Vec<bonecrown_rules::Node> { it.nodes }
    fn use_528(it: bonecrown_rules::Map) -> std::vec::Vec<usize> { it.path }
    fn use_529<'s>(a0: &'s bonecrown_rules::Map, a1: std::option::Option<usize>) -> impl std::iter::Iterator<Item = usize> { <bonecrown_rules::Map>::exits(a0, a1) }
    fn use_530<'s>(a0: &'s bonecrown_rules::Map) -> impl std::iter::Iterator<Item = usize> { <bonecrown_rules::Map>::open(a0) }
    fn use_531(it: bonecrown_rules::Map) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + serde::ser::Serialize { it }
    fn use_532<'de>(it: bonecrown_rules::Map) -> impl serde::de::Deserialize<'de> { it }
    fn use_533(it: bonecrown_rules::Node) -> u8 { it.floor }
    fn use_534(it: bonecrown_rules::Node) -> u8 { it.lane }
    fn use_535(it: bonecrown_rules::Node) -> bonecrown_rules::Room { it.room }
    fn use_536(it: bonecrown_rules::Node) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_537<'de>(it: bonecrown_rules::Node) -> impl serde::de::Deserialize<'de> { it }
    fn use_538() { let _ = bonecrown_rules::Room::Fight {  }; }
    fn use_539() { let _ = bonecrown_rules::Room::Elite {  }; }
    fn use_540() { let _ = bonecrown_rules::Room::Event {  }; }
    fn use_541() { let _ = bonecrown_rules::Room::Shop {  }; }
    fn use_542() { let _ = bonecrown_rules::Room::Rest {  }; }
    fn use_543() { let _ = bonecrown_rules::Room::Treasure {  }; }
    fn use_544() { let _ = bonecrown_rules::Room::Boss {  }; }
    fn use_545() { let _ = bonecrown_rules::Room::Curse {  }; }
    fn use_546(it: bonecrown_rules::Room) { let (bonecrown_rules::Room::Fight { .. } | bonecrown_rules::Room::Elite { .. } | bonecrown_rules::Room::Event { .. } | bonecrown_rules::Room::Shop { .. } | bonecrown_rules::Room::Rest { .. } | bonecrown_rules::Room::Treasure { .. } | bonecrown_rules::Room::Boss { .. } | bonecrown_rules::Room::Curse { .. } | _) = it; }
    fn use_547(it: bonecrown_rules::Room) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::clone::Clone + std::marker::Copy + serde::ser::Serialize { it }
    fn use_548<'de>(it: bonecrown_rules::Room) -> impl serde::de::Deserialize<'de> { it }
    const _: bonecrown_rules::Amount = <bonecrown_rules::Amount>::ZERO;
    const _: bonecrown_rules::Amount = <bonecrown_rules::Amount>::ONE;
    const _: bonecrown_rules::Amount = <bonecrown_rules::Amount>::MAX;
    const fn use_552(a0: u64) -> bonecrown_rules::Amount { <bonecrown_rules::Amount>::new(a0) }
    const fn use_553(a0: bonecrown_rules::Amount) -> u64 { <bonecrown_rules::Amount>::get(a0) }
    const fn use_554(a0: bonecrown_rules::Amount) -> f64 { <bonecrown_rules::Amount>::as_f64(a0) }
    const fn use_555(a0: bonecrown_rules::Amount) -> bool { <bonecrown_rules::Amount>::is_zero(a0) }
    fn use_556(it: bonecrown_rules::Amount) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::hash::Hash + std::convert::From<u64> + std::convert::From<u32> + std::convert::From<u8> + std::ops::Add + std::ops::Sub + std::ops::Mul + std::ops::AddAssign + std::ops::SubAssign + std::iter::Sum + std::cmp::PartialEq<u64> + std::fmt::Display { it }
    fn use_557<'de>(it: bonecrown_rules::Amount) -> impl serde::de::Deserialize<'de> { it }
    fn use_558(it: bonecrown_rules::Decimal) -> impl std::convert::From<bonecrown_rules::Amount> { it }
    const _: bonecrown_rules::Decimal = <bonecrown_rules::Decimal>::ZERO;
    const _: bonecrown_rules::Decimal = <bonecrown_rules::Decimal>::ONE;
    fn use_561(it: bonecrown_rules::Decimal) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + serde::ser::Serialize + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord + std::convert::From<bonecrown_rules::Amount> + std::convert::TryFrom<f64> + std::ops::Add + std::ops::AddAssign + std::ops::Sub + std::ops::Neg + std::ops::Mul + std::fmt::Display + std::fmt::Debug { it }
    fn use_562<'de>(it: bonecrown_rules::Decimal) -> impl serde::de::Deserialize<'de> { it }
    fn use_563(it: f64) -> impl std::convert::From<bonecrown_rules::Decimal> { it }
    fn use_564(it: bonecrown_rules::Advice) -> f64 { it.standing }
    fn use_565(it: bonecrown_rules::Advice) -> std::vec::Vec<bonecrown_rules::HoldOdds<f64>> { it.holds }
    fn use_566<'s>(a0: &'s bonecrown_rules::Advice) -> std::option::Option<bonecrown_rules::DiceSet> { <bonecrown_rules::Advice>::best_hold(a0) }
    fn use_567(it: bonecrown_rules::Advice) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { it }
    fn use_568(it: bonecrown_rules::HandChances) -> [f64; 19] { it }
    fn use_569<T>(it: bonecrown_rules::HoldOdds<T>) -> bonecrown_rules::DiceSet { it.hold }
    fn use_570<T>(it: bonecrown_rules::HoldOdds<T>) -> T { it.value }
    fn use_571<T>(it: bonecrown_rules::HoldOdds<T>) -> impl std::marker::Send where T: std::marker::Send, { it }
    fn use_572<T>(it: bonecrown_rules::HoldOdds<T>) -> impl std::marker::Sync where T: std::marker::Sync, { it }
    fn use_573<T>(it: bonecrown_rules::HoldOdds<T>) -> impl std::marker::Unpin where T: std::marker::Unpin, { it }
    fn use_574<T>(it: bonecrown_rules::HoldOdds<T>) -> impl std::panic::UnwindSafe where T: std::panic::UnwindSafe, { it }
    fn use_575<T>(it: bonecrown_rules::HoldOdds<T>) -> impl std::panic::RefUnwindSafe where T: std::panic::RefUnwindSafe, { it }
    fn use_576<T: std::clone::Clone>(it: bonecrown_rules::HoldOdds<T>) -> impl std::clone::Clone { it }
    fn use_577<T: std::marker::Copy>(it: bonecrown_rules::HoldOdds<T>) -> impl std::marker::Copy { it }
    fn use_578<T: std::fmt::Debug>(it: bonecrown_rules::HoldOdds<T>) -> impl std::fmt::Debug { it }
    fn use_579<T: std::cmp::PartialEq>(it: bonecrown_rules::HoldOdds<T>) -> impl std::cmp::PartialEq { it }
    fn use_580(it: bonecrown_rules::Payoff) -> f64 { it.damage }
    fn use_581(it: bonecrown_rules::Payoff) -> f64 { it.block }
    fn use_582(it: bonecrown_rules::Payoff) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::convert::From<bonecrown_rules::Score> { it }
    fn use_583<'s>(a0: &'s bonecrown_rules::Payoffs) -> f64 { <bonecrown_rules::Payoffs>::typical_damage(a0) }
    fn use_584(it: bonecrown_rules::Payoffs) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { it }
    fn use_585<'a>(a0: usize) { let _ = bonecrown_rules::Start::ToCome { 0: a0 }; }
    fn use_586<'a>(a0: &'a [bonecrown_rules::Face]) { let _ = bonecrown_rules::Start::Showing { 0: a0 }; }
    fn use_587(it: bonecrown_rules::Start) { let (bonecrown_rules::Start::ToCome { .. } | bonecrown_rules::Start::Showing { .. }) = it; }
    fn use_588<'a>(it: bonecrown_rules::Start<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug { it }
    fn use_589(it: bonecrown_rules::Build) -> bonecrown_rules::Id { it.archetype }
    fn use_590(it: bonecrown_rules::Build) -> std::vec::Vec<bonecrown_rules::Id> { it.skills }
    fn use_591(it: bonecrown_rules::Build) -> std::vec::Vec<bonecrown_rules::OwnedRelic> { it.relics }
    fn use_592<'s>(a0: &'s bonecrown_rules::Build) -> std::option::Option<&'static str> { <bonecrown_rules::Build>::impossible_field(a0) }
    fn use_593(it: bonecrown_rules::Build) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_594<'de>(it: bonecrown_rules::Build) -> impl serde::de::Deserialize<'de> { it }
    fn use_595(it: bonecrown_rules::ComboPreview) -> bonecrown_rules::Id { it.id }
    fn use_596(it: bonecrown_rules::ComboPreview) -> bonecrown_rules::DiceSet { it.dice }
    fn use_597(it: bonecrown_rules::ComboPreview) -> std::string::String { it.text }
    fn use_598(it: bonecrown_rules::ComboPreview) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_599(a0: usize) { let _ = bonecrown_rules::Command::Enter { node: a0 }; }
    fn use_600(a0: bonecrown_rules::DiceSet) { let _ = bonecrown_rules::Command::Reroll { hold: a0 }; }
    fn use_601(a0: bonecrown_rules::Hand, a1: usize, a2: bool) { let _ = bonecrown_rules::Command::Score { hand: a0, target: a1, parry: a2 }; }
    fn use_602(a0: usize, a1: std::option::Option<usize>, a2: std::option::Option<usize>) { let _ = bonecrown_rules::Command::UseConsumable { slot: a0, die: a1, target: a2 }; }
    fn use_603(a0: usize, a1: std::option::Option<usize>, a2: std::option::Option<usize>) { let _ = bonecrown_rules::Command::UseRelic { slot: a0, die: a1, target: a2 }; }
    fn use_604(a0: usize) { let _ = bonecrown_rules::Command::DiscardConsumable { slot: a0 }; }
    fn use_605(a0: usize, a1: std::option::Option<usize>) { let _ = bonecrown_rules::Command::TakeRelic { choice: a0, replace: a1 }; }
    fn use_606() { let _ = bonecrown_rules::Command::SkipRelics {  }; }
    fn use_607() { let _ = bonecrown_rules::Command::TakeConsumable {  }; }
    fn use_608(a0: usize, a1: std::option::Option<usize>) { let _ = bonecrown_rules::Command::Buy { item: a0, slot: a1 }; }
    fn use_609() { let _ = bonecrown_rules::Command::Rest {  }; }
    fn use_610(a0: usize) { let _ = bonecrown_rules::Command::Temper { slot: a0 }; }
    fn use_611() { let _ = bonecrown_rules::Command::RegainParry {  }; }
    fn use_612(a0: usize) { let _ = bonecrown_rules::Command::Choose { option: a0 }; }
    fn use_613() { let _ = bonecrown_rules::Command::Leave {  }; }
    fn use_614() { let _ = bonecrown_rules::Command::ContinueEndless {  }; }
    fn use_615() { let _ = bonecrown_rules::Command::ClaimVictory {  }; }
    fn use_616(a0: usize) { let _ = bonecrown_rules::Command::ChooseModifier { choice: a0 }; }
    fn use_617() { let _ = bonecrown_rules::Command::EndRun {  }; }
    fn use_618() { let _ = bonecrown_rules::Command::Abandon {  }; }
    fn use_619(it: bonecrown_rules::Command) { let (bonecrown_rules::Command::Enter { .. } | bonecrown_rules::Command::Reroll { .. } | bonecrown_rules::Command::Score { .. } | bonecrown_rules::Command::UseConsumable { .. } | bonecrown_rules::Command::UseRelic { .. } | bonecrown_rules::Command::DiscardConsumable { .. } | bonecrown_rules::Command::TakeRelic { .. } | bonecrown_rules::Command::SkipRelics { .. } | bonecrown_rules::Command::TakeConsumable { .. } | bonecrown_rules::Command::Buy { .. } | bonecrown_rules::Command::Rest { .. } | bonecrown_rules::Command::Temper { .. } | bonecrown_rules::Command::RegainParry { .. } | bonecrown_rules::Command::Choose { .. } | bonecrown_rules::Command::Leave { .. } | bonecrown_rules::Command::ContinueEndless { .. } | bonecrown_rules::Command::ClaimVictory { .. } | bonecrown_rules::Command::ChooseModifier { .. } | bonecrown_rules::Command::EndRun { .. } | bonecrown_rules::Command::Abandon { .. } | _) = it; }
    fn use_620(it: bonecrown_rules::Command) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_621<'de>(it: bonecrown_rules::Command) -> impl serde::de::Deserialize<'de> { it }
    fn use_622(it: bonecrown_rules::Deed) -> bonecrown_rules::DeedKind { it.kind }
    fn use_623(it: bonecrown_rules::Deed) -> std::string::String { it.text }
    fn use_624(it: bonecrown_rules::Deed) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_625(a0: bonecrown_rules::Amount, a1: u8) { let _ = bonecrown_rules::DeedKind::Attack { damage: a0, hits: a1 }; }
    fn use_626(a0: bonecrown_rules::Forecast) { let _ = bonecrown_rules::DeedKind::Hand { forecast: a0 }; }
    fn use_627(a0: bonecrown_rules::Interference, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::DeedKind::Interfere { interference: a0, count: a1 }; }
    fn use_628(a0: bonecrown_rules::Amount) { let _ = bonecrown_rules::DeedKind::Block { amount: a0 }; }
    fn use_629(a0: bonecrown_rules::Amount) { let _ = bonecrown_rules::DeedKind::Heal { amount: a0 }; }
    fn use_630(a0: bonecrown_rules::Status, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::DeedKind::Buff { status: a0, stacks: a1 }; }
    fn use_631(a0: bonecrown_rules::Status, a1: bonecrown_rules::Amount) { let _ = bonecrown_rules::DeedKind::Debuff { status: a0, stacks: a1 }; }
    fn use_632() { let _ = bonecrown_rules::DeedKind::Summon {  }; }
    fn use_633() { let _ = bonecrown_rules::DeedKind::Wait {  }; }
    fn use_634() { let _ = bonecrown_rules::DeedKind::Other {  }; }
    fn use_635(it: bonecrown_rules::DeedKind) { let (bonecrown_rules::DeedKind::Attack { .. } | bonecrown_rules::DeedKind::Hand { .. } | bonecrown_rules::DeedKind::Interfere { .. } | bonecrown_rules::DeedKind::Block { .. } | bonecrown_rules::DeedKind::Heal { .. } | bonecrown_rules::DeedKind::Buff { .. } | bonecrown_rules::DeedKind::Debuff { .. } | bonecrown_rules::DeedKind::Summon { .. } | bonecrown_rules::DeedKind::Wait { .. } | bonecrown_rules::DeedKind::Other { .. } | _) = it; }
    fn use_636(it: bonecrown_rules::DeedKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_637() { let _ = bonecrown_rules::Ending::Victory {  }; }
    fn use_638(a0: std::option::Option<bonecrown_rules::Id>) { let _ = bonecrown_rules::Ending::Fell { by: a0 }; }
    fn use_639() { let _ = bonecrown_rules::Ending::Abandoned {  }; }
    fn use_640() { let _ = bonecrown_rules::Ending::Retired {  }; }
    fn use_641() { let _ = bonecrown_rules::Ending::DuelWon {  }; }
    fn use_642(it: bonecrown_rules::Ending) { let (bonecrown_rules::Ending::Victory { .. } | bonecrown_rules::Ending::Fell { .. } | bonecrown_rules::Ending::Abandoned { .. } | bonecrown_rules::Ending::Retired { .. } | bonecrown_rules::Ending::DuelWon { .. } | _) = it; }
    fn use_643(it: bonecrown_rules::Ending) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_644<'de>(it: bonecrown_rules::Ending) -> impl serde::de::Deserialize<'de> { it }
    fn use_645(it: bonecrown_rules::Figures) -> bonecrown_rules::Amount { it.damage }
    fn use_646(it: bonecrown_rules::Figures) -> bonecrown_rules::Amount { it.enemies }
    fn use_647(it: bonecrown_rules::Figures) -> bonecrown_rules::Amount { it.combos }
    fn use_648(it: bonecrown_rules::Figures) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_649<'de>(it: bonecrown_rules::Figures) -> impl serde::de::Deserialize<'de> { it }
    fn use_650(it: bonecrown_rules::HandOffer) -> bonecrown_rules::Score { it.score }
    fn use_651(it: bonecrown_rules::HandOffer) -> std::vec::Vec<bonecrown_rules::Step> { it.steps }
    fn use_652(it: bonecrown_rules::HandOffer) -> bonecrown_rules::Amount { it.hp_taken }
    fn use_653(it: bonecrown_rules::HandOffer) -> bool { it.lethal }
    fn use_654(it: bonecrown_rules::HandOffer) -> bonecrown_rules::Amount { it.unblocked }
    fn use_655(it: bonecrown_rules::HandOffer) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_656(it: bonecrown_rules::Hero) -> bonecrown_rules::Id { it.archetype }
    fn use_657(it: bonecrown_rules::Hero) -> std::vec::Vec<bonecrown_rules::Id> { it.skills }
    fn use_658(it: bonecrown_rules::Hero) -> bonecrown_rules::Fighter { it.body }
    fn use_659(it: bonecrown_rules::Hero) -> bonecrown_rules::Amount { it.gold }
    fn use_660(it: bonecrown_rules::Hero) -> u8 { it.parries }
    fn use_661(it: bonecrown_rules::Hero) -> std::vec::Vec<bonecrown_rules::OwnedRelic> { it.relics }
    fn use_662(it: bonecrown_rules::Hero) -> std::vec::Vec<bonecrown_rules::Id> { it.consumables }
    fn use_663<'s>(a0: &'s bonecrown_rules::Hero) -> bonecrown_rules::Amount { <bonecrown_rules::Hero>::rest_healing(a0) }
    fn use_664<'s>(a0: &'s bonecrown_rules::Hero) -> bonecrown_rules::HeroStats { <bonecrown_rules::Hero>::stats(a0) }
    fn use_665<'s>(a0: &'s bonecrown_rules::Hero, a1: bonecrown_rules::Id) -> std::option::Option<&'s bonecrown_rules::OwnedRelic> { <bonecrown_rules::Hero>::relic(a0, a1) }
    fn use_666<'s>(a0: &'s bonecrown_rules::Hero, a1: &'_ bonecrown_rules::OwnedRelic) -> bonecrown_rules::Amount { <bonecrown_rules::Hero>::stacks(a0, a1) }
    fn use_667<'s>(a0: &'s bonecrown_rules::Hero) -> bonecrown_rules::Build { <bonecrown_rules::Hero>::build(a0) }
    fn use_668<'s>(a0: &'s bonecrown_rules::Hero, a1: &'_ bonecrown_rules::Rules) -> bonecrown_rules::Echo { <bonecrown_rules::Hero>::echo(a0, a1) }
    fn use_669(it: bonecrown_rules::Hero) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_670<'de>(it: bonecrown_rules::Hero) -> impl serde::de::Deserialize<'de> { it }
    fn use_671(it: bonecrown_rules::HeroStats) -> usize { it.dice }
    fn use_672(it: bonecrown_rules::HeroStats) -> usize { it.rerolls }
    fn use_673(it: bonecrown_rules::HeroStats) -> usize { it.hold_limit }
    fn use_674(it: bonecrown_rules::HeroStats) -> u8 { it.max_parries }
    fn use_675(it: bonecrown_rules::HeroStats) -> usize { it.relic_slots }
    fn use_676(it: bonecrown_rules::HeroStats) -> usize { it.consumable_slots }
    fn use_677(it: bonecrown_rules::HeroStats) -> bonecrown_rules::Decimal { it.element_chance }
    fn use_678(it: bonecrown_rules::HeroStats) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_679(a0: usize) { let _ = bonecrown_rules::Item::Relic { 0: a0 }; }
    fn use_680(a0: usize) { let _ = bonecrown_rules::Item::Consumable { 0: a0 }; }
    fn use_681(it: bonecrown_rules::Item) { let (bonecrown_rules::Item::Relic { .. } | bonecrown_rules::Item::Consumable { .. }) = it; }
    fn use_682(a0: bonecrown_rules::Item, a1: std::option::Option<usize>, a2: std::option::Option<usize>) -> bonecrown_rules::Command { <bonecrown_rules::Item>::command(a0, a1, a2) }
    fn use_683(it: bonecrown_rules::Item) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
    fn use_684(it: bonecrown_rules::Loot) -> bonecrown_rules::Amount { it.gold }
    fn use_685(it: bonecrown_rules::Loot) -> std::vec::Vec<bonecrown_rules::Id> { it.found }
    fn use_686(it: bonecrown_rules::Loot) -> std::vec::Vec<bonecrown_rules::Id> { it.waiting }
    fn use_687(it: bonecrown_rules::Loot) -> std::vec::Vec<std::vec::Vec<bonecrown_rules::Id>> { it.offers }
    fn use_688(it: bonecrown_rules::Loot) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + serde::ser::Serialize { it }
    fn use_689<'de>(it: bonecrown_rules::Loot) -> impl serde::de::Deserialize<'de> { it }
    fn use_690(it: bonecrown_rules::Needs) -> bool { it.die }
    fn use_691(it: bonecrown_rules::Needs) -> bool { it.target }
    fn use_692(it: bonecrown_rules::Needs) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_693(it: bonecrown_rules::OwnedRelic) -> bonecrown_rules::Id { it.id }
    fn use_694(it: bonecrown_rules::OwnedRelic) -> u32 { it.level }
    fn use_695(it: bonecrown_rules::OwnedRelic) -> bonecrown_rules::Decimal { it.boost }
    fn use_696(a0: bonecrown_rules::Id) -> bonecrown_rules::OwnedRelic { <bonecrown_rules::OwnedRelic>::new(a0) }
    fn use_697(a0: bonecrown_rules::OwnedRelic) -> bonecrown_rules::OwnedRelic { <bonecrown_rules::OwnedRelic>::tempered(a0) }
    fn use_698(it: bonecrown_rules::OwnedRelic) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_699<'de>(it: bonecrown_rules::OwnedRelic) -> impl serde::de::Deserialize<'de> { it }
    fn use_700() { let _ = bonecrown_rules::Refusal::RunOver {  }; }
    fn use_701(a0: &'static str) { let _ = bonecrown_rules::Refusal::NotNow { 0: a0 }; }
    fn use_702(a0: &'static str, a1: usize) { let _ = bonecrown_rules::Refusal::NoSuch { 0: a0, 1: a1 }; }
    fn use_703(a0: usize) { let _ = bonecrown_rules::Refusal::Unreachable { 0: a0 }; }
    fn use_704() { let _ = bonecrown_rules::Refusal::NoRerolls {  }; }
    fn use_705(a0: usize) { let _ = bonecrown_rules::Refusal::Locked { 0: a0 }; }
    fn use_706(a0: usize) { let _ = bonecrown_rules::Refusal::HoldLimit { 0: a0 }; }
    fn use_707() { let _ = bonecrown_rules::Refusal::NothingToRoll {  }; }
    fn use_708(a0: bonecrown_rules::Hand) { let _ = bonecrown_rules::Refusal::HandMissing { 0: a0 }; }
    fn use_709(a0: bonecrown_rules::Hand) { let _ = bonecrown_rules::Refusal::HandForbidden { 0: a0 }; }
    fn use_710(a0: usize) { let _ = bonecrown_rules::Refusal::Dead { 0: a0 }; }
    fn use_711() { let _ = bonecrown_rules::Refusal::Guarded {  }; }
    fn use_712() { let _ = bonecrown_rules::Refusal::NoParries {  }; }
    fn use_713() { let _ = bonecrown_rules::Refusal::Passive {  }; }
    fn use_714() { let _ = bonecrown_rules::Refusal::Silenced {  }; }
    fn use_715() { let _ = bonecrown_rules::Refusal::UsedUp {  }; }
    fn use_716() { let _ = bonecrown_rules::Refusal::Unmet {  }; }
    fn use_717() { let _ = bonecrown_rules::Refusal::CannotPay {  }; }
    fn use_718(a0: &'static str) { let _ = bonecrown_rules::Refusal::Missing { 0: a0 }; }
    fn use_719(a0: &'static str) { let _ = bonecrown_rules::Refusal::Unwanted { 0: a0 }; }
    fn use_720(a0: usize) { let _ = bonecrown_rules::Refusal::WrongDie { 0: a0 }; }
    fn use_721(a0: &'static str) { let _ = bonecrown_rules::Refusal::RelicsFull { 0: a0 }; }
    fn use_722() { let _ = bonecrown_rules::Refusal::ConsumablesFull {  }; }
    fn use_723() { let _ = bonecrown_rules::Refusal::CannotTemper {  }; }
    fn use_724() { let _ = bonecrown_rules::Refusal::RelicsWaiting {  }; }
    fn use_725() { let _ = bonecrown_rules::Refusal::Sold {  }; }
    fn use_726(a0: bonecrown_rules::Amount) { let _ = bonecrown_rules::Refusal::TooDear { 0: a0 }; }
    fn use_727() { let _ = bonecrown_rules::Refusal::Unhurt {  }; }
    fn use_728() { let _ = bonecrown_rules::Refusal::ParriesFull {  }; }
    fn use_729() { let _ = bonecrown_rules::Refusal::ChoiceWaiting {  }; }
    fn use_730(it: bonecrown_rules::Refusal) { let (bonecrown_rules::Refusal::RunOver { .. } | bonecrown_rules::Refusal::NotNow { .. } | bonecrown_rules::Refusal::NoSuch { .. } | bonecrown_rules::Refusal::Unreachable { .. } | bonecrown_rules::Refusal::NoRerolls { .. } | bonecrown_rules::Refusal::Locked { .. } | bonecrown_rules::Refusal::HoldLimit { .. } | bonecrown_rules::Refusal::NothingToRoll { .. } | bonecrown_rules::Refusal::HandMissing { .. } | bonecrown_rules::Refusal::HandForbidden { .. } | bonecrown_rules::Refusal::Dead { .. } | bonecrown_rules::Refusal::Guarded { .. } | bonecrown_rules::Refusal::NoParries { .. } | bonecrown_rules::Refusal::Passive { .. } | bonecrown_rules::Refusal::Silenced { .. } | bonecrown_rules::Refusal::UsedUp { .. } | bonecrown_rules::Refusal::Unmet { .. } | bonecrown_rules::Refusal::CannotPay { .. } | bonecrown_rules::Refusal::Missing { .. } | bonecrown_rules::Refusal::Unwanted { .. } | bonecrown_rules::Refusal::WrongDie { .. } | bonecrown_rules::Refusal::RelicsFull { .. } | bonecrown_rules::Refusal::ConsumablesFull { .. } | bonecrown_rules::Refusal::CannotTemper { .. } | bonecrown_rules::Refusal::RelicsWaiting { .. } | bonecrown_rules::Refusal::Sold { .. } | bonecrown_rules::Refusal::TooDear { .. } | bonecrown_rules::Refusal::Unhurt { .. } | bonecrown_rules::Refusal::ParriesFull { .. } | bonecrown_rules::Refusal::ChoiceWaiting { .. } | _) = it; }
    fn use_731(it: bonecrown_rules::Refusal) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
    fn use_732<'s>(a0: &'s mut bonecrown_rules::Rehearsal, a1: bonecrown_rules::Command) -> std::result::Result<(), bonecrown_rules::Refusal> { <bonecrown_rules::Rehearsal>::apply(a0, a1) }
    fn use_733<'s>(a0: &'s mut bonecrown_rules::Rehearsal) { <bonecrown_rules::Rehearsal>::strip_to_build(a0) }
    fn use_734<'s>(a0: &'s mut bonecrown_rules::Rehearsal, a1: u8, a2: bonecrown_rules::Rank, a3: u64) { <bonecrown_rules::Rehearsal>::begin_bout(a0, a1, a2, a3) }
    fn use_735(it: bonecrown_rules::Rehearsal) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::ops::Deref { it }
    fn use_736<'s>(a0: &'s bonecrown_rules::Run, a1: &'_ [[bonecrown_rules::Face; 8]], a2: u64) -> std::vec::Vec<bonecrown_rules::Amount> { <bonecrown_rules::Run>::own_echo_hands(a0, a1, a2) }
    fn use_737<'s>(a0: &'s bonecrown_rules::Run, a1: &'_ bonecrown_rules::Payoffs, a2: usize, a3: impl std::ops::Fn(bonecrown_rules::Payoff) -> f64) -> bonecrown_rules::Advice { <bonecrown_rules::Run>::advise(a0, a1, a2, a3) }
    fn use_738<'s>(a0: &'s bonecrown_rules::Run) -> std::vec::Vec<bonecrown_rules::HoldOdds<bonecrown_rules::HandChances>> { <bonecrown_rules::Run>::hand_chances(a0) }
    fn use_739<'s>(a0: &'s bonecrown_rules::Run, a1: &'_ mut bonecrown_rules::Payoffs, a2: usize) { <bonecrown_rules::Run>::update_payoffs(a0, a1, a2) }
    fn use_740<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> std::option::Option<&'static str> { <bonecrown_rules::Run>::odds_caveat(a0, a1) }
    fn use_741<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> (&'s str,std::vec::Vec<bonecrown_rules::Deed>,) { <bonecrown_rules::Run>::intent(a0, a1) }
    fn use_742<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::incoming(a0) }
    fn use_743<'s>(a0: &'s bonecrown_rules::Run, a1: &'_ bonecrown_rules::Enemy) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::hit_damage(a0, a1) }
    fn use_744<'s>(a0: &'s bonecrown_rules::Run, a1: &'_ bonecrown_rules::Enemy) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::threat(a0, a1) }
    fn use_745<'s>(a0: &'s bonecrown_rules::Run, a1: bonecrown_rules::Item) -> std::result::Result<bonecrown_rules::Needs, bonecrown_rules::Refusal> { <bonecrown_rules::Run>::readiness(a0, a1) }
    fn use_746<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> std::option::Option<u32> { <bonecrown_rules::Run>::uses_left(a0, a1) }
    fn use_747<'s>(a0: &'s bonecrown_rules::Run, a1: bonecrown_rules::Command) -> std::result::Result<(), bonecrown_rules::Refusal> { <bonecrown_rules::Run>::check(a0, a1) }
    fn use_748<'s>(a0: &'s bonecrown_rules::Run) -> std::vec::Vec<bonecrown_rules::Command> { <bonecrown_rules::Run>::legal(a0) }
    fn use_749<'s>(a0: &'s bonecrown_rules::Run, a1: usize, a2: bool) -> std::vec::Vec<bonecrown_rules::HandOffer> { <bonecrown_rules::Run>::offers(a0, a1, a2) }
    fn use_750<'s>(a0: &'s bonecrown_rules::Run, a1: usize, a2: bool) -> std::vec::Vec<bonecrown_rules::Score> { <bonecrown_rules::Run>::scores(a0, a1, a2) }
    fn use_751<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> std::option::Option<bonecrown_rules::Score> { <bonecrown_rules::Run>::strongest(a0, a1) }
    fn use_752<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> std::option::Option<bonecrown_rules::Score> { <bonecrown_rules::Run>::highest(a0, a1) }
    fn use_753<'s>(a0: &'s bonecrown_rules::Run) -> std::option::Option<bonecrown_rules::ComboPreview> { <bonecrown_rules::Run>::combo(a0) }
    fn use_754<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::DiceSet { <bonecrown_rules::Run>::free_holds(a0) }
    fn use_755<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::DiceSet { <bonecrown_rules::Run>::wild_dice(a0) }
    fn use_756<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::enrage(a0) }
    fn use_757<'s>(a0: &'s bonecrown_rules::Run) -> bool { <bonecrown_rules::Run>::is_mirrored(a0) }
    fn use_758<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::skip_gold(a0) }
    fn use_759<'s>(a0: &'s bonecrown_rules::Run, a1: usize) -> std::option::Option<&'s bonecrown_rules::Encounter> { <bonecrown_rules::Run>::boss_at(a0, a1) }
    fn use_760<'s>(a0: &'s bonecrown_rules::Run) -> u8 { <bonecrown_rules::Run>::curse_phases(a0) }
    fn use_761<'s>(a0: &'s bonecrown_rules::Run) -> (&'s bonecrown_rules::Echo,bonecrown_rules::EchoOrigin,) { <bonecrown_rules::Run>::coming_echo(a0) }
    fn use_762<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::RunScore { <bonecrown_rules::Run>::score_for_falling_next(a0) }
    fn use_763<'s>(a0: &'s bonecrown_rules::Run, a1: u64) -> bonecrown_rules::Rehearsal { <bonecrown_rules::Run>::rehearse(a0, a1) }
    fn use_764<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::SavedRun { <bonecrown_rules::Run>::save(a0) }
    fn use_765(a0: std::sync::Arc<bonecrown_rules::Rules>, a1: bonecrown_rules::SavedRun) -> (bonecrown_rules::Run,std::vec::Vec<bonecrown_rules::Id>,) { <bonecrown_rules::Run>::resume(a0, a1) }
    fn use_766(a0: std::sync::Arc<bonecrown_rules::Rules>, a1: bonecrown_rules::Setup, a2: std::option::Option<&'_ mut std::vec::Vec<bonecrown_rules::Event>>) -> std::result::Result<bonecrown_rules::Run, bonecrown_rules::SetupError> { <bonecrown_rules::Run>::start(a0, a1, a2) }
    fn use_767(a0: std::sync::Arc<bonecrown_rules::Rules>, a1: &'_ str, a2: &'_ bonecrown_rules::Build, a3: bonecrown_rules::Echo, a4: std::option::Option<&'_ mut std::vec::Vec<bonecrown_rules::Event>>) -> std::result::Result<bonecrown_rules::Run, bonecrown_rules::SetupError> { <bonecrown_rules::Run>::duel(a0, a1, a2, a3, a4) }
    fn use_768<'s>(a0: &'s bonecrown_rules::Run, a1: bonecrown_rules::WareKind) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::price(a0, a1) }
    fn use_769<'s>(a0: &'s bonecrown_rules::Run) -> bool { <bonecrown_rules::Run>::are_shops_empty(a0) }
    fn use_770<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::Amount { <bonecrown_rules::Run>::shop_healing(a0) }
    fn use_771<'s>(a0: &'s mut bonecrown_rules::Run, a1: bonecrown_rules::Command, a2: std::option::Option<&'_ mut std::vec::Vec<bonecrown_rules::Event>>) -> std::result::Result<(), bonecrown_rules::Refusal> { <bonecrown_rules::Run>::apply(a0, a1, a2) }
    fn use_772<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Rules { <bonecrown_rules::Run>::rules(a0) }
    fn use_773<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Stage { <bonecrown_rules::Run>::stage(a0) }
    fn use_774<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Hero { <bonecrown_rules::Run>::hero(a0) }
    fn use_775<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Combat { <bonecrown_rules::Run>::combat(a0) }
    fn use_776<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Map { <bonecrown_rules::Run>::map(a0) }
    fn use_777<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Loot { <bonecrown_rules::Run>::loot(a0) }
    fn use_778<'s>(a0: &'s bonecrown_rules::Run) -> &'s bonecrown_rules::Tally { <bonecrown_rules::Run>::tally(a0) }
    fn use_779<'s>(a0: &'s bonecrown_rules::Run) -> &'s [bonecrown_rules::Stacked] { <bonecrown_rules::Run>::modifiers(a0) }
    fn use_780<'s>(a0: &'s bonecrown_rules::Run) -> u32 { <bonecrown_rules::Run>::cycle(a0) }
    fn use_781<'s>(a0: &'s bonecrown_rules::Run) -> u8 { <bonecrown_rules::Run>::act(a0) }
    fn use_782<'s>(a0: &'s bonecrown_rules::Run) -> u8 { <bonecrown_rules::Run>::floor(a0) }
    fn use_783<'s>(a0: &'s bonecrown_rules::Run) -> std::option::Option<bonecrown_rules::Room> { <bonecrown_rules::Run>::room(a0) }
    fn use_784<'s>(a0: &'s bonecrown_rules::Run) -> bool { <bonecrown_rules::Run>::has_won(a0) }
    fn use_785<'s>(a0: &'s bonecrown_rules::Run) -> bool { <bonecrown_rules::Run>::is_duel(a0) }
    fn use_786<'s>(a0: &'s bonecrown_rules::Run) -> std::option::Option<bonecrown_rules::Ending> { <bonecrown_rules::Run>::ending(a0) }
    fn use_787<'s>(a0: &'s bonecrown_rules::Run) -> bonecrown_rules::RunScore { <bonecrown_rules::Run>::score(a0) }
    fn use_788<'s>(a0: &'s bonecrown_rules::Run) -> u32 { <bonecrown_rules::Run>::skill_points_earned(a0) }
    fn use_789(it: bonecrown_rules::Run) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn use_790<'s>(a0: &'s bonecrown_rules::SavedRun) -> std::option::Option<&'static str> { <bonecrown_rules::SavedRun>::impossible_field(a0) }
    fn use_791<'s>(a0: &'s bonecrown_rules::SavedRun) -> bool { <bonecrown_rules::SavedRun>::is_on(a0) }
    fn use_792<'s>(a0: &'s bonecrown_rules::SavedRun) -> bool { <bonecrown_rules::SavedRun>::is_duel(a0) }
    fn use_793(it: bonecrown_rules::SavedRun) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_794<'de>(it: bonecrown_rules::SavedRun) -> impl serde::de::Deserialize<'de> { it }
    fn use_795(it: bonecrown_rules::Setup) -> bonecrown_rules::Id { it.archetype }
    fn use_796(it: bonecrown_rules::Setup) -> std::string::String { it.seed }
    fn use_797(it: bonecrown_rules::Setup) -> std::vec::Vec<bonecrown_rules::Id> { it.skills }
    fn use_798(it: bonecrown_rules::Setup) -> std::option::Option<bonecrown_rules::Echo> { it.echo }
    fn use_799(it: bonecrown_rules::Setup) -> std::option::Option<bonecrown_rules::Echo> { it.last_win }
    fn use_800(a0: bonecrown_rules::Id, a1: impl std::convert::Into<std::string::String>) -> bonecrown_rules::Setup { <bonecrown_rules::Setup>::new(a0, a1) }
    fn use_801(it: bonecrown_rules::Setup) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    fn use_802<'de>(it: bonecrown_rules::Setup) -> impl serde::de::Deserialize<'de> { it }
    fn use_803(a0: bonecrown_rules::Id, a1: std::string::String) { let _ = bonecrown_rules::SetupError::UnknownArchetype { id: a0, known: a1 }; }
    fn use_804(a0: bonecrown_rules::SkillError) { let _ = bonecrown_rules::SetupError::Skills { 0: a0 }; }
    fn use_805(it: bonecrown_rules::SetupError) { let (bonecrown_rules::SetupError::UnknownArchetype { .. } | bonecrown_rules::SetupError::Skills { .. } | _) = it; }
    fn use_806(it: bonecrown_rules::SetupError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display + std::convert::From<bonecrown_rules::SkillError> { it }
    fn use_807() { let _ = bonecrown_rules::Stage::Map {  }; }
    fn use_808() { let _ = bonecrown_rules::Stage::Combat {  }; }
    fn use_809() { let _ = bonecrown_rules::Stage::Reward {  }; }
    fn use_810(a0: std::vec::Vec<bonecrown_rules::Ware>) { let _ = bonecrown_rules::Stage::Shop { 0: a0 }; }
    fn use_811() { let _ = bonecrown_rules::Stage::Rest {  }; }
    fn use_812(a0: bonecrown_rules::Visit) { let _ = bonecrown_rules::Stage::Event { 0: a0 }; }
    fn use_813() { let _ = bonecrown_rules::Stage::EndlessPrompt {  }; }
    fn use_814(a0: std::vec::Vec<bonecrown_rules::Id>) { let _ = bonecrown_rules::Stage::FirstModifier { 0: a0 }; }
    fn use_815(a0: std::vec::Vec<bonecrown_rules::Id>) { let _ = bonecrown_rules::Stage::CycleComplete { 0: a0 }; }
    fn use_816(a0: bonecrown_rules::Ending) { let _ = bonecrown_rules::Stage::Over { 0: a0 }; }
    fn use_817(it: bonecrown_rules::Stage) { let (bonecrown_rules::Stage::Map { .. } | bonecrown_rules::Stage::Combat { .. } | bonecrown_rules::Stage::Reward { .. } | bonecrown_rules::Stage::Shop { .. } | bonecrown_rules::Stage::Rest { .. } | bonecrown_rules::Stage::Event { .. } | bonecrown_rules::Stage::EndlessPrompt { .. } | bonecrown_rules::Stage::FirstModifier { .. } | bonecrown_rules::Stage::CycleComplete { .. } | bonecrown_rules::Stage::Over { .. } | _) = it; }
    fn use_818<'s>(a0: &'s bonecrown_rules::Stage) -> &'s [bonecrown_rules::Id] { <bonecrown_rules::Stage>::modifier_offer(a0) }
    fn use_819(it: bonecrown_rules::Stage) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + serde::ser::Serialize { it }
    fn use_820<'de>(it: bonecrown_rules::Stage) -> impl serde::de::Deserialize<'de> { it }
    fn use_821(it: bonecrown_rules::Tally) -> bonecrown_rules::Figures { it.run }
    fn use_822(it: bonecrown_rules::Tally) -> bonecrown_rules::Figures { it.cycle }
    fn use_823(it: bonecrown_rules::Tally) -> bonecrown_rules::Amount { it.best_hand }
    fn use_824(it: bonecrown_rules::Tally) -> bonecrown_rules::Amount { it.hp_lost_in_fight }
    fn use_825(it: bonecrown_rules::Tally) -> u32 { it.relics_picked }
    fn use_826(it: bonecrown_rules::Tally) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + serde::ser::Serialize { it }
    fn use_827<'de>(it: bonecrown_rules::Tally) -> impl serde::de::Deserialize<'de> { it }
    fn use_828(it: bonecrown_rules::Visit) -> bonecrown_rules::Id { it.event }
    fn use_829(it: bonecrown_rules::Visit) -> std::option::Option<(usize,usize,)> { it.answer }
    fn use_830(it: bonecrown_rules::Visit) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_831<'de>(it: bonecrown_rules::Visit) -> impl serde::de::Deserialize<'de> { it }
    fn use_832(it: bonecrown_rules::Ware) -> bonecrown_rules::WareKind { it.kind }
    fn use_833(it: bonecrown_rules::Ware) -> bool { it.sold }
    fn use_834(it: bonecrown_rules::Ware) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_835<'de>(it: bonecrown_rules::Ware) -> impl serde::de::Deserialize<'de> { it }
    fn use_836(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::WareKind::Relic { 0: a0 }; }
    fn use_837(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::WareKind::Consumable { 0: a0 }; }
    fn use_838() { let _ = bonecrown_rules::WareKind::Temper {  }; }
    fn use_839() { let _ = bonecrown_rules::WareKind::Heal {  }; }
    fn use_840(it: bonecrown_rules::WareKind) { let (bonecrown_rules::WareKind::Relic { .. } | bonecrown_rules::WareKind::Consumable { .. } | bonecrown_rules::WareKind::Temper { .. } | bonecrown_rules::WareKind::Heal { .. } | _) = it; }
    fn use_841(it: bonecrown_rules::WareKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_842<'de>(it: bonecrown_rules::WareKind) -> impl serde::de::Deserialize<'de> { it }
    fn use_843() { let _ = bonecrown_rules::Op::Base {  }; }
    fn use_844() { let _ = bonecrown_rules::Op::Pips {  }; }
    fn use_845() { let _ = bonecrown_rules::Op::Chips {  }; }
    fn use_846() { let _ = bonecrown_rules::Op::Mult {  }; }
    fn use_847() { let _ = bonecrown_rules::Op::Times {  }; }
    fn use_848() { let _ = bonecrown_rules::Op::Plus {  }; }
    fn use_849() { let _ = bonecrown_rules::Op::Cap {  }; }
    fn use_850() { let _ = bonecrown_rules::Op::Pierce {  }; }
    fn use_851() { let _ = bonecrown_rules::Op::Parry {  }; }
    fn use_852() { let _ = bonecrown_rules::Op::Block {  }; }
    fn use_853() { let _ = bonecrown_rules::Op::HpCost {  }; }
    fn use_854(it: bonecrown_rules::Op) { let (bonecrown_rules::Op::Base { .. } | bonecrown_rules::Op::Pips { .. } | bonecrown_rules::Op::Chips { .. } | bonecrown_rules::Op::Mult { .. } | bonecrown_rules::Op::Times { .. } | bonecrown_rules::Op::Plus { .. } | bonecrown_rules::Op::Cap { .. } | bonecrown_rules::Op::Pierce { .. } | bonecrown_rules::Op::Parry { .. } | bonecrown_rules::Op::Block { .. } | bonecrown_rules::Op::HpCost { .. } | _) = it; }
    fn use_855(it: bonecrown_rules::Op) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_856(it: bonecrown_rules::Score) -> bonecrown_rules::Hand { it.hand }
    fn use_857(it: bonecrown_rules::Score) -> bonecrown_rules::DiceSet { it.dice }
    fn use_858(it: bonecrown_rules::Score) -> bool { it.parry }
    fn use_859(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.pips }
    fn use_860(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.chips }
    fn use_861(it: bonecrown_rules::Score) -> bonecrown_rules::Decimal { it.mult }
    fn use_862(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.worth }
    fn use_863(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.damage }
    fn use_864(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.block }
    fn use_865(it: bonecrown_rules::Score) -> bonecrown_rules::Amount { it.hp_cost }
    fn use_866(it: bonecrown_rules::Score) -> bool { it.pierces }
    fn use_867(it: bonecrown_rules::Score) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_868(it: bonecrown_rules::Payoff) -> impl std::convert::From<bonecrown_rules::Score> { it }
    fn use_869(it: bonecrown_rules::Step) -> bonecrown_rules::Source { it.source }
    fn use_870(it: bonecrown_rules::Step) -> bonecrown_rules::Op { it.op }
    fn use_871(it: bonecrown_rules::Step) -> bonecrown_rules::Decimal { it.amount }
    fn use_872(it: bonecrown_rules::Step) -> std::option::Option<usize> { it.die }
    fn use_873(it: bonecrown_rules::Step) -> bonecrown_rules::Amount { it.chips }
    fn use_874(it: bonecrown_rules::Step) -> bonecrown_rules::Decimal { it.mult }
    fn use_875(it: bonecrown_rules::Step) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + serde::ser::Serialize { it }
    fn use_876(a0: bonecrown_rules::Id) { let _ = bonecrown_rules::SkillError::Unknown { 0: a0 }; }
    fn use_877(a0: std::string::String) { let _ = bonecrown_rules::SkillError::Repeated { 0: a0 }; }
    fn use_878(a0: std::string::String) { let _ = bonecrown_rules::SkillError::Unreached { 0: a0 }; }
    fn use_879(a0: std::string::String, a1: std::string::String) { let _ = bonecrown_rules::SkillError::Excluded { 0: a0, 1: a1 }; }
    fn use_880(a0: u32, a1: u32) { let _ = bonecrown_rules::SkillError::TooCostly { cost: a0, available: a1 }; }
    fn use_881(it: bonecrown_rules::SkillError) { let (bonecrown_rules::SkillError::Unknown { .. } | bonecrown_rules::SkillError::Repeated { .. } | bonecrown_rules::SkillError::Unreached { .. } | bonecrown_rules::SkillError::Excluded { .. } | bonecrown_rules::SkillError::TooCostly { .. } | _) = it; }
    fn use_882(it: bonecrown_rules::SkillError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
    fn use_883(it: bonecrown_rules::SetupError) -> impl std::convert::From<bonecrown_rules::SkillError> { it }
    fn use_884(it: bonecrown_rules::Term) -> bonecrown_rules::Id { it.id }
    fn use_885(it: bonecrown_rules::Term) -> std::string::String { it.name }
    fn use_886(it: bonecrown_rules::Term) -> std::string::String { it.text }
    fn use_887(it: bonecrown_rules::Term) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + serde::ser::Serialize { it }
    const _: u32 = bonecrown_rules::RULES_VERSION;
}
