# Model-written and model-labelled. The format is in ../README.md.

castling:
  "You can't castle while you": |
    no: My (brother|sister|dad|friend|opponent) (checked me|attacked my king|put me in check) with a (bishop|rook|knight|queen). (Can I|Am I allowed to|May I) castle (now|right away|in reply)?
    yes: My (brother|friend|son|opponent) castled (to get out of|to escape|in answer to) my check. (Is that illegal|Is that against the rules|Was that cheating)?
    no: My (brother|friend|son|opponent) castled (to get out of|to escape|in answer to) my check. (Is that legal|Can he do that|Is that allowed)?
    no: (king|my king) (is|currently) (in check|under attack|being checked), (can I castle|castling allowed|is castling an option)
    yes: Someone told me (you can't|you're not allowed to|it's illegal to) castle (when|while) (checked|in check). (Is that true|Are they right)?
    no: Someone told me (you can|you're allowed to|it's fine to) castle (when|while) (checked|in check). (Is that true|Are they right)?
  "The king may not cross an": |
    no: A (bishop|rook|queen|knight) (attacks|covers|controls|is aiming at) the square my king (has to cross|would pass over|skips). (Can I still castle|Is castling legal|May I castle anyway)?
    yes: A (bishop|rook|queen|knight) (attacks|covers|controls) the square my king (has to cross|would pass over|would land on). (Does that stop me castling|Is castling illegal then|Does that rule out castling)?
    yes: I (heard|read|was told) (you can't|it's illegal to) castle (through|across|into) (check|an attacked square). (Is that true|Is that right)?
    no: I (heard|read|was told) (you can|it's fine to) castle (through|across) (check|an attacked square) if the king lands safely. (Is that true|Is that right)?
  "An earlier check doesn't": |
    yes: I (was checked|got checked|was in check) (earlier|a while ago|a few moves back) and (blocked it|captured the attacker with a pawn|interposed a knight). (Can I still castle|Am I still allowed to castle|Is castling still legal)?
    no: I (was checked|got checked) (earlier|a while ago|once) but never moved my king. (Did I lose castling|Is castling illegal now|Does that stop me from castling)?
    no: My (friend|dad|uncle|teacher|opponent) says (you can't|you can never) castle (after|once) (you've been checked|your king has been in check). (Is he right|Is that true|Is that the rule)?
    yes: My (friend|dad|coach) says you can (still|) castle after (an earlier|a blocked) check. (Is he right|Is that true)?
  "Once the king has moved you": |
    no: I moved my king (once|earlier|one square) and (put it back|moved it back|it's back home now). (Can I castle|Is castling allowed|Am I still able to castle)?
    yes: My (friend|opponent|sister) castled after (already moving|having moved) the king. (Is that illegal|Is that against the rules)?
    no: My (friend|opponent|sister) castled after (already moving|having moved) the king. (Is that legal|Is that allowed|Is that ok)?
  "Only the king's squares have": |
    yes: My (rook|castle|tower) is (attacked|threatened|under attack|being attacked by a bishop) but my king and his path are safe. (Can I castle|Is castling legal|May I still castle with it)?
    no: My (friend|opponent|dad) says (you can't|it's illegal to) castle (with a rook that's attacked|when the rook is threatened). (Is he right|Is that true)?

king:
  "The king can capture any": |
    yes: An (unprotected|undefended|unguarded) (rook|bishop|knight) is (next to|touching|beside) my king. (Can my king take it|Can the king capture it|Is the king allowed to kill it)?
    no: My (friend|brother|kid|dad) says (kings can't|the king can't|the king isn't allowed to) (take|capture|kill|eat) (anything|pieces). (Is that true|Is he right)?
    yes: My (friend|brother|kid|opponent) (took|captured|ate) my (undefended|loose) (rook|bishop|knight) with the king. (Is that legal|Is that allowed|Can kings do that)?
  "The king can't take a protected": |
    no: A (protected|defended|guarded) (rook|bishop|knight|pawn) is (next to|touching|beside|checking) my king. (Can my king take it|Can the king capture it|Is the king allowed to kill it)?
    no: My (friend|brother|kid|opponent) (took|captured|ate) my (defended|protected|guarded) (rook|bishop|knight|pawn) with the king. (Is that legal|Is that allowed|Can kings do that)?
    yes: My (friend|brother|kid|opponent) (took|captured) my (defended|protected|guarded) (rook|bishop|knight) with the king. (Is that illegal|Does he have to take it back)?
  "A king can capture a queen": |
    yes: The enemy queen is (next to|touching|beside) my king and (nothing protects her|she's undefended|she has no backup). (Can I take her with the king|Can my king capture her)?
    no: The enemy queen is (next to|touching|beside) my king and (a bishop|a rook|a knight|a pawn) (protects|guards|defends) her. (Can I take her with the king|Can my king capture her)?
  "Two kings can never stand": |
    no: My (friend|son|brother|opponent) (moved|put) his king (right next to|beside|up against) mine. (Is that legal|Is that allowed|Can he do that)?
    yes: My (friend|son|brother|opponent) (moved|put) his king (right next to|beside|up against) mine. (Is that illegal|Does he have to move it back)?
  "If your opponent leaves their": |
    no: My (friend|son|brother|opponent) (didn't notice|missed|ignored|overlooked) my check and (moved a pawn|played something else). (Can I take the king|Do I win by capturing his king|Can I just kill the king)?
    My (friend|son|brother|opponent) (didn't notice|missed|ignored|overlooked) my check and (moved a pawn|played something else). (What happens now|What do I do|What's the rule)?

pawn:
  "A pawn never moves or captures": |
    no: My (friend|son|brother|opponent) (moved a pawn|took my knight with a pawn going|captured with a pawn) (backwards|in reverse). (Is that legal|Is that allowed|Can pawns do that)?
    yes: My (friend|dad|teacher) says pawns (can't|can never) (go|move|capture|take) (backwards|back). (Is that true|Is he right)?
  "A pawn captures one square": |
    no: There's a (knight|rook|bishop|queen) (directly|right|straight) (in front of|ahead of) my pawn. (Can the pawn take it|Can I capture it with the pawn|Can my pawn kill it)?
    yes: There's a (knight|rook|bishop) one square diagonally (in front of|ahead of) my pawn. (Is that how a pawn takes|Does my pawn attack it)?

promotion:
  "Promotion isn't limited to": |
    yes: My pawn (reached the end|got to the other side|made it across) and (I still have my queen|my queen is still alive|my queen hasn't been taken). (Can I get a second one|Can I have another queen|Am I allowed two)?
    no: My (friend|dad|uncle|grandpa|opponent) says (you can only promote to|a pawn can only become|you can only get) (a captured piece|something you've lost|a piece that's off the board). (Is that true|Is he right)?
    no: My (friend|dad|uncle|opponent) says (you can't have|it's illegal to have|nobody can have) (two|2|multiple) queens. (Is that true|Is he right)?

stalemate:
  "Stalemate is a draw because": |
    After two hours I finally had my dad down to a king, then stalemated him, and he's been gloating about the draw all week. Why on earth does the game reward him for being helpless?
    Coming from other board games, being unable to move normally means you lose. What's the thinking behind chess making it a tie?
    Rant incoming: I played perfectly and lost the win to stalemate. Can anyone give me one good reason for this rule?
    what purpose does stalemate serve
    why do the rules treat no moves as a draw
    Would chess be better if stalemate was a win, and why isn't it?
  "A king that is trapped but": |
    I was so proud, I'd promoted and pushed his king to the edge and he had absolutely nowhere to go. Then the screen said Draw by stalemate. What did I miss?
    My 7 year old is in tears as she trapped the computer's king and it was called a tie. It wasn't in check, apparently. Why does that matter?
    Just started last week. Enemy king on h8, my queen a knight's move away, he can't move, and it's a draw? Why isn't it my win?
    no moves for him but I didn't win??
    his king was frozen and that was his only piece, why half a point
  "To avoid stalemate, ask before": |
    Whenever I get a couple of queens I somehow end up freezing the other king and drawing. What's the foolproof way to not do that?
    stop stalemating
    What do I need to watch for when the opponent has only his king so that it doesn't end in a tie?
    best way to prevent stalemates in the endgame
    why do I keep stalemating and how do I quit doing it
  "Blocked pawns and pinned": |
    The game was called stalemate, but he still had a bishop and two pawns on the board. The bishop was in front of his king facing my rook. How is that stalemate?
    yes: can you be stalemated with pieces other than the king still on the board
    yes: pawns all stuck and king can't move, not in check, is that stalemate
  "Playing for stalemate is": |
    no: I was getting crushed so I hid my king in the corner and threw away my pieces, and got the stalemate. My friend says that's a cheap trick. Did I do anything wrong?
    yes: is aiming for stalemate a legit strategy
  "To play for stalemate, get": |
    I've only a king and a rook against a huge army. How could I trick him into stalemating me?
    how to stalemate yourself on purpose

check:
  "You can't answer a check": |
    no: Argument at our table: I checked him, and he replied by checking me with a different piece, leaving his own king attacked. He says the newest check has priority. Does it?
    no: My king is attacked, but I can take his king first next move if I attack it now. Can I race him?
    yes: Even if I have a checkmate available, must I get out of check first?
    no: Can you checkmate someone while you yourself remain in check?
    no: mate while in check possible if it doesn't stop the check
  "You may never put your own": |
    no: I'm playing my grandson and he keeps stepping his king onto squares I attack, saying it's his risk to take. Is he allowed to?
    yes: The site won't let me move my king to a square the bishop sees. In real life would that be forbidden too?
    no: can you blunder your king
  "You don't have to say \"check\".": |
    no: Went to a chess club for the first time and said "check" out loud, and people looked at me funny. Isn't one required to say it?
    no: Me and my girlfriend disagree. She says that not announcing check is cheating. Is it?
    yes: Can I attack the king and just press the clock in silence?
  "The king doesn't have to": |
    yes: I've always thought that check means move your king. Then someone online put a bishop in front. Is that really allowed?
    yes: can pieces bodyguard the king from a check
    no: Is running the only answer to check?
  "Three checks, or any other": |
    no: My uncle checks me three times and then claims the game is a draw, even though my king goes to a new square every time. Is he right?
    no: Does someone lose after being checked a certain number of times in normal chess?
    no: consecutive checks limit rule
  "A pawn gives check just as": |
    no: His pawn walked right up in front of my king and he said check. Is it?
    yes: His pawn is one square diagonally in front of my king, facing it. Am I in check?
    no: My king is behind his pawn on the diagonal. Is that check?

checkmate:
  "The first checkmate wins,": |
    no: In our game she mated me, but on my next move I'd have mated her too, so I said we're even. She says no. Is it a tie?
    yes: If we both have mate in one, does the player whose turn it is simply win?
  "Checkmate stands whether or": |
    yes: My opponent didn't realise he'd mated me and kept moving pieces around. Had he officially already won?
    no: does a checkmate have to be called to count
  "Any piece but the king can": |
    yes: The final move of my game was a little pawn step and the site said checkmate. I didn't think pawns could do that. Can they?
    yes: can a soldier checkmate the king
    yes: is checkmating with a horse allowed

en_passant:
  "If a pawn moved diagonally": |
    no: I'm convinced my opponent hacked. His pawn was beside mine, then it moved diagonally forward to an empty square, and mine was just gone. Was it a hack?
    I'm a new player and a pawn just captured mine in a way that makes no sense, it didn't even land on it. Can someone tell me what happened?
    bug report: pawn taken without being on the diagonal
    what just happened to my pawn
    yes: Is it normal for a pawn to take a pawn that's level with it, landing behind it?
    My pawn moved two and landed next to his, thinking it was safe. It got removed anyway. Why?
    computer cheated with its pawn, it took mine from beside
    How did white's pawn on e5 take my pawn on d5?
    The bot did some illegal pawn move where it went past my pawn and killed it. What's that?
    I captured his pawn by accident by moving behind it and have no clue why it worked
    why did two pawns next to each other result in a capture
  "En passant needs all of these:": |
    I learned about en passant yesterday and tried it today, but the game wouldn't let me although the pawns were side by side. What are the exact requirements?
    en passant not working
    when exactly is en passant possible
    what has to happen for me to be able to take in passing
    why no en passant
    What are the rules for when you may and may not capture en passant?
    Why could my opponent do en passant to me but I couldn't do it to him?

repetition:
  "If the same position arises": |
    I was winning and checking him with my queen, and after a few checks back and forth the game just ended as a draw by repetition. What is the rule there?
    what's "repetition" mean at the end of my game
    game drawn by repetition explanation
    yes: Is it true that doing the same moves three times each ends the game?
  "To avoid a repetition when": |
    Twice this week I've thrown away a win by repeating. How do I notice and break out of it?
    how do I stop my opponent from getting a threefold
  "Repetition is a draw because": |
    Why should the game end just because a position came up three times?
    why does the repetition rule exist

draws:
  "A sudden draw when you were": |
    I'm so confused. I had queen, two rooks and a bishop, he had a king, I made a move and it said game drawn. Nobody offered anything. What happened?
    unexpected draw chess.com
    how was this game a tie
    The computer keeps tying with me right when I'm about to beat it. What's causing that?
    I should've won but it was declared drawn, what are the possible reasons
  "Having equal pieces, or no": |
    no: We've each got a queen and three pawns and my friend says equal material means it's a tie. Does it?
    no: same points = draw?
  "You can't escape a lost game": |
    no: My brother is about to be mated and says if he just never moves it's a draw. Is it?
    no: can I force a draw by offering one when I'm losing
  "A draw by agreement needs": |
    no: can one player declare a draw on his own just by saying so
    yes: do both players have to agree to a draw offer
  "Draws are common among grandmasters,": |
    what percent of games end in a draw
  "A drawn game is finished": |
    no: do you replay the game after a draw
  "A draw offer changes nothing": |
    no: if my draw offer is declined do I lose
    what happens when a draw offer gets rejected
  "\"Dead drawn\" is players'": |
    what do commentators mean by dead drawn
  "A grandmaster draw is a short": |
    what's a grandmaster draw
    what are sofia rules
  "If a draw claim by repetition": |
    what happens if I claim threefold and I'm wrong

touch_move.etiquette:
  "Players shake hands before": |
    when do you shake hands
  "Win or lose, shake hands": |
    what do you say after a chess game
    what should I say to someone I just beat
  "Don't distract or annoy your": |
    My opponent keeps tapping the table and humming. What can I do about it?
    no: are you allowed to distract your opponent
    no: is trash talk allowed in tournaments
  "A drink at the board is fine,": |
    yes: can you eat during a chess tournament game
    yes: can I have coffee at the board
  "Your time is yours to use,": |
    no: is it rude to take a long time on a move
    yes: is letting the clock run out when you're lost bad manners
  "Asking for a takeback is": |
    yes: is it ok to ask for a takeback after a misclick
  "Online, a \"good luck\" before": |
    what do I do about rude opponents in chat
    no: do I have to say gg
  "Knocking over your opponent's": |
    no: should I knock over their king when I checkmate
    yes: is it rude to flick the other person's king over after winning
  "Special moves needn't be": |
    no: do you have to announce castling
    no: do I need to say en passant out loud when I play it
  "You needn't warn an opponent": |
    no: should I tell my opponent he's hanging his queen
    no: is it unsporting to take a blundered queen
  "\"Good game\" is a courtesy,": |
    no: is saying gg after winning rude
    yes: is saying good game before it's over rude
  "Playing your best against": |
    no: is it mean to beat a beginner quickly
  "Refusing a handshake is bad": |
    what happens if you refuse to shake hands in chess
  "Making needless extra queens": |
    yes: is it legal to promote all my pawns just to show off
    why do people make five queens rather than just mating me
  "If your opponent won't move,": |
    My son won't move when he's losing and we don't use a clock. What can be done?
    opponent stopped moving and is running down the clock
    how to deal with stallers

touch_move.tournaments:
  "Find a club or tournament": |
    how can I find over the board events near me
  "Most tournaments welcome beginners": |
    no: do I need a rating to enter my first tournament
    yes: I'm 35 and 800 online. Would I be allowed in a local tournament?
  "Ordinary tidy clothes will": |
    what do you wear to a chess tournament
  "In a Swiss tournament a computer": |
    how are pairings decided
    why did I get black twice in a row in a swiss
  "The arbiter is the referee.": |
    what do I do if there's a dispute in my game
  "If your opponent is absent,": |
    my opponent didn't show up what do I do
  "Most chess clubs are glad": |
    what's it like going to a chess club for the first time
    no: am I too bad to join a chess club
  "A tournament score is points": |
    what does 4.5/7 mean
    how does scoring work in chess tournaments
  "A section called U1400, or": |
    what does U1200 mean
  "An arena is an online tournament": |
    how do arena tournaments work
  "You may withdraw from a tournament,": |
    yes: can I leave a tournament halfway through

setup.chess:
  "Chess is a game for two,": |
    what is chess and how does it work
    explain chess to someone who has never seen it
  "The queen, rook and bishop": |
    which pieces can move more than one square
    yes: can the long range pieces go as many squares as they want
  "The rook, queen and king": |
    which pieces can go sideways
  "Chess is recognised as a": |
    why is chess considered a sport
  "The rules take about half": |
    how long does it take to learn the rules of chess
    no: is chess hard to learn the basics of
  "Start with how each piece": |
    what should I learn first in chess
    I know absolutely nothing. In what order do I learn the rules?
  "The moves of the pieces haven't": |
    no: have the rules changed since I played as a kid
    when were the chess rules last changed
  "The moves and the ways to": |
    no: are the rules different online than over the board
  "The longest tournament games": |
    what's the longest chess game ever
  "On most sites, the dots that": |
    what do the grey dots mean when I tap a piece
  "The special moves, one by": |
    explain the three special moves
    what are castling, en passant and promotion
  "Pawn (1 point): a step forward,": |
    list each piece with its move and value
