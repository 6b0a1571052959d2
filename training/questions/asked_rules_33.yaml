# Model-written and model-labelled. The format is in ../README.md.

castling:
  "Castling needs one of your": |
    no: He took my kingside rook with his bishop right on its home square. I took the bishop back. Is there any kind of castling left on that side?
    yes: I've lost one rook completely, and my friend says that means no castling at all. The other hasn't moved. Can I castle with it?
    no: Does the king get to jump two squares by itself if the rook's gone?
  "You can castle on either": |
    I've only ever castled toward the near rook. If I wanted to go the other way, or as black, which squares would the pieces finish on?
    yes: My friend thinks white can only castle right and black only left. Can both colours go both ways?
    What's the final position after castling kingside?
  "Only the king and a rook": |
    no: My daughter's rook was captured, so she wants to castle with her bishop as a substitute. Is there any rule allowing that?
  "Castling tucks the king behind": |
    I castle because I was told to, but it just seems to trap my king in a corner where he gets back rank mated. What's the benefit supposed to be?
  "Kingside castling is quicker": |
    I have the choice of both castles in a lot of my games and just pick at random. How should I decide between the short and long one?
  "Pawn moves don't affect the": |
    yes: I've advanced all three pawns on the kingside, so there's no shelter there. My opponent says that makes castling illegal rather than just unwise. Can I castle?
  "An attack on the king's path": |
    yes: For several moves his queen was covering the square next to my king so I couldn't castle. We've now traded queens with my rook and king unmoved. Is it back on?
  "Castling is an ordinary legal": |
    yes: I castled against my grandmother, and she accused me of moving two pieces and said she'd never seen such a thing. It is a legitimate move, isn't it?
  "On most websites you castle": |
    I tried moving my rook next to the king and then the king, but the website ended my turn after the rook. What's the trick for castling online?
  "There is no deadline for": |
    yes: We were deep in an endgame with about five pieces each when my opponent suddenly castled. I thought that was an opening thing only. Was it legal?
  "In queenside castling the": |
    yes: I castled long while his bishop was attacking b1, and he said that I'd castled through check. But my king only goes to c1. Was my move legal?
  "Illegal castling is taken": |
    In a rated game I castled, and my opponent reminded me that I'd moved the king earlier. I put the pieces back. Am I now forced to move something in particular?
  "Castling is meant as a precaution,": |
    A rook can pass through attacked squares all day, so it seems odd to me that the king can't while castling. Is there some logic behind it?
  "Put off castling when it": |
    My opponent's pawns are already storming the kingside, and my habit is to castle there on move six regardless. Are there times when I should hold off?
  "Long castling, on the queen's": |
    I finally cleared the knight, bishop and queen from the left of my king. I've never castled that way. How far does each piece go?
  "You can't castle while you": |
    no: can u castel in check
    no: can you casle out of check
  "An earlier check doesn't": |
    yes: can you castel after being checked
  "In castling the king moves": |
    how do you castel

en_passant:
  "In en passant the capturing": |
    I get when en passant is allowed, but on a real board I never know where to put my pawn afterwards, on top of his or behind it. Which is it?
    no: My pawn was only on the fourth rank, as white, when his pawn double stepped on the next file. They aren't side by side. Can I take in passing?
  "There is no limit on en passant.": |
    yes: I got two en passants in the same game, and my friend said the second was illegal since it's a special move like castling. Was the second one OK?
  "En passant follows the usual": |
    yes: His pawn jumped two squares and attacked my king. My pawn is right beside it. Can I get out of check by taking it in passing?
  "Like any move, en passant": |
    no: Everything seemed right for en passant, but my king was on the same row with his rook at the other end, and only the two pawns in between. Can I play it?
  "If en passant is your only": |
    yes: I was hoping for stalemate, then he double stepped a pawn next to mine. En passant is my only move. Do I really have to take?
  "En passant needs all of these:": |
    I feel like en passant appears at random in my online games. Sometimes the dot's there and sometimes not. What does it depend on?
  "\"Google en passant\" is an": |
    I posted a screenshot asking about a weird pawn capture, and got forty replies saying "google en passant" and "holy hell". What's the joke?
  "When a pawn advances two": |
    what is on pawn sant
    what is an passant
    whats en passe
    how does enpassant work

promotion:
  "A pawn can't become a king,": |
    no: Just curious, since kings are the most important, why would anyone pick a queen? Can't I pick a king when my pawn gets to the end?
  "A promoted piece is exactly": |
    yes: My friend says a queen that used to be a pawn can't move backwards, since it's still a pawn underneath. Can it move like a real queen?
  "A pawn promotes only on the": |
    yes: My pawn's going to arrive in the very corner of the board. Does that square count for promotion like the others?
  "A promotion is final. The": |
    no: I chose a knight to give check, and now I'd really prefer a queen. Can I trade it in later?
  "One side can have at most": |
    My friend claims that he once had eleven queens in a game. I think he's lying. What's the most that's possible?
  "Any number of your pawns": |
    yes: I've already turned one pawn into a queen and now a second is about to arrive. My opponent says one per game. Can I promote again?
  "A pawn can't promote straight": |
    no: My pawn's on the seventh and his king has planted itself right in front. Can I still promote somehow by pushing?
  "The pawn's owner chooses": |
    no: My grandad says that the pawn becomes whatever piece started on the square it reaches, so mine has to be a knight. Is that right?
  "Under FIDE rules an upside-down": |
    no: At a tournament I couldn't find a queen, so I turned a rook upside down and said queen. The arbiter ruled that it was a rook. Shouldn't it have been a queen?
  "Promoting a pawn doesn't": |
    no: My opponent got a pawn to my back row and stuck out his hand as if he'd won. I still have lots of pieces. Is the game over?
  "Promotion isn't limited to": |
    yes: can you have too queens
    yes: are you aloud 2 queens
  "A pawn that reaches the far": |
    what happens when a pon gets to the other side

promotion.underpromotion:
  "Underpromotion is choosing a": |
    The menu offers me a queen, rook, bishop and knight, and I can't imagine ever wanting the last three. When would they be better?
  "Most sites show a menu of": |
    I had a puzzle-like position where I needed a knight, but as soon as I pushed the pawn it was a queen and I stalemated. How do I get the choice back?

check:
  "Every piece but the king": |
    yes: I nudged a pawn up so that it's diagonal to her king, and she says she won't move for a pawn. Does she have to treat it as a real check?
  "A check by itself wins nothing,": |
    no: My five year old thinks he's won each time he says check, and gets very upset when I move away. Is a check any sort of win?
  "A queen, rook or bishop checks": |
    yes: My opponent said check, and I couldn't see why until he pointed to a bishop in the opposite corner. Does it count from that far away?
  "A check can't pass through": |
    no: My friend's rook is lined up with my king but my pawn's between them. He keeps saying check. Am I actually in check?
  "A pawn gives check just as": |
    no: My king is standing right in front of his pawn, blocking it. He says I'm in check and must move. Am I?
  "If there is just one way": |
    yes: I'm in check, and the only legal move is to take his protected rook with my queen, which loses her. Is there really no alternative but that or resigning?
  "A piece pinned to your king": |
    no: He checked me with a knight, and my pawn could take it, except that the pawn's on the same file as my king and his rook. Can I take?
  "You never have to give check": |
    no: My friend says that once you begin a series of checks you have to continue until you run out, like jumps in checkers. Is that right?

checkmate:
  "Saying \"checkmate\" doesn't make": |
    yes: My opponent said checkmate very confidently, but I can see a free square for my king. Can I just move there and carry on?
  "Calling checkmate wrongly doesn't": |
    no: I got excited and said checkmate when it was only check. My brother says that's an automatic loss. Is it?
  "To be sure that it is mate,": |
    When we play on a real board there's no computer to tell us that it's over, and we spend ages staring. Is there a routine for confirming mate?
  "To give mate, take away the": |
    I usually end up with a queen and a rook against a king but then just check him round and round. What's the principle for actually finishing?
  "The first checkmate wins,": |
    yes: We were racing, each with a mate ready. She got hers in one move before mine. I feel that it should be a tie, but does she simply win?
  "In check the king is attacked": |
    whats the difference between check and check mate

king:
  "The king can step one square": |
    yes: My grandson tells me that the king can't go backwards since kings never retreat. It sounds noble but I doubt it. Can he go back?
  "The king moves just one square": |
    no: My friend slides his king along like a rook whenever I attack it. He says the king is the most powerful so he can. Can he?
  "The king can't swap places": |
    no: A boy at school swaps his king with any piece that he likes, once per game, and calls it castling. Is that allowed?
  "What matters is whether the": |
    yes: I want to walk my king right up to his rook from the diagonal so as to attack it. Is my king allowed to stand that near?
  "None of the pieces can capture": |
    no: My pawn is diagonal to his king and he didn't move. My daughter says that the pawn can now eat the king. Can a pawn do so?
  "The king is important as": |
    It seems backwards that the piece the whole game depends on can barely move, while his wife does all the work. Why was it designed so?
  "There is no escape move for": |
    no: My father-in-law says that a king in check has a one-time right to leap like a horse. He's used it on me twice. Is it real?
  "The king can capture any": |
    yes: can the king tak peices
    yes: can king capture other peice if its not protected
    yes: is the king aloud to kill
    yes: can a king take a peace that is checking him
    yes: can da king eat
  "The king can't take a protected": |
    no: can the king take a protected peice
    no: is the king aloud to take a piece thats being gaurded
  "Two kings can never stand": |
    no: can to kings be next to eachother
    no: can kings be beside eachother

queen:
  "The queen moves any number": |
    I'm brand new, and I keep hearing that the queen's the best piece, but I only move her one step at a time. How is she meant to move?
  "The queen goes in any of": |
    yes: My opponent's queen went all the way from one side of the board to the other diagonally. Is there really no limit on distance?
  "The queen can be captured": |
    yes: I left my queen where a bishop could get her, and he just took her without saying anything. I thought there was some warning, like check. Can he do that?
  "The queen can capture any": |
    yes: There's a rook at the far end of the same row as my queen with nothing in between. Can she take it from that distance?

rook:
  "The rook can't jump over": |
    no: My rooks are always stuck behind the pawns, and my son just lifts his over the top to get them out. Is he allowed to?
  "The rook never moves diagonally,": |
    no: My friend says the castle moves straight but captures diagonally, like a pawn. Is that so?
  "The rook moves any number": |
    I've got the two castle-looking pieces in my corners and never use them as I don't know what they do. How do they move?

bishop:
  "A diagonal is all one colour,": |
    no: I've been trying all game to get my white-squared bishop to attack his king on a black square. Is there some way to switch it over?
  "The bishop can't jump. A": |
    no: On my first move I brought my bishop out over the pawns, like I do with the horse. My friend said no. Can't bishops do that?
  "Your two bishops start on": |
    I just noticed that both my bishops are on light squares and I haven't promoted anything. How could that have happened?

knight:
  "The knight moves in an L:": |
    I'm 70 and learning with my granddaughter. I've got the hang of everything except the horse, which seems to go anywhere. What's its pattern?
    how does the nite move
  "The knight's L can point": |
    yes: My knight's trapped at the far end of the board and the only safe squares are back toward me. Is it allowed to jump backwards?
  "Two squares and then one,": |
    yes: My book draws the knight going two up and one across, but my friend goes one up and two across. Are they both legal?
  "A knight can capture any": |
    no: His queen is standing right next to my knight, and I tried to take her, but the app refused. Can't a knight take something that close?
  "The knight is the only piece": |
    yes: can the night jump over peices

pawn:
  "A pawn moves one square straight": |
    The pawns confuse me more than anything. They go one, sometimes two, and sometimes at an angle. Could you set out how they work?
  "The two-square step is a": |
    yes: I'd like to play a quiet opening with the pawn going only one square, but I've only ever seen it go two. Is one square allowed?
  "After a capture a pawn stays": |
    My pawn took a knight and is now in a different column from where it began. Does it carry on from there or go back?
  "A king can capture an unprotected": |
    yes: My king has walked up behind his pawns, which have nobody guarding them. Can he take them from behind?
  "A pawn never turns round": |
    no: My pawn reached the last row and my friend told me to turn it round and walk it back the other way. Is that what happens?
  "A pawn never moves or captures": |
    no: can pons move backwards
    no: can a pawn go backwords
  "A pawn captures one square": |
    no: can pawns attack foward
    yes: do pawns only kill diagnally

capturing:
  "You capture by moving your": |
    I know how all the pieces move now, but the guide never said what you actually do to take one. Do you jump it or land on it?
  "A square holds only one piece.": |
    no: My toddler likes to put the horse and the pawn on the same square. My older kid says that's fine if they're on the same team. Is it?
  "Any piece can capture any": |
    yes: My friend won't let my knight take his rook as a rook is worth five and a knight only three. Can a cheaper piece take a dearer one?
  "A piece is protected when": |
    yes: My opponent said "you can't take that, it's protected" when I went to capture his knight with my bishop. Am I allowed to anyway?
  "Only the king has to keep": |
    yes: I moved my queen across a square that his pawn attacks, and he tried to take her on the way. Is she allowed to pass through safely?
  "Pieces of the same kind can": |
    yes: Our queens are facing each other on an open column, and my friend says that queens can't attack each other out of respect. Can I take his?
  "You can't buy, swap or rescue": |
    no: My kids have started trading captured pieces back, a rook for two bishops and so on. Is there any basis for this in the rules?

turns:
  "A turn is one move of one": |
    no: My nephew says that you can move two pieces in a turn if they're both pawns. I've never heard of that. Can you?
  "Colours are usually drawn": |
    My two sons both want white every time and it ends in tears. How do proper players decide who gets which colour?
  "Moving first gives White": |
    I've noticed that I win more with white than black. Is that just me, or does going first really give an edge, and how much?
  "Only a pawn or a knight can": |
    yes: I opened by bringing my horse out and my opponent said you must move a pawn first. Was my opening move legal?
  "White moves first by convention,": |
    My students asked why it's white that gets to start and not black, and I didn't have an answer. Is there a reason?

turns.illegal_move:
  "An illegal move is taken": |
    I'm running a little tournament at work, and I need to know what to do if somebody makes a move that isn't allowed. What's the standard procedure?
  "If your opponent makes an": |
    In my league game my opponent moved a pinned knight. I wasn't sure whether to tell him, stop the clock, or fetch someone. What's the right way?
  "An illegal move found after": |
    no: Going through my lost game at home, I found that my opponent had castled illegally on move 12. Can I get the result overturned?
  "A move that lets your opponent": |
    yes: The app won't let me move into check, but it happily let me make a move that got me mated next turn. Is such a move legal?

draws:
  "Either player may offer a": |
    My game is completely blocked and I'd be happy with a tie. I've never offered one in person. What do I say, and when?
  "With only your king left,": |
    I'm down to just my king against a queen, but my opponent is a beginner too. Rather than resign, what should I be aiming for?
  "Top players draw often because": |
    I followed a big tournament and nearly every game was a draw, some in under an hour. Why does that happen so much at the top?
  "Offering a draw when you": |
    yes: I blundered my queen and offered a draw straight away, and my opponent was quite annoyed. Is that considered bad manners?
  "A draw offer can't be withdrawn.": |
    no: I offered a draw, and while he was thinking I spotted a winning move. I said never mind. Can I take the offer back like that?
  "A draw offer can't be saved": |
    no: My opponent offered a draw earlier and I said "let me see" and played on. Now I'm worse. Can I take him up on it?

stalemate:
  "Stalemate is just one kind": |
    My friend calls it a stalemate when we agree to stop, or when only kings are left. I think that's the wrong word. What's the difference from a draw?
  "Any legal move, however bad,": |
    yes: My king can't move, and my only other move is to give away my rook for nothing. My friend says I must. Do I have to?
  "To play for stalemate, get": |
    I'm hopelessly behind but I've heard that you can sometimes trick people into stalemate. How do you set that up?
  "Stalemate is when the player": |
    what is a stale mate in chess
    wats a stalemait
  "Stalemate is a draw because": |
    why is a stale mate a draw

repetition:
  "Threefold repetition has to": |
    no: We repeated the position at least three times in a club game, but nobody said anything and I went on to lose. Shouldn't it have been drawn automatically?
  "To avoid a repetition when": |
    I keep checking the king back and forth while I think, and then the site calls a draw. How do I avoid this when I'm winning?

fifty_moves:
  "The fifty-move rule applies": |
    no: My friend says that the fifty move count only starts when someone is down to a bare king. Is that right?
  "Checks, castling and other": |
    no: I gave lots of checks during the fifty moves, so I assumed the count kept restarting. The site still called a draw. Don't checks reset it?

insufficient_material:
  "A single pawn is enough to": |
    no: I've only a king and a pawn, and my opponent says it's insufficient material as a pawn is just one point. Is it a draw?
  "A king with a queen or a": |
    yes: I've got just a rook and king against his king, and he says it's impossible to win, so we should stop. Is a rook enough?

clocks:
  "A chess clock is two timers,": |
    I'm going to a club where they use those double clocks and I've never touched one. What do I do with it during the game?
  "Checkmate ends the game the": |
    yes: In a blitz game I put my queen down for mate, and my time ran out before I could hit the button. My opponent claims the win. Is it my game?
  "If both clocks have run out": |
    We were so absorbed that when we finally looked at the old wind-up clock both flags were down. Who wins?
  "Play familiar and forced": |
    I lose about a third of my rapid games on time, usually from good positions. What can I do to use the clock better?
  "A single pawn is enough to": |
    yes: My opponent had one pawn on the other side of the board, nowhere near promoting, when my time ran out. He got the win. Is that how it should be?

clocks.increment:
  "An increment is time added": |
    A friend invited me to a game listed as 5+3. I get that the five is minutes, but what's the three?
  "If a clock goes up during": |
    no: I had my opponent down to one second, but each time he moved his clock went back up. Is he using some kind of hack?

clocks.speeds:
  "Slower games teach more,": |
    I'm new and I've been playing only three minute games as they're quick, but I'm not getting any better. What time control should I be using?

clocks.flag:
  "The clock is part of the": |
    no: I was down a rook, but he had five seconds, so I just shuffled until he ran out. He sent me an angry message. Did I do something unsporting?

resigning:
  "Strong players resign when": |
    I'm about 600 and give up whenever I lose my queen. People say that I should play on. When does resigning make sense?
  "Online, leaving a game or": |
    yes: My train went into a tunnel in the middle of a game and when I reconnected it said I'd lost. Is that what normally happens?
  "An online game is aborted,": |
    My opponent didn't make a first move and after a while the game just vanished, with no result. What happened?

touch_move:
  "Touch-move covers only deliberate": |
    no: I touched my bishop intending to move it, then saw that it was pinned to my king and couldn't go anywhere. My opponent says I lose my turn. Do I?
  "In a friendly game touch-move": |
    My brother suddenly starts enforcing touch move whenever it suits him in our kitchen games. What's the convention for casual play?
  "In a tournament, if you touch": |
    yes: I went to castle, picked up the rook first, and my opponent insisted that I could now only move the rook. The arbiter agreed. Is that really the rule?

touch_move.adjust:
  "\"J'adoube\" is French for": |
    My pieces end up off centre and it bothers me, but I'm scared to touch them in a tournament. Is there something I can say first?

touch_move.etiquette:
  "If your opponent won't move,": |
    I had mate in two and my opponent simply stopped moving with twelve minutes left. Is there anything I can do other than wait?
  "Making needless extra queens": |
    My opponent wouldn't resign, so I made four queens before mating. He called me a jerk. Is doing that considered rude?

setup:
  "The king is the tallest piece,": |
    I picked up a second-hand set and two of the tall pieces look almost the same. One has a little cross and the other a ring of points. Which is the king?
  "Each side starts with 16": |
    I found a box of chess pieces at a charity shop and want to know if it's complete before buying. What should be in it?
  "Black's set-up mirrors White's,": |
    yes: When I sit on the black side my queen's on the right, but on the white side she's on the left. Is that really correct?
  "If you find in mid-game that": |
    Fifteen moves in, my opponent tried to castle and we found that his king and queen had been swapped from the start. What do the rules say?
  "Many sets include a spare": |
    I've set up my new board and have two queens left over, one of each colour. Did I miss a square, or what are they for?

setup.chess:
  "The rules in brief: White": |
    My grandson's visiting tomorrow and wants to play chess, and I haven't since about 1975. Can you give me the essential rules quickly?
  "An unfinished game has no": |
    Our lunch hour ended in mid game, and my colleague says that he wins since he'd taken more pieces. How is an unfinished game decided?
  "Common house rules that aren't": |
    I've just learned that the way my family plays has at least two made up rules in it. What other false rules are common?
