# More answers about the position, in the same forms as position.yaml.

# Kings.
position.safe_king: ["{first} is safe for now"]
position.airy_king: ["{first} is a little uncomfortable, though in no real danger yet"]
position.exposed_king: ["{first} is exposed"]
position.sheltered: ["{it}has pawn cover on {rest_squares}"]
position.thin_shelter: ["{it}has only the pawn on {rest_squares} for cover"]
position.no_shelter: ["{it}has no pawn in front of it"]
position.files_at_king: ["{it}has no pawn of its own on {rest_files}"]
position.besieged: ["{it}is under fire from {rest}"]
position.unbothered: ["none of {enemy} pieces bears on it"]
position.stuck_in_centre: ["{it}is in the centre with no right to castle"]
position.uncastled: ["{it}is still uncastled in the centre"]
position.few_attackers: ["{they_have} too little left to attack it with, so it can come out and work"]
position.weak_back_rank: ["{own} back rank needs watching: the king has no escape square"]
position.has_luft: ["{own} back rank is no worry, since the king can step out to {second_square}"]
position.guarded_back_rank: ["{own} king has no escape square, but for now the back rank is guarded by {rest}"]
position.no_back_rank_danger: ["{own} king is in no danger of a back rank mate"]
position.king_belongs_in_centre:
  - "{own} king belongs in the thick of it: with so few pieces left it should head for the centre and the pawns"
position.king_belongs_in_shelter:
  - "{own} king belongs behind its pawns on a wing, while {they_have} this much to attack with"
position.nearer_centre: ["it is nearer to the centre"]
position.castle_there: ["{we} should castle {castling_wing}"]
position.wing_cover: ["the king has cover there from {squares}"]
position.other_wing_open: ["the other wing has no pawn on {files}"]
position.other_wing_loose: ["the other wing has been loosened by the advance to {squares}"]
position.other_wing_stormed: ["the other wing already faces {pieces}"]
position.other_wing_slower: ["going the other way means moving {pieces} first"]
position.other_wing_barred: ["the right to castle the other way is gone"]
position.way_to_clear: ["only {pieces} must make way"]
position.king_move: ["The best square for it now is {to}, with {move}"]
position.mate_looms: ["{we_have} a forced mate in the air, starting with {next}"]
position.attack_plan: ["To get at it"]
position.no_attack:
  - "{we_have} too little to hand for an attack on the king, so {we} should play against the pawns and improve the
    pieces"
position.target_count: ["{first} has {attackers} and {defenders}"]
position.adds_attacker: ["{move} would add to the pressure"]

# Plans.
position.plan: ["{own} plan"]
position.step_storm: ["storm with {pieces}, since the kings are on opposite wings"]
position.step_open_centre: ["open the centre with {square} while the king is still there"]
position.step_file: ["bring a rook to the {file}"]
position.step_colour: ["invade on the weak {shade} squares"]
position.step_bring: ["bring the {role} from {square} to {last}"]
position.step_focus: ["aim at {square}"]
position.step_break: ["break with {square} against {second}"]
position.step_prepare_break: ["prepare the break {square} against {second}"]
position.step_minority_attack: ["run the minority attack, pushing to {square} to weaken {second_square}"]
position.step_majority: ["advance the majority, {pieces}, to make a passed pawn"]
position.step_target: ["pile up on {enemy} weak pawn on {square}"]
position.step_reroute: ["bring the {role} from {square} to {last} by way of {via}"]
position.step_reroute.two: ["bring the {role} from {square} to {last}"]
position.threat_first: ["First {they} must meet the threat of {next}"]
position.supposing: ["Say {own} next move is {move}"]
position.first_move: ["I'd begin with {move}, which {does}."]
position.first_move.bare: ["I'd begin with {move}."]
position.quiet_move: ["keeps the position together"]
position.tactic_first: ["Tactics come before plans here: {move} {does}."]
position.threatened: ["The first idea is {move}, which {does}."]
position.assets: ["In {own} favour"]
position.opposite_kings: ["The kings are on opposite wings, so both sides can attack with pawns"]
position.no_imbalance:
  - "There is little to tell the sides apart: neither has a real edge in material, pawns, pieces or king safety"

# Named ideas. ".none" is for a board on which no move begins one.
idea.start: ["The move for that is {move}."]
idea.best_try: ["The best try is {move}."]
idea.premature: ["The pawns are right for it, but it needs preparing."]
idea.tension: ["{keep} keeps the tension, and {release} releases it."]
idea.which: ["Which idea do you mean? I can weigh up a fianchetto, a minority attack, a pawn storm or keeping the tension, for instance."]
idea.fianchetto.none: ["{we_have} no bishop at home that is ready for a fianchetto."]
idea.minority_attack.none: ["A minority attack needs fewer queenside pawns and a half-open c-file, which {we_have} not got here."]
idea.pawn_storm.none: ["A pawn storm needs a queen, free pawns, and a king on the wing to aim at, which {we_have} not got here."]
idea.rook_lift.none: ["{we_have} no rook that can come up to the third or fourth rank now."]
idea.double_rooks.none: ["{we_have} no way to start doubling rooks on a free file now."]
idea.luft.none: ["{we_have} no pawn to move for that, or no need of one."]
idea.tension.none: ["There is no tension to keep or release: no pawn can take another."]
idea.open_centre.none: ["{we_have} no pawn break or capture in the centre just now."]
idea.close_centre.none: ["{we_have} no pawn that can close the centre by pushing past."]
idea.wing_play.none: ["{we_have} no move that gains ground on that wing just now."]
idea.king_walk.none: ["{own} king can't go that way just now."]
idea.sacrifice.none: ["{we_have} no capture or check here that offers material."]
idea.space.none: ["{we_have} no pawn that can gain space just now."]
idea.passed_pawn.none: ["{we_have} no majority to make a new passed pawn from."]

# Trades.
position.trade_helps: ["The trade suits {us}"]
position.trade_helps.none: ["Trading pieces suits {us}"]
position.trade_hurts: ["{we} should avoid that trade"]
position.trade_hurts.none: ["{we} should keep pieces on"]
position.trade_neutral: ["{we_have} no special reason to seek that trade or to avoid it"]
position.trade_neutral.none: ["{we_have} no special reason to seek trades or to avoid them"]
position.trade_works: ["Taking now is best: {line} leaves {us} better off than any other move"]
position.trade_fails: ["Taking now is wrong: {line} leaves {us} worse off than keeping the pieces on"]
position.trade_playable: ["It can be done at once, with {line}, at little cost"]
position.ahead_in_material: ["{we_are} ahead in material, and each trade makes that count for more"]
position.behind_in_material: ["{we_are} behind in material, and each trade makes that count for more"]
position.level_material: ["material is level"]
position.own_king_in_danger: ["{own} king is the less safe, so trading takes the sting out of {enemy} attack"]
position.enemy_king_in_danger: ["{own} pieces are needed against {enemy} king, which is the less safe"]
position.gives_more: ["a {role} is worth more than a {second_role}"]
position.gets_more: ["a {second_role} is worth more than a {role}"]
position.gives_worse: ["{second} is doing more than {first}"]
position.gives_better: ["{first} is doing more than {second}"]
position.breaks_own_pair: ["it gives up {own} bishop pair"]
position.breaks_enemy_pair: ["it breaks up {enemy} bishop pair"]
position.own_isolani: ["{own} isolated pawn gets weaker as pieces come off"]
position.enemy_isolani: ["{enemy} isolated pawn gets weaker as pieces come off"]
position.own_weak_pawns: ["in an ending {pieces} would be hard to guard"]
position.enemy_weak_pawns: ["in an ending {pieces} would be hard to guard"]
position.exchange_gains: ["After {line} the captures are over, and {we_have} won {prize}, a gain of {points}"]
position.exchange_loses: ["After {line} the captures are over, and {they_have} won {prize}: it costs {us} {points}"]
position.exchange_even: ["After {line} the captures are over, and they come out even"]
position.exchange_refuted: ["But the count is not the whole story: {line} turns the tables"]
position.cannot_capture: ["{we_have} no way to take {first}, so there is no exchange to count"]

# Tactics and candidates.
position.forks: ["{move} forks {pieces}"]
position.pins: ["{move} pins {second} to {third}"]
position.skewers: ["{move} skewers {second} and {third} behind it"]
position.discovers: ["{move} uncovers an attack by {first} on {second}"]
position.no_skewer: ["I see no {such}skewer for {us} here."]
position.no_discovery: ["I see no {such}discovered attack for {us} here."]
position.sharpest: ["The best of the forcing moves is {move}."]
position.safest: ["The best of the quiet moves is {move}."]
position.nothing_sharp: ["There is no forcing move here."]
position.nothing_quiet: ["No quiet move will do here."]
position.traps: ["{move} leaves {first} trapped, with no safe square"]
position.refuted: ["But it doesn't work, because of {reply}"]
position.other_tactic: ["There is something else, though: {move} {does}."]
position.no_tactic: ["I see no {such}tactic for {us} here, nothing that wins by force."]
position.no_fork: ["I see no {such}fork for {us} here."]
position.no_pin: ["I see no {such}pin for {us} to make here."]
position.no_trap: ["I see no {such}trap for {us} here: no move attacks a piece and leaves it without a safe square."]
position.candidate.first: ["My first choice is {move} ({score} for {us}), which {does}."]
position.candidate: ["{move} ({score}) {does}."]
position.candidate.behind: ["Nothing else comes close, not even {others}."]

# Endings.
position.not_ending: ["This is not an ending yet: there are still too many pieces for the kings to come out"]
position.pawn_ending:
  - "This is a pawn ending. Use the king first, save spare pawn moves for winning the opposition, and count every
    race"
position.rook_ending:
  - "This is a rook ending. Keep the rook active, even for a pawn, put it behind passed pawns, and cut off the other
    king"
position.queen_ending:
  - "This is a queen ending. Centralise the queen and watch for perpetual check; the furthest passed pawn counts for
    more than the number of pawns"
position.knight_ending:
  - "This is a knight ending, which plays much like a pawn ending: an active king and an outside passed pawn usually
    decide"
position.bishop_ending:
  - "This is an ending with bishops of the same colour. Keep the pawns off their colour, fix the other side's on it,
    and bring the king in"
position.opposite_bishop_ending:
  - "This is an ending with opposite-coloured bishops, which is often drawn even a pawn or two down. The defender
    blockades on its own bishop's colour; winning takes two passed pawns far apart"
position.bishop_knight_ending:
  - "This is a bishop against knight ending. The bishop wants an open board with pawns on both wings; the knight wants
    fixed pawns and play on one side"
position.mixed_ending:
  - "This is an ending with pieces still on. Bring the king into play and make a passed pawn; whoever is ahead should
    trade pieces, not pawns"
position.lone_king:
  - "This is a basic mate. {we} should box {enemy} king in towards the edge, bring {own} king up to help, and always
    leave a move, to avoid stalemate"
position.bishop_knight_mate:
  - "This is the bishop and knight mate. {we} must drive {enemy} king to the edge, and then along it to a corner of
    the bishop's colour"
position.no_mating_material: ["This ending has too little material to force mate"]
position.lucena:
  - "This is the Lucena position, normally a win for {us}. Check {enemy} king away if it is near, lift the rook to
    {own} fourth rank, then walk the king out from {second_square} and block the checks with the rook: building a
    bridge"
position.philidor:
  - "This is Philidor's position, normally a draw. {they} should keep the king in front of the pawn and the rook on
    {enemy} third rank; once the pawn steps onto that rank, drop the rook back and check from behind"
position.wrong_bishop:
  - "This is the wrong bishop for a rook's pawn: it can't control {second_square}, so the game is drawn if {enemy}
    king reaches that corner"
position.won: ["With best play this is a forced win for {us}"]
position.drawn: ["With best play this is a draw"]
position.looks_won: ["As far as I can calculate, this is a win for {us}"]
position.looks_drawn: ["As far as I can calculate, this is a draw"]
position.only_win: ["{move} is the only move that wins"]
position.only_draw: ["{move} is the only move that holds"]
position.keeps_win: ["The way to go is {move}"]
position.keeps_draw: ["{move} is a sound way to keep it so"]
position.catches: ["{first} is inside the square of {second}, and stops it if it runs for {third_square}"]
position.catches_with:
  - "With {move} {first} is inside the square of {second}, and stops it if it runs for {third_square}"
position.outside_square:
  - "{first} is outside the square of {second}: if the pawn runs, the king is too late for {third_square}"
position.kept_from_pawn: ["{first} is near enough to {second} by the count, but its way to {third_square} is barred"]
position.queens_first: ["With a free run {first} queens first, in {moves}"]
position.runs: ["{first} needs {moves} to queen"]
position.likely_queens: ["I expect {first} to queen: {line}"]
position.likely_falls: ["I expect {first} to be taken first: {line}"]
position.held_up: ["{first} is passed, but I see no way to force it through yet"]
position.path_blocked: ["{it}is blocked by {rest}"]
position.path_watched: ["its way is watched by {rest}"]
position.direct_opposition:
  - "{we_have} the opposition: the kings face each other one square apart, and it is {enemy} move"
position.distant_opposition:
  - "{we_have} the distant opposition: the kings are on one line with an odd number of squares between, and it is
    {enemy} move"
position.diagonal_opposition:
  - "{we_have} the diagonal opposition: the kings are on one diagonal with an odd number of squares between, and it is
    {enemy} move"
position.no_opposition:
  - "Neither side has the opposition: the kings are not on one line with an odd number of squares between"
position.takes_opposition: ["{move} takes it"]
position.key_squares:
  - "The key squares of {first} are {rest_squares}. {own} king needs one of them to force the pawn home, and {enemy}
    king must keep it out"
position.key_squares_as_guide:
  - "Taken alone, {first} has the key squares {rest_squares}, which {own} king should head for. With other pawns on
    the board they are only a guide"
position.no_key_squares: ["Key squares belong to pawn endings, and there are still pieces on the board"]
position.on_key_square: ["{first} is on one already"]

# The opening book.
position.book.never: ["This game doesn't pass through any position in my opening book."]
position.book.ends: ["My book has nothing more here."]
position.book.within: ["We are still in my opening book."]
position.book.within.named: ["We are still in my opening book: this is the {opening}."]
position.book.has: ["{move} is in my opening book."]
position.book.has.named: ["{move} is in my opening book: it is the {opening}."]
position.book.lacks: ["{move} is not in my opening book."]
position.book.left: ["The game left my opening book with {own} move {move}."]
position.book.left.named: ["The game followed the {opening}, and left my book with {own} move {move}."]
position.book.gives: ["The usual moves in that position are {moves}."]
position.book.gives.one: ["The usual move in that position is {moves}."]
position.book.choice.named: ["{move}, the {opening}, {does}."]
