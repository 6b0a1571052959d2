# The bot's account of its own screen. A .grid key is for the lettered board with no colour, a .colour key for the others.

screen.unseen: ["In screen reader mode I draw no board, but this is how it would look."]
screen.frame: ["The board is seen from above. The letters along the bottom and the numbers up the side name each square, such as e4."]
screen.key.grid: ["A dot is an empty square, and square brackets show the last move."]
screen.key.colour: ["Orange squares show the last move."]

screen.piece: ["The {role} is {look}."]
screen.look.letter: ["the letter {letter}"]
screen.look.symbol: ["{symbol}, {shape}"]
screen.shape.king: [the one with a cross on top]
screen.shape.queen: [the one with a spiky crown]
screen.shape.rook: [the castle tower]
screen.shape.bishop: [the one with a pointed hat]
screen.shape.knight: [the horse's head]
screen.shape.pawn: [the small one with a round head]
screen.letters: ["K is the king, Q the queen, R a rook, B a bishop, N a knight and P a pawn."]
screen.piece.where: ["Look at {pieces}."]
screen.piece.gone: ["{who_has} no {role} on this board."]
screen.piece.none: ["There is no {role} on this board."]

screen.square.empty: ["For {square}, go to the {across} column from the left and the {up} row from the bottom. It is empty."]
screen.square.taken: ["For {square}, go to the {across} column from the left and the {up} row from the bottom. It holds {piece}."]
screen.region: ["That is the squares from {first} to {last}."]

screen.case: ["Capital letters are White's pieces, and small letters are Black's."]
screen.sides.near: ["You are {near}, at the bottom, and your pawns go up the screen. {far} is at the top."]
screen.sides.far: ['You are {far}, at the top, and your pawns go down the screen. Say "flip the board" to sit at the bottom.']
screen.sides.neither: ["{near} plays up the screen from the bottom, and {far} down from the top."]

screen.empty.grid: ["Each dot is an empty square."]
screen.empty.colour: ["On this board an empty square is just left blank. Where I draw without colour, a dot stands for one."]

# {now} is screen.mark.now, or nothing.
screen.mark.now: [" (here {squares})"]
screen.mark.moved.grid: ["Square brackets show where the last move began and ended{now}."]
screen.mark.moved.colour: ["Orange squares show where the last move began and ended{now}."]
screen.mark.spoken_of.grid: ["Round brackets pick out squares that I am talking about{now}."]
screen.mark.spoken_of.colour: ["Purple picks out squares that I am talking about{now}."]
screen.mark.check.grid: ["Exclamation marks go round a king in check{now}."]
screen.mark.check.colour: ["A red square is a king in check{now}."]
screen.arrow.played: ["An orange arrow is the last move."]
screen.arrow.move: ["A purple arrow is a move that I am talking about{now}."]
screen.arrow.threat: ["A red arrow is an attack or a threat{now}."]

screen.captured.grid: ["Letters to the right of the board are captured pieces, beside the side that took them."]
screen.captured.colour:
  - "Pieces outside the board have been captured, and stand by the side that took them. A number such as +2 is that side's lead, counted in pawns."
screen.captured.by: ["{who_has} taken {men}."]

style.is.picture: [I'll draw the board as a picture.]
style.is.blocks: [I'll draw the pieces in blocks.]
style.is.symbols: [I'll draw the pieces as small symbols.]
style.is.letters: [I'll draw the pieces as letters.]
style.is.grid: [I'll keep to letters here.]
style.no_colour: [That needs a terminal with colour.]
style.no_picture: ["I can't show a picture in this window."]
style.no_picture_or_room: ["I can't show a picture in this window, and big pieces need it to be {columns} columns by {rows} rows."]
style.no_room: ["Block pieces need a window of {columns} columns by {rows} rows."]
style.no_symbols: ["This terminal's font has no chess symbols."]

level.meaning: ["A level's number is a rating: a measure of chess strength, where higher is stronger."]
level.like.newbie: ["At {rating} I play like someone who has only just learnt the moves."]
level.like.easy: ["At {rating} I play like a beginner with some games behind them."]
level.like.normal: ["At {rating} I play like a regular casual player."]
level.like.hard: ["At {rating} I play like a club player."]
level.like.master: ["At {rating} I play like a very strong club player."]
level.like.max: ["Max has no number: it is as well as I can play."]
level.meaning.now: ['I''m playing at level {level}; say "easier" or "harder" to change it.']
