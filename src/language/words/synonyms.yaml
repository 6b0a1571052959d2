# Words that the classifier treats as alike, so that an example with one also teaches the others.
piece: pawn knight bishop rook queen king
pieces: pawns knights bishops rooks queens kings
man: piece figure guy soldier unit
men: pieces figures guys men soldiers troops army forces units
colour: white black ivory ebony
good: good fine safe strong sound decent smart wise clever correct reasonable sensible great nice solid accurate brilliant
  playable viable prudent promising alright excellent awesome genius
bad: bad wrong stupid silly dumb terrible risky weak awful poor foolish dubious horrible unwise reckless unsound rubbish
error: mistake blunder error inaccuracy slip misstep goof howler folly
errors: mistakes blunders errors inaccuracies slips
best: best strongest top optimal perfect ideal finest wisest smartest
better: better stronger safer smarter wiser preferable superior
take: take capture eat kill grab snag slay chop steal nab seize snatch
takes: takes captures eats kills grabs slays
taking: taking capturing eating killing grabbing
took: took captured ate killed taken eaten grabbed slain stole
trade: trade swap exchange
trading: trading swapping exchanging
move: move play put push advance bring slide place
moved: moved played pushed went advanced brought
moving: moving playing putting pushing advancing bringing
defend: defend protect guard cover support shield
defends: defends protects guards covers supports defending protecting guarding covering supporting
defended: defended protected guarded covered supported
attack: attack hit target threaten menace
attacks: attacks hits targets attacking hitting targeting eyeing aiming controls controlling
loose: hanging loose undefended unprotected unguarded vulnerable
danger: danger peril trouble risk jeopardy dangers
show: show display print list give read reveal output render recite
explain: explain describe define clarify teach elucidate enlighten
hint: hint clue tip suggestion pointer nudge advice hints clues tips suggestions guidance counsel recommendation
suggest: suggest recommend advise propose
point: point purpose reason reasoning logic rationale intention motive
legal: legal allowed permitted possible valid lawful permissible able
winning: winning losing ahead behind leading
undo: undo retract revert rewind reverse takeback unplay unmove
resign: resign surrender concede forfeit yield capitulate resigns resigning resignation
tie: tie truce
game: game match battle duel round contest
level: level difficulty strength skill
strength: newbie easy normal hard master max beginner medium expert maximum intermediate novice
persona: persona character personality opponent personas characters personalities opponents
analyse: analyse review annotate critique dissect
evaluate: evaluate assess judge rate grade appraise
considering: considering contemplating pondering debating weighing mulling
maybe: maybe perhaps possibly probably
suppose: suppose supposing imagine assuming assume hypothetically
now: now here currently presently
want: want wish desire
last: last previous latest recent prior
can: can could may
should: should shall ought must
thanks: thanks cheers thank
hello: hello hi hey hiya howdy greetings heya
bye: bye goodbye farewell cya adieu ciao goodnight byebye
person: dad mum brother sister friend teacher grandpa grandma wife husband son daughter uncle aunt cousin father mother
  grandson granddaughter grandad nephew niece boss neighbour roommate girlfriend boyfriend colleague
star: magnus carlsen kasparov fischer hikaru tal karpov capablanca morphy nakamura gukesh
term: fork pin skewer gambit fianchetto outpost tempo stalemate zugzwang zwischenzug opposition development promotion
  repetition threefold perpetual notation battery windmill desperado decoy deflection triangulation prophylaxis initiative
  minimax underpromotion increment forks pins skewers gambits outposts intermezzo overloading interference luft blockade
  fortress lucena philidor adoube jadoube middlegame zeitnot xray discovery isolani transposition novelty simplification
  pruning quiescence fianchettoed skewered clearance attraction swindle
opening: sicilian french caro italian ruy lopez london scandinavian english najdorf slav nimzo vienna scotch dutch pirc
  catalan indian dragon spanish grunfeld gruenfeld benoni alekhine petrov petroff reti giuoco evans berlin budapest benko
  trompowsky colle sveshnikov stafford danish englund scandi qgd qga
number: "2 two three four five six seven eight nine ten fifteen twenty thirty"
everyday: coffee tea pizza pasta soup cake bread rice dinner lunch breakfast snack biscuit chocolate beer wine sandwich cheese recipe
  restaurant kitchen oven kettle fridge garden house flat room door doorbell window bed sofa car bike bus train plane flight traffic
  road shop shopping supermarket bank office job work meeting email essay homework exam school university maths
  football tennis cricket basketball golf cup olympics film films movie movies netflix tv television music song songs band guitar
  piano concert novel poem poetry weather rain raining snow sun sunny wind cold hot summer winter holiday holidays birthday wedding
  christmas weekend monday friday sunday cat cats dog dogs puppy kitten hamster fish bird rabbit dinosaur dinosaurs baby kids children
  doctor dentist hospital knee knees headache tooth phone laptop internet wifi money rent taxes bills news politics election president
  paris france spain england america india poland brazil china germany city town country beach park zoo church laundry dishes
  shoes hair shirt minecraft fortnite roblox pokemon youtube tiktok instagram
