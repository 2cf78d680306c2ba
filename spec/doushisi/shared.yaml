# yaml-language-server: $schema=../schema/rules.schema.json
# What the three games share. Each game's own file raises a ruling to `stated` where its text has it.
name: doushisi-shared
abstract: true
engine: cards
published: 斗十四游戏规则
terms: {hu: 胡, gang: 杠, peng: 碰, chi: 吃}
chapters: [table, deck, deal, dealer, group, stock, special, opening, tou, bao, turn, flip, small-hand,
  claim, chi, peng, gang, win, source, points, waiver, fan, pay, piao]

rules:
  - id: table/players
    title: {en: Number of players, fr: Nombre de joueurs, zh: 人数}
    basis: stated
    set: {table_sizes: [4]}
    text:
      en: The game is for {table_sizes} players.
      fr: On joue à {table_sizes}.
      zh: "{table_sizes}个人玩。"

  - id: table/fewer-players
    title: {en: Fewer players, fr: À moins de joueurs, zh: 人不够时}
    basis: ruling
    set: {smaller_tables: [2, 3]}
    text:
      en: It may also be played by {smaller_tables}, with the same deck and hands.
      fr: On peut aussi jouer à {smaller_tables}, avec le même paquet et des mains de même taille.
      zh: "{smaller_tables}个人也能玩，用牌和各家的张数不变。"
    why:
      en: The text deals for a full table only, but nothing in the play depends on it.
      fr: Le texte ne décrit la donne que pour une table complète, mais rien n’en dépend dans le déroulement du jeu.
      zh: 原文只讲了满桌怎么发牌，但打法和人数无关。
    rival:
      en: The game needs a full table.
      fr: Il faut une table complète.
      zh: 必须满桌才能玩。
    declare: [{rules: [{id: table/fewer-players, set: {smaller_tables: []}}]}]

  - id: table/order
    title: {en: Direction of play, fr: Sens du jeu, zh: 上家与下家}
    basis: ruling
    text:
      en: Play goes counter-clockwise, so the previous player is the one on your left.
      fr: "Le jeu tourne dans le sens inverse des aiguilles d’une montre : le joueur précédent est donc votre voisin de gauche."
      zh: 按逆时针方向轮流，左手边是上家，右手边是下家。
    why:
      en: This game's text gives no direction. The 52-card game goes counter-clockwise, as mahjong does.
      fr: Le texte de ce jeu n’indique aucun sens. Le jeu à 52 cartes tourne dans le sens inverse des aiguilles d’une montre, comme le mah-jong.
      zh: 本玩法的原文未规定方向。52张玩法与麻将一样，按逆时针进行。
    rival:
      en: Play goes clockwise.
      fr: On joue dans le sens des aiguilles d’une montre.
      zh: 按顺时针方向行牌。
    declare: [outside]

  - id: deal/hands
    title: {en: Hands and stock, fr: Les mains et le talon, zh: 起手张数}
    basis: stated
    assumes: {small_hand_seat: null}
    text:
      en: The dealer gets {dealer_cards} cards, and each other player {other_cards}. The rest lie face down as the stock, {full_stock} cards at a full table.
      fr: "Le donneur reçoit {dealer_cards} cartes, et les autres {other_cards} chacun. Le reste, face cachée, forme le talon : {full_stock} cartes quand la table est complète."
      zh: 庄家拿{dealer_cards}张，闲家各拿{other_cards}张。剩下的扣在桌上作底牌，满桌时有{full_stock}张。

  - id: dealer/first
    title: {en: The first hand, fr: La première manche, zh: 第一局}
    basis: ruling
    text:
      en: Each hand is a game of its own. For the first, the players agree who deals or shuffles.
      fr: Chaque manche se joue et se règle à part. Pour la première, on convient de qui donne ou bat les cartes.
      zh: 一局一结。第一局谁坐庄或洗牌，大家商量着定。
    why:
      en: The text gives no procedure for the first hand.
      fr: Le texte ne prévoit rien pour la première manche.
      zh: 原文没有规定第一局怎么定。
    rival:
      en: A draw or a throw of dice decides.
      fr: On tire une carte ou on lance les dés pour en décider.
      zh: 抽牌或掷骰决定。
    declare: [outside]

  - id: group/pair
    title: {en: What makes a pair, fr: La paire, zh: 配对}
    basis: stated
    set: {pair_sum: 14}
    text:
      en: A pair is any two cards whose values add up to {pair_sum}.
      fr: Deux cartes font la paire quand leurs valeurs totalisent {pair_sum}.
      zh: 两张牌加起来是{pair_sum}，就配成一对。

  - id: group/sevens
    title: {en: Two sevens, fr: Deux sept, zh: 七配七}
    basis: derived
    assumes: {pair_sum: 14}
    text:
      en: So a 7 pairs with another 7.
      fr: Un 7 se marie donc avec un autre 7.
      zh: 所以7要用另一张7来配。
    otherwise:
      en: Two cards that are each worth half of {pair_sum} are a pair.
      fr: Deux cartes qui valent chacune la moitié de {pair_sum} font la paire.
      zh: 两张牌各是{pair_sum}的一半，也配成一对。
    why:
      en: Their values make the sum, and no other card could pair with them.
      fr: Leurs valeurs donnent bien la somme voulue, et aucune autre carte ne pourrait se marier avec elles.
      zh: 两张加起来正好够数，何况别的牌都配不上它们。

  - id: group/meld
    title: {en: Melds, fr: Les combinaisons, zh: 摆上桌的牌}
    basis: derived
    text:
      en: "During play you may lay melds face up on the table: {melds.laid.words}. Each meld is one group, like a pair in the hand, and needs no other card."
      fr: "En cours de jeu, on peut poser des combinaisons devant soi : {melds.laid.words}. Chacune compte pour un groupe, comme une paire en main, et se suffit à elle-même."
      zh: 打牌途中，可以把{melds.laid.words}摆上桌。摆出的每一副都和手里的一对一样算一组，不用再配。
    why:
      en: Only then do the draws that the texts give leave a hand with the right number of cards.
      fr: C’est à cette seule condition que les pioches prévues par les textes laissent en main le bon nombre de cartes.
      zh: 只有这样，按原文规定摸牌之后，手牌的张数才对得上。

  - id: group/concealed-three
    title: {en: A three in the hand, fr: Le brelan en main, zh: 手里的三条}
    basis: derived
    text:
      en: Three of a kind is not a group while it is still in your hand.
      fr: Un brelan ne compte pas pour un groupe tant qu’il reste en main.
      zh: 三条留在手里，不算一组。
    why:
      en: A three counts only with the draw that comes from laying it. Without that card the hand is one short.
      fr: Un brelan ne compte qu’avec la carte piochée en le posant. Sans elle, il manque une carte à la main.
      zh: 三条要摆上桌、补了牌，才算一组；不补这一张，手里就少一张。

  - id: group/complete
    title: {en: A complete hand, fr: La main complète, zh: 配齐才能胡}
    basis: derived
    text:
      en: The aim is to pair off every card in your hand. Such a hand is complete, and only a complete hand can win.
      fr: Le but est de marier deux à deux toutes les cartes de sa main. Elle est alors complète, et seule une main complète peut gagner.
      zh: 玩的就是把手里的牌两两配对。全部配齐，才能胡牌。
    why:
      en: The text asks for a number of groups, which the cards dealt can make only two by two.
      fr: Le texte exige un certain nombre de groupes, que les cartes distribuées ne peuvent former que deux par deux.
      zh: 原文要求凑足一定的组数，而按发牌的张数，只有两张一组才凑得出来。

  - id: group/count
    title: {en: Number of groups, fr: Nombre de groupes, zh: 要凑几组}
    basis: stated
    assumes: {has.equal_groups: true, small_hand_seat: null}
    text:
      en: A complete hand has {groups} groups in all.
      fr: Une main complète compte {groups} groupes en tout.
      zh: 配齐的牌一共{groups}组。
    otherwise:
      en: A complete hand has a group for every two cards that its player was dealt, rounding up. That is {groups} for the dealer, melds included.
      fr: Une main complète compte un groupe pour deux cartes reçues à la donne, en arrondissant au-dessus. Cela en fait {groups} pour le donneur, combinaisons comprises.
      zh: 配齐的组数是本人起手张数的一半，有零头就进一，桌上的也算在内。庄家是{groups}组。

  - id: group/hand-size
    title: {en: Cards in the hand, fr: Le compte des cartes, zh: 手牌的张数}
    basis: derived
    needs: &even-draws {tou_draws: 1, peng_draws: 1, direct_gang_draws: 2, added_gang_draws: 1}
    text:
      en: When you are about to discard or win, you hold two cards for each group not yet laid. While you wait, you hold one card fewer.
      fr: Au moment de défausser ou de gagner, on tient deux cartes par groupe qui reste à former. Le reste du temps, on en tient une de moins.
      zh: 轮到出牌或胡牌时，还没摆上桌的每一组，手里都有两张；等牌时总共少一张。
    why:
      en: The deal gives the dealer two cards for each group, and the others one card fewer.
      fr: Le donneur reçoit deux cartes par groupe, et les autres une carte de moins.
      zh: 按发牌的张数，庄家正好每组两张，闲家则少一张。

  - id: stock/flip-end
    title: {en: The top of the stock, fr: Le dessus du talon, zh: 从哪头翻牌}
    basis: ruling
    text:
      en: Flips come from the top of the stock, and so does a card drawn in place of a flip. Any other card drawn is a replacement, and replacements are taken one at a time.
      fr: La retourne se prend sur le dessus du talon, de même que la carte piochée à sa place. Toute autre carte piochée est une carte de remplacement, et celles-ci se tirent une à une.
      zh: 翻牌从底牌最上面翻；该翻牌时改为摸牌的，也摸最上面一张。其余时候摸的牌都叫补牌，要一张一张地补。
    why:
      en: The text does not say which end is flipped. The top is the usual one.
      fr: Le texte ne dit pas de quel côté du talon on retourne. L’usage veut que ce soit le dessus.
      zh: 原文没说从哪头翻牌，通常都是翻最上面一张。
    rival:
      en: Cards are flipped from the bottom, or from anywhere in the stock.
      fr: La retourne se prend sous le talon, ou n’importe où dans celui-ci.
      zh: 从底牌最下面翻，或者随便抽一张翻。
    declare: [cannot, cannot]

  - id: stock/steal-end
    title: {en: Replacement after a steal, fr: La pioche après un vol, zh: 偷牌后补牌}
    basis: ruling
    option:
      name: replacements_from
      default: top
      values:
        top:
          text:
            en: Replacements for a steal (偷) come from the top of the stock.
            fr: Après un vol, on pioche sur le dessus du talon.
            zh: 偷牌之后，从底牌最上面补。
        bottom:
          text:
            en: Replacements for a steal (偷) come from the bottom of the stock.
            fr: Après un vol, on pioche sous le talon.
            zh: 偷牌之后，从底牌最下面补。
    why:
      en: This game's text does not say which end is drawn. The other two games take the top card.
      fr: Le texte de ce jeu ne dit pas de quel côté on pioche. Les deux autres jeux prennent la carte du dessus.
      zh: 本玩法的原文没说从哪头补牌。另外两种玩法都补最上面一张。
    rival:
      en: Replacements come from the bottom, as in mahjong.
      fr: Les cartes de remplacement se prennent sous le talon, comme au mah-jong.
      zh: 像麻将那样，从最下面补牌。
    declare: [{options: {replacements_from: bottom}}]

  - id: stock/peng-end
    title: {en: Replacement after a three, fr: La pioche après un brelan, zh: 碰牌后从哪头补}
    basis: ruling
    reads: [replacements_from]
    needs: {claim_order.peng: true, peng_draws: {at-least: 1}}
    text:
      en: After claiming a three (碰), you draw from the same end of the stock as after a steal.
      fr: Après un brelan, on pioche du même côté du talon qu’après un vol.
      zh: 碰牌之后补牌，和偷牌从同一头补。
    why:
      en: This game's text does not say which end is drawn after a 碰. The 56-card game uses one end for both.
      fr: Le texte de ce jeu ne dit pas de quel côté on pioche après un brelan. Le jeu à 56 cartes emploie le même côté dans les deux cas.
      zh: 本玩法的原文没说碰牌后从哪头补。56张玩法里，碰牌和偷牌都从同一头补。
    rival:
      en: It comes from the other end.
      fr: Après un brelan, on pioche de l’autre côté.
      zh: 从另一头补牌。
    declare: [cannot]

  - id: stock/gang-end
    title: {en: Replacements after a four, fr: La pioche après un carré, zh: 杠牌后从哪头补}
    basis: ruling
    reads: [replacements_from]
    needs: {gang: {not: none}}
    option:
      name: gang_replacements_from
      default: same
      values:
        same:
          text:
            en: Replacements for a four (杠) come from the same end of the stock as those for a steal.
            fr: Après un carré, on pioche du même côté du talon qu’après un vol.
            zh: 杠牌之后补牌，和偷牌从同一头补。
        top:
          text:
            en: Replacements for a four (杠) come from the top of the stock. Any that must itself be stolen is replaced from the end used for steals, as often as need be, before the next is drawn.
            fr: Après un carré, on pioche sur le dessus du talon. Si la carte tirée est à voler, on la remplace du côté des vols, autant de fois qu’il le faut, avant de tirer la suivante.
            zh: 杠牌之后，从底牌最上面补。补到该偷的牌，先从偷牌的那一头换，换到不用偷为止，再补下一张。
        bottom:
          text:
            en: Replacements for a four (杠) come from the bottom of the stock. Any that must itself be stolen is replaced from the end used for steals, as often as need be, before the next is drawn.
            fr: Après un carré, on pioche sous le talon. Si la carte tirée est à voler, on la remplace du côté des vols, autant de fois qu’il le faut, avant de tirer la suivante.
            zh: 杠牌之后，从底牌最下面补。补到该偷的牌，先从偷牌的那一头换，换到不用偷为止，再补下一张。
    why:
      en: No text says which end is drawn after a 杠, and one end for all replacements is simplest.
      fr: Aucun texte ne dit de quel côté on pioche après un carré, et le plus simple est de n’en employer qu’un.
      zh: 各篇原文都没说杠牌后从哪头补，一律从同一头补最省事。
    rival:
      en: They come from the other end, as in mahjong.
      fr: Après un carré, on pioche de l’autre côté, comme au mah-jong.
      zh: 像麻将那样，从另一头补牌。
    declare: [{options: {gang_replacements_from: bottom}}]

  - id: stock/enough
    title: {en: Too few cards to draw, fr: Le talon trop court, zh: 底牌不够补}
    basis: ruling
    option:
      name: claim_without_stock
      default: forbidden
      values:
        forbidden:
          text:
            en: You may not lay a meld if the stock has too few cards, of any kind, for the draw that follows it.
            fr: On ne peut pas poser de combinaison s’il ne reste pas au talon assez de cartes, quelles qu’elles soient, pour la pioche qui la suit.
            zh: 底牌（不论什么牌）不够补时，碰、杠这类要补牌的都不能做。
        void:
          text:
            en: You may lay a meld even if the stock is too short for the draw that follows it. The hand is void as soon as a draw finds the stock empty.
            fr: On peut poser une combinaison même si le talon ne suffit pas à la pioche qui la suit. La manche est nulle dès qu’une carte manque.
            zh: 底牌不够补，碰、杠这类要补牌的照样可以做，补不到牌就黄庄。
        win-only:
          text:
            en: You may not lay a meld if the stock has too few cards, of any kind, for the draw that follows it. Once the stock is empty you may not eat either, and can claim a card only to win.
            fr: "On ne peut pas poser de combinaison s’il ne reste pas au talon assez de cartes, quelles qu’elles soient, pour la pioche qui la suit. Le talon épuisé, on ne mange plus non plus : on ne prend une carte que pour gagner."
            zh: 底牌（不论什么牌）不够补时，碰、杠这类要补牌的都不能做。底牌翻完后连吃也不行，只能胡。
    why:
      en: The text ignores the end of the stock. A move that could not be finished would only spoil the hand for the others.
      fr: Le texte ne traite pas de la fin du talon. Un coup impossible à achever ne ferait que gâcher la manche des autres.
      zh: 原文没讲底牌用完怎么办。补不到牌还要碰、杠、偷，只会白白搅了别人的局。
    rival:
      en: The move is legal and the hand is void when its draw fails, or an empty stock rules out 吃 as well.
      fr: Le coup est permis et la manche est nulle si la pioche échoue, ou bien un talon vide interdit aussi de manger.
      zh: 照样可以做，补不到牌就黄庄；或者底牌一空，连吃也不行。
    declare: [{options: {claim_without_stock: void}}, {options: {claim_without_stock: win-only}}]

  - id: stock/last-card
    title: {en: The last card, fr: La dernière carte, zh: 最后一张底牌}
    basis: ruling
    assumes: {claim_order.hu: true}
    text:
      en: The last card of the stock is offered like any other, and you may win on it.
      fr: La dernière carte du talon est offerte comme les autres, et peut faire gagner.
      zh: 最后一张底牌和别的牌一样对待，可以胡。
    otherwise:
      en: The last card of the stock is offered like any other.
      fr: La dernière carte du talon est offerte comme les autres.
      zh: 最后一张底牌和别的牌一样对待。
    why:
      en: The text ignores the end of the stock, and sets no card apart.
      fr: Le texte ne traite pas de la fin du talon, et ne réserve aucune carte.
      zh: 原文没讲底牌用完怎么办，也没说要留几张不翻。
    rival:
      en: The hand ends as soon as the stock is empty.
      fr: La manche s’arrête dès que le talon est vide.
      zh: 底牌一空，本局立即结束。
    declare: [cannot]

  - id: stock/void
    title: {en: A void hand, fr: La manche nulle, zh: 黄庄}
    basis: ruling
    option:
      name: void_payment
      default: none
      values:
        none:
          text:
            en: Nobody pays.
            fr: Personne ne paie.
            zh: 黄庄不算输赢。
        ready:
          text:
            en: Each player with no winning card to wait for then pays each player who has one (查叫), as if for the dearest such card. Hands are judged as they stand, with the last meld or stolen card laid, and count as declared only if they were. A hand that still has a card to steal, or the wrong number of cards, waits for nothing.
            fr: Ceux qui n’attendaient aucune carte gagnante paient alors ceux qui en attendaient une (查叫), au prix de la plus chère. On juge les mains telles quelles, la dernière combinaison ou carte volée étant posée, et l’annonce ne compte que si elle a été faite. Une main qui garde une carte à voler, ou qui n’a pas son compte de cartes, n’attend rien.
            zh: 黄庄要查叫：没叫的每一家赔有叫的每一家，按对方最大的那个叫算。各家的牌照当时的样子看，最后摆出或偷出的牌都算数，真报过牌才算报牌。手里还有该偷的牌，或者张数不对，算没叫。
    text:
      en: If the stock is empty when someone must flip or draw, the hand is void (黄庄).
      fr: Si le talon est vide quand il faut retourner ou piocher, la manche est nulle (黄庄).
      zh: 该翻牌或摸牌时底牌已经没有了，就是黄庄。
    why:
      en: The text has no end but a win. In mahjong, a hand that runs out of tiles is void.
      fr: Le texte ne connaît d’autre fin que la victoire. Au mah-jong, la manche est nulle quand les tuiles sont épuisées.
      zh: 原文只写了以胡牌告终的情形。麻将中，牌摸完即为黄庄。
    rival:
      en: The dead cards are shuffled into a new stock, or players who are not ready pay those who are.
      fr: On bat les cartes hors jeu pour refaire un talon, ou bien les joueurs qui ne sont pas prêts paient ceux qui le sont.
      zh: 把废牌洗过，再当底牌；或者没听牌的赔听了牌的。
    declare: [cannot, {options: {void_payment: ready}}]

  - id: special/steal
    title: {en: Stealing a card, fr: Le vol, zh: 偷牌}
    basis: stated
    needs: {has.special_cards: true}
    text:
      en: "Whenever you hold {special.card.words}, you steal (偷): you lay it aside, and draw a card to replace it."
      fr: "Qui a en main {special.card.words} doit faire un vol (偷) : mettre cette carte de côté et en piocher une autre."
      zh: 手里有{special.card.words}就要偷：把它搁在一旁，另补一张。

  - id: special/at-once
    title: {en: Stealing at once, fr: Le vol d’office, zh: 到手就偷}
    basis: ruling
    needs: {has.special_cards: true}
    text:
      en: Stealing is compulsory. If you draw {special.card.words} during play, you steal at once, and again if the replacement is another.
      fr: Le vol est obligatoire. Si l’on pioche {special.card.words} en cours de jeu, on vole aussitôt, et autant de fois que le cas se répète.
      zh: 该偷的牌必须偷。打牌途中摸到{special.card.words}，马上就偷，补到的还是，就接着偷。
    why:
      en: A special card belongs to no group, so a hand that kept one could never win.
      fr: "Une carte spéciale n’entre dans aucun groupe : une main qui en garderait une ne pourrait jamais gagner."
      zh: 特殊牌不能成组，留在手中就永远胡不了。
    rival:
      en: The player chooses when to steal, and may discard the card instead.
      fr: Le joueur choisit le moment du vol, et peut préférer défausser la carte.
      zh: 什么时候偷随自己，也可以不偷，把它打出去。
    declare: [cannot]

  - id: special/order
    title: {en: Steals after the deal, fr: Les vols après la donne, zh: 起手偷牌的次序}
    basis: ruling
    needs: {has.special_cards: true}
    option:
      name: special_order
      default: seat-by-seat
      values:
        seat-by-seat:
          text:
            en: Straight after the deal, each player in turn, starting with the dealer, steals until they have nothing left to steal.
            fr: Sitôt la donne faite, chacun à son tour, à partir du donneur, vole jusqu’à n’avoir plus rien à voler.
            zh: 发完牌先从庄家起依次偷，一家偷完，下一家再偷。
        round-robin:
          text:
            en: Straight after the deal, the players steal one card each in turn, starting with the dealer and with their lowest. This goes round until nobody has any, so a replacement that must be stolen waits for the next round.
            fr: "Sitôt la donne faite, chacun à son tour, à partir du donneur, vole une seule carte, sa plus faible. On tourne ainsi jusqu’à épuisement : une carte à voler que l’on vient de piocher attend donc le tour suivant."
            zh: 发完牌先从庄家起轮流偷，每家一次一张，先偷小的，直到都偷完；补到该偷的牌，留到下一圈。
        at-opening:
          text:
            en: You keep the cards that you must steal until the opening first reaches you, and then steal them all, even if you have nothing else to do.
            fr: On garde ses cartes à voler jusqu’à son premier tour de parole à l’ouverture, et on les vole alors toutes, même si l’on n’a rien d’autre à faire.
            zh: 起手该偷的牌先留在手里，开局第一次轮到自己时一并偷完，哪怕没有别的事可做。
    why:
      en: The order decides who gets which card, and the text gives none.
      fr: L’ordre détermine qui reçoit quelle carte, et le texte n’en donne aucun.
      zh: 先后次序决定谁补到哪张牌，而原文没有规定次序。
    rival:
      en: Players steal one card each round the table, or wait for their opening, or wait for their first turn.
      fr: On fait un vol chacun en tournant, ou bien on attend d’avoir la parole à l’ouverture, ou bien son premier tour.
      zh: 各家轮流偷，一次一张；或者等开局轮到自己表态时再偷；或者等第一次轮到自己出牌时再偷。
    declare: [{options: {special_order: round-robin}}, {options: {special_order: at-opening}}, cannot]

  - id: special/flipped
    title: {en: Flipping a card to steal, fr: Retourner une carte à voler, zh: 翻到该偷的牌}
    basis: ruling
    needs: {has.special_cards: true}
    option:
      name: flipped_special
      default: draw
      values:
        draw:
          text:
            en: If you flip {special.card.words}, you lay it aside, draw a replacement into your hand, and take a turn.
            fr: Qui retourne {special.card.words} met cette carte de côté, en pioche une autre et joue un tour.
            zh: 翻到{special.card.words}，就搁在一旁，补一张进手，接着由自己出牌。
        flip-again:
          text:
            en: If you flip {special.card.words}, you lay it aside and flip again.
            fr: Qui retourne {special.card.words} met cette carte de côté et en retourne une autre.
            zh: 翻到{special.card.words}，就搁在一旁，再翻一张。
    why:
      en: The text describes steals from the hand only. A flipped card is treated in the same way.
      fr: Le texte ne décrit que le vol d’une carte en main. La retourne est traitée de la même façon.
      zh: 原文只讲了偷手中的牌，翻到的牌照此办理。
    rival:
      en: The card is set aside and the next one is flipped, so that nothing enters the hand.
      fr: On met la carte de côté et on retourne la suivante, si bien que rien n’entre dans la main.
      zh: 把这张牌搁在一旁，再翻一张，不补牌进手。
    declare: [{options: {flipped_special: flip-again}}]

  - id: special/no-group
    title: {en: Cards laid aside, fr: Les cartes mises de côté, zh: 偷出的牌不成组}
    basis: stated
    needs: {has.special_cards: true}
    text:
      en: Cards laid aside belong to no group.
      fr: Les cartes mises de côté n’entrent dans aucun groupe.
      zh: 搁在一旁的牌不算在任何一组里。

  - id: opening/order
    title: {en: The opening, fr: L’ouverture, zh: 开局的次序}
    basis: ruling
    needs: {has.opening_round: true}
    option:
      name: opening
      default: seat-by-seat
      values:
        seat-by-seat:
          text:
            en: Before the first turn comes the opening, one round in which each player speaks, starting with the dealer. The dealer then takes the first turn.
            fr: La manche commence par l’ouverture, un tour de parole qui part du donneur. Celui-ci joue ensuite le premier tour.
            zh: 出第一张牌之前是开局：从庄家起，各家依次表态一圈，然后由庄家先出牌。
        steals-first:
          text:
            en: Before the first turn comes the opening, in two rounds. The first starts with the dealer, and is only for laying melds. The second starts with the next player, and is only for {opening.second.words}. The dealer speaks last in it, and then takes the first turn.
            fr: La manche commence par l’ouverture, en deux tours de parole. Le premier part du donneur, et ne sert qu’à poser des combinaisons. Le second part du joueur suivant, et ne sert qu’{opening.second.words}. Le donneur y parle en dernier, puis joue le premier tour.
            zh: 出第一张牌之前是开局，要问两圈。第一圈从庄家起，只管把牌摆上桌；第二圈从庄家的下家起，庄家最后，只管{opening.second.words}。然后由庄家先出牌。
    why:
      en: This game's text gives no order. This is the order of the 52-card game.
      fr: Le texte de ce jeu ne donne aucun ordre. Celui-ci vient du jeu à 52 cartes.
      zh: 本玩法的原文没有规定次序，这里沿用52张玩法的次序。
    rival:
      en: Everyone steals before anyone declares, as on the servers yuanjialu1111-gif/doushisi and mingshenhk/ma, or players speak in any order until the dealer discards.
      fr: Tous les vols précèdent toute annonce, comme sur les serveurs yuanjialu1111-gif/doushisi et mingshenhk/ma, ou bien les joueurs parlent dans n’importe quel ordre jusqu’à la défausse du donneur.
      zh: 像 yuanjialu1111-gif/doushisi 和 mingshenhk/ma 两个服务器那样，各家都偷完才开始报牌；或者庄家出牌之前，各家表态不分先后。
    declare: [{options: {opening: steals-first}}, cannot]

  - id: opening/pass
    title: {en: Passing in the opening, fr: Passer à l’ouverture, zh: 开局时过}
    basis: ruling
    needs: {has.opening_round: true}
    assumes: {bao: true}
    text:
      en: Once you pass or declare, you do not speak again in that round of the opening. A player who could only pass is not asked.
      fr: Qui a passé ou annoncé ne reparle plus dans ce tour de parole. Celui qui ne pourrait que passer n’est pas consulté.
      zh: 开局时说了过或者报了牌，这一圈就不能再开口。只能过的一家不用问。
    otherwise:
      en: Once you pass, you do not speak again in that round of the opening. A player who could only pass is not asked.
      fr: Qui a passé ne reparle plus dans ce tour de parole. Celui qui ne pourrait que passer n’est pas consulté.
      zh: 开局时说了过，这一圈就不能再开口。只能过的一家不用问。
    why:
      en: The 52-card text lets anyone declare until the first discard, but also describes a single round. One round gives everyone their chance, and has a clear end.
      fr: Le texte du jeu à 52 cartes permet d’annoncer jusqu’à la première défausse, mais décrit aussi un tour de table unique. Un seul tour donne sa chance à chacun, et sa fin est nette.
      zh: 52张玩法的原文说，庄家打出第一张之前谁都可以报牌，可讲到具体打法时又只问一圈。只问一圈，人人都有机会，什么时候问完也清楚。
    rival:
      en: A player who has passed may still speak, up to the dealer's first discard.
      fr: Un joueur qui a passé peut encore parler, jusqu’à la première défausse du donneur.
      zh: 说了过的，在庄家打出第一张之前还可以改口。
    declare: [cannot]

  - id: opening/gang
    title: {en: A four in the opening, fr: Le carré à l’ouverture, zh: 开局杠牌}
    basis: ruling
    needs: {opening_gang: true, gang: {not: none}}
    option:
      name: opening_gang
      default: false
      values:
        "false":
          text:
            en: Four of a kind (杠) may not be laid in the opening, before the first turn.
            fr: On ne pose pas de carré à l’ouverture, avant le premier tour.
            zh: 开局时不能杠。
        "true":
          text:
            en: When it is your turn to lay melds in the opening, you may {gang.ways.words}. You draw as usual, and speak again.
            fr: À l’ouverture, quand on a la parole pour les combinaisons, on peut {gang.ways.words}. On pioche comme d’habitude, et l’on garde la parole.
            zh: 开局轮到自己摆牌时，可以{gang.ways.words}，照常补牌，然后接着表态。
    why:
      en: Only the 52-card text lists the moves of the opening, and 杠 is not among them.
      fr: Seul le texte du jeu à 52 cartes énumère les coups de l’ouverture, et le carré n’y figure pas.
      zh: 只有52张玩法的原文列出了开局能做什么，其中没有杠。
    rival:
      en: A 杠 may be made in the opening, as on the server yuanjialu1111-gif/doushisi.
      fr: On peut faire un carré à l’ouverture, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，开局就可以杠。
    declare: [{options: {opening_gang: true}}]

  - id: opening/hu
    title: {en: Winning on the deal, fr: La victoire d’entrée, zh: 起手胡}
    basis: stated
    text:
      en: A dealer who is dealt a winning hand may win at once, before the first turn. Nobody else may win so early.
      fr: Le donneur qui reçoit une main gagnante peut gagner d’entrée, avant le premier tour. Lui seul a ce droit.
      zh: 庄家起手就够胡，可以不出牌直接胡。别家不能这样胡。

  - id: opening/hu-after-steal
    title: {en: Winning after a steal, fr: Gagner d’entrée après un vol, zh: 偷牌后起手胡}
    basis: ruling
    option:
      name: hu_after_steal
      default: deal
      values:
        deal:
          text:
            en: It is still a win on the deal if the dealer steals or lays a meld first.
            fr: La victoire reste une victoire d’entrée si le donneur a d’abord volé ou posé une combinaison.
            zh: 庄家先偷过牌或摆过牌再胡，仍算起手胡。
        draw:
          text:
            en: If the dealer steals or lays a meld first, it is no longer a win on the deal. It counts as a win on the last card that the dealer drew.
            fr: Si le donneur a d’abord volé ou posé une combinaison, il ne gagne plus d’entrée, mais sur la dernière carte qu’il a piochée.
            zh: 庄家先偷过牌或摆过牌再胡，就不算起手胡，只算胡最后摸到的那一张。
    why:
      en: The long-card text says so. This game's text does not say whether a steal spoils a win on the deal.
      fr: Le texte des cartes longues le dit. Celui de ce jeu ne dit pas si un vol empêche la victoire d’entrée.
      zh: 长牌的原文有此规定。本玩法的原文没说偷牌之后还算不算起手胡。
    rival:
      en: After a steal it is an ordinary win on a draw.
      fr: Après un vol, ce n’est qu’une victoire ordinaire sur pioche.
      zh: 偷牌之后再胡，只算胡摸到的牌。
    declare: [{options: {hu_after_steal: draw}}]

  - id: tou/three
    title: {en: Stealing a three, fr: Voler un brelan, zh: 偷三条}
    basis: ruling
    needs: {tou_three: true}
    set: {tou_draws: 1}
    option:
      name: tou_three
      default: false
      values:
        "false":
          text:
            en: Three of a kind may not be laid from the hand (偷).
            fr: On ne peut pas poser un brelan tiré de sa seule main.
            zh: 不能偷三条。
        "true":
          text:
            en: "If you hold three of a kind in the opening, you may steal (偷): you lay the three on the table, and draw {tou_draws.words}."
            fr: "Qui tient un brelan à l’ouverture peut le voler (偷) : il le pose devant lui et pioche {tou_draws.words}."
            zh: 开局时手里有三张一样的牌，可以偷：把三条摆上桌，补{tou_draws.words}。
    why:
      en: This game's text has steals of certain cards only, which are the special ones.
      fr: Le texte de ce jeu ne fait voler que les cartes spéciales.
      zh: 本玩法的原文只允许偷指定的几种牌，也就是特殊牌。
    rival:
      en: A three may be stolen, as in the 52-card game.
      fr: On peut voler un brelan, comme dans le jeu à 52 cartes.
      zh: 可以像52张玩法那样偷三条。
    declare: [{options: {tou_three: true}}]

  - id: tou/from-four
    title: {en: Stealing from a four, fr: Voler un brelan dans un carré, zh: 四张里偷三张}
    basis: ruling
    needs: {tou_three: true}
    option:
      name: tou_from_four
      default: true
      values:
        "true":
          text:
            en: If you hold four of a kind, you may steal any three of them.
            fr: Avec un carré en main, on peut en voler trois cartes, à son choix.
            zh: 手里有四张一样的，可以任选三张来偷。
        "false":
          text:
            en: If you hold four of a kind, you may not steal three of them.
            fr: Avec un carré en main, on ne peut pas en voler trois cartes.
            zh: 手里有四张一样的，不能拆出三张来偷。
    why:
      en: The 52-card text asks for three cards of one rank, and does not say that a fourth stands in the way.
      fr: Le texte du jeu à 52 cartes demande trois cartes de même rang, sans dire qu’une quatrième y fasse obstacle.
      zh: 52张玩法的原文只要求有三张一样的牌，没说有了第四张就不能偷。
    rival:
      en: Four of a kind cannot be split for a steal, as on the server yuanjialu1111-gif/doushisi.
      fr: On ne peut pas défaire un carré pour un vol, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，四条不能拆开来偷。
    declare: [{options: {tou_from_four: false}}]

  - id: tou/again
    title: {en: Speaking again after a steal, fr: Reparler après un vol, zh: 偷了再表态}
    basis: ruling
    needs: {tou_three: true}
    text:
      en: After stealing a three in the opening, you speak again.
      fr: Après avoir volé un brelan à l’ouverture, on garde la parole.
      zh: 开局偷了三条，还可以接着表态。
    why:
      en: The replacement may give it another three, a ready hand or a win.
      fr: La carte de remplacement peut donner au joueur un autre brelan, une main prête ou la victoire.
      zh: 补了一张，可能又凑成三条，也可能听牌或胡牌。
    rival:
      en: Each seat has one action in the opening.
      fr: Chacun n’a droit qu’à une action à l’ouverture.
      zh: 开局时每家只能做一件事。
    declare: [cannot]

  - id: tou/like-peng
    title: {en: A stolen three, fr: Le brelan volé, zh: 偷的三条与碰的三条}
    basis: ruling
    needs: {tou_three: true}
    option:
      name: gang_on_stolen
      default: true
      values:
        "true":
          text:
            en: Whatever may be added to a claimed three may be added to a stolen one.
            fr: Un brelan volé se complète comme tout autre.
            zh: 偷的三条和碰的一样可以巴。
        "false":
          text:
            en: A stolen three never takes a fourth card.
            fr: Un brelan volé ne reçoit jamais de quatrième carte.
            zh: 偷的三条不能再巴第四张。
    text:
      en: A stolen three counts and scores like one that was claimed (碰).
      fr: Un brelan volé compte et rapporte autant qu’un brelan pris.
      zh: 偷的三条，算组、算番都和碰的一样。
    why:
      en: This game's text has no stolen threes. The two kinds of three look the same on the table.
      fr: Le texte de ce jeu ne connaît pas de brelan volé. Sur la table, rien ne distingue un brelan volé d’un brelan pris.
      zh: 本玩法的原文没有偷三条。两种三条摆在桌上并无不同。
    rival:
      en: Only a three made by 碰 may become a four.
      fr: Seul un brelan pris peut devenir un carré.
      zh: 只有碰来的三条才能巴。
    declare: [{options: {gang_on_stolen: false}}]

  - id: tou/in-turn
    title: {en: Stealing a three later, fr: Voler un brelan en cours de jeu, zh: 中途偷三条}
    basis: ruling
    needs: {tou_three: true, turn.draw.tou: true}
    text:
      en: You may also steal a three later, whenever you have just drawn a card.
      fr: On peut aussi voler un brelan plus tard, chaque fois que l’on vient de piocher.
      zh: 以后每次摸牌进手，也都可以偷三条。
    why:
      en: A three that forms later in the hand could otherwise be laid only with luck.
      fr: Sans cela, un brelan formé plus tard dans la manche ne pourrait être posé qu’avec de la chance.
      zh: 不然，中途凑成的三条要碰运气才摆得出去。
    rival:
      en: Threes are stolen in the opening only.
      fr: On ne vole de brelan qu’à l’ouverture.
      zh: 只有开局时才能偷三条。
    declare: [{rules: [{id: turn/after-draw, set: {turn.draw: [discard, hu, gang-four, gang-one]}}]}]

  - id: bao/allowed
    title: {en: Declaring, fr: L’annonce, zh: 报牌}
    basis: stated
    needs: {bao: true}
    option:
      name: bao
      default: true
      values:
        "true":
          text:
            en: If your hand is ready, lacking only one card, you may declare it (报).
            fr: Une main à laquelle il ne manque qu’une carte est prête, et l’on peut l’annoncer (报).
            zh: 只差一张就是听牌，听了牌可以报牌。
        "false":
          text:
            en: Nobody may declare (报) a ready hand.
            fr: On n’annonce pas sa main.
            zh: 不能报牌。

  - id: bao/timing
    title: {en: When to declare, fr: Quand annoncer, zh: 何时报牌}
    basis: ruling
    needs: {bao: true}
    option:
      name: bao_when
      default: opening
      values:
        opening:
          text:
            en: You declare in the opening, and never after the dealer's first discard.
            fr: L’annonce se fait à l’ouverture, jamais après la première défausse du donneur.
            zh: 报牌要在开局时报，庄家打出第一张之后就不能报了。
        any-turn:
          text:
            en: You declare in the opening, or on any of your turns but the dealer's first. To declare on a turn you need a discard that leaves you ready, and must then make such a discard at once.
            fr: On annonce, une seule fois, à l’ouverture ou à l’un de ses tours, sauf le premier du donneur. En cours de jeu, il faut avoir une défausse qui laisse la main prête, et la faire aussitôt.
            zh: 开局时可以报牌，没报的以后轮到自己出牌时也可以报，庄家出第一张时除外。中途报牌，须打掉一张就能听牌，报了马上这样打。
    why:
      en: This game's text does not say when to declare. This is the limit in the 52-card game.
      fr: Le texte de ce jeu ne dit pas quand annoncer. Cette limite est celle du jeu à 52 cartes.
      zh: 本玩法的原文没说何时报牌，这里沿用52张玩法的时限。
    rival:
      en: A player may declare whenever their hand becomes ready.
      fr: Un joueur peut annoncer à tout moment, dès que sa main est prête.
      zh: 只要听牌，随时都可以报。
    declare: [{options: {bao_when: any-turn}}]

  - id: bao/ready
    title: {en: Waits and a ready hand, fr: Les attentes et la main prête, zh: 有叫与听牌}
    basis: ruling
    needs: {has.waits: true}
    option:
      name: bao_ready
      default: winning
      values:
        winning:
          text:
            en: A hand is ready if, counted as declared, it has a wait.
            fr: La main est prête si, en la comptant comme annoncée, elle a une attente.
            zh: 有叫就是听牌。能不能胡，照已经报了牌来算。
        complete:
          text:
            en: A hand is ready if such a flip would make it complete, even if it could not then win.
            fr: La main est prête si une carte ainsi retournée la complète, même sans lui permettre de gagner.
            zh: 只要这样翻出的某张牌能把手牌配齐，就算听牌，不管能不能胡。
        points-held:
          text:
            en: A hand is ready if, counted as declared, it has a wait and already holds its minimum of points. It need not hold them if one of its waits gives a hand that needs no points.
            fr: La main est prête si, en la comptant comme annoncée, elle a une attente et déjà son minimum de points. Ce minimum n’est pas exigé si l’une de ses attentes donne une main qui en est dispensée.
            zh: 有叫，而且现有的牌已经够点，才是听牌；只要其中有一个叫不看点数就能胡，不够点也算听牌。能不能胡，照已经报了牌来算。
    text:
      en: A wait is a card that would give you a winning hand if the previous player flipped it in the middle of the game, neither as a first flip nor as the last card.
      fr: Une attente est une carte qui vous ferait gagner si le joueur précédent la retournait en milieu de manche, sans que ce soit une première retourne ni la dernière carte.
      zh: 等着胡的那张牌就是叫：假定上家中途翻出它（不是头一张，也不是最后一张），自己能胡才算。
    why:
      en: No text defines a ready hand. A declaration freezes the hand, so it should be able to win as it stands.
      fr: Aucun texte ne définit la main prête. L’annonce fige la main, qui doit donc pouvoir gagner telle quelle.
      zh: 各篇原文都没说怎样才算听牌。报牌后不能换牌，所以这手牌应当不换也能胡。
    rival:
      en: It is enough to be one card from complete, whatever the points, or the points must be held already.
      fr: Il suffit d’être à une carte de la main complète, quels que soient les points, ou bien il faut déjà détenir les points.
      zh: 只差一张配齐就行，不管点数；或者现有的牌必须已经够点。
    declare: [{options: {bao_ready: complete}}, {options: {bao_ready: points-held}}]

  - id: bao/live-wait
    title: {en: A wait that cannot come, fr: L’attente impossible, zh: 死叫}
    basis: ruling
    needs: {has.waits: true}
    option:
      name: bao_dead_wait
      default: false
      values:
        "false":
          text:
            en: Such a card does not make your hand ready.
            fr: Une telle carte ne rend pas la main prête.
            zh: 这样的叫是死叫，不能算听牌。
        "true":
          text:
            en: You may still declare on such a card, as if a copy were left.
            fr: On peut tout de même annoncer sur une telle carte, comme s’il en restait un exemplaire.
            zh: 这样的叫是死叫，但仍可以报牌，只当这张牌还有。
    text:
      en: A card is no wait if you hold every copy of that very card yourself, in your hand and melds.
      fr: Une carte n’est pas une attente si l’on en détient soi-même tous les exemplaires, en main ou posés.
      zh: 要等的牌（有花色的，连花色也相同）如果全在自己手里或自己桌上，就不算叫。
    why:
      en: The player can see that such a card will never come.
      fr: Le joueur voit bien qu’une telle carte ne viendra jamais.
      zh: 自己就看得出，这张牌不可能再来。
    rival:
      en: Only the shape of the hand matters.
      fr: Seule compte la forme de la main.
      zh: 只看牌形。
    declare: [{options: {bao_dead_wait: true}}]

  - id: bao/dealer
    title: {en: The dealer's declaration, fr: L’annonce du donneur, zh: 庄家报牌}
    basis: ruling
    needs: {bao: true}
    text:
      en: The dealer, who has an extra card, may declare in the opening if some discard would leave a ready hand.
      fr: Le donneur, qui a une carte de plus, peut annoncer à l’ouverture si une défausse lui laisse une main prête.
      zh: 庄家多一张牌，开局时只要打掉一张就能听牌，也可以报。
    why:
      en: The dealer holds one card more than a waiting hand. The 52-card text settles it in this way.
      fr: Le donneur tient une carte de plus qu’un joueur en attente. Le texte du jeu à 52 cartes règle ainsi la question.
      zh: 庄家比等牌的各家多一张。52张玩法的原文就是这样办的。
    rival:
      en: The dealer cannot declare.
      fr: Le donneur ne peut pas annoncer.
      zh: 庄家不能报牌。
    declare: [cannot]

  - id: bao/dealer-discard
    title: {en: The dealer's discard after declaring, fr: La défausse du donneur qui a annoncé, zh: 庄家报牌后出牌}
    basis: ruling
    needs: {bao: true}
    text:
      en: A dealer who has declared must begin with a discard that leaves the hand ready. The card discarded no longer counts as held.
      fr: Le donneur qui a annoncé doit commencer par une défausse qui laisse sa main prête. La carte défaussée ne compte plus parmi les siennes.
      zh: 庄家报了牌，第一张必须打得让自己听牌。打出去的这张不再算他的牌。
    why:
      en: Any other discard would make the declaration false.
      fr: Toute autre défausse démentirait l’annonce.
      zh: 打别的牌，报牌就成了虚报。
    rival:
      en: The dealer may discard anything, at their own risk.
      fr: Le donneur défausse ce qu’il veut, à ses risques et périls.
      zh: 庄家可以随意出牌，后果自负。
    declare: [cannot]

  - id: bao/no-melds
    title: {en: No melds after declaring, fr: Plus de combinaison après l’annonce, zh: 报牌后不能吃碰}
    basis: ruling
    needs: {bao: true}
    option:
      name: bao_melds
      default: none
      values:
        none:
          text:
            en: Once you have declared, you may not lay a meld or add to one.
            fr: Après l’annonce, on ne pose ni ne complète plus aucune combinaison.
            zh: 报了牌，就不能再吃、碰、杠，手里的牌一律不能再摆上桌。
        add:
          text:
            en: Once you have declared, you may lay no new meld. You may still add a flip, a discard or the card just drawn to your own three, whenever an undeclared player could.
            fr: Après l’annonce, on ne pose plus de nouvelle combinaison. On peut encore compléter son brelan d’une carte offerte ou tout juste piochée, dans les mêmes cas que sans annonce.
            zh: 报了牌，就不能再往桌上摆新的一组牌；但没报牌时能巴的，打出、翻出或刚摸到的牌照样可以巴。
    why:
      en: The long-card text likens the declaration to mahjong's, which freezes the hand.
      fr: Le texte des cartes longues compare l’annonce à celle du mah-jong, qui fige la main.
      zh: 长牌的原文把报牌比作麻将的报听，而报听之后不能换牌。
    rival:
      en: A declared player may still add to a three, or may lay any meld that leaves the hand ready.
      fr: Un joueur qui a annoncé peut encore compléter un brelan, ou bien poser toute combinaison qui laisse sa main prête.
      zh: 报牌后仍可以巴；或者只要还听着牌，吃、碰、杠、偷都可以。
    declare: [{options: {bao_melds: add}}, cannot]

  - id: bao/discard-drawn
    title: {en: Discarding after declaring, fr: La défausse après l’annonce, zh: 报牌后出牌}
    basis: ruling
    needs: {bao: true}
    option:
      name: bao_discard
      default: drawn
      values:
        drawn:
          text:
            en: If you draw after declaring and do not win, you must discard the card that you drew.
            fr: Si l’on pioche après l’annonce sans gagner, on doit défausser la carte piochée.
            zh: 报牌后摸了牌又不胡，摸哪张就得打哪张。
        same-waits:
          text:
            en: If you draw after declaring and do not win, you discard the card that you drew, or another that leaves you exactly the same waits, suits included, even if there are none.
            fr: Si l’on pioche après l’annonce sans gagner, on défausse la carte piochée, ou une autre qui laisse exactement les mêmes attentes, enseignes comprises, même s’il n’y en a aucune.
            zh: 报牌后摸了牌又不胡，可以打摸到的那张，也可以换一张打，但叫不能变，连花色也要一样；两种打法都没叫，也算没变。
        any:
          text:
            en: If you draw after declaring and do not win, you may discard any card.
            fr: Si l’on pioche après l’annonce sans gagner, on défausse la carte de son choix.
            zh: 报牌后摸了牌又不胡，打哪一张都可以。
    why:
      en: The long-card text likens the declaration to mahjong's, which freezes the hand.
      fr: Le texte des cartes longues compare l’annonce à celle du mah-jong, qui fige la main.
      zh: 长牌的原文把报牌比作麻将的报听，而报听之后不能换牌。
    rival:
      en: Any discard will do that leaves the same waits, or any that leaves the hand ready, or any at all.
      fr: Toute défausse convient si elle laisse les mêmes attentes, ou bien si elle laisse la main prête, ou bien sans condition.
      zh: 只要不换叫，打哪一张都可以；或者只要仍然听牌就可以；或者毫无限制。
    declare: [{options: {bao_discard: same-waits}}, cannot, {options: {bao_discard: any}}]

  - id: turn/owner
    title: {en: Whose turn it is, fr: À qui le tour, zh: 轮到谁}
    basis: ruling
    assumes: *even-draws
    text:
      en: The turn belongs to the one player who holds an even number of cards. Nobody else may act in it, and it cannot be passed.
      fr: Le tour est au seul joueur qui tient un nombre pair de cartes. Personne d’autre ne joue alors, et il ne peut pas passer.
      zh: 谁手里的张数是双数，就轮到谁出牌。这时别家不能动，本人也不能过。
    otherwise:
      en: A turn belongs to one player. Nobody else may act in it, and it cannot be passed.
      fr: Le tour est à un seul joueur. Personne d’autre ne joue alors, et il ne peut pas passer.
      zh: 一次只轮到一家出牌。这时别家不能动，本人也不能过。
    why:
      en: The texts take turns for granted. The extra card has to leave the hand before play can go on.
      fr: Pour les textes, le tour va de soi. La carte en trop doit quitter la main pour que le jeu continue.
      zh: 各篇原文都觉得这不用说。多出的一张打掉了，牌才能接着打。
    rival:
      en: Other players may lay cards from their hands at any time.
      fr: Les autres joueurs peuvent à tout moment poser des cartes de leur main.
      zh: 别家随时可以把手里的牌摆上桌。
    declare: [cannot]

  - id: turn/discard
    title: {en: Discarding, fr: La défausse, zh: 出牌}
    basis: ruling
    text:
      en: You may discard any card from your hand, and the discard ends your turn.
      fr: On défausse n’importe quelle carte de sa main, ce qui met fin à son tour.
      zh: 手里的牌哪一张都可以打。打出一张，这一手就结束。
    why:
      en: No text limits the choice.
      fr: Aucun texte ne restreint ce choix.
      zh: 各篇原文都没有限制出哪张牌。
    rival:
      en: A player may not discard a card like the one just claimed.
      fr: On ne peut pas défausser une carte semblable à celle que l’on vient de prendre.
      zh: 刚吃、碰、杠了哪张牌，就不能打同样的牌。
    declare: [cannot]

  - id: turn/after-opening
    title: {en: The first turn, fr: Le premier tour, zh: 庄家的第一手}
    basis: ruling
    set: {turn.opening: [discard, gang-four]}
    text:
      en: On the first turn, the dealer {turn.opening.words}.
      fr: Au premier tour, le donneur {turn.opening.words}.
      zh: 第一手，庄家{turn.opening.words}。
    why:
      en: The dealer has just had the opening, and has drawn nothing since. The 56-card text has a dealer who cannot win discard, but also lets four of a kind be laid, and this is the first turn in which to lay it.
      fr: Le donneur vient d’avoir la parole à l’ouverture, et n’a rien pioché depuis. Le texte du jeu à 56 cartes fait défausser le donneur qui ne gagne pas, mais permet aussi de poser un carré, et c’est le premier tour où le faire.
      zh: 庄家刚在开局时表过态，此后没有摸过牌。56张玩法的原文要求庄家不胡就出牌，但也允许用手里的四张开杠，而最早能开杠的就是这一手。
    rival:
      en: A dealer who does not win must discard at once, or this turn is like any other.
      fr: Le donneur qui ne gagne pas doit défausser aussitôt, ou bien ce tour est un tour comme les autres.
      zh: 庄家不胡就必须马上出牌；或者这一手和以后各手一样。
    declare:
      - rules: [{id: turn/after-opening, set: {turn.opening: [discard]}}]
      - rules: [{id: turn/after-opening, set: {turn.opening: [discard, hu, gang-four, gang-one, tou]}}]

  - id: turn/after-chi
    title: {en: The turn after eating, fr: Le tour après avoir mangé, zh: 吃牌之后}
    basis: ruling
    needs: {claim_order.chi: true, chi_sources: true}
    set: {turn.chi: [discard]}
    text:
      en: After eating, you {turn.chi.words}.
      fr: Après avoir mangé, on {turn.chi.words}.
      zh: 吃牌之后{turn.chi.words}。
    why:
      en: The 52-card text has a discard follow 吃, and a player who could win on the card had the chance to claim it for that.
      fr: Le texte du jeu à 52 cartes fait défausser celui qui a mangé. S’il pouvait gagner sur cette carte, il n’avait qu’à la prendre pour cela.
      zh: 52张玩法的原文规定吃了就要出牌；何况这张牌要是能胡，当时就可以胡，不必吃。
    rival:
      en: The player may win or lay a 杠, as after a draw.
      fr: Le joueur peut gagner ou faire un carré, comme après une pioche.
      zh: 与摸牌之后一样，可以胡牌或杠牌。
    declare: [{rules: [{id: turn/after-chi, set: {turn.chi: [discard, hu, gang-four, gang-one]}}]}]

  - id: turn/after-draw
    title: {en: The turn after a draw, fr: Le tour après une pioche, zh: 摸牌之后}
    basis: ruling
    set: {turn.draw: [discard, hu, gang-four, gang-one, tou]}
    text:
      en: Once play is under way, every draw into your hand gives you a turn. You {turn.draw.words}.
      fr: Une fois le jeu lancé, toute pioche ouvre un tour. On {turn.draw.words}.
      zh: 开打以后，每次摸牌进手都轮到自己：{turn.draw.words}。
    why:
      en: No text lists the moves of a turn. A new card may open any of them.
      fr: Aucun texte n’énumère les coups d’un tour. Une nouvelle carte peut rendre possible chacun d’eux.
      zh: 各篇原文都没有列出轮到自己时能做什么，而新摸一张牌，哪一样都可能做得成。
    rival:
      en: The player must discard after the draw.
      fr: Après la pioche, le joueur doit défausser.
      zh: 摸牌之后必须出牌。
    declare: [{rules: [{id: turn/after-draw, set: {turn.draw: [discard]}}]}]

  - id: flip/next
    title: {en: Flipping, fr: La retourne, zh: 翻牌}
    basis: ruling
    text:
      en: "If nobody claims a discard, it is out of play, and the next player flips: they turn a card of the stock face up. If nobody claims that either, the player after them flips, and so on."
      fr: "Si personne ne prend la défausse, elle sort du jeu, et le joueur suivant découvre une carte du talon : c’est la retourne. Si personne ne la prend non plus, le suivant retourne à son tour, et ainsi de suite."
      zh: 打出的牌没人要，就作废，由下家从底牌翻一张给大家看。还是没人要，再下一家接着翻，依此类推。
    why:
      en: This game's text speaks of flips without saying when they happen. This is how the poker games go.
      fr: Le texte de ce jeu parle de retournes sans dire quand elles ont lieu. C’est ainsi que procèdent les jeux à 52 et à 56 cartes.
      zh: 本玩法的原文提到翻牌，却没说何时翻。这里沿用扑克玩法的做法。
    rival:
      en: A player whose flip is not claimed flips again.
      fr: Si personne ne prend sa retourne, le même joueur en fait une autre.
      zh: 翻出的牌没人要时，由原来那家再翻。
    declare: [cannot]

  - id: flip/stays-out
    title: {en: A flip is not kept, fr: La retourne ne se garde pas, zh: 翻的牌不进手}
    basis: ruling
    text:
      en: A flipped card never goes into a hand, except to win.
      fr: La retourne n’entre jamais dans une main, sauf pour gagner.
      zh: 翻出的牌不能收进手里，除非拿它胡牌。
    why:
      en: This game's text has flipped cards claimed, and never kept. The 52-card text forbids keeping them.
      fr: Dans le texte de ce jeu, les retournes se prennent pour être posées, et ne se gardent jamais en main. Celui du jeu à 52 cartes interdit de les garder.
      zh: 本玩法的原文里，翻出的牌只用来吃、碰、杠、胡，从不留在手里。52张玩法的原文更是明说不许。
    rival:
      en: The flipper may keep the card and discard another.
      fr: Celui qui retourne une carte peut la garder et en défausser une autre.
      zh: 翻牌的人可以留下这张，另打一张。
    declare: [cannot]

  - id: claim/window
    title: {en: Claiming a card, fr: Prendre une carte, zh: 谁能吃碰杠胡}
    basis: ruling
    text:
      en: Each discard and each flip is offered to the table, to be claimed for a meld or a win. You may claim your own flip, but not your own discard.
      fr: "Chaque défausse et chaque retourne est offerte à la table : on peut la prendre pour une combinaison ou pour gagner. On peut prendre sa propre retourne, mais pas sa propre défausse."
      zh: 每打出或翻出一张，各家都看看自己要不要。自己翻的可以要，自己打的不能要。
    why:
      en: This game's text says who may claim for some claims only. The 56-card text offers each card in this way.
      fr: Le texte de ce jeu ne précise que pour certaines prises qui y a droit. Celui du jeu à 56 cartes offre ainsi chaque carte.
      zh: 吃、碰、杠、胡，本玩法的原文只对其中几样说了谁可以要。56张玩法的原文里，每张牌都是这样问的。
    rival:
      en: The flipper has first refusal, and the others may claim only what is left.
      fr: Celui qui retourne une carte a la priorité, et les autres ne peuvent prendre que ce qu’il laisse.
      zh: 翻牌的人优先，他不要，别家才能要。
    declare: [cannot]

  - id: claim/optional
    title: {en: Passing a card, fr: Laisser passer une carte, zh: 可以不要}
    basis: ruling
    option:
      name: passed_claim
      default: free
      values:
        free:
          text:
            en: You never have to claim, and passing costs nothing.
            fr: Nul n’y est tenu, et passer ne coûte rien.
            zh: 要不要随自己，不要也不受罚。
        no-win:
          text:
            en: You never have to claim. But if you let a win go (过手胡), you cannot win on a flip or a discard until you next flip, draw or take a card. That flip of your own may already win.
            fr: Nul n’y est tenu. Mais qui laisse passer une victoire (过手胡) ne peut plus gagner sur une carte offerte avant d’avoir retourné, pioché ou pris une carte. Sa propre retourne peut déjà le faire gagner.
            zh: 要不要随自己，但有过手胡的限制：能胡不胡的，在自己翻牌、摸牌或要到一张牌之前，不能再胡打出或翻出的牌。自己翻的那一张就已经可以胡。
        no-like:
          text:
            en: You never have to claim. But if you let a win go (过手胡), you cannot win on a flip or a discard. And if you pass a card that you could eat or make a three with (过张), you can do neither with a card of that kind. Both bars end when you next flip, draw or take a card, in time for that flip.
            fr: Nul n’y est tenu. Mais qui laisse passer une victoire (过手胡) ne peut plus gagner sur une carte offerte. Et qui passe une carte bonne pour une paire ou un brelan (过张) ne peut plus faire ni l’une ni l’autre avec une carte semblable. Ces interdits tombent dès qu’il retourne, pioche ou prend une carte, et ne touchent pas cette retourne.
            zh: 要不要随自己，但有过手胡和过张的限制：能胡不胡的，不能再胡打出或翻出的牌；能吃、能碰却说过的，同样的牌不能再吃、再碰。自己翻牌、摸牌或要到一张牌，两种限制都解除，自己翻的那一张就不受限。
        must-win:
          text:
            en: Whenever you can win you must, whether on the deal, on your turn or on a card offered. Any other claim may be passed at no cost.
            fr: Qui peut gagner doit le faire, que ce soit d’entrée, à son tour ou sur une carte offerte. Toute autre prise est facultative.
            zh: 有胡必胡：不论起手、轮到自己，还是遇到打出或翻出的牌，能胡就只能胡。吃、碰、杠仍随自己。
    text:
      en: Only a player who could claim a card is asked about it.
      fr: Seuls sont consultés ceux qui peuvent prendre la carte.
      zh: 打出或翻出的牌，只问要得起的那几家。
    why:
      en: The texts say what players may claim, never that they must.
      fr: Les textes disent ce que l’on peut prendre, jamais qu’on le doit.
      zh: 各篇原文只说可以吃、碰、杠、胡，从没说必须。
    rival:
      en: A win must be taken, or a player who lets one go may not win again for a while, or the same goes for a 吃 and a 碰 too.
      fr: Il est obligatoire de gagner quand on le peut, ou bien qui y renonce ne peut plus gagner pendant un temps, ou bien il en va de même pour qui renonce à une paire ou à un brelan.
      zh: 能胡必须胡；或者放过一次胡牌，暂时就不能再胡；或者吃、碰也有同样的限制。
    declare: [{options: {passed_claim: must-win}}, {options: {passed_claim: no-win}}, {options: {passed_claim: no-like}}]

  - id: claim/priority
    title: {en: Which claim comes first, fr: L’ordre des prises, zh: 谁优先}
    basis: ruling
    set: {claim_order: [hu, gang, peng, chi]}
    text:
      en: "If several players want a card, the best claim takes it: {claim_order.words}."
      fr: "Si plusieurs joueurs veulent la carte, la demande la plus forte l’emporte : {claim_order.words}."
      zh: 几家都要同一张牌时，优先的次序是{claim_order.words}。
    why:
      en: This game's text does not rank the claims. This is the order of the long-card game.
      fr: Le texte de ce jeu ne classe pas les prises. Cet ordre est celui du jeu aux cartes longues.
      zh: 本玩法的原文没说吃、碰、杠、胡谁先谁后，这里沿用长牌的次序。
    rival:
      en: The first player to speak, or the first in playing order, takes the card.
      fr: La carte va au premier qui parle, ou au premier dans l’ordre du jeu.
      zh: 谁先开口，或者按出牌顺序谁在前，牌就归谁。
    declare: [cannot, cannot]

  - id: claim/tie
    title: {en: Equal claims, fr: Les demandes égales, zh: 要法相同谁优先}
    basis: ruling
    text:
      en: Between equal claims, the first in playing order has the card, counting from the flipper or from the player after the discarder.
      fr: À demande égale, la carte va au premier dans l’ordre du jeu, en partant de celui qui l’a retournée, ou du joueur qui suit celui qui l’a défaussée.
      zh: 几家的要法相同，按出牌顺序谁在前归谁：翻的牌从翻牌的一家数起，打的牌从出牌人的下家数起。
    why:
      en: No text settles a tie. In mahjong the nearest seat has precedence.
      fr: Aucun texte ne départage les joueurs. Au mah-jong, la priorité va au plus proche.
      zh: 各篇原文都没说要法相同时归谁。麻将是谁近归谁。
    rival:
      en: The count starts from the dealer, or the flipper comes last.
      fr: On compte à partir du donneur, ou bien celui qui a retourné la carte vient en dernier.
      zh: 从庄家数起；或者翻牌的人排在最后。
    declare: [cannot, cannot]

  - id: claim/one-winner
    title: {en: Several winners, fr: Plusieurs gagnants, zh: 一炮多响}
    basis: ruling
    needs: {claim_order.hu: true}
    option:
      name: winners
      default: first
      values:
        first:
          text:
            en: If several players claim one card to win, only the first in playing order wins.
            fr: Si plusieurs joueurs demandent la même carte pour gagner, seul gagne le premier dans l’ordre du jeu.
            zh: 几家同时胡一张牌，只有顺序在前的一家算胡。
        all:
          text:
            en: If several players claim one card to win, they all do (一炮多响). Each is scored alone, and paid by those who did not win. When a single winner is needed, it is the first in playing order.
            fr: Si plusieurs joueurs demandent la même carte pour gagner, tous gagnent (一炮多响). Chacun est compté à part, et payé par les perdants. S’il faut un seul gagnant, c’est le premier dans l’ordre du jeu.
            zh: 几家同时胡一张牌，都算胡，叫一炮多响。各算各的番，由没胡的各家付。只能认一个赢家时，认顺序在前的。
    why:
      en: The texts never speak of more than one.
      fr: Les textes ne parlent jamais de plusieurs gagnants.
      zh: 各篇原文从未提到多个赢家。
    rival:
      en: Everyone who can win on the card does, as in Sichuan mahjong.
      fr: Tous ceux qui peuvent gagner sur la carte gagnent, comme au mah-jong du Sichuan.
      zh: 像四川麻将那样，能胡这张牌的各家都可以胡。
    declare: [{options: {winners: all}}]

  - id: claim/turn
    title: {en: Play goes on from the claim, fr: Le jeu repart de la prise, zh: 吃碰之后轮到谁}
    basis: ruling
    text:
      en: Whoever lays a claimed card takes a turn, and the players in between are skipped.
      fr: Celui qui pose la carte prise joue un tour, et l’on saute les joueurs intermédiaires.
      zh: 谁把牌要去摆上桌，就轮到谁出牌，中间各家跳过。
    why:
      en: The claimer has a card to discard, and play follows the last card shown.
      fr: Celui qui a pris la carte doit en défausser une, et le jeu repart de la dernière carte offerte.
      zh: 吃、碰、杠的一家有一张牌要打，而牌总是从最后打出或翻出的那一张接着往下走。
    rival:
      en: After the discard, play goes back to where it was interrupted.
      fr: Après la défausse, le jeu reprend là où il avait été interrompu.
      zh: 出牌之后，回到刚才被打断的那一家接着打。
    declare: [cannot]

  - id: chi/pair
    title: {en: Eating, fr: Manger, zh: 吃}
    basis: stated
    needs: {claim_order.chi: true, chi_sources: true}
    text:
      en: To eat (吃) a card, lay it on the table with one from your hand that pairs with it.
      fr: Manger (吃) une carte, c’est la poser devant soi avec une carte de sa main qui fait la paire.
      zh: 吃，就是拿手里的一张和这张牌配成一对，一起摆上桌。

  - id: chi/source
    title: {en: Which cards may be eaten, fr: Les cartes que l’on peut manger, zh: 能吃谁的牌}
    basis: stated
    needs: {claim_order.chi: true, chi_sources: true}
    option:
      name: chi_from
      default: own-and-previous
      values:
        own-flip:
          set: {chi_sources: [own-flip]}
          text: &eaten
            en: You may eat only {chi_sources.words}.
            fr: On ne peut manger que {chi_sources.words}.
            zh: 只能吃{chi_sources.words}。
        own-flip-and-discard:
          set: {chi_sources: [own-flip, previous-discard]}
          text: *eaten
        own-and-previous:
          set: {chi_sources: [own-flip, previous-discard, previous-flip]}
          text: *eaten

  - id: chi/spare-card
    title: {en: A card left to discard, fr: Garder de quoi défausser, zh: 吃了要有牌打}
    basis: derived
    needs: {claim_order.chi: true, chi_sources: true}
    set: {chi_least_cards: 3}
    text:
      en: To eat, you need at least {chi_least_cards} cards in your hand.
      fr: Pour manger, il faut avoir au moins {chi_least_cards} cartes en main.
      zh: 手里至少有{chi_least_cards}张才能吃。
    why:
      en: A player who ate with their last card would have nothing to discard.
      fr: Un joueur qui mangerait avec sa dernière carte n’aurait plus rien à défausser.
      zh: 用最后一张手牌去吃，就无牌可打了。

  - id: chi/no-draw
    title: {en: No draw for eating, fr: Manger ne fait pas piocher, zh: 吃牌不补}
    basis: derived
    needs: {claim_order.chi: true, chi_sources: true}
    text:
      en: You draw nothing for an eaten pair.
      fr: Une paire mangée ne fait pas piocher.
      zh: 吃牌不补牌。
    why:
      en: A pair takes one card from the hand and the discard another, which keeps the count.
      fr: "La paire retire une carte de la main et la défausse une autre : le compte est bon."
      zh: 吃牌用掉手里一张，出牌再用掉一张，张数正好。

  - id: peng/two-alike
    title: {en: Claiming a three, fr: Le brelan, zh: 碰}
    basis: stated
    needs: {claim_order.peng: true}
    text:
      en: To make three of a kind (碰), claim a card from any player and lay it with two of its kind from your hand.
      fr: Pour faire un brelan (碰), on prend la carte, d’où qu’elle vienne, et on la pose avec deux cartes semblables de sa main. C’est un brelan pris.
      zh: 碰，就是手里有两张一样的，不论谁打出或翻出第三张，都可以要来一起摆上桌。

  - id: peng/draw
    title: {en: The draw for a three, fr: La pioche du brelan, zh: 碰牌后补牌}
    basis: stated
    needs: {claim_order.peng: true}
    set: {peng_draws: 1}
    text:
      en: After claiming a three, you draw {peng_draws.words}.
      fr: Après ce brelan, on pioche {peng_draws.words}.
      zh: 碰牌之后补{peng_draws.words}。

  - id: gang/forms
    title: {en: Four of a kind, fr: Le carré, zh: 杠}
    basis: stated
    needs: {gang: {not: none}}
    option:
      name: gang
      default: direct
      values:
        direct:
          text:
            en: Four of a kind (杠) may be laid all at once, or made by adding a card to your own three on the table (巴).
            fr: Le carré (杠) se pose d’un coup, ou s’obtient en complétant son propre brelan posé (巴).
            zh: 四张一样的牌可以杠：或者四张一起摆上桌，或者在自己桌上的三条上加一张，后一种叫巴。
        onto-three:
          text:
            en: Four of a kind (杠) is made only by adding a card to your own three on the table (巴).
            fr: Le carré (杠) ne s’obtient qu’en complétant son propre brelan posé (巴).
            zh: 杠又叫巴，只能是在自己桌上的三条上加第四张。
        none:
          text:
            en: Four of a kind (杠) is never laid.
            fr: On ne pose jamais de carré.
            zh: 不能杠。

  - id: gang/claim
    title: {en: Claiming a four, fr: Prendre pour un carré, zh: 杠别家的牌}
    basis: stated
    reads: [gang]
    needs: {gang: direct, claim_order.gang: true}
    text:
      en: With three of a kind in your hand, you may claim the fourth from any player.
      fr: Avec un brelan en main, on peut prendre la quatrième carte, d’où qu’elle vienne.
      zh: 手里有三张一样的，不论谁打出或翻出第四张，都可以杠。

  - id: gang/four-in-hand
    title: {en: A four from the hand, fr: Le carré en main, zh: 手里四张开杠}
    basis: stated
    reads: [gang]
    needs: {gang: direct, turn.any.gang-four: true}
    text:
      en: You may also lay four of a kind straight from your hand.
      fr: On peut aussi poser un carré que l’on a tout entier en main.
      zh: 四张都在手里，也可以直接开杠。

  - id: gang/direct-draw
    title: {en: The draw for a four, fr: La pioche du carré, zh: 直接开杠后补牌}
    basis: ruling
    needs: {gang: direct}
    set: {direct_gang_draws: 2}
    text:
      en: After laying four at once, you draw {direct_gang_draws.words}.
      fr: Après un carré posé d’un coup, on pioche {direct_gang_draws.words}.
      zh: 四张一起摆上桌之后补{direct_gang_draws.words}。
    why:
      en: No text says how many cards are drawn. With a single draw, as in mahjong, the hand would be a card short and could never be complete.
      fr: Aucun texte ne dit combien de cartes on pioche. Avec une seule, comme au mah-jong, il manquerait une carte à la main, qui ne pourrait jamais être complète.
      zh: 各篇原文都没说补几张。要是像麻将那样只补一张，手里就少一张，永远配不齐。
    rival:
      en: One card is drawn, as in mahjong.
      fr: On pioche une seule carte, comme au mah-jong.
      zh: 像麻将那样，只补一张。
    declare: [{rules: [{id: gang/direct-draw, set: {direct_gang_draws: 1}}]}]

  - id: gang/own-flip
    title: {en: Adding a flip to a three, fr: Compléter un brelan avec une retourne, zh: 巴翻出的牌}
    basis: ruling
    reads: [gang]
    needs: {gang: {not: none}, claim_order.gang: true}
    option:
      name: add_to_three
      default: own-flip
      values:
        own-flip:
          text:
            en: You may add (巴) your own flip to a three that you claimed, but not another player's flip or discard.
            fr: On peut ajouter à son brelan pris sa propre retourne, mais pas la retourne ni la défausse d’un autre.
            zh: 碰过的牌，自己翻到第四张可以巴；别家翻的、打的都不能巴。
        any-flip:
          text:
            en: You may add (巴) anyone's flip to a three that you claimed, but not a discard.
            fr: On peut ajouter à son brelan pris la retourne de n’importe qui, mais pas une défausse.
            zh: 碰过的牌，不论谁翻到第四张都可以巴；打出的不能巴。
        any-card:
          text:
            en: You may add (巴) anyone's flip, or another player's discard, to a three that you claimed.
            fr: On peut ajouter à son brelan pris la retourne de n’importe qui, ou la défausse d’un autre.
            zh: 碰过的牌，不论谁翻到或别家打出第四张，都可以巴。
        none:
          text:
            en: You may not add (巴) a flip or a discard to a three, not even your own flip.
            fr: On ne complète un brelan ni avec une défausse ni avec une retourne, pas même la sienne.
            zh: 打出或翻出的牌都不能巴，自己翻的也不行。
    why:
      en: This game's text only likens its 杠 to mahjong's, where a player adds to a three from their own draw.
      fr: Le texte de ce jeu se borne à comparer son carré à celui du mah-jong, où l’on complète un brelan avec sa propre pioche.
      zh: 本玩法的原文只把杠比作麻将的杠，而麻将中加杠用的是自己摸到的牌。
    rival:
      en: A three on the table takes no card on offer, or it takes anyone's flip, or another player's discard as well.
      fr: Un brelan posé ne reçoit aucune carte offerte, ou bien il reçoit la retourne de n’importe qui, ou bien aussi la défausse d’un autre.
      zh: 打出或翻出的牌一概不能巴；或者任何一家翻出的都可以巴；或者连别家打出的也可以巴。
    declare: [{options: {add_to_three: none}}, {options: {add_to_three: any-flip}}, {options: {add_to_three: any-card}}]

  - id: gang/from-hand
    title: {en: Adding from the hand, fr: Compléter un brelan avec sa main, zh: 用手牌巴}
    basis: ruling
    reads: [gang]
    needs: {gang: {not: none}, turn.draw.gang-one: true}
    text:
      en: When you have just drawn, you may add a card from your hand to a three that you claimed.
      fr: Quand on vient de piocher, on peut ajouter à son brelan pris une carte de sa main.
      zh: 第四张在手里的，等自己摸牌进手之后，可以巴到碰过的牌上。
    why:
      en: This game's text only likens its 杠 to mahjong's, which allows it. So does the 52-card game.
      fr: Le texte de ce jeu se borne à comparer son carré à celui du mah-jong, qui le permet. Le jeu à 52 cartes le permet aussi.
      zh: 本玩法的原文只把杠比作麻将的杠，而麻将允许这样做，52张玩法也允许。
    rival:
      en: Only the card just drawn may be added, or none.
      fr: Seule la carte qui vient d’être piochée peut être ajoutée, ou bien aucune.
      zh: 只有刚摸到的那张可以巴；或者手牌一概不能巴。
    declare: [cannot, {rules: [{id: turn/after-draw, set: {turn.draw: [discard, hu, gang-four, tou]}}]}]

  - id: gang/after-tou
    title: {en: Adding after a steal, fr: Compléter un brelan après un vol, zh: 偷三条之后巴}
    basis: ruling
    needs: {tou_three: true, gang: {not: none}, turn.draw.gang-one: true}
    option:
      name: gang_after_tou
      default: true
      values:
        "true":
          text:
            en: The draw for a stolen three also lets you add a card from your hand to a three.
            fr: La pioche qui suit le vol d’un brelan permet elle aussi de compléter un brelan avec une carte de sa main.
            zh: 偷三条补牌之后，同样可以用手里的牌巴。
        "false":
          text:
            en: The draw for a stolen three does not let you add a card from your hand to a three.
            fr: La pioche qui suit le vol d’un brelan ne permet pas de compléter un brelan avec une carte de sa main.
            zh: 偷三条补牌之后，这一手不能用手里的牌巴。
    why:
      en: The 52-card text lists the draws that allow it, but it has no steal during a turn. Here all such draws are alike.
      fr: Le texte du jeu à 52 cartes énumère les pioches qui le permettent, mais il ne connaît pas de vol en cours de tour. Ici, toutes ces pioches se valent.
      zh: 52张玩法的原文列出了哪些时候摸了牌可以巴，但它本来就没有中途偷牌。这里不论怎样摸的牌，一律同样对待。
    rival:
      en: The list is complete, so a steal does not allow it.
      fr: "La liste est limitative : un vol ne le permet donc pas."
      zh: 原文所列已是全部，因此偷牌之后不能巴。
    declare: [{options: {gang_after_tou: false}}]

  - id: gang/added-draw
    title: {en: The draw for adding, fr: La pioche du brelan complété, zh: 巴牌后补牌}
    basis: ruling
    needs: {gang: {not: none}}
    set: {added_gang_draws: 1}
    text:
      en: After adding to a three, you draw {added_gang_draws.words}.
      fr: Après avoir complété un brelan, on pioche {added_gang_draws.words}.
      zh: 巴牌之后补{added_gang_draws.words}。
    why:
      en: This game's text gives no draw after a 杠. The four is still one group, so the player needs one card to have something to discard.
      fr: "Le texte de ce jeu ne prévoit pas de pioche après un carré. Le carré ne compte toujours que pour un groupe : il faut donc une carte au joueur pour avoir de quoi défausser."
      zh: 本玩法的原文没有规定杠后补牌。四条仍然只算一组，所以要补一张才有牌可打。
    rival:
      en: Every 杠 draws as many cards as one made directly.
      fr: Tout carré fait piocher autant de cartes qu’un carré posé d’un coup.
      zh: 不论哪种杠，补牌的张数都与直接开杠相同。
    declare: [{rules: [{id: gang/added-draw, set: {added_gang_draws: 2}}]}]

  - id: gang/not-eaten
    title: {en: Eaten cards stay paired, fr: Les cartes mangées restent en paire, zh: 吃的牌不能杠}
    basis: ruling
    needs: {gang: {not: none}, claim_order.chi: true, chi_sources: true}
    text:
      en: The cards of an eaten pair never join a four.
      fr: Les cartes d’une paire mangée n’entrent jamais dans un carré.
      zh: 吃下的牌不能拿来杠。
    why:
      en: The 52-card text says so. Taking a card from an eaten pair would break that group.
      fr: Le texte du jeu à 52 cartes le dit. Retirer une carte d’une paire mangée déferait ce groupe.
      zh: 52张玩法的原文有此规定。从吃成的一对里抽走一张，这一组就散了。
    rival:
      en: Any four of a kind that a player holds may be gathered into a 杠.
      fr: Un joueur qui détient quatre cartes semblables peut toujours les réunir en un carré.
      zh: 自己只要有四张一样的，不论在哪里，都可以凑起来开杠。
    declare: [cannot]

  - id: gang/no-robbing
    title: {en: Robbing a four, fr: Intercepter un carré, zh: 抢杠}
    basis: ruling
    needs: {rob_gang: true, gang: {not: none}, hu_on_discard: true, claim_order.hu: true}
    option:
      name: rob_gang
      default: false
      values:
        "false":
          text:
            en: You may not rob a four (抢杠) by winning on a card that another player lays in it from the hand.
            fr: On ne peut pas intercepter un carré (抢杠), c’est-à-dire gagner sur une carte qu’un autre y pose de sa main.
            zh: 不能抢杠：别家从手里拿出来杠的牌，不能胡。
        "true":
          text:
            en: When a player adds a card from the hand to a three on their turn, you may rob the four (抢杠) by winning on that card. It counts as their discard, though it is never the first discard and does not use that up. If nobody wins on it, the four stands and they draw.
            fr: Quand un joueur, à son tour, complète un brelan avec une carte de sa main, les autres peuvent intercepter le carré (抢杠) en gagnant sur cette carte. Elle compte comme sa défausse, sans jamais être la première ni en tenir lieu. Si personne ne gagne, le carré est acquis et il pioche.
            zh: 别家轮到出牌时用手里的牌巴，可以抢杠胡这一张。它算巴牌的一家打出的，但不算庄家打出的第一张，庄家随后打的才算。没人胡，杠就成立，照常补牌。
    why:
      en: The texts let players claim flips and discards only.
      fr: Les textes ne permettent de prendre que les retournes et les défausses.
      zh: 各篇原文只允许要打出或翻出的牌。
    rival:
      en: A card added to a three may be robbed for a win, as in mahjong.
      fr: On peut gagner sur la carte ajoutée à un brelan, comme au mah-jong.
      zh: 像麻将那样，巴上去的牌可以被抢杠胡。
    declare: [{options: {rob_gang: true}}]

  - id: win/on-flip
    title: {en: Winning on a flip, fr: Gagner sur une retourne, zh: 胡翻出的牌}
    basis: stated
    needs: {claim_order.hu: true}
    text:
      en: You may win (胡) on any flip, your own or another player's, that gives you a winning hand.
      fr: On peut gagner (胡) sur toute retourne, la sienne ou celle d’un autre, qui donne une main gagnante.
      zh: 不论自己还是别家翻出的牌，只要加上它就够胡，都可以胡。

  - id: win/on-discard
    title: {en: Winning on a discard, fr: Gagner sur une défausse, zh: 胡打出的牌}
    basis: stated
    needs: {claim_order.hu: true}
    option:
      name: hu_on_discard
      default: true
      values:
        "true":
          text:
            en: You may also win on another player's discard.
            fr: On peut aussi gagner sur la défausse d’un autre.
            zh: 别家打出的牌也可以胡。
        "false":
          text:
            en: You may not win on a discard.
            fr: On ne gagne jamais sur une défausse.
            zh: 别家打出的牌不能胡。

  - id: win/on-draw
    title: {en: Winning on a draw, fr: Gagner sur une pioche, zh: 胡摸到的牌}
    basis: ruling
    needs: {turn.draw.hu: true}
    option:
      name: hu_on_draw
      default: true
      values:
        "true":
          text:
            en: You may win on a card that you draw into your hand.
            fr: On peut gagner sur une carte que l’on pioche.
            zh: 自己摸进手的牌可以胡。
        "false":
          text:
            en: You may not win on a card that you draw into your hand, unless it counts as a win on the deal.
            fr: On ne gagne pas sur une carte que l’on pioche, sauf si cela compte comme une victoire d’entrée.
            zh: 自己摸进手的牌不能胡，算起手胡的除外。
    why:
      en: This game's text has a discard follow the draw, and does not consider a draw that completes the hand.
      fr: Le texte de ce jeu fait suivre la pioche d’une défausse, sans envisager qu’elle complète la main.
      zh: 本玩法的原文只说摸了牌要出牌，没有考虑摸到的牌正好配齐。
    rival:
      en: Only a card shown on the table can be won on.
      fr: On ne peut gagner que sur une carte offerte à la table.
      zh: 只能胡打出或翻出的牌。
    declare: [{options: {hu_on_draw: false}}]

  - id: win/ends-hand
    title: {en: The end of the hand, fr: La fin de la manche, zh: 胡牌即结束}
    basis: ruling
    text:
      en: A win ends the hand.
      fr: La victoire met fin à la manche.
      zh: 有人胡牌，这一局就结束。
    why:
      en: This game's text does not say what follows a win. The poker games stop there.
      fr: Le texte de ce jeu ne dit pas ce qui suit une victoire. Les jeux à 52 et à 56 cartes s’arrêtent là.
      zh: 本玩法的原文没说胡牌之后如何。扑克玩法都到此为止。
    rival:
      en: The others play on, as in Sichuan mahjong.
      fr: Les autres continuent à jouer, comme au mah-jong du Sichuan.
      zh: 像四川麻将那样，其余各家继续打。
    declare: [cannot]

  - id: source/kinds
    title: {en: One source for each win, fr: Une seule origine par victoire, zh: 胡法只算一种}
    basis: ruling
    text:
      en: "Each win is of just one sort: on {sources.winning.words}."
      fr: "Chaque victoire a une seule origine : {sources.winning.words}."
      zh: 胡的是哪种牌，每次只算一种：{sources.winning.words}。
    why:
      en: The texts name special wins one by one. A single source for each win keeps them from overlapping.
      fr: Les textes nomment une à une les victoires particulières. Une origine unique les empêche de se cumuler.
      zh: 各篇原文把特殊的胡法一种一种分开讲。每次胡牌只算一种，就不会重复。
    rival:
      en: One win may count under several of these names.
      fr: Une même victoire peut compter à plusieurs de ces titres.
      zh: 一次胡牌可以同时算作其中几种。
    declare: [cannot]

  - id: source/first-discard
    title: {en: The first discard, fr: La première défausse, zh: 打出的第一张}
    basis: ruling
    needs: {hu_on_discard: true}
    text:
      en: The first discard is the dealer's first, whatever was laid before it.
      fr: La première défausse est la première du donneur, quoi qu’on ait posé auparavant.
      zh: 打出的第一张，指庄家的第一张，不论此前摆过什么牌。
    why:
      en: No text says that a steal, a declaration or a 杠 spoils it.
      fr: Aucun texte ne dit qu’un vol, une annonce ou un carré lui ôte cette qualité.
      zh: 各篇原文都没说偷牌、报牌或杠牌之后就不算了。
    rival:
      en: It counts only if nothing has been laid since the deal.
      fr: Elle ne compte que si rien n’a été posé depuis la donne.
      zh: 发牌之后没人摆过牌，才算打出的第一张。
    declare: [cannot]

  - id: source/first-flip
    title: {en: The first flip, fr: La première retourne, zh: 翻出的第一张}
    basis: ruling
    needs: {sources.scored.first-flip: true}
    option:
      name: first_flip
      default: once
      values:
        once:
          text:
            en: The first flip is the first card that anyone but the dealer flips, not counting cards that are laid aside. Any player may win on it.
            fr: La première retourne est la première carte que retourne un autre joueur que le donneur, sans compter celles qu’on met de côté. Chacun peut gagner dessus.
            zh: 翻出的第一张，指全局闲家最先翻出的那一张，该偷的牌不算。这一张谁都可以胡。
        each-seat:
          text:
            en: Each player but the dealer has a first flip of their own, not counting cards that are laid aside. Any player may win on it.
            fr: Chaque joueur autre que le donneur a sa première retourne, sans compter les cartes qu’on met de côté. Chacun peut gagner dessus.
            zh: 每个闲家最先翻出的那一张，都算翻出的第一张，该偷的牌不算。这一张谁都可以胡。
        undisturbed:
          text:
            en: The first flip is the first card that anyone but the dealer flips, not counting cards that are laid aside. Any player may win on it. There is none once any meld but a stolen three has been laid, even in the opening.
            fr: La première retourne est la première carte que retourne un autre joueur que le donneur, sans compter celles qu’on met de côté. Chacun peut gagner dessus. Il n’y en a plus dès qu’une combinaison autre qu’un brelan volé a été posée, même à l’ouverture.
            zh: 翻出的第一张，指全局闲家最先翻出的那一张，该偷的牌不算。这一张谁都可以胡。此前有人吃、碰、杠过（开局时的也算），就没有这一说了；偷牌不影响。
    why:
      en: The long-card text speaks of the first card that a non-dealer turns up, and does not consider special cards or earlier claims.
      fr: Le texte des cartes longues parle de la première carte tirée par un autre que le donneur, sans envisager les cartes spéciales ni les prises antérieures.
      zh: 长牌的原文说的是闲家最先翻到的那张牌，没有考虑特殊牌，也没有考虑此前有人吃、碰、杠。
    rival:
      en: Each non-dealer has a first flip of their own, or any earlier claim spoils it.
      fr: Chaque joueur autre que le donneur a sa première retourne, ou bien toute prise antérieure l’annule.
      zh: 每个闲家各算各的第一张；或者此前只要有人吃、碰、杠过，就不算了。
    declare: [{options: {first_flip: each-seat}}, {options: {first_flip: undisturbed}}]

  - id: source/dihu
    title: {en: The earthly win, fr: La victoire terrestre, zh: 什么是地胡}
    basis: stated
    needs: {fan/dihu.when.source: {value: dihu}}
    option:
      name: dihu
      default: first-flip
      values:
        first-flip:
          text:
            en: A win on the first flip is called the earthly win (地胡).
            fr: Gagner sur la première retourne, c’est la victoire terrestre (地胡).
            zh: 胡闲家翻出的第一张，叫地胡。
        first-discard:
          text:
            en: A win on the first discard is called the earthly win (地胡).
            fr: Gagner sur la première défausse, c’est la victoire terrestre (地胡).
            zh: 胡庄家打出的第一张，叫地胡。

  - id: points/count
    title: {en: Counting points, fr: Le compte des points, zh: 算点}
    basis: stated
    text:
      en: A winning hand also needs enough points, counted over the cards in the hand, the melds and the winning card.
      fr: Pour gagner, il faut aussi assez de points, que l’on compte sur sa main, ses combinaisons et la carte gagnante.
      zh: 胡牌还要够点。手里的、摆上桌的，连同胡的那一张，都算点。

  - id: points/minimum
    title: {en: Points needed, fr: Le minimum de points, zh: 闲家要多少点}
    basis: stated
    text:
      en: A player other than the dealer needs at least {min_points.words} to win.
      fr: Un joueur autre que le donneur doit avoir au moins {min_points.words} pour gagner.
      zh: 闲家至少要{min_points.words}才能胡。

  - id: points/dealer-minimum
    title: {en: Points needed by the dealer, fr: Le minimum du donneur, zh: 庄家要多少点}
    basis: stated
    text:
      en: For the dealer, the minimum is {dealer_min_points.words}.
      fr: Pour le donneur, le minimum est de {dealer_min_points.words}.
      zh: 庄家至少要{dealer_min_points.words}。

  - id: points/inclusive
    title: {en: Just enough points, fr: Tout juste le minimum, zh: 刚好够点}
    basis: stated
    reads: [min_points, dealer_min_points]
    text:
      en: Exactly the minimum is enough.
      fr: Il suffit d’atteindre tout juste le minimum.
      zh: 刚好够点也能胡。

  - id: fan/sum
    title: {en: Adding up the 番, fr: Le compte des fan, zh: 算番}
    basis: ruling
    text:
      en: A win is valued in bonuses called 番 (fān). Add up all those that the hand earns. A win with no 番 is a small win (小胡).
      fr: La valeur d’une victoire se compte en fan (番), et tous les fan s’additionnent. Sans aucun fan, c’est une petite victoire (小胡).
      zh: 胡牌的大小按番算，各项的番加在一起。没有番的叫小胡。
    why:
      en: This game's text does not say how patterns combine. In the 52-card game they add up.
      fr: Le texte de ce jeu ne dit pas comment les figures se cumulent. Dans le jeu à 52 cartes, elles s’additionnent.
      zh: 本玩法的原文没说几项番怎么合起来算。52张玩法是相加的。
    rival:
      en: Only the highest pattern counts.
      fr: Seule compte la figure la plus forte.
      zh: 只算番最多的一项。
    declare: [cannot]

  - id: fan/minimum
    title: {en: A minimum of 番, fr: Le minimum de fan, zh: 起胡}
    basis: ruling
    needs: {min_fan: true}
    option: {name: min_fan, default: 0, range: [0, 1000], probe: [1, 2, 3, 4]}
    text:
      en: A hand needs at least {min_fan} 番 of its own to win (起胡), counted before any cap.
      fr: Pour gagner, une main doit valoir par elle-même au moins {min_fan} fan (起胡), avant tout plafond.
      zh: "牌本身至少要有{min_fan}番（按封顶之前算）才能胡，叫{min_fan}番起胡。"
    why:
      en: No text asks for any 番, and the 52-card text pays a win that has none.
      fr: Aucun texte n’exige de fan, et celui du jeu à 52 cartes paie une victoire qui n’en a aucun.
      zh: 各篇原文都不要求有番才能胡，52张玩法的原文还规定了小胡怎么付。
    rival:
      en: A win needs 1 番, as in the 蒲江 room menu that the repository yuanjialu1111-gif/doushisi summarises.
      fr: Il faut 1 fan pour gagner, comme dans le menu de la salle de Pujiang (蒲江) que résume le dépôt yuanjialu1111-gif/doushisi.
      zh: 一番起胡，见 yuanjialu1111-gif/doushisi 仓库整理的蒲江房间设置。
    declare: [{options: {min_fan: 1}}]

  - id: fan/cap
    title: {en: A cap on 番, fr: Le plafond des fan, zh: 番数封顶}
    basis: ruling
    needs: {fan_cap: {at-least: 0}}
    option:
      name: fan_cap
      default: null
      range: [0, 1000]
      probe: [0, 1, 2, 3, 4, 5]
      values:
        "null":
          text:
            en: There is no cap on the 番 of a hand.
            fr: Les fan ne sont pas plafonnés.
            zh: 番数不封顶。
        number:
          text:
            en: "The 番 are capped: a sum above {fan_cap} counts as {fan_cap}."
            fr: "Les fan sont plafonnés : tout total supérieur à {fan_cap} est ramené à {fan_cap}."
            zh: "{fan_cap}番封顶，超过的也按{fan_cap}番计。"
    why:
      en: No text sets a cap for the whole table.
      fr: Aucun texte ne fixe de plafond valable pour toute la table.
      zh: 各篇原文都没有规定适用于全桌的封顶。
    rival:
      en: The 番 are capped to limit losses, at 3 for instance.
      fr: Les fan sont plafonnés pour limiter les pertes, à 3 par exemple.
      zh: 番数封顶以控制输赢，例如3番封顶。
    declare: [{options: {fan_cap: 3}}]

  - id: fan/bao
    title: {en: Declared (报), fr: Main annoncée, zh: 报牌加番}
    basis: ruling
    needs: {bao: true}
    pattern: {when: {declared: true}, fan: 1}
    assumes: {when: {declared: true}}
    text:
      en: A winner who declared (报) scores {fan} 番.
      fr: Le gagnant qui avait annoncé marque {fan} fan.
      zh: 报过牌再胡，算{fan}番。
    why:
      en: This game's text gives a declaration no value. This is its value in the 52-card game.
      fr: Le texte de ce jeu n’attribue aucune valeur à l’annonce. Celle-ci est sa valeur dans le jeu à 52 cartes.
      zh: 本玩法的原文没有给报牌定番，这里沿用52张玩法的番数。
    rival:
      en: A declaration scores nothing, or more.
      fr: L’annonce ne rapporte rien, ou rapporte davantage.
      zh: 报牌不计番，或者计更多的番。
    declare:
      - rules: [{id: fan/bao, pattern: {fan: 0}}]
      - rules: [{id: fan/bao, pattern: {fan: 3}}]

  - id: pay/scale
    title: {en: What a share is worth, fr: Le barème, zh: 一番多少}
    basis: ruling
    option:
      name: scale
      default: doubling
      values:
        doubling:
          set: {share: {base: 1, times: 2}}
          text: &scaled
            en: Each 番 {share.words}.
            fr: Chaque fan {share.words}.
            zh: 每多一番，{share.words}。
        linear:
          set: {share: {base: 1, plus: 1}}
          text: *scaled
    text:
      en: For a win with no 番, a share is {share.base.words}.
      fr: Pour une victoire sans fan, la part vaut {share.base.words}.
      zh: 小胡，每家付{share.base.words}。
    why:
      en: This game's text has no scale of payments. This is the scale of the 52-card game.
      fr: Le texte de ce jeu ne donne aucun barème. Celui-ci vient du jeu à 52 cartes.
      zh: 本玩法的原文没说每番付多少，这里沿用52张玩法的算法。
    rival:
      en: Each 番 adds one stake.
      fr: Chaque fan ajoute une mise.
      zh: 每番加一个底注。
    declare: [{options: {scale: linear}}]

  - id: pay/losers
    title: {en: Who pays, fr: Qui paie, zh: 谁给钱}
    basis: ruling
    text:
      en: Every player who has not won owes the winner one share.
      fr: Chaque perdant doit une part au gagnant.
      zh: 没胡的各家都是输家，每家付给赢家一份。
    why:
      en: This game's text does not say who pays. In the 52-card game every loser does.
      fr: Le texte de ce jeu ne dit pas qui paie. Dans le jeu à 52 cartes, ce sont tous les perdants.
      zh: 本玩法的原文没说由谁付。52张玩法中每个输家都要付。
    rival:
      en: The dealer pays and receives more than the others.
      fr: Le donneur paie et reçoit plus que les autres.
      zh: 庄家的输赢比闲家大。
    declare: [cannot]

  - id: pay/declared-loser
    title: {en: A loser who had declared, fr: Le perdant qui avait annoncé, zh: 截胡}
    basis: ruling
    needs: {declared_loser_fan: true, bao: true}
    option: {name: declared_loser_fan, default: 0, range: [0, 10], probe: [1, 2, 3]}
    text:
      en: A loser who had declared (截胡) pays as if the winner had {declared_loser_fan} 番 more.
      fr: Le perdant dont l’annonce a été devancée (截胡) paie comme si le gagnant avait {declared_loser_fan} fan de plus.
      zh: 报了牌却被别家先胡，叫截胡。被截胡的一家付钱时多算{declared_loser_fan}番。
    why:
      en: No text makes a declaration cost anything.
      fr: Aucun texte ne fait payer l’annonce.
      zh: 各篇原文都没有说报牌要付出代价。
    rival:
      en: A loser who had declared pays for 3 番 more, as on the server yuanjialu1111-gif/doushisi.
      fr: Le perdant qui avait annoncé paie 3 fan de plus, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，报过牌的输家多付3番。
    declare: [{options: {declared_loser_fan: 3}}]

  - id: pay/over-cap
    title: {en: 番 above the cap, fr: Les fan au-delà du plafond, zh: 超番加底}
    basis: ruling
    needs: {over_cap: true, fan_cap: {at-least: 0}}
    option: {name: over_cap, default: 0, range: [0, 1000], probe: [1, 2]}
    reads: [fan_cap]
    text:
      en: Each 番 above the cap adds {over_cap.words} to a share (超番加底).
      fr: Chaque fan au-delà du plafond ajoute {over_cap.words} à la part (超番加底).
      zh: 超过封顶的番，每番每家多付{over_cap.words}，叫超番加底。
    why:
      en: No text sets a cap for the whole table, so none pays for passing it.
      fr: Aucun texte ne fixe de plafond pour toute la table, ni donc de supplément pour qui le dépasse.
      zh: 各篇原文都没有规定全桌封顶，自然也没有超番的算法。
    rival:
      en: Each 番 above a cap, of 3 for instance, adds one stake.
      fr: Chaque fan au-delà d’un plafond, de 3 par exemple, ajoute une mise.
      zh: 例如3番封顶，每超一番加一个底注。
    declare: [{options: {fan_cap: 3, over_cap: 1}}]

  - id: pay/points
    title: {en: Paying by the points, fr: Payer selon les points, zh: 按点数给钱}
    basis: ruling
    needs: {share_base: points}
    option:
      name: share_base
      default: stake
      values:
        stake:
          text:
            en: The points of a hand do not change what it is paid.
            fr: Les points d’une main ne changent rien à ce qu’elle rapporte.
            zh: 点数不影响输赢的大小。
        points:
          text:
            en: Each share is multiplied by the points of the winning hand.
            fr: Chaque part est multipliée par les points de la main gagnante.
            zh: 每家该付的，还要乘以赢家的点数。
    why:
      en: The text uses points only to decide whether a hand wins.
      fr: Le texte ne se sert des points que pour décider si une main gagne.
      zh: 原文只用点数来判定能不能胡。
    rival:
      en: The share is multiplied by the winner's points, as on the server mingshenhk/ma.
      fr: La part est multipliée par les points du gagnant, comme sur le serveur mingshenhk/ma.
      zh: 像 mingshenhk/ma 服务器那样，每家该付的要乘以赢家的点数。
    declare: [{options: {share_base: points}}]

  - id: pay/cap
    title: {en: A limit on a share, fr: La limite d’une part, zh: 输赢封顶}
    basis: ruling
    needs: {share_cap: {at-least: 0}}
    option:
      name: share_cap
      default: null
      range: [0, 100000]
      probe: [1, 3, 10]
      values:
        "null":
          text:
            en: There is no limit to what a loser may owe.
            fr: Ce que doit un perdant n’a pas de limite.
            zh: 输赢不设上限。
        number:
          text:
            en: No loser owes a winner more than {share_cap.words}, apart from what they pay on behalf of others.
            fr: Un perdant doit au plus {share_cap.words} à un gagnant, hormis ce qu’il paie pour les autres.
            zh: 一家最多输给一个赢家{share_cap.words}，替别家包赔的另算。
    why:
      en: No text limits a payment.
      fr: Aucun texte ne limite les paiements.
      zh: 各篇原文都没有限制输赢的数额。
    rival:
      en: No share is above 500 stakes, as on the server mingshenhk/ma.
      fr: Aucune part ne dépasse 500 mises, comme sur le serveur mingshenhk/ma.
      zh: 像 mingshenhk/ma 服务器那样，每家最多付500个底注。
    declare: [{options: {share_cap: 500}}]

  - id: pay/discarder
    title: {en: Discarding the winning card, fr: Le coup de canon, zh: 放炮}
    basis: ruling
    needs: {hu_on_discard: true, claim_order.hu: true}
    option:
      name: discarder_pays
      default: all
      values:
        all:
          text:
            en: If you discard the winning card (放炮), you pay what all the losers owe, and the others pay nothing.
            fr: "Qui défausse la carte gagnante paie seul pour tous les perdants : c’est le coup de canon (放炮)."
            zh: 打出的牌被别家胡了，叫放炮。各家该付的，由放炮的一人包赔。
        own:
          text:
            en: If you discard the winning card (放炮), you pay only what you owe yourself, and the others pay nothing.
            fr: Défausser la carte gagnante, c’est le coup de canon (放炮). Son auteur ne paie que sa propre part, et les autres ne paient rien.
            zh: 打出的牌被别家胡了，叫放炮。放炮的只付自己那一份，别家不付。
        share:
          text:
            en: If you discard the winning card (放炮), every loser still pays their own share, as for a win on a flip.
            fr: Défausser la carte gagnante, c’est le coup de canon (放炮). Chaque perdant paie tout de même sa part, comme sur une retourne.
            zh: 打出的牌被别家胡了，叫放炮。放炮和胡翻出的牌一样，输家各付各的。
    why:
      en: This game's text does not say who pays for it. The 52-card game charges the discarder with everything.
      fr: Le texte de ce jeu ne dit pas qui paie dans ce cas. Le jeu à 52 cartes met tout à la charge de l’auteur de la défausse.
      zh: 本玩法的原文没说放炮由谁付。52张玩法是放炮的包赔。
    rival:
      en: The discarder pays their own share only, or all the losers pay.
      fr: L’auteur de la défausse ne paie que sa part, ou bien tous les perdants paient.
      zh: 放炮的只付自己那一份；或者输家都要付。
    declare: [{options: {discarder_pays: own}}, {options: {discarder_pays: share}}]

  - id: pay/order
    title: {en: The order of the reckoning, fr: L’ordre du calcul, zh: 算账的次序}
    basis: ruling
    needs: {has.pay_extras: true}
    text:
      en: "What a loser owes is worked out in this order: {pay.steps.words}."
      fr: "Ce que doit un perdant se calcule dans cet ordre : {pay.steps.words}."
      zh: 输家该付多少，按这个次序算：{pay.steps.words}。
    why:
      en: No text combines these. The whole order is the winner's 番, those for a loser who had declared, the cap on 番, the scale, the stakes for 番 above the cap, the winner's points, 漂, the limit on a share, and who pays for a discard. In this order each cap covers all that comes before it.
      fr: "Aucun texte ne les combine. L’ordre complet est celui-ci : les fan du gagnant, ceux du perdant qui avait annoncé, le plafond des fan, le barème, les mises au-delà du plafond, les points du gagnant, le gros jeu, la limite d’une part, et qui paie pour une défausse. Ainsi, chaque plafond couvre tout ce qui le précède."
      zh: 各篇原文都没有把这些合在一起讲。完整的次序是：赢家的番、截胡加番、番数封顶、按番算钱、超番加底、乘以点数、漂、输赢封顶、放炮由谁付。按这个次序，每种封顶都管得住它前面的各项。
    rival:
      en: They apply in another order.
      fr: On les applique dans un autre ordre.
      zh: 按别的次序计算。
    declare: [cannot]
