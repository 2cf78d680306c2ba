# What is said of a game in progress. `one|many` is chosen by {n}.
seat: {en: "Seat {n}", fr: "Le joueur {n}", zh: "第{n}家"}
seat-label: {en: "Seat {n}", fr: "Joueur {n}", zh: "第{n}家"}
seat-of: {en: "seat {n}", fr: "du joueur {n}", zh: "第{n}家"}
role/dealer: {en: dealer, fr: donneur, zh: 庄家}
role/small-hand: {en: 小家, fr: petite main, zh: 小家}
role/declared: {en: has declared, fr: a annoncé, zh: 已报牌}
stage/main: {en: Main stage, fr: Phase principale, zh: 主阶段}
stage/etouffee: {en: Étouffée, fr: Étouffée, zh: 闷掷}
stage/double: {en: Double étouffée, fr: Double étouffée, zh: 双重闷掷}

do/roll: {en: "{who} throws {what}.", fr: "{who} lance {what}.", zh: "{who}掷出{what}。"}
do/roll-bare: {en: "{who} throws, with no dice given.", fr: "{who} lance, sans résultat indiqué.", zh: "{who}掷骰，但未给出点数。"}
do/keep: {en: "{who} keeps {what}.", fr: "{who} garde {what}.", zh: "{who}留下{what}。"}
do/keep-bare: {en: "{who} keeps no die.", fr: "{who} ne garde aucun dé.", zh: "{who}一颗也不留。"}
do/reroll: {en: "{who} rethrows the last die: {what}.", fr: "{who} relance le dernier dé : {what}.", zh: "{who}重掷最后一颗，得{what}。"}
do/stay: {en: "{who} stays.", fr: "{who} en reste là.", zh: "{who}停手。"}
do/petarde-hit: {en: "{who} tries a pétarde, and hits.", fr: "{who} réussit une pétarde.", zh: "{who}炮打命中。"}
do/petarde-miss: {en: "{who} tries a pétarde, and misses.", fr: "{who} manque une pétarde.", zh: "{who}炮打未中。"}
do/target: {en: "{who} names the target {what}.", fr: "{who} annonce la cible {what}.", zh: "{who}指定目标数{what}。"}
do/discard: {en: "{who} discards {what}.", fr: "{who} défausse {what}.", zh: "{who}打出{what}。"}
do/chi: {en: "{who} eats (吃) with {what}.", fr: "{who} mange avec {what}.", zh: "{who}用{what}吃。"}
do/peng: {en: "{who} calls 碰 with {what}.", fr: "{who} fait un brelan avec {what}.", zh: "{who}用{what}碰。"}
do/gang: {en: "{who} makes a 杠 with {what}.", fr: "{who} fait un carré avec {what}.", zh: "{who}用{what}杠。"}
do/gang-bare: {en: "{who} adds the card to a three (巴).", fr: "{who} complète son brelan.", zh: "{who}巴牌。"}
do/tou: {en: "{who} steals (偷) {what}.", fr: "{who} vole {what}.", zh: "{who}偷{what}。"}
do/hu: {en: "{who} calls 胡.", fr: "{who} abat sa main.", zh: "{who}喊胡。"}
do/bao: {en: "{who} declares (报).", fr: "{who} annonce sa main.", zh: "{who}报牌。"}
do/pass: {en: "{who} passes.", fr: "{who} passe.", zh: "{who}过。"}
do/draw: {en: "{who} chooses to draw.", fr: "{who} choisit de piocher.", zh: "{who}选择摸牌。"}
do/flip: {en: "{who} chooses to flip.", fr: "{who} choisit de retourner.", zh: "{who}选择翻牌。"}
do/cut: {en: "{who} cuts {what}.", fr: "{who} coupe sur {what}.", zh: "{who}校到{what}。"}
do/other: {en: "{who} plays “{what}”.", fr: "{who} joue « {what} ».", zh: "{who}想要“{what}”。"}

then/convaincante: {en: "A convaincante!", fr: "Convaincante !", zh: 一锤定音！}
then/save: {en: "It saves {n} throw.|It saves {n} throws.", fr: "Elle économise {n} lancer.|Elle économise {n} lancers.", zh: "获得{n}次重掷机会。"}
then/score: {en: "{who} now has {n} point.|{who} now has {n} points.", fr: "{who} a désormais {n} point.|{who} a désormais {n} points.", zh: "{who}现有{n}分。"}
then/stage: {en: "One off! {what}.", fr: "Total approché ! {what}.", zh: "擦边，进入{what}。"}
then/turn-ends: {en: The turn ends., fr: Le tour est fini., zh: 回合结束。}
then/declined: {en: "The étouffée is declined, and the turn ends.", fr: "L’étouffée est refusée, et le tour est fini.", zh: 放弃闷掷，回合结束。}
then/hopeless: {en: The dice kept are already too far above the target., fr: Les dés gardés dépassent déjà trop la cible., zh: 留下的点数已超出目标数太多。}
then/no-naming: {en: This point does not let the scorer name a target., fr: Ce point ne donne pas le droit d’annoncer la cible., zh: 这一分不能指定目标数。}
then/target-reset: {en: "The target goes back to {what}.", fr: "La cible revient à {what}.", zh: "目标数回到{what}。"}
then/skip: {en: "{who} sits this turn out.", fr: "{who} saute son tour.", zh: "{who}罚停一个回合。"}
then/win: {en: "{who} wins.", fr: "{who} gagne.", zh: "{who}获胜。"}
then/flip: {en: "{who} flips {what}.", fr: "{who} retourne {what}.", zh: "{who}翻出{what}。"}
then/flip-dead: {en: "{who} flips {what}, which nobody can claim.", fr: "{who} retourne {what}, que personne ne peut prendre.", zh: "{who}翻出{what}，没人能要。"}
then/draw: {en: "{who} draws {what}.", fr: "{who} pioche {what}.", zh: "{who}摸到{what}。"}
then/aside: {en: "{who} lays {what} aside.", fr: "{who} met {what} de côté.", zh: "{who}把{what}搁在一旁。"}
steals: {en: "{who} lays {what} aside and draws {drawn}.", fr: "{who} met {what} de côté et pioche {drawn}.", zh: "{who}偷{what}，补到{drawn}。"}
then/outclaimed: {en: "{who} has to give way.", fr: "{who} doit céder la carte.", zh: "{who}只得让出这张牌。"}
then/declarations: {en: "The steals are over, and the declarations begin.", fr: "Les vols sont finis : place aux annonces.", zh: 偷牌结束，开始报牌。}
then/may-be-robbed: {en: "First {what} is offered to anyone who can win on it.", fr: "{what} est d’abord offerte à qui peut gagner dessus.", zh: "先问别家能否抢杠胡{what}。"}
then/passed-win: {en: "{who} has let a win go, and may not claim another for now.", fr: "{who} a laissé passer une victoire, et ne peut plus gagner sur une carte offerte pour l’instant.", zh: "{who}有胡不胡，暂时不能再胡。"}
then/passed-kind: {en: "{who} has let {what} go, and may not take its like for now.", fr: "{who} a laissé passer {what}, et ne peut plus prendre de carte semblable pour l’instant.", zh: "{who}放过了{what}，同样的牌暂时不能再吃、再碰。"}
then/pays: {en: "{who} has no wait, and pays {what} to seat {to}.", fr: "{who} n’attend aucune carte, et paie {what} au joueur {to}.", zh: "{who}没叫，赔第{to}家{what}。"}
then/void: {en: The hand is void., fr: La manche est nulle., zh: 本局黄庄。}

may: {en: "{who} may: {what}.", fr: "{who} peut : {what}.", zh: "{who}可以：{what}。"}
verb/roll: {en: throw, fr: lancer, zh: 掷骰}
verb/keep: {en: keep, fr: garder, zh: 留骰}
verb/reroll: {en: rethrow, fr: relancer, zh: 重掷}
verb/stay: {en: stay, fr: en rester là, zh: 停手}
verb/petarde: {en: try a pétarde, fr: tenter une pétarde, zh: 炮打}
verb/target: {en: name the target, fr: annoncer la cible, zh: 指定目标数}
verb/discard: {en: discard, fr: défausser, zh: 出牌}
verb/chi: {en: eat (吃), fr: manger, zh: 吃}
verb/peng: {en: call 碰, fr: faire un brelan, zh: 碰}
verb/gang: {en: make a 杠, fr: faire un carré, zh: 杠}
verb/tou: {en: steal (偷), fr: voler, zh: 偷}
verb/hu: {en: win (胡), fr: gagner, zh: 胡}
verb/bao: {en: declare (报), fr: annoncer, zh: 报}
verb/pass: {en: pass, fr: passer, zh: 过}
verb/draw: {en: draw, fr: piocher, zh: 摸牌}
verb/flip: {en: flip, fr: retourner, zh: 翻牌}

start: {en: Play begins., fr: La partie commence., zh: 开局。}
refused: {en: That is not allowed., fr: Ce n’est pas permis., zh: 不允许这样做。}
superseded:
  en: The rules as they now stand contradict this example.
  fr: Les règles actuelles contredisent cet exemple.
  zh: 此例与现行规则不符。
scoreline: {en: "scores {what}", fr: "scores {what}", zh: "比分 {what}"}
wins-for: {en: "{who} wins, with {n} 番.", fr: "{who} gagne, avec {n} fan.", zh: "{who}胡牌，{n}番。"}
no-win: {en: This hand does not win., fr: Cette main ne gagne pas., zh: 这手牌不能胡。}
points-held: {en: "It has {n} point.|It has {n} points.", fr: "Sa main vaut {n} point.|Sa main vaut {n} points.", zh: "共{n}点。"}
has-declared: {en: It has declared (报)., fr: Il a annoncé., zh: 已报牌。}
had-declared: {en: "{who} had declared (报).", fr: "{who} avait annoncé.", zh: "{who}报过牌。"}
was-last: {en: That card left the stock empty., fr: Cette carte était la dernière du talon., zh: 这是最后一张底牌。}
has-piao: {en: "{who} chose 漂.", fr: "{who} joue gros.", zh: "{who}漂。"}
payments: {en: "Gains, in stakes: {what}", fr: "Gains, en mises : {what}", zh: "输赢（底注）：{what}"}
payments-in-all: {en: "In all: {what}", fr: "Au total : {what}", zh: "合计：{what}"}
owes/more: {en: "Seat {seat} owes {n} more", fr: "Le joueur {seat} doit {n} de plus", zh: "第{seat}家多付{n}"}
owes/less: {en: "Seat {seat} owes {n} less", fr: "Le joueur {seat} doit {n} de moins", zh: "第{seat}家少付{n}"}
players-are: {en: "{n} players.", fr: "{n} joueurs.", zh: "{n}人局。"}
deals-next: {en: "{who} deals next.", fr: "{who} sera le donneur.", zh: "下一局由{who}坐庄。"}
dealt:
  en: "{players} players are dealt {what} cards, and {stock} are left in the stock."
  fr: "À {players} joueurs, les mains ont {what} cartes, et il en reste {stock} au talon."
  zh: "{players}人局，各家起手{what}张，底牌{stock}张。"
source/deal: {en: "{who} is dealt this hand.", fr: "{who} reçoit cette main d’entrée.", zh: "{who}起手拿到这手牌。"}
source/draw: {en: "{who} draws the last card.", fr: "{who} pioche la dernière carte.", zh: "最后这张是{who}摸到的。"}
source/flip: {en: "{who} claims a flip by {shower}.", fr: "{who} prend une retourne {shower}.", zh: "{who}想胡{shower}翻出的牌。"}
source/first-flip: {en: "{who} claims the first flip.", fr: "{who} prend la première retourne.", zh: "{who}想胡闲家翻出的第一张。"}
source/discard: {en: "{who} claims a discard by {shower}.", fr: "{who} prend une défausse {shower}.", zh: "{who}想胡{shower}打出的牌。"}
source/first-discard: {en: "{who} claims the first discard.", fr: "{who} prend la première défausse.", zh: "{who}想胡庄家打出的第一张。"}

kept: {en: Kept, fr: Gardés, zh: 已留}
thrown: {en: Thrown, fr: Lancés, zh: 掷出}
total: {en: Total, fr: Total, zh: 合计}
stock: {en: Stock, fr: Talon, zh: 底牌}
offer: {en: On offer, fr: Offerte, zh: 这张要不要}
dead: {en: Dead, fr: Hors jeu, zh: 废牌}
concealed: {en: In hand, fr: En main, zh: 手牌}
winning-card: {en: Last card, fr: Dernière carte, zh: 最后一张}
melds: {en: On the table, fr: Sur la table, zh: 摆上桌的牌}
aside: {en: Laid aside, fr: De côté, zh: 偷出的牌}
special: {en: 偷, fr: vol, zh: 偷}
unit/points: {en: "{n} point|{n} points", fr: "{n} point|{n} points", zh: "{n}点"}
unit/points-short: {en: "{n} pt", fr: "{n} pt", zh: "{n}点"}
unit/cards: {en: "{n} card|{n} cards", fr: "{n} carte|{n} cartes", zh: "{n}张"}
unit/fan: {en: "{n} 番", fr: "{n} fan", zh: "{n}番"}
unit/times-points: {en: "{n} × the points", fr: "{n} × les points", zh: "点数×{n}"}
unit/stakes: {en: "{n} stake|{n} stakes", fr: "{n} mise|{n} mises", zh: "{n}个底注"}
