# What `fourteen score` says, and `fourteen play` at the end of a hand.
score-wins: {en: "The hand wins.", fr: "La main gagne.", zh: "可以胡。"}
score-loses: {en: "The hand does not win.", fr: "La main ne gagne pas.", zh: "不能胡。"}
score-waits:
  en: "The hand is waiting, and these cards would win."
  fr: "La main est en attente, et ces cartes la feraient gagner."
  zh: "已经听牌，可以胡下面这些牌。"
score-no-waits:
  en: "The hand is one card short, and no card would win."
  fr: "Il manque une carte à la main, et aucune ne la ferait gagner."
  zh: "还差一张牌，但没有哪张牌能胡。"
house-rules: {en: "Rules", fr: "Règles", zh: "玩法"}
taken-as: {en: "Taken as", fr: "Situation", zh: "情形"}
table-of: {en: "{players} players", fr: "{players} joueurs", zh: "{players}人局"}
shown-by: {en: "{source} by seat {seat}", fr: "sur {source} de la place {seat}", zh: "第{seat}家{source}"}
source-deal: {en: "the deal", fr: "la donne", zh: "起手的牌"}
source-draw: {en: "a draw", fr: "une pioche", zh: "摸到的牌"}
source-first-discard: {en: "the first discard", fr: "la première défausse", zh: "打出的第一张"}
source-discard: {en: "a discard", fr: "une défausse", zh: "打出的牌"}
source-first-flip: {en: "the first flip", fr: "la première retourne", zh: "翻出的第一张"}
source-flip: {en: "a flip", fr: "une retourne", zh: "翻出的牌"}
declared: {en: "declared 报", fr: "a annoncé", zh: "已报牌"}
has-declared: {en: "seat {seat} declared 报", fr: "la place {seat} a annoncé", zh: "第{seat}家报过牌"}
winning-card: {en: "winning card {card}", fr: "carte gagnante {card}", zh: "胡的那张是{card}"}
last-card: {en: "the last card of the stock", fr: "dernière carte du talon", zh: "底牌的最后一张"}
as-a-draw: {en: "As a draw", fr: "Sur une pioche", zh: "算胡摸到的牌"}
complete-by: {en: "Complete by", fr: "Complète grâce à", zh: "为何算配齐"}
as-above: {en: "As above. [{rule}]", fr: "Voir plus haut. [{rule}]", zh: "同上。 [{rule}]"}
why: {en: "Why", fr: "Motif", zh: "原因"}
groups: {en: "Groups", fr: "Groupes", zh: "各组"}
unpaired: {en: "Unpaired", fr: "Cartes isolées", zh: "单张"}
aside: {en: "Laid aside", fr: "De côté", zh: "偷出的牌"}
points: {en: "Points", fr: "Points", zh: "点数"}
points-of:
  en: "{points} (minimum {minimum})"
  fr: "{points} (minimum {minimum})"
  zh: "{points}点（至少要{minimum}点）"
fan: {en: "番", fr: "Fan", zh: "番数"}
fan-of: {en: "{fan} (minimum {minimum})", fr: "{fan} (minimum {minimum})", zh: "{fan}（{minimum}番起胡）"}
no-fan: {en: "0 (小胡)", fr: "0 (petite victoire)", zh: "0（小胡）"}
payment: {en: "Payment", fr: "Paiement", zh: "算账"}
pays: {en: "{payer} pays {amount}", fr: "{payer} paie {amount}", zh: "{payer}付{amount}"}
receives: {en: "{winner} receives {amount}", fr: "{winner} reçoit {amount}", zh: "{winner}得{amount}"}
wins-with: {en: "Wins with", fr: "Gagne avec", zh: "可胡"}
fails-with: {en: "Not with", fr: "Pas avec", zh: "不可胡"}
worth-fan: {en: "番: {fan}", fr: "fan : {fan}", zh: "{fan}番"}
worth-points: {en: "points: {points}", fr: "points : {points}", zh: "{points}点"}
none-left:
  en: "No card left in the deck pairs with {card}."
  fr: "Aucune carte restant dans le paquet ne se marie avec {card}."
  zh: "整副牌里已没有能与{card}配对的牌。"

needs-cards:
  en: "{name} is a dice game, and has no hand to score. Try fourteen odds."
  fr: "{name} est un jeu de dés, sans main à compter. Essayez fourteen odds."
  zh: "{name}是骰子游戏，没有牌可算。请试试 fourteen odds。"
wrong-count:
  en: "Wrong number of cards: {count}. With {melds} melds, seat {seat} needs {full} to win, or {waiting} to wait."
  fr: "Le compte des cartes n’y est pas (en main : {count}, combinaisons : {melds}). À la place {seat}, il en faut {full} en main pour gagner, ou {waiting} en attente."
  zh: "张数不对：现有{count}张。这一家（--seat {seat}）桌上摆了{melds}副，胡牌时手里应有{full}张，等牌时应有{waiting}张。"
not-counted:
  en: "Special cards are laid aside, and not counted: {cards}."
  fr: "Les cartes spéciales sont mises de côté, et ne sont pas comptées : {cards}."
  zh: "特殊牌要搁在一旁，不计入张数：{cards}。"
try-small-hand:
  en: "For the 小家, add --seat {seat}."
  fr: "Pour la petite main, ajoutez --seat {seat}."
  zh: "若是小家，请加上 --seat {seat}。"
not-special:
  en: "--aside: {card} is not a special card."
  fr: "--aside : {card} n’est pas une carte spéciale."
  zh: "--aside：{card}不是特殊牌。"
not-a-meld:
  en: "{cards} is not a meld. Give one --meld for each. {rule}"
  fr: "{cards} n’est pas une combinaison. Donnez un --meld pour chacune. {rule}"
  zh: "{cards}不能作为一副摆上桌。每一副各用一个 --meld。{rule}"
too-many-melds:
  en: "Too many melds: {count}. Seat {seat} can lay at most {most}."
  fr: "Trop de combinaisons : {count}. La place {seat} en pose au plus {most}."
  zh: "摆上桌的牌太多：现有{count}副，这一家（--seat {seat}）最多摆{most}副。"
no-such-seat:
  en: "There is no seat {seat}. Seats are 0 to {last}."
  fr: "Il n’y a pas de place {seat}. Les places vont de 0 à {last}."
  zh: "没有座位 {seat}。座位号从0（庄家）到{last}。"
no-winning-card:
  en: "A win on the deal has no winning card. Leave out --card."
  fr: "Une victoire d’entrée n’a pas de carte gagnante. Retirez --card."
  zh: "起手胡不分胡的是哪一张，请去掉 --card。"
card-while-waiting:
  en: "The hand is one card short. Give the winning card among the others too, or leave out --card."
  fr: "Il manque une carte à la main. Donnez aussi la carte gagnante parmi les autres, ou retirez --card."
  zh: "手牌还差一张。请把胡的那张也写进手牌，或去掉 --card。"
not-the-card:
  en: "--card takes one of these cards: {cards}."
  fr: "--card attend l’une de ces cartes : {cards}."
  zh: "--card 须是下列牌中的一张：{cards}。"
