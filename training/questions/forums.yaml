# Model-written and model-labelled questions of the kinds that forums get: disputes, myths and puzzling results.
# The format is described in training/README.md.

setup.chess:
  "Pawn (1 point): a step forward,": |
    Give me a rundown of the six pieces with their moves and points
    list every piece, its move and its value
    I need a cheat sheet: names, movement, worth
    piece moves and values summary
    My son got a set for his birthday and the leaflet is missing. Could you go over each figure, the way it goes and how many points it counts?
    tell me what each guy does and how strong he is
    please explain all figures how they walk and how much they cost
    Which men are there, and what are their powers and prices?
    can i get moves plus points for everything in one go
    I'm making a poster for school, so what should I put for each piece's movement and value?
    From pawn up to king, what can each do and what does it count for?
    total noob here whats every piece do and which ones are worth most
    Quick overview of the army, values included?
    Remind me of the moves and the point system together
    Before we start, run through who moves how and who is worth what.
  "The rules in brief: White starts,": |
    Sum up the rules for me
    chess rules tldr
    What are the basic rules, all in a few lines?
    I have five minutes before my nephew arrives wanting a game and I have never played in my life, so what are the essential rules?
    give me the short version of the rules
    please tell main rules of chess shortly
    Can you put the whole rulebook in a nutshell?
    what rules do i gotta know
    The bare minimum of rules to get through a game?
    Explain the rules in one paragraph.
    i want all the rules but quick
    If you had to fit the laws on a postcard, what would it say?
    brief recap of the rules pls
    How would you summarise the rules to someone on a bus?
    Which are the most important rules?
    chess rules tldr pls
    what are the (basic|) rules
  "The special moves, one by one:": |
    Explain each of the special moves
    how do castling en passant and promotion work
    Walk me through the three odd moves and what each does
    I know how the pieces go, but my colleague keeps pulling out exceptions I have never seen. Can you describe all of those exceptions so I am ready?
    describe all the weird moves
    please explain every special move how is done
    What do the three special moves actually do?
    secret moves and how to do them
    Castling, promotion, en passant: one line on each please
    Go through the unusual moves one by one.
    i want to learn all the tricky extra moves at once
    A summary of how the special rules work?
    How is each exceptional move played?
    teach me the 3 special moves together
    Beyond normal movement, what extra moves exist and how do they go?
  "Common house rules that aren't real:": |
    Which rules do people believe that aren't real?
    common fake chess rules
    What are the biggest myths about the rules?
    I learnt from my grandfather and keep finding out that half of what he taught me was invented. Which other made-up rules should I watch out for?
    list some house rules that arent official
    what false rules are popular in the families
    Any playground rules I should unlearn?
    what rules do kids make up
    Name some widespread rules that FIDE doesn't have.
    bogus rules people swear by?
    Which so-called rules are just folklore?
    my school plays with loads of extra rules which are usually the wrong ones
    What misconceptions about rules get passed down in families?
    Tell me the urban legends of the rulebook
    typical unofficial rules
  "A house rule counts only if": |
    How do we settle an argument over a rule?
    no: Can my brother bring in his own rule halfway through?
    yes: Do house rules have to be agreed before the game?
    My flatmate and I learnt different rules as kids and last night it ended in a shouting match in the middle of a game. Whose version counts?
    no: do i have to follow a rule my cousin just made up
    friend has other rules than me who is right
    yes: Can we use a house rule if we both agree first?
    no: Does the owner of the board get to decide the rules?
    we disagree about a rule mid game what now
    yes: If we never agreed otherwise, do the standard rules apply?
    When does a house rule count?
    no: Is a house rule binding if only one of us knew about it?
    dad says his house his rules, how do we decide
    What is the fair way to resolve a rules dispute between friends?
    no: can you change rules in the middle without the other person agreeing
  "US Chess and FIDE rules have": |
    How do USCF rules differ from FIDE's?
    uscf vs fide rules
    yes: Do the pieces move the same under US Chess and FIDE rules?
    I have only played weekend events in Ohio and next month I enter one in Spain. What differences in the rules should I expect?
    no: are american tournament rules exactly identical to fide
    what is different in usa federation laws
    yes: Are illegal move penalties different in US Chess events?
    no: Does US Chess have different moves?
    Where do the American and international rulebooks disagree?
    us chess rulebook compared with the fide laws
    yes: is there any difference between uscf and fide rules
    Moving to the States, what changes at tournaments rule-wise?
    no: Would I need to relearn how the pieces move for a USCF event?
    Why does my US club call flags differently from FIDE?
    Compare the two rule sets, USCF and FIDE.

capturing:
  "King, queen, rook, bishop and knight": |
    How does each piece capture?
    no: Do all pieces capture the way they move?
    yes: Is the pawn the only one that takes differently from how it moves?
    My daughter has the moves down now but keeps asking whether every piece has a separate attack move like the pawn does. How does each of them take?
    which piece eats different than it walks
    no: does the rook have a special capturing move
    yes: Does a bishop take the same way that it moves?
    attack patterns of all pieces
    yes: Apart from pawns, is capturing the same as moving?
    Which pieces kill the way they go?
    no: Does any piece other than the pawn capture differently from its move?
    go through how every piece takes
    yes: so the queen just captures with her normal move right
    no: Is there a separate attack move for the knight?
    What's the exception to pieces taking as they move?
    yes: must pieces capture the way they move
    yes: Is the pawn the only one that takes differently from the way it moves?
    yes: do pieces capture the same way they move
    yes: do most pieces capture the same way they move
    yes: Do most pieces capture the same way they move?
  "A capture, a check or a": |
    no: Do I get another go after taking a piece?
    no: bonus move for giving check?
    yes: Is it my opponent's turn after I capture?
    My niece took my bishop and then straight away moved again, saying that a capture earns a free turn like in her other board games. Who should have moved next?
    no: if i eat piece i play again
    no: Does promoting earn a second move?
    yes: Is it true that you never get an extra turn for a capture?
    who goes after a capture
    no: Can taking the queen give you a free go?
    yes: does my turn end when i take something
    no: My friend says check means he moves again. Is he right?
    What reward in turns do you get for capturing?
    no: Must my opponent miss a go when I take their rook?
    yes: After I give check, does the other player move next?
    no: are there any extra turns in chess
    no: do you get another go after taking a piece
    no: do i get a bonus move for giving check
    no: do i get another go after taking something
    no: do i get another go after i capture something
    no: do i get an extra turn for capturing
  "Pieces of the same kind can": |
    yes: knight takes knight legal?
    no: Are pieces of the same type immune to each other?
    yes: My sister insists that queens can't kill each other because they are equal, and she put hers back after I took it. Was I allowed to take hers with mine?
    yes: can pawn eat other pawn
    yes: May my rook capture his rook?
    no: Is there a rule against taking a piece with its own kind?
    Which identical pieces can't take each other?
    yes: can horses kill horses
    no: Must I use a different kind of piece to take a queen?
    yes: Are kings the only matching pair that can't capture one another?
    what happens when two rooks face each other
    yes: So like can capture like?
    no: Is it illegal for the two queens to capture one another?
    yes: is it ok to take his queen with mine
    yes: Could one bishop take another on the same diagonal?
  "A piece may capture on its": |
    yes: Can a knight capture on its first move?
    no: Do I have to wait some turns before capturing?
    How early can the first capture happen?
    yes: I took a pawn on my second move and my uncle said that there is a truce for the first few turns so everyone can get set up. Was I allowed to take so soon?
    yes: can a rook that never moved take something
    no: must piece move one time before it can eat
    earliest capture possible
    no: Is there a peace period at the start?
    yes: May my queen take straight from her starting square?
    yes: is taking on move two allowed
    no: Are captures banned in the first five moves?
    When are you allowed to start taking pieces?
    yes: My bishop is still at home. Can it capture from there?
    no: Does a piece need activating before it may take?
    yes: Is it true that there's no waiting time before captures?
  "You can't buy, swap or rescue": |
    no: Can we swap prisoners?
    no: can i trade two captured pawns for my knight back
    no: If I reach my rook's starting square, is it rescued?
    no: At summer camp we played that you could hand back a piece you had taken to free one of your own. My wife says that is nonsense. Is it a real rule?
    no: is possible to buy back the dead figure
    How do I ransom my queen?
    yes: Is exchanging captured pieces just a house rule?
    no: Can I spend points to revive a bishop?
    prisoner exchange rule
    no: does taking his queen free mine
    yes: Is it true that captured pieces can't be bought back?
    no: Must I return his knight if he offers me mine?
    no: could i skip a turn to get my horsey out of jail
    What's the rule on bargaining for lost pieces?
    no: Are hostage swaps legal?
    no: Can we swap prisoners and put them back on?
  "There is no penalty for missing": |
    no: Do I lose my piece if I fail to capture with it?
    what is huffing
    no: Is there huffing in chess?
    no: I didn't notice that my bishop could take a pawn, and grandad removed the bishop from the board as a punishment. Is he allowed to do that?
    no: penalty for not taking?
    no: friend blow my piece because i not eat, is correct
    yes: Is huffing only a draughts thing?
    What happens if I overlook a capture?
    no: Can I confiscate a knight that could have taken and didn't?
    yes: do i keep my pawn if i forgot to take with it
    no: Are you punished for missing a take, like in checkers?
    yes: Is it true that a missed capture carries no penalty?
    he says i forfeit my rook for not capturing, what's the rule
    no: Does a piece get huffed for passing up a capture?
    What is the forfeit when somebody doesn't see a capture?
    no: is there a penalty for not taking
    no: Is there a penalty for not taking a piece?
    no: is there huffing in chess if you miss a capture
    no: is there huffing (if|) (i|) (miss|) (a|) (capture|)
    no: is there a penalty for not capturing

king:
  "None of the pieces can capture": |
    What can kill the king?
    no: Is there any piece that's allowed to take the king?
    no: can the queen capture a king
    no: My rook is pointing right at his king and it has nowhere to go. My friend says the game is over but I want to finish properly. Do I now take it with the rook?
    which figure can eat king
    no: Can a pawn take the king?
    yes: Is it true that nothing can capture a king?
    no: Can the king be taken by a knight?
    who is allowed to capture the king
    no: A checked king can be captured, right?
    no: Is it only the queen that may take a king?
    no: can bishop kill king
    Name the pieces that can remove a king from the board.
    yes: Is the king safe from capture even while it is in check?
    no: Can a king be captured by a queen?
    no: can a pawn kill a king
    can pawn kill king
    no: can a little pawn kill a king
    no: can a (piece|pawn|knight|bishop|rook|queen) capture the king
    no: Can a pawn capture the king?
  "A king can capture a queen": |
    yes: Can a king take a queen?
    no: Can my king take the queen if a bishop guards her?
    yes: may the king eat an unprotected queen
    yes: My brother put his queen right beside my king with nothing backing her up and shouted mate. He says kings are too weak to take queens. Can I take her?
    yes: can queen be killed by king
    no: Is the queen immune from the king?
    When can the king capture the queen?
    no: His king protects his queen. May my king still take her?
    yes: Must the queen be undefended for my king to take her?
    no: can king take a defended queen
    yes: the enemy lady is next to my king all alone, can he grab her
    no: Is it illegal for a king to ever capture a queen?
    king takes queen rule
    yes: Could I lose my queen to his king if I leave her next to it unguarded?
    no: Can the king always take an adjacent queen?
    yes: can king take queen
    yes: Can a king capture a queen?
    yes: can a queen take a queen
  "If you put or leave your": |
    What if I move my king into danger by mistake?
    no: Do I lose my king if I step into check without noticing?
    yes: Do I get to redo the move if I walked into check?
    I was playing my dad and slid my king onto a square his bishop was covering, which I honestly hadn't seen. He grabbed it and said he'd won. What should have happened?
    oops moved king into check now what
    by mistake i put king under attack what happens
    no: Is blundering my king an instant loss in a friendly game?
    yes: is an accidental move into check taken back
    My little brother keeps stepping into check without realising. How do we handle it?
    no: Does the move stand if I exposed my king by accident?
    What's the procedure when someone hangs their king?
    yes: Must I play something else after mistakenly walking into check?
    i uncovered my own king and didnt see it, what do we do
    no: can you lose just by accidentally putting your king en prise once
    Consequence of unintentionally moving into check?
  "A king guards the squares round": |
    no: Can my king take a pawn that his king is next to?
    yes: Does a king protect pieces against the other king?
    why cant my king take the rook beside his king
    no: We were down to kings and one pawn, his king was touching the pawn and mine was on the other side of it. I wanted to take it. Is that allowed?
    no: king can eat piece which is defended only by other king?
    yes: Does a piece guarded only by the king count as protected from my king?
    no: If only the enemy king defends it, may mine capture?
    What stops my king taking something next to the opposing king?
    yes: Is my pawn safe from his king while my king stands beside it?
    no: kings cant take kings so can i grab the knight his king guards
    yes: can my king guard my rook against his king
    Both kings touch the same bishop. What's the rule on taking it with the king?
    no: Is a king's protection void against another king?
    yes: Is it illegal to capture with my king right beside his?
    no: Could his king snatch a pawn that mine is adjacent to?
  "Protecting your king doesn't let it": |
    no: Can my king stay in check if it is protected?
    no: may i move my king into attack if i can take back
    Why can't I just defend my king with another piece like I do the others?
    no: My king was attacked so I moved a rook to guard him, thinking that if she took the king I would take her queen. She said no way. Does guarding him count?
    no: can we trade kings
    no: king is defended so is not check?
    yes: Is it still check when my king is guarded?
    no: Does protecting the king get me out of check?
    yes: Must I answer check even though I could recapture?
    what if my king has backup on the attacked square
    no: Is a king swap a draw?
    no: Can a supported king walk onto a covered square?
    yes: is it true you cant exchange kings
    no: Could I sacrifice my king if I win his next?
    Why doesn't it help that my queen covers my king?
  "Your king can't step into check": |
    no: Can I move into check if it's my only move?
    no: may my king step into check to win a queen
    no: Is walking into check allowed as a last resort?
    no: Every square round my king was covered and I had nothing else to move, so my friend said I was obliged to step into check and lose. Is that so?
    no: king can go under attack if no other choice?
    yes: Is moving into check illegal even when nothing else can move?
    no: Are there any exceptions that let a king enter check?
    what if all my moves put me in check
    no: Can I step into check if it threatens mate?
    no: could the king go into check for just one turn to set a trap
    yes: Even to grab the queen, is stepping into check forbidden?
    no: Must I walk into check when there's no alternative?
    When is a king allowed to enter an attacked square?
    no: If I'm willing to take the risk, may I put my king in check?
    no: suicide move with the king allowed when stuck?
  "A king can never give check": |
    yes: is it possible to mate by moving your king
    no: Can the king itself be the checking piece?
    yes: I saw a clip where the last move of the game was a king step and it was marked as mate. I thought kings can't check. Can that really happen?
    how can king move be check
    yes: Can my king uncover a check from my rook?
    How is Kd2# possible?
    yes: could stepping my king aside put him in check
    yes: May the king support the piece that mates?
    no: Is a king move never able to result in check?
    discovered mate with the king explained
    yes: if king goes away from bishop line is it check for enemy
    In what way can a king take part in giving check?
    yes: Does it count when moving my king reveals an attack on theirs?
    Why does this king move have a plus sign after it?
    yes: My king is in front of my rook. If he steps off the file, is the enemy king checked?
  "There is no escape move for": |
    no: Can the king swap with the queen to escape check?
    no: does the king get one emergency jump when in check
    no: May a checked king move like a knight once?
    no: I had my neighbour mated, and then he switched his king with a pawn and said that everyone gets one royal escape per game. Is there such a thing?
    no: king can run two squares when is check?
    yes: Is the king limited to one square even in check?
    What special escape does a king have?
    no: Is there a get out of jail move for the king?
    no: can my king teleport once if hes trapped
    yes: Is it true that check gives the king no extra moves?
    no: Does being attacked let the king leap?
    my cousin hopped his king over a pawn to dodge check whats the rule
    no: Can I change places with a bodyguard when checked?
    no: Are kings given a second life move?
    emergency king swap rule

objective:
  "Walking your king to the far": |
    no: is it a draw when a lone king gets to the last row
    no: Does marching my king across get my queen back?
    no: My classmate had only his king, ran it to my back row and declared that he had escaped and so it was a tie. I've never heard this. Is he right?
    what happens if king arrive to the end of board
    yes: Does the game go on after a king reaches the far rank?
    no: Can a king be promoted?
    king touchdown rule
    yes: Is the king crossing to win just a house rule?
    no: do you get a pawn back for walking your king over
    What do I earn by bringing my king to the eighth rank?
    no: Must I stop his king getting to my end or lose?
    yes: So a king on the far row is still just a king?
    no: Does the king become a super king at the end?
    Our school says king to the other side saves you. What do the real rules say?
    no: Is getting your king home on their side a way to win?
  "Capturing the queen doesn't win the": |
    no: Do I win by capturing the queen?
    no: can you checkmate a queen
    yes: Does the game continue after the queen is taken?
    no: My daughter trapped my queen so that it had no safe squares, called it queenmate and began putting the pieces away. Has she actually won?
    no: queen is dead so game finish?
    What happens when a queen has no escape?
    no: Is killing the queen the goal?
    yes: Is it only the king that can be mated?
    no: Have I lost if my queen is trapped?
    queenmate
    no: Must I take the queen before I can win?
    yes: can we keep playing with my queen gone
    no: Does the game end when both queens are off?
    Which one do you need to trap to win, queen or king?
    no: Is a cornered queen game over?

promotion:
  "Only pawns promote. A rook, knight,": |
    no: Can a knight be promoted?
    no: does a bishop become a queen at the last row
    yes: Are pawns the only pieces that promote?
    no: During lunch a coworker slid his castle down to my end, swapped it for a second queen and told me that any piece can do it. Was that legal?
    no: rook arrive last line can change to queen?
    What happens when my horse gets to the other end?
    yes: Does a rook stay a rook on the eighth rank?
    no: Can the queen upgrade by reaching the back rank?
    which pieces can promote
    no: Do I get a piece back if my bishop crosses the whole board?
    yes: Is it true that rooks can't promote?
    no: can any piece get crowned
    no: Must a knight be exchanged when it lands on the last rank?
    My kid wants to upgrade her rook at the far side. What's the rule?
    no: Can pieces other than pawns be promoted?
    no: can other pieces promote
  "The new piece goes on the": |
    Where do I put the piece after promoting?
    no: Does my new queen go back to her starting square?
    yes: Does the promoted piece stay where the pawn arrived?
    no: I got a pawn through, and my aunt said I could drop the queen anywhere I fancied, so I put it next to her king. Is that really allowed?
    where new queen must stand
    no: can i choose the square for the promoted piece
    yes: Must the queen appear on the promotion square?
    where does the queen spawn
    no: Do I have to place a promoted rook in the corner at home?
    On what square does the replacement start?
    no: may i put my new knight on any empty spot
    yes: So the queen simply replaces the pawn on that same square?
    He says my promoted queen starts from d1. Where should it go?
    no: Is the promoted piece sent to my own back row?
    promoted piece placement
    no: does the promoted queen go back to her starting square
    no: Does the promoted queen go back to her starting square?
    no: does the new queen go back to the starting square
    no: does the new queen go back to the queen starting square
  "Changing a pawn that reaches the": |
    What's the word for a pawn turning into a queen?
    name for pawn reaching the end
    yes: Is it called promotion when a pawn changes into another piece?
    I'm doing a crossword and the clue is about what a pawn undergoes on the eighth rank. I play a bit but never learnt the jargon. What's the term?
    how is called when pawn become queen
    yes: is queening the name for turning a pawn into a queen
    What do you call swapping your pawn for a better piece?
    whats the pawn upgrade thing called
    The proper term for crowning a pawn?
    I keep saying kinging my pawn. What should I say?
    term for pawn evolution
    Which word describes a pawn's transformation at the last row?
    i forgot the name of the rule where the little guy changes
    What is that pawn-to-queen move known as?
    When the foot soldier gets upgraded, that's known as what?
  "The pawn's owner chooses the new": |
    Who picks the piece when a pawn promotes?
    no: Does my opponent choose what my pawn becomes?
    no: must a pawn on the a file become a rook
    no: My pawn reached the square where his knight started, and he says that it therefore has to become a knight, since that's the piece that lives there. Is that true?
    yes: is it me who decides the promotion
    no: opponent can refuse my queen?
    yes: Can a corner pawn become a queen?
    no: Does the column decide the promotion piece?
    Whose choice is the new piece?
    no: can my friend make me take a bishop
    yes: Am I free to choose whichever file I promote on?
    no: Do I only get a queen on the queen's file?
    no: Do I need permission from the other player to pick a queen?
    who decides what pawn turns into
    yes: Is it true that my opponent has no say in my promotion?
    who chooses what my pawns become
  "A pawn needn't survive a turn": |
    no: Does a pawn have to survive one turn before it promotes?
    yes: Is promotion instant?
    no: I reached the last row and my friend said the pawn has to sit there for a round before it turns, and then he took it as a pawn. Is there such a delay?
    no: pawn must wait on last line one move?
    yes: does it become a queen on the same move
    no: Does swapping the pawn cost a separate turn?
    no: Must my pawn wait at the end until I lose a piece?
    how long does promotion take
    yes: Is it already a queen when my opponent replies?
    no: can he capture it before it transforms
    At what moment do I get my queen, this turn or next?
    yes: Is it true there's no delay in promoting?
    no: is there a cooldown before the pawn changes
    no: Do I need one more move after arriving to claim the queen?
    no: Is the pawn still a pawn for one go after it lands on the end?
  "A pawn one step from the": |
    no: Do I have to push a pawn that's on the seventh rank?
    yes: Can I leave my pawn one square from promoting?
    how long can a pawn wait before the last row
    yes: I've got a pawn one step from the end but his rook would take the queen, so I'd like to leave it and do other things for a while. Is that allowed?
    no: must i go to last line immediately when i can
    yes: may i delay pushing to the eighth
    no: Is there a time limit for a pawn on the seventh?
    yes: If it's my only legal move, must I advance the pawn to promote?
    no: Am I forced to queen as soon as it's possible?
    When am I obliged to take the last step with my pawn?
    yes: can i save my promotion for later by staying a square short
    no: Does a pawn lose its right to promote if it waits on the seventh?
    parking a pawn on the 7th rule
    yes: Is the final step optional while I have other moves?
    no: My rival says a pawn about to queen must move next turn. True?
  "Under FIDE rules an upside-down rook": |
    no: Does an upside-down rook count as a queen in a FIDE tournament?
    yes: Is a flipped rook still a rook under FIDE rules?
    what happens if i move an inverted rook diagonally in a tournament
    At my first rated event I turned a rook on its head for a queen, moved it along a diagonal, and the arbiter gave my opponent extra time. Why?
    no: if i say queen and put reversed rook is it queen for arbiter
    yes: Can friends agree that a rook on its head is a queen?
    inverted rook rule
    yes: Is moving a flipped rook like a bishop illegal in a rated FIDE game?
    no: Will announcing queen make my upturned rook one officially?
    My opponent promoted to an upside down rook. What is it?
    yes: should i ask for a real queen instead of flipping a rook
    How do arbiters treat a rook placed on its top?
    no: is the flipped castle trick official
    Why shouldn't I invert a rook when promoting?
    no: Does FIDE recognise a rook turned over as a queen?
    Does an upside down rook count as a queen?
    no: Does an upside-down rook count as a queen in a tournament?
    is an upside down rook a queen
    can i use an upside down rook as a queen
    Can I use an upside-down rook as a queen?
  "In a tournament, leaving a pawn": |
    What if my opponent doesn't replace the pawn and hits the clock?
    yes: Is pressing the clock with a pawn on the last rank illegal?
    forgot to swap my pawn for a queen
    In a time scramble I shoved my pawn to the eighth, said queen and slapped the clock without changing it. My opponent called the arbiter over. What's the ruling?
    he left pawn on last line and press clock what happen
    yes: Does an unreplaced pawn become a queen by default in a tournament?
    no: In a tournament can I leave the pawn there and just call it a queen?
    no: Can I still pick a knight after pressing the clock with the pawn unreplaced?
    penalty for incomplete promotion
    We noticed a pawn still sitting on the back row in our casual game. What do we do?
    yes: is failing to put the new piece down an illegal move at a tournament
    no: Is it fine in rated play to swap the pawn on my next turn?
    Which piece do I get if I never chose one and pressed the clock?
    How is a botched promotion handled?
    i pushed to the end but didnt put a queen on, now what
  "A promoted bishop travels on the": |
    yes: Can I have two light-squared bishops?
    no: Must a promoted bishop be the opposite colour to my other one?
    Which colour does a promoted bishop move on?
    yes: For a laugh I promoted to a bishop, and it ended up on dark squares like the one I already had. My friend says that position is impossible. Is it legal?
    yes: two bishop same color is allowed after promotion?
    no: can i choose my new bishop's square colour
    yes: May I promote to a bishop on a dark square if my dark one is alive?
    no: Is it illegal to own two bishops of one colour?
    same coloured bishops by promotion
    yes: Does the promotion square fix the new bishop's colour?
    no: Do I move the new bishop over one so that the colours differ?
    what if my pawn becomes a bishop on the same colour as my old one
    yes: could i get a second white square bishop
    no: Can I only promote to the bishop I'm missing?
    What decides the diagonals of an underpromoted bishop?

pawn:
  "A pawn's two-square step can never": |
    no: Can a pawn capture with its double step?
    no: may a pawn take something two squares ahead on its first move
    no: Can an unmoved pawn capture two squares diagonally?
    no: My friend's pawn was still at home, and he moved it two forward right onto my knight and took it, saying the first move is special. Can he do that?
    no: pawn can eat when jumping two?
    yes: Must both squares be empty for the double move?
    yes: Is it true that the two-square move never captures?
    no: Can I go one forward and one diagonal to take on a pawn's first go?
    double step capture rule
    no: is a pawns capture range two at the start
    yes: Is a pawn capture always just one square, even from the starting row?
    Why can't my pawn take the bishop two squares in front of it?
    no: Does a starting pawn attack the piece two ahead?
    no: can my little guy kill someone with his big first step
    no: Could I combine the two-step and a capture in one move?
    no: can a pawn capture two squares (diagonally|)
    yes: Do both squares have to be empty for a pawn's double move?
    no: can i double step and capture in the same move
    no: can a pawn capture two squares diagonally on the first move
    no: can i capture two squares away with an unmoved pawn
    no: can a pawn capture two squares (diagonally|) on its first move
  "A pawn's two-square step may give": |
    yes: Can a pawn give check with its double step?
    yes: may a pawn go two squares across an attacked square
    no: Can a bishop stop my double step by covering the square in between?
    yes: I pushed a pawn two squares and it ended up attacking his king. He claims that the long move can't be used to check anybody. Was my move legal?
    yes: two step pawn can make check?
    no: Is the two-square move barred when it passes through attack?
    yes: Can the double push threaten a piece once it lands?
    yes: could i fork two pieces by moving a pawn two
    What if the square my pawn skips is attacked?
    no: Must the skipped square be safe, like in castling?
    yes: is it legal to double step past a square his rook covers
    no: Is it forbidden to check with a pawn's first long move?
    pawn two squares with check rule
    yes: Does check count if the pawn came two squares?
    Who can punish my pawn for crossing a guarded square?
  "A king can capture an unprotected": |
    yes: Can a king take a pawn that's directly in front of it, if nothing guards it?
    yes: can the king capture a loose pawn from behind
    From which sides may a king take a pawn?
    yes: A lone enemy pawn checked my king from the diagonal and nothing was defending it. My son said that kings can't take the pawn that is attacking them. May I take it?
    yes: king can eat free pawn from side?
    no: Must the king approach a pawn from behind to take it?
    yes: Can an undefended pawn be captured by the king?
    no: Is a pawn safe from the king head on?
    how does my king get at a pawn safely
    no: Can the king take pawns only diagonally?
    yes: may my king gobble unguarded pawns
    Which squares near a pawn are off limits to my king?
    no: Are pawns immune to kings?
    yes: Will his king be able to take my unprotected pawn face to face?
    king versus pawn capture directions
  "A pawn never turns round at": |
    no: Does a pawn turn round at the end?
    no: can a pawn walk back after reaching the last row
    no: Does the pawn reverse direction like a checkers king?
    no: My granddaughter got her pawn to my side and then started marching it home again, saying it has to get back to become a queen. Is that how it goes?
    no: pawn go back when arrive end?
    yes: Is it true a pawn never makes a return trip?
    no: Must a pawn cross and come back to promote?
    which way does a pawn go after the end of the board
    no: do pawns bounce off the far edge
    no: Can it carry on as a backwards pawn?
    yes: So it's promoted rather than turning round?
    pawn u-turn rule
    no: Does reaching the end let a pawn move both ways?
    My friend's pawn is heading back to his side after touching my row. What's the real rule?
    no: is there a second lap for pawns
  "Two pawns that meet head on": |
    no: Do pawns that bump into each other both get removed?
    yes: are two facing pawns just stuck
    My e-pawn and his are nose to nose in the middle, and my son thinks they should fight it out and one should come off. What really happens to them?
    two pawns face to face what now
    no: Does the pawn that arrived second win the clash?
    no: Can facing pawns swap places?
    yes: Do head-to-head pawns block each other?
    pawn standoff rule
    How does a deadlock between two pawns end?
    no: do they both die when they crash
    yes: Can one of two facing pawns still capture diagonally?
    Who wins when pawns collide?
    no: Must one of the two opposed pawns retreat?
    yes: Do both stay on the board when pawns meet on a file?
    no: Is there a battle when pawns stand nose to nose?

queen:
  "A queen can capture a knight": |
    yes: Can a queen capture a knight?
    no: Can my queen take the knight that is attacking her?
    why cant my queen take the horse thats attacking it
    His knight is threatening my queen and I thought that the strongest piece could simply take it first, but the app won't allow the move. Why is that?
    yes: queen can eat horse on same line?
    no: Are knights immune to the queen?
    yes: May the queen take a knight on her diagonal?
    no: If a knight attacks a queen, does she attack it back?
    How come a knight can hit the queen without being hit?
    yes: can a knight be taken by a queen
    When can the queen capture a knight?
    yes: Is it true the queen can't immediately take a knight that forks her?
    no: Does my queen reach a knight an L away?
    queen vs attacking knight who can take who
    yes: Could she capture a knight standing right beside her?

check:
  "Any of your pieces may capture": |
    yes: Can my bishop take the piece that's checking me?
    no: Does it have to be the king that captures the checker?
    yes: may a pawn capture the checking queen even if she is protected
    yes: Her rook checked me and I took it with my knight, but she said that when you're in check only the king may do the taking. Was my capture allowed?
    yes: other figure can eat the one who gives check?
    no: Must the checker be unprotected for my rook to take it?
    Who is allowed to capture a checking piece?
    yes: Can a defended checker be taken by something other than the king?
    no: Is the king the only one who may kill his attacker?
    yes: can my queen save the king by taking the guy attacking him
    yes: I'm in check from a guarded bishop. Is taking it with my knight legal?
    no: Is it illegal to remove the checker with a pawn?
    capturing the attacker with a different piece rule
    yes: Do the king's helpers get to take the attacker for him?
    Which of my men can take the checking knight?
    yes: can another piece capture the checking piece
  "A check counts whether or not": |
    yes: Does a check count if it wasn't announced?
    no: Can he take my king because I missed a check he never called?
    no: is there a penalty for a silent check
    My opponent attacked my king without a word, I moved a pawn somewhere else, and then she said that I'd lost. What is supposed to happen here?
    he not said check and i not saw, what now
    no: Can I ignore a check that nobody called?
    yes: Must I still get out of check if she kept quiet?
    no: Do I forfeit for forgetting to call check?
    unannounced check what happens
    yes: Do I get my move back if I overlooked a check he didn't mention?
    no: is the check cancelled if you forget to say it
    What's the rule when somebody checks you silently?
    no: Does the checking piece have to go back if check wasn't said?
    my brother never tells me when im in check, what happens then
    yes: Is a quiet, uncalled check still valid?
  "Three checks, or any other number": |
    no: Is it a draw after three checks in a row?
    no: do i win if i check three times
    no: Does the fifth consecutive check end the game?
    no: I chased his king across the board with my queen, a different square each time, and after the third check he said it was automatically a tie. Is he right?
    no: 3 times check is draw?
    yes: Can I check more than three times running?
    How many checks in a row make a draw?
    no: Do I lose for checking too many times?
    yes: Does the game go on after ten checks if no position repeats?
    no: Must I stop checking after three?
    three checks in a row rule
    yes: Is it true that three checks don't draw by themselves?
    no: my friend says three strikes and the king is out, true?
    What happens after the third straight check?
    no: Can I claim a draw just because I've been checked three times?
    no: is it a draw after three checks
    no: if i say check three times do i win
    no: Do I win if I check my opponent three times in a row?
  "You can't answer a check just": |
    no: Can I ignore check if I can give checkmate?
    no: may i check him back instead of getting out of check
    yes: Can I reply with a check if that move also blocks his?
    no: I was in check but had mate in one, so I played it and said that mate beats check. My friend refused to accept it. Did I win?
    no: i am in check but i can make mat, is allowed without saving king?
    no: Does mate override a check on my own king?
    yes: Must I deal with my check first even with mate in one?
    which comes first my check or his checkmate threat on me when im checked and can mate
    no: Does a counter-check cancel the check on me?
    yes: Is mating legal while in check if the same move captures the checker?
    no: can i leave my king attacked as long as i attack his
    What if I'm in check and have a mate available?
    yes: Is it illegal to answer check with a check that leaves my king attacked?
    no: Does attacking their king buy me a turn when I'm in check?
    checking back while still in check rule
    yes: must i deal with a check even if i have mate in one
  "While in check you may capture": |
    no: Can I take his queen while I'm in check from a rook, leaving the check on?
    yes: Can my king capture a different piece to get out of check?
    no: may i grab a free piece first and then deal with check
    no: His bishop checked me just when his queen was hanging on the far side of the board. I'd love to take her and move my king next turn. May I?
    in check can i eat other piece not the checker
    no: Must the piece my king captures be the one giving check?
    yes: Can the king escape by taking a loose pawn on a safe square?
    why wont it let me take the queen when im in check
    no: Does a capture excuse me from answering check?
    yes: Must a capture made in check also end the check?
    When may I capture something else while checked?
    no: can i finish my trade before answering the check
    yes: Does even a free queen have to wait if I'm in check?
    taking unrelated piece during check
    no: Is any capture allowed when in check?
  "A piece pinned to your king": |
    no: Can a pinned piece block a check?
    no: may my pinned knight take the checking queen
    yes: Is it mate if my only defender is pinned?
    My bishop could have stepped between the rook and my king, but it was already shielding the king from his queen, and the site called it mate. Why couldn't I block?
    no: pinned figure can cover from other check?
    no: Does being in check release a pin?
    yes: Is it illegal to interpose a piece that is pinned to my king?
    why cant my pinned rook capture the checker
    no: Can I break a pin in an emergency to stop mate?
    no: Could a pawn pinned to the king take a different piece that gives check?
    What if the only piece that can stop the check is pinned?
    yes: So a pinned defender is useless against a second piece's check?
    no: is swapping one check for another ok by moving my pinned bishop
    pinned piece blocking check rule
    no: Am I allowed to unpin to block?
  "If there is just one way": |
    yes: Must I give up my queen if it's the only way out of check?
    no: Can I refuse the only legal move?
    yes: do i have to block even if i lose the piece
    yes: The one thing that stops the check is putting my queen in the way, where she'll just be taken. I really don't want to. Am I obliged to, if I play on?
    only one move saves king but is very bad, what to do
    no: Is it checkmate if the only escape loses my queen?
    yes: Can I resign instead of playing the forced move?
    no: May I pass when the single way out is awful?
    What are my choices when just one move ends the check?
    yes: is a lone escape from check compulsory
    no: Can I stay in check to save my rook?
    forced to sacrifice to get out of check?
    yes: Even a terrible reply has to be played if it's the only one?
    no: do i get to skip it if saving the king costs too much
    Why is the app making me throw my queen in front of the check?
  "Calling \"check\" by mistake has no": |
    no: Is there a penalty for saying check when it isn't?
    no: do i have to move my king if he wrongly says check
    What happens if I call check by mistake?
    My daughter announces check whenever a piece gets near my king, even when nothing is attacking it. What does a false call like that do to the game?
    i said check but was not check, what now
    yes: Can I ignore a false check?
    no: Does saying check make it check?
    no: Must I take my move back if my check call was wrong?
    wrong check call
    yes: May I play any move if the announced check isn't real?
    no: do you miss a turn for a fake check
    yes: Is a mistaken "check" harmless?
    He yelled check but his bishop is blocked. What do I do?
    no: Could I lose for announcing a check that wasn't there?
    What's the rule on crying check falsely?
  "Escaping one check into another is": |
    no: Can I move out of one check into another?
    no: may my king run from the rook to a square the bishop attacks
    yes: Must my king be completely safe after I answer a check?
    no: I got away from her queen's check, but the square I picked was covered by a knight. I argued that I'd dealt with the original check. Does my move count?
    no: escape check to other check is ok?
    yes: Can he check me again right after I escape?
    no: Is it enough to dodge only the piece that checked?
    why cant i escape to that square if a different piece covers it
    yes: Is swapping one check for another illegal?
    no: Do I get a safe turn after escaping check?
    What if my escape square is attacked by something else?
    no: can i run into a new check and fix it next go
    yes: Does every enemy piece count when I flee a check?
    out of check into check rule
    no: Is there immunity for the king just after a check?

checkmate:
  "Calling checkmate wrongly doesn't lose the": |
    no: Do I lose if I say checkmate and it isn't?
    no: penalty for a false checkmate call?
    yes: Does play continue after a wrong mate announcement?
    no: I got excited and shouted mate, then my sister calmly blocked with her bishop and told me that a wrong call means I forfeit. Is that a rule?
    i said mat but was not mat, what happen
    no: Can I take my move back since it wasn't mate after all?
    yes: Does my move stand if I wrongly called it mate?
    no: Do I win when my opponent falsely claims checkmate?
    What's the punishment for announcing mate too soon?
    no: is a bad mate call an automatic draw
    yes: Is it true that miscalling mate costs nothing?
    called mate prematurely now what
    no: Must I give up a piece for a mistaken checkmate claim?
    My kid says wrong checkmate equals you lose. What's the real rule?
    no: can you be disqualified for honestly thinking it was mate
    what if i say checkmate and it isnt
    What happens if I say checkmate and it isn't?
  "If you both took it for": |
    We both thought it was mate but it wasn't. Who won?
    no: Can I get a signed tournament result reversed because it wasn't really mate?
    yes: can friends resume after finding the mate wasnt real
    My opponent said mate, I believed him, we shook hands and signed, and at home I saw my knight could have taken the queen. Where do I stand?
    we finish game and after see king had escape, what result
    yes: Does the result normally stand if I resigned to a fake mate?
    i accepted a checkmate that wasnt one
    What if we only spot the way out after packing up?
    yes: Should I verify the mate before shaking hands?
    Neither of us saw the block and we stopped. Now what?
    no: Is a tournament game replayed when the agreed mate turns out false?
    false mate discovered afterwards
    yes: Me and dad thought it was over but found an escape, can we carry on?
    How is a mistaken mate treated once the scoresheets are signed?
    I conceded to a mate that the photo shows was escapable. What happens?
  "It isn't checkmate if the checking": |
    no: Is it checkmate if I can legally take the checking piece?
    yes: Is it mate if only my king could take the queen, she's protected, and nothing else helps?
    why isnt it mate when his pawn can take my queen
    no: My king had no squares at all and my friend started celebrating, but my bishop was free to capture the rook that gave the check. Was it still mate?
    no: is mat if attacker can be eaten?
    yes: Does being able to capture the checker legally mean it's not mate?
    no: Does mate count even though my knight can legally take the attacker?
    When does capturing the attacker fail to stop mate?
    yes: can you get out of a so called mate by taking the piece
    He took my mating queen and played on. How come?
    no: Must the mating piece be out of everyone's reach, even pinned pieces?
    checkmate but the piece can be captured?
    yes: Could it still be mate when the piece that would capture is pinned?
    no: is it over if my king can just eat the unguarded checker
    What's the verdict if the checking piece hangs?
  "When a mate looks escapable, the": |
    Why was that checkmate when it looked like I could escape?
    the site says mate but i swear i had a move
    How is it mate if my king could take the queen?
    I lost a game online just now and I've stared at it for ten minutes. There's an empty square by my king and a piece that could capture. What am I probably missing?
    why is mat, king has free square
    What are the usual reasons a mate doesn't look like one?
    app ended my game as checkmate, seems wrong
    i dont get why i lost my king could still go backwards
    Computer claims mate though I could block. Explanation?
    What do beginners overlook when they dispute a mate?
    This doesn't look like checkmate to me, so why did the game stop?
    why couldnt i just take the piece that mated me
    Help me see why an apparently open square didn't save me.
    mated but had a defender, why
    Thought I'd found a bug: mate was declared with a capture available. What gives?
  "There is no checkmate without check.": |
    no: Can it be checkmate without check?
    yes: Does the king have to be in check for mate?
    no: is a trapped king mated if nobody attacks it
    no: I boxed his king in so that it had no squares at all, though nothing was actually attacking it, and he still had pawns to push. Isn't that enough, did I mate him?
    no: king cannot move but no check, is mat?
    yes: Is it true there's no mate without check?
    no: Does surrounding the king count as checkmate?
    no: Do I win just by taking away all the king's squares?
    Why isn't it mate when the king is stuck but not attacked?
    yes: must my last move attack the king to be mate
    no: Is an immobile king automatically checkmated?
    mate with no check possible or not
    yes: Is check a necessary part of checkmate?
    no: can a quiet move that gives no check be mate
    What is missing if the king is cornered but unattacked?
    yes: does the king have to be in check for it to be mate
    yes: Does the king have to be in check for it to be checkmate?
    no: can there be checkmate without (the|) (king|) (in|) check
  "You don't have to play a": |
    no: Must I play mate in one if I have it?
    yes: Can I skip a checkmate and keep playing?
    What happens if I miss a mate?
    no: After the game my friend noticed that I could have mated him ten moves before I lost. Does that mean the win is really mine?
    no: is obligatory to give mat when possible
    no: penalty for overlooking checkmate?
    yes: Does the game continue if I didn't see my mate in one?
    no: Can I go back and claim a mate I didn't play?
    yes: is it legal to delay mate on purpose
    no: Does a mate count if it was only available and never played?
    had mate in 1 and played something else, what now
    no: Can my opponent force me to finish him?
    yes: Could the chance vanish if I put off the mate?
    no: do you lose for not taking a checkmate
    Rule on unplayed checkmates?
  "Both players can't be checkmated at": |
    no: Can both players be checkmated at the same time?
    no: is double checkmate a draw
    What if we mate each other?
    We looked up from our game and realised that both kings seemed to be in checkmate, and we have no idea how. Who is the winner in that case?
    no: two kings mat in same time possible?
    yes: Is mutual checkmate impossible?
    no: Can one move mate both kings?
    simultaneous checkmate
    yes: Does only the first mate count if both kings end up mated?
    no: Is it a tie if I mate him right after he mates me?
    who wins when both are in checkmate
    no: Could a legal game finish with two mated kings?
    yes: So there's never a second checkmate?
    no: can we both lose by mate
    How is a mutual mate scored?
    no: can both players be checkmated at once
    no: can both players be checkmated (at once|)
  "A piece that is pinned to": |
    yes: Is it mate if the piece guarding my queen is pinned?
    yes: can a pinned bishop support a checkmate
    no: Can his king take my mating queen because her protector is pinned?
    yes: My queen mated him next to his king, backed by a knight that was pinned to my own king. He says the knight can't really move, so it's no protection. Is it still mate?
    yes: mat is valid when helper piece is pinned?
    no: Does a pin on my supporting rook cancel the mate?
    yes: Do pinned pieces cover escape squares in a mate?
    why is it checkmate when the defender of the queen is pinned
    no: Must all the pieces in a mate be free to move?
    no: Can I escape mate via a square only a pinned piece covers?
    checkmate with pinned supporter
    yes: Does the mate stand although my guard couldn't legally recapture?
    How can a pinned pawn hold a mating net together?
    no: is a mate relying on a pinned piece illegal
    yes: Could I be mated with the help of a piece I've pinned?

castling:
  "Castling can't save you from checkmate,": |
    no: Can I castle out of checkmate?
    yes: Is it mate if castling is my only way out?
    no: may i castle as a last resort when mated
    no: I thought I'd won, but my uncle castled his king away from the mate and said that it's allowed since he hadn't used it yet. Can he do that?
    no: rokada can save from mat?
    no: Does an unused castle cancel checkmate?
    yes: Am I mated even though my king and rook never moved?
    why was it mate when i could still castle
    no: Is castling a legal escape from mate?
    yes: Is it true castling can't rescue a mated king?
    no: Is there an exception for castling in check when it's otherwise mate?
    castle to escape mate rule
    no: Must I rule out castling before calling it mate?
    no: can my king do the rook swap thing to not lose when hes mated
    What if only castling would get me out of the check?
  "In queenside castling the square next": |
    no: Can I castle long with my knight still at b1?
    no: does b8 have to be safe for black to castle long
    yes: His bishop was aiming at the square right beside my queenside rook, which only the rook passes over, and he said that stops me castling. Could I have castled?
    yes: long castle possible when b1 under attack?
    yes: Must b1 be empty for O-O-O?
    no: Does the king cross b1 in long castling?
    b1 attacked queenside castling
    no: Is long castling illegal when the enemy covers b8?
    Why did the computer castle long although I attacked b8?
    no: Do all three queenside squares need to be unattacked?
    yes: do all three squares have to be empty to castle long
    What's special about the b-file square in castling?
    yes: May Black go O-O-O while my rook controls b8?
    no: If only b1 is occupied, can I still castle that side?
    yes: Enemy knight eyes b1 only, so is long castling on?
    yes: Queenside castling with b1 attacked, allowed?
  "The queen has no part in": |
    no: Does moving my queen stop me castling?
    yes: Can I castle after losing my queen?
    no: must the queen be unmoved to castle
    yes: I brought my queen out early and later castled short, and my friend objected that the whole royal couple has to be unmoved. Was my castling fine?
    yes: queen already moved, castling still possible?
    yes: Does the queen have to be out of the way for long castling?
    What role does the queen play in castling?
    no: Can I castle queenside with the queen still at home?
    no: do i need a queen to castle queenside
    yes: Is castling allowed once queens are traded?
    no: Does the queen move too when you castle long?
    queen moved castling rights
    yes: Is it true the queen's history doesn't matter for castling?
    no: Does an attack on my queen prevent castling?
    no: Is queenside castling only for players who still have a queen?
  "There is no deadline for castling.": |
    no: Must you castle within the first ten moves?
    how late can you castle
    yes: It was about move forty, with hardly anything left, and my king and rook had never budged. My opponent laughed and said it was far too late. Could I castle?
    yes: castling on move 30 is legal?
    no: Does the right to castle expire with time?
    no: Is castling only allowed in the opening?
    yes: May I castle after pieces have been captured?
    castling deadline
    no: is there a last move for castling
    yes: Is it true that castling has no move limit?
    Until when is castling available?
    yes: can i save my castle for the very end
    no: Do I lose castling once I've made a capture?
    no: Is it ever too late by move number to castle?
    yes: We're fifty moves in. Is castling still on the table?
    no: is it too late to castle
    no: Must castling be done within the first ten moves?
  "Castling is only ever along your": |
    no: Can you castle vertically?
    no: may i castle up the e file with a promoted rook
    yes: Is castling only along the back rank?
    no: I saw a meme where someone promotes on the king's file and then castles with that rook straight up the board. Would an arbiter allow it today?
    no: castling possible in middle of board?
    no: Can I castle on the third rank if king and rook line up?
    vertical castling
    yes: Must king and rook be on their starting squares to castle?
    no: can i castle forwards
    no: Is Pam-Krabbe castling legal?
    Where on the board can castling happen?
    no: Could I castle on my opponent's back row?
    yes: Is it true you can't castle along a file?
    no: does diagonal castling exist
    no: Can castling be done anywhere the two are side by side?
    no: can i castle vertically
    no: could i ever castle vertically
  "A square attacked by a pinned": |
    no: Can I castle through a square attacked by a pinned piece?
    yes: Does a pawn's attack stop castling across that square?
    no: may i castle next to the enemy king
    no: The only thing covering f1 was a bishop that I had pinned to his king, so it couldn't really move. I reckoned that made castling safe. Is it legal?
    no: pinned knight attacks g1, i can castle short?
    yes: Can the enemy king prevent my castling by covering the path?
    no: Do pinned attackers get ignored for castling?
    why cant i castle when the piece covering the square is pinned
    yes: Does a pinned rook still bar my king's castling path?
    no: Is it fine to castle across a square only a pawn attacks?
    castling through pinned piece's attack
    yes: Do all enemy men, pinned or not, count against castling?
    no: If the attacker can't move, can my king castle past it?
    yes: can one little pawn on e2 stop white castling
    Which attackers count when checking the castling squares?
  "Illegal castling is taken back like": |
    What happens if I castle illegally?
    yes: Must I move my king after an illegal castle, if it can move?
    no: do i have to move the rook after castling illegally
    In a club game I castled, and then we saw that my king had passed over an attacked square. We put both pieces back. What am I obliged to play now?
    i made wrong castling what is consequence
    yes: Can I castle the other way after an illegal attempt?
    no: Does an illegal castling stand?
    illegal castling touch move
    yes: If my king has no legal move after a bad castle, may I play anything?
    He castled out of check. How do we fix it?
    yes: is illegal castling taken back
    My opponent castled with a king that had moved. What now?
    no: Am I free to play any piece after retracting illegal castling, even if the king can move?
    Procedure for undoing a forbidden castle?
    tried to castle through check otb which piece must i move
  "When a site won't let you": |
    Why won't the app let me castle?
    castling not working
    Nothing is between my king and rook, so why is castling refused?
    I drag my king two squares like always and it just snaps back. I don't think I have moved anything and I'm not in check. What could be stopping it?
    site not allow my castling why
    lichess wont let me castle whats wrong
    What should I look for when castling is rejected online?
    the castle dot doesnt show up for my king
    How come I could castle last game but the site blocks it in this one?
    Is the website broken, or why else can't I castle?
    chess.com refuses O-O, reasons?
    my king wont do the switch with the tower on my tablet
    Troubleshoot my castling, it keeps being denied.
    What hidden thing stops castling on a site?
    Path looks clear yet the computer says no to castling. Why?
    why wont the app let me castle
    why wont it let me castle
    why wont it let me castle lol
  "If your opponent's king and rook": |
    My opponent moved two pieces at once, what was that?
    no: Is it cheating when the king and rook move together?
    his king jumped two squares and the rook hopped over it??
    I had a lovely attack lined up, and then the computer's king and tower suddenly switched round in a single turn and ended up in the corner. What just happened?
    enemy king and rook change place, what is this
    no: is the king rook swap a glitch
    yes: Was it legal when her king and rook both moved in one go?
    How did the bot move its king two squares?
    no: Should I report someone whose king teleported past his rook?
    the king and castle did a switcheroo how
    yes: Is that king-and-rook shuffle he did a real move?
    Why did two of his pieces move on one turn?
    What trick let their king hide behind the rook in one move?
    no: Did the app bug out when the king slid two and the rook jumped?
    weird double move with king and rook explain
    my opponent king jumped two squares and the rook hopped over it what on earth
    my opponent moved two pieces at once what is that

en_passant:
  "If a pawn moved diagonally to": |
    My pawn vanished when his pawn moved behind it, why?
    no: Is it a bug that a pawn took mine without landing on it?
    pawn captured an empty square??
    I pushed my pawn two squares so that it stood safely beside his, and then his went diagonally past it and mine just disappeared. What on earth was that?
    computer eat my pawn but not go on its square why
    no: did my opponent hack, his pawn took mine sideways
    yes: Was it legal when their pawn slipped behind mine and removed it?
    Where did my pawn go? Nothing landed on it.
    no: Should I report a ghost pawn capture?
    the bot stole my pawn from next door
    How can a pawn take one that's standing beside it?
    no: Is the site glitching when pawns capture thin air?
    Explain the disappearing pawn after my double step.
    yes: Is that weird pawn take behind my pawn a real move?
    i moved two to dodge his pawn and still got taken how
    no: My pawn vanished when theirs moved behind it. Is that cheating?
  "If en passant would capture the": |
    no: Is it checkmate if en passant can take the checking pawn legally?
    no: is it stalemate when en passant is the only move
    yes: Can en passant save me from mate?
    I pushed a pawn two squares with check and his king had nowhere to go, but the site didn't end the game and he took it in passing. Why wasn't it mate?
    yes: en passant can stop mat?
    no: Can I claim stalemate by declining en passant?
    yes: Does en passant count as a way out when judging mate?
    why no stalemate when only en passant was left
    no: Am I mated if my sole escape is a legal en passant?
    yes: Does a legal en passant prevent stalemate?
    mate or not if ep is available
    no: Does a double-step mate stand even when it can legally be taken in passing?
    yes: should i look for en passant before accepting a pawn mate
    How does en passant affect checkmate?
    no: Is en passant ignored when deciding stalemate?
  "En passant never captures two pieces": |
    no: Can en passant capture two pieces at once?
    no: can you promote by en passant
    What if a piece is on the square where I'd land en passant?
    no: I was daydreaming about taking a pawn in passing while also landing on a knight behind it, to get both in a single move. Could that ever happen?
    no: en passant with promotion same move possible?
    yes: Is the en passant landing square always empty?
    no: Can the en passant square be occupied?
    double capture with en passant
    no: Could a piece behind the pawn block en passant?
    yes: Is it true en passant never promotes?
    no: does en passant ever end on the last rank
    Why is nothing ever standing on the en passant square?
    no: Do I get the bishop too if it's on the skipped square?
    yes: does en passant always land on my sixth rank
    no: Is a two-for-one en passant a thing?
  "For en passant it doesn't matter": |
    no: Must my pawn have just moved to take en passant?
    yes: Can a pawn that has captured before still take en passant?
    no: does my own pawn need to have double stepped for en passant
    yes: My pawn had been sitting on the fifth rank for about twenty moves when his came two squares and stopped beside it. Could mine still take in passing?
    yes: my pawn came by single steps, can it do en passant?
    no: Can I move up beside his pawn afterwards and then take en passant?
    yes: Does my pawn have to be there first?
    What history does the capturing pawn need for en passant?
    no: Does it matter how my pawn got to the fifth rank?
    no: If I double step next to his pawn, can I take him en passant?
    yes: may a pawn that changed files capture in passing
    requirements on the taking pawn in en passant
    yes: Is it true that my pawn's earlier moves are irrelevant to en passant?
    no: is en passant only for pawns that arrived last turn
    Whose pawn has to arrive first for en passant?
  "En passant applies in every standard": |
    yes: Does en passant count if my friend has never heard of it?
    no: Must we agree on en passant before the game?
    no: do i have to warn someone before using en passant
    yes: I took my father-in-law's pawn in passing and he says that it can't count because nobody told him about the rule in fifty years. Does my capture stand?
    no: en passant is only for tournament?
    yes: Does en passant apply in casual games?
    no: Can my opponent refuse to allow en passant?
    friend wont accept en passant what do i say
    no: Is en passant an optional rule that you switch on?
    yes: is en passant in force by default
    no: Does not knowing the rule protect you from en passant?
    no: Is en passant just an online thing?
    Who wins the argument if one player denies en passant?
    yes: Can I play en passant without asking first?
    no: can my dad ban en passant after i played it

stalemate:
  "A king that is trapped but": |
    I trapped his king, so why didn't I win?
    why draw when his king cant move anywhere
    His king had no squares and I had two queens. How is that not a win?
    I spent ages rounding up her last piece and finally had the king stuck in the corner, with no move at all, and the screen said draw. What did I do wrong?
    king of enemy cannot move but i not win why
    cornered the king and got half a point, explain
    What was missing from my "mate" that made it stalemate?
    How come it said stalemate when I had him completely surrounded?
    i caught the king and it says tie thats not fair why
    Where did I go wrong if his king was frozen and it ended level?
    He couldn't move anything. Why wasn't that checkmate?
    robbed of a win, enemy king had zero moves, why
    Why did my queen move that boxed him in end in a draw?
    Explain why my total lockdown of the king only drew.
    Thought I'd mated, got stalemate instead. Reason?
    i trapped the king (without|) (attacking|) (it|) why didnt i win
  "Blocked pawns and pinned pieces don't": |
    yes: Can it be stalemate if I still have blocked pawns?
    yes: is it stalemate when my king is stuck and my only other piece is pinned and cant move
    no: Must the king be alone for stalemate?
    My opponent still had three pawns and a knight, yet the game ended in stalemate. The pawns were jammed and the knight stood in front of his king. How is that?
    yes: stalemate possible with pinned piece?
    no: Does having a pawn left always prevent stalemate?
    why stalemate when he still had pawns
    yes: Do immobile pieces get ignored for stalemate?
    no: Does a pinned bishop with no legal move stop it being stalemate?
    stalemate with pieces still on the board how
    yes: Could someone with five men be stalemated?
    no: is stalemate only for a bare king
    yes: All my pawns are stuck and my unchecked king has no square. Is that stalemate?
    How do pins figure in stalemate?
    He had a rook pawn left, so why the stalemate?
  "A stalemated player doesn't skip a": |
    no: If I can't move, do I just skip my turn?
    no: does the other player go again when im stalemated
    yes: Does the game end when a player has no legal move and isn't in check?
    no: My son had no legal move and wasn't in check, so we let him pass and I mated him on the next go. Was that the correct way to do it?
    no: no moves so i pass and he continue?
    no: Can I move twice if my opponent is stuck?
    yes: Is it true you can't pass out of stalemate?
    no: Does a stalemated king have to step into check?
    skip turn when no moves?
    no: May I keep playing until he has a move again?
    yes: So it's a draw rather than a missed go?
    no: Do we play on after stalemate with a pass?
    What happens to the turn when a player is stalemated?
    no: can i give him a free pass so its not stalemate
    no: Is a stuck player simply skipped, as in Othello?

fifty_moves:
  "You never have to give check": |
    no: Do I have to check a lone king every few moves?
    no: is it a draw if i go five moves without check
    yes: Can I make quiet moves against a bare king?
    no: My opponent was down to his king and told me that I must give check on every turn or else the game is drawn. That makes mating impossible. Is it true?
    no: must give check each move when he has only king?
    How often must I check a bare king?
    no: Does giving check keep the draw count away?
    yes: Is it true there's no duty to check?
    no: Can he claim a draw because I haven't checked for ten moves?
    check every third move rule
    yes: may i bring my king up without checking for a while
    no: Are regular checks compulsory in the endgame?
    no: do i need to keep saying check to stop the lonely king getting a tie
    How many non-checking moves am I allowed in a row?
    no: Is there a minimum number of checks?
  "The fifty-move count doesn't start afresh": |
    When does the fifty-move count begin against a lone king?
    no: Does the count only start when he asks for it?
    yes: does moving my pawn restart the count against a bare king
    My friend lost his last piece a while ago and has only now announced that he's starting to count to fifty. From which move should it really be counted?
    from when we count 50 if only king left
    no: Must you announce that you're starting the fifty count?
    yes: Do moves made before anyone noticed count towards the fifty?
    no: Is it fifty moves from the bare king regardless of my pawn moves?
    start point of lone king countdown
    no: Can I demand the count begins from zero when he first mentions it?
    yes: Does the count run even if nobody declares it?
    He has just a king and I keep pushing pawns. Where does the count stand?
    no: does the fifty start when someone says start counting
    Who triggers the fifty-move countdown?
    yes: Can the fifty be counted backwards to the last capture or pawn move?
    no: Must I announce that I'm starting the fifty-move count in a tournament?

repetition:
  "Playing the same move three times": |
    no: Is it illegal to play the same move three times?
    no: do i lose if i repeat a move 3 times
    yes: Can I move my rook to and fro as often as I like?
    no: I shuffled my bishop between two squares a few times and my cousin said that a third time is banned and I'd have to play something else. Is he right?
    no: same move three time is forbidden?
    no: Must the repeating player vary?
    yes: Is it true that repeating moves can't lose you the game by rule?
    no: Is there a ko rule like in Go?
    penalty for repeating the same move
    no: can you get disqualified for going back and forth
    How many times may I make one move?
    no: Does the one who repeats forfeit?
    yes: is it legal to do the same move a fourth time
    My brother says three identical moves and you're out. What's the rule?
    no: Am I barred from repeating a move twice running?
    no: do i lose if i repeat moves
    no: do i lose if i repeat
  "If you play on without claiming": |
    no: Can I claim a repetition from several moves ago?
    yes: Can I claim on the fourth occurrence if I missed the third?
    forgot to claim threefold what now
    no: Going over my scoresheet while he was thinking, I saw that we had repeated three times back around move thirty, and now I'm losing. Can I still get the draw?
    i not claimed repetition and played, is chance lost
    yes: Do I lose the claim by playing on?
    no: Is a threefold claim valid after the game is over?
    yes: does the right come back if the position returns
    What if neither of us claims the repetition?
    no: May I save a threefold claim for later, in case things go badly?
    late repetition claim
    yes: Does the game carry on if nobody claims threefold?
    no: can i get a retroactive draw for repetition
    How long does a repetition claim stay available?
    yes: If the position appears again, do I get another chance to claim?
    What if nobody claims the threefold repetition?
  "Repetition draws however far ahead one": |
    yes: Is repetition a draw even if I'm a queen up?
    no: Does the winning side have to agree to a repetition draw?
    yes: is it fair to repeat on purpose when losing
    I was ahead by a rook and two pawns and was just checking him to gain time, and suddenly it said draw by repetition. Why didn't my lead count?
    no: i have more pieces so repetition not count?
    no: Can I refuse a threefold draw because I'm winning?
    yes: May the losing player force a repetition?
    no: Is going for repetition in a lost game cheating?
    threefold while up material
    no: Does material matter for the repetition rule?
    yes: can he get a draw by repeating even though i dont want one
    no: Is it unsporting to escape by repeating?
    yes: Does threefold apply with mate in two on the board?
    How can someone who's losing get a draw by repeating without my consent?
    no: Does repetition only draw in equal positions?
  "A position that has appeared only": |
    no: Is it a draw if the position occurs twice?
    yes: Does the first time count as one of the three?
    no: do i need the original plus three repeats
    no: We went back and forth once, so the same position had been on the board two times, and my opponent stopped the clock to claim. Is that enough?
    no: two times same position is draw?
    yes: Must the position appear a third time?
    twofold repetition
    yes: Is it safe from a draw to repeat just once?
    no: Can he claim after only a second occurrence?
    Does threefold mean three appearances or three returns?
    yes: is the initial occurrence included in threefold
    no: Are four appearances needed for threefold?
    How do I count the occurrences, from zero or one?
    yes: So twice isn't a draw yet?
    no: does one back and forth end the game
    yes: does the first time the position appears count as one of the three
    yes: does the first time (the|) (position|) (appears|) count as one of the three

draws:
  "If a draw claim by repetition": |
    What happens if my draw claim is wrong?
    no: Do I lose for an incorrect threefold claim?
    yes: does my opponent get extra time if i miscount the fifty moves
    I called the arbiter to claim repetition, we replayed the game, and it turned out to have been only twice. What is the penalty for that?
    false claim of draw what punishment
    yes: Must I play the move I wrote down after a failed claim?
    yes: Does the game continue after a rejected claim?
    incorrect fifty move claim penalty
    no: Is a mistaken draw claim free of any penalty?
    How much time is added for a bad repetition claim?
    no: can i choose a different move after my declared one fails to draw
    His threefold claim was refused. What do I get?
    Risk of claiming a draw when I'm not sure?
    no: Is it two minutes in blitz too for a wrong draw claim?
    arbiter said my claim was invalid now what
  "A draw offer made before you": |
    yes: Does a draw offer count if made before moving?
    yes: Can I ask him to move first before I answer his draw offer?
    he offered a draw on his own turn without moving what do i do
    yes: My opponent offered a draw while his clock was running and he hadn't moved. I'd like to see what he plays before deciding. Am I entitled to that?
    draw offer before move is valid or no
    no: Must I answer straight away if she offers before moving?
    no: Can I cancel my early offer when I then spot a winning move?
    no: Is an offer made at the wrong moment void?
    yes: may i wait for the move and then accept
    What if I propose a draw and haven't played yet?
    no: Does his offer lapse once he makes his own move?
    premature draw offer
    yes: Am I bound by an offer I made while still thinking?
    Why did she say "make your move" when I offered a draw?
    yes: Is the offer still open after he finally moves?
  "A draw offer can't be saved": |
    no: Can I accept a draw offered five moves ago?
    no: does a draw offer stay open all game
    yes: Does the offer expire when I make my move?
    no: He offered me a draw earlier and I played on, then I dropped a rook and said that I would take that draw now. Does he have to give it?
    no: i refused draw, can i accept after?
    yes: Is the offer gone once I touch a piece?
    how long is a draw offer good for
    no: Can I keep his offer in my pocket?
    yes: Do I need to make a fresh offer if I changed my mind?
    no: Must I honour an offer that she turned down earlier?
    old draw offer still valid?
    no: can i say no and then yes
    yes: Is it true that a declined offer can't be revived?
    When does a draw proposal run out?
    no: May I try an attack first and accept the draw if it fails?
  "A draw can't be claimed just": |
    no: Can I claim a draw because the position is equal?
    no: is it a draw if the game takes too long
    yes: Can he keep playing a level ending against my wishes?
    no: We each had a rook and three pawns and nothing had happened for a quarter of an hour, so I told him that it's a draw. He wants to continue. Can I insist?
    no: position is boring, i can demand draw?
    What do I need in order to claim a draw when he won't agree?
    no: Does an engine's 0.00 entitle me to a draw?
    no: Is there a draw after a hundred moves in total?
    opponent wont accept an obvious draw what can i do
    no: Can I declare a draw by myself when nobody's getting anywhere?
    yes: Must I play on in a book draw if she refuses?
    no: can i call it a tie cos im bored
    On what grounds can a draw be demanded?
    no: Are two hours of play enough to claim a draw?
    yes: Is it true a level position isn't grounds for a claim?
  "You can't escape a lost game": |
    no: Can I avoid losing by refusing to move?
    no: does offering a draw save me from mate next move
    yes: Do I lose on time if I just never move?
    no: My little brother saw that he was about to be mated, folded his arms and said that if he never moves then nobody wins. Does that make it a draw?
    no: if i not move is draw?
    no: Can I say draw just before checkmate to escape?
    yes: May I decline a last-second draw offer and mate him?
    sitting forever to avoid a loss
    no: Is stalling a way to get half a point?
    no: Must I stop my attack when the loser asks for a draw?
    What do I gain by not moving in a lost position?
    no: can i call a tie right before i lose
    yes: Is it true that a sit-down strike doesn't draw?
    He shouts draw whenever he's losing. What does that do?
    no: Does the game stay undecided if I wait out my clock?

clocks:
  "Material doesn't decide a game when": |
    Why did I lose on time when I was winning?
    yes: do i lose on time even with mate in one, if he still has a rook
    I had a queen and two rooks against his rook and a few pawns, my clock hit zero, and it gave him the win. How can that be right?
    no: time finish, we count points?
    no: Is it a draw if I flag while far ahead?
    yes: Can someone with fewer pieces win on time?
    lost on time up a queen why
    no: Does the engine's evaluation decide a timeout?
    no: Do I get credit for a forced mate if my flag falls?
    yes: is material irrelevant when your clock runs out and he can still mate
    How come the losing side got the point at timeout?
    no: Are captured pieces tallied when the clock ends?
    i had way more guys and still lost cuz of the timer why
    no: Should a winning position save me from a time loss?
    no: Shouldn't being a rook up earn me a draw when I flag against his queen?
  "If both clocks have run out": |
    What if both flags are down?
    yes: Is it a draw if both clocks hit zero in sudden death and nobody knows which was first?
    both out of time who wins
    We were using an old wind-up clock and were so absorbed that when we finally looked, the two little flags had both dropped. How is that scored?
    two clocks finished, what result
    no: Do both players lose if both run out of time?
    yes: If the clock shows who flagged first, does that player normally lose?
    double flag fall
    no: Does the first to notice win when both flags have fallen?
    Neither of us has any time left. Now what?
    yes: does play go on if both flags fell and another period is to come
    I claimed his flag but mine was down too. Ruling?
    no: Is it decided on material when both times expire?
    our timers both say 0:00 what do we do
    How does an arbiter treat two fallen flags?
    What is the result when both flags have fallen?
    What happens if both players run out of time?
  "A single pawn is enough to": |
    yes: Can I win on time with just a pawn?
    no: Is it a draw if I flag and he has only one pawn?
    why did i lose on time to a single pawn
    I had a queen and a rook, he had a king and one miserable pawn, and when my time ran out he was given the full point. Why not a draw?
    yes: one pawn is enough for win by time?
    yes: Does a lone pawn count as mating material on a timeout?
    no: Must the pawn be close to promoting to win on time?
    king and pawn vs flag
    no: Is one pawn insufficient material when the flag falls?
    yes: should i take his last pawn so i cant lose to it on time
    yes: Do I lose on time against a pawn I could easily have stopped?
    no: Does it matter that he'd never realistically queen before I flagged?
    How is a pawn enough to beat me on the clock?
    yes: he ran out of time and i only have one little pawn do i win
    Result if my time expires against king and pawn?
  "With only a knight or a": |
    Can I win on time with only a knight?
    no: Do I win on time with a lone bishop against a bare king?
    yes: under fide can a lone knight win on time if the opponent has a pawn
    My flag fell in a club blitz game when I had a rook and he had just a knight. The arbiter gave him the win, though online that's been a draw. Why?
    only bishop and enemy time finish, what result
    no: Is a lone knight always a draw on timeout under FIDE rules?
    yes: Can my own pieces make me lose on time to a knight?
    knight vs pawn flag fall
    Why do sites disagree about timeouts against a single minor piece?
    yes: do some sites call it a draw when you flag against a lone bishop
    What happens if I run out of time against king and knight?
    no: Does a forced mate have to exist for a knight to win on time under FIDE?
    he flagged and i just have a horse who wins
    When is one bishop enough for a win on the clock?
    yes: Does a helpmate possibility count for a minor piece winning on time?
  "\"Timeout vs insufficient material\" means that": |
    draw by timeout vs insufficient material??
    His time ran out, so why did I only get a draw?
    I survived with just my king until his clock reached zero and was ready to celebrate, but the box said something about timeout and insufficient material. What's that?
    what means time out versus insufficient
    yes: Is timeout vs insufficient material a draw?
    no: Is "timeout vs insufficient material" a bug?
    I ran out of time but didn't lose. How?
    opponent flagged and it says 1/2 why
    Explain the message about timeout and not enough material.
    no: does anyone win in timeout vs insufficient material
    Why a tie when the other guy's timer ended?
    my clock died and the site gave me half a point how come
    Who had the insufficient material in that timeout result?
    Decode this ending for me: timeout v insufficient.
    The result line mentions both time and material. What is it telling me?
    What is timeout vs insufficient material?
    His clock ran out, so why did I only get a draw?
    what does timeout vs insufficient material mean
    Why did my online game say draw by timeout vs insufficient material?
    wat does timeout vs insufficient material mean
    why did i get a draw when his time ran out
    My opponent ran out of time but I didn't win, how come?
  "On a real board a flag": |
    yes: Does mate count if my flag was down but nobody noticed?
    no: Can he claim my time after I've already mated him?
    what if nobody sees the flag fall
    I mated my opponent over the board, and only then did he look at the clock and see that mine showed zero. Nobody had said anything before. Who wins?
    time was finished but nobody claim and i give mat, result?
    yes: Does a flag have to be noticed or claimed on a real board?
    no: Is a time loss automatic over the board even if unseen?
    unnoticed flag then checkmate
    yes: can we keep playing until someone calls the flag
    When does a flag officially count as fallen?
    no: Do I win on time if I only spot it after being mated?
    yes: Must I claim the flag before he mates me?
    Mate on the board and zero on the clock, unclaimed. Which counts?
    no: does a later look at the clock overturn checkmate
    I didn't see his time had gone and got mated. Ruling?
  "If your opponent forgets to press": |
    yes: Can I let his time run if he forgot to press the clock?
    yes: can someone lose on time by forgetting the button
    My opponent didn't hit the clock. What should I do?
    yes: She made her move and wandered off without pressing, and I sat there thinking for ten minutes on her time. Was I within the rules?
    he forget press clock, whose time goes
    yes: May I move although he hasn't pressed?
    no: Am I cheating by staying silent while his unpressed clock runs?
    opponent left own clock running
    no: Does he get the time back after forgetting to press?
    yes: Does her clock keep ticking if she forgets it after moving?
    no: must i wait for him to press before i reply
    What are my options when the other side neglects the clock?
    yes: Does a win count if he flagged by not pressing?
    no: Am I obliged to press it for him?
    kid across from me keeps forgetting the timer what happens
    My opponent didn't press his clock. What should I do?
  "Having more time left on the": |
    no: Do I win a drawn game if I have more time left?
    no: does leftover time break a tie
    yes: Is it still a draw if I had five minutes more?
    no: We ended with two bare kings, and my friend said he wins because he had three minutes on his clock and I had twenty seconds. Is that right?
    no: who has more time wins in stalemate?
    no: Are there bonus points for unused time?
    yes: Does the clock matter to the result only when it runs out?
    what do i get for finishing with more time
    no: Is the faster player the winner of a repetition?
    no: Can I claim a win for being far ahead on the clock?
    time advantage in a draw
    yes: Is it true that spare time wins nothing by itself?
    no: do quick players score extra
    How does remaining time affect the result?
    no: Does less time mean I lose if we agree a draw?

clocks.increment:
  "If a clock goes up during": |
    Why is my opponent's time going up?
    no: Is he cheating if his clock increases?
    my clock gained seconds how
    We began with three minutes each, and twenty moves later the other player had more than three. I've never seen a timer run backwards. What's going on?
    why time of enemy become more
    no: is it a hack when their timer jumps up
    yes: Is it normal for a clock to rise after a move?
    Where did my extra fifteen seconds come from?
    He never runs out, his clock keeps refilling. Why?
    timer going backwards online
    yes: Can a site give time back for lag?
    How did she finish with more time than she started with?
    no: Should I report a player whose time keeps growing?
    the numbers get bigger when i move why
    What makes a clock jump upwards mid-game?
    how did my opponent finish with more time than they started with

insufficient_material:
  "A lone knight or bishop isn't": |
    no: Is knight against pawn an automatic draw?
    yes: Does the game go on with my bishop against his pawn?
    why no insufficient material when i only have a knight and he has a pawn
    I was down to king and bishop and expected the site to call it a draw, but my opponent still had one pawn and the game just carried on. Why?
    no: bishop vs pawn is draw immediately?
    yes: Can a lone knight ever mate if the other side has a pawn?
    no: Can I claim insufficient material while he has a pawn and I have a bishop?
    knight v pawn draw or play on
    yes: does his pawn keep the game alive against my horse
    no: Does it end as soon as I'm down to one minor piece, even if he has pawns?
    yes: Could the pawn side still win against a bishop?
    What's the rule for minor piece against pawn?
    yes: Is mate still possible in bishop versus pawn?
    no: is a single knight always an instant draw whatever they have
    How come knight against two pawns wasn't declared drawn?
  "With king and bishop each and": |
    Is bishop against bishop a draw?
    yes: Is it an instant draw with one bishop each on the same colour and no pawns?
    no: are bare opposite coloured bishops an automatic draw
    We each had a king and a bishop and nothing else. One time the game stopped at once, and another time it made us play on. What was the difference?
    king bishop vs king bishop result
    yes: Is mate possible with just opposite-coloured bishops?
    no: Can mate be forced in bishop against bishop?
    why didnt the game end with only a bishop each
    yes: Does the bishops' colour matter for insufficient material?
    no: can anyone mate with only same colour bishops one each
    only elephants remain one and one, what happens
    KB v KB rule
    no: Is one bishop each always dead drawn by rule?
    yes: Do we play on with a light bishop against a dark one and no pawns?
    When does bishop versus bishop end automatically?
    is king and bishop vs king and bishop a draw
  "A lone king can never win,": |
    no: can i win on time with only my king
    yes: Is a draw the best a bare king can get?
    no: I've got nothing but my king, and my opponent has loads of pieces but hardly any time. Is there any way at all that I can still get the full point?
    no: only king can make victory?
    no: Could a bare king ever checkmate?
    yes: Is it true that a king alone can never win?
    how do i win with just a king
    no: If my king eats all his pieces, do I win?
    best result with bare king
    no: Does surviving with only the king count as a win?
    yes: Am I safe from losing on time if he has only a king?
    no: can my king beat everyone by himself
    Why can't a solitary king win?
    no: Has a naked king any winning chances on the board?
    no: With zero pieces besides the king, is victory on the clock possible?
    no: Can I win on time with only a king?
    no: can i win with just my king
    no: can i win with only my king
    no: Can I win on time with nothing but a king?
  "If the game ended in a": |
    Why was it a draw when I still had a bishop and he had nothing?
    game ended the second i took his last pawn why
    I was a knight up and it said insufficient material. How come?
    I traded everything off because I was a piece ahead, just like people advise, and when the final pawn went the game stopped as a draw. What did I do wrong?
    i have horse he has nothing why draw
    no: Does being a bishop ahead win once all the pawns are gone and nothing else is left?
    yes: Should I keep a pawn when I'm only a minor piece up?
    up 3 points and auto draw, explain
    He gave his knight for my last pawn and it was instantly drawn. Why?
    Why didn't my extra piece count at the end?
    sudden draw after last pawn captured
    How do I avoid insufficient material draws when a piece up?
    i had more stuff than him a whole bishop and it said tie why
    What made the site stop the game right after that pawn capture?
    Why would my opponent sacrifice his bishop for my only pawn and get a draw?
    i had a bishop and he had nothing and it said draw why
    why was it a draw when i had a (bishop|knight)

touch_move:
  "If you touch a piece while": |
    yes: If I touch my queen while in check, must I block with her if I can?
    no: Must I move a touched piece that can't stop the check?
    touch move while in check
    I hadn't noticed the check and picked up my rook. It can block, but it would be lost for nothing, and I'd rather move my king. What do the rules say?
    i touched piece but i am in check, what must do
    no: Does being in check cancel touch-move?
    yes: Am I free if the touched pawn can't end the check?
    yes: does touch move apply when youre in check
    no: Can I switch to my king after touching a knight that could block?
    What if I grab the wrong piece during a check?
    no: Do I have to move that piece next turn instead, if it couldn't stop the check?
    yes: Even if it loses the queen, must the touched piece interpose?
    missed a check and touched my bishop now what
    How do check and touch-move interact?
    yes: May I play any legal move when what I touched can't help my king?
  "If you deliberately touch an enemy": |
    yes: Must I take an enemy piece that I deliberately touched, if I can?
    no: Is there a penalty for touching his piece when I can't capture it?
    touched opponents piece what happens
    yes: I picked up his pawn meaning to take it with my queen, then saw that it was defended and put it back. He insists that I capture it. Is he right?
    i touch figure of enemy, what is rule
    yes: Does touch-move cover the opponent's pieces?
    no: Can I change my mind after lifting her knight to capture it?
    yes: can i play anything if the touched enemy rook cant be taken
    no: Is touch-move only about my own men?
    yes: Do I have to capture it even if that's a blunder, once I've touched it on purpose?
    He tapped my bishop deliberately. What must he do?
    no: must i make an illegal capture because i touched it
    Rule for handling the other side's piece on my move?
    no: May I pick up his queen and then decline a legal capture?
    I poked her rook on purpose while thinking. What am I committed to?
  "Claim touch-move at once, before you": |
    How do I claim touch-move?
    no: Can I claim touch-move after I've made my reply?
    opponent denies touching the piece
    My opponent clearly picked up his knight, put it down and moved a bishop. When I objected he said that he never touched it, and nobody was watching. What can I do?
    he touched and moved other, how to complain
    yes: Must I complain before touching a piece myself?
    no: Will the arbiter usually enforce a denied touch with no witness?
    yes: should i pause the clock to report a touch move violation
    When is it too late to call touch-move?
    It's my word against hers about a touched rook. Who wins?
    no: Can I raise a touch-move complaint after the game?
    enforcing touch move
    What proof is needed for touch-move?
    a boy touched his queen and lied what do i do
    What are the steps when someone breaks touch-move against me?
  "Not having pressed the clock doesn't": |
    no: Can I change my move if I haven't pressed the clock?
    yes: Is a legal move final before I hit the clock, once I let go?
    no: in blitz is it clock move rather than touch move under fide
    no: I put my bishop down, took my hand off, and saw the fork before pressing the button. Since my clock was still running, could I have moved it elsewhere?
    no: i not pressed clock so can take back?
    Is it letting go or pressing the clock that fixes a move?
    yes: Does releasing the piece commit me even in blitz?
    no: Is the move open until the button is pressed?
    clock move vs touch move
    no: He let go, then switched squares before hitting the clock. Is that allowed?
    yes: am i stuck with it though my timer is still going
    What role does the clock press have in making a move final?
    no: May I retract as long as it's still my time?
    yes: Is it true that an unpressed clock gives no takeback?
    no: does the move only count after the clock
  "On a real board, saying a": |
    no: If I say a move out loud, must I play it?
    yes: Can I announce one move and play another?
    no: does saying knight takes commit me on a real board
    no: I muttered that I would take his rook, then thought better of it without touching anything. My friend says that a spoken move is binding. Is it?
    no: i told my move but not touched, is obligatory?
    yes: Is it only touching, not talking, that commits me?
    spoken move rule over the board
    no: Is there a say-move rule like touch-move?
    no: Must I castle because I said I would?
    yes: may i change my mind after naming a move
    What if I call a move aloud but don't touch the piece?
    no: can my sister make me do the move i said
    no: Does thinking aloud count as moving?
    He declared queen takes and then moved a pawn. What's the rule?
    yes: Are words non-binding at a real board?

turns.illegal_move:
  "When an illegal move is found": |
    We noticed an illegal move five moves later. What now?
    yes: Do we rewind to an illegal move found later in a slow game?
    no: in unsupervised blitz can an illegal move be corrected after i replied
    Halfway through the game we realised that both of my bishops were on white squares, so one must have slipped ages ago. How should we sort it out?
    illegal move was long ago, what to do
    What if we can't remember the position before the illegal move?
    no: Does an old illegal move simply stand in a classical game?
    late discovery of illegal move
    yes: Does it stand in ordinary rapid once the opponent has moved?
    How far back do we go after spotting an earlier illegal move?
    my knight went wrong a few turns ago and we just saw
    no: Must we restart the whole game for an illegal move found later?
    yes: are the moves after an illegal one undone in a long game
    Procedure when the scoresheet reveals an impossible move?
    Ten moves on, he noticed my rook had jumped a pawn. Ruling?
  "Under FIDE rules a first illegal": |
    no: Does one illegal move lose in FIDE blitz?
    yes: Does the second illegal move lose in blitz?
    blitz illegal move penalty
    In a five-minute game at the club I left my king in check, and my opponent claimed an immediate win. I thought that rule had changed. What is it now?
    what happen for illegal move in blitz
    yes: Do I get an extra minute when he moves illegally in blitz?
    no: Can I claim the game for his first illegal move in official blitz?
    yes: was instant loss for an illegal blitz move an old rule
    How many illegal moves are allowed in speed chess?
    no: Is blitz still sudden death for illegal moves under the current laws?
    Why do park players say an illegal move loses at once?
    how much time is added for an illegal move in blitz
    yes: Do I survive my first illegal move in FIDE blitz?
    Current ruling on illegal moves in 3+2 over the board?
    no: do i forfeit straight away for missing check in a fide blitz event
  "A checkmate given by an illegal": |
    no: Does checkmate count if the move was illegal?
    yes: Must the mating move be legal?
    he mated me with an illegal move
    no: My friend mated me with a knight, and then I saw that the knight had been pinned to his own king and should never have moved. Does he still win?
    no: mat by wrong move is valid?
    yes: Is an illegal mate taken back?
    no: Does mate end the game even when the bishop jumped a pawn to give it?
    What should I do if I'm mated by an impossible move?
    no: can you win by mating while your own king is left in check
    yes: Do we play on after a mate made illegally?
    illegal checkmate ruling
    yes: Should I object before accepting an illegal mate?
    no: Is an illegal move excused if it's checkmate?
    my brother moved his rook diagonal and said checkmate what now
    no: Have I lost if her queen mated me by hopping like a knight?
    no: Does checkmate count if the mating move was illegal?
  "A piece that a site won't": |
    Why won't my knight move when I'm not in check?
    one of my pieces is frozen on the app
    no: Is it a bug if my bishop has no dots though its path is clear?
    I could take his queen for free with my knight, it's my turn and I'm not in check, but the site keeps putting the knight back. What's stopping it?
    no check but my figure not move why
    What locks a piece in front of my king online?
    pawn refuses to capture and theres no check
    yes: Could a pin be why the site won't let this piece move?
    Every other piece moves but this rook won't go sideways. Why?
    my horsey is stuck and nothing is in the way
    How come the piece next to my king can't be picked up?
    site blocks just one piece, reason?
    Why does my king flash when I try moving a different piece, with no check on?
    The computer won't let my queen leave the file. Explanation?
    What makes a single piece unmovable when the king is safe?
  "Making an illegal move on purpose,": |
    yes: Is making an illegal move on purpose cheating?
    no: Can I try an illegal move and hope he doesn't notice?
    deliberate illegal move penalty
    A guy at our blitz night knowingly castles through check when short of time, and says that it's only wrong if he gets caught. What do the rules make of that?
    yes: make illegal move specially is cheat?
    yes: Can an arbiter forfeit someone for an intentional illegal move?
    no: Is a sneaky illegal move just gamesmanship?
    no: is the first illegal move a free trick i may use
    What happens to players who move illegally on purpose?
    no: Is it fair to leave my king in check deliberately as a bluff?
    yes: is it cheating if i secretly move my bishop to the other colour
    How are knowing illegal moves treated compared with accidents?
    no: Is a time penalty the most I risk for an intentional illegal move?
    My opponent makes illegal moves on purpose to gain time. What can be done?
    yes: Could I lose the game outright for one deliberate illegal move?

turns:
  "If someone moves twice in a": |
    What if someone moved twice in a row by mistake?
    no: Do I get two moves because he took two?
    yes: should we go back if a turn was skipped
    I went to answer the door, and when I came back I moved, thinking that she had played, but she hadn't. So I've had two goes running. How do we fix it?
    opponent played two times what to do
    accidentally skipped my turn
    no: Does a double move stand if nobody noticed straight away in our friendly game?
    My son sneaked in an extra move. What's the remedy?
    yes: Do we restore the position from before the double move?
    How do you correct a missed turn?
    no: can i make up for my skipped go by moving twice now
    we lost track and white went twice
    Fair fix for an accidental extra turn?
    no: Is a free move the compensation for his double move?
    It turns out Black has had one move too many. Now what?
  "There is no rule that the": |
    no: Does the winner get White next game?
    no: does the loser go first in the rematch
    Who takes White in the second game?
    My brother says that the winner stays on as White, which means he always starts, because he always wins. How are colours supposed to go from game to game?
    no: younger player must have white?
    yes: Do friends usually swap colours each game?
    no: Is the weaker player entitled to White?
    rematch colours
    no: Must I give up White after winning, by rule?
    yes: Is it true no rule gives the loser White?
    no: does the youngest start like in other board games
    After a draw, who gets which colour?
    no: Does the guest have a right to White?
    who is white next after i won
    How do we rotate sides over an evening?
  "You can't split a move between": |
    no: Can I split the double step between two pawns?
    no: can i save my move and do two next turn
    no: May I move a rook three squares and a bishop two as one turn?
    no: My grandmother says that instead of moving one pawn two squares you may move two pawns a square each, at any point in the game. Is that official?
    no: possible to divide move for two figures?
    yes: Must the whole move be made by one piece, castling aside?
    banking turns rule
    no: Can unused squares carry over to my next go?
    no: do i have movement points to share out
    yes: Is it true that moves can't be stored up?
    no: Could two men take half a move each?
    How do I share one turn between pieces?
    no: can i owe a move and play it later
    no: Is one plus one the same as a pawn's two, using two pawns?
    yes: Does each turn have to be used there and then?
    no: Can I split the double step between two pawns, one square each, over?

setup:
  "If you find in mid-game that": |
    We set the king and queen the wrong way round and already started. What now?
    yes: Is a slow game replayed if king and queen began swapped?
    queen was on wrong colour noticed mid game
    About fifteen moves in I went to castle and found that my king had started on the d-file, with the queen on his square. What are we meant to do?
    king and queen was reversed from start, continue or no
    yes: Can friends play on with swapped royals?
    no: Do I just switch my king and queen back in the middle of the game?
    no: In blitz can I usually demand a restart for swapped king and queen on move twenty?
    What does the arbiter do about a reversed king and queen?
    mixed up king and queen at setup, realised late
    yes: Is there a ten-move limit in rapid for complaining about a swapped king?
    His queen started on the king's square and we're ten moves in. Ruling?
    no: does the player who swapped his king and queen lose
    oops my king and queen were backwards the whole time
    How late can a swapped king and queen be corrected?
    what if we set up the king and queen the wrong way round

setup.chess960:
  "If a game starts with the": |
    Why are my pieces in the wrong order at the start?
    my online game began with a scrambled back rank
    no: Is it a bug when bishops start in the corners?
    I accepted a challenge and the pawns were normal, but behind them everything was jumbled, with the king near the edge. The other player seemed unsurprised. What was that?
    why figures stand random in beginning
    yes: Do pieces move normally when the start is shuffled?
    How do I get the normal set-up back instead of this random one?
    I saw grandmasters playing with knights in odd starting places. Why?
    yes: Is a jumbled starting row Chess960?
    whats with the messed up starting position
    Who shuffled my back row?
    What's the point of starting with the pieces rearranged?
    no: Did the site set the board up wrongly when my queen began in the corner?
    the horses and towers are in funny places at the start how come
    Which game mode has a different line-up each time?

resigning:
  "Resigning after checkmate or stalemate changes": |
    no: Does resigning after stalemate count as a loss?
    yes: Is it still a draw if I resigned without seeing it was stalemate?
    no: can i resign after being checkmated to avoid the mate
    I thought I was lost and tipped my king, and then a bystander pointed out that I'd had no legal move and wasn't in check. What's the result?
    he resigned but was already stalemate, who wins
    yes: Does my mate stand if I resigned just afterwards by mistake?
    no: Can a resignation override a finished game?
    resign after mate
    What if someone gives mate and then resigns, not noticing?
    yes: does stalemate take priority over a later resignation
    no: Do I win if he resigns in a position that's already stalemate?
    Which counts, the mate on the board or the resignation after it?
    no: is giving up after checkmate scored differently
    yes: Was the game over before I resigned, if it was stalemate?
    Resigned when already stalemated. Ruling?
  "If you won online with no": |
    Why did I win without checkmate?
    it says i won but i didnt mate anybody
    yes: Does a win by abandonment count fully?
    We were in the middle of a fairly even game online when a box popped up to say that I was the winner. I hadn't even given check. What happened?
    i won suddenly, why, no mat
    How did I get a victory on move six with nothing happening?
    no: Is an online win worth less if they just left?
    game just ended and gave me the win
    What does "won by abandonment" mean?
    yes: Is it a real win if the other person quit?
    the computer said i win but his king is fine why
    Reasons for an unexpected win online?
    I was losing and then it declared me the winner. How?
    no: Is it a glitch when I win with no mate on the board?
    Where did my opponent go, and why do I have the point?

touch_move.etiquette:
  "Announcing \"mate in three\" has no": |
    no: Should I announce mate in three?
    yes: Is it rude to call out a forced mate in a serious game?
    no: does he have to resign if i announce mate in 2
    I've read that the old masters would declare mate in five and the game would end there. I spotted one at the club last week. What happens if I do that?
    no: must say mate in two before playing it?
    yes: Can I make him play out the mate he announced?
    announcing mate in advance etiquette
    no: Is an announced mate binding?
    My opponent said "mate in four". What do I do?
    yes: should i just play the moves instead of declaring mate in 3
    no: Do I win by stating a forced mate?
    How is calling a mate ahead of time regarded?
    no: Must I warn that mate is coming next move?
    no: can i end the game by telling him hes getting mated in two
    yes: May I play on after she declares a forced mate?
  "You needn't warn an opponent about": |
    no: Should I tell my opponent he's just blundered in a serious game?
    no: is it rude to take a piece they hung by accident
    yes: Can I just take the queen she left hanging?
    no: My opponent obviously didn't mean to leave his rook there and looked miserable. I took it and have felt guilty all day. Was that bad sportsmanship?
    no: i must warn opponent about his mistake?
    yes: Is it fair to profit from a blunder?
    What's the etiquette when the other player hangs a piece?
    no: Am I expected to offer a redo after a blunder?
    yes: should i keep quiet about their errors until the end
    no: Is it mean to punish an obvious oversight?
    pointing out opponent's blunder manners
    When may I mention the mistake he made?
    no: do i have to ask are you sure before taking his queen
    yes: Is it polite enough to capture a blundered bishop in silence?
    no: Does good sportsmanship require ignoring a free piece?
  "\"Good game\" is a courtesy, not": |
    no: Is it rude to say good game after I win?
    yes: Is saying gg before the end bad manners?
    what does gg ez imply
    I won in twelve moves after my opponent dropped his queen, typed good game, and he got angry and said that I was mocking him. What's the etiquette there?
    yes: can say good game if game was bad?
    no: Is gg sarcastic when the winner says it after the game?
    yes: Is "gg easy" a taunt?
    When is gg offensive?
    no: Should only the loser say good game?
    yes: is good game ok after a one sided win
    Why did he tell me good game when I played terribly?
    early gg meaning
    no: Does good game mean they think I played well?
    yes: May I say gg after a draw?
    He wrote gg while I was still playing. How should I take it?
    no: is it rude to say good game (when|) (i|) (win|)
    no: is it rude to say good game when i won
  "You may look at other games": |
    yes: Can I watch other games during my round?
    no: May I chat with a friend about his game while it's going on?
    yes: is it ok to look at the next board on my opponents turn
    yes: My opponent takes ages over each move, and my teammate is playing three tables away. Am I allowed to wander over and see how she's getting on?
    yes: can see other boards in tournament?
    no: Can I ask my clubmate what he thinks of my position?
    How should I behave when watching a neighbouring game?
    no: Is looking at other boards cheating?
    watching other games etiquette
    no: Must I keep my eyes on my own board all round?
    yes: Should I stand back when I view another game?
    When may I go and look at the top boards?
    no: can me and my friend talk about our games while playing
    Why do players stroll round looking at everyone else's games, and what are the limits?
    no: Is it forbidden to glance at the game beside mine?
    yes: can i watch other games (in|) (a|) (tournament|)

touch_move.tournaments:
  "You may go to the toilet": |
    yes: Can I go to the bathroom during a tournament game?
    no: Does the clock stop for a toilet break?
    restroom rules at tournaments
    My daughter has her first long event on Saturday and she's worried about needing the loo in the middle of a game. What is she supposed to do?
    yes: is allowed go to wc in game
    no: Can I take my phone to the toilet during a round?
    yes: Should I ask the arbiter if I need the loo on my own move?
    what if i need to pee in the middle of a game
    no: May I pause the clock to use the bathroom?
    When's the best time for a toilet trip?
    yes: does my time run while im in the restroom if its my move
    no: Must I hold it until the game ends?
    How do bathroom breaks work in classical chess?
    no: Do I forfeit by leaving for the lavatory?
    yes: Can I nip to the gents while my opponent thinks?
    What do I do if I need the bathroom during a tournament game?
    no: can i pause the clock to go to the bathroom
    yes: can i go to the (bathroom|toilet) (in|) (a|) (tournament|) (game|)
  "If a result has been recorded": |
    My result was entered wrongly. What do I do?
    the standings show a loss but i won
    yes: Does a signed result normally stand even if it's wrong?
    I won my third round game, but the wall chart gives the point to my opponent and the next pairings are about to go up. Who do I see about it?
    result is written wrong in table how to fix
    yes: Should I tell the arbiter about a misreported score?
    We wrote 0-1 instead of 1-0 on the slip. Now what?
    yes: can the arbiter correct a wrong result
    wrong score on crosstable
    no: Should I wait until the event ends to report a wrong result?
    What evidence do I need to get my result corrected?
    they gave my point to the other kid
    yes: Will my scoresheet help to fix a misrecorded game?
    How are reporting mistakes handled at tournaments?
    I signed for the wrong result by accident, help
  "You needn't play a tournament game": |
    yes: Can I leave once my tournament game is over?
    no: Do I have to stay until the whole round ends?
    no: must i play on to mate in a tournament
    yes: My son usually finishes in twenty minutes and the round lasts two hours. Once he has reported the result, may we go out for lunch?
    yes: after my game i can go away from hall?
    yes: Should I report the result before I leave?
    What do I do between rounds if I finish early?
    no: Am I required to wait for the other boards?
    finished early can i go
    yes: is resigning and leaving allowed at a tournament
    When must I be back if I go out after my game?
    no: do i have to sit there till everyone is done
    yes: May I go to my hotel between games?
    no: Is it against the rules to leave the venue after finishing?
    How soon after losing can I head off?
  "At your first tournament, remember five": |
    What rules must I remember at my first tournament?
    first otb event dos and donts
    Which tournament rules catch online players out?
    I've only ever played on my laptop and I've signed up for a weekend congress. I'm scared of breaking some rule that everyone else knows. What should I keep in mind at the board?
    first time tournament which rules important
    checklist of rules for a tournament newbie
    Give me the essentials of over-the-board conduct for my debut.
    what do i have to remember at my first chess competition
    Top five things not to get wrong in a rated game?
    What should I drill into my child about rules before her first event?
    How do I avoid penalties as a first-timer?
    tournament rules crash course
    Key procedures for someone who has never played a rated game in person?
    Brief me on the must-know rules for Saturday's tournament.
    Main rule differences I'll meet going from casual to competition?

improving.thinking_ahead:
  "You needn't know what your opponent": |
    How can I plan when I have no idea what my opponent will do?
    no: Do I need to guess my opponent's move to calculate?
    they never play what i expect so whats the point of thinking ahead
    Everybody tells me to look three moves ahead, but the other person has thirty options each time and I'm not a mind reader. How is that even possible?
    how to predict moves of opponent
    yes: Should I assume they'll find the best reply?
    Which of their replies should I consider?
    no: Do masters actually know what the other player will play?
    how do i know what hes gonna do next
    My plans collapse whenever they do something unexpected. Advice?
    anticipating the opponent
    no: Should I count on my opponent playing a weak move?
    How do people foresee the other side's answer?
    With so many possible responses, how do I choose a move?
    What's the trick to reading an opponent's next move?
    yes: Should I assume my opponent will find the best reply?
  "To cure tunnel vision, look at": |
    How do I stop tunnel vision?
    i only look at my own attack and miss theirs
    I get fixated on one side of the board. Help?
    Every game it's the same. I get so wrapped up in my clever plan on the kingside that I never see what just changed on the other wing. How do I break that?
    i see only my plan, how to fix
    cure for chess blindness to the rest of the board
    What can I do about zooming in on one corner?
    yes: Should I scan the whole board after each enemy move?
    How to stop playing my plan on autopilot?
    Why do I overlook everything away from the action, and what fixes it?
    i forget to look at the other pieces when im attacking
    Tips for widening my board vision?
    no: Should I carry on with my plan without looking at their last move?
    too focused on my own ideas
    Is there a routine against getting locked on one idea?
    how do i cure tunnel vision
  "Calculate when there are checks, captures": |
    When should I calculate and when trust my gut?
    no: Do I need to calculate deeply on every move?
    intuition vs calculation
    I burn loads of time working out lines in dull positions and then play on feel when things get wild. How do I tell which positions need real calculation?
    when is necessary count variants
    yes: Should I calculate when there are captures and checks about?
    Where do I stop calculating a line?
    yes: can i go by principles in quiet positions
    How do I recognise a moment that needs exact thought?
    no: Is instinct enough in a forcing position?
    feel or work it out which is better
    At what point is a variation finished?
    Which moves deserve concrete analysis?
    do i think hard every time or only sometimes
    How do strong players split instinct and calculation?

improving:
  "Playing worse just after studying is": |
    Why am I worse after studying?
    yes: Is it normal to lose more after learning new things?
    read a chess book and my rating dropped
    I spent a month on a strategy course and now I'm hanging pieces that I never used to hang and have lost a hundred points. What has happened to me?
    more i study more i lose why
    no: Should I stop studying because my results dipped?
    yes: Will my results recover after the post-lesson slump?
    learning made me play worse
    How come lessons have hurt my game?
    Since watching videos I overthink and blunder. Why?
    yes: can new knowledge temporarily hurt
    How long does the dip after studying last?
    i did lessons and now i lose to everybody
    What do I do when training backfires?
    Explain the slump that follows learning theory.
  "After years away from chess, skill": |
    How do I get back into chess after a long break?
    returning after 20 years where to start
    yes: Will my old skill come back quickly?
    I played for my school in the eighties and haven't touched a piece since. Now I'm retired and would like to pick it up again. What should I do first?
    i not played many years how to begin again
    rusty player tips
    no: Should I start with openings when coming back to chess?
    What should a lapsed player refresh?
    Best way to shake off the rust?
    no: do i have to relearn everything after a decade off
    I used to be decent as a kid. How do I restart?
    comeback plan after years away
    yes: Are easy puzzles a good way back in after a long gap?
    Haven't played since college, any advice?
    Where does someone resume after quitting for ages?
    how do i get back into chess after thirty years
    My friend says it'll all come back after thirty years away. What's the best way to shake off the rust?
  "To beat a friend or relative": |
    How do I finally beat my dad?
    my friend always wins how do i beat him
    no: Is there a secret trick that will keep beating my brother?
    My coworker has beaten me every lunchtime for three months and he's getting smug about it. I just want to win once. What's my best approach?
    how to win against my husband he is always winning
    i wanna beat my big sister at chess
    What should I prepare against someone I play all the time and lose to?
    yes: Should I learn an answer to my friend's favourite opening?
    Help me take down my grandpa.
    plan for beating a regular rival
    My roommate crushes me every game. Advice?
    How can I surprise the uncle who's never lost to me?
    Tired of losing to the same person, what now?
    What's the way to turn the tables on my mate?
    Give me a strategy to defeat my boyfriend.
    how do i finally beat my friend
  "A simple study plan for half": |
    Give me a study plan
    What should my daily training routine be?
    i have 30 minutes a day how do i use it
    Between work and two small kids I get about half an hour to myself each evening, and I'd like to spend it on chess sensibly. What schedule would you suggest?
    please make program of training for beginner
    weekly chess schedule
    How should I structure my practice?
    Could you draw up a simple regimen?
    what do i practice each day after school
    A routine for a busy adult improver?
    Lay out a timetable for getting better.
    I study at random. What would an organised week look like?
    half hour chess workout
    What goes into a good practice session?
    Design me a beginner's training programme.
    study plan
    What's a good daily training routine?
    training routine
    what is a good training routine
  "To stay focused through a long": |
    How do I keep concentrating in long games?
    i get tired and blunder after two hours
    stamina tips for classical
    I play well for the first thirty moves, then my mind drifts to dinner and I throw it all away in the fourth hour. How can I last the distance?
    how to not lose concentration in long party
    yes: Does sleep help with focus at the board?
    What should I do when I feel fatigue mid-game?
    my brain turns off near the end
    yes: Should I slow down when I'm tired?
    Any way to stop my attention wandering during play?
    How do players stay sharp for five hours?
    i get bored and stop paying attention in slow games
    yes: is stretching between moves good for focus
    Dealing with mental exhaustion over the board?
    What keeps your energy up through a tournament game?
  "Losses to weaker players usually come": |
    Why do I lose to lower-rated players?
    i beat strong people but lose to beginners
    How should I play against someone weaker?
    I can hold my own with the top boards at our club, yet last night I lost to a newcomer three hundred points below me, again. What goes wrong?
    why i lose against weak opponent
    no: Should I rush for a quick win against a weaker player?
    keep getting upset by lower rateds
    yes: Should I take a novice's odd threats seriously?
    Tips for games I'm supposed to win?
    How come bad players' random moves beat me?
    i lost to a kid who just learned why
    no: Do I need to change my style against weaker opposition?
    What's the right mindset as the favourite?
    underestimating opponents fix
    Advice for avoiding upsets?
  "Playing worse on a real board": |
    Why am I worse on a real board than online?
    yes: Is it normal to miss things in 3D?
    cant see tactics on a physical set
    I've played a thousand games on my phone, went to a club for the first time, and hung three pieces because everything looked so different. How do I adjust?
    on wooden board i play bad why
    online to otb transition
    How do I get used to real pieces?
    yes: Will solving puzzles on a real set help my over-the-board vision?
    real chess looks confusing after the app
    What helps a screen player see a physical board?
    My board vision disappears in person. Fix?
    i only know the flat pieces and the real ones mix me up
    How long to adapt from 2D to 3D?
    Why do diagonals vanish for me face to face?
    no: Is something wrong with me if I'm weaker over the board at first?
  "Being much weaker at blitz than": |
    Why is my blitz so much worse than my rapid?
    yes: Is it normal to be bad at fast games but fine at slow ones?
    400 point gap between blitz and rapid
    Give me fifteen minutes and I play decent chess, but with three I fall apart completely and lose to people I'd normally beat. What explains that?
    in slow i am good in fast very bad why
    no: Should my blitz and rapid ratings match?
    How come I can't play quickly as well as I play slowly?
    good at classical terrible at blitz
    yes: Will slow games eventually lift my weak blitz?
    What does it say about me that my speed rating lags?
    i only win when i have lots of time why
    no: Does a low blitz rating mean my rapid one is fake?
    Reason for being a slow-chess-only player?
    yes: do many people have a lower blitz than rapid
    Why does my level collapse at short time controls?
  "You don't need a special memory": |
    no: Do I need a great memory for chess?
    no: must you be good at maths to play well
    yes: Can I get good with a poor memory?
    no: I forget names and was hopeless at algebra at school, and my friend says that chess is all memorising and sums. Does that rule me out?
    no: chess need strong mathematics?
    How do masters remember whole games?
    no: Is photographic memory required?
    yes: does memory for positions come with practice
    Why can strong players recall a board at a glance?
    no: Is chess mostly memorisation talent?
    yes: im bad at math can i still be good at chess
    role of memory in chess skill
    no: Are only numbers people good at this?
    yes: Can a forgetful person become a decent player?
    How important is mathematical ability?
    no: Do I need to be good at math to play well?
    no: do i have to be good at math to play
    no: So you have to be good at maths to play well, right?
    no: do i need to be good at (maths|math)
  "In a printed puzzle, the caption": |
    How do I know whose move it is in a puzzle?
    which side am i in this diagram
    yes: Should I assume White moves if a puzzle doesn't say?
    I bought a second-hand tactics book and half the diagrams have no caption, only a tiny square beside them, sometimes filled in. How do I tell who is to play?
    in problem who moves first
    What does the little black triangle by a diagram mean?
    no: Is it always White to move in puzzles?
    yes: do i play the bottom side in online puzzles
    puzzle side to move marker
    The newspaper puzzle doesn't say who starts. Who does?
    am i white or black in the puzzle
    Where is the turn shown on a printed position?
    yes: Does a white dot next to the diagram mean White to play?
    Which colour am I solving for?
    How can I tell the mover in a tactics exercise?

strategy:
  "After losing your queen, keep your": |
    What should I do after losing my queen?
    blundered my queen now what
    How do you fight on without a queen?
    It happens about every third game. I drop my queen early and then just shuffle about until I get mated. Is there a better way to handle it, and what is it?
    i lost queen how continue
    no: Should I trade pieces when I'm a queen down?
    tips for playing queenless against a queen
    my queen got eaten what do i do
    Best practical chances a queen behind?
    yes: Should I keep pieces on after dropping my queen?
    How might I win the queen back?
    Give me a comeback plan for when the queen's gone.
    down a queen strategy
    yes: do beginners often give a queen back
    What's my approach when only they have a queen?

trading:
  "Against someone who trades everything, recapture": |
    How do I play against someone who trades everything?
    opponent just swaps all the pieces
    no: Do even trades hurt me when he keeps exchanging?
    There's a man at my club who captures whatever he can, every time, until we are in a pawn ending by move twenty. It drives me mad. How should I handle him?
    enemy always exchange all, what to do
    How do I punish constant trading?
    yes: Should I learn endgames to beat serial traders?
    my brother takes everything even if he loses his too
    Dealing with a hoover who exchanges at every chance?
    yes: can i often sidestep a trade
    What's the antidote to mindless swapping?
    everyone at my level trades nonstop help
    Strategy versus an exchange-happy player?
    How can I keep winning chances if they liquidate everything?
    They force swaps from move five. Advice?

insufficient_material.dead_position:
  "Blocked pawns alone don't end the": |
    no: Is it a draw as soon as all the pawns are blocked?
    yes: Does play go on with locked pawns if a king can get through?
    all pawns are stuck what happens
    Our pawns have jammed against each other right across the board, but we both still have a knight and a rook. My friend says it's over. What's the position by the rules?
    no: pawns cannot move so is stalemate?
    yes: Is it drawn if the wall makes mate impossible for both?
    no: Does a closed position end the game?
    When is a pawn wall an automatic draw?
    no: Can I claim a draw for a blockade if pieces could still break in?
    locked board rule
    yes: can we keep going when no pawn can move but the knights can
    What decides whether a gridlocked game is finished?
    no: Do frozen pawns alone make a dead position?
    yes: With only kings that can never cross the wall, is it a draw?
    our pawns made a fence now what

knight:
  "A piece standing beside a knight": |
    no: Can you block a knight's leg like in xiangqi?
    yes: Does only the landing square matter for a knight, unlike in Chinese chess?
    no: is there a hobbling the horse rule
    no: I grew up with Chinese chess, where a piece next to the horse stops it going that way. I'm now learning the western game. Is it the same here?
    no: horse leg can be blocked in international chess?
    How does the knight differ from the xiangqi horse?
    yes: Can my knight leave past an adjacent pawn that would trip it in xiangqi?
    no: Must the first square of the L be empty, as in janggi?
    lame horse rule in western chess
    no: Does a neighbouring piece trip the knight?
    yes: is the western horse unblockable compared to the chinese one
    no: Can I stop a knight by standing right next to it?
    What happened to the horse-leg rule here?
    no: Do knights get hobbled?
    yes: Is it true that there's no leg blocking in this game?

rook:
  "Two rooks can't move together, swap": |
    no: Can I move both rooks at once?
    no: can my two rooks swap places
    no: May a rook jump over my other rook?
    no: My friend lined up his two castles and then slid both up the file in a single turn, calling it a tower train. Is that a legal move?
    no: two rooks can castle with each other?
    yes: Do doubled rooks still move one at a time?
    yes: Do lined-up rooks protect each other?
    special move for two rooks
    no: Does connecting rooks unlock a joint move?
    no: can rooks leapfrog
    What can two rooks do together by the rules?
    yes: Does each rook need its own turn?
    no: Can my back rook pass through the front one?
    no: Is stacking two rooks into one piece allowed?
    yes: Is it true that rooks can't trade places?

piece_values:
  "A number such as +3 beside": |
    What's the +3 next to my name?
    little plus number by the captured pieces
    no: Does the +5 by his name decide who wins?
    While I play on my phone there's a small figure beside the row of taken pieces, and it keeps changing from +1 to +4 and back. What is it counting?
    what means +2 near opponent name
    yes: Is the number beside the captured pieces the material lead?
    Why does it show +9 after I took the queen?
    no: Is that +6 by my avatar rating points I'll gain?
    the number under my username went away after a trade why
    no: Is the plus figure next to the player a score?
    How is the counter beside the taken pieces worked out?
    it says +1 by the tiny pawns whats that
    Explain the material counter on the site.
    no: Do I win because my name has +8 next to it?
    What unit is that plus beside the player in?
    what is the +3 next to my opponents name

checkmate.fools_mate:
  "White needs at least three moves": |
    What's the quickest mate for White?
    no: Can White mate in two from the start?
    no: is checkmate on move one possible
    I know that Black can win in two moves if White is silly, but I always seem to have the white pieces. How few moves would I need?
    fastest win with white how many moves
    yes: Can White win in three moves?
    no: Can the three-move mate be forced?
    3 move checkmate
    Why does White need one more move than Black for the fastest mate?
    yes: does the three move mate need the opponents help
    Show the shortest game that White wins by mate.
    no: Could anyone win on their very first turn by mate?
    how do i win in 3 moves
    White's version of fool's mate?
    yes: Is Black's fastest mate quicker than White's?

checkmate.forced_mate:
  "A slower checkmate wins just as": |
    no: Does a faster mate score more?
    yes: Is mate in five as good as mate in two in a game?
    no: must i find the shortest mate in a real game
    I had a mate in two but took a safe route that needed six moves, and the review scolded me. I did win. How much does that matter?
    long mat or short mat, is difference?
    yes: Should I choose the mate I'm sure of over a quicker one?
    no: Is a slow checkmate a lesser win?
    yes: Does a mate-in-two puzzle demand exactly the shortest?
    slower mate ok?
    no: do i get bonus for winning quicker
    Which should I play, the certain mate or the fast one?
    yes: Does it still count fully if I took ages to mate?
    Why was my mate in three wrong in a mate in two problem?
    no: Is there any penalty for a longer mate?
    When does the length of a mate matter?

notation:
  "If a written move seems impossible,": |
    The move in my book is impossible, what did I do wrong?
    notation says a piece goes where it cant
    Why can't I follow this game score past move twelve?
    I'm playing through a famous game on my own board, and the text says the bishop takes something, but neither bishop can get there. Where have I slipped?
    written move not possible on my board why
    my board doesnt match the books diagram
    yes: Should I replay from the start if a written move makes no sense?
    lost the thread following notation
    How do I find my mistake when replaying a game?
    The listed move would be illegal in my position. Help?
    What are common errors when reading moves from a book?
    there is no knight that can go there but it says so
    Stuck on an unplayable move in a printed game.
    How come my position drifted from the score?
    yes: Could a wrongly turned board make the book's moves impossible?
  "Castling may be written with zeros,": |
    Is castling written with zeros or the letter O?
    yes: Are 0-0 and O-O the same?
    no: does pgn accept zeros for castling as standard
    My coach writes castling with two noughts, but my software prints capital letters and rejects my file when I type it his way. Which is correct?
    castling is zero or letter
    yes: Can I use zeros for castling on a scoresheet?
    oh-oh or zero-zero
    no: Is there a difference in meaning between 0-0-0 and O-O-O?
    Which character does FIDE use for castling?
    yes: must i type the letter O for castling in a pgn
    Why do some books print castling with digits?
    are the castling circles numbers or letters
    no: Is writing castling with zeros wrong?
    Correct symbol for castling in a file, digit or capital?
    yes: Do the Laws write castling with noughts?
    is castling written with zeros or letters
    yes: is castling written with zeros
    yes: Is O-O the same as 0-0?
    Is castling typed with zeros or the letter O?

king_safety:
  "If your opponent never castles, finish": |
    How do I punish someone who doesn't castle?
    opponent leaves king in the middle what to do
    yes: Should I open the centre against an uncastled king?
    People at my level never castle, and the videos say that's bad, but I can't seem to make them pay for it. How do I go after a king in the centre?
    enemy not make castling how attack
    no: Should I trade queens when his king is stuck in the centre?
    attacking the uncastled king
    What's the plan if their king stays on the e-file?
    yes: should i castle myself before going after a central king
    How to exploit a king that lost castling rights?
    my friend never castles how do i get him
    Where do my rooks go against a king in the middle?
    Best way to take advantage of delayed castling?
    no: Should I keep the centre closed against an uncastled king?
    I stopped him castling. What next?
    how do i attack an uncastled king

opening_principles:
  "Against an odd first move such": |
    How do I answer 1. h4?
    opponent opens with a4 what do i play
    no: Do I need a special refutation for 1. Na3?
    I prepared replies to the king's pawn and queen's pawn, and then my opponent began by pushing the pawn on the very edge. I froze. What's the right response?
    he start with strange edge pawn, what answer
    yes: Should I just take the centre against a weird first move?
    no: Can I win at once against 1. a4?
    reply to silly first moves
    What to do when White starts with a knight to the rim?
    my friend always starts with the side pawn what do i do
    Best set-up against 1. a3 or 1. h3?
    How should Black treat a nonsense opening move?
    yes: is normal development enough against 1 h4
    no: Must I punish an odd first move immediately?
    Facing a rook's pawn opener, advice?
  "You can't force your opponent into": |
    no: Can I force my opponent into my opening?
    nobody lets me play the opening i learned
    How do I get my favourite opening every game?
    I spent a week learning the Italian, and since then not a single opponent has answered with the moves from the video. How do I make them go into it?
    no: can i play same opening whatever he does and get my line
    yes: Does the opening depend on both players?
    Why do I never reach the line I studied?
    no: Does Black have to follow my opening?
    opponents wont cooperate with my prep
    yes: should i prepare for their commonest replies
    Who decides which opening gets played?
    no: Is there a way to guarantee a Ruy Lopez?
    he wont do the moves hes supposed to for my opening
    How many replies must I be ready for to use my opening?
    no: Can I choose the opening on my own?
  "Most of Black's set-ups can be": |
    yes: Can I play a Black defence with White?
    what is a reversed opening
    no: Do White's openings work just as well for Black?
    yes: I really like my set-up with the black pieces and would rather not learn anything else. Could I use the same formation when I have White?
    yes: can use same setup for both colors?
    What does reversed Sicilian mean?
    yes: Do I have an extra move when I play a defence as White?
    london setup as black?
    Why is a White system riskier with Black?
    colours reversed meaning
    yes: may i do the kings indian formation as white
    no: Can Black copy a White system without checking for threats?
    How does an opening change when the colours are swapped?
    one setup for white and black, thoughts
    yes: Is a Caro-Kann structure playable for White?

endgame:
  "When your opponent has only a": |
    I have loads of pieces and can't catch his king. What do I do?
    king keeps running away how do i finish
    How do I end it when they've only got the king left?
    I had a queen, two rooks and a bishop against a bare king, and I chased it round the board for forty moves without ever trapping it. What's the method?
    i have many figures he only king, cannot win, help
    no: Should I keep checking at random when he has just a king?
    cant close out totally won games against a bare king
    yes: Should I fence the king in first when I have a big army?
    i took all his guys now how do i win
    What's the simplest finish with a huge material lead against a lone king?
    Why does the last king always slip away from my army?
    mopping up a lone king
    yes: Do I need a second piece to help catch the runaway king?
    Everything's captured but the king. Next step?
    Tired of chasing the king with all my pieces, tips?
    how do i finish when theyve only got a king left

ratings:
  "A new account's rating is only": |
    Why did my rating crash right after I signed up?
    started at 1200 now im 500
    no: Am I getting worse if my new account's rating plunges?
    I made an account on Monday, it gave me fifteen hundred, and by Friday I'd lost nearly half of it. I feel like quitting. What's going on?
    new account rating fall very fast why
    yes: Is a big early rating drop normal?
    no: Was my starting rating my real strength?
    yes: will my rating stop falling soon on a new account
    Where does the initial rating come from, and why can't I hold it?
    lost 600 points in my first ten games
    i just joined and my number keeps going down
    What explains the nosedive in a beginner's first week of ratings?
    yes: Is the first rating only a guess?
    no: Should I worry about sliding from the default rating?
    How come I can't stay at the rating the site gave me?

turns.takeback:
  "Your opponent is never obliged to": |
    no: Do I have to accept a takeback request?
    no: must my opponent let me undo a mouse slip
    yes: Can I refuse a takeback?
    no: My opponent dropped his queen one square short, asked to undo it, and called me all sorts of names when I said no. Was I obliged to let him?
    no: i have right for take back?
    yes: Must an illegal move be taken back, unlike a bad one?
    no: Is everybody entitled to one free undo?
    When is a takeback compulsory?
    no: can i demand a redo if my hand slipped
    yes: May she say no even to an obvious misclick?
    takeback rights
    no: Do I owe him a takeback because he gave me one?
    no: does my brother have to let me have a do over
    yes: Is it true that takebacks are never owed for a legal move?
    no: Can I be reported for denying an undo, as if it were required?
