# Every chess word and turn of phrase that the bot uses. `say` defines it; `lesson` names the lesson whose introduction does.
# A plural or a final s needs no form of its own. Of the terms in a question the longest is defined.

# The board.
- {words: [rank], say: "A rank is a row of eight squares across the board. They are numbered 1 to 8, starting from White's side."}
- {words: [file], say: "A file is a column of eight squares, running from one player to the other. They are lettered a to h, starting from White's left."}
- {words: [diagonal, diagonally], say: "A diagonal is a slanting row of squares of one colour that touch at their corners. Bishops move along them."}
- {words: [long diagonal], say: "The two long diagonals run from corner to corner: a1 to h8, and h1 to a8."}
- {words: [back rank, back row, first rank], say: "A player's back rank is the row nearest to them, where their king and its pieces start."}
- {words: [last rank, far side], say: "The last rank, or far side, is the row furthest from a player. A pawn that gets there is promoted to another piece."}
- {words: [seventh rank], say: "A player's seventh rank is the seventh row from their side, where the enemy pawns start. A rook does a lot of harm there."}
- {words: [kingside], say: "The kingside is the half of the board where the kings start: the e, f, g and h files."}
- {words: [queenside], say: "The queenside is the half of the board where the queens start: the a, b, c and d files."}
- {words: [wing, flank], say: "A wing, or flank, is the left or the right part of the board, away from the centre."}
- {words: [rim, edge], say: "The rim, or edge, is the outermost ring of squares. A knight there reaches few squares."}
- {words: [light squared, dark squared, light square, dark square], say: "The squares are light and dark by turns. A bishop stays on one shade all game, so it is called light-squared or dark-squared."}
- {words: [centre, center, central], lesson: centre}
- {words: [centralise, centralize], say: "To centralise a piece is to bring it towards the middle of the board, where it reaches the most squares."}
- {words: [side board], say: "A side board is a practice board, apart from our game. Nothing that happens on it changes the game."}
- {words: [main board], say: "The main board is the one with our real game on it, and not a practice board."}
- {words: [position], say: "A position is where all the pieces stand at one moment, and whose turn it is."}
- {words: [diagram], say: "A diagram is a drawing of the board with the pieces on it."}
- {words: [marked square], say: "The marked squares are those that I have picked out on the board because I am talking about them."}

# The men.
- {words: [men, man], say: "The men are all the chessmen, pieces and pawns alike."}
- {words: [piece], say: "A piece is any of the chessmen. Set against pawns, it means the others, and winning a piece means winning a knight or a bishop."}
- {words: [king], lesson: king}
- {words: [queen], lesson: queen}
- {words: [rook], lesson: rook}
- {words: [bishop], lesson: bishop}
- {words: [knight], lesson: knight}
- {words: [pawn], lesson: pawn}
- {words: [minor piece, major piece], lesson: piece_values.minor_major}
- {words: [material], say: "Material is the pieces and pawns that a player has, added up by worth: a pawn 1, a knight or bishop 3, a rook 5, the queen 9."}
- {words: [point], say: "Points measure what pieces are worth: a pawn 1, a knight or bishop 3, a rook 5, the queen 9. They are a guide, and don't decide who wins."}
- {words: [the exchange], lesson: piece_values.the_exchange}
- {words: [bishop pair, the pair], lesson: piece_values.bishop_pair}
- {words: [bad bishop, good bishop], lesson: development.bad_bishop}
- {words: [opposite coloured bishops, opposite colours], say: "Bishops are of opposite colours when each side has one, and one runs on the light squares and the other on the dark. They can never meet."}
- {words: [wrong bishop], say: "The wrong bishop can't reach the corner where its edge pawn would promote, so the enemy king can sit there and draw."}
- {words: [rook's pawn], say: "A rook's pawn is a pawn at the side of the board, on the a-file or the h-file."}

# Moves.
- {words: [line, likely line, variation], say: "A line is a sequence of moves that might follow, one side and then the other. None of it has been played unless I say so."}
- {words: [in line, on one line, straight line, along that line, off the line, clears a line, open lines, lines up], say: "There, a line is a straight row of squares: across the board, up and down it, or slanting."}
- {words: [play might go, i'd expect], say: "That introduces the moves that I think would come next, one side and then the other. They haven't been played."}
- {words: [reply], say: "A reply is the move that the other side makes next."}
- {words: [legal, illegal], say: "A legal move is one that the rules allow, whether it is good or bad. An illegal one can't be played at all."}
- {words: [half move, ply], lesson: notation.ply}
- {words: [forced, forcing, by force, force], say: "Forced means that there is no real choice. A forced move is the only one that will do, and what wins by force wins whatever the other side tries."}
- {words: [waiting move, quiet move], lesson: tactics.quiet_move}
- {words: [marks time], say: "To mark time is to make a move that changes nothing, and hand the turn back."}
- {words: [push, pushes, pushed, pushing, advance, advanced], say: "To push or advance a pawn is just to move it forward."}
- {words: [castle, castled, castling], lesson: castling}
- {words: [uncastled], say: "An uncastled king hasn't castled: it has not made the special move that puts it near a corner, behind its pawns."}
- {words: [right to castle, castling right], say: "You have the right to castle so long as your king and that rook have never moved, even if something stops you for now."}
- {words: [tuck, tucks away], say: "To tuck the king away is to move it to a safer place near a corner, usually by castling."}
- {words: [en passant], lesson: en_passant}
- {words: [in passing], say: "In passing is English for en passant: a pawn takes an enemy pawn that has just stepped two squares to land beside it."}
- {words: [promote, promoted, promotion], lesson: promotion}
- {words: [queening, to queen, queens first, force home, forced home, force the pawn home], say: "A pawn queens, or gets home, when it reaches the far side of the board and becomes a queen."}
- {words: [takeback, taken back, undo], say: "A takeback cancels a move, and puts the pieces back as they were before it."}
- {words: [manoeuvre, reroute, by way of], say: "To manoeuvre or reroute a piece is to take it to a better square in several moves, by way of the squares between."}
- {words: [tempo], lesson: tempo}

# Attack and defence.
- {words: [attack, attacked, attacking, attacker, under attack, under fire], say: "A piece attacks another when it could capture it on its next move."}
- {words: [strike at, strike, hit, goes after, take aim at, aim at, in its sights], say: "That is another way to say attacks: the piece could capture the other on its next move."}
- {words: [pressure, press, presses, leans on, eyes, has an eye on, bears down on, bears on, to bear on], say: "To put pressure on a piece is to attack it while it is still guarded. Nothing is won yet, but its guard has to stay."}
- {words: [pile up], say: "To pile up on a piece is to attack it with more and more of your own, until it has too few guards."}
- {words: [cover, control, watch, watches, keeps an eye on, takes a grip on, fights for, clamp], say: "A piece covers, controls or watches a square when it could capture an enemy piece that landed there."}
- {words: [guard, guarded, guarding, defend, defended, defender, protect, protected, support, backs up, props up, looks after], say: "A piece guards, defends or supports another of its own side when it could capture whatever took that one."}
- {words: [undefended, unguarded, loose], say: "A piece is undefended, or loose, when none of its own side could take back if it were captured."}
- {words: [hanging, hang], lesson: hanging_piece}
- {words: [en prise], say: "En prise is French for \"there to be taken\": the piece can be captured for nothing, or for too little."}
- {words: [threat, threaten, threatened, threatening], say: "A threat is something harmful that a player will do next move, such as winning a piece or giving mate, unless it is stopped."}
- {words: [meets the threat, takes the sting out, takes the heat off, met by], say: "To meet a threat, or take the sting out of it, is to make a move after which it no longer does harm."}
- {words: [capture, captured], lesson: capturing}
- {words: [take, taken, picks off, picks up, collects, comes off], say: "To take or pick off a piece is to capture it: you move on to its square, and it leaves the board."}
- {words: [recapture, takes back], lesson: capturing.recapture}
- {words: [at a profit, nets, wins material, win material, free capture], say: "That means coming out ahead when the captures are over: what you took is worth more than anything that you lost for it."}
- {words: [win, won, gain, regain], say: "To win or gain a piece is to capture it without losing as much in return. To win the game is to give checkmate, or have the other side give up."}
- {words: [safe, safer, safety], say: "A piece is safe where it can't be captured at a loss to its side. A king is safe when it is hard to check."}
- {words: [reach, reaches], say: "A piece can reach a square if it could move there in one move."}
- {words: [plant, settle], say: "To plant or settle a piece is to put it on a good square from which it can't easily be chased."}
- {words: [drops], say: "To drop a piece is to lose it for nothing, by an oversight."}
- {words: [trade, trading, trades off, exchange, swap], lesson: trading}
- {words: [simplify, simplifies], say: "To simplify is to trade pieces, so that fewer are left. It usually helps the side that is ahead."}
- {words: [sacrifice], lesson: sacrifice}
- {words: [gambit], lesson: gambit}
- {words: [compensation], lesson: sacrifice.compensation}
- {words: [block, blocked, blocking], say: "To block is to put a piece in the way, so that an enemy piece can't get past or attack what is behind."}
- {words: [chase, chased, kick, drive, drive off, driven off, asks it to move, a question], say: "To chase a piece, drive it off or ask it a question is to attack it, often with a pawn, so that it has to move or be traded."}
- {words: [challenge], say: "To challenge a pawn or a piece is to attack it with one of the same worth, so that either could take the other."}
- {words: [undermine], say: "To undermine a piece or a pawn is to attack or remove what guards it."}
- {words: [invade], say: "To invade is to get a piece deep into the enemy's half of the board."}
- {words: [target], say: "A target is a piece or a pawn that is easy to attack and hard to defend."}
- {words: [initiative, counterplay], lesson: tempo.initiative}

# Tactics.
- {words: [tactic], lesson: tactics}
- {words: [fork], lesson: fork}
- {words: [pin, pinned], lesson: pin}
- {words: [skewer], lesson: skewer}
- {words: [discovered, discovered attack, discovered check, uncover], lesson: discovered_attack}
- {words: [double check], lesson: discovered_attack.double_check}
- {words: [trapped, trap], lesson: tactics.trapped_piece}
- {words: [deflect, deflection, drawn away, draws away], lesson: tactics.deflection}
- {words: [lure, decoy], lesson: tactics.decoy}
- {words: [overloaded], lesson: tactics.overloading}
- {words: [battery], lesson: tactics.battery}
- {words: [doubles up, double rooks], say: "To double rooks is to put both on one file, one behind the other, so that each backs the other up."}
- {words: [zugzwang], lesson: zugzwang}
- {words: [complications], say: "Complications are positions with many captures and threats at once, where it is easy to go wrong."}
- {words: [calculate], say: "To calculate is to work out moves and replies ahead, without playing them."}

# The king, and how games end.
- {words: [check, checked], lesson: check}
- {words: [checkmate], lesson: checkmate}
- {words: [mate, mating], say: "Mate is short for checkmate: the king is attacked and has no way out, which ends the game."}
- {words: [forced mate, mate in], lesson: checkmate.forced_mate}
- {words: [back rank mate], lesson: back_rank_mate}
- {words: [smothered, smothered mate], lesson: smothered_mate}
- {words: [basic mate], say: "The basic mates are the standard ways to checkmate a lone king, such as with a queen or a rook and your own king's help."}
- {words: [perpetual check, perpetual], lesson: perpetual_check}
- {words: [escape square, luft, air], lesson: back_rank_mate.luft}
- {words: [shelter, sheltered, pawn cover, king safety], say: "A king's shelter, or pawn cover, is the pawns just in front of it. They keep enemy pieces from checking it."}
- {words: [exposed], say: "An exposed king has few pawns or pieces in front of it, so it is easy to check and attack."}
- {words: [loosen], say: "To loosen a king's cover is to move the pawns in front of it, which leaves gaps for enemy pieces."}
- {words: [tightens the net, the net, boxes in, box in, hemmed in, shut in], say: "A piece that is boxed, hemmed or shut in has few squares to go to. The net round a king tightens as its squares are taken away."}
- {words: [stalemate], lesson: stalemate}
- {words: [draw, drawn], lesson: draws}
- {words: [drawish], say: "A drawish position is likely to end with no winner, even if one side is a little ahead."}
- {words: [claim], say: "To claim a draw is to end the game by pointing to a rule that allows it. Unlike an offer, it needs no agreement."}
- {words: [repetition, threefold, threefold repetition], lesson: repetition}
- {words: [fifty move rule, fifty move], lesson: fifty_moves}
- {words: [dead, dead position], lesson: insufficient_material.dead_position}
- {words: [resign, resignation], lesson: resigning}
- {words: [the laws], say: "The Laws are the official rules of chess, kept by the world federation, FIDE."}

# Pieces at work.
- {words: [develop, developed, developing, development, undeveloped, into play, in play], lesson: development}
- {words: [at home, starting square], say: "A piece is at home while it is still on the square where it began the game."}
- {words: [active, activate, activity, passive], lesson: development.activity}
- {words: [scope], say: "A piece's scope is how many squares it can reach. With more scope it can do more."}
- {words: [hampered, sidelines], say: "A hampered or sidelined piece can do little, because its own men are in the way or it is far from the action."}
- {words: [space, cramped, claims ground, more room], lesson: centre.space}
- {words: [share of the centre, stakes a claim, occupies the centre, classical centre], say: "That means putting a pawn on one of the four middle squares, where it keeps enemy pieces out. Two there side by side make the classical centre."}
- {words: [connects, connected, connected rooks], lesson: development.connected_rooks}
- {words: [open file, half open, semi open], lesson: open_file}
- {words: [closed file], say: "A file is closed when both sides have a pawn on it, so that no rook can get through."}
- {words: [open, closed, open position, closed position, open board], lesson: centre.open_closed}
- {words: [rook lift, lift, swing], lesson: open_file.rook_lift}
- {words: [outpost, post], lesson: outpost}
- {words: [hole, weak square], say: "A hole is a square that none of its side's pawns can ever guard again, so an enemy piece can settle there."}
- {words: [fianchetto], lesson: fianchetto}
- {words: [squeeze, bind, maroczy bind], say: "A bind is a wall of pawns that stops the other side from freeing itself; the Maroczy Bind has them at c4 and e4. To squeeze is to tighten it slowly."}
- {words: [plan], say: "A plan is what you are trying to get done over the next several moves."}
- {words: [imbalance], say: "Imbalances are the ways in which the two sides differ, such as bishop against knight, more space or weaker pawns."}

# Pawns.
- {words: [pawn structure, structure], lesson: pawn_structure}
- {words: [weak, weak pawn, weakness, weaken, weakened, weakest], say: "A pawn or a square is weak when no pawn can guard it, so that pieces have to."}
- {words: [passed, passed pawn], lesson: passed_pawn}
- {words: [passer], say: "A passer is a passed pawn: one with no enemy pawn left that could block it or take it on its way to the far side."}
- {words: [protected passed pawn], say: "A protected passed pawn has no enemy pawn left to stop it, and is guarded by another pawn."}
- {words: [doubled, doubled pawns, doubles], lesson: pawn_structure.doubled}
- {words: [isolated, isolated pawn], lesson: pawn_structure.isolated}
- {words: [backward, backward pawn], lesson: pawn_structure.backward}
- {words: [neighbour, neighbouring], say: "A pawn's neighbours are the pawns of its own side on the files to its left and right. Only they can guard it."}
- {words: [chain, pawn chain], lesson: pawn_structure.chain}
- {words: [base, head], say: "The base of a pawn chain is its rearmost pawn, which no pawn guards. The head is the one in front."}
- {words: [island, hanging pawns], lesson: pawn_structure.islands}
- {words: [break, pawn break, tension], lesson: pawn_structure.break}
- {words: [freeing, freeing break], say: "A freeing move is a pawn advance that trades off an enemy pawn, and gives cramped pieces room."}
- {words: [rolling, runs with, runs for], say: "A pawn runs, or pawns are rolling, when they go forward move after move towards the far side."}
- {words: [lever], say: "A lever is a pawn move that attacks an enemy pawn, so that a trade opens the way for the pieces."}
- {words: [majority, minority, minority attack], lesson: pawn_structure.majority}
- {words: [storm, pawn storm], lesson: king_safety.pawn_storm}
- {words: [blockade], say: "To blockade a pawn is to plant a piece right in front of it, so that it can't move on."}
- {words: [fix, fixes, fixed], say: "To fix a pawn is to stop it from moving, so that it can be attacked where it stands."}
- {words: [escort], say: "To escort a pawn is to walk the king up beside it, guarding it on its way to the far side."}
- {words: [carlsbad], say: "In the Carlsbad structure the d-pawns block each other, and one side has traded its c-pawn for the other's e-pawn."}
- {words: [stonewall], say: "A Stonewall is a wall of pawns on the c, d, e and f files, all on one colour, with the d-pawn and f-pawn two squares forward."}
- {words: [benoni structure], say: "In a Benoni structure White has a pawn at d5 and an extra pawn in the centre, and Black has pawns at c5 and d6 and an extra one on the queenside."}

# Endings.
- {words: [endgame], lesson: endgame}
- {words: [ending, pawn ending, rook ending, queen ending, knight ending], say: "An ending is the last stage of a game, with few pieces left. It is named for what remains beside kings and pawns: a pawn ending has nothing else."}
- {words: [opposition], lesson: opposition}
- {words: [distant opposition, diagonal opposition], say: "The kings stand on one line, further apart or slantwise, with an odd number of squares between. Whoever is not to move has the opposition, and can make the other give way."}
- {words: [key square], lesson: opposition.key_squares}
- {words: [the square of, inside the square, outside the square], say: "The square of a pawn has one side running from it to where it promotes. A king that can step inside catches the pawn."}
- {words: [race], say: "A race is when both sides run a pawn for the far side, and what matters is who gets there first."}
- {words: [cut off], say: "A king is cut off when a rook or queen guards a whole row of squares that it would have to cross."}
- {words: [lucena], lesson: endgame.lucena}
- {words: [bridge], say: "To build a bridge is to place your rook so that it can later step in the way of the checks on your king, and let your pawn promote."}
- {words: [philidor], lesson: endgame.philidor}
- {words: [hold, held], say: "To hold a position is to defend it well enough not to lose. A piece holds a square or a file when it keeps the enemy off it."}

# Opinions.
- {words: [blunder, mistake, inaccuracy, inaccurate], lesson: hanging_piece.blunder}
- {words: [sound, playable], say: "A sound or playable move has nothing wrong with it, even against the best reply. Sound pawns have no weakness."}
- {words: [solid, sharp], lesson: strategy.sharp}
- {words: [advantage, an edge, small edge, stand better, stood better, slightly better, clearly better, better game], say: "To have an advantage, or stand better, is to have the better chance of winning. An edge is a small advantage."}
- {words: [winning, winning position, lost, hopeless, one sided], say: "A winning position should be won with good play, and is lost for the other side. The game isn't over yet, and a mistake can change it."}
- {words: [is level, about level, equal, roughly equal], say: "A game is level, or equal, when neither side has the better chance. Material is level when both have the same worth of pieces."}
- {words: [ahead, behind in material, lead], say: "To be ahead, or have a lead, is to have more of something than the other side: usually more pieces, counted by their worth."}
- {words: [in numbers, favour, score], say: "My score says who stands better, counted in pawns: 1.0 in your favour is like having one extra pawn."}
- {words: [winning chances], say: "Winning chances are my estimate of how well a side should do from a position. 50% is an even game."}
- {words: [accuracy], lesson: improving.accuracy}
- {words: [best play], say: "With best play means if neither side makes any mistake from here on."}
- {words: [turns the tables], say: "To turn the tables is to go from being worse off to being better off."}

# Around the game.
- {words: [opening], lesson: opening_principles}
- {words: [book, opening book, theory, main line], lesson: opening_principles.theory}
- {words: [middlegame], lesson: strategy.middlegame}
- {words: [rating, rated, elo], lesson: ratings}
- {words: [unrated], say: "An unrated game doesn't count towards my estimate of your strength."}
- {words: [level], say: "My level is how strongly I play. Said of a game, level means that neither side is ahead."}
- {words: [newbie], say: "Newbie is my gentlest named level, for someone who has only just learnt the moves."}
- {words: [hint], say: "A hint is a nudge towards a good move. Each one that you ask for says a little more."}
- {words: [review], say: "In a review I go over the game's moves, and point out where it was won or lost and what was better."}
- {words: [puzzle, exercise], say: "A puzzle or an exercise is a position set up for you to find the right move, apart from our game."}
- {words: [referee], say: "As referee I play neither side. You move for both, and I see that the rules are kept."}
- {words: [coach mode], say: "In coach mode I ask whether you are sure before a very bad move stands."}
- {words: [blindfold], lesson: improving.blindfold}
- {words: [odds], lesson: improving.odds}
- {words: [clock], lesson: clocks}
- {words: [increment], lesson: clocks.increment}
- {words: [chess960], lesson: setup.chess960}
- {words: [notation], say: "Notation is the short way of writing moves: the piece's letter and the square that it goes to. Nf3 is knight to f3."}
- {words: [fen], lesson: fen}
- {words: [pgn], lesson: pgn}
- {words: [search, deep], say: "My search is my looking ahead. How deep it went is the number of single moves, yours and mine, that I looked ahead."}
