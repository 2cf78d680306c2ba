# yaml-language-server: $schema=../schema/rules.schema.json
name: doushisi-poker56
version: 1
extends: doushisi-poker
title:
  en: 斗十四 with 56 poker cards
  fr: Dou shisi à 56 cartes
  zh: 斗十四（56张扑克）
source: 扑克规则一
options: {bao: false}
omit: [source/dihu]
omit_options: [first_flip]

rules:
  # Shared rules that have another basis or source in this game.
  - {id: deal/hands, set: {dealer_cards: 8, other_cards: 7}}
  - {id: group/pair, source: 扑克版游戏术语}
  - {id: group/complete, source: 扑克版游戏术语}
  - {id: group/count, source: 扑克版游戏术语}
  - {id: stock/steal-end, basis: stated, source: 扑克版游戏术语}
  - {id: stock/peng-end, basis: stated, source: 扑克版游戏术语}
  - {id: special/steal, source: 扑克版游戏术语}
  - {id: special/no-group, source: 扑克版游戏术语}
  - {id: flip/next, basis: stated}
  - {id: claim/window, basis: stated}
  - {id: chi/pair, source: 扑克版游戏术语}
  - {id: peng/two-alike, source: 扑克版游戏术语}
  - {id: peng/draw, source: 扑克版游戏术语}
  - {id: gang/forms, source: 扑克版游戏术语}
  - {id: gang/four-in-hand, source: 扑克版游戏术语}
  - {id: points/count, source: 扑克版游戏术语}
  - {id: points/inclusive, source: 扑克版游戏术语}
  - id: points/minimum
    source: 扑克版游戏术语
    option: {name: min_points, default: 20, range: [0, 1000], probe: [0, 15, 19, 21, 25]}
  - id: points/dealer-minimum
    source: 扑克版游戏术语
    option: {name: dealer_min_points, default: 20, range: [0, 1000], probe: [0, 15, 19, 21, 25, 26]}

  - id: table/players
    basis: derived
    why:
      en: The hands and the stock that the text gives use up its 56 cards only with four players.
      fr: Les mains et le talon indiqués par le texte n’épuisent ses 56 cartes qu’à quatre joueurs.
      zh: 按原文给出的各家张数和底牌张数，只有四人才正好用完56张牌。

  - id: deck/cards
    basis: derived
    why:
      en: The text counts 56 poker cards, and names the usual ranks and suits.
      fr: Le texte compte 56 cartes à jouer, et nomme les rangs et les enseignes ordinaires.
      zh: 原文说用56张扑克牌，提到的数字、字母和花色也都是普通扑克的。

  - id: deck/kinds
    basis: derived
    why:
      en: The text asks for cards that are the same, and its deck has only one card of each rank and suit.
      fr: Le texte exige des cartes identiques, or son paquet n’a qu’une carte par rang et par enseigne.
      zh: 原文要求牌相同，而数字、花色都相同的牌，整副里只有一张。

  - id: table/fewer-players
    basis: ruling
    why:
      en: The text deals for four, yet offers the dealer's discard to "the other two". Nothing in the play depends on the number.
      fr: Le texte décrit la donne pour quatre, mais offre la défausse du donneur aux « deux autres ». Rien ne dépend du nombre de joueurs dans le déroulement du jeu.
      zh: 原文按四人发牌，却又说庄家出牌后由另外“两家”表态。打法并不取决于人数。
    rival:
      en: The game needs a full table, or three players only.
      fr: Il faut une table complète, ou bien exactement trois joueurs.
      zh: 必须满桌；或者只能三人玩。
    declare:
      - rules: [{id: table/fewer-players, set: {smaller_tables: []}}]
      - rules: [{id: table/players, set: {table_sizes: [3]}}, {id: table/fewer-players, set: {smaller_tables: []}}]

  - id: bao/allowed
    basis: ruling
    why:
      en: Neither this game's rules nor its glossary mention a declaration.
      fr: Ni les règles de ce jeu ni son glossaire ne mentionnent d’annonce.
      zh: 本玩法的规则和术语都没有提到报牌。
    rival:
      en: Players may declare, as in the other two games.
      fr: Les joueurs peuvent annoncer, comme dans les deux autres jeux.
      zh: 与另外两种玩法一样，可以报牌。
    declare: [{options: {bao: true}}]

  - id: opening/hu-after-steal
    source: 扑克版游戏术语
    why:
      en: The long-card text says so. This game's text speaks only of a hand that is complete straight from the deal, so this is not the most literal reading, which is hu_after_steal=draw.
      fr: "Le texte des cartes longues le dit. Celui de ce jeu ne parle que d’une main complète dès la donne : ce n’est donc pas la lecture la plus littérale, qui est hu_after_steal=draw."
      zh: 长牌的原文有此规定。本玩法的原文只提到发完牌就已经配齐，所以这不是最贴近字面的理解，最贴近字面的是 hu_after_steal=draw。

  - id: gang/own-flip
    why:
      en: This game's text lets a 杠 take another player's card, and does not tell a three in the hand from one on the table. It also likens 杠 to mahjong's, where only your own card joins a three on the table. Following mahjong is not the most literal reading, which is add_to_three=any-card.
      fr: Le texte de ce jeu permet de faire un carré avec la carte d’un autre, sans distinguer le brelan en main du brelan posé. Il compare aussi le carré à celui du mah-jong, où l’on ne complète un brelan posé qu’avec sa propre carte. Suivre le mah-jong n’est pas la lecture la plus littérale, qui est add_to_three=any-card.
      zh: 本玩法的原文允许杠别家的牌，没有区分三条在手里还是在桌上；同时又把杠比作麻将的杠，而麻将里加杠只能用自己的牌。依照麻将不是最贴近字面的理解，最贴近字面的是 add_to_three=any-card。

  - id: source/first-flip
    declare: [cannot, cannot]

  # The rules of this game alone.
  - id: deck/jokers
    title: {en: Jokers, fr: Les jokers, zh: 加几张王}
    basis: derived
    needs: {jokers: true}
    option: {name: jokers, default: 4, range: [0, 18], probe: [0, 2, 6, 18]}
    text:
      en: Add {jokers.words}, for {deck_size} cards in all.
      fr: On y ajoute {jokers.words}, soit {deck_size} cartes en tout.
      zh: 另加{jokers.words}，一共{deck_size}张。
    why:
      en: The text counts 56 cards, and its glossary mentions jokers.
      fr: Le texte compte 56 cartes, et son glossaire mentionne les jokers.
      zh: 原文说共有56张牌，术语部分又提到了大小王。

  - id: deck/glossary
    title: {en: The published glossary, fr: Le glossaire publié, zh: 原文的扑克术语}
    basis: derived
    source: 扑克版游戏术语
    text:
      en: The published glossary of terms for playing cards, with its jokers and red points, belongs to this game and not to the 52-card one.
      fr: Le glossaire publié pour les cartes ordinaires, avec ses jokers et ses points rouges, concerne ce jeu et non celui à 52 cartes.
      zh: 原文的扑克术语讲到王和红点，只适用于这种玩法，不适用于52张的。
    why:
      en: Of the two poker games, only this one has jokers and counts points.
      fr: Des deux jeux qui emploient un paquet ordinaire, seul celui-ci a des jokers et compte des points.
      zh: 两种扑克玩法中，只有本玩法用王并计点数。

  - id: dealer/winner
    title: {en: Who deals next, fr: Le donneur suivant, zh: 下一局谁坐庄}
    basis: ruling
    set: {next_dealer: winner}
    option:
      name: dealer_succession
      default: winner
      values:
        winner:
          text:
            en: The winner deals the next hand.
            fr: Le gagnant donne à la manche suivante.
            zh: 谁胡牌，下一局谁坐庄。
        rotate:
          text:
            en: The deal passes to the next player after every hand, whoever won it, and even if nobody did.
            fr: Après chaque manche, la donne passe au joueur suivant, quel que soit le gagnant, et même s’il n’y en a pas.
            zh: 轮流坐庄：不论谁胡，也不论是否黄庄，下一局都由庄家的下家坐庄。
    assumes: {next_dealer: winner}
    why:
      en: The text does not say who deals. In Sichuan mahjong the first winner does.
      fr: Le texte ne dit pas qui donne. Au mah-jong du Sichuan, c’est le premier gagnant.
      zh: 原文没说由谁坐庄。四川麻将由最先胡牌的一家坐庄。
    rival:
      en: The deal goes round the table, or is settled by a cut.
      fr: On donne à tour de rôle, ou bien la coupe désigne le donneur.
      zh: 轮流坐庄，或者校牌定庄。
    declare:
      - options: {dealer_succession: rotate}
      - rules:
          - {id: dealer/cutter, set: {cutters: [next]}, text: {zh: 下家校牌}}
          - {id: dealer/cut, set: {next_dealer: cut}, text: {zh: 校牌定庄}}
          - {id: dealer/count-from, set: {cutter_counts_as: 1}, text: {zh: 从校牌的人数起}}

  - id: special/cards
    title: {en: Jokers never pair, fr: Les jokers ne se marient pas, zh: 王要偷}
    basis: derived
    source: 扑克版游戏术语
    needs: {has.special_cards: true}
    set: {special_cards: [JOKER]}
    assumes: {special_cards: [JOKER]}
    text:
      en: The jokers are special cards, which never stay in a hand.
      fr: Les jokers sont des cartes spéciales, qui ne restent jamais en main.
      zh: 王是特殊牌，不能留在手里。
    why:
      en: The text has certain cards stolen, and the jokers are the only ones that it leaves out of the groups.
      fr: Le texte fait voler certaines cartes, et les jokers sont les seules qu’il exclut des groupes.
      zh: 原文规定某些牌要偷，而被它排除在各组之外的只有王。

  - id: special/not-wild
    title: {en: Jokers are not wild, fr: Le joker ne remplace rien, zh: 王不是百搭}
    basis: ruling
    source: 扑克版游戏术语
    needs: {jokers: true}
    text:
      en: A joker is not wild, and has neither colour nor points.
      fr: Un joker ne remplace aucune carte, et n’a ni couleur ni points.
      zh: 王不能当百搭，不分红黑，也不算点。
    why:
      en: The text gives jokers no value, and lists the cards of each colour without them.
      fr: Le texte ne donne aucune valeur aux jokers, et énumère sans eux les cartes de chaque couleur.
      zh: 原文没有给王定牌值，列举红牌和黑牌时也不含王。
    rival:
      en: Jokers stand for any card, or the red ones count as red.
      fr: Les jokers remplacent n’importe quelle carte, ou bien les jokers rouges comptent comme des cartes rouges.
      zh: 王可以代替任何牌；或者红色的王算红牌。
    declare: [cannot, cannot]

  - id: points/cards
    title: {en: The points of each card, fr: Les points des cartes, zh: 每张牌几点}
    basis: stated
    source: 扑克版游戏术语
    set:
      counted_colour: red
      card_points: {A: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 6, 7: 7, 8: 8, 9: 9, 10: 10, J: 1, Q: 1, K: 1}
    text:
      en: "Only the {counted_colour.words} score points: {card_points.words}."
      fr: "Seules les {counted_colour.words} rapportent des points : {card_points.words}."
      zh: 只有{counted_colour.words}算点：{card_points.words}。

  - id: waiver/all-red
    title: {en: All red (全红), fr: Tout rouge, zh: 全红}
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {all-one-colour: red}, waives_points: true}
    assumes: {when: {all-one-colour: red}}
    text:
      en: A hand that is all red (全红), melds and winning card included, {effects.words}.
      fr: Une main toute rouge (全红), combinaisons et carte gagnante comprises, {effects.words}.
      zh: 手里的、桌上的连同胡的那一张都是红牌，叫全红，{effects.words}。

  - id: waiver/all-black
    title: {en: All black (全黑), fr: Tout noir, zh: 全黑}
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {all-one-colour: black}, waives_points: true}
    assumes: {when: {all-one-colour: black}}
    text:
      en: A hand that is all black (全黑), melds and winning card included, {effects.words}.
      fr: Une main toute noire (全黑), combinaisons et carte gagnante comprises, {effects.words}.
      zh: 手里的、桌上的连同胡的那一张都是黑牌，叫全黑，{effects.words}。

  - id: waiver/tianzou
    title: {en: Win on the deal (天走), fr: Victoire d’entrée, zh: 天走}
    basis: stated
    source: 扑克版游戏术语
    pattern: {when: {source: deal}, waives_points: true}
    assumes: {when: {source: deal}}
    text:
      en: A win on the deal (天走) {effects.words}.
      fr: Une victoire d’entrée (天走) {effects.words}.
      zh: 庄家起手胡叫天走，{effects.words}。

  - id: waiver/jiedi
    title: {en: Win on the first discard (接地), fr: Victoire sur la première défausse, zh: 接地}
    basis: stated
    source: 扑克版游戏术语
    needs: {hu_on_discard: true}
    pattern: {when: {source: first-discard}, waives_points: true}
    assumes: {when: {source: first-discard}}
    text:
      en: A win on the first discard (接地) {effects.words}.
      fr: Une victoire sur la première défausse (接地) {effects.words}.
      zh: 胡庄家打出的第一张叫接地，{effects.words}。

  - id: waiver/pairs-needed
    title: {en: Pairs are still needed, fr: Les paires restent exigées, zh: 不看点也要配齐}
    basis: derived
    source: 扑克版游戏术语
    text:
      en: A hand that needs no points must still be complete.
      fr: Une main dispensée de points doit tout de même être complète.
      zh: 不看点数的牌，照样要配齐才能胡。
    why:
      en: The text describes each of these patterns as a hand that has won, or whose groups are made.
      fr: Le texte décrit chacune de ces figures comme une main qui a gagné, ou dont les groupes sont formés.
      zh: 原文讲这几种牌时，说的都是已经胡了或已经配齐的牌。

  - id: fan/all-red
    title: {en: Bonus for all red (全红), fr: Les fan du tout rouge, zh: 全红加番}
    basis: ruling
    pattern: {when: {meets: waiver/all-red}, fan: 3}
    assumes: {when: {meets: {all-one-colour: red}}}
    text:
      en: An all-red hand (全红) {effects.words}.
      fr: Une main toute rouge {effects.words}.
      zh: 全红{effects.words}。
    why: &custom
      en: The text has no payments. This value comes from a rules page of 2017, as the public repository yuanjialu1111-gif/doushisi summarises it.
      fr: Le texte ne prévoit aucun paiement. Cette valeur vient d’une page de règles de 2017, telle que la résume le dépôt public yuanjialu1111-gif/doushisi.
      zh: 原文没讲怎么算账。这个番数出自2017年的一份规则网页，依据的是公开仓库 yuanjialu1111-gif/doushisi 对它的整理。
    rival: &other-custom
      en: Other tables give it another value, or none.
      fr: D’autres tables lui donnent une autre valeur, ou aucune.
      zh: 别的牌桌另定番数，或者不计番。
    declare:
      - rules: [{id: fan/all-red, pattern: {fan: 2}}]
      - rules: [{id: fan/all-red, pattern: {fan: 0}}]

  - id: fan/all-black
    title: {en: Bonus for all black (全黑), fr: Les fan du tout noir, zh: 全黑加番}
    basis: ruling
    pattern: {when: {meets: waiver/all-black}, fan: 3}
    assumes: {when: {meets: {all-one-colour: black}}}
    text:
      en: An all-black hand (全黑) {effects.words}.
      fr: Une main toute noire {effects.words}.
      zh: 全黑{effects.words}。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/all-black, pattern: {fan: 2}}]
      - rules: [{id: fan/all-black, pattern: {fan: 0}}]

  - id: fan/tianzou
    title: {en: Bonus for the deal (天走), fr: Les fan de la victoire d’entrée, zh: 天走加番}
    basis: ruling
    pattern: {when: {meets: waiver/tianzou}, fan: 3}
    assumes: {when: {meets: {source: deal}}}
    text:
      en: A win on the deal (天走) {effects.words}.
      fr: Une victoire d’entrée {effects.words}.
      zh: 天走{effects.words}。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/tianzou, pattern: {fan: 2}}]
      - rules: [{id: fan/tianzou, pattern: {fan: 0}}]

  - id: fan/jiedi
    title: {en: Bonus for the first discard (接地), fr: Les fan de la première défausse, zh: 接地加番}
    basis: ruling
    needs: {hu_on_discard: true}
    pattern: {when: {meets: waiver/jiedi}, fan: 3}
    assumes: {when: {meets: {source: first-discard}}}
    text:
      en: A win on the first discard (接地) {effects.words}.
      fr: Une victoire sur la première défausse {effects.words}.
      zh: 接地{effects.words}。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/jiedi, pattern: {fan: 2}}]
      - rules: [{id: fan/jiedi, pattern: {fan: 0}}]

  - id: fan/three-laid
    title: {en: Threes on the table, fr: Brelans posés, zh: 桌上的三条}
    basis: ruling
    pattern: {when: {melds-of: 3}, fan: 1}
    assumes: {when: {melds-of: 3}}
    text:
      en: Each three of a kind on the table scores {fan} 番.
      fr: Chaque brelan posé vaut {fan} fan.
      zh: 桌上每有一副三条，算{fan}番。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/three-laid, pattern: {fan: 2}}]
      - rules: [{id: fan/three-laid, pattern: {fan: 0}}]

  - id: fan/four-laid
    title: {en: Fours on the table, fr: Carrés posés, zh: 桌上的杠}
    basis: ruling
    needs: {gang: {not: none}}
    pattern: {when: {melds-of: 4}, fan: 2}
    assumes: {when: {melds-of: 4}}
    text:
      en: Each four of a kind on the table scores {fan} 番.
      fr: Chaque carré posé vaut {fan} fan.
      zh: 桌上每有一副杠，算{fan}番。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/four-laid, pattern: {fan: 3}}]
      - rules: [{id: fan/four-laid, pattern: {fan: 0}}]

  - id: fan/joker
    title: {en: Jokers laid aside, fr: Jokers mis de côté, zh: 偷到的王}
    basis: ruling
    needs: {has.special_cards: true}
    pattern: {when: {laid-aside: true}, fan: 1}
    assumes: {when: {laid-aside: true}, special_cards: [JOKER]}
    text:
      en: Each joker that the winner has laid aside scores {fan} 番.
      fr: Chaque joker mis de côté par le gagnant vaut {fan} fan.
      zh: 赢家每偷一张王，算{fan}番。
    why: *custom
    rival: *other-custom
    declare:
      - rules: [{id: fan/joker, pattern: {fan: 2}}]
      - rules: [{id: fan/joker, pattern: {fan: 0}}]

  - id: fan/exact-points
    title: {en: Exactly the minimum, fr: Les fan du minimum exact, zh: 刚好够点加番}
    basis: ruling
    option: {name: exact_points_fan, default: 0, range: [0, 1000], probe: [1, 2, 3]}
    pattern: {when: {exact-points: true}, fan: {value: exact_points_fan}}
    assumes: {when: {exact-points: true}}
    text:
      en: A hand with exactly its minimum of points {effects.words}.
      fr: Une main qui a tout juste son minimum de points {effects.words}.
      zh: 点数不多不少刚好够，{effects.words}。
    why:
      en: The text has no such bonus.
      fr: Le texte n’accorde aucun fan pour cela.
      zh: 原文没有这项奖励。
    rival:
      en: Hitting the minimum exactly earns a bonus, of 3 番 on the server yuanjialu1111-gif/doushisi.
      fr: "Atteindre tout juste le minimum rapporte des fan : 3 sur le serveur yuanjialu1111-gif/doushisi."
      zh: 点数恰好等于下限时有奖励，yuanjialu1111-gif/doushisi 服务器计3番。
    declare: [{options: {exact_points_fan: 3}}]
