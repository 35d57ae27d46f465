//! A variation on the engine, to try against another.

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use doska_engine::network::Network;
use doska_engine::{Engine, Options, Tuning};

use crate::files;

#[derive(Default)]
pub(crate) struct Player {
    network: Option<Arc<Network>>,
    tuning: Tuning,
    /// Instead of the usual number, to make up for a difference in speed.
    pub(crate) nodes: Option<u64>,
}

impl Player {
    /// Reads a list such as `12.net,nodes=4000,futility_depth=0`.
    pub(crate) fn parse(text: &str) -> Result<Self> {
        let mut player = Self::default();
        for item in text.split(',').filter(|item| !item.is_empty()) {
            match item.split_once('=') {
                Some(("nodes", value)) => player.nodes = Some(value.parse()?),
                Some((name, value)) => {
                    *player.tuning.named(name).with_context(|| format!("no setting {name}"))? =
                        value.parse()?
                }
                None => player.network = Some(files::read_network(Path::new(item))?),
            }
        }
        Ok(player)
    }

    pub(crate) fn engine(&self) -> Engine {
        Engine::new(Options { hash_mib: 2, ..Options::analysis() })
            .experimental(self.network.clone(), self.tuning)
    }
}
