# What `fourteen play` says.
welcome:
  en: "Seed {seed}. Type help at any prompt, or quit to stop."
  fr: "Tirage n° {seed}. Tapez « aide » à tout moment, ou « quitter » pour arrêter."
  zh: "随机种子{seed}。随时可输入“帮助”，输入“退出”即结束。"
help-cards:
  en: "Type the number of a choice, or the move itself, such as \"discard\" and a card. A card alone is a discard. #2 always means choice 2, and never a card. Try any move to learn which rule forbids it."
  fr: "Tapez le numéro d’un choix, ou le coup lui-même, par exemple « défausser » et une carte. Une carte seule est une défausse. #2 désigne toujours le choix 2, jamais une carte. Essayez n’importe quel coup pour savoir quelle règle l’interdit."
  zh: "输入选项的编号，或直接写出动作，如“打”加一张牌。只写一张牌即打出该牌。“#2”一律指第2项，不会当成牌。任何动作都可以试，不合规则时会说明是哪一条。"
help-dice:
  en: "Enter throws the dice. Type the dice to keep, such as \"2 5\", or the target to name. To use real dice, type how they fell: \"roll 1 3 3 5\". Try any move to learn which rule forbids it."
  fr: "Entrée lance les dés. Tapez les dés à garder, par exemple « 2 5 », ou la cible à annoncer. Avec de vrais dés, tapez leur résultat : « lancer 1 3 3 5 ». Essayez n’importe quel coup pour savoir quelle règle l’interdit."
  zh: "按回车掷骰。输入要留下的骰子，如“2 5”，或要指定的目标数。若用真骰子，请输入掷出的点数：“掷 1 3 3 5”。任何动作都可以试，不合规则时会说明是哪一条。"
help-commands:
  en: "\"hint\" shows the computer's choice and its reason, and \"auto\" plays it. \"undo\" takes back the last move typed. \"rule\" and a word looks up the rules. \"quit\" saves the record and stops."
  fr: "« conseil » montre le choix de l’ordinateur et sa raison, et « auto » le joue. « annuler » reprend le dernier coup tapé. « règle », suivi d’un mot, cherche dans les règles. « quitter » enregistre la partie et s’arrête."
  zh: "“提示”显示电脑的选择和理由，“代打”照此行动。“悔牌”或“撤销”收回上一步。“规则”加一个词可查规则。“退出”保存记录并结束。"
undone: {en: "Taken back: {move}", fr: "Coup repris : {move}", zh: "已收回：{move}"}
nothing-to-undo:
  en: "There is no move to take back. A game that has ended stays as it was recorded."
  fr: "Il n’y a aucun coup à reprendre. Une partie terminée reste telle qu’elle a été enregistrée."
  zh: "没有可收回的动作。已经结束的一局不能再改。"
rule-chapters:
  en: "After \"rule\", type a move, a word, the id of a rule, or one of these chapters: {chapters}"
  fr: "Après « règle », tapez un coup, un mot, l’identifiant d’une règle ou l’un de ces chapitres : {chapters}"
  zh: "请在“规则”后写上动作、关键词、规则的编号，或下列章节之一：{chapters}"
no-such-rule: {en: "No rule mentions '{query}'.", fr: "Aucune règle ne mentionne « {query} ».", zh: "没有哪条规则提到“{query}”。"}
more-rules: {en: "See also: {rules}", fr: "Voir aussi : {rules}", zh: "另见：{rules}"}
refused: {en: "Refused: {rule}", fr: "Coup refusé : {rule}", zh: "不合规则：{rule}"}
not-held: {en: "You do not hold {cards}.", fr: "Vous n’avez pas {cards}.", zh: "你手中没有{cards}。"}
no-such-choice:
  en: "Choose a number from 1 to {last}, or type the move."
  fr: "Choisissez un numéro de 1 à {last}, ou tapez le coup."
  zh: "请输入1至{last}的编号，或写出动作。"
choice-or-card:
  en: "{number} could mean choice {number} ({choice}) or your {cards}. Type #{number} for the choice, or else the move: {moves}"
  fr: "{number} peut désigner le choix {number} ({choice}) ou votre {cards}. Tapez #{number} pour ce choix, ou bien le coup : {moves}"
  zh: "“{number}”既可指第{number}项（{choice}），也可指你手中的{cards}。选第{number}项请输入 #{number}，否则请写出动作：{moves}"
choose-from: {en: "Choose from: {choices}", fr: "Choisissez parmi : {choices}", zh: "请从中选择：{choices}"}
player: {en: "Player {letter}", fr: "Joueur {letter}", zh: "玩家{letter}"}
computer: {en: "computer", fr: "ordinateur", zh: "电脑"}
running-score: {en: "Running score", fr: "Score cumulé", zh: "累计输赢"}
games-won: {en: "Games won", fr: "Parties gagnées", zh: "获胜局数"}
record-saved:
  en: "The record is in {path}. To check it:"
  fr: "L’enregistrement est dans {path}. Pour le vérifier :"
  zh: "记录已存入 {path}。核对方法："
not-a-record:
  en: "{path} exists and is not a record of games, so it is left alone. Give --record another name."
  fr: "{path} existe et n’est pas un enregistrement de parties : il reste intact. Donnez un autre nom à --record."
  zh: "{path} 已存在且不是对局记录，未作改动。请给 --record 另取一个文件名。"
too-many-humans:
  en: "--humans {humans} is more than the {players} seats of this table. See --players."
  fr: "--humans {humans} dépasse les {players} places de cette table. Voir --players."
  zh: "--humans {humans} 超过了本桌的{players}个座位。请参看 --players。"

# Cards
hand-number: {en: "Hand {number}", fr: "Manche {number}", zh: "第{number}局"}
another-hand: {en: "Another hand?", fr: "Une autre manche ?", zh: "再来一局？"}
who-deals: {en: "Who deals?", fr: "Qui donne ?", zh: "谁坐庄？"}
who-calls: {en: "Who deals (叫庄)?", fr: "Qui donne, d’après l’appel ?", zh: "叫庄：谁坐庄？"}
who-shuffles: {en: "Who shuffles?", fr: "Qui bat les cartes ?", zh: "谁洗牌？"}
who-cuts: {en: "Who cuts?", fr: "Qui coupe ?", zh: "谁校牌？"}
who-piao: {en: "Who chooses 漂?", fr: "Qui joue gros ?", zh: "谁要漂？"}
nobody: {en: "nobody", fr: "personne", zh: "无人"}
cuts:
  en: "{shuffler} shuffles, and {who} cuts {card}."
  fr: "{shuffler} bat les cartes, et {who} coupe sur {card}."
  zh: "{shuffler}洗牌，{who}校牌，校到{card}。"
deals: {en: "{who} deals.", fr: "{who} donne.", zh: "{who}坐庄。"}
pass-keyboard:
  en: "Pass the keyboard to {who}, then press Enter."
  fr: "Passez le clavier à {who}, puis appuyez sur Entrée."
  zh: "请把键盘交给{who}，然后按回车。"
did-discard: {en: "{who} discards {cards}.", fr: "{who} défausse {cards}.", zh: "{who}打出{cards}。"}
did-chi: {en: "{who} eats (吃) {cards}.", fr: "{who} mange {cards}.", zh: "{who}吃：{cards}。"}
did-peng: {en: "{who} makes a 碰 of {cards}.", fr: "{who} fait un brelan avec {cards}.", zh: "{who}碰：{cards}。"}
did-gang: {en: "{who} makes a 杠 with {cards}.", fr: "{who} fait un carré avec {cards}.", zh: "{who}杠：{cards}。"}
did-tou: {en: "{who} steals (偷) {cards}.", fr: "{who} vole {cards}.", zh: "{who}偷：{cards}。"}
did-bao: {en: "{who} declares (报).", fr: "{who} annonce sa main.", zh: "{who}报牌。"}
outclaimed:
  en: "{who} claims too ({verb}), and gives way. {rule}"
  fr: "{who} demande aussi la carte ({verb}), mais doit la céder. {rule}"
  zh: "{who}也要{verb}，但只得让出这张牌。{rule}"
step-flip: {en: "{who} flips {cards}.", fr: "{who} retourne {cards}.", zh: "{who}翻出{cards}。"}
step-draw: {en: "{who} draws {cards}.", fr: "{who} pioche {cards}.", zh: "{who}摸到{cards}。"}
step-aside: {en: "{who} lays {cards} aside.", fr: "{who} met {cards} de côté.", zh: "{who}偷{cards}，搁在一旁。"}
draws-unseen: {en: "{who} draws a card.", fr: "{who} pioche une carte.", zh: "{who}摸了一张牌。"}
wins-hand: {en: "{who} wins (胡) on {source}.", fr: "{who} gagne sur {source}.", zh: "{who}胡牌（{source}）。"}
robs: {en: "{who} robs the 杠, and wins (抢杠胡).", fr: "{who} gagne en interceptant le carré.", zh: "{who}抢杠胡。"}
step-may-be-robbed:
  en: "The others may first win on {cards} (抢杠)."
  fr: "Les autres peuvent d’abord intercepter le carré, en gagnant sur {cards}."
  zh: "别家可以先抢杠，胡这张{cards}。"
step-declarations:
  en: "The first round of the opening is over, and the second begins."
  fr: "Le premier tour de l’ouverture est fini, et le second commence."
  zh: "开局第一圈问完，开始第二圈。"
note: {en: "Note", fr: "Remarque", zh: "注意"}
round-steals:
  en: "This is the first round of the opening, for melds alone."
  fr: "C’est le premier tour de l’ouverture, réservé aux combinaisons."
  zh: "现在是开局第一圈，只管把牌摆上桌。"
round-declarations:
  en: "This is the second round of the opening, in which no meld is laid."
  fr: "C’est le second tour de l’ouverture, où l’on ne pose plus de combinaison."
  zh: "现在是开局第二圈，不能再摆牌。"
must-win:
  en: "At this table a win must be taken."
  fr: "À cette table, on ne peut pas refuser une victoire."
  zh: "本桌有胡必胡。"
passed-win:
  en: "You let a win go (过手胡), so you may not win on an offered card until you flip, draw or take a card."
  fr: "Vous avez laissé passer une victoire : vous ne pouvez plus gagner sur une carte offerte avant de retourner, piocher ou prendre une carte."
  zh: "你放过了一次胡牌（过手胡），在自己翻牌、摸牌或要到牌之前，不能再胡翻出或打出的牌。"
passed-kind:
  en: "You passed on {kinds} (过张), so you may not 吃 or 碰 its like until you flip, draw or take a card."
  fr: "Vous avez laissé passer {kinds} : vous ne pouvez ni manger une carte semblable ni en faire un brelan avant de retourner, piocher ou prendre une carte."
  zh: "你放过了{kinds}（过张），在自己翻牌、摸牌或要到牌之前，同样的牌不能再吃、再碰。"
pays-ready:
  en: "{who} is not ready, and pays {amount} to {ready} (查叫)."
  fr: "{who} n’a pas de main prête, et paie {amount} à {ready}."
  zh: "查叫：{who}没叫，赔{ready} {amount}。"
was-waiting:
  en: "{cards}, waiting for {waits}"
  fr: "{cards}, en attente de {waits}"
  zh: "{cards}，听{waits}"
winner: {en: "Winner", fr: "Gagnant", zh: "赢家"}
this-hand: {en: "This hand", fr: "Cette manche", zh: "本局输赢"}
concealed: {en: "{count} in hand", fr: "{count} en main", zh: "手牌{count}张"}
stock: {en: "Stock", fr: "Talon", zh: "底牌"}
dead: {en: "Dead", fr: "Hors jeu", zh: "废牌"}
your-hand: {en: "Your hand", fr: "Votre main", zh: "你的手牌"}
card-value: {en: "value", fr: "valeur", zh: "牌值"}
card-points: {en: "points", fr: "points", zh: "点数"}
on-offer: {en: "On offer", fr: "Carte offerte", zh: "这张要不要"}
flipped-by: {en: "{card}, flipped by {who}", fr: "{card}, retournée par {who}", zh: "{card}，{who}翻出"}
discarded-by: {en: "{card}, discarded by {who}", fr: "{card}, défaussée par {who}", zh: "{card}，{who}打出"}
added-by: {en: "{card}, added to a three by {who}", fr: "{card}, ajoutée à un brelan par {who}", zh: "{card}，{who}用来巴"}

# Dice
game-number: {en: "Game {number}", fr: "Partie {number}", zh: "第{number}局"}
another-game: {en: "Another game?", fr: "Une autre partie ?", zh: "再来一局？"}
turn-of:
  en: "{who} to throw for {target}. Scores: {scores}"
  fr: "{who} vise {target}. Scores : {scores}"
  zh: "轮到{who}，目标数{target}。比分：{scores}"
ask-verdict:
  en: "The table's verdict, hit or miss?"
  fr: "Verdict de la table : réussie ou manquée ?"
  zh: "请同桌公断：命中还是未命中？"
toss: {en: "toss a coin", fr: "pile ou face", zh: "掷硬币"}
target-range:
  en: "target {lowest} to {highest}"
  fr: "cible de {lowest} à {highest}"
  zh: "目标数{lowest}至{highest}"
did-roll:
  en: "throws {dice}, which makes {total}"
  fr: "lance {dice}, soit {total} en tout"
  zh: "掷出 {dice}，合计{total}点"
did-reroll:
  en: "rerolls: {dice}, which makes {total}"
  fr: "relance : {dice}, soit {total} en tout"
  zh: "重掷得 {dice}，合计{total}点"
did-keep: {en: "keeps {dice}", fr: "garde {dice}", zh: "留下 {dice}"}
did-stay: {en: "stays", fr: "en reste là", zh: "停手"}
did-decline: {en: "declines the étouffée", fr: "renonce à l’étouffée", zh: "放弃闷掷"}
did-petarde: {en: "tries a pétarde: {dice}", fr: "tente une pétarde : {dice}", zh: "炮打：{dice}"}
did-target: {en: "names the target {dice}", fr: "annonce la cible {dice}", zh: "指定目标数{dice}"}
did-own-target: {en: "takes {dice} as their own target", fr: "prend {dice} pour cible personnelle", zh: "把自己的目标数定为{dice}"}
step-hopeless:
  en: "The dice kept are already too high."
  fr: "Le total des dés gardés est déjà trop élevé."
  zh: "留下的点数已经太大，掷不中了。"
step-no-naming:
  en: "This point gives no right to name the target."
  fr: "Ce point ne permet pas d’annoncer la cible."
  zh: "这一分不能指定目标数。"
step-target-reset: {en: "The target goes back to {value}.", fr: "La cible revient à {value}.", zh: "目标数恢复为{value}。"}
step-convaincante: {en: "Convaincante!", fr: "Convaincante !", zh: "一锤定音！"}
step-save:
  en: "Throws saved for the next turn: {value}."
  fr: "Lancers économisés pour le tour suivant : {value}."
  zh: "获得{value}次重掷机会。"
step-score:
  en: "{who} now has a score of {value}."
  fr: "{who} a maintenant un score de {value}."
  zh: "{who}现有{value}分。"
step-stage: {en: "On to the {value}.", fr: "Phase suivante : {value}.", zh: "进入{value}。"}
step-skip: {en: "{who} misses a turn.", fr: "{who} saute son tour.", zh: "{who}罚停一个回合。"}
step-win: {en: "{who} wins the game.", fr: "{who} gagne la partie.", zh: "{who}获胜。"}
turn-ends: {en: "The turn ends.", fr: "Le tour s’achève.", zh: "回合结束。"}
