# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-poker52
version: 1
extends: doushisi-poker
title:
  en: 斗十四 with 52 poker cards
  fr: 斗十四 à 52 cartes de poker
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
    assumes: {}
    text:
      en: The dealer is dealt {dealer_cards} cards and each other player but the 小家 {other_cards}. The rest are the stock, {full_stock} cards at a full table.
      fr: Le donneur reçoit {dealer_cards} cartes, et chacun des autres joueurs {other_cards}, à l’exception du 小家 (petite main). Le reste forme le talon, soit {full_stock} cartes à une table complète.
      zh: 庄家起手{dealer_cards}张，除小家外每位闲家起手{other_cards}张。其余的牌作为底牌，满桌时共{full_stock}张。

  - id: table/order
    basis: derived
    why:
      en: The text has the cards taken counter-clockwise, and uses the same order of seats for play.
      fr: Le texte fait prendre les cartes dans le sens inverse des aiguilles d’une montre, et garde cet ordre des places pour le jeu.
      zh: 原文规定按逆时针方向取牌，行牌时用的也是同一座次。

  - id: opening/order
    why:
      en: The text has the dealer speak first, and gives the others no order. Playing order is the natural one.
      fr: Le texte fait parler le donneur en premier, sans fixer d’ordre pour les autres. L’ordre du jeu s’impose.
      zh: 原文规定庄家先表态，未规定其余各家的先后。按行牌次序最为自然。

  - id: tou/like-peng
    why:
      en: The two look the same on the table. But the text speaks of a fourth card only for a three made by 碰, so this is not the most literal reading, which is gang_on_stolen=false.
      fr: "Sur la table, rien ne les distingue. Mais le texte ne parle d’une quatrième carte que pour un brelan formé par 碰 : ce n’est donc pas la lecture la plus littérale, qui est gang_on_stolen=false."
      zh: 两者摆在桌上并无不同。但原文只说碰成的三条可以巴，所以这不是最贴近字面的理解，最贴近字面的是 gang_on_stolen=false。

  - id: bao/ready
    rival:
      en: It is enough to be one card from complete, even where a house rule would stop that hand from winning.
      fr: Il suffit d’être à une carte de la main complète, même si une règle maison empêcherait cette main de gagner.
      zh: 只差一张成牌即可，哪怕按自定规则这手牌不能胡。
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
      fr: Le texte compte chaque figure séparément, et obtient les 7 番 du 小家 en additionnant des figures différentes.
      zh: 原文对三条、四条逐个计番，小家的7番也是把几种番相加得来的。

  - id: deck/values
    basis: derived
    why:
      en: This game's text pairs a 3 with a jack and a 4 with a 10, which fits the values of the 56-card game.
      fr: Le texte de ce jeu apparie un 3 avec un valet et un 4 avec un 10, ce qui s’accorde avec les valeurs du jeu à 56 cartes.
      zh: 本玩法的原文以3配J、以4配10，与56张玩法的牌值相符。

  - id: group/count
    basis: derived
    assumes: {has.equal_groups: true}
    text:
      en: A complete hand has {groups} groups, melds included, except that of the 小家.
      fr: Une main complète compte {groups} groupes, combinaisons comprises, sauf celle du 小家.
      zh: 除小家外，成牌共有{groups}组，亮牌计算在内。
    why:
      en: The text gives no number of groups, but the cards dealt make that many pairs.
      fr: Le texte ne donne pas le nombre de groupes, mais les cartes distribuées forment ce nombre de paires.
      zh: 原文没有给出组数，但按发牌的张数，正好是这么多个配对。

  - id: gang/forms
    basis: derived
    why:
      en: The text defines 杠 as a card added to a three, and describes no other kind.
      fr: Le texte définit le 杠 comme une carte ajoutée à un brelan, et n’en décrit aucune autre forme.
      zh: 原文把杠定义为在三条上加一张，没有描述别的杠法。

  - id: gang/claim
    basis: ruling
    why: &no-direct-gang
      en: This game's text has no direct 杠. A table that allows one plays it as the other two games do.
      fr: Le texte de ce jeu ne connaît pas le 杠 direct. Une table qui l’autorise le joue comme dans les deux autres jeux.
      zh: 本玩法的原文没有直接开杠。牌桌若允许，就照另外两种玩法来打。
    rival: &own-direct-gang
      en: Such a table allows only the claim of a fourth card, or only four from the hand.
      fr: Une telle table n’autorise que la réclamation d’une quatrième carte, ou bien que le carré tiré de la main.
      zh: 这样的牌桌只允许杠打出或翻出的第四张；或者只允许亮出手中的四条。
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
      en: Where the game has 杠, a player who has drawn for a 碰, for a 杠 or as the 小家 may add a card from the hand to a three that they made by 碰.
      fr: Si le jeu admet le 杠, un joueur qui vient de piocher pour un 碰, pour un 杠 ou en tant que 小家 peut ajouter une carte de sa main à un brelan qu’il a formé par 碰.
      zh: 玩法设杠时，因碰、杠而补牌之后，或作为小家摸牌之后，可以把一张手牌巴到自己碰成的三条上。

  - id: gang/after-tou
    why:
      en: The text lists the draws that allow it, and a steal is not among them, but then it has no steal during a turn. Treating all draws alike is not the most literal reading, which is gang_after_tou=false.
      fr: Le texte énumère les pioches qui le permettent, et le vol n’y figure pas, mais il ne connaît pas non plus de vol en cours de tour. Traiter toutes les pioches de même n’est pas la lecture la plus littérale, qui est gang_after_tou=false.
      zh: 原文列出了哪些摸牌之后可以巴，其中没有偷牌，不过原文本来也没有回合内偷牌的情形。对各种摸牌一视同仁不是最贴近字面的理解，最贴近字面的是 gang_after_tou=false。

  - id: gang/added-draw
    basis: derived
    why:
      en: The text has a card taken into the hand after a 杠. The four is still one group, so one card keeps the count.
      fr: "Le texte fait prendre une carte en main après un 杠. Le carré ne compte toujours que pour un groupe : avec une carte, le compte est bon."
      zh: 原文提到杠牌时要拿牌入手。四条仍然只算一组，补一张，张数正好。

  - id: source/dihu
    basis: ruling
    why:
      en: This game's text scores 地胡 without defining it. The first discard is the matching win of the other poker game.
      fr: Le texte de ce jeu donne une valeur au 地胡 sans le définir. La victoire sur la première défausse en est le pendant dans l’autre jeu à cartes de poker.
      zh: 本玩法的原文给地胡定了番，却没有下定义。另一种扑克玩法中与之对应的，是胡首张出牌。
    rival:
      en: It is a win on the first flip, as with long cards.
      fr: C’est une victoire sur la première retourne, comme avec les cartes longues.
      zh: 与长牌玩法一样，地胡指胡首张翻牌。
    declare: [{options: {dihu: first-flip}}]

  - id: pay/losers
    basis: derived
    why:
      en: The text has a discarder at a table of four pay what three players would owe.
      fr: À une table de quatre, le texte fait payer à l’auteur de la défausse ce que devraient trois joueurs.
      zh: 原文规定，四人局中放炮者要承担三家的份额。

  # The rules of this game alone.
  - id: dealer/cutter
    title: {en: Shuffling and cutting, fr: Battre et couper, zh: 洗牌与校牌}
    basis: stated
    needs: {next_dealer: cut}
    set: {cutters: [next, opposite]}
    assumes: {cutters: [next, opposite]}
    text:
      en: The last winner shuffles. The next seat cuts or, at a table of four, the opposite one may.
      fr: Le dernier gagnant bat les cartes. Le joueur suivant coupe ; à une table de quatre, ce peut aussi être celui d’en face.
      zh: 洗牌的是上一局的赢家，切牌的是其下家；四人局中也可以由其对家切牌。

  - id: dealer/cut
    title: {en: Cutting for the deal, fr: La coupe désigne le donneur, zh: 校牌定头家}
    basis: stated
    set: {next_dealer: cut}
    assumes: {next_dealer: cut}
    text:
      en: The value of the cut card is counted round the table, and the seat reached deals.
      fr: "On compte la valeur de la carte de coupe autour de la table : le joueur sur qui le compte s’arrête est le donneur."
      zh: 按切出那张牌的牌值绕桌数人，最后数到的一家坐庄。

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
            en: It starts with {cutter_counts_as} on the cutter.
            fr: Il commence à {cutter_counts_as} sur celui qui a coupé.
            zh: 从切牌者数起，切牌者算{cutter_counts_as}。
        shuffler:
          text:
            en: It starts with {cutter_counts_as} on the shuffler.
            fr: Il commence à {cutter_counts_as} sur celui qui a battu les cartes.
            zh: 从洗牌者数起，洗牌者算{cutter_counts_as}。
    text:
      en: The count goes in playing order.
      fr: Le compte suit l’ordre du jeu.
      zh: 数人依行牌顺序进行。
    why:
      en: The text has the count start from "oneself", just after it names the cutter. It gives a direction for taking the cards, and none for the count.
      fr: Le texte fait partir le compte de « soi-même », juste après avoir nommé celui qui coupe. Il indique un sens pour prendre les cartes, mais aucun pour le compte.
      zh: 原文刚提到切牌者，紧接着就说从“自己”数起。它规定了取牌的方向，却没有规定数人的方向。
    rival:
      en: It starts on the shuffler, or on the seat after the cutter, or it goes the other way round.
      fr: Le compte part de celui qui a battu les cartes, ou du joueur qui suit celui qui a coupé, ou bien il tourne dans l’autre sens.
      zh: 从洗牌者数起；或者从切牌者的下家数起；或者反方向数。
    declare:
      - options: {dealer_count: shuffler}
      - rules: [{id: dealer/count-from, set: {cutter_counts_as: 0}}]
      - cannot

  - id: small-hand/seat
    title: {en: The small hand, fr: La petite main, zh: 小家}
    basis: stated
    set: {small_hand_seat: 3, small_hand_cards: 5}
    text:
      en: Seat {small_hand_seat}, when it is taken, is the 小家. It is dealt {small_hand_cards} cards, and so needs {small_hand_groups} groups.
      fr: Le joueur de la place {small_hand_seat}, si elle est occupée, est le 小家 (petite main). Il reçoit {small_hand_cards} cartes, et doit donc former {small_hand_groups} groupes.
      zh: "{small_hand_seat}号位有人时，该家就是小家。小家起手{small_hand_cards}张，因此须凑成{small_hand_groups}组。"

  - id: small-hand/draw
    title: {en: Only the small hand draws, fr: Seule la petite main pioche, zh: 只有小家能摸牌}
    basis: stated
    text:
      en: The 小家, and nobody else, may take its card into the hand instead of flipping it. It then takes a turn.
      fr: Le 小家, et lui seul, peut piocher sa carte au lieu de la retourner. Il joue ensuite un tour.
      zh: 唯独小家可以不翻牌，而把这张牌摸入手中，随后进行一个回合。

  - id: small-hand/turn
    title: {en: When play reaches the small hand, fr: Le tour de la petite main, zh: 轮到小家}
    basis: ruling
    option:
      name: small_hand_turn
      default: draw
      values:
        draw:
          text:
            en: It always draws.
            fr: Il la pioche toujours.
            zh: 小家总是把它摸入手中。
        choose:
          text:
            en: Before seeing the card it chooses to draw or to flip, even if it has declared. With an empty stock the hand is void first.
            fr: Avant de la voir, il choisit de la piocher ou de la retourner, même s’il a annoncé. Si le talon est vide, la manche est nulle avant ce choix.
            zh: 小家在看牌之前选择摸牌还是翻牌，报过牌也可以选。若底牌已空，则不作选择，直接黄庄。
    text:
      en: When play reaches the 小家, the top card of the stock is its own.
      fr: Quand le jeu arrive au 小家, la carte du dessus du talon lui revient.
      zh: 轮到小家时，底牌顶端的一张归他处置。
    why:
      en: The text says that it may take the card, and shows no reason why it would rather show it to the others. Always drawing is not the most literal reading, which is small_hand_turn=choose.
      fr: Le texte dit qu’il peut prendre la carte, et ne donne aucune raison pour qu’il préfère la montrer aux autres. Toujours piocher n’est pas la lecture la plus littérale, qui est small_hand_turn=choose.
      zh: 原文说小家可以拿这张牌，也看不出他有什么理由宁愿翻给别家看。总是摸牌不是最贴近字面的理解，最贴近字面的是 small_hand_turn=choose。
    rival:
      en: The 小家 chooses each time.
      fr: Le 小家 choisit à chaque fois.
      zh: 小家每次都可以自行选择。
    declare: [{options: {small_hand_turn: choose}}]

  - id: small-hand/claims
    title: {en: The small hand's claims, fr: Les prises de la petite main, zh: 小家照样吃碰}
    basis: ruling
    text:
      en: The 小家 claims cards like anyone else.
      fr: Le 小家 réclame les cartes comme tout autre joueur.
      zh: 小家与其他各家一样可以要牌。
    why:
      en: The text gives it a privilege, and takes nothing away.
      fr: Le texte lui accorde un privilège, sans rien lui retirer.
      zh: 原文只给了小家一项特权，并未取消他的任何权利。
    rival:
      en: It draws instead of eating.
      fr: Il pioche au lieu de manger.
      zh: 小家只摸牌，不吃牌。
    declare: [cannot]

  - id: points/none
    title: {en: No points to count, fr: Pas de points à compter, zh: 不算点}
    basis: derived
    needs: {card_points: null, special_cards: false}
    text:
      en: This game has no special cards and counts no points, so a complete hand needs none.
      fr: "Ce jeu n’a pas de cartes spéciales et ne compte pas de points : une main complète n’en a donc pas besoin."
      zh: 本玩法没有特殊牌，也不计点数，胡牌没有点数要求。
    why:
      en: Its deck has no jokers and its text asks only for pairs. The glossary of poker terms belongs to the 56-card game.
      fr: Son paquet n’a pas de jokers, et son texte n’exige que des paires. Le glossaire des cartes de poker concerne le jeu à 56 cartes.
      zh: 本玩法不用王，原文也只要求配对。扑克术语属于56张玩法。

  - id: fan/tianhu
    title: {en: Heavenly win (天胡), fr: Victoire céleste, zh: 天胡}
    basis: stated
    pattern: {when: {source: deal}, fan: 2}
    assumes: {when: {source: deal}}
    text:
      en: A win on the deal (天胡) {effects.words}.
      fr: Une victoire d’entrée (天胡, victoire céleste) {effects.words}.
      zh: 起手胡称为天胡，{effects.words}。

  - id: fan/dihu
    title: {en: Earthly win (地胡), fr: Victoire terrestre, zh: 地胡}
    basis: stated
    pattern: {when: {source: {value: dihu}}, fan: 1}
    assumes: {when: {source: {value: dihu}}}
    text:
      en: 地胡 {effects.words}.
      fr: Le 地胡 {effects.words}.
      zh: 地胡{effects.words}。

  - id: fan/three-held
    title: {en: Ranks held three times, fr: Trois cartes d’un même rang, zh: 三条}
    basis: stated
    pattern: {when: {kinds-held: 3}, fan: 1}
    assumes: {when: {kinds-held: 3}}
    text:
      en: Each rank held exactly three times, over the concealed cards, the melds and the winning card, scores {fan} 番.
      fr: Chaque rang détenu exactement trois fois, en comptant les cartes cachées, les combinaisons et la carte gagnante, vaut {fan} 番.
      zh: 把手牌、亮牌和所胡的那张牌合在一起看，同种牌恰有三张的，每种计{fan}番。

  - id: fan/four-held
    title: {en: Ranks held four times, fr: Quatre cartes d’un même rang, zh: 四条}
    basis: stated
    pattern: {when: {kinds-held: 4}, fan: 2}
    assumes: {when: {kinds-held: 4}}
    text:
      en: Each rank held four times, over the concealed cards, the melds and the winning card, scores {fan} 番.
      fr: Chaque rang détenu quatre fois, en comptant les cartes cachées, les combinaisons et la carte gagnante, vaut {fan} 番.
      zh: 把手牌、亮牌和所胡的那张牌合在一起看，同种牌有四张的，每种计{fan}番。

  - id: fan/chi-long-chao
    title: {en: The same pair three times, fr: La triple paire, zh: 吃龙抄}
    basis: derived
    needs: {fan/three-held.when: {kinds-held: 3}, fan/three-held.fan: true}
    text:
      en: 吃龙抄, the same pair made three times, scores for its two ranks and has no bonus of its own.
      fr: Le 吃龙抄, qui consiste à former trois fois la même paire, compte pour ses deux rangs et ne donne aucune prime propre.
      zh: 吃龙抄即同样的配对做成三次，只按其中两种牌的张数计番，不另加番。
    why:
      en: Three pairs of 8 and 6 hold three 8s and three 6s, which already makes the 2 番 that the text gives.
      fr: Trois paires de 8 et de 6 contiennent trois 8 et trois 6, ce qui fait déjà les 2 番 que donne le texte.
      zh: 三个8与6的配对含有三张8和三张6，已经正好是原文所说的2番。

  - id: fan/small-hand
    title: {en: Small hand with two sets, fr: Petite main à deux séries, zh: 小家两套}
    basis: derived
    option:
      name: small_hand_bonus
      default: any-two-sets
      values:
        any-two-sets:
          set: {bonus_set_sizes: [3, 4]}
          text: &sets
            en: A set is a rank held exactly {bonus_set_sizes} times.
            fr: Une série est un rang détenu exactement {bonus_set_sizes} fois.
            zh: 同种牌恰有{bonus_set_sizes}张，算一套。
        two-triples:
          set: {bonus_set_sizes: [3]}
          text: *sets
    pattern: {when: {small-hand: true, sets-held: {at-least: 2, sizes: {value: bonus_set_sizes}}}, fan: 1}
    assumes: {when: {small-hand: true, sets-held: {at-least: 2, sizes: {value: bonus_set_sizes}}}}
    text:
      en: The 小家 scores {fan} 番 more for holding at least two sets.
      fr: Le 小家 marque {fan} 番 de plus s’il détient au moins deux séries.
      zh: 小家持有至少两套同种牌时，另加{fan}番。
    why:
      en: The text makes its two threes 3 番, and its two fours with 报 and 地胡 7, where the plain sums are 2 and 6. With the default options that 7 is the most that it can reach, with no need of a cap.
      fr: Le texte lui compte 3 番 pour deux brelans, et 7 pour deux carrés avec 报 et 地胡, alors que les simples sommes font 2 et 6. Avec les options par défaut, ce 7 est le plus qu’il puisse atteindre, sans qu’il faille de plafond.
      zh: 原文中，小家有两副三条得3番，两副四条连同报牌、地胡得7番，而直接相加只有2番和6番。按默认选项，7番本就是小家所能达到的最高番数，无须封顶。
