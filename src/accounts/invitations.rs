//! One-time codes, with which the deity lets people sign up for a private game.

use blake2::{Blake2s256, Digest};

use super::passwords;
use crate::world::{Invitation, World};

/// A code is this many groups of this many characters. The first group is no secret, and the others hold 59 bits.
const GROUPS: usize = 4;
const GROUP_LENGTH: usize = 4;

/// A code as typed, without what does not matter: letter case, spaces, and dashes of any kind.
fn plain(typed: &str) -> String {
    typed.chars().filter(|letter| letter.is_alphanumeric()).map(|letter| letter.to_ascii_uppercase()).collect()
}

/// The first group of a code as typed, which is no secret.
pub fn label(typed: &str) -> String {
    plain(typed).chars().take(GROUP_LENGTH).collect()
}

/// A code is random and long, so a quick hash without salt keeps it secret.
fn hash(typed: &str) -> String {
    Blake2s256::digest(plain(typed)).iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Makes invitations, and returns their codes. The error says why not.
pub fn make(world: &mut World, wanted: usize, note: &str) -> Result<Vec<String>, String> {
    let mut labels: Vec<String> = world.invitations.iter().map(|(_, row)| row.label.clone()).collect();
    let (most, unused) = (world.config.allowances.invitations as usize, labels.len());
    if wanted > most.saturating_sub(unused) {
        return Err(format!(
            "At most {most} invitations can wait to be used (allowances.invitations), and {unused} do. \
             Make fewer, or withdraw some."
        ));
    }
    let (mut codes, made) = (Vec::new(), world.now().stamp());
    while codes.len() < wanted {
        let groups = [(); GROUPS].map(|()| passwords::random_letters(GROUP_LENGTH).to_ascii_uppercase());
        let (code, [label, ..]) = (groups.join("-"), groups);
        if !labels.contains(&label) {
            labels.push(label.clone());
            world.invitations.append(Invitation { label, code_hash: hash(&code), made, note: note.to_owned() });
            codes.push(code);
        }
    }
    Ok(codes)
}

/// The key of the invitation that has this code.
pub fn find(world: &World, typed: &str) -> Option<u64> {
    let hash = hash(typed);
    world.invitations.iter().find(|(_, invitation)| invitation.code_hash == hash).map(|(key, _)| key)
}

/// Withdraws the invitation whose code begins with the same group as `typed`, and returns its label.
pub fn withdraw(world: &mut World, typed: &str) -> Option<String> {
    let label = label(typed);
    let (key, _) = world.invitations.iter().find(|(_, invitation)| invitation.label == label)?;
    world.invitations.remove(key);
    Some(label)
}
