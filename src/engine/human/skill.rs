//! What changes with the rating, beside the preferences themselves. docs/levels.md says how the numbers were found.

/// How many moves come to mind.
pub(super) const IDEAS: usize = 5;

#[derive(Debug, Clone, Copy)]
pub(super) struct Skill {
    /// How far the choice strays from the likeliest move: at 1, as far as people's does.
    pub(super) whim: f32,
    /// The size of the search that checks the ideas. Nodes, unlike time, give the same strength on any machine.
    pub(super) nodes: f32,
    /// How much each point of winning chance that the search sees lost counts against a move.
    ///
    /// A `whim` below 1 removes natural mistakes along with odd moves, and would leave most ratings too strong.
    /// For those `care` is negative, which gives those mistakes back.
    pub(super) care: f32,
    /// How often the right move is known when mating a lone king.
    pub(super) technique: f32,
}

const fn skill(whim: f32, nodes: f32, care: f32, technique: f32) -> Skill {
    Skill { whim, nodes, care, technique }
}

const BY_RATING: [(u16, Skill); 7] = [
    (400, skill(0.55, 500.0, -0.04, 0.4)),
    (900, skill(0.4, 1000.0, -0.03, 1.0)),
    (1200, skill(0.4, 2000.0, -0.022, 1.0)),
    (1500, skill(0.4, 4000.0, -0.015, 1.0)),
    (1800, skill(0.4, 8000.0, -0.003, 1.0)),
    (2100, skill(0.4, 20_000.0, 0.015, 1.0)),
    (2400, skill(0.4, 80_000.0, 0.15, 1.0)),
];

impl Skill {
    /// On a straight line between the ratings in the table.
    pub(super) fn at(rating: u16) -> Self {
        let above = BY_RATING.partition_point(|&(anchor, _)| anchor < rating).clamp(1, BY_RATING.len() - 1);
        let ((low, weaker), (high, stronger)) = (BY_RATING[above - 1], BY_RATING[above]);
        let share = f32::from(rating.clamp(low, high) - low) / f32::from(high - low);
        let between = |field: fn(Self) -> f32| field(weaker) + share * (field(stronger) - field(weaker));
        skill(between(|s| s.whim), between(|s| s.nodes), between(|s| s.care), between(|s| s.technique))
    }
}
