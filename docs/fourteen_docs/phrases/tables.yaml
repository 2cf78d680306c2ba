# The named tables, the page "Your table" and the hand checker. `one|many` is chosen by {n}.
tables/name: {en: Name, fr: Nom, zh: 名称}
tables/game: {en: Game, fr: Jeu, zh: 玩法}
tables/source: {en: Source, fr: Source, zh: 出处}
tables/sure: {en: How sure we are, fr: Degré de certitude, zh: 有多可靠}
tables/differences: {en: What is different here, fr: Ce qui change à cette table, zh: 本桌的不同之处}
tables/otherwise: {en: "Everything else is as in {game}.", fr: "Pour tout le reste, voir {game}.", zh: "其余规则都与{game}相同。"}
tables/usually: {en: Usually, fr: D’ordinaire, zh: 通常的打法}
tables/dropped: {en: This table does not have this rule., fr: Cette table ne connaît pas cette règle., zh: 本桌没有这一条。}
tables/adapt: {en: Adapt it to your table, fr: L’adapter à votre table, zh: 改成自家规矩}
tables/source/literal:
  en: The published text, read in its plainest sense wherever this book's default differs.
  fr: Le texte publié, pris au sens le plus littéral partout où le choix par défaut de ce livre s’en écarte.
  zh: 规则原文。本书的默认值与字面意思不同之处，一律按字面。
tables/source/xinjin:
  en: The rule code of the public server yuanjialu1111-gif/doushisi. Its 番, minimum, scale and ban on an odd colour were reconstructed from its tests and notes.
  fr: Le code du serveur public yuanjialu1111-gif/doushisi. Ses fan, son minimum, son barème et son interdit de couleur ont été reconstitués d’après ses tests et ses notes.
  zh: 公开的服务器项目 yuanjialu1111-gif/doushisi 的规则代码。番数、胡牌要多少点、每番付多少，以及不能胡异色牌这一条，是根据它的测试和说明还原的。
tables/source/long-two-seat:
  en: The rule code of the public server mingshenhk/ma.
  fr: Le code du serveur public mingshenhk/ma.
  zh: 公开的服务器项目 mingshenhk/ma 的规则代码。
tables/source/pujiang:
  en: One vendor's default room menu for 蒲江, as summarised in the public repository yuanjialu1111-gif/doushisi. What it leaves out is this book's default.
  fr: Le menu par défaut des salles de Pujiang (蒲江) d’un éditeur, tel que le résume le dépôt public yuanjialu1111-gif/doushisi. Ce qu’il omet suit le choix par défaut de ce livre.
  zh: 某厂商蒲江房间的默认菜单，据公开仓库 yuanjialu1111-gif/doushisi 的整理。菜单没有提到的，按本书的默认值。
tables/source/leibo:
  en: One vendor's default room menu for 雷波, as summarised in the public repository yuanjialu1111-gif/doushisi. What it leaves out is this book's default.
  fr: Le menu par défaut des salles de Leibo (雷波) d’un éditeur, tel que le résume le dépôt public yuanjialu1111-gif/doushisi. Ce qu’il omet suit le choix par défaut de ce livre.
  zh: 某厂商雷波房间的默认菜单，据公开仓库 yuanjialu1111-gif/doushisi 的整理。菜单没有提到的，按本书的默认值。
tables/sure/literal:
  en: Sure of what the text says. We do not know that any table plays so.
  fr: Ce que dit le texte est sûr. Nous ignorons si une table joue ainsi.
  zh: 原文这样写，是确定的；是否真有人这样玩，不得而知。
tables/sure/xinjin:
  en: Fairly sure of the play, less so of the scoring. We compared it with a transcription of the code, not with a running server, and {differences}.
  fr: Bon pour le déroulement, moindre pour le décompte. Nous l’avons comparée à une transcription du code, non à un serveur en marche, et {differences}.
  zh: 打法较有把握，算番次之。核对的是代码的转写本，不是运行中的服务器，{differences}。
tables/sure/long-two-seat:
  en: Fairly sure. We compared it with a transcription of the code, not with a running server, and {differences}.
  fr: Assez bon. Nous l’avons comparée à une transcription du code, non à un serveur en marche, et {differences}.
  zh: 较有把握。核对的是代码的转写本，不是运行中的服务器，{differences}。
tables/sure/pujiang:
  en: Not very. We have only a second-hand summary of a menu, which lists settings and does not describe the play.
  fr: Faible. Nous n’avons que le résumé, de seconde main, d’un menu qui énumère des réglages sans décrire le jeu.
  zh: 把握不大。依据只是别人整理的菜单，上面只列了设置，没有讲怎么打。
tables/sure/leibo:
  en: Not very. We have only a second-hand summary of a menu, which lists settings and does not describe the play.
  fr: Faible. Nous n’avons que le résumé, de seconde main, d’un menu qui énumère des réglages sans décrire le jeu.
  zh: 把握不大。依据只是别人整理的菜单，上面只列了设置，没有讲怎么打。
tables/remaining: {en: a few differences remain, fr: quelques écarts subsistent, zh: 仍有几处出入}

yours/title: {en: Your table, fr: Votre table, zh: 自家规矩}
yours/intro:
  en: No two families play alike. Say how yours does, and take the answers away as a file of house rules.
  fr: Chaque famille a ses usages. Dites quels sont les vôtres, et repartez avec votre fichier de règles maison.
  zh: 各家有各家的打法。回答几个问题，就能得到一份自家的规则文件。
yours/start: {en: "Which game do you play?", fr: "À quel jeu jouez-vous ?", zh: 你们玩哪一种？}
yours/games: {en: Games, fr: Jeux, zh: 玩法}
yours/named: {en: Named tables, fr: Tables nommées, zh: 预设牌桌}
yours/read: {en: Read its rules, fr: Lire ses règles, zh: 看它的规则}
yours/first: {en: The main questions, fr: Les questions principales, zh: 最要紧的几条}
yours/rest: {en: The finer points, fr: Les points de détail, zh: 其他细节}
yours/file: {en: Your house rules, fr: Vos règles maison, zh: 你的规则文件}
yours/name: {en: "A name for your table, if you like", fr: "Un nom pour votre table, si vous le souhaitez", zh: 给这一桌起个名字（可不填）}
yours/download: {en: Download the file, fr: Télécharger le fichier, zh: 下载文件}
yours/reset: {en: Undo my answers, fr: Annuler mes réponses, zh: 恢复默认}
yours/then:
  en: "With the {kit}, the first command checks the file, and the second writes your own sheet to print, in the folder <code>sheets</code>."
  fr: "Avec le {kit}, la première commande vérifie le fichier, et la seconde écrit votre fiche à imprimer dans le dossier <code>sheets</code>."
  zh: "装好{kit}后，第一条命令检查这份文件，第二条在 <code>sheets</code> 文件夹里生成本桌的一页速查，可以直接打印。"
yours/kit: {en: kit, fr: kit, zh: 工具}

choice/true: {en: "Yes", fr: Oui, zh: 能}  # so a Chinese question asks with 能, or has answers of its own
choice/false: {en: "No", fr: Non, zh: 不能}
choice/exact: {en: The exact rule, fr: La règle exacte, zh: 规则原句}
choice/range: {en: "Give a whole number from {low} to {high}.", fr: "Indiquez un entier de {low} à {high}.", zh: "请填{low}至{high}的整数。"}
choice/not-understood:
  en: "This part of the address was not understood, and is left out: {what}"
  fr: "Cette partie de l’adresse n’a pas été comprise, et reste sans effet : {what}"
  zh: "网址里的这一部分无法识别，已忽略：{what}"
choice/unloaded:
  en: This page needs its script and its data, which have not loaded. Check your connection, allow JavaScript, and load the page again.
  fr: Cette page a besoin de son script et de ses données, qui n’ont pas été chargés. Vérifiez votre connexion, autorisez JavaScript, puis rechargez la page.
  zh: 本页所需的脚本或数据没有加载成功。请检查网络，允许 JavaScript，然后刷新。

check/title: {en: "{game}: check a hand", fr: "{game} : vérifier une main", zh: "{game}：验牌"}
check/intro:
  en: Type or tap the cards of a hand, the winning one last, to see whether it wins and why. Tap a card on the table to put it back.
  fr: Tapez ou touchez les cartes d’une main, la gagnante en dernier, pour savoir si elle gagne et pourquoi. Touchez une carte du tapis pour la retirer.
  zh: 输入或点选一手牌（胡的那张放在最后），看看能不能胡、为什么。点桌上的牌，可以把它放回去。
check/link: {en: Check a hand at this table, fr: Vérifier une main à cette table, zh: 按本桌规矩验牌}
check/table: {en: Rules, fr: Règles, zh: 规则}
check/standard: {en: This book's, fr: Celles de ce livre, zh: 本书的默认规则}
check/adapt: {en: Change these rules, fr: Modifier ces règles, zh: 改成自家规矩}
check/at-your-table: {en: "At your table:", fr: "À votre table :", zh: 你们的规矩：}
check/typed: {en: "The cards, with each meld in brackets", fr: "Les cartes, chaque combinaison entre crochets", zh: 输入手牌，吃、碰、杠的牌各用括号括起来}
check/players: {en: Players, fr: Joueurs, zh: 人数}
check/seat: {en: Whose hand, fr: Main du, zh: 谁的牌}
check/source: {en: The last card is, fr: La dernière carte est, zh: 最后一张是}
check/from: {en: It came from, fr: Elle vient du, zh: 谁打出或翻出的}
check/bao: {en: Declared (报), fr: A annoncé, zh: 已报牌}
check/last: {en: The last card of the stock, fr: Dernière carte du talon, zh: 是最后一张底牌}
check/declared: {en: "Seat {n} had declared", fr: "Le joueur {n} avait annoncé", zh: "第{n}家报过牌"}
check/piao: {en: "Seat {n} chose 漂", fr: "Le joueur {n} joue gros", zh: "第{n}家漂了"}
check/meld: {en: Add a meld, fr: Ajouter une combinaison, zh: 添一组吃碰杠}
check/sample: {en: Show an example, fr: Voir un exemple, zh: 看个例子}
check/clear: {en: Clear, fr: Effacer, zh: 清空}
check/laid: {en: "Meld {n}", fr: "Combinaison {n}", zh: "第{n}组"}
check/put-back: {en: "Put back {card}", fr: "Retirer {card}", zh: "放回{card}"}
check/more: {en: "Pick {n} more card for the hand.|Pick {n} more cards for the hand.", fr: "Il manque {n} carte en main.|Il manque {n} cartes en main.", zh: "手牌还差{n}张。"}
check/fewer: {en: "The hand has {n} card too many.|The hand has {n} cards too many.", fr: "Il y a {n} carte de trop en main.|Il y a {n} cartes de trop en main.", zh: "手牌多了{n}张。"}
check/waits: {en: It would win with, fr: Elle gagnerait avec, zh: 能胡的牌}
check/bad-meld: {en: "Meld {n} is wrong.", fr: "La combinaison {n} ne va pas.", zh: "第{n}组不对。"}
check/meld-single: {en: "Meld {n} needs at least one more card.", fr: "Il faut au moins une carte de plus à la combinaison {n}.", zh: "第{n}组至少还差一张。"}
check/meld-sum: {en: "{first} and {second} make {sum}, and a pair must make {wanted}.", fr: "{first} et {second} font {sum}, alors qu’une paire doit faire {wanted}.", zh: "{first}加{second}是{sum}，要凑成{wanted}才行。"}
check/meld-identical: {en: "At this table, two identical cards are no pair.", fr: "À cette table, deux cartes identiques ne font pas une paire.", zh: 按本桌规矩，两张一模一样的牌不能配对。}
check/meld-unlike: {en: "A three or a four must be all of a kind, and {card} is not like {other}.", fr: "Un brelan ou un carré se fait de cartes semblables, or {card} ne va pas avec {other}.", zh: "三条、四条必须是一样的牌，{card}和{other}不一样。"}
check/meld-long: {en: "It has {n} cards, and a meld has four at most.", fr: "Elle a {n} cartes, alors qu’une combinaison en a quatre au plus.", zh: "这一组有{n}张，最多只能四张。"}
check/many-melds: {en: This seat cannot lay so many melds., fr: Ce joueur ne peut pas poser autant de combinaisons., zh: 这一家不可能吃碰杠这么多组。}
check/wins: {en: "This hand wins, with {n} 番.", fr: "Cette main gagne, avec {n} fan.", zh: "可以胡，{n}番。"}
check/unpaired: {en: With no partner, fr: Cartes isolées, zh: 配不上的牌}
