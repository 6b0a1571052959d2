# Going over a game. {whose} is "your", "my" or "White's"; {who} and {leader} are "you", "I" or "White".

review.accuracy: ["{whose} accuracy was {accuracy}, with {errors}."]
review.flawless: ["{whose} accuracy was {accuracy}, with no errors that I can find."]
review.no_moments: ["No one move decided this game."]

# The graph, for screen readers.
review.course.level: ["From move {number} the game was about level."]
review.course.better: ["From move {number} {leader} stood better."]
review.course.winning: ["From move {number} {leader} had a winning position."]

# {from} and {to} are percentages.
review.moment.inaccuracy: ["Move {number}: {whose} {move} was an inaccuracy (winning chances {from} to {to})."]
review.moment.mistake: ["Move {number}: {whose} {move} was a mistake (winning chances {from} to {to})."]
review.moment.blunder: ["Move {number}: {whose} {move} was a blunder (winning chances {from} to {to})."]

# {did} is one of review.did, and {numbers} are move numbers.
review.habit: ["A habit to work on: {times} {who} {did}, on moves {numbers}."]
review.slip: ["One thing to take away: on move {numbers} {who} {did}."]

review.did.hanging: [left something to be taken]
review.did.forks: [walked into a fork]
review.did.pins: [lost material to a pin]
review.did.replies: [overlooked a reply that wins material]
review.did.mated: [allowed a forced mate]
review.did.stalemate: [gave stalemate]
review.did.free_pieces: [passed up a free capture]
review.did.tactics: [missed a way to win material]
review.did.mates: [missed a forced mate]
review.did.king: [made the king less safe]
review.did.development: [put off developing the pieces]
review.did.passive: [gave a piece less to do]
review.did.trades: [made a trade that helped the other side]
review.did.pawns: [weakened the pawns]

review.advice.hanging: ["Before each move, picture it made, and ask what could then be captured and who would take back."]
review.advice.forks: ["Keep pieces defended, and look for squares from which one enemy piece would attack two of them."]
review.advice.pins: ["Notice when a piece stands in line with its king or queen: a pinned piece neither flees nor guards."]
review.advice.replies: ["Before each move, go through the checks, captures and threats that it would allow."]
review.advice.mated: ["When enemy pieces come near the king, look at every check they would have before moving."]
review.advice.stalemate: ["When far ahead, make sure that each move either gives check or leaves a legal reply."]
review.advice.free_pieces: ["After each enemy move, ask what it has left undefended."]
review.advice.tactics: ["Look at every check and capture before settling on a quiet move."]
review.advice.mates: ["When the enemy king is short of squares, try every check, even those that give up a piece."]
review.advice.king: ["Castle early, and leave the pawns in front of the king where they are."]
review.advice.development: ["In the opening, bring out the knights and bishops and castle before anything else."]
review.advice.passive: ["When nothing is urgent, find the piece with least to do and give it a better square."]
review.advice.trades: ["Before a trade, ask which piece is doing more, and avoid trades when behind."]
review.advice.pawns: ["Pawns can't go back, so ask who will guard a pawn after it has moved or captured."]
