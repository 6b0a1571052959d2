# Other first moves. The format is described in docs/lessons.md.

- name: English Opening
  aliases: [english opening, the english, an english]
  chosen_by: white
  main_line: c4 e5 Nc3 Nf6 Nf3 Nc6 g3 d5 cxd5 Nxd5 Bg2
  white: White controls d5 from the side, usually with a fianchetto, and expands on the queenside.
  black: Black takes the centre with e5, copies with c5, or steers for a queen's pawn opening.
  reputation: It is fully sound and flexible, but its slow, subtle plans suit patient players with some experience more
    than beginners.
  lines:
    - { moves: c4, weight: 2 }
    - name: King's English Variation
      moves: c4 e5
      weight: 2
      aliases: [kings english]
      reputation: It is a sound main line for both sides, and a natural choice for anyone who likes to answer e4 with
        e5.
    - name: Reversed Sicilian
      moves: c4 e5 Nc3
      weight: 1
      aliases: [reversed sicilian]
      reputation: It is sound and less sharp than the real Sicilian, and suits club players who enjoy slow queenside
        pressure.
    - { name: Four Knights Variation, moves: c4 e5 Nc3 Nf6 Nf3 Nc6, weight: 2 }
    - { name: The Whale, moves: c4 e5 e4 }
    - { name: Symmetrical Variation, moves: c4 c5, weight: 2 }
    - { name: Anglo-Indian Defence, moves: c4 Nf6, weight: 2 }
    - { name: Agincourt Defence, moves: c4 e6, weight: 1 }
    - { name: Caro-Kann Defensive System, moves: c4 c6, weight: 1 }
    - { name: Anglo-Scandinavian Defence, moves: c4 d5 }
    - { name: Great Snake Variation, moves: c4 g6 }

- name: Zukertort Opening
  aliases: [zukertort]
  chosen_by: white
  waypoint: true
  main_line: Nf3 d5 g3 Nf6 Bg2 e6 O-O Be7
  white: White develops, stops e5 and keeps every pawn plan open.
  black: Black takes the centre with d5 or waits with Nf6.
  reputation: It is completely sound and low in risk, but it turns into many other openings, so it suits experienced
    players best.
  lines:
    - { moves: Nf3, weight: 1 }
    - { moves: Nf3 d5, weight: 2 }
    - { moves: Nf3 Nf6, weight: 2 }
    - { name: Sicilian Invitation, moves: Nf3 c5, weight: 1 }
    - { name: Black Mustang Defence, moves: Nf3 Nc6 }
    - name: Tennison Gambit
      moves: e4 d5 Nf3
      aliases: [tennison]
      reputation: It is unsound against careful play, and though its traps are easy to learn and fun in blitz, it is a
        poor main opening.

- name: Réti Opening
  aliases: [reti]
  chosen_by: white
  main_line: Nf3 d5 c4 e6 g3 Nf6 Bg2 Be7 O-O O-O
  white: White attacks d5 from the wing and keeps the centre pawns back.
  black: Black holds d5, or pushes on to d4 for space.
  reputation: It is sound and low in risk, but subtle, so it suits experienced positional players more than beginners.
  lines:
    - { moves: Nf3 d5 c4, weight: 1 }
    - { name: Advance Variation, moves: Nf3 d5 c4 d4, weight: 1 }

- name: King's Indian Attack
  aliases: [kings indian attack, kia]
  chosen_by: white
  main_line: Nf3 d5 g3 Nf6 Bg2 c5 O-O Nc6 d3 e6 Nbd2 Be7 e4
  white: White fianchettoes, castles and plays d3 and e4, then attacks on the kingside.
  black: Black takes the centre and advances on the queenside.
  reputation: It is sound, if modest, and easy to learn, and suits players who want one set-up against nearly
    everything.
  lines:
    - { moves: Nf3 d5 g3, weight: 1 }
    - { name: Symmetrical Defence, moves: Nf3 Nf6 g3 g6 }

- name: Nimzo-Larsen Attack
  aliases: [nimzo larsen, larsen, larsens opening]
  chosen_by: white
  main_line: b3 e5 Bb2 Nc6 e3 d5 Bb5 Bd6
  white: White aims the bishop along the long dark diagonal and attacks the centre from afar.
  black: Black occupies the centre and supports it.
  reputation: It is offbeat but sound enough, with little theory, and suits club players who like to go their own way.
  lines:
    - { moves: b3 }
    - { name: Modern Variation, moves: b3 e5 }
    - { name: Classical Variation, moves: b3 d5 }
    - { moves: Nf3 d5 b3 }

- name: Bird Opening
  aliases: [bird opening, birds opening, the bird]
  chosen_by: white
  main_line: f4 d5 Nf3 Nf6 e3 g6 Be2 Bg7
  white: White grips e5 and plays for a kingside attack.
  black: Black takes the centre with d5, or gambits with e5 to get at the king.
  reputation: It is playable but loosens the king a little, so it suits adventurous club players more than beginners.
  lines:
    - { moves: f4 }
    - { name: Dutch Variation, moves: f4 d5 }
    - name: From's Gambit
      moves: f4 e5
      aliases: [froms gambit]
      reputation: It is risky and not quite sound, but full of traps, and suits attackers who have learnt the lines.

- name: Hungarian Opening
  aliases: [hungarian opening, kings fianchetto]
  chosen_by: white
  main_line: g3 d5 Bg2 e5 d3 Nf6
  white: White fianchettoes first and picks a plan later.
  black: Black takes the centre with pawns.
  reputation: It is sound and safe, with little to memorise, but it concedes the centre, so beginners learn more from e4
    or d4.
  lines:
    - { moves: g3 }

- name: Polish Opening
  aliases: [polish opening, the polish, orangutan, sokolsky]
  chosen_by: white
  main_line: b4 e5 Bb2 Bxb4 Bxe5 Nf6
  white: White gains queenside space and puts the bishop at b2.
  black: Black takes the centre and attacks the advanced pawn.
  reputation: It is playable as a surprise but promises no advantage, and suits lovers of the offbeat more than
    beginners.
  lines:
    - { moves: b4 }

- name: Van't Kruijs Opening
  aliases: [vant kruijs]
  chosen_by: white
  main_line: e3 e5 d4 exd4 exd4 d5
  white: White makes a modest move that can lead to many openings.
  black: Black takes the centre.
  reputation: It is safe but passive, and beginners do better to push a centre pawn two squares.
  lines:
    - { moves: e3 }

- name: Mieses Opening
  aliases: [mieses opening]
  chosen_by: white
  main_line: d3 e5 Nf3 Nc6 g3 d5
  white: White stays back and plays a defence with a move in hand.
  black: Black takes the centre with both pawns.
  reputation: It is safe and needs no study, but it is too timid to give an advantage or to teach a beginner much.
  lines:
    - { moves: d3 }

- name: Van Geet Opening
  aliases: [van geet, dunst]
  chosen_by: white
  main_line: Nc3 d5 e4 d4 Nce2 e5
  white: White develops first and usually follows with e4.
  black: Black plays d5 and may gain space by chasing the knight.
  reputation: It is playable and little studied, so it makes a fair surprise for club players, though it promises no
    advantage.
  lines:
    - { moves: Nc3 }

- name: Grob Opening
  aliases: [grob]
  chosen_by: white
  main_line: g4 d5 Bg2 c6 h3 e5
  white: White plays for tricks on the long diagonal, at the cost of the king's shelter.
  black: Black takes the centre and guards d5 and b7.
  reputation: "It is one of the worst first moves: it weakens the kingside for a trap or two, and beginners should avoid
    it."
  lines:
    - { moves: g4 }

- name: Saragossa Opening
  aliases: [saragossa]
  chosen_by: white
  main_line: c3 e5 d4 exd4 cxd4 d5
  white: White prepares d4 quietly.
  black: Black takes the centre.
  reputation: It is safe but slow, and takes the knight's best square, so there is little reason for a beginner to
    choose it.
  lines:
    - { moves: c3 }

- name: Barnes Opening
  aliases: [barnes opening]
  chosen_by: white
  main_line: f3 e5 e4 Bc5
  white: White weakens the king and takes the knight's best square.
  black: Black plays e5 and uses the open diagonals.
  reputation: It is among the worst first moves, since it weakens the king and develops nothing, and it suits nobody.
  lines:
    - { moves: f3 }

- name: Kádas Opening
  aliases: [kadas]
  chosen_by: white
  main_line: h4 d5 d4 c5
  white: White spends a move on the edge.
  black: Black takes the centre.
  reputation: It is a poor move that weakens the kingside and ignores the centre, good only for surprise and not for
    beginners.
  lines:
    - { moves: h4 }

- name: Clemenz Opening
  aliases: [clemenz]
  chosen_by: white
  main_line: h3 e5 e4 Nf6
  white: White all but passes.
  black: Black takes the centre, as White would.
  reputation: "It is a near waste of the first move: not losing, but with nothing to recommend it to a beginner."
  lines:
    - { moves: h3 }

- name: Anderssen's Opening
  aliases: [anderssens opening]
  chosen_by: white
  main_line: a3 e5 c4 Nf6
  white: White waits, with b4 in mind.
  black: Black takes the centre.
  reputation: It is harmless but gives away the first move's advantage, and suits only players who want to dodge theory.
  lines:
    - { moves: a3 }

- name: Ware Opening
  aliases: [ware opening]
  chosen_by: white
  main_line: a4 e5 e4 Nf6
  white: White spends a move on the edge.
  black: Black takes the centre and develops.
  reputation: It is a poor move that does nothing for the centre, and beginners should avoid it and the early rook move
    behind it.
  lines:
    - { moves: a4 }

- name: Amar Opening
  aliases: [amar opening]
  chosen_by: white
  main_line: Nh3 d5 g3 e5
  white: White puts a knight on the rim.
  black: Black takes the centre.
  reputation: It is a weak move that puts the knight at the edge, fit for a joke but not for learning good habits.
  lines:
    - { moves: Nh3 }
