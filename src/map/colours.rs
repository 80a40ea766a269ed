//! Colours as people write them.

/// Red, green, blue and straight alpha from `#rgb`, `#rrggbb` or `#aarrggbb`.
pub(crate) fn colour(text: &str) -> Option<[u8; 4]> {
    let digits = text.trim().strip_prefix('#')?;
    let value = u32::from_str_radix(digits, 16).ok()?;
    let [a, r, g, b] = value.to_be_bytes();
    match digits.len() {
        3 => Some([value >> 8, value >> 4, value, 15].map(|digit| (digit & 15) as u8 * 17)),
        6 => Some([r, g, b, 255]),
        8 => Some([r, g, b, a]),
        _ => None,
    }
}

/// These are light enough to read on a dark window.
const NAMED: [(&str, &str); 14] = [
    ("white", "#ffffff"),
    ("black", "#000000"),
    ("gray", "#a0a4be"),
    ("grey", "#a0a4be"),
    ("red", "#ff4040"),
    ("orange", "#ffa040"),
    ("gold", "#ffd470"),
    ("yellow", "#ffff50"),
    ("green", "#50e050"),
    ("cyan", "#50f0f0"),
    ("blue", "#5080ff"),
    ("purple", "#c070ff"),
    ("pink", "#ff90c8"),
    ("brown", "#b07848"),
];

/// The same, or from a name such as `red`.
pub(crate) fn named_colour(text: &str) -> Result<[u8; 4], String> {
    let named = NAMED.into_iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    colour(named.map_or(text, |(_, digits)| digits))
        .ok_or_else(|| format!("{text:?} is not a colour such as #ff8000 or red"))
}
