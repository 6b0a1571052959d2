# What the bot says with a move. {does} is one or two facts, worded by analysis_facts.yaml.

remark.own: ["That {does}.", "This {does}.", "That one {does}.", "My move {does}.", "It {does}."]
remark.yours: ["Your {move} {does}.", "I see that {move} {does}."]
remark.named: ["{move} {does}."]
remark.referee: ["That {does}.", "This {does}.", "It {does}."]

# The bot's own move when it has one point: whole sentences, with the slots of analysis_facts.yaml.
remark.check: [Check., "Check, from {piece}.", Your king is in check., That's check.]
remark.only_move: [That was my only legal move., I had no choice there., Forced.]
remark.castle: [I'll get my king castled., Time to tuck my king away., "King to the side, rook towards the centre."]
remark.capture: ["I'll take {first}.", "I'll have that {role}.", "{first} comes off."]
remark.takes_hanging: ["{first} was undefended.", "Nothing was guarding {first}.", "You left {first} hanging."]
remark.recapture: [I take back., "I recapture on {square}.", "And I take back with {piece}.", "{piece} recaptures."]
remark.trade: ["I'm happy to swap {piece} for your {role}.", "Let's trade: {piece} for your {role}."]
remark.trade_ahead: ["I'm ahead, so trades suit me.", "With more material, I'm glad to simplify."]
remark.fork: ["A fork: {piece} attacks {pieces}.", "{piece} forks {pieces}."]
remark.quiet_pin: ["Now {second} is pinned to {third}.", "{piece} pins {second} to {third}."]
remark.attack:
  - "{piece} attacks {pieces}."
  - "Now I'm attacking {pieces}."
  - "Mind {pieces}."
  - "{piece} has {pieces} in its sights."
remark.pressure: ["A little pressure on {first}.", "{piece} has an eye on {first}."]
remark.defend: ["{first} needed a defender.", "I'll guard {first}.", "I'm holding on to {first}."]
remark.escape:
  - "{piece} was under attack, so it moves."
  - "I'd like to keep {piece}."
  - "{first} was after {piece}."
  - "{piece} steps out of danger."
remark.blocks_check: [I'll block the check., "{piece} steps in front of the check."]
remark.escapes_check: [My king steps aside., Out of check., My king moves out of the way., I'll walk away from that check.]
remark.stops_mate: ["You were threatening to mate with {next}.", "I saw {next} coming, and the mate with it."]
remark.stops_threat: ["You were threatening {next}.", "I had to do something about {next}."]
remark.development: ["Out comes {piece}.", "{piece} joins the game.", "I'll develop {piece}."]
remark.opens_bishop: ["Now {first} has a way out.", "I'm making room for {first}."]
remark.centre: [I'll take my share of the centre., A pawn for the centre., The centre first.]
remark.centralisation: ["{piece} likes the middle of the board.", "A central square for {piece}."]
remark.open_file: ["Rooks belong on open files.", "I'll take the open {file}."]
remark.outpost: ["No pawn can chase {piece} from {to}.", "{to} is a fine outpost for {piece}."]
remark.passed_pawn: [Passed pawns must be pushed., My passed pawn marches on., One step nearer to a queen.]
remark.pawn_break: ["I'll challenge {first}.", "Let's ask {first} a question."]
remark.space: [I'll take some space., A little more room for my pieces.]
remark.luft: [Some air for my king., Now my king has an escape square.]
remark.active_king: [In the endgame the king is a fighting piece., My king joins in., Time for my king to do some work.]
remark.activity: ["{piece} sees more from {to}.", "A better square for {piece}.", "{piece} wanted more room."]
