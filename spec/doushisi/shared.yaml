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
      fr: Le jeu se joue à {table_sizes}.
      zh: 本玩法供{table_sizes}人游戏。

  - id: table/fewer-players
    title: {en: Fewer players, fr: À moins de joueurs, zh: 人不够时}
    basis: ruling
    set: {smaller_tables: [2, 3]}
    text:
      en: It may also be played by {smaller_tables}, with the same deck and hands.
      fr: On peut aussi jouer à {smaller_tables}, avec le même paquet et des mains de même taille.
      zh: 也可以{smaller_tables}人玩，用牌和各家张数不变。
    why:
      en: The text deals for a full table only, but nothing in the play depends on it.
      fr: Le texte ne distribue que pour une table complète, mais rien n’en dépend dans le déroulement du jeu.
      zh: 原文只给出满桌的发牌法，但打法并不取决于人数。
    rival:
      en: The game needs a full table.
      fr: Il faut une table complète.
      zh: 必须满桌才能玩。
    declare: [{rules: [{id: table/fewer-players, set: {smaller_tables: []}}]}]

  - id: table/order
    title: {en: Direction of play, fr: Sens du jeu, zh: 上家与下家}
    basis: ruling
    text:
      en: The dealer is seat 0. Play goes counter-clockwise, up through the seat numbers. The previous seat is the one that plays just before yours.
      fr: Le donneur occupe la place 0. On joue dans le sens inverse des aiguilles d’une montre, par ordre croissant des places. Le joueur précédent est celui qui joue juste avant vous.
      zh: 庄家坐0号位。按逆时针方向、座位号从小到大依次行牌。紧挨在自己之前行牌的一家是上家。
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
      en: The dealer is dealt {dealer_cards} cards and each other player {other_cards}. The rest are the stock, {full_stock} cards at a full table.
      fr: Le donneur reçoit {dealer_cards} cartes, et chacun des autres joueurs {other_cards}. Le reste forme le talon, soit {full_stock} cartes à une table complète.
      zh: 庄家起手{dealer_cards}张，每位闲家起手{other_cards}张。其余的牌作为底牌，满桌时共{full_stock}张。

  - id: dealer/first
    title: {en: The first hand, fr: La première manche, zh: 第一局}
    basis: ruling
    text:
      en: Each hand is a game of its own. The table chooses who deals, or shuffles, the first.
      fr: Chaque manche est une partie à elle seule. La table choisit qui donne, ou qui bat les cartes, à la première.
      zh: 每一局单独算一场游戏。第一局由谁坐庄或洗牌，由同桌玩家商定。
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
      en: A pair is two cards whose values add up to {pair_sum}.
      fr: Une paire est formée de deux cartes dont les valeurs totalisent {pair_sum}.
      zh: 牌值之和为{pair_sum}的两张牌构成一个配对。

  - id: group/sevens
    title: {en: Two sevens, fr: Deux sept, zh: 七配七}
    basis: derived
    text:
      en: Two cards that are each worth half of {pair_sum} are a pair.
      fr: Deux cartes valant chacune la moitié de {pair_sum} forment une paire.
      zh: 牌值各为{pair_sum}的一半的两张牌，也构成配对。
    why:
      en: Their values make the sum, and no other card could pair with them.
      fr: Leurs valeurs donnent bien la somme voulue, et aucune autre carte ne pourrait s’apparier avec elles.
      zh: 两者的牌值之和正合要求，而且别的牌都无法与它们配对。

  - id: group/meld
    title: {en: Melds, fr: Les combinaisons, zh: 摆上桌的牌}
    basis: derived
    text:
      en: A meld is an eaten pair, or three or four of a kind, laid on the table. Each meld is one group, and a three or a four needs no partner.
      fr: "Une combinaison est une paire mangée, un brelan ou un carré, posés sur la table. Chaque combinaison compte pour un groupe : brelans et carrés n’ont pas à être appariés."
      zh: 亮牌指摆在桌上的吃成的配对、三条（三张同种牌）或四条（四张同种牌）。每副亮牌算一组，三条和四条无须再配对。
    why:
      en: Only then do the draws that the texts give leave a hand with the right number of cards.
      fr: C’est à cette seule condition que les pioches prévues par les textes laissent en main le bon nombre de cartes.
      zh: 只有这样，按原文规定摸牌之后，手牌的张数才对得上。

  - id: group/concealed-three
    title: {en: A three in the hand, fr: Le brelan en main, zh: 手里的三条}
    basis: derived
    text:
      en: Three of a kind still in the hand is not a group.
      fr: Un brelan resté en main n’est pas un groupe.
      zh: 留在手中的三条不算一组。
    why:
      en: A three counts only with the draw that comes from laying it. Without that card the hand is one short.
      fr: Un brelan ne compte qu’avec la carte piochée en le posant. Sans elle, il manque une carte à la main.
      zh: 三条要亮出并补牌之后才能算一组，不补这一张，手牌就少一张。

  - id: group/complete
    title: {en: A complete hand, fr: La main complète, zh: 配齐才能胡}
    basis: derived
    text:
      en: A hand is complete when all its concealed cards fall into pairs. Only a complete hand can win.
      fr: Une main est complète quand toutes ses cartes cachées se répartissent en paires. Seule une main complète peut gagner.
      zh: 手牌全部两两配对，即为成牌。只有成牌才能胡。
    why:
      en: The text asks for a number of groups, which the cards dealt can make only two by two.
      fr: Le texte exige un certain nombre de groupes, que les cartes distribuées ne peuvent former que deux par deux.
      zh: 原文要求凑足一定的组数，而按发牌的张数，只有两张一组才凑得出来。

  - id: group/count
    title: {en: Number of groups, fr: Nombre de groupes, zh: 要凑几组}
    basis: stated
    assumes: {has.equal_groups: true, small_hand_seat: null}
    text:
      en: A complete hand has {groups} groups, melds included.
      fr: Une main complète compte {groups} groupes, combinaisons comprises.
      zh: 成牌共有{groups}组，亮牌计算在内。
    otherwise:
      en: A complete hand has a group for every two cards that its player was dealt, rounding up. That is {groups} for the dealer, melds included.
      fr: Une main complète compte un groupe pour deux cartes reçues à la distribution, en arrondissant vers le haut. Cela en fait {groups} pour le donneur, combinaisons comprises.
      zh: 成牌的组数是本人起手张数的一半，有余数则进一，亮牌计算在内。庄家为{groups}组。

  - id: group/hand-size
    title: {en: Cards in the hand, fr: Le compte des cartes, zh: 手牌的张数}
    basis: derived
    needs: &even-draws {tou_draws: 1, peng_draws: 1, direct_gang_draws: 2, added_gang_draws: 1}
    text:
      en: A player about to discard or win holds two cards for each group not yet laid, and a waiting player one card fewer.
      fr: Au moment de défausser ou de gagner, un joueur tient deux cartes par groupe non encore posé ; en attente, il en tient une de moins.
      zh: 即将出牌或胡牌时，每个尚未亮出的组对应两张手牌；等牌时则总共少一张。
    why:
      en: The deal gives the dealer two cards for each group, and the others one card fewer.
      fr: La distribution donne au donneur deux cartes par groupe, et aux autres une carte de moins.
      zh: 按发牌的张数，庄家正好每组两张，闲家则少一张。

  - id: stock/flip-end
    title: {en: The top of the stock, fr: Le dessus du talon, zh: 从哪头翻牌}
    basis: ruling
    text:
      en: A flip takes the top card of the stock, as does a card drawn in place of a flip. Every other draw is a replacement, taken one card at a time.
      fr: La retourne, carte que l’on découvre sur la table, se prend sur le dessus du talon, tout comme la carte piochée à sa place. Toute autre carte piochée est une carte de remplacement ; celles-ci se prennent une à une.
      zh: 翻牌取底牌顶端的一张，代替翻牌的摸牌也是如此。其余的摸牌都是补牌，须逐张摸取。
    why:
      en: The text does not say which end is flipped. The top is the usual one.
      fr: Le texte ne dit pas de quel côté du talon on retourne. L’usage veut que ce soit le dessus.
      zh: 原文未说明从哪一端翻牌，通常是从顶端翻。
    rival:
      en: Cards are flipped from the bottom, or from anywhere in the stock.
      fr: La retourne se prend sous le talon, ou n’importe où dans celui-ci.
      zh: 从底牌末端翻牌，或从任意位置翻牌。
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
            en: It comes from the top of the stock.
            fr: Elle se prend sur le dessus du talon.
            zh: 补牌从底牌顶端摸取。
        bottom:
          text:
            en: It comes from the bottom of the stock.
            fr: Elle se prend sous le talon.
            zh: 补牌从底牌末端摸取。
    assumes: {tou_draws: 1}
    text:
      en: A steal (偷) is followed by a replacement.
      fr: Après un vol (偷), on pioche une carte de remplacement.
      zh: 偷牌之后要补牌。
    otherwise:
      en: Any card drawn for a steal (偷) is a replacement.
      fr: Toute carte piochée pour un vol (偷) est une carte de remplacement.
      zh: 因偷牌而摸的牌都是补牌。
    why:
      en: This game's text does not say which end is drawn. The other two games take the top card.
      fr: Le texte de ce jeu ne dit pas de quel côté on pioche. Les deux autres jeux prennent la carte du dessus.
      zh: 本玩法的原文未说明从哪一端补牌。另外两种玩法都取顶端的一张。
    rival:
      en: Replacements come from the bottom, as in mahjong.
      fr: Les cartes de remplacement se prennent sous le talon, comme au mah-jong.
      zh: 像麻将那样，从末端补牌。
    declare: [{options: {replacements_from: bottom}}]

  - id: stock/peng-end
    title: {en: Replacement after a three, fr: La pioche après un brelan, zh: 碰牌后从哪头补}
    basis: ruling
    reads: [replacements_from]
    needs: {claim_order.peng: true, peng_draws: {at-least: 1}}
    text:
      en: The replacement after a 碰 comes from the same end of the stock as the one after a steal.
      fr: Après un 碰 (brelan), la carte de remplacement se prend du même côté du talon qu’après un vol.
      zh: 碰牌后的补牌与偷牌后的补牌，取自底牌的同一端。
    why:
      en: This game's text does not say which end is drawn after a 碰. The 56-card game uses one end for both.
      fr: Le texte de ce jeu ne dit pas de quel côté on pioche après un 碰. Le jeu à 56 cartes emploie le même côté dans les deux cas.
      zh: 本玩法的原文未说明碰牌后从哪一端补牌。56张玩法中两者取自同一端。
    rival:
      en: It comes from the other end.
      fr: Elle se prend de l’autre côté.
      zh: 从另一端补牌。
    declare: [cannot]

  - id: stock/gang-end
    title: {en: Replacements after a four, fr: La pioche après un carré, zh: 杠牌后从哪头补}
    basis: ruling
    reads: [replacements_from]
    option:
      name: gang_replacements_from
      default: same
      values:
        same:
          text:
            en: They come from the same end of the stock as the one after a steal.
            fr: Elles se prennent du même côté du talon qu’après un vol.
            zh: 这些补牌与偷牌后的补牌，取自底牌的同一端。
        top:
          text:
            en: They come from the top of the stock. Any special card among them is replaced from the end used for steals, as often as need be, before the next is drawn.
            fr: Elles se prennent sur le dessus du talon. Toute carte spéciale ainsi piochée est remplacée du côté qui sert aux vols, autant de fois qu’il le faut, avant de piocher la suivante.
            zh: 这些补牌从底牌顶端摸取。若补到特殊牌，先从偷牌所用的那一端换牌，直到换成普通牌，再补下一张。
        bottom:
          text:
            en: They come from the bottom of the stock. Any special card among them is replaced from the end used for steals, as often as need be, before the next is drawn.
            fr: Elles se prennent sous le talon. Toute carte spéciale ainsi piochée est remplacée du côté qui sert aux vols, autant de fois qu’il le faut, avant de piocher la suivante.
            zh: 这些补牌从底牌末端摸取。若补到特殊牌，先从偷牌所用的那一端换牌，直到换成普通牌，再补下一张。
    assumes: {direct_gang_draws: {at-least: 1}, added_gang_draws: {at-least: 1}}
    text:
      en: A 杠 is followed by replacements.
      fr: Après un 杠 (carré), on pioche des cartes de remplacement.
      zh: 杠牌之后要补牌。
    otherwise:
      en: Any cards drawn for a 杠 are replacements.
      fr: Les cartes piochées pour un 杠 (carré), s’il y en a, sont des cartes de remplacement.
      zh: 因杠牌而摸的牌都是补牌。
    why:
      en: No text says which end is drawn after a 杠, and one end for all replacements is simplest.
      fr: Aucun texte ne dit de quel côté on pioche après un 杠, et le plus simple est de n’en employer qu’un.
      zh: 各篇原文都未说明杠牌后从哪一端补牌，一律取自同一端最为简单。
    rival:
      en: They come from the other end, as in mahjong.
      fr: Elles se prennent de l’autre côté, comme au mah-jong.
      zh: 像麻将那样，从另一端补牌。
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
            en: The move is then not legal.
            fr: Le coup est alors interdit.
            zh: 此时不能这样做。
        void:
          text:
            en: The move is legal all the same, and the first draw that finds the stock empty makes the hand void.
            fr: Le coup reste permis, et la première pioche qui trouve le talon vide rend la manche nulle.
            zh: 此时仍可以这样做，补不到牌时即为黄庄。
        win-only:
          text:
            en: The move is then not legal. With an empty stock there is no 吃 either, so a card can only be claimed to win.
            fr: "Le coup est alors interdit. Quand le talon est vide, le 吃 l’est aussi : on ne peut plus réclamer une carte que pour gagner."
            zh: 此时不能这样做。底牌已空时连吃也不可以，只能胡。
    text:
      en: The stock may hold fewer cards, of any kind, than a 碰, a 杠 or the steal of a three would draw.
      fr: Il arrive que le talon contienne moins de cartes, quelles qu’elles soient, qu’il n’en faut piocher pour un 碰, un 杠 ou le vol d’un brelan.
      zh: 想碰、杠或偷三条时，底牌的张数（不论什么牌都计入）可能不够补牌。
    why:
      en: The text ignores the end of the stock. A move that could not be finished would only spoil the hand for the others.
      fr: Le texte ne traite pas de la fin du talon. Un coup impossible à achever ne ferait que gâcher la manche des autres.
      zh: 原文没有谈到底牌用尽的情形。无法完成的操作只会白白搅了别人的局。
    rival:
      en: The move is legal and the hand is void when its draw fails, or an empty stock rules out 吃 as well.
      fr: Le coup est permis et la manche est nulle si la pioche échoue, ou bien un talon vide interdit aussi le 吃.
      zh: 可以操作，补不到牌时即为黄庄；或者底牌一空，连吃也不可以。
    declare: [{options: {claim_without_stock: void}}, {options: {claim_without_stock: win-only}}]

  - id: stock/last-card
    title: {en: The last card, fr: La dernière carte, zh: 最后一张底牌}
    basis: ruling
    assumes: {claim_order.hu: true}
    text:
      en: The last card of the stock is offered like any other. It may be won on, or claimed for any meld that an empty stock allows.
      fr: La dernière carte du talon est offerte comme toute autre. On peut la réclamer pour gagner, ou pour toute combinaison que permet un talon vide.
      zh: 底牌的最后一张与其他牌一样供各家要牌：可以胡，也可以用于底牌已空时仍允许的亮牌。
    otherwise:
      en: The last card of the stock is offered like any other.
      fr: La dernière carte du talon est offerte comme toute autre.
      zh: 底牌的最后一张与其他牌一样供各家要牌。
    why:
      en: The text ignores the end of the stock, and sets no card apart.
      fr: Le texte ne traite pas de la fin du talon, et ne réserve aucune carte.
      zh: 原文没有谈到底牌用尽的情形，也没有规定留牌不用。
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
            zh: 各家不计输赢。
        ready:
          text:
            en: Nobody wins, but each player with no waits pays each player who has some (查叫) the most that they would owe for any one of those waits. Hands are judged as they stand, with the last meld or special card laid, and as declared only if they were. A player who holds a special card, or not the number of cards of a waiting hand, has no waits.
            fr: Personne ne gagne, mais chaque joueur sans attente paie à chaque joueur qui en a (查叫) le plus qu’il devrait pour l’une de ces attentes. Les mains sont jugées telles quelles, la dernière combinaison ou carte spéciale étant posée, et ne comptent comme annoncées que si elles l’ont été. Qui tient une carte spéciale, ou n’a pas le nombre de cartes d’une main en attente, n’a aucune attente.
            zh: 本局没有赢家，但要查叫：没叫的每一家，向有叫的每一家，按对方各个叫中自己应付最多的那个赔付。各家的牌按当时的样子判定，最后亮出的牌或搁下的特殊牌都算已经摆出；确实报过牌的才算报牌。手里还有特殊牌，或手牌张数不是等牌时应有张数的，算没叫。
    text:
      en: When a flip or a draw finds the stock empty, the hand is void.
      fr: S’il faut retourner ou piocher alors que le talon est vide, la manche est nulle (黄庄).
      zh: 需要翻牌或摸牌而底牌已空时，本局黄庄。
    why:
      en: The text has no end but a win. In mahjong, a hand that runs out of tiles is void.
      fr: Le texte ne connaît d’autre fin que la victoire. Au mah-jong, la manche est nulle quand les tuiles sont épuisées.
      zh: 原文只写了以胡牌告终的情形。麻将中，牌摸完即为黄庄。
    rival:
      en: The dead cards are shuffled into a new stock, or players who are not ready pay those who are.
      fr: On bat les cartes mortes pour refaire un talon, ou bien les joueurs qui ne sont pas prêts paient ceux qui le sont.
      zh: 把废牌洗匀作为新的底牌；或者由未听牌者赔付听牌者。
    declare: [cannot, {options: {void_payment: ready}}]

  - id: special/steal
    title: {en: Stealing a card, fr: Le vol, zh: 偷牌}
    basis: stated
    needs: {special_cards: true}
    text:
      en: A special card in the hand is stolen (偷). It is laid aside, and a replacement is drawn.
      fr: "Une carte spéciale que l’on a en main fait l’objet d’un vol (偷) : on la met de côté et on pioche une carte de remplacement."
      zh: 手中的特殊牌要偷：把它搁在一旁，再补一张。

  - id: special/at-once
    title: {en: Stealing at once, fr: Le vol d’office, zh: 到手就偷}
    basis: ruling
    needs: {special_cards: true}
    text:
      en: A steal needs no decision. The steals that follow the deal have their own order. Any other happens at once, and again if the replacement is special too.
      fr: Le vol se fait d’office. Ceux qui suivent la distribution ont leur ordre propre. Tout autre a lieu aussitôt, et se répète si la carte de remplacement est elle aussi spéciale.
      zh: 特殊牌自动偷，无须选择。发牌后的偷牌另有次序；其余时候一到手就偷，补到的仍是特殊牌，就接着偷。
    why:
      en: A special card belongs to no group, so a hand that kept one could never win.
      fr: "Une carte spéciale n’entre dans aucun groupe : une main qui en garderait une ne pourrait jamais gagner."
      zh: 特殊牌不能成组，留在手中就永远胡不了。
    rival:
      en: The player chooses when to steal, and may discard the card instead.
      fr: Le joueur choisit le moment du vol, et peut préférer défausser la carte.
      zh: 玩家自行决定何时偷，也可以改为把它打出。
    declare: [cannot]

  - id: special/order
    title: {en: Steals after the deal, fr: Les vols après la donne, zh: 起手偷牌的次序}
    basis: ruling
    needs: {special_cards: true}
    option:
      name: special_order
      default: seat-by-seat
      values:
        seat-by-seat:
          text:
            en: Before anything else, each seat in turn from the dealer steals until it holds none.
            fr: Avant toute autre chose, chacun à son tour, en commençant par le donneur, vole jusqu’à n’en plus avoir.
            zh: 发牌后首先从庄家起依次偷牌，一家偷到手中再无特殊牌，下一家才开始。
        round-robin:
          text:
            en: Before anything else, each seat in turn from the dealer steals one, its lowest, if it holds any. This goes round until nobody does, so a special replacement waits for the next round.
            fr: "Avant toute autre chose, chacun à son tour, en commençant par le donneur, en vole une, la plus faible, s’il en a. On tourne ainsi jusqu’à ce que personne n’en ait plus : une carte de remplacement spéciale attend donc le tour de table suivant."
            zh: 发牌后首先从庄家起，有特殊牌的各家轮流偷一张（先偷牌值小的），直到各家都没有为止；补到的特殊牌留到下一圈再偷。
        at-opening:
          text:
            en: When the opening first reaches a seat, whether or not it is then asked, it steals until it holds none. Until then they stay in its hand.
            fr: Quand l’ouverture arrive pour la première fois à un joueur, qu’il soit ensuite consulté ou non, il vole jusqu’à n’en plus avoir. Jusque-là, elles restent dans sa main.
            zh: 开局阶段第一次轮到某家时，不论随后是否询问他，他都偷到手中再无特殊牌。在此之前，特殊牌留在手中。
    text:
      en: The special cards that were dealt are stolen in a set order.
      fr: Les cartes spéciales reçues à la distribution sont volées dans un ordre fixé.
      zh: 起手的特殊牌按固定的次序来偷。
    why:
      en: The order decides who gets which card, and the text gives none.
      fr: L’ordre détermine qui reçoit quelle carte, et le texte n’en donne aucun.
      zh: 先后次序决定谁补到哪张牌，而原文没有规定次序。
    rival:
      en: Players steal one card each round the table, or wait for their opening, or wait for their first turn.
      fr: On fait un vol chacun en tournant, ou bien on attend son ouverture, ou bien son premier tour.
      zh: 各家每次偷一张，轮流进行；或者等到自己开局表态时再偷；或者等到自己的第一个回合再偷。
    declare: [{options: {special_order: round-robin}}, {options: {special_order: at-opening}}, cannot]

  - id: special/flipped
    title: {en: Flipping a card to steal, fr: Retourner une carte à voler, zh: 翻到该偷的牌}
    basis: ruling
    needs: {special_cards: true}
    option:
      name: flipped_special
      default: draw
      values:
        draw:
          text:
            en: They draw its replacement into the hand, and take a turn.
            fr: Il pioche ensuite une carte de remplacement, qu’il prend en main, et joue un tour.
            zh: 随后补一张入手，并进行一个回合。
        flip-again:
          text:
            en: They then flip again.
            fr: Il retourne ensuite une nouvelle carte.
            zh: 随后再翻一张。
    text:
      en: A player who flips a special card lays it aside.
      fr: Le joueur qui retourne une carte spéciale la met de côté.
      zh: 翻到特殊牌的玩家把它搁在一旁。
    why:
      en: The text describes steals from the hand only. A flipped card is treated in the same way.
      fr: Le texte ne décrit que le vol d’une carte en main. La retourne est traitée de la même façon.
      zh: 原文只讲了偷手中的牌，翻到的牌照此办理。
    rival:
      en: The card is set aside and the next one is flipped, so that nothing enters the hand.
      fr: On met la carte de côté et on retourne la suivante, si bien que rien n’entre dans la main.
      zh: 把这张牌搁在一旁，再翻下一张，不摸牌入手。
    declare: [{options: {flipped_special: flip-again}}]

  - id: special/no-group
    title: {en: Cards laid aside, fr: Les cartes mises de côté, zh: 偷出的牌不成组}
    basis: stated
    needs: {special_cards: true}
    text:
      en: Cards laid aside belong to no group.
      fr: Les cartes mises de côté n’appartiennent à aucun groupe.
      zh: 搁在一旁的特殊牌不属于任何一组。

  - id: opening/order
    title: {en: The opening, fr: L’ouverture, zh: 开局的次序}
    basis: ruling
    option:
      name: opening
      default: seat-by-seat
      values:
        seat-by-seat:
          text:
            en: The opening has one round, in which each seat speaks in turn from the dealer.
            fr: L’ouverture se fait en un tour de table, où chacun parle à son tour en commençant par le donneur.
            zh: 开局阶段只问一圈，从庄家起各家依次表态。
        steals-first:
          text:
            en: The opening has two rounds. In the first, each seat in turn from the dealer may only lay melds. In the second, which starts with the next seat and ends with the dealer, each may only declare, and the dealer may also win.
            fr: L’ouverture se fait en deux tours de table. Au premier, chacun à son tour, en commençant par le donneur, ne peut que poser des combinaisons. Au second, qui part du joueur suivant et finit par le donneur, chacun ne peut qu’annoncer, et le donneur peut aussi gagner.
            zh: 开局阶段问两圈，先偷后报。第一圈从庄家起，各家只能亮牌；第二圈从庄家的下家起，庄家最后，各家只能报牌，庄家还可以胡。
    text:
      en: A hand begins with the opening, in which players may steal a three or declare where the game allows. Then the dealer takes a turn.
      fr: La manche commence par l’ouverture, où l’on peut voler un brelan ou annoncer, si le jeu le permet. Le donneur joue ensuite un tour.
      zh: 每局先是开局阶段，玩法允许时可以偷三条或报牌，之后由庄家进行一个回合。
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
    text:
      en: A seat that passes or declares does not speak again in that round of the opening. A seat that could only pass is not asked.
      fr: Un joueur qui passe ou annonce ne reparle plus dans ce tour de table de l’ouverture. Celui qui ne pourrait que passer n’est pas consulté.
      zh: 玩家选择过或报牌后，在开局阶段的这一圈里不再表态。只能过的玩家不予询问。
    why:
      en: The 52-card text lets anyone declare until the first discard, but also describes a single round. One round gives everyone their chance, and has a clear end.
      fr: Le texte du jeu à 52 cartes permet d’annoncer jusqu’à la première défausse, mais décrit aussi un tour de table unique. Un seul tour donne sa chance à chacun, et sa fin est nette.
      zh: 52张玩法的原文允许在首张出牌之前随时报牌，但描述的流程只问一圈。只问一圈，人人都有机会，何时结束也很清楚。
    rival:
      en: A player who has passed may still speak, up to the dealer's first discard.
      fr: Un joueur qui a passé peut encore parler, jusqu’à la première défausse du donneur.
      zh: 选择过的玩家在庄家首张出牌之前仍可表态。
    declare: [cannot]

  - id: opening/gang
    title: {en: A four in the opening, fr: Le carré à l’ouverture, zh: 开局杠牌}
    basis: ruling
    option:
      name: opening_gang
      default: false
      values:
        "false":
          text:
            en: It cannot be made there.
            fr: On ne peut pas l’y faire.
            zh: 开局阶段不能杠。
        "true":
          text:
            en: Whenever a seat may lay melds there, it may lay four of a kind from the hand or add a card to its own three, if the game has that kind of 杠. It makes the usual draws, and chooses again.
            fr: Quand un joueur peut y poser des combinaisons, il peut poser un carré de sa main ou compléter l’un de ses brelans, si le jeu admet cette forme de 杠. Il pioche comme d’habitude, puis choisit de nouveau.
            zh: 开局阶段轮到自己亮牌时，只要玩法设有相应的杠法，就可以亮出手中的四条，或把手牌巴到自己的三条上；照常补牌，然后再次表态。
    text:
      en: A player may hold the cards for a 杠 as early as the opening.
      fr: Il arrive qu’un joueur ait de quoi faire un 杠 dès l’ouverture.
      zh: 玩家可能在开局阶段就有可杠的牌。
    why:
      en: Only the 52-card text lists the moves of the opening, and 杠 is not among them.
      fr: Seul le texte du jeu à 52 cartes énumère les coups de l’ouverture, et le 杠 n’y figure pas.
      zh: 只有52张玩法的原文列出了开局阶段的操作，其中没有杠。
    rival:
      en: A 杠 may be made in the opening, as on the server yuanjialu1111-gif/doushisi.
      fr: On peut faire un 杠 à l’ouverture, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，开局阶段就可以杠。
    declare: [{options: {opening_gang: true}}]

  - id: opening/hu
    title: {en: Winning on the deal, fr: La victoire d’entrée, zh: 起手胡}
    basis: stated
    text:
      en: The dealer, and nobody else, may win (胡) in the opening, with a winning hand.
      fr: Le donneur, et lui seul, peut gagner (胡) dès l’ouverture, s’il a une main gagnante.
      zh: 开局阶段只有庄家可以胡，条件是手中的牌已满足胡牌要求。

  - id: opening/hu-after-steal
    title: {en: Winning after a steal, fr: Gagner d’entrée après un vol, zh: 偷牌后起手胡}
    basis: ruling
    option:
      name: hu_after_steal
      default: deal
      values:
        deal:
          text:
            en: It is still a win on the deal.
            fr: Cela reste une victoire d’entrée.
            zh: 这仍然算起手胡。
        draw:
          text:
            en: It is then a win on a draw, and the winning card is the last that the dealer drew.
            fr: C’est alors une victoire sur pioche, et la carte gagnante est la dernière qu’il a piochée.
            zh: 这只算摸牌胡，所胡的牌是庄家最后摸到的那张。
    text:
      en: The dealer may win in the opening after a steal, or after laying any meld.
      fr: Il arrive que le donneur gagne à l’ouverture après un vol, ou après avoir posé une combinaison.
      zh: 庄家可能先偷过牌或亮过牌，才在开局阶段胡牌。
    why:
      en: The long-card text says so. This game's text does not say whether a steal spoils a win on the deal.
      fr: Le texte des cartes longues le dit. Celui de ce jeu ne dit pas si un vol empêche la victoire d’entrée.
      zh: 长牌的原文有此规定。本玩法的原文未说明偷牌之后还算不算起手胡。
    rival:
      en: After a steal it is an ordinary win on a draw.
      fr: Après un vol, ce n’est qu’une victoire ordinaire sur pioche.
      zh: 偷牌之后再胡，只算普通的摸牌胡。
    declare: [{options: {hu_after_steal: draw}}]

  - id: tou/three
    title: {en: Stealing a three, fr: Voler un brelan, zh: 偷三条}
    basis: ruling
    set: {tou_draws: 1}
    option:
      name: tou_three
      default: false
      values:
        "false":
          text:
            en: This is not allowed.
            fr: Ce coup n’est pas permis.
            zh: 本玩法不允许这样做。
        "true":
          text:
            en: This is allowed in the opening.
            fr: Ce coup est permis à l’ouverture.
            zh: 开局阶段可以这样做。
    text:
      en: To steal a three (偷) is to lay three of a kind from the hand and draw {tou_draws}.
      fr: Voler un brelan (偷), c’est poser trois cartes de même sorte tirées de sa main, puis en piocher {tou_draws}.
      zh: 偷三条，即亮出手中的三张同种牌，再补{tou_draws}张。
    why:
      en: This game's text has steals of certain cards only, which are the special ones.
      fr: Le texte de ce jeu ne fait voler que certaines cartes, à savoir les cartes spéciales.
      zh: 本玩法的原文只允许偷指定的几种牌，也就是特殊牌。
    rival:
      en: A three may be stolen, as in the 52-card game.
      fr: On peut voler un brelan, comme dans le jeu à 52 cartes.
      zh: 可以像52张玩法那样偷三条。
    declare: [{options: {tou_three: true}}]

  - id: tou/from-four
    title: {en: Stealing from a four, fr: Voler un brelan dans un carré, zh: 四张里偷三张}
    basis: ruling
    option:
      name: tou_from_four
      default: true
      values:
        "true":
          text:
            en: Where a three may be stolen, any three of them may be.
            fr: Quand le vol d’un brelan est permis, il peut en voler trois, à son choix.
            zh: 允许偷三条时，可以偷其中任意三张。
        "false":
          text:
            en: No three of them may be stolen.
            fr: Il ne peut pas en voler trois.
            zh: 此时不能拆出三张来偷。
    text:
      en: A player may have four of a kind in the hand.
      fr: Il arrive qu’un joueur ait un carré en main.
      zh: 玩家手中可能有四张同种牌。
    why:
      en: The 52-card text asks for three cards of one rank, and does not say that a fourth stands in the way.
      fr: Le texte du jeu à 52 cartes demande trois cartes de même rang, sans dire qu’une quatrième y fasse obstacle.
      zh: 52张玩法的原文只要求有三张同种牌，没有说多出第四张就不能偷。
    rival:
      en: Four of a kind cannot be split for a steal, as on the server yuanjialu1111-gif/doushisi.
      fr: On ne peut pas défaire un carré pour un vol, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，四条不能拆开来偷。
    declare: [{options: {tou_from_four: false}}]

  - id: tou/again
    title: {en: Speaking again after a steal, fr: Reparler après un vol, zh: 偷了再表态}
    basis: ruling
    text:
      en: A seat that steals a three in the opening then chooses again.
      fr: Le joueur qui vole un brelan à l’ouverture choisit ensuite de nouveau.
      zh: 在开局阶段偷三条的玩家，随后可以再次表态。
    why:
      en: The replacement may give it another three, a ready hand or a win.
      fr: La carte de remplacement peut lui donner un autre brelan, une main prête ou la victoire.
      zh: 补到的牌可能让他再成三条、听牌或胡牌。
    rival:
      en: Each seat has one action in the opening.
      fr: Chacun n’a droit qu’à une action à l’ouverture.
      zh: 开局阶段每家只能操作一次。
    declare: [cannot]

  - id: tou/like-peng
    title: {en: A stolen three, fr: Le brelan volé, zh: 偷的三条与碰的三条}
    basis: ruling
    option:
      name: gang_on_stolen
      default: true
      values:
        "true":
          text:
            en: It may take a fourth card in the same ways.
            fr: Il peut recevoir une quatrième carte des mêmes façons.
            zh: 它同样可以巴上第四张。
        "false":
          text:
            en: Unlike that one, it never takes a fourth card.
            fr: À la différence de celui-ci, il ne reçoit jamais de quatrième carte.
            zh: 但它不能巴上第四张。
    text:
      en: A stolen three counts and scores like one made by 碰.
      fr: Un brelan volé compte et rapporte autant qu’un brelan formé par 碰.
      zh: 偷成的三条在成组和计分上与碰成的三条等同。
    why:
      en: This game's text has no stolen threes. The two kinds of three look the same on the table.
      fr: Le texte de ce jeu ne connaît pas de brelan volé. Sur la table, rien ne distingue les deux sortes de brelan.
      zh: 本玩法的原文没有偷三条。两种三条摆在桌上并无不同。
    rival:
      en: Only a three made by 碰 may become a four.
      fr: Seul un brelan formé par 碰 peut devenir un carré.
      zh: 只有碰成的三条才能加成四条。
    declare: [{options: {gang_on_stolen: false}}]

  - id: tou/in-turn
    title: {en: Stealing a three later, fr: Voler un brelan en cours de jeu, zh: 中途偷三条}
    basis: ruling
    needs: {turn.draw.tou: true}
    text:
      en: Where a three may be stolen, it may also be stolen after any draw into the hand.
      fr: Quand le vol d’un brelan est permis, il l’est aussi chaque fois que l’on vient de piocher.
      zh: 允许偷三条时，每次摸牌入手之后也都可以偷。
    why:
      en: A three that forms later in the hand could otherwise be laid only with luck.
      fr: Sans cela, un brelan formé plus tard dans la manche ne pourrait être posé qu’avec de la chance.
      zh: 否则，中途凑成的三条只能靠运气才亮得出去。
    rival:
      en: Threes are stolen in the opening only.
      fr: On ne vole de brelan qu’à l’ouverture.
      zh: 只有开局阶段才能偷三条。
    declare: [{rules: [{id: turn/after-draw, set: {turn.draw: [discard, hu, gang-four, gang-one]}}]}]

  - id: bao/allowed
    title: {en: Declaring, fr: L’annonce, zh: 报牌}
    basis: stated
    option:
      name: bao
      default: true
      values:
        "true":
          text:
            en: A player with a ready hand may do so.
            fr: Un joueur dont la main est prête peut le faire.
            zh: 已听牌的玩家可以报牌。
        "false":
          text:
            en: This game has no such declaration.
            fr: Cette annonce n’existe pas dans ce jeu.
            zh: 本玩法不设报牌。
    text:
      en: To declare (报) is to announce that the hand lacks only one card.
      fr: Annoncer (报), c’est déclarer qu’il ne manque qu’une carte à sa main.
      zh: 报牌（报），即声明自己的牌只差一张。

  - id: bao/timing
    title: {en: When to declare, fr: Quand annoncer, zh: 何时报牌}
    basis: ruling
    option:
      name: bao_when
      default: opening
      values:
        opening:
          text:
            en: None is made after the dealer's first discard.
            fr: Il n’y en a plus après la première défausse du donneur.
            zh: 庄家首张出牌之后不能再报。
        any-turn:
          text:
            en: A player who has not declared may also do so in any turn but the one after the opening, if some discard would leave a ready hand. Their only move is then such a discard.
            fr: Un joueur qui n’a pas annoncé peut aussi le faire à tout tour, sauf celui qui suit l’ouverture, s’il dispose d’une défausse qui lui laisserait une main prête. Il ne peut alors que faire une telle défausse.
            zh: 尚未报牌的玩家，若打出某一张后即可听牌，也可以在自己的任何回合报牌，紧接开局阶段的那个回合除外。报牌后只能打出这样的一张。
    text:
      en: Declarations are made in the opening.
      fr: Les annonces se font à l’ouverture.
      zh: 报牌在开局阶段进行。
    why:
      en: This game's text does not say when to declare. This is the limit in the 52-card game.
      fr: Le texte de ce jeu ne dit pas quand annoncer. Cette limite est celle du jeu à 52 cartes.
      zh: 本玩法的原文未说明何时报牌，这里沿用52张玩法的时限。
    rival:
      en: A player may declare whenever their hand becomes ready.
      fr: Un joueur peut annoncer à tout moment, dès que sa main est prête.
      zh: 只要听牌，随时都可以报。
    declare: [{options: {bao_when: any-turn}}]

  - id: bao/ready
    title: {en: Waits and a ready hand, fr: Les attentes et la main prête, zh: 有叫与听牌}
    basis: ruling
    option:
      name: bao_ready
      default: winning
      values:
        winning:
          text:
            en: It is ready if it has a wait.
            fr: Elle est prête si elle a une attente.
            zh: 有叫即为听牌。
        complete:
          text:
            en: It is ready if such a flip could make it complete, whatever its points, its 番 or a pattern that forbids it.
            fr: Elle est prête si une telle retourne peut la compléter, quels que soient ses points, ses 番 ou une figure qui l’interdit.
            zh: 只要这样翻出的某张牌能使它成牌，即为听牌，不论点数、番数，也不论是否有禁止胡牌的牌型。
        points-held:
          text:
            en: It is ready if it has a wait and already holds its minimum of points, counted as a winner's are. It is also ready if one of its waits gives a hand that needs no points.
            fr: Elle est prête si elle a une attente et détient déjà son minimum de points, comptés comme ceux d’un gagnant. Elle l’est aussi si l’une de ses attentes donne une main dispensée de ce minimum.
            zh: 有叫，而且现有的牌按赢家的算法已经够点，才算听牌；若某个叫胡成的牌不受点数下限限制，也算听牌。
    text:
      en: The waits of a waiting hand are the ordinary cards that would make it a winning hand, if the previous seat flipped one with cards left in the stock, and not as a first flip. For a declaration, the hand is judged as if already declared.
      fr: Les attentes d’une main sont les cartes ordinaires qui la rendraient gagnante si le joueur précédent en retournait une sans épuiser le talon, et sans que ce soit une première retourne. Pour une annonce, la main est jugée comme déjà annoncée.
      zh: 等牌时，若某张普通牌由上家翻出（不是首张翻牌，翻后底牌也未空）就能让自己胡牌，这张牌就是这手牌的叫。判断能否报牌时，按已经报牌来算。
    why:
      en: No text defines a ready hand. A declaration freezes the hand, so it should be able to win as it stands.
      fr: Aucun texte ne définit la main prête. L’annonce fige la main, qui doit donc pouvoir gagner telle quelle.
      zh: 各篇原文都没有定义听牌。报牌后不能换牌，所以这手牌应当原样就能胡。
    rival:
      en: It is enough to be one card from complete, whatever the points, or the points must be held already.
      fr: Il suffit d’être à une carte de la main complète, quels que soient les points, ou bien il faut déjà détenir les points.
      zh: 只差一张成牌即可，不论点数；或者须现有的牌已经够点。
    declare: [{options: {bao_ready: complete}}, {options: {bao_ready: points-held}}]

  - id: bao/live-wait
    title: {en: A wait that cannot come, fr: L’attente impossible, zh: 死叫}
    basis: ruling
    option:
      name: bao_dead_wait
      default: false
      values:
        "false":
          text:
            en: Nor does it make the hand ready.
            fr: Elle ne rend pas non plus la main prête.
            zh: 也不能凭它算作听牌。
        "true":
          text:
            en: For a declaration, and for nothing else, it counts as if a copy were left.
            fr: Pour une annonce, et pour cela seulement, elle compte comme s’il en restait un exemplaire.
            zh: 但仅就报牌而言，仍当作这张牌还有剩余。
    text:
      en: A card is no wait if the player holds every copy of that very card, in the hand and in melds.
      fr: Une carte n’est pas une attente si le joueur détient tous les exemplaires de cette carte précise, en main ou dans ses combinaisons.
      zh: 某张牌（有花色的须花色也相同）若已全部在自己的手牌和亮牌之中，就不算叫。
    why:
      en: The player can see that such a card will never come.
      fr: Le joueur voit bien qu’une telle carte ne viendra jamais.
      zh: 玩家自己就看得出，这张牌不可能再出现。
    rival:
      en: Only the shape of the hand matters.
      fr: Seule compte la forme de la main.
      zh: 只看牌形。
    declare: [{options: {bao_dead_wait: true}}]

  - id: bao/dealer
    title: {en: The dealer's declaration, fr: L’annonce du donneur, zh: 庄家报牌}
    basis: ruling
    text:
      en: In the opening, the dealer is ready if some discard would leave a ready hand.
      fr: À l’ouverture, le donneur est prêt s’il dispose d’une défausse qui lui laisserait une main prête.
      zh: 开局阶段，庄家若打出某一张后即可听牌，就视为已听牌。
    why:
      en: The dealer holds one card more than a waiting hand. The 52-card text settles it in this way.
      fr: Le donneur tient une carte de plus qu’un joueur en attente. Le texte du jeu à 52 cartes règle ainsi la question.
      zh: 庄家比等牌的玩家多一张牌。52张玩法的原文就是这样处理的。
    rival:
      en: The dealer cannot declare.
      fr: Le donneur ne peut pas annoncer.
      zh: 庄家不能报牌。
    declare: [cannot]

  - id: bao/dealer-discard
    title: {en: The dealer's discard after declaring, fr: La défausse du donneur qui a annoncé, zh: 庄家报牌后出牌}
    basis: ruling
    text:
      en: A dealer who has declared in the opening must make such a discard in the turn that follows. The card discarded no longer counts as held.
      fr: Le donneur qui a annoncé à l’ouverture doit faire une telle défausse au tour qui suit. La carte défaussée ne compte plus parmi celles qu’il détient.
      zh: 庄家在开局阶段报牌后，紧接着的回合必须打出一张能使自己听牌的牌。打出的这张不再算作他持有的牌。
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
    option:
      name: bao_melds
      default: none
      values:
        none:
          text:
            en: Nor may they add to a three.
            fr: Il ne peut pas non plus compléter un brelan.
            zh: 也不能巴牌。
        add:
          text:
            en: They may still add a card on offer, or the card just drawn, to their own three, wherever a player who has not declared could.
            fr: Il peut encore ajouter à l’un de ses brelans une carte offerte, ou celle qu’il vient de piocher, partout où le pourrait un joueur qui n’a pas annoncé.
            zh: 但凡未报牌者可以巴的场合，他仍可以把打出、翻出或刚摸到的牌巴到自己的三条上。
    text:
      en: A player who has declared lays no new meld, whether by 吃, 碰, 杠 or a steal.
      fr: Un joueur qui a annoncé ne pose plus de nouvelle combinaison, que ce soit par 吃, 碰, 杠 ou vol.
      zh: 报牌之后不能吃、碰、直接开杠或偷三条。
    why:
      en: The long-card text likens the declaration to mahjong's, which freezes the hand.
      fr: Le texte des cartes longues compare l’annonce à celle du mah-jong, qui fige la main.
      zh: 长牌的原文把报牌比作麻将的报听，而报听之后不能换牌。
    rival:
      en: A declared player may still add to a three, or may lay any meld that leaves the hand ready.
      fr: Un joueur qui a annoncé peut encore compléter un brelan, ou bien poser toute combinaison qui laisse sa main prête.
      zh: 报牌后仍可以巴牌；或者只要不影响听牌，什么牌都可以亮。
    declare: [{options: {bao_melds: add}}, cannot]

  - id: bao/discard-drawn
    title: {en: Discarding after declaring, fr: La défausse après l’annonce, zh: 报牌后出牌}
    basis: ruling
    option:
      name: bao_discard
      default: drawn
      values:
        drawn:
          text:
            en: The discard must be the card drawn.
            fr: La défausse doit être la carte piochée.
            zh: 打出的必须是刚摸的那张。
        same-waits:
          text:
            en: The discard may be any card that leaves exactly the waits, suits included, that discarding the card drawn would leave, even if there are none.
            fr: La défausse peut être toute carte qui laisse exactement les attentes, enseignes comprises, que laisserait la défausse de la carte piochée, même s’il n’y en a aucune.
            zh: 可以换一张打，但留下的叫须与打出刚摸的那张时完全相同，连花色也一样；两种打法都没叫，也算相同。
        any:
          text:
            en: The discard may be any card.
            fr: La défausse peut être n’importe quelle carte.
            zh: 打哪一张都可以。
    text:
      en: A player who has declared may later draw, and have to discard.
      fr: Il arrive qu’un joueur qui a annoncé pioche par la suite, et doive défausser.
      zh: 报牌的玩家此后摸了牌，不胡就仍要出牌。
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
      en: A turn belongs to the one player who holds an even number of cards. Nobody else may act in it, and it cannot be passed.
      fr: Le tour appartient au seul joueur qui tient un nombre pair de cartes. Nul autre ne peut y agir, et on ne peut pas le passer.
      zh: 回合属于手牌张数为偶数的那一家。其间别家不能操作，本人也不能选择过。
    otherwise:
      en: A turn belongs to one player. Nobody else may act in it, and it cannot be passed.
      fr: Le tour appartient à un seul joueur. Nul autre ne peut y agir, et on ne peut pas le passer.
      zh: 回合只属于一家。其间别家不能操作，本人也不能选择过。
    why:
      en: The texts take turns for granted. The extra card has to leave the hand before play can go on.
      fr: Pour les textes, le tour va de soi. La carte en trop doit quitter la main pour que le jeu continue.
      zh: 各篇原文都把回合视为不言自明。多出的一张离手之后，牌局才能继续。
    rival:
      en: Other players may lay cards from their hands at any time.
      fr: Les autres joueurs peuvent à tout moment poser des cartes de leur main.
      zh: 别家随时可以亮出手中的牌。
    declare: [cannot]

  - id: turn/discard
    title: {en: Discarding, fr: La défausse, zh: 出牌}
    basis: ruling
    text:
      en: Any concealed card may be discarded, and the discard ends the turn.
      fr: On peut défausser n’importe quelle carte cachée, et la défausse met fin au tour.
      zh: 任何一张手牌都可以打出，出牌后回合结束。
    why:
      en: No text limits the choice.
      fr: Aucun texte ne restreint ce choix.
      zh: 各篇原文都没有限制出哪张牌。
    rival:
      en: A player may not discard a card like the one just claimed.
      fr: On ne peut pas défausser une carte semblable à celle que l’on vient de réclamer.
      zh: 刚要了某张牌，就不能打出同样的牌。
    declare: [cannot]

  - id: turn/after-opening
    title: {en: The first turn, fr: Le premier tour, zh: 庄家的第一手}
    basis: ruling
    set: {turn.opening: [discard, gang-four]}
    text:
      en: In the turn after the opening, the dealer {turn.opening.words}.
      fr: Au tour qui suit l’ouverture, le donneur {turn.opening.words}.
      zh: 开局阶段之后的回合，庄家{turn.opening.words}。
    why:
      en: The dealer has just had the opening, and has drawn nothing since. The 56-card text has a dealer who cannot win discard, but also lets four of a kind be laid, and this is the first turn in which to lay it.
      fr: Le donneur vient d’avoir l’ouverture, et n’a rien pioché depuis. Le texte du jeu à 56 cartes fait défausser le donneur qui ne gagne pas, mais permet aussi de poser un carré, et c’est le premier tour où le faire.
      zh: 庄家刚经过开局阶段，此后并未摸牌。56张玩法的原文要求庄家不胡就出牌，但也允许亮出四条，而这是能亮四条的第一个回合。
    rival:
      en: A dealer who does not win must discard at once, or this turn is like any other.
      fr: Le donneur qui ne gagne pas doit défausser aussitôt, ou bien ce tour est un tour comme les autres.
      zh: 庄家不胡就必须立即出牌；或者这一回合与其他回合无异。
    declare:
      - rules: [{id: turn/after-opening, set: {turn.opening: [discard]}}]
      - rules: [{id: turn/after-opening, set: {turn.opening: [discard, hu, gang-four, gang-one, tou]}}]

  - id: turn/after-chi
    title: {en: The turn after eating, fr: Le tour après avoir mangé, zh: 吃牌之后}
    basis: ruling
    set: {turn.chi: [discard]}
    text:
      en: After a 吃 the player {turn.chi.words}.
      fr: Après avoir mangé (吃), le joueur {turn.chi.words}.
      zh: 吃牌之后{turn.chi.words}。
    why:
      en: The 52-card text has a discard follow 吃, and a player who could win on the card had the chance to claim it for that.
      fr: Le texte du jeu à 52 cartes fait suivre le 吃 d’une défausse, et celui qui pouvait gagner sur la carte n’avait qu’à la réclamer pour cela.
      zh: 52张玩法的原文规定吃牌之后要出牌；况且这张牌若能胡，玩家本来就可以直接叫胡。
    rival:
      en: The player may win or lay a 杠, as after a draw.
      fr: Le joueur peut gagner ou faire un 杠, comme après une pioche.
      zh: 与摸牌之后一样，可以胡牌或杠牌。
    declare: [{rules: [{id: turn/after-chi, set: {turn.chi: [discard, hu, gang-four, gang-one]}}]}]

  - id: turn/after-draw
    title: {en: The turn after a draw, fr: Le tour après une pioche, zh: 摸牌之后}
    basis: ruling
    set: {turn.draw: [discard, hu, gang-four, gang-one, tou]}
    text:
      en: Each draw into the hand after the opening begins a turn. The player {turn.draw.words}.
      fr: Après l’ouverture, chaque pioche ouvre un tour. Le joueur {turn.draw.words}.
      zh: 开局阶段之后，每次摸牌入手都开始一个新的回合。此时{turn.draw.words}。
    why:
      en: No text lists the moves of a turn. A new card may open any of them.
      fr: Aucun texte n’énumère les coups d’un tour. Une nouvelle carte peut rendre possible chacun d’eux.
      zh: 各篇原文都没有列出一个回合内可做的操作，而新摸的牌可能促成其中任何一种。
    rival:
      en: The player must discard after the draw.
      fr: Après la pioche, le joueur doit défausser.
      zh: 摸牌之后必须出牌。
    declare: [{rules: [{id: turn/after-draw, set: {turn.draw: [discard]}}]}]

  - id: flip/next
    title: {en: Flipping, fr: La retourne, zh: 翻牌}
    basis: ruling
    text:
      en: A card that nobody claims is dead. The seat after the one that showed it then flips a card from the stock.
      fr: Une carte que personne ne réclame est morte. Le joueur qui suit celui qui l’a présentée retourne alors une carte du talon.
      zh: 没人要的牌成为废牌，接着由打出或翻出该牌者的下家翻一张底牌。
    why:
      en: This game's text speaks of flips without saying when they happen. This is how the poker games go.
      fr: Le texte de ce jeu parle de retournes sans dire quand elles ont lieu. C’est ainsi que procèdent les jeux à cartes de poker.
      zh: 本玩法的原文提到翻牌，却未说明何时翻。这里沿用扑克玩法的做法。
    rival:
      en: A player whose flip is not claimed flips again.
      fr: Le joueur dont la retourne n’est pas réclamée en fait une autre.
      zh: 翻出的牌没人要时，由原来那家再翻。
    declare: [cannot]

  - id: flip/stays-out
    title: {en: A flip is not kept, fr: La retourne ne se garde pas, zh: 翻的牌不进手}
    basis: ruling
    text:
      en: A flipped card never enters a hand, except to win.
      fr: La retourne n’entre jamais dans une main, sauf pour gagner.
      zh: 翻出的牌除用来胡牌外，一律不得收入手中。
    why:
      en: This game's text has flipped cards claimed, and never kept. The 52-card text forbids keeping them.
      fr: Dans le texte de ce jeu, les retournes se réclament et ne se gardent jamais. Celui du jeu à 52 cartes interdit de les garder.
      zh: 本玩法的原文中，翻出的牌只供各家要牌，从不留在手里。52张玩法的原文更是明令禁止。
    rival:
      en: The flipper may keep the card and discard another.
      fr: Celui qui retourne une carte peut la garder et en défausser une autre.
      zh: 翻牌者可以留下这张牌，另打一张。
    declare: [cannot]

  - id: claim/window
    title: {en: Claiming a card, fr: Prendre une carte, zh: 谁能吃碰杠胡}
    basis: ruling
    text:
      en: Every discard and every flip is offered to the table. The flipper may claim their own flip, but a discarder may not claim their own discard.
      fr: Chaque défausse et chaque retourne est offerte à la table. On peut réclamer sa propre retourne, mais pas sa propre défausse.
      zh: 每张打出或翻出的牌，各家都有机会要牌，即吃、碰、杠或胡。自己翻的牌可以要，自己打的牌不能要。
    why:
      en: This game's text says who may claim for some claims only. The 56-card text offers each card in this way.
      fr: Le texte de ce jeu ne dit qui peut réclamer que pour certaines réclamations. Celui du jeu à 56 cartes offre ainsi chaque carte.
      zh: 本玩法的原文只对部分操作说明了谁可以要牌。56张玩法的原文对每张牌都是这样处理的。
    rival:
      en: The flipper has first refusal, and the others may claim only what is left.
      fr: Celui qui retourne une carte a la priorité, et les autres ne peuvent réclamer que ce qu’il laisse.
      zh: 翻牌者优先，他不要，别家才能要。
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
            en: Nobody has to claim, and passing costs nothing.
            fr: Nul n’est tenu de réclamer, et passer ne coûte rien.
            zh: 要牌全凭自愿，选择过不受任何处罚。
        no-win:
          text:
            en: Nobody has to claim. But a seat that could win on a card and answers otherwise (过手胡) cannot win on a later card on offer until it flips, draws or takes a claimed card. Its own flip frees it in time for that card.
            fr: Nul n’est tenu de réclamer. Mais qui pouvait gagner sur une carte et répond autrement (过手胡) ne peut plus gagner sur une carte offerte avant d’avoir retourné, pioché ou obtenu une carte réclamée. Sa propre retourne le libère à temps pour cette carte.
            zh: 要牌全凭自愿，但有过手胡的限制：能胡而没有叫胡的一家，在自己翻牌、摸牌或要到一张牌之前，不能再胡打出或翻出的牌。自己一翻牌，限制即解除，这张牌就可以胡。
        no-like:
          text:
            en: Nobody has to claim. But a seat that could win on a card and answers otherwise (过手胡) cannot win on a later card on offer, and one that passes a card that it could 吃 or 碰 (过张) can do neither with a card of that kind. Both bars last until the seat flips, draws or takes a claimed card. Its own flip frees it in time for that card.
            fr: Nul n’est tenu de réclamer. Mais qui pouvait gagner sur une carte et répond autrement (过手胡) ne peut plus gagner sur une carte offerte, et qui passe alors qu’il pouvait faire un 吃 ou un 碰 (过张) ne peut plus faire ni l’un ni l’autre avec une carte de cette sorte. Ces interdits durent jusqu’à ce qu’il retourne, pioche ou obtienne une carte réclamée. Sa propre retourne le libère à temps pour cette carte.
            zh: 要牌全凭自愿，但有过手胡和过张的限制：能胡而没有叫胡的，不能再胡打出或翻出的牌；能吃或能碰而选择过的，对同种牌既不能吃也不能碰。两种限制都到自己翻牌、摸牌或要到一张牌时解除，自己翻出的那张已不受限制。
        must-win:
          text:
            en: A seat that can win must, whether in the opening, in a turn or on a card on offer. It is still asked, and has no other action. Any other claim may be passed at no cost.
            fr: Qui peut gagner doit le faire, que ce soit à l’ouverture, pendant son tour ou sur une carte offerte. Il est tout de même consulté, et n’a pas d’autre action. Il ne coûte rien de renoncer à toute autre réclamation.
            zh: 有胡必胡：不论在开局阶段、自己的回合，还是对打出或翻出的牌，能胡时仍会询问，但只能选择胡。不能胡时，选择过不受任何处罚。
    text:
      en: A seat is asked about a card only if it could claim it.
      fr: Un joueur n’est consulté sur une carte que s’il peut la réclamer.
      zh: 只有能要某张牌的玩家才会被询问。
    why:
      en: The texts say what players may claim, never that they must.
      fr: Les textes disent ce que l’on peut réclamer, jamais qu’on le doit.
      zh: 各篇原文只说可以要牌，从未说必须要。
    rival:
      en: A win must be taken, or a player who lets one go may not win again for a while, or the same goes for a 吃 and a 碰 too.
      fr: Il est obligatoire de gagner quand on le peut, ou bien qui y renonce ne peut plus gagner pendant un temps, ou bien il en va de même du 吃 et du 碰.
      zh: 能胡必须胡；或者放过一次胡牌，暂时就不能再胡；或者吃、碰也有同样的限制。
    declare: [{options: {passed_claim: must-win}}, {options: {passed_claim: no-win}}, {options: {passed_claim: no-like}}]

  - id: claim/priority
    title: {en: Which claim comes first, fr: L’ordre des prises, zh: 谁优先}
    basis: ruling
    set: {claim_order: [hu, gang, peng, chi]}
    text:
      en: "All claims on a card are collected, and the highest takes it. From the highest down they are: {claim_order}."
      fr: "On recueille toutes les réclamations sur une carte, et la plus forte l’emporte. De la plus forte à la plus faible, ce sont : {claim_order}."
      zh: 各家对一张牌都表态之后，由优先级最高者得牌。优先级从高到低依次为：{claim_order}。
    why:
      en: This game's text does not rank the claims. This is the order of the long-card game.
      fr: Le texte de ce jeu ne classe pas les réclamations. Cet ordre est celui du jeu à cartes longues.
      zh: 本玩法的原文没有规定要牌的优先级，这里沿用长牌玩法的顺序。
    rival:
      en: The first player to speak, or the first in playing order, takes the card.
      fr: La carte va au premier qui parle, ou au premier dans l’ordre du jeu.
      zh: 谁先开口，或谁的行牌顺序在前，牌就归谁。
    declare: [cannot, cannot]

  - id: claim/tie
    title: {en: Equal claims, fr: Les demandes égales, zh: 同级谁优先}
    basis: ruling
    text:
      en: Between equal claims the first in playing order has precedence, counting from the flipper, or from the seat after the discarder.
      fr: Entre réclamations de même force, la priorité va au premier dans l’ordre du jeu, en comptant à partir de celui qui a retourné la carte, ou du joueur qui suit celui qui l’a défaussée.
      zh: 优先级相同时，行牌顺序在前者优先：翻出的牌从翻牌者数起，打出的牌从出牌者的下家数起。
    why:
      en: No text settles a tie. In mahjong the nearest seat has precedence.
      fr: Aucun texte ne départage les joueurs. Au mah-jong, la priorité va au plus proche.
      zh: 各篇原文都未规定同级如何处理。麻将中是就近优先。
    rival:
      en: The count starts from the dealer, or the flipper comes last.
      fr: On compte à partir du donneur, ou bien celui qui a retourné la carte vient en dernier.
      zh: 从庄家数起；或者翻牌者排在最后。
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
            en: Only the one with precedence wins.
            fr: Seul gagne celui qui a la priorité.
            zh: 只有优先的那一家能胡。
        all:
          text:
            en: They all win (一炮多响). Each is scored alone, and paid by the seats that did not win. Where a single winner has to be named, it is the one with precedence.
            fr: Tous gagnent (一炮多响). Chacun est compté à part, et payé par ceux qui n’ont pas gagné. S’il faut nommer un seul gagnant, c’est celui qui a la priorité.
            zh: 各家都胡，即一炮多响。每个赢家单独算番，由没有胡的各家付。需要指明一个赢家时，以优先的那一家为准。
    text:
      en: Several players may claim one card to win.
      fr: Il arrive que plusieurs joueurs réclament la même carte pour gagner.
      zh: 同一张牌可能有几家同时叫胡。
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
      en: A player who melds a claimed card takes a turn, and the seats in between lose theirs.
      fr: Le joueur qui pose une combinaison avec la carte réclamée joue un tour, et les joueurs intermédiaires perdent le leur.
      zh: 要牌并亮牌的玩家进行一个回合，中间各家被跳过。
    why:
      en: The claimer has a card to discard, and play follows the last card shown.
      fr: Celui qui a réclamé a une carte à défausser, et le jeu repart de la dernière carte présentée.
      zh: 要牌者有一张牌要打，而行牌总是从最近打出或翻出的那张牌接下去。
    rival:
      en: After the discard, play goes back to where it was interrupted.
      fr: Après la défausse, le jeu reprend là où il avait été interrompu.
      zh: 出牌之后，回到被打断的位置继续行牌。
    declare: [cannot]

  - id: chi/pair
    title: {en: Eating, fr: Manger, zh: 吃}
    basis: stated
    needs: {claim_order.chi: true, chi_sources: true}
    text:
      en: To eat (吃) is to lay the card shown with a card from the hand that pairs with it.
      fr: Manger (吃), c’est poser la carte présentée avec une carte de sa main qui forme une paire avec elle.
      zh: 吃，即用一张手牌与打出或翻出的牌配对，一并亮出。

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
            en: You may eat {chi_sources.words}, and nothing else.
            fr: On peut manger {chi_sources.words}, et rien d’autre.
            zh: 能吃的仅限{chi_sources.words}。
        own-flip-and-discard:
          set: {chi_sources: [own-flip, previous-discard]}
          text: *eaten
        own-and-previous:
          set: {chi_sources: [own-flip, previous-discard, previous-flip]}
          text: *eaten
    text:
      en: Not every card shown may be eaten.
      fr: On ne mange pas n’importe quelle carte présentée.
      zh: 吃牌要看牌的来处。

  - id: chi/spare-card
    title: {en: A card left to discard, fr: Garder de quoi défausser, zh: 吃了要有牌打}
    basis: derived
    needs: {claim_order.chi: true, chi_sources: true}
    set: {chi_least_cards: 3}
    text:
      en: Eating needs at least {chi_least_cards} cards in the hand.
      fr: Pour manger, il faut avoir au moins {chi_least_cards} cartes en main.
      zh: 手牌至少有{chi_least_cards}张才能吃。
    why:
      en: A player who ate with their last card would have nothing to discard.
      fr: Un joueur qui mangerait avec sa dernière carte n’aurait plus rien à défausser.
      zh: 用最后一张手牌去吃，就无牌可打了。

  - id: chi/no-draw
    title: {en: No draw for eating, fr: Manger ne fait pas piocher, zh: 吃牌不补}
    basis: derived
    needs: {claim_order.chi: true, chi_sources: true}
    text:
      en: Nothing is drawn after a 吃.
      fr: On ne pioche pas après un 吃.
      zh: 吃牌之后不补牌。
    why:
      en: A pair takes one card from the hand and the discard another, which keeps the count.
      fr: "La paire retire une carte de la main et la défausse une autre : le compte est bon."
      zh: 配对用去一张手牌，出牌再用去一张，张数正好。

  - id: peng/two-alike
    title: {en: Claiming a three, fr: Le brelan, zh: 碰}
    basis: stated
    needs: {claim_order.peng: true}
    text:
      en: To 碰 is to lay the card shown, whoever showed it, with two of its kind from the hand.
      fr: Faire un 碰 (brelan), c’est poser la carte présentée, d’où qu’elle vienne, avec deux cartes de même sorte tirées de sa main.
      zh: 碰，即用手中两张同种牌，连同打出或翻出的那张一并亮出，不论那张牌来自哪一家。

  - id: peng/draw
    title: {en: The draw for a three, fr: La pioche du brelan, zh: 碰牌后补牌}
    basis: stated
    needs: {claim_order.peng: true}
    set: {peng_draws: 1}
    text:
      en: After a 碰 the player draws {peng_draws}.
      fr: Après un 碰, le nombre de cartes à piocher est de {peng_draws}.
      zh: 碰牌之后补{peng_draws}张。

  - id: gang/forms
    title: {en: Four of a kind, fr: Le carré, zh: 杠}
    basis: stated
    option:
      name: gang
      default: direct
      values:
        direct:
          text:
            en: It may be made directly from cards in the hand.
            fr: Il peut se faire directement avec des cartes de la main.
            zh: 可以用手牌直接开杠。
        onto-three:
          text:
            en: It is made only by adding to your own three on the table.
            fr: Il ne se fait qu’en complétant l’un de ses propres brelans posés.
            zh: 只能在自己已亮出的三条上加一张（巴）来开杠。
        none:
          text:
            en: This game has none.
            fr: Il n’existe pas dans ce jeu.
            zh: 本玩法不设杠。
    text:
      en: A 杠 is four of a kind laid on the table.
      fr: Un 杠 est un carré, soit quatre cartes de même sorte, posé sur la table.
      zh: 杠，即亮在桌上的四张同种牌。

  - id: gang/claim
    title: {en: Claiming a four, fr: Prendre pour un carré, zh: 杠别家的牌}
    basis: stated
    reads: [gang]
    needs: {claim_order.gang: true}
    text:
      en: Where a 杠 may be made directly, a player with three of a kind in the hand may claim the fourth, whoever showed it.
      fr: Quand le 杠 direct est permis, un joueur qui a un brelan en main peut réclamer la quatrième carte, d’où qu’elle vienne.
      zh: 允许直接开杠时，手中有三条的玩家可以杠第四张，不论那张牌来自哪一家。

  - id: gang/four-in-hand
    title: {en: A four from the hand, fr: Le carré en main, zh: 手里四张开杠}
    basis: stated
    reads: [gang]
    needs: {turn.any.gang-four: true}
    text:
      en: Where a 杠 may be made directly, a player may lay four of a kind from the hand.
      fr: Quand le 杠 direct est permis, un joueur peut poser un carré qu’il a en main.
      zh: 允许直接开杠时，玩家可以亮出手中的四条。

  - id: gang/direct-draw
    title: {en: The draw for a four, fr: La pioche du carré, zh: 直接开杠后补牌}
    basis: ruling
    set: {direct_gang_draws: 2}
    text:
      en: After a 杠 made directly the player draws {direct_gang_draws}.
      fr: Après un 杠 direct, le nombre de cartes à piocher est de {direct_gang_draws}.
      zh: 直接开杠之后补{direct_gang_draws}张。
    why:
      en: No text says how many cards are drawn. With a single draw, as in mahjong, the hand would be a card short and could never be complete.
      fr: Aucun texte ne dit combien de cartes on pioche. Avec une seule, comme au mah-jong, il manquerait une carte à la main, qui ne pourrait jamais être complète.
      zh: 各篇原文都没有说补几张。若像麻将那样只补一张，手牌就少一张，永远不能成牌。
    rival:
      en: One card is drawn, as in mahjong.
      fr: On pioche une seule carte, comme au mah-jong.
      zh: 像麻将那样，只补一张。
    declare: [{rules: [{id: gang/direct-draw, set: {direct_gang_draws: 1}}]}]

  - id: gang/own-flip
    title: {en: Adding a flip to a three, fr: Compléter un brelan d’une retourne, zh: 巴翻出的牌}
    basis: ruling
    reads: [gang]
    needs: {claim_order.gang: true}
    option:
      name: add_to_three
      default: own-flip
      values:
        own-flip:
          text:
            en: You may add it (巴) only if it is your own flip.
            fr: Vous ne pouvez l’y ajouter (巴) que si c’est votre propre retourne.
            zh: 只有自己翻出的才可以加上去，称为巴。
        any-flip:
          text:
            en: You may add it (巴) if it is anyone's flip, but not if it is a discard.
            fr: Vous pouvez l’y ajouter (巴) si c’est une retourne, de qui que ce soit, mais pas si c’est une défausse.
            zh: 任何一家翻出的都可以加上去，称为巴；打出的不可以。
        any-card:
          text:
            en: You may add it (巴), whether it is anyone's flip or another player's discard.
            fr: Vous pouvez l’y ajouter (巴), que ce soit la retourne de n’importe qui ou la défausse d’un autre.
            zh: 任何一家翻出的，或别家打出的，都可以加上去，称为巴。
        none:
          text:
            en: You may not add it (巴), even if it is your own flip. Adding a card from the hand is not affected.
            fr: Vous ne pouvez pas l’y ajouter (巴), même si c’est votre propre retourne. L’ajout d’une carte de la main reste possible.
            zh: 这张牌不能加上去（巴），自己翻出的也不行。用手牌巴不受影响。
    text:
      en: Where the game has 杠, a card on offer may match a three that you made by 碰.
      fr: Si le jeu admet le 杠, une carte offerte peut être la quatrième d’un brelan que vous avez formé par 碰.
      zh: 玩法设杠时，打出或翻出的牌可能与自己碰成的三条同种。
    why:
      en: This game's text only likens its 杠 to mahjong's, where a player adds to a three from their own draw.
      fr: Le texte de ce jeu se borne à comparer son 杠 à celui du mah-jong, où l’on complète un brelan avec sa propre pioche.
      zh: 本玩法的原文只把杠比作麻将的杠，而麻将中加杠用的是自己摸到的牌。
    rival:
      en: A three on the table takes no card on offer, or it takes anyone's flip, or another player's discard as well.
      fr: Un brelan posé ne reçoit aucune carte offerte, ou bien il reçoit la retourne de n’importe qui, ou bien aussi la défausse d’un autre.
      zh: 打出或翻出的牌一概不能巴；或者任何一家翻出的都可以巴；或者连别家打出的也可以巴。
    declare: [{options: {add_to_three: none}}, {options: {add_to_three: any-flip}}, {options: {add_to_three: any-card}}]

  - id: gang/from-hand
    title: {en: Adding from the hand, fr: Compléter un brelan de sa main, zh: 用手牌巴}
    basis: ruling
    reads: [gang]
    needs: {turn.draw.gang-one: true}
    text:
      en: Where the game has 杠, a player who has drawn into the hand may add a card from the hand to a three that they made by 碰. The draw for a stolen three has a rule of its own.
      fr: Si le jeu admet le 杠, un joueur qui vient de piocher peut ajouter une carte de sa main à un brelan qu’il a formé par 碰. La pioche qui suit le vol d’un brelan a sa propre règle.
      zh: 玩法设杠时，摸牌入手之后可以把一张手牌巴到自己碰成的三条上。偷三条之后的补牌另有规定。
    why:
      en: This game's text only likens its 杠 to mahjong's, which allows it. So does the 52-card game.
      fr: Le texte de ce jeu se borne à comparer son 杠 à celui du mah-jong, qui le permet. Le jeu à 52 cartes le permet aussi.
      zh: 本玩法的原文只把杠比作麻将的杠，而麻将允许这样做，52张玩法也允许。
    rival:
      en: Only the card just drawn may be added, or none.
      fr: Seule la carte qui vient d’être piochée peut être ajoutée, ou bien aucune.
      zh: 只有刚摸到的那张可以巴；或者手牌一概不能巴。
    declare: [cannot, {rules: [{id: turn/after-draw, set: {turn.draw: [discard, hu, gang-four, tou]}}]}]

  - id: gang/after-tou
    title: {en: Adding after a steal, fr: Compléter un brelan après un vol, zh: 偷三条之后巴}
    basis: ruling
    needs: {turn.draw.gang-one: true}
    option:
      name: gang_after_tou
      default: true
      values:
        "true":
          text:
            en: In that turn a card from the hand may be added to a three, as after any draw.
            fr: Pendant ce tour, on peut ajouter une carte de sa main à un brelan, comme après toute pioche.
            zh: 这个回合与其他摸牌之后一样，可以用手牌巴。
        "false":
          text:
            en: In that turn no card from the hand may be added to a three.
            fr: Pendant ce tour, on ne peut ajouter aucune carte de sa main à un brelan.
            zh: 这个回合不能用手牌巴。
    text:
      en: A turn may begin with the draw for a stolen three.
      fr: Un tour peut commencer par la pioche qui suit le vol d’un brelan.
      zh: 一个回合可能从偷三条之后的补牌开始。
    why:
      en: The 52-card text lists the draws that allow it, but it has no steal during a turn. Here all such draws are alike.
      fr: Le texte du jeu à 52 cartes énumère les pioches qui le permettent, mais il ne connaît pas de vol en cours de tour. Ici, toutes ces pioches se valent.
      zh: 52张玩法的原文列出了哪些摸牌之后可以巴，但其中没有回合内偷牌的情形。这里对这些摸牌一视同仁。
    rival:
      en: The list is complete, so a steal does not allow it.
      fr: "La liste est limitative : un vol ne le permet donc pas."
      zh: 原文所列已是全部，因此偷牌之后不能巴。
    declare: [{options: {gang_after_tou: false}}]

  - id: gang/added-draw
    title: {en: The draw for adding, fr: La pioche du brelan complété, zh: 巴牌后补牌}
    basis: ruling
    set: {added_gang_draws: 1}
    text:
      en: After adding a card to a three the player draws {added_gang_draws}.
      fr: Après l’ajout d’une carte à un brelan, le nombre de cartes à piocher est de {added_gang_draws}.
      zh: 巴牌之后补{added_gang_draws}张。
    why:
      en: This game's text gives no draw after a 杠. The four is still one group, so the player needs one card to have something to discard.
      fr: "Le texte de ce jeu ne prévoit pas de pioche après un 杠. Le carré ne compte toujours que pour un groupe : il faut donc une carte au joueur pour avoir de quoi défausser."
      zh: 本玩法的原文没有规定杠后补牌。四条仍然只算一组，所以要补一张才有牌可打。
    rival:
      en: Every 杠 draws as many cards as one made directly.
      fr: Tout 杠 fait piocher autant de cartes qu’un 杠 direct.
      zh: 不论哪种杠，补牌的张数都与直接开杠相同。
    declare: [{rules: [{id: gang/added-draw, set: {added_gang_draws: 2}}]}]

  - id: gang/not-eaten
    title: {en: Eaten cards stay paired, fr: Les cartes mangées restent en paire, zh: 吃的牌不能杠}
    basis: ruling
    text:
      en: Eaten cards never join a 杠.
      fr: Les cartes mangées n’entrent jamais dans un 杠.
      zh: 已经吃下的牌不得用来开杠。
    why:
      en: The 52-card text says so. Taking a card from an eaten pair would break that group.
      fr: Le texte du jeu à 52 cartes le dit. Retirer une carte d’une paire mangée déferait ce groupe.
      zh: 52张玩法的原文有此规定。从吃成的配对中抽走一张，这一组就散了。
    rival:
      en: Any four of a kind that a player holds may be gathered into a 杠.
      fr: Quatre cartes de même sorte détenues par un joueur peuvent toujours être réunies en un 杠.
      zh: 只要持有四张同种牌，就可以凑在一起开杠。
    declare: [cannot]

  - id: gang/no-robbing
    title: {en: Robbing a four, fr: Gagner sur un carré, zh: 抢杠}
    basis: ruling
    needs: {claim_order.hu: true}
    option:
      name: rob_gang
      default: false
      values:
        "false":
          text:
            en: This is not allowed, and such cards are not offered to the table.
            fr: Ce n’est pas permis, et ces cartes ne sont pas offertes à la table.
            zh: 本玩法不能抢杠，别家不能要这些牌。
        "true":
          text:
            en: Only a card added to a three during a turn can be robbed. It leaves the hand, and the other seats may win on it or pass. It counts as that player's discard, so it wins only where a discard can, but it is never the first discard and does not use that up. If nobody wins, the 杠 is completed and draws.
            fr: Seule peut être prise la carte ajoutée à un brelan pendant un tour. Elle quitte la main, et les autres joueurs peuvent gagner dessus ou passer. Elle compte comme une défausse de ce joueur, et ne fait donc gagner que si une défausse le peut, mais elle n’est jamais la première défausse et n’en tient pas lieu. Si personne ne gagne, le 杠 s’achève et l’on pioche.
            zh: 只有回合内巴上去的那张可以抢。这张牌先离手，别家只能胡或过。它算作巴牌者打出的牌，因此须玩法允许胡打出的牌才能抢；但它不算首张出牌，也不占用首张出牌。无人胡时，杠即成立，照常补牌。
    text:
      en: To rob a 杠 (抢杠) is to win on a card that another player lays in it from the hand.
      fr: Prendre un 杠 (抢杠), c’est gagner sur une carte qu’un autre joueur y pose depuis sa main.
      zh: 抢杠，即胡别家从手中拿出来开杠的牌。
    why:
      en: The texts let players claim flips and discards only.
      fr: Les textes ne permettent de réclamer que les retournes et les défausses.
      zh: 各篇原文只允许要打出或翻出的牌。
    rival:
      en: A card added to a three may be robbed for a win, as in mahjong.
      fr: On peut s’emparer, pour gagner, de la carte ajoutée à un brelan, comme au mah-jong.
      zh: 像麻将那样，巴上去的牌可以被抢杠胡。
    declare: [{options: {rob_gang: true}}]

  - id: win/on-flip
    title: {en: Winning on a flip, fr: Gagner sur une retourne, zh: 胡翻出的牌}
    basis: stated
    needs: {claim_order.hu: true}
    text:
      en: A player may win (胡) on any flipped card, their own or another's, that gives them a winning hand.
      fr: Un joueur peut gagner (胡) sur toute retourne, la sienne ou celle d’un autre, qui lui donne une main gagnante.
      zh: 任何一家翻出的牌，包括本人翻的，只要使自己满足胡牌要求，就可以胡。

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
            en: You may win on it.
            fr: Vous pouvez gagner sur cette carte.
            zh: 这张牌可以胡。
        "false":
          text:
            en: You may not win on it.
            fr: Vous ne pouvez pas gagner sur cette carte.
            zh: 这张牌不能胡。
    text:
      en: Another player's discard may be the card that completes your hand.
      fr: Il arrive que la défausse d’un autre joueur complète votre main.
      zh: 别家打出的牌可能正好让自己成牌。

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
            en: The player may win with it.
            fr: Le joueur peut gagner avec cette carte.
            zh: 这张牌可以胡。
        "false":
          text:
            en: The player may not win with it, unless that counts as a win on the deal.
            fr: Le joueur ne peut pas gagner avec cette carte, sauf si cela compte comme une victoire d’entrée.
            zh: 这张牌不能胡，算作起手胡的除外。
    text:
      en: A card drawn into the hand may complete it.
      fr: Il arrive qu’une carte piochée complète la main.
      zh: 摸入手中的牌可能正好让自己成牌。
    why:
      en: This game's text has a discard follow the draw, and does not consider a draw that completes the hand.
      fr: Le texte de ce jeu fait suivre la pioche d’une défausse, sans envisager qu’elle complète la main.
      zh: 本玩法的原文规定摸牌之后出牌，没有考虑摸到的牌正好成牌的情形。
    rival:
      en: Only a card shown on the table can be won on.
      fr: On ne peut gagner que sur une carte présentée à la table.
      zh: 只能胡打出或翻出的牌。
    declare: [{options: {hu_on_draw: false}}]

  - id: win/ends-hand
    title: {en: The end of the hand, fr: La fin de la manche, zh: 胡牌即结束}
    basis: ruling
    text:
      en: A win ends the hand.
      fr: Une victoire met fin à la manche.
      zh: 一有人胡牌，这一局即告结束。
    why:
      en: This game's text does not say what follows a win. The poker games stop there.
      fr: Le texte de ce jeu ne dit pas ce qui suit une victoire. Les jeux à cartes de poker s’arrêtent là.
      zh: 本玩法的原文未说明胡牌之后如何。扑克玩法都到此为止。
    rival:
      en: The others play on, as in Sichuan mahjong.
      fr: Les autres continuent à jouer, comme au mah-jong du Sichuan.
      zh: 像四川麻将那样，其余各家继续打。
    declare: [cannot]

  - id: source/kinds
    title: {en: One source for each win, fr: Une seule origine par victoire, zh: 胡法只算一种}
    basis: ruling
    text:
      en: Every win has one source. It is the deal, a draw into the hand, the first discard, another discard, a first flip or another flip.
      fr: "Toute victoire a une origine et une seule : la distribution (victoire d’entrée), une pioche, la première défausse, une autre défausse, une première retourne ou une autre retourne."
      zh: 每次胡牌只有一个来源：起手、摸牌、首张出牌、其他出牌、首张翻牌或其他翻牌。
    why:
      en: The texts name special wins one by one. A single source for each win keeps them from overlapping.
      fr: Les textes nomment une à une les victoires particulières. Une origine unique les empêche de se cumuler.
      zh: 各篇原文逐一列举了特殊的胡法。每次胡牌只认一个来源，它们就不会重叠。
    rival:
      en: One win may count under several of these names.
      fr: Une même victoire peut compter à plusieurs de ces titres.
      zh: 一次胡牌可以同时算作其中几种。
    declare: [cannot]

  - id: source/first-discard
    title: {en: The first discard, fr: La première défausse, zh: 打出的第一张}
    basis: ruling
    text:
      en: The first discard is the dealer's first, whatever came before it.
      fr: La première défausse est la première que fait le donneur, quoi qu’il se soit passé avant.
      zh: 首张出牌指庄家打出的第一张，不论此前发生过什么。
    why:
      en: No text says that a steal, a declaration or a 杠 spoils it.
      fr: Aucun texte ne dit qu’un vol, une annonce ou un 杠 lui ôte cette qualité.
      zh: 各篇原文都没有说偷牌、报牌或杠牌会使它失效。
    rival:
      en: It counts only if nothing has been laid since the deal.
      fr: Elle ne compte que si rien n’a été posé depuis la distribution.
      zh: 只有发牌之后无人亮过牌，才算首张出牌。
    declare: [cannot]

  - id: source/first-flip
    title: {en: The first flip, fr: La première retourne, zh: 翻出的第一张}
    basis: ruling
    option:
      name: first_flip
      default: once
      values:
        once:
          text:
            en: A hand has at most one, the earliest.
            fr: Une manche en compte au plus une, la toute première.
            zh: 每局至多一次，即其中最早的那张。
        each-seat:
          text:
            en: Each of those seats has one, its earliest.
            fr: Chacun de ces joueurs a la sienne, la première qu’il retourne.
            zh: 每位闲家各有一次，即他最早翻出的那张。
        undisturbed:
          text:
            en: A hand has at most one, the earliest, and none once anyone has made a 吃, a 碰 or a 杠, even in the opening. A steal does not spoil it.
            fr: Une manche en compte au plus une, la toute première, et aucune dès que quelqu’un a fait un 吃, un 碰 ou un 杠, même à l’ouverture. Un vol ne l’annule pas.
            zh: 每局至多一次，即其中最早的那张；此前只要有人吃、碰或杠过（开局阶段的也算），就不再有。偷牌不影响。
    text:
      en: A first flip is always an ordinary card flipped by a seat other than the dealer's, whoever wins on it.
      fr: Une première retourne est toujours une carte ordinaire retournée par un autre joueur que le donneur, quel que soit celui qui gagne dessus.
      zh: 首张翻牌只能是闲家翻出的普通牌，不论由谁来胡。
    why:
      en: The long-card text speaks of the first card that a non-dealer turns up, and does not consider special cards or earlier claims.
      fr: Le texte des cartes longues parle de la première carte tirée par un autre que le donneur, sans envisager les cartes spéciales ni les réclamations antérieures.
      zh: 长牌的原文说的是闲家最先翻到的那张牌，没有考虑特殊牌，也没有考虑此前有人要牌的情形。
    rival:
      en: Each non-dealer has a first flip of their own, or any earlier claim spoils it.
      fr: Chaque joueur autre que le donneur a sa première retourne, ou bien toute réclamation antérieure l’annule.
      zh: 每位闲家各有自己的首张翻牌；或者此前只要有人要过牌，就不再算数。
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
            en: Its source is the first flip.
            fr: Son origine est la première retourne.
            zh: 其来源是首张翻牌。
        first-discard:
          text:
            en: Its source is the first discard.
            fr: Son origine est la première défausse.
            zh: 其来源是首张出牌。
    text:
      en: 地胡 is a win at the very start of play.
      fr: Le 地胡 (victoire terrestre) est une victoire obtenue au tout début du jeu.
      zh: 地胡是行牌刚开始时的一种胡法。

  - id: points/count
    title: {en: Counting points, fr: Le compte des points, zh: 算点}
    basis: stated
    text:
      en: A hand's points are added up over its concealed cards, its melds and the winning card.
      fr: Les points d’une main se comptent sur ses cartes cachées, ses combinaisons et la carte gagnante.
      zh: 点数按手牌、亮牌和所胡的那张牌合计。

  - id: points/minimum
    title: {en: Points needed, fr: Le minimum de points, zh: 闲家要多少点}
    basis: stated
    text:
      en: A player other than the dealer needs a point total of at least {min_points} to win.
      fr: Pour gagner, un joueur autre que le donneur doit avoir un total de points d’au moins {min_points}.
      zh: 闲家须有{min_points}点或以上才能胡。

  - id: points/dealer-minimum
    title: {en: Points needed by the dealer, fr: Le minimum du donneur, zh: 庄家要多少点}
    basis: stated
    text:
      en: The dealer needs a point total of at least {dealer_min_points} to win.
      fr: Pour gagner, le donneur doit avoir un total de points d’au moins {dealer_min_points}.
      zh: 庄家须有{dealer_min_points}点或以上才能胡。

  - id: points/inclusive
    title: {en: Just enough points, fr: Tout juste le minimum, zh: 刚好够点}
    basis: stated
    reads: [min_points, dealer_min_points]
    text:
      en: A hand with exactly the minimum has enough points.
      fr: Une main qui atteint tout juste le minimum a assez de points.
      zh: 点数恰好等于下限，也算足够。

  - id: fan/sum
    title: {en: Adding up the 番, fr: Le compte des fan, zh: 算番}
    basis: ruling
    text:
      en: The 番 of all the winner's patterns are added up. A win worth no 番 is a 小胡.
      fr: On additionne les 番 (degrés de gain) de toutes les figures du gagnant. Une victoire sans aucun 番 est un 小胡 (petite victoire).
      zh: 赢家所有番种的番数相加。零番的胡牌称为小胡。
    why:
      en: This game's text does not say how patterns combine. In the 52-card game they add up.
      fr: Le texte de ce jeu ne dit pas comment les figures se cumulent. Dans le jeu à 52 cartes, elles s’additionnent.
      zh: 本玩法的原文未说明多个番种如何合计。52张玩法中是相加的。
    rival:
      en: Only the highest pattern counts.
      fr: Seule compte la figure la plus forte.
      zh: 只计最高的一个番种。
    declare: [cannot]

  - id: fan/minimum
    title: {en: A minimum of 番, fr: Le minimum de fan, zh: 起胡}
    basis: ruling
    option: {name: min_fan, default: 0, range: [0, 1000], probe: [1, 2, 3, 4]}
    text:
      en: A table may ask for a minimum of 番 (起胡). A hand with fewer of its own, before any cap, does not win. Here the minimum is {min_fan}.
      fr: La table peut exiger un minimum de 番 (起胡). Une main qui en a moins par elle-même, avant tout plafond, ne gagne pas. Ici, ce minimum est de {min_fan}.
      zh: 同桌玩家可以约定几番起胡：牌本身的番数（封顶之前）不够，就不能胡。这里是{min_fan}番起胡。
    why:
      en: No text asks for any 番, and the 52-card text pays a win that has none.
      fr: Aucun texte n’exige de 番, et celui du jeu à 52 cartes paie une victoire qui n’en a aucun.
      zh: 各篇原文都不要求有番才能胡，52张玩法的原文还规定了小胡怎么付。
    rival:
      en: A win needs 1 番, as in the 蒲江 room menu that the repository yuanjialu1111-gif/doushisi summarises.
      fr: Il faut 1 番 pour gagner, comme dans le menu de la salle de 蒲江 que résume le dépôt yuanjialu1111-gif/doushisi.
      zh: 一番起胡，见 yuanjialu1111-gif/doushisi 仓库整理的蒲江房间设置。
    declare: [{options: {min_fan: 1}}]

  - id: fan/cap
    title: {en: A cap on 番, fr: Le plafond des fan, zh: 番数封顶}
    basis: ruling
    option:
      name: fan_cap
      default: null
      range: [0, 1000]
      probe: [0, 1, 2, 3, 4, 5]
      values:
        "null":
          text:
            en: Here there is none.
            fr: Ici, il n’y en a pas.
            zh: 这里不封顶。
        number:
          text:
            en: A sum above {fan_cap} counts as {fan_cap}.
            fr: Toute somme supérieure à {fan_cap} est ramenée à {fan_cap}.
            zh: 合计超过{fan_cap}番的，按{fan_cap}番计。
    text:
      en: A table may agree on a cap for the 番 of a hand.
      fr: La table peut convenir d’un plafond pour les 番 d’une manche.
      zh: 同桌玩家可以约定每局番数封顶。
    why:
      en: No text sets a cap for the whole table.
      fr: Aucun texte ne fixe de plafond valable pour toute la table.
      zh: 各篇原文都没有规定适用于全桌的封顶。
    rival:
      en: The 番 are capped to limit losses, at 3 for instance.
      fr: Les 番 sont plafonnés pour limiter les pertes, à 3 par exemple.
      zh: 番数封顶以控制输赢，例如3番封顶。
    declare: [{options: {fan_cap: 3}}]

  - id: fan/bao
    title: {en: Declared (报), fr: Main annoncée, zh: 报牌加番}
    basis: ruling
    pattern: {when: {declared: true}, fan: 1}
    assumes: {when: {declared: true}}
    text:
      en: A winner who declared (报) scores {fan} 番.
      fr: Le gagnant qui avait annoncé (报) marque {fan} 番.
      zh: 赢家报过牌的，计{fan}番。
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
            fr: Chaque 番 {share.words}.
            zh: 每多一番，份额{share.words}。
        linear:
          set: {share: {base: 1, plus: 1}}
          text: *scaled
    text:
      en: Counted in stakes, the share for a win with no 番 is {share.base}.
      fr: Comptée en mises, la part due pour une victoire sans 番 est de {share.base}.
      zh: 零番胡牌时，每份的份额为{share.base}个底注。
    why:
      en: This game's text has no scale of payments. This is the scale of the 52-card game.
      fr: Le texte de ce jeu ne donne aucun barème. Celui-ci vient du jeu à 52 cartes.
      zh: 本玩法的原文没有结算标准，这里沿用52张玩法的标准。
    rival:
      en: Each 番 adds one stake.
      fr: Chaque 番 ajoute une mise.
      zh: 每番加一个底注。
    declare: [{options: {scale: linear}}]

  - id: pay/losers
    title: {en: Who pays, fr: Qui paie, zh: 谁给钱}
    basis: ruling
    text:
      en: Each player who has not won is a loser, and owes the winner one share.
      fr: Tout joueur qui n’a pas gagné est un perdant, et doit une part au gagnant.
      zh: 没有胡的各家都是输家，每家应付给赢家一份。
    why:
      en: This game's text does not say who pays. In the 52-card game every loser does.
      fr: Le texte de ce jeu ne dit pas qui paie. Dans le jeu à 52 cartes, ce sont tous les perdants.
      zh: 本玩法的原文未说明由谁付。52张玩法中每个输家都要付。
    rival:
      en: The dealer pays and receives more than the others.
      fr: Le donneur paie et reçoit plus que les autres.
      zh: 庄家的输赢比闲家大。
    declare: [cannot]

  - id: pay/declared-loser
    title: {en: A loser who had declared, fr: Le perdant qui avait annoncé, zh: 截胡}
    basis: ruling
    option: {name: declared_loser_fan, default: 0, range: [0, 10], probe: [1, 2, 3]}
    text:
      en: A table may charge more to a loser who had declared (截胡), by adding 番 to the winner's for that loser's share alone. Here it adds {declared_loser_fan}.
      fr: La table peut faire payer davantage le perdant qui avait annoncé (截胡), en ajoutant des 番 à ceux du gagnant pour sa seule part. Ici, elle en ajoute {declared_loser_fan}.
      zh: 同桌玩家可以约定截胡加番：报过牌的输家，他那一份在赢家的番数上另行加番。这里加{declared_loser_fan}番。
    why:
      en: No text makes a declaration cost anything.
      fr: Aucun texte ne fait payer l’annonce.
      zh: 各篇原文都没有说报牌要付出代价。
    rival:
      en: A loser who had declared pays for 3 番 more, as on the server yuanjialu1111-gif/doushisi.
      fr: Le perdant qui avait annoncé paie 3 番 de plus, comme sur le serveur yuanjialu1111-gif/doushisi.
      zh: 像 yuanjialu1111-gif/doushisi 服务器那样，报过牌的输家多付3番。
    declare: [{options: {declared_loser_fan: 3}}]

  - id: pay/over-cap
    title: {en: 番 above the cap, fr: Les fan au-delà du plafond, zh: 超番加底}
    basis: ruling
    option: {name: over_cap, default: 0, range: [0, 1000], probe: [1, 2]}
    reads: [fan_cap]
    text:
      en: Where the 番 are capped, a table may add stakes to a share for each 番 above the cap (超番加底). Here it adds {over_cap}.
      fr: Quand les 番 sont plafonnés, la table peut ajouter des mises à la part pour chaque 番 au-delà du plafond (超番加底). Ici, elle en ajoute {over_cap}.
      zh: 番数封顶时，可以约定超番加底：每超出一番，份额另加若干底注。这里加{over_cap}个。
    why:
      en: No text sets a cap for the whole table, so none pays for passing it.
      fr: Aucun texte ne fixe de plafond pour toute la table, ni donc de prime pour le dépasser.
      zh: 各篇原文都没有规定全桌封顶，自然也没有超番的算法。
    rival:
      en: Each 番 above a cap, of 3 for instance, adds one stake.
      fr: Chaque 番 au-delà d’un plafond, de 3 par exemple, ajoute une mise.
      zh: 例如3番封顶，每超一番加一个底注。
    declare: [{options: {fan_cap: 3, over_cap: 1}}]

  - id: pay/points
    title: {en: Paying by the points, fr: Payer selon les points, zh: 按点数给钱}
    basis: ruling
    option:
      name: share_base
      default: stake
      values:
        stake:
          text:
            en: They do not change what it is paid.
            fr: Ils ne changent rien à ce qu’elle rapporte.
            zh: 点数不影响输赢的大小。
        points:
          text:
            en: Each share is multiplied by them.
            fr: Chaque part est multipliée par ce nombre.
            zh: 每份的份额都要乘以这个点数。
    text:
      en: A winning hand has a number of points.
      fr: Une main gagnante a un certain nombre de points.
      zh: 胡成的牌有一定的点数。
    why:
      en: The text uses points only to decide whether a hand wins.
      fr: Le texte ne se sert des points que pour décider si une main gagne.
      zh: 原文只用点数来判定能不能胡。
    rival:
      en: The share is multiplied by the winner's points, as on the server mingshenhk/ma.
      fr: La part est multipliée par les points du gagnant, comme sur le serveur mingshenhk/ma.
      zh: 像 mingshenhk/ma 服务器那样，份额乘以赢家的点数。
    declare: [{options: {share_base: points}}]

  - id: pay/cap
    title: {en: A limit on a share, fr: La limite d’une part, zh: 输赢封顶}
    basis: ruling
    option:
      name: share_cap
      default: null
      range: [0, 100000]
      probe: [1, 3, 10]
      values:
        "null":
          text:
            en: Here there is no such limit.
            fr: Ici, il n’y a pas de telle limite.
            zh: 这里不设上限。
        number:
          text:
            en: Counted in stakes, it is {share_cap}. A discarder who pays for the others may pay more.
            fr: Comptée en mises, cette limite est de {share_cap}. L’auteur d’une défausse qui paie pour les autres peut payer davantage.
            zh: 上限为{share_cap}个底注。放炮者替别家包赔时，总数可以超过上限。
    text:
      en: A table may agree on the most that one loser owes one winner.
      fr: La table peut convenir d’une limite à ce qu’un perdant doit à un gagnant.
      zh: 同桌玩家可以约定一个输家应付给一个赢家的上限。
    why:
      en: No text limits a payment.
      fr: Aucun texte ne limite les paiements.
      zh: 各篇原文都没有限制输赢的数额。
    rival:
      en: No share is above 500 stakes, as on the server mingshenhk/ma.
      fr: Aucune part ne dépasse 500 mises, comme sur le serveur mingshenhk/ma.
      zh: 像 mingshenhk/ma 服务器那样，每份至多500个底注。
    declare: [{options: {share_cap: 500}}]

  - id: pay/discarder
    title: {en: Discarding the winning card, fr: Le coup de canon, zh: 放炮}
    basis: ruling
    needs: {claim_order.hu: true}
    option:
      name: discarder_pays
      default: all
      values:
        all:
          text:
            en: The discarder pays what every loser owes.
            fr: L’auteur de la défausse paie ce que doivent tous les perdants.
            zh: 所有输家应付的数额，由放炮者一人包赔。
        own:
          text:
            en: Only the discarder pays, and only what they owe themselves.
            fr: Seul l’auteur de la défausse paie, et seulement ce qu’il doit lui-même.
            zh: 只有放炮者付，且只付自己应付的数额。
        share:
          text:
            en: Every loser pays, as for a win on a flip.
            fr: Tous les perdants paient, comme pour une victoire sur retourne.
            zh: 与胡翻出的牌一样，每个输家各付各的。
    text:
      en: A win on another player's discard is a 放炮.
      fr: Quand un joueur gagne sur la défausse d’un autre, on parle de 放炮 (coup de canon).
      zh: 打出的牌被别家胡了，称为放炮。
    why:
      en: This game's text does not say who pays for it. The 52-card game charges the discarder with everything.
      fr: Le texte de ce jeu ne dit pas qui paie dans ce cas. Le jeu à 52 cartes met tout à la charge de l’auteur de la défausse.
      zh: 本玩法的原文未说明放炮由谁付。52张玩法中由放炮者包赔。
    rival:
      en: The discarder pays their own share only, or all the losers pay.
      fr: L’auteur de la défausse ne paie que sa part, ou bien tous les perdants paient.
      zh: 放炮者只付自己的一份；或者所有输家都要付。
    declare: [{options: {discarder_pays: own}}, {options: {discarder_pays: share}}]

  - id: pay/order
    title: {en: The order of the reckoning, fr: L’ordre du calcul, zh: 算账的次序}
    basis: ruling
    text:
      en: "What a loser owes is worked out in this order, leaving out what the table does not use: the winner's 番, those added for a loser who had declared, the cap on 番, the scale, the stakes for 番 above the cap, the winner's points, 漂, and the limit on a share. Who pays for a discard is settled last."
      fr: "Ce que doit un perdant se calcule dans cet ordre, en omettant ce que la table n’emploie pas : les 番 du gagnant, ceux qu’on ajoute pour un perdant qui avait annoncé, le plafond des 番, le barème, les mises pour les 番 au-delà du plafond, les points du gagnant, le 漂 et la limite d’une part. On règle en dernier qui paie pour une défausse."
      zh: 输家应付的数额按以下次序计算，牌桌不用的项目略过：赢家的番数、截胡加番、番数封顶、按番折算份额、超番加底、乘以赢家的点数、漂、每份的上限。最后才确定放炮由谁来付。
    why:
      en: No text combines these. In this order each cap covers all that comes before it.
      fr: Aucun texte ne les combine. Dans cet ordre, chaque plafond couvre tout ce qui le précède.
      zh: 各篇原文都没有把这些项目合在一起讲。按这个次序，每种封顶都管得住它之前的各项。
    rival:
      en: They apply in another order.
      fr: On les applique dans un autre ordre.
      zh: 按别的次序计算。
    declare: [cannot]
