# Model-written and model-labelled. The format is in ../README.md.

king:
  "The king can capture any": |
    yes: My granddaughter moved her bishop beside my king and said "ha, check". Nothing of hers was protecting it. I haven't played in decades, may I simply take it with the king?
    yes: Been playing for a month and only ever move my king away from things. A video showed a king capturing a knight. Is that something I can do too?
    no: A coworker who claims to be good told me that kings can't take pieces, only block and run. I lost because of it. Was he telling the truth?
    yes: We were down to very few pieces and my king ate three of his in a row as they were all undefended. He says a king can't do that much damage. Can it?
  "The king can't take a protected": |
    no: I had one way out of check, taking the rook with my king, but the rook was backed up by a queen. My friend called it mate. Could I have taken it anyway?
    yes: My son's king gobbled my knight although my bishop was defending the knight. I told him he has to put it back. Is that correct?
    The site lets my king take some pieces that are next to him but not this bishop, and I can't see the difference. What decides it?
  "A king can capture a queen": |
    yes: I thought the queen was untouchable for the king since she attacks him from every side. But my opponent's king just took her when she had no support. Is that right?
    no: I lost to the four move trick and I keep thinking that my king could have just taken the queen. The bishop was behind her. Could he?
  "Two kings can never stand": |
    no: Near the end my friend moved his king to touch mine, and said that since his rook protects it I can't take and it's checkmate. Is that a legal move?
    yes: I was teaching a kid and said that kings always have to keep a square between them. He asked if that includes diagonals. Does it?
  "The king is never captured.": |
    no: My wife and I learned from a cheap box with no rules, and we play until one of us captures the king. Someone said that's wrong. Are you meant to capture it?
  "If you put or leave your": |
    no: I'm new and often don't see bishops. Yesterday I moved my king into one's path and my friend took it and put the set away. Does a slip like that lose the game?
  "A king with no safe square": |
    My opponent has my king hemmed in so that it can't go anywhere, but he hasn't checked me and I've a rook and pawns that can move. What happens now?

check:
  "A check must be answered": |
    yes: I'm teaching my son and he asks why he can't just carry on attacking when I check him. Is he really required to stop the check first every time?
  "You may never put your own": |
    no: I had a beautiful knight fork available, but moving the knight would open a diagonal from his bishop to my king. Is there any way I can still play it?
  "You don't have to say \"check\".": |
    no: My father-in-law considers it cheating if I don't say check, and takes my move back. I thought that it was optional. Is it required?
  "A check counts whether or": |
    yes: I put my friend in check quietly, he moved something else, and when I pointed it out he said it's too late as I never called it. Does he still have to fix it?
  "Any of your pieces may capture": |
    yes: His queen checked me and I took her with my knight. He says that in check I'm only allowed to move the king or block. Was capturing legal?
  "Three checks, or any other": |
    no: A boy in my daughter's class says he wins whenever he checks three times, and he's been "beating" everyone like this. Is it a rule of normal chess?
  "A check from a knight or": |
    no: His horse checked my king and I put my bishop on one of the squares between them. He laughed and said that it does nothing. Can't I block?
  "Both kings can never be in": |
    My nephew and I somehow reached a position in which his rook attacks my king and my bishop attacks his. Neither of us knows what to do. What went wrong?
  "Only a king can be in check.": |
    no: My aunt says "check on the queen" and insists I must move her immediately, like with the king. Is that part of the rules?
  "You can't answer a check": |
    no: We both had attacks going. He checked me first, and I ignored it and played checkmate. I say mate ends the game. He says my move's illegal. Did I win?

checkmate:
  "It isn't mate while any way": |
    no: I checked with my bishop and the king had no squares, so I shook hands and said good game, but she pushed a pawn into the diagonal. Was it checkmate?
  "There is no checkmate without": |
    no: My kid has my king stuck in the corner, not attacked, and I still have a pawn to move. He's shouting checkmate. Is he right?
  "Checkmate stands whether or": |
    yes: I made a move and said only "check", but it was actually mate. My friend says I don't get the win since I didn't call it. Do I win?
  "Any piece but the king can": |
    yes: I finished a game by pushing a pawn, protected by my king, that attacked his king with no way out. My uncle says it doesn't count with a pawn. Does it?
  "The first checkmate wins,": |
    no: My brother says that as white moved first, black is owed one last move after being mated, and if that mates too it's a draw. Is he right?
  "Calling checkmate wrongly doesn't": |
    no: At school there's a rule that if you say checkmate and it's not, you lose straight away. Is that in real chess?

stalemate:
  "Stalemate is a draw, however": |
    no: I had my boyfriend down to a king with no legal moves and no check, and I'm claiming it as a win. He says it's a draw. Is it my win?
    yes: The computer had a whole army and I only had my king, which couldn't move, and it said stalemate. Does that mean that I actually tied with it?
  "A king that is trapped but": |
    I finally got a pawn to the end and had two queens against a lone king. Then a move later it was over as a stalemate with him unable to move. Why is that not a win?
    Playing my coach, I closed in on her king until it had no moves, and she smiled and said draw. I was too embarrassed to ask. Why was it a draw?
  "A stalemated player doesn't": |
    no: When one of us can't move we just say "pass" and the other keeps going until checkmate. Is that the proper way to handle it?
  "Stalemate is a draw because": |
    I come from Go and shogi, where being out of moves doesn't save you. What is chess trying to achieve by making it a draw?
  "To avoid stalemate, ask before": |
    Five of my last ten wins turned into stalemates when the opponent had only the king. It's driving me mad. What should I be doing on each move?
  "Playing for stalemate is": |
    no: My opponent called me a coward for not resigning and sneaking a stalemate. Was that unsportsmanlike of me?

pawn:
  "A pawn never moves or captures": |
    no: My pawn had gone past his rook, which was now one square behind it at an angle. I captured it and he protested. Was I allowed to?
  "A pawn goes diagonally only": |
    no: My grandson moves his pawns diagonally all the time, like draughts, even when there's nothing to take. Is that a legal way to move them?
  "A pawn never moves sideways.": |
    no: Our pawns were locked, so my friend shifted his one square sideways to get around mine. He says pawns may do that when stuck. Can they?
  "Once a pawn has moved, it": |
    no: I pushed a pawn one square at the start, and now I'd like to use its two-square move as I never did. Is it still available?
  "A pawn may capture on its": |
    yes: My opponent's bishop came deep into my side, diagonal to a pawn that had never moved. I took it, and he said pawns can't capture from home. Can they?
  "A pawn's two-square step can": |
    no: My cousin moved his pawn two squares forward on its first move and knocked off my knight that was standing there. Is that a valid capture?
  "The two-square step is a": |
    yes: I always open by moving a pawn just one square, and my friend says that the first move has to be two. Am I allowed just one?

promotion:
  "Promotion isn't limited to": |
    yes: We had no spare queen, so my friend said I had to settle for a rook from the captured pile. By the real rules, was I entitled to a second queen?
    no: My granddad says that in his day nobody could have two queens, and that's still the rule. Is it still the rule?
  "Promotion is compulsory. A": |
    no: My pawn reached the end but I couldn't decide, so I left it as a pawn and said I'd choose later when I saw what I needed. Is that allowed?
  "The new piece goes on the": |
    no: When my brother gets a queen for his pawn, he puts her back beside his king at home, where she's safe. Is that where she goes?
  "A pawn needn't survive a": |
    no: I reached the last row and my opponent captured the pawn, saying it wouldn't have become a queen until my next turn anyway. Is there really a delay?
  "A pawn promotes however it": |
    yes: My pawn was blocked on the seventh but could take a bishop on the last row. My friend said it'd stay a pawn if it got there by taking. Does it promote?
  "A pawn can't become a king,": |
    no: My daughter got her pawn across and asked for a second king so they could be friends. I said I'd look it up. Can she?

castling:
  "You can't castle while you": |
    no: Tournament game, I got checked by a knight and castled without thinking. My opponent said nothing. Was it actually a legal move?
  "The king may not cross an": |
    yes: My opponent put a bishop on a long diagonal and said "now you can't castle", although it isn't attacking my king, only the square beside him. Is he right?
  "An earlier check doesn't": |
    no: I read in an old book that a king who has been checked forfeits the privilege of castling. Is that so under today's rules?
  "Once the king has moved you": |
    no: My king sidestepped a check on move eight. It's now move twenty, he's back in the middle, and the rook is untouched. Is castling on?
  "Every square between the": |
    no: My friend castled with his bishop still next to the king, just lifting the king over it. He says that castling is a jump. Was it legal?
  "The king always moves exactly": |
    no: We've always castled by simply swapping the king and the rook, so the king ends in the corner. Online it looks different. Were we doing it right?
  "Each player can castle only": |
    no: My opponent castled early, and later when I attacked he did the same swap again with the rook next to his king. Can you do it twice?
  "Only the king and a rook": |
    no: A kid at the library castled his queen with her rook and said it's called queenside castling. Is that what it means?
  "Castling can't save you from": |
    no: My friend mated me in the centre, and I said wait, I haven't used my castle yet. He says that it doesn't matter. Can I castle out of it?

en_passant:
  "If a pawn moved diagonally": |
    I've been using a chess app for two weeks and today a black pawn moved diagonally behind my white one and mine disappeared. I replayed it three times. What is happening?
    no: I nearly reported a guy since his pawn captured mine from the side right after I moved two squares. Was he using some cheat?
  "En passant works only against": |
    no: My friend has just learned en passant and now takes any pawn that's next to his, however it got there. Is he doing it right?
  "Only a pawn can capture en": |
    no: I moved my queen two squares past his pawn and he captured her "en passant". I'd never heard of that with a queen. Is it legal?
  "En passant is optional, like": |
    no: I declined an en passant in an online game and the opponent said he'd report me as it's forced. Is it?
  "En passant is a real rule,": |
    yes: My roommate did a strange diagonal pawn capture and said it's French. I'm sure he invented it on the spot. Is en passant really in the rules?

draws:
  "A sudden draw when you were": |
    I played a 10 minute game, won his queen and both rooks, and then while I was moving my pieces in for the kill it popped up "Draw". I'm baffled. What could it be?
  "Having only your king left": |
    no: My sister always gives away all her pieces and then says it's a tie, because she has only the king and I "can't" win. Is it a tie?
  "A king that keeps running": |
    I can never catch a lone king, and my games against my son go on until bedtime. Is there a number of moves after which he's officially safe?
  "You never have to accept": |
    no: My friend offers a draw whenever he's losing and says that a gentleman always accepts. Is there any obligation to?

repetition:
  "If the same position arises": |
    I was a rook up, and moved my queen back and forth a few times while thinking, and he did the same with his king. Suddenly the game ended. What rule is that?
  "The three occurrences need": |
    yes: The arbiter gave my opponent a draw although the three positions were about eight moves apart. I thought that they had to be one after the other. Was the arbiter right?
  "Playing the same move three": |
    no: In my family if you move the same piece back and forth three times you have to do something else or lose. Is that a real chess rule?

fifty_moves:
  "It means fifty moves by each": |
    no: My friend counted 25 of his moves and 25 of mine with no captures and claimed the fifty move draw. Is that how it's counted?
  "Any capture or any pawn move,": |
    yes: My opponent was counting toward fifty with his lone king, and I pushed my last pawn at forty. He says the count continues. Does it start over?

insufficient_material:
  "With only the two kings left": |
    My son and I traded everything off and only the kings are left. He wants to keep going until somebody wins. How do I explain what the result is?
  "If the game ended in a draw": |
    I had a bishop and he had a pawn. I took the pawn, feeling clever, and the game instantly ended as a draw. Why wasn't I allowed to go on?
  "A lone king can never win,": |
    no: I've lost everything but my king, and my friend has a queen but doesn't know how to mate. Is there any way that I could come out the winner on the board?

clocks:
  "Material doesn't decide a": |
    yes: I was about to mate with queen and rook, and he had two pawns and a knight, but my clock hit zero. It says he won. Is that really right?
  "\"Timeout vs insufficient material\"": |
    Third time this week I get "timeout vs insufficient material" and half a point. Sometimes it's my clock and sometimes theirs. What does it actually mean?
  "Friendly games need no clock,": |
    no: My dad takes ages over every move and I told him there's a two minute limit per move in real chess. Is there?

turns:
  "You must move when it is": |
    no: We're in an ending where if I move my king I lose my pawn. I'd rather stay still. My friend says that's not an option. Can I stay still?
  "Moving two pawns on the first": |
    no: My Indian colleague and my German colleague both say you may start with two pawns at once. I've never seen it online. Is it allowed?
  "White always makes the first": |
    yes: My son always wants the black pieces and also wants to go first. By the rules, does white have to start?

turns.illegal_move:
  "One illegal move doesn't": |
    no: My daughter left her king in check once at her first tournament, and the other child said that she'd lost. Is one illegal move a loss?
  "When an illegal move is found": |
    Both my bishops are on dark squares, so one must have slipped at some point, but we can't remember when. What do the rules say we should do?
  "A piece that a site won't": |
    His queen is sitting there for my knight to take, but when I click the knight nothing lights up. My king isn't in check. Is it a glitch or something else?

objective:
  "Points are only a guide to": |
    no: My friend keeps score with the piece values and says he won 31 to 20 even though I checkmated him. Does the score count?
  "You win by checkmate, however": |
    yes: I was mated on move 15 while I had captured way more of his pieces. It feels wrong. Does he really win?
  "Capturing the queen doesn't": |
    no: My kids play that whoever takes the queen wins. They swear their teacher told them. Is that right?

capturing:
  "A move captures one piece": |
    no: My nephew's rook went down the row and took three of my pawns in one move, like bowling. He says rooks can. Can they?
  "You can never capture your": |
    no: My rook was stuck behind my own pawn so I took the pawn with it. My friend said no. Isn't it my pawn to do what I like with?

queen:
  "The queen can't jump. She": |
    no: My brother's queen leapt over his row of pawns on the first move and took my pawn. He says the queen can do anything. Can she do that?

knight:
  "The knight captures only": |
    no: My dad, who mostly plays checkers, removes whatever his horse jumps over. I said it only takes where it lands. Is dad right?

touch_move:
  "A move is final once you": |
    yes: My friend puts a piece down, keeps one finger on it for a minute, then takes it somewhere else. It annoys me, but is it within the rules?
  "In a serious game, if you": |
    yes: At chess camp my son picked up his queen, saw that every queen move was bad, and was made to move her anyway. Is that really the rule?

resigning:
  "Tipping your king over is": |
    no: I knocked my king over with my sleeve and my opponent jumped up and said I'd resigned. Had I?

setup:
  "The queen starts on her own": |
    I put my queen on the left and my friend put his on his left, and now they aren't facing each other. Which of us has the queen on the wrong square?
  "The board goes with a light": |
    yes: The café's chess table has a dark square in my right corner and someone told me that it's been installed sideways. Is the light square meant to be there?

pin:
  "A pinned piece still attacks": |
    no: I pinned his rook to his king and then walked my king across the rook's row, because it can't move. He said that's illegal. Was my move legal?
    yes: He mated me with a queen guarded by a knight, but the knight was pinned to his king. I say that it couldn't recapture. Does the knight still protect her?
