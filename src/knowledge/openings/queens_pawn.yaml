# Openings that begin 1. d4. The format is described in docs/lessons.md.

- name: Queen's Pawn Game
  aliases: [queens pawn game, queens pawn opening, queens pawn]
  chosen_by: white
  waypoint: true
  main_line: d4 d5 Nf3 Nf6 e3 e6 Bd3 c5
  white: White takes the centre with a pawn that is already protected, and builds up slowly.
  black: Black stops e4 with d5 or Nf6, and challenges the centre later with c5.
  reputation: It is completely sound and good at every level, and suits those who like a steadier game than e4 tends to
    give.
  lines:
    - { moves: d4 }
    - { moves: d4 d5 }
    - { moves: d4 d6 }
    - { moves: d4 d5 e3 }
    - { moves: d4 d5 e3 Nf6 }
    - { name: Zukertort Variation, moves: d4 d5 Nf3, weight: 1 }
    - { name: Symmetrical Variation, moves: d4 d5 Nf3 Nf6, weight: 1 }
    - { name: Chigorin Variation, moves: d4 d5 Nc3 }
    - { name: Chigorin Variation, moves: d4 d5 Nf3 Nc6 }
    - name: Accelerated London System
      moves: d4 d5 Bf4
      weight: 3
      aliases: [accelerated london]
      reputation: It is sound, safe and easy to learn, and good for beginners and anyone short of study time.
    - { name: London System, moves: d4 d5 Nf3 Nf6 Bf4, weight: 3 }
    - { name: London System, moves: d4 d5 Nf3 e6 Bf4 Nf6, weight: 1 }
    - name: Colle System
      moves: d4 d5 Nf3 Nf6 e3
      weight: 1
      aliases: [colle]
      idea: White sets up with e3, Bd3 and c3, then breaks with e4.
      reputation: It is solid and very easy to learn, and good for beginners, though it puts little early pressure on
        Black.
    - name: Stonewall Attack
      moves: d4 d5 e3 Nf6 Bd3
      aliases: [stonewall attack]
      reputation: It is easy to learn and dangerous at beginners' level, but rigid, and stronger players know how to
        meet it.
    - { name: Levitsky Attack, moves: d4 d5 Bg5 }
    - { name: Torre Attack, moves: d4 d5 Nf3 Nf6 Bg5 }
    - { name: Modern Defence, moves: d4 g6 }
    - { name: Krause Variation, moves: d4 d5 Nf3 c5 }

- name: London System
  aliases: [london]
  chosen_by: white
  main_line: d4 d5 Bf4 Nf6 e3 e6 Nf3 c5 c3 Nc6 Nbd2 Bd6 Bg3
  white: White brings the bishop to f4, builds a pawn triangle with e3 and c3, and plants a knight at e5, much the same
    against anything.
  black: Black hits the centre with c5, presses on b2 with the queen, or offers to trade that bishop.
  reputation: It is sound, safe and easy to learn, and good for beginners, though some find it repetitive.
  lines:
    - { moves: d4 Nf6 Nf3 g6 Bf4, weight: 1 }
    - { moves: d4 Nf6 Nf3 g6 Bf4 Bg7 e3, weight: 1 }

- name: Queen's Gambit
  aliases: [queens gambit]
  chosen_by: white
  main_line: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3
  white: White offers a wing pawn to draw Black's d-pawn from the centre, and can always win it back.
  black: Black holds d5 with e6 or c6, or takes the pawn and frees the game with c5.
  reputation: It is completely sound and hardly a risk, as White can regain the pawn, and it is good from beginner to
    champion.
  lines:
    - { moves: d4 d5 c4, weight: 6 }

- name: Queen's Gambit Declined
  aliases: [queens gambit declined, qgd]
  chosen_by: black
  main_line: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3
  white: White presses on d5 and uses the c-file, often with a pawn advance on the queenside.
  black: Black holds d5 firmly, castles, and frees the light-squared bishop later with c5 or e5.
  reputation: It is very solid and easy to understand, and one of the best first defences to d4.
  lines:
    - { moves: d4 d5 c4 e6, weight: 4 }
    - { name: Queen's Knight Variation, moves: d4 d5 c4 e6 Nc3, weight: 1 }
    - { name: Normal Defence, moves: d4 d5 c4 e6 Nc3 Nf6, weight: 2 }
    - { name: Modern Variation, moves: d4 d5 c4 e6 Nc3 Nf6 Bg5, weight: 2 }
    - { name: Exchange Variation, moves: d4 d5 c4 e6 Nc3 Nf6 cxd5, weight: 3 }
    - { name: Three Knights Variation, moves: d4 d5 c4 e6 Nc3 Nf6 Nf3, weight: 2 }
    - { moves: d4 d5 c4 e6 Nf3 Nf6, weight: 1 }
    - name: Ragozin Defence
      moves: d4 d5 c4 e6 Nc3 Nf6 Nf3 Bb4
      weight: 1
      aliases: [ragozin]
      reputation: It is fully sound and active, and suits club players and above who are ready to learn some theory.
    - { name: Harrwitz Attack, moves: d4 d5 c4 e6 Nc3 Nf6 Nf3 Be7 Bf4, weight: 1 }
    - { name: Orthodox Defence, moves: d4 d5 c4 e6 Nc3 Nf6 Bg5 Be7 e3 O-O Nf3 Nbd7, weight: 1 }
    - name: Cambridge Springs Defence
      moves: d4 d5 c4 e6 Nc3 Nf6 Bg5 Nbd7 e3 c6 Nf3 Qa5
      weight: 1
      aliases: [cambridge springs]
      reputation: It is sound and sets several traps, and is a good, fairly easy choice for improving players.
    - { name: Marshall Defence, moves: d4 d5 c4 Nf6 }
    - name: Chigorin Defence
      moves: d4 d5 c4 Nc6
      aliases: [chigorin]
      reputation: It is playable but a little risky, and suits club players who prefer lively pieces to solid pawns.
    - name: Baltic Defence
      moves: d4 d5 c4 Bf5
      aliases: [baltic]
      reputation: It is somewhat dubious and needs exact play, so it is a surprise weapon rather than a beginner's
        defence.
    - name: Albin Countergambit
      moves: d4 d5 c4 e5
      aliases: [albin]
      idea: Black gives a pawn to wedge another at d4.
      reputation: It is risky and not fully sound, but tricky to face, and suits attacking club players.
    - { name: Austrian Defence, moves: d4 d5 c4 c5 }

- name: Queen's Gambit Accepted
  aliases: [queens gambit accepted, qga]
  chosen_by: black
  main_line: d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5 O-O a6
  white: White wins the pawn back with the bishop and has the larger centre.
  black: Black doesn't cling to the pawn, but uses the time for c5, a6 and b5.
  reputation: It is sound and fairly easy to learn, and fine for beginners as long as they don't cling to the pawn.
  lines:
    - { moves: d4 d5 c4 dxc4, weight: 1 }
    - { name: Normal Variation, moves: d4 d5 c4 dxc4 Nf3, weight: 1 }
    - { name: Old Variation, moves: d4 d5 c4 dxc4 e3, weight: 1 }
    - { name: Central Variation, moves: d4 d5 c4 dxc4 e4, weight: 1 }
    - { name: Classical Defence, moves: d4 d5 c4 dxc4 Nf3 Nf6 e3 e6 Bxc4 c5, weight: 1 }

- name: Slav Defence
  aliases: [slav]
  chosen_by: black
  main_line: d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5
  white: White builds towards e4 and watches b7 once the bishop leaves it.
  black: Black supports d5 with the c-pawn, leaving the light-squared bishop free to come out.
  reputation: It is very solid, with natural development, and a good choice from beginner to grandmaster.
  lines:
    - { moves: d4 d5 c4 c6, weight: 3 }
    - { name: Modern Line, moves: d4 d5 c4 c6 Nf3, weight: 1 }
    - { name: Three Knights Variation, moves: d4 d5 c4 c6 Nf3 Nf6 Nc3, weight: 2 }
    - { name: Czech Variation, moves: d4 d5 c4 c6 Nf3 Nf6 Nc3 dxc4 a4 Bf5, weight: 1 }
    - { name: Quiet Variation, moves: d4 d5 c4 c6 Nf3 Nf6 e3, weight: 1 }
    - { name: Exchange Variation, moves: d4 d5 c4 c6 cxd5, weight: 1 }

- name: Semi-Slav Defence
  aliases: [semi slav]
  chosen_by: black
  main_line: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Bd3 dxc4 Bxc4 b5
  white: White chooses between the quiet e3 and the sharp Bg5.
  black: Black builds a pawn triangle, then takes on c4 and expands with b5.
  reputation: It is fully sound, but some lines are very sharp and long, so it suits ambitious players who like to
    study.
  lines:
    - { moves: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6, weight: 2 }
    - { name: Accelerated Move Order, moves: d4 d5 c4 e6 Nc3 c6 }
    - name: Meran Variation
      moves: d4 d5 c4 c6 Nf3 Nf6 Nc3 e6 e3 Nbd7 Bd3 dxc4 Bxc4 b5
      weight: 1
      aliases: [meran]
      reputation: It is sound but sharp and full of theory, and suits experienced players who want a fight.

- name: Tarrasch Defence
  aliases: [tarrasch defence, the tarrasch]
  chosen_by: black
  main_line: d4 d5 c4 e6 Nc3 c5 cxd5 exd5 Nf3 Nc6 g3
  white: White isolates the d-pawn and besieges it with a fianchettoed bishop.
  black: Black accepts that pawn in return for free piece play.
  reputation: It is respectable and instructive, and suits improving players who will accept an isolated pawn for active
    pieces.
  lines:
    - { moves: d4 d5 c4 e6 Nc3 c5 }

- name: Catalan Opening
  aliases: [catalan]
  chosen_by: white
  main_line: d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3 O-O O-O
  white: White joins the Queen's Gambit to a fianchetto, for lasting pressure on the long diagonal.
  black: Black takes on c4 or holds firm, and works to free the queenside.
  reputation: It is very sound and a favourite of the elite, but subtle, so it suits experienced positional players.
  lines:
    - { moves: d4 Nf6 c4 e6 g3, weight: 1 }
    - { name: Open Defence, moves: d4 Nf6 c4 e6 g3 d5 Bg2 dxc4, weight: 1 }
    - { name: Closed Variation, moves: d4 Nf6 c4 e6 g3 d5 Bg2 Be7 Nf3, weight: 1 }

- name: Indian Defence
  aliases: [indian defence, indian game]
  chosen_by: black
  waypoint: true
  main_line: d4 Nf6 c4 e6 Nf3 d5
  white: White usually takes more space with c4.
  black: Black stops e4 with a piece and keeps the pawns flexible.
  reputation: It is completely sound and flexible, but it branches widely, so beginners may find d5 simpler.
  lines:
    - { moves: d4 Nf6, weight: 4 }
    - { moves: d4 Nf6 c4, weight: 4 }
    - { moves: d4 Nf6 c4 e6, weight: 1 }
    - { name: Knights Variation, moves: d4 Nf6 Nf3, weight: 2 }
    - { name: Anti-Nimzo-Indian, moves: d4 Nf6 c4 e6 Nf3, weight: 1 }
    - { name: West Indian Defence, moves: d4 Nf6 c4 g6, weight: 1 }
    - { name: London System, moves: d4 Nf6 Nf3 e6 Bf4, weight: 1 }
    - name: Budapest Gambit
      moves: d4 Nf6 c4 e5
      aliases: [budapest]
      idea: Black offers a pawn and hunts it down again with the pieces.
      reputation: It is playable, if slightly inferior, and easy to learn, and suits club players who like activity and
        traps.

- name: King's Indian Defence
  aliases: [kings indian, kings indian defence]
  chosen_by: black
  main_line: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2 e5
  white: White takes the centre and, once it closes, advances on the queenside.
  black: Black castles first, strikes with e5, and then throws the kingside pawns at the king.
  reputation: It is sound but double-edged, easy to set up and hard to master, and suits ambitious attacking players.
  lines:
    - { moves: d4 Nf6 c4 g6 Nc3, weight: 1 }
    - { name: Normal Variation, moves: d4 Nf6 c4 g6 Nc3 Bg7 e4, weight: 1 }
    - { name: Normal Variation, moves: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6, weight: 2 }
    - { name: Orthodox Variation, moves: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Nf3 O-O Be2, weight: 3 }
    - name: Sämisch Variation
      moves: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f3
      weight: 1
      aliases: [samisch, saemisch]
      reputation: It is sound and ambitious, and suits experienced players who want a firm centre and attacking chances.
    - { name: Four Pawns Attack, moves: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 f4 }
    - name: Averbakh Variation
      moves: d4 Nf6 c4 g6 Nc3 Bg7 e4 d6 Be2 O-O Bg5
      weight: 1
      aliases: [averbakh]
      reputation: It is sound and fairly low in risk, and suits positional club players who want to restrain Black's
        attack.
    - { name: Fianchetto Variation, moves: d4 Nf6 c4 g6 Nf3 Bg7 g3, weight: 1 }

- name: Grünfeld Defence
  aliases: [grunfeld, gruenfeld]
  chosen_by: black
  main_line: d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5 e4 Nxc3 bxc3 Bg7
  white: White builds a big pawn centre and tries to roll it forward.
  black: Black allows it, then attacks it with the bishop and c5.
  reputation: It is fully sound but sharp and heavy with theory, so it suits strong, well-prepared players, not
    beginners.
  lines:
    - { moves: d4 Nf6 c4 g6 Nc3 d5, weight: 1 }
    - { name: Exchange Variation, moves: d4 Nf6 c4 g6 Nc3 d5 cxd5 Nxd5, weight: 1 }
    - { name: Three Knights Variation, moves: d4 Nf6 c4 g6 Nc3 d5 Nf3, weight: 1 }

- name: Nimzo-Indian Defence
  aliases: [nimzo indian, nimzo]
  chosen_by: black
  main_line: d4 Nf6 c4 e6 Nc3 Bb4 e3 O-O Bd3 d5 Nf3 c5
  white: White often gains the bishop pair and tries to open the game with e4.
  black: Black pins the knight to control e4, and may double White's pawns.
  reputation: It is one of the soundest defences to d4, but its plans vary widely, so it suits club players and above.
  lines:
    - { moves: d4 Nf6 c4 e6 Nc3 Bb4, weight: 3 }
    - { name: Rubinstein System, moves: d4 Nf6 c4 e6 Nc3 Bb4 e3, weight: 2 }
    - { name: Classical Variation, moves: d4 Nf6 c4 e6 Nc3 Bb4 Qc2, weight: 2 }
    - { name: Sämisch Variation, moves: d4 Nf6 c4 e6 Nc3 Bb4 a3 }
    - { name: Three Knights Variation, moves: d4 Nf6 c4 e6 Nc3 Bb4 Nf3, weight: 1 }
    - { name: Leningrad Variation, moves: d4 Nf6 c4 e6 Nc3 Bb4 Bg5 }

- name: Queen's Indian Defence
  aliases: [queens indian]
  chosen_by: black
  main_line: d4 Nf6 c4 e6 Nf3 b6 g3 Bb7 Bg2 Be7 O-O O-O
  white: White contests the long diagonal and prepares e4 or d5.
  black: Black controls e4 with bishop and knight, for a sound game.
  reputation: It is very solid and low in risk, and suits patient positional players with some experience.
  lines:
    - { moves: d4 Nf6 c4 e6 Nf3 b6, weight: 1 }
    - { name: Fianchetto Variation, moves: d4 Nf6 c4 e6 Nf3 b6 g3, weight: 1 }

- name: Bogo-Indian Defence
  aliases: [bogo indian, bogo]
  chosen_by: black
  main_line: d4 Nf6 c4 e6 Nf3 Bb4+ Bd2 Qe7 g3
  white: White blocks the check and keeps more space.
  black: Black trades a bishop, castles quickly and puts the pawns on dark squares.
  reputation: It is solid and needs little theory, and suits club players who are content with a quiet game.
  lines:
    - { moves: d4 Nf6 c4 e6 Nf3 Bb4+, weight: 1 }

- name: Old Indian Defence
  aliases: [old indian]
  chosen_by: black
  main_line: d4 Nf6 c4 d6 Nc3 e5 Nf3 Nbd7 e4 Be7
  white: White takes space with e4.
  black: Black plays e5 and develops compactly, with the bishop at e7.
  reputation: It is solid and easy to set up but passive, and suits patient players who don't mind being cramped.
  lines:
    - { moves: d4 Nf6 c4 d6 }

- name: Benoni Defence
  aliases: [benoni]
  chosen_by: black
  main_line: d4 Nf6 c4 c5 d5 e6 Nc3 exd5 cxd5 d6 e4 g6
  white: White has more space and prepares the push e5.
  black: Black plays for b5, helped by a bishop on the long dark diagonal.
  reputation: It is playable but risky and hard to handle, and suits experienced counterattackers rather than beginners.
  lines:
    - { moves: d4 Nf6 c4 c5 }
    - name: Old Benoni
      moves: d4 c5
      aliases: [old benoni]
      reputation: It is playable and has little theory, but it gives White easy space, so it isn't the best choice for
        beginners.
    - { name: Old Benoni, moves: d4 c5 d5 }
    - name: Modern Variation
      moves: d4 Nf6 c4 c5 d5 e6
      weight: 1
      aliases: [modern benoni]
      reputation: It is sharp, risky and demanding, and suits experienced tacticians who need to play for a win.
    - name: Czech Benoni
      moves: d4 Nf6 c4 c5 d5 e5
      aliases: [czech benoni]
      reputation: It is solid and light on theory but cramped, and suits patient players who like slow manoeuvring.

- name: Benko Gambit
  aliases: [benko, volga]
  chosen_by: black
  main_line: d4 Nf6 c4 c5 d5 b5 cxb5 a6 bxa6 Bxa6
  white: White keeps the extra pawn and tries to break through with e5.
  black: Black gives a pawn for lasting pressure down the a-file and b-file.
  reputation: It is a respectable gambit with clear plans, and suits club players who like lasting pressure for a pawn.
  lines:
    - { moves: d4 Nf6 c4 c5 d5 b5 }

- name: Dutch Defence
  aliases: [dutch]
  chosen_by: black
  main_line: d4 f5 g3 Nf6 Bg2 e6 Nf3 d5 O-O Bd6 c4 c6
  white: White fianchettoes and prepares e4 to expose the loosened king.
  black: Black grips e4 and attacks on the kingside.
  reputation: It is playable but risky, as it loosens the king, and suits fighting players more than beginners.
  lines:
    - { moves: d4 f5 }
    - { name: Normal Variation, moves: d4 f5 c4 Nf6 }
    - name: Leningrad Variation
      moves: d4 f5 c4 Nf6 g3 g6
      weight: 1
      aliases: [leningrad]
      reputation: It is respectable but double-edged and hard to handle, and suits experienced players who want to win
        as Black.
    - name: Stonewall Variation
      moves: d4 f5 c4 Nf6 g3 e6 Bg2 d5
      weight: 1
      aliases: [stonewall]
      reputation: It is solid, with clear plans, and the easiest Dutch to learn, though it leaves a lasting hole at e5.
    - { name: Classical Variation, moves: d4 f5 c4 e6 }
    - name: Staunton Gambit
      moves: d4 f5 e4
      aliases: [staunton gambit]
      reputation: It is playable and dangerous to the unprepared, and suits attackers, though Black is fine with correct
        play.

- name: Trompowsky Attack
  aliases: [trompowsky, tromp]
  chosen_by: white
  main_line: d4 Nf6 Bg5 Ne4 Bf4 d5 e3
  white: White is ready to give the bishop for the knight and double Black's pawns.
  black: Black chases the bishop with Ne4, or keeps the pawns whole with e6.
  reputation: It is sound enough and avoids a lot of theory, and suits club players who like unusual positions.
  lines:
    - { moves: d4 Nf6 Bg5, weight: 1 }

- name: Torre Attack
  aliases: [torre]
  chosen_by: white
  main_line: d4 Nf6 Nf3 e6 Bg5 c5 e3 Be7 Nbd2
  white: White pins the knight and builds a firm centre with e3 and c3.
  black: Black plays c5 and questions the bishop with h6.
  reputation: It is sound, safe and easy to learn, and good for beginners and club players with little time to study.
  lines:
    - { moves: d4 Nf6 Nf3 e6 Bg5 }

- name: Richter-Veresov Attack
  aliases: [veresov]
  chosen_by: white
  main_line: d4 d5 Nc3 Nf6 Bg5 Nbd7 Nf3
  white: White develops the queenside first and prepares e4.
  black: Black holds e4 and hits back with c5.
  reputation: It is playable and quick to learn but promises little advantage, and suits club players who want a
    surprise.
  lines:
    - { moves: d4 d5 Nc3 Nf6 Bg5 }

- name: Rapport-Jobava System
  aliases: [jobava, jobava london]
  chosen_by: white
  main_line: d4 d5 Nc3 Nf6 Bf4 e6 e3
  white: White aims knight and bishop at c7, and may storm the kingside.
  black: Black covers b5 and attacks the centre with c5.
  reputation: It is sound enough and fairly easy to learn, and suits those who want something livelier than the London.
  lines:
    - { moves: d4 d5 Nc3 Nf6 Bf4 }

- name: Blackmar-Diemer Gambit
  aliases: [blackmar diemer, blackmar]
  chosen_by: white
  main_line: d4 d5 e4 dxe4 Nc3 Nf6 f3 exf3 Nxf3
  white: White gives a pawn for the f-file and quick development.
  black: Black takes it, develops solidly and trades pieces.
  reputation: It is objectively doubtful but dangerous at club level, and suits attackers who don't mind being a pawn
    down.
  lines:
    - { moves: d4 d5 e4 }

- name: Englund Gambit
  aliases: [englund]
  chosen_by: black
  main_line: d4 e5 dxe5 Nc6 Nf3 Qe7
  white: White takes the pawn and watches for the queen's check from b4.
  black: Black gives a pawn in the hope of a trap.
  reputation: It is unsound and rests on a trap or two, so it is fun in blitz but a poor defence for a beginner to rely
    on.
  lines:
    - { moves: d4 e5 }

- name: Englund Gambit Declined
  aliases: [englund gambit declined]
  chosen_by: white
  main_line: d4 e5 d5
  white: White passes up the pawn to avoid the traps.
  black: Black gets an easy share of the centre.
  reputation: It is safe and avoids the traps, but it lets Black off lightly; taking the pawn is stronger.
  lines:
    - { moves: d4 e5 d5 }
    - { name: Reversed French, moves: d4 e5 e3 }
    - { name: Reversed Alekhine, moves: d4 e5 Nf3 }

- name: Horwitz Defence
  aliases: [horwitz]
  chosen_by: black
  waypoint: true
  main_line: d4 e6 c4 Nf6
  white: White can play e4 for a French, or c4 for a queen's pawn game.
  black: Black waits a move before choosing a defence.
  reputation: It is sound and flexible, and suits players who are happy to end up in the French Defence.
  lines:
    - { moves: d4 e6 }

- name: Mikenas Defence
  aliases: [mikenas defence]
  chosen_by: black
  main_line: d4 Nc6 Nf3 d5
  white: White can chase the knight with d5 or simply develop.
  black: Black prepares e5 with a piece.
  reputation: It is playable but slightly doubtful, as the knight gets chased, and suits offbeat players more than
    beginners.
  lines:
    - { moves: d4 Nc6 }

- name: English Defence
  aliases: [english defence]
  chosen_by: black
  main_line: d4 b6 c4 Bb7 Nc3 e6
  white: White builds a broad centre.
  black: Black attacks it with both bishops and f5.
  reputation: It is playable but risky, as it concedes the centre, and suits creative, experienced players.
  lines:
    - { moves: d4 b6 }
    - { moves: d4 e6 c4 b6 }
