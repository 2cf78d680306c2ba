# The phrases from which values are put into words. Each part in braces is filled in by the reference.

comma: {en: ", ", fr: ", ", zh: "、"}
and: {en: " and ", fr: " et ", zh: "和"}
or: {en: " or ", fr: " ou ", zh: "或"}
also: {en: " and ", fr: " et ", zh: "，"}

word/target: {en: the target, fr: la cible, zh: 目标数}
word/red: {en: red, fr: rouge, zh: 红}
word/black: {en: black, fr: noir, zh: 黑}
word/JOKER: {en: the jokers, fr: les jokers, zh: 王}
count/cards: {en: "{n} cards", fr: "{n} cartes", zh: "{n}张"}
count/cards/0: {en: no card, fr: zéro carte, zh: 零张}
count/cards/1: {en: one card, fr: une carte, zh: 一张}
count/cards/2: {en: two cards, fr: deux cartes, zh: 两张}
count/jokers: {en: "{n} jokers", fr: "{n} jokers", zh: "{n}张王"}
count/jokers/1: {en: one joker, fr: un joker, zh: 一张王}
count/points: {en: "{n} points", fr: "{n} points", zh: "{n}点"}
count/points/1: {en: 1 point, fr: 1 point, zh: 1点}
count/score: {en: "{n} points", fr: "{n} points", zh: "{n}分"}
count/score/1: {en: 1 point, fr: 1 point, zh: 1分}
count/stakes: {en: "{n} stakes", fr: "{n} mises", zh: "{n}个底注"}
count/stakes/1: {en: one stake, fr: une mise, zh: 一个底注}
count/nth: {en: "player number {n}", fr: "le joueur numéro {n}", zh: "第{n}家"}
count/nth/2: {en: the second player, fr: le deuxième joueur, zh: 第二家}
count/nth/3: {en: the third player, fr: le troisième joueur, zh: 第三家}
count/nth/4: {en: the fourth player, fr: le quatrième joueur, zh: 第四家}

# A rule that the engine does not play.
unenforced: {en: Not enforced by the engine., fr: Le moteur n’applique pas cette règle., zh: 程序不执行这条规则。}
unenforced/played: {en: "It plays this: {text}", fr: "Il applique celle-ci : {text}", zh: "实际执行的是：{text}"}

# A rule that is off. `no/NAME` stands in for it where the rule needs NAME, and that is absent, false, 0 or empty.
"off": {en: This rule does not apply at this table., fr: Cette règle ne s’applique pas à cette table., zh: 本桌不用这条规则。}
no/plays.etouffee: {en: There is no étouffée., fr: Il n’y a pas d’étouffée., zh: 本桌没有闷掷。}
no/plays.double: {en: There is no double étouffée., fr: Il n’y a pas de double étouffée., zh: 本桌没有双重闷掷。}
no/margin: {en: No total counts as one off., fr: Aucun total ne compte comme approché., zh: 本桌不算擦边。}
no/has.losses: {en: Nobody loses points., fr: Personne ne perd de points., zh: 本桌不扣分。}
no/has.petarde: {en: There is no pétarde., fr: Il n’y a pas de pétarde., zh: 本桌没有炮打。}
no/has.convaincante: {en: There is no convaincante., fr: Il n’y a pas de convaincante., zh: 本桌没有一锤定音。}
no/has.saved_throws: {en: No throws are saved., fr: On n’économise aucun lancer., zh: 本桌没有重掷机会。}
no/special_cards: {en: There are no special cards., fr: Il n’y a pas de cartes spéciales., zh: 本桌没有特殊牌。}
no/has.special_cards: {en: No card is laid aside and replaced., fr: Aucune carte n’est mise de côté., zh: 没有要搁在一旁另补的牌。}
no/jokers: {en: There are no jokers., fr: Il n’y a pas de jokers., zh: 不用王。}
no/has.small_hand: {en: Nobody has a small hand (小家)., fr: Il n’y a pas de petite main., zh: 没有小家。}
no/has.opening_round:
  en: Nobody lays a meld or declares before the first turn.
  fr: Nul ne pose de combinaison ni n’annonce avant le premier tour.
  zh: 庄家的第一手之前，谁也不能摆牌或报牌。
no/has.waits:
  en: Nothing depends on whether a hand is ready.
  fr: Rien ne dépend du fait qu’une main soit prête.
  zh: 听不听牌，没有影响。
no/has.pay_extras:
  en: A share has no cap and no extras.
  fr: La part n’a ni plafond ni supplément.
  zh: 输赢不封顶，也没有别的加码。
no/sources.scored.first-flip:
  en: The first flip, which is never the dealer's, wins like any other.
  fr: La première retourne, qui n’est jamais celle du donneur, gagne comme toute autre.
  zh: 胡闲家翻出的第一张，和胡别的翻出的牌没有两样。
no/min_fan: {en: A hand needs no 番 to win., fr: On peut gagner sans aucun fan., zh: 没有番也能胡。}
no/declared_loser_fan:
  en: A loser who had declared pays no more than the others.
  fr: Le perdant qui avait annoncé ne paie pas plus que les autres.
  zh: 报过牌的输家不多付。
no/over_cap:
  en: Nothing is paid for 番 above a cap.
  fr: Les fan au-delà d’un plafond ne rapportent rien.
  zh: 超过封顶的番不另加底。
no/set_floor:
  en: A three or a four scores just the points of its cards.
  fr: Un brelan ou un carré ne rapporte que les points de ses cartes.
  zh: 三条、四条只按各张的点数算。
no/bonus: {en: This earns no bonus., fr: Cela ne rapporte aucun fan., zh: 这一项不算番。}
no/chi_sources: &no-chi {en: No card may be eaten (吃)., fr: On ne peut manger aucune carte., zh: 本桌不能吃牌。}
no/claim_order.chi: *no-chi
no/claim_order.peng:
  en: No card may be claimed for a three (碰).
  fr: On ne prend aucune carte pour un brelan.
  zh: 本桌不能碰牌。
no/claim_order.gang:
  en: No flip or discard may be claimed for a four (杠).
  fr: On ne prend ni retourne ni défausse pour un carré.
  zh: 打出或翻出的牌一律不能杠。
no/claim_order.hu:
  en: Nobody wins on a flip or a discard.
  fr: On ne gagne ni sur une retourne ni sur une défausse.
  zh: 打出或翻出的牌一律不能胡。
no/turn.draw.hu:
  en: Nobody wins in the turn that follows a draw.
  fr: On ne gagne pas au tour qui suit une pioche.
  zh: 摸牌之后不能胡。
no/turn.draw.tou:
  en: No three is stolen in the turn that follows a draw.
  fr: On ne vole pas de brelan au tour qui suit une pioche.
  zh: 摸牌之后不能偷三条。
no/turn.draw.gang-one:
  en: No card is added to a three in the turn that follows a draw.
  fr: On ne complète pas de brelan au tour qui suit une pioche.
  zh: 摸牌之后不能用手里的牌巴。
no/turn.any.gang-four:
  en: Four of a kind is not laid from the hand in any turn.
  fr: À aucun tour on ne pose un carré de sa main.
  zh: 轮到自己时，一律不能用手里的四张开杠。

# Dice.
stage-name/main: {en: the main stage, fr: la phase principale, zh: 主阶段}
stage-name/etouffee: {en: the étouffée, fr: l’étouffée, zh: 闷掷}
stage-name/double: {en: the double étouffée, fr: la double étouffée, zh: 双重闷掷}
stage-name/other: {en: "the “{name}” stage", fr: "la phase « {name} »", zh: "“{name}”阶段"}
goal: {en: "{n}", fr: "{n}", zh: "{n}点"}
stage/dice:
  en: In {stage}, {dice} dice must add up to {goal}.
  fr: Dans {stage}, la somme de {dice} dés doit valoir {goal}.
  zh: "{stage}要用{dice}颗骰子凑成{goal}。"
stage/exact:
  en: An exact total in {stage} {outcome}.
  fr: Un total exact dans {stage} {outcome}.
  zh: "{stage}掷中，{outcome}。"
stage/one_off:
  en: A total that is one off in {stage} {outcome}.
  fr: Un total approché dans {stage} {outcome}.
  zh: "{stage}擦边，{outcome}。"
stage/miss:
  en: Any other total in {stage} {outcome}.
  fr: Tout autre total dans {stage} {outcome}.
  zh: "{stage}掷出其他总点数，{outcome}。"
outcome/points: {en: "scores {n}", fr: "rapporte {n}", zh: "得{n}"}
outcome/loses: {en: "costs {n}", fr: "coûte {n}", zh: "扣{n}"}
outcome/wins:
  en: wins the game, whatever the scores
  fr: donne la victoire, quels que soient les scores
  zh: 不论比分，直接获胜
outcome/stage: {en: "leads to {stage}", fr: "mène à {stage}", zh: "就进入{stage}"}
outcome/ends: {en: ends the turn, fr: met fin au tour, zh: 回合结束}
outcome/next-player:
  en: ends the turn, and the next player throws
  fr: met fin au tour, et les dés passent au joueur suivant
  zh: 回合结束，轮到下一名玩家
outcome/nothing: {en: "ends the turn, and costs nothing", fr: "met fin au tour, sans pénalité", zh: 回合结束，不扣分}
scored/in: {en: "in {stage}", fr: "dans {stage}", zh: "{stage}"}
scored/inexact: {en: "without an exact total in {stage}", fr: "sans total exact dans {stage}", zh: "{stage}没有掷中"}
scored/petarde: {en: by a pétarde, fr: par une pétarde, zh: 炮打}
saving/dice: {en: the number of dice in that throw, fr: celui des dés de ce lancer, zh: 这一掷的骰子数}
saving/throws:
  en: the number of throws made in this stage (that one included)
  fr: celui des lancers de cette phase (celui-ci compris)
  zh: 本阶段已掷的次数（含这一掷）
saving/less: {en: "{start}, less {less}", fr: "{start}, moins {less}", zh: "{start}减去{less}"}

# Cards.
suit/S: {en: spades, fr: piques, zh: 黑桃}
suit/H: {en: hearts, fr: cœurs, zh: 红桃}
suit/D: {en: diamonds, fr: carreaux, zh: 方片}
suit/C: {en: clubs, fr: trèfles, zh: 梅花}
cards/red: {en: red cards, fr: cartes rouges, zh: 红牌}
cards/black: {en: black cards, fr: cartes noires, zh: 黑牌}
cards/of-suits: {en: "{cards} ({suits})", fr: "{cards} ({suits})", zh: "{cards}（{suits}）"}
turn/only-discard: {en: must discard at once, fr: doit défausser aussitôt, zh: 必须马上打出一张}
turn/may:
  en: may {moves}, and otherwise must discard
  fr: peut {moves} ; sinon, il faut défausser
  zh: 可以{moves}，否则必须打出一张
move/hu: {en: win, fr: gagner, zh: 胡牌}
move/gang-four: {en: lay four of a kind, fr: poser un carré, zh: 用手里的四张开杠}
move/gang-one: {en: add a card to a three, fr: compléter un brelan, zh: 用手里的牌巴}
move/tou: {en: steal a three, fr: voler un brelan, zh: 偷三条}
move/bao: {en: declare, fr: annoncer, zh: 报牌}
meld/2: {en: a pair, fr: une paire, zh: 吃成的一对}
meld/3: {en: three of a kind, fr: un brelan, zh: 凑成的三条}
meld/4: {en: four of a kind, fr: un carré, zh: 四条}
claim/hu: {en: a win, fr: la victoire, zh: 胡}
claim/gang: {en: a four, fr: le carré, zh: 杠}
claim/peng: {en: a three, fr: le brelan, zh: 碰}
claim/chi: {en: a pair, fr: la paire, zh: 吃}
then: {en: ", then ", fr: ", puis ", zh: 、}
opening/declaring:
  en: declaring, or for the dealer to win
  fr: aux annonces et à la victoire du donneur
  zh: 报牌，庄家还可以胡
opening/winning: {en: the dealer to win, fr: à la victoire du donneur, zh: 看庄家胡不胡}
special/joker: {en: a joker, fr: un joker, zh: 王}
special/other: {en: a special card, fr: une carte spéciale, zh: 特殊牌}
named: {en: "{name} ({card})", fr: "le {card} ({name})", zh: "{name}（{card}）"}
worth/some: {en: "{n} for {kinds}", fr: "{n} pour {kinds}", zh: "{kinds}算{n}"}
worth/own: {en: the number on the card for all the others, fr: leur chiffre pour toutes les autres, zh: 其余的是几就算几}
worth/between: {en: "; ", fr: " ; ", zh: ，}
source/deal: {en: the deal, fr: la donne, zh: 起手的牌}
source/draw: {en: a draw, fr: une pioche, zh: 摸到的牌}
source/first-discard: {en: the first discard, fr: la première défausse, zh: 庄家打出的第一张}
source/discard: {en: a later discard, fr: une autre défausse, zh: 以后打出的牌}
source/first-flip: {en: the first flip, fr: la première retourne, zh: 闲家翻出的第一张}
source/flip: {en: another flip, fr: une autre retourne, zh: 其他翻出的牌}
step/fan: {en: the winner's 番, fr: les fan du gagnant, zh: 赢家的番}
step/declared: {en: those added for a loser who had declared, fr: ceux du perdant qui avait annoncé, zh: 截胡加番}
step/fan-cap: {en: the cap on 番, fr: le plafond des fan, zh: 番数封顶}
step/scale: {en: the share for that many, fr: le barème, zh: 按番算钱}
step/over-cap: {en: the stakes for 番 above the cap, fr: les mises au-delà du plafond, zh: 超番加底}
step/points: {en: the winner's points, fr: les points du gagnant, zh: 乘以点数}
step/piao: {en: any raise (漂), fr: le gros jeu, zh: 漂}
step/share-cap: {en: the limit on a share, fr: la limite d’une part, zh: 输赢封顶}
step/discarder: {en: who pays for a discard, fr: qui paie pour une défausse, zh: 放炮由谁付}
eat/own: {en: your own flip, fr: sa propre retourne, zh: 自己翻的牌}
eat/previous: {en: "the previous player's {cards}", fr: "{cards} du joueur précédent", zh: "上家{cards}的牌"}
eat/other:
  en: the {cards} of an opponent who is not the previous player
  fr: "{cards} d’un adversaire autre que le joueur précédent"
  zh: 上家以外的别家{cards}的牌
eat/discard: {en: discard, fr: la défausse, zh: 打出}
eat/flip: {en: flip, fr: la retourne, zh: 翻出}
share/times: {en: "multiplies the share by {times}", fr: "multiplie la part par {times}", zh: "就乘以{times}"}
share/doubles: {en: doubles the share, fr: double la part, zh: 就翻一倍}
share/plus: {en: "adds {plus} to the share", fr: "ajoute {plus} à la part", zh: "就多付{plus}"}
share/both:
  en: multiplies the share by {times}, and at the end adds {plus} to it
  fr: multiplie la part par {times}, et lui ajoute à la fin {plus}
  zh: 就乘以{times}，最后每番再加{plus}
share/flat: {en: leaves the share as it is, fr: laisse la part inchangée, zh: 付的也不变}
cutter/next: {en: the next player, fr: le joueur suivant, zh: 他的下家}
cutter/opposite: {en: the player opposite (if there is one), fr: le joueur d’en face (s’il y en a un), zh: 他的对家（如果有）}

# Patterns.
pattern/always: {en: "A hand {effects}.", fr: "Une main {effects}.", zh: "胡牌时，{effects}。"}
pattern/if: {en: "A hand {effects} if {conditions}.", fr: "Une main {effects} si {conditions}.", zh: "如果{conditions}，就{effects}。"}
and-if: {en: " and ", fr: " et si ", zh: "，而且"}
effect/fan: {en: "scores {fan} 番", fr: "vaut {fan} fan", zh: "算{fan}番"}
effect/fan-each: {en: "scores {fan} 番 for each {what}", fr: "vaut {fan} fan par {what}", zh: "每有一{what}，算{fan}番"}
times-each: {en: " and, multiplying again, for each ", fr: " et, en multipliant encore, par ", zh: "，再每有一"}
effect/waives_points: {en: needs no points, fr: se passe du minimum de points, zh: 不看点数}
effect/completes:
  en: counts as complete without pairing
  fr: compte comme une main complète sans former de paires
  zh: 不必配对也算配齐
effect/forbids: {en: does not win, fr: ne permet pas de gagner, zh: 不能胡牌}
effect/limit:
  en: is owed the limit of {cap} stakes by each loser
  fr: rapporte la limite de {cap} mises par perdant
  zh: 每个输家都按上限付{cap}个底注
effect/no-fan: {en: scores no extra 番, fr: ne rapporte aucun fan de plus, zh: 不另算番}
effect/no-waiver: {en: needs its points like any other, fr: exige tout de même le minimum de points, zh: 照样要够点}

each/kinds-held:
  en: kind held exactly {n} times
  fr: série d’exactement {n} cartes semblables
  zh: 种牌正好有{n}张
each/melds-of/2: {en: eaten pair, fr: paire mangée, zh: 对吃成的牌}
each/melds-of/3: {en: three of a kind on the table, fr: brelan posé, zh: 副桌上的三条}
each/melds-of/4: {en: four of a kind on the table, fr: carré posé, zh: 副桌上的四条}
each/fourth-held:
  en: three on the table whose fourth card is in the hand or in an eaten pair
  fr: brelan posé dont la quatrième carte est en main ou dans une paire mangée
  zh: 副四归一（三条在桌上，第四张在手里或吃的牌里）
each/laid-aside: {en: card laid aside, fr: carte mise de côté, zh: 张搁在一旁的特殊牌}
each/of-kinds: {en: "{what} (of {kinds} only)", fr: "{what} (de {kinds} seulement)", zh: "{what}（限{kinds}）"}

if/some: {en: "it has at least one {what}", fr: "elle compte au moins 1 {what}", zh: "至少有一{what}"}
if/source/deal: {en: it is won on the deal, fr: elle gagne d’entrée, zh: 是起手胡}
if/source/draw: {en: it is won on a draw, fr: elle gagne sur une pioche, zh: 胡的是摸到的牌}
if/source/first-discard: {en: it is won on the first discard, fr: elle gagne sur la première défausse, zh: 胡的是庄家打出的第一张}
if/source/discard:
  en: it is won on any discard but the first
  fr: elle gagne sur une défausse autre que la première
  zh: 胡的是打出的牌（庄家的第一张除外）
if/source/first-flip: {en: it is won on a first flip, fr: elle gagne sur une première retourne, zh: 胡的是闲家翻出的第一张}
if/source/flip:
  en: it is won on any flip but a first flip
  fr: elle gagne sur une retourne autre qu’une première retourne
  zh: 胡的是翻出的牌（闲家的第一张除外）
if/declared/true: {en: its player has declared (报), fr: son joueur a annoncé, zh: 本人报过牌}
if/declared/false: {en: its player has not declared (报), fr: son joueur n’a pas annoncé, zh: 本人没有报过牌}
if/small-hand/true: {en: its player is the 小家, fr: son joueur est la petite main, zh: 本人是小家}
if/small-hand/false: {en: its player is not the 小家, fr: son joueur n’est pas la petite main, zh: 本人不是小家}
if/exact-points/true:
  en: it has exactly its minimum of points
  fr: elle a tout juste son minimum de points
  zh: 刚好够点
if/exact-points/false:
  en: its points are not exactly its minimum
  fr: ses points ne font pas tout juste son minimum
  zh: 不是刚好够点
if/all-one-colour/red: {en: all its cards are red, fr: toutes ses cartes sont rouges, zh: 自己的牌全是红牌}
if/all-one-colour/black: {en: all its cards are black, fr: toutes ses cartes sont noires, zh: 自己的牌全是黑牌}
if/only-kinds: {en: "each of its cards is {kinds}", fr: "chacune de ses cartes est un {kinds}", zh: "自己的每张牌都是{kinds}"}
if/sets-held:
  en: it holds at least {n} of its kinds exactly {sizes} times each
  fr: elle compte au moins {n} séries d’exactement {sizes} cartes semblables
  zh: 至少有{n}种牌各正好有{sizes}张
if/colour-points/at-least:
  en: its {cards} come to at least {n} points
  fr: ses {cards} totalisent au moins {n} points
  zh: "{cards}合计至少{n}点"
if/colour-points/exactly:
  en: its {cards} come to exactly {n} points
  fr: ses {cards} totalisent exactement {n} points
  zh: "{cards}合计恰好{n}点"
if/like-pairs/true:
  en: it has no meld and holds each of its kinds an even number of times
  fr: elle n’a aucune combinaison et ses cartes sont semblables deux à deux
  zh: 没有摆过牌，每种牌的张数又都是双数
if/like-pairs/false:
  en: it either has a meld or holds some kind an odd number of times
  fr: elle a une combinaison, ou ses cartes ne sont pas semblables deux à deux
  zh: 摆过牌，或者有哪种牌的张数是单数
if/lone-pair/true:
  en: it is only two cards of a kind beside threes and fours on the table
  fr: elle se réduit à deux cartes semblables, à côté de brelans et de carrés posés
  zh: 除了桌上的三条、四条，只剩两张一样的牌
if/lone-pair/false:
  en: it is anything but two cards of a kind beside threes and fours on the table
  fr: elle ne se réduit pas à deux cartes semblables, à côté de brelans et de carrés posés
  zh: 除了桌上的三条、四条，剩下的不是正好两张一样的牌
if/own-card/true:
  en: its player flipped or drew the winning card
  fr: son joueur a retourné ou pioché la carte gagnante
  zh: 胡的是本人翻出或摸到的牌
if/own-card/false:
  en: it is not won on its player's own flip or draw
  fr: elle ne gagne pas sur une retourne ou une pioche de son joueur
  zh: 胡的不是本人翻出或摸到的牌
if/last-card/true:
  en: it is won on the last card of the stock
  fr: elle gagne sur la dernière carte du talon
  zh: 胡的是底牌的最后一张
if/last-card/false:
  en: it is not won on the last card of the stock
  fr: elle ne gagne pas sur la dernière carte du talon
  zh: 胡的不是底牌的最后一张
if/odd-colour/true:
  en: the winning card is the only one of its colour
  fr: la carte gagnante est la seule de sa couleur
  zh: 胡的那张和其余各张颜色都不同
if/odd-colour/false:
  en: it is not won on a card that is the only one of its colour
  fr: elle ne gagne pas sur une carte qui est la seule de sa couleur
  zh: 胡的那张不是唯一一张异色牌
if/fourth-held/false:
  en: it holds the fourth card of none of its threes on the table
  fr: elle ne détient la quatrième carte d’aucun de ses brelans posés
  zh: 桌上的三条，第四张都不在手里或吃的牌里
if/laid-aside/false: {en: it has no card laid aside, fr: elle n’a aucune carte mise de côté, zh: 没有搁在一旁的特殊牌}

# A sentence for each value, in reading order, with the placeholders of a rule's text.
# `state/NAME/VALUE` comes first where it exists, and `state/NAME/none` serves for 0 or an empty list.
state/stages:
  en: A turn opens with {stages.first.words}, which counts as the main stage.
  fr: Le tour s’ouvre sur {stages.first.words}, qui tient lieu de phase principale.
  zh: 每个回合从{stages.first.words}开始，它就算主阶段。
state/stages/main:
  en: A turn opens with the main stage.
  fr: Le tour s’ouvre sur la phase principale.
  zh: 每个回合从主阶段开始。
state/fewest_players:
  en: The game takes {fewest_players} players or more.
  fr: Le nombre de joueurs est d’au moins {fewest_players}.
  zh: 至少{fewest_players}个人玩。
state/most_players:
  en: A table seats at most {most_players} players.
  fr: Le nombre de joueurs ne peut dépasser {most_players}.
  zh: 一桌最多{most_players}人。
state/faces: {en: "A die has {faces} faces.", fr: "Un dé a {faces} faces.", zh: "每颗骰子有{faces}面。"}
state/first_target:
  en: The target starts at {first_target}.
  fr: En début de partie, la cible vaut {first_target}.
  zh: 开局时目标数为{first_target}。
state/lowest_target:
  en: No target below {lowest_target} may be named.
  fr: On ne peut annoncer de cible inférieure à {lowest_target}.
  zh: 指定的目标数不得小于{lowest_target}。
state/highest_target:
  en: No target above {highest_target} may be named.
  fr: On ne peut annoncer de cible supérieure à {highest_target}.
  zh: 指定的目标数不得大于{highest_target}。
state/fewest_kept:
  en: From each throw, keep at least {fewest_kept} of the dice.
  fr: À chaque lancer, on garde des dés, au moins {fewest_kept}.
  zh: 每掷一次，至少留下{fewest_kept}颗骰子。
state/most_kept:
  en: From each throw, keep at most {most_kept} of the dice.
  fr: À chaque lancer, on garde des dés, au plus {most_kept}.
  zh: 每掷一次，至多留下{most_kept}颗骰子。
state/margin:
  en: A total that misses the goal by no more than {margin} is one off.
  fr: Un total qui manque l’objectif de {margin} au plus est dit approché.
  zh: 没掷中，但相差不超过{margin}点（多了少了都算），叫擦边。
state/margin/none: {en: No total counts as one off., fr: Aucun total ne compte comme approché., zh: 本桌不算擦边。}
state/convaincante_dice:
  en: A throw of {convaincante_dice} dice or more that makes the goal with the dice kept ends the main stage exact. This is a convaincante.
  fr: Un lancer de {convaincante_dice} dés ou plus qui réalise l’objectif avec les dés gardés achève la phase principale sur un total exact. C’est une convaincante.
  zh: 一把掷出至少{convaincante_dice}颗骰子，加上已经留下的正好是要凑的点数，主阶段就此算掷中。这叫一锤定音。
state/saving:
  en: The throws that a convaincante saves come to {saving.words}.
  fr: Après une convaincante, le nombre de lancers économisés vaut {saving.words}.
  zh: 一锤定音获得的重掷次数等于{saving.words}。
state/petarde_kept:
  en: With exactly {petarde_kept} dice kept in the main stage, the player may try a pétarde instead of throwing on. A die is thrown at the kept dice, lined up, to knock one out of the middle.
  fr: Le joueur qui a gardé exactement {petarde_kept} dés dans la phase principale peut tenter une pétarde au lieu de continuer. Il vise d’un dé les dés gardés, rangés en ligne, pour en chasser un du milieu.
  zh: 主阶段正好留下{petarde_kept}颗时，可以不再往下掷，改为炮打：把留下的骰子排成一行，拿一颗掷过去，撞出中间的一颗。
state/petarde_points:
  en: A pétarde that hits adds {petarde_points} to the player's score.
  fr: Une pétarde réussie ajoute {petarde_points} au score du joueur.
  zh: 炮打命中，得{petarde_points}分。

state/table_sizes: {en: "The game is for {table_sizes} players.", fr: "Le jeu se joue à {table_sizes}.", zh: "{table_sizes}个人玩。"}
state/smaller_tables:
  en: The game may also be played by {smaller_tables}.
  fr: On peut aussi jouer à {smaller_tables}.
  zh: "{smaller_tables}个人也能玩。"
state/smaller_tables/none: {en: No other number can play., fr: On ne peut pas jouer à un autre nombre de joueurs., zh: 其他人数不能玩。}
state/kinds:
  en: "The deck has these kinds of card: {kinds}."
  fr: "Le paquet se compose de ces cartes : {kinds}."
  zh: 整副牌有这些种类：{kinds}。
state/suits:
  en: Each kind comes as {suits.words}.
  fr: Chaque rang existe en {suits.words}.
  zh: 每种牌都有{suits.words}。
state/copies:
  en: There are {copies} copies of every card.
  fr: Chaque carte existe en {copies} exemplaires.
  zh: 同样的牌各有{copies}张。
state/copies/1: {en: There is one of every card., fr: Chaque carte existe en un seul exemplaire., zh: 同样的牌各有一张。}
state/names:
  en: The cards are named {names.words}.
  fr: "Les cartes ont chacune leur nom : {names.words}."
  zh: 牌名是：{names.words}。
state/names/none: {en: The cards have no names., fr: Les cartes n’ont pas de nom., zh: 各牌没有名称。}
state/card_values:
  en: In a pair, count {card_values.words}.
  fr: Dans une paire, les cartes valent {card_values.words}.
  zh: 配对时，{card_values.words}。
state/pair_sum:
  en: The values of a pair add up to {pair_sum}.
  fr: Les valeurs d’une paire totalisent {pair_sum}.
  zh: 两张牌加起来是{pair_sum}，就配成一对。
state/special_cards:
  en: The special cards are {special_cards.words}.
  fr: Les cartes spéciales sont {special_cards.words}.
  zh: 特殊牌是{special_cards.words}。
state/special_cards/none: {en: There are no special cards., fr: Il n’y a pas de cartes spéciales., zh: 本桌没有特殊牌。}
state/dealer_cards: {en: "The dealer is dealt {dealer_cards} cards.", fr: "Le donneur reçoit {dealer_cards} cartes.", zh: "庄家起手{dealer_cards}张。"}
state/other_cards:
  en: An ordinary hand is dealt {other_cards} cards.
  fr: Une main ordinaire reçoit {other_cards} cartes.
  zh: 普通闲家起手{other_cards}张。
state/small_hand_seat:
  en: The small hand (小家) is {small_hand_seat.words}, counting the dealer first.
  fr: La petite main (小家) est {small_hand_seat.words} en partant du donneur.
  zh: 从庄家数起的{small_hand_seat.words}是小家。
state/small_hand_cards:
  en: The small hand gets {small_hand_cards.words}.
  fr: La petite main reçoit {small_hand_cards.words}.
  zh: 小家拿{small_hand_cards.words}。
state/next_dealer/winner: {en: The winner deals the next hand., fr: Le gagnant donne à la manche suivante., zh: 下一局由本局的赢家坐庄。}
state/next_dealer/cut:
  en: A cut settles the next dealer, by counting the card's value round the table.
  fr: "La coupe désigne le donneur suivant : on compte la valeur de la carte autour de la table."
  zh: 下一局校牌定庄：校到几就绕桌数几。
state/cutters:
  en: The last winner shuffles, and {cutters.words} cuts.
  fr: Le dernier gagnant bat les cartes, et {cutters.words} coupe.
  zh: 上一局的赢家洗牌，由{cutters.words}校牌。
state/cutters/none: {en: Nobody may cut., fr: Personne ne peut couper., zh: 谁都不能校牌。}
state/cutter_counts_as:
  en: The count for the dealer starts at {cutter_counts_as}.
  fr: Le compte qui désigne le donneur commence à {cutter_counts_as}.
  zh: 数人定庄时从{cutter_counts_as}数起。
state/turn.opening:
  en: On the first turn, the dealer {turn.opening.words}.
  fr: Au premier tour, le donneur {turn.opening.words}.
  zh: 第一手，庄家{turn.opening.words}。
state/turn.chi:
  en: After eating, you {turn.chi.words}.
  fr: Après avoir mangé, on {turn.chi.words}.
  zh: 吃牌之后{turn.chi.words}。
state/turn.draw:
  en: After a draw, you {turn.draw.words}.
  fr: Après une pioche, on {turn.draw.words}.
  zh: 摸牌之后{turn.draw.words}。
state/claim_order:
  en: "The best claim takes the card: {claim_order.words}."
  fr: "La demande la plus forte l’emporte : {claim_order.words}."
  zh: 优先的次序是{claim_order.words}。
state/claim_order/none:
  en: No flip or discard may be claimed.
  fr: On ne prend ni retourne ni défausse.
  zh: 打出或翻出的牌一律不能要。
state/chi_sources:
  en: You may eat (吃) {chi_sources.words}, and nothing else.
  fr: On peut manger (吃) {chi_sources.words}, et rien d’autre.
  zh: 只能吃{chi_sources.words}。
state/chi_sources/none: *no-chi
state/chi_least_cards:
  en: Eating needs at least {chi_least_cards} cards in the hand.
  fr: Pour manger, il faut avoir au moins {chi_least_cards} cartes en main.
  zh: 手里至少有{chi_least_cards}张才能吃。
state/tou_draws:
  en: After stealing a three, you draw {tou_draws.words}.
  fr: Après le vol d’un brelan, on pioche {tou_draws.words}.
  zh: 偷三条之后补{tou_draws.words}。
state/peng_draws:
  en: After claiming a three, you draw {peng_draws.words}.
  fr: Après un brelan, on pioche {peng_draws.words}.
  zh: 碰牌之后补{peng_draws.words}。
state/direct_gang_draws:
  en: After laying four at once, you draw {direct_gang_draws.words}.
  fr: Après un carré posé d’un coup, on pioche {direct_gang_draws.words}.
  zh: 直接开杠之后补{direct_gang_draws.words}。
state/added_gang_draws:
  en: After adding to a three, you draw {added_gang_draws.words}.
  fr: Après avoir complété un brelan, on pioche {added_gang_draws.words}.
  zh: 巴牌之后补{added_gang_draws.words}。
state/red_pips:
  en: The number of red pips is {red_pips.words}.
  fr: Le nombre de pastilles rouges est de {red_pips.words}.
  zh: 各牌的红点：{red_pips.words}。
state/card_points:
  en: "The cards score these points: {card_points.words}."
  fr: "Les cartes rapportent ces points : {card_points.words}."
  zh: 各牌的点数：{card_points.words}。
state/counted_colour:
  en: Only the {counted_colour.words} have points.
  fr: Seules les {counted_colour.words} valent des points.
  zh: 只有{counted_colour.words}有点数。
state/wholly_red: &wholly-red
  en: "The points of these cards are multiplied by {wholly_red_times}: {wholly_red}."
  fr: "Les points de ces cartes sont multipliés par {wholly_red_times} : {wholly_red}."
  zh: 下列各牌的点数乘以{wholly_red_times}：{wholly_red}。
state/wholly_red_times: *wholly-red
state/bonus_set_sizes:
  en: A set is a kind held exactly {bonus_set_sizes} times.
  fr: Une série se compose d’exactement {bonus_set_sizes} cartes semblables, en main ou posées.
  zh: 一样的牌正好有{bonus_set_sizes}张，算一套。
state/bonus_set_sizes/none: {en: Nothing counts as a set., fr: Rien ne compte comme une série., zh: 什么牌都不算一套。}
state/share:
  en: For a win with no 番, a share is {share.base.words}. Each 番 {share.words}.
  fr: Pour une victoire sans fan, la part vaut {share.base.words}. Chaque fan {share.words}.
  zh: 小胡，每家付{share.base.words}。每多一番，{share.words}。
state/piao_times:
  en: A player who raises (漂) has their wins and losses multiplied by {piao_times}.
  fr: Qui joue gros (漂) voit ses gains et ses pertes multipliés par {piao_times}.
  zh: 漂了的一家，输赢都乘以{piao_times}。

# For a value that has no sentence above.
state-other: {en: "The value of {name} is {value}.", fr: "La valeur de {name} est {value}.", zh: "{name} 的值为 {value}。"}
