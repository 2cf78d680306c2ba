# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-poker52
version: 1
extends: doushisi-poker
title:
  en: 斗十四 with 52 poker cards
  fr: Dou shisi à 52 cartes
  zh: 斗十四（52张扑克）
source: 扑克规则二
options: {gang: onto-three, tou_three: true, dihu: first-discard}
omit: [table/fewer-players, special/steal, special/at-once, special/order, special/flipped, special/no-group,
  points/count, points/minimum, points/dealer-minimum, points/inclusive, pay/points]
omit_options: [bao_ready, bao_when]

rules:
  # Shared rules that have another basis in this game.
  - {id: table/players, set: {table_sizes: [2, 3, 4]}}
  - {id: group/complete, basis: stated}
  - {id: tou/three, basis: stated}
  - {id: bao/timing, basis: stated}
  - {id: bao/dealer, basis: stated}
  - {id: turn/after-chi, basis: stated}
  - {id: flip/stays-out, basis: stated}
  - {id: chi/no-draw, basis: stated}
  - {id: gang/own-flip, basis: stated}
  - {id: gang/not-eaten, basis: stated}
  - {id: win/on-draw, basis: stated}
  - {id: fan/bao, basis: stated}
  - {id: pay/scale, basis: stated}
  - {id: pay/discarder, basis: stated}

  - id: deal/hands
    set: {dealer_cards: 8, other_cards: 7}
    assumes: {has.small_hand: true}
    text:
      en: The dealer gets {dealer_cards} cards and the others {other_cards} each, except the small hand. The rest lie face down as the stock, {full_stock} cards at a full table.
      fr: "Le donneur reçoit {dealer_cards} cartes, et les autres {other_cards} chacun, sauf la petite main. Le reste, face cachée, forme le talon : {full_stock} cartes quand la table est complète."
      zh: 头家（即庄家）拿{dealer_cards}张，除小家外，其余各家拿{other_cards}张。剩下的扣在桌上作底牌，满桌时有{full_stock}张。
    otherwise:
      en: The dealer gets {dealer_cards} cards, and each other player {other_cards}. The rest lie face down as the stock, {full_stock} cards at a full table.
      fr: "Le donneur reçoit {dealer_cards} cartes, et les autres {other_cards} chacun. Le reste, face cachée, forme le talon : {full_stock} cartes quand la table est complète."
      zh: 头家（即庄家）拿{dealer_cards}张，其余各家拿{other_cards}张。剩下的扣在桌上作底牌，满桌时有{full_stock}张。

  - id: table/order
    basis: derived
    why:
      en: The text has the cards taken counter-clockwise, and uses the same order of seats for play.
      fr: Le texte fait tirer les cartes dans le sens inverse des aiguilles d’une montre, et garde cet ordre des places pour le jeu.
      zh: 原文规定按逆时针方向取牌，行牌时用的也是同一座次。

  - id: opening/order
    why:
      en: The text has the dealer speak first, and gives the others no order. Playing order is the natural one.
      fr: Le texte fait parler le donneur en premier, sans fixer d’ordre pour les autres. L’ordre du jeu s’impose.
      zh: 原文规定庄家先表态，未规定其余各家的先后。按行牌次序最为自然。

  - id: tou/like-peng
    why:
      en: The two look the same on the table. But the text speaks of a fourth card only for a three made by 碰, so this is not the most literal reading, which is gang_on_stolen=false.
      fr: "Sur la table, rien ne les distingue. Mais le texte ne parle d’une quatrième carte que pour un brelan pris : ce n’est donc pas la lecture la plus littérale, qui est gang_on_stolen=false."
      zh: 两者摆在桌上并无不同。但原文只说碰成的三条可以巴，所以这不是最贴近字面的理解，最贴近字面的是 gang_on_stolen=false。

  - id: bao/ready
    rival:
      en: It is enough to be one card from complete, even where a house rule would stop that hand from winning.
      fr: Il suffit d’être à une carte de la main complète, même si une règle maison empêcherait cette main de gagner.
      zh: 只差一张配齐就行，哪怕按自家规矩这手牌不能胡。
    declare: [cannot]

  - id: flip/next
    basis: derived
    why:
      en: The text has each player flip when their turn comes, and the next seat eat what is flipped.
      fr: Le texte fait retourner une carte à chacun quand vient son tour, et permet au joueur suivant de la manger.
      zh: 原文提到各家轮到自己时翻牌，下家可以吃翻出的牌。

  - id: fan/sum
    basis: derived
    why:
      en: The text counts each set separately, and reaches the 7 番 of the 小家 by adding patterns of several kinds.
      fr: Le texte compte chaque figure séparément, et obtient les 7 fan de la petite main en additionnant des figures différentes.
      zh: 原文对三条、四条逐个计番，小家的7番也是把几种番相加得来的。

  - id: deck/values
    basis: derived
    why:
      en: This game's text pairs a 3 with a jack and a 4 with a 10, which fits the values of the 56-card game.
      fr: Le texte de ce jeu marie un 3 avec un valet et un 4 avec un 10, ce qui s’accorde avec les valeurs du jeu à 56 cartes.
      zh: 本玩法的原文以3配J、以4配10，与56张玩法的牌值相符。

  - id: group/count
    basis: derived
    assumes: {has.equal_groups: true, has.small_hand: true}
    text:
      en: A complete hand has {groups} groups in all, except for the player who is dealt the small hand.
      fr: Une main complète compte {groups} groupes en tout, sauf pour le joueur qui reçoit la petite main.
      zh: 除小家外，配齐的牌一共{groups}组。
    why:
      en: The text gives no number of groups, but the cards dealt make that many pairs.
      fr: Le texte ne donne pas le nombre de groupes, mais les cartes distribuées forment ce nombre de paires.
      zh: 原文没说要几组，但按发牌的张数，正好配成这么多对。

  - id: gang/forms
    basis: derived
    why:
      en: The text defines 杠 as a card added to a three, and describes no other kind.
      fr: Le texte définit le carré comme une carte ajoutée à un brelan, et n’en décrit aucune autre forme.
      zh: 原文把杠定义为在三条上加一张，没有描述别的杠法。

  - id: gang/claim
    basis: ruling
    why: &no-direct-gang
      en: This game's text has no direct 杠. A table that allows one plays it as the other two games do.
      fr: Le texte de ce jeu ne connaît pas le carré posé d’un coup. Une table qui l’autorise le joue comme dans les deux autres jeux.
      zh: 本玩法的原文没有直接开杠。牌桌若允许，就照另外两种玩法来打。
    rival: &own-direct-gang
      en: Such a table allows only the claim of a fourth card, or only four from the hand.
      fr: Une telle table permet seulement de prendre la quatrième carte, ou bien seulement de poser un carré tiré de la main.
      zh: 允许直接开杠时，只能杠打出或翻出的第四张；或者只能用手里的四张开杠。杠。
    declare: &only-claimed
      - options: {gang: direct}
        rules:
          - {id: turn/after-opening, set: {turn.opening: [discard]}}
          - {id: turn/after-draw, set: {turn.draw: [discard, hu, gang-one, tou]}}
      - cannot

  - id: gang/four-in-hand
    basis: ruling
    why: *no-direct-gang
    rival: *own-direct-gang
    declare: *only-claimed

  - id: gang/from-hand
    basis: stated
    text:
      en: When you have just drawn for a claimed three, for a four or as the small hand, you may add a card from your hand to a three that you claimed.
      fr: Quand on vient de piocher après un brelan pris, après un carré ou comme petite main, on peut ajouter à son brelan pris une carte de sa main.
      zh: 第四张在手里的，要等自己碰牌、杠牌补了牌，或者当小家摸了牌，才可以巴到碰过的牌上。

  - id: gang/after-tou
    why:
      en: The text lists the draws that allow it, and a steal is not among them, but then it has no steal during a turn. Treating all draws alike is not the most literal reading, which is gang_after_tou=false.
      fr: Le texte énumère les pioches qui le permettent, et le vol n’y figure pas, mais il ne connaît pas non plus de vol en cours de tour. Traiter toutes les pioches de même n’est pas la lecture la plus littérale, qui est gang_after_tou=false.
      zh: 原文列出了哪些时候摸了牌可以巴，其中没有偷牌，不过原文本来就没有中途偷牌。一律同样对待不是最贴近字面的理解，最贴近字面的是 gang_after_tou=false。

  - id: gang/added-draw
    basis: derived
    why:
      en: The text has a card taken into the hand after a 杠. The four is still one group, so one card keeps the count.
      fr: "Le texte fait piocher une carte après un carré. Le carré ne compte toujours que pour un groupe : avec une carte, le compte est bon."
      zh: 原文提到杠牌时要拿牌入手。四条仍然只算一组，补一张，张数正好。

  - id: source/dihu
    basis: ruling
    why:
      en: This game's text scores 地胡 without defining it. The first discard is the matching win of the other poker game.
      fr: Le texte de ce jeu donne une valeur à la victoire terrestre sans la définir. La victoire sur la première défausse en est le pendant dans le jeu à 56 cartes.
      zh: 本玩法的原文给地胡定了番，却没说什么是地胡。另一种扑克玩法里和它相当的，是胡庄家打出的第一张。
    rival:
      en: It is a win on the first flip, as with long cards.
      fr: C’est une victoire sur la première retourne, comme avec les cartes longues.
      zh: 和长牌一样，地胡指胡闲家翻出的第一张。
    declare: [{options: {dihu: first-flip}}]

  - id: pay/losers
    basis: derived
    why:
      en: The text has a discarder at a table of four pay what three players would owe.
      fr: À une table de quatre, le texte fait payer à l’auteur de la défausse ce que devraient trois joueurs.
      zh: 原文规定，四个人玩时，放炮的要付三家该付的钱。

  # The rules of this game alone.
  - id: dealer/cutter
    title: {en: Shuffling and cutting, fr: Battre et couper, zh: 洗牌与校牌}
    basis: stated
    needs: {next_dealer: cut}
    set: {cutters: [next, opposite]}
    assumes: {cutters: [next, opposite]}
    text:
      en: The last winner shuffles, and the next player cuts. At a table of four, the player opposite may cut instead.
      fr: Le dernier gagnant bat les cartes, et le joueur suivant coupe. À quatre, ce peut être celui d’en face.
      zh: 上一局的赢家洗牌，下家校牌（抬牌）；四个人玩时，也可以由对家校牌。

  - id: dealer/cut
    title: {en: Cutting for the deal, fr: La coupe désigne le donneur, zh: 校牌定头家}
    basis: stated
    set: {next_dealer: cut}
    assumes: {next_dealer: cut}
    text:
      en: Count the value of the cut card round the table, and the player you reach is the dealer.
      fr: On compte la valeur de la carte coupée autour de la table, et celui sur qui l’on s’arrête est le donneur.
      zh: 校到几就绕桌数几，数到谁，谁就是头家。

  - id: dealer/count-from
    title: {en: Where the count starts, fr: D’où part le compte, zh: 从谁数起}
    basis: ruling
    needs: {next_dealer: cut}
    set: {cutter_counts_as: 1}
    option:
      name: dealer_count
      default: cutter
      values:
        cutter:
          text:
            en: The count starts with {cutter_counts_as} on the cutter, and goes in playing order.
            fr: Le compte part de {cutter_counts_as} sur celui qui a coupé, et suit le sens du jeu.
            zh: 从校牌的人数起，他算{cutter_counts_as}，顺着出牌的方向数。
        shuffler:
          text:
            en: The count starts with {cutter_counts_as} on the shuffler, and goes in playing order.
            fr: Le compte part de {cutter_counts_as} sur celui qui a battu, et suit le sens du jeu.
            zh: 从洗牌的人数起，他算{cutter_counts_as}，顺着出牌的方向数。
    why:
      en: The text has the count start from "oneself", just after it names the cutter. It gives a direction for taking the cards, and none for the count.
      fr: Le texte fait partir le compte de « soi-même », juste après avoir nommé celui qui coupe. Il indique un sens pour tirer les cartes, mais aucun pour le compte.
      zh: 原文刚提到校牌的人，紧接着就说从“自己”数起。它规定了拿牌的方向，却没说数人往哪边数。
    rival:
      en: It starts on the shuffler, or on the seat after the cutter, or it goes the other way round.
      fr: Le compte part de celui qui a battu les cartes, ou du joueur qui suit celui qui a coupé, ou bien il tourne dans l’autre sens.
      zh: 从洗牌的人数起；或者从校牌人的下家数起；或者反方向数。
    declare:
      - options: {dealer_count: shuffler}
      - rules: [{id: dealer/count-from, set: {cutter_counts_as: 0}}]
      - cannot

  - id: small-hand/seat
    title: {en: The small hand, fr: La petite main, zh: 小家}
    basis: stated
    needs: {has.small_hand: true}
    set: {small_hand_seat: 3, small_hand_cards: 5}
    text:
      en: The small hand (小家) is {small_hand_seat.words}, counting the dealer first, if so many play. That player gets {small_hand_cards.words}, and needs {small_hand_groups} groups.
      fr: La petite main (小家) est {small_hand_seat.words} en partant du donneur, si l’on est assez nombreux. Elle reçoit {small_hand_cards.words}, et doit former {small_hand_groups} groupes.
      zh: 头家算第一家，人够的话，{small_hand_seat.words}就是小家，拿{small_hand_cards.words}，凑{small_hand_groups}组。

  - id: small-hand/draw
    title: {en: Only the small hand draws, fr: Seule la petite main pioche, zh: 只有小家能摸牌}
    basis: stated
    needs: {has.small_hand: true}
    text:
      en: Only the small hand draws in place of a flip, and takes a turn after doing so.
      fr: Seule la petite main pioche au lieu de retourner, après quoi elle joue un tour.
      zh: 只有小家能把该翻的牌摸进手里，摸了就由他出牌。

  - id: small-hand/turn
    title: {en: When play reaches the small hand, fr: Le tour de la petite main, zh: 轮到小家}
    basis: ruling
    needs: {has.small_hand: true}
    option:
      name: small_hand_turn
      default: draw
      values:
        draw:
          text:
            en: When play reaches the small hand, that player does not flip, but must draw the top card of the stock into the hand.
            fr: "Quand le jeu arrive à la petite main, elle ne retourne pas : elle doit piocher la carte du dessus du talon."
            zh: 轮到小家时不翻牌，必须把最上面的一张底牌摸进手里。
        choose:
          text:
            en: When play reaches the small hand, that player chooses whether to flip the top card of the stock or to draw it, before seeing it and even after declaring. With an empty stock there is no choice, and the hand is void.
            fr: Quand le jeu arrive à la petite main, elle choisit de retourner ou de piocher la carte du dessus du talon, avant de la voir, et même après une annonce. Si le talon est vide, la manche est nulle sans qu’elle choisisse.
            zh: 轮到小家时，最上面的一张底牌是翻是摸，由他在看牌之前决定，报过牌也可以选。底牌没有了就不用选，直接黄庄。
    why:
      en: The text says that it may take the card, and shows no reason why it would rather show it to the others. Always drawing is not the most literal reading, which is small_hand_turn=choose.
      fr: Le texte dit que la petite main peut piocher la carte, et ne donne aucune raison pour qu’elle préfère la montrer aux autres. Toujours piocher n’est pas la lecture la plus littérale, qui est small_hand_turn=choose.
      zh: 原文说小家可以拿这张牌，也看不出他有什么理由宁愿翻给别家看。总是摸牌不是最贴近字面的理解，最贴近字面的是 small_hand_turn=choose。
    rival:
      en: The 小家 chooses each time.
      fr: La petite main choisit à chaque fois.
      zh: 小家每次都可以自行选择。
    declare: [{options: {small_hand_turn: choose}}]

  - id: small-hand/claims
    title: {en: The small hand's claims, fr: Les prises de la petite main, zh: 小家照样吃碰}
    basis: ruling
    needs: {has.small_hand: true}
    text:
      en: The small hand claims cards like anyone else.
      fr: La petite main prend les cartes offertes comme tout le monde.
      zh: 打出或翻出的牌，小家和别家一样可以要。
    why:
      en: The text gives it a privilege, and takes nothing away.
      fr: Le texte lui accorde un privilège, sans rien lui retirer.
      zh: 原文只是多给了小家一样好处，没说他少了什么。
    rival:
      en: It draws instead of eating.
      fr: Elle pioche au lieu de manger.
      zh: 小家只摸牌，不吃牌。
    declare: [cannot]

  - id: points/none
    title: {en: No points to count, fr: Pas de points à compter, zh: 不算点}
    basis: derived
    needs: {card_points: null, special_cards: false}
    text:
      en: There are no points to count, and no cards to lay aside.
      fr: Il n’y a ni points à compter ni cartes à mettre de côté.
      zh: 胡牌不看点数，也没有要搁在一旁的牌。
    why:
      en: Its deck has no jokers and its text asks only for pairs. The glossary of poker terms belongs to the 56-card game.
      fr: Le paquet de ce jeu n’a pas de jokers, et son texte n’exige que des paires. Le glossaire publié pour les cartes ordinaires concerne le jeu à 56 cartes.
      zh: 本玩法不用王，原文也只要求配对。扑克术语属于56张玩法。

  - id: fan/tianhu
    title: {en: Heavenly win (天胡), fr: Victoire céleste, zh: 天胡}
    basis: stated
    pattern: {when: {source: deal}, fan: 2}
    assumes: {when: {source: deal}}
    text:
      en: A win on the deal, called the heavenly win (天胡), {effects.words}.
      fr: Une victoire d’entrée, dite céleste (天胡), {effects.words}.
      zh: 起手胡叫天胡，{effects.words}。

  - id: fan/dihu
    title: {en: Earthly win (地胡), fr: Victoire terrestre, zh: 地胡}
    basis: stated
    pattern: {when: {source: {value: dihu}}, fan: 1}
    assumes: {when: {source: {value: dihu}}}
    text:
      en: The earthly win (地胡), on {dihu.words}, {effects.words}.
      fr: La victoire terrestre, sur {dihu.words}, {effects.words}.
      zh: 地胡（胡{dihu.words}）{effects.words}。

  - id: fan/three-held
    title: {en: Ranks held three times, fr: Trois cartes d’un même rang, zh: 三条}
    basis: stated
    pattern: {when: {kinds-held: 3}, fan: 1}
    assumes: {when: {kinds-held: 3}}
    text:
      en: Each rank that you hold exactly three times scores {fan} 番, counting your hand, your melds and the winning card together.
      fr: Chaque rang que l’on détient exactement trois fois vaut {fan} fan, en réunissant sa main, ses combinaisons et la carte gagnante.
      zh: 手里的、桌上的连同胡的那一张合起来看，一样的牌正好有三张，每种算{fan}番。

  - id: fan/four-held
    title: {en: Ranks held four times, fr: Quatre cartes d’un même rang, zh: 四条}
    basis: stated
    pattern: {when: {kinds-held: 4}, fan: 2}
    assumes: {when: {kinds-held: 4}}
    text:
      en: Each rank that you hold four times scores {fan} 番, counting your hand, your melds and the winning card together.
      fr: Chaque rang que l’on détient quatre fois vaut {fan} fan, en réunissant sa main, ses combinaisons et la carte gagnante.
      zh: 手里的、桌上的连同胡的那一张合起来看，一样的牌有四张，每种算{fan}番。

  - id: fan/chi-long-chao
    title: {en: The same pair three times, fr: La triple paire, zh: 吃龙抄}
    basis: derived
    needs: {fan/three-held.when: {kinds-held: 3}, fan/three-held.fan: true}
    text:
      en: The same pair made three times (吃龙抄) scores as two ranks held three times, and has no bonus of its own.
      fr: La triple paire (吃龙抄), c’est-à-dire la même paire formée trois fois, compte comme deux rangs détenus trois fois, sans fan de plus.
      zh: 同样的一对配了三次，叫吃龙抄，按两个三条算番，不另外加。
    why:
      en: Three pairs of 8 and 6 hold three 8s and three 6s, which already makes the 2 番 that the text gives.
      fr: Trois paires de 8 et de 6 contiennent trois 8 et trois 6, ce qui fait déjà les 2 fan que donne le texte.
      zh: 8配6配了三次，就有三张8和三张6，正好是原文所说的2番。

  - id: fan/small-hand
    title: {en: Small hand with two sets, fr: Petite main à deux séries, zh: 小家两套}
    basis: derived
    needs: {has.small_hand: true}
    option:
      name: small_hand_bonus
      default: any-two-sets
      values:
        any-two-sets:
          set: {bonus_set_sizes: [3, 4]}
          text: &sets
            en: The small hand scores {fan} 番 more for holding two or more ranks exactly {bonus_set_sizes} times each.
            fr: La petite main marque {fan} fan de plus si elle détient au moins deux rangs exactement {bonus_set_sizes} fois chacun.
            zh: 小家有两套或更多（一样的牌正好{bonus_set_sizes}张算一套），另加{fan}番。
        two-triples:
          set: {bonus_set_sizes: [3]}
          text: *sets
    pattern: {when: {small-hand: true, sets-held: {at-least: 2, sizes: {value: bonus_set_sizes}}}, fan: 1}
    assumes: {when: {small-hand: true, sets-held: {at-least: 2, sizes: {value: bonus_set_sizes}}}}
    why:
      en: The text makes its two threes 3 番, and its two fours with 报 and 地胡 7, where the plain sums are 2 and 6. With the default options that 7 is the most that it can reach, with no need of a cap.
      fr: Le texte lui compte 3 fan pour deux brelans, et 7 pour deux carrés avec l’annonce et la victoire terrestre, alors que les simples sommes font 2 et 6. Avec les options par défaut, ce 7 est le plus qu’elle puisse atteindre, sans qu’il faille de plafond.
      zh: 原文中，小家有两副三条得3番，两副四条连同报牌、地胡得7番，而直接相加只有2番和6番。按默认选项，7番本就是小家所能达到的最高番数，无须封顶。
