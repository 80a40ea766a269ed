//! What the names of layers and objects mean.

use crate::map::Height;

/// The words of a name in lower case, split at all but letters and where the case changes.
fn words(name: &str) -> Vec<String> {
    let mut words = Vec::new();
    for run in name.split(|c: char| !c.is_alphabetic()).filter(|run| !run.is_empty()) {
        let letters: Vec<char> = run.chars().collect();
        let lower = |index: usize| letters.get(index).is_some_and(|c| c.is_lowercase());
        for (index, letter) in letters.iter().enumerate() {
            // A capital starts a word after a small letter, and before one as in `NPCRoofs`.
            if index == 0 || letter.is_uppercase() && (lower(index - 1) || lower(index + 1)) {
                words.push(String::new());
            }
            if let Some(word) = words.last_mut() {
                word.extend(letter.to_lowercase());
            }
        }
    }
    words
}

fn has_word(name: &str, wanted: &[&str]) -> bool {
    words(name).iter().any(|word| wanted.contains(&word.strip_suffix('s').unwrap_or(word)))
}

pub(crate) fn marks_collision(layer: &str) -> bool {
    has_word(layer, &["collision"])
}

pub(crate) fn height(layer: &str) -> Option<Height> {
    let above = has_word(layer, &["above", "over", "foreground", "roof"]).then_some(Height::Above);
    above.or_else(|| has_word(layer, &["fringe"]).then_some(Height::Fringe))
}

pub(crate) fn marks_start(name_or_class: &str) -> bool {
    let marks = ["start", "spawn point", "player", "player-start"];
    marks.iter().any(|mark| name_or_class.trim().eq_ignore_ascii_case(mark))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn layer_names_are_read_word_by_word() {
        for name in
            ["Over2", "CaveOver", "HouseRoofs", "above_player", "FOREGROUND", "NPCRoofs", "2over"]
        {
            assert_eq!(height(name), Some(Height::Above), "{name}");
        }
        for name in ["Overworld", "Clover", "Waterproof", "Ground", "OVERLAY", ""] {
            assert_eq!(height(name), None, "{name}");
        }
        assert_eq!(height("Fringe 1"), Some(Height::Fringe));
        assert!(marks_collision("wall-Collisions") && !marks_collision("collisionless"));
    }
}
