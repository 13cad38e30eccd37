use mazewalk_base::{Result, memory};

use crate::network::Network;

/// Each node's place in the order of names: whole numbers first, by value, and then the rest by code point.
pub fn name_ranks(network: &Network) -> Result<Vec<u32>> {
    let mut sorted = memory::with_capacity(network.node_count())?;
    sorted.extend(network.names().map(sort_key).zip(network.nodes()));
    sorted.sort_unstable();
    let mut ranks = memory::filled(sorted.len(), 0)?;
    (0..).zip(sorted).for_each(|(rank, (_, node))| ranks[node as usize] = rank);
    Ok(ranks)
}

/// A number of any length orders by its count of digits and then by the digits. Any other name is longer than all.
fn sort_key(name: &str) -> (usize, &str, &str) {
    let is_number = !name.is_empty() && name.bytes().all(|byte| byte.is_ascii_digit());
    let digits = name.trim_start_matches('0');
    if is_number { (digits.len(), digits, name) } else { (usize::MAX, "", name) }
}
