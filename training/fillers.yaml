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
# Of the glossary: words that it defines itself, the nouns among them, and words that mean something else when not quoted.
word: [rank, file, diagonal, diagonally, long diagonal, back rank, back row, first rank, last rank, far side,
  seventh rank, kingside, queenside, wing, flank, rim, edge, light squared, dark squared, light square, dark square,
  centralise, centralize, side board, main board, diagram, marked square, men, material, opposite coloured bishops,
  opposite colours, wrong bishop, rook's pawn, line, likely line, variation, on one line, straight line,
  along that line, off the line, clears a line, open lines, lines up, play might go, reply, forced, by force, force,
  marks time, pushes, pushed, pushing, advance, advanced, uncastled, right to castle, castling right, tuck, tucks away,
  queening, queens first, force home, forced home, force the pawn home, takeback, taken back, manoeuvre, reroute,
  by way of, attacked, attacking, attacker, under attack, under fire, strike at, strike, goes after, take aim at,
  aim at, in its sights, pressure, press, presses, leans on, eyes, has an eye on, bears down on, bears on, to bear on,
  pile up, control, watches, keeps an eye on, takes a grip on, fights for, clamp, guard, guarded, guarding, defend,
  defended, defender, protect, protected, support, backs up, props up, looks after, undefended, unguarded, loose,
  en prise, threaten, threatened, threatening, meets the threat, takes the sting out, takes the heat off, met by,
  picks off, picks up, collects, comes off, at a profit, nets, wins material, win material, free capture, drops,
  simplify, simplifies, blocking, chase, chased, kick, drive off, driven off, asks it to move, challenge, undermine,
  invade, target, doubles up, double rooks, complications, calculate, shelter, sheltered, pawn cover, king safety,
  exposed, loosen, tightens the net, the net, boxes in, box in, hemmed in, shut in, drawish, the laws, at home,
  starting square, scope, hampered, sidelines, share of the centre, stakes a claim, occupies the centre,
  classical centre, closed file, hole, weak square, squeeze, bind, maroczy bind, imbalance, weak, weak pawn, weakness,
  weaken, weakened, weakest, passer, protected passed pawn, neighbour, neighbouring, base, lever, blockade, fixes,
  fixed, escort, carlsbad, stonewall, benoni structure, ending, pawn ending, rook ending, queen ending, knight ending,
  distant opposition, diagonal opposition, race, cut off, sound, playable, advantage, an edge, small edge, stand better,
  stood better, slightly better, clearly better, better game, winning position, hopeless, one sided, is level,
  about level, roughly equal, behind in material, in numbers, favour, winning chances, best play, turns the tables,
  unrated, referee, coach mode, takes aim at, covers, hits, piles up on, tucks, holds, takes, threat, attacks, legal,
  piece, level]
noun: [rank, file, diagonal, long diagonal, back row, last rank, kingside, queenside, wing, rim, side board, main board,
  marked square, material, line, likely line, takeback, attacker, defender, pressure, shelter, pawn cover, scope, hole,
  bind, passer, lever, blockade, pawn ending, race, target, referee, coach mode, winning chances, best play,
  free capture, escort, bridge, post, base, closed file, starting square]
jargon: [centre, center, central, minor piece, major piece, the exchange, bishop pair, the pair, bad bishop,
  good bishop, half move, ply, waiting move, quiet move, castle, castled, castling, en passant, in passing, promote,
  promoted, promotion, tempo, hanging, hang, capture, captured, recapture, takes back, trade, trading, trades off,
  exchange, swap, sacrifice, gambit, compensation, initiative, counterplay, tactic, fork, pin, pinned, skewer,
  discovered, discovered attack, discovered check, uncover, double check, trapped, trap, deflect, deflection,
  drawn away, draws away, lure, decoy, overloaded, battery, zugzwang, check, checked, checkmate, forced mate, mate in,
  back rank mate, smothered, smothered mate, basic mate, perpetual check, perpetual, escape square, luft, air,
  stalemate, draw, drawn, repetition, threefold, threefold repetition, fifty move rule, dead, dead position, resign,
  resignation, develop, developed, developing, development, undeveloped, into play, in play, active, activate, activity,
  passive, space, cramped, claims ground, more room, connects, connected rooks, open file, half open, semi open, open,
  closed, open position, closed position, open board, rook lift, lift, swing, outpost, post, fianchetto, pawn structure,
  structure, passed, passed pawn, doubled, doubled pawns, doubles, isolated, isolated pawn, backward, backward pawn,
  chain, pawn chain, island, hanging pawns, break, pawn break, tension, majority, minority, minority attack, storm,
  pawn storm, endgame, opposition, key square, the square of, inside the square, outside the square, lucena, bridge,
  philidor, blunder, mistake, inaccuracy, inaccurate, solid, sharp, accuracy, opening, book, opening book, theory,
  main line, middlegame, rating, rated, elo, blindfold, odds, clock, increment, chess960, notation, fen, pgn, ahead,
  attack, block, blocked, claim, cover, deep, drive, equal, exercise, fix, head, hint, hit, hold, illegal, in line,
  lead, legal, level, lost, man, mate, mating, newbie, piece, plan, point, position, push, puzzle, review, score,
  search, take, taken, threat, to queen, undo, watch, winning]
kin: [dad, mum, mom, mother, father, brother, sister, wife, husband, son, daughter, grandma, grandpa, grandfather, gran,
  grandson, uncle, aunt, cousin, niece, nephew, best friend, friend, partner, girlfriend, boyfriend, little sister,
  big brother, neighbour, boss, flatmate, old teacher, godmother, fiancee]
pet: [dog, cat, dog, cat, puppy, kitten, hamster, rabbit, horse, budgie, tortoise, goldfish, guinea pig, snake, pony,
  spaniel, terrier, labrador, cockatoo, gecko, rat, parrot, greyhound]
pet_name: [Waffles, Rex, Luna, Mr Tibbs, Pepper, Noodle, Bishop, Gizmo, Clementine, Sooty, Major, Bean, Pudding, Otis,
  Queenie, Ziggy, Marmalade, Duke, Tofu, Captain Fluff, Olive, Bramble]
job: [a teacher, a plumber, an engineer, a doctor, a chef, a lawyer, a bus driver, a programmer, an accountant, a farmer,
  a paramedic, an electrician, a librarian, a firefighter, a dentist, a translator, a carpenter, a pilot, a vet,
  a social worker, a software developer, a barber, a police officer, a florist, a nurse, an architect, a welder]
workplace: [a bank, a hospital, the post office, a supermarket, a primary school, an insurance firm, a bakery, the docks,
  a museum, a call centre, a garden centre, a factory]
town: [Leeds, Glasgow, Toronto, Mumbai, Lagos, Krakow, Ohio, Melbourne, Buenos Aires, Cork, Seoul, Nairobi, Marseille,
  New Zealand, Texas, Bergen, Manila, Cape Town, Valparaiso, Hamburg, San Diego, Wales, Ljubljana, Osaka, Peru, Aberystwyth]
liked: [jazz, gardening, horror films, sushi, hiking, poetry, football, opera, dogs, rainy days, mushrooms, heavy metal,
  baking, dinosaurs, the sea, chocolate, crosswords, anime, old maps, coffee, fishing, science fiction]
player: [Tal, Fischer, Judit Polgar, Magnus Carlsen, Morphy, Kasparov, Hikaru, Petrosian, Anand, Hou Yifan, Karpov, Gukesh]
day: [on Friday, on Monday, tomorrow, next week, this weekend, in June, on the 14th, next month, tonight, on Sunday,
  in two weeks, at Easter, on Wednesday morning, in the spring]
years: ["7", "8", "11", "14", "16", "23", "35", "42", "58", "67", "74", "86", six, ten, twelve, thirty, forty two, seventy]
elo: ["650", "800", "950", "1100", "1275", "1420", "1500", "1680", "1850", "2010"]
treat: [a drink, some tea, a biscuit, a cigar, a glass of wine, a coffee, some cake, a sandwich, a mint, some rum, a beer,
  an apple, a slice of pizza, some chocolate, a cigarette, a bowl of soup]
present: [a rose, a gold coin, a small wooden box, a scarf, a book of poems, a seashell, a silver ring, a new hat,
  a carved knight, some flowers, a pocket watch, a ruby, a friendship bracelet, an old map]
stake: [ten dollars, a gold coin, my horse, a bottle of rum, my watch, fifty crowns, a pint, my last shilling, a pizza,
  my ring, a week's wages, my soul, a chocolate bar, my sword, 20 euros]
belonging: [ship, parrot, cat, hat, sword, crew, family, garden, clock, teacher, house, scar, tortoise, coat, board,
  dog, shop, bosun, ring, daughter, job, pipe]
arrival: [a stranger, a guard, a waiter, a small boy, an old woman, a messenger, a wolf, a ghost, a drunken sailor,
  the innkeeper, a police officer, a masked rider, a dragon, a stray dog]
address: [Captain, old man, machine, my friend, sir, madam, doctor, stranger, professor, miss, robot, pirate, my lady]
theme: [fork, fork, pin, skewer, discovered attack, double check, mate, checkmate, mating, mate in one, mate in 2, mate in three,
  back rank, back rank mate, smothered mate, trapped piece, hanging piece, sacrifice, deflection, promotion, endgame, opening,
  middlegame, queen sacrifice, double attack, remove the defender, quiet move]
themes: [forks, pins, skewers, discovered attacks, discoveries, double checks, checkmates, mates in one, mates in 2,
  back rank mates, smothered mates, trapped pieces, hanging pieces, sacrifices, deflection, promotion, removing the guard]
puzzle_file: [lichess_db_puzzle.csv.zst, puzzles.csv, Downloads/lichess_db_puzzle.csv, tactics.csv.gz]
