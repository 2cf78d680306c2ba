# The words in the pictures. `one|many` is chosen by {n}.
figure/deck: {en: Each card and its value, fr: Chaque carte et sa valeur, zh: 各牌的牌值}
figure/deck-points:
  en: Each card, its value for pairing and, in red, its points
  fr: Chaque carte, sa valeur pour les paires et, en rouge, ses points
  zh: 各牌的牌值（用来配对）与点数（红字）
figure/pairs: {en: "The ways to make {n}", fr: "Les façons de faire {n}", zh: "哪两张凑成{n}"}
figure/flow: {en: The flow of a turn, fr: Le déroulement d’un tour, zh: 回合流程}
figure/scoring: {en: "Scoring, in a game to {n}", fr: "La marque, dans une partie en {n} points", zh: "计分（先得{n}分者胜）"}
figure/patterns: {en: "What earns 番, for each one", fr: "Ce qui rapporte des fan, et combien chaque fois", zh: 哪些算番（有几个算几个）}
figure/shares: {en: What each loser owes, fr: Ce que doit chaque perdant, zh: 每个输家应付多少}

flow/goal-target: {en: "Make the target with {n} dice", fr: "Faire la cible avec {n} dés", zh: "用{n}颗骰子凑目标数"}
flow/goal: {en: "Make {goal} with {n} dice", fr: "Faire {goal} avec {n} dés", zh: "用{n}颗骰子凑{goal}点"}
flow/exact: {en: Exact, fr: Total exact, zh: 掷中}
flow/one-off: {en: "±{n}", fr: "±{n}", zh: "±{n}"}
flow/otherwise: {en: Otherwise, fr: Sinon, zh: 其他}
flow/wins: {en: wins the game, fr: partie gagnée, zh: 直接获胜}
flow/gain: {en: "{signed} point|{signed} points", fr: "{signed} point|{signed} points", zh: "{signed}分"}
flow/ends: {en: the turn ends, fr: fin du tour, zh: 回合结束}
flow/declined: {en: Declined, fr: Refusée, zh: 放弃}
flow/discard: {en: Discard, fr: Défausse, zh: 出牌}
flow/discard-detail: {en: The dealer begins, fr: Le donneur commence, zh: 庄家先出}
flow/offer: {en: A card is on offer, fr: Une carte est offerte, zh: 各家看要不要}
flow/offer-detail:
  en: The highest claim takes it. They rank from the top down.
  fr: La plus forte demande l’emporte. Les voici par ordre décroissant.
  zh: 几家都要，排在上面的优先
flow/hu: {en: "胡, a winning hand", fr: "Gagner", zh: 胡}
flow/hu-then: {en: the losers pay, fr: les perdants paient, zh: 本局结束，算账}
flow/hu-flip-only: {en: never on a discard, fr: jamais sur une défausse, zh: 不能胡打出的牌}
flow/gang: {en: "杠, four of a kind", fr: "Faire un carré", zh: 杠}
flow/peng: {en: "碰, three of a kind", fr: "Faire un brelan", zh: 碰}
flow/chi: {en: "吃, a pair", fr: "Manger", zh: 吃}
flow/lay: {en: "lay it, discard", fr: "poser, défausser", zh: 摆上桌，出牌}
flow/lay-draw: {en: "lay it, draw {n}, discard", fr: "poser, piocher {n} carte, défausser|poser, piocher {n} cartes, défausser", zh: "摆上桌，补{n}张，出牌"}
flow/unclaimed: {en: nobody claims it, fr: personne n’en veut, zh: 没人要}
flow/flip: {en: Flip, fr: Retourne, zh: 翻牌}
flow/flip-detail: {en: The next seat turns up a card of the stock, fr: Le joueur suivant découvre une carte du talon, zh: 下家翻一张底牌}
flow/empty: {en: Empty stock, fr: Talon vide, zh: 底牌已空}
flow/void: {en: the hand is void, fr: manche nulle, zh: 黄庄}
flow/void-paid: {en: "void; those with no wait pay", fr: "nulle ; qui n’attend rien paie", zh: 黄庄，查叫}
flow/small-hand: {en: The small hand, fr: La petite main, zh: 小家}
flow/small-hand-then: {en: "must draw it, then discard", fr: "doit piocher, puis défausser", zh: 必须摸牌，再出牌}
flow/small-hand-chooses: {en: "may draw it, then discard", fr: "peut piocher, puis défausser", zh: 可以摸牌，再出牌}

percent: {en: "{n}%", fr: "{n}\u00a0%", zh: "{n}%"}
odds/title: {en: "Le Quatorze: the odds", fr: "Le Quatorze : les probabilités", zh: 十四点：概率}
odds/intro:
  en: >-
    Which target should you name? These are the exact chances of a player who always keeps the best dice, with no saved
    throw and no pétarde. The target binds the whole table, and your opponents usually throw for it before you do.
    The opening target is in green.
  fr: >-
    Quelle cible annoncer ? Voici les chances exactes d’un joueur qui garde toujours les meilleurs dés, sans lancer
    économisé ni pétarde. La cible vaut pour toute la table, et vos adversaires la tentent d’ordinaire avant vous.
    La cible de départ est en vert.
  zh: 目标数定多少好？下面是每次都按最优方式留骰时的精确概率，不计重掷机会和炮打。目标数全桌通用，而且通常是对手先掷。绿色为开局时的目标数。
odds/main: {en: Making each target in the main stage, fr: Réaliser chaque cible dans la phase principale, zh: 主阶段掷中各目标数}
odds/turn: {en: "Scoring or winning in the turn, étouffées included", fr: "Marquer ou gagner dans le tour, étouffées comprises", zh: 整个回合得分或获胜（含闷掷）}
odds/later: {en: Making the later stages, fr: Transformer les étouffées, zh: 闷掷与双重闷掷的成功率}
odds/target: {en: Target, fr: Cible, zh: 目标数}
odds/saved: {en: With saved throws, fr: Avec des lancers économisés, zh: 有重掷机会时}
odds/saved-intro:
  en: The chance of making the target in the main stage, by the number of saved throws in hand.
  fr: La probabilité de réaliser la cible dans la phase principale, selon le nombre de lancers économisés en réserve.
  zh: 主阶段掷中目标数的概率，各列为持有的重掷次数。
