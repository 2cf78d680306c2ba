# The questions of "Your table": `ask/OPTION`, and `ask/OPTION/VALUE` for each answer that is not a yes, a no or a number.
# An option that has none is asked in the words of its rule.

ask/points_to_win: {en: "How many points win the game?", fr: "En combien de points se joue la partie ?", zh: 先得几分获胜？}
ask/target_scope: {en: "When a scorer names a new target, who plays for it?", fr: "Qui doit viser la cible choisie par celui qui marque ?", zh: 得分者定下的新目标数，对谁有效？}
ask/target_scope/table: {en: "Everyone, until another is named", fr: "Tout le monde, jusqu’à la suivante", zh: 对全桌有效，直到有人再改}
ask/target_scope/until-miss: {en: "Everyone, until somebody fails to score", fr: "Tout le monde, jusqu’à ce qu’un joueur échoue", zh: 对全桌有效，有人没得分就恢复原数}
ask/target_scope/own: {en: Only the scorer, fr: Lui seul, zh: 只对他自己有效}
ask/naming_after: {en: "Which points let you name the target?", fr: "Quels points donnent le droit de choisir la cible ?", zh: 怎样得分才能定目标数？}
ask/naming_after/any-point: {en: Any point, fr: Tous, zh: 怎样得分都行}
ask/naming_after/main: {en: Not those from an étouffée or a pétarde, fr: "Tous, sauf ceux d’une étouffée ou d’une pétarde", zh: 闷掷和炮打得的分不行}
ask/scorer_continues: {en: "After you score, do you throw again?", fr: "Celui qui marque rejoue-t-il ?", zh: 得分之后，能接着掷吗？}
ask/hopeless: {en: "If you are already well past the target, do you finish the turn?", fr: "Finit-on son tour quand la cible est déjà bien dépassée ?", zh: 点数已经超出太多，还掷完吗？}
ask/hopeless/play-on: {en: "Yes, to the last die", fr: "Oui, jusqu’au dernier dé", zh: 掷完最后一颗}
ask/hopeless/ends: {en: "No, unless a pétarde is on", fr: "Non, sauf si la pétarde est possible", zh: 不掷了，除非正好能炮打}
ask/one_off_pair: {en: "What if your last two dice, kept together, leave you one off?", fr: "Et si les deux derniers dés, gardés ensemble, manquent la cible d’une unité ?", zh: 最后两颗一起留下，正好差一点，怎么算？}
ask/one_off_pair/miss: {en: It is a miss, fr: Le tour est perdu, zh: 算没中}
ask/one_off_pair/forbidden: {en: You may not keep both, fr: On n’a pas le droit de garder les deux, zh: 不许两颗都留}
ask/one_off_pair/counts: {en: You get your second chance, fr: On a droit à sa seconde chance, zh: 照样有补救的机会}
ask/etouffee_optional: {en: "May you turn down an étouffée?", fr: "Peut-on refuser l’étouffée ?", zh: 能放弃闷掷吗？}
ask/rescue_throws: {en: "How are the étouffée and the double étouffée thrown?", fr: "Comment se jouent l’étouffée et la double étouffée ?", zh: 闷掷和双重闷掷怎么掷？}
ask/rescue_throws/keep: {en: "Keeping dice and throwing the rest, as usual", fr: "En gardant des dés, comme d’habitude", zh: 和平常一样，边掷边留}
ask/rescue_throws/single: {en: Each in a single throw, fr: Chacune en un seul lancer, zh: 都只掷一把}
ask/rescue_throws/double-single: {en: Only the double étouffée in a single throw, fr: Seule la double se joue en un lancer, zh: 闷掷边掷边留，双重闷掷只掷一把}
ask/double_on_pair: {en: "In an étouffée, what if the last two dice together leave you one off?", fr: "Et si, dans l’étouffée, les deux derniers dés, gardés ensemble, manquent l’objectif d’une unité ?", zh: 闷掷时最后两颗一起留下，正好差一点，怎么算？}
ask/double_on_pair/as-main: {en: The same as in the main stage, fr: Comme dans la phase principale, zh: 和主阶段一样}
ask/double_on_pair/counts: {en: It leads to a double étouffée, fr: On passe à la double étouffée, zh: 进入双重闷掷}
ask/convaincante_in_rescue: {en: "Can an étouffée be made with a convaincante?", fr: "Peut-on réussir l’étouffée par une convaincante ?", zh: 闷掷时能一锤定音吗？}
ask/convaincante_in_rescue/exact: {en: "Yes, but it saves no throws", fr: "Oui, sans économiser de lancers", zh: 能，但得不到重掷机会}
ask/convaincante_in_rescue/saves: {en: "Yes, and it saves throws", fr: "Oui, et elle économise des lancers", zh: 能，还能得到重掷机会}
ask/convaincante_in_rescue/none: {en: "No", fr: Non, zh: 不能}
ask/saved_throws: {en: "How many throws does a convaincante save?", fr: "Combien de lancers une convaincante économise-t-elle ?", zh: 一锤定音得几次重掷机会？}
ask/saved_throws/dice-minus-one: {en: One fewer than the dice in that throw, fr: Un de moins que de dés lancés, zh: 这一把的骰子数减一}
ask/saved_throws/five-minus-throws: {en: "Five, less the throws already made", fr: "Cinq, moins les lancers déjà faits", zh: 五次减去已掷的次数}
ask/saved_throws/two: {en: Always two, fr: Toujours deux, zh: 固定两次}
ask/saved_in_rescue: {en: "May you spend saved throws in an étouffée or a double étouffée?", fr: "Les lancers économisés servent-ils dans l’étouffée et la double étouffée ?", zh: 重掷机会能用在闷掷和双重闷掷里吗？}
ask/saved_throws_lapse: {en: "Are saved throws lost if you do not use them in your next turn?", fr: "Perd-on les lancers économisés qui n’ont pas servi au tour suivant ?", zh: 重掷机会下一回合不用，就作废吗？}
ask/saved_throws_lapse/true: {en: "Yes", fr: Oui, zh: 作废}
ask/saved_throws_lapse/false: {en: "No", fr: Non, zh: 不作废}

ask/jokers: {en: "How many jokers are in the deck?", fr: "Combien de jokers met-on dans le paquet ?", zh: 加几张王？}
ask/identical_sevens: {en: "Do two identical sevens make a pair?", fr: "Deux sept identiques font-ils une paire ?", zh: 两张一模一样的七，能凑十四吗？}
ask/replacements_from: {en: "After a steal (偷), where do you draw from?", fr: "Après un vol (偷), où pioche-t-on ?", zh: 偷牌之后，从哪头补牌？}
ask/replacements_from/top: {en: The top of the stock, fr: Sur le talon, zh: 从底牌上面}
ask/replacements_from/bottom: {en: The bottom of the stock, fr: Sous le talon, zh: 从底牌下面}
ask/gang_replacements_from: {en: "After four of a kind (杠), where do you draw from?", fr: "Après un carré (杠), où pioche-t-on ?", zh: 杠牌之后，从哪头补牌？}
ask/gang_replacements_from/same: {en: As after a steal, fr: Comme après un vol, zh: 和偷牌一样}
ask/gang_replacements_from/top: {en: The top of the stock, fr: Sur le talon, zh: 从底牌上面}
ask/gang_replacements_from/bottom: {en: The bottom of the stock, fr: Sous le talon, zh: 从底牌下面}
ask/claim_without_stock: {en: "May you lay a three or a four when the stock is too short for your draw?", fr: "Peut-on poser un brelan ou un carré quand il ne reste pas de quoi piocher ?", zh: 底牌不够补了，还能碰、杠、偷三条吗？}
ask/claim_without_stock/forbidden: {en: "No", fr: Non, zh: 不能}
ask/claim_without_stock/void: {en: "Yes, and the hand is void when the stock runs out", fr: "Oui, et la manche est nulle quand le talon s’épuise", zh: 能，补不到牌就黄庄}
ask/claim_without_stock/win-only: {en: "No, and with an empty stock you may not eat either", fr: "Non, et le talon épuisé, on ne mange plus non plus", zh: 不能，底牌翻完后连吃也不行}
ask/void_payment: {en: "If the stock runs out, does anyone pay?", fr: "Paie-t-on quand le talon s’épuise ?", zh: 黄庄查叫吗？}
ask/void_payment/none: {en: "No", fr: Non, zh: 不查，谁也不付}
ask/void_payment/ready: {en: "Yes, those with no card to wait for pay those who have one (查叫)", fr: "Oui, ceux qui n’attendaient aucune carte paient ceux qui en attendaient une (查叫)", zh: 查，没叫的赔有叫的}
ask/special_order: {en: "When are the special cards that were dealt laid aside?", fr: "Quand met-on de côté les cartes spéciales reçues à la donne ?", zh: 起手的特殊牌什么时候偷？}
ask/special_order/seat-by-seat: {en: "At once, each player all of theirs", fr: "Tout de suite, chacun toutes les siennes", zh: 先偷，一家偷完再轮下一家}
ask/special_order/round-robin: {en: "At once, one card each, round the table", fr: "Tout de suite, une chacun à tour de rôle", zh: 先偷，每家一次一张，轮流来}
ask/special_order/at-opening: {en: When the opening reaches you, fr: "À son tour, pendant l’ouverture", zh: 开局轮到自己时再偷}
ask/flipped_special: {en: "You flip a special card and lay it aside. What then?", fr: "On retourne une carte spéciale et on la met de côté. Et ensuite ?", zh: 翻到特殊牌，偷了以后呢？}
ask/flipped_special/draw: {en: You draw a card and take a turn, fr: On pioche une carte et on joue, zh: 补一张进手，再出牌}
ask/flipped_special/flip-again: {en: You flip again, fr: On retourne une autre carte, zh: 再翻一张}
ask/opening: {en: "How many rounds has the opening?", fr: "Combien de tours de parole compte l’ouverture ?", zh: 开局问几圈？}
ask/opening/seat-by-seat: {en: One, fr: Un seul, zh: 一圈}
ask/opening/steals-first: {en: "Two, the first only for laying melds", fr: "Deux, le premier ne servant qu’à poser des combinaisons", zh: 两圈，头一圈只管偷、杠}
ask/opening_gang: {en: "May you lay four of a kind (杠) in the opening?", fr: "Peut-on poser un carré (杠) dès l’ouverture ?", zh: 开局就能杠吗？}
ask/hu_after_steal: {en: "The dealer steals, draws and wins at once. Is it still a win on the deal?", fr: "Le donneur vole, pioche et gagne aussitôt. Est-ce encore une victoire d’entrée ?", zh: 庄家开局偷牌，补进来就胡，还算起手胡吗？}
ask/hu_after_steal/deal: {en: "Yes", fr: Oui, zh: 算}
ask/hu_after_steal/draw: {en: "No, it is a win on a draw", fr: "Non, c’est une victoire sur pioche", zh: 不算，算胡摸到的牌}
ask/tou_three: {en: "May you lay three of a kind from your hand, and draw a card (偷)?", fr: "Peut-on poser un brelan de sa main, puis piocher (偷) ?", zh: 能偷三条吗？}
ask/tou_from_four: {en: "Holding four of a kind, may you steal three of them?", fr: "Avec un carré en main, peut-on n’en poser que trois cartes ?", zh: 手里有四张一样的，能只偷三张吗？}
ask/gang_on_stolen: {en: "May a stolen three take a fourth card?", fr: "Un brelan volé peut-il recevoir une quatrième carte ?", zh: 偷下的三条能巴吗？}
ask/bao: {en: "May you declare (报) a hand that lacks only one card?", fr: "Peut-on annoncer (报) une main à laquelle il ne manque qu’une carte ?", zh: 能报牌吗？}
ask/bao_when: {en: "When may you declare?", fr: "Quand peut-on annoncer ?", zh: 什么时候能报？}
ask/bao_when/opening: {en: Only in the opening, fr: Seulement à l’ouverture, zh: 只在开局}
ask/bao_when/any-turn: {en: In your later turns too, fr: Aussi en cours de manche, zh: 中途轮到自己也能报}
ask/bao_ready: {en: "What must a hand be, to be declared?", fr: "Que faut-il pour annoncer ?", zh: 什么样的牌能报？}
ask/bao_ready/winning: {en: One card short of a win, fr: Être à une carte de gagner, zh: 再来一张就能胡}
ask/bao_ready/complete: {en: "One card short of its pairs, whatever it would score", fr: "Être à une carte de tout marier, quelle que soit la valeur de la main", zh: 再来一张能配齐就行，不管点数和番}
ask/bao_ready/points-held: {en: "One card short of a win, with its points already held", fr: "Être à une carte de gagner, et avoir déjà ses points", zh: 再来一张就能胡，而且点数已经够了}
ask/bao_dead_wait: {en: "May you declare if you hold every copy of the card you need?", fr: "Peut-on annoncer quand on détient tous les exemplaires de la carte attendue ?", zh: 叫的牌全在自己手里，能报吗？}
ask/bao_melds: {en: "After declaring, may you add a fourth card to your three?", fr: "Après une annonce, peut-on encore compléter son brelan ?", zh: 报牌之后还能巴吗？}
ask/bao_melds/none: {en: "No", fr: Non, zh: 不能}
ask/bao_melds/add: {en: "Yes", fr: Oui, zh: 能}
ask/bao_discard: {en: "After declaring, you draw a card. What may you discard?", fr: "On pioche après avoir annoncé. Que peut-on défausser ?", zh: 报牌之后摸了牌，能打哪张？}
ask/bao_discard/drawn: {en: Only the card drawn, fr: Seulement la carte piochée, zh: 摸什么打什么}
ask/bao_discard/same-waits: {en: Any card that leaves you waiting for the same ones, fr: Toute carte qui ne change pas l’attente, zh: 不改叫就行}
ask/bao_discard/any: {en: Any card, fr: N’importe quelle carte, zh: 随便打}
ask/small_hand_turn: {en: "Does the small hand (小家) flip or draw?", fr: "La petite main (小家) retourne-t-elle ou pioche-t-elle ?", zh: 小家是翻牌还是摸牌？}
ask/small_hand_turn/draw: {en: It always draws, fr: Elle pioche toujours, zh: 只摸不翻}
ask/small_hand_turn/choose: {en: It chooses each time, fr: Elle choisit à chaque fois, zh: 每次自己选}
ask/passed_claim: {en: "May you let a winning card go by?", fr: "Peut-on laisser passer une carte gagnante ?", zh: 能胡的牌可以不胡吗？}
ask/passed_claim/free: {en: "Yes, at no cost", fr: "Oui, sans conséquence", zh: 可以，没有限制}
ask/passed_claim/no-win: {en: "Yes, but you cannot win again until you have played (过手胡)", fr: "Oui, mais on ne peut plus gagner avant d’avoir rejoué (过手胡)", zh: 可以，但过手之前不能再胡}
ask/passed_claim/no-like: {en: "The same, and other claims that you pass are barred too (过张)", fr: "De même, et les autres prises qu’on a laissées passer sont interdites aussi (过张)", zh: 可以，但过手之前不能再胡，过张也不能再吃碰}
ask/passed_claim/must-win: {en: "No, you must win", fr: "Non, il faut gagner", zh: 不可以，有胡必胡}
ask/winners: {en: "Can several players win on one card?", fr: "Plusieurs joueurs peuvent-ils gagner sur la même carte ?", zh: 能一炮多响吗？}
ask/winners/first: {en: "No, only the first in turn", fr: "Non, seul le premier dans l’ordre du jeu", zh: 不能，按座次只一家胡}
ask/winners/all: {en: "Yes", fr: Oui, zh: 能}
ask/chi_from: {en: "Which cards may you eat (吃)?", fr: "Quelles cartes peut-on manger (吃) ?", zh: 哪些牌能吃？}
ask/chi_from/own-flip: {en: Only your own flip, fr: Seulement celle qu’on retourne, zh: 只吃自己翻的}
ask/chi_from/own-flip-and-discard: {en: "Your own flip, and the previous player's discard", fr: "Celle qu’on retourne, et la défausse du joueur précédent", zh: 自己翻的、上家打的}
ask/chi_from/own-and-previous: {en: "Your own flip, and the previous player's discard or flip", fr: "Celle qu’on retourne, et celle que le joueur précédent défausse ou retourne", zh: 自己翻的、上家打的、上家翻的}
ask/gang: {en: "How may you lay four of a kind (杠)?", fr: "Comment pose-t-on un carré (杠) ?", zh: 怎么杠？}
ask/gang/direct: {en: "Straight from the hand, or by adding to a three", fr: "D’un coup, ou en complétant un brelan", zh: 可以直接杠，也可以巴}
ask/gang/onto-three: {en: Only by adding to your three on the table, fr: Seulement en complétant son brelan posé, zh: 只能巴在自己的三条上}
ask/gang/none: {en: Not at all, fr: On n’en pose pas, zh: 不兴杠}
ask/add_to_three: {en: "Which cards from the table may you add to your three (巴)?", fr: "Quelles cartes offertes peuvent compléter son brelan (巴) ?", zh: 打出、翻出的牌，哪些能巴？}
ask/add_to_three/own-flip: {en: Only your own flip, fr: Seulement celle qu’on retourne, zh: 只巴自己翻的}
ask/add_to_three/any-flip: {en: Anyone's flip, fr: Toute carte retournée, zh: 谁翻的都行}
ask/add_to_three/any-card: {en: Anyone's flip or discard, fr: Toute carte retournée ou défaussée, zh: 谁翻的、谁打的都行}
ask/add_to_three/none: {en: None, fr: Aucune, zh: 都不行，只巴手里的}
ask/gang_after_tou: {en: "Just after stealing a three, may you add a card from your hand to a three?", fr: "Juste après le vol d’un brelan, peut-on compléter un brelan avec une carte de sa main ?", zh: 刚偷完三条，能马上拿手里的牌巴吗？}
ask/rob_gang: {en: "May you win on a card that another player adds to a three (抢杠)?", fr: "Peut-on intercepter un carré (抢杠), en gagnant sur la carte qu’un autre ajoute à son brelan ?", zh: 能抢杠吗？}
ask/hu_on_discard: {en: "May you win on a discard?", fr: "Peut-on gagner sur une défausse ?", zh: 别家打出的牌能胡吗？}
ask/hu_on_draw: {en: "May you win on a card that you draw?", fr: "Peut-on gagner sur une carte piochée ?", zh: 摸进来的牌能胡吗？}
ask/first_flip: {en: "Which flip counts as the first?", fr: "Quelle retourne compte comme la première ?", zh: 哪一张算翻出的第一张？}
ask/first_flip/once: {en: The earliest by anyone but the dealer, fr: La première qui n’est pas du donneur, zh: 闲家翻出的头一张}
ask/first_flip/each-seat: {en: The earliest by each player but the dealer, fr: "La première de chaque joueur, hormis le donneur", zh: 每个闲家各自翻的头一张}
ask/first_flip/undisturbed: {en: "The earliest by anyone but the dealer, if there has been no 吃, 碰 or 杠", fr: "La première qui n’est pas du donneur, si personne n’a encore mangé, ni pris de carte pour un brelan, ni fait de carré", zh: 闲家翻出的头一张，且此前没人吃、碰、杠}
ask/dihu: {en: "Which win is an earthly win (地胡)?", fr: "Qu’appelle-t-on victoire terrestre (地胡) ?", zh: 胡哪张牌算地胡？}
ask/dihu/first-flip: {en: One on the first flip, fr: Gagner sur la première retourne, zh: 闲家翻出的第一张}
ask/dihu/first-discard: {en: One on the dealer's first discard, fr: Gagner sur la première défausse du donneur, zh: 庄家打出的第一张}
ask/min_points: {en: "How many points do you need to win, if you are not the dealer?", fr: "Combien de points faut-il pour gagner, quand on n’est pas le donneur ?", zh: 闲家要多少点才能胡？}
ask/dealer_min_points: {en: "How many points does the dealer need?", fr: "Combien de points faut-il au donneur ?", zh: 庄家要多少点才能胡？}
ask/points: {en: "How do you count a card's points?", fr: "Comment compte-t-on les points d’une carte ?", zh: 点数怎么数？}
ask/points/red-pips: {en: Its red pips, fr: Ses pastilles rouges, zh: 只数红点}
ask/points/red-pips-doubled: {en: "Its red pips, doubled if it has no others", fr: "Ses pastilles rouges, qui comptent double si elle est toute rouge", zh: 只数红点，全是红点的牌加倍}
ask/points/all-pips: {en: All its pips, fr: Toutes ses pastilles, zh: 红点黑点都数}
ask/set_floor: {en: "How many points, at the least, is a three or a four on the table worth?", fr: "Combien de points vaut au minimum un brelan ou un carré posé ?", zh: 摆出的三条、四条至少算几点？}
ask/aside_points: {en: "Do the cards that you lay aside count for points?", fr: "Les cartes mises de côté rapportent-elles leurs points ?", zh: 偷下的特殊牌能算点数吗？}
ask/small_hand_bonus: {en: "What earns the small hand (小家) its bonus?", fr: "Que faut-il à la petite main (小家) pour marquer son fan de plus ?", zh: 小家怎样才加番？}
ask/small_hand_bonus/any-two-sets: {en: Two threes or fours, fr: Deux brelans ou carrés, zh: 有两套三张或四张}
ask/small_hand_bonus/two-triples: {en: "Two threes; a four does not count", fr: "Deux brelans, un carré ne comptant pas", zh: 有两套三张，四张不算}
ask/exact_points_fan: {en: "How many 番 for winning with exactly the points needed?", fr: "Combien de fan pour qui gagne avec tout juste ses points ?", zh: 点数刚好够，加几番？}
ask/min_fan: {en: "How many 番 must a hand have to win?", fr: "Combien de fan faut-il pour avoir le droit de gagner ?", zh: 几番起胡？}
ask/fan_cap: {en: "What is the most 番 that a hand can count?", fr: "À combien de fan une main est-elle plafonnée ?", zh: 几番封顶？}
ask/fan_cap/null: {en: No limit, fr: Pas de plafond, zh: 不封顶}
ask/scale: {en: "What does each bonus (番) do to the payment?", fr: "Que change chaque fan (番) au paiement ?", zh: 每多一番，输赢怎么涨？}
ask/scale/doubling: {en: It doubles it, fr: Il le double, zh: 翻一倍}
ask/scale/linear: {en: It adds one stake, fr: Il y ajoute une mise, zh: 加一个底注}
ask/declared_loser_fan: {en: "How many more 番 does a loser pay for, if they had declared (截胡)?", fr: "Combien de fan de plus paie un perdant qui avait annoncé (截胡) ?", zh: 报了牌却被别家胡了（截胡），多赔几番？}
ask/over_cap: {en: "How many stakes are added for each 番 above the limit?", fr: "Combien de mises ajoute-t-on par fan au-delà du plafond ?", zh: 超过封顶的番，每番加几个底注？}
ask/share_base: {en: "Is the payment multiplied by the winner's points?", fr: "Multiplie-t-on le paiement par les points du gagnant ?", zh: 输赢要乘以点数吗？}
ask/share_base/stake: {en: "No", fr: Non, zh: 不乘}
ask/share_base/points: {en: "Yes", fr: Oui, zh: 要乘}
ask/share_cap: {en: "What is the most that one loser owes, in stakes?", fr: "Combien de mises un perdant doit-il au plus ?", zh: 一家最多输几个底注？}
ask/share_cap/null: {en: No limit, fr: Pas de limite, zh: 不封顶}
ask/discarder_pays: {en: "Who pays for a win on a discard?", fr: "Qui paie quand on gagne sur une défausse ?", zh: 放炮谁付？}
ask/discarder_pays/all: {en: "The discarder, for everyone", fr: "Celui qui a défaussé, pour tout le monde", zh: 放炮的包赔各家}
ask/discarder_pays/own: {en: "Only the discarder, and only their own share", fr: "Lui seul, et seulement sa part", zh: 放炮的只付自己那份，别家不付}
ask/discarder_pays/share: {en: "Every loser, as usual", fr: "Tous les perdants, comme d’habitude", zh: 各家照常付}
ask/piao: {en: "If both winner and loser raised (漂), how often does it count?", fr: "Si le gagnant et un perdant jouent gros (漂) tous les deux, combien de fois double-t-on ?", zh: 输赢两家都漂了，算几次？}
ask/piao/each: {en: Twice, fr: Deux fois, zh: 两次}
ask/piao/once: {en: Once, fr: Une seule fois, zh: 一次}
ask/dealer_succession: {en: "Who deals next?", fr: "Qui donne ensuite ?", zh: 下一局谁坐庄？}
ask/dealer_succession/winner: {en: The winner, fr: Le gagnant, zh: 谁胡谁坐庄}
ask/dealer_succession/rotate: {en: Each player in turn, fr: Chacun son tour, zh: 轮流坐庄}
ask/after_void: {en: "After a void hand, who takes the winner's part in settling the next deal?", fr: "Après une manche nulle, qui tient lieu de gagnant pour désigner le donneur ?", zh: 黄庄之后定庄，把谁当作赢家？}
ask/after_void/dealer: {en: The dealer, fr: Le donneur, zh: 原来的庄家}
ask/after_void/next: {en: The player after the dealer, fr: Le joueur qui suit le donneur, zh: 庄家的下家}
ask/dealer_count: {en: "When you cut for the deal, where does the count start?", fr: "Quand on coupe pour désigner le donneur, par qui commence-t-on à compter ?", zh: 校牌定庄，从谁数起？}
ask/dealer_count/cutter: {en: With the player who cut, fr: Par celui qui a coupé, zh: 校牌的人}
ask/dealer_count/shuffler: {en: With the player who shuffled, fr: Par celui qui a battu, zh: 洗牌的人}
