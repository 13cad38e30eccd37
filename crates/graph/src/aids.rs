//! What long searches have worked out about a network. Each part is made when first needed.

use std::sync::OnceLock;

use mazewalk_base::{Result, memory};

use crate::Network;
use crate::compact::Compact;
use crate::landmarks::Landmarks;

#[derive(Clone, Debug, Default)]
pub(crate) struct Aids {
    compact: OnceLock<Compact>,
    landmarks: OnceLock<Landmarks>,
    /// From before the last edit. Revising them is far less work than making new ones.
    old_landmarks: Option<Landmarks>,
    pub edits: u64,
}

impl Aids {
    /// For any change to the nodes or edges.
    pub fn outdate(&mut self) {
        self.edits += 1;
        self.compact.take();
        if let Some(landmarks) = self.landmarks.take() {
            self.old_landmarks = Some(landmarks);
        }
    }
}

impl Network {
    pub(crate) fn is_compacted(&self) -> bool {
        self.aids.compact.get().is_some()
    }

    pub(crate) fn compact(&self) -> Result<&Compact> {
        memory::get_or_make(&self.aids.compact, || Compact::new(self))
    }

    pub(crate) fn landmarks(&self) -> Result<&Landmarks> {
        memory::get_or_make(&self.aids.landmarks, || match &self.aids.old_landmarks {
            Some(old) => old.revised(self.compact()?),
            None => Landmarks::new(self.compact()?),
        })
    }
}
