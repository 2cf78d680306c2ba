# The games' terms, for the rule book. Each names the rule that defines it, and leaves the numbers to that rule.

doushisi:
  - zh: 斗十四
    pinyin: dòu shísì
    en: fight for fourteen
    fr: dou shisi
    rule: group/pair
    means:
      en: The name of the game, after the sum that makes a pair.
      fr: "« Combat pour quatorze » : le nom du jeu, d’après la somme qui fait une paire."
      zh: 游戏的名字。两张牌要凑成这个数，才配成一对。
  - zh: 长牌
    pinyin: chángpái
    en: long cards
    fr: cartes longues
    rule: deck/size
    means:
      en: Narrow cards that show throws of two dice, as dominoes do.
      fr: Cartes étroites qui figurent, comme des dominos, des lancers de deux dés.
      zh: 窄长的纸牌，牌面是两颗骰子的组合。
  - zh: 王
    pinyin: wáng
    en: joker
    fr: joker
    rule: deck/jokers
    means:
      en: An extra card of the 56-card game, which never pairs.
      fr: Carte ajoutée au jeu à 56 cartes, qui n’entre dans aucune paire.
      zh: 大王、小王。56张玩法才用，不能配对，到手就偷。
  - zh: 庄家
    pinyin: zhuāngjiā
    en: dealer
    fr: donneur
    rule: deal/hands
    means:
      en: The player who starts with an extra card, and discards first.
      fr: Le joueur qui reçoit une carte de plus, et défausse le premier.
      zh: 起手多一张、最先出牌的一家。
  - zh: 头家
    pinyin: tóujiā
    en: first player
    fr: premier joueur
    rule: dealer/cut
    means:
      en: The 52-card game's name for the dealer.
      fr: Le nom chinois du donneur dans le jeu à 52 cartes.
      zh: 52张玩法对庄家的叫法。
  - zh: 校牌
    pinyin: jiàopái
    en: cut
    fr: coupe
    rule: dealer/cutter
    means:
      en: In the 52-card game, the cut that settles who deals. Players also call it 抬牌.
      fr: À 52 cartes, on coupe le paquet pour désigner le donneur. Le chinois a pour cela un second nom (抬牌).
      zh: 52张玩法中，洗好牌后抬起一叠，看抬到的牌来定头家。也叫抬牌。
  - zh: 闲家
    pinyin: xiánjiā
    en: non-dealer
    fr: autre joueur
    rule: deal/hands
    means:
      en: Any player but the dealer.
      fr: Tout joueur autre que le donneur.
      zh: 庄家以外的各家。
  - zh: 上家
    pinyin: shàngjiā
    en: previous seat
    fr: joueur précédent
    rule: table/order
    means:
      en: The player just before you.
      fr: Celui qui joue juste avant vous.
      zh: 按出牌顺序，紧挨在自己前面的一家。
  - zh: 下家
    pinyin: xiàjiā
    en: next seat
    fr: joueur suivant
    rule: table/order
    means:
      en: The player just after you.
      fr: Celui qui joue juste après vous.
      zh: 按出牌顺序，紧挨在自己后面的一家。
  - zh: 小家
    pinyin: xiǎojiā
    en: small hand
    fr: petite main
    rule: small-hand/seat
    means:
      en: In the 52-card game, the last player of a full table, who holds fewer cards and may draw.
      fr: À 52 cartes, le dernier joueur d’une table complète, qui a moins de cartes et pioche au lieu de retourner.
      zh: 52张玩法满桌时的最后一家，牌少，可以把该翻的牌摸进手里。
  - zh: 底牌
    pinyin: dǐpái
    en: stock
    fr: talon
    rule: stock/flip-end
    means:
      en: The cards left face down after the deal.
      fr: Les cartes qui restent face cachée après la donne.
      zh: 发牌后剩下的、扣在桌上的牌。
  - zh: 开局
    pinyin: kāijú
    en: opening
    fr: ouverture
    rule: opening/order
    means:
      en: The time between the deal and the first discard.
      fr: Le temps qui sépare la donne de la première défausse.
      zh: 发完牌到庄家打出第一张之前的这一段。
  - zh: 翻牌
    pinyin: fānpái
    en: flip
    fr: retourne
    rule: flip/next
    means:
      en: The top card of the stock, turned up for anyone to claim.
      fr: La carte du dessus du talon, découverte et offerte à tous.
      zh: 把最上面的一张底牌翻开，各家看要不要。
  - zh: 出牌
    pinyin: chūpái
    en: discard
    fr: défausse
    rule: turn/discard
    means:
      en: A card given up from the hand, which ends a turn.
      fr: La carte dont on se sépare pour finir son tour.
      zh: 从手里打出一张，这一手就结束。
  - zh: 补牌
    pinyin: bǔpái
    en: replacement
    fr: carte de remplacement
    rule: stock/steal-end
    means:
      en: A card drawn after a steal, a 碰 or a 杠.
      fr: Carte piochée après un vol, un brelan ou un carré.
      zh: 偷、碰、杠之后摸的牌。
  - zh: 牌值
    pinyin: páizhí
    en: card value
    fr: valeur d’une carte
    rule: deck/values
    means:
      en: What a card counts for in a pair.
      fr: Ce que compte une carte dans une paire.
      zh: 一张牌配对时算几。
  - zh: 一样的牌
    pinyin: yíyàng de pái
    en: of a kind
    fr: cartes semblables
    rule: deck/kinds
    means:
      en: Cards that can make a three or a four together.
      fr: Cartes de même rang ou, aux cartes longues, identiques. Elles seules font un brelan ou un carré.
      zh: 能凑在一起碰、杠的牌。
  - zh: 配对
    pinyin: pèiduì
    en: pair
    fr: paire
    rule: group/pair
    means:
      en: Two cards whose values make the game's sum. They need not be alike.
      fr: Deux cartes dont les valeurs font la somme voulue. Elles n’ont pas à être semblables.
      zh: 两张牌加起来正好够数，就配成一对，不必是一样的牌。
  - zh: 摆上桌
    pinyin: bǎi shàng zhuō
    en: meld
    fr: combinaison
    rule: group/meld
    means:
      en: A pair, a three or a four laid on the table.
      fr: Paire, brelan ou carré posé sur la table.
      zh: 把吃成的一对、凑成的三条或四条，面朝上摆在自己面前。
  - zh: 组
    pinyin: zǔ
    en: group
    fr: groupe
    rule: group/count
    means:
      en: A pair in the hand, or a meld.
      fr: Une paire en main, ou une combinaison posée.
      zh: 手里配成的一对，或摆上桌的一副。
  - zh: 配齐
    pinyin: pèiqí
    en: complete hand
    fr: main complète
    rule: group/complete
    means:
      en: A hand with all its groups, and no card left over.
      fr: Main qui a tous ses groupes, sans carte en trop.
      zh: 该凑的组都凑成了，一张单牌也不剩。
  - zh: 吃碰杠胡
    pinyin: chī pèng gàng hú
    en: claim
    fr: prendre une carte
    rule: claim/window
    means:
      en: To take a flip or a discard, for a meld or to win.
      fr: Se saisir d’une retourne ou d’une défausse, pour une combinaison ou pour gagner. C’est une prise.
      zh: 拿打出或翻出的牌来吃、碰、杠或胡。
  - zh: 吃
    pinyin: chī
    en: eat
    fr: manger
    rule: chi/pair
    means:
      en: To claim a card for a pair.
      fr: Prendre une carte pour en faire une paire.
      zh: 拿手里的一张，和打出或翻出的牌配成一对。
  - zh: 碰
    pinyin: pèng
    en: three of a kind
    fr: brelan
    rule: peng/two-alike
    means:
      en: To claim a card for three of a kind. Players also call it zuà.
      fr: Trois cartes semblables. Faire un brelan, c’est prendre la troisième et les poser. Au Sichuan, on dit aussi zuà.
      zh: 拿手里的两张，和打出或翻出的牌凑成三条。方言也叫 zuà。
  - zh: 杠
    pinyin: gàng
    en: four of a kind
    fr: carré
    rule: gang/forms
    means:
      en: To lay four of a kind.
      fr: Quatre cartes semblables. Faire un carré, c’est les poser.
      zh: 把四张一样的牌摆上桌。
  - zh: 巴
    pinyin: bā
    en: add to a three
    fr: compléter un brelan
    rule: gang/own-flip
    means:
      en: To make a 杠 by adding to your own three on the table.
      fr: Faire un carré en ajoutant la quatrième carte à son propre brelan posé.
      zh: 在自己桌上的三条上加第四张，也算杠。
  - zh: 特殊牌
    pinyin: tèshūpái
    en: special card
    fr: carte spéciale
    rule: special/cards
    means:
      en: A card that never stays in the hand, and is laid aside.
      fr: Carte qui ne reste jamais en main, et que l’on met de côté.
      zh: 不能留在手里、要偷的牌。
  - zh: 偷
    pinyin: tōu
    en: steal
    fr: vol
    rule: stock/steal-end
    means:
      en: To lay a special card aside or, where allowed, to lay three of a kind, and draw.
      fr: Voler, c’est mettre de côté une carte spéciale ou, si la table le permet, poser un brelan de sa main, puis piocher. On ne prend rien à personne.
      zh: 把特殊牌搁在一旁，另补牌。有的玩法也可以偷三条。
  - zh: 叫
    pinyin: jiào
    en: wait
    fr: attente
    rule: bao/ready
    means:
      en: A card that would make a waiting hand win.
      fr: Carte qu’attend une main prête, et qui la ferait gagner.
      zh: 等着胡的那张牌。
  - zh: 死叫
    pinyin: sǐjiào
    en: dead wait
    fr: attente impossible
    rule: bao/live-wait
    means:
      en: A card that you wait for, although you hold every copy of it.
      fr: Carte que l’on attend alors qu’on en détient tous les exemplaires.
      zh: 要等的牌全在自己这里，不可能再来。
  - zh: 听牌
    pinyin: tīngpái
    en: ready hand
    fr: main prête
    rule: bao/ready
    means:
      en: A hand that one more card would win.
      fr: Main à laquelle il ne manque qu’une carte pour gagner.
      zh: 只差一张就能胡。
  - zh: 报
    pinyin: bào
    en: declare
    fr: annoncer
    rule: bao/allowed
    means:
      en: To announce a ready hand, usually in the opening, which freezes it.
      fr: Faire savoir que sa main est prête, d’ordinaire à l’ouverture. On ne peut plus la changer ensuite.
      zh: 告诉大家自己听牌了，通常在开局时报，报了就不能换牌。
  - zh: 胡
    pinyin: hú
    en: win
    fr: gagner
    rule: win/on-flip
    means:
      en: To show a winning hand, which ends the play.
      fr: Abattre une main gagnante, ce qui termine la manche.
      zh: 牌够胡了就摊开，这一局到此结束。
  - zh: 放炮
    pinyin: fàngpào
    en: discard the winning card
    fr: coup de canon
    rule: pay/discarder
    means:
      en: To discard the card on which another player wins.
      fr: Le fait de défausser la carte sur laquelle un autre gagne.
      zh: 打出的牌被别家胡了。
  - zh: 一炮多响
    pinyin: yípào duōxiǎng
    en: several winners
    fr: gagnants multiples
    rule: claim/one-winner
    means:
      en: An optional rule by which everyone who claims one card to win does win.
      fr: "Règle facultative : si plusieurs joueurs demandent la même carte pour gagner, tous gagnent."
      zh: 可选规则：几家同时胡一张牌。
  - zh: 抢杠
    pinyin: qiǎnggàng
    en: rob a 杠
    fr: intercepter un carré
    rule: gang/no-robbing
    means:
      en: To win on the card that another player adds to a three.
      fr: Gagner sur la carte qu’un autre ajoute à un brelan.
      zh: 胡别家正要巴上去的那张牌。
  - zh: 过手胡
    pinyin: guòshǒuhú
    en: passed win
    fr: victoire passée
    rule: claim/optional
    means:
      en: An optional rule by which letting a win go bars the next for a while.
      fr: "Règle facultative : qui laisse passer une victoire ne peut plus gagner pendant un temps."
      zh: 可选规则：放过一次胡牌，暂时就不能再胡。
  - zh: 过张
    pinyin: guòzhāng
    en: passed card
    fr: carte passée
    rule: claim/optional
    means:
      en: An optional rule by which passing a 吃 or a 碰 bars both on that kind for a while.
      fr: "Règle facultative : qui renonce à manger une carte, ou à en faire un brelan, ne peut faire ni l’un ni l’autre avec ses semblables pendant un temps."
      zh: 可选规则：能吃、能碰却没有要，同样的牌暂时就不能再吃、再碰。
  - zh: 截胡
    pinyin: jiéhú
    en: beat a declared hand
    fr: devancer une annonce
    rule: pay/declared-loser
    means:
      en: To win ahead of a player who had declared, and who may then owe more.
      fr: Gagner avant un joueur qui avait annoncé, et qui peut alors devoir davantage.
      zh: 抢在报牌的人之前胡牌，报牌的人可能要多付。
  - zh: 黄庄
    pinyin: huángzhuāng
    en: void hand
    fr: manche nulle
    rule: stock/void
    means:
      en: The stock has run out, and nobody has won.
      fr: Le talon est épuisé, et personne n’a gagné.
      zh: 底牌用完了，还没人胡。
  - zh: 查叫
    pinyin: chájiào
    en: check for waits
    fr: contrôle des attentes
    rule: stock/void
    means:
      en: An optional payment in a void hand, from players with no waits to those with some.
      fr: "Règle facultative : quand la manche est nulle, les joueurs sans attente paient ceux qui en ont."
      zh: 可选规则：黄庄时，没叫的赔给有叫的。
  - zh: 点
    pinyin: diǎn
    en: point
    fr: point
    rule: points/count
    means:
      en: What a hand needs enough of to win. It is not a card's value.
      fr: Il en faut un minimum pour gagner. À ne pas confondre avec la valeur d’une carte, qui sert aux paires.
      zh: 胡牌要够点。它和配对用的牌值不是一回事。
  - zh: 番
    pinyin: fān
    en: bonus
    fr: fan
    rule: fan/sum
    means:
      en: The unit in which a win is valued. Each one raises the payment.
      fr: "L’unité qui mesure une victoire : chaque fan augmente le paiement. Le mot est invariable, et se prononce « fane »."
      zh: 衡量胡牌大小的单位，番越多，赢得越多。
  - zh: 底注
    pinyin: dǐzhù
    en: stake
    fr: mise
    rule: pay/scale
    means:
      en: The agreed amount in which payments are counted.
      fr: La somme convenue, qui sert d’unité aux paiements.
      zh: 事先说好的最小赌注，输赢都按它来算。
  - zh: 一份
    pinyin: yí fèn
    en: share
    fr: part
    rule: pay/losers
    means:
      en: What one loser owes the winner.
      fr: Ce qu’un perdant doit au gagnant.
      zh: 一个输家该付给赢家的数。
  - zh: 小胡
    pinyin: xiǎohú
    en: small win
    fr: petite victoire
    rule: fan/sum
    means:
      en: A win with no 番.
      fr: Victoire sans aucun fan.
      zh: 没有番的胡牌。
  - zh: 起胡
    pinyin: qǐhú
    en: minimum of 番
    fr: minimum de fan
    rule: fan/minimum
    means:
      en: The fewest 番 with which a hand may win.
      fr: Le nombre de fan qu’il faut au moins à une main pour gagner.
      zh: 胡牌至少须有的番数。
  - zh: 封顶
    pinyin: fēngdǐng
    en: cap
    fr: plafond
    rule: fan/cap
    means:
      en: The most 番 that a win can count.
      fr: Le nombre de fan qu’une victoire peut compter au plus.
      zh: 胡一次最多算几番。
  - zh: 超番加底
    pinyin: chāofān jiādǐ
    en: stakes above the cap
    fr: mises au-delà du plafond
    rule: pay/over-cap
    means:
      en: Stakes added to a share for each 番 above the cap.
      fr: Mises ajoutées à la part pour chaque fan au-delà du plafond.
      zh: 超过封顶的番，每番另加底注。
  - zh: 天胡
    pinyin: tiānhú
    en: heavenly win
    fr: victoire céleste
    rule: fan/tianhu
    means:
      en: The dealer's win on the deal.
      fr: La victoire d’entrée du donneur.
      zh: 庄家起手就胡。
  - zh: 地胡
    pinyin: dìhú
    en: earthly win
    fr: victoire terrestre
    rule: source/dihu
    means:
      en: A win on the first flip or the first discard, as the game has it.
      fr: Victoire sur la première retourne ou la première défausse, selon le jeu.
      zh: 胡闲家翻出的第一张，或庄家打出的第一张，看是哪种玩法。
  - zh: 天走
    pinyin: tiānzǒu
    en: win on the deal
    fr: victoire d’entrée
    rule: waiver/tianzou
    means:
      en: The 56-card game's name for 天胡.
      fr: La victoire du donneur sur la main qu’il reçoit. Hors du jeu à 56 cartes, on la dit céleste.
      zh: 56张玩法对起手胡的叫法。
  - zh: 接地
    pinyin: jiēdì
    en: win on the first discard
    fr: victoire sur la première défausse
    rule: waiver/jiedi
    means:
      en: In the 56-card game, a win on the dealer's first discard.
      fr: À 56 cartes, victoire sur la première défausse du donneur.
      zh: 56张玩法中，胡庄家打出的第一张牌。
  - zh: 全红
    pinyin: quánhóng
    en: all red
    fr: tout rouge
    rule: waiver/all-red
    means:
      en: A hand of hearts and diamonds only.
      fr: Main faite uniquement de cœurs et de carreaux.
      zh: 整手牌都是红桃、方片。
  - zh: 全黑
    pinyin: quánhēi
    en: all black
    fr: tout noir
    rule: waiver/all-black
    means:
      en: A hand of spades and clubs only.
      fr: Main faite uniquement de piques et de trèfles.
      zh: 整手牌都是黑桃、梅花。
  - zh: 吃龙抄
    pinyin: chīlóngchāo
    en: the same pair three times
    fr: triple paire
    rule: fan/chi-long-chao
    means:
      en: Three pairs of the same two ranks.
      fr: Trois paires formées des deux mêmes rangs.
      zh: 同样的一对配了三次。
  - zh: 漂
    pinyin: piāo
    en: raise
    fr: jouer gros
    rule: piao/doubles
    means:
      en: A choice before the deal that multiplies your wins and losses.
      fr: Choisir, avant la donne, de multiplier ses gains et ses pertes. C’est le gros jeu.
      zh: 发牌前选择加码，输赢都翻倍。
  - zh: 叫庄
    pinyin: jiàozhuāng
    en: call for the dealer
    fr: appel du donneur
    rule: dealer/call
    means:
      en: The call that settles who deals with long cards.
      fr: L’appel qui désigne le donneur aux cartes longues.
      zh: 长牌玩法中定庄的方式。

quatorze:
  - zh: 目标数
    pinyin: mùbiāoshù
    en: target
    fr: cible
    rule: target/first
    means:
      en: The total that the dice must make.
      fr: Le total que les dés doivent faire.
      zh: 骰子须凑成的总点数。
  - zh: 掷
    pinyin: zhì
    en: throw
    fr: lancer
    rule: throw/roll
    means:
      en: One throw of all the dice not yet kept.
      fr: Un jet de tous les dés non encore gardés.
      zh: 把尚未留下的骰子掷一次。
  - zh: 留
    pinyin: liú
    en: keep
    fr: garder
    rule: throw/keep
    means:
      en: To set a die aside, so that it counts towards the total.
      fr: Mettre à part un dé, qui compte alors dans le total.
      zh: 把骰子放在一边，计入总点数。
  - zh: 主阶段
    pinyin: zhǔjiēduàn
    en: main stage
    fr: phase principale
    rule: main/dice
    means:
      en: The first part of a turn, before any étouffée.
      fr: La première partie du tour, avant toute étouffée.
      zh: 一个回合里闷掷之前的部分。
  - zh: 擦边
    pinyin: cābiān
    en: one off
    fr: total approché
    rule: main/one-off
    means:
      en: A total just above or just below the goal.
      fr: Total juste au-dessus ou au-dessous de l’objectif.
      zh: 没掷中，但只多了或少了一点点。
  - zh: 闷掷
    pinyin: mènzhì
    en: étouffée
    fr: étouffée
    rule: etouffee/dice
    means:
      en: The second chance, with fewer dice, after a total that is one off. Without its accents, etouffee.
      fr: La seconde chance, avec moins de dés, après un total approché. Sans accents, etouffee.
      zh: 擦边之后，用较少的骰子补救一次。也写作 etouffee。
  - zh: 双重闷掷
    pinyin: shuāngchóng mènzhì
    en: double étouffée
    fr: double étouffée
    rule: double/dice
    means:
      en: The last chance, which wins the game or costs the player.
      fr: La dernière chance, qui donne la partie ou fait perdre des points.
      zh: 最后一搏：成则直接获胜，败则扣分。
  - zh: 闷掷成功
    pinyin: mènzhì chénggōng
    en: étouffée made
    fr: étouffée transformée
    rule: etouffee/exact
    means:
      en: An étouffée that ends exact.
      fr: Étouffée achevée sur un total exact.
      zh: 闷掷时掷中。
  - zh: 一锤定音
    pinyin: yìchuí dìngyīn
    en: convaincante
    fr: convaincante
    rule: convaincante/main
    means:
      en: A throw of several dice that makes the goal as it falls.
      fr: Lancer de plusieurs dés qui réalise l’objectif d’un coup.
      zh: 一把掷出几颗骰子，不用再掷就正好凑成。
  - zh: 重掷机会
    pinyin: chóngzhì jīhuì
    en: saved throw
    fr: lancer économisé
    rule: saved/use
    means:
      en: A rethrow of the last die, earned by a convaincante.
      fr: Droit de relancer le dernier dé, acquis par une convaincante.
      zh: 靠一锤定音获得，可以重掷最后一颗骰子。
  - zh: 炮打
    pinyin: pàodǎ
    en: pétarde
    fr: pétarde
    rule: petarde/attempt
    means:
      en: Throwing the last die at the others, to knock out the middle one.
      fr: Tir du dernier dé sur les autres, pour en chasser celui du centre.
      zh: 用最后一颗骰子去撞排成一行的骰子，把正中那颗撞出来。
