# Model-written and model-labelled questions for lessons/records.yaml. The format is described in training/README.md.

notation:
  "A move is written as the": |
    How does chess notation work?
    How do I write down a chess move?
    What is algebraic notation?
    My book is full of codes like Bc4 and Qd2. How do I read them?
    yes: Is a move written as the piece letter plus the square it goes to?
    teach me the letters and numbers thing for moves
    no: In normal notation do I have to write the square a piece came from?
    Could you give me a brief introduction to reading chess moves?
    how do i write down my moves for chess club
    Would you please teach me how to read algebraic notation?
    What means Nf3?
    no: Do people write chess moves with numbers like 11-15?
    how do i read chess moves
    wat does Nf3 mean
    My screen reader says N f 3. What does that stand for?
    How do the scribes record a battle?
    How writes one the moves on?
    How do I read algebraic notation?
    As one accustomed to citation systems, I should like to understand how algebraic notation records a move.
    How do I read the match report when it's all letters and numbers?
    How to write down the moves with English letters?
    How doth a chronicler set down the moves of a battle?
    Would you initiate me into the system known as algebraic notation?
    The chess column next to my crossword is all in code, how do I begin to read it?
    What is the syntax for writing moves in algebraic notation?
    I got a chess book from the library and it is full of things like Nf3 and I have no idea what that one means
    How to read chess kifu, such as letter and number?
    What is meaning of + mark and # mark after move?
    A friend says the notation has changed since my day. How does the new system work?
    I borrowed a library book and it's full of things like Nf3, how do I read those?
    The move list on my app has plus signs and a hashtag, what do they stand for?
    how do u read chess notation
    what is the difference between Nf3 and e4 when written down
    these codes like Nf3 look like gibberish to me
    yes: is the starting square normally left out when writing a move
    how do you write down moves
    what is the secret code people use for moves
    i got a chess book from the library and it is full of things like Nf3 how do i read it
    the newspaper column is gibberish to me all letters and digits
    how to write the moves in paper
    kindly explain the standard system for recording moves
    what mean these strange runes such as Nf3
    how does a scribe set down the moves
    what is all this Nf3 stuff mean
    chess notation looks like wifi passwords help me read it
    notation
    move symbols
    teach me to read moves
    how do i (read|write) (a|) move
    how do i (read|write) notation
    how are moves written
    what do the (symbols|letters) in a move mean
    how do i record a game
  "In tournaments with slow time controls": |
    yes: Do I have to write down my moves in a slow tournament game?
    no: Do I need to record moves in blitz?
    no: Must we keep score in a friendly game?
    When is writing the moves compulsory?
    no: Do I have to use notation to play with you?
    yes: Can I just tell you my moves in plain English?
    In which kinds of games do players have to note their moves?
    no: do u need to notate in rapid
    yes: Are both players required to keep a record in classical events?
    Am I required to record my moves in a tournament?
    Will I have to write my moves down?
    no: Is it compulsory to write the moves in a rapid tournament?
    yes: can i just say where things go in normal words
    Do I have to record my moves at a club?
    Do I have to write my moves down in a tournament?
    yes: Took four lads to a chess congress and they all had pads, do you have to write your moves down at those things?
    Do kids have to write their moves down at tournaments?
    no: Is one required to keep a written record of a friendly game?
    no: Do I have to write all my moves down, only my arthritis plays up in the damp?
    yes: In tournament I am obliged to write my moves to paper?
    Do I have to write my moves down at a club?
    I am obliged to note my moves in competition?
    yes: do i have to write my moves down in a classical tournament
    no: do i need to know notation to play a casual game
    do i have to write my moves down at tournaments
    why do players write their moves
    do i have to write my moves
    must i write (my|) moves in a (blitz|classical) (tournament|)
    yes: must i write (my|) moves in a tournament
    no: do i need to (learn|know) notation (to|) (play|)
    no: must i write (my|) moves in (casual|online) (games|)
    no: is notation required in blitz
    no: do i need to know notation to play a casual game
  "A game is written as numbered": |
    What do the numbers before the moves mean?
    What do the three dots in 2... Nc6 mean?
    How do I read "1. e4 e5 2. Nf3"?
    yes: Is White's move written first after each number?
    Why are there two moves after every number?
    yes: Does ...e5 mean it's Black's move?
    how can i tell which move is white's and which is black's in a list of moves
    no: Do the dots before a move mean it's White who played it?
    How is a whole game laid out in a chess book?
    Why are there sometimes three dots printed before a move?
    why r there 3 dots befor some moves
    Why are some moves printed with three dots in front of them?
    What do the three dots before a move mean?
    Why are there three dots before some moves?
    I'm sorry, a reader has asked and I didn't know: what do the three dots before a move mean?
    What are the three dots before a move for, mate?
    What is the purport of three dots preceding a move?
    How do I read a game written out like a recipe card?
    so there are sometimes three dots before a move in my book and I thought it was a printing mistake what are they for
    Why there is three little points before certain moves?
    what do the three dots in 1...e5 mean
    Why are there three dots before some moves, like 1...e5?
    how do i follow a game from a book on my own board
    why do books put three dots before a move
    why do moves come in numbered pairs
    yes: does the move number go up after black move
    what are the three dots before a move
    what do the numbers in front of the moves mean
    what do the dots (in|) (notation|) mean
    what do the numbers before the moves mean
    how are moves numbered
    what is a move number
    why are there two moves after each number
  "1-0 means that White won, 0-1": |
    What does 1-0 mean?
    What does 0-1 mean at the end of a game?
    yes: Does 1/2-1/2 mean a draw?
    no: Does 0-1 mean White won?
    How do I write that Black won?
    Why is there a star instead of a result after the moves?
    whats the half half thing at the end
    yes: Is the first number in the result White's score?
    How is the outcome of a game denoted?
    What is meaning of 1/2-1/2 in the end of game?
    yes: Is 0-1 a win for black? My son and his dad read it opposite ways.
    What does 1-0 mean at the end of a game?
    what does 1/2-1/2 mean on the results sheet
    What wants to say 1-0 at the final?
    What does 1/2-1/2 mean?
    My regular showed me his game and it had a half and a half written at the bottom, what do those result numbers mean?
    yes: Does 1-0 on the scoresheet mean White won, like a home win?
    What signifies 1/2-1/2 in the table?
    yes: Assuming a game is marked 0-1, does that mean Black prevailed?
    yes: Does the inscription 1-0 denote a victory for White?
    What does 1/2-1/2 at the end of the log indicate, over?
    What is saying 1-0 in the end of the game?
    What does the half-half at the bottom of the ticket mean?
    What means 1/2-1/2 at end of record?
    yes: is 1/2-1/2 a draw
    What does 1/2-1/2 mean at the end of my game?
    yes: The result says 0-1 and I was White, did I lose?
    what does the star at the end of a pgn mean
    what does 2 2 mean at the bottom of my scoresheet
    does 2 2 mean black won
    what does the asterisk at the end of a pgn mean
    how is the (result|score) written
    how do you write a (draw|win)
    what does (1-0|0-1|1/2-1/2|½-½|1/2) mean
    yes: does 1-0 mean white won
    yes: does 0-1 mean black won
    yes: does (1/2-1/2|½-½) mean a draw
    no: does 1-0 mean black won
    no: does 0-1 mean white won
  "An x marks a capture: Bxe5": |
    What does the x mean in chess notation?
    What does Bxe5 mean?
    How do I write a pawn capture?
    yes: Does x mean takes?
    What's the e at the front of exd5?
    no: When I write a capture, do I name the piece that was taken?
    how do u write that ur horse ate something
    yes: Does a pawn capture start with the letter of the file it came from?
    How is the taking of a piece recorded?
    yes: does the x mean something got eaten
    My daughter's scoresheet says exd5 and none of us agree on what that means, can you explain?
    no: Does the x in a chess move mean a jump?
    whats exd5 mena
    what does the little x mean when you write moves
    what is the little x in the middle of a move
    yes: So exd5 means a pawn took something on d5, right?
    How do I write down a capture?
    What does the x in a move stand for?
    how do i read exd5
    yes: Reading the paper at the lights, I know I shouldn't, and there's a little x in the chess moves, does that mean something got taken?
    yes: does the x in a move mean something died
    What signifieth the rune x within a written move?
    yes: There's a little x in some of the moves, and I don't suppose it's a kiss, does it mean something's been taken?
    What is meaning the small x inside of moves?
    yes: Does X mark a capture in the ship's log?
    I saw exd5 written down and there is no capital letter anywhere so what is that move telling me
    What does exd5 mean, there is no piece letter?
    yes: I see a little x in the middle of some moves, is that a capture?
    What signifies Bxe5?
    what does the x in Bxc6 mean
    what does exd5 mean
    yes: Does the x in a move mean a capture?
    yes: Is Bxc6 a bishop taking something on c6?
    no: Does the notation tell you which piece got captured?
    what does the x in Nf3 stand for
    no: does Nf3 tell me which piece got taken
    what is the x in Nf3
    how is a pawn capture recorded
    what does the x mean in a move
    how do you write a capture
    what does the x (in|) (a|) (move|) mean
    how do you write a (pawn|) capture
    what is the symbol for a capture
    yes: does x mean capture
    no: does x mean (check|checkmate)
  "A + after a move means": |
    What does the plus sign after a move mean?
    How do I write check?
    yes: Does + mean check?
    What does ++ mean in an old chess book?
    no: Does a single plus after a move mean it's a good move?
    whats the little cross at the end of Bb5+
    no: Is Qe7+ checkmate, going by the one plus sign?
    Which symbol shows that the king is being attacked?
    yes: Can two plus signs stand for double check?
    We're arguing about the plus sign in her workbook, does it mean check or capture?
    yes: Does the plus sign after a move indicate check?
    I hear the word plus after some moves. What does it mean?
    What significates the little cross after a move?
    What signifies the little cross plus after of a move?
    yes: Is the plus sign in my kid's chess book just check?
    What portendeth the small cross written after a move?
    yes: Does a plus sign in the log mean check, over?
    yes: Plus sign at the end is meaning check?
    yes: Does a plus sign after a move mean check?
    what's the plus sign after a move
    Does ++ mean checkmate or double check?
    what is the plus sign in Nf3 for
    yes: does a plus sign mean check
    what does the plus sign mean
    no: does the plus mean checkmate
    what does + (after|) (a|) (move|) mean
    how do you write check
    what is the symbol for check
    yes: does + mean check
    no: does + mean (checkmate|capture)
  "A # after a move means": |
    What does # mean in chess?
    How do I write checkmate?
    why is there a hashtag after the last move
    yes: Does the hash sign mean mate?
    What does Qh7# mean?
    no: Is # just an ordinary check?
    What's the symbol that looks like a noughts and crosses grid after a move?
    yes: If a move ends in the pound sign, is the game over?
    Which sign denotes the mating move?
    what does the hashtag after a move mean
    what does the hashtag mean after a move
    Why does NVDA say number sign at the end of the last move?
    yes: So sorry, but does the hash sign at the end of a move stand for checkmate?
    yes: Sign of lattice # after move means mate?
    yes: The # behind the move is mean checkmate?
    What's that noughts and crosses grid doing at the end of a move, my granddaughter calls it a hashtag?
    yes: Is the hash character a mate marker in a move log?
    yes: is the hashtag for checkmate
    what does # mean after a move
    What does the # symbol mean in a move?
    What does Qxf7# mean?
    what does the hash in Nf3 tell me
    yes: does the hash sign mean checkmate
    what does the hash at the end of a move mean
    what is the symbol for checkmate
    what is the little hashtag for
    what does # (after|) (a|) (move|) mean
    how do you write checkmate
    what is the symbol for checkmate
    no: does # mean (check|draw)
  "O-O is castling kingside and O-O-O": |
    What does O-O mean?
    How do I write castling?
    What's the difference between O-O and O-O-O?
    yes: Is O-O-O queenside castling?
    yes: Can I write castling with zeros?
    Why does long castling have three circles?
    no: Does 0-0 mean castling on the queen's side?
    I saw two rings with a dash in a list of moves. What move is that?
    how do u write down the king and rook swap
    what do the two zeros mean in my chess book
    My son says O-O-O means kingside and I say queenside, who's right?
    i saw zero dash zero in a book what is that
    How do I write down castling on the queen's side?
    wht is O-O-O
    how do i write castling on my score sheet
    What does 0-0-0 mean in the newspaper?
    What is the move that gets read out as O dash O?
    yes: So O-O-O is the queenside one, correct?
    yes: Does O-O mean castling?
    yes: Is O-O-O different from O-O?
    Somebody left a chess book on my back seat and it's full of O-O and O-O-O, what are those?
    is O-O a move or a surprised face
    yes: If I wrote zeros rather than letter O's for castling, would that be acceptable?
    What's O-O-O when it's at home?
    yes: Doth O-O in the chronicle betoken castling on the king's side?
    Three circle O-O-O is what meaning?
    How do I log a castling move, over?
    The paper printed 0-0 and I thought it was the football, what does it mean in chess?
    What does the opcode O-O-O do?
    no: Be 0-0 the score o' the battle?
    How do I write castling on the order pad?
    What does O-O-O mean in the book?
    yes: I was following a game in the paper and hit O-O, does that mean castling?
    How one writes the big castling on the sheet?
    yes: is 0-0-0 long castle
    what is O-O-O
    how do you write queenside castling
    yes: is 0-0 the same as O-O
    yes: is Nf3 with zeros the same as Nf3
    how do you write castling
    what does o-o mean
    how do you write castling
    what is the (symbol|notation) for castling
    yes: does o-o mean castling
  "A promotion is the pawn's move": |
    How do I write a pawn promotion?
    What does e8=Q mean?
    What's the equals sign in a move like a1=R?
    yes: Does =Q mean the pawn became a queen?
    My pawn got to the end and turned into a horse. How do I note that down?
    yes: Do I write which piece I promoted to?
    no: Does b8=N mean a knight moved to b8?
    notation for queening a pawn?
    How should one record a pawn's arrival on the last rank?
    How to write when pawn becomes queen?
    How is promotion written in algebraic notation?
    Please tell how pawn promotion is shown in notation.
    How do I type which piece I want when promoting?
    What does equals Q mean after a square name?
    How would I write down a pawn becoming a queen?
    What does the equals sign in e8=N mean?
    Found a scoresheet in the boot after a tournament run and it says e8=Q, what's that telling me?
    What does e8=Q mean on my daughter's worksheet?
    How should the promotion of a pawn be committed to paper?
    How I am reading e8=Q please?
    A friend told me e8=Q is how it's written now. What does that say?
    How to note a promotion in queen?
    whats e8=q
    How do I write down a pawn promotion?
    how would i write down a promotion
    how do i note down a promotion
    how is a promotion written down
    what does = (in|) (a|) (move|) mean
    what is the (symbol|notation) for promotion
  "En passant is written like any": |
    How do I write en passant?
    What does e.p. mean after a move?
    no: Do I have to add e.p. when I write an en passant capture?
    For en passant, do I write the square where my pawn lands or where the captured pawn was?
    yes: Is en passant written like a normal pawn capture?
    no: does en passant have its own required symbol
    What does exd6 e.p. mean?
    I did that special sideways pawn capture in passing. What goes on my scoresheet?
    yes: When noting en passant, do I use the landing square?
    no: Is there a special symbol for en passant?
    How is en passant written down?
    I apologise for the pedantry, but how does one write down an en passant capture?
    Were a document to read exd6 e.p., how should I interpret it?
    How is a capture en passant to be entered upon the score sheet?
    I sort of get the en passant thing now but I am keeping score for my son so how do I write it down
    How should an en passant capture be recorded?
    no: Do I have to write e.p. after en passant?
    How do you write en passant on a scoresheet?
    how do i record an en passant capture
    what does e p after a move mean
    how do you write en passant
    what is the notation for en passant
    what does e.p. after a move mean
  "A scoresheet has a numbered line": |
    How do I fill in a scoresheet?
    What is a scoresheet?
    Which column do Black's moves go in?
    yes: Do White's moves go in the left column?
    They gave me a paper with numbered lines and two columns at the tournament. What do I do with it?
    no: If I'm Black, do my moves go on the left of the sheet?
    how is the move sheet laid out
    yes: Do White's and Black's moves share one numbered line on the sheet?
    Could you walk me through completing the game record form?
    What are they writing on those sheets during the games?
    My son came home with a scoresheet, how do I read it?
    What is the proper way to complete a score sheet?
    my son has to fill in a scoresheet on saturday how is it done
    what is a scoresheet
    how do i fill in a scoresheet
    what is a score sheet
  "A draw offer is marked (=)": |
    How do I mark a draw offer on the scoresheet?
    What does (=) mean next to a move?
    no: Is there a symbol for stalemate?
    no: Is there a special sign for resigning?
    What do I write when my opponent resigns?
    yes: Should a draw offer be noted on the scoresheet?
    game ended in stalemate, how do i notate that
    yes: If someone gives up, do I only write the result?
    He proposed a draw and I declined. How is that recorded?
    How do you write that someone resigned?
    no: is there a symbol for resigning
    how do i write a draw offer
    how do i write (resignation|stalemate)
  "If you miss or miswrite a": |
    What do I do if I forgot to write down a move?
    I wrote the wrong move on my scoresheet. How do I fix it?
    yes: Can I borrow my opponent's scoresheet to catch up?
    no: Do I lose the game if I make a mistake writing the moves?
    yes: Am I allowed to correct my scoresheet during the game?
    my notation is all messed up and i skipped a line, help
    no: Can I copy missing moves from my opponent's sheet while their clock is running?
    On whose time do I repair errors in my record of the game?
    no: Should I wait until the game ends to fix a move I miswrote?
    What if I make a mistake writing down a move?
    what if i make a mistake on my scoresheet
    what if i miss writing a move
    what if i forget to write a move
    yes: can i (borrow|see) my opponents scoresheet
    yes: can i look at my opponents scoresheet
  "Record both players' moves, each after": |
    no: Can I write my move down before I play it?
    yes: Do I have to write my opponent's moves too?
    Do I write the move first or play it first?
    no: Is it enough to record only my own moves?
    When is it allowed to write a move before making it?
    yes: May I write my move first when I'm claiming a draw?
    Why did the arbiter tell me off for noting my move before playing it?
    whose moves do i write, mine or both
    yes: Must a move be played on the board before it is recorded?
    no: May I write my move on the scoresheet before playing it?
    no: My friend told me you must write your move down before playing it. Is that the rule?
    yes: do i write my opponents moves
    no: can i write my move before playing it (in|) (a|) (tournament|)
    no: should i write my move before i play it
  "With under five minutes left you": |
    yes: Can I stop writing moves when I have less than five minutes and no increment?
    When may I stop keeping score?
    yes: With a 30 second increment, must I keep writing even when I'm low on time?
    I'm almost out of time. What happens about writing the moves?
    no: Do I have to keep notating with two minutes left in a game without increment?
    What is the five-minute rule for scoresheets?
    no: i still have 15 mins, can i quit writing moves to save time
    My opponent stopped recording when his clock got low. Why was that allowed?
    yes: Is there an exemption from recording moves in time trouble?
    do i have to write my moves down if im nearly out of time
    do i have to write moves in time trouble
  "Both players sign the scoresheets after": |
    Who keeps the scoresheet after the game?
    yes: Do I have to sign the scoresheet?
    yes: Will I usually get a copy of my scoresheet to take home?
    no: Does the original scoresheet belong to me?
    Who signs the scoresheets?
    no: Is it only the winner who signs?
    why did they take my move sheet away at the end
    Whose property is the written record of a tournament game?
    yes: My opponent pushed his sheet over for my signature. Is that normal?
    yes: do i sign the scoresheet
    who (keeps|owns) the scoresheet
    yes: do i have to sign the scoresheet
  "On a scoresheet the signs for": |
    no: Do I have to write the x for captures on my scoresheet?
    yes: Can I leave out the plus sign for check?
    yes: Is Be5 acceptable instead of Bxe5+?
    no: Will I get in trouble for not marking checks when I record my game?
    Which symbols can I skip when writing my moves?
    no: is the # required on a scoresheet
    yes: Are the capture and check signs optional?
    I forgot to put x and + on my sheet all game. How much does it matter?
    no: Is my notation invalid if I omit the capture mark?
    yes: Suppose I omit the check symbol on my scoresheet; is the record still valid?
    yes: Is it okay to leave out the plus sign when I write a check?
    no: do i have to write the x
    no: do i have to write the plus (for|) (check|)
  "Notation lets you read books, follow": |
    Why should I learn chess notation?
    yes: Is it worth learning notation?
    no: Is notation hard to learn?
    How long does it take to learn to read moves?
    whats even the point of writing moves down
    yes: Will knowing notation help me improve?
    I only play for fun. What would I gain from understanding written moves?
    no: Does it take weeks to pick up algebraic notation?
    What are the benefits of being able to read chess moves?
    yes: is it worth learning the coordinates
    Do I need to learn notation to get better?
    yes: Is it worth learning all the letters and numbers business, ya reckon?
    everybody keeps telling me to learn the coordinates and I keep putting it off so do I really need notation to get better
    do i need to learn notation to get good
    why learn notation
    yes: should i learn notation
  "Say the piece and then the": |
    How do I say Nf3 out loud?
    How do you pronounce chess moves?
    How is O-O spoken?
    yes: Do I say "takes" for the x when reading a move aloud?
    no: Do people say "en eff three" for Nf3?
    I'm reading a game aloud to my grandson. How should I say Bxe5?
    how do i call out my moves
    yes: When speaking a move, does the piece come before the square?
    What is the proper way to announce a move verbally?
    How would I say Nxe5+ out loud?
    how would you say Nf3 allowed
    how do i say moves aloud
  "Skipping punctuation loses little of a": |
    JAWS doesn't read out punctuation. What am I missing in a list of moves?
    yes: Can I follow a game without hearing the plus and hash signs?
    What punctuation level should I use in NVDA for chess?
    no: will i get the position wrong if the check sign isnt spoken
    yes: Should I turn on all symbols when listening to annotated games?
    which marks get lost when speech software reads chess moves
    yes: Could I miss the exclamation marks and question marks with my reader's usual settings?
    I listen to games with symbols switched off. Is that a problem?
    JAWS skips punctuation. Am I missing anything important in chess notation?
    does punctuation matter in chess notation
    my screen reader skips the symbols in moves
  "Players write down their moves so": |
    What are they scribbling after every move?
    Why do tournaments insist that I keep score?
    seems pointless to record the game by hand, whats it for
    yes: Does my written record help if there's a dispute?
    What use is the scoresheet to an arbiter?
    yes: Can the scoresheet be used to prove a repetition?
    no: Is recording the moves only a tradition?
    Why do grandmasters have a pen and paper next to the board?
    Why do big kids write stuff down when they play?
    why do tournament players have to write down their moves
    why do players write down their moves
    what is the point of a scoresheet
  "A scoresheet is only for the": |
    no: May I work out variations on paper in a tournament?
    yes: Am I allowed to jot down the clock times next to the moves?
    no: can i write "check for blunders" at the top of the sheet
    no: Is scrap paper permitted for calculating?
    Why was I told off for writing my plan in the margin?
    yes: Does a reminder to myself count as illegal notes?
    What else may go on the score sheet besides moves?
    no: I'm forgetful. In a rated game over the board, could I note down my ideas as I go?
    no: may i take notes during a rated game
    what can i write on my scoresheet
    no: can i take notes during a game
  "Chess diagrams are normally drawn from": |
    yes: Is White normally at the bottom in book diagrams?
    How do I know whose turn it is in a printed puzzle?
    which side am i in an online puzzle
    The newspaper puzzle has no letters or numbers. Which way up is it?
    Where is a1 in a picture of a position?
    what's the little black or white marker beside the diagram
    I can never tell which direction each army is heading in printed positions
    how do i read a chess diagram
    which way do the pawns go in a diagram
  "For a promotion with check, write": |
    How do I write a pawn promoting with check?
    What does e8=Q+ mean?
    yes: Does the plus go after the new piece's letter?
    notation for capturing and promoting and checking all in one move
    how would I read dxe8=Q+
    What order do the symbols go in when a pawn queens with checkmate?
    no: is e8+=Q the right way to write it
    how do i write promotion with check
    how do i write promotion with mate

notation.squares:
  "Each square is named by its": |
    How are the squares named?
    What are the letters and numbers around the board for?
    Where is a1?
    How do I find e4 on the board?
    yes: Does every square have its own name?
    yes: Is h8 the far right corner from White's side?
    no: Does the number come before the letter in a square's name?
    how do chess coordinates work
    yes: Is the board labelled like a Battleship grid?
    Checkers squares are numbered 1 to 32, so how are chess squares named?
    What are the letters along the edge of the board for?
    I use a screen reader. How is the board laid out, in words?
    Which square is nearest my left hand when I play White?
    yes: Has every square in the realm a true name?
    yes: Is the letter always written before the number in a square's name?
    How do I read the letters and numbers on the board?
    yes: Is a1 always on White's side?
    yes: Does the letter come before the number when you name a square?
    I know every postcode in this city, took me four years, so how do the squares on a chessboard get their names?
    yes: The square a1 is always from the side of the White?
    how do the squares get their little battleship names
    How is each square of the realm given its name?
    How do I read grid references on the chessboard, over?
    yes: Confirm letter first, number second when calling a square, over.
    What are those letters and numbers round the edge of the board for, they look like a bus timetable?
    Letters and numbers at side of board is for what?
    How do I find a square like f6 on this treasure map?
    why are there letters on the side of my board
    what do the numbers on the edge mean
    My board has letters and numbers printed round the edges, what are they for?
    yes: Do the squares have names?
    yes: The case a1 is always on the side of the whites?
    Would you explain the system by which the squares are lettered and numbered?
    yes: Is a1 always on White's left?
    How do I find a square if my board has no letters or numbers on it?
    how do i find the square e4
    how do i work out the name of a square
    why is it called e4 and not 4e
    i can not see the board how are the squares labelled
    where on a chessboard would i look for e4
    what do the letters and numbers along the edge mean
    how do i find a square from the name
    yes: does the letter come before the number
    how do the coordinates work
    commentators keep saying things like knight e4 how do i follow that
    what do the letters and numbers mean
    yes: is the letter written before the number
    why are there abc on the side of the board
    why do the squares have names like in battleships
    how do i find a square from the letter and number
    commentators keep saying things like knight to e4 and i can not follow which square is which
    how i can understand the coordinates
    coordinates
    square names
    why are there (letters|numbers) on the (edge|side) of the board
    how are the squares (named|numbered)
    what are the letters and numbers on the (edge|) (of|) (the|) board
    how do i know which square is which
    what do the (letters|numbers) on the board mean
    how do i find a square
    does the letter come before the number
    what are the letters and numbers on the side for
    yes: does every square have a name
    yes: does the letter come first
    yes: is the letter written before the number
  "Ranks are the rows, numbered 1": |
    What are ranks and files?
    What's a file in chess?
    yes: Are ranks the rows?
    no: Do files run sideways across the board?
    What is a diagonal?
    What do you call the columns on a chessboard?
    i always mix up rank and file, which is which
    yes: Are all the squares on a diagonal the same colour?
    My book mentions the seventh rank. What is meant by a rank?
    What is the difference between a rank and a file?
    What is a rank and what is a file?
    which ones are ranks and which ones are files
    Do the files run away from me or from side to side?
    yes: So ranks are the rows and files are the columns, yes?
    Could you explain ranks and files?
    yes: Do the terms rank and file refer, respectively, to the horizontal and the vertical rows of the board?
    File and rank, which from them is vertical?
    yes: Do the letters run along white's side? I'm labelling a board for the kids.
    Which be the ranks and which the files, learned one?
    yes: Are the files lettered from White's left hand to his right?
    My book goes on about ranks and files like the army, so which ones go across?
    yes: Are ranks the rows of the 8x8 array?
    What be a file, if not the thing for escapin' the brig?
    What is "file" and "rank"? I confuse which is which.
    yes: My videos keep talking about ranks and files, are files the ones that go up and down?
    are ranks the rows or the columns
    yes: Are the letters for columns and the numbers for rows?
    do the letters go across or up
    which are the ranks and which the files
    do i count the rows from my side or white
    yes: are files the columns
    no: are ranks the ones with letters
    which row is the eighth rank
    yes: are the files the columns
    yes: do the letters go across and the numbers go up
    which way do the files run
    what are ranks and files
    what is a rank
    what is a file
    what is a diagonal
    what are the (rows|columns) called
    what is the difference between a rank and a file
    what is the (first|seventh) rank
    which way do (files|ranks) run
    are files rows or columns
    yes: are ranks horizontal
    yes: are files vertical
    yes: are files the letters
    yes: are ranks the numbers
    no: are ranks vertical
    no: are files horizontal
    no: are files the numbers
    no: are ranks the letters
  "A square's name is the same": |
    no: Do the square names change when I play Black?
    yes: Is e4 the same square for both players?
    Why are the letters backwards when I'm Black?
    Which rank is closest to me when I have the black pieces?
    no: Does Black count the rows from 1 on their own side?
    How do the coordinates look from Black's seat?
    yes: playing black is the h file on my left
    no: Does each player have their own a1?
    yes: If I sit on the Black side, is row 8 in front of me?
    Are the coordinates reversed from Black's side of the board?
    yes: If I sit on the Black side, is rank eight closest to me?
    no: So the square names flip when I'm playing black, right?
    yes: I'm afraid I've muddled myself; do the squares keep the same names when I sit on Black's side?
    yes: Do the square names stay the same when I'm playing black? Everything's upside down here already!
    yes: I play black, the a1 grid is still same place ma?
    no: Do the grid numbers reverse when I command Black, over?
    yes: when I am sitting on the black side do the numbers and letters on the squares stay the same as they are for white
    yes: Are the squares numbered in the same way from Black's side of the board?
    no: do the square names change when im playing black
    no: Do the coordinates change when I'm playing Black?
    no: do the coordinates change when i play black
    no: do the square names change when you play black
    yes: are the (coordinates|squares) the same for black
    yes: are the names of the squares the same for black and white
    no: do the (coordinates|letters|numbers) (change|flip) for black
  "The kingside is the half of": |
    What is the kingside?
    What does queenside mean?
    Which files make up the queenside?
    yes: Is the h-file on the kingside?
    no: Does the kingside change if my king walks to the other side?
    how do i tell kingside from queenside
    yes: Is the queenside files a to d for both players?
    A video said to attack on the king's wing. Which part of the board is that?
    What are the two halves of the board, left and right, called?
    no: Kingside is always on the right side?
    Which side is the kingside? I keep mixing them up.
    What do people mean by the kingside and the queenside?
    Which files are meant by the kingside?
    no: Is the kingside always on my right?
    Apologies for the vocabulary query, but which half of the board is the kingside and which the queenside?
    Which side is the kingside? Helping with chess club homework while cooking.
    What is intended by the terms kingside and queenside?
    What is kingside and queenside, which is which?
    A friend says kingside and queenside don't swap when you play Black. How do I tell them apart?
    What does kingside mean?
    no: Is the kingside on the right for both players?
    Which side is the kingside?
    which side is the kingside for castling purposes
    which half is called the kingside
    what is the (kingside|queenside)
    which side is the (kingside|queenside)
  "To learn the coordinates, say each": |
    How can I memorise the squares?
    What's the best way to learn the coordinates?
    yes: Is there an exercise for learning square names faster?
    I have to count along the edge every time to find f6. How do I get quicker?
    yes: Does saying the squares out loud help me remember them?
    any drills for board coordinates
    How might I teach my pupils to recognise each square instantly?
    yes: Are timed find-the-square games useful?
    How much should I practise each day to know the squares by heart?
    how do ppl know the square names so fast
    How can I learn the square names if the board has no letters on it?
    how do i remember which square is which
    yes: is there a trick to learning the coordinates quickly
    Any handy tricks for learning the square names over a cuppa?
    How can I learn the coordinates faster?
    how can i learn the square names faster
    how do i memorise the coordinates
    how can i learn the square names quickly
    how do i (learn|memorise) the coordinates
  "You can play without knowing the": |
    no: Do I need to memorise all the squares to play?
    yes: Can I play chess without knowing the coordinates?
    no: Is it a problem that I don't know the square names by heart?
    yes: Will I pick up the square names naturally over time?
    How important is it to know the coordinates from memory?
    no: do i really gotta learn all 64 square names first
    yes: Do most boards have the letters and numbers printed on them?
    I can never remember which square is which. How much will that hold me back?
    yes: Is it all right to rely on the labels at the edge of the board?
    no: do i need to learn the code stuff to play
    no: Do I need to learn all that letters and numbers guff to play?
    no: do i need to memorise the (squares|coordinates)
  "Along a diagonal the letter and": |
    How does a diagonal work in terms of letters and numbers?
    List the squares from a1 to h8.
    How can I tell from their names whether two squares share a diagonal?
    yes: is the a1 h8 diagonal dark
    I can't see the board, so please describe a diagonal using coordinates.
    yes: Are c1, d2 and e3 on one diagonal?
    no: Is the diagonal from h1 to a8 made of dark squares?
    what do people mean by the two main diagonals
    What is a diagonal, in terms of letters and numbers?
    Which squares make up the long diagonal from a1?
    what is the long diagonal
    which squares are on the long diagonal
  "Sites turn the board so that": |
    yes: is the board meant to be upside down when i play black
    yes: Is it normal for the numbers to run backwards when I'm Black online?
    Why have my king and queen swapped sides now that I have the black pieces?
    no: is it a glitch that h is on the left
    yes: Should my pieces always be at the bottom of the screen?
    the app rotated the board this game, how come
    Everything looks reversed as Black. What's going on?
    why is the board flipped
    why is the board upside down
  "A flank, or wing, is one": |
    What are flank openings?
    yes: Are flank and wing the same thing?
    which files count as the flanks
    A book told me to attack on the wing. Where's that?
    what's a flank pawn
    explain what a flank attack means
    no: Is the d-file part of a flank?
    what is a flank
    what is a wing

notation.letters:
  "K is the king, Q the": |
    What letter stands for each piece?
    Why is the knight N?
    no: Does K stand for knight?
    yes: Is R the rook?
    What's the letter for the horse?
    what do K Q R B N mean
    Which piece is B in notation?
    What are the standard abbreviations for the chessmen?
    yes: Is Q short for queen in written moves?
    why is the knight N and not K
    Why does N stand for the knight?
    why is the horse an N
    Which letters use the pieces in the English notation?
    no: So K stands for knight, right?
    Which letter stands for which piece?
    yes: Am I right to conjecture that the letter N denotes the knight merely because K had been allocated to the king?
    In Italian I write C for cavallo and T for torre, which letters I must use in English?
    why is the knight N, can chess people not spell
    yes: Does K stand for king and not knight?
    Wherefore is the knight writ as N in the scrolls?
    Chess record K Q R B N each is stand for who?
    yes: Is the letter K reserved exclusively for the king?
    Request callsign letters for each piece in the move log, over.
    yes: Does November stand for knight in notation, over?
    I was a school secretary for thirty years and knight starts with K, so why do they put N?
    Why horse is writing with N letter and not K?
    Which letter labels each piece, like jars on my spice rack?
    why is the horse N and not K
    Spelling is my job so this bugs me, why is the knight written as N?
    What letter is the queen?
    Does K mean king or knight?
    What are the letters of the pieces in the English notation?
    yes: For me R is the roi, but in English it is the rook?
    Why is the knight written as N instead of K?
    Does K stand for king or knight?
    what letter is used for the rook
    why do i write n for knight
    why is the knight written as n
    no: do pawns have a letter in move notation
    yes: is q the queen
    yes: does r mean rook
    in german we write s for the knight what are the english letters
    cheat sheet for piece abbreviations
    why is the knight an n
    what letter is used for each piece
    yes: does n stand for knight
    no: does k mean knight
    no: do pawns get a letter in notation
    yes: is r for rook
    what means letter q in move
    piece letters
    what letter is the (knight|king|queen|rook|bishop)
    what does n (stand for|) (in|) (notation|)
    what are the letters for the pieces
    what does the letter r mean
    why is the letter for the knight n (and|) (not|) (k|)
    how do you write a (knight|king|queen|rook|bishop) (move|) in notation
    how is the (knight|king|queen|rook|bishop) written
  "A pawn move has no letter,": |
    How do I write a pawn move?
    Why does e4 have no piece letter?
    no: Do I write P for a pawn move?
    yes: If a move is just a square, is it a pawn move?
    The book just says d5. Which piece moves?
    no: Should I put Pe4 on my scoresheet?
    what does it mean when theres no capital letter in front of the square
    yes: Does c4 on its own mean a pawn goes to c4?
    How is the advance of a pawn indicated in notation?
    Why the pawn has no letter in notation?
    what does e four mean
    no: do pawns hav a letter in notaion
    yes: When a move is written with no capital letter, is it a pawn?
    what does e4 mean, people keep saying it
    Why does the footman bear no letter in the chronicles?
    If every piece has a letter, why do I never see a P?
    no: Do pawns have a letter in chess notation?
    The pawn has not a letter when I write the move?
    yes: For pawn no letter is written, I understand right?
    Hath the pawn no letter of his own in the scrolls?
    Book write e4 only, no big letter, is what meaning?
    yes: When it's just a letter and a number with no capital in front, is that a pawn moving, dear?
    For pawn we are not writing any letter?
    What does e4 mean?
    How come pawns don't get a letter?
    no: do pawns have a letter in notation
    Is e4 a square or a move?
    why is there no letter for my pawns
    what does e4 even mean
    what does it mean when a move is only a square like e4
    why some moves have no big letter
    how do you write a pawn move
    what letter is the pawn
    why do some moves have no letter
    why do pawns not have a letter
    what does p stand for
    no: do pawns have a letter
    no: is p used for pawns
  "Capitals are pieces and small letters": |
    What's the difference between Bxc3 and bxc3?
    yes: Do capital letters matter in chess notation?
    no: Does a small b mean bishop?
    How do I tell the bishop from the b-file in notation?
    Why are some letters uppercase and some lowercase in moves?
    yes: Is bxa5 a pawn capture rather than a bishop's?
    no: are B and b the same thing when writing moves
    yes: Should the piece letter be a capital and the file a small letter?
    I typed bxc6 meaning my bishop and the pawn took instead. Why?
    Bxc6 vs bxc6?
    Do capital letters matter when I type a move?
    yes: Does it matter if the b is a capital or lowercase letter?
    yes: Forgive me, but does it matter whether the B is a capital or lower case in a written move?
    yes: Big B and small b in the record have different meaning?
    yes: Are the piece letters in notation case sensitive?
    yes: Capital letter B and small letter b is different meaning in notation?
    yes: is bxc3 different from Bxc3
    yes: does capital b mean something different from small b
    yes: do capital letters matter in written moves
    how do i tell b for bishop from the b file
    yes: are piece letters written as capitals
    what is the difference between a small b and a capital b in a move
    what is the difference between capital (and|) (small|) b
    yes: do capitals matter (in|) (notation|)
    yes: do capital letters matter (in|) (written|) (moves|)
    yes: are piece letters (written|) (as|) capitals
  "You may use your own language's": |
    yes: Can I write my moves using my own language's piece letters?
    no: Do I have to use English letters on my scoresheet?
    yes: I'm German. May I write S for the knight?
    Which language should I use for the piece letters when I record a game?
    yes: In tournament I can write the moves with Spanish initials?
    no: Will the arbiter object if I note the pieces in French?
    I learned the piece letters in Polish. What should I write at an event abroad?
    yes: is it allowed to notate in my native language
    no: Is English notation mandatory for recording games?
    yes: Can I write the moves with letters of my language?
    Can I write Cf3 in place of Nf3?
    Can I write score sheet in Japanese letters in tournament?
    yes: can i write moves with the letters of my language
  "The piece letters vary with the": |
    no: Is chess notation the same in every language?
    What does Sf3 mean in a German book?
    What letter do the French use for the knight?
    yes: Are the square names the same in all languages?
    yes: Do other countries use different letters for the pieces?
    Why does my foreign chess book say Cf3 instead of Nf3?
    no: is the knight N everywhere in the world
    How does notation differ from one language to another?
    no: Would e4 be called something else in French or German?
    yes: Is Sf3 in German the same as Nf3?
    Why R is not the rey in English?
    yes: Do other languages use different letters for the pieces?
    no: Are the piece letters the same in every language?
    my german book says sf3 what is that in english
    no: are the letters of the pieces the same in all languages
    no: are piece letters the same in every language
  "A bishop's B and the b-file": |
    My screen reader says Bxc3 and bxc3 identically. What can I do?
    How do I tell by ear whether it's the bishop or the b-pawn?
    yes: Should I set NVDA to announce capital letters for chess moves?
    voiceover doesnt say uppercase so i mix up bishop moves and b pawn moves
    When I listen to notation, how do I know which B is meant?
    yes: If I hear "b c 4", is that a bishop move?
    Which moves are ambiguous when read aloud without case?
    text to speech makes capital B and small b the same, any tips
    How do I tell bishop B from file b when they sound identical?
    how do i hear if b means bishop
    bishop and b file sound the same

notation.disambiguation:
  "When two pieces of a kind": |
    What does Nbd7 mean?
    How do I write a move when both my knights can go to the same square?
    What's the 1 in R1a3?
    yes: Do I need to show which rook moved if either could get there?
    Both my castles are on the same file and can reach the same square. How do I note which one went?
    why is there an extra letter in Rad1
    yes: Can a move ever need both the starting file and rank, like Qh4e1?
    no: Is writing Nd2 enough when two horses can reach d2?
    How are ambiguous moves resolved in algebraic notation?
    How does one record a move when either of two knights could reach the same square?
    How do I notate a move when two knights can reach the same square?
    I borrowed a chess book from the library and it is full of things like Nbd7. What is the extra letter for?
    How to write the move when both rooks can go to the same square?
    Why are there two small letters in Nbd2?
    How I anotate when two towers can go to same square?
    If both my knights can go to the same square, how do I write which one moved?
    Where two rooks might each arrive on the same square, by what convention does the written record remove the ambiguity?
    Two rooks can go on same cell, how I write which one?
    Suppose two knights could each reach the same square; how is the record to distinguish them?
    Two rook both can go same grid, how to write clear?
    How do I log it when both me rooks can reach the same port?
    What means Nbd2? Why two small letters?
    I've started keeping a notebook of my games, how do I show which rook moved when both could have?
    nbd2 whats the extra letter for
    Why is there an extra letter in Nbd2?
    what does the 1 in R1e2 tell me
    What does Rae1 mean?
    What does R1d2 mean?
    how do i write it when either rook could go there
    what does the 2 in Nf3 mean
    why does Nf3 have two small letters
    why is there an extra letter in Nf3
    what is the 2 doing in Nf3
    how do i write it when two knights can go to the same square
    what does the extra letter in Nf3 mean
    how do you show which rook moved when both could
    how do you write it when two (knights|rooks|pieces|queens) can move to the same square
    how do i know which (knight|rook|piece) moved (in|) (notation|)
    why do some moves have an extra (letter|number)
    what if two (knights|rooks|pieces) can move to the same square
    what if both (knights|rooks) can reach the square

notation.annotation:
  "Marks after a move are a": |
    What does an exclamation mark after a move mean?
    What does ?? mean in chess?
    What's the difference between !? and ?!
    yes: Does !! mean a brilliant move?
    no: Is a question mark after a move a good thing?
    why did my move get a ?! next to it
    yes: Are the ! and ? marks just somebody's opinion?
    Please explain the punctuation that annotators attach to moves.
    no: Does ! after a move mean check?
    What do the exclamation marks and question marks after a move signify?
    is ?! good or bad
    What do two exclamation marks after a move mean?
    wat does ?? mean aftr a move
    I saw two question marks printed next to a move. What do they stand for?
    yes: Is there an exclamation mark after some moves because they are good ones?
    What is the meaning of the symbol !? in chess books?
    What omen is a double question mark beside a move?
    I was told an exclamation mark means check. What does it really mean?
    what do two question marks after a move mean
    yes: Is an exclamation mark a good thing in chess notation?
    Is !? a good move or a bad move?
    What does ?! mean next to a move?
    In annotated games I observe exclamation and question marks, singly and in combination; what judgments do they encode?
    yes: Is a double question mark after a move the chess version of an own goal?
    why did my move get two question marks, rude
    Coach put an exclamation mark beside my son's move, what's that about?
    Why some move behind have question mark?
    What am I to infer from an exclamation mark appended to a move?
    yes: Do two question marks after a move mean it was a bad one, like my old teacher's red pen?
    What does the double question mark flag on a move signify?
    yes: Does an exclamation mark in the log mean a fine move, matey?
    What flavor of move is marked with ?! in books?
    What means "!?" and "?!" symbol in commentary?
    what does ?? next to my move mean am i cooked
    I looked at an annotated game and it was full of question marks and exclamation points, what do those mean?
    wat does ?? after a move mean
    yes: Does an exclamation mark denote a good move?
    yes: Does !! mean a move is good?
    yes: Is ?? the symbol for a blunder?
    What does ?? next to a move mean?
    yes: Does an exclamation mark mean the move was good?
    What do two exclamation marks mean?
    what do two question marks after my move mean
    yes: is an exclamation mark a good move
    what do these runes beside each move signify
    what does mean after a move
    yes: does a double exclamation mark mean brilliant
    what do two question marks mean
    yes: does an exclamation mark mean a good move
  "Sites usually call a move brilliant": |
    what triggers the teal !! in game review
    no: Is a brilliant move stronger than a best move?
    yes: Do I usually have to sacrifice something to get a brilliant?
    I've played 200 games and never had a brilliant. Why?
    Why was leaving my rook to be taken marked as brilliant?
    whats the difference between brilliant and best
    no: Does every top engine move count as brilliant?
    How does Chess.com decide which moves deserve the brilliant badge?
    What counts as a brilliant move, the goal-of-the-season sort?
    the app gave me a brilliant move with a little blue icon and I have no clue what I did so what makes a move brilliant
    what makes a move brilliant with the double exclam
    Does a brilliant move have to be a sacrifice?
    how do u get a brilliant move
    What makes a move brilliant?
    what triggers a brilliant move
    no: Is a brilliant move better than a best move?
    how do i get a brilliant move
    what makes a move brilliant
  "Signs after a line judge the": |
    There's a plus over an equals sign at the end of the variation. What is it?
    Why is there an infinity symbol in my opening book?
    yes: Does -+ mean Black is winning?
    explain the evaluation symbols used by annotators
    What does a lone = after a line of analysis tell me?
    no: Is =+ good for White?
    Which sign shows that White has a small edge?
    my book ends every line with little plus and minus signs and i cant read them
    What do the pundits mean by symbols like += and -+ at the end of a line?
    what does += mean in a chess book
    What does the equals sign after a line of moves mean?
    what is the plus over equals sign in books
    what does the infinity symbol mean in annotations
    what does plus equals mean
    what does plus minus mean in a chess book

notation.other_systems:
  "Long algebraic names both squares, as": |
    What other kinds of chess notation are there?
    What is long algebraic notation?
    What does P-K4 mean?
    Why does the engine write g1f3 instead of Nf3?
    yes: Is there a notation that gives both the starting and the ending square?
    What is descriptive notation?
    yes: Is there more than one system for writing moves?
    I found an old book with moves like P-Q4 and N-KB3. What system is that?
    yes: is Ng1-f3 the same move as g1f3
    My old book gives moves such as P-K4; what does that mean?
    UCI notation vs SAN?
    Why do the moves in the show sound different from the ones in my app?
    What is the difference between e2e4 and e4 as move formats?
    I found an old book that says P-K4. How do I read that notation?
    yes: Is it all right to enter a move as just the starting square and ending square?
    My old book says P-K4. Why does nobody else write it that way?
    My grandpa's chess book says P-K4, how do I read that?
    yes: Is e2e4 the same as e4?
    My grandfather's volume prints moves such as P-K4; what system is this?
    I found my grandfathers old book and it says things like P to K4 and it looks nothing like the app so what system is that
    yes: is e2e4 a valid way to write a move
    yes: Is e2e4 the same move as e4?
    what is long algebraic
    how does descriptive notation differ from algebraic
    what is long algebraic like Nf3
  "Figurine notation is algebraic with little": |
    What is figurine notation?
    Why does my book have little pictures of pieces in the moves?
    yes: Is figurine notation just algebraic with symbols?
    What's it called when there's a tiny horse icon instead of N?
    yes: Can figurine notation be read in any language?
    what does ♘f3 mean
    no: Do I need to learn a separate system to read moves with piece icons?
    What is the advantage of printing piece symbols in place of initials?
    yes: Does the little crown drawing before a square just replace the piece's letter?
    yes: Can I use little piece symbols instead of letters?
    what is figurine notation
  "FIDE accepts only algebraic notation on": |
    no: Can I use descriptive notation in a FIDE tournament?
    yes: Is algebraic the only notation allowed on a scoresheet?
    Which notation does FIDE require?
    yes: Is descriptive notation still of any use?
    no: I learned P-K4 style fifty years ago. May I still record my rated games that way?
    Should I learn algebraic or descriptive?
    no: can i use whatever notation system i like at official events
    Why would anyone bother with descriptive notation today?
    no: Is the old English notation still officially accepted?
    yes: A friend told me nobody writes P-K4 any more. Is that the case?
    Is descriptive notation still in use?
    no: can i use descriptive notation in a tournament
  "In descriptive notation each side counts": |
    Why is P-K4 a different square for White and Black?
    yes: In descriptive notation, does each player count from their own side?
    What is Black's P-K4 in algebraic?
    no: Is K4 the same square for both players in the old notation?
    My old book says 1. P-K4 P-K4. How can both pawns go to the same square?
    yes: Is P-K4 e5 when Black plays it?
    how are the ranks numbered in descriptive
    no: Does P-K4 always mean e4?
    From which end do I count the squares in descriptive notation?
    What does pawn to king four mean?
    Sorry to trouble you, but our older chess books say things like P-K4; how does that system work?
    My old books give moves such as P-K4; how is that rendered nowadays?
    What does P-K4 mean in my grandfather's chess book?
    My old chess book says P-K4, what is that?
    is p-k4 (in|) (my|) (old|) (book|) the same as e4
  "Algebraic notation is just the usual": |
    no: Do I need to know algebra to read chess moves?
    What has algebra got to do with chess?
    yes: Is algebraic just the normal Nf3 kind of notation?
    a program asks for moves in SAN, what is that
    Where does the name "algebraic" come from?
    no: is there any maths in algebraic notation
    What do the letters S A N stand for in chess software?
    yes: Is SAN the notation used inside PGN files?
    Why is it called algebraic notation?
    what format is Nf3
    what does san stand for
    why is it called algebraic notation
    what does san mean

notation.ply:
  "A ply, or half-move, is one": |
    What's a half-move?
    no: Is a ply the same as a full move?
    yes: Is one numbered move two plies?
    What's the difference between a move and a ply?
    engine says 20 ply, how many moves is that
    yes: Does one move in chess mean both White's and Black's turn?
    What is the term for a single turn by just one player?
    yes: Are ply and half-move the same thing?
    Does one move mean one player's turn or both? We're counting differently.
    What's a ply?
    yes: Does one move number cover both White's and Black's turn?
    yes: Does one move in the match stats mean both White and Black have had a touch?
    yes: when people say a game lasted forty moves does one move mean that both white and black had a turn
    yes: does one move mean both white and black have played
    yes: Does one numbered move include both White's and Black's turn?
    Is a ply the same as a move?
    does a move mean mine and yours together

fen:
  "A FEN is a position written": |
    What are the six parts of a FEN string?
    yes: Can a chess position be written as one line of text?
    A site asked me to paste a FEN. What does it want?
    How many fields does a FEN have?
    what info is stored in a fen
    no: Does a FEN only say where the pieces are?
    Could you explain Forsyth-Edwards Notation?
    What's that long code people share to show a position?
    whats a fen and why does it look like a keyboard smash
    FEN fields, explain.
    what is a fen code
    What are the six fields of a FEN string?
    I saw a long string of letters and slashes under a puzzle. What is a FEN?
    someone sent me a bunch of letters and slashes and called it a fen, what is that
    What is this arcane incantation called FEN?
    For what serves the FEN code?
    What's a FEN and what is it used for?
    Pardon me, but what is a FEN? It looks like a very long shelf mark.
    How is a position serialized in FEN?
    What is it a FEN?
    how do i read a fen string
    What is a FEN string?
    how do i read a fen
    what would i use a fen for
    how would i write a fen by hand
    what is a fen string for
    what is that line of letters and slashes people paste to share a position
    how many fields has a fen got
    yes: is there a way to describe a whole position in one line of text
    fen syntax
    what is fen
    yes: can a fen describe any position
    what is that line of letters and slashes that stands for a position
    a puzzle site offered to copy the fen and i had no idea what that is
    what means fen code
    how to write position in one line of text
    please describe forsyth edwards notation
    what are the six fields of a fen record
    what manner of cipher is this fen
    what is a fen lol
    fen format
    fen explained
    what do people use fen for
    how do i read a fen
    what are the (six|) (fields|parts) of a fen
    how do i (write|share) a position (as|) (text|)
    yes: is a fen a position
    yes: does a fen show where the pieces are
    yes: can a position be written as (one|) (line|) (of|) text
  "The first field lists the ranks": |
    How do I read the first part of a FEN?
    What do the slashes in a FEN mean?
    What do the digits between the letters in a FEN stand for?
    yes: Are capital letters White's pieces in a FEN?
    no: Does a FEN start with rank 1?
    what does rnbqkbnr/pppppppp/8/8 mean
    How are empty squares shown in FEN?
    yes: In a FEN, is a lowercase q the black queen?
    How is the placement of the pieces encoded in a FEN?
    yes: Do the letters in FEN stand for anything in particular?
    In FEN, big letters are for white or for black?
    The coach emailed a FEN and we're all baffled, how do we set it up on our board?
    yes: Do uppercase letters in FEN denote White?
    How do I read a FEN one character at a time?
    yes: Does a FEN begin at a8?
    yes: In FEN, are the lowercase letters the black pieces?
    What do the digits between the slashes in a FEN tell me?
    How is one line of FEN supposed to describe a whole board?
    yes: Are the capital letters in FEN the white pieces?
    what do the numbers between the slashes in a FEN mean
    yes: Does FEN start from the eighth rank?
    what are the slashes in a fen for
    why are some letters capitals in a fen string
    what do the numbers mean in a fen
    yes: are capital letters white in fen
    yes: does a fen start from the eighth rank
    what are the slashes separating in a fen
    what do the numbers in a fen mean
    what is the first (field|part) of a fen
    what do the (letters|numbers|slashes|capitals) in a fen mean
    how are empty squares written in a fen
    yes: are capitals white in a fen
    yes: does a fen start from the 8th rank
    no: are capitals black in a fen
  "The second field is the side": |
    What does the w in a FEN mean?
    How can I tell whose turn it is from a FEN?
    yes: Does a FEN say who moves next?
    What is the second field of a FEN?
    yes: Does the lone b after the pieces in a FEN mean Black to move?
    no: Does the w in a FEN mean White is winning?
    how do i change a fen so its blacks turn
    Which part of the FEN denotes the side to move?
    no: Is the b standing alone after the first space in a FEN a bishop?
    What means the w in the middle from a FEN?
    yes: Does a FEN show whose turn it is?
    Why is there a w in the middle of a FEN?
    yes: does fen say whose turn it is
    why is there a w in the middle of the position string
    what is the w in the middle of a fen
    what is the second (field|part) of a fen
    what does the b in a fen mean
    how does a fen show whose turn it is
    yes: does a fen show whose turn it is
    yes: does a fen (say|record) whose turn it is
  "The third field is the castling": |
    What does KQkq mean?
    How is castling shown in a FEN?
    What is the third field in a FEN?
    yes: Does a FEN record whether you can still castle?
    What do I put in a FEN if nobody can castle?
    yes: Does the small k in KQkq mean Black can castle kingside?
    my fen says Kq after the w, whats that
    no: Does KQkq in a FEN mean the kings and queens are still on the board?
    What does a dash straight after the w or b in a FEN signify?
    What means KQkq in the FEN text?
    What signifies the sigil KQkq?
    What does the dash in a FEN mean?
    what does kqkq mean in the position code
    what does the dash mean in fen
    yes: does fen record castling rights
    what is the third (field|part) of a fen
    what does kqkq mean
    how does a fen show castling
    yes: does a fen (show|record|include) castling (rights|)
  "The fourth field is the square": |
    What is the fourth field of a FEN?
    How is en passant shown in a FEN?
    Why does my FEN have e3 near the end?
    yes: Does a FEN record the en passant square?
    What's the dash after KQkq?
    no: Is the en passant square in a FEN the one where the pawn is standing?
    yes: is the en passant bit of a fen usually just a dash
    After a pawn moves two squares, a square name shows up in the FEN. What is it for?
    What is meant by the en passant target square in FEN?
    yes: can a fen tell you if en passant is possible
    how is the en passant square shown in fen
    what is the fourth (field|part) of a fen
    what does the dash in a fen mean
    how does a fen show en passant
  "The fifth field counts the half-moves": |
    What are the two numbers at the end of a FEN?
    What does the 0 1 in a FEN mean?
    What is the halfmove clock in a FEN?
    yes: Is the last number in a FEN the move number?
    yes: Does a FEN keep track of the fifty-move count?
    whats the fifth field in fen
    no: Are the final two numbers of a FEN the score?
    Why does the second to last number in my FEN go back to zero after a pawn move?
    What does the sixth field of a FEN represent?
    Someone said the last two numbers in a FEN are the score. What are they really?
    what are the last two numbers in a fen for
    what do the last two numbers of a fen tell me
    what are the last two numbers of a fen
    what are the last two numbers in a fen
    what is the (fifth|sixth|last) (field|part) of a fen
    what are the last two numbers in a fen
    what is the halfmove clock
    what is the fullmove number
  "FEN stands for Forsyth-Edwards Notation. David": |
    Why is it called a FEN?
    full form of FEN
    yes: Is FEN an abbreviation?
    What do the letters F, E and N mean?
    Who were Forsyth and Edwards?
    yes: is fen named after people
    How old is Forsyth notation?
    Where did the FEN format come from originally?
    What does FEN stand for?
    what is forsyth edwards notation
    what does fen stand for
    who invented fen
  "The starting position in FEN is:": |
    What's the FEN for the initial position?
    give me the fen string for a new game
    How is the normal set-up written in Forsyth-Edwards Notation?
    default fen please
    What does a FEN look like before anyone has moved?
    I need the standard start position as a FEN to paste somewhere
    startpos fen?
    Could you write out the opening array in FEN for me?
    what is the fen for the starting position
    what is rnbqkbnr supposed to be
    somebody sent me something beginning rnbqkbnr what kind of code is that
    what is the starting fen
    show me an example of a fen
  "To load a FEN on most": |
    Someone sent me a FEN. How do I see it as a board?
    how to import fen on lichess
    How do I get the FEN of a position I've set up on a website?
    yes: Can I open a FEN in an analysis board?
    what do i do with this line of letters and slashes to view the position
    How can I copy a position from one chess app into another?
    yes: Should I paste the entire FEN line, including the bit at the end?
    steps for entering a fen string into a chess site
    yes: can i start a game from a fen
    How do I get the FEN of a position I'm looking at?
    how do i laod a fen
    how do i load a fen
    where do i paste a fen
  "A FEN always uses the English": |
    no: May I put S for Springer in a FEN?
    yes: Must the pieces in a PGN file be in English?
    Which piece letters are valid in FEN?
    no: is there a spanish version of fen with different letters
    Why won't the site import my PGN with French piece letters?
    yes: Is FEN the same in every country?
    yes: In a FEN, is the knight N also for German players?
    my fen with T and D for rook and queen gets rejected, why
    yes: Must I in FEN the English letters use?
    yes: does fen always use english letters
    no: can i write a fen in my own language
  "A FEN is usually rejected for": |
    Why would a site say my FEN is invalid?
    I pasted a position string and got an error. What should I check?
    how do I fix a broken FEN
    yes: Must each rank in a FEN add up to eight?
    common mistakes when typing a FEN by hand
    yes: Can a FEN be refused because the position is illegal?
    The analysis board won't accept my FEN
    why is my fen invalid
    why wont my fen load

pgn:
  "PGN, Portable Game Notation, is the": |
    What is a PGN?
    What does PGN stand for?
    yes: Can most chess programs read PGN?
    Someone sent me a file ending in .pgn. What is it?
    yes: Is a PGN just plain text?
    what format are chess games stored in
    no: Do I need one particular app to open a PGN?
    What is Portable Game Notation used for?
    yes: Is there a standard file format for sharing whole chess games?
    I have been sent something called a PGN file; what is it for?
    PGN format?
    yes: Is PGN like the PDN files for checkers games?
    whats pgn stnad for
    Somebody asked me to post the PGN of my game. What is a PGN?
    yes: Can I save a whole game as a PGN?
    What is a file PGN, and for what it serves?
    If a client handed me a PGN file, what would I be looking at?
    yes: Is PGN the file format for storing whole games?
    whats a pgn and how do i share my game w the boys
    A friend asked me to send her the PGN and I just nodded, what is that?
    why do people ask me for a pgn what is it
    what is a pgn file
    what is the standard file format for chess games
    which programs read pgn
    my coach asked me to send a pgn and i do not know what that is
    yes: do most chess sites understand pgn
    portable game notation explain
    no: is pgn a picture format like png
    what is pgn
    my coach asked me to email a pgn and i do not know what that is
    i downloaded a game and it ends in dot pgn what sort of file is it
    what means pgn format
    for what is used pgn
    kindly explain portable game notation
    what manner of scroll is a pgn
    what is a pgn anyway dude
    pgn meaning
    how do websites store whole chess games
    what is a pgn for
    how do i (open|read) a pgn
    how do people share games
    what is the file format for games
    yes: does a pgn (record|show|save) the (entire|) (game|moves)
    yes: is a pgn text
    yes: can i open a pgn in (notepad|text)
    yes: do (sites|programs) (read|support) pgn
    yes: does a pgn (hold|contain|store) the (entire|) (game|moves)
    no: is a pgn a (image|png)
  "A PGN records a whole game,": |
    What's the difference between PGN and FEN?
    no: Are FEN and PGN the same thing?
    no: Does a FEN include the moves that were played?
    Should I use FEN or PGN to share a whole game?
    no: Can I replay a game from its FEN?
    fen vs pgn?
    I only want to send my coach one position, not the game. Which of the two formats do I use?
    yes: Does a PGN hold the entire game while a FEN is just a snapshot?
    Which one keeps the move history, FEN or PGN?
    FEN and PGN is same thing or different?
    no: Does FEN store move history?
    no: Is a FEN sufficient to detect threefold repetition?
    What is the difference between FEN and PGN?
    no: So a FEN holds all the moves of the game, right?
    no: Does a FEN show the moves that were played before?
    no: does a fen remember my earlier moves
    no: can you tell repetitions from a fen alone
    no: does a fen include the move history
    how is a pgn different from a fen
    yes: does a pgn hold the whole game
    no: is pgn the same thing as fen
    when would i use pgn rather than fen
    no: is pgn the same as fen
    yes: does a pgn record all the moves
    what is the difference between pgn and fen
    no: is a pgn the same as a fen
    no: does a fen (include|show|record) the moves
  "A PGN begins with tags in": |
    What are the things in square brackets at the top of a PGN?
    How do I add a comment in a PGN?
    yes: Can one PGN file contain several games?
    What do round brackets mean in a PGN?
    Which tags does a PGN need?
    yes: Can a PGN include clock times?
    whats the stuff in curly braces in my pgn
    How is a PGN file structured?
    yes: Is it possible to put alternative variations in a PGN?
    yes: Can a PGN hold comments?
    Which tags are mandatory in a PGN file?
    yes: Can a PGN contain comments and variations?
    yes: can one pgn file hold lots of games
    What are the lines in square brackets at the top of a PGN?
    how do i add comments to a pgn
    no: Are the moves in parentheses in a PGN ones that were really played?
    does a pgn save the clock times
    What do the moves in parentheses mean in an annotated game?
    what is inside a pgn file
    yes: can a pgn hold several of my games
    how do comments work in pgn
    what are those tags on top of my game files
    what are the tags at the top of a pgn
    what is the seven tag roster
    how are variations written in pgn
    yes: can a pgn store clock times
    how is a game file structured
    what is in a pgn file
    how do i read a pgn
    yes: can one pgn file hold several games
    yes: can you put comments in a pgn
    what are the (tags|brackets|headers|comments) in a pgn
    what is the seven tag roster
    yes: can a pgn have comments
    yes: can a pgn hold several games
    yes: can a pgn (contain|store) several games
    yes: can a pgn (store|include|record) clock times
  "A PGN can start from any": |
    yes: Can a PGN start from a custom position?
    no: Does a PGN always have to begin from the normal starting position?
    What is the FEN tag in a PGN for?
    How do I write a PGN for a puzzle that starts in the middle of a game?
    yes: Can I put a FEN inside a PGN?
    how to make a pgn begin from my own setup
    I want to record an endgame and its moves without the opening. How is that done in PGN?
    yes: Is it possible to combine a set-up position and subsequent moves in a single PGN?
    Why does this PGN have a FEN line in its header?
    yes: can a pgn start from a (custom|different) position
  "I save every game as PGN": |
    How do I save my game?
    yes: Do you save my games automatically?
    yes: Can I carry on with an unfinished game next time?
    How do I get the PGN of a game I played on a website?
    no: Will I lose my game if I close this program?
    how do i export my game
    no: Do I have to press something to save before I quit?
    In what format do you keep the games we play?
    I'd like to download my online game to show my coach. Where do I look?
    how do i copy the pgn of my game
    yes: can i save a game and send it to my friend
    Someone asked me to email a PGN, how do I make one?
    How do I download my game as a PGN?
    how do i (save|download|export) a pgn
  "To replay a PGN, paste it": |
    I downloaded a famous game as a PGN. How can I watch it move by move?
    what program opens .pgn
    yes: Can I read a PGN in Notepad?
    How do I import a game into Lichess?
    no: Do I need to buy special software to view PGN files?
    where do i paste the moves to play through them on a board
    My coach emailed me a .pgn and I don't know what to do with it.
    yes: is a pgn just a text file
    yes: can i open a pgn in notepad
    How can I replay a famous game from a PGN?
    what would i open a pgn with
    what program opens pgn files
    yes: is pgn just plain text
    how do i open a pgn file
    how do i replay a pgn
  "A PGN is usually easier to": |
    Which format works better with speech, FEN or PGN?
    My screen reader turns FENs into gibberish. Why?
    yes: Should I go through a FEN character by character with JAWS?
    no: Is FEN the easier of the two to follow by ear?
    im blind, should i ask for games in pgn or fen
    yes: Can a PGN be followed with text to speech?
    What's the trick to making sense of a FEN read aloud?
    yes: Do I need capitals announced to listen to a FEN?
    yes: Is PGN easier to listen to than FEN?
    how do i read a fen with a screen reader
    yes: is pgn easier to listen to than fen
  "To get a FEN from a": |
    yes: Can I turn a PGN into a FEN?
    no: Can I get the whole game back from a FEN?
    How do I pull one position out of a game file?
    I want the FEN for move 20 of my saved game
    no: is it possible to rebuild the moves from a fen
    yes: Is there a way to export a single position from a PGN?
    steps for going from a game record to a position string
    how do i convert pgn to fen
    yes: can i convert pgn to fen

ratings:
  "A rating estimates your strength from": |
    How do chess ratings work?
    what does the number next to my username actually mean
    yes: Does my rating go down when I lose?
    yes: Do I get more points for beating someone much stronger than me?
    If my opponent is 200 points above me, what are my chances?
    no: Is the number of rating points you win the same for every opponent?
    Yesterday one win gave me 3 points and another gave me 14. Why the difference?
    Please explain me what is Elo rating
    yes: Is a player's rating an estimate of how strong they are?
    How is a player's rating calculated?
    How does the Elo rating thing work?
    What on earth is an Elo?
    yes: is elo basically mmr
    why did i get plus 8 for a win and minus 12 for a loss
    yes: Will my rating reduce if I draw with a lower rated player?
    How is an Elo rating derived, and what may legitimately be inferred from one?
    is elo just a number that tells me i'm bad
    How does the Elo function update after each game?
    Is a rating like Michelin stars for chess players?
    What is Elo rating, it is like dan and kyu?
    I made an account and it gave me a number, how do ratings work?
    How is calculated the classment Elo?
    What is an Elo rating?
    what are my odds against someone 1500 points higher
    how do chess ratings go up and down
    what is the number next to people names on chess sites
    yes: does a higher number mean a better player
    what are my chances against someone 1500 points above me
    how are players ranked
    yes: can a lower rated player beat a higher rated one
    what is elo
    yes: is a higher rating better
    yes: does your rating go down when you lose
    what is the number next to people names
    how is calculated the elo points
    please explain how players are ranked
    by what measure is a player prowess reckoned
    rating system
    how do ratings work
    how are ratings (calculated|decided)
    how is a rating calculated
    how are players ranked in a rating list
    what is the number next to my (name|username)
    what are my chances against a higher rated player
    why did my rating (drop|fall)
    why did my rating go down
    yes: does my rating go down if i lose
    yes: does my rating go up if i win
    yes: is a higher rating better
    yes: do i gain more (rating|) points for beating a (stronger|higher) player
    yes: can a lower rated player beat a higher rated player
    yes: does a draw affect my rating
  "Roughly, beginners are under 1000, club": |
    What is a good chess rating?
    im 650, how good is that
    yes: Is 800 still a beginner rating?
    What rating does the typical club player have?
    no: Is 1500 master level?
    Could you tell me which rating ranges correspond to beginner, intermediate and expert?
    My uncle says he is 1750. What sort of level is that?
    yes: Would somebody rated 2300 be counted as master strength?
    under what elo are you still a noob
    is 800 a decent rating for 15
    My son brags that his 700 rating makes him an expert, what does 700 really mean?
    Average beginner rating?
    is five hundred a bad rating
    is 500 a good rating for a 12 year old
    is 600 rapid bad
    yes: Is 800 a good rating for a beginner?
    yes: Is 600 an okay rating for my kid who's just started?
    What is a typical rating for someone still peeling potatoes?
    is 800 elo mid or decent
    yes: I have 800 Elo, it is normal for a debutant?
    no: is 500 rating bad lol
    is 1500 good for a beginner like me
    is 1500 a beginner rating
    what is considered a decent rating for a casual player
    how strong is a 1500
    my son is 1500 at age nine how does that compare
    is 1500 elo strong for an amateur
    what is a good rating for a beginner
    is 1500 a strong rating
    a boy at school says he is 1500 what does that mean
    i have been given 1500 on a website how good is that
    is (800|1000|1200|1500|600|400|500|2000|700|900|300|1100) good
    what is a (good|average|normal) rating (for|) (a|) (beginner|)
    what rating is a beginner
    is (800|1000|1200|1500|600|400|500|2000) a good rating
    what is the highest rating
    yes: is (800|600|400|500|700|900|300) a beginner rating
    no: are online ratings the same as fide ratings
  "You get a rating by playing": |
    How do I get a chess rating?
    What rating do you start with?
    no: Does everyone begin at 1200 on every website?
    why does my rating say provisional
    yes: Can I get a rating just by playing online?
    I have only played with my family and I'd like to find out what my Elo is. Where do I begin?
    I made new account and there is question mark after my number, what it means?
    yes: Do I have to play several games before my first rating is established?
    no: Is going to a tournament the only way to get rated?
    does chess have placement matches
    yes: Can anyone get a chess rating?
    how do i get a rating
    how do you get a rating
    how do i get a rating
    what is a provisional rating
    what rating do you start with
  "Elo is the usual system for": |
    What does ELO stand for?
    no: Is Elo an acronym?
    Who invented the chess rating system?
    yes: Was Elo a real person?
    why do they call it elo lol
    Who was Arpad Elo?
    no: Are the letters E, L and O short for something?
    yes: I heard the ratings are named after a physics professor. Is that true?
    Where does the word Elo come from?
    what does elo mean
    whats elo stand for
    what does elo stand for
    who invented elo
    why is it called elo
    no: is elo an (acronym|abbreviation)
  "Magnus Carlsen, world champion from 2013": |
    Who is the best chess player ever?
    What's the highest rating anyone has reached?
    who's the goat of chess
    no: Has any human ever been rated 3000?
    yes: Was Magnus Carlsen world champion?
    Who is Magnus Carlsen?
    yes: Are Kasparov and Fischer considered among the greatest of all time?
    During which years did Carlsen hold the title?
    no: Did Bobby Fischer have a higher peak rating than Magnus?
    who is the best chess player in the whole world
    Who is the player most strong of all the times?
    Who's the best player there's ever been, do ya reckon?
    I keep hearing the name Magnus and also some other people so who is the best player ever
    Is Magnus Carlsen the best player ever?
    what is the highest rating anyone has reached
    what is the highest rating anyone has had
    who is considered the greatest player ever
    who is the best player (in|) (the|) (world|)
    who is the greatest player
    who is (magnus|carlsen|kasparov|fischer)
    who has the highest rating
  "Each site and federation keeps its": |
    Why is my Lichess rating so much higher than my Chess.com one?
    no: Are ratings the same on all chess sites?
    yes: Do I get a separate rating for blitz and rapid?
    I'm 1100 on one app and 750 on another. How can that be?
    yes: Is it normal for my bullet rating to be hundreds below my rapid?
    why have I got like four different ratings on my profile
    no: Will my online number match my federation rating?
    How do Chess.com and Lichess ratings compare?
    Why each website gives me different Elo?
    why is my lichess rating higher than my chess.com one
    no: Are ratings comparable across different websites?
    My rating is 400 points higher on one site than the other. Which one should I believe?
    yes: are blitz and rapid separate ladders
    what would 600 online be in fide
    why is my blitz so much lower than my rapid
    no: Do online games count towards the FIDE rating?
    no: is my lichess rating the same as chess dot com rating
    why do i have different ratings for blitz and rapid
    yes: are lichess ratings higher than chess.com ratings
    no: Are online ratings the same as official ratings?
    why is my online rating higher than my club one
    why is my lichess number higher than my other one
    no: are online ratings the same as fide ratings
    yes: are blitz and classical rated separately
    why is my (online|) rating (different|higher|lower) on another site
    why is my lichess rating higher
    yes: are blitz ratings separate
    yes: are blitz games rated separately
  "Only the result and the two": |
    no: Do I get more rating points if I win faster?
    no: Does capturing more pieces earn extra elo?
    What counts towards the rating change, how well I played or only who won?
    no: I crushed him with three queens on the board. Is there a rating bonus for that?
    yes: Is a win on time worth the same rating as a checkmate?
    How does the number of moves in a game affect the points I gain?
    no: do you lose less elo if the game was close
    yes: Is a narrow victory rated just the same as an overwhelming one?
    how many bonus rating points for a mate in 4 moves
    no: does a faster checkmate count for more
    no: do i lose more rating by resigning than by being mated
    no: do i get extra points for winning quickly
    no: do i get (more|extra) rating (points|) for winning quickly
    no: does my rating depend on (accuracy|material)
  "An unrated or casual game doesn't": |
    What does unrated mean?
    What's the difference between a rated and a casual game?
    no: Will I lose points if I lose a casual game?
    no: Do unrated games affect my elo?
    The tournament list says "unrated" beside my opponent's name. What does that tell me?
    yes: Can I play a friendly game without risking my rating?
    no: Does being an unrated player mean you're bad?
    what happens to my number if i win in casual mode
    What is meant by a player without rating?
    my rating didnt change after i won, was the game unrated
    what does unrated mean
    what is an (unrated|casual) game
    what is the difference between rated and (unrated|casual)
    no: do (unrated|casual) games (change|affect) my rating
  "The K-factor is the most that": |
    What is the K-factor?
    What's the most rating I can gain or lose in a single game?
    yes: Is there a limit on how much one game can change my rating?
    My FIDE profile shows K=40. What does that mean?
    no: Does everybody have the same K-factor?
    When does K drop to 10?
    yes: Do juniors' FIDE ratings move faster than adults'?
    what's the k in the elo formula
    Which development coefficient does FIDE apply to most established players?
    What is the K-factor in rating calculation, please?
    what is the k factor
  "Sandbagging is losing on purpose to": |
    What is sandbagging?
    whats a smurf in chess
    no: Am I allowed to lose on purpose to get easier opponents?
    yes: Is smurfing against the rules?
    What do you call it when someone deliberately drops their rating?
    no: Is it OK for a strong player to open a fresh account and beat up beginners?
    My friend throws games so he can get into a lower section. What's the word for that?
    yes: can u get in trouble for tanking your elo
    How does smurfing differ from sandbagging?
    yes: is smurfing bannable in chess
    what is sandbagging and why do people hate it
    what is a smurf account
    what is sandbagging
    what is a smurf (account|)
  "A rating follows your results, so": |
    How do I raise my rating?
    I've been stuck at 600 for ages, how do I climb?
    fastest way to gain elo
    yes: Will doing puzzles help my rating go up?
    yes: Would playing slower games improve my rating?
    What should I do to reach 1000?
    no: Is there a secret trick for boosting your rating?
    I want more high rating, what I must do?
    yes: Does going over my lost games help me gain rating points?
    why am i stuk at 400 elo
    whats the fastest way to climb ranked
    how do i get from 600 to 1000
    My rating is stuck at the same level since one year. What should I change?
    how do i get out of 400 elo im hardstuck
    fastest way to get to 1000?
    fastest way to climb elo
    how do i (raise|increase|improve|boost) my rating
  "A performance rating is the level": |
    What is a performance rating?
    what does TPR mean on the tournament results
    no: Is my performance rating the same as my actual rating?
    How is tournament performance calculated?
    The commentator said she "performed at 2700" this week. What does that mean?
    yes: Does performance rating depend on how strong my opponents were?
    yes: Is a performance rating just for one event?
    I'm rated 1100, but the standings show Perf 1350 next to my name. Why?
    What's the name for the number showing how well you played in one tournament?
    May I know what a performance rating is?
    what is a performance rating
  "Ratings swing by a hundred points": |
    yes: Is it normal for my rating to go up and down a lot?
    I dropped 100 points this week, what's wrong with me?
    no: Should I worry about losing 60 elo in a day?
    why is my rating like a rollercoaster
    How do I stop obsessing over my rating?
    no: My rating dipped a bit. Does that mean I'm getting worse?
    How much does a rating ordinarily fluctuate?
    yes: Should I pay more attention to the long-term trend than today's number?
    I get anxious every time my Elo falls. How should I think about it?
    yes: I have been playing for three months and my rating has only gone down. Is that normal?
    yes: is it normal to drop 100 points in a day
    am i getting worse
    no: should i worry about my rating
  "Games against bots don't usually count": |
    no: Does beating a bot raise my rating?
    How accurate are bot ratings?
    no: I beat a 1500 bot, so am I 1500?
    Where do the ratings of your levels come from?
    no: Will I lose elo if the computer beats me?
    Why can I beat the 1200 computer but lose to people rated 700?
    yes: Is a bot's rating only a rough guide?
    no: Did your difficulty levels earn their ratings in real games?
    how do games against the AI affect my rating
    no: If I beat a 1000-rated bot, does that mean I'm rated 1000?
    I beat a bot labelled 1500 and then lost to a human rated 500. Are bot ratings inflated?
    no: Does beating the bots raise my rating?
    does playing bots change my rating
    are bot ratings accurate
  "A rating can't go below zero": |
    no: Can a chess rating be negative?
    What's the lowest rating possible?
    yes: Is there a minimum rating?
    What is a rating floor?
    if i lose every single game forever how low does my elo go
    no: Can you drop below 100 on Chess.com?
    My little brother is on 100 and keeps losing but the number stays the same. Why?
    yes: Does a rating stop falling at some point?
    no: Could my Elo go under zero?
    no: can my rating go below zero
    what is the lowest rating
    no: can my rating go below zero
    no: can a rating be negative
  "A puzzle rating is on a": |
    I'm 1600 in puzzles but 700 in rapid. What's wrong with me?
    yes: Is it normal for my tactics rating to be way above my blitz?
    no: Does 2000 in puzzles make me a 2000 player?
    how does puzzle elo compare with real elo
    Why don't my puzzle score and my playing strength match?
    no: Should I worry about a 900 point gap between puzzles and games?
    no: can i quote my puzzle rating as my real rating
    What does my tactics trainer number actually say about my level?
    why is my puzzle rating so much higher than my game rating
    why is my puzzle rating way higher than my blitz
    why is my puzzle rating 1500 when my rapid is 600
    why is my puzzle rating so much higher
    no: is puzzle rating the same as game rating
  "A rating is a fair guide": |
    Why does Lichess show me as 1500 with a question mark on the end
    what does provisional rating mean
    no: Can I trust my rating after just three games?
    I'm new and just lost 150 points in one game. Why such huge swings?
    How long does it take for a rating to settle down?
    how do i get rid of the ? after my elo
    yes: Will my rating stop jumping about once I have played more?
    When does a new account's number become reliable?
    yes: is it normal to lose 150 rating in one game on a new account
    Why is there a question mark after my rating?
    How many games does it take for a rating to become reliable?
    whats the question mark next to my lichess rating
    what does it mean that my rating is provisional
    what is a provisional rating
    how many games until my rating is accurate
    what is the question mark next to my rating
  "\"Elo hell\", the idea that a": |
    no: Am I stuck at 500 because the system keeps me there?
    no: is there a rating range thats impossible to climb out of
    yes: Is elo hell just a myth in chess?
    People say low ratings are a trap that you can't escape. What's the truth?
    yes: Would a strong player climb out of my rating bracket easily?
    no: i play like a 1200 but bad luck has held me at 600 for 1000 games, possible?
    no: Does chess have elo hell like League of Legends?
    hardstuck and blaming matchmaking, is it me or the ladder
    no: is elo hell a thing in chess
    what is elo hell
    no: is elo hell real
  "What counts as a top rating": |
    How do I find out what share of players I'm better than?
    yes: Is 2000 rapid on chess.com in the top 1%?
    yes: are most chess.com rapid players below 1000
    What Elo do you need to be among the best few per cent online?
    It says I'm in the 80th percentile. What is that telling me?
    where do i rank compared to everyone else on the site
    no: Is the top one per cent the same rating on every site?
    How rare is a 2000 rating online?
    what rating counts as top 1 percent
    what is the average chess rating
    what elo counts as cracked
    what rating is top 1 percent
    what does percentile mean on my profile
  "Ratings have no upper limit. In": |
    How high can Elo go?
    no: Does the scale stop at 3000?
    yes: could a rating in theory keep going up forever
    Why doesn't the best player's rating just keep climbing?
    no: Has anyone ever had a classical FIDE rating of 3000?
    whats the max elo possible
    How can streamers be rated 3200 when the record is under 2900?
    no: Is there a ceiling built into the rating system?
    no: is there a rating cap
    no: is there a maximum rating
    no: is there a rating cap
  "A rating doesn't fall while you": |
    no: Will my Elo drop if I'm afk for six months?
    What happens to a FIDE rating after years without a tournament?
    yes: Will my rating still be there when I return from a long break?
    what does inactive mean on a fide profile
    no: Do ratings expire?
    I came back after a year and now gain and lose far more per game. Why?
    no: must i play regularly to keep my points
    What does taking time off do to my number?
    no: does your rating decay if you go afk for months
    no: does your rating decay
    no: do i lose rating if i stop playing
  "A draw moves your rating towards": |
    Why did my Elo go down after a stalemate?
    yes: Do I gain rating by drawing with someone much stronger?
    yes: can a draw cost me rating points
    How are ratings adjusted when a game is tied?
    i drew and got +0, how come
    no: Does a draw always leave both ratings as they were?
    What happens to my number if I agree a draw with a weaker player?
    My opponent went up 3 and I went down 3 although nobody won. Explain?
    yes: so I am curious whether a draw does anything to my rating because mine went up one time and I thought it was a glitch can it change
    why did my rating drop after a draw
    Will a draw lower my rating?
    yes: does a draw change my rating
    why does my elo drop after some draws
    yes: can my rating change after a draw
    does a draw change my rating
    do you lose points for a draw
  "Your rating change depends on how": |
    I won and got +3, then lost and got -13. How is that fair?
    yes: Do I get more Elo for beating a higher-rated opponent?
    no: Is every win worth the same number of rating points?
    why is the rating change different every game
    no: Will I lose much rating if a far stronger player beats me?
    yes: Does losing to someone rated well below me hurt more?
    no: is farming weak players a fast way to gain elo
    What decides how many points are at stake in a game?
    Were I to beat a much higher-rated player, how would my rating be adjusted?
    I won and only got 2 points, why so few?
    how many points do i gain for a win
    yes: do i gain more points for beating a stronger player
    yes: do you gain more for beating a stronger player
    why did i only gain 2 points
    why do i lose more points than i win
  "Glicko is a refinement of Elo": |
    How does Glicko differ from Elo?
    what does RD mean in my stats
    yes: Does Lichess use a Glicko system?
    no: Are online ratings worked out in exactly the same way as FIDE's?
    Which rating formula do the big websites use?
    yes: does a high deviation mean bigger rating changes
    Someone told me my online "Elo" isn't really Elo. What is it then?
    Could you explain Glicko-2 simply?
    what is glicko
    what is glicko
    what is rating deviation
  "Sites pair you with players near": |
    yes: Is a 50% win rate normal?
    I've improved a lot but I still lose as often as I win. Why?
    how does online matchmaking pick my opponent
    no: Does winning only half the time mean I'm bad?
    yes: do my opponents get harder as i win
    no: Should I expect to win most of my online games once I get better?
    Why does my win percentage never go up?
    Which is the better measure of progress, my win-loss record or my rating?
    why do i only win half my games
    what is a good win rate
  "Being paired with someone a few": |
    yes: Is it normal to be paired with someone 300 points above me?
    The site keeps matching me with far stronger people. Why?
    yes: Can I limit the ratings of who I'm paired with online?
    no: is matchmaking broken if my opponent is way above my rating
    How come I got someone 400 points below me?
    no: Will I lose many points to a much higher-rated opponent?
    why such a big rating gap in my pairing
    why is my opponent rated so much higher
    why do i get mismatched opponents

ratings.titles:
  "Grandmaster is the highest title, for": |
    How do you become a grandmaster?
    What is a GM?
    What rating do you need to be an International Master?
    What are norms in chess?
    no: Is reaching 2500 normally enough by itself for the grandmaster title?
    yes: Do you need a certain rating to get a master title?
    What are the requirements for FIDE Master and Candidate Master?
    yes: Is 2200 the rating needed for CM?
    I see IM and FM in front of streamers' names. What did they need to get those?
    What is difference of GM and IM?
    What's a grandmaster?
    I saw a nine-year-old introduced as a FIDE Master. How do chess titles work?
    What is the difference between a master and a grandmaster?
    Sir, what is the meaning of a GM norm?
    What trials must I pass to be named grandmaster?
    yes: Is grandmaster the highest title there is?
    Had a grandmaster in the cab once, lovely manners, no tip, how does somebody get that title?
    How person becomes grossmeister?
    How a person is becoming grandmaster?
    what is a grandmaster
    what would i need to become a grandmaster
    what rating do you need to be a grandmaster
    what rating is a grandmaster
    chess titles
    how do you become a grandmaster
    what rating is a grandmaster
    yes: is grandmaster the (highest|best) title
  "FIDE titles are for life, even": |
    no: Do you lose your grandmaster title if your rating drops?
    yes: Are chess titles for life?
    yes: Can a title be taken away for cheating?
    How long does a FIDE title last?
    What happens if a GM falls below 2500?
    no: Do masters have to renew their titles?
    yes: once a gm always a gm?
    For what reasons might a player be stripped of a title?
    I saw an old grandmaster rated just 2250. How is he still a grandmaster?
    yes: is the grandmaster title for life
    yes: is the grandmaster title for life
    yes: is a title permanent
  "Most tournaments and all the main": |
    yes: Can women be grandmasters?
    yes: Can girls play against boys in tournaments?
    Who is the strongest female player ever?
    no: Is top-level chess only for men?
    Who is Judit Polgar?
    yes: Are there tournaments just for women?
    How are men and women divided in chess competitions?
    no: My daughter wants to compete. Is she restricted to the girls' events?
    What's the highest a woman has been in the world rankings?
    Her brother says girls can't be grandmasters, can you set him straight?
    yes: Can women play in the same tournaments as men?
    yes: can girls play in the same tournaments as boys
    yes: do girls and boys play in the same chess competitions
    yes: can women play in open tournaments
    yes: can (women|girls) play in (open|) tournaments
    yes: can (women|girls) be grandmasters
    yes: can women play against men
  "There are about two thousand grandmasters.": |
    How many grandmasters are there?
    Who is the youngest grandmaster ever?
    How long does it take to become a GM?
    yes: Did most grandmasters start as kids?
    no: Are there fewer than a hundred grandmasters in the world?
    What is Abhimanyu Mishra famous for?
    no: could i get to gm in one year
    yes: Are there more than a thousand GMs?
    How many years of study lie behind a typical grandmaster?
    Can I become a grandmaster if I start at nineteen?
    how many grandmasters are there
    who is the youngest grandmaster
    how long does it take to become a grandmaster
  "Titles have no age limit. Dozens": |
    no: Is there an age limit for chess titles?
    yes: Can a child be a grandmaster?
    no: Do you have to be 18 to become a master?
    How old do you have to be to get a title?
    What is the minimum age for GM?
    yes: I'm 11. Am I allowed to earn a chess title?
    no: Is there a maximum age after which FIDE won't award a title?
    yes: Have many players become grandmasters before fifteen?
    What age restrictions apply to master titles?
    yes: can a kid be a grandmaster
    yes: can (young|) teenagers be grandmasters
  "Even grandmasters lose, mostly to each": |
    yes: Do grandmasters ever lose?
    no: Are GMs unbeatable?
    Who do grandmasters lose to?
    yes: Did the top players lose a lot when they were learning?
    no: Is there a grandmaster who has never lost a game?
    who can even beat a gm
    yes: I keep getting beaten. Does that happen to the pros too?
    How often did the masters get beaten when they were starting out?
    no: Do the very best players win every game?
    yes: do grandmasters lose
  "The titles rise from Candidate Master": |
    What order do the chess titles go in?
    Which is higher, IM or FM?
    yes: Is Grandmaster above International Master?
    no: Is there an official title higher than grandmaster?
    rank CM FM IM GM from lowest to highest
    no: Does a Candidate Master outrank a FIDE Master?
    What comes after FIDE Master?
    What's the top title in chess?
    yes: Is Candidate Master the lowest of the four master titles?
    yes: Is an international master higher than a FIDE master?
    yes: Is an IM better than an FM?
    is a grandmaster better than a master
  "A norm is a result at": |
    The news says she earned her second IM norm. What does that mean?
    How well do you have to play to score a norm?
    no: Does one norm from an ordinary open make you a grandmaster?
    how many games does a norm event need
    yes: Do you have to face titled players to get a norm?
    no: can you get a norm by beating beginners at your club
    What performance rating is needed for a grandmaster norm?
    Why do players travel abroad chasing norms?
    what is a norm
    what is a grandmaster norm
    what is a norm
    what is a gm norm
  "The letters before a name are": |
    Some usernames have CM or NM in front. What are those?
    what is a wgm
    What's a super GM?
    no: Is super grandmaster an official title?
    Explain the abbreviations next to players' names.
    yes: does the W in WIM mean it's a women's title
    no: Is NM a title given by FIDE?
    my opponent had red letters FM by his name, what is that
    so I see letters like GM and IM and FM in front of names online and I was wondering what they all stand for
    what does GM IM FM stand for in the usernames
    gm im fm whats all that
    what do gm i am and fm stand for
    what do gm i am and fm mean
    what does gm stand for
    what do im and fm mean
  "Women's events and titles exist to": |
    If it isn't a physical sport, why split it by sex?
    no: Are the main tournaments for men only?
    yes: can a woman play in both the open and the womens events
    What's the purpose of girls-only competitions?
    no: Are women made to play separately from men?
    Why is it called the open section rather than the men's?
    why have WGM when women can be GMs
    What is the reasoning behind a women's world championship?
    why are there womens tournaments
    why does chess have separate womens titles

ratings.fide:
  "FIDE is the international chess federation,": |
    What is FIDE?
    Who is in charge of the rules of chess?
    yes: Does chess have a world governing body?
    When was the international chess federation founded?
    whats the chess version of FIFA
    yes: Does FIDE run the world championship?
    Which organisation awards titles and maintains the world ratings?
    no: Is FIDE just a chess website?
    I keep hearing "fee-day" on chess broadcasts. What do they do?
    What is FIDE and they make the rules?
    whats FIDE
    Who's this FIDE mob?
    What manner of organisation is FIDE?
    What does FIDE stand for?
    what does fide do
    who makes the rules
  "For a FIDE rating, join your": |
    How do I get a FIDE rating?
    How many games do I need for an official international rating?
    no: Can I get a FIDE rating after only one game?
    yes: Do I need to join my national federation to be FIDE rated?
    What's the minimum level for a first FIDE rating?
    no: Do games against unrated players count towards my first FIDE rating?
    My son wants to appear on the FIDE rating list. What steps must we take?
    yes: do i have to enter tournaments to get fide elo
    I played one FIDE tournament but still I have no rating, why?
    I have only ever played on my phone. How do I get an official rating?
    Kindly tell the procedure for obtaining a FIDE rating.
    How many rated opponents must I play to get my first rating?
    How do I get an official rating?
    how to get fide rating
    how do i get a fide rating
  "Rated tournaments usually require registration with": |
    yes: Is AICF registration normally needed for rated tournaments in India?
    yes: Do I need US Chess membership for USCF-rated events?
    The entry form asks for a FIDE ID. Where do I get one?
    no: Does every tournament require federation membership?
    who do i register with before my first rated event
    yes: Can I play in some unrated local events without being registered?
    How do I get a player number for official competitions?
    yes: Is it my national body that arranges my FIDE number?
    yes: Is AICF registration compulsory for playing in rated tournaments?
    do i need a membership to compete
    do i need to join a federation to play
    what is a fide id
  "FIDE and national ratings are separate.": |
    no: Is a USCF rating the same thing as a FIDE rating?
    yes: Can I have an ECF rating and a FIDE one at once?
    no: do my lichess games count towards a fide rating
    Why does my friend have two different over-the-board ratings?
    no: Will my Chess.com blitz games change my national rating?
    yes: Do countries run their own rating lists?
    uscf vs fide rating
    no: If I have a national grade, do I automatically have an international one?
    what is the difference between fide and national ratings
    no: is my online rating official

ratings.champions:
  "The world title is decided in": |
    Who is the world chess champion?
    Who was the first world champion?
    How is the world title decided?
    no: Does the highest rated player automatically become world champion?
    yes: Did Gukesh win the world championship?
    How many world champions have there been?
    yes: Was Steinitz the first official champion?
    what year did the world champs start
    yes: Do you have to beat the champion in a match to take the crown?
    Who's the reigning world champion, the one holding the cup?
    How is the world champion decided?
    how does someone become world champion
    who is the (current|) world champion
    who was the first world champion
  "The challenger for the world title": |
    Who gets to challenge the world champion?
    no: Can anyone simply challenge the champion to a title match?
    how is the challenger picked
    yes: Does the Candidates winner play for the crown?
    What's the road to a world title match?
    How do players get into the Candidates?
    no: Does the world number two automatically get a title shot?
    how many people play in the candidates
    How does a player qualify for the World Championship match?
    how does someone qualify for the world championship
    what is the candidates tournament
    what is the candidates tournament
    how do you qualify for the world championship
  "Bobby Fischer beat Boris Spassky for": |
    I recall Fischer against Spassky being all over the news. What was the fuss about?
    who won the 1972 world championship
    yes: Did Bobby Fischer beat Spassky?
    What did chess have to do with the Cold War?
    what happened in reykjavik in 1972
    Why is Bobby Fischer such a big name?
    no: Did Spassky keep his title in Iceland?
    Tell me about the American who took the crown from the Soviets.
    why is bobby fischer so famous
    I remember Fischer and Spassky on the news. Why was that match so important?
    why was fischer spassky so famous
    what was the match of the century
  "The world champion needn't be the": |
    How can Magnus be the best player without holding the title?
    no: Did Carlsen lose his crown in a match?
    whats the difference between world champion and world number 1
    yes: Did Magnus give up the title by choice?
    yes: Can someone be rated higher than the world champion?
    no: does topping the rating list make you champion
    Why aren't the champion and the highest-ranked player the same person?
    What happened to Carlsen's title in 2023?
    why is carlsen not world champion
    no: is the world champion always number one
  "The Soviet Union dominated chess because": |
    why were the soviets so dominant
    How did the USSR produce so many champions?
    yes: Did the Soviet government support chess?
    what was the secret of the Soviet chess school
    Why were nearly all the old world champions from the Soviet Union?
    yes: were soviet players paid by the state
    explain Russia's historic strength at the game
    why were the soviets so good
    why are russians good at chess

ratings.olympiad:
  "Chess isn't in the Olympic Games.": |
    What is the Chess Olympiad?
    no: Can I win an Olympic gold medal at chess?
    How often is the Olympiad held?
    yes: Is there a chess tournament where countries play as teams?
    no: Is the Chess Olympiad part of the Olympic Games?
    I watched the Summer Games and couldn't find the chess. Where was it?
    yes: does chess have its own kind of olympics
    What's the big competition for national chess teams called?
    no: is chess an olympic sport
    no: is chess in the summer olympics
    no: is chess in the (summer|) olympics
    no: is chess an olympic sport
