use crate::engine::bfs::Bfs;
use crate::engine::hadlock::Hadlock;
use crate::engine::jump_point::JumpPointSearch;
use crate::engine::label_setting::LabelSetting;

/// The engines that keep scratch memory between queries. Its methods run what `plan` chooses, on checked queries.
#[derive(Default)]
pub struct Engines {
    pub bfs: Bfs,
    pub hadlock: Hadlock,
    pub jump_point: JumpPointSearch,
    pub label_setting: LabelSetting,
}
