# Answers about the position. A fact's wording has no full stop, since reasons may follow it after a colon.
# ".one" and ".two" are the forms for a fact with that many squares; ".named" is for men that the question named.

position.count: ["{number}."]
position.count.none: ["None."]
position.absent: ["{we_have} no {other}{noun}{there}."]
position.absent.both: ["Neither side has any {other}{noun}{there}."]
position.absent.at_all: ["There is no {other}{noun}{there}."]
position.missing: ["{has} no {man}{place}."]
position.no_pieces: ["{we_have} no piece for that, only king and pawns."]
position.where_to: ["Which square should it head for? Ask \"how does my knight get to d5?\", for instance."]
position.game_over: ["The game is over in this position, so there is nothing left to play."]
position.check_first: ["{they_are} in check, and that has to be answered first."]
position.no_move_yet: ["{we_have} not moved yet."]
position.no_such_move: ["{we_have} no such move here."]

# Pawns.
position.passed_pawns: ["{we_have} passed pawns on {squares}"]
position.passed_pawns.one: ["{we_have} a passed pawn on {square}"]
position.passed_pawns.named: ["{pieces} are passed"]
position.passed_pawns.named.one: ["{first} is passed"]
position.passed_pawns.advice: ["None of {enemy} pawns can block or take such a pawn, so a piece has to watch it"]
position.passed_pawns.noun: ["passed pawn"]
position.isolated_pawns: ["{we_have} isolated pawns on {squares}"]
position.isolated_pawns.one: ["{we_have} an isolated pawn on {square}"]
position.isolated_pawns.named: ["{pieces} are isolated"]
position.isolated_pawns.named.one: ["{first} is isolated"]
position.isolated_pawns.advice: ["With no pawn on a neighbouring file, only pieces can guard them"]
position.isolated_pawns.advice.one: ["With no pawn on a neighbouring file, only pieces can guard it"]
position.isolated_pawns.noun: ["isolated pawn"]
position.doubled_pawns: ["{we_have} doubled pawns on {squares}"]
position.doubled_pawns.named: ["{pieces} are doubled"]
position.doubled_pawns.named.one: ["{first} is doubled"]
position.doubled_pawns.advice: ["Pawns on one file can't guard each other, and find it hard to make a passed pawn"]
position.doubled_pawns.noun: ["doubled pawns"]
position.backward_pawns: ["{we_have} backward pawns on {squares}"]
position.backward_pawns.one: ["{we_have} a backward pawn on {square}"]
position.backward_pawns.named: ["{pieces} are backward"]
position.backward_pawns.named.one: ["{first} is backward"]
position.backward_pawns.advice: ["Their neighbours have gone past them, and {enemy} pawns guard the squares in front"]
position.backward_pawns.advice.one:
  - "No neighbour is left behind to support it, and one of {enemy} pawns guards the square in front"
position.backward_pawns.noun: ["backward pawn"]
position.weak_pawns: ["{we_have} weak pawns on {squares}"]
position.weak_pawns.one: ["{we_have} a weak pawn on {square}"]
position.weak_pawns.named: ["{pieces} are weak"]
position.weak_pawns.named.one: ["{first} is weak"]
position.weak_pawns.noun: ["weak pawn"]
position.weakest_pawn: ["The weakest is {square}"]
position.weak_pawn: ["No pawn can guard it"]
position.is_isolated: ["{it}is isolated"]
position.is_backward: ["{it}is backward"]
position.is_doubled: ["{it}is doubled"]
position.on_exposed_file: ["{it}stands on a file where {enemy} rooks can get at it"]
position.not_passed: ["{first} is not passed: it still has to get by {rest}"]
position.not_isolated: ["{first} is not isolated: it has {rest} for company"]
position.not_doubled: ["{first} is not doubled: it is {own} only pawn on the {file}"]
position.not_backward: ["{first} is not backward: {rest} can still support it"]
position.not_backward.one:
  - "{first} is not backward: that takes neighbours that have gone ahead, and a pawn stopping it from following"
position.sound_pawn: ["{first} is not isolated or backward, and has {rest} for company"]
position.protected_passer: ["It is a protected passed pawn, guarded by {rest}"]
position.blocked_passer: ["For now {second} blocks it"]
position.pawn_islands: ["{we_have} {island_count}: {islands}"]
position.pawn_islands.none: ["{we_have} no pawns, and so no islands"]
position.chain: ["{we_have} a chain on {path}"]
position.chain.two: ["{we_have} a short chain on {path}"]
position.chain.advice: ["A chain is best attacked at its base, here {square}"]
position.chain.noun: ["pawn chain"]
position.queenside_majority: ["{we_have} a pawn majority on the queenside, {own_count} against {enemy_count}"]
position.queenside_majority.advice: ["Advanced together, a majority can yield a passed pawn"]
position.kingside_majority: ["{we_have} a pawn majority on the kingside, {own_count} against {enemy_count}"]
position.kingside_majority.advice: ["Advanced together, a majority can yield a passed pawn"]
position.central_majority: ["{we_have} a pawn majority in the centre, {own_count} against {enemy_count}"]
position.central_majority.advice: ["That means more space, and fewer good squares for {enemy} pieces"]
position.no_majority: ["The pawns there are level, {own_count} each"]
position.no_majority.none: ["There are no pawns there"]
position.no_majority.noun: ["majority on either wing"]
position.sound_structure: ["{own} pawns are sound: none is doubled, isolated or backward"]
position.sound_structure.noun: ["doubled, isolated or backward pawn"]

position.breaks: ["{own} pawn breaks are {path}"]
position.breaks.one: ["{own} pawn break is {square}"]
position.breaks.noun: ["pawn break ready"]
position.timely_break: ["The break {move} strikes at {pieces}, and can be played right away"]
position.early_break: ["The break {move} strikes at {pieces}, but this is not the moment for it"]
position.not_break: ["{move} is not a pawn break: it is no pawn advance against one of {enemy} pawns"]
position.blocked_break: ["{square} would strike at {second}, but {third} has to move first"]
position.distant_break: ["The one to work towards is {square}, against {second}"]
position.better_first: ["Right now {move} is stronger"]

position.isolani:
  - "This is an isolated queen's pawn position. {own} pawn on {square} gives active pieces and a post at
    {third_square}, so {we} should attack; {they} should blockade on {second_square} and trade pieces"
position.hanging_pawns:
  - "{own} pawns on {square} and {second_square} are hanging pawns. Side by side they give space and a break in the
    centre; {they} should press them until one steps forward, then blockade"
position.carlsbad:
  - "This is the Carlsbad structure. {own} usual plan is the minority attack, pushing to {square} to weaken
    {second_square}; {enemy} play is on the kingside, with a knight heading for {third_square}"
position.french_chain:
  - "This is the French pawn chain. {we_have} space to attack on the kingside; {they} should hit the base at {square}
    with {second_square}, and later the head with {third_square}"
position.kings_indian_chain:
  - "This is the closed King's Indian centre. Each side plays where its pawns point: {own} break is {square} on the
    queenside, and {enemy} break is {second_square} on the kingside"
position.benoni:
  - "This is a Benoni structure. {we} should prepare {square} in the centre; {enemy} play is the queenside majority,
    with {second_square}"
position.maroczy_bind:
  - "This is a Maroczy Bind. {own} pawns clamp {square}, so {we} should keep pieces on and squeeze; {they} should
    trade pieces and work for the breaks {second_square} and {square}"
position.stonewall:
  - "{we_have} a Stonewall. It holds {square} for a knight and supports a kingside attack, at the price of a hole at
    {second_square} for {enemy} pieces"
position.boleslavsky_hole:
  - "This is a Sicilian structure with a hole at {square}. {we} should occupy that square and press on
    {second_square}; {they} should fight for it and aim to break there"
position.open_sicilian:
  - "This is an Open Sicilian structure. {we_have} space and kingside chances; {they_have} the half-open c-file and
    the freeing break {square}"
position.caro_slav:
  - "This is the Caro-Kann or Slav structure. {we_have} more space and a post at {second_square}; {they_are} solid,
    and should aim for the break {square} or {second_square}"
position.pawn_centre:
  - "{we_have} the classical centre, with pawns on {square} and {second_square}. {we} should keep it and develop
    behind it; {they} must challenge it with a pawn"
position.open_centre:
  - "The centre is open, with no pawns on the d-file or the e-file, so active pieces count for more than pawn play"

# Files and squares.
position.open_files: ["The open files are {files}"]
position.open_files.one: ["{files} is open, with no pawn on it"]
position.open_files.noun: ["fully open file"]
position.half_open_files: ["{files} are half-open for {us}"]
position.half_open_files.one:
  - "{files} is half-open for {us}: it has one of {enemy} pawns to aim at, and none of {own} own"
position.half_open_files.noun: ["half-open file"]
position.closed_file: ["The {file} is closed, with pawns of both sides on it: {squares}"]
position.holds_file: ["{pieces} are already there"]
position.holds_file.one: ["{first} is already there"]
position.takes_file: ["{move} would put a rook there"]
position.outposts: ["{we_have} outposts at {path}: {own} pawns guard them, and none of {enemy} pawns can attack them"]
position.outposts.one: ["{square} is an outpost for {us}: a pawn guards it, and none of {enemy} pawns can attack it"]
position.outposts.noun: ["outpost or central hole to use"]
position.holes:
  - "{path} are holes in {enemy} position: none of {enemy} pawns can guard them, though none of {own} pawns does yet"
position.holes.one:
  - "{square} is a hole in {enemy} position: none of {enemy} pawns can guard it, though none of {own} pawns does yet"
position.no_outpost: ["{square} is no outpost for {us}: {rest} can drive a piece from it"]
position.outside_enemy_camp:
  - "{square} is no outpost for {us}: an outpost lies on the fourth to seventh rank from {own} side"
position.weak_colour: ["{own} {shade} squares are weak: {squares} are holes that no pawn can guard"]
position.weak_colour.advice: ["{they} should aim pieces at them"]
position.weak_colour.noun: ["weak colour of squares"]
position.no_bishop_for_colour: ["{we_have} no {shade}-squared bishop to cover them either"]
position.weakens: ["{move} has a price"]
position.weakens_nothing: ["{move} does no lasting harm"]
position.leaves_holes: ["{it}leaves holes at {squares} that no pawn can guard again"]
position.leaves_holes.one: ["{it}leaves a hole at {square} that no pawn can guard again"]
position.gives_up_guard: ["{it}takes a pawn's guard off {squares}"]
position.leaves_loose: ["{it}leaves {pieces} unguarded"]
position.leaves_weak_pawns: ["{it}makes {pieces} weak"]
position.loosens_king: ["{it}loosens the cover of {first}"]

# Pieces.
position.best_piece: ["{own} best piece is the {role} on {square}"]
position.worst_piece: ["{own} worst piece is the {role} on {square}"]
position.well_placed: ["{first} is well placed"]
position.badly_placed: ["{first} could be better placed"]
position.has_duties: ["It does have a job"]
position.mobile: ["{it}has {room}"]
position.cramped: ["{it}has only {room}"]
position.cramped.one: ["{it}has no useful square to go to"]
position.at_home: ["{it}is still on its starting square"]
position.on_rim: ["{it}stands on the rim"]
position.on_outpost: ["{it}sits on an outpost"]
position.on_open_file: ["{it}holds the open {file}"]
position.on_half_open_file: ["{it}looks down the half-open {file}"]
position.on_seventh: ["{it}has reached the seventh rank"]
position.hemmed_in: ["{it}is hampered by its own pawns on the {shade} squares"]
position.eyes: ["{it}presses on {rest}"]
position.guards: ["{it}guards {rest}"]
position.can_be_won: ["{it}can be taken at a profit"]
position.stays_put: ["I would leave {first} where it is for now"]
position.undeveloped: ["{pieces} are still on their starting squares"]
position.undeveloped.one: ["{first} is still on its starting square"]
position.undeveloped.noun: ["knight or bishop left to develop"]
position.developed: ["{pieces} are developed"]
position.developed.one: ["{first} is developed"]
position.best_square: ["{first} belongs on {last}, by way of {via}"]
position.best_square.two: ["{first} belongs on {last}"]
position.best_square.named: ["It would do more on {last}, by way of {via}"]
position.best_square.named.two: ["It would do more on {last}"]
position.gains_scope: ["it has more scope from there"]
position.gains_outpost: ["that is an outpost, where no pawn can disturb it"]
position.gains_file: ["no pawn of its own blocks the {file}"]
position.route: ["{first} gets to {last} in {moves}, by way of {via}"]
position.route.two: ["{first} gets to {last} in one move"]
position.already_there: ["{first} is already there"]
position.no_route: ["{first} has no way there while the other men stand where they do"]
position.wrong_colour: ["{first} can never get there: it runs on the {shade} squares"]
position.unsafe_stop: ["As things stand it could be taken on {square}, so that needs preparing"]
position.occupied_goal: ["{first} has to make way first"]
position.chases: ["{move} attacks {first} and asks it to move"]
position.chase_loses: ["{move} would attack {first}, but it loses material"]
position.already_chased: ["{second} already attacks {first}"]
position.chase_later: ["{first} can't be chased at once, though {second} could come up to do it later"]
position.cannot_chase: ["{they} can keep the {role} on {square}: {we_have} no pawn that can get at it"]
position.not_that_way: ["{first} can't be driven off that way"]

position.good_bishop: ["{first} is a good bishop: {own} central pawns don't shut it in"]
position.bad_bishop: ["{first} is a bad bishop: {own} own pawns on {rest_squares} stand on its {shade} squares"]
position.bad_bishop.advice: ["It wants trading off, or a way outside the pawns"]
position.active_bad_bishop:
  - "{first} is bad only in name: {own} pawns stand on its {shade} squares, but it is active outside them"
position.both_bishops: ["{we_have} the bishop pair, on {squares}"]
position.both_bishops.advice: ["The pair is worth most in an open position, so pawn trades suit {us}"]
position.one_bishop: ["{we_have} only the {shade}-squared bishop"]
position.no_bishop: ["{we_have} no bishop"]
position.opposite_bishops:
  - "The bishops are of opposite colours: {first} runs on the {shade} squares and {second} on the {second_shade}. That
    helps whoever attacks, and makes an ending drawish"
position.same_bishops: ["The bishops are of the same colour: {first} and {second} both run on the {shade} squares"]
position.bishop_against_knight:
  - "{we_have} bishop against knight, so an open board suits {us} and a blocked one {them}"

# Control, space and activity.
position.more_control: ["{we_have} the upper hand there"]
position.even_control: ["Neither side has the upper hand there"]
position.controls: ["{own} men cover {squares} better"]
position.has_file: ["the file is held by {pieces}"]
position.covers: ["{first} covers {rest_squares}"]
position.covered_by_all: ["Between them they cover {squares}"]
position.space_lead: ["{we_have} more space, thanks to {pieces}"]
position.space_lead.none: ["{we_have} more space: {own} pawns are further forward"]
position.even_space: ["Neither side has much more space than the other"]
position.activity_lead: ["{own} pieces are the more active"]
position.even_activity: ["The two sides' pieces are about equally active"]
position.full_compensation: ["{we_have} enough for the material"]
position.some_compensation: ["{we_have} something for the material, though not enough"]
position.no_compensation: ["{we_have} nothing much to show for the material"]
position.no_weakness: ["I see no lasting weakness there for {them} to work on"]
position.better_piece: ["{first} is doing more than {second}"]
position.even_pieces: ["There is little to choose between {first} and {second}"]
position.shut_in_bishop: ["{first} is doing nothing for now: it is shut in by {rest}"]
