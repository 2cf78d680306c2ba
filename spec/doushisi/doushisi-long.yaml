# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-long
version: 1
extends: doushisi-shared
title:
  en: 斗十四 with long cards
  fr: 斗十四 aux cartes longues
  zh: 斗十四（长牌）
source: 长牌规则
options: {chi_from: own-flip, hu_on_discard: false}
omit_options: [hu_after_steal]

rules:
  # Shared rules that have another basis or source in this game.
  - {id: table/players, source: 长牌版游戏术语}
  - {id: deal/hands, set: {dealer_cards: 12, other_cards: 11}}
  - {id: group/pair, source: 长牌版游戏术语}
  - {id: group/complete, source: 长牌版游戏术语}
  - {id: group/count, source: 长牌版游戏术语}
  - {id: stock/steal-end, basis: stated, source: 长牌版游戏术语}
  - {id: special/steal, source: 长牌版游戏术语}
  - {id: special/no-group, source: 长牌版游戏术语}
  - {id: opening/hu, source: 长牌版游戏术语}
  - {id: opening/hu-after-steal, basis: stated, source: 长牌版游戏术语}
  - {id: bao/allowed, source: 长牌版游戏术语}
  - {id: bao/no-melds, source: 长牌版游戏术语}
  - {id: bao/discard-drawn, source: 长牌版游戏术语}
  - {id: claim/priority, basis: stated}
  - {id: chi/pair, source: 长牌版游戏术语}
  - {id: peng/two-alike, source: 长牌版游戏术语}
  - {id: gang/forms, source: 长牌版游戏术语}
  - {id: gang/four-in-hand, source: 长牌版游戏术语}
  - {id: source/first-flip, source: 长牌版游戏术语}
  - {id: source/dihu, source: 长牌版游戏术语}
  - {id: points/count, source: 长牌版游戏术语}
  - id: points/minimum
    option: {name: min_points, default: 28, range: [0, 1000], probe: [0, 20, 27, 29, 40]}
  - id: points/dealer-minimum
    option: {name: dealer_min_points, default: 30, range: [0, 1000], probe: [0, 28, 29, 31, 40, 41]}

  - id: peng/draw
    basis: ruling
    source: 长牌版游戏术语
    why:
      en: This game's text mentions no draw. Without one, a hand in which a three is one group would be a card short. The poker games draw too.
      fr: Le texte de ce jeu ne mentionne aucune pioche. Sans elle, il manquerait une carte à une main où le brelan compte pour un groupe. On pioche aussi dans les jeux à cartes de poker.
      zh: 本玩法的原文没有提到补牌。但三条只算一组，不补就少一张牌。扑克玩法也都要补牌。
    rival:
      en: Nothing is drawn, as in mahjong.
      fr: On ne pioche pas, comme au mah-jong.
      zh: 像麻将那样，碰牌之后不补牌。
    declare: [{rules: [{id: peng/draw, set: {peng_draws: 0}}]}]

  - id: group/meld
    source: 长牌版游戏术语
    why:
      en: The text counts a winning hand in groups, and of all that is laid on the table it leaves out only the special cards.
      fr: Le texte compte la main gagnante en groupes et, de tout ce qui est posé sur la table, n’exclut que les cartes spéciales.
      zh: 原文按组数判定胡牌，而摆在桌上的牌中，只把特殊牌排除在外。

  - id: dealer/first
    needs: {next_dealer: null}
    text:
      en: Each hand is a game of its own. The table holds the call for its dealer in any way that it likes.
      fr: Chaque manche est une partie à elle seule. La table procède comme elle l’entend à l’appel qui en désigne le donneur.
      zh: 每一局单独算一场游戏。怎样叫庄，由同桌玩家商定。
    why:
      en: The text gives no procedure for the call.
      fr: Le texte ne donne aucune procédure pour cet appel.
      zh: 原文没有给出叫庄的具体办法。

  - id: gang/claim
    basis: derived
    source: 长牌版游戏术语
    why:
      en: The text ranks 杠 among the claims on a card, and likens it to mahjong's.
      fr: Le texte classe le 杠 parmi les réclamations sur une carte, et le compare à celui du mah-jong.
      zh: 原文把杠列入要牌的优先级，又把它比作麻将的杠。

  - id: points/inclusive
    basis: ruling
    why:
      en: The text says both. Its rules say "at least" and its glossary "more than". The glossary uses the same words for the 56-card minimum, which it then includes.
      fr: "Le texte dit les deux : « au moins » dans ses règles, « plus de » dans son glossaire. Celui-ci emploie les mêmes mots pour le minimum du jeu à 56 cartes, qu’il déclare ensuite inclus."
      zh: 原文两种说法都有：规则部分写的是“至少”，术语部分写的是“超过”。术语部分对56张玩法的下限也用“超过”，随即又注明含下限在内。
    rival:
      en: A hand needs more than the minimum.
      fr: Il faut dépasser le minimum.
      zh: 点数必须超过下限。
    declare: [{options: {min_points: 29, dealer_min_points: 31}}]

  - id: win/on-draw
    why:
      en: The text has wins come from flips, to rule out discards. Yet it lets 天胡 follow a steal, and does not mention other replacements. Allowing them is not the most literal reading, which is hu_on_draw=false.
      fr: Le texte fait venir la victoire d’une retourne, pour exclure les défausses. Il admet pourtant le 天胡 après un vol, et ne dit rien des autres cartes de remplacement. Les admettre n’est pas la lecture la plus littérale, qui est hu_on_draw=false.
      zh: 原文规定胡翻出的牌，意在排除打出的牌。但它又允许偷牌之后天胡，对其他补牌则只字未提。允许胡补牌不是最贴近字面的理解，最贴近字面的是 hu_on_draw=false。
    rival:
      en: The text is taken at its word, and only a flip or the deal can win.
      fr: "On prend le texte au mot : on ne gagne que sur une retourne ou d’entrée."
      zh: 严格按原文字面，只能胡翻出的牌或起手胡。
    declare: [{options: {hu_on_draw: false}}]

  # The rules of this game alone.
  - id: deck/size
    title: {en: The deck, fr: Le paquet, zh: 用牌}
    basis: stated
    text:
      en: The deck has {deck_size} long cards.
      fr: Le paquet compte {deck_size} cartes longues.
      zh: 整副长牌共{deck_size}张。

  - id: deck/cards
    title: {en: The long cards, fr: Les cartes longues, zh: 牌面与牌名}
    basis: ruling
    set:
      copies: 4
      kinds: [1-1, 1-2, 1-3, 1-4, 1-5, 1-6, 2-2, 2-3, 2-4, 2-5, 2-6, 3-3, 3-4, 3-5, 3-6, 4-4, 4-5, 4-6, 5-5, 5-6, 6-6]
      names: {
        1-1: 地牌, 1-2: 丁丁, 1-3: 和牌, 1-4: 幺四, 1-5: 猫猫, 1-6: 高脚, 2-2: 长二,
        2-3: 拐子, 2-4: 二红, 2-5: 黑七, 2-6: 平八, 3-3: 长三, 3-4: 红七, 3-5: 三五,
        3-6: 黑九, 4-4: 人牌, 4-5: 红九, 4-6: 四六, 5-5: 梅子, 5-6: 斧头, 6-6: 天牌}
    assumes:
      kinds: [1-1, 1-2, 1-3, 1-4, 1-5, 1-6, 2-2, 2-3, 2-4, 2-5, 2-6, 3-3, 3-4, 3-5, 3-6, 4-4, 4-5, 4-6, 5-5, 5-6, 6-6]
    text:
      en: "Each card shows a throw of two dice, and there are {copies} copies of every throw. Their names, which vary from town to town, are: {names}."
      fr: "Chaque carte figure un lancer de deux dés, et chaque lancer existe en {copies} exemplaires. Voici leurs noms, qui varient d’une ville à l’autre : {names}."
      zh: 每张牌的牌面是两颗骰子的一种组合，每种组合各{copies}张。牌名各地叫法不一，这里采用：{names}。
    why:
      en: The text gives only the number of cards and the name of the deck, 幺地人. This is the deck used in Sichuan.
      fr: Le texte ne donne que le nombre de cartes et le nom du paquet, 幺地人. Celui-ci est le paquet en usage au Sichuan.
      zh: 原文只给出了张数和这副牌的名称“幺地人”。这里采用四川通行的那副牌。
    rival:
      en: Another local deck of the same size is meant.
      fr: Il s’agit d’un autre paquet local, comptant autant de cartes.
      zh: 原文指的是张数相同的另一种地方牌。
    declare: [{values: [kinds, copies, card_values, red_pips]}]

  - id: deck/values
    title: {en: Card values, fr: La valeur des cartes, zh: 牌值}
    basis: ruling
    set:
      card_values: {
        1-1: 2, 1-2: 3, 1-3: 4, 1-4: 5, 1-5: 6, 1-6: 7, 2-2: 4,
        2-3: 5, 2-4: 6, 2-5: 7, 2-6: 8, 3-3: 6, 3-4: 7, 3-5: 8,
        3-6: 9, 4-4: 8, 4-5: 9, 4-6: 10, 5-5: 10, 5-6: 11, 6-6: 12}
    assumes:
      card_values: &pips {
        1-1: 2, 1-2: 3, 1-3: 4, 1-4: 5, 1-5: 6, 1-6: 7, 2-2: 4,
        2-3: 5, 2-4: 6, 2-5: 7, 2-6: 8, 3-3: 6, 3-4: 7, 3-5: 8,
        3-6: 9, 4-4: 8, 4-5: 9, 4-6: 10, 5-5: 10, 5-6: 11, 6-6: 12}
    text:
      en: "A card's value is its number of pips: {card_values}."
      fr: "La valeur d’une carte est son nombre de pastilles : {card_values}."
      zh: 每张牌的牌值就是牌面上圆点的个数：{card_values}。
    why:
      en: The text adds cards up without saying what each is worth.
      fr: Le texte additionne les cartes sans dire ce que vaut chacune.
      zh: 原文把牌相加，却没有说每张牌算多少。
    rival:
      en: Some cards have a conventional value, or can stand for others.
      fr: Certaines cartes ont une valeur conventionnelle, ou peuvent en remplacer d’autres.
      zh: 某些牌另有约定的牌值，或者可以代替别的牌。
    declare: [{values: [card_values]}, cannot]

  - id: deck/kinds
    title: {en: Cards of a kind, fr: Les cartes semblables, zh: 什么算一样的牌}
    basis: ruling
    assumes: {card_values: *pips}
    text:
      en: Only copies of one card are of a kind. So 2-6 and 3-5 pair with the same cards, but make no set together.
      fr: Seuls les exemplaires d’une même carte sont de même sorte. Ainsi, 2-6 et 3-5 s’apparient avec les mêmes cartes, mais ne forment ensemble ni brelan ni carré.
      zh: 牌面完全一样才算同种牌。因此2-6和3-5虽然能与同样的牌配对，却不能合成三条或四条。
    otherwise:
      en: Only copies of one card are of a kind.
      fr: Seuls les exemplaires d’une même carte sont de même sorte.
      zh: 牌面完全一样才算同种牌。
    why:
      en: The text asks for cards that are the same, and the cards have different names and faces.
      fr: Le texte exige des cartes identiques, or celles-ci diffèrent par le nom comme par le dessin.
      zh: 原文要求牌相同，而这些牌的名称和牌面都不一样。
    rival:
      en: All cards of one value are of a kind.
      fr: Toutes les cartes de même valeur sont de même sorte.
      zh: 牌值相同就算同种牌。
    declare: [cannot]

  - id: dealer/call
    title: {en: Calling for the dealer, fr: L’appel du donneur, zh: 叫庄}
    basis: stated
    needs: {next_dealer: null}
    text:
      en: One player's call (叫庄) settles who deals each hand.
      fr: À chaque manche, l’appel d’un joueur (叫庄) désigne le donneur.
      zh: 每局的庄家经一人叫庄产生。

  - id: group/identical-sevens
    title: {en: Identical sevens, fr: Deux sept identiques, zh: 两张一样的七}
    basis: ruling
    option:
      name: identical_sevens
      default: true
      values:
        "true":
          text:
            en: They are a pair.
            fr: Ils forment une paire.
            zh: 这样的两张牌算配对。
        "false":
          text:
            en: They are no pair, in the hand or for 吃.
            fr: Ils ne forment pas une paire, ni en main ni pour un 吃.
            zh: 这样的两张牌不算配对，在手中不算，也不能用来吃。
    text:
      en: Two copies of one card may add up to {pair_sum}.
      fr: Il arrive que deux exemplaires d’une même carte totalisent {pair_sum}.
      zh: 两张同种牌的牌值之和可能正好是{pair_sum}。
    why:
      en: The text asks nothing of a pair but its sum.
      fr: Le texte n’exige d’une paire que sa somme.
      zh: 原文对配对只要求两张牌之和，别无其他。
    rival:
      en: Identical cards serve for 碰 only, so a pair needs two different ones.
      fr: "Les cartes identiques ne servent qu’au 碰 : une paire demande donc deux cartes différentes."
      zh: 同种牌只能用来碰，配对须用两张不同的牌。
    declare: [{options: {identical_sevens: false}}]

  - id: special/cards
    title: {en: The special cards, fr: Les cartes spéciales, zh: 要偷的牌}
    basis: stated
    source: 长牌版游戏术语
    set: {special_cards: [1-2, 5-6]}
    text:
      en: "The special cards are: {special_cards}."
      fr: "Les cartes spéciales sont les suivantes : {special_cards}."
      zh: 特殊牌为：{special_cards}。

  - id: points/red-pips
    title: {en: The red pips, fr: Les pastilles rouges, zh: 红点}
    basis: ruling
    set:
      red_pips: {
        1-1: 2, 1-2: 1, 1-3: 1, 1-4: 5, 1-5: 1, 1-6: 1, 2-2: 0,
        2-3: 0, 2-4: 4, 2-5: 0, 2-6: 0, 3-3: 0, 3-4: 4, 3-5: 0,
        3-6: 0, 4-4: 8, 4-5: 4, 4-6: 4, 5-5: 0, 5-6: 0, 6-6: 6}
    assumes:
      red_pips: {
        1-1: 2, 1-2: 1, 1-3: 1, 1-4: 5, 1-5: 1, 1-6: 1, 2-2: 0,
        2-3: 0, 2-4: 4, 2-5: 0, 2-6: 0, 3-3: 0, 3-4: 4, 3-5: 0,
        3-6: 0, 4-4: 8, 4-5: 4, 4-6: 4, 5-5: 0, 5-6: 0, 6-6: 6}
    text:
      en: "Every 1 and every 4 is red, and so are half the pips of 6-6. The red pips of each card are: {red_pips}."
      fr: "Tous les 1 et tous les 4 sont rouges, ainsi que la moitié des pastilles du 6-6. Voici le nombre de pastilles rouges de chaque carte : {red_pips}."
      zh: 牌面上的1和4都是红点，6-6的圆点也有一半是红点。各牌的红点数为：{red_pips}。
    why:
      en: The text does not describe the cards. These are the colours of the Sichuan deck, as of Chinese dice and dominoes.
      fr: Le texte ne décrit pas les cartes. Ces couleurs sont celles du paquet du Sichuan, comme celles des dés et des dominos chinois.
      zh: 原文没有描述牌面。这是四川长牌的配色，与中国的骰子、骨牌一致。
    rival:
      en: A deck printed in other colours counts differently.
      fr: Un paquet imprimé dans d’autres couleurs se compte autrement.
      zh: 配色不同的牌，算法也不同。
    declare: [{values: [red_pips]}]

  - id: points/cards
    title: {en: The points of each card, fr: Les points des cartes, zh: 每张牌几点}
    basis: ruling
    option:
      name: points
      default: red-pips
      values:
        red-pips:
          set: {card_points: {value: red_pips}}
          assumes: {card_points: {value: red_pips}}
          text:
            en: They are its red pips.
            fr: Ce sont ses pastilles rouges.
            zh: 点数即牌上的红点数。
        red-pips-doubled:
          set: {card_points: {value: red_pips}, wholly_red: [1-1, 1-4, 4-4], wholly_red_times: 2}
          assumes: {card_points: {value: red_pips}, wholly_red: [1-1, 1-4, 4-4]}
          text:
            en: They are its red pips, multiplied by {wholly_red_times} for a wholly red card ({wholly_red}).
            fr: Ce sont ses pastilles rouges, multipliées par {wholly_red_times} si la carte est entièrement rouge ({wholly_red}).
            zh: 点数即牌上的红点数，通体红点的牌（{wholly_red}）再乘以{wholly_red_times}。
        all-pips:
          set: {card_points: {value: card_values}}
          assumes: {card_points: *pips}
          text:
            en: They are all its pips.
            fr: Ce sont toutes ses pastilles.
            zh: 点数即牌上全部圆点的个数。
    text:
      en: Each card is worth some points.
      fr: Chaque carte vaut un certain nombre de points.
      zh: 每张牌都有各自的点数。
    why:
      en: The text never says what a point is. Six pairs always hold 84 pips, so a minimum makes sense only for the red ones, which the 56-card game counts too.
      fr: "Le texte ne dit jamais ce qu’est un point. Six paires totalisent toujours 84 pastilles : un minimum n’a donc de sens que pour les rouges, et le jeu à 56 cartes compte lui aussi le rouge."
      zh: 原文从未说明什么是点。六个配对的圆点总数必定是84，所以只有数红点，下限才有意义；56张玩法也只算红色。
    rival:
      en: Every pip counts, or the wholly red cards count twice, as on the server mingshenhk/ma.
      fr: Toutes les pastilles comptent, ou bien les cartes entièrement rouges comptent double, comme sur le serveur mingshenhk/ma.
      zh: 所有圆点都算；或者像 mingshenhk/ma 服务器那样，通体红点的牌加倍计算。
    declare: [{options: {points: all-pips}}, {options: {points: red-pips-doubled}}]

  - id: points/set-floor
    title: {en: Least worth of a three or a four, fr: Le plancher des brelans et carrés, zh: 三条、四条保底}
    basis: ruling
    option: {name: set_floor, default: 0, range: [0, 1000], probe: [4, 10, 16]}
    text:
      en: A three or a four on the table is worth the points of its cards, and never less than {set_floor}.
      fr: Un brelan ou un carré posé vaut les points de ses cartes, et jamais moins de {set_floor}.
      zh: 亮出的三条或四条按各张牌的点数合计，最低算{set_floor}点。
    why:
      en: The text gives sets no value of their own.
      fr: Le texte ne donne aucune valeur propre aux brelans et aux carrés.
      zh: 原文没有给三条和四条另定点数。
    rival:
      en: A set is worth at least 10, as on the server mingshenhk/ma.
      fr: Un brelan ou un carré vaut au moins 10, comme sur le serveur mingshenhk/ma.
      zh: 像 mingshenhk/ma 服务器那样，三条或四条最低算10点。
    declare: [{options: {set_floor: 10}}]

  - id: points/aside
    title: {en: Points laid aside, fr: Les points mis de côté, zh: 偷牌的点数}
    basis: ruling
    option:
      name: aside_points
      default: true
      values:
        "true":
          text:
            en: Their points count for that player.
            fr: Leurs points comptent pour ce joueur.
            zh: 其点数计入该玩家的点数。
        "false":
          text:
            en: Their points do not count.
            fr: Leurs points ne comptent pas.
            zh: 其点数不计。
    text:
      en: Cards laid aside stay in front of the player who stole them.
      fr: Les cartes mises de côté restent devant le joueur qui les a volées.
      zh: 搁在一旁的特殊牌留在偷牌者面前。
    why:
      en: The text leaves these cards out of the groups, and then adds up all the points.
      fr: Le texte exclut ces cartes des groupes, puis additionne tous les points.
      zh: 原文先把这些牌排除在各组之外，接着却要求合计全部点数。
    rival:
      en: They are left out of the points as well.
      fr: Elles sont aussi exclues du compte des points.
      zh: 这些牌同样不计点数。
    declare: [{options: {aside_points: false}}]

  - id: points/tianhu
    title: {en: Points for a win on the deal, fr: Les points de la victoire d’entrée, zh: 天胡也要够点}
    basis: stated
    source: 长牌版游戏术语
    needs: {sources.waived.deal: false}
    text:
      en: A win on the deal needs its points, like any other.
      fr: Une victoire d’entrée exige le minimum de points, comme toute autre.
      zh: 起手胡与其他胡法一样，点数也须足够。

  - id: points/dihu
    title: {en: Points for the earthly win, fr: Les points de la victoire terrestre, zh: 地胡也要够点}
    basis: derived
    source: 长牌版游戏术语
    needs: {fan/dihu: true, fan/dihu.waives_points: false}
    text:
      en: 地胡 needs its points too.
      fr: Le 地胡 exige lui aussi le minimum de points.
      zh: 地胡的点数同样须足够。
    why:
      en: The text calls it a win, and excuses no win from the points, not even 天胡.
      fr: Le texte en fait une victoire, et n’en dispense aucune des points, pas même le 天胡.
      zh: 原文把它算作胡牌，而任何胡法都没有免除点数要求，连天胡也不例外。

  - id: fan/tianhu
    title: {en: Heavenly win (天胡), fr: Victoire céleste, zh: 天胡}
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: deal}, fan: 3}
    assumes: {when: {source: deal}}
    text:
      en: A win on the deal (天胡) {effects.words}.
      fr: Une victoire d’entrée (天胡, victoire céleste) {effects.words}.
      zh: 起手胡称为天胡，{effects.words}。

  - id: fan/dihu
    title: {en: Earthly win (地胡), fr: Victoire terrestre, zh: 地胡}
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: {value: dihu}}, fan: 2}
    assumes: {when: {source: {value: dihu}}}
    text:
      en: 地胡 {effects.words}.
      fr: Le 地胡 {effects.words}.
      zh: 地胡{effects.words}。

  - id: piao/doubles
    title: {en: Raising, fr: Jouer gros, zh: 漂}
    basis: stated
    source: 长牌版游戏术语
    set: {piao_times: 2}
    text:
      en: Before the deal each player may choose 漂, which multiplies their wins and losses by {piao_times}.
      fr: Avant la distribution, chaque joueur peut choisir le 漂 (surenchère), qui multiplie ses gains et ses pertes par {piao_times}.
      zh: 发牌前，每位玩家可以选择漂，漂者的输赢都乘以{piao_times}。

  - id: piao/both
    title: {en: When both have raised, fr: Quand les deux jouent gros, zh: 两家都漂}
    basis: ruling
    source: 长牌版游戏术语
    option:
      name: piao
      default: each
      values:
        each:
          text:
            en: What that loser owes is multiplied once for each of them.
            fr: Ce que doit ce perdant est alors multiplié une fois pour chacun des deux.
            zh: 此时该输家应付的数额要乘两次，双方的漂各算一次。
        once:
          text:
            en: What that loser owes is multiplied only once.
            fr: Ce que doit ce perdant n’est alors multiplié qu’une fois.
            zh: 此时该输家应付的数额只乘一次。
    text:
      en: The winner and a loser may both have chosen 漂.
      fr: Il arrive que le gagnant et un perdant aient tous deux choisi le 漂.
      zh: 赢家和某个输家可能都选择了漂。
    why:
      en: The text doubles a player's wins and losses without saying how two such choices combine. Each should have its effect.
      fr: Le texte double les gains et les pertes d’un joueur sans dire comment deux de ces choix se cumulent. Chacun doit produire son effet.
      zh: 原文规定漂者输赢加倍，却未说明双方都漂时如何计算。两人的选择理应各自生效。
    rival:
      en: A payment doubles once if either player chose it.
      fr: Un paiement double une seule fois dès que l’un des deux joueurs l’a choisi.
      zh: 只要有一方漂，这笔输赢就加倍，但只加倍一次。
    declare: [{options: {piao: once}}]
