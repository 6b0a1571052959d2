# Openings that begin 1. e4 e5. The format is described in docs/lessons.md.

- name: King's Pawn Game
  aliases: [kings pawn game, kings pawn opening, kings pawn]
  chosen_by: white
  waypoint: true
  main_line: e4 e5 Nf3 Nc6
  white: White takes the centre, frees the queen and bishop, and aims to castle quickly.
  black: Black either matches the pawn with e5 or contests the centre another way, as with c5, e6 or c6.
  reputation: It is completely sound and the usual advice for beginners, as its open positions teach development and
    tactics.
  lines:
    - { moves: e4 }
    - { moves: e4 e5 }
    - name: Wayward Queen Attack
      moves: e4 e5 Qh5
      aliases: [wayward queen, parham]
      idea: White hopes for scholar's mate, but loses time if Black guards e5 and then f7.
      reputation: It is easy to learn and catches novices, but it gives nothing against good defence and teaches bad
        habits.
    - name: Napoleon Attack
      moves: e4 e5 Qf3
      aliases: [napoleon]
      reputation: It is a weak try for a quick mate that is easily stopped, and beginners do better to bring out a
        knight.
    - { name: Leonardis Variation, moves: e4 e5 d3 }
    - { name: MacLeod Attack, moves: e4 e5 c3 }
    - { name: Alapin Opening, moves: e4 e5 Ne2 }
    - { name: King's Head Opening, moves: e4 e5 f3 }
    - name: Damiano Defence
      moves: e4 e5 Nf3 f6
      aliases: [damiano]
      idea: Guarding e5 this way opens the king's diagonal, and White can take the pawn anyway.
      reputation: It is a bad defence that is close to losing if Black takes the offered knight, and everyone should
        avoid it.
    - { name: McConnell Defence, moves: e4 e5 Nf3 Qf6 }
    - { name: Busch-Gass Gambit, moves: e4 e5 Nf3 Bc5 }
    - { name: Maróczy Defence, moves: e4 e5 d4 d6 }
    - { name: Beyer Gambit, moves: e4 e5 d4 d5 }
    - { name: Tayler Opening, moves: e4 e5 Nf3 Nc6 Be2 }

- name: Bongcloud Attack
  aliases: [bongcloud]
  chosen_by: white
  main_line: e4 e5 Ke2
  white: White blocks the queen and bishop and gives up castling, as a joke.
  black: Black develops normally and opens the centre.
  reputation: "It is a joke, and a bad opening: it exposes the king, blocks the pieces and gives up castling."
  lines:
    - { moves: e4 e5 Ke2 }

- name: King's Knight Opening
  aliases: [kings knight opening]
  chosen_by: white
  waypoint: true
  main_line: e4 e5 Nf3 Nc6
  white: White develops with a threat to the e-pawn.
  black: Black guards it, usually with a knight, or counterattacks.
  reputation: It is completely sound and easy to understand, and the best second move for a beginner to learn.
  lines:
    - { moves: e4 e5 Nf3 }
    - { moves: e4 e5 Nf3 Nc6 }

- name: Italian Game
  aliases: [italian, giuoco, italian opening]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d3 d6 O-O O-O
  white: White aims the bishop at f7, castles early and prepares d4 with c3.
  black: Black develops the same way, holds e5 and looks for the freeing push d5.
  reputation: It is sound and easy to learn, and one of the best first openings.
  lines:
    - { moves: e4 e5 Nf3 Nc6 Bc4, weight: 4 }
    - name: Giuoco Piano
      moves: e4 e5 Nf3 Nc6 Bc4 Bc5
      weight: 6
      aliases: [giuoco piano, guioco piano]
      reputation: It is sound and natural for both sides, and an excellent choice for beginners.
    - name: Giuoco Pianissimo
      moves: e4 e5 Nf3 Nc6 Bc4 Bc5 d3
      weight: 4
      aliases: [pianissimo]
      idea: Both sides keep the centre closed and manoeuvre slowly.
      reputation: It is very sound and low in risk, easy for beginners to start with and deep enough for patient
        grandmasters.
    - { name: Classical Variation, moves: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6, weight: 6 }
    - { name: Centre Attack, moves: e4 e5 Nf3 Nc6 Bc4 Bc5 c3 Nf6 d4, weight: 2 }
    - name: Evans Gambit
      moves: e4 e5 Nf3 Nc6 Bc4 Bc5 b4
      weight: 1
      aliases: [evans]
      idea: White gives a pawn to gain time for c3 and d4.
      reputation: It is risky but respectable, and a fine way for improving players to learn to attack.
    - { name: Evans Gambit Accepted, moves: e4 e5 Nf3 Nc6 Bc4 Bc5 b4 Bxb4, weight: 1 }
    - name: Jerome Gambit
      moves: e4 e5 Nf3 Nc6 Bc4 Bc5 Bxf7+
      aliases: [jerome]
      idea: White gives up two pieces to expose the king, which is unsound.
      reputation: It is quite unsound and loses against sensible defence, so play it only for fun.
    - name: Two Knights Defence
      moves: e4 e5 Nf3 Nc6 Bc4 Nf6
      weight: 5
      aliases: [two knights]
      idea: Black counterattacks e4 and is ready to give a pawn for quick play.
      reputation: It is sound but sharp, and suits active players, beginners too, provided that they learn the answer to
        Ng5.
    - { name: Modern Bishop's Opening, moves: e4 e5 Nf3 Nc6 Bc4 Nf6 d3, weight: 5 }
    - { name: Knight Attack, moves: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5, weight: 1 }
    - name: Polerio Defence
      moves: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Na5
      weight: 2
      aliases: [polerio]
      reputation: It is sound and the main answer to Ng5, and suits players happy to give a pawn for activity after a
        little study.
    - name: Fried Liver Attack
      moves: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 d5 exd5 Nxd5 Nxf7
      aliases: [fried liver]
      idea: White gives up a knight to drag the king into the centre. Black avoids it with Na5 on move five.
      reputation: It is strong and very hard to meet, and good attacking practice for beginners, though Black can easily
        avoid it.
    - name: Traxler Counterattack
      moves: e4 e5 Nf3 Nc6 Bc4 Nf6 Ng5 Bc5
      aliases: [traxler]
      idea: Black ignores the threat to f7 and aims at f2 instead.
      reputation: It is very risky and objectively doubtful, and suits only tacticians who have memorised its wild
        lines.
    - { name: Open Variation, moves: e4 e5 Nf3 Nc6 Bc4 Nf6 d4, weight: 1 }
    - { name: Hungarian Defence, moves: e4 e5 Nf3 Nc6 Bc4 Be7, weight: 1 }
    - { name: Paris Defence, moves: e4 e5 Nf3 Nc6 Bc4 d6 }
    - name: Anti-Fried Liver Defence
      moves: e4 e5 Nf3 Nc6 Bc4 h6
      aliases: [anti fried liver]
      reputation: It is playable and easy, and popular with beginners, but it loses time, and developing with Bc5 is
        better.
    - name: Blackburne-Kostić Gambit
      moves: e4 e5 Nf3 Nc6 Bc4 Nd4
      aliases: [blackburne shilling, shilling gambit]
      reputation: It is a one-trick trap that leaves Black worse if White doesn't bite, so it is a poor habit for
        beginners.
    - name: Rousseau Gambit
      moves: e4 e5 Nf3 Nc6 Bc4 f5
      aliases: [rousseau]
      reputation: It is dubious and loosens Black's king, so it suits trap lovers in blitz rather than beginners.
    - { name: Hungarian Defence, moves: e4 e5 Nf3 Nc6 Bc4 Be7 d4 }
    - { name: Paris Defence, moves: e4 e5 Nf3 Nc6 Bc4 d6 c3 }
    - { name: Anti-Fried Liver Defence, moves: e4 e5 Nf3 Nc6 Bc4 h6 d4 }
    - { name: Blackburne-Kostić Gambit, moves: e4 e5 Nf3 Nc6 Bc4 Nd4 Nxd4 exd4 O-O }
    - { name: Rousseau Gambit, moves: e4 e5 Nf3 Nc6 Bc4 f5 d4 }

- name: Ruy Lopez
  aliases: [ruy lopez, ruy, lopez, spanish game, spanish opening, the spanish]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 d6 c3 O-O
  white: White presses on the knight that guards e5, then builds a centre with c3 and d4.
  black: Black pushes the bishop back with a6 and b5, holds e5 and gains room on the queenside.
  reputation: It is one of the soundest openings of all, and fine for keen beginners, though there is much more to learn
    than in the Italian.
  lines:
    - { moves: e4 e5 Nf3 Nc6 Bb5, weight: 4 }
    - name: Morphy Defence
      moves: e4 e5 Nf3 Nc6 Bb5 a6
      weight: 5
      aliases: [morphy defence]
      reputation: It is completely sound and the main line, good at any level, though its theory runs very deep.
    - { name: Closed Variation, moves: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7, weight: 8 }
    - { name: Open Variation, moves: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4, weight: 2 }
    - name: Marshall Attack
      moves: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5 Bb3 O-O c3 d5
      weight: 2
      aliases: [marshall]
      idea: Black gives a pawn for a lasting attack on the king.
      reputation: It is one of the soundest gambits, but it needs a lot of memory work, so it suits well-prepared
        attackers.
    - name: Exchange Variation
      moves: e4 e5 Nf3 Nc6 Bb5 a6 Bxc6
      weight: 2
      idea: White gives up the bishop pair to double Black's pawns and play for the endgame.
      reputation: It is sound, low in risk and simple to learn, and suits players who like endgames.
    - name: Berlin Defence
      moves: e4 e5 Nf3 Nc6 Bb5 Nf6
      weight: 4
      aliases: [berlin]
      idea: Black counterattacks e4 and heads for a solid game, often without queens.
      reputation: It is extremely solid, but its endgame is subtle, so it suits patient, experienced players more than
        beginners.
    - { name: Steinitz Defence, moves: e4 e5 Nf3 Nc6 Bb5 d6, weight: 1 }
    - { name: Classical Variation, moves: e4 e5 Nf3 Nc6 Bb5 Bc5, weight: 1 }
    - name: Cozio Defence
      moves: e4 e5 Nf3 Nc6 Bb5 Nge7
      aliases: [cozio]
      reputation: It is playable, if a little slow, and suits club players who want to avoid the main theory.
    - { name: Bird Variation, moves: e4 e5 Nf3 Nc6 Bb5 Nd4 }
    - name: Schliemann Defence
      moves: e4 e5 Nf3 Nc6 Bb5 f5
      aliases: [schliemann, jaenisch]
      reputation: It is risky but playable, and suits well-prepared attackers rather than beginners.
    - { name: Open Variation, moves: e4 e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Nxe4 d4 b5 Bb3 d5 dxe5 }
    - { name: Berlin Defence, moves: e4 e5 Nf3 Nc6 Bb5 Nf6 O-O Nxe4 d4 }
    - { name: Steinitz Defence, moves: e4 e5 Nf3 Nc6 Bb5 d6 d4 }
    - { name: Classical Variation, moves: e4 e5 Nf3 Nc6 Bb5 Bc5 c3 }
    - { name: Cozio Defence, moves: e4 e5 Nf3 Nc6 Bb5 Nge7 O-O }
    - { name: Bird Variation, moves: e4 e5 Nf3 Nc6 Bb5 Nd4 Nxd4 exd4 O-O }
    - { name: Schliemann Defence, moves: e4 e5 Nf3 Nc6 Bb5 f5 d3 }

- name: Scotch Game
  aliases: [scotch]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nc3 Bb4
  white: White opens the centre at once and gets more room for the pieces.
  black: Black develops quickly with threats against d4 and e4, and aims for d5.
  reputation: It is sound, direct and fairly easy to learn, and a very good choice for beginners who like open play.
  lines:
    - { moves: e4 e5 Nf3 Nc6 d4, weight: 2 }
    - { moves: e4 e5 Nf3 Nc6 d4 exd4, weight: 2 }
    - { name: Classical Variation, moves: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Bc5, weight: 3 }
    - { name: Schmidt Variation, moves: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6, weight: 3 }
    - { name: Mieses Variation, moves: e4 e5 Nf3 Nc6 d4 exd4 Nxd4 Nf6 Nxc6 bxc6 e5, weight: 1 }
    - name: Scotch Gambit
      moves: e4 e5 Nf3 Nc6 d4 exd4 Bc4
      weight: 1
      aliases: [scotch gambit]
      reputation: It is sound enough and easy to pick up, and good for beginners who want quick development and attack.
    - { name: "Scotch Gambit, Advance Variation", moves: e4 e5 Nf3 Nc6 d4 exd4 Bc4 Nf6 e5, weight: 1 }
    - name: Göring Gambit
      moves: e4 e5 Nf3 Nc6 d4 exd4 c3
      aliases: [goring]
      reputation: It is risky but playable, and good practice for attackers, though a prepared opponent gets an equal
        game.

- name: Four Knights Game
  aliases: [four knights, "4 knights"]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5 Bb4 O-O O-O d3 d6
  white: White develops soundly and chooses later between Bb5 and d4.
  black: Black can copy for a while and reach a level, solid game.
  reputation: It is sound, safe and very easy to learn, so it is ideal for beginners, if a little drawish among masters.
  lines:
    - { moves: e4 e5 Nf3 Nc6 Nc3 Nf6, weight: 2 }
    - { name: Spanish Variation, moves: e4 e5 Nf3 Nc6 Nc3 Nf6 Bb5, weight: 1 }
    - { name: Scotch Variation, moves: e4 e5 Nf3 Nc6 Nc3 Nf6 d4, weight: 1 }
    - { name: Italian Variation, moves: e4 e5 Nf3 Nc6 Nc3 Nf6 Bc4 }
    - name: Halloween Gambit
      moves: e4 e5 Nf3 Nc6 Nc3 Nf6 Nxe5
      aliases: [halloween]
      idea: White gives a knight for a pawn to chase Black's knights with the centre pawns.
      reputation: It is unsound but frightening to face, and suits daredevils in blitz rather than serious games.

- name: Three Knights Opening
  aliases: [three knights]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 Nc3 Nf6
  white: White develops quietly and keeps d4 in hand.
  black: Black usually brings out the fourth knight.
  reputation: It is sound and easy for White, and fine for beginners; Black's safest reply is to bring out the fourth
    knight.
  lines:
    - { moves: e4 e5 Nf3 Nc6 Nc3 }

- name: Ponziani Opening
  aliases: [ponziani]
  chosen_by: white
  main_line: e4 e5 Nf3 Nc6 c3 Nf6 d4 Nxe4 d5 Ne7 Nxe5
  white: White prepares d4 with a pawn, to build a full centre.
  black: Black strikes at e4 with Nf6 or d5 while no knight can guard it from c3.
  reputation: It is playable and has some good traps for club players, but it gives no advantage against a prepared
    opponent.
  lines:
    - { moves: e4 e5 Nf3 Nc6 c3 }
    - { name: Jaenisch Counterattack, moves: e4 e5 Nf3 Nc6 c3 Nf6 }

- name: Petrov's Defence
  aliases: [petrov, petroff, russian game, russian defence]
  chosen_by: black
  main_line: e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4 d5 Bd3
  white: White takes on e5 and tries to keep a small lead in development.
  black: Black counterattacks e4 for a solid, even game, but should chase the knight with d6 before taking back.
  reputation: It is very solid and fairly easy, and suits calm players, beginners too, once they know its early traps.
  lines:
    - { moves: e4 e5 Nf3 Nf6, weight: 2 }
    - { name: Classical Attack, moves: e4 e5 Nf3 Nf6 Nxe5 d6 Nf3 Nxe4 d4, weight: 3 }
    - { name: Three Knights Game, moves: e4 e5 Nf3 Nf6 Nc3 }
    - { name: Modern Attack, moves: e4 e5 Nf3 Nf6 d4, weight: 1 }
    - { name: Italian Variation, moves: e4 e5 Nf3 Nf6 Bc4 }
    - name: Stafford Gambit
      moves: e4 e5 Nf3 Nf6 Nxe5 Nc6
      aliases: [stafford]
      idea: Black gives a pawn for open lines and traps, which careful play refutes.
      reputation: It is unsound, but its traps are dangerous in blitz; it suits tricksters, and is a poor main defence.
    - name: Cochrane Gambit
      moves: e4 e5 Nf3 Nf6 Nxe5 d6 Nxf7
      aliases: [cochrane]
      reputation: It is very risky, though not clearly refuted, and suits bold attackers rather than beginners.

- name: Philidor Defence
  aliases: [philidor defence, the philidor, philidors defence]
  chosen_by: black
  main_line: e4 e5 Nf3 d6 d4 exd4 Nxd4 Nf6 Nc3 Be7
  white: White plays d4 and uses the extra space.
  black: Black guards e5 with a pawn and accepts a cramped but sturdy position.
  reputation: It is solid and easy to learn but rather passive, and suits patient players who don't mind being cramped.
  lines:
    - { moves: e4 e5 Nf3 d6 }
    - { moves: e4 e5 Nf3 d6 Bc4 }
    - { moves: e4 e5 Nf3 d6 d4 }
    - { name: Exchange Variation, moves: e4 e5 Nf3 d6 d4 exd4, weight: 1 }
    - name: Hanham Variation
      moves: e4 e5 Nf3 d6 d4 Nd7
      aliases: [hanham]
      reputation: It is solid once set up, but this move order has nasty traps, so it suits careful players who have
        studied it.

- name: Vienna Game
  aliases: [vienna]
  chosen_by: white
  main_line: e4 e5 Nc3 Nf6 f4 d5 fxe5 Nxe4 Nf3
  white: White guards e4 first and keeps the f-pawn free to advance.
  black: Black develops and answers f4 with d5 in the centre.
  reputation: It is sound and easy to learn, and a good choice for beginners and club players who like to attack.
  lines:
    - { moves: e4 e5 Nc3, weight: 1 }
    - { name: Falkbeer Variation, moves: e4 e5 Nc3 Nf6, weight: 1 }
    - name: Vienna Gambit
      moves: e4 e5 Nc3 Nf6 f4
      weight: 1
      aliases: [vienna gambit]
      reputation: It is reasonably sound and scores well among beginners, though Black is fine after the reply d5.
    - { name: Stanley Variation, moves: e4 e5 Nc3 Nf6 Bc4, weight: 1 }
    - { name: Max Lange Defence, moves: e4 e5 Nc3 Nc6, weight: 1 }
    - { name: Anderssen Defence, moves: e4 e5 Nc3 Bc5 }

- name: Bishop's Opening
  aliases: [bishops opening]
  chosen_by: white
  main_line: e4 e5 Bc4 Nf6 d3 c6 Nf3 d5 Bb3
  white: White aims at f7 and keeps the choice between Nf3 and f4.
  black: Black attacks e4 with Nf6 and builds a centre with c6 and d5.
  reputation: It is sound and simple, with little theory, and a good choice for beginners.
  lines:
    - { moves: e4 e5 Bc4, weight: 1 }
    - { name: Berlin Defence, moves: e4 e5 Bc4 Nf6, weight: 1 }
    - { name: Boi Variation, moves: e4 e5 Bc4 Bc5 }
    - { name: Vienna Hybrid, moves: e4 e5 Bc4 Nf6 d3 Nc6 Nc3, weight: 1 }

- name: King's Gambit
  aliases: [kings gambit]
  chosen_by: white
  main_line: e4 e5 f4 exf4 Nf3 d5 exd5 Nf6
  white: White offers a pawn to win the centre and open the f-file, at some risk to the king.
  black: Black takes it, then either holds it with g5 or gives it back with d5 for quick development.
  reputation: It is risky and rare among the best, but playable, and suits bold attackers who want to sharpen their
    tactics.
  lines:
    - { moves: e4 e5 f4, weight: 1 }

- name: King's Gambit Accepted
  aliases: [kings gambit accepted]
  chosen_by: black
  main_line: e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5
  white: White stops the queen's check with Nf3, plays d4 and tries to regain f4 with an attack.
  black: Black keeps the pawn with g5 or returns it with d5, eyeing White's airy king.
  reputation: It is sound and the most testing reply, but the play is sharp, so Black should learn a line first.
  lines:
    - { moves: e4 e5 f4 exf4, weight: 1 }
    - { name: King's Knight's Gambit, moves: e4 e5 f4 exf4 Nf3, weight: 1 }
    - { name: Bishop's Gambit, moves: e4 e5 f4 exf4 Bc4 }
    - { name: Fischer Defence, moves: e4 e5 f4 exf4 Nf3 d6 }
    - name: Kieseritzky Gambit
      moves: e4 e5 f4 exf4 Nf3 g5 h4 g4 Ne5
      aliases: [kieseritzky]
      reputation: It is a respected main line but very sharp and risky, and suits well-prepared attackers, not
        beginners.
    - name: Muzio Gambit
      moves: e4 e5 f4 exf4 Nf3 g5 Bc4 g4 O-O
      aliases: [muzio]
      reputation: It is extremely risky, as White gives a whole knight, but dangerous to face, and suits fearless
        attackers.

- name: King's Gambit Declined
  aliases: [kings gambit declined]
  chosen_by: black
  main_line: e4 e5 f4 Bc5 Nf3 d6 c3
  white: White builds a centre with c3 and d4 and keeps up the pressure on e5.
  black: Black hinders castling with Bc5, or hits back with d5.
  reputation: It is sound and calmer than taking the pawn, and a sensible choice for beginners who want little theory.
  lines:
    - { moves: e4 e5 f4 Bc5 }
    - name: Falkbeer Countergambit
      moves: e4 e5 f4 d5
      aliases: [falkbeer]
      reputation: It is playable and lively, and suits players who would rather attack than defend, after a little
        study.
    - { name: Queen's Knight Defence, moves: e4 e5 f4 Nc6 }
    - { name: Petrov's Defence, moves: e4 e5 f4 Nf6 }

- name: Centre Game
  aliases: [centre game, center game]
  chosen_by: white
  main_line: e4 e5 d4 exd4 Qxd4 Nc6 Qe3 Nf6 Nc3 Bb4
  white: White opens the centre at once and aims to castle queenside.
  black: Black gains time by attacking the queen, then presses on e4.
  reputation: It is playable and easy to learn, but the early queen move loses time, so the Scotch serves beginners
    better.
  lines:
    - { moves: e4 e5 d4 }
    - { moves: e4 e5 d4 exd4 Qxd4 }
    - { name: Paulsen Attack, moves: e4 e5 d4 exd4 Qxd4 Nc6 Qe3 }

- name: Danish Gambit
  aliases: [danish]
  chosen_by: white
  main_line: e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2 d5
  white: White gives one or two pawns to aim both bishops at the kingside.
  black: Black gives some back with d5 to catch up in development.
  reputation: It is risky and gives no advantage against good defence, but it is fun, and teaches beginners to attack.
  lines:
    - { moves: e4 e5 d4 exd4 c3 }

- name: Danish Gambit Accepted
  aliases: [danish gambit accepted]
  chosen_by: black
  main_line: e4 e5 d4 exd4 c3 dxc3 Bc4 cxb2 Bxb2 d5
  white: White has two raking bishops for two pawns, and must attack quickly.
  black: Black returns a pawn with d5 and trades pieces.
  reputation: It is sound for Black but takes careful defence, and beginners do best to give a pawn back with an early
    d5.
  lines:
    - { moves: e4 e5 d4 exd4 c3 dxc3 }

- name: Elephant Gambit
  aliases: [elephant gambit]
  chosen_by: black
  main_line: e4 e5 Nf3 d5 exd5 e4 Qe2
  white: White takes on d5 and keeps the pawn with care.
  black: Black gives a pawn for open lines and surprise.
  reputation: It is dubious and leaves Black worse against calm play, so it suits blitz surprises rather than beginners.
  lines:
    - { moves: e4 e5 Nf3 d5 }

- name: Latvian Gambit
  aliases: [latvian]
  chosen_by: black
  main_line: e4 e5 Nf3 f5 Nxe5 Qf6 d4 d6 Nc4 fxe4
  white: White takes on e5 and plays against the exposed king.
  black: Black attacks e4 at once for a wild, risky game.
  reputation: It is very risky and considered unsound, and suits lovers of chaos rather than beginners.
  lines:
    - { moves: e4 e5 Nf3 f5 }

- name: Portuguese Opening
  aliases: [portuguese opening]
  chosen_by: white
  main_line: e4 e5 Bb5 c6 Ba4 Nf6
  white: White sidesteps the usual lines.
  black: Black gains time on the bishop with c6 and follows with d5.
  reputation: It is playable but harmless, and only a surprise weapon; beginners do better with the Italian or the Ruy
    Lopez.
  lines:
    - { moves: e4 e5 Bb5 }
