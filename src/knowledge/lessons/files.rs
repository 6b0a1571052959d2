// The program and its build script read the same files, in the same order.
[
    include_str!("board.yaml"),
    include_str!("pieces.yaml"),
    include_str!("check.yaml"),
    include_str!("special_moves.yaml"),
    include_str!("endings.yaml"),
    include_str!("records.yaml"),
    include_str!("tactics.yaml"),
    include_str!("strategy.yaml"),
    include_str!("endgames.yaml"),
    include_str!("improving.yaml"),
]
