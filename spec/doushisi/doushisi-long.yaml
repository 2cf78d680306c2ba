# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-long
version: 1
extends: doushisi-shared
title:
  en: 斗十四 with long cards
  fr: Dou shisi aux cartes longues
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
      fr: Le texte de ce jeu ne mentionne aucune pioche. Sans elle, il manquerait une carte à une main où le brelan compte pour un groupe. On pioche aussi dans les jeux à 52 et à 56 cartes.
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
      en: Each hand is a game of its own, and the players may hold the call in any way they like.
      fr: Chaque manche se joue et se règle à part, et l’appel se fait comme la table l’entend.
      zh: 一局一结。怎样叫庄，大家商量着定。
    why:
      en: The text gives no procedure for the call.
      fr: Le texte ne donne aucune procédure pour cet appel.
      zh: 原文没有给出叫庄的具体办法。

  - id: gang/claim
    basis: derived
    source: 长牌版游戏术语
    why:
      en: The text ranks 杠 among the claims on a card, and likens it to mahjong's.
      fr: Le texte classe le carré parmi les façons de prendre une carte, et le compare à celui du mah-jong.
      zh: 原文排先后时把杠和胡、碰、吃排在一起，又把它比作麻将的杠。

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
      fr: Le texte fait venir la victoire d’une retourne, pour exclure les défausses. Il admet pourtant la victoire céleste après un vol, et ne dit rien des autres cartes de remplacement. Les admettre n’est pas la lecture la plus littérale, qui est hu_on_draw=false.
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
      en: The game uses a deck of {deck_size} long cards.
      fr: On joue avec un paquet de {deck_size} cartes longues.
      zh: 用一副长牌，共{deck_size}张。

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
      names: {
        1-1: 地牌, 1-2: 丁丁, 1-3: 和牌, 1-4: 幺四, 1-5: 猫猫, 1-6: 高脚, 2-2: 长二,
        2-3: 拐子, 2-4: 二红, 2-5: 黑七, 2-6: 平八, 3-3: 长三, 3-4: 红七, 3-5: 三五,
        3-6: 黑九, 4-4: 人牌, 4-5: 红九, 4-6: 四六, 5-5: 梅子, 5-6: 斧头, 6-6: 天牌}
    text:
      en: Like a domino, each card shows a throw of two dice, from 1-1 to 6-6, and there are {copies} copies of every throw. Each has a name, though the names vary from town to town.
      fr: Comme un domino, chaque carte figure un lancer de deux dés, de 1-1 à 6-6, et chaque lancer existe en {copies} exemplaires. Chacun porte un nom, qui varie d’une ville à l’autre.
      zh: 牌面和骨牌一样，是两颗骰子的组合，从地牌（1-1）到天牌（6-6），每种{copies}张。牌名各地叫法不一。
    why:
      en: The text gives only the number of cards and the name of the deck, 幺地人. This is the deck used in Sichuan.
      fr: Le texte ne donne que le nombre de cartes et le nom du paquet, yao di ren (幺地人). Le paquet décrit ici est celui en usage au Sichuan.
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
      en: In a pair, a card is worth its number of pips.
      fr: Dans une paire, une carte vaut son nombre de pastilles.
      zh: 配对时，牌上有几个圆点就算几。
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
      en: Only identical cards are of a kind. So 2-6 and 3-5 are both worth 8, but make no three or four together.
      fr: Seules des cartes identiques sont dites semblables. Ainsi, 2-6 et 3-5 valent toutes deux 8, mais ne font ensemble ni brelan ni carré.
      zh: 牌面完全相同才算一样的牌。2-6和3-5虽然都算8，却不能凑在一起碰、杠。
    otherwise:
      en: Only identical cards are of a kind.
      fr: Seules des cartes identiques sont dites semblables.
      zh: 牌面完全相同才算一样的牌。
    why:
      en: The text asks for cards that are the same, and the cards have different names and faces.
      fr: Le texte exige des cartes identiques, or celles-ci diffèrent par le nom comme par le dessin.
      zh: 原文要求牌相同，而这些牌的名称和牌面都不一样。
    rival:
      en: All cards of one value are of a kind.
      fr: Toutes les cartes de même valeur sont semblables.
      zh: 牌值相同，就算一样的牌。
    declare: [cannot]

  - id: dealer/call
    title: {en: Calling for the dealer, fr: L’appel du donneur, zh: 叫庄}
    basis: stated
    needs: {next_dealer: null}
    text:
      en: Before each hand, one player's call (叫庄) settles who deals.
      fr: Avant chaque manche, l’appel d’un joueur (叫庄) désigne le donneur.
      zh: 每局由一人叫庄，定出庄家。

  - id: group/identical-sevens
    title: {en: Identical sevens, fr: Deux sept identiques, zh: 两张一样的七}
    basis: ruling
    option:
      name: identical_sevens
      default: true
      values:
        "true":
          text:
            en: Two identical cards are a pair too, if they make {pair_sum}.
            fr: Deux cartes identiques font aussi la paire, si elles totalisent {pair_sum}.
            zh: 两张一模一样的牌，加起来是{pair_sum}，也算一对。
        "false":
          text:
            en: Two identical cards are never a pair, in the hand or for eating, even if they make {pair_sum}.
            fr: Deux cartes identiques ne font jamais la paire, ni en main ni pour manger, même si elles totalisent {pair_sum}.
            zh: 两张一模一样的牌，即使加起来是{pair_sum}也不算一对，在手里不算，也不能吃。
    why:
      en: The text asks nothing of a pair but its sum.
      fr: Le texte n’exige d’une paire que sa somme.
      zh: 原文讲配对，只要求两张加起来够数。
    rival:
      en: Identical cards serve for 碰 only, so a pair needs two different ones.
      fr: "Les cartes identiques ne servent qu’au brelan : une paire demande donc deux cartes différentes."
      zh: 一样的牌只能用来碰，配对要用两张不同的牌。
    declare: [{options: {identical_sevens: false}}]

  - id: special/cards
    title: {en: The special cards, fr: Les cartes spéciales, zh: 要偷的牌}
    basis: stated
    source: 长牌版游戏术语
    set: {special_cards: [1-2, 5-6]}
    text:
      en: The special cards, which never stay in a hand, are {special_cards.words}.
      fr: Les cartes spéciales, qui ne restent jamais en main, sont {special_cards.words}.
      zh: "{special_cards.words}是特殊牌，不能留在手里。"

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
      en: Every 1 and every 4 is printed in red, and so are half the pips of 6-6.
      fr: Les 1 et les 4 sont imprimés en rouge, ainsi que la moitié des pastilles du 6-6.
      zh: 牌面上的幺和四是红的，天牌（6-6）的圆点有一半是红的。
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
            en: A card scores one point for each of its red pips.
            fr: Une carte rapporte un point par pastille rouge.
            zh: 一张牌有几个红点，就算几点。
        red-pips-doubled:
          set: {card_points: {value: red_pips}, wholly_red: [1-1, 1-4, 4-4], wholly_red_times: 2}
          assumes: {card_points: {value: red_pips}, wholly_red: [1-1, 1-4, 4-4]}
          text:
            en: A card scores one point for each of its red pips, multiplied by {wholly_red_times} if it is wholly red ({wholly_red}).
            fr: Une carte rapporte un point par pastille rouge, multiplié par {wholly_red_times} si elle est entièrement rouge ({wholly_red}).
            zh: 一张牌有几个红点，就算几点；通体红点的牌（{wholly_red}）再乘以{wholly_red_times}。
        all-pips:
          set: {card_points: {value: card_values}}
          assumes: {card_points: *pips}
          text:
            en: A card scores one point for each of its pips, red or black.
            fr: Une carte rapporte un point par pastille, rouge ou noire.
            zh: 一张牌有几个圆点，就算几点，不分红黑。
    why:
      en: The text never says what a point is. Six pairs always hold 84 pips, so a minimum makes sense only for the red ones, which the 56-card game counts too.
      fr: "Le texte ne dit jamais ce qu’est un point. Six paires totalisent toujours 84 pastilles : un minimum n’a donc de sens que pour les rouges, et le jeu à 56 cartes compte lui aussi le rouge."
      zh: 原文从没说什么是点。六对牌的圆点加起来必定是84，所以只有数红点，规定至少多少点才有意义；56张玩法也只算红的。
    rival:
      en: Every pip counts, or the wholly red cards count twice, as on the server mingshenhk/ma.
      fr: Toutes les pastilles comptent, ou bien les cartes entièrement rouges comptent double, comme sur le serveur mingshenhk/ma.
      zh: 所有圆点都算；或者像 mingshenhk/ma 服务器那样，通体红点的牌加倍计算。
    declare: [{options: {points: all-pips}}, {options: {points: red-pips-doubled}}]

  - id: points/set-floor
    title: {en: Least worth of a three or a four, fr: Le plancher des brelans et carrés, zh: 三条、四条保底}
    basis: ruling
    needs: {set_floor: true}
    option: {name: set_floor, default: 0, range: [0, 1000], probe: [4, 10, 16]}
    text:
      en: A three or a four on the table scores the points of its cards, but never less than {set_floor}.
      fr: Un brelan ou un carré posé rapporte les points de ses cartes, mais jamais moins de {set_floor}.
      zh: 桌上的三条或四条按各张的点数合计，最少算{set_floor}点。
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
    needs: {has.special_cards: true}
    option:
      name: aside_points
      default: true
      values:
        "true":
          text:
            en: The cards that you have laid aside add their points to yours.
            fr: Les cartes que l’on a mises de côté ajoutent leurs points au total.
            zh: 自己偷出的牌也算点。
        "false":
          text:
            en: The cards that you have laid aside score no points.
            fr: Les cartes mises de côté ne rapportent pas de points.
            zh: 偷出的牌不算点。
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
      zh: 起手胡也要够点。

  - id: points/dihu
    title: {en: Points for the earthly win, fr: Les points de la victoire terrestre, zh: 地胡也要够点}
    basis: derived
    source: 长牌版游戏术语
    needs: {fan/dihu: true, fan/dihu.waives_points: false}
    text:
      en: The earthly win (地胡) needs its points too.
      fr: La victoire terrestre exige elle aussi le minimum de points.
      zh: 地胡同样要够点。
    why:
      en: The text calls it a win, and excuses no win from the points, not even 天胡.
      fr: Le texte en fait une victoire, et n’en dispense aucune des points, pas même la victoire céleste.
      zh: 原文把它算作胡牌，而任何胡法都没有免除点数要求，连天胡也不例外。

  - id: fan/tianhu
    title: {en: Heavenly win (天胡), fr: Victoire céleste, zh: 天胡}
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: deal}, fan: 3}
    assumes: {when: {source: deal}}
    text:
      en: A win on the deal, called the heavenly win (天胡), {effects.words}.
      fr: Une victoire d’entrée, dite céleste (天胡), {effects.words}.
      zh: 起手胡叫天胡，{effects.words}。

  - id: fan/dihu
    title: {en: Earthly win (地胡), fr: Victoire terrestre, zh: 地胡}
    basis: stated
    source: 长牌版游戏术语
    pattern: {when: {source: {value: dihu}}, fan: 2}
    assumes: {when: {source: {value: dihu}}}
    text:
      en: The earthly win (地胡), on {dihu.words}, {effects.words}.
      fr: La victoire terrestre, sur {dihu.words}, {effects.words}.
      zh: 地胡（胡{dihu.words}）{effects.words}。

  - id: piao/doubles
    title: {en: Raising, fr: Jouer gros, zh: 漂}
    basis: stated
    source: 长牌版游戏术语
    set: {piao_times: 2}
    text:
      en: Before the cards are dealt, each player may raise (漂), which multiplies what they win or lose by {piao_times}.
      fr: Avant la donne, chacun peut choisir de jouer gros (漂), ce qui multiplie ses gains et ses pertes par {piao_times}.
      zh: 发牌之前，各家可以选择漂，漂了输赢都乘以{piao_times}。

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
            en: If the winner and a loser have both raised (漂), what that loser owes is multiplied twice, once for each.
            fr: Si le gagnant et un perdant jouent gros tous les deux, la dette de ce perdant est multipliée deux fois, une pour chacun.
            zh: 赢家和某个输家都漂了，这一家该付的要乘两次，各算各的漂。
        once:
          text:
            en: If the winner and a loser have both raised (漂), what that loser owes is multiplied only once.
            fr: Si le gagnant et un perdant jouent gros tous les deux, la dette de ce perdant n’est multipliée qu’une fois.
            zh: 赢家和某个输家都漂了，这一家该付的只乘一次。
    why:
      en: The text doubles a player's wins and losses without saying how two such choices combine. Each should have its effect.
      fr: Le texte double les gains et les pertes d’un joueur sans dire comment deux de ces choix se cumulent. Chacun doit produire son effet.
      zh: 原文说漂了输赢加倍，却没说两家都漂怎么算。两家的漂理应都算数。
    rival:
      en: A payment doubles once if either player chose it.
      fr: Un paiement double une seule fois dès que l’un des deux joueurs l’a choisi.
      zh: 只要有一方漂，这笔输赢就加倍，但只加倍一次。
    declare: [{options: {piao: once}}]
