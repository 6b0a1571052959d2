# What a `{name}` in an example may stand for. Every square is written e4 and every move in notation Nf3,
# since the model sees them all alike.
piece: [pawn, knight, bishop, rook, queen, king]
man: [pawn, knight, bishop, rook, queen]
pieces: [pawns, knights, bishops, rooks, queens, kings, pawns, knights]
mine: [my pawn, my knight, my bishop, my rook, my queen, my e4 pawn, my knight on e4, the bishop on e4, my e4 rook,
  the pawn on e4, my left knight, my d pawn, my light squared bishop]
yours: [your pawn, your knight, your bishop, your rook, your queen, your e4 pawn, your knight on e4, that bishop,
  the black queen, the white knight, your bishop on e4]
colour: [white, black]
move: [Nf3, e4, Nf3, e4, Nf3, e4, knight e4, bishop to e4, pawn takes pawn, queen takes e4, rook to e4, pawn to e4,
  knight takes pawn, king e4, castling]
do: [play Nf3, play e4, go Nf3, go e4, take the pawn, take on e4, castle, castle kingside, castle long,
  move my knight to e4, push the pawn, push e4, trade queens, take your bishop with my knight, put my rook on e4,
  sacrifice my bishop on e4, promote to a queen, give check with my queen, block with the bishop, bring my queen out,
  capture the knight, retreat the bishop, move the king, take your queen, take it, recapture with the pawn,
  move my pawn two squares, eat your pawn, take, move the queen to e4, exchange rooks, grab the e4 pawn]
doing: [playing Nf3, playing e4, taking the pawn, taking on e4, castling, castling queenside, moving my knight to e4,
  pushing the pawn, swapping queens, trading bishops, putting my rook on e4, sacrificing the knight, Nf3, e4, Nf3, e4,
  bringing the queen out, capturing with the bishop, retreating my knight, bishop to e4, knight takes e4]
did: [played Nf3, played e4, went Nf3, took the pawn, took on e4, castled, moved my knight to e4, pushed the pawn,
  traded queens, put my rook on e4, sacrificed the bishop, captured with the knight, moved the queen, took your rook]
done: [played Nf3, played e4, gone Nf3, taken the pawn, taken on e4, castled, moved my knight to e4, pushed e4,
  traded queens, captured with the bishop, moved the queen]
good: [good, ok, fine, safe, strong, sound, decent, smart, wise, clever, right, correct, best, reasonable, sensible]
bad: [bad, wrong, a mistake, a blunder, stupid, silly, dumb, terrible, risky, dangerous, an error, too slow, weak]
aterm: [a fork, a pin, a skewer, a discovered attack, a gambit, a fianchetto, an outpost, a passed pawn, an open file,
  a sacrifice, a tempo, a stalemate, a smothered mate, a back rank mate, a zwischenzug, a hanging piece, a blunder,
  an isolated pawn, a backward pawn, a battery, a double check, a perpetual, a pawn chain, a draw, a checkmate, a check,
  a bad bishop, a minor piece, a rank, a file, an endgame, a pawn break, a windmill, a desperado, a decoy, a tactic]
term: [castling, en passant, promotion, stalemate, checkmate, check, zugzwang, zwischenzug, opposition, development,
  threefold repetition, the fifty move rule, insufficient material, perpetual check, touch move, algebraic notation,
  king safety, pawn structure, the centre, doubled pawns, passed pawns, open files, outposts, forks, pins, skewers,
  gambits, tempo, elo, increment, blitz, scholars mate, fools mate, underpromotion, the bishop pair, deflection,
  triangulation, prophylaxis, the initiative, minimax, discovered check, piece values, the middlegame, sacrifices]
opening: [the sicilian, the french, the caro kann, the italian, the ruy lopez, the london, the queens gambit,
  the kings gambit, the scandinavian, the english opening, the french defence, the sicilian defense, the italian game,
  the najdorf, the slav, the nimzo indian, the vienna, the scotch game, the dutch, the pirc, the catalan, caro kann,
  sicilian, the kings indian defence, the dragon variation, the fried liver, the spanish]
level: [newbie, easy, normal, hard, master, max, beginner, medium, expert, maximum, intermediate]
relative: [my dad, my mum, my brother, my sister, my friend, my coach, my teacher, my grandpa, my wife, my son,
  my uncle, a guy at the club, my daughter, my cousin]
thing: [pizza, football, music, cats, dogs, movies, coffee, school, the weather, ice cream, books, video games, tea,
  dinosaurs, politics, cooking, cars, poetry, holidays, maths]
stuff: [coffee, homework, dinner, football, garden, car, weather, wedding, laptop, music, dog, holiday, _, _, _, _ _, film, job]
name: [Ana, Ben, Chloe, Dev, Elena, Farid, Greta, Hiro, Ines, Jonas, Kira, Lena, Mateo, Nadia, Omar, Petra, Quinn, Rosa,
  Sven, Tara, Uma, Vera, Wes, Xena, Yara, Zoe, Bartholomew, Oluwaseun, Thandiwe, Gwyn, Ravi, Ishaan, Moira, Kasimir, Jo,
  Max, Will, Rose, Hope, Grace, Mark, Bill, Dawn, Sir Gareth, Lady Orla, Captain Vex, Dr Lim, Mr Pratt, Aunt May, Nyx]
character: [the pirate, the wizard, the robot, the coach, the dragon, the grandmaster, the witch, the knight errant,
  the professor, the cat, the ghost, the hustler, the old man, a pirate, a robot, the queen bee, the detective, the monk]
special: [castle, castle, castle kingside, castle queenside, castle short, castle long, castle on either side, promote,
  take en passant, capture en passant, do en passant, play en passant, queen my pawn, underpromote, castle that way]
now: [now, right now, here, yet, already, at the moment, this turn, on this move, in this position, at this point, next]
