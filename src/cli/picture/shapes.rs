//! Our pieces, lettering and arrow, as SVG paths.

use crate::chess::Role;

/// The side of the box that each shape is drawn in.
pub const BOX: f32 = 100.0;
/// The widths of a piece's lines and of a character's.
pub const OUTLINE: f32 = 3.6;
pub const PEN: f32 = 11.0;
/// From one character to the next.
pub const ADVANCE: f32 = 56.0;

pub struct Shape {
    /// Each is filled and outlined, over the ones before.
    pub parts: &'static [&'static str],
    /// Lines in a colour that shows against the piece's own.
    pub details: &'static str,
}

const FOOT: &str = "M22 89V84Q22 78 29 78H71Q78 78 78 84V89Z";

pub fn piece(role: Role) -> Shape {
    let (parts, details): (&[&str], _) = match role {
        Role::Pawn => (
            &[
                "M36 80Q44 70 44 56H56Q56 70 64 80Z",
                "M37.5 40a12.5 12.5 0 0 1 25 0a12.5 12.5 0 0 1 -25 0Z",
                "M37 58Q37 51 44 51H56Q63 51 63 58Z",
                "M29 89V85Q29 79 36 79H64Q71 79 71 85V89Z",
            ],
            "",
        ),
        Role::Knight => (
            &[
                "M30 79C30 65 44 60 48 47C43 52 37 52 32 56C28 61 22 61 19 57C14 54 14 49 17 45C23 37 26 29 34 23\
                 L34 11L44 19L50 10L54 20C73 25 80 48 73 79Z",
                FOOT,
            ],
            "M35 35L37 32.5M57 30C66 38 68 53 66 69",
        ),
        Role::Bishop => (
            &[
                "M33 79Q42 73 42 64H58Q58 73 67 79Z",
                "M50 17C62 27 71 38 69 48Q67 57 61 62H39Q33 57 31 48C29 38 38 27 50 17Z",
                "M45 13.5a5 5 0 0 1 10 0a5 5 0 0 1 -10 0Z",
                "M37 61H63Q68 64.5 63 68H37Q32 64.5 37 61Z",
                FOOT,
            ],
            "M58 33L48 47",
        ),
        Role::Rook => (
            &["M30 79L35 40H65L70 79Z", "M25 17H37V26H44V17H56V26H63V17H75V34L67 42H33L25 34Z", FOOT],
            "M41 50H59M39 70H61",
        ),
        Role::Queen => (
            &[
                "M30 79L27 63L14 31L32 51L31 21L43 47L50 16L57 47L69 21L68 51L86 31L73 63L70 79Z",
                "M9 29a5 5 0 0 1 10 0a5 5 0 0 1 -10 0ZM26 19a5 5 0 0 1 10 0a5 5 0 0 1 -10 0Z\
                 M45 14a5 5 0 0 1 10 0a5 5 0 0 1 -10 0ZM64 19a5 5 0 0 1 10 0a5 5 0 0 1 -10 0Z\
                 M81 29a5 5 0 0 1 10 0a5 5 0 0 1 -10 0Z",
                FOOT,
            ],
            "M35 68Q50 63 65 68",
        ),
        Role::King => (
            &[
                "M45.5 6H54.5V14H63V23H54.5V44H45.5V23H37V14H45.5Z",
                "M31 79L29 67C13 55 15 36 32 35Q43 35 50 43Q57 35 68 35C85 36 87 55 71 67L69 79Z",
                FOOT,
            ],
            "M50 49V58M36 69Q50 64 64 69",
        ),
    };
    Shape { parts, details }
}

/// The files, the digits and a plus sign, each as the path of a pen.
pub fn character(character: char) -> &'static str {
    match character {
        'a' => "M68 32V76M68 54C68 24 31 24 31 54C31 84 68 84 68 54",
        'b' => "M32 12V76M32 54C32 24 69 24 69 54C69 84 32 84 32 54",
        'c' => "M66 38C54 26 32 32 32 54C32 76 54 82 66 70",
        'd' => "M68 12V76M68 54C68 24 31 24 31 54C31 84 68 84 68 54",
        'e' => "M32 53H68C68 24 31 24 31 54C31 78 54 81 66 71",
        'f' => "M46 76V28Q46 10 66 14M33 36H63",
        'g' => "M68 26V68C68 90 44 92 35 83M68 46C68 19 31 19 31 46C31 73 68 73 68 46",
        'h' => "M32 12V76M32 52C34 26 68 26 68 48V76",
        '0' => "M50 18C26 18 26 82 50 82C74 82 74 18 50 18Z",
        '1' => "M37 30L53 18V82",
        '2' => "M33 30C40 10 70 16 66 38C64 52 42 64 33 82H68",
        '3' => "M34 25C50 8 84 28 48 48C90 54 58 98 32 75",
        '4' => "M59 82V18L30 63H70",
        '5' => "M65 18H38L35 46C78 32 78 98 32 77",
        '6' => "M62 19C40 16 32 40 32 60C32 90 68 88 68 62C68 38 36 40 32 60",
        '7' => "M32 18H68L44 82",
        '8' => "M50 47C28 44 30 18 50 18C70 18 72 44 50 47C24 50 27 82 50 82C73 82 76 50 50 47Z",
        '9' => "M38 81C60 84 68 60 68 40C68 10 32 12 32 38C32 62 64 60 68 40",
        '+' => "M50 34V66M34 50H66",
        _ => "",
    }
}

/// Pointing along the x axis, from `tail` to `tip`.
pub fn arrow(tail: f32, tip: f32) -> String {
    let neck = tip - 30.0;
    format!("M{tail} -6H{neck}V-18L{tip} 0L{neck} 18V6H{tail}Z")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_path_is_well_formed() {
        let pieces = Role::ALL.map(piece);
        let paths = pieces.iter().flat_map(|shape| shape.parts.iter().copied().chain([shape.details]));
        for path in paths.chain("abcdefgh0123456789+".chars().map(character)) {
            assert_eq!(zeno::validate_svg(path), Ok(()), "{path}");
        }
        assert_eq!(zeno::validate_svg(&arrow(30.0, 70.0)), Ok(()));
    }
}
