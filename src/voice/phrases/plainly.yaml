# The same things again, for someone who didn't follow: short sentences, and no word of chess that isn't explained.

simply.setup: ["Each player has two rows of pieces. The eight small ones in front are pawns. Behind them, the king and queen stand in the middle."]
simply.notation.squares: ["It works like a street map. Find the letter along the bottom, then go up to the number at the side. Where they meet is the square."]
simply.objective: ["You win by trapping my king, so that it is under attack and can't get away. Everything else is a means to that."]
simply.pawn:
  - "Pawns are the small pieces in front. They walk straight ahead, one square at a time, or two on their first move. They capture one square ahead on a slant."
  - "A pawn, one of the small pieces in front, only goes forward: one square, or two the first time. To take something it steps one square forward on a slant."
simply.knight:
  - "The knight is the horse. It hops in an L: two squares straight, then one to the side. It can jump over anything."
  - "The knight, the horse, jumps in an L shape: count two squares in a straight line, then turn and go one more. Pieces in between don't matter."
simply.bishop:
  - "The bishop slides on a slant, corner to corner, as far as the way is clear."
  - "A bishop moves in an X shape: along the slanting lines, as far as it likes until something is in the way."
simply.rook:
  - "The rook is the tower. It slides straight up, down or sideways, as far as the way is clear."
  - "A rook, the tower, moves in a plus shape: straight along its row or its column, until something is in the way."
simply.queen:
  - "The queen is your strongest piece. She slides in any direction, straight or slanting, as far as the way is clear."
  - "The queen can go as far as she likes in any one direction, until something is in the way. No piece is stronger, so keep her safe."
simply.king:
  - "The king steps one square in any direction, but never to where it could be taken. If it is trapped, you lose."
  - "The king is the piece to protect. It moves just one square, any way you like, as long as that square is safe."
simply.capturing:
  - "To capture, or take, a piece, you move one of yours on to its square. The piece that was there leaves the game."
  - "When a piece lands on an enemy piece's square, it knocks that piece off the board for good. That is capturing, or taking."
simply.check:
  - "Check means that a king is under attack. Its owner must fix that at once: move the king, put something in the way, or take the attacker."
  - "When a piece is aiming at a king, that is check. The next move has to save the king, by running, blocking or taking the attacker."
simply.checkmate:
  - "The king is under attack, and nothing can save it: it can't run, nothing can get in the way, and the attacker can't be taken. That ends the game."
  - "Checkmate is a trapped king. It is being attacked, and every possible move leaves it attacked. Whoever set the trap wins."
simply.castling:
  - 'Castling hides your king near a corner, in one move: it slides two squares towards a rook, and the rook hops over it. Type "castle" to do it.'
  - 'Once a game, your king and a rook can move together: the king goes two squares sideways, and the rook jumps to its other side. That is castling; type "castle".'
simply.promotion: ["Walk a pawn all the way to the far end of the board, and it turns into a queen, or another piece if you prefer."]
simply.en_passant: ["A pawn can't sneak past an enemy pawn by jumping two squares. If it lands right beside one, that pawn may take it at once, as if it had moved only one."]
simply.stalemate: ["If a player can't make any move, but their king isn't attacked, nobody wins. That is stalemate, so when you are ahead, leave the other king a move."]
simply.notation: ["It is shorthand. The capital is the piece, N being the knight, and the rest is the square it goes to. You can always use plain words with me instead."]
simply.piece_values: ["Think of pieces as coins: a pawn is 1, a knight or a bishop 3, a rook 5, a queen 9. Don't swap a big coin for a small one."]
simply.hanging_piece: ["It means a piece that can be taken for free. Before you move, look whether anything of yours could be."]
simply.opening_principles: ["At the start, do three things: push a middle pawn, bring out your knights and bishops, and tuck your king into a corner."]
simply.development: ["Pieces on their starting squares do nothing. Move each one out, once, so that the whole team is playing."]
simply.king_safety: ["Keep your king near a corner, with its pawns in front of it like a fence."]
simply.fork: ["One piece aims at two at the same time. Only one of them can run away, so the other gets taken."]
simply.pin: ["A piece is stuck acting as a shield. If it stepped aside, something more important behind it would be hit."]
simply.skewer: ["An important piece is attacked and has to step aside. Then the piece that stood behind it gets taken."]
simply.back_rank_mate: ["A king behind a wall of its own pawns has no door. If a rook or a queen attacks it from the side, it is trapped."]
simply.basic_mates: ["Use your queen or rook like a fence, to push the other king to the edge. Then bring your own king close to help trap it."]
simply.centre: ["The middle of the board is the high ground. A piece there can get anywhere quickly."]
simply.trading: ["A trade is a swap: I take one of yours, and you take one of mine."]
simply.draws: ["A draw is a tie. The game ends, and nobody wins."]
simply.sacrifice: ["You let a piece be taken on purpose, because you get something better soon after."]
simply.passed_pawn: ["No enemy pawn is left that could stop this pawn, so it may run to the end and become a queen."]
simply.discovered_attack: ["One piece steps aside, like a door opening, and the piece behind it is suddenly aiming at something."]

# A move. {piece} and {victim} are such as "my knight".
plain.did.move: ["{piece} moved from {from} to {to}."]
plain.did.capture: ["{piece} moved from {from} to {to} and took {victim} off the board."]
plain.did.castle: ["{piece} slid from {from} to {to}, and the rook hopped to {rook_square}, beside it. That is castling."]
plain.would.move: ["{piece} goes from {from} to {to}."]
plain.would.capture: ["{piece} goes from {from} to {to} and takes {victim}."]
plain.would.castle: ["{piece} slides from {from} to {to}, and the rook hops to {rook_square}."]
plain.if_ignored: ["Here is what could follow, unless it is stopped."]
plain.might_go: ["Here is how it could go."]

# A fact, after its move or its line. The slots are those of analysis_facts.yaml, and {mover}: "you", "I" or "White".
plain.line: [That is only a guess at the next moves.]
plain.pays_off: ["Once all the captures are over, it should gain {prize}."]
plain.wins_material: ["By the end, {mover} would have gained {prize}."]
plain.threat: ["That way {mover} would gain {prize}."]
plain.mate: ["By the end {enemy} king is trapped, and the game is over."]
plain.mate_threat: ["Then {enemy} king would be trapped, and the game over."]
plain.checkmate: ["{enemy} king is attacked and has no way out, which ends the game."]
plain.back_rank_mate: ["{enemy} king is attacked along its back rank, the row where it began, and its own pieces leave it no door."]
plain.smothered_mate: ["{enemy} king is attacked, and smothered: its own pieces fill every square around it."]
plain.check: ["That aims at {enemy} king, which is called check. The very next move has to save the king."]
plain.in_check: ["{enemy} king is being aimed at by {pieces}, which is called check. The very next move has to save the king."]
plain.double_check: ["Two pieces aim at {enemy} king at once. That is double check, and the king has to move."]
plain.only_move: [The rules allowed nothing else.]
plain.castle: [It puts the king somewhere safer.]
plain.promotion: ["A pawn that reaches the far end turns into a stronger piece, here a {new}."]
plain.capture: ["That takes {first} out of the game for good."]
plain.en_passant: ["That pawn had just jumped two squares, so it could be taken as if it had moved only one."]
plain.takes_hanging:
  - "Nothing was protecting it, so it went for free."
  - "That piece had no bodyguard, so nothing can take back."
plain.recapture: ["A piece had just been taken on that square, and this takes one back."]
plain.trade: &swap
  - "It is a swap: each side gives up a piece of about the same worth."
  - "One piece goes for another of about the same worth, so it is a fair swap."
plain.trade_ahead: *swap
plain.sacrifice: ["It lets a piece be taken on purpose, to get something better afterwards."]
plain.hanging:
  - "{first} can be taken, and {mover} would come out ahead by taking it."
  - "{first} is there for the taking, and {mover} would gain by it."
plain.attack:
  - "From there it aims at {pieces}. What is aimed at may be taken on the next move."
  - "Now it is pointing at {pieces}, and might capture on its next move."
plain.attacked: ["One of {own} pieces is aiming at {pieces}. What is aimed at may be taken on the next move."]
plain.attackers: ["To attack or guard a square is to aim at it: a piece that stood there could be taken. This is about {first}."]
plain.targets: ["To attack a piece is to aim at it, so that it might be taken next move. This is about what {first} aims at."]
plain.fork: ["From there it aims at {pieces} at once. That is a fork: one move can seldom save them all."]
plain.pin: ["{second} is stuck acting as a shield. If it left that line, {first} would be aiming at {third}. That is a pin."]
plain.skewer: ["{first} aims at {second}. If that steps aside, {third} is next in line. That is a skewer."]
plain.discovered_attack: ["Moving it uncovers {first}, which now aims at {second}."]
plain.trapped: ["{first} is trapped: it can be taken where it is, and wherever it goes."]
plain.removes_defender: ["That piece was protecting {second_square}, and now it is gone."]
plain.deflection: ["It lures {first} away from protecting {second_square}."]
plain.clearance: ["It lures {third} aside, so that {first} has a clear path."]
plain.defend:
  - "From there it protects {first}: if that is taken, {mover} can take back."
  - "It works like a bodyguard for {first}: whatever takes that could be taken in return."
plain.shield: ["{first} was in danger of being taken, and this sees to that."]
plain.escape:
  - "It could have been taken where it stood, so it gets out of the way."
  - "It was in danger of being taken, so it runs away."
plain.blocks_check: ["The king was under attack, and this stands in the way like a shield."]
plain.escapes_check: ["The king was under attack, so it steps to a safe square."]
plain.stops_mate: ["Otherwise {next} would have led to the king being trapped."]
plain.stops_threat: ["Otherwise {next} would have won something."]
plain.unguards: ["That leaves {first} with less protection."]
plain.development:
  - "Pieces do little on their starting squares, so this brings one out to join in."
  - "It brings a new piece out to play, instead of leaving it asleep on its starting square."
plain.long_diagonal: ["From there it looks along the longest slanting line of the board."]
plain.opens_bishop:
  - "That was in the way of {first}, which can now come out."
  - "It opens a door for {first}, which was shut in."
plain.prepares_castling: ["That clears the space between the king and a rook, so that the king can later be tucked away."]
plain.centre: &middle
  - "The middle of the board is the best place to be, since pieces can get anywhere from there. This is a step towards owning it."
  - "It helps to hold the middle of the board, which is like the high ground: from there, everything is near."
plain.centre_control: *middle
plain.centralisation: *middle
plain.space: ["It pushes forward, to give the pieces behind more room."]
plain.open_file: &column ["It stands on a column with none of its own pawns in the way, so it can see a long way."]
plain.half_open_file: *column
plain.passed_pawn: ["No enemy pawn can stop that pawn, and if it reaches the far end it can become a queen."]
plain.has_passer: ["No enemy pawn can stop the pawn on {square}, and if it reaches the far end it can become a queen."]
plain.pawn_break: ["It bumps into {first}, so that one pawn may take the other and open a path."]
plain.luft: ["It opens a little door, in case the king ever has to run."]
plain.activity: ["From there it has more squares to go to."]
plain.diagonal: ["From there it looks along the slanting line between {square} and {second_square}."]
plain.opens_line: ["It was in the way of {first}, which can now see further."]
plain.prepares_break: &next_pawn ["It makes ready for a pawn to go to {square} later."]
plain.prepares_push: *next_pawn
plain.prepares: ["It makes ready for {next}, later on."]
plain.prevents: ["It stops {them} from getting anywhere with {next}."]
plain.keeps_out: ["It aims at {square}, so {second} can't safely go there."]
plain.covers: ["It keeps watch on {square}."]
plain.unpin: ["{first} was stuck acting as a shield, and is now free to move."]
plain.offers_trade: ["It offers a swap: {second} for {first}."]
plain.offer: ["It lets {first} be taken, in the hope of getting the other pieces out faster."]
plain.outpost: &safe_spot ["No enemy pawn can ever chase it from that square."]
plain.occupies_hole: *safe_spot
plain.king_attack: ["It points at the squares beside {enemy} king."]
plain.king_safety: ["It moves the king nearer to a corner, where it is safer."]
plain.active_king: ["With few pieces left, the king is safe enough to come out and help."]
plain.confines: ["It leaves {enemy} king less room, like a fence closing in."]
plain.connects_rooks: ["Nothing stands between the two rooks now, so each protects the other."]
plain.central_file: ["It moves to the middle of its row, where a path is likely to open."]
plain.worst_piece_improved: ["That piece had almost nothing to do, and now it has more."]
plain.material_lead: ["Adding up the pieces, {mover} would come out ahead, by {prize}."]
plain.aim_develop: ["{pieces} should come out from the starting row, since a piece does little there."]
plain.aim_castle: ["The king is safer near a corner. Castling is the special move that takes it there."]
plain.aim_centre: ["Push one of the two middle pawns, since the middle is the best place to be."]
plain.quiet: ["It takes nothing for now. It is a quiet move, made in the hope that the piece will be more useful there."]
plain.other: ['It is a fine point, and you can play without it. Ask me about any word in it, or say "hint".']

plain.shielding: ["But {piece} is pinned: if it leaves that line, {by} will be aiming at {behind}."]
plain.opening: ["The name is only a label for this way of starting a game, and you needn't remember it."]
plain.points:
  - "The simplest way to see who is ahead is to add up the pieces: a pawn is 1, a knight or a bishop 3, a rook 5, a queen 9. I also weigh how well they are placed."
plain.never_mind:
  - "Never mind: it will make more sense once you have seen it a few times. If one word is the trouble, ask me what it means."
  - "That's all right, you can go on without it. Ask me about any one word, and I'll explain just that."

# By the codes of `illegal`.
plain.refusal.no_such_piece: ["You named a piece that you don't have, or that isn't on that square. Nothing has moved."]
plain.refusal.cannot_reach: ["Each kind of piece has its own way of moving, and this one can't get there in one move."]
plain.refusal.blocked: ["Another piece is standing in the way, and only a knight can jump."]
plain.refusal.own_piece: ["One of your own pieces is on that square already, and two can't share."]
plain.refusal.nothing_to_capture: ["You can only take a piece of mine that your piece can land on, and there is none there."]
plain.refusal.pinned: ["That piece is shielding your king. If it stepped aside your king would be attacked, so it has to stay."]
plain.refusal.in_check: ["Your king is under attack. The only moves allowed now are those that save it."]
plain.refusal.into_check: ["Your king would be attacked there, and a king may never step into danger."]
plain.refusal.castling_rights: ["Castling needs a king and a rook that have never moved."]
plain.refusal.castling_through_check: ["The king may not castle while it is attacked, or pass over a square that is."]
plain.refusal.en_passant_expired: ["That special capture is allowed only straight after a pawn has jumped two squares to stand beside yours."]
plain.refusal.bad_promotion: ["A pawn changes only at the far end of the board, and only into a queen, a rook, a bishop or a knight."]
plain.refusal.game_over: ['This game has ended, so nothing can move. Say "new game" for another.']
