# What a fact says, as part of a sentence.
#
# does.KIND follows a move ("Nf3 ...", "That ..."); has.KIND is something a side has; aim.KIND is advice.
# Slots, where the fact has what they need:
#   piece     the moved piece ("my knight")       to, file       where it lands ("f3", "f-file")
#   first, second, third   the pieces on the fact's squares ("your rook on a8"); pieces is all of them
#   role      the kind of the first ("rook")      square, second_square, squares   the squares themselves
#   own, enemy   "my", "your" or "White's"        us, them       "me", "you" or "White"
#   prize     what is won ("a rook for a knight") next           the first move of the fact's line
#   wing      where it lands ("on the kingside")    seventh        "seventh", or for Black "second"
#   shade     the colour of the first square ("light")
#   new       what a pawn promotes to

does.checkmate: [is checkmate, delivers checkmate]
does.back_rank_mate:
  - "is a back rank mate: {enemy} king is shut in by its own men"
  - "mates on the back rank, where {enemy} king has no way out"
does.smothered_mate:
  - "is a smothered mate: {enemy} own men take every square from the king"
  - "is a smothered mate, with {enemy} king hemmed in by its own men"
does.stalemate: ["is stalemate: with no legal move for {them}, the game is drawn"]
does.repetition: [repeats the position, brings back a position that has been on the board before]
does.check: [gives check, "checks {enemy} king", "puts {enemy} king in check"]
does.double_check: ["gives double check, so {enemy} king has to move", "is a double check, from {pieces}"]
does.only_move: [is the only legal move, "is forced, as nothing else is legal"]
does.castle:
  - "tucks {own} king away and brings a rook towards the centre"
  - "gets {own} king castled"
  - "takes {own} king off the central files and lets a rook join in"
does.promotion: ["makes a new {new}", "turns {own} pawn into a {new}", "promotes to a {new}"]
does.capture: ["takes {first}", "captures {first}", "picks off {first}"]
does.en_passant: ["takes {first} en passant", "captures {first} in passing"]
does.takes_hanging:
  - "takes {enemy} undefended {role} on {square}"
  - "picks up {enemy} unguarded {role} on {square}"
  - "collects {enemy} loose {role} on {square}"
does.recapture: ["takes back on {square}", "recaptures on {square}"]
does.trade: ["trades {piece} for {first}", "swaps {piece} for {first}", "exchanges {piece} for {first}"]
does.pawn_trade: ["swaps pawns on {square}", "exchanges pawns on {square}", "trades off {first}"]
does.trade_ahead:
  - "trades off {first} to make {own} extra material tell"
  - "simplifies by trading off {first}, so that {own} extra material counts for more"
does.sacrifice: ["sacrifices {piece}", "gives {piece} up"]
does.offer: ["offers {first} as a gambit", offers a pawn]
does.wins_bishop_pair: ["leaves only {us} with the bishop pair", "wins the bishop pair"]
does.breaks_bishop_pair: ["breaks up {enemy} bishop pair", "takes the bishop pair away from {them}"]
does.cedes_pair: ["gives up the bishop pair to do it"]
does.leaves_bad_bishop: ["leaves {them} a bad bishop on {square}, on the colour of its own pawns"]
does.unopposed_bishop: ["leaves {own} {shade}-squared bishop without an opponent"]
does.trades_bad_bishop: ["gets rid of {own} bad bishop"]
does.trades_strong_knight: [removes an active knight, takes a strong knight off the board]
does.leaves_opposite_bishops: [leaves bishops of opposite colours]
does.isolates_pawn: ["leaves {them} an isolated pawn after the recapture"]
does.into_pawn_ending: [goes into a pawn ending, leads to a pawn ending]

# In place of the above, after a move in words.
in_words.capture: [is a simple capture]
in_words.en_passant: [removes the pawn that had just passed]
in_words.takes_hanging: ["wins a {role} that nothing guarded", "picks up an undefended {role}"]
in_words.recapture: [is a recapture, answers the capture]
in_words.trade: [is a trade]
in_words.pawn_trade: [is an exchange of pawns]
in_words.promotion: ["gains a new {new}"]

does.bridge: ["builds the bridge of the Lucena position: when {own} king comes out, the rook will block the checks"]
does.completes_bridge: ["completes the bridge: the rook blocks the check, with {own} king beside it"]
does.drives_king_off: ["checks {enemy} king to drive it from the pawn, the first step in the Lucena position"]
does.third_rank_defence: ["holds Philidor's defence: the rook bars its rank to {enemy} king"]
does.checks_from_behind: ["goes to check from behind, as Philidor's defence does once the pawn has advanced"]
does.cuts_off: ["cuts {enemy} king off from the passed pawn on {square}"]
does.key_square: ["reaches a key square of {first}, which can now be forced home"]
does.enters_square: ["steps into the square of {first}, in time to catch it"]
does.distant_opposition: [takes the distant opposition]
does.zugzwang: ["puts {them} in zugzwang, where any move makes things worse"]

does.fork: ["forks {pieces}", "catches {pieces} in a fork"]
does.pin: ["pins {second} to {third}", "pins {second} against {third}"]
does.quiet_pin: ["pins {second} to {third}", "pins {second} against {third}", "puts a pin on {second}, with {third} behind it"]
does.pinned_guard:
  - "exploits the pin of {second} to {third}"
  - "works because {second} is pinned to {third}"
does.pinned_target:
  - "piles up on {second}, pinned as it is to {third}"
  - "attacks {second} while it is pinned to {third}"
does.skewer: ["skewers {second}, with {third} behind it", "skewers {second} and, behind it, {third}"]
does.discovered_attack: ["uncovers an attack on {second} from {first}", "opens a discovered attack on {second} from {first}"]
does.discovered_check: ["uncovers a check from {first}", "gives a discovered check from {first}"]
does.trapped: ["leaves {first} trapped", "leaves {first} trapped, with no safe square"]
does.removes_defender: ["removes {first}, a defender of {second_square}", "takes out {first}, a guard of {second_square}"]
does.deflection: ["draws {first} away from guarding {second_square}", "deflects {first} from the defence of {second_square}"]
does.clearance: ["lures {third} out of the way of {first}"]

does.threat: ["threatens {next}, winning {prize}", "threatens to win {prize} with {next}"]
does.mate_threat: ["threatens to mate with {next}", "creates a threat of mate by {next}"]
does.attack: ["attacks {pieces}", "hits {pieces}", "goes after {pieces}", "takes aim at {pieces}"]
does.pressure: ["puts pressure on {first}", "leans on {first}", "eyes {first}", "bears down on {first}"]
does.defend: ["defends {first}", "guards {first}", "protects {first}", "comes to the aid of {first}"]
does.reinforce: ["gives {first} another defender", "backs up {first}", "adds to the defence of {first}"]
does.shield: ["deals with the attack on {first}", "takes the heat off {first}", "sees to the safety of {first}"]
does.escape:
  - "moves {piece} out of reach of {first}"
  - "gets {piece} away from {first}"
  - "saves {piece} from {first}"
  - "takes {piece} out of danger"
does.blocks_check: [blocks the check, "puts {piece} in the way of the check", "shields {own} king from the check"]
does.escapes_check: [steps out of check, "gets {own} king out of check", "walks {own} king away from the check"]
does.stops_mate: ["stops the mate threatened by {next}", "meets the mating threat of {next}"]
does.stops_threat: ["meets the threat of {next}", "takes the sting out of {next}", "deals with the threat of {next}"]
does.unpin: ["breaks the pin on {first}", "frees {first} from the pin"]
does.hanging: ["leaves {first} hanging", "leaves {first} to be taken"]

does.development: ["develops {piece}", "brings {piece} into play", "gets {piece} off the back row", "brings {piece} out"]
does.opens_bishop: ["opens a path for {first}", "frees {first}", "gives {first} a way out"]
does.prepares_castling: [clears the way for castling, makes castling possible, gets ready to castle]
does.centre: [takes a share of the centre, puts a pawn in the centre, stakes a claim in the centre, occupies the centre]
does.centre_control: ["fights for {squares} in the centre", "watches {squares} in the centre", "takes a grip on {squares}"]
does.centralisation: ["centralises {piece}", "centralises {piece} on {to}"]
does.long_diagonal: ["puts {piece} on the long diagonal", "develops {piece} to the long diagonal"]
does.open_file: ["puts {piece} on the open {file}", "takes the open {file}", "gives {piece} the open {file} to work on"]
does.half_open_file: ["puts {piece} on the half-open {file}", "lines {piece} up on the half-open {file}"]
does.central_file: ["brings {piece} to a central file", "puts {piece} behind the centre, in case the {file} opens"]
does.seventh_rank: ["invades the {seventh} rank", "gets {piece} to the {seventh} rank"]
does.battery: ["doubles up with {first} on the {file}", "joins forces with {first} on the {file}"]
does.connects_rooks: ["connects {own} rooks", "lets {own} rooks see each other"]
does.outpost: ["plants {piece} on an outpost, where no pawn can drive it off", "settles {piece} on the outpost at {to}"]
does.passed_pawn: ["pushes {own} passed pawn", "brings {own} passed pawn closer to queening", "runs with {own} passed pawn"]
does.creates_passer: [makes a passed pawn, "gives {us} a passed pawn"]
does.behind_passer: ["puts {piece} behind the passed pawn on {square}", "gets behind the passed pawn on {square}, where a rook belongs"]
does.blockade: ["blocks {enemy} passed pawn on {square}", "stands in the way of {enemy} passed pawn on {square}"]
does.escorts_passer: ["brings {own} king to support the passed pawn on {square}", "escorts {own} passed pawn on {square}"]
does.pawn_break: ["challenges {first} with a pawn break", "is a pawn break against {first}"]
does.pawn_storm: ["sends a pawn to storm {enemy} king", "advances on the shelter of {enemy} king"]
does.space: ["gains space {wing}", "takes more room {wing}", "claims ground {wing}"]
does.pawn_chain: ["supports {first}", "props up {first}", "gives {first} a pawn's support"]
does.keeps_out: ["keeps {second} out of {square}", "takes {square} away from {second}", "denies {second} the {square} square"]
does.prepares_push: ["prepares to push a pawn to {square}", "supports a pawn advance to {square}"]
does.manoeuvre: ["sends {piece} on its way to {square}", "reroutes {piece} towards {square}"]
does.prepares: ["prepares {next}", "makes {next} possible"]
does.prevents: ["prevents {next}", "stops {them} from playing {next}"]
does.undermines: ["undermines {second} by attacking {first}", "challenges {first}, the support of {second}"]
does.prepares_break: ["prepares a pawn break on {square}", "gets ready for the break on {square}, against {second}"]
does.majority: ["advances {own} pawn majority {wing}", "sets {own} majority {wing} rolling"]
does.minority_attack: [pushes on with a minority attack, "is a minority attack, to leave {them} a weak pawn"]
does.fixes: ["fixes {first}", "fixes {first} as a target"]
does.occupies_hole: ["puts {piece} in a hole, where no pawn can attack it"]
does.heads_for_hole: ["heads for the hole at {square}", "sends {piece} towards the hole at {square}"]
does.heads_for_outpost: ["heads for the outpost at {square}", "sends {piece} towards the outpost at {square}"]
does.prepares_doubling: ["makes way to double rooks on the {file}", "prepares to double rooks on the {file}"]
does.behind_break: ["puts {piece} behind {first}, which can open the {file}"]
does.rook_lift: ["lifts {piece}, ready to swing along the rank", "is a rook lift"]
does.diagonal: ["puts {piece} on the diagonal from {square} to {second_square}", "takes the diagonal from {square} to {second_square}"]
does.opens_line: ["gets out of the way of {first}", "clears a line for {first}"]
does.worst_piece_improved: ["improves {own} least active piece", "finds work for {own} least active piece"]
does.offers_trade: ["offers a trade for {first}", "offers to exchange {second} for {first}"]
does.sidesteps: ["takes {own} king off the line of {first}", "steps out of line with {first}"]
does.leaves_back_rank: ["takes {own} king off its first rank, away from checks along it"]
does.luft: ["gives {own} king an escape square", "makes some air for {own} king"]
does.king_safety: ["tucks {own} king further from the centre", "moves {own} king towards the corner, behind its pawns"]
does.active_king: ["brings {own} king towards the centre", "activates {own} king"]
does.king_hunts: ["walks {own} king towards {first}", "brings {own} king closer to {first}", "closes in on {first}"]
does.opposition: ["takes the opposition, facing {enemy} king", "puts the kings face to face and takes the opposition"]
does.confines: ["boxes {enemy} king in further", "takes more room from {enemy} king", "tightens the net round {enemy} king"]
does.king_attack: ["aims {piece} at {squares}, next to {enemy} king", "brings {piece} to bear on {enemy} king's position"]
does.activity: ["gives {piece} more scope", "finds {piece} a more active square", "gives {piece} more to do"]
does.doubles_pawns: ["doubles {enemy} pawns after the recapture", "means doubled pawns for {them}"]
does.protects: ["looks after {first}", "gives {first} a defender"]
does.covers: ["keeps an eye on {square}", "covers {square}", "watches {square}"]

does.unguards: ["stops guarding {first}", "takes a defender away from {first}"]
does.weakens_king: ["loosens the pawns in front of {own} king", "weakens {own} king's shelter"]
does.loses_castling: [gives up the right to castle, throws away the chance to castle]
does.passive: ["puts {piece} on a square where it does less", "leaves {piece} more passive"]
does.early_queen: ["brings {own} queen out while the smaller pieces are still at home"]
does.neglects_development: ["spends a move while {own} pieces are still waiting to be developed", does nothing for development]
does.rim_knight: ["puts {piece} on the edge, where it sees few squares", "sidelines {piece}"]
does.blocks_bishop: ["shuts in {first}", "gets in the way of {first}"]
does.trade_behind: ["trades pieces while behind in material"]
does.gives_bishop_pair: [gives up the bishop pair, "parts with one of {own} two bishops for a knight"]
does.spoils_pawns: ["damages {own} pawn structure", "leaves {us} with a weak pawn"]
does.king_retreat: ["takes {own} king away from the centre, in an endgame"]

has.material_lead: ["more material ({prize})"]
has.bishop_pair: [the bishop pair]
has.development_lead: [a lead in development, more pieces in play]
has.has_passer: ["a passed pawn on {square}"]
has.safer_king: [the safer king, the better sheltered king]
has.better_pawns: [the healthier pawns, the better pawn structure]
has.more_active: [the more active pieces, more room for the pieces]
has.more_centre: [more pawns in the centre]
has.more_space: [more space]
has.better_king: [the more active king]

aim.aim_develop: ["develop {pieces}", "bring out {pieces}"]
aim.aim_castle: ["castle, to get {own} king out of the middle", "get {own} king castled"]
aim.aim_centre: [claim a share of the centre with a pawn]
aim.aim_trade: ["trade pieces but keep pawns, so that {own} extra material tells"]
aim.aim_keep_pieces: ["avoid trades and look for complications, to make up for the missing material"]
aim.aim_push: ["support and push {own} passed pawn on {square}"]
aim.aim_stop: ["keep {enemy} passed pawn on {square} under control, best by blocking it"]
aim.aim_target: ["pile up on {enemy} isolated pawn on {square}"]
aim.aim_king: ["bring {own} king towards the centre"]
aim.aim_attack: ["bring more pieces towards {enemy} king, which is short of pawn cover"]
aim.aim_file: ["get a rook to the {file}, where none of {own} pawns is in the way"]
aim.aim_outpost: ["steer a knight to the outpost at {square}"]
aim.aim_improve: ["find a better square for {first}, which has little to do"]
aim.aim_mate: ["drive {enemy} king to the edge, bring {own} own king up to help, and take care not to stalemate"]
